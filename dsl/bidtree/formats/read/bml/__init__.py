"""Reads BML block by block."""

import re

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import quoted
from bidtree.compiler.written import Dialect, Note
from bidtree.formats.read import ReadOptions
from bidtree.formats.read.bml import inline, prose, shapes
from bidtree.formats.read.bml.lines import Expander, Line
from bidtree.formats.read.bml.rows import Settings, is_setting, is_table_mark
from bidtree.formats.read.bml.tables import Above, TableReader, heading_auction
from bidtree.formats.read.document import Document, Heading, Include, Passage
from bidtree.formats.read.labels import Labels

DIALECT = Dialect(first_use_skips=True, ranked=True, infers_other=True, shares_continuations=True)

_HEADING = re.compile(r"(\*+)(?:\s+(.+)|([^*]+))$")
_METADATA = re.compile(r"\s*#\+(\w+):\s*(.*)")
_DIRECTIVE = re.compile(r"\s*#(?:[A-Z]{3}|\+)")
_DEEPEST_HEADING = 6


def read(file: str, data: bytes, options: ReadOptions) -> Document:
    document = Document(file, DIALECT._replace(loose=options.loose_variables))
    reader = _Reader(document)
    for includes, lines in Expander(document, options).expand(data):
        reader.read(includes, lines)
    return document


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document, self._report = document, document.report
        self._settings = Settings(document.report)
        self._table = TableReader(document, self._settings)
        self._includes: tuple[Include, ...] = ()
        self._headings: list[tuple[int, Heading, Labels]] = []
        """Each with its level, and the auction that it or one above it spells."""
        self._margin: int | None = None
        """The indentation of the table that was read last, unless something has followed it."""
        self._above = Above()

    def read(self, includes: tuple[Include, ...], lines: list[Line]) -> None:
        self._includes, self._margin = includes, None
        block: list[Line] = []
        for line in lines:
            text = line[1]
            heading = _HEADING.match(text) if text[:1] == "*" else None
            metadata = _METADATA.match(text) if "#+" in text else None
            if text and not heading and not metadata:
                block.append(line)
                continue
            self._block(block)
            block = []
            if heading:
                self._heading(line[0], len(heading[1]), heading[2] or heading[3])
            elif metadata:
                self._metadata(line[0], metadata[1], metadata[2])
        self._block(block)

    def _heading(self, where: Where, level: int, text: str) -> None:
        headings = self._headings
        while headings and (headings[-1][0] >= level or len(headings) >= _DEEPEST_HEADING):
            headings.pop()
        above = headings[-1][2] if headings and len(headings[-1][2]) > 1 else ()
        auction = heading_auction(text, self._document.dialect) or above
        headings.append((level, Heading(where, inline.title(text) or "Untitled"), auction))
        self._above = Above(headings[-1][1].title)
        self._passage()

    def _metadata(self, where: Where, key: str, value: str) -> None:
        document, key = self._document, key.upper()
        if key == "TITLE" and not document.name:
            document.name = inline.title(value)
        elif key == "AUTHOR" and not document.author:
            document.author = value
        elif key == "DESCRIPTION" and not document.description:
            document.description = prose.markdown([value]) if value else ""
        elif value:
            if key not in ("TITLE", "AUTHOR", "DESCRIPTION"):
                self._report.warn(where, f"#+{key} is not known, and is kept as text")
            self._note(where, prose.markdown([f"{key.capitalize()}: {value}"]))

    def _block(self, block: list[Line]) -> None:
        """Settings may stand anywhere in a block, and any other directive starts a table."""
        start = 0
        for at, (where, text) in enumerate(block):
            if "#" not in text or not (is_table_mark(text) or is_setting(text)):
                continue
            table = self._prose(block[start:at], is_cut_short=True)
            if table is not None or is_table_mark(text):
                self._rows(block[at if table is None else start + table :])
                return
            self._settings.read(where, text)
            start = at + 1
        if (table := self._prose(block[start:])) is not None:
            self._rows(block[start + table :])

    def _prose(self, block: list[Line], *, is_cut_short: bool = False) -> int | None:
        """Reads the prose that these lines start with, and tells where a table follows it."""
        if not block:
            return None
        where, texts = block[0][0], [text for _, text in block]
        if diagram := prose.diagram(texts):
            self._note(where, diagram)
            return None
        first = shapes.shape(texts[0].lstrip())
        if shapes.is_table(texts) or (is_cut_short and first.is_calls and not first.is_sentence):
            return 0
        if _DIRECTIVE.match(texts[0]):
            message = f"{quoted(texts[0].strip())} is not understood, and is kept as text"
            self._report.warn(where, message)
        elif shapes.is_doubtful(texts):
            hint = "if it is a row, write = after the call"
            self._report.warn(where, "this line is read as prose", hint)
        start = shapes.table_start(texts)
        self._note(where, prose.markdown(texts[:start]))
        self._above = self._above._replace(lead=" ".join(texts[:start]).strip())
        return start

    def _rows(self, block: list[Line]) -> None:
        heading = self._headings[-1][2] if self._headings else ()
        texts = [text for _, text in block]
        end = shapes.table_end(texts)
        self._check_margin(block)
        if body := self._table.read(block[:end], heading, self._above):
            self._passage().body = body
        self._above = self._above._replace(lead="")
        self._margin = shapes.indent_of(texts[0]) if texts[0][0] != "#" else 0
        if end < len(block):
            hint = "put an empty line before prose, or = after a label"
            self._report.warn(block[end][0], "this line is read as prose", hint)
            self._note(block[end][0], prose.markdown(texts[end:]))

    def _check_margin(self, block: list[Line]) -> None:
        """An empty line in the middle of a table cuts the rows below it from their auction."""
        where, text = block[0]
        if self._margin is None or shapes.indent_of(text) <= self._margin:
            return
        if not shapes.shape(text.lstrip()).is_history:
            message = "this row is indented, but the empty line above it starts a new table"
            self._report.warn(where, message, "to go on with the table above, remove that line")

    def _note(self, where: Where, text: str) -> None:
        if text := text.strip():
            self._passage().body.append(Note(where, text))

    def _passage(self) -> Passage:
        self._margin = None
        headings = tuple(heading for _, heading, _ in self._headings)
        self._document.passages.append(Passage([], headings, self._includes))
        return self._document.passages[-1]
