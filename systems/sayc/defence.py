"""They open."""

from bidtree import (
    CLUBS,
    MAJORS,
    MINORS,
    SUITS,
    Strain,
    after,
    anywhere,
    bid,
    note,
    prefer,
    section,
)
from bidtree.conventions import michaels, stayman, takeout_double_advances, unusual_2nt

JUMPS = ["(1m) 2M ...", "(1C) 2D ...", "(1H) 2S ..."]


def takeout(points: int, their_suit: Strain | str = "x") -> str:
    """The right shape with so many high cards, or a hand too strong for anything else."""
    return f"{points}+ HCP, takeout shape, at most 2{their_suit}, or {max(points + 5, 15)}+ points"


def against_one_of_a_suit() -> None:
    note("""
        The booklet gives 8-16 points for an overcall; with more, double first. The ranges at the
        two level, and those of the advances, are common practice.
    """)
    for theirs in SUITS:
        with bid(f"(1{theirs})", "natural"):
            meaning = "takeout: opening values and the unbid suits, or any 17+"
            with bid("X", meaning, shows=takeout(12, theirs), forcing=True):
                takeout_double_advances(theirs)
            unbid = [suit for suit in reversed(SUITS) if suit != theirs]
            for suit in unbid:
                overcalls(theirs, suit)
            with bid("1N", f"15-18 balanced, usually a {theirs.name} stopper"):
                after_one_notrump(theirs)
            michaels(theirs, strength="8+ points" if theirs in MINORS else "10+ points")
            if theirs in MINORS:
                with after(f"2{theirs}"):
                    prefer("4M", "3M", "2M")
            unusual_2nt(theirs)
            with bid("P-(P)"):
                michaels(theirs)
            bid("3N", "to play", shows=f"14-21, a {theirs} stopper, 7+ in a minor")
            majors = [f"+{suit}" for suit in unbid if suit in MAJORS]
            prefer(f"2{theirs}", "4N", "2N", "1N", "4M", "3y", "++y", *majors, "X", "+y")
    with anywhere("(1x)"):
        bid("3y", "weak, usually 7+y, as if opened", shows="4-10, 7+y, a fair suit")
        bid("4y", "weak, usually 8+y, as if opened", shows="4-10, 8+y, a fair suit")
    with anywhere("(1M/2M/3M)"):
        with bid(
            "4N",
            "both minors, a very strong hand",
            artificial=True,
            shows="5+♣, 5+♦, at most 3 losers",
        ):
            bid("5m", "preference", shows="m >= om, at most 25")
    with section("When they bid over Michaels"):
        with anywhere("(1M) 2M (X/3x)"):
            bid("+oM", "support", shows="3+oM, at most 11", agrees="oM")
        with anywhere("(1m) 2m (X/3m)"):
            bid("+M", "support", shows="3+M, M >= oM, at most 11", agrees="M")
    with section("Advancing an overcall"):
        advances()
    with section("When they bid over our double"):
        for auction in ("(1x) X (1y/2y)", "(1x) X (2x/3x/1N)"):
            with anywhere(auction):
                bid("+z", "6-11 points, 4+z")
                bid("++z", "10+ points, 5+z")
                prefer("++z", "+M")
        with anywhere("(1x) X (XX)"):
            bid("+y", "4+y, may be very weak", shows="4+y, at most 10")


def overcalls(theirs: Strain, suit: Strain) -> None:
    level = 1 if suit > theirs else 2
    longest = "".join(f", {suit} >= {other}" for other in SUITS if other not in (suit, theirs))
    least = 8 if level == 1 else 11
    if level == 2:
        longest += f", (6+{suit} or 14+ points or singleton or void)"
    bid(
        f"{level}{suit}",
        f"{least}-16 points, 5+{suit}",
        shows=f"and (a fair suit or 13+ HCP){longest}",
    )
    length = "six" if level == 1 else "seven"
    weak = f"5-10, {5 + level}+{suit}, a fair suit"
    bid(f"{level + 1}{suit}", f"weak, usually {length} {suit.plural}, as if opened", shows=weak)


def advances() -> None:
    with anywhere("(1x) 1y"):
        bid("1N", "8-11, x stopped")
        bid("2N", "12-14, x stopped, invitational")
    with anywhere("(1x) 2y", unless=JUMPS):
        bid("2N", "11-13, x stopped, invitational")
    with anywhere("(1x) 1M/2M (P/X/1z/2z/2x/1N)", unless=JUMPS):
        bid("4M", "to play", shows="5+M, at most 12, or 3+M, together 22-27")
    with anywhere("(1x) 1y/2y (P/X/1z/2z/2x/1N)", unless=JUMPS):
        bid("+y", "6-10 points, 3+y")
        bid("++y", "3+y, invitational", shows="11-12 points, 3+y")
        prefer("4M", "++y", "+y")
    with anywhere("(1x) 1y/2y", unless=JUMPS):
        cue = "cue bid, asks for the overcaller's strength, forcing"
        with bid("+x", cue, artificial=True, shows="13+ points, 3+y, or 16+ HCP"):
            bid("+y", "minimum")
            bid("+z", "11+ points, values in z", shows="11+ points, 3+z")
            bid("+N", "11+ points, x stopped")
            prefer("+y", "+N")
        bid("+z", "5+z, not forcing", shows="and 8-15, a fair suit, at most 2y")
        bid("3N", "to play", shows="together 23-32, x stopped, at most 2y")
        prefer("4M", "++y", "+y", "+z", "2N", "3N", "1N", "+x")


def after_one_notrump(theirs: Strain) -> None:
    note("Stayman is on, and every other advance is natural.")
    bid("P", "0-7")
    if theirs in MINORS:
        stayman()
    else:
        stayman_with_one_major_unbid(theirs.other)
    for suit in SUITS:
        if suit not in (CLUBS, theirs):
            with bid(f"2{suit}", f"5+{suit}, to play", shows="and at most 7"):
                bid("P", "to play", shows="15-18")
        if suit in MAJORS and suit != theirs:
            with bid(f"3{suit}", f"5+{suit}, game forcing"):
                bid("3N", f"doubleton {suit.name}")
                bid(f"4{suit}", f"3+{suit}")
            bid(f"4{suit}", f"6+{suit}, to play", shows="and 8+ HCP")
    with bid("2N", "invitational"):
        bid("3N", "maximum")
    bid("3N", "to play", shows="enough for 3NT")
    prefer("4M", "3M", "2C")


def stayman_with_one_major_unbid(major: Strain) -> None:
    """The library's rebids would promise four cards in their suit."""
    meaning = "Stayman, asks for a four-card major"
    with bid("2C", meaning, artificial=True, forcing=True, shows=f"4{major}, together 23+"):
        bid("2D", "no four-card major", artificial=True)
        bid("2H", "4+♥, may have four spades")
        bid("2S", "4+♠, not four hearts")
        with anywhere("2D/2H/2S"):
            with bid("2N", "invitational"):
                bid("3N", "maximum")
            bid("3N", "to play", shows="enough for 3NT")
        with bid(f"2{major}"):
            bid(f"3{major}", f"4+{major}, invitational")
            bid(f"4{major}", "to play", shows=f"4+{major}, together 25+")
            prefer(f"4{major}", f"3{major}")


def against_notrump() -> None:
    with bid("(1N)", "balanced"):
        bid("X", "penalty", shows="16+ HCP")
        overcall_of_notrump("and 9-15, a fair suit, (6+x or singleton or void)")
        bid("3x", "usually 7+x, preemptive", shows="5-13, 7+x, a fair suit")
        prefer("X", "3x", "2S", "2H")
    with anywhere("(1N) P (P)"):
        bid("X", "penalty", shows="15+ HCP")
        overcall_of_notrump("and 7-14, unbalanced")
        prefer("X", "2S", "2H")


def overcall_of_notrump(shows: str) -> None:
    with bid("2x", "natural, 5+x", shows=shows):
        bid("3x", "3+x, invitational", shows="10-13, 3+x")
        bid("+y", "6+y, no fit, not forcing", shows="6+y, at most 1x, at most 13")
        bid("2N", "12-14, invitational", shows="and at most 2x")
        with anywhere(unless=["... (2z/3z) ...", "... X"], trumps=False):
            bid("2y/3y", "natural", shows="5+y, at most 2x, together 20-24")


def against_preempts() -> None:
    for level, suits in ((2, SUITS[1:]), (3, SUITS)):
        for theirs in suits:
            with bid(f"({level}{theirs})", "weak two" if level == 2 else "preempt"):
                bid("X", "takeout", shows=takeout(11 + level, theirs), forcing=True)
                bid("+y", "opening values, 5+y", shows="13-18 points, 5+y, a fair suit")
                stopper = f"a {theirs.name} stopper"
                if level == 2:
                    with bid("2N", f"15-18 balanced, {stopper}"):
                        bid("3N", "to play", shows="together 24-32")
                else:
                    bid("3N", f"to play, {stopper}", shows="and 16-22, semi-balanced")
                michaels(theirs, level=level, strength="15+ points")
                prefer(f"+{theirs}", "+N", "+M", "X")
    with anywhere("(2x/3x) X", unless="(2C) X"):
        takeout_answers()
    with bid("(4m)", "preempt"):
        with bid("X", "takeout", shows=takeout(14, "m")):
            bid("4M", "4+M", shows="and M >= oM, at most 20")
            bid("5om", "5+om", shows="and no four-card major, at most 20")
        bid("4M", "natural, to play", shows="14+ points, 6+M")
    with bid("(4M)", "preempt"):
        bid("X", "penalty", shows="16+ HCP, 2+M")
        bid("+y", "natural, to play", shows="15+ points, 6+y, a fair suit")


def later_seats() -> None:
    with section("In the pass-out seat"):
        note("""
            A call means much the same as it would directly, but may be lighter. The figures for
            suits and doubles, the sound jump and the natural 2NT are common practice.
        """)
        with anywhere("(1x) P (P)"):
            bid("1N", "10-15 balanced")
            bid("2N", "19-21 balanced, x stopped")
            bid("++y", "13-16 points, a good 6+y")
            come_in("takeout, may be light", "natural, may be light", points=8)
        with anywhere("(2x/3x) P (P)", unless="(2C) ..."):
            bid("+N", "14-18 balanced, x stopped")
            come_in("takeout, may be light", "natural, may be light", points=11)
        with anywhere("(1x) P (2x) P (P)"):
            come_in("takeout, may be light", "natural, may be light", points=8)
        with anywhere("(1x) X (2x/3x) P (P)"):
            come_in("takeout again, with extra values", "natural, a strong hand", points=16)

    with section("When both of them bid"):
        with anywhere("(1x/2x) P (2x/3x)", unless="(2C) ..."):
            come_in("takeout", "natural, a good suit", points=12)
        with anywhere("(1x) P (1N)"):
            come_in("takeout of x", "natural, a good suit", points=11)
        with anywhere("(1m) P (1N)"):
            with bid(
                "2m", "Michaels: 5+♥ and 5+♠", artificial=True, shows="and 8+ HCP", forcing=True
            ):
                bid("2M", "preference, to play", shows="M >= oM, at most 20", agrees="M")
            prefer("2m")
        with anywhere("(1y) P (1x/2x)"):
            note("With two of their suits to choose from, we have no cue bid.")
            shape = "at most 3x, at most 3y, (4432 or 5422 or 5431 or 5521 or 5530)"
            with bid(
                "X",
                "takeout for the unbid suits",
                shows=f"10+ HCP, {shape}, or 18+ HCP",
                forcing=True,
            ):
                takeout_answers()
            bid("+z", "natural, a good suit", shows="10-16, 5+z, a fair suit")
            bid("+x/+y", "natural, a good suit", shows="11-16, 6+#, a fair suit")
            bid("1N", "15-18 balanced", if_legal=True)
            bid("++z", "weak, 6+z", shows="5-9, 6+z, a fair suit")
        with anywhere("(1y/2y/1N/2N) P ... (4N) P (5x)"):
            bid("X", "asks for a lead of x", shows="two of the top three in x")


def come_in(double: str, suit: str, points: int) -> None:
    with bid("X", double, shows=takeout(points), forcing=True):
        takeout_answers()
    bid("+y", suit, shows=f"{points}-{points + 7} HCP, 5+y, (a fair suit or 6+y)")
    prefer("2x", "2N", "++y", "+M", "X", "1N", "+y")


def takeout_answers() -> None:
    """Beneath a double of their suit, x."""
    bid("P", "long, strong x, for penalty", shows="5+x, two of the top five in x")
    bid("+z", "usually 4+z, may be very weak", shows="and together 0-24")
    bid("++z", "4+z, invites game or bids it", shows="4+z, together 21-24")
    bid("+N", "x stopped", shows="and together 19-24, 6+ HCP")
    with bid("+x", "cue bid, game forcing", artificial=True, shows="together 25+"):
        bid("+z", "usually 4+z")
        prefer("+M")
    prefer("P", "++M", "+M", "+N", "+z", "3N")
