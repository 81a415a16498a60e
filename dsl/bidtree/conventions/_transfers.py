"""Transfers and relays opposite a notrump bidder."""

from typing import Literal

from bidtree import CLUBS, DIAMONDS, HEARTS, MAJORS, SPADES, Strain, bid, convention, prefer
from bidtree.conventions._arguments import giving_way, notrump_level, playing_in, require
from bidtree.conventions._rows import (
    GAME,
    GAME_ONLY,
    INVITING_SLAM,
    SLAM,
    SLAM_TRY,
    WEAK,
    artificial,
    sign_off,
)


@convention("Jacoby transfers")
def jacoby_transfers(
    *,
    over: str = "1N",
    with_texas: bool = False,
    both_majors: Literal["invitational", "game forcing"] = "invitational",
) -> None:
    """The red suits show the major above, so that opener declares. Named for Oswald Jacoby.

    `over` is partner's bid: 1N, 2N or 3N. `with_texas` says that you play `texas_transfers` too,
    which makes a transfer and a raise to game a slam try. `both_majors` is the strength of
    1NT-2♦-2♥-2♠.

        with bid("1N", "15-17 balanced"):
            jacoby_transfers()
        with bid("2N", "20-21 balanced"):
            jacoby_transfers(over="2N")
    """
    level = notrump_level(over, "1N", "2N", "3N") + 1
    forces = require("both_majors", both_majors, ("invitational", "game forcing")) != "invitational"
    for major in MAJORS:
        # With five-five, start with hearts to invite and with spades to force.
        equal = f"together {'0-24' if major == HEARTS else '25+'}"
        shows = f"and ({major} > {major.other} or ({major} = {major.other}, {equal}))"
        call, meaning = f"{level}{major.below}", f"transfer, 5+{major}"
        with playing_in(major), artificial(call, meaning, announce=major.plural, shows=shows):
            answer_transfer(major, level, with_texas, forces)


def answer_transfer(
    major: Strain, level: int, with_texas: bool = False, spades_force: bool = False
) -> None:
    with bid(f"{level}{major}", "completes the transfer"):
        bid("P", "to play", shows={2: WEAK, 3: "together 0-23", 4: "together 0-30"}[level])
        if level == 2:
            _invitations(major)
        if level < 4:
            _second_suits(major, level, spades_force)
            _games(major, with_texas)
        meaning = f"five {major.plural}, balanced, invites slam, not forcing"
        with bid("4N", meaning, shows=f"five {major.plural}, {INVITING_SLAM}"), giving_way():
            bid("P", "minimum, no fit", shows=f"minimum, at most 2{major}")
            bid(f"5{major}", f"minimum, 3+{major}", agrees=major)
            bid(f"6{major}", f"maximum, 3+{major}", agrees=major)
            bid("6N", "maximum, no fit", shows=f"maximum, at most 2{major}")
        with giving_way():
            bid(f"6{major}", f"6+{major}, to play", shows="and together 31+")
            bid("6N", "to play", shows=f"five {major.plural}, {SLAM}")
        others = ["2S", "3S"] if major == HEARTS else ["4H", "3H"]
        prefer(*others, f"3{major}", f"4{major}", "2N", f"{level + 1}m")
    if level < 4:
        with bid(f"{level + 1}{major}", f"maximum, 4+{major}", agrees=major):
            bid("P", "to play", shows="together 0-21" if level == 2 else "")
            bid(f"4{major}", "to play", if_legal=True, shows="together 22+")


def _invitations(major: Strain) -> None:
    with bid("2N", f"five {major.plural}, invitational"):
        bid("P", f"minimum, doubleton {major.name}")
        bid(f"3{major}", f"minimum, 3+{major}", agrees=major)
        bid("3N", f"maximum, doubleton {major.name}")
        bid(f"4{major}", f"maximum, 3+{major}", agrees=major)
    with bid(f"3{major}", f"6+{major}, invitational", shows="and together 22-24"):
        bid("P", "minimum")
        bid(f"4{major}", "maximum")


def _second_suits(major: Strain, level: int, spades_force: bool) -> None:
    with playing_in("m"):
        if level == 2:
            with bid("3m", f"5+{major} and 4+m, game forcing"):
                with bid(f"3{major}", f"3+{major}", agrees=major):
                    sign_off(major)
                meaning = f"doubleton {major.name}, the other suits stopped"
                bid("3N", meaning, shows=f"at most 2{major}")
        else:
            meaning = f"5+{major} and 4+m, slam try"
            with bid("4m", meaning, forcing="game", shows=f"and {SLAM_TRY}"), giving_way():
                bid(f"4{major}", f"3+{major}", agrees=major)
                bid("4N", "no fit, to play", forcing=False, shows=f"at most 2{major}")
    with playing_in(major.other):
        if level == 3 and major == SPADES:
            _offer_both_games(GAME)
        elif level == 3 or major == SPADES or spades_force:
            call = f"{level}S" if major == HEARTS else "3H"
            with bid(call, f"5+{major} and 4+{major.other}, game forcing"), giving_way():
                _choose_between_majors(major)
            if major == SPADES:
                with giving_way():
                    _offer_both_games("together 23-27")
        else:
            # With garbage Stayman, this is the only way to invite with four spades.
            with bid("2S", "5♥ and 4+♠, invitational"), giving_way():
                for level, half in ((3, "minimum"), (4, "maximum")):
                    bid(f"{level}H", f"{half}, 3+♥", agrees=HEARTS)
                    bid(f"{level}S", f"{half}, four spades")
                    bid(f"{level - 1}N", f"{half}, no fit", shows=f"{half}, at most 2♥, at most 3♠")


def _offer_both_games(strength: str) -> None:
    with bid("4H", "5+♠ and 5+♥, choice of games", shows=f"and {strength}"), giving_way():
        bid("4S", "prefers spades", agrees=SPADES, shows="♠ > ♥")


def _choose_between_majors(long: Strain) -> None:
    for major, length in ((long, 3), (long.other, 4)):
        with bid(f"+{major}", f"{length}+{major}", agrees=major):
            sign_off(major)
    bid("3N", "no fit", shows=f"at most 2{long}, at most 3{long.other}")
    prefer(f"+{long}", f"+{long.other}", "3N")


def _games(major: Strain, with_texas: bool) -> None:
    with bid("3N", f"five {major.plural}, choice of games", shows=f"and {GAME_ONLY}"):
        bid("P", f"usually a doubleton {major.name}")
        bid(f"4{major}", f"3+{major}", agrees=major)
    if with_texas:
        bid(f"4{major}", f"6+{major}, mild slam try, not forcing", shows="and together 29-30")
    else:
        bid(f"4{major}", f"6+{major}, to play", shows=f"and {GAME_ONLY}")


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
        call, meaning = f"4{major.below}", f"transfer, 6+{major}"
        shows = "and (together 23-28 or together 31+)"
        with playing_in(major):
            with artificial(call, meaning, announce=major.plural, agrees=major, shows=shows):
                with bid(f"4{major}", "completes the transfer"):
                    bid("P", "to play")
                    # A pattern, so that exclusion key-card can be written beside it.
                    with artificial("5m", "control in m, slam try", shows="and together 31+"):
                        with giving_way():
                            bid(f"5{major}", "minimum")
                            bid(f"6{major}", "maximum")


@convention("Minor-suit relay")
def minor_suit_relay() -> None:
    """2♠ over 1NT makes opener bid 3♣, so that a weak hand can play in either minor.

    For example:

        with bid("1N", "15-17 balanced"):
            minor_suit_relay()
    """
    meaning = "weak, 6+ cards in either minor; asks for 3♣"
    with artificial("2S", meaning, alert=True, shows=f"{WEAK}, (6+♣ or 6+♦)"):
        with bid("3C", "forced", alert=True):
            with playing_in(CLUBS):
                bid("P", "6+♣")
            with playing_in(DIAMONDS):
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
        meaning = f"transfer, 6+{minor}"
        with playing_in(minor), artificial(transfer, meaning, announce=minor.plural):
            _answer_minor_transfer(step, minor, fits=fit_bids == "step")
            _answer_minor_transfer(f"3{minor.letter}", minor, fits=fit_bids == "suit")


def _answer_minor_transfer(call: str, minor: Strain, fits: bool) -> None:
    is_step = call[1] != minor.letter
    meaning = f"{'a' if fits else 'no'} good fit for {minor.plural}"
    honour = f"one of the top three in {minor}"
    shows = (
        f"3+{minor}, {honour}" if fits else f"at most 2{minor}, or 0 of the top three in {minor}"
    )
    with bid(
        call,
        meaning,
        alert=fits or is_step,
        artificial=is_step,
        forcing=is_step or None,
        agrees=minor if fits else None,
        shows=shows,
    ):
        stop = f"3{minor}" if is_step else "P"
        if fits:
            bid(stop, "weak, to play", shows="together 0-21")
        else:
            bid(stop, "at most invitational, to play", shows="together 0-24")
        shows = "and together 25+"
        with bid("3M", "singleton or void in M, game forcing", alert=True, shows=shows):
            with giving_way():
                bid("3N", "a stopper in M, to play")
                bid(f"5{minor}", "to play", agrees=minor)
        bid("3N", "to play", shows="together 22+" if fits else "together 25+")
