"""They open."""

from bidtree import CLUBS, MAJORS, MINORS, SUITS, Strain, bid, note
from bidtree.conventions import michaels, stayman, unusual_2nt


def against_one_of_a_suit() -> None:
    for theirs in SUITS:
        with bid(f"(1{theirs})", "natural"):
            takeout_double(theirs)
            for suit in SUITS:
                if suit != theirs:
                    overcalls(theirs, suit)
            with bid("1N", f"15-18 balanced, usually a {theirs.name} stopper"):
                note("Stayman is on, and every other advance is natural.")
                if theirs in MINORS:
                    stayman()
                else:
                    stayman_with_one_major_unbid(theirs.other)
                for suit in SUITS:
                    if suit not in (CLUBS, theirs):
                        bid(f"2{suit}", f"5+{suit}, to play")
                bid("2N", "invitational")
                bid("3N", "to play")
            michaels(theirs, strength="8+ points" if theirs in MINORS else "10+ points")
            unusual_2nt(theirs)
            with bid("P"):
                later_seats(theirs)


def takeout_double(theirs: Strain) -> None:
    with bid("X", "takeout: opening values and the unbid suits, or any 17+"):
        bid("P", f"long, strong {theirs.plural}, for penalty")
        bid("+y", "0-8 points, usually 4+y")
        bid("++y", "9-11 points, 4+y, invitational")
        bid("1N", f"6-10, a {theirs.name} stopper")
        bid("2N", f"11-12, a {theirs.name} stopper, invitational")
        bid(f"2{theirs}", "12+ points, cue bid, forcing")
        bid("3N", "to play")


def stayman_with_one_major_unbid(major: Strain) -> None:
    """The library's rebids would offer to play in their suit."""
    with bid("2C", "Stayman, asks for a four-card major"):
        for answer, shown in (
            ("2D", "no four-card major"),
            ("2H", "4+♥, may have four spades"),
            ("2S", "4+♠, not four hearts"),
        ):
            with bid(answer, shown):
                bid("2N", "invitational")
                bid("3N", "to play")
        with bid(f"2{major}"):
            bid(f"3{major}", f"4+{major}, invitational")
            bid(f"4{major}", "to play")


def overcalls(theirs: Strain, suit: Strain) -> None:
    level = 1 if suit > theirs else 2
    with bid(f"{level}{suit}", f"8-16 points, 5+{suit}", note="With more, double first."):
        with bid(f"+{theirs}", "cue bid, asks for the overcaller's strength, forcing"):
            bid(f"+{suit}", "minimum")
            bid("+y", "11+ points, values in y")
            bid("+N", f"11+ points, a {theirs.name} stopper")
        bid(f"{level + 1}{suit}", f"6-10 points, 3+{suit}")
        if level == 1 or suit in MINORS:
            bid(f"{level + 2}{suit}", f"3+{suit}, invitational")
        if suit in MAJORS:
            bid(f"4{suit}", "to play")
        bid("+y", "5+y, not forcing")
        if level == 1:
            bid("1N", f"8-11, a {theirs.name} stopper")
    length = "six" if level == 1 else "seven"
    bid(f"{level + 1}{suit}", f"weak, usually {length} {suit.plural}, as if opened")


def later_seats(theirs: Strain) -> None:
    with bid("(P)", note="In the pass-out seat, a call means the same but may be lighter."):
        bid("X", "takeout, may be light")
        bid("+y", "natural, may be light")
        bid("1N", "10-15 balanced")
    with bid("(+y)", "natural", note="With two of their suits to choose from, we have no cue bid."):
        bid("X", "takeout for the unbid suits")
        bid(f"+{theirs}", f"natural, good {theirs.plural}")
        bid("+y", "natural, a good suit")


def against_notrump() -> None:
    with bid("(1N)", "balanced"):
        bid("X", "penalty")
        bid("2x", "natural, 5+x")


def against_preempts() -> None:
    for level, suits in ((2, SUITS[1:]), (3, SUITS)):
        for theirs in suits:
            with bid(f"({level}{theirs})", "weak two" if level == 2 else "preempt"):
                bid("X", "takeout")
                bid("+y", "opening values, 5+y")
                strength = "15-18 balanced" if level == 2 else "to play"
                bid("+N", f"{strength}, a {theirs.name} stopper")
                michaels(theirs, level=level, strength="a strong hand")
    with bid("(4m)", "preempt"):
        bid("X", "takeout")
        bid("4M", "natural, to play")
    for theirs in MAJORS:
        with bid(f"(4{theirs})", "preempt"):
            bid("X", "penalty")
            bid("+y", "natural, to play")
