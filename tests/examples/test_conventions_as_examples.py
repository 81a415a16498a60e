"""Jacoby, Heeman and Transfer Lebensohl, auction by auction."""

import pytest

from bidtree.common.resources import EXAMPLES
from support.examples import calls_after, example, meaning


@pytest.mark.parametrize("name", ["jacoby", "heeman", "transfer_lebensohl", "fantunes"])
def test_an_example_builds_with_no_warning_and_explains_each_of_our_bids(name):
    system = example(name)
    assert list(system.diagnostics) == []
    ours = [row for row in system.walk() if row.bidder in "NS" and row.call != "P"]
    assert [row.auction for row in ours if not row.meaning] == []


def test_jacoby_is_short_and_has_both_transfers():
    assert len((EXAMPLES / "jacoby.py").read_text("utf-8").splitlines()) < 30
    assert meaning("jacoby", "1N-2D") == "transfer: 5+♥, any strength"
    assert meaning("jacoby", "1N-2H-2S-2N-4S") == "maximum, 3+♠"
    assert meaning("jacoby", "1N-2D-2H-3H") == "6+♥, invitational"
    assert meaning("jacoby", "1N-2H-2S-3H") == "5+♠ and 4+♥, forcing to game"


@pytest.mark.parametrize(
    ("route", "major", "length", "side", "quality"),
    [
        ("1N-2C-2D", "♥", 5, 4, "good"),
        ("1N-2C-2D-2H-2S", "♠", 5, 4, "good"),
        ("1N-2D-2H", "♥", 4, 5, "poor"),
        ("1N-2H-2S", "♠", 4, 5, "poor"),
    ],
)
def test_heemans_four_routes_share_an_ending(route, major, length, side, quality):
    held, long_suit = f"{length}{major}", f"a {quality} suit of 6+{major}"
    expected = {
        "2N": f"a {'five' if length == 5 else 'four'}-card {major} suit, invites 3NT or 4{major}",
        "3D": f"{held} and {side}+♦, invitational",
        "3H": f"{held} and {side}+♣, GF",
        "3S": f"{held} and {side}+♦, GF",
        "4C": f"{long_suit}, short in ♣, slam try",
        f"4{major}": f"{long_suit}, invites slam, NF",
    }
    assert {call: meaning("heeman", f"{route}-{call}") for call in expected} == expected


@pytest.mark.parametrize(
    ("auction", "expected"),
    [
        ("1N-2C-2D-4S", "Roman key-card ask for ♥"),
        ("1N-2C-2D-2H-2S-4H", "Roman key-card ask for ♠"),
        ("1N-2D-2H-4S", None),
        ("1N-2H-2S-4H", "6+♠ of any quality, short in ♥, slam try"),
        ("1N-2D-2S", "maximum, good support with 4♥, and Ax, Kx or xx in ♠"),
        ("1N-2H-3H", "maximum, good support with 4♠, and Ax, Kx or xx in ♥"),
        ("1N-2D-2H-2S-3C-3H", "transfer: 5+♠ and 4♥, invitational or better"),
        ("1N-2C-2D-2S-3D-3S", "6+♦, slam try"),
        ("1N-2S-3C-3D-3N", "6 controls"),
        ("1N-2N-3D-4D", "natural, forcing"),
        ("1N-2N-3D-4C", "natural, invitational"),
        ("1N-3S", "a singleton ♠, 3♥, and 5-4 or 4-5 in the minors; GF"),
        ("1N-3S-4H", "to play"),
    ],
)
def test_heeman(auction, expected):
    assert meaning("heeman", auction) == expected


@pytest.mark.parametrize(
    "start", ["1N-(2{})", "(2{})-X", "(2{})-P-(P)-X"], ids=["1NT", "double", "pass-out"]
)
@pytest.mark.parametrize(
    ("theirs", "three_level", "sign_offs"),
    [
        ("D", ["Stayman with no ♦", "5+♥", "5+♠", "asks for a ♦ stopper"], []),
        ("H", ["5+♦", "asks for a ♥ stopper", "5+♠", "5+♣"], ["3D"]),
        ("S", ["5+♦", "5+♥", "asks for a ♠ stopper", "5+♣"], ["3D", "3H"]),
    ],
)
def test_lebensohl_moves_with_their_suit(start, theirs, three_level, sign_offs):
    start = start.format(theirs)
    for suit, shows in zip("CDHS", three_level, strict=True):
        assert shows in meaning("transfer_lebensohl", f"{start}-3{suit}")
    after_puppet = example("transfer_lebensohl").find(f"{start}-2N-3C").children
    assert [row.call for row in after_puppet if row.meaning.endswith("to play")] == sign_offs


def test_lebensohl_differs_opposite_a_double():
    name = "transfer_lebensohl"
    assert calls_after(name, "1N-(2H)-2N") == "3C"
    assert calls_after(name, "(2H)-X-2N") == "3C 3D 3H 3S 3N"
    assert meaning(name, "1N-(2H)-2S") == "5+♠, to play"
    assert meaning(name, "(2H)-X-2S") == "4+♠, to play"
    assert meaning(name, "1N-(2S)-4C") == "5+♣ and 5+♥, GF"
    assert meaning(name, "(2S)-X-4C") == "natural, slam try"
    assert meaning(name, "1N-(2H)-2N-3C-3S") is None


def test_jacoby_shows_spades_on_the_side_of_hearts():
    assert meaning("jacoby", "1N-2D-2H-2S") == "5+♥ and 4+♠, invitational"


def test_heeman_alerts_the_calls_that_show_a_major_without_naming_it():
    for call in ("2N", "3C", "3D", "3N", "4N"):
        assert example("heeman").find(f"1N-2C-2D-{call}").alert
    assert not example("heeman").find("1N-2C-2D-4H").alert


def test_lebensohl_announces_its_transfers_and_alerts_its_asks():
    find = example("transfer_lebensohl").find
    assert [find(f"1N-(2H)-3{suit}").announce for suit in "CDHS"] == ["diamonds", "", "spades", ""]
    assert [find(f"1N-(2H)-3{suit}").alert for suit in "CDHS"] == [False, True, False, True]


def test_heeman_announces_its_transfers():
    auctions = ("1N-2D", "1N-2H", "1N-2C-2D-2H")
    assert [example("heeman").find(a).announce for a in auctions] == ["hearts", "spades", "spades"]


def test_lebensohl_has_no_slam_try_for_a_hand_that_could_not_overcall():
    assert example("transfer_lebensohl").find("(2S)-X-4D")
    assert example("transfer_lebensohl").find("(2S)-P-(P)-X-4D") is None
