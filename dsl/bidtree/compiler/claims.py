"""The compiler's working parts.

The tree grows from the top. At each row, every statement that passes through or ends at a next
call lays a claim to that call; the claims to one call are decided into rows; and each row's
branch then continues the claims that it took.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from types import MappingProxyType
from typing import Any, NamedTuple

from bidtree.common.diagnostics import Where
from bidtree.compiler import written
from bidtree.compiler.patterns import Bound, Count
from bidtree.compiler.spelling import Written
from bidtree.notation import English, Notation
from bidtree.rules.conditions import ALWAYS
from bidtree.rules.position import Position
from bidtree.text.names import substitute
from bidtree.tree.model import Note, Row, Rule

Caller = written.Bid | written.After | written.Change | written.Remove
"""A statement that names calls to follow from where it stands."""

Key = tuple[str, bool, str]
"""A call, whether it is ours, and its tag."""


class Block(NamedTuple):
    """A section or a convention, beneath one row."""

    opened: Contents | written.Convention
    branch: Branch


class Scope(NamedTuple):
    """What the enclosing blocks have established."""

    layer: int
    """0 for a system with no base, and one more for each extension."""
    lenient: bool
    notation: Notation = English
    when: int = ALWAYS
    """Where the statement applies in the branch at hand."""
    stated: int = ALWAYS
    """What its `when` blocks say, which decides who is narrower."""
    admits: int = ALWAYS
    """Beneath a row that a narrower condition won, statements under wider ones are shut out."""
    bound: Bound = MappingProxyType({})
    patterned: bool = False
    convention: str = ""
    gives_way: bool = False
    """Any other meaning for the same call replaces it, without complaint."""
    plays_in: str = ""
    """As in `written.PlaysIn`."""
    sections: tuple[tuple[Contents, int], ...] = ()
    """The sections that it is written in, each with how often it had been replaced by then."""
    blocks: tuple[Block, ...] = ()
    """The blocks around it whose terms do not reach it through the rows above."""

    @property
    def shut_out(self) -> bool:
        return bool(self.stated & ~self.admits)

    def narrowed(self, condition: int) -> Scope:
        return self._replace(when=self.when & condition, stated=self.stated & condition)

    def text(self, markdown: str) -> str:
        return substitute(markdown, self.bound, self.notation) if self.bound else markdown

    def fields(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Fields of an Agreement, with the bound suits put into their text."""
        fields = {
            name: self.text(value) if isinstance(value, str) else value
            for name, value in given.items()
        }
        if "agrees" in given:
            fields["agrees"] = self.bound.get(given["agrees"], given["agrees"])
        return fields


class Stated(NamedTuple):
    statement: written.Term | written.Prefer
    scope: Scope


class Kind(Enum):
    MEANING = auto()
    PATH = auto()
    """Makes the row if nothing else does."""
    REACH = auto()
    """Needs a row that something else makes."""
    CHANGE = auto()
    REMOVE = auto()
    COPY = auto()


@dataclass(slots=True, eq=False)
class Contents:
    """What stands beneath a row or a heading, in the order written."""

    title: str = ""
    when: int = 0
    where: Where | None = None
    slots: list[Claim | Note | Contents | General] = field(default_factory=list)
    replaced: tuple[int, ...] = ()
    """The condition of each `section(replace=True)` so far."""


@dataclass(slots=True, eq=False)
class General:
    """An `anywhere` in its place. It is spelled out once the tree is complete."""

    statement: written.Anywhere
    scope: Scope
    branch: Branch
    rule: Rule | None = None
    cases: list[Branch] = field(default_factory=list)
    """The root of each of the rule's cases."""


@dataclass(slots=True, eq=False)
class Pointer:
    """A section's link to the row that it adds to, which stands elsewhere."""

    branch: Branch
    when: int


@dataclass(slots=True, eq=False)
class Claim:
    kind: Kind
    statement: Caller | written.SystemOn
    scope: Scope
    contents: Contents
    rest: tuple[Written, ...] = ()
    """The calls of its sequence that are still to come."""
    breadth: int = 1
    count: Count | None = None
    pointer: Pointer | None = None
    copied: Branch | None = None
    fault: str = ""
    branches: tuple[Branch, ...] = ()
    """The rows that stand in its place."""
    see: Pointer | None = None


class Growth(Enum):
    UNOPENED = auto()
    OPENING = auto()
    OPEN = auto()
    COMPLETING = auto()
    COMPLETE = auto()


@dataclass(slots=True, eq=False)
class Branch:
    """A row while it is compiled. The root has no row."""

    row: Row | None
    position: Position
    taken: list[tuple[Claim, Scope]]
    """The claims that go on beneath it, each with the scope that it has there."""
    depth: int = 0
    count: Count | None = None
    scaffold: bool = False
    """Only there to lead to other rows, and left out if it leads to none."""
    growth: Growth = Growth.UNOPENED
    contents: Contents | None = None
    children: list[Branch] | tuple[()] = ()
    gives_way: bool = False
    plays_in: str = ""
    """The letter of the suit that the library heads for here."""
    unwanted: bool = False
    """That suit is theirs. The row is a scaffold, so that an author's lines still find it."""
    is_general: bool = False
    """It is part of a general rule. There the root has a row, which stands for the auction."""
    trumps: str = ""
    """At that root, the letter of the suit that the rule takes as agreed."""
    scopes: tuple[Scope, ...] = ()
    """Of the statements that say what it means, those that stand in a section or a convention."""
    copy: Claim | None = None
    """The claim that copied it."""

    @property
    def auction(self) -> str:
        return self.row.auction if self.row else ""


class Claims:
    """All that the statements beneath one row have put there."""

    __slots__ = ("_shown", "by_call", "contents", "notes", "rules", "sections", "stated")

    def __init__(self) -> None:
        self.contents = Contents()
        self.by_call: dict[Key, list[Claim]] = {}
        self._shown: dict[Contents, set[Note]] = {}
        self.rules: list[General] = []
        self.stated: list[Stated] = []
        self.notes: dict[tuple[Contents, str], list[Note]] = {}
        self.sections: dict[tuple[Contents, str], Contents] = {}

    def section(self, contents: Contents, title: str, when: int, where: Where | None) -> Contents:
        section = self.sections.get((contents, title))
        if section is None:
            section = self.sections[contents, title] = Contents(title, 0, where)
            contents.slots.append(section)
        section.when |= when
        return section

    def note(self, contents: Contents, text: str, when: int, where: Where) -> None:
        alike = self.notes.setdefault((contents, text), [])
        # One note may come by several ways, each for some of the situations.
        if alike and not alike[-1].when & when:
            alike[-1].when |= when
        elif text:
            alike.append(Note(text, when, where))
            contents.slots.append(alike[-1])
        self._shown.setdefault(contents, set()).update(alike[-1:])

    def drop_notes(self, contents: Contents, when: int) -> None:
        shown = self._shown.pop(contents, set())
        for note in shown:
            note.when &= ~when
        self._shown[contents] = {note for note in shown if note.when}

    def rule(self, contents: Contents, rule: General) -> None:
        self.rules.append(rule)
        contents.slots.append(rule)

    def add(self, key: Key, claim: Claim) -> None:
        self.by_call.setdefault(key, []).append(claim)
        claim.contents.slots.append(claim)
