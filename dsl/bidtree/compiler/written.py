"""What was written: the statements that the language and the readers hand to the compiler.

Each mirrors the word of the same name. Calls are in the language's English spelling, patterns and
all. Text is stored text (see `bidtree.text.normalise`), in which pattern names are still letters.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from bidtree.common.diagnostics import Diagnostic, Where
from bidtree.rules.conditions import ALWAYS
from bidtree.tree.agreement import NOTHING, Agreement

if TYPE_CHECKING:
    from typing import TypeAlias

    Statement: TypeAlias = (
        "Bid | Note | Section | When | After | Change | Remove | SystemOn | Convention"
    )

UNREAD = "<a call that could not be read>"
"""Stands in for calls that have been complained of already."""


@dataclass(slots=True, eq=False)
class Bid:
    where: Where
    calls: str
    says: Agreement = NOTHING
    body: list[Statement] = field(default_factory=list)
    """Its continuations, after the Note that `note=` gives."""
    if_legal: bool = False
    skip: tuple[str, ...] = ()
    """Strain letters or pattern names that a step does not count."""


@dataclass(slots=True, eq=False)
class Note:
    where: Where
    text: str


@dataclass(slots=True, eq=False)
class Section:
    where: Where
    title: str
    body: list[Statement] = field(default_factory=list)
    replace: bool = False


@dataclass(slots=True, eq=False)
class When:
    where: Where
    condition: int = ALWAYS
    body: list[Statement] = field(default_factory=list)
    passed: bool | None = None


@dataclass(slots=True, eq=False)
class After:
    where: Where
    calls: str
    body: list[Statement] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Change:
    where: Where
    calls: str
    given: dict[str, Any] = field(default_factory=dict)
    """The fields of the Agreement that it sets."""
    body: list[Statement] = field(default_factory=list)
    note: str | None = None


@dataclass(slots=True, eq=False)
class Remove:
    where: Where
    calls: str


@dataclass(slots=True, eq=False)
class SystemOn:
    where: Where
    calls: str
    swap: dict[str, str] = field(default_factory=dict)
    without: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Convention:
    """Its body starts with no pattern names bound. Under an empty name it is in no convention."""

    where: Where
    name: str
    body: list[Statement] = field(default_factory=list)
    locale: str = "en"


@dataclass(slots=True, eq=False)
class Source:
    """One system as written."""

    where: Where
    name: str
    author: str = ""
    description: str = ""
    body: list[Statement] = field(default_factory=list)
    locale: str = "en"
    variant: str = "classic"
    base: Source | None = None
    cards: list[tuple[object, Where]] = field(default_factory=list)
    stored_card: dict[str, object] | None = None
    """The card of a compiled system that is written out again."""
    lenient: bool = False
    """For imported files: faults are warnings. A call that is legal nowhere is kept and marked, an
    unreadable one is kept as words, and of two meanings the first wins and takes both branches."""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    """Problems found while reading it."""
