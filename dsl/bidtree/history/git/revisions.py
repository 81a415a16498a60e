"""Building a system as it was at some commit, with the helper modules of that time."""

from __future__ import annotations

import io
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error
from bidtree.common.inputs import recording
from bidtree.formats.read import is_book
from bidtree.history.compare.outline import Outline, outline
from bidtree.history.git.repository import Repository
from bidtree.history.git.snapshot import Deferred, Snapshot, fill_on_demand
from bidtree.loading.load import is_python, load_with, source_path
from bidtree.loading.worker import Crashed, TimedOut, Worker, tell_stage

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
        self._worker = Worker(__name__)

    def build(self, commit: str, name: str) -> Revision:
        self._snapshot.move_to(commit)
        file = self._snapshot.folder / name
        if not (file.is_file() or (file.name == "__init__.py" and is_book(file.parent))):
            return Revision()
        # The current folder and the import path turn from today's files to the snapshot's.
        folder = self._then(Path()) or Path.cwd()
        search_path = [str(self._then(Path(entry)) or entry) for entry in sys.path]
        try:
            found, errors, read = self._worker.call(
                _load, file, self._reading, folder, search_path, self._snapshot.deferred
            )
        except (TimedOut, Crashed) as stop:
            self._worker.stop()
            self._worker = Worker(__name__)
            problem = (
                stop.problem if isinstance(stop, TimedOut) else error(Where(str(file)), str(stop))
            )
            # What it read is unknown, so a change to any file may mend it.
            return Revision(None, (self._relative(problem),), frozenset(self._snapshot.files))
        return Revision(found, tuple(map(self._relative, errors)), self._names({file, *read}))

    def close(self) -> None:
        self._worker.stop()

    def _names(self, read: set[Path]) -> frozenset[str]:
        """With their folders, since git sees a submodule or a linked folder as one file."""
        folder = self._snapshot.folder
        files = read | {Path(os.path.realpath(file)) for file in read}
        paths = files | {parent for file in files for parent in file.parents}
        inside = [path for path in paths if path.is_relative_to(folder)]
        return frozenset(path.relative_to(folder).as_posix() for path in inside)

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
        with closing(Revisions(Snapshot(repository, folder, {}), reading)) as past:
            yield past


def _load(
    file: Path,
    reading: ReadOptions | None,
    folder: Path,
    search_path: list[str],
    deferred: Deferred,
) -> tuple[Outline | None, list[Diagnostic], set[Path]]:
    """Runs in the worker. Gives the system or its errors, and the files that it read."""
    tell_stage(f"reading {file.name}")
    fill_on_demand(deferred)
    os.chdir(folder)
    sys.path[:] = search_path
    source = source_path(file)
    try:
        # What an old revision prints is no part of the report.
        with recording() as read, redirect_stdout(io.StringIO()):
            return outline(load_with(source, None if is_python(source) else reading)), [], read
    except BuildError as failure:
        errors = [each for each in failure.diagnostics if each.severity == "error"]
        return None, errors or failure.diagnostics, read
    finally:
        # The next commit may not have this folder.
        os.chdir(file.anchor)
