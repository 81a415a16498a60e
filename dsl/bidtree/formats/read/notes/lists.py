"""Tells rows from prose among the lines of a page, and nests them as they are indented."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING
from bidtree.compiler.report import Report, too_deep
from bidtree.compiler.spelling import Written, words_call
from bidtree.formats.read.bml.shapes import PLACEHOLDER, SENTENCE
from bidtree.formats.read.labels import same, spelled
from bidtree.formats.read.notes.auctions import without_repeats
from bidtree.formats.read.notes.blocks import UNDER_ALL, Line, Title
from bidtree.formats.read.notes.calls import auctions_in
from bidtree.formats.read.notes.cues import is_legal
from bidtree.formats.read.notes.entries import Entry, Group, Prose, row_entry
from bidtree.formats.read.notes.margins import (
    bullet_kind,
    left_out_by,
    step_between,
    tab_width,
    turns_on_tabs,
)
from bidtree.formats.read.notes.markup import BREAK, bare
from bidtree.formats.read.notes.meanings import describes
from bidtree.formats.read.notes.rows import FURTHER_ROW, Row, read_auction, read_row

_CAPTION = re.compile(
    r"(?i)(?:(?:open(?:ing|er)s?|bids?|responses?|continuations?|rebids?|overcalls?|and|system"
    r"|structure|sequences?|auctions?|doubled|follow-ups?)\b ?)+(?:\([^()]*\))?:?"
)
_WORDS_ROW = re.compile(r"([^=:]{1,30}?)\s*(?:[=:→⇒]|\s[-–—]+>?)\s+(?=\S)")
_LAST_SENTENCE = re.compile(r"(?<=[.!?:])\s+(?=[A-Z*1-7])")
_GOES_ON = re.compile(r"(?i)(?:\w+ )?(?:then|now|next)(?: \w+){0,2}:$")
_THEN = re.compile(r"(?i)(?:and )?(?:then|now|next)[,:]? +")
_BOLD_LINE = re.compile(r"\*\*(?:(?!\*\*).)+\*\*(?: ?\([^()]*\))?")
_NAME_FIRST = re.compile(
    r"(?i)(?!e\.?g|ex|for |note|if |after|over|not |but |old|was)([^\W\d][\w' -]{2,30}): +"
)
_DEFINES = re.compile(r"(?i)(?:pass|(?:re)?doubled?)\.?")
"""As in a glossary."""
_FIRM_GAPS = ("=", "⇒", "=>", "→", "->")
_EXPLAINS = re.compile(r"(?:shows|asks|promises|denies)\b")
_IS_SENTENCE = re.compile(r"(?:[a-z]+s|can|may|must|should|will|would) .*\.")
"""The rest of a sentence whose subject is the call, which may be a remark or a meaning."""


@dataclass(slots=True, eq=False)
class _Item:
    """A line, with the lines that it wraps onto and the items that are indented beneath it."""

    first: Line
    row: Row | None
    more: list[str] = field(default_factory=list)
    below: list[_Item] = field(default_factory=list)
    has_rows: bool = False
    """Whether there are any beneath it."""

    @property
    def text(self) -> str:
        return "\n".join([self.first.text, *self.more])


class Lists:
    def __init__(self, file: str, report: Report, *, is_markdown: bool) -> None:
        self._file, self._report, self._is_markdown = file, report, is_markdown

    def read(self, lines: list[Line]) -> Iterator[Title | Prose | Group]:
        return self._parts(self._nested(_with_rounds_joined(lines)))

    def _nested(self, lines: list[Line]) -> list[_Item]:
        tops: list[_Item] = []
        above: list[_Item] = []
        rows = [None if x.is_verbatim else read_row(x.text) or _named(x.text) for x in lines]
        for _, run in groupby(range(len(lines)), lambda at: bool(lines[at].bullet)):
            places = list(run)
            if len(places) > 1 and all(lines[at].is_link for at in places):
                rows[places[0] : places[-1] + 1] = [None] * len(places)  # A table of contents.
        tab = tab_width(lines)
        ditto: tuple[Written, ...] = ()
        for at, line in enumerate(lines):
            last = above[-1] if above else None
            is_tight = at + 1 < len(lines) and not lines[at + 1].after_gap
            row = _as_row(line, rows[at], last, rows[at + 1] if is_tight else None, is_tight)
            if last and not row and _wraps(last, line, tab):
                last.more.append(line.text.removeprefix(": "))
                continue
            if last and row and turns_on_tabs(last.first, line, tab):
                hint = "indent with tabs or with spaces, not both"
                self._warn(line, f"a tab is taken for {tab} spaces in placing this row", hint)
            del above[_depth(above, line, tab) :]
            if row and above and above[-1] is last and _may_be_beside(last, line):
                self._settle_list(above, line, row)
            if row and ditto and line.margin == lines[at - 1].margin and not line.after_gap:
                row = row._replace(labels=ditto + row.labels)
            elif row and above and (ditto := left_out_by(above[-1].first, above[-1].row, line)):
                row = row._replace(labels=ditto + row.labels)
                above.pop()
                if not line.bullet:
                    message = "this row is taken to replace the call that it stands under"
                    self._warn(line, message, "write its whole auction")
            else:
                ditto = ()
            (above[-1].below if above else tops).append(item := _Item(line, row))
            for outer in reversed(above if row else ()):
                if outer.has_rows:
                    break
                outer.has_rows = True
            above.append(item)
            if len(above) > MAX_NESTING:
                too_deep(Where(self._file, line.line))
        return tops

    def _settle_list(self, above: list[_Item], line: Line, row: Row) -> None:
        """A list that stands apart from a loose row may reply to it, or be more of its kind."""
        loose = above[-1].row
        assert loose
        if not is_legal(loose.labels + without_repeats(row.labels, loose.labels)):
            above.pop()
        elif len(loose.labels) == len(row.labels) == 1:
            message = f"this list is taken to follow the {spelled(loose.labels)} above it"
            self._warn(line, message, "indent it if so, and if not, give that row a bullet too")

    def _parts(self, items: list[_Item]) -> Iterator[Title | Prose | Group]:
        self._find_more_rows(items, has_parent=False)
        _settle_lengths(items, has_parent=False)
        for is_row, group in groupby(items, lambda item: item.row is not None):
            run = list(group)
            if is_row and not _is_glossary(run):
                yield Group([entry for item in run for entry in self._entries(item)])
                continue
            listed: list[_Item] = []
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

    def _find_more_rows(self, items: list[_Item], *, has_parent: bool) -> None:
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
            elif found := _WORDS_ROW.match(line.text):
                is_row = is_among and "=" in found[0] and (is_listed or not item.first.after_gap)
                if is_row or PLACEHOLDER.match(found[1].split()[0]):
                    item.row = Row((words_call(found[1]),), line.rest(found.end()), "=")

    def _entries(self, item: _Item) -> list[Entry]:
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
        if not row.gap and _IS_SENTENCE.fullmatch(first) and not _EXPLAINS.match(first):
            entries[0].row = row._replace(is_unclear=True)
        if further:
            hint = "give each row a line of its own"
            self._warn(item.first, "the rows of this line are read as alternatives", hint)
        return entries + [row_entry(line, each, each.meaning) for each in further if each]

    def _title(self, item: _Item) -> Title | None:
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

    def _prose(self, items: list[_Item]) -> Prose:
        text = "\n".join(self._written(items, ""))
        reversed_rows = [item for item in items if item.first.bullet and _ends_in_call(item.text)]
        for item in reversed_rows if 2 * len(reversed_rows) > max(2, len(items)) else ():
            self._warn(item.first, "this line is read as prose", "for a row, put the call first")
        last = items[-1].text[-400:].replace("\n", " ")
        sentences = [""] if items[-1].first.is_verbatim else _LAST_SENTENCE.split(last)
        lead = " ".join(sentences[-2:]) if _GOES_ON.match(sentences[-1]) else sentences[-1]
        return Prose(items[0].first.line, text, lead)

    def _written(self, items: list[_Item], margin: str) -> Iterator[str]:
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

    def _check_prose(self, item: _Item) -> None:
        if item.first.is_verbatim or item.first.is_link:
            return
        row = read_row(item.first.text)
        is_item = row and row.meaning and not (row.is_shape or item.has_rows or row.gap)
        if _after_then(item.first):
            message = "it is not clear which call this follows, so it is kept as text"
            hint = 'drop "then", and indent the row under that call'
            self._report.keep_as_text(Where(self._file, item.first.line), message, hint)
        elif is_item and (item.first.bullet or not (item.more or item.text.endswith((".", ":")))):
            if row and not _CAPTION.fullmatch(row.meaning):
                self._warn(
                    item.first, "this line is read as prose", "for a row, write = after the call"
                )
        elif FURTHER_ROW.search(item.text.replace("\n", BREAK)) or _holds_row(item.text):
            message = "the rows in this sentence are kept as text"
            where = Where(self._file, item.first.line)
            self._report.keep_as_text(where, message, "give each row a line of its own")

    def _warn(self, line: Line, message: str, hint: str) -> None:
        self._report.warn(Where(self._file, line.line), message, hint)


def _named(text: str) -> Row | None:
    """A whole auction may have a name before it: `Bergen: 1♥-3♦ = limit raise`."""
    line = bare(text)
    found = _NAME_FIRST.match(line.text)
    row = found and read_row(line.rest(found.end()))
    if not (found and row and row.labels[1:] and row.gap in _FIRM_GAPS):
        return None
    return row._replace(asides=f"{found[1]} {row.asides}".strip())


def _after_then(line: Line) -> Row | None:
    """The row in a bullet such as `then 2♥ Kokish`."""
    text = bare(line.text)
    found = _THEN.match(text.text) if line.bullet else None
    row = read_row(text.rest(found.end())) if found else None
    if not (row and row.meaning) or row.is_shape:
        return None
    is_sentence = SENTENCE.match(row.meaning) or row.meaning[0] in ",.;"
    return row if row.gap or _EXPLAINS.match(row.meaning) or not is_sentence else None


def _is_glossary(items: list[_Item]) -> bool:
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
        text[end:].lstrip().startswith(("= ", *_FIRM_GAPS[1:]))
        or (not start and text.startswith(" is ", end) and describes(text[end:][:40], calls[-1]))
        for start, end, calls in auctions_in(text)
        if calls[1:]
    )


def _settle_lengths(items: list[_Item], *, has_parent: bool) -> None:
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


def _with_rounds_joined(lines: list[Line]) -> list[Line]:
    """An auction that ends in a question mark may have a line for each round."""
    joined: list[Line] = []
    for line in lines:
        while joined and line.text.endswith("?") and not (line.after_gap or line.bullet):
            above = read_auction(joined[-1].text)
            text = f"{joined[-1].text.rstrip('-–; ')} - {line.text}"
            whole = read_auction(text) if above and above.labels[1:] else None
            if not (whole and is_legal(whole.labels)):
                break
            line = replace(joined.pop(), text=re.sub(r"\s+", " ", text))
        joined.append(line)
    return joined


def _as_row(
    line: Line, row: Row | None, last: _Item | None, following: Row | None, is_tight: bool
) -> Row | None:
    """The row, unless the line is a sentence that happens to start with a call."""
    if row is None or (row.is_shape and not (line.bullet and following and not row.meaning)):
        return None
    if row.gap in ("", ":") and _CAPTION.fullmatch(row.meaning):
        return None
    if (
        not row.labels[1:]
        and row.labels[0].plain in ("P", "X", "XX")
        and _DEFINES.fullmatch(row.meaning)
    ):
        return None
    is_inside = last is not None and not line.after_gap and not line.bullet
    follows_one = last and last.row and last.row.labels[1:] and last.first.bullet == line.bullet
    if follows_one and row.labels[1:] and row.meaning and not (row.gap or line.after_gap):
        return row._replace(meaning=row.meaning.removeprefix(", "))
    if is_inside and last and not last.text.endswith(":"):
        # A wrapped line may start with anything.
        is_wrapped = last.first.bullet or (
            not last.row and len((last.more or [last.text])[-1]) > 50
        )
        if is_wrapped and not (row.gap and row.meaning) and not (following and following.gap):
            return None
    if row.gap or not row.meaning or (row.labels[1:] and _EXPLAINS.match(row.meaning)):
        return row
    if SENTENCE.match(row.meaning) or row.meaning[0] in ",.;":
        return None
    is_bid = any(label.text[0].isdigit() for label in row.labels)
    is_near_rows = following is not None or (last is not None and last.row is not None)
    if line.bullet:
        return row if is_bid or is_near_rows or line.text[0] in "*`X" else None
    if row.meaning[0].islower() and (row.meaning.endswith(".") or (is_tight and not following)):
        is_among = last and last.row and not last.first.bullet and (is_inside or not is_tight)
        return row if is_among else None
    return row if is_bid or following or (is_inside and is_near_rows) else None


def _may_be_beside(last: _Item, line: Line) -> bool:
    is_loose_row = last.row and (last.row.meaning or last.more) and not last.first.bullet
    is_apart = line.bullet and line.after_gap and line.margin == last.first.margin
    return bool(is_loose_row and is_apart) and not last.text.rstrip("*_").endswith(":")


def _wraps(last: _Item, line: Line, tab: int) -> bool:
    if line.bullet or line.is_verbatim or last.first.is_verbatim:
        return False
    if last.row and not last.row.meaning and line.text.startswith(": "):
        return True
    if line.after_gap or (line.text.endswith(":") and (last.row or last.text.endswith(":"))):
        return False
    step = step_between(last.first, line, tab)
    if not last.row:
        return step >= 0 and not (step and last.text.endswith(":"))
    is_words_row = step <= 0 and _WORDS_ROW.match(line.text) is not None
    is_lazy = line.text[0].islower() or last.text[-2000:].count("[") > last.text[-2000:].count("]")
    return not is_words_row and (step > 0 or (is_lazy and (step == 0 or bool(last.first.bullet))))


def _depth(above: list[_Item], line: Line, tab: int) -> int:
    """How many of the open items hold this line. At one margin, each kind of bullet is a level."""
    depth = len(above)
    while depth and step_between(above[depth - 1].first, line, tab) < 0:
        depth -= 1
    level = depth
    while level and step_between(above[level - 1].first, line, tab) == 0:
        level -= 1
        if bullet_kind(above[level].first.bullet) == bullet_kind(line.bullet):
            return level
    if not line.bullet or level == depth:
        return level
    # A paragraph inside an item holds the list below it only if it is a caption.
    last = above[depth - 1]
    is_paragraph = depth > 1 and not (last.row or last.first.bullet or last.text.endswith(":"))
    return depth - (is_paragraph and last.text.endswith((".", ")", "!", "?")))
