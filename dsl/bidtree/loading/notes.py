"""Which of the pages, sheets and documents in a folder are systems. Most are something else."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bidtree.common.diagnostics import BuildError
from bidtree.common.inputs import read_bytes
from bidtree.formats import EXPORT_MARK
from bidtree.formats.read import (
    CONTENTS,
    NOTES,
    PAGES,
    SHEETS,
    detect,
    is_about_the_project,
    is_book,
    pages_in,
)
from bidtree.loading.load import is_python

_MANY_ROWS = 5


def as_systems(folder: Path, entries: list[Path], others: list[Path]) -> list[Path]:
    """The folder or its one page, and its sheets, unless any of the `others` is a system."""
    sheets = [x for x in entries if x.suffix.lower() in SHEETS and x.is_file()]
    if not (sheets or is_book(folder)) or any(map(is_system, others)):
        return []
    pages = [x for x in pages_in(folder) if not is_about_the_project(x)] if is_book(folder) else []
    if not any(map(_count_rows, pages)):
        pages = []
    elif pages[1:] or pages[0].parent != folder or (folder / CONTENTS).exists():
        pages = [folder]
    return [*pages, *filter(_count_rows, sheets)]


def passed_over(entries: list[Path]) -> Iterator[Path]:
    """Those that their author may have expected to be built."""
    for file in entries:
        is_notes = file.suffix.lower() in (*PAGES, *SHEETS) or is_loose_text(file)
        if not is_notes or is_about_the_project(file):
            continue
        if _count_rows(file) >= _MANY_ROWS and EXPORT_MARK.encode() not in _content(file):
            yield file


def is_system(source: Path) -> bool:
    """Python would have to be run to tell, so it is taken for one."""
    from bidtree.tree.from_json import is_tree

    if is_python(source):
        return True
    data = _content(source)
    if is_tree(data, source.suffix.lower() == ".json"):
        return True
    return detect(source, data) is not None and not is_loose_text(source)


def is_document(path: Path) -> bool:
    return path.suffix.lower() == ".txt" and detect(path, _content(path)) in NOTES


def is_loose_text(path: Path) -> bool:
    """Whether it is a document that has no table like BML's."""
    if not is_document(path):
        return False
    from bidtree.formats.read.detection import has_bml_rows

    return not has_bml_rows(_content(path))


def _count_rows(path: Path) -> int:
    from bidtree.formats.read.detection import count_lines_with_bids

    return count_lines_with_bids(_content(path))


def _content(path: Path) -> bytes:
    with suppress(BuildError):
        return read_bytes(path)
    return b""
