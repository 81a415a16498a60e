"""Transfers and relays opposite a notrump bidder."""

from typing import Literal

from bidtree import CLUBS, DIAMONDS, HEARTS, MAJORS, Strain, bid, convention
from bidtree.conventions._arguments import notrump_level, require


@convention("Jacoby transfers")
def jacoby_transfers(*, over: str = "1N", with_texas: bool = False) -> None:
    """The red suits show the major above, so that opener declares. Named for Oswald Jacoby.

    `over` is partner's bid: 1N, 2N or 3N. `with_texas` says that you play `texas_transfers` too,
    which makes a transfer and a raise to game a slam try.

        with bid("1N", "15-17 balanced"):
            jacoby_transfers()
        with bid("2N", "20-21 balanced"):
            jacoby_transfers(over="2N")
    """
    level = notrump_level(over, "1N", "2N", "3N") + 1
    for major in MAJORS:
        with bid(f"{level}{major.below}", f"transfer, 5+{major}", announce=major.plural):
            with bid(f"{level}{major}", "completes the transfer"):
                bid("P", "to play")
                if level == 2:
                    _invitations(major)
                if level < 4:
                    _games(major, level, with_texas)
                bid("4N", f"five {major.plural}, balanced, invites slam, not forcing")
            if level < 4:
                with bid(f"{level + 1}{major}", f"maximum, 4+{major}"):
                    bid("P", "to play")
                    bid(f"4{major}", "to play", if_legal=True)


def _invitations(major: Strain) -> None:
    with bid("2N", f"five {major.plural}, invitational"):
        bid("P", f"minimum, doubleton {major.name}")
        bid(f"3{major}", f"minimum, 3+{major}")
        bid("3N", f"maximum, doubleton {major.name}")
        bid(f"4{major}", f"maximum, 3+{major}")
    with bid(f"3{major}", f"6+{major}, invitational"):
        bid("P", "minimum")
        bid(f"4{major}", "maximum")


def _games(major: Strain, level: int, with_texas: bool) -> None:
    if level == 2:
        with bid("3m", f"5+{major} and 4+m, game forcing"):
            bid(f"3{major}", f"3+{major}")
            bid("3N", f"doubleton {major.name}, the other suits stopped")
        if major == HEARTS:
            # With garbage Stayman, this is the only way to invite with four spades.
            bid("2S", "5♥ and 4+♠, invitational")
        else:
            bid("3H", "5+♠ and 4+♥, game forcing")
    else:
        bid("4m", f"5+{major} and 4+m, slam try")
        if major == HEARTS:
            bid("3S", "5+♥ and 4+♠, game forcing")
        else:
            bid("4H", "5+♠ and 5+♥, choice of games")
    with bid("3N", f"five {major.plural}, choice of games"):
        bid("P", f"usually a doubleton {major.name}")
        bid(f"4{major}", f"3+{major}")
    aim = "mild slam try, not forcing" if with_texas else "to play"
    bid(f"4{major}", f"6+{major}, {aim}")


@convention("Texas transfers")
def texas_transfers() -> None:
    """4♦ and 4♥ transfer to game in a six-card major, over 1NT or 2NT. By David Carter.

    Most pairs add an ace ask once the transfer is completed:

        with bid("1N", "15-17 balanced"):
            jacoby_transfers(with_texas=True)
            texas_transfers()
            for major in MAJORS:
                with after(f"4{major.below}-4{major}"):
                    keycard(major)
    """
    for major in MAJORS:
        with bid(f"4{major.below}", f"transfer, 6+{major}", announce=major.plural):
            with bid(f"4{major}", "completes the transfer"):
                bid("P", "to play")
                # A pattern, so that exclusion key-card can be written beside it.
                bid("5m", "control in m, slam try")


@convention("Minor-suit relay")
def minor_suit_relay() -> None:
    """2♠ over 1NT makes opener bid 3♣, so that a weak hand can play in either minor.

    For example:

        with bid("1N", "15-17 balanced"):
            minor_suit_relay()
    """
    with bid("2S", "weak, 6+ cards in either minor; asks for 3♣", alert=True):
        with bid("3C", "forced", alert=True):
            bid("P", "6+♣")
            bid("3D", "6+♦, to play")


@convention("Minor-suit transfers")
def minor_suit_transfers(*, fit_bids: Literal["step", "suit"] = "step") -> None:
    """Over 1NT, 2♠ shows clubs and 2NT diamonds. With Jacoby transfers: four-suit transfers.

    `fit_bids` is what opener bids with a good fit: the `"step"` in between, or the `"suit"`.
    2NT is no longer natural, so an invitation to 3NT goes through Stayman.

        with bid("1N", "15-17 balanced"):
            stayman(promises_major=False)
            jacoby_transfers()
            minor_suit_transfers()
    """
    require("fit_bids", fit_bids, ("step", "suit"))
    for transfer, step, minor in (("2S", "2N", CLUBS), ("2N", "3C", DIAMONDS)):
        with bid(transfer, f"transfer, 6+{minor}", announce=minor.plural):
            for answer, call, stop in (
                ("step", step, f"3{minor}"),
                ("suit", f"3{minor}", "P"),
            ):
                fits = answer == fit_bids
                shown = (
                    f"a good fit for {minor.plural}" if fits else f"no good fit for {minor.plural}"
                )
                with bid(call, shown, alert=fits or answer == "step"):
                    bid(stop, "weak, to play" if fits else "at most invitational, to play")
                    bid("3M", "singleton or void in M, game forcing", alert=True)
                    bid("3N", "to play")
