"""Asking for aces and for top trumps."""

from collections.abc import Sequence
from contextlib import nullcontext

from bidtree import SUITS, Strain, bid, convention, note, prefer
from bidtree.conventions._arguments import giving_way, our_suit
from bidtree.conventions._ladder import above, is_below, stop_in, strain_of, suits_but
from bidtree.conventions._rows import artificial

SLAM_HAND = "no void, (together 30+ or (together 27+, at most 4 losers) or at most 3 losers)"
"""Enough to ask for aces once trumps are agreed. With a void, their number would not help."""


def _counts(honour: str) -> list[str]:
    return [f"0 or 4 {honour}s", f"1 {honour}", f"2 {honour}s", f"3 {honour}s"]


def _place_contract(shown: int, stop: str, slam: str, king_ask: str) -> None:
    """The asker's choice, opposite so many aces. With none, an asker takes "0 or 4" as four."""
    enough = ("3+ aces, or 0 aces", "2+ aces", "1+ aces", "0+ aces")[shown]
    too_few = ("at most 2 aces", "at most 1 ace", "0 aces", "0 aces")[shown]
    the_rest = ("4 aces, or 0 aces", "3 aces", "2 aces", "1 ace")[shown]
    if stop != slam:
        bid(stop, "to play", shows=too_few)
    meaning = "asks for kings; we hold all four aces"
    with artificial(king_ask, meaning, shows=the_rest):
        for step, kings in enumerate(_counts("king"), 1):
            bid(f"+{step}", kings, artificial=True)
    with giving_way() if slam == "6N" else nullcontext():
        bid(slam, "to play", shows=enough)
    prefer(slam, stop, king_ask)


def stop_in_notrump(trump: Strain, answer: str, shows: str) -> None:
    """Once an answer has passed five of trumps, 5♠ is the way to stop in 5NT."""
    if is_below(f"5{trump.letter}", answer) and is_below(answer, "5S"):
        with giving_way(), artificial("5S", "asks for 5NT, to play", alert=True, shows=shows):
            with bid("5N", "forced", alert=True):
                bid("P", "to play")


@convention("Gerber")
def gerber() -> None:
    """A jump to 4♣ over partner's natural notrump asks for aces. Named for John Gerber.

    For example:

        with bid("1N", "15-17 balanced"):
            gerber()
    """
    shows = "no void, (together 33+ or (together 29+, at most 5 losers))"
    with artificial("4C", "Gerber, asks for aces", shows=shows):
        note("Whatever the asker bids next is to play, except 5♣.")
        for shown, (answer, aces) in enumerate(zip(above("4C"), _counts("ace"), strict=False)):
            with artificial(answer, aces, forcing=answer != "4N"):
                _place_contract(shown, "P" if answer == "4N" else "4N", "6N", "5C")


@convention("Blackwood")
def blackwood(trump: Strain, *, dopi_ropi: bool = True) -> None:
    """With `trump` agreed, 4NT asks for aces and then 5NT for kings. By Easley Blackwood.

    `dopi_ropi` adds the answers over a double or a bid: ROPI, DOPI and, at the six level, DEPO.

        with bid("1S-3S", "limit raise"):
            blackwood(SPADES)
    """
    our_suit("trump", trump, SUITS)
    with artificial("4N", "Blackwood, asks for aces", agrees=trump, shows=SLAM_HAND):
        for shown, (answer, aces) in enumerate(zip(above("4N"), _counts("ace"), strict=False)):
            with artificial(answer, aces, forcing=strain_of(answer) != trump):
                _place_contract(shown, stop_in(trump, answer), f"6{trump.letter}", "5N")
                stop_in_notrump(trump, answer, f"at most {2 - shown} aces")
        if dopi_ropi:
            answer_interference(trump, _counts("ace"), "aces")


def or_all_five(answer: str) -> str:
    """For `shows=`: all five key cards answer as two."""
    return answer.replace("2", "2 or 5") if answer.startswith("2 key cards") else ""


def answer_interference(
    trump: Strain, answers: Sequence[str], counted: str, style: str = ""
) -> None:
    """What to do when they act over 4NT. `answers` start with the one that doubles."""

    def in_steps(first: str) -> None:
        for call, answer in zip((first, "P", "+1", "+2"), answers, strict=True):
            bid(call, answer, artificial=True, shows=or_all_five(answer))

    @convention(f"ROPI{style}")
    def over_double() -> None:
        with bid("(X)"):
            in_steps("XX")

    @convention(f"DOPI{style}")
    def over_five(suit: Strain) -> None:
        with bid(f"(5{suit})"):
            in_steps("X")

    @convention("DEPO")
    def over_six(suit: Strain) -> None:
        with bid(f"(6{suit})"):
            for call, parity, counts in (("X", "even", "024"), ("P", "odd", "135")):
                shows = " or ".join(f"{count} {counted}" for count in counts)
                bid(call, f"an {parity} number of {counted}", artificial=True, shows=shows)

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
    meaning = "grand slam force, asks for two of the top three trumps"
    honour = f"one of the top three in {trump}"
    shows = f"{honour}, together 35+, or {honour}, at most 3 losers"
    with artificial("5N", meaning, agrees=trump, shows=shows):
        bid(f"6{trump}", f"at most one of the top three {trump.plural}")
        bid(f"7{trump}", f"two of the top three {trump.plural}")
