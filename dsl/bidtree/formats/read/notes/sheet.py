"""Reads CSV and TSV, as spreadsheets save them."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import refuse
from bidtree.formats.escape import escape
from bidtree.formats.read import ReadOptions
from bidtree.formats.read.decode import decode_lines
from bidtree.formats.read.document import Document
from bidtree.formats.read.notes.blocks import Grid, Title
from bidtree.formats.read.notes.entries import Prose
from bidtree.formats.read.notes.markup import BREAK, plain_suits
from bidtree.formats.read.notes.page import Page, Part
from bidtree.formats.read.notes.reading import in_english_suits, new_document
from bidtree.formats.read.notes.rows import read_auction
from bidtree.formats.read.notes.statements import Statements
from bidtree.formats.read.notes.tables import Tables

_SEPARATORS = "\t;|,"
_STATED = re.compile(r'(?i)"?sep=(.)"?')
_LONGEST_TITLE = 60
_DEEPEST_TITLE = 5


def read(file: str, data: bytes, options: ReadOptions) -> Document:
    document = new_document(file, options)
    lines = in_english_suits(file, decode_lines(file, data, document.report), document)
    if stated := _STATED.fullmatch(lines[0]):
        lines[0] = ""
    separator = stated[1] if stated and stated[1] != '"' else _separator(lines)
    grid = Grid(list(_records(file, lines, separator)))
    _join_stray_cells(grid, separator)
    parts: list[Part] = []
    for part in Tables(file, document.report).read(grid):
        is_title = isinstance(part, Prose) and 0 < len(part.lead) <= _LONGEST_TITLE
        if isinstance(part, Prose) and is_title and not part.lead.endswith((".", ":")):
            # A title straight under another belongs to it.
            level = parts[-1].level + 1 if parts and isinstance(parts[-1], Title) else 2
            parts.append(Title(part.line, min(level, _DEEPEST_TITLE), part.text))
        else:
            parts.append(part)
    out = Statements(document.report)
    Page(file, document, out).read(parts)
    out.finish(document)
    return document


def _separator(lines: list[str]) -> str:
    """The one that leaves most calls in cells of their own, beside other cells."""
    sample = list(islice((line + "\n" for line in lines if line.strip(_SEPARATORS + ' "')), 200))

    def fit(separator: str) -> tuple[int, int]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows += (row for row in csv.reader(sample, delimiter=separator) if len(row) > 1)
        return sum(any(map(read_auction, row[:20])) for row in rows), len(rows)

    return max(_SEPARATORS, key=fit)


def _records(file: str, lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    # Spaces before a cell indent it, so they are dropped only before a quotation mark.
    text = re.sub(f'(?<={re.escape(separator)}) {{1,9}}(?=")', "", "\n".join(lines))
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [_cell(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        hint = 'put the whole cell in quotation marks, and write "" for one inside it'
        refuse(Where(file, line), "a quotation mark in this row does not match", hint)


def _cell(text: str) -> str:
    """A spreadsheet guards a cell with `'` or `="..."`, so that it is not taken for a formula."""
    text = re.sub(r"""^'(?=[-+=0-9])|^="(.*)"$""", r"\1", text.rstrip())
    return escape(text if "<" in text else plain_suits(text)).replace("\n", BREAK)


def _join_stray_cells(grid: Grid, separator: str) -> None:
    """In a file that was typed by hand, a comma in the last cell has no quotation marks."""
    header = next((cells for _, cells in grid.rows if sum(map(bool, cells)) > 1), [])
    if any(map(read_auction, header)):
        return
    for _, cells in grid.rows:
        if header and any(cells[len(header) :]) and cells[len(header) - 1]:
            cells[len(header) - 1 :] = [separator.join(cells[len(header) - 1 :]).rstrip(separator)]
