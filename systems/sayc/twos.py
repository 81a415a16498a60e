"""2♣, the weak twos and the preempts."""

from bidtree import (
    DIAMONDS,
    HEARTS,
    MAJORS,
    SPADES,
    SUITS,
    Strain,
    anywhere,
    bid,
    change,
    note,
    prefer,
    system_on,
    when,
)
from bidtree.conventions import feature_ask

from .suits import LONGEST


def strong_two_clubs() -> None:
    meaning = "22+ points or the same in playing tricks, artificial, forcing"
    with bid("2C", meaning, artificial=True, shows="22+ points, or 20+ points, at most 3 losers"):
        waiting = "waiting: any hand with no other response, forcing"
        with bid("2D", waiting, artificial=True, shows="at most 18, or unbalanced"):
            with bid("2N", "22-24 balanced, not forcing", shows="22-24, (balanced or 4441)"):
                system_on("2N")
            with bid("3N", "25+ balanced", shows="25+, (balanced or 4441)"):
                system_on("3N")
            with bid("2M", "5+M, forcing as far as 3M", shows=f"and {LONGEST}"):
                after_a_major()
            with bid("3m", "5+m, forcing as far as 4m", shows=f"and {LONGEST}"):
                with bid("3M", "5+M, forcing"):
                    bid("3N", "no fit", shows="at most 2M")
                    bid("4M", "3+M")
                bid("3N", "no major or support to show", shows="at most 11")
                bid("4m", "4+m, weak, not forcing", shows="4+m, at most 3")
                bid("5m", "4+m, to play", shows="and 4-7, unbalanced")
            prefer("2N", "3N", "2S", "2H", "3D", "3C")
        good_suit = "and a fair suit"
        bid("2M", "8+ points, 5+M, game forcing", shows=good_suit)
        bid("2N", "8+ balanced, game forcing")
        bid("3m", "8+ points, 5+m, game forcing", shows=good_suit)
        prefer("2S", "2H", "2N", "3m", "2D")

        with anywhere("2M/2N/3m"):
            bid("+y", "5+y")
            bid("+N", "balanced", shows="balanced or 4441")
            prefer("2S", "3H/3S", "+N", "+y")
        with anywhere("3D 4C"):
            bid("4N", "no fit, to play", shows="at most 2♣", forcing=False)
            bid("5C", "3+♣")
        with anywhere("2x/3x", unless="2D"):
            bid("+x", "3+x, sets trumps")
            prefer("+M", "+N")
        with anywhere("... 2M/3M", unless="2D 2N/3N ...", trumps=False):
            bid("4M", "support, to play", shows="together 8+M, together 0-29")
        with anywhere("... 2M/3M ...", unless="2D 2N/3N ...", trumps=False, contested=False):
            bid("3M", "support or length", shows="together 8+M or 6+M", if_legal=True)
            bid("4M", "to play", shows="(together 8+M or 7+M), together 0-29", if_legal=True)
        with anywhere("(X/2x/3x)"):
            bid("+y", "8+ points, 5+y, game forcing", shows=good_suit)
        with anywhere("(X/2x/3x) P (P/3x)"):
            bid("+y", "5+y")
            bid("+N", "balanced", shows="and a stopper in their suit")


def after_a_major() -> None:
    bid("3M", "3+M and some values, game forcing", shows="3+M, (8+ HCP or (4+ HCP, 1+ controls))")
    bid("4M", "3+M, weak", shows="3+M, at most 7")
    with bid("2N", "no fit, may be very weak, forcing", shows="at most 2M"):
        bid("3M", "6+M, not forcing", shows="and 4+ losers")
        bid("4M", "6+M, to play")
        bid("3y", "4+y, game forcing")
        bid("3N", "to play", shows="5M")
        prefer("3M", "4M", "3oM", "3N")
    bid("+y", "5+y and some values, game forcing", shows="5+y, 4+ HCP")
    prefer("3M", "4M", "+y", "2N")


def weak_twos() -> None:
    note("""
        A weak two has a fair suit. Now and then it is a strong five cards, or a poor seven.
        Opener's minimum is 5-8, and the maximum 9-11.
    """)
    for opened in (DIAMONDS, HEARTS, SPADES):
        side_major = ", ".join(f"at most 3{major}" for major in MAJORS if major != opened)
        good_suit = f"a fair suit, {side_major}"
        typical = f"5-11, six {opened.plural}, {good_suit}"
        with bid(f"2{opened}", f"5-11, six {opened.plural}, weak two", shows=typical):
            with when(passed=False):
                feature_ask(opened)
                for suit in SUITS:
                    if suit != opened:
                        new_suit(opened, suit)
                bid("3N", "to play", shows="18+, short of slam")
            bid(f"3{opened}", "support, to play", shows=f"3+{opened}, 6-14")
            if opened in MAJORS:
                bid(f"4{opened}", "support, to play", shows=f"4+{opened}, at most 16")
                with when(passed=False):
                    change(f"4{opened}", shows=f"4+{opened}, at most 16, or 2+{opened}, 17-23")
            prefer("4M", "+y", "3N", "2N", f"3{opened}")
            with when(seat=(1, 2, 3)):
                with bid("(X)", "takeout"):
                    system_on(f"2{opened}")
                with bid("(2y)", "natural", if_legal=True):
                    system_on(f"2{opened}")
                    if opened != SPADES:
                        ask_over_an_overcall(opened)
        with when(seat=4):  # There is nobody left to preempt.
            change(f"2{opened}", f"10-13, six {opened.plural}", shows=f"and {good_suit}")


def ask_over_an_overcall(opened: Strain) -> None:
    """The asker will declare 3NT, so needs their suit stopped unless we can play in a major."""
    holding = f"(2+{opened} or y stopped)" if opened in MAJORS else "y stopped"
    with when(passed=False):
        change("2N", shows=f"{holding}, (15+ HCP or (15+ points, 2+{opened}))")


def new_suit(opened: Strain, suit: Strain) -> None:
    strong = f"and 15+, a fair suit, at most 2{opened}"
    with bid(f"{2 if suit > opened else 3}{suit}", f"5+{suit}, forcing", shows=strong):
        denies = ""
        if suit in MAJORS:
            support = f"3+{suit}, or 2{suit} and 1+ of the top three in {suit}"
            bid(f"+{suit}", f"three {suit.plural}, or a doubleton honour", shows=support)
            prefer(f"+{suit}")
            denies = ", no fit"
        bid(f"3{opened}", f"5-8{denies}", shows="5-8")
        for side in SUITS:
            if side not in (opened, suit) and (suit > opened or side > suit):  # Not past 3NT.
                values = f"9-11, 3+{side}, 1+ of the top two in {side}"
                bid(f"+{side}", f"9-11, values in {side}{denies}", shows=values)
        if suit in MAJORS:
            bid("+N", "9-11, no fit", shows="9-11")
        else:  # The raise goes past 3NT.
            flat = f"9-11, (at most 2{suit} or no singleton or void)"
            bid("+N", "9-11, no fit or no short suit", shows=flat)
            bid(f"4{suit}", f"9-11, 3+{suit}, singleton or void")


def preempts() -> None:
    note("""
        A preempt may be three tricks short of its contract: two if only we are vulnerable, and four
        if only they are.
    """)
    for suit in SUITS:
        weak = "4-10, a fair suit"
        bid(f"3{suit}", f"usually seven {suit.plural}, preemptive", shows=f"{weak}, 7+{suit}")
        freak = f" or (7+{suit}, at most 5 losers)" if suit in MAJORS else ""
        shows = f"{weak}, (8+{suit}{freak})"
        bid(f"4{suit}", f"usually eight {suit.plural}, preemptive", shows=shows)
    with anywhere("3x (P/X)"), when(passed=False):
        with bid("3y", "a good 5+y, forcing", shows="and 16+, a fair suit", if_legal=True):
            bid("4y", "support", shows="3+y, or 2y and 1+ of the top three in y")
            bid("4x", "no support", shows="at most 2y")
            bid("3N", "no support, a side stopper", shows="at most 2y, 9+ HCP")
            prefer("4y", "3N")
        bid("3N", "to play", shows="16-24, 2+x, semi-balanced")
        prefer("4M", "3M", "3N", "5m", "4m")
    with anywhere("3m (P/X)"), when(passed=False):
        bid("4M", "to play", shows="16-23, 7+M, a fair suit")
    with anywhere("3M (P/X)"):
        bid("4M", "support, to play", shows="3+M, 6-15, or 1+M, 16-23")
        with when(passed=False):
            bid("4oM", "to play", shows="16-23, at most 1M, 6+oM, three of the top five in oM")
    with anywhere("3m/4m (P/X)"):
        bid("4m", "support, preemptive", shows="3+m, 6-15", if_legal=True)
        game = "4+m, unbalanced, at most 15, or 2+m, 16-23, or 1+m, 19-23"
        bid("5m", "support, to play", shows=game)
    with anywhere("2x/3x (2y/3y)", unless="2C ..."):
        bid("+x", "support, to play", shows="3+x, 6-15")
    with anywhere("2M/3M (2y/3y)"):
        bid("4M", "support, to play", shows="4+M, at most 16, or 2+M, 16-23")
        prefer("4M")
