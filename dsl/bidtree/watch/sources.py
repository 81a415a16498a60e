"""Which systems need building again."""

import os
import time
from pathlib import Path

from bidtree.common.diagnostics import BuildError
from bidtree.formats.read import PAGES
from bidtree.loading.discovery import discover
from bidtree.watch.saves import Stamp, is_our_log, listing, stamp

_SAVE_BY_RENAME = 0.15
"""Seconds to wait for a file that has gone, since an editor may be about to put it back."""


class Sources:
    """The candidate systems, the files that each has read, and how those were when last seen."""

    def __init__(self, paths: list[Path], out: Path) -> None:
        self._paths, self._out = paths, out
        self.present: set[Path] = set()
        self._inputs: dict[Path, set[Path]] = {}
        self._faulty: set[Path] = set()
        self._stamps: dict[Path, Stamp | None] = {}

    def folders(self) -> set[Path]:
        """Where a save may matter."""
        given = {path if path.is_dir() else path.parent for path in self._paths}
        systems = {source for source in self.present if source.is_dir()}
        files = self._files_read()
        linked = {Path(os.path.realpath(file)) for file in files if file.is_symlink()}
        return given | systems | {file.parent for file in files | linked}

    def changed(self, retry: bool = False) -> set[Path] | None:
        """The sources to build, or None if nothing has happened since the last look.

        It is empty when a system has only been deleted, which the index must still be told.
        With `retry`, any save counts for a faulty system, since what it lacks may be any file. That
        is not for saves during a build, which the system may have made itself.
        """
        present, stamps = self._look()
        if any(found and not stamps.get(file) for file, found in self._stamps.items()):
            time.sleep(_SAVE_BY_RENAME)
            present, stamps = self._look()
        saved = {
            file
            for file in stamps.keys() | self._stamps.keys()
            if stamps.get(file) != self._stamps.get(file)
        }
        stale = present - self.present
        for source in present:
            if (
                source in saved
                or not saved.isdisjoint(self._inputs.get(source, ()))
                or any(file.suffix.lower() in PAGES and source in file.parents for file in saved)
            ):
                stale.add(source)
        if saved and retry:
            stale |= present & self._faulty
        is_same = not stale and present == self.present
        self.present, self._stamps = present, stamps
        return None if is_same else stale

    def built(self, inputs: dict[Path, set[Path]], faulty: set[Path], started_ns: int) -> None:
        """Remember what a build read. A file saved while it ran will count as changed."""
        self._faulty = (self._faulty - inputs.keys()) | faulty
        self._inputs = {
            source: read
            for source, read in (self._inputs | inputs).items()
            if source in self.present
        }
        for file in self._files():
            if file not in self._stamps:
                found = stamp(file)
                self._stamps[file] = found if found and found[0] < started_ns else None

    def _look(self) -> tuple[set[Path], dict[Path, Stamp | None]]:
        present: set[Path] = set()
        for path in self._paths:
            try:
                present.update(discover([path]))
            except (BuildError, OSError):
                continue  # The build will say what is wrong with it.
        files = self._files() | {source for source in present if not source.is_dir()}
        stamps = {file: stamp(file) for file in files}
        # Our own output may be piped to a file here, and must not set off the next build.
        logs = {file for file, found in stamps.items() if found and is_our_log(file)}
        return present - logs, stamps | dict.fromkeys(logs)

    def _files_read(self) -> set[Path]:
        return {file for read in self._inputs.values() for file in read if not file.is_dir()}

    def _files(self) -> set[Path]:
        beside = listing(self.folders() - {self._out})
        return self._files_read() | {file for file in beside if not file.is_dir()}
