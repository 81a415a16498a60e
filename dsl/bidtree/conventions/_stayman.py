"""Asking a notrump bidder for a suit. Strength is in words, so these suit any notrump range."""

from bidtree import HEARTS, MAJORS, SPADES, Strain, after, bid, convention, prefer
from bidtree.conventions._arguments import amend, giving_way, notrump_level, playing_in
from bidtree.conventions._ladder import suits_but
from bidtree.conventions._rows import (
    GAME,
    GAME_ONLY,
    INVITING,
    SLAM,
    SLAM_TRY,
    WEAK,
    answer_invitation,
    artificial,
    invite_slam,
    show_controls,
    sign_off,
)

STAYMAN_HAND = "a four-card major, together 23+"
_FOUR_CARD_MAJORS = ((HEARTS, "4+♥, may have four spades"), (SPADES, "4+♠, not four hearts"))


@convention("Stayman")
def stayman(*, over: str = "1N", garbage: bool = False, promises_major: bool = True) -> None:
    """The cheapest club bid asks for a four-card major. By George Rapée and, apart, Jack Marx.

    `over` is partner's bid: 1N, 2N or 3N. Two options apply over 1NT. With `garbage`, a weak hand
    may ask and then stop. Turn `promises_major` off if all invitations to 3NT start with 2♣.

        with bid("1N", "15-17 balanced"):
            stayman()
        with bid("2N", "20-21 balanced"):
            stayman(over="2N")
    """
    level = notrump_level(over, "1N", "2N", "3N") + 1
    meaning = "Stayman, asks for a four-card major"
    shows = STAYMAN_HAND if level == 2 else f"a four-card major, {GAME}"
    if level == 2 and garbage:
        meaning += "; may be weak"
        shows += f", or {WEAK}, 4♥, 4♠, or {WEAK}, 3-4♥, 3-4♠, 4+♦, at most 1♣"
    if level == 2 and not promises_major:
        meaning += "; need not hold one"
        shows += f", or {INVITING}, at most 4♥, at most 4♠, at most 5♦, at most 5♣"
    with artificial(f"{level}C", meaning, forcing=level == 2 or "game", shows=shows):
        answer_stayman(level, garbage, promises_major)


def answer_stayman(level: int, garbage: bool = False, promises_major: bool = True) -> None:
    can_pass = level == 2 and garbage
    with artificial(f"{level}D", "no four-card major", forcing=not can_pass):
        if level == 2:
            _partscores_after_denial(garbage, promises_major)
        _games_after_denial(level)
    for major, shown in _FOUR_CARD_MAJORS:
        with bid(f"{level}{major}", shown):
            if level == 2:
                _partscores_after_major(major, garbage, promises_major)
            _games_after_major(major, level)


def _partscores_after_denial(garbage: bool, promises_major: bool) -> None:
    if garbage:
        bid("P", "weak, 4+♦ and short clubs", shows=f"{WEAK}, 4+♦, at most 1♣")
        with playing_in(HEARTS), bid("2H", "weak, 4+♥ and 4+♠", shows=f"and {WEAK}"):
            bid("P", "three hearts")
            bid("2S", "three spades, doubleton heart")
    for long in [SPADES] if garbage else MAJORS:
        with playing_in(long), bid(f"2{long}", f"5{long} and 4{long.other}, invitational"):
            with giving_way():
                bid("P", "minimum")
                bid("3N", f"maximum, doubleton {long.name}")
                bid(f"4{long}", f"maximum, three {long.plural}")
    meaning = "a four-card major, invitational"
    if not promises_major:
        meaning = "invitational, need not have a four-card major"
    with bid("2N", meaning, alert=not promises_major, artificial=False):
        answer_invitation("3N")
    prefer("4M", "2M", "2N", "3M", "3m")


def _games_after_denial(level: int) -> None:
    if level == 4:
        with playing_in("M"):
            bid("4M", "5+M and 4oM, to play")
        bid("4N", "to play", forcing=False)
        return
    # A pattern, so that Smolen's written calls take its place.
    with playing_in("M"):
        with bid("3M", "5M and 4oM, game forcing", shows=f"5+M, 4oM, {GAME}"):
            bid("3N", "doubleton M", shows="at most 2M")
            bid("4M", "three cards in M")
        bid("4M", "6M and 4oM, to play", shows=f"and {GAME_ONLY}")
    bid("3N", "to play", shows=GAME_ONLY)
    _slam_tries(level)
    if level == 3:
        prefer("4M", "3M", "4m")


def _partscores_after_major(major: Strain, garbage: bool, promises_major: bool) -> None:
    if garbage:
        bid("P", "weak", shows=WEAK)
    with playing_in(major), bid(f"3{major}", f"4+{major}, invitational"):
        bid("P", "minimum")
        bid(f"4{major}", "maximum")
    no_fit = f"at most 3{major}, {INVITING}"
    if promises_major:
        meaning = f"four {major.other.plural}, no fit, invitational"
        with bid("2N", meaning, shows=f"4+{major.other}, {no_fit}"):
            bid("P", "minimum")
            bid("3N", "maximum")
            if major == HEARTS:
                with playing_in(SPADES):
                    bid("3S", "minimum, four spades", agrees=SPADES)
                    bid("4S", "maximum, four spades", agrees=SPADES)
        return
    meaning = "invitational, need not have four hearts"
    if major == HEARTS:
        meaning = "no four-card major, invitational"
        with playing_in(SPADES), bid("2S", "four spades, invitational", shows=f"4+♠, {no_fit}"):
            with giving_way():
                bid("2N", "minimum, not four spades")
                bid("3S", "minimum, four spades")
                bid("3N", "maximum, not four spades")
                bid("4S", "maximum, four spades")
    with bid("2N", meaning, alert=True, artificial=False, shows=f"and {no_fit}"):
        answer_invitation("3N")


def _games_after_major(major: Strain, level: int) -> None:
    no_fit = f"at most 3{major}"
    if level == 4:
        with playing_in(SPADES):
            meaning = "four spades, no heart fit, not forcing"
            bid("4S", meaning, if_legal=True, shows="4+♠, at most 3♥")
        bid("4N", "no fit, to play", forcing=False, shows=no_fit)
        with playing_in(major):
            bid(f"6{major}", "to play", shows=f"4+{major}, {SLAM}")
            with giving_way():
                bid("P", "to play", shows=f"4+{major}, together 0-32")
        prefer("4S", "4N")
        return
    aim = "choice of games" if major == HEARTS else "to play"
    shows = f"4+{major.other}, {no_fit}, {GAME_ONLY}"
    with bid("3N", f"four {major.other.plural}, no fit, {aim}", shows=shows):
        if major == HEARTS:
            with playing_in(SPADES):
                bid("4S", "four spades", agrees=SPADES)
    with playing_in(major):
        bid(f"4{major}", "to play", shows=f"4+{major}, {GAME_ONLY}")
        with giving_way():
            _forcing_raise(
                "4H" if (level, major) == (3, SPADES) else f"3{major.other.letter}", major
            )
    _slam_tries(level, major)
    prefer("2S", "2N", f"3{major}", f"{level + 1}m")


def _forcing_raise(call: str, major: Strain) -> None:
    meaning = f"artificial, 4+{major}, slam try"
    shows = f"and {SLAM_TRY}"
    with artificial(call, meaning, forcing="game", agrees=major, alert=True, shows=shows):
        show_controls(call, major, suits_but(*MAJORS), shows="and maximum")
        sign_off(major)


def _slam_tries(level: int, answer: Strain | None = None) -> None:
    no_fit = f", at most 3{answer}" if answer else ""
    # A pattern, so that a call of your own can be written beside it.
    meaning = "5+m, game forcing, slam interest"
    with playing_in("m"), bid(f"{level + 1}m", meaning, shows=f"5+m, {SLAM_TRY}{no_fit}"):
        with giving_way():
            if (level, answer) == (2, HEARTS):
                with playing_in(SPADES), bid("3S", "four spades"):
                    bid("4S", "4+♠, to play", agrees=SPADES)
            bid("+N", "no good fit, to play", forcing=False)
            if level == 2:
                with bid("4m", "4+m", forcing=True):
                    bid("5m", "to play")
            else:
                bid("5m", "minimum, 4+m")
                bid("6m", "maximum, 4+m")
    invite_slam("invites 6NT, not forcing", no_fit)


@convention("Smolen")
def smolen(*, over: str = "1N") -> None:
    """When Stayman finds no major, 5-4 bids the shorter, so that opener declares. By Mike Smolen.

    `over` is 1N or 2N. It replaces the natural 3♥ and 3♠ of `stayman`, which it needs beside it.

        with bid("1N", "15-17 balanced"):
            stayman()
            smolen()
    """
    level = notrump_level(over, "1N", "2N") + 1
    with after(f"{level}C-{level}D"):
        for long in MAJORS:
            with playing_in(long):
                _smolen_jump(long)
    # Five-four now starts with Stayman, so a transfer and the other major is five-five.
    # A balanced hand always has three cards in one of them, so 3NT is a choice.
    minors = "strong in both minors, no four-card major"
    strong = "no four-card major, two of the top four in ♣, two of the top four in ♦"
    if level == 2:
        amend("2H-2S-3H", "5+♠ and 4+♥, game forcing", "5+♠ and 5+♥, game forcing")
        amend("2H-2S-3H-4H", "4+♥", "3+♥")
        amend("2H-2S-3H-3N", "no fit", minors, shows=strong)
    transfer = f"{level}D-{level}H-{level}S"
    # A strong five-five starts with spades, so here the hearts are longer.
    amend(transfer, "5+♥ and 4+♠, game forcing", "6+♥ and 5+♠, game forcing")
    amend(f"{transfer}-{level + 1}S", "4+♠", "3+♠")
    amend(f"{transfer}-3N", "no fit", minors, shows=strong)


def _smolen_jump(long: Strain) -> None:
    meaning = f"4{long.other} and 5+{long}, game forcing"
    with bid(f"3{long.other}", meaning, alert=True, shows=f"and {GAME}"):
        if long == SPADES:
            meaning = "three spades, good hand for slam"
            with bid("3S", meaning, agrees=long, shows="three spades, maximum"):
                sign_off(long)
        with bid("3N", f"doubleton {long.name}", shows=f"at most 2{long}"):
            meaning = f"transfer, six {long.plural}"
            with artificial(f"4{long.below}", meaning, announce=long.plural, agrees=long):
                bid(f"4{long}", "completes the transfer")
        bid(f"4{long}", f"three {long.plural}", agrees=long)


@convention("Puppet Stayman")
def puppet_stayman(*, over: str = "1N") -> None:
    """3♣ asks for a five-card major, and finds 4-4 fits with opener as declarer.

    `over` is 1N, where it stands beside `stayman`, or 2N, where it is played instead.

        with bid("2N", "20-21 balanced"):
            puppet_stayman(over="2N")
    """
    notrump_level(over, "1N", "2N")
    meaning = "puppet Stayman, asks for a four- or five-card major, game forcing"
    shows = f"{GAME}, (3-4♥ or 3-4♠), at most 4♥, at most 4♠"
    with artificial("3C", meaning, forcing="game", shows=shows):
        with bid("3D", "a four-card major, no five-card major", alert=True):
            for held in MAJORS:
                with playing_in(held):
                    _show_four_by_the_other(held)
            bid("3N", "no four-card major, to play")
            for call, aim, strength in (
                ("4C", "slam interest", SLAM_TRY),
                ("4D", "choice of games", "together 0-28"),
            ):
                with bid(call, f"4♥ and 4♠, {aim}", alert=True, shows=f"and {strength}"):
                    with playing_in("M"):
                        bid("4M", "four cards in M", agrees="M")
        for major in MAJORS:
            with bid(f"3{major}", f"five {major.plural}", alert=True, artificial=False):
                with playing_in(major):
                    meaning, shows = f"3+{major}, slam try", f"and {SLAM_TRY}"
                    with bid(f"+{major.other}", meaning, alert=True, agrees=major, shows=shows):
                        sign_off(major)
                    bid(f"4{major}", "to play", shows=f"3+{major}, together 0-30")
                bid("3N", "no fit, to play", shows=f"at most 2{major}, together 0-30")
                invite_slam("no fit, invites 6NT, not forcing", f", at most 2{major}")
        meaning = "no four- or five-card major"
        with bid("3N", meaning, alert=True, shows="at most 3♥, at most 3♠"):
            invite_slam("invites 6NT, not forcing")


def _show_four_by_the_other(held: Strain) -> None:
    with bid(f"3{held.other}", f"four {held.plural}, not four {held.other.plural}", alert=True):
        if held == SPADES:
            meaning = "four spades, good hand for slam"
            with bid("3S", meaning, agrees=held, shows="four spades, maximum"):
                sign_off(held)
        bid("3N", f"not four {held.plural}")
        bid(f"4{held}", f"four {held.plural}", agrees=held)


def two_way_stayman() -> None:
    """Over 1NT, without transfers: 2♣ asks with at most an invitation, and 2♦ forces to game.

    For example:

        with bid("1N", "12-14 balanced"):
            two_way_stayman()
            bid("2M", "5+M, to play")
    """
    _invitational_stayman()
    _forcing_stayman()


@convention("Stayman")
def _invitational_stayman() -> None:
    meaning = "Stayman, asks for a four-card major; at most invitational"
    with artificial("2C", meaning, shows=f"{INVITING}, (4+♥ or 4+♠)"):
        with artificial("2D", "no four-card major"):
            with playing_in("M"):
                bid("2M", "five cards in M, invitational")
            with bid("2N", "invitational"):
                answer_invitation("3N")
        for major, shown in _FOUR_CARD_MAJORS:
            with bid(f"2{major}", shown):
                if major == HEARTS:
                    with playing_in(SPADES):
                        bid("2S", "4+♠, invitational", shows="and at most 3♥")
                with bid("2N", "no fit, invitational", shows=f"at most 3{major}, {INVITING}"):
                    answer_invitation("3N")
                with playing_in(major), bid(f"3{major}", f"4+{major}, invitational"):
                    answer_invitation(f"4{major}")


@convention("Forcing Stayman")
def _forcing_stayman() -> None:
    with bid("2D", "artificial, asks for a four-card major, game forcing", alert=True):
        for major, shown in _FOUR_CARD_MAJORS:
            with bid(f"2{major}", shown):
                with playing_in(major):
                    shows = f"4+{major}, {SLAM_TRY}"
                    with bid(f"3{major}", "sets trumps, slam interest", shows=shows):
                        sign_off(major)
                    bid(f"4{major}", "to play", shows=f"4+{major}, together 0-28")
                bid("3N", "no fit, not forcing", shows=f"at most 3{major}")
        for calls, shown, shows in (
            ("2N", "no four-card major or five-card minor", "no four-card major, no 5+♣, no 5+♦"),
            ("3m", "5+m, no four-card major", ""),
        ):
            with bid(calls, shown, shows=shows):
                with playing_in("M"), bid("3M", "5+M"), giving_way():
                    bid("3N", "doubleton M", shows="at most 2M")
                    bid("4M", "3+M")
                bid("3N", "to play")
