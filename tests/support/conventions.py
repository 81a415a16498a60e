"""Builds a few lines of a system, and checks auctions against a table that a player can read."""

import tempfile
from functools import cache
from pathlib import Path
from textwrap import dedent

import bidtree

SYSTEMS = Path(__file__).parents[2] / "systems"
IMPORTS = "from bidtree import *\nfrom bidtree.conventions import *\n"
UNDEFINED = "(undefined)"


def build(source):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "ours.py")
        path.write_text(IMPORTS + dedent(source), encoding="utf-8")
        system = bidtree.load(path)
    assert system.diagnostics == []
    return system


def under(auction, *statements):
    """A system with these statements in the block of one auction."""
    return build(f"with bid({auction!r}, 'natural'):\n" + "".join(f"    {s}\n" for s in statements))


@cache
def example(name):
    return bidtree.load(SYSTEMS / name)


def told(row):
    """What the opponents learn: the meaning, then `[alert]` or `[says ...]`."""
    if row is None:
        return UNDEFINED
    flags = " [alert]" * row.alert + (f" [says {row.announce}]" if row.announce else "")
    return row.meaning + flags


def bids(system, table, **situation):
    """Each line is an auction (or `-`), a hand and the call for it, which must allow the hand."""
    wrong = []
    for auction, hand, call in map(str.split, table.strip().splitlines()):
        rows = system.choices(auction.strip("-"), hand, **situation)
        chosen = rows[0].call if rows else "P"
        if chosen != call or (rows and not rows[0].allows(hand)):
            wrong.append(f"{auction} {hand}: {[row.call for row in rows]}, not {call}")
    assert not wrong, "\n".join(wrong)


def check(system, table, **situation):
    """Each line of the table is an auction, two spaces or more, and what `told` gives for it."""
    lines = [line.strip().split("  ", 1) for line in table.strip().splitlines()]
    expected = [(auction, meaning.strip()) for auction, meaning in lines]
    found = [(auction, told(system.find(auction, **situation))) for auction, _ in expected]
    wrong = [
        f"{a}: {got!r}, not {want!r}"
        for (a, got), (_, want) in zip(found, expected, strict=True)
        if got != want
    ]
    assert not wrong, "\n".join(wrong)
