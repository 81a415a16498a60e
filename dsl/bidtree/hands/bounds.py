"""From an expression whose context is known to its cells."""

from functools import cache, lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple

from bidtree.hands.cells import SHAPES, Cells, everything, with_length, with_points, with_shape
from bidtree.hands.expressions import NO_LIMIT, Count, Expression, Guess, Join, Not
from bidtree.hands.hand import HIGH_CARD_POINTS, SUITS
from bidtree.hands.measures import ADDED, hcp_needed, shape_fits


class Bounds(NamedTuple):
    """The two are equal unless honours are involved."""

    inner: Cells
    """Every hand in these cells fits."""
    outer: Cells
    """No hand outside these cells fits."""


@lru_cache(maxsize=8192)
def bounds(expression: Expression) -> Bounds:
    match expression:
        case Join(every, parts):
            join, start = (and_, everything()) if every else (or_, 0)
            each = list(map(bounds, parts))
            return Bounds(*(reduce(join, (one[side] for one in each), start) for side in (0, 1)))
        case Not(part):
            inner, outer = bounds(part)
            return Bounds(everything() & ~outer, everything() & ~inner)
        case Guess(part):
            return bounds(part)
        case Count("length", low, high, suit):
            cells = with_length(SUITS.index(suit), low, high)
        case Count(measure) if measure in ADDED:
            groups = _by_added(measure).items()
            cells = sum(shapes & with_points(*hcp_needed(expression, n)) for n, shapes in groups)
        case Count():
            return _of_honours(expression)
        case _:
            cells = with_shape(lambda shape: shape_fits(expression, shape))
    return Bounds(cells, cells)


@cache
def _by_added(measure: str) -> dict[int, Cells]:
    added = ADDED[measure]

    def adding(points: int) -> Cells:
        return with_shape(lambda shape: added(shape) == points)

    return {points: adding(points) for points in set(map(added, SHAPES))}


def _of_honours(test: Count) -> Bounds:
    enough = _could_have(test, test.low)
    too_many = _could_have(test, test.high + 1)
    return Bounds(0 if test.low else everything() & ~too_many, enough)


def _could_have(test: Count, number: int) -> Cells:
    """The cells with the points and the length that so many honours need."""
    each = {"key cards": 3, "controls": 2}.get(test.measure, 0)
    if test.measure == "cards":
        each = min(HIGH_CARD_POINTS.get(rank, 0) for rank in test.ranks)
    cells = with_points(each * number, NO_LIMIT)
    if test.suit and test.measure != "key cards":
        cards = number if test.measure == "cards" else min(number, 1)
        cells &= with_length(SUITS.index(test.suit), cards, NO_LIMIT)
    return cells
