"""How much of another tool's file was understood."""

from dataclasses import dataclass
from typing import NamedTuple

from bidtree.compiler.written import Source
from bidtree.tree.model import System


class Counts(NamedTuple):
    rows: int = 0
    """As written, before patterns are spelled out."""
    rows_as_text: int = 0
    lines_skipped: int = 0


@dataclass(slots=True, eq=False)
class CountedSource(Source):
    counts: Counts | None = None


def counts_of(system: System) -> Counts | None:
    """None, unless the system was read from another tool's file."""
    return system._source.counts if isinstance(system._source, CountedSource) else None
