"""Turns a page's nested lines into rows, prose and titles."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report
from bidtree.compiler.spelling import words_call
from bidtree.formats.read.bml.shapes import PLACEHOLDER, SENTENCE
from bidtree.formats.read.labels import same
from bidtree.formats.read.notes.blocks import UNDER_ALL, Line, Title
from bidtree.formats.read.notes.calls import auctions_in
from bidtree.formats.read.notes.entries import Entry, Group, Prose, row_entry
from bidtree.formats.read.notes.markup import BREAK, bare
from bidtree.formats.read.notes.meanings import describes
from bidtree.formats.read.notes.nesting import CAPTION, EXPLAINS, FIRM_GAPS, WORDS_ROW, Item, nested
from bidtree.formats.read.notes.rows import FURTHER_ROW, Row, read_auction, read_row

_LAST_SENTENCE = re.compile(r"(?<=[.!?:])\s+(?=[A-Z*1-7])")
_GOES_ON = re.compile(r"(?i)(?:\w+ )?(?:then|now|next)(?: \w+){0,2}:$")
_THEN = re.compile(r"(?i)(?:and )?(?:then|now|next)[,:]? +")
_BOLD_LINE = re.compile(r"\*\*(?:(?!\*\*).)+\*\*(?: ?\([^()]*\))?")
_IS_SENTENCE = re.compile(r"(?:[a-z]+s|can|may|must|should|will|would) .*\.")
"""The rest of a sentence whose subject is the call, which may be a remark or a meaning."""


class Lists:
    def __init__(self, file: str, report: Report, *, is_markdown: bool) -> None:
        self._file, self._report, self._is_markdown = file, report, is_markdown

    def read(self, lines: list[Line]) -> Iterator[Title | Prose | Group]:
        return self._parts(nested(lines, self._file, self._warn))

    def _parts(self, items: list[Item]) -> Iterator[Title | Prose | Group]:
        self._find_more_rows(items, has_parent=False)
        _settle_lengths(items, has_parent=False)
        for is_row, group in groupby(items, lambda item: item.row is not None):
            run = list(group)
            if is_row and not _is_glossary(run):
                yield Group([entry for item in run for entry in self._entries(item)])
                continue
            listed: list[Item] = []
            for item in run:
                if item.first.bullet and not item.has_rows:
                    listed.append(item)
                    continue
                if listed:
                    yield self._prose(listed)
                    listed = []
                yield self._title(item) or self._prose([item])
                if item.has_rows:
                    yield from self._parts(item.below)
                elif item.below:
                    yield self._prose(item.below)
            if listed:
                yield self._prose(listed)

    def _find_more_rows(self, items: list[Item], *, has_parent: bool) -> None:
        """Among rows, `other = natural`, `2♣ is Stayman` and `4♣ 5♠ and 5♣` are rows as well."""
        for at, item in enumerate(items):
            near = items[max(0, at - 1) : at + 2]
            is_listed = bool(item.first.bullet)
            is_among = any(x.row and bool(x.first.bullet) == is_listed for x in near)
            if (
                item.row
                or item.first.is_verbatim
                or item.first.is_link
                or not (is_among or has_parent)
            ):
                continue
            line = bare(item.first.text)
            row = read_row(item.first.text)
            if later := _after_then(item.first):
                # Beside a row, it may follow that row. Beneath one, it may skip partner's call.
                if has_parent and not any(x.row and not _after_then(x.first) for x in items[:at]):
                    item.row = later
                    message = "this row is read as partner's reply to the row above"
                    self._warn(item.first, message, 'drop "then", and give each call a row')
            elif row and is_listed and row.meaning.startswith(("is ", "would ")):
                item.row = row
            elif row and is_among and row.is_shape and row.meaning:
                item.row = row._replace(is_unclear=True)
            elif found := WORDS_ROW.match(line.text):
                is_row = is_among and "=" in found[0] and (is_listed or not item.first.after_gap)
                if is_row or PLACEHOLDER.match(found[1].split()[0]):
                    item.row = Row((words_call(found[1]),), line.rest(found.end()), "=")

    def _entries(self, item: Item) -> list[Entry]:
        self._find_more_rows(item.below, has_parent=True)
        _settle_lengths(item.below, has_parent=True)
        line, row = item.first.line, item.row
        if not row and not item.has_rows:
            return [Entry(line, None, self._prose([item]).text)]
        below = [entry for each in item.below for entry in self._entries(each)]
        if not row:
            return [Entry(line, None, item.text, below)]
        first, *others = FURTHER_ROW.split(" ".join([row.meaning, *item.more]).strip())
        further = [read_row(text) for text in others]
        if others and not all(each and each.gap == row.gap for each in further):
            first, further = " ".join([row.meaning, *item.more]).strip(), []
        entries = [row_entry(line, row, first.removesuffix(":") if item.has_rows else first)]
        entries[0].below += below
        entries[0].is_loose = not item.first.bullet
        if not row.gap and _IS_SENTENCE.fullmatch(first) and not EXPLAINS.match(first):
            entries[0].row = row._replace(is_unclear=True)
        if further:
            hint = "give each row a line of its own"
            self._warn(item.first, "the rows of this line are read as alternatives", hint)
        return entries + [row_entry(line, each, each.meaning) for each in further if each]

    def _title(self, item: Item) -> Title | None:
        """A short line that stands alone is a heading if it is bold, or in plain text."""
        line = item.first
        text = bare(line.text).text
        if item.more or line.bullet or not line.after_gap or line.is_verbatim or len(text) > 60:
            return None
        is_bold = _BOLD_LINE.fullmatch(line.text)
        is_short = not self._is_markdown and text[-1:].isalnum() and text.count(" ") < 6
        if text.endswith((":", ".")) or not (is_bold or (is_short and not line.margin)):
            return None
        return Title(line.line, UNDER_ALL, line.text)

    def _prose(self, items: list[Item]) -> Prose:
        text = "\n".join(self._written(items, ""))
        reversed_rows = [item for item in items if item.first.bullet and _ends_in_call(item.text)]
        for item in reversed_rows if 2 * len(reversed_rows) > max(2, len(items)) else ():
            self._warn(item.first, "this line is read as prose", "for a row, put the call first")
        last = items[-1].text[-400:].replace("\n", " ")
        sentences = [""] if items[-1].first.is_verbatim else _LAST_SENTENCE.split(last)
        lead = " ".join(sentences[-2:]) if _GOES_ON.match(sentences[-1]) else sentences[-1]
        return Prose(items[0].first.line, text, lead)

    def _written(self, items: list[Item], margin: str) -> Iterator[str]:
        for item in items:
            line = item.first
            self._check_prose(item)
            is_listed = line.bullet and not item.has_rows
            bullet = (
                "" if not is_listed else f"{line.bullet} " if line.bullet[0].isdigit() else "- "
            )
            inner = margin + " " * len(bullet)
            yield margin + bullet + item.text.replace("\n", "\n" + inner)
            if not item.has_rows and (bullet or len(items) > 1 or margin):
                yield from self._written(item.below, inner[:40])

    def _check_prose(self, item: Item) -> None:
        if item.first.is_verbatim or item.first.is_link:
            return
        row = read_row(item.first.text)
        is_item = row and row.meaning and not (row.is_shape or item.has_rows or row.gap)
        if _after_then(item.first):
            message = "it is not clear which call this follows, so it is kept as text"
            hint = 'drop "then", and indent the row under that call'
            self._report.keep_as_text(Where(self._file, item.first.line), message, hint)
        elif is_item and (item.first.bullet or not (item.more or item.text.endswith((".", ":")))):
            if row and not CAPTION.fullmatch(row.meaning):
                self._warn(
                    item.first, "this line is read as prose", "for a row, write = after the call"
                )
        elif FURTHER_ROW.search(item.text.replace("\n", BREAK)) or _holds_row(item.text):
            message = "the rows in this sentence are kept as text"
            where = Where(self._file, item.first.line)
            self._report.keep_as_text(where, message, "give each row a line of its own")

    def _warn(self, line: Line, message: str, hint: str) -> None:
        self._report.warn(Where(self._file, line.line), message, hint)


def _after_then(line: Line) -> Row | None:
    """The row in a bullet such as `then 2♥ Kokish`."""
    text = bare(line.text)
    found = _THEN.match(text.text) if line.bullet else None
    row = read_row(text.rest(found.end())) if found else None
    if not (row and row.meaning) or row.is_shape:
        return None
    is_sentence = SENTENCE.match(row.meaning) or row.meaning[0] in ",.;"
    return row if row.gap or EXPLAINS.match(row.meaning) or not is_sentence else None


def _is_glossary(items: list[Item]) -> bool:
    """Whether nearly all are words, among which `D` or `R` passed for a call."""
    calls = [item.row.labels[0] for item in items if item.row and item.row.labels[0].understood]
    has_bid = any(call.text[0].isdigit() for call in calls) or any(x.has_rows for x in items)
    return not has_bid and len(items) > max(4, 4 * len(calls))


def _ends_in_call(text: str) -> bool:
    *words, last = re.split(r": | [=→⇒] | -> ", bare(text).text)
    row = read_auction(last) if words and not read_row(text) else None
    return row is not None and len(row.labels) == 1


def _holds_row(text: str) -> bool:
    """Whether a sentence gives an auction a meaning, as a row would."""
    text = bare(text).text
    return any(
        text[end:].lstrip().startswith(("= ", *FIRM_GAPS[1:]))
        or (not start and text.startswith(" is ", end) and describes(text[end:][:40], calls[-1]))
        for start, end, calls in auctions_in(text)
        if calls[1:]
    )


def _settle_lengths(items: list[Item], *, has_parent: bool) -> None:
    """Where a dash parts the other calls of a list from their meanings, so it does in `3♣ - 4♥`."""
    clear = [x.row for x in items[:100] if x.row and x.row.meaning and not x.row.shorter]
    is_usual = 2 * sum(row.gap == "-" and not row.labels[1:] for row in clear) > len(clear)
    for item in items:
        row = item.row
        if not (row and row.shorter):
            continue
        level = bare(row.shorter.meaning).text[0]
        if row.shorter.labels[1:]:
            is_listed = item.first.bullet and any(each.gap == "-" for each in clear)
            is_length = bool(is_listed) and not (row.meaning or item.has_rows)
        elif item.has_rows:
            is_length = has_parent and is_usual and level > "3"
        elif row.meaning:
            is_length = is_usual and level > "2" and (has_parent or len(clear) > 1)
            is_length &= not any(same(row.labels[0], each.labels[0]) for each in clear)
        else:
            is_length = bool(item.first.bullet) and (has_parent or is_usual)
        if is_length:
            is_unclear = bool(row.shorter.labels[1:] or (row.labels[1:] and row.meaning))
            item.row = row.shorter._replace(is_unclear=is_unclear)
