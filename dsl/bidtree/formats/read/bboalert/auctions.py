"""Gathers records into a tree of auctions, in which the last record to match wins."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.formats.read.bboalert.patterns import ANY, CALLS
from bidtree.formats.read.labels import Label, call_label, words_label
from bidtree.formats.read.outline import Entry
from bidtree.formats.read.report import Report, too_deep, too_many_rows
from bidtree.rules.conditions import ALWAYS, condition
from bidtree.rules.position import START

if TYPE_CHECKING:
    from bidtree.formats.read.outline import Part

_LABELS = {
    ours: {code: call_label(call, ours) for code, call in CALLS.items()}
    | {ANY: words_label("any", ours)}
    for ours in (True, False)
}


class _Record(NamedTuple):
    where: Where
    when: int
    meaning: str


class _Node:
    __slots__ = ("next", "records", "when", "where")

    def __init__(self, where: Where) -> None:
        self.where = where
        self.next: dict[Label, _Node] = {}
        self.records: list[_Record] = []
        self.when = 0
        """Where this auction, or one beneath it, has a record."""


class Auctions:
    def __init__(self, where: Where, report: Report) -> None:
        self._root, self._report = _Node(where), report
        self._size = 0
        self._holds: set[Where] = set()
        self._replaced: dict[Where, Where] = {}

    def add(self, where: Where, calls: list[str], when: int, meaning: str) -> None:
        """`calls` are those of all four players, and the last is ours."""
        if len(calls) > 2 * MAX_NESTING:
            too_deep(where)
        passes = 0
        while calls[passes] == "--" and passes < len(calls) - 1:
            passes += 1
        labels = _labels(calls[passes:])
        if passes > 3:
            labels[0] = words_label(f"{labels[0].text} after {passes} passes", labels[0].ours)
        elif passes:
            when &= condition([passes + 1])
        if not when:
            self._report.skip(where, "the passes contradict the block's seat: this never applies")
            return
        node = self._root
        for label in labels:
            child = node.next.get(label)
            if child is None:
                child = node.next[label] = _Node(where)
                self._size += 1
            node = child
            node.when |= when
        node.records.append(_Record(where, when, meaning))
        self._size += len(node.records) > 1
        if self._size > MAX_ROWS:
            too_many_rows(where)

    def entries(self) -> list[Part]:
        parts = self._entries(self._root, ALWAYS)
        for where, later in self._replaced.items():
            if where not in self._holds:
                self._report.skip(where, f"the record at line {later.line} replaces this one")
        return parts

    def _entries(self, parent: _Node, when: int) -> list[Part]:
        parts: list[Part] = []
        for label, node in parent.next.items():
            if not node.when & when:
                continue
            shares = self._shares(node)
            if len(shares) == 1 and not node.when & ~shares[0].when:
                where, within, meaning = shares[0]
                parts.append(Entry(where, label, meaning, self._entries(node, within), within))
                continue
            parts += (Entry(where, label, meaning, [], within) for where, within, meaning in shares)
            if node.next or not shares:
                parts.append(Entry(node.where, label, "", self._entries(node, when)))
        return parts

    def _shares(self, node: _Node) -> list[_Record]:
        """Each meaning, with the situations that no later record takes from it."""
        if len(node.records) == 1:
            only = node.records[0]
            self._holds.add(only.where)
            return node.records if only.meaning else []
        shares: dict[str, _Record] = {}
        free = ALWAYS
        for record in reversed(node.records):
            where, when, meaning = record
            same = shares.get(meaning)
            if when & free or same or not meaning:
                self._holds.add(where)
            else:
                later = next(each for each in shares.values() if each.when & when)
                self._replaced[where] = later.where
            if when & free:
                shares[meaning] = record._replace(when=when & free | (same.when if same else 0))
                free &= ~when
        return [share for share in reversed(shares.values()) if share.meaning]


def is_legal(calls: list[str]) -> bool:
    position = START
    for at, call in enumerate(calls):
        after = position.after(CALLS.get(call, "<any>"), (len(calls) - at) % 2 == 1)
        if after is None:
            return False
        position = after
    return True


def _labels(calls: list[str]) -> list[Label]:
    """Sides are counted back from our call. Their passes go without saying."""
    ours = len(calls) % 2 == 0
    labels = []
    for call in calls:
        ours = not ours
        if ours or call != "--":
            labels.append(_LABELS[ours][call])
    return labels
