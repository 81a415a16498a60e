"""Faults that loops and copies bring, and that a program can find in every row."""

import pytest

from bidtree.cli.starter import examples
from bidtree.hands.bounds import bounds
from bidtree.hands.picture import Picture
from bidtree.rules.conditions import SEATS, situation
from bidtree.tree.bidding import natural_suit
from support.conventions import build
from support.examples import example

SITUATIONS = [situation(seat, vul) for seat in SEATS for vul in ("none", "both")]


def with_no_hand(system):
    """Rows that, wherever they apply, no hand typical of the player's earlier calls can make."""
    possible, impossible, cleared = set(), set(), set()

    def visit(rows, picture):
        for row in rows:
            if row not in cleared and row.when & picture.when and row.definite:
                earlier = picture.caller.cells
                if row.ours and not earlier & bounds(picture.read(row).typical).outer:
                    impossible.add(row)
                else:
                    possible.add(row)
                    if children := row.children:
                        visit(children, picture.after(row))
                    if cleared.issuperset(children):
                        cleared.add(row)

    for when in SITUATIONS:
        visit(system.children, Picture.start(system, when))
    return sorted(row.auction for row in impossible - possible)


def in_their_suit(system):
    """Rows that are to play in a suit which they have bid naturally."""
    return [
        row.auction
        for row in system.walk()
        if row.ours and "to play" in row.meaning and natural_suit(row)
        if any(
            not earlier.ours and earlier.meaning and natural_suit(earlier) == natural_suit(row)
            for earlier in row.trail()
        )
    ]


@pytest.mark.parametrize("name", examples())
def test_some_hand_makes_each_call_and_none_plays_in_their_suit(name):
    assert with_no_hand(example(name)) == []
    assert in_their_suit(example(name)) == []


def test_those_faults_are_found():
    system = build("""
        bid("P", "at most 11")
        with bid("1S", "12-21, 5+♠"):
            with bid("1N-2N", "18-19 balanced"):
                bid("3H-4S", "6+♠")
            with when(passed=True):
                bid("3N", "13-15")
            with bid("(2H)", "natural"):
                bid("4H", "to play")
    """)
    assert with_no_hand(system) == ["1S-1N-2N-3H-4S", "1S-3N"]
    assert in_their_suit(system) == ["1S-(2H)-4H"]
