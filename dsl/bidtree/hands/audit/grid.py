"""Strength by shape: which opening takes which hands, and where the holes are."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from bidtree.hands.audit import Openings
from bidtree.hands.cells import ALL_HANDS, MOST_POINTS, Cells, Shape, count, with_points, with_shape
from bidtree.hands.measures import pattern_of
from bidtree.rules.strains import SYMBOLS

_TOP = 25
"""The last line of the grid is for this many points or more."""
_MOST_CALLS = 3
_LEAST_SHARE = 0.1


class Square(NamedTuple):
    calls: tuple[str, ...]
    """Those that take a tenth of its hands or more, the commonest first."""
    hole: bool
    """Whether some of its hands have no bid."""


@cache
def shapes() -> dict[str, Cells]:
    """The columns. Of two long suits of one length, a hand goes under the higher."""
    tests: dict[str, Callable[[Shape], bool]] = {
        "4333 4432": lambda shape: pattern_of(shape) in ("4333", "4432"),
        "5332": lambda shape: pattern_of(shape) == "5332",
        "4441": lambda shape: pattern_of(shape) == "4441",
    }
    columns = {name: with_shape(test) for name, test in tests.items()}
    named = sum(columns.values())
    for name, lengths in (("5", range(5, 6)), ("6+", range(6, 14))):
        for suit, symbol in enumerate(SYMBOLS.values()):
            columns[f"{name} {symbol}"] = _longest(suit, lengths) & ~named
    return columns


def _longest(suit: int, lengths: range) -> Cells:
    return with_shape(lambda shape: shape.index(max(shape)) == suit and shape[suit] in lengths)


def grid(openings: Openings) -> dict[str, list[Square]]:
    """A line for each range of points. Counts whose squares are all alike share a line."""
    lines: list[tuple[int, list[Square]]] = []
    for points in range(_TOP + 1):
        band = with_points(points, MOST_POINTS if points == _TOP else points)
        squares = [_square(band & column, openings) for column in shapes().values()]
        if not lines or lines[-1][1] != squares:
            lines.append((points, squares))
    ends = [low - 1 for low, _ in lines[1:]]
    names = [
        str(low) if low == high else f"{low}-{high}"
        for (low, _), high in zip(lines, ends, strict=False)
    ]
    return dict(zip([*names, f"{lines[-1][0]}+"], (squares for _, squares in lines), strict=True))


def _square(cells: Cells, openings: Openings) -> Square:
    least = count(cells) * _LEAST_SHARE
    # A call that needs honours takes only a part of the hands in its cells.
    taken = {
        row.call: count(cells & own) * frequency.share * ALL_HANDS / count(own)
        for row, own, frequency in openings.calls
        if frequency and cells & own and row.call != "P"
    }
    calls = sorted((call for call in taken if taken[call] >= least), key=lambda call: -taken[call])
    return Square(tuple(calls[:_MOST_CALLS]), bool(cells & openings.holes))
