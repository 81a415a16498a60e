"""Puts the top rows of a bid table in their auctions: after a history, a heading or nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bidtree.compiler.patterns import is_possible
from bidtree.compiler.spelling import plain_call
from bidtree.compiler.written import ReadBid, under
from bidtree.formats.read.bml import histories
from bidtree.formats.read.bml.histories import Labels
from bidtree.formats.read.bml.rows import Rows, Top
from bidtree.formats.read.bml.settings import Settings
from bidtree.formats.read.document import Document, chain

if TYPE_CHECKING:
    from bidtree.compiler.written import Statement
    from bidtree.formats.read.bml.lines import Line


class Table:
    def __init__(self, document: Document, settings: Settings) -> None:
        self._report, self._dialect = document.report, document.dialect
        self._rows = Rows(document.report, settings)

    def read(self, lines: list[Line], heading: Labels) -> list[Statement]:
        """`heading` is the auction that the headings above spell, if any."""
        body: list[Statement] = []
        if tops := self._rows.read(lines):
            # A table that starts with a bid needs no #BIDTABLE, so there it says "openings".
            is_forced = lines[0][1] == "#BIDTABLE" and is_possible(
                tops[0].sequence.labels, self._dialect
            )
            self._place(tops, self._hanging(tops, () if is_forced else heading), body)
        return body

    def _hanging(self, tops: list[Top], heading: Labels) -> Labels:
        if not heading or tops[0].sequence.is_history:
            return ()
        labels = [top.sequence.labels[0] for top in tops]
        history = histories.hanging_point(heading, labels, self._dialect)
        if history:
            auction = histories.spelled(history)
            message = f"this table is read as following {auction}, from its heading"
            self._report.warn(tops[0].row.where, message, f"to say so, write {auction}- above it")
        return history

    def _place(self, tops: list[Top], history: Labels, body: list[Statement]) -> None:
        """Top rows follow the latest open history, and a sequence among them may start afresh."""
        end: ReadBid | None = None
        end_when = 0
        for at, top in enumerate(tops):
            labels, is_open = top.sequence
            following = tops[at + 1] if at + 1 < len(tops) else None
            if top.sequence.is_history and not self._is_relative(top, history):
                history, end = (), None
            if history:
                if end is None or end_when != top.when:
                    into = under(top.when, top.row, body)
                    end, end_when = chain(top.row.where, history, into), top.when
                _add(top, labels, end.body)
                continue
            labels = self._mended(top, top.has_rows or (following is not None and is_open))
            _add(top, labels, under(top.when, top.row, body))
            is_history = top.sequence.is_history or (at == 0 and _lacks_its_dash(tops))
            if following and is_history and self._leads_on(top, labels, following):
                history, end, end_when = labels, top.row, top.when

    def _is_relative(self, top: Top, history: Labels) -> bool:
        labels, is_open = top.sequence
        if not history or is_open or histories.same(labels[0], history[0]):
            return False
        return is_possible((*history, *labels), self._dialect)

    def _leads_on(self, top: Top, labels: Labels, following: Top) -> bool:
        """Whether the top rows after a history continue it. The dialects differ if it is closed."""
        if top.sequence.open and not top.has_rows:
            return True
        if following.sequence.is_history:
            return False
        first = following.sequence.labels[0]
        if not is_possible((*labels, first), self._dialect):
            return False
        if not top.has_rows and not top.row.says.meaning:
            # By itself such a history would say nothing.
            return True
        continues = not top.has_rows or not (
            first.understood and is_possible((first,), self._dialect)
        )
        auction = histories.spelled(labels)
        reading = f"follow {auction}" if continues else f"be an opening, not to follow {auction}"
        hint = "indent a continuation, and put an empty line before an opening"
        self._report.warn(following.row.where, f"this row is taken to {reading}", hint)
        return continues

    def _mended(self, top: Top, goes_on: bool) -> Labels:
        labels = top.sequence.labels
        mended = histories.with_their_passes(labels, goes_on)
        check = (*mended, plain_call("7N")) if goes_on else mended
        if mended == labels or not is_possible(check, self._dialect):
            return labels
        typed, read = histories.spelled(labels), histories.spelled(mended)
        message = f"{typed} would end the auction, so it is read as {read}"
        self._report.warn(top.row.where, message, "write their passes in parentheses")
        return mended


def _lacks_its_dash(tops: list[Top]) -> bool:
    """Whether a table is `(1N)` above our answers, of which a double shows it is no opening."""
    first = tops[0]
    is_bare = not (first.row.call.ours or first.row.says.meaning or first.has_rows)
    return is_bare and any(top.sequence.labels[0].key == "X" for top in tops)


def _add(top: Top, labels: Labels, body: list[Statement]) -> None:
    top.row.call, top.row.calls = labels[-1], labels[-1].key
    (chain(top.row.where, labels[:-1], body).body if labels[1:] else body).append(top.row)
