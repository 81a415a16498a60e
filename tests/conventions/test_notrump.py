from support.conventions import check, under


def test_stayman():
    table = """
        1N-2C              Stayman, asks for a four-card major
        1N-2C-2D           no four-card major
        1N-2C-2H           4+♥, may have four spades
        1N-2C-2S           4+♠, not four hearts
        1N-2C-2D-2H        5♥ and 4♠, invitational
        1N-2C-2D-3S        5♠ and 4♥, game forcing
        1N-2C-2D-3S-4S     three cards in ♠
        1N-2C-2H-2N        four spades, no fit, invitational
        1N-2C-2H-2N-4S     maximum, four spades
        1N-2C-2H-3N-4S     four spades
        1N-2C-2S-3S        4+♠, invitational
        1N-2C-2S-3N-4H     (undefined)
        1N-2C-2S-3D        5+♦, game forcing, slam interest
        1N-2C-2D-P         (undefined)
    """
    check(under("1N", "stayman()"), table)


def test_stayman_over_higher_notrumps():
    table = """
        2N-3C              Stayman, asks for a four-card major
        2N-3C-3D-3H        5♥ and 4♠, game forcing
        2N-3C-3H-3N        four spades, no fit, choice of games
        2N-3C-3S-4C        5+♣, game forcing, slam interest
    """
    check(under("2N", "stayman(over='2NT')"), table)
    check(under("3N", "stayman(over='3N')"), "3N-4C-4D-4N  to play")


def test_garbage_stayman():
    table = """
        1N-2C              Stayman, asks for a four-card major; may be weak
        1N-2C-2D-P         weak, 4+♦ and short clubs
        1N-2C-2D-2H        weak, 4+♥ and 4+♠
        1N-2C-2D-2H-2S     three spades, doubleton heart
    """
    check(under("1N", "stayman(garbage=True)"), table)


def test_stayman_that_promises_no_major():
    table = """
        1N-2C-2D-2N        invitational, need not have a four-card major [alert]
        1N-2C-2H-2S        four spades, invitational
        1N-2C-2H-2N        no four-card major, invitational [alert]
    """
    check(under("1N", "stayman(promises_major=False)"), table)


def test_smolen_replaces_the_natural_jumps_whichever_is_written_first():
    table = """
        1N-2C-2D-3H            4♥ and 5+♠, game forcing [alert]
        1N-2C-2D-3H-4S         three spades
        1N-2C-2D-3H-4H         (undefined)
        1N-2C-2D-3S            4♠ and 5+♥, game forcing [alert]
        1N-2C-2D-3S-3N         doubleton heart
        1N-2C-2D-3S-3N-4D      transfer, six hearts [says hearts]
    """
    check(under("1N", "stayman()", "smolen()"), table)
    check(under("1N", "smolen()", "stayman()"), table)
    over_two = under("2N", "stayman(over='2N')", "smolen(over='2N')")
    check(over_two, "2N-3C-3D-3H  4♥ and 5+♠, game forcing [alert]")


def test_puppet_stayman():
    table = """
        2N-3C              puppet Stayman, asks for a four- or five-card major, game forcing
        2N-3C-3D           a four-card major, no five-card major [alert]
        2N-3C-3H           five hearts [alert]
        2N-3C-3N           no four- or five-card major [alert]
        2N-3C-3D-3H        four spades, not four hearts [alert]
        2N-3C-3D-3S        four hearts, not four spades [alert]
        2N-3C-3D-3S-4H     four hearts
        2N-3C-3D-4D        4♥ and 4♠, choice of games [alert]
        2N-3C-3S-4H        3+♠, slam try [alert]
    """
    check(under("2N", "puppet_stayman(over='2N')"), table)
    check(under("1N", "stayman()", "puppet_stayman()"), "1N-3C-3S  five spades [alert]")


def test_two_way_stayman():
    table = """
        1N-2C              Stayman, asks for a four-card major; at most invitational
        1N-2C-2D-2S        five cards in ♠, invitational
        1N-2D              artificial, asks for a four-card major, game forcing [alert]
        1N-2D-2H-3H        sets trumps, slam interest
        1N-2D-3C           5+♣, no four-card major
    """
    check(under("1N", "two_way_stayman()"), table)


def test_minor_suit_stayman():
    table = """
        1N-2S              at least 5-4 in the minors, game forcing [alert]
        1N-2S-2N           no four-card minor
        1N-2S-3D           4+♦
        1N-2S-3D-3S        singleton or void in ♠ [alert]
    """
    check(under("1N", "minor_suit_stayman()"), table)
    check(under("2N", "minor_suit_stayman(over='2N')"), "2N-3S-4C  4+♣")


def test_jacoby_transfers():
    table = """
        1N-2D              transfer, 5+♥ [says hearts]
        1N-2H              transfer, 5+♠ [says spades]
        1N-2D-2H           completes the transfer
        1N-2D-3H           maximum, 4+♥
        1N-2D-2H-2N-3H     minimum, 3+♥
        1N-2H-2S-2N-3N     maximum, doubleton spade
        1N-2H-2S-3C        5+♠ and 4+♣, game forcing
        1N-2H-2S-3S        6+♠, invitational
        1N-2H-2S-3N        five spades, choice of games
        1N-2H-2S-4S        6+♠, to play
    """
    check(under("1N", "jacoby_transfers()"), table)


def test_jacoby_transfers_over_higher_notrumps():
    table = """
        2N-3D              transfer, 5+♥ [says hearts]
        2N-3H-4S           maximum, 4+♠
        2N-3H-3S-4H        5+♠ and 5+♥, choice of games
        2N-3D-3H-4D        5+♥ and 4+♦, slam try
    """
    check(under("2N", "jacoby_transfers(over='2N')"), table)
    check(under("3N", "jacoby_transfers(over='3N')"), "3N-4H-4S  completes the transfer")


def test_texas_transfers_over_either_notrump():
    for opening, transfer in (("1N", "2D-2H"), ("2N", "3D-3H")):
        jacoby = f"jacoby_transfers(over={opening!r}, with_texas=True)"
        table = f"""
            {opening}-4D              transfer, 6+♥ [says hearts]
            {opening}-4H              transfer, 6+♠ [says spades]
            {opening}-4H-4S-P         to play
            {opening}-{transfer}-4H   6+♥, mild slam try, not forcing
        """
        check(under(opening, jacoby, "texas_transfers()"), table)


def test_minor_suit_relay():
    table = """
        1N-2S              weak, 6+ cards in either minor; asks for 3♣ [alert]
        1N-2S-3C-P         6+♣
        1N-2S-3C-3D        6+♦, to play
    """
    check(under("1N", "minor_suit_relay()"), table)


def test_minor_suit_transfers():
    table = """
        1N-2S              transfer, 6+♣ [says clubs]
        1N-2S-2N           a good fit for clubs [alert]
        1N-2S-2N-3C        weak, to play
        1N-2N              transfer, 6+♦ [says diamonds]
        1N-2N-3D           no good fit for diamonds
        1N-2N-3D-3H        singleton or void in ♥, game forcing [alert]
    """
    check(under("1N", "minor_suit_transfers()"), table)
    table = """
        1N-2N-3C           no good fit for diamonds [alert]
        1N-2N-3D           a good fit for diamonds [alert]
    """
    check(under("1N", "minor_suit_transfers(fit_bids='suit')"), table)


def test_five_hearts_and_four_spades_can_invite_beside_garbage_stayman():
    table = """
        1N-2C-2D-2H        weak, 4+♥ and 4+♠
        1N-2D-2H-2S        5♥ and 4+♠, invitational
    """
    check(under("1N", "stayman(garbage=True)", "jacoby_transfers()"), table)


def test_minor_suit_stayman_plays_in_the_fit_that_it_found():
    system = under("1N", "minor_suit_stayman()")
    assert [row.call for row in system.find("1N-2S-3C-3H").children] == ["3N", "5C"]


def test_five_five_in_the_majors_is_left_out_when_hearts_are_theirs():
    table = "{}-2H-2S-4H  {}"
    check(under("1N", "jacoby_transfers()"), table.format("1N", "5+♠ and 5+♥, choice of games"))
    check(under("(1H)-1N", "jacoby_transfers()"), table.format("(1H)-1N", "(undefined)"))


def test_a_scramble_after_lebensohl_does_not_end_in_their_suit():
    system = under("1N-(2D)", "lebensohl(DIAMONDS)")
    assert [row.call for row in system.find("1N-(2D)-3N-4C").children] == ["5C"]
