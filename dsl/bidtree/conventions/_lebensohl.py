"""Lebensohl: 2NT asks for 3♣, which gives two ways to make each bid at the three level."""

from typing import Literal

from bidtree import CLUBS, MAJORS, SUITS, Strain, bid, convention
from bidtree.conventions._arguments import require, their_bid_suit
from bidtree.conventions._ladder import suits_but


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
            bid(f"2{suit}", f"5+{suit}, to play", if_legal=True)
            with bid(f"3{suit}", f"5+{suit}, game forcing"):
                bid("3N", "no fit, to play" if suit in MAJORS else f"a {their_suit.name} stopper")
                if suit in MAJORS:
                    bid(f"4{suit}", f"3+{suit}")
        _game_hands(their_suit, stopper=fast == "shows")
        with bid("2N", "Lebensohl, asks for 3♣", alert=True):
            with bid("3C", "forced", alert=True):
                bid("P", "weak, long clubs")
                for suit in suits_but(CLUBS, their_suit):
                    bid(
                        f"3{suit}",
                        f"5+{suit}, " + ("to play" if suit < their_suit else "invitational"),
                    )
                _game_hands(their_suit, stopper=fast == "denies")

    write()


def _unbid_major(their_suit: Strain) -> str:
    return f"four {their_suit.other.plural}" if their_suit in MAJORS else "a four-card major"


def _game_hands(their_suit: Strain, stopper: bool) -> None:
    majors = [major for major in MAJORS if major != their_suit]
    held = f"{'a' if stopper else 'no'} {their_suit.name} stopper"
    four = _unbid_major(their_suit)
    with bid(f"3{their_suit}", f"Stayman: {four}, {held}, game forcing", alert=True):
        for major in majors:
            bid(f"+{major}", f"4+{major}")
        bid("3N", "no fit" if stopper else f"no fit, a {their_suit.name} stopper")
        if not stopper:
            bid("4C", "no fit and no stopper; we look for a suit to play in")
    with bid("3N", f"game values, {held}, no four-card major to show", alert=True):
        if not stopper:
            bid("P", f"a {their_suit.name} stopper")
            bid("4C", "no stopper; we look for a suit to play in")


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
    bid(f"3{their_suit}", f"12+ points, no {their_suit.name} stopper, game forcing")
    bid("3N", f"{stopper}, no four-card major to show, to play")
    for major in MAJORS:
        if major != their_suit:
            bid(f"4{major}", f"12+ points, 5+{major}, to play")
    with bid("2N", "Lebensohl, asks for 3♣; usually 0-7 points", alert=True):
        with bid("3C", "as asked; denies a very strong hand", alert=True):
            bid("P", "0-7 points, 4+♣")
            for suit in suits_but(CLUBS, their_suit):
                if suit < their_suit:
                    bid(f"3{suit}", f"0-7 points, 4+{suit}, to play")
                else:
                    bid(f"3{suit}", f"8-11 points, four {suit.plural}, invitational")
            four = _unbid_major(their_suit)
            bid(f"3{their_suit}", f"12+ points, {four}, {stopper}, game forcing", alert=True)
        for suit in suits_but(CLUBS, their_suit):
            bid(f"3{suit}", f"19+ points, 5+{suit}, not forcing")
        bid(f"3{their_suit}", "game forcing even opposite a weak hand; asks for a stopper")
        bid("3N", "very strong, to play")
