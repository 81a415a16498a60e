"""The strong club."""

from bidtree import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    SPADES,
    SUITS,
    Strain,
    anywhere,
    bid,
    card,
    prefer,
    section,
)
from common import notrump
from common.defence import takeout_double
from common.rebids import game_in, unbid

from . import relays


def opening() -> None:
    card(club_1nt_range="8+", minor_raises_other="relays after a positive to 1♣")
    with bid("1C", "16+, any shape, artificial, forcing", artificial=True, alert=True):
        with bid("1D", "0-7, artificial, forcing", artificial=True, alert=True):
            after_the_negative()
        with section("The relays"):
            relays.explain()
            positives()
        with section("They compete"):
            they_compete()


def longest(suit: Strain) -> str:
    """Words for `shows=`: bid the longest suit, and the higher of two."""
    return ", ".join(f"{suit} {'>' if other > suit else '>='} {other}" for other in unbid(suit))


def positives() -> None:
    for suit in SUITS:
        call, shape = (
            (f"1{suit.letter}", "") if suit in MAJORS else (f"2{suit.letter}", ", unbalanced")
        )
        meaning = f"8+, 5+{suit}{shape}, game forcing"
        with bid(call, meaning, alert=True, artificial=False, shows=f"and {longest(suit)}"):
            shapes = [f"4+{side}" for side in unbid(suit)]
            shapes.append(f"6+{suit}, " + ", ".join(f"at most 3{side}" for side in unbid(suit)))
            relays.relay(call, *shapes, *(["5332"] if suit in MAJORS else []))
            if suit in MAJORS:
                with bid(f"2{suit}", f"3+{suit}, sets trumps"):
                    bid(f"3{suit}", "11+, slam interest")
                    bid(f"4{suit}", "8-10")
            own_suits(call, unbid(suit))
    with bid("1N", "8+ balanced, no five-card major, game forcing", alert=True):
        hearts, spades = "four hearts, at most three spades", "four spades, at most three hearts"
        relays.relay("1N", "no four-card major", hearts, spades, "four hearts and four spades")
        own_suits("1N", list(SUITS))
    with bid("2H", "8+, 4441, game forcing", artificial=True, alert=True):
        relays.relay("2H", "4=4=4=1", "4=4=1=4", "4=1=4=4", "1=4=4=4")


def own_suits(response: str, suits: list[Strain]) -> None:
    """Opener's natural rebids. The suit that would be the relay is shown by a jump."""
    relay_suit = {"1H": SPADES, "1N": CLUBS, "2C": DIAMONDS, "2D": HEARTS}.get(response)
    calls = []
    for suit in reversed(suits):
        call = f"++{suit}" if suit == relay_suit else f"+{suit}"
        length = 5 if suit in MAJORS else 6
        with bid(call, f"{length}+{suit}", shows=f"and {longest(suit)}"):
            bid(f"+{suit}", f"3+{suit}", shows="" if suit in MAJORS else "and 11+")
            no_fit("8+")
        calls.append(call)
    raises = [f"2{response[1]}"] if response in ("1H", "1S") else []
    prefer(*raises, *calls, "+1")


def no_fit(points: str) -> None:
    bid("3N", "no fit, to play", shows=points)


def after_the_negative() -> None:
    for major in MAJORS:
        shows = f"16-21, 4+{major}, unbalanced, {longest(major)}"
        shows += ", or 16-21, 4441, 4♥" if major == HEARTS else ", or 16-21, 4=1=4=4"
        with bid(f"1{major}", f"16-21, usually 5+{major}, not forcing", shows=shows):
            after_a_natural_rebid(major)
    for minor in MINORS:
        with bid(f"2{minor}", f"16-21, 5+{minor}, not forcing", shows=f"and {longest(minor)}"):
            after_a_natural_rebid(minor)
    with bid("1N", "16-19 balanced"):
        notrump.short_of_slam(1, responder_is_weak=True)
    with bid("2N", "20-21 balanced"):
        notrump.short_of_slam(2)
    bid("3N", "24+ balanced, or 22+ with 4441", shows="24+ balanced, or 22+, 4441")
    for suit in SUITS:
        with bid(
            f"++{suit}",
            f"22+, 5+{suit}, game forcing",
            shows=f"and {longest(suit)}",
        ):
            bid(f"+{suit}", f"3+{suit}", shows="" if suit in MAJORS else f"4+{suit}")
            no_fit("0-7")
            prefer(f"+{suit}")
    prefer("1N", "2N", "3N")


def after_a_natural_rebid(suit: Strain) -> None:
    bid("P", "0-4")
    with bid(f"+{suit}", f"5-7, 3+{suit}"):
        bid(game_in(suit), "to play", shows="19+" if suit in MINORS else "20+ points")
    if suit in MAJORS:
        bid(f"3{suit}", f"5-7, 4+{suit}, a singleton or void, invitational")
    with bid("+y", "5-7, 5+y, not forcing"):
        bid("+y", "3+y, invitational", shows="3+y, 18+")
        bid(f"+{suit}", f"6+{suit}, not forcing", shows="and at most 19")
        bid("3N", "to play", shows="20+, at most 2y")
    with bid("+N", "5-7, nothing else to show"):
        bid(f"+{suit}", f"6+{suit}, not forcing", shows="and at most 19")
        bid("3N", "to play", shows="19+")
    prefer(*([f"3{suit}", f"2{suit}"] if suit in MAJORS else []), "+y", f"+{suit}", "+N")


def they_compete() -> None:
    with bid("(X)", "any meaning"):
        bid("P", "0-4")
        bid("1D", "5-7, artificial, forcing", artificial=True, alert=True)
        bid("XX", "8+, no five-card suit, game forcing", alert=True)
        bid("1M", "8+, 5+M, game forcing", alert=True, artificial=False)
        bid("2m", "8+, 5+m, game forcing", alert=True, artificial=False)
    with bid("(1x/2x)", "natural"):
        bid("P", "0-4, or waiting with a penalty double", shows="0-4, or 8+, 5+x")
        bid("X", "5-7, any shape", artificial=True, alert=True)
        bid("+y", "8+, 5+y, game forcing", alert=True, artificial=False)
        bid("+N", "8+, x stopped, game forcing")
        bid("+x", "8+, no x stopper, game forcing", artificial=True, alert=True, shows="8+")
        prefer("P", "+y", "+N", "+x")
    with bid("(3x)", "preempt"):
        bid("X", "7+, takeout, game forcing", shows="7+")
        bid("3y", "7+, 5+y, game forcing", if_legal=True)
        bid("4M", "7+, 6+M, to play")
        bid("3N", "8-12, x stopped")
        prefer("3M", "4M", "3N", "X")
    with anywhere("(1x/2x/3x) P (P)"):
        takeout_double("takeout", "at most 2x", theirs="x")
        bid("+y", "5+y, not forcing")
        bid("+N", "balanced, x stopped")
        prefer("+M", "+N", "X")
    with anywhere("(X) 1D/XX"):
        bid("1M", "5+M")
        bid("2m", "5+m")
        bid("1N", "balanced or 4441")
    with anywhere("(1x/2x/3x) X/2x/3x"):
        bid("+y", "usually 5+y", shows="4+y")
        bid("+N", "x stopped", shows="x stopped or 4+x")
        prefer("+M", "+N")
    with anywhere("(X/1x/2x/3x) 1y/2y/3y", game_forced=True, unless="(1y/2y/3y) ..."):
        bid("+y", "3+y, sets trumps")
        bid("+z", "5+z")
        bid("+N", "nothing else to show", shows="at most 2y")
        prefer("+y", "+M")
    with anywhere("(X/1x/2x/3x) ...", game_forced=True, trumps=False):
        bid("3N", "to play", shows="together 0-32")
        bid("6N", "to play", shows="together 33+")
