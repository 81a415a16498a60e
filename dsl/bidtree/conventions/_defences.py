"""Defences to their conventions: Michaels, the Multi and a strong club."""

from bidtree import MAJORS, MINORS, SUITS, Strain, bid, convention, prefer, when
from bidtree.conventions._advances import trumps_to_raise
from bidtree.conventions._arguments import giving_way, our_suit
from bidtree.conventions._ladder import at, cheapest, game_in, is_below
from bidtree.conventions._rows import (
    GAME,
    NO_GAME,
    artificial,
    longest,
    sign_off,
)


@convention("Defence to Michaels")
def against_michaels(opened: Strain, *, support: int | None = None) -> None:
    """Over their Michaels cue bid, a bid of a suit that they have shown is a good hand.

    After our major, their major is the good raise. After our minor, 2♥ shows clubs and 2♠ diamonds.
    `support` is as for `cue_bid_raises`.

        with bid("1H-(2H)", "Michaels", artificial=True):
            against_michaels(HEARTS)
    """
    other = our_suit("opened", opened, SUITS).other
    is_major = opened in MAJORS
    trumps = f"{trumps_to_raise(opened, support)}+{opened}"
    game = game_in(opened) if is_major else "3N"
    bid("X", "10+ HCP, can double at least one of their suits for penalty", shows="10+ HCP")
    cue = cheapest(other, at(2, opened)) if is_major else at(2, opened.paired)
    meaning = f"10+ points, {trumps}, limit raise or better"
    with artificial(cue, meaning, agrees=opened, alert=True):
        with bid(at(3, opened), "minimum, not forcing", shows=NO_GAME):
            bid(game, "to play", shows="together 25+")
        bid(game, "to play", shows=GAME)
    bid(at(3, opened), f"6-9 points, {trumps}, competitive")
    if is_major:
        bid(game, f"4+{opened}, preemptive", shows=f"at most 9 HCP, 4+{opened}, unbalanced")
        stopped, order = f"a {other.name} stopper", [game, cue, at(3, opened), "3N", "3C", "3D"]
        for minor in MINORS:
            with when(passed=False), bid(at(3, minor), f"13+ points, 5+{minor}, game forcing"):
                _answer_a_minor(at(3, minor), minor, opened, stopped)
    else:
        shown = at(2, other.paired)
        stopped, order = "both majors stopped", ["3N", cue, shown, at(3, opened), at(3, other)]
        meaning = f"13+ points, 5+{other}, game forcing"
        with when(passed=False), artificial(shown, meaning, forcing="game", alert=True):
            _answer_a_minor(shown, other, opened, stopped)
        bid(at(3, other), f"7-11 points, 6+{other}, not forcing", alert=True, artificial=False)
    with when(passed=False):
        bid("3N", f"13-16 HCP, {stopped}, to play")
    prefer(*order, "X")


def _answer_a_minor(over: str, minor: Strain, opened: Strain, stopped: str) -> None:
    bid("3N", stopped)
    with bid(support := cheapest(minor, over), f"3+{minor}", agrees=minor):
        if is_below(support, "3N"):
            bid("3N", f"{stopped}, to play")
        sign_off(minor)
    with bid(at(3, opened), "nothing else to show"):
        bid("3N", f"{stopped}, to play")
        bid(game_in(opened), f"{2 if opened in MAJORS else 4}+{opened}, to play", agrees=opened)
        bid(game_in(minor), f"usually 6+{minor}, to play", agrees=minor)
    prefer("3N", support)


@convention("Defence to the Multi")
def against_multi() -> None:
    """Over their Multi 2♦, double is a weak notrump or very strong, and bids are natural.

    With a takeout double of one major, pass, and double when they bid it.

        with bid("(2D)", "Multi", artificial=True):
            against_multi()
    """
    with bid("X", "13-15 balanced, or any 19+", alert=True):
        bid("P", "at most 9 HCP, no long suit to bid; waits to hear their major", shows="0-9 HCP")
        bid("2M", "at most 10 points, 5+M, to play", shows="0-10 points, 5+M, M >= oM")
        bid("3m", "at most 10 points, 6+m, to play")
        with bid("2N", "10-11 HCP, invitational"):
            bid("3N", "14+ HCP")
        bid("3N", "12+ HCP, to play")
        bid("4M", "11+ points, 6+M, to play")
        prefer("4M", "3N", "2N", "3m", "2M", "P")
    for major in MAJORS:
        with bid(at(2, major), f"12-18 points, 5+{major}", shows=f"and {longest(major, SUITS)}"):
            with giving_way():
                bid(at(3, major), f"8-11 points, 3+{major}, invitational")
                bid(game_in(major), f"12+ points, 3+{major}, to play")
                bid("3N", "13+ HCP, to play", shows=f"and at most 2{major}")
        with bid(at(3, major), f"17-19 points, a good suit of 6+{major}, invitational"):
            with giving_way():
                bid(game_in(major), "to play", shows=GAME)
    with bid("2N", "16-18 balanced, both majors stopped"):
        with giving_way():
            bid("3N", "to play", shows=GAME)
    with bid("3m", "12-18 points, 6+m"):
        with giving_way():
            bid("3N", "both majors stopped, to play", shows=f"and {GAME}")
    prefer("2N", "3M", "2M", "3m", "X")


@convention("Mathe")
def mathe() -> None:
    """Over their strong 1♣, double shows the majors and 1NT the minors. By Lew Mathe.

    For example:

        with bid("(1C:strong)", "16+", artificial=True):
            mathe()
    """
    for call, name, suits in (("X", "majors", MAJORS), ("1N", "minors", MINORS)):
        low, high = suits
        shape = f"6-15 points, 4+{low}, 4+{high}, (5+{low} or 5+{high})"
        with artificial(call, f"both {name}, usually at least 5-4", alert=True, shows=shape):
            for suit in suits:
                over, better = "1C" if call == "X" else call, f"{suit} >= {suit.other}"
                bid(cheapest(suit, over), "preference, to play", agrees=suit, shows=better)
                jump = cheapest(suit, over, jump=1)
                bid(jump, f"4+{suit}, preemptive", agrees=suit, shows=f"4+{suit}, {better}")
    for suit in SUITS:
        call, jump = cheapest(suit, "1C"), cheapest(suit, "1C", jump=1)
        with bid(call, f"8-15 points, 5+{suit}", shows=f"and {longest(suit, SUITS)}"):
            with giving_way():
                bid(cheapest(suit, call), f"3+{suit}, competitive")
                bid(cheapest(suit, call, jump=1), f"4+{suit}, preemptive")
        bid(jump, f"4-9 HCP, 6+{suit}, preemptive")
    prefer("2D", "2H", "2S", "3C", "X", "1N")
