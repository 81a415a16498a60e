"""The record, in an output folder, of what bidtree wrote there.

It tells bidtree's files from the user's, and lets one system be rebuilt while the index still
lists the others.
"""

import json
import os
import zlib
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from bidtree.loading.load import name_of
from bidtree.notation import LOCALES, VARIANTS

FILE = ".bidtree-output.json"
GENERATOR = b'<meta name="generator" content="bidtree">'


@dataclass
class BuiltSystem:
    """One built system."""

    title: str
    author: str
    description: str
    rows: int
    source: str
    """Relative to the output folder; empty if it lies outside the project, to give no path away."""
    files: list[str]
    locale: str
    variant: str
    card: dict[str, Any] | None


@dataclass
class OutputRecord:
    systems: dict[str, BuiltSystem] = field(default_factory=dict)
    files: dict[str, list[str]] = field(default_factory=dict)
    """The fingerprints that each file may have: two while it is being replaced."""

    def text(self) -> str:
        text = json.dumps(asdict(self), ensure_ascii=False, sort_keys=True) + "\n"
        # A folder's name that is not UTF-8 survives as JSON escapes.
        return text.encode(errors="backslashreplace").decode()

    def wrote(self, path: Path) -> bool:
        """Whether the file is as bidtree left it."""
        known = self.files.get(path.name)
        return bool(known and path.is_file() and fingerprint(path.read_bytes()) in known)

    def may_replace(self, path: Path) -> bool:
        if not os.path.lexists(path):
            return True
        if path.suffix == ".html":
            return GENERATOR in _start_of(path)
        if self.wrote(path):
            return True
        # The record may be lost, so a system's page has the fingerprints of its other files too.
        start = _start_of(path.with_suffix(".html"))
        return GENERATOR in start and path.is_file() and _vouch(path.read_bytes()) in start


def read_record(folder: Path) -> OutputRecord:
    """An absent or damaged record is an empty one, under which nothing is deleted."""
    try:
        stored = json.loads((folder / FILE).read_bytes())
        systems = {name: BuiltSystem(**entry) for name, entry in stored["systems"].items()}
        files = {name: list(marks) for name, marks in stored["files"].items()}
        sound = all(map(_is_sound, systems.values())) and all(n == Path(n).name for n in files)
    except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return OutputRecord()
    return OutputRecord(systems, files) if sound else OutputRecord()


def _is_sound(entry: BuiltSystem) -> bool:
    if not isinstance(entry.files, list) or not isinstance(entry.rows, int):
        return False
    texts = (entry.title, entry.author, entry.description, entry.source, *entry.files)
    if entry.locale not in LOCALES or entry.variant not in VARIANTS:
        return False
    if entry.card is not None:
        from bidtree.cards.model.stored import check_stored

        if check_stored(entry.card):
            return False
    return all(isinstance(text, str) for text in texts)


def fingerprint(data: bytes) -> str:
    # git may have changed the line ends of a committed site.
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n")
    return f"{len(data)}-{zlib.crc32(data):08x}"


def without_built(sources: list[Path], named: Collection[Path]) -> list[Path]:
    """Leave out the files that a build put beside a better source of the same system."""
    records = {folder: read_record(folder) for folder in {path.parent for path in sources}}
    built = {path for path in sources if path not in named and records[path.parent].wrote(path)}
    best: dict[Path, Path] = {}
    for path in sorted(sources, key=lambda path: (path in built, path.suffix != ".json")):
        best.setdefault(path.parent / name_of(path), path)
    return [path for path in sources if path not in built or best[path.with_suffix("")] == path]


def relative_source(source: Path, folder: Path) -> str:
    project = folder.parent
    inside = project != project.parent and source.is_relative_to(project)
    return Path(os.path.relpath(source, folder)).as_posix() if inside else ""


def vouching_for(page: bytes, beside: Iterable[bytes]) -> bytes:
    """The page, with the fingerprints of the files that are written beside it."""
    return page.replace(GENERATOR, GENERATOR + b"".join(map(_vouch, beside)), 1)


def _vouch(data: bytes) -> bytes:
    return f"<!--{fingerprint(data)}-->".encode()


def _start_of(page: Path) -> bytes:
    if not page.is_file():
        return b""
    with page.open("rb") as file:
        return file.read(2048)
