"""What a comparison finds. Every `when` is a condition from `bidtree.rules.conditions`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bidtree.tree.agreement import KINDS, Agreement
from bidtree.tree.keywords import keyword_words

Kind = Literal["added", "removed", "changed", "swapped"]

_YES_NO = {True: "yes", False: "no"}


class Edit(NamedTuple):
    """One respect in which a call differs. What is absent is "", and a flag that is set "yes"."""

    what: str
    """A field of `Agreement`, or "note", "term", "preference", "when" or "default".

    A general rule also has "tests" and "order".
    """
    old: str
    new: str

    def reverse(self) -> Edit:
        return Edit(self.what, self.new, self.old)


def is_flag(what: str) -> bool:
    return KINDS.get(what) is bool


def field_texts(said: Agreement) -> dict[str, str]:
    """The fields beside the meaning that are set, as an edit gives them, in order of name."""
    details = sorted(said.details().items())
    texts = {name: _YES_NO[each] if type(each) is bool else str(each) for name, each in details}
    return texts | keyword_words(said)


class Line(NamedTuple):
    """A row of a branch that came or went. The branch's head has depth 0."""

    depth: int
    label: str
    """Empty for the head, since a branch may hang from several calls."""
    said: Agreement
    when: int
    """0 if it applies wherever the row above it does."""
    notes: tuple[tuple[str, int], ...]
    """Each with its condition, or 0 if that is the row's."""


class Place(NamedTuple):
    """Where a change applies. The empty auction stands for the system's own prose."""

    auction: str
    when: int
    other: str = ""
    """In a swap, the auction that it swapped with."""
    section: str = ""
    """The heading over a note."""
    rule: str = ""
    """The tests, in words, of a general rule that stands beneath the auction."""


@dataclass(slots=True, eq=False)
class Difference:
    """A change at one place."""

    kind: Kind
    place: Place
    edits: tuple[Edit, ...] = ()
    """In a swap, those of the first call; the other call's are their reverse."""
    meaning: str = ""
    """What the call still means, if the edits do not say."""
    branch: tuple[Line, ...] = ()
    """What was added or removed."""
    were: tuple[Line, ...] = ()
    """With `are`, the continuations of a call that has become another agreement altogether."""
    are: tuple[Line, ...] = ()
    is_carried: bool = False
    """In a swap, each meaning took its continuations along, call for call."""
    parts: tuple[Difference, ...] = ()
    """How the rows of a general rule differ. Their auctions begin at its first call."""
    calls: tuple[tuple[str, str], ...] = ()
    """A rule's first calls and their meanings, to know it by where its rows are unchanged."""
    section: str = ""
    convention: str = ""
    use: str = ""
    """The auction after which that convention is used."""
    is_whole: bool = False
    """The convention itself came or went there."""

    @property
    def has_new_meaning(self) -> bool:
        """Whether one meaning took the place of another."""
        return bool(self.edits) and self.edits[0].what == "meaning" and all(self.edits[0])


@dataclass(slots=True, eq=False)
class Case:
    """The places that changed in exactly the same way as `example`."""

    example: Difference
    places: list[Place] = field(default_factory=list)
    varies: bool = False
    """The places after the first have suits and calls of their own."""


@dataclass(slots=True, eq=False)
class ReportEntry:
    """One edit by the author. It has several cases where its wording varies with the suit."""

    kind: Kind
    cases: list[Case] = field(default_factory=list)
    consequences: list[ReportEntry] = field(default_factory=list)
    """What changed with a swap, such as steps that are counted afresh."""
    convention: str = ""
    uses: set[Place] = field(default_factory=set)
    """Where that convention is used, if the entry stands for several uses."""

    @property
    def places(self) -> list[Place]:
        return [place for case in self.cases for place in case.places]


class Topic(NamedTuple):
    """How many changes of one kind a convention, a section or else an opening has."""

    name: str
    opening: str
    kind: Kind
    in_rules: bool
    size: int = 0


class Changes(NamedTuple):
    entries: list[ReportEntry]
    card: list[tuple[str, str, str]]
    """The label, old value and new value of each field of the convention card that changed."""
    topics: Sequence[Topic] = ()
    newly_marked: Sequence[str] = ()
    """The conventions whose rows have keywords that the old file's format could not hold."""

    def __bool__(self) -> bool:
        return bool(self.entries or self.card)
