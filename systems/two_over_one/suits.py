"""One of a suit, and the responses."""

from bidtree import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    SPADES,
    Strain,
    after,
    bid,
    change,
    note,
    prefer,
    remove,
    when,
)
from bidtree import conventions as library
from common import competition, majors
from common.rebids import invite, unbid

from . import rebids


def minor_openings() -> None:
    note("""
        Open the longer minor: 1♣ with 3-3, and 1♦ with 4-4 or 5-5. An opener who was light in third
        seat may pass any response.
    """)
    no_major = "an opening hand, at most 4♥, at most 4♠"
    clubs = f"{no_major}, (♣ > ♦ or (3♣, 3♦)), or an opening hand, 6+♣, ♣ > ♦"
    with bid("1C", "11-21, 3+♣", shows=clubs):
        library.walsh()
        with after("1D"):
            rebids.after_walsh()
        minor_responses(CLUBS)
        prefer("2M", "2D", "1M", "3C", "3N", "2N", "2C", "1D", "1N")

    diamonds = f"{no_major}, (♦ > ♣ or (4+♦, ♦ = ♣)), or an opening hand, 6+♦, ♦ >= ♣"
    with bid("1D", "11-21, 3+♦", shows=diamonds, note="Three only with 4=4=3=2."):
        bid("1H", "6+ points, 4+♥, forcing", shows="and (♥ > ♠ or (4♥, 4♠))")
        bid("1S", "6+ points, 4+♠, forcing", shows="and (♠ > ♥ or (5+♠, ♠ = ♥))")
        library.two_over_one(DIAMONDS)
        with when(passed=True):
            with bid("2C", "9-11, 5+♣, no four-card major, not forcing"):
                majors.opposite_a_passed_hand(DIAMONDS, CLUBS)
        with when(passed=False):
            invite("3C", "9-11, 6+♣, no four-card major", "3N")
        minor_responses(DIAMONDS)
        prefer("2M", "3N", "2C", "1M", "3D", "3C", "2N", "2D", "1N")


def minor_responses(minor: Strain) -> None:
    bid("P", "0-5 points")
    for major in MAJORS:
        with after(f"1{major}"):
            rebids.after_one_over_one(minor, major)
    with bid("1N", "6-10, no four-card major"):
        rebids.after_one_notrump(minor)
    library.inverted_minors(minor)
    with when(passed=True):
        for stopper in unbid(minor):
            remove(f"2{minor}-+{stopper}-3N/4{minor}")
        remove(f"2{minor}-3{minor}-3M")
    for suit in (DIAMONDS, *MAJORS):
        if suit > minor:
            bid(f"2{suit}", f"2-5 HCP, 6+{suit}, weak")
    invite("2N", "11-12 balanced, no four-card major", "3N")
    with when(passed=False):
        bid("3N", "13-15 balanced, no four-card major")
    competition.over_our_suit(minor)


def major_openings() -> None:
    note("With two suits of the same length, open the higher.")
    for major in MAJORS:
        shows = f"and an opening hand, {majors.longest(major)}"
        with bid(f"1{major}", f"11-21, 5+{major}", shows=shows):
            bid("P", "0-5 points")
            if major == HEARTS:
                with bid("1S", "6+ points, 4+♠, forcing"):
                    rebids.after_one_over_one(HEARTS, SPADES)
            library.forcing_1nt(major)
            majors.responses(major)
            with when(passed=True):
                no_raises_through_notrump(major)
            competition.over_our_suit(major)


def no_raises_through_notrump(major: Strain) -> None:
    """A passed hand has Drury for the limit raise."""
    with change("1N", shows=f"and at most 2{major}"):
        remove(f"2{major}/2N-4{major}")
        for suit in unbid(major):
            if suit < major:
                remove(f"2{suit}-3{major}")
                remove(f"3{suit}-4{major}")
            else:
                remove(f"2{suit}-4{major}")
