"""Reads the lines of a bid table as rows, each under the parent that its indentation shows."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.compiler.report import Report, quoted, too_deep, too_many_rows
from bidtree.compiler.spelling import Written
from bidtree.compiler.written import Note, ReadBid
from bidtree.formats.read.bml import inline
from bidtree.formats.read.bml.margins import tab_width
from bidtree.formats.read.bml.shapes import Shape, indent_of, is_item, shape
from bidtree.formats.read.document import chain
from bidtree.formats.read.labels import Sequence
from bidtree.rules.conditions import ALWAYS, condition, vulnerable
from bidtree.tree.agreement import NOTHING, Agreement

if TYPE_CHECKING:
    from bidtree.common.diagnostics import Where
    from bidtree.compiler.written import Statement
    from bidtree.formats.read.bml.lines import Line

_TAB_WIDTHS = (8, 4, 2, 1)

_SETTING = re.compile(r"(?i)\s*# ?(SEAT|VUL)(?:\s+(\S+))?(?:\s+//.*)?$")
_TABLE_MARK = re.compile(r"(?i)\s*# ?(?:(HIDE)|BIDTABLE)(?:\s+//.*)?$")
_VULNERABLE = {"Y": True, "N": False, "0": None, "O": None}


class Top(NamedTuple):
    """A row with no parent. Where it belongs depends on the top rows round it."""

    sequence: Sequence
    row: ReadBid
    """That of its last call."""
    when: int

    @property
    def has_rows(self) -> bool:
        return any(isinstance(part, ReadBid) for part in self.row.body)


class Rows:
    def __init__(self, report: Report, settings: Settings) -> None:
        self._report, self._settings = report, settings
        self._calls: dict[str, Written] = {}
        """The labels met so far that are one turn, and no words."""
        self._steps = {1, 2}
        """The widths by which rows have been seen to indent."""
        self._tab = _TAB_WIDTHS[0]

    def read(self, lines: list[Line]) -> list[Top]:
        tops: list[Top] = []
        above: list[tuple[int, ReadBid, str]] = []
        """The latest row and its ancestors, each with its indentation and its line."""
        longer: dict[ReadBid, list[str]] = {}
        calls, when, count = self._calls, self._settings.when, self._report.rows
        self._tab = tab_width(lines, self._report)
        for where, line in lines:
            text = line.lstrip()
            indent = indent_of(line, self._tab) if "\t" in line else len(line) - len(text)
            typed, _, meaning = text.partition(" = ")
            label, found = calls.get(typed) if meaning else None, None
            if label is None:
                if text[0] == "#" and (is_table_mark(text) or self._settings.read(where, text)):
                    when = self._settings.when
                    if is_hide(text):
                        message = "#HIDE is not obeyed: the page shows every agreement"
                        self._report.skip(where, message, "remove what readers must not see")
                    continue
                found = shape(text)
                if above and self._continues(above[-1], where, line, found, longer):
                    continue
                label, meaning = self._last_label(typed, found), found.meaning
            meaning, alert = inline.meaning(meaning.lstrip()) if meaning else ("", False)
            row = ReadBid(where, label, Agreement(meaning, alert or label.alert), [])
            while above and above[-1][0] >= indent:
                above.pop()
            if not above:
                tops.append(Top(found.sequence if found else Sequence((label,)), row, when))
            else:
                if tops[-1].when != when:
                    tops.append(_repeated(above, when))
                body = above[-1][1].body
                if found:
                    self._steps.add(indent - above[-1][0])
                    body = _path(where, found.sequence, body)
                body.append(row)
            if found and found.link:
                see = f"See [{found.link.removeprefix('#')}]({found.link})."
                row.body.append(Note(where, inline.inline(see)))
            above.append((indent, row, line))
            count += 1
            if count > MAX_ROWS:
                too_many_rows(where)
            if len(above) > MAX_NESTING:
                too_deep(where)
        self._report.rows = count
        for row, texts in longer.items():
            # Two spaces end a line in Markdown. A lone full stop is BML's blank line.
            if whole := "  \n".join(text for text in texts if text not in ("", ".")):
                row.says = row.says._replace(meaning=inline.meaning(whole)[0])
        return tops

    def _last_label(self, typed: str, found: Shape) -> Written:
        label = found.sequence.labels[-1]
        is_usual = found.gap == " = " and " " not in typed and "=" not in typed
        if is_usual and label.understood and not found.is_history and not found.link:
            self._calls[typed] = label
        return label

    def _continues(
        self,
        last: tuple[int, ReadBid, str],
        where: Where,
        line: str,
        found: Shape,
        longer: dict[ReadBid, list[str]],
    ) -> bool:
        """Adds a line to the meaning above, if it is more of that and no row."""
        if found.is_firm:
            return False
        indent, row, last_line = last
        text, step = line.lstrip(), indent_of(line, self._tab) - indent
        if found.is_calls or not is_item(text):
            if step <= 0 or found.is_words_row:
                return False
            if not self._is_more(last_line, where, line, found, step, row in longer):
                return False
        if row not in longer:
            longer[row] = [shape(last_line.lstrip()).meaning]
        longer[row].append(text)
        return True

    def _is_more(
        self, last_line: str, where: Where, line: str, found: Shape, step: int, has_more: bool
    ) -> bool:
        """Whether a line that is indented beneath a row, and has no `=`, goes on with its text."""
        last = shape(last_line.lstrip())
        if not last.meaning:
            return False
        before, margin = last_line[: -len(last.meaning)], line[: -len(line.lstrip())]
        off = min(abs(len(before.expandtabs(n)) - len(margin.expandtabs(n))) for n in _TAB_WIDTHS)
        # Changing 1N to 1NT moves a meaning, and leaves its further lines where they were.
        if off and (off > 2 or not last.has_equals or step in {3, 4, 8, *self._steps}):
            return False
        if has_more or last.has_equals or not found.is_calls or found.is_sentence:
            return True
        if found.is_aligned or not found.meaning or step in self._steps:
            return False
        message = "this line starts under the meaning above, so it is read as more of it"
        self._report.warn(where, message, "if it is a row, write = after the call")
        return True


def _path(where: Where, sequence: Sequence, body: list[Statement]) -> list[Statement]:
    """Where the last call of a sequence goes."""
    return chain(where, sequence.labels[:-1], body).body if len(sequence.labels) > 1 else body


def _repeated(above: list[tuple[int, ReadBid, str]], when: int) -> Top:
    """The path to a row, written again because the condition changed on the way."""
    tops: list[Top] = []
    for at, (indent, old, line) in enumerate(above):
        sequence, row = shape(line.lstrip()).sequence, ReadBid(old.where, old.call, NOTHING, [])
        if tops:
            _path(old.where, sequence, above[at - 1][1].body).append(row)
        tops.append(Top(sequence, row, when))
        above[at] = indent, row, line
    return tops[0]


class Settings:
    """`#SEAT` and `#VUL`, which hold until they are changed."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._seats = self._vuls = ALWAYS

    @property
    def when(self) -> int:
        return self._seats & self._vuls

    def read(self, where: Where, text: str) -> bool:
        """Obeys the line if it is a setting, and tells whether it was."""
        found = _SETTING.match(text)
        if not found:
            return False
        word, value = found[1].upper(), (found[2] or "").upper()
        if word == "SEAT" and re.fullmatch("0|[1-4](?:[,/]?[1-4])*", value):
            seats = [int(seat) for seat in value if seat in "1234"]
            self._seats = condition(seats) if seats else ALWAYS
        elif word == "VUL" and re.fullmatch("[YN0O]{2}", value):
            self._vuls = vulnerable(_VULNERABLE[value[0]], _VULNERABLE[value[1]])
        else:
            takes = (
                "0, 1, 2, 3, 4, 12 or 34" if word == "SEAT" else "Y, N or 0 for us, then for them"
            )
            message = f"cannot read {quoted(text.strip())}, so the condition stays as it was"
            self._report.skip(where, message, f"#{word} takes {takes}")
        return True


def is_setting(text: str) -> bool:
    return _SETTING.match(text) is not None


def is_table_mark(text: str) -> bool:
    return _TABLE_MARK.match(text) is not None


def is_hide(text: str) -> bool:
    found = _TABLE_MARK.match(text)
    return bool(found and found[1])
