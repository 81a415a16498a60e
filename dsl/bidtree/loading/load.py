"""The System in a file of any kind that bidtree reads."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error
from bidtree.common.inputs import note_read, read_bytes
from bidtree.common.limits import heavy_work
from bidtree.formats import read as reading
from bidtree.language.context import current_run
from bidtree.language.frames import Locator, authors_frame
from bidtree.tree.model import System

if TYPE_CHECKING:
    from bidtree.compiler.written import Source
    from bidtree.formats.read import ReadOptions


class NoSystem(BuildError):
    """The file is sound but holds no system: in a folder, it is passed over."""

    def __init__(self, path: Path, message: str, hint: str = "") -> None:
        super().__init__([error(Where(str(path)), message, hint)])


def load(path: str | os.PathLike[str]) -> System:
    """The system in a `.py`, `.json`, `.md`, `.csv` or other file of notes, or in a folder.

        jacoby = load("systems/jacoby.py")
        print(jacoby.find("1N-2D").meaning)

    Raises `BuildError`, whose `diagnostics` lists the problems. A Python file is run. In a system
    file, a relative path is looked for beside that file first.
    """
    return load_with(_as_a_system_means(Path(path)) if current_run() else path, None)


def _as_a_system_means(path: Path) -> Path:
    """A system builds alike from any working folder, and in a checkout of an old commit."""
    where = Locator(None).locate(authors_frame())[0]
    beside = Path(where.file).parent / path
    for candidate in (beside, path):
        if candidate.exists():
            return candidate
    note_read(beside)
    raise BuildError([error(where, f"cannot find {path}", "give its path from this file's folder")])


def load_with(path: str | os.PathLike[str], options: ReadOptions | None) -> System:
    path = source_path(path)
    forced = bool(options and options.format)
    if is_python(path) and not (forced and path.is_file()):
        from bidtree.loading.run import run_python

        source = run_python(path)
        if source is None:
            hint = 'write its rows under `with system("Name"):`, or call bid() at its top level'
            raise NoSystem(path, "the file defines no system", hint)
        return compile_with_card(source)
    if path.is_dir():
        if not reading.is_book(path):
            raise NoSystem(path, "this folder is not one system", "name a file in it")
        with heavy_work():
            return compile_with_card(reading.read(path, options or reading.ReadOptions()))

    data = read_bytes(path)
    if path.name.lower().endswith(".card.json"):
        raise NoSystem(path, "this is a convention card", f'load it with card("{path.name}")')
    if not forced and path.suffix.lower() not in reading.EXTENSIONS:
        from bidtree.tree.from_json import from_json, is_tree

        if is_tree(data, path.suffix.lower() == ".json"):
            return _with_sound_card(from_json(data, str(path)))

    if not forced and reading.detect(path, data) is None:
        hint = (
            "bidtree reads Python, its own JSON, Markdown, CSV, BML, BBOalert and BSAC: see --from"
        )
        raise NoSystem(path, "cannot tell the format of this file", hint)
    del data
    with heavy_work():
        return compile_with_card(reading.read(path, options or reading.ReadOptions()))


def compile_with_card(source: Source) -> System:
    from bidtree.compiler.compile import compile_source

    return compile_source(source, _attach_card)


def _attach_card(system: System, source: Source, base: System | None) -> list[Diagnostic]:
    if not source.cards and (base is None or base.card is None):
        return []
    from bidtree.cards.attach import attach_card
    from bidtree.macros import BUILT_IN

    return attach_card(system, source.cards, base, BUILT_IN)


def _with_sound_card(system: System) -> System:
    if system.card is not None:
        from bidtree.cards.model.stored import check_stored

        if fault := check_stored(system.card):
            raise BuildError([error(system.where._replace(line=1), fault)])
    return system


def source_path(path: str | os.PathLike[str]) -> Path:
    """A package is named by its folder."""
    path = Path(path)
    return path.parent if path.name == "__init__.py" else path


def is_python(path: Path) -> bool:
    return os.path.isfile(path / "__init__.py") or (
        path.suffix.lower() == ".py" and not path.is_dir()
    )


def name_of(path: Path) -> str:
    """The name that a system's files get."""
    if path.name == reading.CONTENTS:
        path = path.parent
    return Path(os.path.abspath(path)).name if path.is_dir() else path.stem
