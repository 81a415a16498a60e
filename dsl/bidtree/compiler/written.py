"""What was written: the statements that the language and the readers hand to the compiler.

Each mirrors the word of the same name. Calls are in the language's English spelling, patterns and
all. Text is stored text (see `bidtree.text.normalise`), in which pattern names are still letters.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from bidtree.common.diagnostics import Diagnostic, Where
from bidtree.rules.conditions import ALWAYS
from bidtree.tree.agreement import NOTHING, Agreement
from bidtree.tree.model import Rule
from bidtree.tree.scopes import Tests

if TYPE_CHECKING:
    from bidtree.compiler.report import Report
    from bidtree.compiler.spelling import Written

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


class ReadBid(Bid):
    """A row of another tool: one call or pattern, which its reader has read already."""

    __slots__ = ("call",)

    def __init__(self, where: Where, call: Written, says: Agreement, body: list[Statement]) -> None:
        self.where, self.call, self.calls, self.says, self.body = where, call, call.key, says, body
        self.if_legal, self.skip = False, ()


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


class Table(When):
    """Rows that stand together in another tool's file, and so are siblings. It always holds."""

    __slots__ = ()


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
    amends: str = ""
    """If given, it applies only while a convention's row has this meaning."""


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
    seat: int | None = None
    vul: str | None = None
    steps: tuple[str, ...] = ()


@dataclass(slots=True, eq=False)
class Anywhere:
    where: Where
    calls: str = "..."
    body: list[Statement] = field(default_factory=list)
    unless: tuple[str, ...] = ()
    tests: Tests = field(default_factory=Tests)
    """All but the two patterns. `trumps` may be a pattern name."""
    compiled: Rule | None = None
    """In place of the rest, when a compiled system is written out again."""


@dataclass(slots=True, eq=False)
class Term:
    where: Where
    words: str
    means: str


@dataclass(slots=True, eq=False)
class Prefer:
    where: Where
    calls: tuple[str, ...]
    yields: bool = False
    """Set only when a compiled system is written out again."""


@dataclass(slots=True, eq=False)
class Convention:
    """Its body starts with no pattern names bound. Under an empty name it is in no convention."""

    where: Where
    name: str
    body: list[Statement] = field(default_factory=list)
    locale: str = "en"


class Dialect(NamedTuple):
    """How another tool's rules differ from the language's.

    In every dialect, a plain bid beats a pattern beside it, and a row that is not understood is
    kept as text. Of two meanings, the first wins and gets both branches.
    """

    first_use_skips: bool = False
    """A first M or m skips the suits already bid, as a first x, y or z always does."""
    loose: bool = False
    """A first M or m is a major or minor that has been bid, if there is one."""
    raises: bool = False
    """Our first M is the major that we have bid, if we have bid just one."""
    infers_other: bool = False
    """With no M bound, oM is the opposite of the only major that has been bid."""
    lists_bind: bool = False
    """`1H/1S` binds M as `1M` would, and `1C/1D` binds m."""
    ranked: bool = False
    """x is lower than y, and y than z."""
    shares_continuations: bool = False
    """A meaning for some seats keeps the continuations that were written for all."""
    last_wins: bool = False
    """Of two meanings, the last wins instead, wherever it applies."""


@dataclass(slots=True, eq=False)
class GiveWay:
    """Rows that a library convention has gained. An author may have had their own there first."""

    where: Where
    body: list[Statement] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class PlaysIn:
    """Rows of the library that head for a contract in a suit, and are left out if it is theirs."""

    where: Where
    suit: str
    """Its letter, or a pattern name that the rows bind."""
    body: list[Statement] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Expect:
    """What a library convention's argument says of the auction so far."""

    where: Where
    bid: str
    """A suit's letter, or a notrump bid."""
    ours: bool = True
    is_trumps: bool = False


Statement = (
    Bid
    | Note
    | Section
    | When
    | After
    | Change
    | Remove
    | SystemOn
    | Anywhere
    | Term
    | Prefer
    | Convention
    | GiveWay
    | PlaysIn
    | Expect
)
Conditioned = tuple[Statement, int]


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
    dialect: Dialect | None = None
    """With a dialect, the body holds only `Table`s, in sections."""
    report: Report | None = None
    """For another tool's file: how much of it was understood."""


def under(when: int, statement: Statement, body: list[Statement]) -> list[Statement]:
    """Where to add a statement to `body` so that it has this condition."""
    if when == ALWAYS:
        return body
    last = body[-1] if body else None
    if not (isinstance(last, When) and last.condition == when):
        body.append(last := When(statement.where, when))
    return last.body


def with_conditions(body: list[Statement], when: int = ALWAYS) -> list[Conditioned]:
    """The statements of a body, out of their `When` blocks."""
    found: list[Conditioned] = []
    for statement in body:
        if type(statement) is When:
            found += with_conditions(statement.body, when & statement.condition)
        else:
            found.append((statement, when))
    return found


def beneath(statement: Statement) -> Iterator[Statement]:
    """All that is written in its block, at any depth."""
    for each in getattr(statement, "body", ()):
        yield each
        yield from beneath(each)
