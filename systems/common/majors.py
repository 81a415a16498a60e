"""Responses to a five-card major, other than 1NT and 1♠."""

from bidtree import HEARTS, SPADES, SUITS, Strain, bid, prefer, when
from bidtree import conventions as library

from .rebids import game_in, invite


def longest(major: Strain) -> str:
    """Words for `shows=`: open the longest suit, and the higher of two."""
    return f"{major} >= ♣, {major} >= ♦, " + ("♠ >= ♥" if major == SPADES else "♥ > ♠")


def responses(major: Strain) -> None:
    lower = [suit for suit in reversed(SUITS) if suit < major]
    raises(major)
    library.two_over_one(major)
    with when(passed=False):
        library.jacoby_2nt(major)
        library.splinters(major)
        for suit in lower:
            invite(f"3{suit}", f"9-11, 6+{suit}", game_in(suit), shows=f"and at most 2{major}")
    with when(passed=True):
        library.drury(major)
        for suit in lower[:-1]:
            with bid(f"2{suit}", f"9-11, 5+{suit}, not forcing", shows=f"and at most 2{major}"):
                opposite_a_passed_hand(major, suit)
    if major == HEARTS:
        bid("2S", "2-5 HCP, 6+♠, weak")
    splinters = ["4m", "4H" if major == SPADES else "3S"]
    new_suits = [f"2{suit}" for suit in lower]
    ours = [f"{level}{major}" for level in (4, 3, 2)]
    spades = ["2S", "1S"] if major == HEARTS else []
    prefer(*splinters, "2N", *ours, *new_suits, *spades, *(f"3{suit}" for suit in lower), "1N")


def opposite_a_passed_hand(opened: Strain, suit: Strain) -> None:
    bid(f"2{opened}", f"6+{opened}, not forcing", shows=f"and at most 15, at most 2{suit}")
    invite(f"3{suit}", f"14-15, 3+{suit}", game_in(suit))
    bid("3N", "to play", shows="together 24+")
    if suit == HEARTS:
        bid("4H", "3+♥, to play", shows="and 15+")
        prefer("4H", "3H")


def raises(major: Strain) -> None:
    with bid(f"2{major}", f"6-10 points, 3+{major}", shows=f"6-9, 3+{major}"):
        bid("P", "no game in view", shows="at most 18 points")
        library.help_suit_game_tries(major)
        bid(f"4{major}", "to play", shows="19+ points, or at most 4 losers")
        prefer(f"4{major}", "+y", "P")
    with when(passed=False):
        with bid(f"3{major}", f"10-12 points, 4+{major}, invitational", shows="and 10+"):
            bid("P", "a bare minimum", shows="at most 13 points")
            bid(f"4{major}", "to play", shows="14+ points, together 0-29")
    bid(f"4{major}", f"5+{major}, preemptive", shows="and 2-9, unbalanced")
