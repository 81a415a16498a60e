"""Lebensohl: 2NT asks for 3♣, which gives two ways to make each bid at the three level."""

from collections.abc import Sequence
from typing import Literal

from bidtree import (
    CLUBS,
    MAJORS,
    MINORS,
    SUITS,
    Strain,
    bid,
    convention,
    prefer,
)
from bidtree.conventions._arguments import (
    giving_way,
    higher_than,
    our_suit,
    require,
    their_bid_suit,
)
from bidtree.conventions._ladder import at, cheapest, is_below, strain_of, suits_but
from bidtree.conventions._rows import (
    GAME,
    GAME_ONLY,
    INVITING,
    NO_GAME,
    WEAK,
    artificial,
    choose_game,
    sign_off,
)


def lebensohl(their_suit: Strain, *, fast: Literal["denies", "shows"] = "denies") -> None:
    """After our 1NT and their natural 2♦, 2♥ or 2♠. First described by George Boehm.

    `fast` says whether a direct cue bid or 3NT `"denies"` a stopper or `"shows"` one; the same bid
    after 2NT says the opposite. The double is left for you to define.

        for suit in (DIAMONDS, HEARTS, SPADES):
            with bid(f"1N-(2{suit})", "natural"):
                bid("X", "penalty")
                lebensohl(suit)
    """
    their_bid_suit(their_suit, SUITS[1:])
    require("fast", fast, ("denies", "shows"))

    @convention(f"Lebensohl, fast {fast}")
    def write() -> None:
        for suit in suits_but(their_suit):
            bid(f"2{suit}", f"5+{suit}, to play", if_legal=True, shows=f"and {WEAK}")
            with bid(f"3{suit}", f"5+{suit}, game forcing"):
                bid("3N", "no fit, to play" if suit in MAJORS else f"a {their_suit.name} stopper")
                if suit in MAJORS:
                    bid(f"4{suit}", f"3+{suit}")
                else:
                    with giving_way(), bid(f"4{suit}", _stopper(their_suit, False)):
                        bid(f"5{suit}", "to play")
        _game_hands(their_suit, stopper=fast == "shows")
        lower = " or ".join(f"5+{suit}" for suit in SUITS if suit < their_suit)
        hands = [f"{NO_GAME}, ({lower})", f"{GAME_ONLY}, {_stopper(their_suit, fast == 'denies')}"]
        hands += [f"{INVITING}, 5+{suit}" for suit in higher_than(their_suit, SUITS)]
        with artificial("2N", "Lebensohl, asks for 3♣", alert=True, shows=", or ".join(hands)):
            with bid("3C", "forced", alert=True):
                bid("P", "weak, long clubs", shows=f"{NO_GAME}, 5+♣")
                for suit in suits_but(CLUBS, their_suit):
                    bid(
                        f"3{suit}",
                        f"5+{suit}, " + ("to play" if suit < their_suit else "invitational"),
                        shows=f"and {NO_GAME}" if suit < their_suit else "",
                    )
                _game_hands(their_suit, stopper=fast == "denies")

    write()


def _unbid_major(their_suit: Strain) -> str:
    return f"four {their_suit.other.plural}" if their_suit in MAJORS else "a four-card major"


def _stopper(their_suit: Strain, held: bool) -> str:
    return f"{'a' if held else 'no'} {their_suit.name} stopper"


def _game_hands(their_suit: Strain, stopper: bool) -> None:
    majors = [major for major in MAJORS if major != their_suit]
    held = _stopper(their_suit, stopper)
    guarded, no_major = _stopper(their_suit, True), _no_major(their_suit)
    four = _unbid_major(their_suit)
    with bid(f"3{their_suit}", f"Stayman: {four}, {held}, game forcing", alert=True):
        for major in majors:
            with bid(f"+{major}", f"4+{major}"), giving_way():
                bid(f"4{major}", f"4+{major}, to play")
                if their_suit not in MAJORS:
                    aim = "not forcing" if stopper else "to play if partner has a stopper"
                    shows = f"4+{major.other}, at most 3{major}"
                    with bid("3N", f"four {major.other.plural}, no fit, {aim}", shows=shows):
                        if major < major.other:
                            bid("4S", "four spades", agrees=major.other)
        if stopper:
            bid("3N", "no fit", shows=no_major)
        else:
            bid("3N", f"no fit, {guarded}", shows=f"{no_major}, {guarded}")
            _scramble(their_suit, "no fit and no stopper", f"{no_major}, {held}", majors)
    meaning = f"game values, {held}, no four-card major to show"
    with bid("3N", meaning, alert=True, shows=f"{GAME_ONLY}, {held}, {no_major}"):
        if not stopper:
            bid("P", guarded)
            _scramble(their_suit, "no stopper", held)


def _scramble(their_suit: Strain, meaning: str, shows: str, majors: Sequence[Strain] = ()) -> None:
    """Partner may hold four cards in one of the `majors`."""
    meaning += "; we look for a suit to play in"
    with artificial("4C", meaning, forcing=None, shows=shows), giving_way():
        if their_suit in MAJORS:
            bid("5m", "to play", shows="m >= om")
        else:
            for major in majors:
                meaning = f"four {major.plural}, to play in a short fit"
                bid(f"4{major}", meaning, shows=f"4+{major}, at most 4♣")
            bid("5C", "to play", shows="5+♣" if majors else "")


def _no_major(their_suit: Strain) -> str:
    return ", ".join(f"at most 3{major}" for major in MAJORS if major != their_suit)


@convention("Lebensohl over weak twos")
def lebensohl_over_weak_twos(their_suit: Strain) -> None:
    """After partner doubles a weak two, weak hands go through 2NT, so three of a suit has values.

    For example:

        with bid("(2S)-X", "takeout"):
            lebensohl_over_weak_twos(SPADES)
    """
    their_bid_suit(their_suit, SUITS[1:])
    stopper = f"a {their_suit.name} stopper"
    for suit in suits_but(their_suit):
        bid(f"2{suit}", f"0-7 points, 4+{suit}", if_legal=True)
        bid(f"3{suit}", f"8-11 points, {4 if suit < their_suit else 5}+{suit}, invitational")
    cue, majors = at(3, their_suit), [major for major in MAJORS if major != their_suit]
    with bid(cue, f"12+ points, no {their_suit.name} stopper, game forcing", artificial=True):
        _answer_cue_bid(cue, majors, stopper)
    shows = f"12+ points, {stopper}, {_no_major(their_suit)}"
    bid("3N", f"{stopper}, no four-card major to show, to play", shows=shows)
    for major in MAJORS:
        if major != their_suit:
            bid(f"4{major}", f"12+ points, 5+{major}, to play")
    four = _unbid_major(their_suit)
    hands = ["0-7 points", f"12+ points, {four}, {stopper}"]
    hands += [f"8-11 points, 4{suit}" for suit in higher_than(their_suit, SUITS)]
    meaning = "Lebensohl, asks for 3♣; usually 0-7 points"
    with artificial("2N", meaning, alert=True, shows=", or ".join(hands)):
        with bid("3C", "as asked; denies a very strong hand", alert=True, shows="at most 19"):
            bid("P", "0-7 points, 4+♣", shows="0-7 points")
            for suit in suits_but(CLUBS, their_suit):
                if suit < their_suit:
                    bid(f"3{suit}", f"0-7 points, 4+{suit}, to play")
                else:
                    bid(f"3{suit}", f"8-11 points, four {suit.plural}, invitational")
            with bid(cue, f"12+ points, {four}, {stopper}, game forcing", alert=True):
                choose_game(cue, dict.fromkeys(majors, 4))
        for suit in suits_but(CLUBS, their_suit):
            bid(f"3{suit}", f"19+ points, 5+{suit}, not forcing")
        meaning = "game forcing even opposite a weak hand; asks for a stopper"
        with artificial(cue, meaning, forcing="game", shows=f"20+, {_stopper(their_suit, False)}"):
            _answer_cue_bid(cue, majors, stopper)
        bid("3N", "very strong, to play", shows=f"20+, {stopper}")


def _answer_cue_bid(cue: str, majors: list[Strain], stopper: str) -> None:
    with giving_way():
        for major in majors:
            if is_below(call := cheapest(major, cue), "3N"):
                with bid(call, f"4+{major}"):
                    bid(f"4{major}", f"4+{major}, to play", agrees=major)
                    meaning = f"no fit; to play if partner has {stopper}"
                    bid("3N", meaning, forcing=False, shows=f"at most 3{major}")
            else:
                bid(call, f"4+{major}, to play")
        bid("3N", stopper)
        for minor in MINORS:
            if minor != strain_of(cue):
                with bid(
                    f"4{minor}",
                    "nothing else to show",
                    shows=f"{minor} >= {minor.other}" * (cue != "3D"),
                ):
                    sign_off(minor)
    prefer(*(cheapest(major, cue) for major in majors), "3N")


@convention("Lebensohl over reverses")
def lebensohl_over_reverses(opened: Strain, responded: Strain, rebid: Strain) -> None:
    """After opener's reverse, weak hands go through 2NT, and a three-level bid forces to game.

    `responded` is a major, bid at the one level.

        with bid("1C-1S-2H", "17+ points, 4+♥ and longer clubs, forcing"):
            lebensohl_over_reverses(CLUBS, SPADES, HEARTS)
    """
    our_suit("opened", opened, MINORS)
    major = our_suit("responded", responded, MAJORS)
    our_suit("rebid", rebid, [suit for suit in SUITS if opened < suit < major])
    strong, weak = "together 25+", NO_GAME
    with bid(f"2{major}", f"5+{major}, any strength, forcing"):
        with bid(f"3{major}", f"three {major.plural}, not forcing", shows="and at most 18"):
            bid(f"4{major}", "to play", shows=GAME)
        bid(f"4{major}", f"19+ HCP, three {major.plural}")
        for call, meaning in (("2N", "nothing else to show"), (f"3{opened}", f"6+{opened}")):
            with bid(call, f"at most 18 HCP, {meaning}, not forcing"):
                bid("3N", "to play", shows=GAME)
        bid("3N", "19+ HCP, no fit", shows=f"19+, at most 2{major}")
        prefer(f"4{major}", f"3{major}", f"3{opened}", "2N")
    with artificial("2N", "Lebensohl, asks for 3♣; usually weak", alert=True, shows=weak):
        with bid("3C", "as asked", alert=True, shows="at most 18"):
            bid("P" if opened == CLUBS else "3D", f"prefers {opened.plural}, to play")
            bid(f"3{rebid}", f"4+{rebid}, to play", agrees=rebid)
            if opened != CLUBS:
                bid("P", "6+♣")
        bid("3N", "19+ HCP, too strong to stop")
    for suit, length in ((opened, 3), (rebid, 4)):
        meaning = f"{length}+{suit}, game forcing"
        with bid(f"3{suit}", meaning, agrees=suit, shows=f"and {strong}"):
            if suit in MAJORS:
                sign_off(suit)
            else:
                choose_game(at(3, suit), {})
    with bid(f"3{major}", f"6+{major}, two of the top three in {major}, game forcing"):
        choose_game(at(3, major), {major: 2})
    bid("3N", "no fit, to play", shows=strong)
    first = ["3H"] if rebid in MAJORS else []
    prefer(*first, f"3{major}", f"2{major}", f"3{rebid}", f"3{opened}", "3N", "2N")
