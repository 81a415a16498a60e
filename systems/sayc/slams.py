"""Asking for aces and top trumps."""

from collections.abc import Iterator

from bidtree import (
    MAJORS,
    MINORS,
    SUITS,
    Strain,
    anywhere,
    bid,
    change,
    note,
    prefer,
    remove,
    section,
    when,
)
from bidtree.conventions import blackwood, control_bids, gerber

from .natural import ANSWER_IS_DUE, CONVENTIONAL, LIMITED, bid_by_us

LIMITED_WITH_X_AGREED = [
    *LIMITED[:2],
    "1x 2x/3x 2z/2N/3x/3z/3N/4x ...",
    "1y 2y/3y 2x/3x ...",
    "1x 1z 1N/2x/2z 2x/3x/3N/4x",
    "1y 1x 1N/2y/2x 2x/2N/3y/3x/3N/4y/4x",
    "1y 1x 3x 3N",
    "1N 2y 2x 3x/4x",
]
"""Like `LIMITED`, whose y and z could not be the agreed suit, x."""


def where_4nt_asks() -> Iterator[Strain]:
    """Each suit inside the rule that it is agreed, and then that partner has just bid it."""
    for trumps in SUITS:
        # With only a minor agreed, 4NT raises partner's notrump.
        unless = ["... 2N/3N", *LIMITED] if trumps in MINORS else LIMITED
        with anywhere(trumps=trumps, through="4S", unless=unless):
            yield trumps
            change("4N", shows="no void, (together 31+ or (together 28+, at most 4 losers))")
    note("By common practice, 4NT straight over partner's suit agrees it.")
    for suit in SUITS:
        partners_bid = f"... 1{suit}/2{suit}/3{suit}/4{suit}"
        unless = [CONVENTIONAL[0], *LIMITED[:3]]
        with anywhere(partners_bid, trumps=False, contested=False, unless=unless):
            yield suit
            change("4N", shows=f"together 9+{suit}, together 28+, at most 4 losers, no void")


def ask_for_aces() -> None:
    gerber()
    change("4C", shows="together 32+")


def grand_slam_force() -> None:
    """The library's names its suit. This one serves whichever suit, x, is agreed."""
    meaning = "grand slam force, asks for two of the top three trumps"
    shows = "one of the top three in x, (together 35+ or (together 31+, at most 3 losers))"
    with bid("5N", meaning, artificial=True, forcing=True, agrees="x", shows=shows):
        bid("6x", "at most one of the top three in x")
        bid("7x", "two of the top three in x")


def asks() -> None:
    with section("Four notrump"):
        for trumps in where_4nt_asks():
            blackwood(trumps, dopi_ropi=False)
    with anywhere("... 4N 5y (X)", trumps="x"):
        bid("+x", "to play", shows="short of slam")
    with section("Five notrump, and a jump to slam"):
        with anywhere(trumps="x", through="4S", unless=LIMITED_WITH_X_AGREED):
            grand_slam_force()
            bid("6x", "to play", shows="enough for slam")
        unless = [CONVENTIONAL[0], *LIMITED[:4]]
        with anywhere(bid_by_us("x"), trumps=False, contested=False, through="4S", unless=unless):
            bid("6x", "to play", shows="together 8+x, enough for slam")
    with section("Control bids"):
        note("These are common practice.")
        for major in MAJORS:
            unless = ["2D/2M/3M ...", *LIMITED[1:4]]
            with anywhere(f"... 3{major}", trumps=major, contested=False, unless=unless):
                control_bids(major, over=f"3{major}")
                remove(f"3S/4C/4D-4C/4D/4H-4{major}")  # A later rule has this sign-off.
                prefer("4N", f"4{major}", "3S", "4m", "4H")
    with section("Over notrump"):
        for natural in ("2N", "2C 2x 2N"):
            with anywhere(natural):
                ask_for_aces()
        for natural in ("1N", "1x 1y/2y 1N/2N"):
            with anywhere(natural), when(passed=False):
                ask_for_aces()
        unless = ["2C", "1N 2N/3m/3N/4M", "2N 3N/4M", *ANSWER_IS_DUE, *LIMITED]
        with anywhere("... 1x/2x/3x/1N/2N/3N", trumps=False, contested=False, unless=unless):
            bid("6N", "to play", shows="enough for slam")
        with anywhere("1x/2C ... 1N/2N/3N", trumps=False, contested=False, unless=LIMITED[1]):
            with bid("4N", "invites 6NT, not forcing", shows="together 31-32"):
                bid("P", "minimum")
                bid("6N", "maximum")
