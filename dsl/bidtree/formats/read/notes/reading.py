"""Reads a file of Markdown or plain text, or a folder of pages."""

from __future__ import annotations

import re
from itertools import groupby
from pathlib import Path

from bidtree.common import inputs
from bidtree.common.diagnostics import Where
from bidtree.formats import EXPORT_MARK
from bidtree.formats.read import PAGES, ReadOptions
from bidtree.formats.read.decode import decode_lines
from bidtree.formats.read.document import Document, Heading
from bidtree.formats.read.notes.blocks import End, Grid, Line, Title, blocks
from bidtree.formats.read.notes.book import chapters
from bidtree.formats.read.notes.cues import DIALECT
from bidtree.formats.read.notes.exported import Exported
from bidtree.formats.read.notes.languages import with_symbols
from bidtree.formats.read.notes.lists import Lists
from bidtree.formats.read.notes.markup import title
from bidtree.formats.read.notes.page import Page, Part
from bidtree.formats.read.notes.rows import read_row
from bidtree.formats.read.notes.statements import Statements
from bidtree.formats.read.notes.tables import Tables

_FRONT_MATTER = re.compile(r"(title|author):\s*[\"']?(.*?)[\"']?")


def read(file: str, data: bytes, options: ReadOptions) -> Document:
    document = new_document(file, options)
    lines = decode_lines(file, data, document.report)
    if EXPORT_MARK in lines:
        Exported(document).read(["" if line == EXPORT_MARK else line for line in lines])
        return document
    out = Statements(document.report)
    _read_page(file, lines, document, out, options)
    out.finish(document)
    return document


def read_book(path: str, options: ReadOptions) -> Document:
    """`path` is a folder of pages, or its table of contents."""
    document = new_document(path, options)
    folder = Path(path) if Path(path).is_dir() else Path(path).parent
    document.name = folder.name
    out = Statements(document.report)
    above: list[Heading | None] = []
    for file, depth in chapters(folder, document.report):
        lines = decode_lines(file, inputs.read_bytes(file), document.report)
        del above[depth:]
        outer = tuple(heading for heading in above[:5] if heading)
        if EXPORT_MARK not in lines:
            above.append(_read_page(file, lines, document, out, options, outer))
    out.finish(document)
    return document


def new_document(file: str, options: ReadOptions) -> Document:
    return Document(file, DIALECT._replace(loose=options.loose_variables))


def in_english_suits(file: str, lines: list[str], document: Document) -> list[str]:
    lines, key = with_symbols(lines)
    if key:
        document.report.notice(Where(file), f"in the bids of this file, {key}")
    return lines


def _read_page(
    file: str,
    lines: list[str],
    document: Document,
    out: Statements,
    options: ReadOptions,
    outer: tuple[Heading, ...] = (),
) -> Heading | None:
    _take_front_matter(lines, document if file == document.file else Document(file, DIALECT))
    _check_split_lists(file, lines, document)
    _take_comments(lines, document.comments.setdefault(file, []))
    is_markdown = options.format == "markdown" or (
        file.lower().endswith(PAGES) and not options.format
    )
    lists = Lists(file, document.report, is_markdown=is_markdown)
    found = blocks(in_english_suits(file, lines, document), is_markdown=is_markdown)
    parts: list[Part] = []
    for _, run in groupby(found, lambda block: isinstance(block, Line)):
        loose = []
        for block in run:
            if isinstance(block, Grid):
                parts += Tables(file, document.report).read(block)
            elif isinstance(block, Title | End):
                parts.append(block)
            else:
                loose.append(block)
        parts += lists.read(loose)
    return Page(file, document, out, outer).read(parts)


def _take_front_matter(lines: list[str], document: Document) -> None:
    end = lines.index("---", 1) if lines[0] == "---" and "---" in lines[1:50] else 0
    if end and all(re.match(r"[a-zA-Z][\w-]+:|\s|- |$", line) for line in lines[1:end]):
        fields = {
            found[1]: found[2] for line in lines[1:end] if (found := _FRONT_MATTER.fullmatch(line))
        }
        document.name, document.author = title(fields.get("title", "")), fields.get("author", "")
        lines[: end + 1] = [""] * (end + 1)


def _check_split_lists(file: str, lines: list[str], document: Document) -> None:
    """Pandoc puts an empty comment between lists that Word only indented, and loses the indent."""
    for at, (line, below) in enumerate(zip(lines, lines[2:], strict=False)):
        if line == "<!-- -->" and below.startswith("- ") and read_row(below[2:].strip()):
            message = "a new list starts here, and is not read as replies to the row above"
            hint = "indent replies; in Word, make one list and press Tab"
            document.report.warn(Where(file, at + 3), message, hint)


def _take_comments(lines: list[str], comments: list[tuple[int, str]]) -> None:
    """One that is never closed stays, so that it cannot hide the rest of the page."""
    last = max((at for at, line in enumerate(lines) if "-->" in line), default=-1)
    is_open = False
    for at, line in enumerate(lines[: last + 1]):
        if not is_open and "<!--" not in line:
            continue
        kept = []
        for piece in re.split("(<!--|-->)", line):
            if piece == ("-->" if is_open else "<!--"):
                is_open = not is_open
            elif not is_open:
                kept.append(piece)
            elif piece.strip():
                comments.append((at + 1, piece.strip()))
        lines[at] = "".join(kept)
