"""Replaces files atomically: a reader, a crash or a full disk never meets half of one."""

import errno
import os
import re
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from bidtree.common.diagnostics import Where

_TEMPORARY = re.compile(r"\.bidtree-([0-9]+)-[0-9]+\.tmp")
_ABANDONED_SECONDS = 3600


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "replace")


def holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def replace(path: str | os.PathLike[str], text: str) -> None:
    replace_all({Path(path): encoded(text)})


def replace_all(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, and only then move them in, in order."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".bidtree-{os.getpid()}-{len(staged)}.tmp")
            staged[path].write_bytes(data)
        for path, temporary in staged.items():
            temporary.replace(path)
    except OSError as failure:
        is_folders = isinstance(failure, PermissionError) or failure.errno == errno.EROFS
        what = f"in {Where(str(path.parent))}" if is_folders else Where(str(path))
        raise OSError(failure.errno, f"cannot write {what}: {failure.strerror}") from None
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder, and wait until no other build is writing there. A kill frees the lock."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        import msvcrt

        # Windows cannot lock a folder.
        handle = os.open(folder / ".bidtree-lock", os.O_CREAT | os.O_RDWR)
        lock = partial(msvcrt.locking, handle, msvcrt.LK_LOCK, 1)
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        lock = partial(fcntl.flock, handle, fcntl.LOCK_EX)
    try:
        with suppress(OSError):  # Some network drives have no locks.
            lock()
        yield
    finally:
        os.close(handle)


def sweep(folder: Path) -> None:
    """Remove what a killed build left behind."""
    for entry in folder.iterdir():
        with suppress(OSError):
            if (found := _TEMPORARY.fullmatch(entry.name)) and _is_abandoned(entry, int(found[1])):
                entry.unlink()


def _is_abandoned(temporary: Path, writer: int) -> bool:
    if os.name == "posix":
        try:
            os.kill(writer, 0)
        except (ProcessLookupError, OverflowError):
            return True
    return time.time() - temporary.stat().st_mtime > _ABANDONED_SECONDS
