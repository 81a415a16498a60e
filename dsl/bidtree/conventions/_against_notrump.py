"""Defences to their 1NT. Each writes the double and the two-level suit bids, so choose one."""

from collections.abc import Sequence

from bidtree import (
    MAJORS,
    MINORS,
    SPADES,
    SUITS,
    Strain,
    bid,
    convention,
)
from bidtree.conventions._ladder import at, strain_of
from bidtree.conventions._rows import artificial
from bidtree.language.context import Block

_ONE_SUIT = "8+ points, 6+ in some suit"
_MAJORS = "8+ points, 4+♥, 4+♠, (5+♥ or 5+♠)"


@convention("Landy")
def landy() -> None:
    """2♣ shows both majors, and all else is natural. By Alvin Landy.

    For example:

        with bid("(1N)", "15-17"):
            landy()
    """
    _penalty_double()
    _majors_in_two_clubs()
    bid("2D", "5+♦, usually six", shows="and 8+ points")
    _natural_majors()


@convention("Cappelletti")
def cappelletti() -> None:
    """2♣ is any one suit, 2♦ both majors, and 2♥ or 2♠ that major with a minor.

    Named for Michael Cappelletti; also known as Hamilton, and as Pottage.

        with bid("(1N)", "15-17"):
            cappelletti()
    """
    _penalty_double()
    with bid("2C", "any one suit, usually of six cards", alert=True, shows=_ONE_SUIT):
        bid("P", "6+♣")
        with bid("2D", "pass or correct", alert=True):
            bid("P", "diamonds")
            bid("2H", "hearts")
            bid("2S", "spades")
            bid("3C", "clubs")
        bid("2M", "a good 6+M, to play")
        bid("2N", "11-13 points, invites game")
    with bid("2D", "both majors, usually at least 5-4", alert=True, shows=_MAJORS):
        bid("P", "6+♦")
        _choose_a_major()
    _major_and_minor()
    _both_minors()


@convention("DONT")
def dont() -> None:
    """The double is any one suit, and a bid shows that suit and a higher one. By Marty Bergen.

    For example:

        with bid("(1N)", "15-17"):
            dont()
    """
    with bid("X", "any one suit, usually of six cards", alert=True, shows=_ONE_SUIT):
        with bid("2C", "pass or correct", alert=True):
            bid("P", "clubs")
            bid("2D", "diamonds")
            bid("2H", "hearts")
            bid("2S", "spades, stronger than a direct 2♠", shows="6+♠, 12+ points")
    with _two_suits("2C", "4+♣ and a higher suit, usually at least 5-4", SUITS[1:]):
        bid("P", "3+♣")
        with bid("2D", "pass or correct", alert=True):
            bid("P", "diamonds")
            bid("2H", "hearts")
            bid("2S", "spades")
    with _two_suits("2D", "4+♦ and a major, usually at least 5-4", MAJORS):
        bid("P", "3+♦")
        _find_the_major()
    with _two_suits("2H", "both majors, usually at least 5-4", [SPADES]):
        bid("P", "prefers hearts", shows="♥ >= ♠")
        bid("2S", "prefers spades", agrees=SPADES, shows="♠ > ♥")
        bid("3M", "4+M, invitational", agrees="M", shows="and 11-14 points")
    bid("2S", "6+♠, weaker than a double followed by 2♠", shows="6+♠, 6-11 points")


@convention("Meckwell")
def meckwell() -> None:
    """The double is one minor or both majors, and 2♣ or 2♦ that minor with a major.

    By Jeff Meckstroth and Eric Rodwell.

        with bid("(1N)", "15-17"):
            meckwell()
    """
    shows = f"8+ points, 6+ in a minor, or {_MAJORS}"
    with bid("X", "one long minor, or both majors", alert=True, shows=shows):
        with bid("2C", "pass or correct", alert=True):
            bid("P", "clubs")
            bid("2D", "diamonds")
            with bid("2H", "both majors", alert=True, artificial=False):
                bid("2S", "prefers spades", agrees=SPADES, shows="♠ > ♥")
    for minor in MINORS:
        with _two_suits(at(2, minor), f"4+{minor} and a major, usually at least 5-4", MAJORS):
            bid("P", f"3+{minor}")
            _find_the_major()
    _natural_majors()
    _both_minors()


@convention("Woolsey")
def woolsey() -> None:
    """The double is a major with a longer minor, 2♣ both majors, and 2♦ one. By Kit Woolsey.

    For example:

        with bid("(1N)", "15-17"):
            woolsey()
    """
    shows = "8+ points, a four-card major, 5+ in a minor"
    with bid("X", "a four-card major and a longer minor", alert=True, shows=shows):
        with bid("2C", "pass or correct to the minor", alert=True):
            bid("P", "clubs")
            bid("2D", "diamonds")
        with artificial("2D", "asks for the major", alert=True, shows="3+♥, 3+♠"):
            bid("2M", "four cards in M")
        bid("2M", "a good 5+M, to play")
    _majors_in_two_clubs()
    with bid("2D", "one major, usually of six cards", alert=True, shows="8+ points, 6+ in a major"):
        _find_the_major()
        with bid(
            "2S",
            "pass or correct; invites game in hearts",
            alert=True,
            shows="10+ points, 3+♥, ♥ > ♠",
        ):
            bid("P", "spades")
            bid("3H", "hearts, minimum")
            bid("4H", "hearts, maximum")
    _major_and_minor()
    _both_minors()


def _penalty_double() -> None:
    with bid("X", "penalty, at least as strong as the opener", shows="15+ HCP"):
        bid("P", "to defend")
        bid("2x", "very weak, 5+x, to play", shows="at most 4 HCP, 5+x")


def _natural_majors() -> None:
    with bid("2M", "5+M, usually six", shows="and 8+ points"):
        _raises("M", 3)


def _majors_in_two_clubs() -> None:
    with bid("2C", "both majors, usually at least 5-4", alert=True, shows=_MAJORS):
        bid("P", "6+♣")
        with artificial("2D", "asks for the longer major", alert=True, shows="♥ = ♠"):
            bid("2M", "the longer or better major", shows="M >= oM")
        _choose_a_major()


def _choose_a_major() -> None:
    bid("2M", "preference, to play", agrees="M", shows="M >= oM")
    _raises("M", 4)


def _raises(major: Strain | str, length: int) -> None:
    bid(f"3{major}", f"{length}+{major}, invitational", agrees=major, shows="and 11-14 points")
    bid(f"4{major}", "to play", agrees=major, shows=f"{length}+{major}, 14+ points, or 5+{major}")


def _two_suits(call: str, meaning: str, others: Sequence[Strain]) -> Block:
    """A bid of one of two suits, with nine cards in them."""
    suit = strain_of(call)
    pairs = " or ".join(f"(4+{other}, (5+{suit} or 5+{other}))" for other in others)
    shows = f"8+ points, 4+{suit}, ({pairs})"
    return bid(call, meaning, alert=True, artificial=False, shows=shows)


def _find_the_major() -> None:
    with bid("2H", "pass or correct", alert=True):
        bid("P", "hearts")
        bid("2S", "spades")


def _major_and_minor() -> None:
    for major in MAJORS:
        meaning = f"5+{major} and a minor of 4+ cards"
        shows = f"8+ points, 5+{major}, 4+ in a minor"
        with bid(f"2{major}", meaning, alert=True, artificial=False, shows=shows):
            with artificial("2N", "asks for the minor", alert=True, shows=f"at most 1{major}"):
                bid("3m", "4+m")
            _raises(major, 3)


def _both_minors() -> None:
    with artificial("2N", "5+♣ and 5+♦", shows="and 8+ points"):
        bid("3m", "preference, to play", agrees="m", shows="m >= om")
