"""One of a suit, and the responses."""

from bidtree import CLUBS, DIAMONDS, HEARTS, MAJORS, SUITS, Strain, bid, note, when
from bidtree.conventions import jacoby_2nt

from . import competition, rebids


def minor_openings() -> None:
    note("With 3-3 in the minors open 1♣, and with 4-4 open 1♦. Opener may pass any raise.")
    with bid("1C", "13-21 points, 3+♣"):
        minor_responses(CLUBS, support=5)
    with bid("1D", "13-21 points, 3+♦ (three only with 4=4=3=2)"):
        minor_responses(DIAMONDS, support=4)


def minor_responses(minor: Strain, support: int) -> None:
    note("""
        With two four-card suits, respond in the cheaper. When they crowd the auction, a raise may
        be a trump short.
    """)
    new_suits(minor)
    with bid("1N", "6-10, no four-card major, not forcing"):
        rebids.after_one_notrump(minor)
    with bid(f"2{minor}", f"6-10 points, {support}+{minor}, no four-card major"):
        bid("2N", "18-19 balanced, invitational")
        bid(f"3{minor}", f"16-18 points, 4+{minor}, invitational")
    with bid(f"3{minor}", f"10-11 points, {support}+{minor}, no four-card major, invitational"):
        bid("3M", "a stopper in M, looks for 3NT")
        bid("3N", "to play")
    with bid("2N", "13-15 balanced, no four-card major, game forcing"):
        bid(f"3{minor}", f"5+{minor}, doubtful about notrump")
        bid("3N", "to play")
    bid("3N", "16-18 balanced, no four-card major")
    competition.over_our_suit(minor, support=support)


def major_openings() -> None:
    note("""
        With two long suits of the same length, open the higher. In third seat a good four-card
        major will do now and then. When raising, count points for short suits. With heart
        support, raise rather than respond 1♠.
    """)
    for major in MAJORS:
        with bid(f"1{major}", f"13-21 points, 5+{major}"):
            new_suits(major)
            major_raises(major)
            no_spades = ", not four spades" if major == HEARTS else ""
            with bid("1N", f"6-9, at most two {major.plural}{no_spades}, not forcing"):
                rebids.after_one_notrump(major)
            bid("3N", f"15-17 balanced, doubleton {major.name}")
            competition.over_our_suit(major, support=3)


def major_raises(major: Strain) -> None:
    with bid(f"2{major}", f"6-10 points, 3+{major}"):
        with bid("+y", "16-18 points, 3+y, game try"):
            bid(f"3{major}", "minimum")
            bid(f"4{major}", "maximum, or a good fit for both suits")
        bid(f"3{major}", f"16-18 points, usually six {major.plural}, invitational")
        bid(f"4{major}", "to play")
    with bid(f"3{major}", f"10-11 points, 3+{major}, invitational"):
        bid("P", "a bare minimum")
        bid(f"4{major}", "to play")
    jacoby_2nt(major)
    bid(
        f"4{major}",
        f"under 10 in high cards, usually 5+{major} and a singleton or void, preemptive",
    )


def new_suits(opened: Strain) -> None:
    bid("P", "0-5 points")
    for suit in SUITS:
        if suit > opened:
            with bid(f"1{suit}", f"6+ points, 4+{suit}, forcing unless a passed hand"):
                rebids.after_one_over_one(opened, suit)
        elif suit < opened:
            length = 5 if suit == HEARTS else 4
            with bid(f"2{suit}", f"10+ points, {length}+{suit}, forcing"):
                rebids.after_two_over_one(opened, suit)
            with when(passed=True):
                bid(f"2{suit}", f"10-12 points, {length}+{suit}, not forcing")
    with when(passed=False):
        bid("++y", "17+ points, a good 5+y, game forcing, slam interest")
