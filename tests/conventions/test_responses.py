from support.conventions import check, under


def test_jacoby_2nt():
    table = """
        1H-2N              13+ points, 4+♥, game forcing [alert]
        1H-2N-3C           singleton or void in clubs [alert]
        1H-2N-3S           singleton or void in spades [alert]
        1H-2N-3H           18+ points, no singleton or void [alert]
        1H-2N-3N           15-17 points, no singleton or void [alert]
        1H-2N-4D           a good five-card diamond suit [alert]
        1H-2N-4H           minimum, no singleton or void [alert]
        1H-2N-3C-3S        control in spades, slam interest
        1H-2N-3C-4H        minimum or wasted values, to play
    """
    check(under("1H", "jacoby_2nt(HEARTS)"), table)


def test_bergen_raises():
    table = """
        1S-3C              7-10 points, four spades, constructive [alert]
        1S-3D              10-12 points, four spades, invitational [alert]
        1S-3S              0-6 points, four spades, preemptive [alert]
        1S-3C-3D           artificial game try [alert]
        1S-3D-3S           to play
    """
    check(under("1S", "bergen_raises(SPADES)"), table)
    reverse = under("1S", "bergen_raises(SPADES, reverse=True)")
    check(reverse, "1S-3C  10-12 points, four spades, invitational [alert]")


def test_splinters_are_double_jumps():
    for auction, suits, expected in [
        ("1C", "CLUBS", ["3D", "3H", "3S"]),
        ("1D", "DIAMONDS", ["3H", "3S", "4C"]),
        ("1H", "HEARTS", ["3S", "4C", "4D"]),
        ("1S", "SPADES", ["4C", "4D", "4H"]),
        ("1C-1H", "CLUBS, HEARTS", ["3S", "4D"]),
        ("1D-1S", "DIAMONDS, SPADES", ["4C", "4H"]),
    ]:
        rows = under(auction, f"splinters({suits})").find(auction).children
        assert [row.call for row in rows] == expected
    table = """
        1S-4C              4+♠, singleton or void in clubs, game forcing [alert]
        1S-4C-4H           control in hearts, slam interest
        1S-4C-4S           minimum or wasted values, to play
    """
    check(under("1S", "splinters(SPADES)"), table)


def test_drury_is_for_a_passed_hand():
    system = under("1S", "bid('2C', 'natural')", "drury(SPADES)")
    table = """
        1S-2C              natural
        1S-2C-2D           (undefined)
        P-1S-2C            10-12 points, 3+♠, invitational [alert]
        P-1S-2C-2D         artificial, a full opening, game interest [alert]
        P-1S-2C-2S         a light opening, no game interest [alert]
    """
    check(system, table)


def test_original_and_two_way_drury():
    table = """
        1H-2C-2D           artificial, a light opening, no game interest [alert]
        1H-2C-2H           a full opening, not forcing
    """
    check(under("1H", "drury(HEARTS, reverse=False)"), table, seat=3)
    table = """
        1H-2C              10-12 points, three hearts, invitational [alert]
        1H-2D              10-12 points, 4+♥, invitational [alert]
        1H-2D-2H           a light opening, no game interest [alert]
    """
    check(under("1H", "drury(HEARTS, two_way=True)"), table, seat=4)


def test_forcing_1nt():
    table = """
        1H-1N              6-12 points, not four spades, forcing [says forcing]
        1H-1N-P            (undefined)
        1H-1N-2C           12-18 points, 3+♣ (two with 4=5=2=2), not forcing
        1H-1N-2C-2H        6-10 points, usually a doubleton heart
        1H-1N-2D-3H        10-12 points, three hearts, invitational
        1H-1N-2S           17+ points, four spades, forcing
    """
    check(under("1H", "forcing_1nt(HEARTS)"), table)
    table = """
        1S-1N              6-12 points, semi-forcing [says semi-forcing]
        1S-1N-P            minimum, balanced
        1S-1N-2H           12-18 points, 4+♥, not forcing
    """
    check(under("1S", "forcing_1nt(SPADES, semi_forcing=True)"), table)


def test_help_suit_game_tries():
    table = """
        1H-2H-2S           game try, 3+♠, asks for help in the suit
        1H-2H-3D-3H        no help in diamonds, or a bare minimum
        1H-2H-3D-4H        honours or shortness in diamonds, or a maximum
    """
    check(under("1H-2H", "help_suit_game_tries(HEARTS)"), table)


def test_inverted_minors():
    table = """
        1C-2C              10+ points, 4+♣, no four-card major, forcing [alert]
        1C-3C              0-8 points, 5+♣, no four-card major, preemptive [alert]
        1C-2C-2H           a heart stopper, looks for 3NT, forcing
        1C-2C-2H-3C        10-12 points, not forcing
        1C-2C-2N           12-14 balanced, both majors stopped, not forcing
    """
    check(under("1C", "inverted_minors(CLUBS)"), table)


def test_weak_jump_shifts_avoid_their_suit_and_yield_to_bergen():
    table = """
        1H-2S              2-5 points, 6+♠, weak
        1H-2S-3S           support, to play
        1H-3C              7-10 points, four hearts, constructive [alert]
    """
    check(under("1H", "weak_jump_shifts()", "bergen_raises(HEARTS)"), table)
    table = """
        1C-(1H)-2S         3-7 points, 6+♠, weak
        1C-(1H)-3D         3-7 points, 6+♦, weak
        1C-(1H)-3H         (undefined)
    """
    check(under("1C-(1H)", "weak_jump_shifts(strength='3-7 points')"), table)


def test_jordan_2nt():
    table = """
        1H-(X)-2N          10+ points, 4+♥, limit raise or better [alert]
        1H-(X)-2N-3H       minimum, not forcing
        1H-(X)-3H          under 10 points, 4+♥, preemptive
    """
    check(under("1H-(X)", "jordan_2nt(HEARTS)"), table)


def test_a_weak_hand_reaches_its_long_minor_after_a_forcing_1nt():
    table = """
        1S-1N-2C-2D        6-9 points, 5+♦, to play
        1S-1N-2D-3C        6-9 points, 6+♣, to play
        1S-1N-2H-3D        6-9 points, 6+♦, to play
    """
    check(under("1S", "forcing_1nt(SPADES)"), table)
