"""Opposite a passed partner the openings are lighter, and few responses force."""

from bidtree import DIAMONDS, HEARTS, MAJORS, SUITS, after, bid, change, note, when

from . import one_club, one_diamond, one_major


def changes() -> None:
    note("""
        One of a suit starts at 13, and a new suit at the two level only invites, except
        for 1♠-2♥. Two of a suit is 8-12 and less disciplined, and a new suit over it is natural
        and may be passed. 2NT keeps its meaning over 1♥, 1♠ and 2♠.

        The source revises nothing else. In opener's rebids we take a range that starts at 14 to
        start at 13, and we ignore the responses that a passed hand is too weak for.
    """)
    with when(seat=(3, 4)):
        one_bids()
        two_bids()


def one_bids() -> None:
    # `change` keeps a row's continuations and its alert. `bid` starts a new agreement.
    change("1C", one_club.meaning(13))
    with after("1C"):
        change("1N", "10-11 balanced", alert=False)
        for call, suit in {"2C": "♦", "2D": "♥", "2H": "♠", "2S": "♣"}.items():
            bid(call, f"5+{suit}, invitational", alert=True)

    change("1D", one_diamond.meaning(13))
    with after("1D"):
        bid("2C", "♣, a balanced hand or a ♦ fit; invitational", alert=True)
        change("2N", "10-11, 5332 with a major")
        for major in MAJORS:
            bid(f"2{major}", f"5+{major}, invitational")

    for major in MAJORS:
        change(f"1{major}", one_major.meaning(major, 13))
        with after(f"1{major}"):
            bid("2C", f"♣, a balanced hand or a {major} fit; invitational", alert=True)
            bid("2D", "5+♦, invitational")
    bid("1H-2S", "5+♠, invitational")
    change("1S-2H", "5+♥, GF", note="Still a game force: if opener is light, we have a ♥ fit.")


def two_bids() -> None:
    for opened in SUITS:
        shapes = "5332 or 5-4 in the majors" if opened in MAJORS else "5332"
        meaning = f"8-12, now and then from 6; 5+{opened}, may be {shapes}; NF"
        change(f"2{opened}", meaning)
        with after(f"2{opened}"):
            for suit in SUITS:
                if (opened, suit) == (DIAMONDS, HEARTS):
                    bid("2H", "natural, a maximum pass, NF")
                elif suit != opened:
                    bid(f"+{suit}", "natural, NF", proposed=opened == HEARTS and suit > HEARTS)
    bid("2D-3D", "an invitational raise")
    bid("2H-3S", "natural, NF")
