"""The watcher sends a Job. Its worker answers with the name of each stage, and then a Result."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bidtree.common.diagnostics import Diagnostic

if TYPE_CHECKING:
    from bidtree.site.output.building import BuildOptions


class Job(NamedTuple):
    paths: list[Path]
    out: Path
    options: BuildOptions
    only: set[Path]
    """The sources to build. The other systems keep their output."""
    patience: float
    history: bytes
    """What earlier workers learnt of the commits, so that a save does not rebuild them all."""
    scratch: str | None = None
    """Where temporary files go, since a worker that is stopped cannot clear up after itself."""


class RowFacts(NamedTuple):
    """What the page needs to know of a row while watching."""

    anchor: str
    file: str
    line: int
    said: str
    """Its auction and all that it says, to tell whether it has changed."""
    when: int


@dataclass
class Result:
    diagnostics: dict[Path | None, list[Diagnostic]] = field(default_factory=dict)
    """By the source that they came from; None for those that belong to the site."""
    inputs: dict[Path, set[Path]] = field(default_factory=dict)
    rows: dict[str, list[RowFacts]] = field(default_factory=dict)
    """By name, for each system that was built."""
    sources: dict[str, Path] = field(default_factory=dict)
    is_complete: bool = True
    """False if nothing could be written, so that its sources still have to be built."""
    history: bytes = b""
