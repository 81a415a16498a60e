"""Asking for aces and top trumps."""

from collections.abc import Iterator

from bidtree import MINORS, SUITS, Strain, anywhere, section
from bidtree.conventions import blackwood, gerber, grand_slam_force


def with_trumps_agreed() -> Iterator[Strain]:
    """Each suit in turn, inside the rule that it is agreed."""
    for trumps in SUITS:
        # With only a minor agreed, 4NT raises partner's notrump.
        with anywhere(trumps=trumps, through="4S", unless=["... 2N/3N"] * (trumps in MINORS)):
            yield trumps


def asks() -> None:
    with section("Four notrump"):
        for trumps in with_trumps_agreed():
            blackwood(trumps, dopi_ropi=False)
    with section("Five notrump"):
        for trumps in with_trumps_agreed():
            grand_slam_force(trumps)
    with section("Four clubs"):
        not_a_rebid = [
            "1x/2x ... 1N/2N (X)",
            "1x/2x 1N/2N",
            "1x/2x (X/1y/2y) 1N/2N",
            "1N/2N ... 2N",
        ]
        with anywhere("... 1N/2N (P/X)", unless=not_a_rebid, we_opened=True):
            gerber()
