"""Openings at the three and four levels."""

from bidtree import anywhere, bid, note, prefer, when


def openings() -> None:
    note("A preempt is lighter in third seat, and sounder when we are vulnerable.")
    good_suit = "and two of the top five in x"
    with bid("3x", "5-10, usually 7+x, preemptive", shows=good_suit):
        with when(passed=False):
            with bid("3y", "a good 5+y, forcing", shows="and 16+", if_legal=True):
                bid("4y", "support", shows="2+y")
                bid("4x", "no support", shows="at most 1y")
            bid("3N", "to play", shows="16-24, 2+x, semi-balanced")
        prefer("4M", "3M", "3N", "5m", "4m")
    bid("3M-4M", "support, to play", shows="3+M, 6-15, or 1+M, 16-24")
    with when(seat=(1, 2)):
        bid("3m-4M", "to play", shows="16-24, 7+M")
    bid("3m-4m", "support, preemptive", shows="3+m, 6-15")
    bid("4x", "5-10, usually 8+x, preemptive", shows=good_suit)
    with anywhere("3m"):
        bid(
            "5m",
            "support, to play",
            shows="4+m, unbalanced, at most 15, or 2+m, 16-24, or 1+m, 19-24",
        )
    with anywhere("2y/3y/4y (2x/3x/4x)", unless="2C/2D ..."):
        bid("X", "penalty", shows="together 20+, 4+x, two of the top five in x")
