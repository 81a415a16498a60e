"""Artificial second bids by responder."""

from typing import Literal

from bidtree import (
    CLUBS,
    HEARTS,
    MAJORS,
    MINORS,
    NOTRUMP,
    SPADES,
    SUITS,
    Strain,
    bid,
    convention,
    prefer,
)
from bidtree.conventions._arguments import (
    giving_way,
    higher_than,
    notrump_level,
    our_suit,
)
from bidtree.conventions._ladder import at, cheapest, level_of, suits_but
from bidtree.conventions._rows import (
    GAME,
    INVITING,
    SLAM_TRY,
    WEAK,
    answer_invitation,
    artificial,
    choose_game,
    sign_off,
)


@convention("New minor forcing")
def new_minor_forcing(opened: Strain, responded: Strain, *, over: str = "1N") -> None:
    """After opener's notrump rebid, the unbid minor asks about the majors.

    `responded` is a major, and `over` is the rebid: 1N or 2N. After 1♥-1♠ the ask is in clubs.

        with bid("1D-1S-1N", "12-14 balanced"):
            new_minor_forcing(DIAMONDS, SPADES)
    """
    our_suit("opened", opened, SUITS[:3])
    major = our_suit("responded", responded, higher_than(opened, MAJORS))
    level = notrump_level(over, "1N", "2N") + 1
    new = opened.other if opened in MINORS else CLUBS
    strength = "invitational or better" if level == 2 else "game forcing"
    meaning = f"artificial, usually five {major.plural}, {strength}"
    shows = f"together {21 + level}+, {_looks_for_a_fit(opened, major)}"
    forcing: Literal[True, "game"] = level == 2 or "game"
    with artificial(at(level, new), meaning, forcing=forcing, alert=True, shows=shows):
        if level == 3:
            _answer_over_2nt(opened, major)
            return
        neither, no_fit = _show_other_major(opened, major, 2), _no_fit(opened, major)
        _show_support(major)
        with bid("2N", f"minimum, {neither}", shows=f"minimum, {no_fit}"):
            bid("P", "invitational values")
            with bid(f"3{major}", f"6+{major}, game forcing", agrees=major):
                sign_off(major)
            bid("3N", "to play", shows="together 25+")
        bid("3N", f"maximum, {neither}", shows=f"maximum, {no_fit}")
        prefer("2H", "3H", "2S", "3S", "2N")


def _looks_for_a_fit(opened: Strain, major: Strain) -> str:
    return f"(5+{major} or 4+{major.other})" if opened in MINORS else f"(5+{major} or {SLAM_TRY})"


def _no_fit(opened: Strain, major: Strain) -> str:
    return f"at most 2{major}" + (f", at most 3{major.other}" if opened in MINORS else "")


def _show_other_major(opened: Strain, major: Strain, level: int) -> str:
    """Writes that answer, if opener can have it, and returns the words for holding neither fit."""
    neither, other = f"doubleton {major.name}", major.other
    if opened in MAJORS:
        return neither
    # The cheaper major comes first, so the dearer denies it.
    rest = f"may have three {major.plural}" if other < major else "not three hearts"
    with bid(at(level, other), f"four {other.plural}, {rest}", forcing=True):
        if level == 2:
            with bid("2N", "invitational"):
                answer_invitation("3N")
            with bid(f"3{other}", f"four {other.plural}, invitational"):
                answer_invitation(f"4{other}")
        with bid("3N", "not forcing", shows=f"at most 3{other}, {GAME}"), giving_way():
            if other < major:
                bid(f"4{major}", f"three {major.plural}", agrees=major)
        bid(f"4{other}", "to play", shows=f"4+{other}, {GAME}")
    return f"{neither}, not four {other.plural}"


def _show_support(major: Strain) -> None:
    with bid(f"2{major}", f"minimum, three {major.plural}", agrees=major):
        bid("P", "invitational values")
        with bid(f"3{major}", f"5+{major}, slam try", forcing="game", shows=f"and {SLAM_TRY}"):
            sign_off(major)
        bid(f"4{major}", "to play", shows="together 25+")
    meaning = f"maximum, three {major.plural}, game forcing"
    with bid(f"3{major}", meaning, agrees=major, shows=f"maximum, 3{major}"):
        bid(f"4{major}", "to play")


def _answer_over_2nt(opened: Strain, major: Strain) -> None:
    neither = _show_other_major(opened, major, 3)
    with bid(f"3{major}", f"three {major.plural}", agrees=major):
        # Only a heart bidder can have asked with four cards in each major.
        bid("3N", "only four hearts, to play" if major == HEARTS else "flat, to play")
        bid(f"4{major}", "to play")
    bid("3N", neither, shows=_no_fit(opened, major))
    prefer("3H", "3S")


@convention("Two-way new minor forcing")
def two_way_new_minor_forcing(opened: Strain, responded: Strain) -> None:
    """After a 1NT rebid, 2♣ starts every invitation and 2♦ every game force.

    For example:

        with bid("1C-1H-1N", "12-14 balanced"):
            two_way_new_minor_forcing(CLUBS, HEARTS)
    """
    our_suit("opened", opened, SUITS[:3])
    _two_way_checkback(
        opened, our_suit("responded", responded, higher_than(opened, SUITS)), NOTRUMP
    )


@convention("XYZ")
def xyz(opened: Strain, responded: Strain, rebid: Strain) -> None:
    """After any three bids at the one level, 2♣ starts every invitation and 2♦ every game force.

    `rebid` is a suit or `NOTRUMP`.

        with bid("1C-1H-1S", "4♠"):
            xyz(CLUBS, HEARTS, SPADES)
    """
    our_suit("opened", opened, SUITS[:3])
    our_suit("responded", responded, higher_than(opened, SUITS))
    our_suit("rebid", rebid, higher_than(responded, (*SUITS, NOTRUMP)))
    _two_way_checkback(opened, responded, rebid)


def _two_way_checkback(opened: Strain, responded: Strain, rebid: Strain) -> None:
    # What responder, and then opener, shows by bidding each major at the two level.
    invites = {opened: f"three {opened.plural}", responded: f"5+{responded}"}
    answers = {opened: f"good {opened.plural}", responded: f"three {responded.plural}"}
    answers[rebid] = f"five {rebid.plural} and longer {opened.plural}"
    if responded == SPADES and opened in MINORS:
        invites[HEARTS] = "5+♠ and 4+♥"
        bid("2H", "weak, 5+♠ and 4+♥, not forcing", shows=f"and {WEAK}")
    if rebid in MAJORS:
        bid(f"2{rebid}", f"weak, four {rebid.plural}, not forcing", shows=f"and {WEAK}")
    meaning = "asks for 2♦: weak with diamonds, or any invitation"
    with artificial("2C", meaning, alert=True, shows=f"{INVITING}, or {WEAK}, 5+♦"):
        with bid("2D", "forced", alert=True):
            bid("P", "weak, to play in diamonds", shows=f"{WEAK}, 5+♦")
            for major in MAJORS:
                shown = invites.get(major, f"four {major.plural}")
                bid(f"2{major}", f"{shown}, invitational")
            with bid("2N", "balanced, invitational", shows=INVITING):
                answer_invitation("3N")
            bid("3m", "natural, invitational", shows=f"5+m, {INVITING}")
            if responded in MAJORS:
                with bid(f"3{responded}", f"6+{responded}, invitational"):
                    answer_invitation(f"4{responded}")
    with bid("2D", "artificial, game forcing", alert=True):
        for major in MAJORS:
            shows = f"5+{major}" if major == opened else ""
            with bid(f"2{major}", answers.get(major, f"four {major.plural}"), shows=shows):
                fit = 3 if major in (opened, rebid) else 5 if major == responded else 4
                choose_game(at(2, major), {responded: 6, major: fit})
        with bid("2N", "nothing to show in the majors", shows="nothing else to show"):
            choose_game("2N", {responded: 6})
        for minor in MINORS:
            length = {opened: "5+", responded: "3+"}.get(minor, "4+")
            with bid(f"3{minor}", f"{length}{minor}"):
                choose_game(at(3, minor), {responded: 6})
        prefer("2H", "2S", "3m")
    with artificial("2N", "asks for 3♣: weak with clubs", alert=True, shows=f"{WEAK}, 5+♣"):
        with bid("3C", "forced", alert=True):
            bid("P", "to play")
    if responded in MAJORS:
        bid(f"2{responded}", f"weak, 5+{responded}, to play", shows=f"and {WEAK}")
        meaning = f"6+{responded}, a good suit, slam try"
        with bid(f"3{responded}", meaning, forcing="game", shows=f"and {SLAM_TRY}"):
            choose_game(at(3, responded), {responded: 2})


def fourth_suit_forcing(
    opened: Strain, responded: Strain, rebid: Strain, *, to_game: bool = True
) -> None:
    """When we have bid three suits without a jump, the fourth is artificial. By Norman Squire.

    It forces `to_game`, or else for one round. After 1♣-1♦-1♥, 1♠ is left to be natural, and the
    artificial bid is 2♠, a jump that always forces to game.

        with bid("1H-1S-2C", "4+♣"):
            fourth_suit_forcing(HEARTS, SPADES, CLUBS)
    """
    our_suit("opened", opened, SUITS)
    our_suit("responded", responded, suits_but(opened))
    our_suit("rebid", rebid, suits_but(opened, responded))
    [fourth] = suits_but(opened, responded, rebid)
    call = cheapest(fourth, cheapest(rebid, cheapest(responded, at(1, opened))))
    is_jump = call == "1S"
    one_round = not to_game and not is_jump
    if is_jump:
        call = "2S"
    force = "forcing for one round" if one_round else "game forcing"

    @convention("Fourth suit forcing " + ("to game" if to_game else "for one round"))
    def write() -> None:
        shows = f"together {23 if one_round else 25}+"
        shows += f", at most 3{rebid}" if rebid in MAJORS else ""
        with bid(call, f"fourth suit, may be artificial, {force}", alert=True, shows=shows):
            support = f"three {responded.plural}" if responded in MAJORS else f"3+{responded}"
            answer(responded, support, fit=5)
            answer(opened, f"extra length in {opened.plural}, or nothing else to show", fit=3)
            longer = f" and longer {opened.plural}" if rebid > opened else ""
            answer(rebid, f"5+{rebid}{longer}", fit=3)
            if level_of(call) == 2 and one_round:
                bid("2N", f"minimum, a {fourth.name} stopper")
                bid("3N", f"extra values, a {fourth.name} stopper")
            else:
                answer(NOTRUMP, f"a {fourth.name} stopper")
            if opened < responded < fourth and not responded < rebid < fourth:
                # With four, opener would have bid the suit at the one level.
                answer(fourth, f"three {fourth.plural}, no stopper")
            elif level_of(call) == 2:
                # With four spades, responder would not have jumped.
                answer(fourth, f"four {fourth.plural}", fit=0 if is_jump else 4)
            first = [f"+{responded}"] if responded in MAJORS else []
            prefer(*first, f"+{rebid}", "+N", f"+{opened}")

    def answer(strain: Strain, meaning: str, fit: int = 0) -> None:
        """Opener's answer, and the games that responder can then choose."""
        lowest = cheapest(strain, call)
        with bid(f"+{strain}", meaning, forcing=False if lowest == "4N" else None):
            if not one_round and lowest not in ("3N", "4H", "4S"):
                minor = strain if strain in MINORS else None
                # Three suits, or a 6-5, leave opener no room for responder's.
                is_short = strain == rebid > opened or (strain == fourth and fit > 0)
                fits = {opened: 3} if is_short else {opened: 3, responded: 6}
                fits |= {strain: fit} if fit else {}
                choose_game(lowest, fits, minor)

    write()


@convention("Checkback Stayman")
def checkback(opened: Strain, responded: Strain) -> None:
    """After opener's 1NT rebid, 2♣ asks about the majors, whichever suit was `opened`.

    For example:

        with bid("1C-1S-1N", "12-14 balanced"):
            checkback(CLUBS, SPADES)
    """
    our_suit("opened", opened, SUITS[:3])
    major = our_suit("responded", responded, higher_than(opened, MAJORS))
    meaning = "checkback, asks about the majors, invitational or better"
    with artificial(
        "2C", meaning, alert=True, shows=f"together 23+, {_looks_for_a_fit(opened, major)}"
    ):
        neither = _show_other_major(opened, major, 2)
        with artificial("2D", neither, alert=True, shows=_no_fit(opened, major)):
            with bid(f"2{major}", f"5+{major}, invitational", shows=f"6+{major}, {INVITING}"):
                answer_invitation(f"4{major}")
            with bid("2N", "invitational"):
                answer_invitation("3N")
            bid("3N", "to play", shows="together 25+")
            bid(f"4{major}", f"6+{major}, to play", shows=f"and {GAME}")
            prefer(f"4{major}", f"2{major}", "2N", "3N")
        _show_support(major)
        prefer("2H", "3H", "2S", "3S", "2D")


@convention("Wolff sign-off")
def wolff_signoff(opened: Strain, responded: Strain) -> None:
    """After opener's jump to 2NT, 3♣ is the way to stop, and 3♦ asks about the majors.

    By Bobby Wolff.

        with bid("1D-1S-2N", "18-19 balanced"):
            wolff_signoff(DIAMONDS, SPADES)
    """
    our_suit("opened", opened, SUITS[:3])
    major = our_suit("responded", responded, higher_than(opened, MAJORS))
    shows = f"together 0-23, (5+{major} or 5+♦)"
    with artificial("3C", "asks for 3♦, usually to sign off", alert=True, shows=shows):
        with bid("3D", "forced", alert=True):
            bid("P", "5+♦, to play")
            bid(f"3{major}", f"5+{major}, to play")
            if major == SPADES and opened in MINORS:
                with bid("3H", "5+♠ and 4+♥, to play"):
                    bid("3S", "prefers spades", shows="♠ >= ♥")
            prefer("3H", "3S", "P")
    meaning = "artificial, asks about the majors, game forcing"
    shows = f"{GAME}, {_looks_for_a_fit(opened, major)}"
    with artificial("3D", meaning, forcing="game", alert=True, shows=shows):
        _answer_over_2nt(opened, major)
    with bid(f"3{major}", f"6+{major}, slam try", forcing="game", shows=f"and {SLAM_TRY}"):
        choose_game(at(3, major), {major: 2})
    prefer(f"3{major}", "3D", "3C")
