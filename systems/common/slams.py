"""Slam bidding."""

from bidtree import MAJORS, SUITS, anywhere, bid, note, section
from bidtree.conventions import control_bids, keycard


def general_rules(*artificial: str) -> None:
    """In the `artificial` auctions, notrump may be a relay or its answer."""
    note("""
        Agree trumps first. Then show controls, first- or second-round alike, from the cheapest up,
        and ask for key cards once no suit is wide open.
    """)
    with section("Control bids"):
        for major in MAJORS:
            with anywhere(f"... 3{major}", trumps=major, game_forced=True):
                control_bids(major)
    with section("Key cards"):
        for trumps in SUITS:
            raises_notrump = [] if trumps in MAJORS else ["... 2N/3N"]
            with anywhere(trumps=trumps, through="4S", unless=[*raises_notrump, "1N/2N 4D/4H"]):
                keycard(trumps)
    with section("Raising notrump"):
        with anywhere("1x 1y/2y 1N/2N", trumps=False, unless=artificial):
            raise_notrump()
        with anywhere("1x ... 3N", trumps=False, game_forced=True, unless=artificial):
            raise_notrump()


def raise_notrump() -> None:
    with bid("4N", "invites 6NT, not forcing", shows="together 31-32"):
        bid("6N", "maximum")
    bid("6N", "to play", shows="together 33+")
