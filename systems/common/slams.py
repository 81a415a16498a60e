"""Slam bidding."""

from bidtree import MAJORS, SUITS, Strain, anywhere, bid, note, section, when
from bidtree.conventions import control_bids, gerber, keycard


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
            unless = [*raises_notrump, *signed_off_in(trumps)]
            with anywhere(trumps=trumps, game_forced=True, through="4S", unless=unless):
                keycard(trumps)
            unless = [*raises_notrump, *no_slam_in(trumps)]
            with anywhere(trumps=trumps, game_forced=False, through="4S", unless=unless):
                keycard(trumps)
                bid(f"6{trumps}", "to play", shows="a void in some suit, together 30+")
    with section("Gerber"), anywhere("1N/2N"), when(passed=False):
        gerber()
    with section("Raising notrump"):
        with anywhere("1x 1y/2y 1N/2N", trumps=False, unless=artificial):
            raise_notrump()
        with anywhere("1x ... 3N", trumps=False, game_forced=True, unless=artificial):
            raise_notrump()


def signed_off_in(suit: Strain) -> list[str]:
    """In a game force, where the notrump bidder must accept partner's choice of game."""
    if suit not in MAJORS:
        return []
    raised = f"3{suit} 4{suit}"
    return [f"2N 3C {raised}", f"2C 2D 2N 3C {raised}", f"1N 2{suit.below} ... {raised}"]


def no_slam_in(suit: Strain) -> list[str]:
    """Outside a game force, the auctions in which nobody would ask."""
    they_are_strong = ["(1N) ...", "(1C:strong) ...", "(1x/2x) 1N/2N ..."]
    preempt_raised = f"2{suit}/3{suit} 3{suit}/4{suit}"
    if suit not in MAJORS:
        return [*they_are_strong, preempt_raised, "1N ..."]
    game_chosen = f"... 2{suit}/3{suit}/3N ... 4{suit}"
    only_invited = f"1N ... 2{suit}/2N ..."
    texas = f"... 1N/2N (P/2C) 4{suit.below}"
    return [*they_are_strong, preempt_raised, game_chosen, only_invited, texas]


def raise_notrump() -> None:
    with bid("4N", "invites 6NT, not forcing", shows="together 31-32"):
        bid("6N", "maximum")
    bid("6N", "to play", shows="together 33+")
