"""1NT, 2NT and 3NT."""

from bidtree import after, bid, change, note, prefer, remove, when
from bidtree.conventions import jacoby_transfers, minor_suit_relay, stayman

from . import competition


def openings() -> None:
    with bid("1N", "15-17 balanced", announce="15 to 17"):
        note("""
            A five-card suit, even a major, is no bar to 1NT. Stayman normally has 8 points or more,
            but does not promise to go beyond the two level.
        """)
        bid("P", "0-7, or a flat 8", shows="0-7, or 8 HCP, 4333")
        stayman()
        jacoby_transfers(both_majors="game forcing")
        remove("2C-2M-3oM-4m-4M")  # A general rule has these sign-offs.
        remove("2D/2H-2M-3m-3M-4M")
        remove("2D-2H-2S-3M-4M")
        remove("2H-2S-3H-3S-4S")
        minor_suit_relay()
        with bid("2N", "8-9, invitational", shows="and (9 HCP or not 4333)"):
            bid("P", "minimum")
            bid("3N", "maximum")
        with bid("3m", "6+m, invitational", shows="6-8, 6+m, two of the top three in m"):
            bid("P", "no help in the suit", shows="0 of the top three in m")
            bid("3N", "expects to run the suit", shows="1+ of the top three in m")
        bid("3N", "10-15, to play")
        bid("4M", "6+M, to play", shows="and together 23-30")
        with when(passed=False):
            with bid("3M", "6+M, slam try", shows="and 14+", forcing="game"):
                bid("3N", "minimum, doubleton M")
                bid("4M", "3+M, or a maximum")
            invite_slam()
        prefer("3M", "2C", "2D/2H", "3m", "2S", "2N", "3N", "4N", "4C")
        competition.over_our_notrump()
        with after("(X)"):
            no_slams()

    with bid("2N", "20-21 balanced"):
        bid("P", "no game in view", shows="together 0-23")
        stayman(over="2N")
        remove("3C-3H-3S-4m-4H")
        jacoby_transfers(over="2N")
        bid("3N", "to play", shows="together 24-30")
        bid("4M", "6+M, to play", shows="and together 23-30")
        invite_slam()
        prefer("3C", "3D/3H", "3N", "4N", "4C")

    with bid("3N", "25-27 balanced"):
        stayman(over="3N")
        jacoby_transfers(over="3N")


def no_slams() -> None:
    """Beneath a copy of the responses to 1NT, once they have shown a good hand."""
    change("3N", "10+, to play")
    remove("3M/4N")
    remove("2C-(X)")
    remove("2C-2D/2H/2S-3m/4N/6N")
    remove("2C-2M-3oM")
    remove("2D/2H-+1-4N/6M/6N")


def invite_slam() -> None:
    with bid("4N", "invites 6NT, not forcing", shows="together 31-32"):
        bid("P", "minimum")
        bid("6N", "maximum")
