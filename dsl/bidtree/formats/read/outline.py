"""What a reader makes of a file: its rows as written, with patterns still to be spelled out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import Where
from bidtree.compiler.written import Note
from bidtree.formats.read.labels import Label
from bidtree.formats.read.report import Report
from bidtree.formats.read.variables import Rules
from bidtree.rules.conditions import ALWAYS

if TYPE_CHECKING:
    from typing import TypeAlias

    Part: TypeAlias = "Entry | Note | Group"


@dataclass(slots=True, eq=False)
class Entry:
    """One turn of an auction. A sequence is entries inside one another."""

    where: Where
    label: Label
    meaning: str = ""
    """Stored text."""
    parts: list[Part] = field(default_factory=list)
    when: int = ALWAYS
    alert: bool = False


@dataclass(slots=True, eq=False)
class Group:
    """A heading among the rows of a table."""

    where: Where
    title: str
    parts: list[Part] = field(default_factory=list)
    when: int = ALWAYS


@dataclass(frozen=True, slots=True, eq=False)
class Heading:
    where: Where
    title: str


@dataclass(frozen=True, slots=True, eq=False)
class Include:
    """One inclusion of a file."""

    file: str


@dataclass(slots=True, eq=False)
class Passage:
    """A table or some prose. A heading can outlast its file, so each names both."""

    headings: tuple[Heading, ...] = ()
    includes: tuple[Include, ...] = ()
    parts: list[Part] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Outline:
    file: str
    report: Report
    rules: Rules
    name: str = ""
    author: str = ""
    description: str = ""
    passages: list[Passage] = field(default_factory=list)
    comments: dict[str, list[tuple[int, str]]] = field(default_factory=dict)
    """Each file's comments, with their lines."""
    shares_continuations: bool = False
    """Whether a meaning for some seats keeps the continuations that were written for all."""


def chain(where: Where, labels: Sequence[Label], parts: list[Part]) -> Entry:
    """Adds the entries of a sequence to `parts`, and gives the last."""
    for label in labels:
        entry = Entry(where, label, "", [], ALWAYS, label.alert)
        parts.append(entry)
        parts = entry.parts
    return entry
