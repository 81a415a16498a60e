"""Asking for aces and top trumps."""

from collections.abc import Iterator

from bidtree import MAJORS, MINORS, SUITS, Strain, anywhere, bid, change, note, prefer, section
from bidtree.conventions import blackwood, control_bids, gerber, grand_slam_force

from .natural import CONVENTIONAL


def with_trumps_agreed() -> Iterator[Strain]:
    """Each suit in turn, inside the rule that it is agreed."""
    for trumps in SUITS:
        # With only a minor agreed, 4NT raises partner's notrump.
        unless = ["... 2N/3N"] if trumps in MINORS else []
        with anywhere(trumps=trumps, through="4S", unless=unless):
            yield trumps


def where_4nt_asks() -> Iterator[Strain]:
    """The same, and then each suit inside the rule that partner has just bid it."""
    for trumps in with_trumps_agreed():
        yield trumps
        change("4N", shows="together 31+, or together 28+ and at most 4 losers")
    note("By common practice, 4NT straight over partner's suit agrees it.")
    for suit in SUITS:
        partners_bid = f"... 1{suit}/2{suit}/3{suit}/4{suit}"
        with anywhere(partners_bid, trumps=False, contested=False, unless=CONVENTIONAL[0]):
            yield suit
            change("4N", shows=f"together 9+{suit}, together 28+, at most 4 losers")


def asks() -> None:
    with section("Four notrump"):
        for trumps in where_4nt_asks():
            blackwood(trumps, dopi_ropi=False)
    with section("Five notrump"):
        for trumps in with_trumps_agreed():
            grand_slam_force(trumps)
    with section("Control bids"):
        note("These are common practice.")
        for major in MAJORS:
            with anywhere(f"... 3{major}", trumps=major, contested=False):
                control_bids(major, over=f"3{major}")
                prefer("4N", f"4{major}", "3S", "4m", "4H")
    with section("Over notrump"):
        for natural in ("1N/2N (P/X)", "1x 1y/2y 1N/2N", "2C 2x 2N"):
            with anywhere(natural):
                gerber()
                change("4C", shows="together 32+")
        with anywhere("1x/2C ... 1N/2N/3N", trumps=False, contested=False):
            with bid("4N", "invites 6NT, not forcing", shows="together 31-32"):
                bid("P", "minimum")
                bid("6N", "maximum")
