"""A variable 1NT, and 2NT."""

from bidtree import MAJORS, SUITS, after, bid, card, note, prefer, when
from bidtree import conventions as library
from common import notrump


def openings() -> None:
    note("1NT is 10-12 in first and second seat when we are not vulnerable, and otherwise 13-15.")
    card(nt_range="13-15", nt_range_2="10-12", nt_when="10-12 in 1st, 2nd seat not vul")
    with when(seat=(1, 2), we_vul=True), bid("1N", "13-15 balanced", announce="13 to 15"):
        notrump.over_one_notrump()
        notrump.they_compete()
    with when(seat=(1, 2), we_vul=False), bid("1N", "10-12 balanced", announce="10 to 12"):
        over_the_mini()
    with when(seat=(3, 4)), bid("1N", "13-15 balanced", announce="13 to 15"):
        opposite_a_passed_hand()
    with bid("2N", "22-23 balanced"):
        notrump.over_two_notrump()


def opposite_a_passed_hand() -> None:
    note("A passed hand can do no more than invite.")
    notrump.short_of_slam(1, responder_is_weak=True)
    with bid("(X)", "penalty"):
        library.notrump_runout()
    with bid("(2x)", "natural"):
        bid("X", "penalty", shows="together 21+, 4+x")
        bid("2y", "5+y, to play", shows="and 5+", if_legal=True)
        bid("3y", "6+y, to play", shows="and 7+")
        prefer("X", "2y")


def accept(major: str) -> None:
    bid(f"4{major}", "maximum, a fit", shows=f"12, together 8+{major}")
    bid("3N", "maximum, no fit", shows="12")
    prefer(f"4{major}")


def over_the_mini() -> None:
    note("No transfers: the weak hand bids its suit at once, and gives them one turn fewer.")
    bid("P", "0-12")
    library.two_way_stayman()
    with after("2C-2D-2M"):
        accept("M")
    with after("2C-2H-2S"):
        accept("♠")
    bid("2M", "0-12, 5+M, to play")
    bid("3m", "0-11, 6+m, to play")
    with bid("2N", "13-14, invitational"):
        bid("P", "minimum")
        bid("3N", "maximum")
    bid("3N", "to play", shows="together 25-30, no four-card major")
    for major in MAJORS:
        bid(f"4{major}", f"6+{major}, to play", shows="and together 23-29")
    prefer("4M", "2M", "3m", "3N", "2D", "2C", "2N", "P")
    with bid("(X)", "penalty"):
        library.notrump_runout(style="dont")
    for theirs in SUITS:
        with bid(f"(2{theirs})", "natural"):
            bid("X", "penalty", shows=f"together 22+, 3+{theirs}")
            bid("2y", "5+y, to play", shows="and 6-12", if_legal=True)
            for suit in SUITS:
                if suit != theirs:
                    notrump.force_to_game(suit)
            bid("3N", "to play", shows="together 25-32")
