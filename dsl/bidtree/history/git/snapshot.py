"""A commit's files in a temporary folder, so that the working tree is never touched."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from bidtree.history.git.repository import NoHistory, Repository, Stored

_LINK, _SUBMODULE = "120000", "160000"


class Snapshot:
    """Moves from commit to commit by writing only the files that differ."""

    def __init__(self, repository: Repository, folder: Path) -> None:
        self.repository, self.folder = repository, folder
        self.files: dict[str, Stored] = {}

    def move_to(self, commit: str) -> None:
        files = self.repository.files(commit)
        for name, stored in self.files.items():
            if files.get(name) != stored and (path := self._path(name)):
                self._remove(path)
        changed = {name: each for name, each in files.items() if self.files.get(name) != each}
        self.files = files
        blobs = {name: each for name, each in changed.items() if each.mode != _SUBMODULE}
        contents = self.repository.contents([each.id for each in blobs.values()])
        for (name, stored), content in zip(blobs.items(), contents, strict=True):
            self._write(name, stored, content)
        for name in changed.keys() - blobs.keys():
            self._fill_submodule(name, changed[name].id)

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
                Snapshot(Repository(present), path).move_to(commit)

    def _remove(self, path: Path) -> None:
        """An emptied folder goes too, or Python would import it as a package."""
        self._clear(path)
        for folder in path.parents:
            if folder == self.folder or not folder.is_dir() or any(folder.iterdir()):
                break
            folder.rmdir()

    def _clear(self, path: Path) -> None:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
