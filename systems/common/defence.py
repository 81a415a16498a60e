"""They open."""

from bidtree import (
    DIAMONDS,
    MAJORS,
    MINORS,
    SUITS,
    Strain,
    after,
    anywhere,
    bid,
    card,
    note,
    prefer,
    section,
    when,
)
from bidtree import conventions as library

from . import notrump
from .rebids import unbid

GOOD_SUIT = "two of the top five in #"


def against_everything() -> None:
    card(nt_overcall_systems_on=False, nt_overcall_note="Stayman and major transfers")
    with section("Against one of a suit"):
        note("""
            With more than an overcall, double first. Stayman and transfers are on after 1NT.
            A hand that has passed keeps the same methods, but cannot hold the strong calls.
        """)
        for theirs in SUITS:
            with bid(f"(1{theirs})", "natural"):
                against_one_of_a_suit(theirs)
        they_raise()
    with section("Against notrump"), bid("(1N)", "balanced"):
        library.cappelletti()
    with section("Against preempts"):
        against_preempts()
    with section("Against artificial openings"):
        with bid("(1C:strong)", "16+, any shape", artificial=True):
            library.mathe()
        with bid("(2D:Multi)", "a weak two in a major", artificial=True):
            library.against_multi()
    with section("In the later seats"):
        later_seats()


def takeout_shape(points: int, theirs: Strain) -> str:
    support = ", ".join(f"3+{suit}" for suit in unbid(theirs))
    return f"{points}+, {support}, at most 2{theirs}, or 18+"


def against_one_of_a_suit(theirs: Strain) -> None:
    meaning = "takeout: opening values and the unbid suits, or any 18+"
    with bid("X", meaning, shows=takeout_shape(11, theirs), forcing=True):
        library.takeout_double_advances(theirs)
        library.responsive_doubles(theirs)
    for suit in unbid(theirs):
        longest = ", ".join(f"{suit} >= {other}" for other in unbid(theirs, suit))
        meaning = f"{8 if suit > theirs else 11}-17, 5+{suit}"
        with bid(f"+{suit}", meaning, shows=f"and ({GOOD_SUIT} or 13+), {longest}"):
            library.overcall_advances(theirs, suit)
            library.responsive_doubles(theirs, suit)
        length = 6 if suit > theirs else 7
        bid(f"++{suit}", f"5-10, usually {length}+{suit}, weak", shows=f"and {GOOD_SUIT}")
    with when(passed=False), bid("1N", f"15-18 balanced, a {theirs.name} stopper"):
        notrump.short_of_slam(1, theirs)
    library.michaels(theirs)
    library.unusual_2nt(theirs)
    majors = [f"+{suit}" for suit in reversed(MAJORS) if suit != theirs]
    prefer(f"2{theirs}", "2N", "1N", "++y", *majors, "X")
    with after("P-(P)"):
        library.michaels(theirs, balancing=True)
        with bid("1N", "11-14 balanced"):
            notrump.short_of_slam(1, theirs)
        prefer(f"2{theirs}")


def against_preempts() -> None:
    for theirs in (DIAMONDS, *MAJORS):
        with bid(f"(2{theirs})", "weak two"):
            with bid("X", "takeout", shows=takeout_shape(13, theirs), forcing=True):
                trumps = f"6+{theirs}, or 5{theirs}, 6+ HCP, or 4{theirs}, 8-11, 4333"
                bid("P", f"length in {theirs.plural}, for penalty", shows=trumps)
                library.lebensohl_over_weak_twos(theirs)
                prefer("P")
            overcalls(theirs, 2)
            with bid("2N", f"15-18 balanced, a {theirs.name} stopper"):
                notrump.short_of_slam(2, theirs)
            library.leaping_michaels(theirs)
            prefer("4m", "2N", "+M", "X")
    for theirs in SUITS:
        with bid(f"(3{theirs})", "preempt"):
            with bid("X", "takeout", shows=takeout_shape(14, theirs), forcing=True):
                library.takeout_double_advances(theirs, level=3)
            overcalls(theirs, 3)
            bid("3N", f"16-22, a {theirs.name} stopper, to play", shows="and semi-balanced")
            prefer("3N", "+M", "X")
    with bid("(4m/4H)", "preempt"):
        bid("X", "takeout, often passed", shows="15+, a singleton or void in their suit, or 18+")
        bid("+y", "a good 6+y, to play", shows=f"and 13+, {GOOD_SUIT}")
    with bid("(4S)", "preempt"):
        bid("X", "16+, for penalty unless partner has a long suit")
        bid("5y", "a good 6+y, to play", shows=f"and 15+, {GOOD_SUIT}")


def overcalls(theirs: Strain, level: int) -> None:
    """A minor that has to go up a level needs a sixth card."""
    for suit in unbid(theirs):
        least = 10 + level + (suit < theirs)
        length = 6 if suit < theirs and suit in MINORS else 5
        bid(f"+{suit}", f"{least}-{15 + level}, {length}+{suit}", shows=f"and {GOOD_SUIT}")


def they_raise() -> None:
    with anywhere("(1x) X (2x/3x)"):
        bid("+y", "6-11, usually 5+y, not forcing", shows="6-11, 5+y")
    with anywhere("(1x) 1y/2y (X/2x)"):
        bid("+y", "6-10, 3+y")


def later_seats() -> None:
    note("In the pass-out seat, bid as if you had a king more.")
    with anywhere("(1x) P (P)"):
        bid("2N", "19-21 balanced, x stopped")
        bid("++y", "12-16, a good 6+y")
        come_in(8)
    with anywhere("(1x) P (P) 1y"):
        bid("2y", "8-11, 3+y")
        bid("3y", "12-15, 3+y, invitational")
        bid("1N", "9-12, x stopped")
        bid("2N", "13-15, x stopped, invitational")
        prefer("3M", "2M", "2N", "1N")
    with anywhere("(1x) P (2x) P (P)"):
        come_in(8)
    with anywhere("(2x/3x) P (P)", unless="(2C) ..."):
        bid("+N", "15-18 balanced, x stopped")
        come_in(11)
    with anywhere("(1x) P (1N/2x/3x)"):
        come_in(12)
    with anywhere("(1x) P (1y)"):
        shape = "11+, at most 3x, at most 3y, (4432 or 5422 or 5431), or 18+"
        takeout_double("takeout for the unbid suits", shape, theirs="y")
        bid("+z", "10-17, a good 5+z", shows=f"and {GOOD_SUIT}")
        bid(
            "1N",
            "16-18 balanced, their suits stopped",
            shows="16-18 balanced, x stopped, y stopped",
        )
    for natural in ("(1x/2x) P (P) 2N", "(1x) P (1y) 1N"):
        with anywhere(natural, unless="(2C) ..."):
            bid("3N", "to play", shows="together 24+")


def come_in(points: int) -> None:
    shape = f"{points}+, at most 2x, (4432 or 4441 or 5431 or 5440), or {points + 7}+"
    takeout_double(f"{points}+, takeout of x", shape, theirs="x")
    bid("+y", f"{points}-{points + 6}, 5+y", shows=f"and {GOOD_SUIT}")
    prefer("2N", "++y", "+M", "1N", "X")


def takeout_double(meaning: str, shows: str, theirs: str) -> None:
    """For a general rule, in which `theirs` is the name of the suit doubled."""
    with bid("X", meaning, shows=shows, forcing=True):
        bid("P", f"long, strong {theirs}, for penalty", shows=f"5+{theirs}, 6+ HCP")
        bid("+z", "usually 4+z, may be very weak", shows="and together 0-24")
        bid("+N", f"some values, {theirs} stopped", shows="and 7+ HCP, together 0-24")
        with bid(f"+{theirs}", "cue bid, game forcing", artificial=True, shows="together 25+"):
            bid("+z", "usually 4+z")
            bid("3N", f"{theirs} stopped", if_legal=True)
        prefer("P", "+M", "+N")
