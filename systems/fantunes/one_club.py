from bidtree import CLUBS, DIAMONDS, HEARTS, MAJORS, SPADES, Strain, bid, prefer

from .source import minimum_rebid, no_call

TRANSFERS = {"2C": DIAMONDS, "2D": HEARTS, "2H": SPADES, "2S": CLUBS}


def meaning(minimum: int) -> str:
    return (
        f"15+ balanced with no five-card major, or {minimum}+ with 5+♣ "
        "or with 4441 and a red singleton; forcing"
    )


def hands(minimum: int) -> str:
    three_suits = "(4=1=4=4 or 4=4=1=4)"
    clubs = "(5+♣, ♣ > ♦, ♣ > ♥, ♣ > ♠)"
    return (
        f"15+, balanced, no five-card major, at most 4♦, or {minimum}+, ({clubs} or {three_suits})"
    )


def opening() -> None:
    with bid("1C", meaning(14), alert=True, shows=hands(14)):
        no_call("4441 and 10+")
        prefer("3D/3H/3S", "3C", "2N", "1N", "2H", "2D", "2C", "2S", "1D/1H", "1S")
        for major in MAJORS:
            with bid(
                f"1{major.below}",
                f"transfer: 0-9, 4+{major}",
                announce=major.plural,
                shows=f"and {major} >= {major.other}",
                note="A stronger balanced hand may start here too, so that opener declares.",
            ):
                after_transfer(major)
        with bid("1S", "0-11, no four-card major, forcing", alert=True):
            after_no_major()
        with bid("1N", "10+ balanced, no five-card major, GF", alert=True):
            bid("2C", "relay: balanced, 4441, or a club one-suiter with 17+", alert=True)
            bid("2M", "5+♣ and 4M", proposed=True)
            minimum_rebid("2N", "14-16, 5♣ and 4♦", alert=True)
            minimum_rebid("3C", "14-16, 6+♣")
            bid("3D", "17-20, 6♣ and 4♦")

        for call, suit in TRANSFERS.items():
            bid(call, f"10+, 5+{suit}, GF", announce=suit.plural)
        with bid("2N", "10+, 5332 with a major, GF", alert=True, shows="10+, 5332, 5 in a major"):
            with bid("3C", "asks which major, and how strong", alert=True):
                for major in MAJORS:
                    bid(f"3{major.below}", f"10-12, 5{major}", alert=True)
                    bid(f"3{major.above}", f"13-15, 5{major}", alert=True)
                    bid(
                        f"4{major.paired}",
                        f"16+, 5{major}",
                        alert=True,
                        note="The source gives 15 points two answers. We keep the lower one.",
                    )
        bid("3C", "10-14, 5♣ and another five-card suit, GF", alert=True)
        bid("3D", "10-14, 5♠ and 5♥, GF", alert=True)
        bid("3H", "10-14, 5♠ and 5♦, GF", alert=True)
        bid("3S", "10-14, 5♥ and 5♦, GF", alert=True)


def after_transfer(major: Strain) -> None:
    """Opener's rebids once responder has shown 4+ cards in `major`."""
    with minimum_rebid(f"1{major}", f"14+ with 4+{major}, or 23+ balanced; forcing", alert=True):
        for suit in "♣♦♥" if major == SPADES else "♣♦":
            shows = f"5+ points and short in {suit}, or 7+ with a doubleton {suit}"
            if (major, suit) == (SPADES, "♣"):
                shows += ", or 9-11 balanced"
            bid(f"2{suit}", f"{shows}; forcing", alert=True)
        weak = "0-4, or 0-6, no singleton or void"
        bid(f"2{major}", "0-6, but at most 4 with a singleton; NF", shows=weak)
        if major == SPADES:
            no_call("4333 and 7-8")
    with bid("1N", f"15-17 balanced with 2-3{major}, or 18 with 2{major}"):
        with bid("2C", "relay, invitational or better", alert=True):
            bid("2D", "17-18", alert=True)
    bid("2D", "18+, long ♣, may have ♦ too; forcing", alert=True)
    bid(f"2{major}", f"18-20, 3{major}, NF", alert=True)

    if major == HEARTS:
        only_with_hearts()
    else:
        only_with_spades()


def only_with_hearts() -> None:
    # A call with no meaning is only a path, to a row that `after_transfer` has defined.
    bid("1H-1S", "relay, about 6-9", alert=True, proposed=True)
    minimum_rebid("1S", "14+, unbalanced with 4♠")
    with bid("1N"):
        with bid("2C"):
            bid("2H", "15-16, 3♥")
            bid("2S", "15-16, 4♠ and 2♥", note="With 3♥ too the source allows 2♥ or 2♠. We bid 2♥.")
            bid("2N", "15-16, 2♥, at most 3♠")
        bid("2D", "transfer, 5+♥", announce="hearts")
        bid("2H", "4♠ and 4-5♥; opener picks the partscore", alert=True)
    minimum_rebid("2C", "14-17, 6+♣, or 5♣ and 4♦; NF")
    with bid("2D"):
        bid("2H", "0-5, would rather play in ♥, NF", shows="0-5")
        bid("2S", "6+, artificial, GF", alert=True)
        bid("3C", "0-5, would rather play in ♣, NF", shows="0-5, 2+♣")
    bid("2N", "a good 18 to 20, balanced with 2♥, NF")
    minimum_rebid("3C", "14-17, a long and strong suit, invitational")


def only_with_spades() -> None:
    bid("1S-1N", "5-9, 6♠, forcing", alert=True)
    with bid("1N"):
        with bid("2C"):
            bid("2H", "15-16, 4♥")
            bid("2S", "15-16, 3♠, at most 3♥")
            bid("2N", "15-16, 2♠, at most 3♥")
        bid(
            "2H",
            "transfer, 5+♠, any strength",
            announce="spades",
            note="The source has 2♦ as a second transfer to spades, which we leave out.",
        )
    minimum_rebid("2C", "14-17, 5+♣, may have four cards in a red suit, NF")
    with bid("2D"):
        no_call("0-5")
    with bid("2D-2H", "Gazzilli relay: 6+, GF", alert=True):
        no_call("some strong hands, such as 18-20 with 5♣ and 4♥")
        bid("2S", "3♠")
        bid("2N", "5+♣ and 4♦, at most 2♠, ♥ stopped", alert=True)
        bid("3C", "21-23, a one-suiter")
        bid("3D", "6+♣ and 4♦")
    bid("2N", "a good 18 to 20, balanced with at most 3♠, NF")
    bid("3C", "18-20, 6+♣, NF", proposed=True)


def after_no_major() -> None:
    no_call("4=4=1=4 and 19+")
    bid("1N", "15 to a bad 18, balanced or 4=4=1=4")
    minimum_rebid(
        "2C",
        "14-17, 6+♣, or 5♣ and a second suit; NF",
        note="The source starts at 15, which leaves a 14-count no rebid.",
    )
    bid("2D", "4+♣ and 4+♦, NF")
    with bid(
        "2H",
        "23+ balanced, 21+ with ♣, or 18-20 with 6+♣ and at most 2♦; forcing",
        alert=True,
    ):
        with bid("2S", "relay, any strength", alert=True):
            bid("2N", "23-24 balanced")
            bid("3N", "a good 24 to 26, balanced")
    bid("2N", "a good 18 to 20, balanced, NF")
