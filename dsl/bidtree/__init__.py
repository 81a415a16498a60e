"""Write a bridge bidding system in Python.

    from bidtree import bid, system

    with system("Strong notrump"):
        with bid("1N", "15-17 balanced"):
            bid("2C", "Stayman")

`bidtree build` turns such a file into notes, a convention card and alerts.
"""

from importlib import import_module as _import_module

from bidtree.cards.word import card
from bidtree.common.diagnostics import BuildError, Diagnostic
from bidtree.language.reuse import change, convention, remove, system_on
from bidtree.language.rows import after, anywhere, bid, note, prefer, section, term, when
from bidtree.loading.definitions import system
from bidtree.loading.load import load
from bidtree.rules.strains import (
    BLACKS,
    CLUBS,
    DIAMONDS,
    HEARTS,
    MAJORS,
    MINORS,
    NOTRUMP,
    REDS,
    SPADES,
    SUITS,
    Strain,
)
from bidtree.tree import meanings as _meanings
from bidtree.tree.model import Row, System

_meanings.reader = lambda: _import_module("bidtree.hands.rows")

__all__ = [
    "BLACKS",
    "CLUBS",
    "DIAMONDS",
    "HEARTS",
    "MAJORS",
    "MINORS",
    "NOTRUMP",
    "REDS",
    "SPADES",
    "SUITS",
    "BuildError",
    "Diagnostic",
    "Row",
    "Strain",
    "System",
    "after",
    "anywhere",
    "bid",
    "card",
    "change",
    "convention",
    "load",
    "note",
    "prefer",
    "remove",
    "section",
    "system",
    "system_on",
    "term",
    "when",
]
