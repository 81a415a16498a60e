"""1♦, 1♥ and 1♠: at most 15, so responder needs more to bid on and opener never forces."""

from bidtree import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    SPADES,
    Strain,
    after,
    bid,
    card,
    change,
    note,
    prefer,
    remove,
    when,
)
from common import competition, majors, rebids
from common.rebids import invite, unbid


def one_diamond() -> None:
    note("1♦ is real diamonds, or a balanced hand outside the range of 1NT.")
    card(diamond_single_raise="invitational+", weak_jump_shifts=True)
    shows = "11-15, no five-card major, (balanced or 4+♦), or 11-15, 6+♦"
    with bid("1D", "11-15, 2+♦", shows=shows, announce="could be two", artificial=False):
        bid("P", "0-7")
        for major, first in ((HEARTS, "♥ > ♠ or (4♥, 4♠)"), (SPADES, "♠ > ♥ or (5+♠, ♠ = ♥)")):
            with bid(f"1{major}", f"6+ points, 4+{major}, forcing", shows=f"and ({first})"):
                after_one_over_one(DIAMONDS, major)
        with bid("1N", "8-10, no four-card major"):
            bid("2C", "5-4 or better in the minors, either longer", shows="4+♣, 4+♦, unbalanced")
            bid("2D", "6+♦")
        for minor in (CLUBS, DIAMONDS):
            with bid(
                f"2{minor}",
                f"11+, 4+{minor}, forcing",
                shows=f"and {minor} >= {minor.other}, no four-card major",
                alert=minor == DIAMONDS,
                artificial=False,
            ):
                bid("2N", "11-13, balanced or nearly, not forcing", shows="11-13, semi-balanced")
                bid("3N", "14-15, balanced or nearly", shows="14-15, semi-balanced")
                bid(f"3{minor}", f"4+{minor}, unbalanced, not forcing")
                if minor == CLUBS:
                    bid("2D", "4+♦, unbalanced, not forcing")
                with after("2N"):
                    bid(f"3{minor}", f"11-12, 6+{minor}, to play")
                    with when(passed=False):
                        bid("3N", "to play", shows="13+, together 0-32")
                prefer(f"3{minor}", "2N", "3N")
        bid("2M", "2-5 HCP, 6+M, weak")
        invite("2N", "11-12 balanced, no four-card major", "3N")
        bid("3D", "4-9, 6+♦, preemptive", alert=True, artificial=False)
        with when(passed=False):
            bid("3N", "13-16 balanced, no four-card major")
        prefer("2M", "1M", "3D", "2N", "3N", "2D", "2C", "1N")
        competition.over_our_suit(DIAMONDS, limited=True, support=5)


def after_one_over_one(opened: Strain, major: Strain) -> None:
    with bid(f"2{major}", f"11-15, usually 4+{major}"):
        rebids.after_a_raise(major, opened if opened in MAJORS else None)
    with bid(f"3{major}", f"14-15, 4+{major}, a singleton or void, invitational"):
        bid(f"4{major}", "to play", shows="9+ points, together 0-30")
    with bid("1N", "11-15 balanced"):
        rebids.after_one_notrump(opened, major)
    if opened == DIAMONDS:
        change("1N", "11-12 balanced")
        with when(seat=(1, 2), we_vul=False):
            change("1N", "13-15 balanced")
        with when(seat=(3, 4)):  # Opposite 11-12, a passed hand has nothing to invite with.
            remove(f"1N-2C/2N/3{major}")
    with bid(f"2{opened}", f"11-15, usually 6+{opened}", shows=f"11-15, 5+{opened}, unbalanced"):
        rebids.after_a_repeat(opened, major)
    bid(
        f"3{opened}",
        f"14-15, a good 6+{opened}, invitational",
        shows="and three of the top five in #",
    )
    simple = [suit for suit in unbid(opened, major) if not opened < suit < major]
    for suit in simple:
        with bid(f"+{suit}", f"11-15, 4+{suit}", shows="" if suit > major else "and unbalanced"):
            rebids.after_a_second_suit(opened, major, suit, opener_is_limited=True)
    if opened < HEARTS < major:
        bid("2H", "13-15, 6+♦ and 5+♥, not forcing")
    prefer(f"3{major}", f"2{major}", f"3{opened}", *(f"+{suit}" for suit in reversed(simple)), "1N")


def major_openings() -> None:
    for major in MAJORS:
        with bid(f"1{major}", f"11-15, 5+{major}", shows=f"and {majors.longest(major)}"):
            bid("P", "0-7")
            if major == HEARTS:
                with bid("1S", "6+ points, 4+♠, forcing"):
                    after_one_over_one(HEARTS, SPADES)
            no_spades = ", not four spades" if major == HEARTS else ""
            with bid("1N", f"8-12{no_spades}, semi-forcing", announce="semi-forcing"):
                after_one_notrump(major)
            majors.responses(major)
            raise_to_game(major)
            limit_the_rebids(major)
            competition.over_our_suit(major, limited=True)


def raise_to_game(major: Strain) -> None:
    """Opposite at most 15, a fair hand with no slam in view need tell them nothing."""
    meaning = "to play: a preempt, or a fair hand with no slam in view"
    shows = f"2-9, 5+{major}, unbalanced, or 12-13, 4+{major}, balanced"
    change(f"4{major}", meaning, shows=shows, alert=True, artificial=False)


def limit_the_rebids(major: Strain) -> None:
    """The library's rebids allow for a stronger opener than ours."""
    with when(passed=False):
        remove(f"2N-3{major}")
        change("2N-3N", "14-15, no singleton or void")
        change(f"2N-4{major}", "11-13, no singleton or void")
        for suit in unbid(major):
            if suit < major:
                solid = f"14-15, 6+{major}, three of the top four in {major}, sets trumps"
                change(f"2{suit}-3{major}", solid, agrees=major)


def after_one_notrump(major: Strain) -> None:
    bid("P", "nothing to add", shows="at most 15")
    lower = [suit for suit in reversed(unbid(major)) if suit < major]
    for suit in lower:
        with bid(f"2{suit}", f"4+{suit}, not forcing"):
            bid("P", f"8-10, prefers {suit.plural}", shows=f"8-10, {suit} > {major}")
            bid(f"2{major}", "8-10, preference", shows=f"8-10, {major} >= {suit}")
            invite("2N", "11-12", "3N")
            invite(f"3{suit}", f"11-12, 4+{suit}", rebids.game_in(suit))
            with when(passed=False):  # A passed hand would have bid Drury.
                invite(f"3{major}", f"10-12, three {major.plural}", f"4{major}")
            prefer(f"3{major}", f"3{suit}")
    with bid(f"2{major}", f"6+{major}"):
        invite("2N", f"11-12, at most one {major.name}", "3N")
        invite(f"3{major}", f"11-12, 2+{major}", f"4{major}")
    invite("2N", "14-15, 5332", "3N")
    prefer(*(["2H"] if major == SPADES else []), f"2{major}", "2m", "2N", "P")
