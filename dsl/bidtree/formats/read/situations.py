"""Shares out the seats and vulnerabilities where one auction has meanings under several conditions.

In BML no condition overrides another: a third-seat 1NT keeps the responses written for every seat.
In the language it would start with none. So each meaning is confined to where it holds, and the
continuations hang from a path, which merges with them all.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from bidtree.compiler.written import Bid, When
from bidtree.formats.read.report import Report
from bidtree.formats.read.resolve import Node, Resolver, under
from bidtree.rules.conditions import ALWAYS, describe, is_narrower
from bidtree.tree.agreement import NOTHING

if TYPE_CHECKING:
    from bidtree.compiler.written import Statement


class Situations:
    def __init__(self, resolver: Resolver, report: Report) -> None:
        self._resolver, self._report = resolver, report
        self._shares: dict[Bid, int] = {}

    def share_out(self, body: list[Statement]) -> list[Statement]:
        """The same table, in which no two meanings of an auction apply at once."""
        return self._body(body, self._resolver.root, ALWAYS)

    def _body(self, body: list[Statement], node: Node, when: int) -> list[Statement]:
        found: list[Statement] = []
        for statement in body:
            if isinstance(statement, When):
                statement.body = self._body(statement.body, node, when & statement.condition)
            elif isinstance(statement, Bid):
                child = node.next[statement.calls]
                statement.body = self._body(statement.body, child, when)
                share = self._share(statement, child, when)
                if share != when:
                    self._confine(statement, share, found)
                    if not statement.body:
                        continue
            if not isinstance(statement, When) or statement.body:
                found.append(statement)
        return found

    def _confine(self, bid: Bid, share: int, found: list[Statement]) -> None:
        if share:
            under(share, bid, found).append(meaning := replace(bid, body=[]))
            if entry := self._resolver.entries.get(bid):
                self._resolver.entries[meaning] = entry
        bid.says = NOTHING

    def _share(self, bid: Bid, node: Node, when: int) -> int:
        if len(node.meanings) < 2 or node.meanings.get(when) is not bid:
            return when
        if bid not in self._shares:
            self._decide(node.meanings)
        return self._shares[bid]

    def _decide(self, meanings: dict[int, Bid]) -> None:
        """The narrower condition wins, and otherwise the first."""
        earlier: list[tuple[int, Bid]] = []
        for when, bid in meanings.items():
            share = when
            for other in meanings:
                if is_narrower(other, when):
                    share &= ~other
            if not share:
                message = (
                    f"{bid.says.meaning!r} never applies: narrower conditions cover every case"
                )
                self._report.warn(bid.where, message)
            for taken, first in earlier:
                if share & taken and first.says.meaning != bid.says.meaning:
                    message = f"the meaning at {first.where} stands where both apply"
                    self._report.warn(bid.where, f"{message}: {describe(share & taken)}")
                share &= ~taken
            earlier.append((share, bid))
            self._shares[bid] = share
