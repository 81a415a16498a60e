"""The systems among some files and folders."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error, notice
from bidtree.common.inputs import recording
from bidtree.formats.read import (
    EXTENSIONS,
)
from bidtree.loading import notes
from bidtree.loading.load import NoSystem, is_python, load_with, name_of, source_path
from bidtree.tree.model import System

if TYPE_CHECKING:
    from bidtree.formats.read import ReadOptions

Paths = Iterable[str | os.PathLike[str]]

_DATA = (*EXTENSIONS, ".json", ".txt")


@dataclass(eq=False)
class Loaded:
    """One source, and what came of reading it. With neither system nor error, it is a library."""

    path: Path
    system: System | None = None
    diagnostics: list[Diagnostic] = field(default_factory=list)
    inputs: set[Path] = field(default_factory=set)

    @property
    def name(self) -> str:
        return name_of(self.path)


def absolute(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.abspath(source_path(path)))


def discover(paths: Paths) -> list[Path]:
    """The absolute path of each source that may hold a system. Subfolders are not searched."""
    found: dict[Path, None] = {}
    for path in map(absolute, paths):
        if path.is_dir() and not is_python(path):
            found.update(dict.fromkeys(_sources_in(path)))
        else:
            found[path] = None
    return list(found)


def _sources_in(folder: Path) -> list[Path]:
    entries = _entries(folder)
    sources = [entry for entry in entries if _may_be_system(entry)]
    return notes.as_systems(folder, entries, sources) or sources


def _entries(folder: Path) -> list[Path]:
    return [x for x in sorted(folder.iterdir()) if not x.name.startswith((".", "_", "#", "~"))]


def _may_be_system(entry: Path) -> bool:
    if entry.name.lower().endswith(".card.json"):
        return False
    return is_python(entry) or (entry.suffix.lower() in _DATA and entry.is_file())


def load_all(
    sources: Iterable[Path],
    named: Collection[Path],
    options: ReadOptions | None,
    progress: Callable[[str], None],
) -> list[Loaded]:
    """Read each source. One that was not `named`, but only found, need not hold a system."""
    results = []
    for path in sources:
        progress(f"reading {path.name}")
        result = Loaded(path)
        is_found = path not in named and not (options and options.format)
        is_loose = is_found and notes.is_loose_text(path)
        if is_loose and any(map(notes.is_system, _sources_in(path.parent))):
            results.append(result)
            continue
        with recording() as result.inputs:
            try:
                # --from is for data: a Python file in the same folder is still Python.
                result.system = load_with(path, None if is_python(path) else options)
                result.diagnostics = result.system.diagnostics
            except BuildError as failure:
                if path in named or not isinstance(failure, NoSystem):
                    result.diagnostics = failure.diagnostics
        if is_found and notes.is_document(path):
            # Nobody asked for this file by name, so it fails no build.
            result.diagnostics = [replace(x, severity="notice") for x in result.diagnostics]
        results.append(result)
    data = [result for result in results if not is_python(result.path)]
    for part in data:
        if part.path not in named and any(_includes(whole, part) for whole in data):
            part.system, part.diagnostics = None, []
    for folder in named:
        beside = next((x for x in results if x.system and x.path.parent == folder), None)
        if beside and not any(x.path == folder for x in results):
            beside.diagnostics = [*beside.diagnostics, *_passed_over(folder, results)]
    return results


def _passed_over(folder: Path, results: list[Loaded]) -> Iterator[Diagnostic]:
    names = {result.name for result in results if result.system}
    read = {file for result in results if result.system for file in result.inputs}
    for file in notes.passed_over([x for x in _entries(folder) if x.stem not in names]):
        if file not in read:
            message = "this file has rows, but is not built with its folder"
            yield notice(Where(str(file)), message, "name it on the command line to build it")


def _includes(whole: Loaded, part: Loaded) -> bool:
    return part.path in whole.inputs and whole.path not in part.inputs


def no_systems(paths: list[Path]) -> Diagnostic:
    return error(Where(str(paths[0])), "no system was found here", "`bidtree new DIR` starts one")


def name_clashes(sources: Iterable[Path]) -> list[Diagnostic]:
    """Errors for systems whose files cannot be named, or would overwrite one another's."""
    problems = []
    pages: dict[str, Path | None] = {"index": None, "card": None}
    for path in sorted(sources, key=lambda path: len(name_of(path))):
        name, where = name_of(path), Where(str(path))
        key = name.casefold()
        if re.search(r"[\ud800-\udfff]", name):
            problems.append(
                error(where, "no page can have this name, which is not UTF-8", "rename the file")
            )
        elif key not in pages:
            pages.update(dict.fromkeys((key, f"{key}.card", f"{key}.history"), path))
        elif other := pages[key]:
            message = f"{name}.html would be written both for this and for {Where(str(other))}"
            problems.append(error(where, message, "two systems cannot share a name: rename one"))
        else:
            message = f"the name {name} is reserved for the site's own {key}.html"
            problems.append(error(where, message, "rename the file"))
    return problems
