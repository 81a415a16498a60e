from support.conventions import check, under


def test_lebensohl():
    table = """
        1N-(2H)-2S         5+♠, to play
        1N-(2H)-2N         Lebensohl, asks for 3♣ [alert]
        1N-(2H)-2N-3C-P    weak, long clubs
        1N-(2H)-2N-3C-3D   5+♦, to play
        1N-(2H)-2N-3C-3S   5+♠, invitational
        1N-(2H)-3S         5+♠, game forcing
        1N-(2H)-3H         Stayman: four spades, no heart stopper, game forcing [alert]
        1N-(2H)-2N-3C-3H   Stayman: four spades, a heart stopper, game forcing [alert]
        1N-(2H)-3N         game values, no heart stopper, no four-card major to show [alert]
        1N-(2H)-2N-3C-3N   game values, a heart stopper, no four-card major to show [alert]
    """
    check(under("1N-(2H)", "lebensohl(HEARTS)"), table)


def test_lebensohl_where_fast_shows():
    table = """
        1N-(2S)-3S         Stayman: four hearts, a spade stopper, game forcing [alert]
        1N-(2S)-3S-4H      4+♥
        1N-(2S)-2N-3C-3H   5+♥, to play
    """
    check(under("1N-(2S)", "lebensohl(SPADES, fast='shows')"), table)


def test_lebensohl_over_weak_twos():
    table = """
        (2H)-X-2S          0-7 points, 4+♠
        (2H)-X-3D          8-11 points, 4+♦, invitational
        (2H)-X-2N-3C-3D    0-7 points, 4+♦, to play
        (2H)-X-2N-3C-3S    8-11 points, four spades, invitational
        (2H)-X-3S          8-11 points, 5+♠, invitational
        (2H)-X-2N-3S       19+ points, 5+♠, not forcing
    """
    check(under("(2H)-X", "lebensohl_over_weak_twos(HEARTS)"), table)


def test_michaels():
    table = """
        (1D)-2D            Michaels: 8+ points, 5+♥ and 5+♠
        (1D)-2D-2S         preference, to play
        (1D)-2D-3H         4+♥, preemptive
    """
    check(under("(1D)", "michaels(DIAMONDS, strength='8+ points')"), table)
    table = """
        (1S)-2S            Michaels: 5+♥ and a five-card minor
        (1S)-2S-2N         asks for the minor [alert]
        (1S)-2S-2N-3D      5+♦
        (1S)-2S-3H         preference, to play
    """
    check(under("(1S)", "michaels(SPADES)"), table)
    check(under("(3H)", "michaels(HEARTS, level=3)"), "(3H)-4H-4N-5C  5+♣")


def test_leaping_michaels():
    table = """
        (2H)-4C            5+♣ and 5+♠, game forcing [alert]
        (2H)-4D-4S         preference, to play
    """
    check(under("(2H)", "leaping_michaels(HEARTS)"), table)
    table = """
        (2D)-4C-4D         asks for the major [alert]
        (2D)-4D            5+♥ and 5+♠, game forcing [alert]
    """
    check(under("(2D)", "leaping_michaels(DIAMONDS)"), table)


def test_unusual_2nt_shows_the_two_lowest_unbid_suits():
    check(under("(1C)", "unusual_2nt(CLUBS)"), "(1C)-2N  unusual: 5+♦ and 5+♥")
    check(under("(1D)", "unusual_2nt(DIAMONDS)"), "(1D)-2N  unusual: 5+♣ and 5+♥")
    table = """
        (1S)-2N            unusual: weak, 5+♣ and 5+♦
        (1S)-2N-3D         preference, to play
        (1S)-2N-4C         4+♣, preemptive
    """
    check(under("(1S)", "unusual_2nt(SPADES, strength='weak')"), table)


def test_unusual_over_unusual():
    table = """
        1H-(2N)-3C         3+♥, limit raise or better [alert]
        1H-(2N)-3D         5+♠, game forcing [alert]
        1H-(2N)-3H         7-9 points, 3+♥, competitive
        1H-(2N)-3S         7-10 points, 6+♠, not forcing [alert]
    """
    check(under("1H-(2N)", "unusual_over_unusual(HEARTS)"), table)


def test_negative_doubles():
    table = """
        1C-(1D)-X          negative: 6+ points, 4+♥ and 4+♠
        1C-(1H)-X          negative: 6+ points, exactly four spades
        1C-(1S)-X     negative: 6+ points, four hearts, or longer hearts in a hand too weak for 2♥
        1C-(2D)-X          negative: 8+ points, at least one four-card major
        1C-(3S)-X          negative: 10+ points, 4+♥
        1C-(4D)-X          (undefined)
        1C-(2C)-X          (undefined)
        1C-(1S)-X-2H       minimum, 4+♥
        1C-(1S)-X-3H       16-18 points, 4+♥, invitational
        1C-(1S)-X-1N       usually a spade stopper, minimum
        1C-(1S)-X-2S       artificial, game forcing
        1C-(2S)-X-P        long, strong spades, for penalty
    """
    check(under("1C", "negative_doubles(CLUBS)"), table)
    table = """
        1H-(1S)-X          negative: 6+ points, both minors
        1H-(2C)-X          negative: 8+ points, 4+♠
        1H-(3C)-X          (undefined)
    """
    check(under("1H", "negative_doubles(HEARTS, through='2♠')"), table)


def test_responsive_doubles():
    table = """
        (1D)-X-(2D)-X      responsive: 8+ points, both majors
        (1D)-X-(3D)-X-3H   prefers hearts, not forcing
        (1D)-X-(4D)-X      (undefined)
    """
    check(under("(1D)-X", "responsive_doubles(DIAMONDS)"), table)
    table = "(1H)-2C-(2H)-X  responsive: 8+ points, 4+♦ and 4+♠, no good fit for clubs"
    check(under("(1H)-2C", "responsive_doubles(HEARTS, CLUBS)"), table)


def test_support_doubles():
    table = """
        1D-1S-(X)-XX       support: exactly three spades, any strength
        1D-1S-(2C)-X       support: exactly three spades, any strength
        1D-1S-(2H)-2S      four spades, not forcing
        1D-1S-(2H)-P       minimum, usually fewer than three spades
        1D-1S-(2H)-X-3S    usually 5+♠, invitational
        1D-1S-(3C)-X       (undefined)
    """
    check(under("1D-1S", "support_doubles(DIAMONDS, SPADES)"), table)


def test_a_game_hand_with_a_long_major_has_a_bid_opposite_a_double():
    table = """
        (2H)-X-4S          12+ points, 5+♠, to play
        (2H)-X-4H          (undefined)
    """
    check(under("(2H)-X", "lebensohl_over_weak_twos(HEARTS)"), table)


def test_nobody_preempts_opposite_a_balancing_michaels_bid():
    system = under("(1H)-P-(P)", "michaels(HEARTS, balancing=True)")
    check(system, "(1H)-P-(P)-2H-3S  9-11 points, 3+♠, invitational")


def test_a_strong_michaels_bidder_does_not_jump_past_game():
    table = """
        (1S)-2S-3S-4H      at most 11 HCP
        (1S)-2S-3S-4D      12+ HCP, 5+♦, forcing
        (1S)-2S-3S-5H      (undefined)
    """
    check(under("(1S)", "michaels(SPADES)"), table)


def test_advancer_needs_slam_values_to_cue_bid_their_major_preempt():
    table = """
        (3S)-X-4S          17+ points, artificial, slam try
        (3S)-X-5C          12+ points, usually 5+♣, to play
        (3S)-X-4D-4H       18+ points, 5+♥, to play
        (3S)-X-4D-5C       18+ points, 6+♣, to play
    """
    check(under("(3S)-X", "takeout_double_advances(SPADES, level=3)"), table)


def test_raises_of_a_short_minor_can_promise_five_trumps():
    system = under("1D-(1S)", "cue_bid_raises(DIAMONDS, SPADES, support=5)")
    check(system, "1D-(1S)-2D  6-9 points, 5+♦\n1D-(1S)-3D  preemptive: 0-6 points, 6+♦")
    system = under("1D-(2D)", "against_michaels(DIAMONDS, support=5)")
    check(system, "1D-(2D)-3D  6-9 points, 5+♦, competitive")


def test_a_passed_hand_has_no_game_force_over_michaels():
    system = under("1H-(2H)", "against_michaels(HEARTS)")
    check(system, "1H-(2H)-3C  13+ points, 5+♣, game forcing\n1H-(2H)-3C-4C  3+♣")
    check(system, "1H-(2H)-3C  (undefined)\n1H-(2H)-3N  (undefined)", seat=3)


def test_a_passed_advancer_has_no_notrump_bid_that_shows_an_opening_hand():
    system = under("(1H)-1S", "overcall_advances(HEARTS, SPADES)")
    check(system, "(1H)-1S-2N  12-14 HCP, a heart stopper")
    check(system, "(1H)-1S-2N  (undefined)\n(1H)-1S-1N  8-11 HCP, a heart stopper", seat=2)


def test_nobody_jumps_to_game_opposite_a_cue_bid_while_the_suit_can_be_shown():
    table = """
        1H-(2C)-X-3C-3S      5+♠
        1H-(2C)-X-3C-3S-4S   3+♠, to play
        1H-(2C)-X-3C-4S      (undefined)
        1H-(2C)-X-3C-3H-3N   a club stopper, to play
    """
    check(under("1H", "negative_doubles(HEARTS)"), table)
    table = """
        (1D)-X-2D-2H-2S      four spades, at most three hearts
        (1D)-X-2D-2H-4S      (undefined)
        (1D)-X-2D-3C-4H      (undefined)
        (1D)-X-2C-2D-4C      (undefined)
    """
    check(under("(1D)-X", "takeout_double_advances(DIAMONDS)"), table)


def test_a_strong_two_suiter_leaves_partner_the_choice_of_suit():
    table = """
        (1S)-2N-3S-4C        at most 11 HCP
        (1S)-2N-3S-4D        12+ HCP, game forcing
        (1S)-2N-3S-4D-5C     preference, to play
    """
    check(under("(1S)", "unusual_2nt(SPADES)"), table)
    check(under("(1D)", "unusual_2nt(DIAMONDS)"), "(1D)-2N-3D-3H  at most 11 HCP")


def test_a_balancing_michaels_bid_is_sound():
    table = """
        (1C)-P-(P)-2C        Michaels: 10+ points, 5+♥ and 5+♠
        (1C)-P-(P)-2C-3C     (undefined)
    """
    check(under("(1C)-P-(P)", "michaels(CLUBS, balancing=True)"), table)
