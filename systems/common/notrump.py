"""Responses to a natural notrump. They state no point counts, so they suit any range."""

from bidtree import DIAMONDS, MAJORS, after, bid, card, note, prefer, section, system_on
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


def opposite_an_overcall() -> None:
    bid("P", "no game in view", shows="together 0-22")
    library.stayman()
    library.jacoby_transfers()
    with bid("2N", "invitational"):
        bid("P", "minimum")
        bid("3N", "maximum")
    bid("3N", "to play", shows="together 25+")
    prefer("2C", "2D/2H")


def games_and_slams(least: int = 25) -> None:
    bid("3N", "to play", shows=f"together {least}-30")
    library.gerber()
    library.texas_transfers()
    with bid("4N", "invites 6NT, not forcing", shows="together 31-32"):
        bid("P", "minimum")
        bid("6N", "maximum")
    bid("6N", "to play", shows="together 33+")


def they_compete() -> None:
    with section("They compete"):
        with bid("(X)", "penalty"):
            library.notrump_runout(style="transfers")
        with bid("(2C)", "any meaning"):
            system_on("1N", without=["P"])
        library.stolen_bid_doubles(through="2C")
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
