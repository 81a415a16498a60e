from textwrap import dedent

import pytest

from bidtree.cli.main import main
from support.conventions import IMPORTS, build, check, told, under


def test_gerber():
    table = """
        1N-4C              Gerber, asks for aces
        1N-4C-4D           0 or 4 aces
        1N-4C-4N           3 aces
        1N-4C-4H-4N        to play
        1N-4C-4S-5C        asks for kings; we hold all four aces
        1N-4C-4S-5C-5H     1 king
    """
    check(under("1N", "gerber()"), table)


def test_blackwood():
    table = """
        1H-3H-4N-5C        0 or 4 aces
        1H-3H-4N-5D        1 ace
        1H-3H-4N-5D-5H     to play
        1H-3H-4N-5H        2 aces
        1H-3H-4N-5H-P      to play
        1H-3H-4N-5S-5N-6H  2 kings
        1H-3H-4N-(X)-XX    0 or 4 aces
        1H-3H-4N-(5D)-P    1 ace
        1H-3H-4N-(5D)-5H   2 aces
        1H-3H-4N-(6C)-X    an even number of aces
    """
    check(under("1H-3H", "blackwood(HEARTS)"), table)
    check(under("1H-3H", "blackwood(HEARTS, dopi_ropi=False)"), "1H-3H-4N-(X)  (undefined)")


def test_keycard_1430():
    table = """
        1S-3S-4N           asks for key cards, with spades as trumps
        1S-3S-4N-5C        1 or 4 key cards
        1S-3S-4N-5D        0 or 3 key cards
        1S-3S-4N-5H        2 key cards without the ♠Q
        1S-3S-4N-5S        2 key cards with the ♠Q
        1S-3S-4N-5N        2 or 4 key cards and a useful void
        1S-3S-4N-6D        1 or 3 key cards and a void in diamonds
        1S-3S-4N-5D-5S     to play opposite the lower count; partner goes on with the higher
        1S-3S-4N-5H-5S     to play
    """
    check(under("1S-3S", "keycard(SPADES)"), table)


@pytest.mark.parametrize("answers", ["3014", "0314"])
def test_keycard_3014(answers):
    table = """
        1S-3S-4N-5C        0 or 3 key cards
        1S-3S-4N-5D        1 or 4 key cards
    """
    system = under("1S-3S", f"keycard(SPADES, answers={answers!r})")
    check(system, table)
    assert system.find("1S-3S-4N").convention == "Key-card 3014"


def test_queen_ask_is_the_next_step_outside_trumps():
    table = """
        1H-3H-4N-5C-5D     asks for the ♥Q
        1H-3H-4N-5C-5D-5H  denies the ♥Q
        1H-3H-4N-5C-5D-5S  the ♥Q and the ♠K
        1H-3H-4N-5C-5D-5N  the ♥Q, no side king
        1H-3H-4N-5C-5D-6D  the ♥Q and the ♦K
        1H-3H-4N-5D-5S     asks for the ♥Q
        1H-3H-4N-5D-5S-6H  denies the ♥Q
        1H-3H-4N-5D-5S-5N  the ♥Q, no side king that can be shown below 6♥
        1H-3H-4N-5H-5S     (undefined)
    """
    check(under("1H-3H", "keycard(HEARTS)"), table)


def test_king_asks():
    table = """
        1H-3H-4N-5H-5N-6C  the ♣K
        1H-3H-4N-5H-5N-6H  no side king that can be shown
        1H-3H-4N-5H-5N-6S  the ♠K, and extra values
    """
    check(under("1H-3H", "keycard(HEARTS)"), table)
    table = """
        1H-3H-4N-5H-5N-6C  no side king
        1H-3H-4N-5H-5N-6H  2 side kings
    """
    check(under("1H-3H", "keycard(HEARTS, kings='number')"), table)


def test_dopi_ropi_and_depo():
    table = """
        1S-3S-4N-(X)-XX    0 or 3 key cards
        1S-3S-4N-(X)-P     1 or 4 key cards
        1S-3S-4N-(X)-5C    2 key cards without the ♠Q
        1S-3S-4N-(5D)-X    0 or 3 key cards
        1S-3S-4N-(5D)-P    1 or 4 key cards
        1S-3S-4N-(5D)-5S   2 key cards with the ♠Q
        1S-3S-4N-(6H)-P    an odd number of key cards
    """
    system = under("1S-3S", "keycard(SPADES)")
    check(system, table)
    names = [system.find(f"1S-3S-4N-{calls}").convention for calls in ("(X)-P", "(5D)-P", "(6H)-P")]
    assert names == ["ROPI", "DOPI", "DEPO"]


@pytest.mark.parametrize("trump", ["CLUBS", "DIAMONDS", "HEARTS", "SPADES"])
def test_1430_and_3014_differ_in_two_meanings_alone(trump):
    old, new = (
        {
            row.auction: (told(row), row.notes)
            for row in under("1N-3N", f"keycard({trump}, answers={answers!r})").walk()
        }
        for answers in ("1430", "3014")
    )
    clubs, diamonds = "1N-3N-4N-5C", "1N-3N-4N-5D"
    assert old[clubs] != old[diamonds]
    assert new == old | {clubs: old[diamonds], diamonds: old[clubs]}


def test_kickback():
    table = """
        1H-3H-4S           asks for key cards, with hearts as trumps [alert]
        1H-3H-4S-4N        1 or 4 key cards [alert]
        1H-3H-4S-5H        2 key cards with the ♥Q [alert]
        1H-3H-4S-5C-5D     asks for the ♥Q
        1H-3H-4S-5C-5D-5H  denies the ♥Q
        1H-3H-4S-5D-5S-5N  the ♠K
    """
    check(under("1H-3H", "kickback(HEARTS)"), table)
    check(under("1S-3S", "kickback(SPADES)"), "1S-3S-4N  asks for key cards, with spades as trumps")


def test_minorwood():
    table = """
        1D-2D-4D           asks for key cards, with diamonds as trumps [alert]
        1D-2D-4D-4H        1 or 4 key cards [alert]
        1D-2D-4D-4S-4N     to play
        1D-2D-4D-4S-5C     asks for the ♦Q
        1D-2D-4D-5C        2 key cards with the ♦Q [alert]
        1D-2D-4D-5C-5H-5S  the ♠K
    """
    check(under("1D-2D", "minorwood(DIAMONDS)"), table)


def test_exclusion_keycard():
    table = """
        1S-3S-5C    void in clubs; asks for key cards outside it, with spades as trumps [alert]
        1S-3S-5C-5D        0 or 3 key cards [alert]
        1S-3S-5C-5N        2 key cards with the ♠Q [alert]
        1S-3S-5C-5D-5H     asks for the ♠Q
        1S-3S-5C-5D-5H-6C  (undefined)
    """
    check(under("1S-3S", "exclusion_keycard(SPADES, void=CLUBS, answers='3014')"), table)


def test_exclusion_takes_the_place_of_a_control_bid_after_texas():
    system = build("""
        with bid("1N", "15-17"):
            texas_transfers()
            with after("4H-4S"):
                exclusion_keycard(SPADES, void=DIAMONDS)
    """)
    table = """
        1N-4H-4S-5C        control in ♣, slam try
        1N-4H-4S-5D-5H     1 or 4 key cards [alert]
    """
    check(system, table)


def test_grand_slam_force():
    table = """
        1H-3H-5N-6H        at most one of the top three hearts
        1H-3H-5N-7H        two of the top three hearts
    """
    check(under("1H-3H", "grand_slam_force(HEARTS)"), table)


def test_switching_in_ten_places_reads_as_one_swap(tmp_path, capsys):
    source = """
        for suit in SUITS:
            for level in (2, 3, 4) if suit in MAJORS else (2, 3):
                with bid(f"1{suit}-{level}{suit}", "raise"):
                    keycard(suit, answers=ANSWERS)
    """
    files = []
    for answers in ("1430", "3014"):
        files.append(path := tmp_path / answers / "ours.py")
        path.parent.mkdir()
        path.write_text(f"{IMPORTS}ANSWERS = {answers!r}\n{dedent(source)}", encoding="utf-8")
    assert main(["diff", *map(str, files)]) == 0
    report = capsys.readouterr().out
    assert ": 1 swapped\n" in report
    assert "Key-card 3014: swapped in 10 auctions" in report
