"""We open, and they come in."""

from bidtree import MAJORS, MINORS, SUITS, Strain, after, anywhere, bid, note, section, system_on
from bidtree.conventions import jordan_2nt, negative_doubles


def general_rules() -> None:
    note("""
        The details stand under each opening, as under [1♠](#1S) and [1NT](#1N). Elsewhere:

        - A natural bid means what it would have meant without them.
        - Their bid or double turns our conventions off, unless these notes keep them on.
        - Over a weak two, 2NT still asks for a feature.
        - If they double an artificial bid, our redouble offers to play in that suit.
    """)
    with anywhere("1x (3y/4y)"):
        bid("X", "penalty")
    with anywhere("1x/2x/3x P (X) P (P)"):
        bid("XX", "SOS: partner must run", alert=True)
    with anywhere("... 4M/5x (X)", unless="... 4N ..."):
        bid("XX", "expects to make")


def over_our_suit(opened: Strain, support: int) -> None:
    with section("They overcall"):
        at = SUITS.index(opened)
        others = SUITS[at + 1 :] + SUITS[:at]  # The cheapest first.
        for theirs in others:
            with bid(f"(+{theirs})", "natural"):
                after_overcall(opened, theirs, support)
        for theirs in others:
            bid(f"(++{theirs})", "weak jump")
        bid("(3y)", "preempt")
        negative_doubles(opened, through="2S")
        with bid("(1N)", "15-18 balanced"):
            bid("X", "10+ points, penalty")
            bid("2y", "under 10 points, 5+y, not forcing")
            bid(f"2{opened}", f"6-9 points, {support}+{opened}")

    with section("They double"):
        with bid("(X)", "takeout"):
            bid("XX", "10+ points, no better description")
            bid("1y", "6+ points, 4+y, forcing", if_legal=True)
            bid("1N", "6-9 balanced")
            for suit in SUITS:
                if suit < opened:
                    bid(f"2{suit}", f"6-10 points, usually six {suit.plural}, not forcing")
            bid(f"2{opened}", f"6-9 points, {support}+{opened}")
            bid("++y", "weak, 6+y, to play")
            jordan_2nt(opened)

    with section("They show two suits"):
        if opened in MINORS:
            after_two_suiter(f"(2{opened})", "Michaels, both majors", list(MAJORS))
        else:
            other = opened.other
            after_two_suiter(f"(2{opened})", f"Michaels, {other.plural} and a minor", [other])
        lowest = [suit for suit in SUITS if suit != opened][:2]
        after_two_suiter("(2N)", f"{lowest[0].plural} and {lowest[1].plural}", lowest)


def after_overcall(opened: Strain, theirs: Strain, support: int) -> None:
    at_one_level = theirs > opened
    for suit in SUITS:
        if suit in (opened, theirs):
            continue
        if at_one_level and suit > theirs:
            # Over 1♥, four spades would double.
            length = 5 if theirs in MAJORS else 4
            bid(f"1{suit}", f"6+ points, {length}+{suit}, forcing")
        else:
            bid(f"+{suit}", f"11+ points, {5 if suit in MAJORS else 4}+{suit}, forcing")
    stopper = f"a {theirs.name} stopper"
    if at_one_level:
        bid("1N", f"6-10, {stopper}")
        bid("2N", f"13-15 balanced, {stopper}, game forcing")
    else:
        bid("2N", f"12-14, {stopper}")
    bid(f"+{theirs}", "cue bid, usually support, game forcing")
    bid(f"2{opened}", f"6-10 points, {min(support, 4)}+{opened}")
    bid(f"3{opened}", f"10-11 points, {min(support, 4)}+{opened}, invitational")
    bid("3N", "to play")
    if opened in MAJORS:
        bid(f"4{opened}", f"usually 5+{opened}, preemptive")


def after_two_suiter(call: str, meaning: str, shown: list[Strain]) -> None:
    with bid(call, meaning):
        bid("X", "10+ points")
        for suit in shown:
            bid(f"+{suit}", "cue bid, game forcing")


def over_our_notrump() -> None:
    with section("They compete"):
        with bid("(X)"):
            system_on("1N")
        for theirs in SUITS:
            with bid(f"(2{theirs})", "natural", note="Stayman and transfers are off."):
                bid("X", "penalty")
                bid("2y", "5+y, to play", if_legal=True)
                bid("2N", "8-9, invitational")
                bid("3y", "5+y, forcing")
                with bid(f"3{theirs}", "cue bid in place of Stayman, game forcing"):
                    for major in MAJORS:
                        if major != theirs:
                            bid(f"+{major}", f"4+{major}")
                    bid("3N", "no four-card major to show")
                bid("3N", "to play")

    with after("2C-(X)"):
        bid("XX", "good clubs, offers to play here")
    for major in MAJORS:
        with after(f"2{major.below}"):
            with bid("(X)"):
                bid("P", f"doubleton {major.name}")
                bid("XX", f"good {major.below.plural}, offers to play here")
                bid(f"2{major}", f"3+{major}")
            with bid(f"(+{major.other})", "natural"):
                bid(f"3{major}", f"3+{major}")
