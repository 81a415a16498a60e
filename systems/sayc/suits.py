"""One of a suit, and the responses."""

from bidtree import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    SPADES,
    SUITS,
    Strain,
    bid,
    note,
    prefer,
    remove,
    term,
    when,
)
from bidtree.conventions import jacoby_2nt

from . import competition, rebids

LONGEST = "# >= ♠, # >= ♥, # >= ♦, # >= ♣"
OPENING = "12-21 points, (13+ points or (11+ HCP, rule of 20))"


def by_seat() -> None:
    """What changes once partner has passed."""
    note("""
        By common practice, in third seat we may open one of a good suit with 10 or 11, and pass the
        response; with no fit for it, we make a minimum rebid. In fourth seat a doubtful hand opens
        if its high cards and spades add up to 15, and we do not preempt below game.
    """)
    term("an opening bid", "10-21 points")  # These two hold while the seat is not known.
    term("forcing unless a passed hand", "")
    with when(seat=(1, 2)):
        term("an opening bid", OPENING)
        term("forcing unless a passed hand", "forcing")
    with when(seat=3):
        good_suit = "4-5#, (two of the top three in # or three of the top five in #)"
        term(
            "an opening bid",
            f"10+ HCP, at most 21 points, (rule of 20 or 12+ HCP or ({good_suit}))",
        )
    with when(seat=4):
        fifteen = "(12+ HCP, 3+♠) or (11+ HCP, 4+♠) or (10+ HCP, 5+♠)"
        term("an opening bid", f"10-21 points, (13+ points or {fifteen})")
    with when(seat=(3, 4)):
        term("forcing unless a passed hand", "not forcing")


def minor_openings() -> None:
    note("""
        Open 12 points if high cards and the two longest suits add up to 20, by common practice.
        With 3-3 in the minors open 1♣, and with 4-4 open 1♦. With two four-card suits, respond in
        the cheaper. Opener may pass any raise, so by common practice a hand too strong to raise
        may respond in the other minor. A passed hand's 2NT and jump shifts are common practice too.
    """)
    with bid("1C", "13-21 points, 3+♣", shows="an opening bid, 3+♣, (♣ > ♦ or (3♣, 3♦))"):
        minor_responses(CLUBS, support=5)
    with bid(
        "1D",
        "13-21 points, 3+♦ (three only with 4=4=3=2)",
        shows="an opening bid, 3+♦, (♦ > ♣ or (4+♦, ♦ = ♣))",
    ):
        minor_responses(DIAMONDS, support=4)


def minor_responses(minor: Strain, support: int) -> None:
    new_suits(minor)
    with bid("1N", "6-10, no four-card major, not forcing"):
        rebids.after_one_notrump(minor)
    fit = f"{support}+{minor}, no four-card major"
    with bid(f"2{minor}", f"6-10 points, {fit}"):
        bid("2N", "18-19 balanced, invitational")
        shows = f"16+ points, 4+{minor}"
        bid(f"3{minor}", f"16-18 points, 4+{minor}, invitational", shows=shows)
        prefer("3N", "2N")
    with bid(f"3{minor}", f"10-12 points, {fit}, invitational"):
        bid(
            "3M", "a stopper in M, looks for 3NT", shows="and 14+, no stopper in oM", forcing="game"
        )
        bid("3N", "to play", shows="14+, short of slam")
    bid(f"4{minor}", f"6+{minor}, preemptive", shows=f"3-8, 6+{minor}, singleton or void")
    with when(passed=False):
        with bid("2N", "13-15 balanced, no four-card major, game forcing"):
            bid(f"3{minor}", f"5+{minor}, doubtful about notrump", shows="and singleton or void")
            prefer(f"3{minor}")
        bid("3N", "16-18 balanced, no four-card major")
    with when(passed=True):
        bid("2N", "11-12 balanced, no four-card major, invitational")
    longest_first = ["1D", "1S", "1H"] if minor == CLUBS else ["2C", "1S", "1H"]
    prefer("++y", "2N", f"2{minor}", f"3{minor}", "3N", *longest_first, "1N")
    competition.over_our_suit(minor)


def major_openings() -> None:
    note("""
        With two long suits of the same length, open the higher. In third seat a good four-card
        major will do now and then. When raising, count points for short suits. With heart
        support, raise rather than respond 1♠.
    """)
    for major in MAJORS:
        longest = f"an opening bid, 5+{major}, {LONGEST}" + (", ♥ > ♠" if major == HEARTS else "")
        with bid(f"1{major}", f"13-21 points, 5+{major}", shows=longest):
            new_suits(major)
            major_raises(major)
            no_spades = ", not four spades" if major == HEARTS else ""
            with bid("1N", f"6-9, at most two {major.plural}{no_spades}, not forcing"):
                rebids.after_one_notrump(major)
            with when(passed=False):
                jacoby_2nt(major)
                # A general rule has the sign-off over a slam try.
                remove(f"2N-3C/3D/3H/3S/3N/4C/4D-3D/3H/3S/4C/4D/4H-4{major}")
                bid("3N", f"15-17 balanced, doubleton {major.name}")
            with when(passed=True):
                bid("2N", f"11-12 balanced, doubleton {major.name}{no_spades}, invitational")
            raises = [f"{level}{major}" for level in (4, 3, 2)]
            lower = [f"2{suit}" for suit in reversed(SUITS) if suit < major]
            prefer("++y", "2N", *raises, "1N", "3N", *lower, "+y")
            competition.over_our_suit(major)


def major_raises(major: Strain) -> None:
    shows = f"6-10 points, 3+{major}, or 5 HCP, 4+{major}"
    with bid(f"2{major}", f"6-10 points, 3+{major}", shows=shows):
        with bid("+y", "16-18 points, 3+y, game try", shows="and usually 4+y", forcing=True):
            bid(f"3{major}", "minimum", shows="at most 8")
            bid(f"4{major}", "maximum, or a good fit for both suits", shows="8+, or 7+ and 4+y")
            prefer(f"4{major}")
        bid("2N", "17-18 balanced, invitational")
        bid(f"3{major}", f"16-18 points, usually six {major.plural}, invitational")
        bid(f"4{major}", "to play", shows="19+ points, or at most 4 losers")
        prefer("4N", f"4{major}")
    invites = "and (11+ points or unbalanced)"
    with bid(f"3{major}", f"10-12 points, 3+{major}, invitational", shows=invites):
        bid(f"4{major}", "to play", shows="14+ points, short of slam")
        bid("P", "a bare minimum", shows="at most 13 points")
        prefer("4N")
    weak = f"under 10 in high cards, usually 5+{major} and a singleton or void, preemptive"
    bid(f"4{major}", weak, shows=f"3-9 HCP, 5+{major}, (unbalanced or at most 6 HCP)")


def new_suits(opened: Strain) -> None:
    bid("P", "0-5 points")
    with when(passed=False):
        bid(
            "++y",
            "17+ points, a good 5+y, game forcing, slam interest",
            shows="and three of the top five in y, (6+y or balanced)",
        )
    with when(passed=True):
        # Most good six-card suits would have opened a weak two.
        bid("++y", "11-12 points, a good 5+y, invitational", shows="and three of the top five in y")
    for suit in SUITS:
        if suit > opened:
            one_over_one(opened, suit)
        elif suit < opened:
            two_over_one(opened, suit)


def one_over_one(opened: Strain, suit: Strain) -> None:
    length, shows = f"4+{suit}", ""
    if suit == DIAMONDS:
        length = "usually 4+♦"
        shows = "6+ points, 4+♦, ♦ >= ♥, ♦ >= ♠, no five-card major"
        shows += ", or 11+ points, 4+♣, no four-card major"
    elif suit == SPADES:
        shows = "and (♠ > ♥ or (5+♠, ♠ = ♥))" if opened != HEARTS else ""
    with bid(f"1{suit}", f"6+ points, {length}, forcing unless a passed hand", shows=shows):
        rebids.after_one_over_one(opened, suit)


def two_over_one(opened: Strain, suit: Strain) -> None:
    length = f"{5 if suit == HEARTS else 4}+{suit}"
    # A major that can be shown at the one level comes first, but for a strong hand's longer suit.
    shape = length + "".join(
        f", (at most 3{major} or (13+ HCP, {suit} > {major}))" for major in MAJORS if major > opened
    )
    if suit == DIAMONDS:
        shape += ", (♦ > ♣ or (5+♦, ♦ = ♣))"
    shows = f"10+ points, {shape}"
    if suit == CLUBS and opened != HEARTS:
        length = "usually 4+♣"
        too_strong = "4+♦, no four-card major" if opened == DIAMONDS else "3=4=3=3"
        shows += f", or 13+ points, {too_strong}"
    with bid(f"2{suit}", f"10+ points, {length}, forcing", shows=shows):
        rebids.after_two_over_one(opened, suit)
    with when(passed=True):
        no_major = "".join(f", at most 3{major}" for major in MAJORS if major > opened)
        longer = ", ♦ >= ♣" if suit == DIAMONDS else ""
        length = f"{5 if suit == HEARTS else 4}+{suit}"
        shows = f"10-12 points, {length}{longer}{no_major}"
        bid(f"2{suit}", f"10-12 points, {length}, not forcing", shows=shows)
