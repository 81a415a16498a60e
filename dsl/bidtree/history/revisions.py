"""Building a system as it was at some commit, with the helper modules of that time."""

from __future__ import annotations

import io
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bidtree.common.diagnostics import BuildError, Diagnostic, Where
from bidtree.common.inputs import recording
from bidtree.history.git import Repository
from bidtree.history.opened import record_opened_files
from bidtree.history.outline import Outline, outline
from bidtree.history.runaway import stopping_endless_loops
from bidtree.history.snapshot import Snapshot
from bidtree.loading.load import is_python, load_with, source_path

if TYPE_CHECKING:
    from bidtree.formats.read import ReadOptions


class Revision(NamedTuple):
    """A system at one commit. If it has neither outline nor errors, its file did not exist."""

    outline: Outline | None = None
    errors: tuple[Diagnostic, ...] = ()
    """Their files are named from the top of the repository."""
    inputs: frozenset[str] = frozenset()


class Revisions:
    def __init__(self, snapshot: Snapshot, reading: ReadOptions | None) -> None:
        self._snapshot, self._reading = snapshot, reading

    def build(self, commit: str, name: str) -> Revision:
        self._snapshot.move_to(commit)
        file = self._snapshot.folder / name
        if not file.is_file():
            return Revision()
        source = source_path(file)
        record_opened_files()
        try:
            with recording() as read, self._in_the_past(), stopping_endless_loops():
                system = load_with(source, None if is_python(source) else self._reading)
        except BuildError as failure:
            errors = [each for each in failure.diagnostics if each.severity == "error"]
            problems = tuple(map(self._relative, errors or failure.diagnostics))
            return Revision(None, problems, self._names({file, *read}))
        return Revision(outline(system), (), self._names({file, *read}))

    def _names(self, read: set[Path]) -> frozenset[str]:
        """With their folders, since git sees a submodule or a linked folder as one file."""
        folder = self._snapshot.folder
        files = read | {Path(os.path.realpath(file)) for file in read}
        paths = files | {parent for file in files for parent in file.parents}
        inside = [path for path in paths if path.is_relative_to(folder)]
        return frozenset(path.relative_to(folder).as_posix() for path in inside)

    @contextmanager
    def _in_the_past(self) -> Iterator[None]:
        """Turn the current folder and the import path from today's files to the snapshot's."""
        search_path, keyboard = sys.path[:], sys.stdin
        # A forgotten input() or breakpoint() would wait for an answer to a prompt that nobody sees.
        sys.stdin = io.StringIO()
        sys.path[:] = [str(self._then(Path(entry)) or entry) for entry in search_path]
        try:
            # What an old revision prints is no part of the report.
            with chdir(self._then(Path()) or Path()), redirect_stdout(io.StringIO()):
                yield
        finally:
            sys.path[:], sys.stdin = search_path, keyboard

    def _then(self, folder: Path) -> Path | None:
        top, folder = self._snapshot.repository.top, folder.resolve()
        # An environment in the repository holds the libraries, which git does not track.
        if not folder.is_relative_to(top) or "site-packages" in folder.parts:
            return None
        past = self._snapshot.folder / folder.relative_to(top)
        return past if past.is_dir() else None

    def _relative(self, problem: Diagnostic) -> Diagnostic:
        prefix = os.path.join(self._snapshot.folder, "")

        def moved(where: Where) -> Where:
            file = where.file.removeprefix(prefix)
            return Where(file, where.line, tuple(map(moved, where.callers)))

        return replace(
            problem,
            where=moved(problem.where),
            message=problem.message.replace(prefix, ""),
            hint=problem.hint.replace(prefix, ""),
        )


@contextmanager
def revisions(repository: Repository, reading: ReadOptions | None) -> Iterator[Revisions]:
    with tempfile.TemporaryDirectory(prefix="bidtree-", ignore_cleanup_errors=True) as scratch:
        # A folder system at the top of the repository is named after that folder.
        folder = Path(scratch).resolve() / (repository.top.name or "repository")
        # BML may include any file of its work tree, which it knows by this mark.
        (folder / ".git").mkdir(parents=True)
        yield Revisions(Snapshot(repository, folder), reading)
