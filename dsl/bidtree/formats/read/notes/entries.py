"""What a page holds, before its rows are given their auctions."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from bidtree.formats.read.notes.markup import stored, without_footnotes
from bidtree.formats.read.notes.rows import Row
from bidtree.rules.conditions import ALWAYS, read_description
from bidtree.tree.agreement import NOTHING, Agreement

_MARK = re.compile(r"\s?\*?[(\[]((?:[^()\[\]]|\([^()]*\))+)[)\]]\*?$")
_ALERT_FIRST = re.compile(
    r"(?i)(?:!(?:\s+|$|(?-i:(?![CDHSN]T?\b|[CDHS][AKQJ]{1,4}\b)(?=[A-Z(])))|[(\[]alert[)\]]:?\s*|alert[:!]\s*)"
)
_LONGEST_MARK = 400


@dataclass(slots=True, eq=False)
class Entry:
    """A row, or without one a remark. A remark that has entries beneath it is their title."""

    line: int
    row: Row | None
    text: str = ""
    """The meaning or the remark, as Markdown."""
    below: list[Entry] = field(default_factory=list)
    says: Agreement = NOTHING
    when: int = ALWAYS
    is_loose: bool = False
    """Whether it is a line of its own, in no list or table."""

    @property
    def has_rows(self) -> bool:
        return any(each.row or each.below for each in self.below)


class Prose(NamedTuple):
    line: int
    text: str
    lead: str
    """Its last sentence, which may introduce the rows that follow."""


class Group(NamedTuple):
    """The rows of one list or table."""

    entries: list[Entry]
    header: Entry | None = None
    """The auction in a table's header."""
    lead: str = ""
    """The words in a table's header."""
    has_row_for_header: bool = False


def row_entry(line: int, row: Row, meaning: str, *, alert: bool = False) -> Entry:
    """Takes footnotes off a meaning, and marks such as the `*(alert)*` of our own export."""
    meaning, footnotes = without_footnotes(meaning)
    entry = Entry(line, row, says=Agreement(alert=alert or row.labels[-1].alert))
    entry.below = [Entry(line, None, text) for text in (row.asides, *footnotes) if text]
    if found := _ALERT_FIRST.match(meaning):
        meaning, entry.says = meaning[found.end() :], entry.says._replace(alert=True)
    entry.text = without_marks(meaning, entry)
    entry.says = entry.says._replace(meaning=stored(entry.text))
    return entry


def without_marks(text: str, entry: Entry) -> str:
    """Gives the entry what the brackets at the end of its text say."""
    while text.endswith((")", ")*", "]")):
        found = _MARK.search(text, max(0, len(text) - _LONGEST_MARK))
        if not found:
            break
        mark, is_ours = found[1], found[0].endswith("*")
        if mark.lower() in ("alert", "alerted"):
            entry.says = entry.says._replace(alert=True)
        elif is_ours and mark == "proposed":
            entry.says = entry.says._replace(proposed=True)
        elif is_ours and mark.startswith("announce: "):
            entry.says = entry.says._replace(announce=stored(mark.removeprefix("announce: ")))
        elif is_ours and (when := read_description(mark)):
            entry.when = when
        elif not (is_ours and mark in ("illegal", "continued below")):
            break
        text = text[: found.start()]
    return text
