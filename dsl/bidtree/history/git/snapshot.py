"""A commit's files in a temporary folder, so that the working tree is never touched."""

import os
import shutil
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from bidtree.history.git.repository import NoHistory, Repository, Stored

_LINK, _SUBMODULE = "120000", "160000"
_LARGE = 64 * 1024
"""Bytes. A larger file is left empty until the system opens it."""
_UNSEEN_READERS = ("subprocess.Popen", "os.system", "os.posix_spawn", "sqlite3.connect")

Deferred = dict[str, tuple[Repository, str]]
"""By path, the large files that are left empty, and the blob of each."""

_deferred: Deferred = {}


class Snapshot:
    """Moves from commit to commit by writing only the files that differ."""

    def __init__(self, repository: Repository, folder: Path, deferred: Deferred) -> None:
        self.repository, self.folder, self.deferred = repository, folder, deferred
        self.files: dict[str, Stored] = {}

    def move_to(self, commit: str) -> None:
        files = self.repository.files(commit)
        for name, stored in self.files.items():
            if files.get(name) != stored and (path := self._path(name)):
                self._remove(path)
        changed = {name: each for name, each in files.items() if self.files.get(name) != each}
        self.files = files
        small = {}
        for name, stored in changed.items():
            if stored.mode == _SUBMODULE:
                self._fill_submodule(name, stored.id)
            elif stored.size <= _LARGE:
                small[name] = stored
            elif path := self._path(name):
                self._write(name, stored, b"")
                self.deferred[str(path)] = self.repository, stored.id
        contents = self.repository.contents([each.id for each in small.values()])
        for (name, stored), content in zip(small.items(), contents, strict=True):
            self._write(name, stored, content)

    def _path(self, name: str) -> Path | None:
        """None for a name that git itself would refuse, or that leads out through a link."""
        path = self.folder / name
        if {"..", ".git"} & set(Path(name.lower()).parts):
            return None
        return path if Path(os.path.realpath(path.parent)).is_relative_to(self.folder) else None

    def _write(self, name: str, stored: Stored, content: bytes) -> None:
        if (path := self._path(name)) is None:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        self._clear(path)
        if stored.mode != _LINK:
            path.write_bytes(content)
            return
        with suppress(OSError):  # Windows lets few users make links.
            path.symlink_to(self._link_target(name, os.fsdecode(content)))

    def _link_target(self, name: str, target: str) -> Path:
        """What lies outside the repository has no history, so a link there finds today's."""
        top = self.repository.top
        present = Path(os.path.normpath((top / name).parent / target))
        return self.folder / present.relative_to(top) if present.is_relative_to(top) else present

    def _fill_submodule(self, name: str, commit: str) -> None:
        path, present = self._path(name), self.repository.top / name
        if path and (present / ".git").exists():
            with suppress(NoHistory):  # The system that imports from it will say what is missing.
                Snapshot(Repository(present), path, self.deferred).move_to(commit)

    def _remove(self, path: Path) -> None:
        """An emptied folder goes too, or Python would import it as a package."""
        self._clear(path)
        for folder in path.parents:
            if folder == self.folder or not folder.is_dir() or any(folder.iterdir()):
                break
            folder.rmdir()

    def _clear(self, path: Path) -> None:
        self.deferred.pop(str(path), None)
        if path.is_dir() and not path.is_symlink():
            for inside in path.rglob("*"):
                self.deferred.pop(str(inside), None)
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def fill_on_demand(deferred: Deferred) -> None:
    """For the process that runs the old system: fill each of these files as it is opened."""
    _listen()
    _deferred.clear()
    _deferred.update(deferred)


@cache
def _listen() -> None:
    sys.addaudithook(_fill)


def _fill(event: str, arguments: tuple[object, ...]) -> None:
    if event == "open" and isinstance(arguments[0], (str, bytes, os.PathLike)):
        wanted = {os.path.realpath(os.fsdecode(arguments[0]))} & _deferred.keys()
    elif event in _UNSEEN_READERS:
        wanted = set(_deferred)  # There is no telling what another program will open.
    else:
        return
    # Copying raises these same events, which must find nothing to fill.
    waiting = dict(_deferred) if wanted else {}
    for path in wanted:
        _deferred.clear()
        repository, blob = waiting.pop(path)
        if not os.path.getsize(path):
            repository.copy(blob, Path(path))
    _deferred.update(waiting)
