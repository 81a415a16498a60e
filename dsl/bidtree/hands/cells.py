"""Sets of hands by shape and high-card points.

A set of cells is one integer. Bit `560 * points + shape` stands for all the hands with those
points and that shape, so `&` and `|` join sets. Cells that no hand has are never set: a set
is empty exactly when it is 0, and its complement is `everything() & ~cells`.
"""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate, combinations, compress, product
from math import comb
from random import Random
from typing import NamedTuple

from bidtree.hands.hand import RANKS, Hand, dealt, high_card_points

Cells = int
Shape = tuple[int, ...]
Span = tuple[int, int]

ALL_HANDS = comb(52, 13)
MOST_POINTS = 37
SHAPES: list[Shape] = [
    (spades, hearts, diamonds, 13 - spades - hearts - diamonds)
    for spades in range(14)
    for hearts in range(14 - spades)
    for diamonds in range(14 - spades - hearts)
]
_PLACE = {shape: place for place, shape in enumerate(SHAPES)}
_WIDTH = len(SHAPES)
_BYTES = _WIDTH // 8
_EVERY_COUNT = sum(1 << _WIDTH * points for points in range(MOST_POINTS + 1))
_BITS = bytes.maketrans(b"01", b"\0\1")


class Limits(NamedTuple):
    """The least and the most that a set of hands holds."""

    hcp: Span
    lengths: tuple[Span, ...]


@cache
def _sizes() -> list[int]:
    """The number of hands in each cell."""
    suit = [[0] * 11 for _ in range(14)]
    for held in range(5):
        for honours, small in product(combinations((4, 3, 2, 1), held), range(10)):
            suit[held + small][sum(honours)] += comb(9, small)
    # With 64 bits to each count of points, multiplying is convolving.
    packed = [sum(ways << 64 * points for points, ways in enumerate(row)) for row in suit]

    @cache
    def spread(pattern: Shape) -> list[int]:
        a, b, c, d = (packed[length] for length in pattern)
        whole = a * b * c * d
        return [whole >> 64 * points & (1 << 64) - 1 for points in range(MOST_POINTS + 1)]

    columns = [spread(tuple(sorted(shape))) for shape in SHAPES]
    return [size for row in zip(*columns, strict=True) for size in row]


@cache
def everything() -> Cells:
    return int("".join("1" if size else "0" for size in reversed(_sizes())), 2)


def with_points(low: int, high: int) -> Cells:
    low, high = max(low, 0), min(high, MOST_POINTS)
    if low > high:
        return 0
    return ((1 << _WIDTH * (high + 1)) - (1 << _WIDTH * low)) & everything()


def with_shape(fits: Callable[[Shape], bool]) -> Cells:
    shapes = sum(1 << place for place, shape in enumerate(SHAPES) if fits(shape))
    return shapes * _EVERY_COUNT & everything()


@cache
def with_length(suit: int, low: int, high: int) -> Cells:
    """`suit` is a place in a shape, so spades are 0."""
    return with_shape(lambda shape: low <= shape[suit] <= high)


def cell_of(hand: Hand) -> Cells:
    return 1 << _WIDTH * hand.hcp + _PLACE[hand.shape]


def has(cells: Cells, points: int, shape: Shape) -> bool:
    return bool(cells >> _WIDTH * points + _PLACE[shape] & 1)


def _flags(cells: Cells) -> bytes:
    return f"{cells:b}".encode()[::-1].translate(_BITS)


def count(cells: Cells) -> int:
    """The exact number of hands."""
    return sum(by_points(cells))


def by_points(cells: Cells) -> list[int]:
    """The number of hands with each count of points."""
    data = cells.to_bytes(_BYTES * (MOST_POINTS + 1), "little")
    return [_count_at(n, data[_BYTES * n : _BYTES * (n + 1)]) for n in range(MOST_POINTS + 1)]


@lru_cache(maxsize=1 << 16)
def _count_at(points: int, shapes: bytes) -> int:
    """Few sets of shapes occur, however many sets of cells there are."""
    sizes = _sizes()[_WIDTH * points : _WIDTH * (points + 1)]
    return sum(compress(sizes, _flags(int.from_bytes(shapes, "little"))))


def commonest(cells: Cells) -> tuple[int, Shape]:
    """The points and shape of the largest cell of a set that is not empty."""
    sizes = _sizes()
    place = max(compress(range(len(sizes)), _flags(cells)), key=sizes.__getitem__)
    return place // _WIDTH, SHAPES[place % _WIDTH]


def hcp_limits(cells: Cells) -> Span:
    """Of a set that is not empty."""
    return ((cells & -cells).bit_length() - 1) // _WIDTH, (cells.bit_length() - 1) // _WIDTH


@lru_cache(maxsize=4096)
def limits(cells: Cells) -> Limits:
    """Of a set that is not empty."""
    held = [[n for n in range(14) if cells & with_length(suit, n, n)] for suit in range(4)]
    return Limits(hcp_limits(cells), tuple((lengths[0], lengths[-1]) for lengths in held))


class Pool:
    """The hands of a set of cells, numbered, so that each is as likely to be drawn as any other."""

    def __init__(self, cells: Cells) -> None:
        if not cells:
            raise ValueError("no hand fits")
        flags, sizes = _flags(cells), _sizes()
        self._places = list(compress(range(len(sizes)), flags))
        self._starts = [0, *accumulate(compress(sizes, flags))]
        self.size = self._starts[-1]

    def draw(self, random: Random) -> Hand:
        return self.hand(random.randrange(self.size))

    def hand(self, number: int) -> Hand:
        """The hand with this number, from 0 up to `size`."""
        at = bisect_right(self._starts, number) - 1
        points, place = divmod(self._places[at], _WIDTH)
        shape, number = SHAPES[place], number - self._starts[at]
        holdings = []
        for suit in range(4):
            starts, choices = _first_suit(shape[suit:], points)
            at = bisect_right(starts, number) - 1
            number, which = divmod(number - starts[at], len(choices[at]))
            holdings.append(choices[at][which])
            points -= high_card_points(holdings[-1])
        return dealt(holdings)


@cache
def _holdings(length: int) -> dict[int, list[str]]:
    """Every holding of a length, by its points."""
    found: dict[int, list[str]] = {}
    for holding in map("".join, combinations(RANKS, length)):
        found.setdefault(high_card_points(holding), []).append(holding)
    return found


@cache
def _first_suit(lengths: Shape, points: int) -> tuple[list[int], list[list[str]]]:
    """The first suit's holdings in groups of equal points, and where each group's numbers start."""
    starts, choices = [0], []
    for held, holdings in _holdings(lengths[0]).items():
        left = points - held
        others = _first_suit(lengths[1:], left)[0][-1] if lengths[1:] and left >= 0 else left == 0
        if others:
            starts.append(starts[-1] + others * len(holdings))
            choices.append(holdings)
    return starts, choices
