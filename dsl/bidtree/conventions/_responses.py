"""Other responses to an opening of one of a suit."""

from bidtree import CLUBS, DIAMONDS, MAJORS, MINORS, SUITS, Strain, bid, convention, prefer
from bidtree.conventions._arguments import giving_way, our_suit
from bidtree.conventions._ladder import suits_but
from bidtree.conventions._rows import GAME, NO_GAME, artificial, sign_off


@convention("Inverted minors")
def inverted_minors(minor: Strain) -> None:
    """The single raise of `minor` is strong and the jump raise weak. From Kaplan-Sheinwold.

    For example:

        with bid("1D", "12-21 points, 3+♦"):
            inverted_minors(DIAMONDS)
    """
    our_suit("minor", minor, MINORS)
    meaning = f"10+ points, 4+{minor}, no four-card major, forcing"
    with bid(f"2{minor}", meaning, alert=True, artificial=False):
        for suit in suits_but(minor):
            with artificial(f"+{suit}", f"a {suit.name} stopper, looks for 3NT, forcing"):
                bid("2N", "10-12 points, the other suits stopped, not forcing", if_legal=True)
                bid(f"3{minor}", "10-12 points, not forcing")
                bid("3N", "13-15 points, the other suits stopped")
                with giving_way():
                    with bid(f"4{minor}", "16+ points, slam try", forcing="game"):
                        sign_off(minor)
        with bid("2N", "12-14 balanced, both majors stopped, not forcing"):
            bid(f"3{minor}", "to play", shows="together 0-23")
            bid("3N", "to play", shows=GAME)
        with bid(f"3{minor}", "minimum, unsuited to notrump, not forcing", shows="at most 14"):
            with artificial("3M", "a stopper in M, game forcing", forcing="game"), giving_way():
                bid("3N", "a stopper in oM")
                bid(f"5{minor}", "to play")
            bid("3N", "to play", shows="together 25+, both majors stopped")
            prefer("3N", "3H", "3S")
        bid("3N", "18-19 balanced")
        meaning = f"15+, 5+{minor}, unsuited to notrump, game forcing"
        with giving_way(), bid(f"4{minor}", meaning, shows=f"15+, 5+{minor}"):
            sign_off(minor)
        prefer("3N", "2N", f"3{minor}", "2D", "2H", "2S", *(["3C"] if minor == DIAMONDS else []))
    meaning = f"0-8 points, 5+{minor}, no four-card major, preemptive"
    with bid(f"3{minor}", meaning, alert=True, artificial=False):
        bid("3N", "to play", shows="18+ HCP")
        bid(f"4{minor}", "preemptive", shows=f"at most 14, 5+{minor}, unbalanced")
        bid(f"5{minor}", "to play", shows=f"4+{minor}, at most 4 losers")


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
        bid("+y", "support, to play", shows="3+y")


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
    meaning = f"10+ points, {support}, limit raise or better"
    with artificial("2N", meaning, alert=True, agrees=opened):
        with bid(f"3{opened}", "minimum, not forcing", shows="together 0-23"):
            bid("P", "limit raise", shows=NO_GAME)
            bid(game, "to play", shows="together 25+")
        bid(game, "to play", shows=GAME)
    bid(f"3{opened}", f"under 10 points, {5 if opened in MINORS else 4}+{opened}, preemptive")
