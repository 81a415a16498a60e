"""Showing both minors opposite a notrump bidder."""

from bidtree import MAJORS, MINORS, bid, convention, prefer
from bidtree.conventions._arguments import giving_way, notrump_level
from bidtree.conventions._rows import (
    artificial,
    sign_off,
)


@convention("Minor-suit Stayman")
def minor_suit_stayman(*, over: str = "1N") -> None:
    """The cheapest spade bid shows both minors and asks for a four-card fit.

    `over` is 1N or 2N.

        with bid("1N", "15-17 balanced"):
            minor_suit_stayman()
    """
    level = notrump_level(over, "1N", "2N") + 1
    with bid(f"{level}S", "at least 5-4 in the minors, game forcing", alert=True):
        for fit in (None, *MINORS):
            call = f"{level + 1}{fit}" if fit else f"{level}N"
            with bid(call, f"4+{fit}" if fit else "no four-card minor"):
                with bid(f"{level + 1}M", "singleton or void in M", alert=True), giving_way():
                    bid("+N", "a stopper in M, to play", forcing=False)
                    if fit:
                        bid(f"5{fit}", "to play", agrees=fit)
                    else:
                        bid("5m", "to play", agrees="m", shows="m >= om")
                    prefer("+N", "5m")
                bid("3N", "no singleton or void, not forcing", if_legal=True)
                if fit:
                    with giving_way():
                        bid(f"5{fit}", "to play")


@convention("Splinters over 1NT")
def notrump_splinters() -> None:
    """Three of a major over 1NT shows a singleton there, three in the other, and 5-4 in the minors.

    For example:

        with bid("1N", "15-17 balanced"):
            notrump_splinters()
    """
    notrump_level("1N", "1N")
    for short in MAJORS:
        other = short.other
        meaning = f"singleton {short.name}, three {other.plural}, 5-4 in the minors, game forcing"
        with artificial(f"3{short}", meaning, forcing="game", alert=True):
            shows = f"two of the top four in {short}, 3+{short}"
            bid("3N", f"{short.plural} well stopped, to play", shows=shows)
            bid(f"4{other}", f"4+{other}, to play", agrees=other)
            for minor in MINORS:
                shows = f"3+{minor}, {minor} >= {minor.other}"
                with bid(f"4{minor}", f"sets {minor.plural} as trumps", agrees=minor, shows=shows):
                    sign_off(minor)
            prefer("3N", f"4{other}", "4m")
