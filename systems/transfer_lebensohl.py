"""Transfer Lebensohl. One function serves 1NT overcalled and the doubled weak two."""

from bidtree import (
    DIAMONDS,
    HEARTS,
    MAJORS,
    SPADES,
    SUITS,
    Strain,
    bid,
    note,
    section,
    system,
    term,
)

THEIR_SUITS = (DIAMONDS, HEARTS, SPADES)


def lebensohl(theirs: Strain, *, we_doubled: bool = False, slams: bool = True) -> None:
    """Our calls over their two of a suit, opposite partner's 1NT or takeout double."""
    length = "4+" if we_doubled else "5+"
    term("weak", "0-7")
    term("invitational or better", "8+")
    term("the usual answer", "")
    term("game values", "12+" if we_doubled else "10+")

    if we_doubled:
        note("The source has no call here for an invitational hand without a five-card suit.")
        bid(
            "P",
            f"for penalties, with long and strong {theirs}",
            shows=f"5+{theirs}, (8+ or two of the top five in {theirs})",
        )
    else:
        bid("X", "negative, about 7+", note="Opener takes it out unless holding good trumps.")
    for major in MAJORS:
        if major > theirs:
            bid(f"2{major}", f"{length}{major}, to play", shows="and weak")

    if theirs == DIAMONDS:
        hands = "weak with ♣, or GF with a major"
        shows = f"weak, {length}♣, or game values, a four-card major, a ♦ stopper"
        if slams:
            hands = "weak with ♣, GF with a major, or a slam try in ♣"
            shows += ", or 15+, 6+♣"
    else:
        hands = f"weak with a suit below {theirs}, or GF with 4{theirs.other}"
        lower = " or ".join(f"{length}{suit}" for suit in SUITS if suit < theirs)
        shows = f"weak, ({lower}), or game values, 4{theirs.other}"
    with bid("2N", f"puppet to 3♣: {hands}", alert=True, shows=shows):
        with bid("3C", "the usual answer" if we_doubled else "forced", alert=True):
            bid("P", f"weak, {length}♣")
            for suit in THEIR_SUITS:
                if suit < theirs:
                    bid(f"3{suit}", f"{length}{suit}, to play", shows="and weak")
        if we_doubled:
            too_strong_for_three_clubs(theirs)

    for suit in THEIR_SUITS:
        if suit != theirs:
            transfer(suit, theirs)

    if theirs == DIAMONDS:
        game_hands_over_diamonds(slams)
    else:
        game_hands_over_a_major(theirs)
        if not we_doubled:
            bid("4m", f"5+m and 5+{theirs.other}, GF", alert=True)
        elif slams:
            bid("4m", "natural, slam try")


def transfer(suit: Strain, theirs: Strain) -> None:
    with bid(f"3{suit.below}", f"transfer: 5+{suit}, invitational or better", announce=suit.plural):
        bid(f"3{suit}", "declines; partner bids on with a game hand")
        if suit in MAJORS:
            bid("3N", f"accepts with 2{suit} and a {theirs} stopper")
            bid(f"4{suit}", f"accepts with 3+{suit}")
        else:
            bid(f"3{theirs}", f"accepts with no {theirs} stopper", alert=True)
            bid("3N", f"accepts with a {theirs} stopper")


def too_strong_for_three_clubs(theirs: Strain) -> None:
    """A doubler with extra values cannot risk a pass of 3♣."""
    for suit in THEIR_SUITS:
        if suit == theirs:
            bid(f"3{suit}", f"asks for a {theirs} stopper, GF", alert=True)
        else:
            bid(f"3{suit}", f"about 16-20, 5+{suit}, NF")
    bid("3N", f"19-20 with a {theirs} stopper, to play")


def game_hands_over_a_major(theirs: Strain) -> None:
    """Going through 2NT shows four of the other major, and 3NT shows a stopper."""
    other = theirs.other
    stopper = f"{theirs} stopper"

    with bid("2N-3C"):
        with bid(f"3{theirs}", f"4{other}, no {stopper}, GF", alert=True):
            bid("3N", f"a {stopper}, no {other} fit")
            bid("4m", "natural, with no fit and no stopper, NF")
            bid(f"4{other}", f"4+{other}")
        bid("3N", f"4{other} and a {stopper}; partner passes or bids 4{other}", alert=True)

    with bid(f"3{theirs.below}", f"asks for a {stopper}; at most 3{other}, GF", alert=True):
        bid(f"3{theirs}", f"no {stopper} either, so we need a suit contract", alert=True)
        bid("3N", f"a {stopper}")
    with bid("3S", "5+♣, GF", alert=True):
        note("The source makes this an invitation, but there is no room to decline below 3NT.")
        bid("3N", f"a {stopper}")
        bid("4C", f"no {stopper}")
    bid("3N", f"to play: a {stopper}, at most 3{other}", shows="and game values")


def game_hands_over_diamonds(slams: bool) -> None:
    """Both majors are unbid, so there are two kinds of Stayman: the slow one has a stopper."""
    with bid("2N-3C"):
        with bid("3D", "Stayman with a ♦ stopper, GF", alert=True):
            majors_up_the_line()
            bid("3N", "no four-card major")
        bid("3M", "5M and 4oM, GF", proposed=True)
        if slams:
            bid("3N", "long ♣ and a ♦ stopper, invites slam, NF", alert=True)
            bid("4C", "slam try with long ♣: no ♦ stopper, or too good for 3NT")

    with bid("3C", "Stayman with no ♦ stopper, GF", alert=True):
        with bid("3D", "no ♦ stopper, and not both majors", alert=True):
            majors_up_the_line()
        bid("3H", "4♥, with a ♦ stopper or with 4♠")
        bid("3S", "4♠ and a ♦ stopper")
        bid("3N", "a ♦ stopper, no four-card major")

    with bid("3S", "asks for a ♦ stopper; no four-card major, GF", alert=True):
        bid("3N", "a ♦ stopper")
        bid("4C", "no ♦ stopper, NF")
    bid("3N", "to play: a ♦ stopper, no four-card major", shows="and game values")


def majors_up_the_line() -> None:
    bid("3H", "4♥, may have 4♠ too")
    bid("3S", "4♠, at most 3♥")


with system("Transfer Lebensohl") as transfer_lebensohl:
    note("""
        When they take away the two level, 2NT makes partner bid 3♣, and our three-level suit bids
        are transfers. That leaves room to sign off, to invite and to force, and to find out
        whether their suit is stopped.
    """)

    with section("They overcall our 1NT"):
        with bid("1N", "15-17 balanced", announce="15 to 17"):
            for theirs in THEIR_SUITS:
                with bid(f"(2{theirs})", "natural"):
                    lebensohl(theirs)
        bid("<other openings>", "as your system has them")

    with section("We double their weak two"):
        for theirs in THEIR_SUITS:
            with bid(f"(2{theirs})", "weak"):
                # Directly, and in the pass-out seat, where partner's pass rules out a slam try.
                for double in ("X", "P-(P)-X"):
                    with bid(double, "takeout, or a one-suiter too good for an overcall"):
                        lebensohl(theirs, we_doubled=True, slams=double == "X")

    with section("About these notes"):
        note("""
            | High-card points | Opposite 1NT | Opposite a double |
            |---|---|---|
            | weak | 0-7 | 0-7 |
            | invitational | 8-9 | 8-11 |
            | GF (forcing to game) | 10+ | 12+ |

            NF is not forcing. Opposite a double, an invitational hand needs a five-card suit;
            without one, choose between a sign-off and a game force. When we have neither a stopper
            nor an eight-card fit we play our best seven-card fit, and may stop in four of a minor.

            Lebensohl is usually credited to George Boehm, who is said to have published it first.
            This version follows George Leung's in *Bidding System As Code*, with the ranges and
            some natural answers added from common practice. Other versions use the cue bid and
            3NT differently, so agree on one.
        """)
