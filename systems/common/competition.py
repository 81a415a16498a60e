"""We open one of a suit, and they come in."""

from bidtree import (
    MAJORS,
    MINORS,
    Strain,
    after,
    anywhere,
    bid,
    card,
    change,
    note,
    prefer,
    remove,
    section,
    when,
)
from bidtree import conventions as library

from .defence import takeout_double
from .rebids import invite, unbid


def over_our_suit(opened: Strain, limited: bool = False, support: int | None = None) -> None:
    """`support` is the length that a raise needs, where the opening may be short."""
    with section("They compete"):
        with bid("(X)", "takeout"):
            over_a_double(opened, support)
        for theirs in unbid(opened):
            with bid(f"(+{theirs})", "natural"):
                library.cue_bid_raises(opened, theirs, support=support)
                over_an_overcall(opened, theirs)
            with bid(f"(++{theirs})", "weak jump"):
                over_a_jump(opened, theirs, level=2 if theirs > opened else 3)
            if theirs > opened:
                with bid(f"(3{theirs})", "preemptive"):
                    over_a_jump(opened, theirs, level=3)
        library.negative_doubles(opened, limited=limited)
        with bid("(1N)", "15-18 balanced"):
            bid("X", "10+, penalty")
            bid("2y", "5-9, usually 6+y, not forcing")
            bid(f"2{opened}", "5-9, support", shows=f"5-9, together 8+{opened}")
        with bid(f"(2{opened})", "Michaels", artificial=True):
            library.against_michaels(opened, support=support)
        if opened in MAJORS:
            with bid("(2N)", "both minors"):
                library.unusual_over_unusual(opened)
                with when(passed=True):  # It cannot force to game.
                    remove(f"3{opened.other.paired}")
        for responded in MAJORS:
            if responded > opened:
                with after(f"1{responded}"):
                    library.support_doubles(opened, responded)


def over_a_double(opened: Strain, support: int | None) -> None:
    library.jordan_2nt(opened)
    if support:
        meaning = f"10+ points, {support}+{opened}, limit raise or better"
        change("2N", meaning, artificial=True, forcing=True, agrees=opened)
    bid("XX", "10+, usually no fit")
    for suit in unbid(opened):
        if suit > opened:
            bid(f"1{suit}", f"6+ points, 4+{suit}, forcing")
        else:
            bid(f"2{suit}", f"6-9, usually 6+{suit}, not forcing")
    bid("1N", "7-9 balanced")
    bid(f"2{opened}", f"6-9, {support or (3 if opened in MAJORS else 4)}+{opened}")
    bid("++y", "2-5 HCP, 6+y, weak")
    raises = ["2N", f"3{opened}", f"2{opened}"]
    new = [f"1{suit}" for suit in unbid(opened) if suit > opened]
    prefer(*([*new, *raises] if opened in MINORS else [*raises, *new]), "XX", "1N")


def over_an_overcall(opened: Strain, theirs: Strain) -> None:
    stopper = f"a {theirs.name} stopper"
    new = unbid(opened, theirs)[::-1]
    for suit in new:
        if opened < theirs < suit:
            length = 4 if theirs in MINORS else 5
            bid(f"1{suit}", f"6+ points, {length}+{suit}, forcing")
        else:
            bid(f"+{suit}", f"11+ points, 5+{suit}, forcing")
    if theirs > opened:
        bid("1N", f"7-10, {stopper}")
    invite("2N", f"11-12, {stopper}", "3N")
    with when(passed=False):
        bid("3N", f"13-16, {stopper}")
    raises = [f"4{opened}", f"++{opened}", f"+{opened}", f"+{theirs}"]
    majors = [f"+{suit}" for suit in new if suit in MAJORS]
    if opened in MAJORS:
        prefer(*raises, *majors, "X")
    else:
        prefer(
            *(["X", *majors] if theirs in MINORS and theirs > opened else [*majors, "X"]),
            "3N",
            "2N",
        )


def over_a_jump(opened: Strain, theirs: Strain, level: int) -> None:
    fit, stopper = f"together 8+{opened}", f"a {theirs.name} stopper"
    if level == 2 or opened > theirs:
        bid(f"3{opened}", "7-11, support", shows=f"7-11, {fit}")
    if level == 2:
        invite("2N", f"10-12, {stopper}", "3N")
    if opened in MAJORS:
        least = 9 if level == 3 and theirs > opened else 12
        bid(f"4{opened}", "to play", shows=f"{least}-15, {fit}, or at most 11, 5+{opened}")
    past_3nt = level == 3
    with when(passed=False):
        for suit in unbid(opened, theirs):
            if past_3nt and suit in MAJORS and suit < theirs:
                bid(f"4{suit}", f"12+ points, 6+{suit}, to play")
            else:
                force = "forcing" if level == 2 and suit > theirs else "game forcing"
                bid(f"+{suit}", f"12+ points, 5+{suit}, {force}")
        bid("3N", f"13-16, {stopper}")
        if past_3nt and opened in MINORS:
            bid(f"5{opened}", "support, to play", shows=f"13-15, {fit}")
        strong = f"{16 if past_3nt or opened in MAJORS else 13}+, {fit}"
        meaning = f"cue bid: support, {'slam interest' if past_3nt else 'game forcing'}"
        with bid(
            f"+{theirs}", meaning, artificial=True, forcing="game", agrees=opened, shows=strong
        ):
            if past_3nt:
                bid(f"+{opened}", "no slam in view", shows="together 0-32")
    with when(passed=True):
        for suit in unbid(opened, theirs):
            if level == 2 or suit > theirs:
                bid(f"+{suit}", f"9-11, a good 5+{suit}, not forcing")
    prefer("4M", "+M", "X", "3N")


def general_rules(*artificial: str) -> None:
    """They do not hold in the `artificial` auctions."""
    note("""
        Doubles are negative through 3♠, and a cue bid is the good raise: each opening has the
        rows, as under [1♠](#1S). Once we have redoubled or found a fit, doubles are for penalty.
    """)
    card(
        maximal_double=True,
        major_jump_raise_overcalled="weak",
        diamond_jump_raise_overcalled="weak",
    )
    with section("Opener's rebid"):
        with anywhere(
            "1x (X/1z/2z/3z) 1y/2y/3y/4y",
            unless=["1x (X) 2y/3y/4y", "... 4M", *artificial],
            trumps=False,
        ):
            bid("+y", "support", shows="together 8+y")
            bid("+x", "usually 6+x, or nothing else to show", shows="2+x")
        with anywhere("1x (X/1z) 1y", unless=artificial):
            bid("++y", "extra values, 4+y, invitational", shows="maximum, 4+y")
            bid("++x", "extra values, 6+x, invitational", shows="maximum, 6+x")
            prefer("4M", "++y", "+y", "++x", "1S")
        with anywhere("1m (X/1D) 1H", unless=artificial):
            bid("1S", "4+♠, not forcing")
        with anywhere("1x (X) 1y", unless=artificial):
            bid("1N", "minimum, balanced")
        with anywhere("1x (1z/2z/3z) 1y/2y/3y", unless=artificial, trumps=False):
            bid("+N", "z stopped", shows="and semi-balanced")
            prefer("4M", "+y", "+N", "+x")
        with anywhere("1x (1y/2y/3y) P (P)", unless=artificial):
            note("Responder may have a penalty double, so reopen when short in their suit.")
            takeout_double("takeout", "at most 2y, no six-card suit", theirs="y")
            with after("X"):
                weak = "together 7+x, together 0-24"
                bid("+x", "preference, may be very weak", shows=weak)
                prefer("P", "+M", "+N", "+x")
            bid("+x", "6+x")
            bid("+z", "5+z")
    with section("Responder reopens"):
        with anywhere("1x 1y (1z/2z) P (P)", unless=artificial):
            with bid("X", "10+, takeout", shows="10+, at most 3z, at most 5y", forcing=True):
                bid("P", "4+z, for penalty")
                bid("+y", "3+y")
                bid("+N", "z stopped")
                bid("+x", "nothing else to show", shows="2+x")
                prefer("+y", "P", "+N")
            bid("+y", "6+y, not forcing", shows="and together 0-23")
            bid("+x", "support, not forcing", shows="together 8+x, together 0-22")
    with section("Penalty doubles"):
        with anywhere("1x (X) XX ... (1y/2y/3y)"):
            bid("X", "penalty", shows="4+y")
        with anywhere("1x (4y)", unless=artificial):
            bid("X", "10+, for penalty unless opener has a freak", shows="10+, 2+y")
        for major in MAJORS:
            with anywhere(f"... 2{major} (3{major.below})", trumps=major, game_forced=False):
                meaning = f"maximal: invites game in {major.plural}"
                with bid("X", meaning, artificial=True, forcing=True, shows="together 21-24"):
                    bid(f"3{major}", "minimum")
                    bid(f"4{major}", "maximum")
        with anywhere("... (3y/4y/5y)", trumps=True, unless="... 4N ..."):
            bid("X", "penalty", shows="together 22+, 3+y, two of the top five in y")
