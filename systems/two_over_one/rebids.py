"""Opener's rebid after a response at the one level."""

from bidtree import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    SUITS,
    Strain,
    after,
    bid,
    change,
    prefer,
    remove,
    when,
)
from bidtree import conventions as library
from common import rebids as responder
from common.rebids import game_in, unbid


def after_one_over_one(opened: Strain, major: Strain) -> None:
    raises(opened, major)
    # Too weak to reverse, a 5422 hand rebids 1NT rather than a five-card suit.
    awkward = [
        f"(5{opened}, 4{suit}, no singleton or void)" for suit in SUITS if opened < suit < major
    ]
    shape = " or ".join(["balanced", *awkward])
    no_major = "no four-card major" if major == HEARTS else "at most 3♠"
    with bid("1N", "12-14 balanced", shows=f"12-14, {no_major}, ({shape})"):
        responder.after_one_notrump(opened, major)
    with bid("2N", "18-19 balanced"):
        library.new_minor_forcing(opened, major, over="2N")
        bid("3N", "to play", shows="together 24-30")
        bid(f"4{major}", f"6+{major}, to play", shows="and together 23-29")
        prefer(f"4{major}", "3m", "3N")
    with bid(f"2{opened}", f"11-15, usually 6+{opened}", shows=f"11-15, 5+{opened}, unbalanced"):
        responder.after_a_repeat(opened, major)
    with bid(f"3{opened}", f"16-18, 6+{opened}, invitational"):
        bid("P", "minimum", shows="together 0-23")
        with bid(f"3{major}", f"5+{major}, game forcing", shows="and together 24+"):
            bid(f"4{major}", f"3+{major}")
        bid("3N", "to play", shows="together 24-32")
        with when(passed=False):
            bid("6N", "to play", shows="together 33+")
        prefer("4M", f"3{major}", "3N")
    bid(game_in(opened), f"19-21, a good 6+{opened}, to play")

    strong, simple = [], []
    for suit in reversed(unbid(opened, major)):
        if opened < suit < major:
            meaning = f"reverse: 17+ points, 4+{suit}, longer {opened.plural}, forcing"
            with bid(f"2{suit}", meaning, shows=f"16+, 4+{suit}, {opened} > {suit}"):
                library.lebensohl_over_reverses(opened, major, suit)
                with when(passed=False):
                    bid(f"2{major}-3N-6N", "to play", shows="together 33+")
                    bid(f"2{major}-4{major}-6{major}", "to play", shows="together 32+")
            strong.append(f"2{suit}")
        else:
            shape = "" if suit > major else "and unbalanced"
            with bid(f"+{suit}", f"11-18, 4+{suit}, not forcing", shows=shape):
                responder.after_a_second_suit(opened, major, suit)
            jump_shift(f"++{suit}", suit)
            strong.append(f"++{suit}")
            simple.append(f"+{suit}")
    support = [f"{level}{major}" for level in (4, 3, 2)]
    splinters = [f"4{suit}" for suit in unbid(opened, major) if suit < major]
    spades = [call for call in simple if major.other > major and call == f"+{major.other}"]
    rest = [call for call in simple if call not in spades]
    repeats = [game_in(opened), f"3{opened}"]
    prefer(*splinters, *support, "2N", *strong, *spades, "1N", *repeats, *rest, f"2{opened}")


def raises(opened: Strain, major: Strain) -> None:
    with bid(f"2{major}", f"11-15, usually 4+{major}"):
        responder.after_a_raise(major, opened)
    with bid(f"3{major}", f"16-18 points, 4+{major}, invitational", shows="and 15+"):
        bid("P", "minimum", shows="at most 7 points")
        bid(f"4{major}", "to play", shows="8+ points, together 0-29")
    bid(f"4{major}", f"19+ points, 4+{major}", shows="and 17+")
    library.splinters(opened, major)


def jump_shift(call: str, suit: Strain) -> None:
    with bid(call, f"19-21, 4+{suit}, unbalanced, game forcing"):
        bid(f"+{suit}", f"{4 if suit in MAJORS else 5}+{suit}")


def after_walsh() -> None:
    """What Walsh leaves open after 1♣-1♦."""
    for major in MAJORS:
        with after(f"1{major}"):
            responder.after_a_second_suit(CLUBS, DIAMONDS, major)
            # Responder has a four-card major only with game values.
            change(f"2{major}", f"6-10, three {major.plural}", shows=f"at most 10, 3{major}")
            remove(f"2{major}-3{major}")
            responder.invite(f"2{major}-2N", "16-18", "3N")
            remove(f"3{major}")
            with when(passed=False):
                bid(
                    f"3{major}",
                    f"four {major.plural}, slam interest",
                    forcing="game",
                    shows=f"17+, 4{major}",
                )
                change(f"4{major}", shows=f"13-16, 4+{major}")
                if major == HEARTS:
                    bid("1S", "four spades, game forcing", shows="13+, 4♠, at most 3♥")
                    prefer("1S", "3N", "2S")
    with after("1N"):
        bid("2D", "5+♦, to play", shows="and at most 10, usually 6+♦")
        responder.invite("2N", "11-12", "3N")
    with after("2C"):
        responder.after_a_repeat(CLUBS, DIAMONDS)
    with after("2D"):
        responder.invite("2N", "11-12, balanced", "3N")
        responder.invite("3D", "11-12, unbalanced", "3N")


def after_one_notrump(minor: Strain) -> None:
    bid("P", "no game in view", shows="at most 15")
    bid(f"2{minor}", f"11-15, 6+{minor}")
    if minor == DIAMONDS:
        with bid("2C", "11-16, 4+♣, unbalanced, not forcing"):
            bid("2D", "preference", shows="♦ >= ♣")
    for suit in unbid(minor):
        if suit > minor:
            meaning = f"reverse: 16+, 4+{suit}, longer {minor.plural}, forcing"
            with bid(f"2{suit}", meaning, shows=f"16+, 4+{suit}, {minor} > {suit}"):
                bid("2N", "6-8, not forcing")
                bid(f"3{minor}", f"6-8, 3+{minor}, not forcing")
                bid("3N", "9-10, to play")
    responder.invite("2N", "16-18", "3N")
    responder.invite(f"3{minor}", f"16-18, 6+{minor}", "3N")
    bid("3N", "19-21, to play")
    prefer("3N", f"3{minor}", "2x", "2N", "P")
