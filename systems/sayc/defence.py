"""They open."""

from bidtree import (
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
from bidtree.conventions import michaels, takeout_double_advances, unusual_2nt

JUMPS = ["(1m) 2M ...", "(1C) 2D ...", "(1H) 2S ..."]
NO_JUMPS = ["(1M) 2m ...", "(1D) 2C ...", "(1S) 2H ..."]
CUE_BID = "(1M) 2M/3M ..."
GOOD_SUIT = "10-16, 6+#, a fair suit"
UNBID_SUITS = "at most 3x, at most 3y, (4432 or 5422 or 5431 or 5521 or 5530)"


def takeout(points: int, their_suit: Strain | str = "x", unit: str = "points") -> str:
    """The right shape with so many high cards, or a hand too strong for anything else."""
    return (
        f"{points}+ HCP, takeout shape, at most 2{their_suit}"
        f", or {max(points - 2, 8)}+ HCP, 5440, void in {their_suit}"
        f", or {max(points + 3, 15)}+ HCP, 4333, or {max(points + 5, 15)}+ {unit}"
    )


def against_one_of_a_suit() -> None:
    note("""
        The booklet gives 8-16 points for an overcall; with more, double first. The ranges at the
        two level, and those of the advances, are common practice. A hand that has passed keeps the
        same methods, but cannot hold the strong calls.
    """)
    for theirs in SUITS:
        with bid(f"(1{theirs})", "natural"):
            meaning = "takeout: opening values and the unbid suits, or any 17+"
            with bid("X", meaning, shows=takeout(12, theirs, "HCP"), forcing=True):
                takeout_double_advances(theirs)
            unbid = [suit for suit in reversed(SUITS) if suit != theirs]
            for suit in unbid:
                overcalls(theirs, suit)
            bid("1N", f"15-18 balanced, usually a {theirs.name} stopper")
            michaels(theirs, strength="8+ points" if theirs in MINORS else "10+ points")
            if theirs in MINORS:
                with after(f"2{theirs}"):
                    prefer("4M", "3M", "2M")
            unusual_2nt(theirs)
            with bid("P-(P)"):
                michaels(theirs, balancing=True)
            bid("3N", "to play", shows=f"14-21, a {theirs} stopper, 7+ in a minor")
            majors = [f"+{suit}" for suit in unbid if suit in MAJORS]
            prefer(f"2{theirs}", "4N", "2N", "1N", "4M", "3y", "++y", *majors, "X", "+y")
    with anywhere("(1x)"):
        bid("3y", "weak, usually 7+y, as if opened", shows="4-10, 7+y, a fair suit")
        bid("4y", "weak, usually 8+y, as if opened", shows="4-11, 8+y, a fair suit")
    with anywhere("(1M/2M/3M/4M)"):
        with bid(
            "4N",
            "both minors, a very strong hand",
            artificial=True,
            shows="5+♣, 5+♦, at most 3 losers",
        ):
            bid("5m", "preference", shows="m >= om, at most 25")
    with section("After our two-suiter"):
        after_two_suiters()
    with section("Advancing an overcall"):
        advances()
    with section("Advancing a notrump overcall"):
        advances_of_notrump()
    with section("After our takeout double"):
        after_a_double()


def after_two_suiters() -> None:
    with anywhere("(1M) 2M (X/3x)"):
        bid("+oM", "support", shows="3+oM, at most 11", agrees="oM")
    with anywhere("(1M) 2M (3M/4M)"):
        asks = "at most 2oM, 3+♣, 3+♦"
        with bid("4C", "pass or correct", alert=True, shows=f"{asks}, 6-11", if_legal=True):
            bid("4D", "5+♦")
        with bid("4N", "asks for the minor", alert=True, shows=f"{asks}, 12+"):
            bid("5m", "5+m")
    with anywhere("(1m) 2m (X/3m)"):
        bid("+M", "support", shows="3+M, M >= oM, at most 11", agrees="M")
    with anywhere("(1x) 2x/2N 2y/3y", trumps="y"):
        bid("+y", "a very good hand", shows="14+ HCP, at most 5 losers")


def after_a_double() -> None:
    not_takeout = ["(1N/2C) ...", "... 1y/2y/3y/2x/1N/2N ...", "... X (1N/2x/3x) X ..."]
    not_one_suit = ["... (1y/2y/3y/4y/2N/3N/4x/5x) ...", *not_takeout]
    for seat in ("X", "P (P) X"):
        with anywhere(f"... (1x/2x/3x) {seat}", we_opened=False, unless=["(1x) X", *not_one_suit]):
            takeout_answers()
        with anywhere(f"(1x) P (1N) {seat}"):
            takeout_answers()
    with anywhere("(1x) ... X (1N/2x)", unless=not_one_suit):
        free_bids()
    with anywhere("(1x/2x) ... X (3x)", unless=not_one_suit):
        bid("+z", "8+ points, 4+z", shows="and (5+z or a four-card major)")
        prefer("+M")
    with anywhere("(1x) X (1y/2y)"):
        free_bids()
    with anywhere("(1x) X (XX)"):
        bid("+y", "4+y, may be very weak", shows="4+y, at most 10")
    with anywhere("(1x) P (P) X 1y/2y"):
        bid("+N", "16-18 balanced, x stopped")
    with anywhere(
        "(1x/2x) ... X 1y/2y/3y (P/2x)",
        unless=["(2C) ...", "... 1z/2z/1N ... X ...", "... (1z/2z/1y/2y) ..."],
    ):
        bid("+y", "16+ points, 4+y", shows="and (17+ HCP or singleton or void), together 0-24")
        bid("+z", "17+ points, 5+z")
        bid("+N", "18+ balanced, x stopped")
        prefer("4M", "+y", "+z", "++z")
    with anywhere("(1x) X (1y/2y) P (P/1N/2x/2y)"):
        bid("X", "takeout again", shows="16+ HCP, takeout shape", if_legal=True)
        bid("+z", "17+ points, 5+z")
        prefer("+z")


def free_bids() -> None:
    bid("+z", "6-11 points, 4+z")
    bid("++z", "10+ points, 5+z")
    prefer("++z", "+M")


def overcalls(theirs: Strain, suit: Strain) -> None:
    level = 1 if suit > theirs else 2
    longest = "".join(f", {suit} >= {other}" for other in SUITS if other not in (suit, theirs))
    least = 8 if level == 1 else 11
    if level == 2:
        longest += f", (6+{suit} or 14+ points or singleton or void)"
    bid(
        f"{level}{suit}",
        f"{least}-16 points, 5+{suit}",
        shows=f"{least}+ points, at most 16 HCP, 5+{suit}, (a fair suit or 13+ HCP){longest}",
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
    with anywhere("(1x) 1M/2M (P/X/1z/2z/2x/1N)", unless=[*JUMPS, CUE_BID]):
        game = "5+M, at most 12, or 4+M, together 22-27, or 3+M, together 24-27"
        bid("4M", "to play", shows=game)
    with anywhere("(1x) 1y (P/X/1z/2z/2x/1N)"):
        bid("2y", "6-10 points, 3+y", if_legal=True)
        bid("3y", "3+y, invitational", shows="11-12 points, 3+y")
        prefer("4M", "3y", "2y")
    with anywhere("(1x) 2y (P/X/2z/2x)", unless=JUMPS):
        bid("3y", "7-11 points, 3+y")
    with anywhere("(1x) 2y/3y (P/X/2x/3x/2z)", unless=NO_JUMPS):
        bid("+y", "support, to play", shows="3+y, 6-15")
    with anywhere("(1x) 2M/3M (P/X/2x/3x/2z)", unless=[*NO_JUMPS, CUE_BID]):
        bid("4M", "support, to play", shows="4+M, at most 16, or 2+M, 16-23")
        prefer("4M")
    with anywhere("(1x) P (P) 1y"):
        bid("2y", "8-11 points, 3+y")
        bid("3y", "12-14 points, 3+y, invitational")
        bid("1N", "9-12, x stopped")
        bid("2N", "13-14, x stopped, invitational")
        prefer("4M", "3M", "2M", "2N", "1N")
    with anywhere("(1x) 1y/2y", unless=JUMPS):
        cue = "cue bid, asks for the overcaller's strength, forcing"
        with bid("+x", cue, artificial=True, shows="12+ points, 3+y, or 16+ HCP"):
            bid("+y", "minimum")
            bid("+z", "11+ points, values in z", shows="11+ points, 3+z")
            bid("+N", "11+ points, x stopped")
            prefer("+y", "+N")
        bid("+z", "5+z, not forcing", shows="and 8-15, a fair suit, at most 2y")
        bid("3N", "to play", shows="together 23-32, x stopped, at most 2y")
        prefer("4M", "2y/3y", "+z", "2N", "3N", "1N", "+x", "++z")


def advances_of_notrump() -> None:
    note("Stayman is on, and every other advance is natural.")
    unnatural = [
        "(1x) 2N",
        "(2C) ...",
        "... X/1y/2y/2x ...",
        "(1x/2x) ... (1y/2y/2x/1N) ...",
        "... 1N ... 2N",
    ]
    with anywhere("(1x/2x) ... 1N/2N", unless=unnatural):
        bid("P", "to play", shows="together 0-22, at most 10")
        asks = "a four-card major, (together 23+ or 11+ HCP)"
        with bid("+C", "Stayman", artificial=True, forcing=True, shows=asks):
            bid("+D", "no four-card major to show", artificial=True, shows="at most 21")
        with bid("2y", "5+y, to play", shows="and together 0-22", if_legal=True):
            bid("P", "to play", shows="at most 18")
        with bid(
            "2N", "invitational", shows="together 0-24, (together 23+ or 11+ HCP)", if_legal=True
        ):
            bid("3N", "maximum")
        with bid("3y", "5+y, game forcing", shows="and (5 in a major or 6+y)"):
            bid("3N", "usually no fit", shows="at most 21")
            bid("4y", "3+y")
            prefer("4M", "3N")
        bid("3N", "to play", shows="together 23+")
        prefer("3M", "+C", "2N", "3N", "2y")
    not_stayman = [
        "... 1N 3C",
        "(1x) 2N 3C",
        "(2C) ...",
        "... X/1x/2x/1N ... 1N/2N 2C/3C",
        "(1x/2x) ... (1y/2y/2x/1N) ...",
    ]
    for theirs, ours in (("m", "M"), ("M", "oM")):
        with anywhere(f"(1{theirs}) 1N"):
            bid(f"4{ours}", f"6+{ours}, to play", shows="and 8+ HCP")
            prefer(f"4{ours}", f"3{ours}")
        with anywhere(f"(1{theirs}/2{theirs}) ... 1N/2N 2C/3C", unless=not_stayman):
            bid(f"+{ours}", f"4+{ours}")
            prefer("+H", "+S", "+D", "2N", "3N")
    with anywhere("(1x/2x) ... 1N/2N 2C/3C 2y/3y", unless="... 2D/3D/3C"):
        bid("3y", "4+y, invitational", shows="4+y, together 0-24", if_legal=True)
        bid("4y", "to play", shows="4+y, together 25+")
    with anywhere("(1x/2x) ... 1N/2N 2C/3C 2D/2H/2S", unless=unnatural[:2]):
        with bid("2N", "no fit, invitational", shows="together 0-24"):
            bid("3N", "maximum")
        prefer("4M", "3M", "3N", "2N")
    with anywhere("(2x) ... 2N 3C 3D/3M", unless=unnatural[:2]):
        bid("3N", "no fit, to play", shows="together 0-32")
        prefer("4M", "3N")
    with anywhere("(1m) 1N 2C 2D"):
        with bid("3M", "5+M, game forcing", shows="and together 24+"):
            bid("3N", "doubleton M")
            bid("4M", "3+M")


def against_notrump() -> None:
    with bid("(1N)", "balanced"):
        with bid("X", "penalty", shows="16+ HCP"):
            bid("2x", "weak, 5+x, to play", shows="at most 4, 5+x, unbalanced")
        bid("2x", "natural, 5+x", shows="and 9-15, a fair suit, (6+x or singleton or void)")
        bid("3x", "usually 7+x, preemptive", shows="5-13, 7+x, a fair suit")
        prefer("X", "3x", "2S", "2H")
    with anywhere("(1N) P (P)"):
        bid("X", "penalty", shows="15+ HCP")
        bid("2x", "natural, 5+x", shows="and 7-14, unbalanced")
        prefer("X", "2S", "2H")
    with anywhere("(1N) P (2x)"):
        bid("X", "asks for a lead if x is artificial", shows="5+x, three of the top five in x")
        bid("+m", "natural, a good suit", shows=GOOD_SUIT)
    for response, overcall in (("2C", "2H"), ("2m", "2S")):  # Never the suit of their transfer.
        with anywhere(f"(1N) P ({response})"):
            bid(overcall, "natural, a good suit", shows=GOOD_SUIT)
    with section("Over their 1NT"):
        advances_over_notrump("(1N) 2x")
    advances_over_notrump("(1N) P (P) 2x")


def advances_over_notrump(overcall: str) -> None:
    with anywhere(f"{overcall} (P/X)"):
        bid("3x", "3+x, invitational", shows="10-13, 3+x")
        bid("+y", "6+y, no fit, not forcing", shows="6+y, at most 1x, at most 13")
        bid("2N", "12-14, invitational", shows="and at most 2x")
    with anywhere(f"{overcall} ...", unless=["... (2z/3z) ...", "... X"], trumps=False):
        bid("2y/3y", "natural", shows="5+y, at most 2x, together 20-24", if_legal=True)


def against_preempts() -> None:
    for level, suits in ((2, SUITS[1:]), (3, SUITS)):
        for theirs in suits:
            with bid(f"({level}{theirs})", "weak two" if level == 2 else "preempt"):
                with bid("X", "takeout", shows=takeout(11 + level, theirs), forcing=True):
                    for major in MAJORS:
                        if major != theirs and (level == 2 or major > theirs):
                            length = f"{7 - level}+{major}"
                            bid(f"4{major}", "to play", shows=f"{length}, together 23-30")
                bid("+y", "opening values, 5+y", shows="13-18 points, 5+y, a fair suit")
                stopper = f"a {theirs.name} stopper"
                if level == 2:
                    bid("2N", f"15-18 balanced, {stopper}")
                else:
                    bid("3N", f"to play, {stopper}", shows="and 16-22, semi-balanced")
                michaels(theirs, level=level, strength="15+ points")
                prefer(f"+{theirs}", "+N", "++M", "+M", "3N", "X")
    with anywhere("(2x)", unless="(2C)"):
        bid("++y", "17+ points, a good 6+y", shows="and 15-19, three of the top five in y")
        bid("3N", "to play", shows="16-22, x stopped, 6+ in a minor, or 22-24, x stopped")
    with anywhere("(2C/2N)"):
        bid(
            "+y",
            "natural, a good suit",
            shows="6-15, 6+y, three of the top five in y, 1+ of the top two in y",
        )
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
            A call is much as it would be directly, but may be lighter. The figures for suits and
            doubles, the sound jump and the natural 2NT are common practice.
        """)
        with anywhere("(1x) P (P)"):
            bid("1N", "10-15 balanced")
            bid("2N", "19-21 balanced, x stopped")
            bid("++y", "13-16 points, a good 6+y")
            come_in("takeout, may be light", "natural, may be light", points=8)
        with anywhere("(2x/3x) P (P)", unless="(2C) ..."):
            bid("+N", "14-18 balanced, x stopped")
            come_in("takeout, may be light", "natural, may be light", points=11)
        with anywhere("(4x) P (P)"):
            bid("X", "as it would be directly", shows="15+ HCP")
            bid("+y", "natural, to play", shows="13+ points, 6+y, a fair suit")
            prefer("+M", "X")
        with anywhere("(1x) P (1N/2x) P (P)"):
            come_in("takeout, may be light", "natural, may be light", points=8)
        with anywhere("(1x) X (2x/3x) P (P)"):
            come_in("takeout again, with extra values", "natural, a strong hand", points=16)
        with anywhere("(1x) 1y/2y (1N/2x/3x) P (P)"):
            with bid("X", "takeout", shows="11+ HCP, at most 1x", forcing=True):
                bid("+y", "preference, may be very weak", shows="2+y")
                bid("+z", "usually 4+z, may be very weak")
            bid("+z", "a second suit", shows="5+z, 11+ HCP")
        with anywhere("(1y) P (1x) P (2x/2y) P (P)"):
            with bid("X", "takeout, may be light", shows=f"9+ HCP, {UNBID_SUITS}", forcing=True):
                takeout_answers()
            bid("+z", "natural, may be light", shows="8-14, 5+z, a fair suit")

    with section("When both of them bid"):
        with anywhere("(1x/2x) P (2x/3x)", unless="(2C) ..."):
            come_in("takeout", "natural, a good suit", points=12)
        with anywhere("(1x/2x/3x) P (4x)", unless="(2C) ..."):
            bid("X", "takeout, often passed", shows="15+ HCP, at most 2x, takeout shape")
            bid("+y", "natural, to play", shows="14+ points, 6+y, a fair suit")
        with anywhere("(1x) P (1N)"):
            come_in("takeout of x", "natural, a good suit", points=11)
        with anywhere("(1m) P (1N)"):
            majors = "Michaels: 5+♥ and 5+♠"
            with bid("2m", majors, artificial=True, forcing=True, shows="and 8+ points"):
                bid("2M", "preference, to play", shows="M >= oM, at most 20", agrees="M")
            prefer("2m")
        with anywhere("(1y) P (1x/2x)"):
            note("With two of their suits to choose from, we have no cue bid.")
            with bid(
                "X",
                "takeout for the unbid suits",
                shows=f"10+ HCP, {UNBID_SUITS}, or 18+ HCP",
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
    bid("X", double, shows=takeout(points), forcing=True)
    bid("+y", suit, shows=f"{points}-{points + 7} HCP, 5+y, (a fair suit or 6+y)")
    prefer("2x", "2N", "++y", "+M", "X", "1N", "+y")


def takeout_answers() -> None:
    """Beneath a double of their suit, x."""
    bid("P", "long, strong x, for penalty", shows="5+x, two of the top five in x")
    bid("+z", "usually 4+z, may be very weak", shows="and together 0-24")
    bid(
        "++z",
        "4+z, invites game or bids it",
        shows="4+z, 9+ HCP, together 0-24, (together 21+ or 11+ HCP)",
    )
    bid("+N", "x stopped", shows="and together 19-24, 6+ HCP")
    with bid("+x", "cue bid, game forcing", artificial=True, shows="together 25+"):
        bid("+z", "usually 4+z")
        prefer("+M")
    prefer("P", "++M", "+M", "+N", "+z", "3N")
