"""Asking for aces and for top trumps."""

from collections.abc import Sequence

from bidtree import SUITS, Strain, bid, convention, note
from bidtree.conventions._arguments import our_suit
from bidtree.conventions._ladder import above, stop_in, suits_but


def _counts(honour: str) -> list[str]:
    return [f"0 or 4 {honour}s", f"1 {honour}", f"2 {honour}s", f"3 {honour}s"]


def _ask_for_kings(call: str) -> None:
    with bid(call, "asks for kings; we hold all four aces"):
        for step, kings in enumerate(_counts("king"), 1):
            bid(f"+{step}", kings)


@convention("Gerber")
def gerber() -> None:
    """A jump to 4♣ over partner's natural notrump asks for aces. Named for John Gerber.

    For example:

        with bid("1N", "15-17 balanced"):
            gerber()
    """
    with bid("4C", "Gerber, asks for aces"):
        note("Whatever the asker bids next is to play, except 5♣.")
        for answer, aces in zip(above("4C"), _counts("ace"), strict=False):
            with bid(answer, aces):
                bid("P" if answer == "4N" else "4N", "to play")
                _ask_for_kings("5C")


@convention("Blackwood")
def blackwood(trump: Strain, *, dopi_ropi: bool = True) -> None:
    """With `trump` agreed, 4NT asks for aces and then 5NT for kings. By Easley Blackwood.

    `dopi_ropi` adds the answers over a double or a bid: ROPI, DOPI and, at the six level, DEPO.

        with bid("1S-3S", "limit raise"):
            blackwood(SPADES)
    """
    our_suit("trump", trump, SUITS)
    with bid("4N", "Blackwood, asks for aces"):
        for answer, aces in zip(above("4N"), _counts("ace"), strict=False):
            with bid(answer, aces):
                bid(stop_in(trump, answer), "to play")
                _ask_for_kings("5N")
                bid(f"6{trump}", "to play")
        if dopi_ropi:
            answer_interference(trump, _counts("ace"), "aces")


def answer_interference(trump: Strain, answers: Sequence[str], counted: str) -> None:
    """What to do when they act over 4NT. `answers` start with the one that includes none."""

    def in_steps(first: str) -> None:
        for call, answer in zip((first, "P", "+1", "+2"), answers, strict=True):
            bid(call, answer)

    @convention("ROPI")
    def over_double() -> None:
        with bid("(X)"):
            in_steps("XX")

    @convention("DOPI")
    def over_five(suit: Strain) -> None:
        with bid(f"(5{suit})"):
            in_steps("X")

    @convention("DEPO")
    def over_six(suit: Strain) -> None:
        with bid(f"(6{suit})"):
            bid("X", f"an even number of {counted}")
            bid("P", f"an odd number of {counted}")

    over_double()
    for over_bid in (over_five, over_six):
        for suit in suits_but(trump):
            over_bid(suit)


@convention("Grand slam force")
def grand_slam_force(trump: Strain) -> None:
    """With `trump` agreed, a jump to 5NT asks for two top trumps. From the Culbertsons.

    For example:

        with bid("1S-3S", "limit raise"):
            grand_slam_force(SPADES)
    """
    our_suit("trump", trump, SUITS)
    with bid("5N", "grand slam force, asks for two of the top three trumps"):
        bid(f"6{trump}", f"at most one of the top three {trump.plural}")
        bid(f"7{trump}", f"two of the top three {trump.plural}")
