"""The compiled tree. Patterns, steps, reuse and overrides are all spelled out by now.

All text is stored text: Markdown, with suits as symbols and ranks in English. Each `when` is a
condition from `bidtree.rules.conditions`: just where that item applies, within its parent's.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from bidtree.common.diagnostics import Diagnostic, Where
from bidtree.rules.auctions import label, split
from bidtree.rules.calls import is_words
from bidtree.rules.conditions import ALWAYS, situation
from bidtree.tree import lookup, meanings
from bidtree.tree.agreement import NOTHING, Agreement
from bidtree.tree.guidance import NO_GUIDANCE, Guidance, Term
from bidtree.tree.scopes import GAP, Tests, describe_tests

NOWHERE = Where("")


@dataclass(slots=True, eq=False, repr=False)
class Row:
    """One call in one auction. Rows of the same auction never apply in the same situation."""

    auction: str
    """Canonical text, such as `1N-(2H)-X`."""
    call: str
    """`1N`, `2H`, `P`, `X`, `XX`, or words such as `<new suit>`; never in parentheses."""
    bidder: str
    """`S` or `N` for us, `W` or `E` for them."""
    says: Agreement = NOTHING
    when: int = ALWAYS
    parent: Row | None = None
    where: Where = NOWHERE
    """The line that wrote it. JSON does not keep this."""
    tag: str = ""
    """Which of several meanings their call has here."""
    differs: Literal["", "added", "changed"] = ""
    """How it differs from the base system."""
    fault: str = ""
    """Why the laws forbid it, if it was imported so. Its branch matches no lookup."""
    anchor: str = ""
    """Its id in the page, unique in the system and free of characters that a URL must escape."""
    items: Sequence[Item] = ()
    """What stands beneath it, in order."""
    rule: Rule | None = None
    """The general rule that it comes from."""
    guidance: Guidance = NO_GUIDANCE
    terms: tuple[Term, ...] = ()
    """All that hold for its own words. `spread_terms` works them out from the guidance."""

    def __repr__(self) -> str:
        return f"<Row {self.auction}: {self.meaning}>"

    @property
    def meaning(self) -> str:
        """Markdown, with suits as symbols. Empty if the row is only a path to others."""
        return self.says.meaning

    @property
    def alert(self) -> bool:
        return self.says.alert

    @property
    def announce(self) -> str:
        return self.says.announce

    @property
    def proposed(self) -> bool:
        return self.says.proposed

    @property
    def convention(self) -> str:
        return self.says.convention

    @property
    def origin(self) -> str:
        return self.says.origin

    @property
    def promise(self) -> str:
        """What it guarantees of the hand, in plain words, or `""` if it guarantees nothing."""
        return meanings.reader().promise(self)

    def allows(self, hand: str | meanings.Cards) -> bool:
        """Whether a hand, such as `"AKQ32.K4.QJ2.T93"`, keeps this row's own promise."""
        return meanings.reader().allows(self, hand)

    @property
    def children(self) -> list[Row]:
        """The continuations, whatever sections they stand in."""
        return rows_of(self.items)

    @property
    def notes(self) -> list[str]:
        """The Markdown of its own notes."""
        return [item.text for item in self.items if isinstance(item, Note)]

    @property
    def general(self) -> bool:
        """Whether a general rule gives it."""
        return self.rule is not None

    @property
    def ours(self) -> bool:
        return self.bidder in "SN"

    @property
    def label(self) -> str:
        """The last part of `auction`: `2H`, `(1N:weak)`, `(<any>)`."""
        return label(self.call, self.ours, self.tag)

    @property
    def definite(self) -> bool:
        """Whether this is one legal call. If not, its whole branch is for reading only."""
        return not (self.fault or is_words(self.call))

    def trail(self) -> list[Row]:
        """The rows from the opening down to this one."""
        rows, row = [self], self
        while row.parent:
            rows.append(row := row.parent)
        return rows[::-1]


@dataclass(slots=True, eq=False)
class Note:
    """Prose for partner, in full Markdown."""

    text: str
    when: int = ALWAYS
    where: Where = NOWHERE


@dataclass(slots=True, eq=False)
class Section:
    """A heading. It is no part of any auction, and its title is not Markdown."""

    title: str
    when: int = ALWAYS
    where: Where = NOWHERE
    anchor: str = ""
    items: list[Item] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class See:
    """In a section: the section adds to this auction, whose row stands elsewhere."""

    auction: str
    when: int = ALWAYS


@dataclass(slots=True, eq=False)
class Case:
    """A general rule, spelled out for some of its auctions.

    Its rows' auctions begin at their own first call, which is South's.
    """

    names: Mapping[str, str]
    """The letter of the suit that each of the rule's pattern names stands for."""
    tests: Tests
    items: Sequence[Item] = ()
    guidance: Guidance = NO_GUIDANCE


@dataclass(eq=False)
class Rule:
    """Rows that apply wherever their tests hold, beneath the row that the rule stands in."""

    tests: Tests
    """For showing: as they were written, with pattern names and without implied passes."""
    cases: list[Case] = field(default_factory=list)
    when: int = ALWAYS
    where: Where = NOWHERE
    rank: int = 0
    """Of the rules beneath one row, the lowest wins."""
    differs: Literal["", "added"] = ""
    anchor: str = ""
    items: Sequence[Item] = ()
    """For showing: the cases as one tree. A call that varies is in words, such as `<2x>`."""

    @property
    def title(self) -> str:
        """Its tests in plain English."""
        return describe_tests(self.tests)

    @cached_property
    def last_calls(self) -> frozenset[str]:
        """The calls of theirs that its pattern may end in, unless it ends in `...`."""
        ends = ((GAP, *case.tests.auction)[-1] for case in self.cases)
        return frozenset(split(last[0])[0].call for last in ends if last != GAP)


Item = Row | Section | Note | See | Rule


class Removed(NamedTuple):
    """The head of a branch that the base system has and this one has not."""

    auction: str
    meaning: str
    when: int


class Dropped(NamedTuple):
    """A general rule that the base system has and this one has not."""

    auction: str
    """That of the row that it stood in, if any."""
    tests: Tests
    calls: tuple[Removed, ...]
    """Its first calls."""
    when: int


class Replaced(NamedTuple):
    """What the base system has where this one has a changed row."""

    auction: str
    says: Agreement
    notes: tuple[str, ...]
    """The row's own notes, if they are not those of this system's row."""
    when: int


@dataclass(eq=False, repr=False)
class System:
    """A compiled bidding system.

    >>> bidtree.load("systems/jacoby.py").find("1N-2D").bidder
    'N'
    """

    name: str
    """Its title, which is not Markdown."""
    author: str = ""
    description: str = ""
    """Full Markdown."""
    items: Sequence[Item] = ()
    locale: str = "en"
    """With `variant`, the notation that the author wrote in: the page's default."""
    variant: str = "classic"
    base: str = ""
    """The name of the system that it extends."""
    removed: list[Removed] = field(default_factory=list)
    replaced: list[Replaced] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
    card: dict[str, Any] | None = None
    card_where: dict[str, Where] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    """Its warnings."""
    where: Where = NOWHERE
    _index: lookup.Index = field(default_factory=lookup.Index)
    _source: object = None
    """What was written, if known, so that an extension's overrides reach its copies."""
    guidance: Guidance = NO_GUIDANCE

    def __repr__(self) -> str:
        return f"<System {self.name}>"

    @property
    def children(self) -> list[Row]:
        """The openings, ours and theirs."""
        return rows_of(self.items)

    def walk(self) -> Iterator[Row]:
        """Every row of the tree, each before its continuations. General rules are left out."""
        return (item for item in walk_items(self.items) if isinstance(item, Row))

    def find(self, auction: str, seat: int = 1, vul: str = "none") -> Row | None:
        """The row for an auction such as `1N-2C` or `1NT (X) 2♦`, or None.

        `seat` is that of the opening bid, and `vul` is `none`, `us`, `them` or `both`. Passes
        before the opening tell the seat themselves. Where a general rule answers, the row has the
        auction that was asked, and `general` is true.
        """
        from bidtree.tree.bidding import find

        return find(self, auction, situation(seat, vul))

    def choices(
        self, auction: str, hand: str | meanings.Cards, seat: int = 1, vul: str = "none"
    ) -> list[Row]:
        """The rows for our next call that the hand typically fits, the best first.

        `""` asks for the opening, `"1N"` for the response and `"(1H)"` for the overcall. An empty
        list means that the notes give no answer. A bad hand or auction raises `ValueError`.
        """
        return meanings.reader().choices(self, auction, hand, situation(seat, vul))

    def deals(
        self,
        auction: str,
        count: int,
        seed: int | str | None = None,
        seat: int = 1,
        vul: str = "none",
    ) -> list[dict[str, Any]]:
        """Deals on which that auction is the one we would have, each as likely as any other.

        Each maps `"N"`, `"E"`, `"S"` and `"W"` to a `Hand`; South is whichever of us acts first.
        An auction that is undefined, impossible or too rare raises `ValueError`.
        """
        return meanings.reader().deals(self, auction, count, seed, situation(seat, vul))

    @property
    def rules(self) -> list[Rule]:
        """Every general rule, in the order of the page."""
        return self._index.rules

    def target(self, fragment: str, when: int = ALWAYS) -> Row | Section | Rule | None:
        """What a link leads to: an anchor, an auction however spelled, or a section's title."""
        return lookup.target(self, self._index, fragment, when)


def rows_of(items: Sequence[Item]) -> list[Row]:
    """The rows among these items and in their sections, without going down to continuations."""
    rows = []
    for item in items:
        if isinstance(item, Row):
            rows.append(item)
        elif isinstance(item, Section):
            rows += rows_of(item.items)
    return rows


def rules_of(items: Sequence[Item]) -> list[Rule]:
    """The general rules among these items and in their sections, the strongest first."""
    rules = []
    for item in items:
        if isinstance(item, Rule):
            rules.append(item)
        elif isinstance(item, Section):
            rules += rules_of(item.items)
    return sorted(rules, key=lambda rule: rule.rank)


def spread_terms(items: Sequence[Item], terms: tuple[Term, ...]) -> None:
    """Tells each row the terms that hold for it, given those that hold for these items."""
    for item in items:
        if isinstance(item, Row):
            item.terms = terms + item.guidance.brought
            if item.items:
                spread_terms(item.items, item.terms + item.guidance.terms)
        elif isinstance(item, Section):
            spread_terms(item.items, terms)
        elif isinstance(item, Rule):
            spread_terms(item.items, terms)
            for case in item.cases:
                spread_terms(case.items, terms + case.guidance.terms)


def walk_items(items: Sequence[Item]) -> Iterator[Item]:
    """These items and all beneath them, in the order of the page. Rules are not opened."""
    waiting = list(reversed(items))
    while waiting:
        item = waiting.pop()
        yield item
        if isinstance(item, (Row, Section)) and item.items:
            waiting += reversed(item.items)
