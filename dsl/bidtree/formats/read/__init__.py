"""Reading a file of another tool.

To add a reader, name it in `FORMATS`, and in `EXTENSIONS` or `detection`. Give this package a
module of that name with `read(file: str, data: bytes, options: ReadOptions) -> Document`. In it:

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
from collections.abc import Iterator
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

NOTES = ("markdown", "text", "csv", "tsv")
"""The formats that follow no tool's rules."""

FORMATS = ("bml", "bboalert", "bsac", *NOTES)
"""The names for `--from`. `bsac` is the JSON of Bidding System As Code."""

EXTENSIONS = {".bml": "bml", ".bboalert": "bboalert"}
"""The extensions that settle a file's format."""

PAGES = (".md", ".markdown")
SHEETS = (".csv", ".tsv")
CONTENTS = "SUMMARY.md"
"""The page that lists the others in a folder."""

_HOLD_NO_PAGES = ("node_modules", "output", "site-packages", "venv")


@dataclass(frozen=True, slots=True)
class ReadOptions:
    format: str | None = None
    """One of `FORMATS`; None goes by the file's extension, else by its content."""
    allow_outside_includes: bool = False
    """Whether BML's `#INCLUDE` may name a file outside the top file's project."""
    loose_variables: bool = False
    """Whether a first `M` or `m` in BML is the major or minor that has already been bid."""


_DEFAULTS = ReadOptions()
_MODULES = {
    "markdown": "notes.reading",
    "text": "notes.reading",
    "csv": "notes.sheet",
    "tsv": "notes.sheet",
}
_OF_THE_PROJECT = re.compile(
    r"(?i)(?:read_?me|licen[cs]e|copying|change(?:log|s)|contributing|code_of_conduct|todo|authors"
    r"|security|summary)(?:[-_.].*)?"
)


def detect(path: str | os.PathLike[str], data: bytes) -> str | None:
    """A file's format, by its extension or else by its content; None if it is none of them."""
    extension = Path(path).suffix.lower()
    if extension in EXTENSIONS:
        return EXTENSIONS[extension]
    from bidtree.formats.read.detection import by_content

    return by_content(extension, data)


def is_about_the_project(path: Path) -> bool:
    """Whether its name is that of a README, a licence or the like."""
    return _OF_THE_PROJECT.fullmatch(path.stem) is not None


def pages_in(folder: Path) -> Iterator[Path]:
    """The Markdown files in a folder and beneath it, but none that a link leads out to."""
    inside = os.path.realpath(folder)
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(x for x in folders if x[0] not in "._" and x not in _HOLD_NO_PAGES)
        for page in (Path(parent, name) for name in sorted(files)):
            is_page = page.suffix.lower() in PAGES and page.name[0] not in "._#~"
            if is_page and Path(os.path.realpath(page)).is_relative_to(inside):
                yield page


def is_book(folder: Path) -> bool:
    """Whether a folder has pages of its own, or a `src` with contents, as mdBook keeps them."""
    if (folder / CONTENTS).is_file() or (folder / "src" / CONTENTS).is_file():
        return True
    pages = (x for x in folder.glob("[!._#~]*") if x.suffix.lower() in PAGES)
    return any(not is_about_the_project(page) for page in pages)


def read(path: str | os.PathLike[str], options: ReadOptions = _DEFAULTS) -> Source:
    """What a file says, ready to compile. Raises BuildError if nothing can be read."""
    return read_document(path, options).source()


def read_document(path: str | os.PathLike[str], options: ReadOptions = _DEFAULTS) -> Document:
    """The same, with the comments and includes that it takes to write the file as Python."""
    from bidtree.formats.read.detection import check_reading

    file = os.path.abspath(path)
    if os.path.isdir(file) or Path(file).name == CONTENTS:
        from bidtree.formats.read.notes.reading import read_book

        with heavy_work():
            book = read_book(file, options)
        check_reading(book, "markdown", b"", is_guess=False)
        return book
    data = inputs.read_bytes(file)
    name = options.format or detect(file, data)
    if name not in FORMATS:
        hint = f"name the format with --from: {', '.join(FORMATS)}"
        raise BuildError([error(Where(file), "cannot tell the format of this file", hint)])
    with heavy_work():
        reader = import_module(f"bidtree.formats.read.{_MODULES.get(name, name)}")
        document: Document = reader.read(file, data, options)
    if not document.passages and not document.report.diagnostics:
        document.report.warn(Where(file), "the file holds no rows and no text")
    else:
        check_reading(document, name, data, is_guess=not options.format)
    return document
