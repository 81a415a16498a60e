"""Responses to a natural notrump. They state no point counts, so they suit any range."""

from bidtree import (
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    SPADES,
    SUITS,
    Strain,
    bid,
    card,
    change,
    convention,
    note,
    prefer,
    remove,
    section,
    system_on,
    when,
)
from bidtree import conventions as library


def over_one_notrump() -> None:
    note("2NT is a transfer, so every balanced invitation starts with 2♣.")
    bid("P", "no game in view", shows="together 0-22")
    library.stayman(garbage=True, promises_major=False)
    library.smolen()
    library.jacoby_transfers(with_texas=True)
    library.minor_suit_transfers()
    both_minors()
    library.notrump_splinters()
    card(nt_3c="5-5 minors, weak", nt_3d="5-5 minors, GF")
    card(nt_3h="short ♥, minors", nt_3s="short ♠, minors")
    bid("3N", "to play", shows="together 25-30")
    library.texas_transfers()
    with when(passed=False):
        slams()
    prefer("4D/4H", "3M", "3m", "2C", "2D/2H", "2S/2N", "3N", "4N", "6N", "4C", "P")


def both_minors() -> None:
    with bid("3C", "weak, 5+♣ and 5+♦", alert=True, shows="5+♣, 5+♦, together 0-23"):
        bid("P", "prefers clubs", shows="♣ >= ♦")
        bid("3D", "prefers diamonds, to play", shows="♦ > ♣")
    with bid("3D", "5+♣ and 5+♦, game forcing", alert=True, shows="and together 24+"):
        bid("3N", "both majors well stopped, to play", shows="♥ stopped, ♠ stopped")
        with bid("4m", "sets m as trumps", agrees="m", shows="m >= om"):
            bid("5m", "nothing extra, to play")
        prefer("3N")


def over_two_notrump() -> None:
    bid("P", "no game in view", shows="together 0-23")
    library.stayman(over="2N")
    library.smolen(over="2N")
    library.jacoby_transfers(over="2N", with_texas=True)
    bid("3N", "to play", shows="together 24-30")
    library.texas_transfers()
    slams()
    prefer("4D/4H", "3C", "3D/3H", "3N", "4N", "6N", "4C", "P")


def slams() -> None:
    """Gerber is among the general rules for slams."""
    with bid("4N", "invites 6NT, not forcing", shows="together 31-32"):
        bid("P", "minimum")
        bid("6N", "maximum")
    bid("6N", "to play", shows="together 33+")


@convention("Stayman and transfers, short of slam")
def short_of_slam(
    level: int, theirs: Strain | None = None, responder_is_weak: bool = False
) -> None:
    """Opposite notrump at this `level`, once their opening or our weakness has ruled out a slam."""
    majors = [major for major in MAJORS if major != theirs]
    least, enough = (22, 25) if level == 1 else (24, 24)
    step = level + 1

    def invite_or_bid(game: str, words: str, shape: str, offers: Strain | None = None) -> None:
        """Partner may go back to the major that a notrump bid `offers`."""
        if level == 1:
            invitation = f"{int(game[0]) - 1}{game[1]}"
            with bid(invitation, f"{words}, invitational", shows=f"{shape}, together 22-24"):
                bid(game, "maximum, no fit" if offers else "maximum", shows="maximum")
                if offers:
                    bid(f"3{offers}", "minimum, a fit", shows=f"minimum, together 8+{offers}")
                    bid(f"4{offers}", "maximum, a fit", shows=f"maximum, together 8+{offers}")
        if not responder_is_weak:
            aim = "choice of games" if offers else "to play"
            with bid(game, f"{words}, {aim}", shows=f"{shape}, together {enough}+"):
                if offers:
                    bid(f"4{offers}", "a fit", shows=f"together 8+{offers}")

    bid("P", "no game in view", shows=f"together 0-{least - 1}")
    wanted = "a four-card major" if len(majors) == 2 else f"four {majors[0].plural}"
    denial = "no four-card major" if len(majors) == 2 else f"at most three {majors[0].plural}"
    meaning, shows = f"Stayman, asks for {wanted}", f"together {least}+, {wanted}"
    with bid(f"{step}C", meaning, artificial=True, forcing=True, shows=shows):
        with bid(f"{step}D", denial, artificial=True, forcing=True):
            invite_or_bid("3N", "no fit", wanted)
        for major in majors:
            with bid(f"{step}{major}", f"4+{major}"):
                invite_or_bid(f"4{major.letter}", f"4+{major}", f"4+{major}")
                if major.other in majors:
                    shape = f"4{major.other}, at most 3{major}"
                    offers = SPADES if major == HEARTS else None
                    invite_or_bid("3N", f"four {major.other.plural}, no fit", shape, offers)
        prefer(*(f"{step}{major}" for major in majors))
    for major in majors:
        meaning, five = f"transfer, 5+{major}", f"five {major.plural}"
        with bid(f"{step}{major.below}", meaning, announce=major.plural, forcing=True):
            with bid(f"{step}{major}", "completes the transfer"):
                invite_or_bid("3N", five, five, offers=major)
                invite_or_bid(f"4{major.letter}", f"6+{major}", f"6+{major}")
    invite_or_bid("3N", denial, denial)
    for minor in MINORS:
        if level == 1 and minor != theirs:
            bid(f"3{minor}", f"weak, 6+{minor}, to play", shows=f"6+{minor}, together 0-21")
    prefer(*(f"{step}{major.below}" for major in reversed(majors)), f"{step}C", "3m")


def they_compete() -> None:
    card(nt_system_on="2♣")
    with section("They compete"):
        with bid("(X)", "penalty"):
            library.notrump_runout()
        with bid("(2C)", "artificial, such as any one suit", artificial=True):
            system_on("1N", swap={"2C": "X"}, without=["P", "4N", "6N"])
            change("X", alert=True)
            no_slam_on_points()
        for theirs in (DIAMONDS, *MAJORS):
            with bid(f"(2{theirs})", "natural"):
                bid("X", "penalty", shows=f"together 22+, 4+{theirs}")
                library.lebensohl(theirs)
        for theirs in SUITS:
            with bid(f"(3{theirs})", "natural"):
                over_a_preempt(theirs)


def no_slam_on_points() -> None:
    """Their overcall leaves too few points to jump to slam, or to try for it above game."""
    remove("4D/4H-+1-5m")
    remove("2D/2H-+1-6M")
    change("3N", shows="together 25+")
    for answer, shape in (("X-2D", ""), ("X-2M", "4oM, at most 3M, "), ("2D/2H-+1", "and ")):
        remove(f"{answer}-4N/6N")
        change(f"{answer}-3N", shows=f"{shape}together 24+")


def over_a_preempt(theirs: Strain) -> None:
    with bid("X", "takeout", shows=f"together 24+, at most 2{theirs}", forcing=True):
        bid("P", f"good {theirs.plural}, for penalty", shows=f"4+{theirs}")
        bid("3N", f"a {theirs.name} stopper")
        bid("+y", "usually 4+y", shows="and 3+y")
        prefer("P", "+M", "3N")
    for suit in SUITS:
        if suit > theirs:
            force_to_game(suit)
    bid("3N", "to play", shows="together 25-32")
    for major in MAJORS:
        if major != theirs:
            bid(f"4{major}", f"6+{major}, to play", shows="and together 22-30")
    prefer("4M", "+M", "X", "3N")


def force_to_game(suit: Strain) -> None:
    """Three of a new suit, once they have overcalled our 1NT."""
    with bid(f"3{suit}", f"5+{suit}, game forcing"):
        if suit in MAJORS:
            bid("3N", "no fit", shows=f"at most 2{suit}")
            bid(f"4{suit}", f"3+{suit}")
        else:
            bid("3N", "to play", shows="a stopper in their suit")
            bid(f"4{suit}", "no stopper in their suit")
