"""Reading an author's files, and remembering which were read so that watch mode can follow them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from bidtree.common.diagnostics import BuildError, Where, error
from bidtree.common.limits import MAX_FILE_BYTES

_records: ContextVar[tuple[set[Path], ...]] = ContextVar("records", default=())


@contextmanager
def recording() -> Iterator[set[Path]]:
    """Collect the absolute path of each file that is read, or looked for, in this block."""
    read: set[Path] = set()
    token = _records.set((*_records.get(), read))
    try:
        yield read
    finally:
        _records.reset(token)


def note_read(path: str | os.PathLike[str]) -> None:
    for read in _records.get():
        read.add(Path(os.path.abspath(path)))


def read_bytes(path: str | os.PathLike[str], where: Where | None = None) -> bytes:
    """An input file, or a BuildError at `where`, the line that asked for it."""
    note_read(path)
    what = os.fspath(path) if where else "the file"
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            problem = f"cannot read {what}: it is not an ordinary file"
        elif os.path.getsize(path) > MAX_FILE_BYTES:
            problem = f"{what} is larger than the limit of {MAX_FILE_BYTES // 2**20} MB"
        else:
            return Path(path).read_bytes()
    except OSError as failure:
        problem = f"cannot read {what}: {failure.strerror}"
    raise BuildError([error(where or Where(os.fspath(path)), problem)])
