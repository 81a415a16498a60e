"""Opposite a passed partner the openings are lighter, and few responses force."""

from bidtree import DIAMONDS, HEARTS, MAJORS, SUITS, after, bid, change, note, remove, when

from . import one_club, one_diamond, one_major

FIVE_FIVE_GAME_FORCES = ("1C-3C/3D/3H/3S", "1D-3C/3S", "1H-3C/3D", "1S-3C/3D/3H")
INVITATIONS_OVER_TWO_BIDS = ("2C-2N/3D/3H/3S", "2D-2N/3H/3S", "2H-2N")
GAME_FORCES_OVER_LIMITED_OPENINGS = (
    "1N-3C/3H/3S/3N",
    "1N-2C-2D-2S/3C/3D/3H/3S",
    "1N-2C-2H-4C/4D",
    "1N-2C-2S-3C/3H/4C/4D",
    "1N-2D-2H-2S/3S/3N/4C/4D",
    "1N-2H-2S-3N/4C/4D/4H",
    "1N-2S-2N-3C",
    "2S-2N-3C-3D",
    "2S-2N-3D-3H",
)


def changes() -> None:
    note("""
        One of a suit starts at 13, and a new suit at the two level only invites, except
        for 1♠-2♥. Two of a suit is 8-12 and less disciplined, and a new suit over it is natural
        and may be passed. 2NT keeps its meaning over 1♥, 1♠ and 2♠.

        The source revises nothing else. Opener's rebids that start at 14 in first seat start at 13
        here, and responses that need an opening hand are gone. Both are our inference.
    """)
    with when(seat=(3, 4)):
        one_bids()
        two_bids()
        for opening_hand in (
            *FIVE_FIVE_GAME_FORCES,
            *INVITATIONS_OVER_TWO_BIDS,
            *GAME_FORCES_OVER_LIMITED_OPENINGS,
        ):
            remove(opening_hand)


def one_bids() -> None:
    # `change` keeps a row's continuations and its alert. `bid` starts a new agreement.
    change("1C", one_club.meaning(13), shows=one_club.hands(13))
    with after("1C"):
        change("1N", "10-11 balanced", alert=False)
        for call, suit in one_club.TRANSFERS.items():
            bid(call, f"5+{suit}, invitational", announce=suit.plural)
        change("2N", "10-11, 5332 with a major")
        change("2N-3C", "asks which major")
        for major in MAJORS:
            change(f"2N-3C-3{major.below}", f"10-11, 5{major}")
        remove("2N-3C-3S/3N/4C/4D")  # Too strong for a passed hand.

    change("1D", one_diamond.meaning(13), shows=one_diamond.hands(13))
    with after("1D"):
        bid("2C", "♣, a balanced hand or a ♦ fit; invitational", alert=True)
        change("2N", "10-11, 5332 with a major")
        for major in MAJORS:
            bid(f"2{major}", f"5+{major}, invitational")

    for major in MAJORS:
        change(f"1{major}", one_major.meaning(major, 13), shows=one_major.hands(major, 13))
        with after(f"1{major}"):
            bid("2C", f"♣, a balanced hand or a {major} fit; invitational", alert=True)
            bid("2D", "5+♦, invitational")
    bid("1H-2S", "5+♠, invitational")
    change("1S-2H", "5+♥, GF", note="Still a game force: if opener is light, we have a ♥ fit.")


def two_bids() -> None:
    for opened in SUITS:
        shapes = "5332 or 5-4 in the majors" if opened in MAJORS else "5332"
        meaning = f"8-12, now and then from 6; 5+{opened}, may be {shapes}; NF"
        longest = ", ".join(f"{opened} >= {suit}" for suit in SUITS if suit != opened)
        change(f"2{opened}", meaning, shows=f"6-12, usually 8+, 5+{opened}, {longest}")
        with after(f"2{opened}"):
            for suit in SUITS:
                if (opened, suit) == (DIAMONDS, HEARTS):
                    bid("2H", "natural, a maximum pass, NF")
                elif suit != opened:
                    bid(f"+{suit}", "natural, NF", proposed=opened == HEARTS and suit > HEARTS)
    bid("2D-3D", "an invitational raise")
    bid("2H-3S", "natural, NF")
