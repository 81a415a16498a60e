"""The second round after one of a suit. The kind of rebid fixes its range, whatever the suits."""

from contextlib import nullcontext

from bidtree import (
    HEARTS,
    MAJORS,
    SUITS,
    Strain,
    after,
    anywhere,
    bid,
    change,
    note,
    prefer,
    section,
    term,
    when,
)
from bidtree.conventions import fourth_suit_forcing

PREFERENCE = "(x >= z or (2+x, at most 3z))"
GAMES_AND_INVITATIONS = ("4N", "3M", "4M", "3N", "3y", "3z", "3x", "2N")
REVERSES = ["1m 1S 2H", "1C 1M 2D"]


def unbid(*named: Strain) -> list[Strain]:
    return [suit for suit in SUITS if suit not in named]


def after_one_over_one(opened: Strain, responded: Strain) -> None:
    with when(seat=(3, 4)):  # A light opener who cannot stand the response must find a rebid.
        no_fit = f"(10-12 points, at most 2{responded})"
        term("13-15 points", f"(13 to 15 points or {no_fit})")
        term("13-18 points", f"(13 to 18 points or {no_fit})")
        term(f"usually 6+{opened}", f"5+{opened}, usually (6+{opened} or at most 2{responded})")
    with bid("1N", "13-15 points, balanced"):
        new_suits_over_notrump(opened, responded)
    bid("2N", "18-19 balanced, not forcing")

    if responded in MAJORS:
        trumps = (
            f"13-15 points, (4+{responded} or (3{responded}, singleton or void, at most 5{opened}))"
        )
        bid(f"2{responded}", f"13-15 points, four {responded.plural} or a good three", shows=trumps)
        bid(f"4{responded}", f"19-21 points, 4+{responded}")
    else:
        bid(f"2{responded}", f"13-15 points, 4+{responded}")
        bid(f"4{responded}", f"19-21 points, 4+{responded}, game forcing")
    bid(f"3{responded}", f"16-18 points, 4+{responded}, invitational")

    bid(f"2{opened}", f"13-15 points, usually 6+{opened}")
    bid(f"3{opened}", f"16-18 points, 6+{opened}, invitational")
    game = f"4{opened}" if opened in MAJORS else "3N"
    bid(game, f"19-21 points, a good 6+{opened}")

    strong, simple = [], []
    for suit in unbid(opened, responded):
        if opened < suit < responded:
            meaning = f"reverse: 16+ points, 4+{suit}, longer {opened.plural}, forcing"
            with bid(f"2{suit}", meaning, shows=f"16+ points, 4+{suit}, {opened} > {suit}"):
                after_reverse(opened, responded, suit)
            strong.append(f"2{suit}")
        else:
            shows = f"and 4+{opened}" if suit < opened else ""
            with bid(f"+{suit}", f"13-18 points, 4+{suit}, not forcing", shows=shows):
                fourth_suit(opened, responded, suit, to_game=False)
            bid(f"++{suit}", f"19-21 points, 4+{suit}, game forcing", shows=f"and 4+{opened}")
            strong.append(f"++{suit}")
            simple.append(suit)
    raises = [f"{level}{responded}" for level in (4, 3, 2)]
    higher = [f"1{suit}" for suit in simple if suit > responded]
    lower = [f"2{suit}" for suit in reversed(simple) if suit < responded]
    first = (
        [*raises[:2], "2N", *higher, raises[2]] if responded in MAJORS else ["2N", *higher, *raises]
    )
    prefer(*first, "1N", *strong, game, f"3{opened}", *lower, f"2{opened}")


def new_suits_over_notrump(opened: Strain, responded: Strain) -> None:
    for suit in unbid(opened, responded):
        if suit < responded:
            meaning = f"5+{responded} and 4+{suit}, not forcing"
            bid(f"2{suit}", meaning, shows="and at most 10, unbalanced")
        with when(passed=False):
            if suit < responded:
                bid(f"3{suit}", f"4+{suit}, game forcing", shows=f"and 5+{responded}")
            else:
                meaning = f"reverse: four {suit.plural}, longer {responded.plural}, game forcing"
                bid(f"2{suit}", meaning, shows=f"12+, 4+{suit}, {responded} > {suit}")


def fourth_suit(opened: Strain, responded: Strain, second: Strain, to_game: bool = True) -> None:
    [fourth] = unbid(opened, responded, second)
    # With a five-card major, the fourth suit looks for three-card support first.
    no_major = f", at most 4{responded}" if responded in MAJORS else ""
    bid("3N", "to play", shows=f"enough for 3NT, a {fourth} stopper{no_major}")
    is_jump = opened < responded < second == HEARTS
    if is_jump:
        bid("1S", "four spades, forcing unless a passed hand")
    with when(passed=False) if is_jump else nullcontext():
        fourth_suit_forcing(opened, responded, second, to_game=to_game)
        with after("2S" if is_jump else f"+{fourth}"):  # Opener answers before choosing a game.
            change(f"+{opened}", shows="at most 21")
            support = [f"+{responded}"] if responded in MAJORS else []
            extras = [] if to_game or is_jump else ["3N"]
            prefer(
                *support, *extras, f"+{second}", "+N", f"+{responded}", f"+{fourth}", f"+{opened}"
            )


def after_reverse(opened: Strain, responded: Strain, second: Strain) -> None:
    with bid(f"2{responded}", f"5+{responded}, may be minimum, forcing"):
        bid("2N", "16-18 points, not forcing")
        bid(f"3{opened}", f"16-18 points, 6+{opened}, not forcing")
        bid(f"3{responded}", f"16-18 points, three {responded.plural}, not forcing")
        bid("3N", "19+ points, to play")
        bid(f"4{responded}", f"19+ points, three {responded.plural}, to play")
    bid("2N", "6-8 points, the unbid suit stopped", shows="at most 8")
    bid(f"3{opened}", "6-8 points, preference", shows=f"at most 8, 3+{opened}")
    bid(f"3{second}", f"6-8 points, four {second.plural}", shows=f"at most 8, 4+{second}")
    bid(f"3{responded}", f"9+, 6+{responded}, game forcing")
    fourth_suit(opened, responded, second)
    prefer("4M", f"3{responded}", f"2{responded}", f"3{second}", f"3{opened}", "2N", "3N")


def after_two_over_one(opened: Strain, responded: Strain) -> None:
    bid(f"2{opened}", f"13-15 points, 5+{opened}, forcing")
    with bid("2N", "13-15 points, balanced, forcing", shows="12-15 points, (balanced or 4441)"):
        bid(f"3{responded}", f"10-11 points, 6+{responded}, not forcing")
        heading_for_game(opened, f"3{responded}")
    bid(f"3{opened}", f"16+ points, 6+{opened}, game forcing")
    with bid(f"3{responded}", f"{3 if responded == HEARTS else 4}+{responded}, forcing"):
        heading_for_game(opened)
        if responded == HEARTS:
            bid("4H", "to play", shows="short of slam")
    if responded == HEARTS:
        bid("4H", "16-18 points, 3+♥")
    bid("3N", "18-19 balanced")
    suits = []
    for suit in unbid(opened, responded):
        if responded < suit < opened:
            with bid(f"2{suit}", f"13-18 points, 4+{suit}, forcing"):
                bid(f"3{opened}", f"3+{opened}, game forcing", shows="and 11+ points")
                fourth_suit(opened, responded, suit)
            bid(f"3{suit}", f"19-21 points, 4+{suit}, game forcing")
            suits = [f"3{suit}", f"2{suit}", *suits]
        else:
            bid(f"+{suit}", f"16+ points, 4+{suit}, game forcing")
            suits.append(f"+{suit}")
    first = ["4H", "3H"] if responded == HEARTS else []
    prefer(*first, "3N", *suits, f"3{opened}", f"3{responded}", "2N", f"2{opened}")


def heading_for_game(opened: Strain, *partscores: str) -> None:
    bid(f"3{opened}", f"{opened.name} support, game forcing", shows=f"together 8+{opened}")
    bid("3N", "to play", shows="short of slam")
    prefer("4N", "4M", "3M", *partscores, "3N")


def after_one_notrump(opened: Strain) -> None:
    lower = "".join(f", at most 3{suit}" for suit in SUITS if suit < opened)
    no_rebid = f"at most 18, at most 5{opened}{lower}, (at most 15 points or 4441)"
    light = "at most 10, or at most 11 points"
    bid("P", "minimum, usually balanced", shows=f"at most 16, balanced, or {no_rebid}, or {light}")
    bid(f"2{opened}", f"13-15 points, 6+{opened}")
    bid("2N", "18-19 balanced, invitational")
    bid(f"3{opened}", f"16-18 points, 6+{opened}, invitational")
    if opened in MAJORS:
        bid(f"4{opened}", f"19-21 points, 6+{opened}")
    bid("3N", "to play", shows="19+ points")
    suits = []
    for suit in reversed(unbid(opened)):
        if suit < opened:
            shows = f"12-18 points, 4+{suit}"
            bid(f"2{suit}", f"13-18 points, 4+{suit}, not forcing", shows=shows)
            bid(f"3{suit}", f"19-21 points, 4+{suit}, game forcing")
            suits += [f"3{suit}", f"2{suit}"]
        else:
            meaning = f"reverse: 16+ points, 4+{suit}, longer {opened.plural}, forcing"
            with bid(f"2{suit}", meaning, shows=f"16+ points, 4+{suit}, {opened} > {suit}"):
                bid("2N", "6-8, not forcing", shows="at most 8")
                bid(f"3{opened}", "6-8, preference", shows=f"at most 8, together 7+{opened}")
                prefer("4M", f"3{opened}", "2N", "3N")
            suits.append(f"2{suit}")
    prefer("P", "2N", "4M", f"3{opened}", *suits, f"2{opened}", "3N")


def by_responder() -> None:
    note("""
        After a one-level response, two of a suit that we have bid is weak, and 2NT or three of one
        invites. A new suit is forcing, except over 1NT: there only a reverse or a jump shift is,
        and it commits us to game. Here x is opener's suit, y responder's and z a third.
    """)
    with section("After a response of one of a suit"):
        after_a_minimum_rebid()
        after_a_strong_rebid()
        after_the_fourth_suit()
    with section("After a response of 1NT"):
        with anywhere("1x 1N 2z", unless=["1m 1N 2M", "1C 1N 2D", "1H 1N 2S"]):
            bid("P", "prefers z", shows="z > x")
            bid("2x", "preference, to play", shows=PREFERENCE)
            bid("3z", "maximum, 4+z, invitational", shows="8+, 4+z")
            prefer("3M", "2H", "+m", "2x", "P")
        with anywhere("1S 1N 2m"):
            bid("2H", "5+♥, to play", shows="and ♥ > m, at most 1♠")
        with anywhere("1M 1N 2z", unless="1H 1N 2S"):
            bid("+m", "6+m, to play", shows="and at most 3z")
    with section("After two over one"):
        after_a_rebid_over_two()
    with section("Opener's rebid after a jump shift"):
        after_a_jump_shift()
    with section("Opener's third call"):
        third_calls()


def after_a_minimum_rebid() -> None:
    with anywhere("1x 1y 2y"):
        bid("2N", "11-12 points, invitational", shows="and balanced, 4y")
        bid(
            "3y", "11-12 points, invitational", shows="and (together 8+y), (at most 11 or balanced)"
        )
        with bid("+z", "11+ points, natural, forcing", shows="11-12 points, 4+z, 5+y"):
            bid("3y", "minimum", shows="at most 13")
        prefer("4N", "3M", "4M", "3N", "2N", "3y", "+z")
    with anywhere("1x 1y 1N"):
        bid("2x", "6-10 points, support, to play", shows="at most 10, together 8+x, unbalanced")
        bid("2y", "6-10 points, 5+y, to play", shows="and unbalanced")
        prefer("4N", "3y", "3x", "4M", "3z", "2z", "3N", "2N", "2y", "2x")
    with anywhere("1x 1y 2x"):
        bid("2y", "6-10 points, 6+y, at most 1x, to play", if_legal=True)
        bid("+z", "11+ points, natural or a stopper, forcing", shows="12+, 3+z, 5+y")
        prefer("4N", "3M", "4M", "+z", "3N", "3y", "3x", "2N", "2y")
    with anywhere("1m 1S 2m"), when(passed=False):
        bid("3H", "5+♠ and 5+♥, game forcing")
    with anywhere("1x 1y 1z"):
        bid("1N", "6-10, not forcing", shows="at most 10")
        bid("2z", "6-10 points, 4+z")
        bid("2x", "6-10 points, preference, to play", shows="at most 10, (4+x or (3x, unbalanced))")
        prefer(*GAMES_AND_INVITATIONS, "2z", "2y", "1S", "2x", "1N", "P")
    with anywhere("1x 1y 1z/2z", game_forced=False, unless=REVERSES):
        bid("P", "6-10 points, prefers z", shows="at most 10, 3+z, z > x, (at most 7 or 4+z)")
        bid("2x", "6-10 points, preference, to play", shows=f"at most 10, {PREFERENCE}")
        bid("2y", "6-10 points, usually 6+y, to play")
        bid("3z", "11-12 points, 4+z, invitational")
    with anywhere("1x 1y 1N/2x/1z/2z", game_forced=False, unless=REVERSES):
        bid("2N", "11-12 points, invitational", shows="11+ points, at most 12 HCP")
        bid("3x", "11-12 points, support, invitational", shows="11-12 points, together 8+x")
        bid("3y", "11-12 points, 6+y, invitational", shows="11+ points, at most 11 HCP, 6+y")
        prefer(*GAMES_AND_INVITATIONS, "2y", "P", "2x")


def after_a_strong_rebid() -> None:
    with anywhere("1x 1y 2N/3x"):
        bid("3y", "5+y, game forcing", shows="and together 24+", if_legal=True)
        with bid("3z", "natural, game forcing", shows="4+z, 5+y, together 24+", if_legal=True):
            bid("+y", "3+y")
        prefer("4N", "4M", "3y", "3N")
    with anywhere("1x 1y 2N"):
        with bid("3x", "support, game forcing", shows="4+x, unbalanced, together 25+"):
            bid("+y", "3+y")
        bid("3N", "to play", shows="together 24-32")
    with anywhere("1x 1y 2z/3z", game_forced=True):
        bid("+x", "preference", shows="together 7+x")
        bid("+y", "a good 5+y", shows="6+y, or 5+y, two of the top three in y")
        bid("+z", "4+z")
        prefer("4N", "+M", "+y", "+z", "+x", "3N")


def after_the_fourth_suit() -> None:
    natural = "1x 1y 1z/2z 2x/2y/2z/3x/3z ..."
    with anywhere("1x 1y 1z/2z 2C/2D/2H/2S/3C 2x/2z/2N/3x/3z", unless=natural, game_forced=False):
        note("After the fourth suit, a bid that could have been made a round earlier is forcing.")
        bid("P", "11-12 points, no better spot", shows="at most 11")
        bid("2N", "11-12 points, invitational", shows="at most 11", if_legal=True)
        bid("3y", "6+y, game forcing", shows="and 12+", if_legal=True)
        bid("3x", "support, game forcing", shows="12+, together 8+x", if_legal=True)
        bid("+z", "support, game forcing", shows="12+, together 8+z")
        prefer("4N", "4M", "3M", "3N", "3y", "+z", "3x", "2N", "P")
    with anywhere(
        "1x 1y 1z/2z 2C/2D/2H/2S 3C/3D/3H/3S", unless=[natural, "... 3x/3y/3z"], game_forced=False
    ):
        bid("3N", "to play", shows="short of slam")


def after_a_rebid_over_two() -> None:
    note("Unless a passed hand, responder promises another bid when opener has not bid game.")
    with anywhere("1M 2y", unless="1H 2S"):  # Opposite a passed hand, the tree has no rebids.
        bid("2M", "6+M, not forcing", shows="and at most 15 points", if_legal=True)
        bid("3M", "16+ points, 6+M")
        prefer("3M", "3N")
    with anywhere("1x 2y 2x", game_forced=False):
        bid("3x", "10-11 points, support, invitational", shows="at most 11, together 8+x")
        bid("+z", "natural or a stopper, forcing", shows="12+, 4+z, unbalanced")
    with anywhere("1x 2y 2z", game_forced=False):
        honour = "10-11, 2x, 1+ of the top three in x"
        bid("2x", "11-12 points, doubleton x, not forcing", shows=honour, if_legal=True)
        bid("3z", "10-11 points, 4+z, invitational", shows="at most 11, 4+z")
    with anywhere("1x 2y 2x/2z", game_forced=False):
        bid("2N", "10-11 points, invitational", shows="at most 11")
        bid("3y", "10-11 points, 6+y, invitational", shows="at most 11, 6+y")
        prefer("4N", "3M", "4M", "3N", "3m", "2x", "2N")


def after_a_jump_shift() -> None:
    with anywhere("1x 2y/3y", game_forced=True):
        bid("+y", "3+y")
        bid("+x", "usually 6+x")
        bid("+z", "values in z", shows="4+z, two of the top five in z")
        bid("+N", "nothing else to show", shows="at most 21")
        prefer("+y", "+x", "+z", "+N", "4M", "3N")


def third_calls() -> None:
    with anywhere("1x 1y/1N 2z 2x", game_forced=False):
        bid("2N", "16-18, invitational")
        bid("3x", "16-18 points, 6+x, invitational")
        bid("3z", "16-18 points, 5+z, invitational", shows="and 15+ HCP")
        prefer("3x", "3z", "2N")
    with anywhere("1x 1y/2y 2x 2z/3z", game_forced=False):
        bid("+y", "3+y")
        bid("+z", "4+z")
        bid("+N", "the unbid suit stopped, no fit", shows="semi-balanced")
        bid("+x", "nothing else to show", shows="5+x")
        prefer("+M", "+N", "+y", "+z", "+x")
    with anywhere("1C 1D 1H 1S"):
        bid("1N", "13-15 points, not four spades")
        bid("2S", "13-15 points, four spades")
        bid("2N", "16-18 points, not four spades, invitational")
        bid("3S", "16-18 points, four spades, invitational")
