"""Reads the rows of one bid table."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from bidtree.compiler.written import Note
from bidtree.diagnostics import Where
from bidtree.formats.bml import histories, inline
from bidtree.formats.bml.histories import Labels
from bidtree.formats.bml.settings import Settings, is_table_mark
from bidtree.formats.bml.shapes import Shape, is_item, shape
from bidtree.formats.labels import call_label
from bidtree.formats.outline import Entry, Outline, chain
from bidtree.formats.report import too_deep, too_many_rows
from bidtree.formats.variables import is_possible
from bidtree.limits import MAX_NESTING, MAX_ROWS

if TYPE_CHECKING:
    from bidtree.formats.bml.lines import Line
    from bidtree.formats.outline import Part

_TAB_WIDTHS = (8, 4, 2, 1)


@dataclass(slots=True, eq=False)
class _Row:
    where: Where
    indent: int
    shape: Shape
    text: str
    when: int
    more: list[str] | None = None
    """The further lines of its meaning."""
    rows: list[_Row] = field(default_factory=list)


class Table:
    def __init__(self, outline: Outline, settings: Settings) -> None:
        self._report, self._rules, self._settings = outline.report, outline.rules, settings
        self._steps = {1, 2}
        """The widths by which rows have been seen to indent."""

    def read(self, lines: list[Line], heading: Labels) -> list[Part]:
        """`heading` is the auction that the headings above spell, if any."""
        parts: list[Part] = []
        if tops := self._rows(lines):
            # A table that starts with a bid needs no #BIDTABLE, so there it says "openings".
            is_forced = lines[0][1] == "#BIDTABLE" and tops[0].text[0] in "1234567"
            self._tops(tops, self._hanging(tops, () if is_forced else heading), parts)
        return parts

    def _rows(self, lines: list[Line]) -> list[_Row]:
        tops: list[_Row] = []
        above: list[_Row] = []
        when, report = self._settings.when, self._report
        for where, line in lines:
            text = line.lstrip()
            if text[0] == "#" and (is_table_mark(text) or self._settings.read(where, text)):
                when = self._settings.when
                continue
            indent = len(line) - len(text)
            if "\t" in line:
                indent = len(line[:indent].expandtabs())
            row = _Row(where, indent, shape(text), line, when, None, [])
            if above and self._continues(above[-1], row, text):
                above[-1].more = above[-1].more or []
                above[-1].more.append(text)
                continue
            while above and above[-1].indent >= indent:
                above.pop()
            if above and above[-1].when != when:
                above = _repeated(above, when)
                tops.append(above[0])
            if above:
                above[-1].rows.append(row)
                self._steps.add(indent - above[-1].indent)
            else:
                tops.append(row)
            above.append(row)
            report.rows += 1
            if report.rows > MAX_ROWS:
                too_many_rows(where)
            if len(above) > MAX_NESTING:
                too_deep(where)
        return tops

    def _continues(self, last: _Row, row: _Row, text: str) -> bool:
        """Whether a line is more of the meaning above, and no row."""
        found = row.shape
        if (found.gap == " = " and found.sequence.labels[0].understood) or found.is_firm:
            return False
        if not found.is_calls and is_item(text):
            return True
        if row.indent <= last.indent or found.is_words_row:
            return False
        if not _is_under_meaning(last, row):
            is_label = found.is_calls or found.is_placeholder or not found.meaning
            return bool(last.shape.meaning) and not is_label
        if last.more or last.shape.has_equals or not found.is_calls or found.is_sentence:
            return True
        if found.is_aligned or not found.meaning or row.indent - last.indent in self._steps:
            return False
        message = "this line starts under the meaning above, so it is read as more of it"
        self._report.warn(row.where, message, "if it is a row, write = after the call")
        return True

    def _hanging(self, tops: list[_Row], heading: Labels) -> Labels:
        if not heading or tops[0].shape.is_history:
            return ()
        labels = [top.shape.sequence.labels[0] for top in tops]
        history = histories.hanging_point(heading, labels, self._rules)
        if history:
            auction = histories.spelled(history)
            message = f"this table is read as following {auction}, from its heading"
            self._report.warn(tops[0].where, message, f"to say so, write {auction}- above it")
        return history

    def _tops(self, tops: list[_Row], history: Labels, parts: list[Part]) -> None:
        """Top rows follow the latest open history, and a sequence among them may start afresh."""
        end: Entry | None = None
        end_when = 0
        for at, top in enumerate(tops):
            labels, is_open = top.shape.sequence
            following = tops[at + 1] if at + 1 < len(tops) else None
            if top.shape.is_history and not self._is_relative(top, history):
                history, end = (), None
            if history:
                if end is None or end_when != top.when:
                    end, end_when = chain(top.where, history, parts), top.when
                    _last_entry(parts).when = top.when
                self._add(top, labels, end.parts)
                continue
            goes_on = bool(top.rows) or (following is not None and is_open)
            labels = self._mended(top, labels, goes_on)
            entry = self._add(top, labels, parts)
            _last_entry(parts).when = top.when
            if following and top.shape.is_history and self._leads_on(top, labels, following):
                history, end, end_when = labels, entry, top.when

    def _is_relative(self, top: _Row, history: Labels) -> bool:
        labels, is_open = top.shape.sequence
        if not history or is_open or histories.same(labels[0], history[0]):
            return False
        return is_possible((*history, *labels), self._rules)

    def _leads_on(self, top: _Row, labels: Labels, following: _Row) -> bool:
        """Whether the top rows after a history continue it. The dialects differ if it is closed."""
        if top.shape.sequence.open and not top.rows:
            return True
        if following.shape.is_history:
            return False
        first = following.shape.sequence.labels[0]
        if not is_possible((*labels, first), self._rules):
            return False
        continues = not top.rows or not (first.understood and is_possible((first,), self._rules))
        auction = histories.spelled(labels)
        reading = f"follow {auction}" if continues else f"be an opening, not to follow {auction}"
        hint = "indent a continuation, and put an empty line before an opening"
        self._report.warn(following.where, f"this row is taken to {reading}", hint)
        return continues

    def _mended(self, top: _Row, labels: Labels, goes_on: bool) -> Labels:
        if len(labels) < 2:
            return labels
        mended = histories.with_their_passes(labels, goes_on)
        check = (*mended, call_label("7N")) if goes_on else mended
        if mended == labels or not is_possible(check, self._rules):
            return labels
        typed, read = histories.spelled(labels), histories.spelled(mended)
        message = f"{typed} would end the auction, so it is read as {read}"
        self._report.warn(top.where, message, "write their passes in parentheses")
        return mended

    def _add(self, row: _Row, labels: Labels, parts: list[Part]) -> Entry:
        entry = chain(row.where, labels, parts)
        text = row.shape.meaning
        if row.more:
            # Two spaces end a line in Markdown. A lone full stop is BML's blank line.
            text = "  \n".join(line for line in (text, *row.more) if line not in ("", "."))
        if text:
            entry.meaning, alert = inline.meaning(text)
            entry.alert |= alert
        if link := row.shape.link:
            see = f"See [{link.removeprefix('#')}]({link})."
            entry.parts.append(Note(row.where, inline.inline(see)))
        for below in row.rows:
            self._add(below, below.shape.sequence.labels, entry.parts)
        return entry


def _is_under_meaning(last: _Row, row: _Row) -> bool:
    if not last.shape.meaning:
        return False
    before = last.text[: len(last.text) - len(last.shape.meaning)]
    margin = row.text[: len(row.text) - len(row.text.lstrip())]
    return any(
        len(before.expandtabs(width)) == len(margin.expandtabs(width)) for width in _TAB_WIDTHS
    )


def _repeated(above: list[_Row], when: int) -> list[_Row]:
    """The path to a row, written again because the condition changed on the way."""
    path = [
        _Row(row.where, row.indent, Shape(row.shape.sequence, "", ""), row.text, when)
        for row in above
    ]
    for row, below in pairwise(path):
        row.rows.append(below)
    return path


def _last_entry(parts: list[Part]) -> Entry:
    last = parts[-1]
    assert isinstance(last, Entry)
    return last
