"""Matches an auction against many patterns at once, since a system's rules may have thousands."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from bidtree.rules.auctions import Turn, label
from bidtree.tree.model import Case, Rule
from bidtree.tree.scopes import GAP, Pattern


class Patterns:
    """Each call of each pattern has a bit of the state, set while the auction matches to there."""

    def __init__(self) -> None:
        self._takes: dict[str, int] = {}
        self._ends = self._size = 0

    def add(self, pattern: Pattern) -> int:
        """Gives the place of its first bit. Its last lies one further on for each call."""
        start = self._size
        for at, labels in enumerate(pattern, start):
            for each in labels:
                self._takes[each] = self._takes.get(each, 0) | 1 << at
        self._size += len(pattern) + 1
        self._ends |= 1 << self._size - 1
        return start

    def past_gaps(self, state: int) -> int:
        return state | (state & self._takes.get(GAP[0], 0)) << 1

    def after(self, state: int, turn: Turn) -> int:
        takes = self._takes.get(label(*turn), 0)
        if turn.tag:
            takes |= self._takes.get(label(*turn[:2]), 0)
        return self.past_gaps((state & takes) << 1 | state & self._takes.get(GAP[0], 0))

    def matched(self, state: int) -> int:
        return state & self._ends


class _Cases(Patterns):
    def __init__(self, rules: tuple[Rule, ...]) -> None:
        super().__init__()
        self._start = 0
        self._last_bits: dict[Pattern, int] = {}
        self._by_last_bit: dict[int, list[tuple[int, Case, set[int]]]] = {}
        self._matched = lru_cache(maxsize=4096)(self._ending_in)
        for rank, case in enumerate(case for rule in rules for case in rule.cases):
            entry = rank, case, set(map(self._last_bit, case.tests.unless))
            self._by_last_bit.setdefault(self._last_bit(case.tests.auction), []).append(entry)

    def _last_bit(self, pattern: Pattern) -> int:
        if pattern not in self._last_bits:
            start = self.add(pattern)
            self._start |= 1 << start
            self._last_bits[pattern] = start + len(pattern)
        return self._last_bits[pattern]

    def matching(self, calls: Iterable[Turn]) -> list[Case]:
        state = self.past_gaps(self._start)
        for turn in calls:
            state = self.after(state, turn)
        return self._matched(self.matched(state))

    def _ending_in(self, state: int) -> list[Case]:
        bits = set()
        while state:
            bits.add(bit := state.bit_length() - 1)
            state ^= 1 << bit
        found = {
            rank: case
            for bit in bits
            for rank, case, unless in self._by_last_bit.get(bit, ())
            if unless.isdisjoint(bits)
        }
        return [found[rank] for rank in sorted(found)]


_cases = lru_cache(maxsize=64)(_Cases)


def matching_cases(rules: tuple[Rule, ...], calls: Iterable[Turn]) -> list[Case]:
    """In order, the cases whose pattern matches the whole of `calls`, and no exception does."""
    return _cases(rules).matching(calls)
