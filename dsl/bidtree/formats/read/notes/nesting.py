"""Nests the lines of a page as they are indented, each with the row that it seems to be."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import groupby

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING
from bidtree.compiler.report import too_deep
from bidtree.compiler.spelling import Written
from bidtree.formats.read.bml.shapes import SENTENCE
from bidtree.formats.read.labels import spelled
from bidtree.formats.read.notes.auctions import without_repeats
from bidtree.formats.read.notes.blocks import Line
from bidtree.formats.read.notes.cues import is_legal
from bidtree.formats.read.notes.margins import (
    bullet_kind,
    left_out_by,
    step_between,
    tab_width,
    turns_on_tabs,
)
from bidtree.formats.read.notes.markup import bare
from bidtree.formats.read.notes.rows import Row, read_auction, read_row

CAPTION = re.compile(
    r"(?i)(?:(?:open(?:ing|er)s?|bids?|responses?|continuations?|rebids?|overcalls?|and|system"
    r"|structure|sequences?|auctions?|doubled|follow-ups?)\b ?)+(?:\([^()]*\))?:?"
)
WORDS_ROW = re.compile(r"([^=:]{1,30}?)\s*(?:[=:→⇒]|\s[-–—]+>?)\s+(?=\S)")
_NAME_FIRST = re.compile(
    r"(?i)(?!e\.?g|ex|for |note|if |after|over|not |but |old|was)([^\W\d][\w' -]{2,30}): +"
)
_DEFINES = re.compile(r"(?i)(?:pass|(?:re)?doubled?)\.?")
"""As in a glossary."""
FIRM_GAPS = ("=", "⇒", "=>", "→", "->")
EXPLAINS = re.compile(r"(?:shows|asks|promises|denies)\b")

Warn = Callable[[Line, str, str], None]
"""Takes a line, a message and a hint."""


@dataclass(slots=True, eq=False)
class Item:
    """A line, with the lines that it wraps onto and the items that are indented beneath it."""

    first: Line
    row: Row | None
    more: list[str] = field(default_factory=list)
    below: list[Item] = field(default_factory=list)
    has_rows: bool = False
    """Whether there are any beneath it."""

    @property
    def text(self) -> str:
        return "\n".join([self.first.text, *self.more])


def nested(lines: list[Line], file: str, warn: Warn) -> list[Item]:
    lines = _with_rounds_joined(lines)
    tops: list[Item] = []
    above: list[Item] = []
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
            warn(line, f"a tab is taken for {tab} spaces in placing this row", hint)
        del above[_depth(above, line, tab) :]
        if row and above and above[-1] is last and _may_be_beside(last, line):
            _settle_list(above, line, row, warn)
        if row and ditto and line.margin == lines[at - 1].margin and not line.after_gap:
            row = row._replace(labels=ditto + row.labels)
        elif row and above and (ditto := left_out_by(above[-1].first, above[-1].row, line)):
            row = row._replace(labels=ditto + row.labels)
            above.pop()
            if not line.bullet:
                message = "this row is taken to replace the call that it stands under"
                warn(line, message, "write its whole auction")
        else:
            ditto = ()
        (above[-1].below if above else tops).append(item := Item(line, row))
        for outer in reversed(above if row else ()):
            if outer.has_rows:
                break
            outer.has_rows = True
        above.append(item)
        if len(above) > MAX_NESTING:
            too_deep(Where(file, line.line))
    return tops


def _settle_list(above: list[Item], line: Line, row: Row, warn: Warn) -> None:
    """A list that stands apart from a loose row may reply to it, or be more of its kind."""
    loose = above[-1].row
    assert loose
    if not is_legal(loose.labels + without_repeats(row.labels, loose.labels)):
        above.pop()
    elif len(loose.labels) == len(row.labels) == 1:
        message = f"this list is taken to follow the {spelled(loose.labels)} above it"
        warn(line, message, "indent it if so, and if not, give that row a bullet too")


def _named(text: str) -> Row | None:
    """A whole auction may have a name before it: `Bergen: 1♥-3♦ = limit raise`."""
    line = bare(text)
    found = _NAME_FIRST.match(line.text)
    row = found and read_row(line.rest(found.end()))
    if not (found and row and row.labels[1:] and row.gap in FIRM_GAPS):
        return None
    return row._replace(asides=f"{found[1]} {row.asides}".strip())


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
    line: Line, row: Row | None, last: Item | None, following: Row | None, is_tight: bool
) -> Row | None:
    """The row, unless the line is a sentence that happens to start with a call."""
    if row is None or (row.is_shape and not (line.bullet and following and not row.meaning)):
        return None
    if row.gap in ("", ":") and CAPTION.fullmatch(row.meaning):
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
    if row.gap or not row.meaning or (row.labels[1:] and EXPLAINS.match(row.meaning)):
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


def _may_be_beside(last: Item, line: Line) -> bool:
    is_loose_row = last.row and (last.row.meaning or last.more) and not last.first.bullet
    is_apart = line.bullet and line.after_gap and line.margin == last.first.margin
    return bool(is_loose_row and is_apart) and not last.text.rstrip("*_").endswith(":")


def _wraps(last: Item, line: Line, tab: int) -> bool:
    if line.bullet or line.is_verbatim or last.first.is_verbatim:
        return False
    if last.row and not last.row.meaning and line.text.startswith(": "):
        return True
    if line.after_gap or (line.text.endswith(":") and (last.row or last.text.endswith(":"))):
        return False
    step = step_between(last.first, line, tab)
    if not last.row:
        return step >= 0 and not (step and last.text.endswith(":"))
    is_words_row = step <= 0 and WORDS_ROW.match(line.text) is not None
    is_lazy = line.text[0].islower() or last.text[-2000:].count("[") > last.text[-2000:].count("]")
    return not is_words_row and (step > 0 or (is_lazy and (step == 0 or bool(last.first.bullet))))


def _depth(above: list[Item], line: Line, tab: int) -> int:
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
