"""2♣, the weak twos and the preempts."""

from bidtree import DIAMONDS, HEARTS, MAJORS, SPADES, SUITS, Strain, bid, note, system_on
from bidtree.conventions import feature_ask


def strong_two_clubs() -> None:
    with bid("2C", "22+ points or the same in playing tricks, artificial, forcing"):
        with bid("2D", "waiting: any hand with no other response, forcing"):
            with bid("2N", "22-24 balanced, not forcing"):
                system_on("2N")
            with bid("2M", "5+M, forcing as far as 3M"):
                bid("3M", "3+M and some values, game forcing")
                bid("4M", "3+M, weak")
            bid("3m", "5+m, forcing as far as 4m")
        bid("2M", "8+ points, 5+M, game forcing")
        bid("2N", "8+ balanced, game forcing")
        bid("3m", "8+ points, 5+m, game forcing")


def weak_twos() -> None:
    note("A weak two has a fair suit. Now and then it is a strong five cards, or a poor seven.")
    for opened in (DIAMONDS, HEARTS, SPADES):
        with bid(f"2{opened}", f"5-11, six {opened.plural}, weak two"):
            note("Opener's minimum is 5-8, and the maximum 9-11.")
            feature_ask(opened)
            for suit in SUITS:
                if suit != opened:
                    new_suit(opened, suit)
            bid(f"3{opened}", "support, to play")
            bid("3N", "to play")
            if opened in MAJORS:
                bid(f"4{opened}", "support, to play")
            with bid("(X)", "takeout"):
                system_on(f"2{opened}")
            with bid("(2y)", "natural", if_legal=True):
                system_on(f"2{opened}")


def new_suit(opened: Strain, suit: Strain) -> None:
    with bid(f"{2 if suit > opened else 3}{suit}", f"5+{suit}, forcing"):
        if suit in MAJORS:
            bid(f"+{suit}", f"three {suit.plural}, or a doubleton honour")
        denies = ", no fit" if suit in MAJORS else ""
        bid(f"3{opened}", f"5-8{denies}")
        bid("+y", f"9-11, values in y{denies}")
        bid("+N", f"9-11{denies}")


def preempts() -> None:
    note("""
        How far short of its contract a preempt may be:

        | Vulnerable | Tricks short |
        |---|---|
        | Only we | two |
        | Both or neither | three |
        | Only they | four |
    """)
    for suit in SUITS:
        with bid(f"3{suit}", f"usually seven {suit.plural}, preemptive"):
            bid("3y", "a good 5+y, forcing", if_legal=True)
            bid("3N", "to play")
            bid(f"4{suit}", "support, to play")
        bid(f"4{suit}", f"usually eight {suit.plural}, preemptive")
