"""Matches an auction against many patterns at once, since a system's rules may have thousands."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from bidtree.rules.auctions import Turn, label
from bidtree.tree.model import Case, Rule
from bidtree.tree.scopes import GAP, Pattern


class Patterns:
    """Each call of each pattern has a bit of the state, set while the auction matches to there."""

    def __init__(self) -> None:
        self._takes: dict[str, int] = {}
        self._gaps = self._ends = self._size = 0

    def add(self, pattern: Pattern) -> int:
        """Gives the place of its first bit. Its last lies one further on for each call."""
        start = self._size
        for at, labels in enumerate(pattern, start):
            for each in labels:
                self._takes[each] = self._takes.get(each, 0) | 1 << at
        self._size += len(pattern) + 1
        self._ends |= 1 << self._size - 1
        self._gaps = self._takes.get(GAP[0], 0)
        return start

    def past_gaps(self, state: int) -> int:
        return state | (state & self._gaps) << 1

    def after(self, state: int, turn: Turn) -> int:
        takes = self._takes.get(label(*turn), 0)
        if turn.tag:
            takes |= self._takes.get(label(*turn[:2]), 0)
        return self.past_gaps((state & takes) << 1 | state & self._gaps)

    def matched(self, state: int) -> int:
        return state & self._ends


class CaseSets:
    """Tells cases from the patterns that have matched. A set has a bit for each case, in order."""

    def __init__(self) -> None:
        self.cases: list[Case] = []
        self._wanted: dict[int, int] = {}
        self._barred: dict[int, int] = {}

    def add(self, case: Case, last_bit: Callable[[Pattern], int]) -> None:
        tests, own = case.tests, 1 << len(self.cases)
        self.cases.append(case)
        for sets, patterns in (self._wanted, [tests.auction]), (self._barred, tests.unless):
            for bit in map(last_bit, patterns):
                sets[bit] = sets.get(bit, 0) | own

    def matching(self, matched: int) -> int:
        wanted = barred = 0
        for bit in _bits(matched):
            wanted |= self._wanted.get(bit, 0)
            barred |= self._barred.get(bit, 0)
        return wanted & ~barred

    def listed(self, some: int) -> list[Case]:
        return [self.cases[bit] for bit in _bits(some)][::-1]


def _bits(number: int) -> Iterator[int]:
    while number:
        yield (bit := number.bit_length() - 1)
        number ^= 1 << bit


class _Cases(Patterns):
    def __init__(self, rules: tuple[Rule, ...]) -> None:
        super().__init__()
        self._start = 0
        sets, last_bit = CaseSets(), cache(self._last_bit)
        for case in (case for rule in rules for case in rule.cases):
            sets.add(case, last_bit)
        self._matched = lru_cache(maxsize=4096)(lambda ends: sets.listed(sets.matching(ends)))

    def _last_bit(self, pattern: Pattern) -> int:
        start = self.add(pattern)
        self._start |= 1 << start
        return start + len(pattern)

    def matching(self, calls: Iterable[Turn]) -> list[Case]:
        state = self.past_gaps(self._start)
        for turn in calls:
            state = self.after(state, turn)
        return self._matched(self.matched(state))


_cases = lru_cache(maxsize=64)(_Cases)


def matching_cases(rules: tuple[Rule, ...], calls: Iterable[Turn]) -> list[Case]:
    """In order, the cases whose pattern matches the whole of `calls`, and no exception does."""
    return _cases(rules).matching(calls)
