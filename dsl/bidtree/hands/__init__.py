"""Hands, and how many of them a description covers.

>>> f"{float(share('15-17 balanced')):.2%}"
'4.87%'
"""

from typing import TYPE_CHECKING

from bidtree.hands.hand import Hand

if TYPE_CHECKING:
    from fractions import Fraction

__all__ = ["Hand", "share"]


def share(words: str) -> "Fraction":
    """The exact fraction of all hands that words about strength and shape describe.

    Raises `ValueError` for words that are not understood, that name honours, or that need an
    auction, as `support` does.
    """
    # Late, so that importing `Hand` does not build the vocabulary.
    from fractions import Fraction

    from bidtree.hands import cells
    from bidtree.hands.bounds import bounds
    from bidtree.hands.context import Context
    from bidtree.hands.reader import read_strictly

    if not isinstance(words, str):
        raise TypeError(f'share takes words such as "15-17 balanced", not {type(words).__name__}')
    reading = read_strictly(words)
    shown = reading.at(Context())
    if shown.missing or shown != reading.at(Context("S")):
        needed = shown.missing[0] if shown.missing else "the suit bid"
        raise ValueError(f"{words!r} needs an auction, to know {needed}")
    inner, outer = bounds(shown.typical)
    if inner != outer:
        raise ValueError(f"{words!r} names honours; only strength and shape are counted exactly")
    return Fraction(cells.count(outer), cells.ALL_HANDS)
