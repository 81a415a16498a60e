"""Slow results, kept between runs in the user's cache folder.

A result is filed under everything that it was made from, bidtree itself included, so it is never
stale. A cache that is damaged, or cannot be written, only costs the time that it would have saved.
"""

import marshal
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

from bidtree.common.resources import DOCS, PACKAGE, TEMPLATES

MAX_BYTES = 100 * 2**20
_CHECKSUM = sha256().digest_size
_spare: dict[Path, int] = {}
"""The bytes that may be written to a folder before it is trimmed again."""

Item = TypeVar("Item")
Result = TypeVar("Result")


def cached(make: Callable[[], Result], *inputs: Any) -> Result:
    """What `make` gives: text or code, which depends only on bidtree and these plain values."""
    name = _name(inputs)
    if (result := _load(name)) is None:
        _keep(name, result := make())
    return cast(Result, result)


def cached_each(
    make: Callable[[Item], Result], items: Iterable[Item], *group: Any
) -> dict[Item, Result]:
    """What `make` gives for each plain value. It is asked only of those new to this group."""
    name = _name(group)
    kept = _load(name) or {}
    found = {item: kept[item] if item in kept else make(item) for item in items}
    if found.keys() != kept.keys():
        _keep(name, found)
    return found


def _name(inputs: Any) -> str:
    # Watch mode does not take a `.pyc` for one of a system's inputs.
    return sha256(_INSTALLATION + marshal.dumps(inputs, 2)).hexdigest() + ".pyc"


def _load(name: str) -> Any:
    with suppress(OSError, RuntimeError):
        file = _folder() / name
        kept = file.read_bytes()
        if kept[:_CHECKSUM] == sha256(data := kept[_CHECKSUM:]).digest():
            file.touch()
            return marshal.loads(data)
    return None


def _folder() -> Path:
    chosen = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or ""
    return (Path(chosen) if os.path.isabs(chosen) else Path.home() / ".cache") / "bidtree"


def _keep(name: str, result: Any) -> None:
    with suppress(OSError, RuntimeError, ValueError):
        folder, data = _folder(), marshal.dumps(result)
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / name).write_bytes(sha256(data).digest() + data)
        # A full folder has thousands of files, too many to look over at each write.
        _spare[folder] = _spare.get(folder, 0) - _CHECKSUM - len(data)
        if _spare[folder] < 0:
            _spare[folder] = MAX_BYTES // 10
            _trim(folder, MAX_BYTES - _spare[folder])


def _trim(folder: Path, room: int) -> None:
    """Drops what has gone longest unused."""
    files = [each for each in os.scandir(folder) if each.name.endswith(".pyc")]
    for each in sorted(files, key=lambda each: -each.stat().st_mtime_ns):
        if (room := room - each.stat().st_size) < 0:
            os.unlink(each)


def _installation() -> Iterator[object]:
    """What changes when Python, bidtree or a package that draws its pages is replaced or edited."""
    yield sys.version, sys.flags.optimize
    files = [spec.origin for spec in map(find_spec, ("jinja2", "markdown_it")) if spec]
    for root in {PACKAGE, TEMPLATES, DOCS}:
        for folder, _, names in os.walk(root):
            if not folder.endswith("__pycache__"):
                files += [os.path.join(folder, name) for name in names]
    for file in sorted(filter(None, files)):
        with suppress(OSError):
            status = os.stat(file)
            yield file, status.st_size, status.st_mtime_ns, status.st_ctime_ns


# Taken on import, so that a process that outlives an upgrade files its work under the old bidtree.
_INSTALLATION = sha256(ascii(list(_installation())).encode()).digest()
