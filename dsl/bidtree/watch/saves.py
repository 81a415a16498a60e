"""Noticing saves.

An event only says that it is time to look. What has changed is told from the files themselves, so
it does not matter how an editor saves, or whether an event is lost.
"""

import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path

Stamp = tuple[int, int, int, int]

_QUIET_MS = 15
"""A burst of writes is over when this long has passed without another."""


def stamp(path: Path) -> Stamp | None:
    """Differs whenever the file does; None if there is no such file."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ctime_ns, found.st_mtime_ns, found.st_size, found.st_ino


def is_our_log(path: Path) -> bool:
    try:
        return any(os.path.samestat(path.stat(), os.fstat(stream)) for stream in (1, 2))
    except OSError:
        return False


def listing(folders: Iterable[Path]) -> set[Path]:
    """What lies in these folders, except what editors and Python leave there."""
    found: set[Path] = set()
    for folder in folders:
        try:
            names = os.listdir(folder)
        except OSError:
            continue
        found.update(folder / name for name in names if not _is_litter(name))
    return found


def _is_litter(name: str) -> bool:
    return name.startswith((".", "#")) or name.endswith(("~", ".swp", ".tmp", "__pycache__"))


class Alarm:
    """Calls `ring`, from another thread, when anything happens in one of some folders."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._folders: dict[Path, int] = {}
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    def watch(self, folders: Iterable[Path]) -> None:
        # A folder that was deleted and made again is another folder.
        present = {folder: found[-1] for folder in folders if (found := stamp(folder))}
        if present != self._folders:
            self.stop()
            self._folders, self._stop = present, threading.Event()
            self._thread = threading.Thread(target=self._listen, args=(list(present), self._stop))
            self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        if self._thread:
            self._thread.join()

    def _listen(self, folders: list[Path], stop: threading.Event) -> None:
        from watchfiles import watch

        try:
            for _ in watch(
                *folders,
                watch_filter=None,
                debounce=300,
                step=_QUIET_MS,
                stop_event=stop,
                recursive=False,
                ignore_permission_denied=True,
            ):
                self._ring()
        except (OSError, RuntimeError):
            # A folder has just gone, or the machine allows no more watches. The watcher also
            # looks twice a second without being told.
            self._ring()
