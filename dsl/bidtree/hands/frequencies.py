"""How often each opening is made, and how often an auction arises."""

from __future__ import annotations

from collections import Counter
from functools import cache, lru_cache
from math import comb
from operator import mul
from random import Random
from typing import NamedTuple

from bidtree.hands.bounds import bounds
from bidtree.hands.cells import (
    ALL_HANDS,
    MOST_POINTS,
    Cells,
    Pool,
    by_points,
    cell_of,
    count,
    everything,
)
from bidtree.hands.choices import Option
from bidtree.hands.expressions import ANY_HAND, Expression, Guess, conditions
from bidtree.hands.hand import HIGH_CARD_POINTS, Hand
from bidtree.hands.measures import holds
from bidtree.hands.places import Place
from bidtree.rules.calls import CALLS
from bidtree.rules.conditions import SEATS, VULS, condition
from bidtree.tree.model import Row, System

_THEIR_CALL = 0.05
"""A guess at the chance of any one bid or double of theirs, since their system is not known."""
_BY_SEAT = (0.46, 0.28, 0.16, 0.10)
"""The share of openings in each seat, if three hands in five pass."""
_FEW, SAMPLE, _OPENINGS_SAMPLE = 4, 200, 2000


class Frequency(NamedTuple):
    share: float
    exact: bool

    @property
    def percent(self) -> str:
        """As in "4.87%", or "about 4.9%" if it is estimated."""
        if 0 < self.share < 0.0001:
            return "under 0.01%"
        return f"{self.share:.2%}" if self.exact else f"about {_rounded(self.share * 100):g}%"

    @property
    def odds(self) -> str:
        """As in "about 1 deal in 2,400"."""
        if self.share < 1e-6:
            return "under 1 deal in a million"
        return f"about 1 deal in {_rounded(1 / self.share):,.0f}"


class Opening(NamedTuple):
    row: Row
    cells: Cells
    """The hands that make it. If it names honours, only some of them do."""
    frequency: Frequency | None
    """Of all hands. None if its words say nothing of the hand."""


def openings(system: System, situation: int) -> list[Opening]:
    """Our openings in the order of the bidding box, each with the hands whose first choice it is.

    A figure is exact unless honours or unread words bear on it.
    """
    ranked = Place.start(system, situation).options
    stated = [option for option in ranked if _can_be_counted(option)]
    left, unsure, guessed, taken, exact = everything(), 0, 0, {}, {}
    for option in stated:
        inner, outer = bounds(option.call.typical)
        taken[option.row.call] = left & outer
        unsure |= left & outer & ~inner
        guessed |= 0 if option.call.extent == "whole" else left & outer
        exact[option.row.call] = option.call.extent == "whole" and not outer & guessed
        left &= ~inner
    judged = _judged(unsure, stated)
    found = {}
    for option in ranked:
        row, frequency = option.row, None
        cells = taken.get(row.call, 0)
        if row.call in taken:
            share = (count(cells & ~unsure) + judged.get(row.call, 0)) / ALL_HANDS
            frequency = Frequency(share, exact[row.call] and not cells & unsure)
        found[row.call] = Opening(row, cells, frequency)
    return [found[call] for call in CALLS if call in found]


def _can_be_counted(option: Option) -> bool:
    """A word such as "preemptive" beside unread words would take a third of all hands."""
    call = option.call
    is_vague = all(isinstance(test, Guess) for test in conditions(call.reading.typical))
    return call.says_something and not (is_vague and call.reading.unread)


def _judged(cells: Cells, ranked: list[Option]) -> dict[str, float]:
    """How many hands of these cells make each call, going by a sample."""
    calls: Counter[str] = Counter()
    tests = [(each.row.call, each.call.typical, bounds(each.call.typical).outer) for each in ranked]
    for hand in sample(cells, _OPENINGS_SAMPLE) if cells else ():
        cell = cell_of(hand)
        fits = (call for call, typical, outer in tests if outer & cell and holds(typical, hand))
        calls[next(fits, "")] += 1
    return {call: count(cells) * made / _OPENINGS_SAMPLE for call, made in calls.items()}


def chance_of(place: Place, cells: Cells | None = None) -> float:
    """An estimate that we reach a place, and if given, with the next caller's hand in `cells`."""
    chance = _THEIR_CALL ** sum(not row.ours and row.call != "P" for row in place.bidding.trail)
    picture = place.picture
    for route, player in ((place.caller, picture.caller), (place.partner, picture.partner)):
        chance *= route.part * fitting(player.typical, route.likely)
    return chance * together(cells or place.caller.likely, place.partner.likely)


def share_of_situations(when: int) -> float:
    """An estimate of how often the seat and vulnerability are among these."""
    counts = ((when & condition([seat])).bit_count() for seat in SEATS)
    return float(sum(map(mul, counts, _BY_SEAT))) / len(VULS)


def together(one: Cells, other: Cells) -> float:
    """The chance of two hands at once. They share the pack's points; shapes count as unrelated."""
    if everything() in (one, other):
        return count(one & other) / ALL_HANDS
    first, second = (
        [hands / every for hands, every in zip(by_points(cells), _all_by_points(), strict=True)]
        for cells in (one, other)
    )
    pairs = zip(first, _pairs_of_points(), strict=True)
    return float(sum(share * sum(map(mul, second, row)) for share, row in pairs if share))


@cache
def _all_by_points() -> list[int]:
    return by_points(everything())


@cache
def _pairs_of_points() -> list[list[float]]:
    """The chance of each count of points in one hand with each count in another."""
    ways = {(0, 0, 0, 0): 1}
    for value in HIGH_CARD_POINTS.values():
        more: Counter[tuple[int, int, int, int]] = Counter()
        for (mine, yours, my_cards, your_cards), before in ways.items():
            for a in range(5):
                for b in range(5 - a):
                    key = (mine + a * value, yours + b * value, my_cards + a, your_cards + b)
                    more[key] += before * comb(4, a) * comb(4 - a, b)
        ways = more
    table = [[0.0] * (MOST_POINTS + 1) for _ in range(MOST_POINTS + 1)]
    for (mine, yours, my_cards, your_cards), honours in ways.items():
        if max(my_cards, your_cards) <= 13:
            small = comb(36, 13 - my_cards) * comb(23 + my_cards, 13 - your_cards)
            table[mine][yours] += honours * small / (ALL_HANDS * comb(39, 13))
    return table


@lru_cache(maxsize=4096)
def fitting(test: Expression, cells: Cells) -> float:
    """Of the hands in these cells that might pass a test of honours, the share that do."""
    inner, outer = bounds(test)
    cells &= outer
    if not cells & ~inner:
        return 1.0
    return sum(holds(test, hand) for hand in sample(cells, SAMPLE)) / SAMPLE


@lru_cache(maxsize=4096)
def example(test: Expression, cells: Cells) -> Hand | None:
    """A hand of these cells that passes a test, if a sample has one. It is the same each time."""
    inner, outer = bounds(test)
    if not (cells := cells & inner or cells & outer):
        return None
    # One of the first few hands usually does.
    hands = (hand for size in (_FEW, SAMPLE) for hand in sample(cells, size))
    return next((hand for hand in hands if holds(test, hand)), None)


def some_hand(test: Expression, cells: Cells) -> Hand:
    """If a sample has none with the honours asked for, one with the strength and shape."""
    outer = bounds(test).outer
    cells = cells & outer or outer or cells
    hand = example(test, cells) or example(ANY_HAND, cells)
    assert hand
    return hand


@lru_cache(maxsize=512)
def sample(cells: Cells, size: int) -> list[Hand]:
    pool, random = _pool(cells), Random(0)
    return [pool.draw(random) for _ in range(size)]


# A larger sample often follows a small one of the same cells.
_pool = lru_cache(maxsize=1)(Pool)


def _rounded(figure: float) -> float:
    return float(f"{figure:.2g}")
