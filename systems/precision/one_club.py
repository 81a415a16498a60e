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
    when,
)
from common import notrump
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
    major = {"1H": HEARTS, "1S": SPADES}.get(response)
    calls = []
    for suit in reversed(suits):
        call = f"++{suit}" if suit == relay_suit else f"+{suit}"
        length = 5 if suit in MAJORS else 6
        with bid(call, f"{length}+{suit}", shows=f"and {longest(suit)}"):
            after_openers_suit(suit, major)
        calls.append(call)
    raises = [f"2{major}"] if major else []
    prefer(*raises, *calls, "+1")


def after_openers_suit(suit: Strain, major: Strain | None) -> None:
    """Responder, who may have shown a `major`, raises, repeats it, or tells the range."""
    bid(f"+{suit}", f"3+{suit}" if suit in MAJORS else f"11+, 3+{suit}")
    if major:
        with bid(f"+{major}", f"6+{major}"):
            bid(f"+{major}", f"2+{major}")
            bid("3N", f"at most one {major.name}, to play")
    bid("3N", "8-13, nothing to add, to play", shows="8-13")
    with when(passed=False):
        with bid("4N", "14-16, no fit, invites 6NT, not forcing"):
            bid("6N", "accepts", shows="together 32+")
        bid("6N", "17+, no fit, to play")
    prefer(f"+{suit}", *([f"+{major}"] if major else []))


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
            after_a_jump_rebid(suit)
    prefer("1N", "2N", "3N")


def after_a_jump_rebid(suit: Strain) -> None:
    bid(f"+{suit}", f"{3 if suit in MAJORS else 4}+{suit}")
    with bid("+N", "nothing to show", shows="0-7"):
        if suit in MAJORS:
            bid("3N", "to play", shows=f"at most 5{suit}")
            bid(f"4{suit}", f"6+{suit}, to play")
    prefer(f"+{suit}")


def after_a_natural_rebid(suit: Strain) -> None:
    bid("P", "0-4")
    with bid(f"+{suit}", f"5-7, 3+{suit}"):
        bid(game_in(suit), "to play", shows="19+" if suit in MINORS else "21+ points")
        if suit in MAJORS:
            with bid(f"3{suit}", "19-20 points, invitational"):
                bid(f"4{suit}", "accepts", shows="6+ HCP")
    if suit in MAJORS:
        bid(f"3{suit}", f"5-7, 4+{suit}, a singleton or void, invitational")
    for other in unbid(suit):
        a_suit_of_responders(suit, other)
    with bid("+N", "5-7, nothing else to show"):
        bid(f"+{suit}", f"6+{suit}, not forcing", shows="and at most 19")
        bid("3N", "to play", shows="19+")
    prefer(*([f"3{suit}", f"2{suit}"] if suit in MAJORS else []), "+y", f"+{suit}", "+N")


def a_suit_of_responders(openers: Strain, suit: Strain) -> None:
    is_high = (openers, suit) == (DIAMONDS, CLUBS)  # The one suit that needs the three level.
    with bid(f"+{suit}", f"5-7, {6 if is_high else 5}+{suit}, not forcing"):
        bid(f"+{openers}", f"6+{openers}, not forcing", shows="and at most 19")
        if not is_high:
            bid(f"+{suit}", f"3+{suit}, invitational", shows=f"3+{suit}, 18-19")
            bid("+N", "no fit, not forcing", shows=f"at most 19, at most 1{suit}")
        if suit in MAJORS:
            bid(f"4{suit}", f"3+{suit}, to play", shows="and 20+")
        bid("3N", "to play", shows="20+")
        prefer("4M", f"+{openers}")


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
    for theirs in SUITS:
        with bid(f"(3{theirs})", "preempt"):
            over_a_preempt(theirs)
    with anywhere("(1x/2x/3x) P (P)"):
        with bid("X", "takeout", shows="at most 2x", forcing=True):
            bid("P", "for penalty", shows="8+, 5+x, or 6+x")
            bid("+y", "the best suit of a weak hand", shows="0-6, 3+y")
            prefer("P")
        bid("+y", "5+y, not forcing")
        bid("+N", "balanced, x stopped")
        prefer("+M", "+N", "X")
    with anywhere("(X) 1D/XX"):
        bid("1M", "5+M")
        bid("2m", "5+m")
        bid("1N", "balanced or 4441")
    with anywhere("(1x/2x/3x) X/1N/2N/2x/3x"):
        bid("+y", "usually 5+y", shows="4+y")
        bid("+N", "x stopped", shows="x stopped or 4+x")
        prefer("+M", "+N")
    with anywhere("(X/1x/2x/3x) 1y/2y/3y", game_forced=True, unless="(1y/2y/3y) ..."):
        bid("+y", "3+y, sets trumps")
        bid("+z", "5+z")
        bid("+N", "nothing else to show", shows="at most 2y")
        prefer("+y", "+M")
    for they_bid in ("1y/2y (1x/2x/3x)", "(1x/2x) 1y/2y/3y (2x/3x)"):
        with anywhere(they_bid, game_forced=True, unless="2H ..."):
            bid("X", "penalty", shows="4+x, at most 2y")
            bid("+y", "3+y, sets trumps")
            bid("+z", "5+z")
            bid("+N", "x stopped")
            prefer("+y", "X", "+M")
    with anywhere("(X/1x/2x/3x) ...", game_forced=True, trumps=False):
        bid("3N", "to play", shows="together 0-32")
        bid("6N", "to play", shows="together 33+")


def over_a_preempt(theirs: Strain) -> None:
    bid("P", "0-6, or waiting with a penalty double", shows=f"0-6, or 8+, 5+{theirs}")
    bid("X", "7+, takeout, game forcing", shows="7+")
    for suit in unbid(theirs):
        if suit > theirs:
            bid(f"3{suit}", f"7+, 5+{suit}, game forcing")
        elif suit in MINORS:
            with bid(f"4{suit}", f"10+, 6+{suit}, game forcing"):
                for major in MAJORS:
                    if major != theirs:
                        bid(f"4{major}", f"6+{major}, to play")
                bid(f"5{suit}", "to play", shows="together 0-30")
                bid(f"6{suit}", "to play", shows="together 31+")
        else:
            bid(f"4{suit}", f"7-12, 6+{suit}, to play")
    bid("3N", f"8-12, a {theirs.name} stopper")
    prefer("P", "+M", "3N", "+m", "X")
