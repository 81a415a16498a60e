import pytest

from support.conventions import check, under


def test_new_minor_forcing():
    table = """
        1D-1S-1N-2C        artificial, usually five spades, invitational or better [alert]
        1D-1S-1N-2C-2H     four hearts, may have three spades
        1D-1S-1N-2C-2S     minimum, three spades
        1D-1S-1N-2C-3S     maximum, three spades, game forcing
        1D-1S-1N-2C-2N     minimum, doubleton spade, not four hearts
    """
    check(under("1D-1S-1N", "new_minor_forcing(DIAMONDS, SPADES)"), table)


def test_new_minor_forcing_over_2nt():
    table = """
        1C-1H-2N-3D        artificial, usually five hearts, game forcing [alert]
        1C-1H-2N-3D-3H     three hearts
        1C-1H-2N-3D-3S     four spades, not three hearts
        1C-1H-2N-3D-3N     doubleton heart, not four spades
    """
    check(under("1C-1H-2N", "new_minor_forcing(CLUBS, HEARTS, over='2N')"), table)


def test_two_way_new_minor_forcing():
    table = """
        1C-1S-1N-2C        asks for 2♦: weak with diamonds, or any invitation [alert]
        1C-1S-1N-2C-2D-2S  5+♠, invitational
        1C-1S-1N-2C-2D-2H  5+♠ and 4+♥, invitational
        1C-1S-1N-2D        artificial, game forcing [alert]
        1C-1S-1N-2D-2H     four hearts
        1C-1S-1N-2D-2S     three spades
        1C-1S-1N-2H        weak, 5+♠ and 4+♥, not forcing
    """
    check(under("1C-1S-1N", "two_way_new_minor_forcing(CLUBS, SPADES)"), table)


def test_xyz():
    table = """
        1C-1H-1S-2C-2D     forced [alert]
        1C-1H-1S-2C-2D-P   weak, to play in diamonds
        1C-1H-1S-2C-2D-2H  5+♥, invitational
        1C-1H-1S-2C-2D-2S  four spades, invitational
        1C-1H-1S-2D-2H     three hearts
        1C-1H-1S-2N        asks for 3♣: weak with clubs [alert]
        1C-1H-1S-3H        6+♥, a good suit, slam try
    """
    check(under("1C-1H-1S", "xyz(CLUBS, HEARTS, SPADES)"), table)


def test_fourth_suit_forcing():
    table = """
        1H-1S-2C-2D        fourth suit, may be artificial, game forcing [alert]
        1H-1S-2C-2D-2H     extra length in hearts, or nothing else to show
        1H-1S-2C-2D-2S     three spades
        1H-1S-2C-2D-2N     a diamond stopper
        1H-1S-2C-2D-3C     5+♣
    """
    check(under("1H-1S-2C", "fourth_suit_forcing(HEARTS, SPADES, CLUBS)"), table)
    table = """
        1H-1S-2C-2D        fourth suit, may be artificial, forcing for one round [alert]
        1H-1S-2C-2D-3N     extra values, a diamond stopper
    """
    check(under("1H-1S-2C", "fourth_suit_forcing(HEARTS, SPADES, CLUBS, to_game=False)"), table)


@pytest.mark.parametrize(
    ("auction", "suits", "fourth"),
    [
        ("1C-1D-1H", "CLUBS, DIAMONDS, HEARTS", "2S"),
        ("1C-1H-1S", "CLUBS, HEARTS, SPADES", "2D"),
        ("1D-1H-2C", "DIAMONDS, HEARTS, CLUBS", "2S"),
        ("1S-2C-2H", "SPADES, CLUBS, HEARTS", "3D"),
    ],
)
def test_which_bid_is_the_fourth_suit(auction, suits, fourth):
    system = under(auction, f"fourth_suit_forcing({suits})")
    assert [row.call for row in system.find(auction).children] == [fourth]


def test_a_jump_in_the_fourth_suit_always_forces_to_game():
    table = """
        1C-1D-1H-2S        fourth suit, may be artificial, game forcing [alert]
        1C-1D-1H-2S-2N     a spade stopper
    """
    check(under("1C-1D-1H", "fourth_suit_forcing(CLUBS, DIAMONDS, HEARTS, to_game=False)"), table)


@pytest.mark.parametrize(
    ("auction", "suits", "raised", "meaning"),
    [
        ("1D-1H-2C", "DIAMONDS, HEARTS, CLUBS", "2S-3S", "three spades, no stopper"),
        ("1C-1D-1S", "CLUBS, DIAMONDS, SPADES", "2H-3H", "three hearts, no stopper"),
        ("1C-1D-1H", "CLUBS, DIAMONDS, HEARTS", "2S-3S", "four spades"),
        ("1D-1S-2C", "DIAMONDS, SPADES, CLUBS", "2H-3H", "four hearts"),
    ],
)
def test_opener_cannot_hold_four_of_a_major_that_was_bypassed(auction, suits, raised, meaning):
    system = under(auction, f"fourth_suit_forcing({suits})")
    assert system.find(f"{auction}-{raised}").meaning == meaning
