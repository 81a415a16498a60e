"""The pages of a folder, in the order of its `SUMMARY.md`, or else of their links."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from bidtree.common import inputs
from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report, quoted
from bidtree.formats.read import CONTENTS, PAGES, is_about_the_project, pages_in
from bidtree.formats.read.decode import as_text

_LINK = re.compile(r"\]\(\s*(?:<([^<>\n]{1,500})>|([^()\s]{1,500}))|\[\[([^\[\]|#\n]{1,200})")
_INDEXES = ("readme", "index", "home")


class Chapter(NamedTuple):
    file: str
    depth: int = 0


def chapters(folder: Path, report: Report) -> list[Chapter]:
    """No page outside the folder is read."""
    pages = list(pages_in(folder))
    book = _Book(pages, report)
    contents = next((x for x in (folder / CONTENTS, folder / "src" / CONTENTS) if x in pages), None)
    if contents:
        listed = dict(book.links(contents, is_contents=True))
        for page in pages:
            if page not in listed and page != contents and not is_about_the_project(page):
                report.notice(
                    Where(str(page)), f"this page is left out, since {CONTENTS} does not list it"
                )
        margins = sorted(set(listed.values()))
        return [Chapter(str(page), margins.index(margin)) for page, margin in listed.items()]
    indexes = [x for x in pages if x.parent == folder and x.stem.lower() in _INDEXES]
    others = [page for page in pages if not is_about_the_project(page)]
    starts = [x for x in indexes if any(book.links(x))] + sorted(others, key=_reading_order)
    found: dict[Path, None] = {}
    for start in starts:
        # Only an index gives an order: other pages link to whatever they mention.
        waiting = [start]
        while waiting:
            if (page := waiting.pop()) not in found:
                found[page] = None
                linked = [x for x, _ in book.links(page) if not is_about_the_project(x)]
                is_index = page.stem.lower() in _INDEXES
                waiting += reversed(
                    [x for x in linked if is_index or x not in book.indexed(indexes)]
                )
    return [Chapter(str(page)) for page in found]


def _reading_order(page: Path) -> tuple[bool, list[str]]:
    """Openings come first, `2.md` before `10.md`, and `1C.md` just before the folder `1C`."""
    name = re.sub(r"(?<=[1-7])nt?\b", "z", str(page.with_suffix("")).lower())
    return "opening" not in page.stem.lower() or page.stem[0].isdigit(), [
        x.zfill(9) if x.isdigit() else x for x in re.split(r"([0-9]+)", name)
    ]


class _Book:
    def __init__(self, pages: list[Path], report: Report) -> None:
        self._pages, self._report = set(pages), report
        self._by_name = {page.stem.lower(): page for page in reversed(pages)}
        self._indexed: set[Path] | None = None

    def indexed(self, indexes: list[Path]) -> set[Path]:
        if self._indexed is None:
            self._indexed = {page for index in indexes for page, _ in self.links(index)}
        return self._indexed

    def links(self, page: Path, *, is_contents: bool = False) -> Iterator[tuple[Path, int]]:
        """The pages that one links to, each with the indentation of its line."""
        for at, line in enumerate(as_text(inputs.read_bytes(page))[0].expandtabs(4).split("\n")):
            for found in _LINK.finditer(line):
                typed = unquote(found[1] or found[2] or "").partition("#")[0].replace("\0", "")
                path = Path(os.path.normpath(page.parent / typed))
                if found[3]:
                    path = self._by_name.get(found[3].strip().lower(), page.parent)
                spellings = (
                    path,
                    Path(f"{str(path).removesuffix('.html')}.md"),
                    path / "README.md",
                )
                if target := next(
                    (x for x in spellings[: 3 if typed else 1] if x in self._pages), None
                ):
                    yield target, len(line) - len(line.lstrip())
                elif is_contents and typed.lower().endswith(PAGES) and "://" not in typed:
                    inputs.note_read(path)
                    message = f"{quoted(typed)} is not a page of this folder"
                    self._report.skip(Where(str(page), at + 1), message)
