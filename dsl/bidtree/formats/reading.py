"""Reading a file of another tool."""

from __future__ import annotations

import os
import re
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from bidtree.common import inputs
from bidtree.common.diagnostics import BuildError, Where, error
from bidtree.common.limits import heavy_work
from bidtree.formats.options import FORMATS, ReadOptions

if TYPE_CHECKING:
    from bidtree.compiler.written import Source
    from bidtree.formats.imported import Imported
    from bidtree.formats.outline import Outline

__all__ = ["FORMATS", "ReadOptions", "detect", "read", "read_in_full"]

_READERS = {"bml": "bml.reader", "bboalert": "bboalert.reader", "bsac": "bsac"}
_BY_EXTENSION = {".bml": "bml", ".bboalert": "bboalert"}
_DEFAULTS = ReadOptions()
_ENOUGH_TO_TELL = 2**20

_BBOALERT_HEADER = r"(?i)\A\s*(?:[^\w\n]{0,9}bboalert *(?:,|$)|import,)"
_BBOALERT_RECORD = r"^ *(?:\+|(?:(?:[1-7][CDHSN]T?|--|Db|Rd) *)*), *(?:[1-7][CDHSN]T?|--|Db|Rd) *,"
_BML_DIRECTIVE = r"^ *#(?:\+\w+:|(?:INCLUDE|SEAT|VUL|PASTE|CUT|COPY) +\S|BIDTABLE|HIDE)"


def detect(path: str | os.PathLike[str], data: bytes) -> str | None:
    """A file's format, by its extension or else by its content; None if it is none of them."""
    extension = Path(path).suffix.lower()
    if extension in _BY_EXTENSION:
        return _BY_EXTENSION[extension]
    from bidtree.formats.decode import as_text

    text = as_text(data[:_ENOUGH_TO_TELL])[0].replace("\t", " ")
    if text.lstrip().startswith("{") or extension == ".json":
        return "bsac" if '"nextBids"' in text else None
    if re.search(_BBOALERT_HEADER, text, re.MULTILINE):
        return "bboalert"
    if re.search(_BML_DIRECTIVE, text, re.MULTILINE):
        return "bml"
    from bidtree.formats.bml.shapes import count_rows

    # A record such as `1N--,2C,asks` could pass for a row, so the rows are counted without them.
    others, records = re.subn(_BBOALERT_RECORD + ".*", "", text, flags=re.MULTILINE)
    rows = count_rows(others)
    return "bboalert" if records > rows else "bml" if rows else None


def read(path: str | os.PathLike[str], options: ReadOptions = _DEFAULTS) -> Source:
    """What a file says, ready to compile. Raises BuildError if nothing can be read."""
    return read_in_full(path, options, traced=False).source


def read_in_full(
    path: str | os.PathLike[str], options: ReadOptions = _DEFAULTS, *, traced: bool = True
) -> Imported:
    """The same, with the counts and all that it takes to write the file as Python."""
    from bidtree.formats.imported import Imported

    file = os.path.abspath(path)
    data = inputs.read_bytes(file)
    name = options.format or detect(file, data)
    if name not in _READERS:
        hint = f"name the format with --from: {', '.join(FORMATS)}"
        message = "this is not BML, BBOalert or the JSON of Bidding System As Code"
        raise BuildError([error(Where(file), message, hint)])
    with heavy_work():
        reader = import_module(f"bidtree.formats.{_READERS[name]}")
        outline: Outline = reader.read(file, data, options)
        return Imported(outline, traced=traced)
