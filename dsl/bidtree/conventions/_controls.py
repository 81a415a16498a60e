"""Trying for slam below game, once trumps are agreed."""

from bidtree import MAJORS, SUITS, Strain, bid, convention, note, prefer
from bidtree.conventions._arguments import our_suit, require_bid
from bidtree.conventions._ladder import at, game_in, is_below, strain_of, suits_but, up_to
from bidtree.conventions._rows import (
    SLAM_TRY,
    artificial,
    show_controls,
    sign_off,
)


@convention("Control bids")
def control_bids(trump: Strain, *, over: str = "") -> None:
    """With `trump` agreed, a new suit shows an ace, king, singleton or void, the cheapest first.

    `over` is partner's latest bid, if that is not three of trumps.

        with bid("1S-3S", "limit raise"):
            control_bids(SPADES)
    """
    our_suit("trump", trump, SUITS)
    latest = require_bid("over", over) if over != "" else at(3, trump)
    # Lower than this, a new suit looks for a game: with help for a major, or a stopper for 3NT.
    floor = at(3, trump) if trump in MAJORS else "3N"
    calls = _below_game(trump, floor if is_below(latest, floor) else latest)
    if not calls:
        raise ValueError(f"`over` is too high: {over!r} leaves no control bid below game")
    for call in calls:
        suit = strain_of(call)
        meaning = f"control in {suit.plural}, slam interest"
        shows = f"and ({SLAM_TRY} or at most 4 losers)"
        with artificial(call, meaning, forcing="game", agrees=trump, shows=shows):
            note("It denies a control in any suit that it skips.")
            show_controls(call, trump, suits_but(trump, suit), shows="")
            sign_off(trump)
    prefer(*calls)


def serious_3nt(major: Strain, *, serious: bool = True) -> None:
    """In a game force with three of `major` bid, 3NT is a serious slam try. By Eric Rodwell.

    A control bid is then only a courtesy. Turn `serious` off to exchange the two.

        with bid("1S-2C-2D-3S", "3+♠, game forcing", agrees=SPADES):
            serious_3nt(SPADES)
    """
    our_suit("major", major, MAJORS)
    strong = ("serious slam try", "together 29+")
    mild = ("mild slam interest", "together 26-28")
    (notrump, held), (control, shown) = (strong, mild) if serious else (mild, strong)

    @convention("Serious 3NT" if serious else "Non-serious 3NT")
    def write() -> None:
        if major.above in MAJORS:
            with artificial("3S", "control in spades", agrees=major, shows="and together 26+"):
                show_controls("3S", major, suits_but(*MAJORS), f"and {SLAM_TRY}")
                sign_off(major)
        with artificial("3N", f"artificial, {notrump}", agrees=major, alert=True, shows=held):
            worth = "" if serious else f"and {SLAM_TRY}"
            show_controls("3N", major, suits_but(major), worth)
            sign_off(major)
        calls = _below_game(major, "3N")
        for call in calls:
            suit = strain_of(call)
            meaning = f"control in {suit.plural}, {control}"
            with artificial(call, meaning, agrees=major, shows=f"control in {suit}, {shown}"):
                sign_off(major)
        bid(game_in(major), "no slam interest, to play")
        prefer("3S", "3N", *calls)

    write()


def _below_game(trump: Strain, over: str) -> list[str]:
    """The cheapest bid in each side suit, where that is below game."""
    bids = [call for call in up_to(game_in(trump), over) if strain_of(call) in suits_but(trump)]
    return bids[:3]
