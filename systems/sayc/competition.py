"""We open, and they come in."""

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
    system_on,
    when,
)
from bidtree.conventions import jordan_2nt, negative_doubles

from .defence import takeout_answers

JUMP_OVERCALLS = ["1m (2M)", "1C (2D)", "1H (2S)"]
SUPPORT = "(together 8+x or 4+x)"
"""Once they compete, a raise of a minor may be a trump short."""


def over_our_suit(opened: Strain) -> None:
    with section("They compete"):
        with bid("(X)", "takeout"):
            for suit in SUITS:
                if suit < opened:
                    bid(f"2{suit}", f"6-10 points, usually six {suit.plural}, not forcing")
            jordan_2nt(opened)
        bid("(+y)", "natural")
        bid("(++y)", "weak jump")
        negative_doubles(opened, through="2S")
        bid("(1N)", "15-18 balanced")
        if opened in MINORS:
            after_two_suiter(opened, f"(2{opened})", "Michaels, both majors", list(MAJORS))
        else:
            meaning = f"Michaels, {opened.other.plural} and a minor"
            after_two_suiter(opened, f"(2{opened})", meaning, [opened.other])
        lowest = [suit for suit in SUITS if suit != opened][:2]
        after_two_suiter(opened, "(2N)", f"{lowest[0].plural} and {lowest[1].plural}", lowest)


def after_two_suiter(opened: Strain, call: str, meaning: str, shown: list[Strain]) -> None:
    with bid(call, meaning, artificial=True):
        bid("X", "10+ points")
        with when(passed=False):
            for suit in shown:
                # With two cue bids to choose from, we make the one where we have something.
                values = f", {suit} stopped" if len(shown) > 1 else ""
                meaning = f"cue bid, support{values}, game forcing"
                shows = f"13+, together 8+{opened}{values}"
                bid(f"+{suit}", meaning, artificial=True, shows=shows)
            prefer(*(f"+{suit}" for suit in shown))


def general_rules() -> None:
    note("""
        A natural bid means what it would have meant without them. Their bid or double turns our
        conventions off, unless these notes keep them on. We play negative doubles through 2♠; they
        stand under each opening, as under [1♠](#1S). Over a weak two, 2NT still asks for a feature,
        with their suit stopped or support for our major. If they double an artificial bid, our
        redouble offers to play in that suit.
    """)
    with section("Responding over an overcall"):
        over_an_overcall()
    with section("Responding over other actions"):
        over_other_actions()
    with section("Opener's rebid"):
        note("All of this is common practice.")
        opposite_a_new_suit()
        opposite_a_double()
        opposite_a_pass()
    with section("Responder reopens"):
        responder_reopens()
    with section("Penalty doubles and redoubles"):
        penalties()


def over_an_overcall() -> None:
    with anywhere("1m (1H)"):
        bid("1S", "6+ points, 5+♠, forcing unless a passed hand", note="With four, double.")
    with anywhere("1C (1D)"):
        bid("1M", "6+ points, 4+M, forcing unless a passed hand", shows="and (M > oM or 5+M)")
    with anywhere("1x (1y)"):
        bid("1N", "6-10, y stopped")
        with when(passed=False):
            bid("2N", "13-15 balanced, y stopped, game forcing")
            jump_shift = "17+ points, a good 5+z, game forcing, slam interest"
            bid("++z", jump_shift, shows="and 6+z, a fair suit")
        with when(passed=True):
            bid("2N", "11-12 balanced, y stopped, invitational")
    with anywhere("1x (2y)", unless=JUMP_OVERCALLS):
        bid("2N", "12-14, y stopped", shows="and at most 4y")
    with anywhere("1x (1y/2y)", unless=JUMP_OVERCALLS):
        bid("2x", "6-10 points, support", shows=f"6-10 points, {SUPPORT}")
        bid("3x", "10-12 points, support, invitational", shows=f"11-12 points, {SUPPORT}")
    with anywhere("1M (X/1y/2y)"):
        bid("4M", "usually 5+M, preemptive", shows="3-9 HCP, 5+M, unbalanced")
    with anywhere("1x (2y/3y)"):
        bid("3x", "7-11 points, support", shows=f"7-11 points, {SUPPORT}", if_legal=True)
    with anywhere("1M (3y/4y)"):
        bid("4M", "support, to play", shows="10-18, 3+M, 12+ points", if_legal=True)
    with anywhere("1m (3S)"):
        bid("4H", "to play", shows="12-18, 6+♥")
    with anywhere("1x (1y/2y)"), when(passed=False):
        shows = "13+ points, (together 8+x or (4+x, no four-card major)), or 15+ HCP, 4333"
        with bid("+y", "cue bid, usually support, game forcing", artificial=True, shows=shows):
            bid("+z", "4+z")
            bid("+N", "y stopped")
            bid("+x", "nothing else to show", shows="3+x")
            prefer("+M", "+N", "+z", "+x")
    with anywhere("1x (1y/2y/3y)"):
        bid("+z", "11+ points, usually 5+z, forcing unless a passed hand", shows="and 4+z")
    with anywhere("1M (1y/2y/3y)"):
        bid("3N", "to play", shows="enough for 3NT, y stopped, at most 4y, at most 2M")
        prefer("3M", "2M", "4M", "+oM", "X", "+z", "2N", "3N", "1N", "+y")
    with anywhere("1m (1y/2y/3y)"):
        bid("3N", "to play", shows="enough for 3NT, y stopped")
        prefer("+M", "X", "+z", "2N", "3N", "1N", "3m", "2m", "+y")


def over_other_actions() -> None:
    with anywhere("1x (X)"):
        bid("XX", "10+ points, no better description", shows="10+ HCP")
        bid("1y", "6+ points, 4+y, forcing unless a passed hand", if_legal=True)
        bid("1N", "6-9 balanced")
        bid("++y", "weak, 6+y, to play", shows="2-7, 6+y")
        bid("2x", "6-9 points, support", shows=f"6-9 points, {SUPPORT}")
        prefer("4M", "2N", "3x", "++y", "2M", "1y", "XX", "2m", "1N")
    with anywhere("1x (1N)"):
        bid("X", "10+ points, penalty")
        bid("2y", "under 10 points, 5+y, not forcing", shows="and 5+ HCP, a fair suit")
        bid("2x", "6-9 points, support", shows=f"6-9 points, {SUPPORT}")
    with anywhere("1x (2x/2N)"):
        bid("+x", "6-10 points, support", shows=f"6-10 points, {SUPPORT}")
    with anywhere("1M (2M/2N) ..."):
        bid("4M", "to play", shows="together 8+M, enough for four of a major")


def opposite_a_new_suit() -> None:
    with anywhere("1x (X/1z/2z) 1y/2y", unless="1x (X) 2y"):
        bid("++y", "16+ points, support", shows="16+ points, together 8+y")
        bid("++x", "16+ points, 6+x")
        bid("++N", "18-19 balanced")
    with anywhere("1x (X/1z/2z/3z) 1y/2y/3y", unless="1x (X) 2y/3y"):
        bid("+y", "support", shows="together 8+y")
        bid(
            "+N",
            "their suit stopped",
            shows="a stopper in their suit, (semi-balanced or at most 5x)",
        )
        bid("+x", "usually 6+x", shows="and 3+x")
        prefer("4M", "++M", "++N", "++y", "++x", "+M", "+N", "+y", "+x")


def opposite_a_double() -> None:
    for major in MAJORS:
        named = [f"1{major} ...", f"1y (1{major}/2{major}) ..."]
        with anywhere("1y (1x/2x) X (XX/2x/3x)", unless=named):
            bid(f"+{major}", f"4+{major}")
    with anywhere("1y (1x/2x) X (P/XX/2x/3x)"):
        bid("+z", "4+z", shows="and (17+ points or 5+z)")
        bid("+y", "6+y")


def opposite_a_pass() -> None:
    with anywhere("1y (1x/2x/3x) P (P)"):
        note("Responder may be waiting with a penalty double, so reopen when short in their suit.")
        reopen("at most 2x, (takeout shape or 6+y), or 18+ HCP, at most 3x")
    with anywhere("1y (P/X/1x/2x) P (1x/2x/3x)"):
        reopen("15+ HCP, at most 2x, takeout shape")
    for auction in ("1y (1x/2x) P (P/2x)", "1y (P/X) P (1x/2x)"):
        with anywhere(auction):
            bid("++N", "19+, x stopped, a source of tricks", shows="19+, x stopped, 6+y")
            bid("++y", "17+, a good 6+y", shows="17+ HCP, 6+y, a fair suit")


def responder_reopens() -> None:
    with anywhere("1y 1z/2z (2x/3x) P (P)"):
        with bid("X", "10+, takeout", shows="10+ HCP, at most 2x, at most 5z"):
            bid("P", "4+x, for penalty")
            bid("+z", "3+z")
            bid("+N", "x stopped")
            bid("+y", "nothing else to show", shows="3+y")
            prefer("+z", "P", "+N")


def reopen(shows: str) -> None:
    with bid("X", "takeout", shows=shows, forcing=True):
        takeout_answers()
        bid("+y", "preference, may be very weak", shows="together 7+y, together 0-23")
    bid("+N", "18-19 balanced, x stopped")
    bid("+y", "6+y", shows="and (14+ HCP or 7+y)")
    bid("+z", "4+z, a shapely hand", shows="5+z, or 4+z, 5+y, 16+ HCP")
    prefer("+N", "++y", "X", "+z", "+y")


def penalties() -> None:
    trumps = "together 20+, 4+x, two of the top five in x"
    with anywhere("2y/3y/4y (2x/3x/4x)", unless="2C ..."):
        bid("X", "penalty", shows=trumps)
    with anywhere("1N/2N 2C/3C (2x/3x)"):
        bid("X", "penalty", shows="4+x")
        bid("+y", "4+y", shows="and a four-card major")
        prefer("+H", "+S", "X")
    with anywhere("2N/2C (2x/3x/4x)"):
        bid("X", "penalty", shows="4+ HCP, 4+x")
    with anywhere("1y (X) XX ... (1x/2x/3x)"):
        bid("X", "penalty", shows="4+x")
    with anywhere("1y (X) XX (1x/2x) P (P)"):
        bid("+y", "10-12, support", shows="10-12, together 8+y")
        bid("+z", "4+z, forcing")
        bid("+N", "10-12, x stopped")
        prefer("4M", "X", "3N", "+y", "+N", "+z")
    with anywhere("1y (3x/4x)"):
        bid("X", "penalty", shows=f"{trumps}, or together 25+, 2+x")
    responder_passed = "1y (P/X/1x/2x/3x/4x/1z/2z/3z/1N/2N/2y) P ..."
    with anywhere("1y ... (2x/3x/4x/5x)", unless=["1y (2x)", responder_passed, "... 4N ..."]):
        bid("X", "penalty", shows=f"{trumps}, or together 25+, 3+x, semi-balanced")
        prefer("4M", "3N", "X")
    with anywhere("... (3x/4x/5x)", trumps=True, unless="... 4N ..."):
        bid("X", "penalty", shows=f"{trumps}, or together 25+, 2+x")
    with anywhere("1x/2x/3x P (X) P (P)"):
        with bid("XX", "SOS: partner must run", alert=True, shows="at most 3x, together 0-6x"):
            bid("+y", "the best of the other suits", shows="4+y, or 3+y, 4333")
    with anywhere("... 4M/5x (X)", unless=["... 4N ...", "3N ...", "... 4C ..."]):
        bid("XX", "expects to make", shows="together 29+, or 20+ HCP, at most 3 losers")


def over_our_notrump() -> None:
    with section("They compete"):
        with bid("(X)"):
            system_on("1N")
        note("Over their bid, Stayman and transfers are off.")
        bid("(2x)", "natural")
        with anywhere("(2x)"):
            bid("X", "penalty", shows="7+ HCP, 4+x")
            with bid("2y", "5+y, to play", shows="and 3-8", if_legal=True):
                bid("P", "to play", shows="15-17")
            with bid("2N", "8-9, invitational"):
                bid("3N", "maximum")
            with bid("3y", "5+y, forcing", shows="and 9+ HCP"):
                bid("3N", "usually no fit", shows="15-17")
                bid("4y", "3+y")
                prefer("4M", "3N")
            cue = "cue bid in place of Stayman, game forcing"
            with bid("3x", cue, artificial=True, shows="10+ HCP, a four-card major"):
                with bid("+y", "4+y"):
                    bid("4y", "to play", shows="4+y", if_legal=True)
                bid("3N", "no four-card major to show", shows="15-17")
                prefer("+M", "3N")
            bid("3N", "to play", shows="10-17")
            prefer("X", "3M", "3N", "2y", "2N")
        with anywhere("(3x)"):
            bid("X", "penalty", shows="8+ HCP, 3+x")
            bid("3N", "to play", shows="10-17")
            with bid("3y", "5+y, forcing", shows="and 9+ HCP", if_legal=True):
                bid("3N", "doubleton y")
                bid("4y", "3+y")

    with after("2C"):
        with bid("(X)"):
            system_on("1N-2C")
            bid("XX", "good clubs, offers to play here", shows="4+♣, three of the top five in ♣")
    for major in MAJORS:
        with after(f"2{major.below}"):
            with bid("(X)"):
                with bid("P", f"doubleton {major.name}"):
                    bid(f"2{major}", "to play", shows="at most 7")
                    bid("2N", "8-9, invitational")
                    bid("3N", "to play", shows=f"10-17, 5{major}")
                    bid(f"4{major}", "to play", shows=f"9-17, 6+{major}")
                good = f"4+{major.below}, three of the top five in {major.below}"
                bid("XX", f"good {major.below.plural}, offers to play here", shows=good)
                bid(f"2{major}", f"3+{major}", agrees=major)
            with bid(f"(+{major.other})", "natural"):
                shows = f"4+{major}, or 3{major} and 16+ HCP"
                bid(
                    f"3{major}",
                    f"four {major.plural}, or three and no minimum",
                    agrees=major,
                    shows=shows,
                )
