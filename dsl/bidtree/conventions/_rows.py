"""Words and rows that many conventions share."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial

from bidtree import MAJORS, Strain, bid, prefer
from bidtree.conventions._arguments import giving_way
from bidtree.conventions._ladder import game_in, is_below, strain_of, up_to

# Strength for `shows=`. It counts partner's least, so it suits any range.
WEAK = "together 0-22"
INVITING = "together 23-24"
NO_GAME = "together 0-24"
GAME = "together 24+"
GAME_ONLY = "together 24-30"
SLAM_TRY = "together 29+"
INVITING_SLAM = "together 31-32"
SLAM = "together 33+"

artificial = partial(bid, artificial=True, forcing=True)
"""A call that says nothing of its strain, and that partner may not pass."""


def longest(suit: Strain, among: Iterable[Strain]) -> str:
    """Words for the suit to bid first: the longest, the higher of 5-5, the cheaper of 4-4."""
    return ", ".join(
        f"({suit} > {other} or at most 4{other})"
        if other > suit
        else f"{suit} >= {other}, ({suit} > {other} or 5+{suit})"
        for other in among
        if other != suit
    )


def answer_invitation(contract: str) -> None:
    """For a player whose range is narrow."""
    with giving_way():
        bid("P", "minimum")
        bid(contract, "maximum")


def invite_slam(meaning: str, shape: str = "") -> None:
    """4NT opposite a notrump bidder, and the 6NT that needs no invitation."""
    with bid("4N", meaning, shows=INVITING_SLAM + shape):
        answer_invitation("6N")
    with giving_way():
        bid("6N", "to play", shows=SLAM + shape)


def choose_game(over: str, fits: Mapping[Strain, int], last_resort: Strain | None = None) -> None:
    """Ends a game force: in a major with so many cards, or else in 3NT or, past that, a suit."""
    last_resort = None if is_below(over, "3N") else last_resort
    with giving_way():
        for major in MAJORS:
            if major in fits and major != last_resort:
                bid(game_in(major), f"{fits[major]}+{major}, to play", agrees=major)
        bid(game_in(last_resort) if last_resort else "3N", "to play", agrees=last_resort)


def sign_off(trump: Strain) -> None:
    """With trumps agreed in a game force, the call for a hand that has no more to say."""
    with giving_way():
        bid(game_in(trump), "nothing extra, to play")


def show_controls(
    over: str, trump: Strain, suits: Collection[Strain], shows: str = "and together 27+"
) -> None:
    """The control bids below game. The cheapest comes first."""
    calls = [call for call in up_to(game_in(trump), over)[:5] if strain_of(call) in suits]
    for call in calls:
        meaning = f"control in {strain_of(call).plural}, slam interest"
        with artificial(call, meaning, forcing="game", agrees=trump, shows=shows):
            sign_off(trump)
    if calls:
        prefer(*calls)
