"""Trumps and forces in the library, and how its rows fit beside an author's."""

import pytest

from bidtree.rules.auctions import readings
from bidtree.rules.conditions import situation
from bidtree.tree.bidding import Bidding
from support.conventions import build, check, under

SYSTEM = """
    with bid("1N", "15-17 balanced"):
        stayman(); jacoby_transfers(); smolen(); texas_transfers(); gerber()
    with bid("1S", "12-21 points, 5+♠"):
        jacoby_2nt(SPADES); bergen_raises(SPADES); splinters(SPADES); two_over_one(SPADES)
    with bid("1D", "12-21 points, 3+♦"):
        inverted_minors(DIAMONDS)
    with bid("(1H)", "natural"):
        michaels(HEARTS)
    for suit in SUITS:
        with anywhere(trumps=suit):
            keycard(suit)
"""


@pytest.mark.parametrize(
    ("auction", "trumps", "game_forced"),
    [
        ("1N-2C-2D-3D", "", True),
        ("1N-2C-2H-3H", "H", False),
        ("1N-2C-2H-3S", "H", True),
        ("1N-2C-2D-3H-4S", "S", True),
        ("1N-2D-2H", "", False),
        ("1N-2D-3H", "H", False),
        ("1N-2D-2H-3C-3H", "H", True),
        ("1N-4H-4S", "S", False),
        ("1N-4C-4D-5C-5D", "", False),
        ("1S-2N-3C-4C", "S", True),
        ("1S-3C", "S", False),
        ("1S-4D", "S", True),
        ("1S-2N-4S-4N-5C-5D-6D", "S", True),
        ("1S-2D-2H", "", True),
        ("1S-2D-2H-2S", "S", True),
        ("1D-2D", "D", False),
        ("(1H)-2H-3H", "", False),
    ],
)
def test_trumps_and_game_forces(auction, trumps, game_forced):
    [reading] = [each for each in readings(auction) if each.legal][:1]
    bidding = Bidding.start(build(SYSTEM), situation(1, "none")).follow(reading.turns)
    assert bidding.row.meaning
    assert (bidding.trumps, bidding.game_forced) == (trumps, game_forced)


@pytest.mark.parametrize(
    ("tests", "statement", "auction", "convention"),
    [
        ("trumps=SPADES", "keycard(SPADES)", "1S-2S-4N-(5C)-5D", "DOPI"),
        ("trumps=CLUBS", "blackwood(CLUBS)", "1C-2C-4N-5D-5S", "Blackwood"),
        ("trumps=HEARTS", "control_bids(HEARTS)", "1H-3H-4C-4D", "Control bids"),
        ("'... 3S', trumps=SPADES", "serious_3nt(SPADES)", "1S-3S-3N", "Serious 3NT"),
        ("'... 2N'", "stayman(over='2N'); smolen(over='2N')", "(2D)-2N-3C-3D-3H", "Smolen"),
        ("'... 1N'", "jacoby_transfers(); gerber()", "(1C)-1N-2D-2H", "Jacoby transfers"),
        ("'... 2H', trumps=HEARTS", "help_suit_game_tries(HEARTS)", "1H-2H-3C",
         "Help-suit game tries"),
        ("'1S'", "forcing_1nt(SPADES); two_over_one(SPADES)", "1S-2C-2D", "Two over one"),
        ("'... (1H) X'", "takeout_double_advances(HEARTS)", "(1H)-X-2S",
         "Advances of a takeout double"),
    ],
)  # fmt: skip
def test_a_convention_works_as_a_general_rule(tests, statement, auction, convention):
    assert build(f"with anywhere({tests}): {statement}").find(auction).convention == convention


OVERCALLS = {
    "called": "with bid('(1H)-1N', '15-18 balanced'): stayman(); jacoby_transfers(); smolen()\n",
    "copied": "with bid('1N', '15-17 balanced'): stayman(); jacoby_transfers(); smolen()\n"
    "with bid('(1H)-1N', '15-18 balanced'): system_on('1N')\n",
}


@pytest.mark.parametrize("source", OVERCALLS.values(), ids=OVERCALLS)
def test_there_is_no_natural_contract_in_their_suit(source):
    system = build(source)
    hearts = [row for row in system.walk() if row.call[1:] == "H" and row.auction[0] == "("]
    # The answer to Stayman only tells of four hearts.
    assert [row.auction for row in hearts if row.ours and row.says.natural] == ["(1H)-1N-2C-2H"]
    assert system.find("(1H)-1N-2D") is None
    assert system.find("(1H)-1N-2C-2S-4S").meaning == "to play"


@pytest.mark.parametrize("source", OVERCALLS.values(), ids=OVERCALLS)
def test_an_authors_lines_still_find_the_rows_in_their_suit(source):
    system = build(
        source + "remove('(1H)-1N-2C-2H-4H')\n"
        "change('(1H)-1N-2D', 'short hearts')\n"
        "with after('(1H)-1N-2C-2H-3H'): bid('3N', 'our own')\n"
    )
    table = """
        (1H)-1N-2D           short hearts
        (1H)-1N-2C-2H-3H-3N  our own
    """
    check(system, table)


def test_an_artificial_bid_is_not_their_suit():
    system = build(
        "with bid('(2H)', 'spades', artificial=True), bid('2N', '15-18'): stayman(over='2N')"
    )
    check(system, "(2H)-2N-3C-3H-4H  to play")


def test_the_other_major_is_the_forcing_raise():
    check(under("1N", "stayman()"), "1N-2C-2S-3H  artificial, 4+♠, slam try [alert]")
    check(under("2N", "stayman(over='2N')"), "2N-3C-3S-4H  artificial, 4+♠, slam try [alert]")


def test_smolen_makes_the_transfer_five_five_unless_an_author_says_otherwise():
    five_five = "1N-2H-2S-3H  5+♠ and 5+♥, game forcing"
    check(under("1N", "stayman()", "smolen()", "jacoby_transfers()"), five_five)
    check(under("1N", "stayman()", "jacoby_transfers()", "smolen()"), five_five)
    check(under("1N", "jacoby_transfers()"), "1N-2H-2S-3H  5+♠ and 4+♥, game forcing")
    own = "stayman()", "jacoby_transfers()", "change('2H-2S-3H', 'our own')", "smolen()"
    check(under("1N", *own), "1N-2H-2S-3H  our own")
    check(under("1N", "stayman()", "smolen()"), "1N-2H  (undefined)")


def test_spades_after_the_transfer_to_hearts():
    check(under("1N", "jacoby_transfers()"), "1N-2D-2H-2S  5♥ and 4+♠, invitational")
    system = under("1N", "jacoby_transfers(both_majors='game forcing')")
    check(system, "1N-2D-2H-2S  5+♥ and 4+♠, game forcing")


def test_a_passed_hands_1nt_is_semi_forcing():
    system = under("1S", "forcing_1nt(SPADES)")
    table = """
        1S-1N    6-11 points, semi-forcing [says semi-forcing]
        1S-1N-P  minimum, balanced
        1S-1N-2C-2N  11 points, invitational
        1S-1N-2D-3S  10-11 points, three spades, invitational
        1S-1N-2H-3H  10-11 points, 4+♥, invitational
        1S-1N-2S-3S  10-11 points, 2+♠, invitational
    """
    check(system, table, seat=3)
    check(system, "1S-1N-2H-3H  10-12 points, 4+♥, invitational")
    check(system, "1S-1N    6-12 points, forcing [says forcing]\n1S-1N-P  (undefined)")
    own = under("1S", "forcing_1nt(SPADES)", "change('1N', 'our own')")
    check(own, "1S-1N  our own\n1S-1N-P  (undefined)", seat=3)


def test_opener_can_rebid_spades_after_a_negative_double():
    table = """
        1S-(2H)-X-2S  minimum, 5+♠, usually six
        1S-(2H)-X-3S  16-18 points, 6+♠, invitational
        1S-(2H)-X-4S  6+♠, to play
    """
    check(under("1S", "negative_doubles(SPADES)"), table)


def test_an_ask_in_clubs_can_stop_in_5nt():
    for ask in ("blackwood(CLUBS)", "keycard(CLUBS)"):
        check(under("1C-3C", ask), "1C-3C-4N-5H-5S  asks for 5NT, to play [alert]")
    check(under("1S-3S", "blackwood(SPADES)"), "1S-3S-4N-5H-5S  to play")


def test_dopi_in_steps():
    check(under("1S-3S", "keycard(SPADES, dopi='steps')"), "1S-3S-4N-(5D)-X  1 or 4 key cards")
    system = under("1S-3S", "keycard(SPADES, answers='3014', dopi='steps')")
    check(system, "1S-3S-4N-(5D)-X  0 or 3 key cards")


def test_three_cards_are_a_fit_for_the_five_five_beside_smolen():
    three_hearts = "K4.Q73.AKJ5.K862"
    five_four = under("1N", "stayman()", "jacoby_transfers()")
    assert five_four.find("1N-2H-2S-3H-3N").allows(three_hearts)
    five_five = under("1N", "stayman()", "jacoby_transfers()", "smolen()")
    assert not five_five.find("1N-2H-2S-3H-3N").allows(three_hearts)
