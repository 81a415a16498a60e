"""1NT, 2NT and 3NT."""

from bidtree import bid, note
from bidtree.conventions import jacoby_transfers, minor_suit_relay, stayman

from . import competition


def openings() -> None:
    with bid("1N", "15-17 balanced", announce="15 to 17"):
        note("""
            A five-card suit, even a major, is no bar to 1NT. Stayman normally has 8 points or more,
            but does not promise to go beyond the two level.
        """)
        stayman()
        jacoby_transfers()
        minor_suit_relay()
        with bid("2N", "8-9, invitational"):
            bid("P", "minimum")
            bid("3N", "maximum")
        with bid("3m", "6+m, invitational"):
            bid("P", "no help in the suit")
            bid("3N", "expects to run the suit")
        bid("3M", "6+M, slam try")
        bid("3N", "10-15, to play")
        game_and_slam_responses()
        competition.over_our_notrump()

    with bid("2N", "20-21 balanced"):
        stayman(over="2N")
        jacoby_transfers(over="2N")
        bid("3N", "to play")
        game_and_slam_responses()

    with bid("3N", "25-27 balanced"):
        stayman(over="3N")
        jacoby_transfers(over="3N")


def game_and_slam_responses() -> None:
    bid("4M", "6+M, to play")
    with bid("4N", "invites 6NT, not forcing"):
        bid("P", "minimum")
        bid("6N", "maximum")
