"""The notrump openings, 2♣ and the weak twos."""

from bidtree import (
    DIAMONDS,
    MAJORS,
    Strain,
    after,
    anywhere,
    bid,
    change,
    note,
    prefer,
    system_on,
    when,
)
from bidtree import conventions as library
from common import notrump
from common.rebids import unbid


def notrump_openings() -> None:
    with bid("1N", "15-17 balanced", announce="15 to 17", note="It may have a five-card major."):
        notrump.over_one_notrump()
        notrump.they_compete()
    with bid("2N", "20-21 balanced"):
        notrump.over_two_notrump()
    library.gambling_3nt()


def two_clubs() -> None:
    meaning = "22+, or within a trick of game, artificial, forcing"
    shows = "22+, or 19+, at most 3 losers, unbalanced, not 4441"
    with bid("2C", meaning, artificial=True, shows=shows):
        library.strong_2c_responses()
        with after("2D-2N"):
            system_on("2N")
        with anywhere("2D 2N"):
            library.gerber()
        with after("2D-3N"):
            library.stayman(over="3N")
            library.jacoby_transfers(over="3N")
            bid("6N", "to play", shows="together 33+")
        with anywhere("2M/2N/3m ... 3N", trumps=False, contested=False):
            bid("6N", "to play", shows="together 33+")
        with bid("(2x/3x)", "natural"):
            bid("P", "4+ HCP, game forcing", alert=True)
            bid("X", "0-3 HCP, says nothing of x", artificial=True, alert=True)
            bid("+y", "8+, a good 5+y, game forcing")
            prefer("+y", "X", "P")
        with anywhere("(2x/3x) P/X"):
            bid("+y", "usually 5+y", shows="4+y")
            bid("+N", "balanced or nearly", shows="semi-balanced, or 4+x")
            prefer("+N", "+M")
        with anywhere("(2x/3x) 2y/3y/4y", unless="... 4M"):
            bid("+y", "3+y, sets trumps")
            bid("+z", "5+z")
            bid("+N", "no fit", shows="at most 2y", forcing=False)
            prefer("+y", "+M")


def weak_twos() -> None:
    note("Only a raise, 3NT or a jump to game may be passed.")
    for opened in (DIAMONDS, *MAJORS):
        no_major = ", ".join(f"at most 3{major}" for major in MAJORS if major != opened)
        shows = f"and two of the top five in {opened}, {no_major}"
        with bid(f"2{opened}", f"5-11, six {opened.plural}, weak two", shows=shows):
            with when(passed=False):
                strong_responses(opened)
            bid(f"3{opened}", f"3+{opened}, preemptive", shows=f"3+{opened}, 5-14")
            if opened in MAJORS:
                bid(f"4{opened}", "to play", shows=f"4+{opened}, at most 14")
                with when(passed=False):
                    change(f"4{opened}", shows=f"4+{opened}, at most 14, or 2+{opened}, 18-24")
            prefer("4M", "+y", "3N", "2N", f"3{opened}")
            with bid("(X)", "takeout"):
                system_on(f"2{opened}")


def strong_responses(opened: Strain) -> None:
    library.feature_ask(opened)
    for suit in unbid(opened):
        strong = f"and 16+, at most 2{opened}"
        with bid(f"+{suit}", f"a good 5+{suit}, forcing", shows=strong):
            # Four of a minor goes past 3NT, so a minimum rebids its own suit even with a fit.
            is_major = suit in MAJORS
            bid(f"+{suit}", f"3+{suit}" if is_major else f"9-11, 3+{suit}")
            with bid("+N", "9-11, no fit", shows=f"9-11, at most 2{suit}"):
                bid("3N", "to play", if_legal=True)
            bid(f"3{opened}", f"5-8, at most 2{suit}" if is_major else "5-8")
    bid("3N", "to play", shows="18-24")
