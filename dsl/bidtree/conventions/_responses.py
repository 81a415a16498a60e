"""Other responses to an opening of one of a suit."""

from bidtree import CLUBS, MAJORS, MINORS, SUITS, Strain, bid, convention
from bidtree.conventions._arguments import our_suit
from bidtree.conventions._ladder import suits_but


@convention("Inverted minors")
def inverted_minors(minor: Strain) -> None:
    """The single raise of `minor` is strong and the jump raise weak. From Kaplan-Sheinwold.

    For example:

        with bid("1D", "12-21 points, 3+♦"):
            inverted_minors(DIAMONDS)
    """
    our_suit("minor", minor, MINORS)
    with bid(f"2{minor}", f"10+ points, 4+{minor}, no four-card major, forcing", alert=True):
        for suit in suits_but(minor):
            with bid(f"+{suit}", f"a {suit.name} stopper, looks for 3NT, forcing"):
                bid("2N", "10-12 points, the other suits stopped, not forcing", if_legal=True)
                bid(f"3{minor}", "10-12 points, not forcing")
                bid("3N", "13-15 points, the other suits stopped")
        with bid("2N", "12-14 balanced, both majors stopped, not forcing"):
            bid(f"3{minor}", "to play")
            bid("3N", "to play")
        with bid(f"3{minor}", "minimum, unsuited to notrump, not forcing"):
            bid("3M", "a stopper in M, game forcing")
            bid("3N", "to play")
        bid("3N", "18-19 balanced")
    with bid(f"3{minor}", f"0-8 points, 5+{minor}, no four-card major, preemptive", alert=True):
        bid("3N", "to play")
        bid(f"4{minor}", "preemptive")
        bid(f"5{minor}", "to play")


@convention("Weak jump shifts")
def weak_jump_shifts(*, strength: str = "2-5 points") -> None:
    """A jump in a new suit is a preempt, with or without an overcall before it.

    A jump that you define beside it, such as a Bergen raise, keeps your meaning.

        with bid("1C", "12-21 points, 3+♣"):
            weak_jump_shifts()
            with bid("(1H)", "natural"):
                weak_jump_shifts(strength="3-7 points")
    """
    with bid("++y", f"{strength}, 6+y, weak"):
        bid("P", "to play")
        bid("+y", "support, to play")


@convention("Jordan 2NT")
def jordan_2nt(opened: Strain) -> None:
    """Over their takeout double, 2NT is a limit raise or better, and the jump raise is weak.

    By Alan Truscott, and made popular by Robert Jordan.

        with bid("1H-(X)", "takeout"):
            jordan_2nt(HEARTS)
    """
    our_suit("opened", opened, SUITS)
    support = f"{5 if opened == CLUBS else 4}+{opened}"
    game = f"4{opened}" if opened in MAJORS else "3N"
    with bid("2N", f"10+ points, {support}, limit raise or better", alert=True):
        with bid(f"3{opened}", "minimum, not forcing"):
            bid("P", "limit raise")
            bid(game, "to play")
        bid(game, "to play")
    bid(f"3{opened}", f"under 10 points, {support}, preemptive")
