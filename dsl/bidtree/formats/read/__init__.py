"""Reading a file of another tool.

To add a reader, name it in `FORMATS`, and in `EXTENSIONS` or `detect`. Give this package a module
of that name with `read(file: str, data: bytes, options: ReadOptions) -> Document`. In it:

- `decode.decode_lines` gives clean text, and `labels.read_sequence` reads calls as typed.
- Each table or stretch of prose is a `Passage` of statements. `document.chain` adds a row, and
  `written.under` a condition. Meanings and notes are stored text: `normalise(escape(text))`.
- Rows stay as they were written. The compiler spells out patterns, supplies passes, decides between
  meanings and warns of rows that are no legal call, by the document's `Dialect`.
- Add one to `report.rows` for each row as written. Call `report.skip` for a line that is dropped,
  and `report.keep_as_text` for a row that becomes a note.
"""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from bidtree.common import inputs
from bidtree.common.diagnostics import BuildError, Where, error
from bidtree.common.limits import heavy_work

if TYPE_CHECKING:
    from bidtree.compiler.written import Source
    from bidtree.formats.read.document import Document

FORMATS = ("bml", "bboalert", "bsac")
"""The names for `--from`. `bsac` is the JSON of Bidding System As Code."""

EXTENSIONS = {".bml": "bml", ".bboalert": "bboalert"}
"""The extensions that settle a file's format."""


@dataclass(frozen=True, slots=True)
class ReadOptions:
    format: str | None = None
    """One of `FORMATS`; None goes by the file's extension, else by its content."""
    allow_outside_includes: bool = False
    """Whether BML's `#INCLUDE` may name a file outside the top file's project."""
    loose_variables: bool = False
    """Whether a first `M` or `m` in BML is the major or minor that has already been bid."""


_DEFAULTS = ReadOptions()
_ENOUGH_TO_TELL = 2**20

_BBOALERT_HEADER = r"(?i)\A\s*(?:[^\w\n]{0,9}bboalert *(?:,|$)|import,)"
_BBOALERT_RECORD = r"^ *(?:\+|(?:(?:[1-7][CDHSN]T?|--|Db|Rd) *)*), *(?:[1-7][CDHSN]T?|--|Db|Rd) *,"
_BML_DIRECTIVE = r"^ *#(?:\+\w+:|(?:INCLUDE|SEAT|VUL|PASTE|CUT|COPY) +\S|BIDTABLE|HIDE)"


def detect(path: str | os.PathLike[str], data: bytes) -> str | None:
    """A file's format, by its extension or else by its content; None if it is none of them."""
    extension = Path(path).suffix.lower()
    if extension in EXTENSIONS:
        return EXTENSIONS[extension]
    from bidtree.formats.read.decode import as_text

    text = as_text(data[:_ENOUGH_TO_TELL])[0].replace("\t", " ")
    if text.lstrip().startswith("{") or extension == ".json":
        return "bsac" if '"nextBids"' in text else None
    if re.search(_BBOALERT_HEADER, text, re.MULTILINE):
        return "bboalert"
    if re.search(_BML_DIRECTIVE, text, re.MULTILINE):
        return "bml"
    from bidtree.formats.read.bml.shapes import count_rows

    # A record such as `1N--,2C,asks` could pass for a row, so the rows are counted without them.
    others, records = re.subn(_BBOALERT_RECORD + ".*", "", text, flags=re.MULTILINE)
    rows = count_rows(others)
    return "bboalert" if records > rows else "bml" if rows else None


def read(path: str | os.PathLike[str], options: ReadOptions = _DEFAULTS) -> Source:
    """What a file says, ready to compile. Raises BuildError if nothing can be read."""
    return read_document(path, options).source()


def read_document(path: str | os.PathLike[str], options: ReadOptions = _DEFAULTS) -> Document:
    """The same, with the comments and includes that it takes to write the file as Python."""
    file = os.path.abspath(path)
    data = inputs.read_bytes(file)
    name = options.format or detect(file, data)
    if name not in FORMATS:
        hint = f"name the format with --from: {', '.join(FORMATS)}"
        message = "this is not BML, BBOalert or the JSON of Bidding System As Code"
        raise BuildError([error(Where(file), message, hint)])
    with heavy_work():
        reader = import_module(f"bidtree.formats.read.{name}")
        document: Document = reader.read(file, data, options)
    if not document.passages and not document.report.diagnostics:
        document.report.warn(Where(file), "the file holds no rows and no text")
    return document
