"""Writes an imported system as a Python file, with modules for its includes or its openings."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from itertools import groupby, takewhile
from pathlib import Path

from bidtree.common.diagnostics import BuildError, Where
from bidtree.common.limits import heavy_work
from bidtree.compiler.compile import compile_source
from bidtree.compiler.dialects import Translator
from bidtree.compiler.written import Note, Source, Statement, beneath
from bidtree.formats.read.document import Document, Heading, Passage, in_sections
from bidtree.formats.write.python import literals
from bidtree.formats.write.python.folding import Folder
from bidtree.formats.write.python.literals import INDENT, Text
from bidtree.formats.write.python.parts import by_opening
from bidtree.formats.write.python.statements import ModuleCall, Writer
from bidtree.tree.model import System

_DEFINE = ["", "", "def define():"]
_Passages = list[tuple[Passage, list[Statement]]]


def as_python(document: Document, system: System, stem: str) -> dict[str, str]:
    """File names and their source, beginning with `stem.py`. `system` is `document`, compiled."""
    with heavy_work():
        passages = in_the_language(document, patterns=True)
        if not _means_the_same(passages, system):
            passages = in_the_language(document, patterns=False)
        return _Modules(document, stem).write(passages, system.name)


def in_the_language(document: Document, *, patterns: bool) -> _Passages:
    translator = Translator(document.dialect, document.report, traced=True)
    bodies = translator.translate([passage.body for passage in document.passages])
    folder = Folder(translator.rows, patterns=patterns)
    return list(zip(document.passages, map(folder.fold, bodies), strict=True))


def _means_the_same(passages: _Passages, system: System) -> bool:
    """Patterns are a convenience, and are given up if the compiler sees any difference."""
    source = Source(system.where, system.name, body=[x for _, body in passages for x in body])
    try:
        return _agreements(compile_source(source)) == _agreements(system)
    except BuildError:
        return False


def _agreements(system: System) -> dict[tuple[str, str], int]:
    found: dict[tuple[str, str], int] = {}
    waiting = system.children
    while waiting:
        row = waiting.pop()
        if row.definite:
            waiting += row.children
            if row.meaning:
                key = row.auction, row.meaning
                found[key] = found.get(key, 0) | row.when
    return found


class _Modules:
    def __init__(self, document: Document, stem: str) -> None:
        self._document = document
        self._files = {f"{stem}.py": ""}
        self._main = f"{stem}.py"
        self._prefix = re.sub(r"^(?=\d|$)", "system", _identifier(stem))
        self._comments = dict(document.comments)
        self._counts: dict[str, int] = {}

    def write(self, passages: _Passages, name: str) -> dict[str, str]:
        document, file = self._document, self._document.file
        body, modules = self._body(passages, 0, 0)
        if document.description:
            body.insert(0, Note(Where(file), document.description))
        arguments = [Text(name), *[Text(document.author, "author")] * bool(document.author)]
        start = ["", *literals.call("with system", arguments, ":", "")]
        self._files[self._main] = self._module(file, start, body, modules, {"system"})
        return self._files

    def _body(
        self, passages: _Passages, level: int, outer: int
    ) -> tuple[list[Statement], list[str]]:
        """The statements of a file that is `level` includes deep, and under `outer` headings."""
        placed: list[tuple[tuple[Heading, ...], list[Statement]]] = []
        modules = []
        for include, group in groupby(passages, lambda each: each[0].includes[level : level + 1]):
            if not include:
                for passage, body in group:
                    names = self._split(body) if not level else []
                    calls: list[Statement] = [ModuleCall(Where(""), name) for name in names]
                    placed.append((passage.headings[outer:], calls or body))
                    modules += names
                continue
            inside, file = list(group), include[0].file
            shared: tuple[Heading, ...] = _common([passage.headings for passage, _ in inside])
            shared = tuple(takewhile(lambda each: each.where.file != file, shared))  # noqa: B023
            depth = max(outer, len(shared))
            modules.append(name := self._new_name(file))
            body, imports = self._body(inside, level + 1, depth)
            self._files[f"{name}.py"] = self._module(file, _DEFINE, body, imports)
            placed.append((shared[outer:], [ModuleCall(Where(""), name)]))
        return in_sections(placed), modules

    def _split(self, body: list[Statement]) -> list[str]:
        """Writes a module for each opening of a long table, and gives their names."""
        file, parts = self._document.file, by_opening(body)
        owners = {
            each.where.line: opening
            for opening, part in parts.items()
            for top in part
            for each in (top, *beneath(top))
        }
        # A comment goes with the row on or below its line.
        lines, comments = sorted(owners), defaultdict(list)
        for comment in self._comments.get(file, ()) if parts else ():
            at = bisect_left(lines, comment[0])
            comments[owners[lines[at]] if at < len(lines) else ""].append(comment)
        names = [self._new_name(opening) for opening in parts]
        for name, (opening, part) in zip(names, parts.items(), strict=True):
            self._comments[file] = comments[opening]
            self._files[f"{name}.py"] = self._module(file, _DEFINE, part, [])
            self._comments[file] = comments[""]
        return names

    def _module(
        self,
        file: str,
        start: list[str],
        body: list[Statement],
        modules: list[str],
        words: set[str] | None = None,
    ) -> str:
        writer = Writer(file, self._comments.get(file, ()))
        writer.body(body, INDENT)
        writer.comments(INDENT)
        origin = re.sub(r"[^\w .()+-]", "_", Path(file).name)
        lines = [f'"""Imported from {origin}."""']
        if names := sorted(writer.words | (words or set())):
            lines += "", f"from bidtree import {', '.join(names)}"
        if modules:
            lines += "", *(f"import {name}" for name in sorted(modules, key=_natural))
        return "\n".join([*lines, *start, *writer.lines]) + "\n"

    def _new_name(self, file: str) -> str:
        """The prefix keeps a module clear of Python's own, and of another system's."""
        name = base = f"{self._prefix}_{_identifier(Path(file).stem) or 'part'}"[:60]
        while f"{name}.py" in self._files:
            self._counts[base] = self._counts.get(base, 1) + 1
            name = f"{base}_{self._counts[base]}"
        self._files[f"{name}.py"] = ""
        return name


def _common(trails: list[tuple[Heading, ...]]) -> tuple[Heading, ...]:
    alike = takewhile(lambda column: len(set(column)) == 1, zip(*trails, strict=False))
    return tuple(column[0] for column in alike)


def _identifier(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "_".join(re.findall("[a-z0-9]+", letters.lower()))


def _natural(name: str) -> list[str]:
    """Ruff sorts imports with their numbers as numbers."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]
