"""Cuts a page into headings, tables and lines, whether or not it keeps to Markdown's rules."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from bidtree.common.limits import MAX_NESTING
from bidtree.formats.escape import code_block, escape
from bidtree.formats.read.notes.markup import BREAK, PICTURE, plain_suits
from bidtree.formats.read.notes.rows import read_row

_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s+|(?=[1-7][♣♦♥♠NCDHS]))(.*)")
_HTML_HEADING = re.compile(r"(?i)\s*<h([1-6])\b[^<>]*>(.*)</h\1>")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_RULE = re.compile(r"[-=_*+|:\s─-╿]{3,}")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})\s*([^`]*)")
_MARGIN = re.compile(
    r"(?P<indent>(?:[-._]{2,}(?=[1-7]\S{1,8} ?[=:] )|[\s>│┃]|\|(?=\s{2,}[|`+]))*)"
    r"(?P<bullet>(?:\\?[-*+–—]|o(?=\s{2}|\t)|[0-9]{1,3}\\?[.)]|[a-z][.)]|[ivx]{2,4}[.)])(?:\s+|$)"
    r"|(?:[•◦▪▫‣·●○■□§➢↳→⤷\uf0b7\uf0a7]|[├└╰┣┗][─━]*|[|`+]--+)\s*|-(?=[1-7][♣♦♥♠NCDHS!]))?"
)
_ORNAMENT = re.compile(rf"(?:\[[ x]\] |{PICTURE}{{1,4}} ?){{1,3}}(?=[*`(]{{0,3}}(?:[1-7]|X|P|D))")
_CALLOUT = re.compile(r"\[!\w+\][-+]? *(.*?):?")
_TEXT_FENCES = ("", "text", "txt", "plain", "plaintext", "none", "bml", "bridge", "yaml", "md")
_HTML_PART = re.compile(r"(?i)<(/?)(table|tr|t[dh]|caption)\b([^<>]*)>")
_OTHER_TAG = re.compile(r"(?i)</?(?:thead|tbody|tfoot|colgroup|col)\b[^<>]*>")
_HTML_LIST = re.compile(r"(?i)<(/?)[uo]l\b")
_FOLD = re.compile(
    r'(?i)(?P<opens><details\b[^<>]{0,200}>|\{% ?tab title="(?P<tab>[^"]{0,200})" ?%\})'
    r"|<summary\b[^<>]{0,200}>(?P<summary>.{1,500}?)</summary>"
    r"|(?P<closes></details>|\{% ?endtab ?%\})"
)
_ONLY_A_LINK = re.compile(r"[-*+.0-9\s]*(?:\[[^\[\]]*\]\(\S*\)|\[\[[^\[\]]*\]\])")
_BOXED_ROW = re.compile(r"\s*[-*+] +\| *\| *\|")
"""A list item that is a table with no header, which is how pandoc gives BML's web pages."""
_WIDEST_SPAN = 50
UNDER_ALL = 7
"""The level of a line that only looks like a heading. Folds and tabs stand beneath it."""


class Title(NamedTuple):
    line: int
    level: int
    text: str


class End(NamedTuple):
    """The end of a fold or a tab, after which its title no longer holds."""

    level: int


@dataclass(slots=True)
class Line:
    line: int
    margin: str
    bullet: str
    text: str
    after_gap: bool = False
    """Whether an empty line stands above it."""
    is_verbatim: bool = False
    """Whether it is a whole block that can hold no rows."""
    is_link: bool = False
    """Whether it is a link and nothing else."""


@dataclass(slots=True)
class Grid:
    rows: list[tuple[int, list[str]]] = field(default_factory=list)
    """Each with its line."""
    has_header: bool = False
    """Whether the first row is marked as a header."""


Block = Title | End | Line | Grid


def blocks(lines: list[str], *, is_markdown: bool) -> Iterator[Block]:
    at, after_gap, fence, open_lists, folds = 0, True, "", 0, 0
    while at < len(lines):
        raw, number = lines[at].rstrip(), at + 1
        following = lines[at + 1].rstrip() if number < len(lines) else ""
        at += 1
        if _FOLD.search(raw):
            folds = yield from _folds(number, raw, folds)
            raw, after_gap = _FOLD.sub("", raw), True
        if "<" in raw:
            raw, open_lists = _html_item(raw, open_lists)
        if mark := _FENCE.fullmatch(raw):
            if not fence:
                end = next(
                    (x for x in range(at, len(lines)) if lines[x].lstrip().startswith(mark[1])),
                    len(lines),
                )
                if mark[2].lower() not in _TEXT_FENCES or not _has_rows(lines[at:end]):
                    yield Line(number, "", "", code_block(lines[at:end]), True, True)
                    at, after_gap = end + 1, True
                    continue
            if fence:
                yield Grid()  # What follows is not nested in the block.
            fence, after_gap = "" if fence else mark[1], True
            continue
        if raw.lstrip()[:6].lower() == "<table":
            grid, at = _html_table(lines, at - 1)
            yield grid
        elif _BOXED_ROW.fullmatch(raw) and _RULE.fullmatch(following):
            grid, at = _pipe_table(lines, at + 1)
            call, *words = [cell for _, cells in grid.rows for cell in cells if cell] or [""]
            text = f"{raw[: raw.index('|')]}{call} = {' '.join(words)}".replace(BREAK, " ")
            yield from filter(None, [_line(number + 2, text, after_gap)])
        elif _starts_table(raw, following):
            grid, at = _pipe_table(lines, at - 1)
            yield grid
        elif not fence and (found := _HEADING.match(raw) or _HTML_HEADING.match(raw)):
            level = int(found[1]) if found[1].isdigit() else len(found[1])
            text = plain_suits(found[2]).strip()
            yield Title(number, level, text if text.endswith("\\#") else text.rstrip("# "))
        elif raw and not _RULE.fullmatch(raw) and (line := _line(number, raw, after_gap)):
            if after_gap and not line.bullet and _UNDERLINE.fullmatch(following):
                yield Title(number, 1 if following[0] == "=" else 2, line.text)
            else:
                if not is_markdown and "*" in line.text and "**" not in line.text:
                    line.text = escape(line.text)
                first, *others = (text.strip() for text in line.text.split(BREAK))
                yield replace(line, text=first)
                yield from (Line(number, line.margin, "", text) for text in others if text)
                after_gap = False
                continue
        after_gap = True


def _folds(number: int, raw: str, folds: int) -> Generator[Title | End, None, int]:
    """The titles and ends of folds and tabs in a line. Returns how many are open after it."""
    for found in _FOLD.finditer(raw):
        folds += bool(found["opens"])
        if text := found["tab"] or found["summary"]:
            yield Title(number, UNDER_ALL + folds, plain_suits(text).strip())
        elif found["closes"] and folds:
            yield End(UNDER_ALL + folds)
            folds -= 1
    return folds


def _html_item(raw: str, open_lists: int) -> tuple[str, int]:
    """An `<li>` as Markdown, and the number of lists that are open after this line."""
    after = max(0, open_lists + sum(-1 if closes else 1 for closes in _HTML_LIST.findall(raw)))
    if found := re.match(r"(\s*)(<[uo]l>\s*)?<li>", raw):
        depth = min(open_lists + bool(found[2]), MAX_NESTING)
        raw = f"{'  ' * (depth - 1) if depth else found[1]}- {raw[found.end() :]}"
    return raw, after


def _line(number: int, raw: str, after_gap: bool) -> Line | None:
    is_link = _ONLY_A_LINK.fullmatch(raw) is not None
    raw = plain_suits(raw).removesuffix("\\").rstrip()
    margin = _MARGIN.match(raw)
    assert margin
    text = raw[margin.end() :].strip()
    indent = re.sub(r"[^\t]", " ", margin["indent"])
    if ornament := _ORNAMENT.match(text):
        text = text[ornament.end() :]
    elif callout := _CALLOUT.fullmatch(text):
        indent, text = "", callout[1] and f"{callout[1]}:"
    bullet = (margin["bullet"] or "").strip()
    return Line(number, indent, bullet, text, after_gap, is_link=is_link) if text else None


def _has_rows(lines: list[str]) -> bool:
    texts = (line.text for raw in lines if (line := _line(0, raw.lstrip("| "), True)))
    return any(row and row.meaning for row in map(read_row, islice(texts, 50)))


def _starts_table(raw: str, following: str) -> bool:
    if "|" not in raw or (_RULE.fullmatch(raw) and "-" in raw and not _RULE.fullmatch(following)):
        return False
    is_ruled = "|" in following and "-" in following and _RULE.fullmatch(following)
    return bool(is_ruled or re.match(r"[\s>]*\|(?!--|\s+[|`+]--).*\|", raw))


def _pipe_table(lines: list[str], at: int) -> tuple[Grid, int]:
    grid = Grid()
    while at < len(lines) and ("|" in lines[at] or lines[at].lstrip().startswith(("+-", "+="))):
        text = lines[at].strip().lstrip("> ")
        at += 1
        # Further down, a lone dash in each cell may be an empty row.
        rule = "-|=" if len(grid.rows) == 1 else r"--|==|:-|-:|\|-\|"
        if grid.rows and _RULE.fullmatch(text) and re.search(rule, text):
            grid.has_header |= len(grid.rows) == 1 and not text.startswith("+-")
            continue
        cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", text))
        # Spaces pad a cell, whereas `&nbsp;` indents it.
        grid.rows.append((at, [_pipe_cell(cell.strip()) for cell in cells]))
    return grid, at


def _pipe_cell(text: str) -> str:
    if text in (r"\-", r"\""):
        return text[1]  # Pandoc and Google Docs escape even a lone dash.
    text = re.sub(r"\\\|(?=[1-7][♣♦♥♠CDHSN])", "/", text).replace("\\|", "|")
    return plain_suits(text.replace("<li>", BREAK)).lstrip(BREAK).rstrip()


def _html_table(lines: list[str], at: int) -> tuple[Grid, int]:
    """Pandoc writes one when a cell of a document has several lines."""
    grid = Grid()
    cells: list[list[str]] = []
    rows: list[tuple[int, list[list[str]]]] = []
    cell: list[str] = []
    spans: dict[int, int] = {}
    """For each column that a cell from above fills, the last row that it reaches."""
    depth = 0
    while at < len(lines):
        parts = _HTML_PART.split(_OTHER_TAG.sub("", lines[at]))
        at += 1
        cell += parts[0], " "
        for closes, tag, attributes, text in zip(*(parts[x::4] for x in range(1, 5)), strict=True):
            tag, cell = tag.lower(), []
            if tag == "table":
                depth += -1 if closes else 1
            elif not closes and (tag in ("tr", "caption") or not rows):
                rows.append((at, cells := []))
            if not closes and tag in ("td", "th", "caption"):
                grid.has_header |= tag == "th" and len(rows) == 1
                while spans.get(len(cells), 0) >= len(rows):
                    cells.append([])
                spans[len(cells)] = len(rows) + _span("row", attributes) - 1
                if not cells:
                    rows[-1] = at, cells
                cells += [cell, *([] for _ in range(_span("col", attributes) - 1))]
            cell += text, " "
        if depth <= 0 or (at < len(lines) and _HEADING.match(lines[at])):
            break
    grid.rows = [(line, [_html_cell("".join(cell)) for cell in cells]) for line, cells in rows]
    return grid, at


def _span(kind: str, attributes: str) -> int:
    found = re.search(rf"(?i){kind}span=\W?([0-9]{{1,3}})", attributes)
    return min(int(found[1]), _WIDEST_SPAN) if found else 1


def _html_cell(text: str) -> str:
    lines = plain_suits(re.sub(r"(?i)</(?:p|li)>", "<br>", text)).split(BREAK)
    return BREAK.join(" ".join(line.split()) for line in lines if line.strip())
