"""Responses to a natural notrump. They state no point counts, so they suit any range."""

from bidtree import (
    DIAMONDS,
    HEARTS,
    MAJORS,
    NOTRUMP,
    Strain,
    after,
    bid,
    card,
    convention,
    note,
    prefer,
    section,
    system_on,
)
from bidtree import conventions as library


def over_one_notrump() -> None:
    note("2NT is a transfer, so every balanced invitation starts with 2♣.")
    bid("P", "no game in view", shows="together 0-22")
    library.stayman(garbage=True, promises_major=False)
    library.smolen()
    library.jacoby_transfers(with_texas=True)
    library.minor_suit_transfers()
    library.notrump_splinters()
    card(nt_3h="short ♥, minors", nt_3s="short ♠, minors")
    with bid("3m", "6+m, invitational", shows="together 21-22, 6+m, two of the top three in m"):
        bid("P", "no help in the suit", shows="0 of the top three in m")
        bid("3N", "expects to run the suit", shows="1+ of the top three in m")
    games_and_slams()
    prefer("4D/4H", "3M", "2C", "2D/2H", "3m", "2S/2N", "3N", "4N", "6N", "4C", "P")


def over_two_notrump() -> None:
    bid("P", "no game in view", shows="together 0-23")
    library.stayman(over="2N")
    library.smolen(over="2N")
    library.jacoby_transfers(over="2N", with_texas=True)
    games_and_slams(least=24)
    prefer("4D/4H", "3C", "3D/3H", "3N", "4N", "6N", "4C", "P")


@convention("Stayman and transfers, short of slam")
def short_of_slam(
    level: int, theirs: Strain | None = None, responder_is_weak: bool = False
) -> None:
    """Opposite notrump at this `level`, once their opening or our negative has ruled out a slam."""
    majors = [major for major in MAJORS if major != theirs]
    least = 22 if level == 1 else 24
    step = level + 1

    def invite_or_bid(strain: Strain, shape: str, offers: Strain | None = None) -> None:
        game = "3N" if strain == NOTRUMP else f"4{strain}"
        if level == 1:
            invitation = "2N" if strain == NOTRUMP else f"3{strain}"
            with bid(invitation, f"{shape}, invitational", shows=f"{shape}, together 22-24"):
                bid(game, "accepts", shows="maximum")
                if offers:
                    bid(f"3{offers}", "minimum, a fit", shows=f"minimum, together 8+{offers}")
                    bid(f"4{offers}", "maximum, a fit", shows=f"maximum, together 8+{offers}")
        if not responder_is_weak:
            shows = f"{shape}, together {25 if level == 1 else 24}+"
            with bid(game, f"{shape}, not forcing", shows=shows):
                if offers:
                    bid(f"4{offers}", "a fit", shows=f"together 8+{offers}")

    bid("P", "no game in view", shows=f"together 0-{least - 1}")
    four_cards = " or ".join(f"4{major}" for major in majors)
    with bid(
        f"{step}C", "Stayman, forcing", artificial=True, shows=f"together {least}+, ({four_cards})"
    ):
        denial = "no four-card major" if len(majors) == 2 else f"at most 3{majors[0]}"
        with bid(f"{step}D", denial, artificial=True, forcing=True):
            invite_or_bid(NOTRUMP, four_cards)
        for major in majors:
            with bid(f"{step}{major}", f"4+{major}"):
                invite_or_bid(major, f"4+{major}")
                if len(majors) == 2:
                    invite_or_bid(
                        NOTRUMP,
                        f"4{major.other}, at most 3{major}",
                        offers=major.other if major == HEARTS else None,
                    )
        prefer(*(f"{step}{major}" for major in majors))
    for major in majors:
        meaning = f"transfer, 5+{major}"
        with bid(f"{step}{major.below}", meaning, announce=major.plural, forcing=True):
            with bid(f"{step}{major}", "completes the transfer"):
                invite_or_bid(NOTRUMP, f"five {major.plural}", offers=major)
                invite_or_bid(major, f"6+{major}")
    invite_or_bid(NOTRUMP, ", ".join(f"at most 3{major}" for major in majors))
    prefer(*(f"{step}{major.below}" for major in reversed(majors)), f"{step}C")


def games_and_slams(least: int = 25) -> None:
    bid("3N", "to play", shows=f"together {least}-30")
    library.gerber()
    library.texas_transfers()
    with bid("4N", "invites 6NT, not forcing", shows="together 31-32"):
        bid("P", "minimum")
        bid("6N", "maximum")
    bid("6N", "to play", shows="together 33+")


def they_compete() -> None:
    card(nt_system_on="2♣")
    with section("They compete"):
        with bid("(X)", "penalty"):
            library.notrump_runout()
        with bid("(2C)", "any meaning"):
            system_on("1N", swap={"2C": "X"}, without=["P"])
        for theirs in (DIAMONDS, *MAJORS):
            with bid(f"(2{theirs})", "natural"):
                bid("X", "penalty", shows=f"together 22+, 4+{theirs}")
                library.lebensohl(theirs)
        with after("(3x)"):
            with bid("X", "takeout", shows="together 24+, at most 2x", forcing=True):
                bid("P", "good x, for penalty", shows="4+x")
                bid("3N", "x stopped")
                bid("+y", "usually 4+y", shows="and 3+y")
                prefer("P", "+M", "3N")
            with bid("3y", "5+y, game forcing", if_legal=True):
                bid("4y", "3+y")
                bid("3N", "to play")
            bid("3N", "to play", shows="together 25-32")
            prefer("3M", "X", "3N")
