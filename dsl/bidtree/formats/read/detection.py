"""Tells a file's format from its content, and says when that seems to have gone wrong."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bidtree.common.diagnostics import Where
from bidtree.compiler.written import Note
from bidtree.formats import EXPORT_MARK
from bidtree.formats.read import EXTENSIONS, NOTES, PAGES, SHEETS
from bidtree.formats.read.bml.shapes import count_rows
from bidtree.formats.read.decode import as_text
from bidtree.formats.read.document import Document

if TYPE_CHECKING:
    from bidtree.compiler.written import Statement

_ENOUGH_TO_TELL = 2**20
_LONG = 20
"""Lines in a file that can be expected to hold some rows."""

BSAC_IN_PAGE = re.compile(
    r'\{"name": ?"(?:[^"\\\n]|\\.){0,500}+", ?"(?:author|description|nextBids)":'
)
_BBOALERT_HEADER = r"(?i)\A\s*(?:[^\w\n]{0,9}bboalert *(?:,|$)|import,)"
_BBOALERT_RECORD = r"^ *(?:\+|(?:(?:[1-7][CDHSN]T?|--|Db|Rd) *)*), *(?:[1-7][CDHSN]T?|--|Db|Rd) *,"
_NO_SHEET = r"\A\s*, *[1-7][CDHSN] *,|^(?:\+|(?:[1-7][CDHSN])*(?:--|Db|Rd)[-1-7CDHSNbRd]*),"
_BML_DIRECTIVE = r"^ *#(?:\+\w+:|(?:INCLUDE|SEAT|VUL|PASTE|CUT|COPY) +\S|BIDTABLE|HIDE)"
_BML_HEADING = r"^\*+ [^\W\d]"
_BID = r"[1-7] ?(?:[♣♦♥♠]|!?(?:NT?|[CDHSM])\b)"
_CAPTION = (
    rf"(?:(?:and )?(?:after|over|against|respon\w+ to)\b.{{0,30}}?{_BID}|{_BID} opening\b"
    rf"|opening {_BID})[^\n.=]{{0,40}}|.{{2,40}}- ?\?(?:\[/b\])?"
    rf"|{_BID}(?: ?[-–] ?\(?(?:{_BID}|X)\)?){{1,20}}(?: *\([^\n()]*\))?(?=\n *\n)"
)
_CAPTION_ABOVE_ROW = (
    rf"(?i)^(?:{_CAPTION})\n(?:[-= ]*\n){{0,3}}[ \t]*(?:{_BID}|X\b)(?![-;]| - [1-7(])"
)
"""BML has no such way to give an auction."""
_SHEET_HEADER = (
    r'(?im)^[\t,;]*"?(?:auction|sequence|bid|call|open(?:er|ing))"? ?[\t,;][^\n]{0,200}?'
    r"(?:meaning|description|explanation)"
)
_START_OF_ROW = re.compile(
    r"""(?mx) ^ [\ \t>│]*+ (?P<mark>(?:-+|[*+•◦▪|"]|[├└]─*|\.{4,})\ *|[0-9]{1,2}[.)]\ +)?
        (?P<bold>[*`_]{1,2})? \(?[1-7]\ ?(?:(?P<symbol>[♣♦♥♠♧♢♡♤])|NT?\b|!?[CDHScdhs]\b)
        (?P<other>!?:$|[^\n=]{0,30}?(?:[⇒→]|=>|\ ->|\.{4}))?"""
)
_LINE_WITH_BID = re.compile(
    r"(?m)^.{0,40}?(?<![\w.])[1-7] ?(?:[♣♦♥♠♧♢♡♤]|(?:NT?|!?[CDHScdhs])\b|[&<$\\:][a-z])"
)


class _Signs(NamedTuple):
    rows: int
    """Lines that start with a bid."""
    unlike_bml: int
    with_symbols: int


def by_content(extension: str, data: bytes) -> str | None:
    text = as_text(data[:_ENOUGH_TO_TELL])[0]
    if extension == ".json" or (text.lstrip().startswith("{") and extension not in PAGES):
        return "bsac" if '"nextBids"' in text else None
    if text.lstrip().startswith("<") and extension not in PAGES:
        page = as_text(data)[0]
        if '"nextBids"' in page and BSAC_IN_PAGE.search(page):
            return "bsac"
    spaced = text.replace("\t", " ")
    if _has(_BBOALERT_HEADER, spaced):
        return "bboalert"
    if extension in SHEETS:
        return "bboalert" if _has(_NO_SHEET, text) and _has(_BBOALERT_RECORD, text) else "csv"
    if EXPORT_MARK in text:
        return "markdown"
    if _has(_BML_DIRECTIVE, spaced):
        return "bml"
    if _has(_SHEET_HEADER, text[:5000]) and extension not in PAGES and text[0] != "#":
        return "csv"
    # A record such as `1N--,2C,asks` could pass for a row, so the rows are counted without them.
    others, records = re.subn(_BBOALERT_RECORD + ".*", "", spaced, flags=re.MULTILINE)
    rows, signs = count_rows(others), _signs(others)
    if records > rows:
        return "bboalert"
    if extension in PAGES:
        return "markdown"
    if text.startswith("#separator:") or not (rows or signs.rows):
        return None
    if not rows:
        return "text" if signs.unlike_bml or signs.rows > 2 else None
    if 2 * signs.unlike_bml >= signs.rows > 0 or extension in (".yaml", ".yml"):
        return "text"
    if _has(_CAPTION_ABOVE_ROW, text) and not _has(_BML_HEADING, text):
        return "text"
    has_prose = _count_lines(text) > rows
    is_document = _has(r"^#{1,6} +\w", text) or (has_prose and 2 * signs.with_symbols > rows)
    return "text" if is_document and not _has(_BML_HEADING, text) else "bml"


def has_bml_rows(data: bytes) -> bool:
    return count_rows(as_text(data[:_ENOUGH_TO_TELL])[0].replace("\t", " ")) > 0


def count_lines_with_bids(data: bytes) -> int:
    """A rough measure of a file's rows, in any format."""
    return len(_LINE_WITH_BID.findall(as_text(data[:_ENOUGH_TO_TELL])[0]))


def check_reading(document: Document, name: str, data: bytes, *, is_guess: bool) -> None:
    """Speaks up if few rows came of a file, or if a document may have been taken for BML."""
    report, where = document.report, Where(document.file)
    if name == "bsac":
        return
    text = as_text(data[:_ENOUGH_TO_TELL])[0]
    lines, rows = _count_lines(text), report.rows
    like_rows = _signs(text).rows if lines > 2 * rows else 0
    hint = "--from names the format" if name in NOTES else "for a document, try --from markdown"
    if name in NOTES and not rows:
        report.warn(where, "no row was found here", "a row is a call and its meaning: 1NT = 15-17")
    elif lines >= _LONG and like_rows > 2 * rows + 5 and EXPORT_MARK not in text:
        message = f"{like_rows:,} lines start with a bid, but the rows read are only {rows:,}"
        # BML may well keep rows aside, to be pasted elsewhere.
        (report.notice if _has(_BML_DIRECTIVE, text) else report.warn)(where, message, hint)
    elif lines >= _LONG and 20 * rows < lines:
        report.notice(where, f"of {lines:,} lines, the rows read are only {rows:,}", hint)
    elif is_guess and name == "bml" and Path(document.file).suffix.lower() not in EXTENSIONS:
        is_marked = _has(_BML_DIRECTIVE, text) or _has(_BML_HEADING, text)
        if not is_marked and any(_is_prose(each.body) for each in document.passages):
            message = "this file is taken for BML, in which a row with no auction is an opening"
            report.notice(where, message, "say --from bml, or --from text for a document")


def _is_prose(body: list[Statement]) -> bool:
    return any(isinstance(each, Note) for each in body)


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.MULTILINE) is not None


def _count_lines(text: str) -> int:
    return sum(1 for line in text.split("\n") if line.strip())


def _signs(text: str) -> _Signs:
    found = _START_OF_ROW.findall(text)
    unlike = sum(bool(mark or bold or other) for mark, bold, _, other in found)
    return _Signs(len(found), unlike, sum(bool(symbol) for _, _, symbol, _ in found))
