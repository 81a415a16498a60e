"""Spells an outline out as plain statements, by the rules of the format that it came from.

What comes out has no patterns and no clashes, so the compiler has nothing left to decide, and the
same statements can be written as Python. A row is placed in all its auctions at once, which tells
whether it is legal in any, and whether its meaning holds in any.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.compiler.written import Bid, Note, Section, When
from bidtree.formats.read import passes
from bidtree.formats.read.labels import Label, as_words
from bidtree.formats.read.outline import Entry, Group, Outline
from bidtree.formats.read.report import quoted, too_deep, too_many_rows
from bidtree.formats.read.variables import Bound, expand
from bidtree.rules import auctions
from bidtree.rules.conditions import ALWAYS
from bidtree.rules.position import START, Position
from bidtree.text.names import substitute
from bidtree.tree.agreement import NOTHING, Agreement

if TYPE_CHECKING:
    from bidtree.compiler.written import Statement
    from bidtree.formats.read.outline import Part

_CAPITAL = r"(?<![^\W\d])(?<![♣♦♥♠]){}(?![^\W\d])"
_ABOUT_A_NAME = re.compile(r"\b[Mm] (?:=|is) [♣♦♥♠]")
"""As in "if M = ♥", which the suit would turn into nonsense."""


class Node:
    """An auction, with the meanings that it has been given so far."""

    __slots__ = ("meanings", "next", "position")

    def __init__(self, position: Position) -> None:
        self.position = position
        self.next: dict[str, Node] = {}
        self.meanings: dict[int, Bid] = {}
        """By condition."""


class _Place(NamedTuple):
    node: Node
    bound: Bound
    body: list[Statement]


_Call = tuple[_Place, str, Bound]


class Resolver:
    def __init__(self, outline: Outline, traced: bool) -> None:
        self.root = Node(START)
        self.conditional = False
        self.entries: dict[Bid, Entry] = {}
        """The row that each statement came from, if traced."""
        self._traced = traced
        self._rules, self._report = outline.rules, outline.report
        self._rows = 0
        self._beaten: dict[tuple[Node, str], int] = {}

    def table(self, parts: list[Part]) -> list[Statement]:
        body: list[Statement] = []
        self._place(parts, [_Place(self.root, {}, body)], ALWAYS, None, 0)
        return body

    def _place(
        self, parts: list[Part], places: list[_Place], when: int, ours: bool | None, depth: int
    ) -> None:
        """`ours` tells whose call these parts follow."""
        if ours is None:
            parts = list(passes.openings(parts, ALWAYS))
        elif [part for part in parts if type(part) is Entry and not part.label.ours]:
            parts = passes.continuations(parts, ours)
        if parts:
            self._count(parts[0], 0, depth)
        node, bound, body = places[0]
        is_simple = len(places) == 1 and not bound and not self._traced
        siblings = None
        for part in parts:
            # The usual row, done quickly: one legal call, in one auction, met for the first time.
            if is_simple and type(part) is Entry and part.when == ALWAYS:
                label = part.label
                key = label.key
                is_new = key and label.understood and key not in node.next
                if is_new and (position := node.position.after(label.call, label.ours)):
                    child = node.next[key] = Node(position)
                    body.append(bid := Bid(part.where, key, Agreement(part.meaning, part.alert)))
                    if part.meaning:
                        child.meanings[when] = bid
                    self._rows += 1
                    if part.parts:
                        below = [_Place(child, bound, bid.body)]
                        self._place(part.parts, below, when, label.ours, depth + 1)
                    continue
            if isinstance(part, Note):
                for place in places:
                    place.body.append(Note(part.where, _with_suits(part.text, place.bound)))
                self._count(part, len(places) - 1, depth)
                continue
            here, inside = places, when & part.when
            if inside != when:
                here = self._narrowed(part, places, inside)
            if isinstance(part, Group):
                self._group(part, here, inside or when, ours, depth)
            else:
                siblings = siblings or _Siblings(parts)
                self._entry(part, here, inside or when, siblings, depth)

    def _entry(
        self, entry: Entry, places: list[_Place], when: int, siblings: _Siblings, depth: int
    ) -> None:
        label = entry.label
        below: list[_Place] = []
        lost: list[tuple[Bid, str]] = []
        placed: list[tuple[list[Statement], Bid]] = []
        holds, is_new, winner = False, False, None
        for (node, _, body), call, bound in self._calls(entry, places, depth):
            key = auctions.label(call, label.ours, label.tag)
            if entry.meaning and not label.key and (beaten := siblings.claim(entry, node, key)):
                winner = winner or beaten.where
                continue
            child = node.next.get(key)
            if child is None:
                child = node.next[key] = Node(node.position.regardless(call, label.ours))
                is_new = True
            bid = Bid(entry.where, key, Agreement(meaning_of(entry, bound), entry.alert))
            if bid.says.meaning:
                first = child.meanings.setdefault(when, bid)
                if first is bid or _repeats(bid.says.meaning, first.says.meaning):
                    holds = True
                if first is not bid:
                    winner = winner or first.where
                    lost.append((bid, bid.says.meaning))
                    bid.says = NOTHING
            body.append(bid)
            placed.append((body, bid))
            below.append(_Place(child, bound, bid.body))
            if self._traced:
                self.entries[bid] = entry
        if winner and not holds:
            message = f"{quoted(label.text)} already has a meaning, at {winner}, which stands"
            self._report.warn(entry.where, message, "this meaning is kept as text")
            for bid, meaning in lost:
                bid.body.append(Note(entry.where, f"Also written: {meaning}"))
            if not lost:
                below = [self._as_words(entry, place) for place in places]
        if entry.parts and below:
            self._place(entry.parts, below, when, label.ours, depth + 1)
        # What only repeats the rows of an earlier table leaves no trace.
        is_repeat = not is_new and not any(bid.says.meaning or bid.body for _, bid in placed)
        for body, bid in reversed(placed):
            if body[-1] is bid and (
                is_repeat or (entry.meaning and not (bid.says.meaning or bid.body))
            ):
                body.pop()

    def _as_words(self, entry: Entry, place: _Place) -> _Place:
        """For a pattern that its siblings left with no call at all."""
        label = entry.label
        self._beaten[place.node, label.text] = count = (
            self._beaten.get((place.node, label.text), 1) + 1
        )
        words = as_words(f"{label.text}, meaning {count}")
        bid = Bid(entry.where, auctions.label(words, label.ours), Agreement(entry.meaning))
        place.body.append(bid)
        self._report.keep_as_text(entry.where)
        if self._traced:
            self.entries[bid] = entry
        vague = Node(place.node.position.regardless(words, label.ours))
        return _Place(place.node.next.setdefault(bid.calls, vague), place.bound, bid.body)

    def _calls(self, entry: Entry, places: list[_Place], depth: int) -> list[_Call]:
        """The legal calls. A row that has none is kept all the same, as written."""
        label = entry.label
        calls: list[_Call] = []
        for place in places:
            found = expand(label, place.node.position, place.bound, self._rules)
            calls += [(place, call, bound) for call, bound in found.items()]
            self._count(entry, len(found) or 1, depth)
        if not label.understood:
            message = f"{quoted(label.text)} is not a call, so the row is kept as text"
            self._report.keep_as_text(entry.where, message)
        elif not calls and label.call:
            self._report.keep_as_text(entry.where)
        elif not calls:
            self._report.keep_as_text(entry.where, *_why_no_call(label))
        elif words := [choice.value[1:-1] for choice in label.choices if choice.kind == "words"]:
            self._report.warn(entry.where, f"{quoted(words[0])} is not a call, and is kept as text")
        return calls or [(each, label.call or as_words(label.text), each.bound) for each in places]

    def _group(
        self, group: Group, places: list[_Place], when: int, ours: bool | None, depth: int
    ) -> None:
        self._count(group, len(places), depth)
        inside = []
        for node, bound, body in places:
            body.append(section := Section(group.where, group.title))
            inside.append(_Place(node, bound, section.body))
        self._place(group.parts, inside, when, ours, depth + 1)

    def _narrowed(self, part: Entry | Group, places: list[_Place], when: int) -> list[_Place]:
        if not when:
            self._report.warn(part.where, "this seat contradicts the one above, which stands")
            return places
        self.conditional = True
        return [_Place(node, bound, under(when, part, body)) for node, bound, body in places]

    def _count(self, part: Part, rows: int, depth: int) -> None:
        self._rows += rows
        if self._rows > MAX_ROWS:
            too_many_rows(part.where)
        if depth >= MAX_NESTING:
            too_deep(part.where)


class _Siblings:
    """Among the rows under one parent, a plain bid beats a pattern, and a pattern a later one."""

    def __init__(self, parts: list[Part]) -> None:
        self._parts = parts
        self._plain: dict[tuple[str, int], Entry] | None = None
        self._patterns: dict[tuple[Node, str, int], Entry] = {}

    def claim(self, entry: Entry, node: Node, key: str) -> Entry | None:
        """The sibling that has this call instead of `entry`, if any."""
        if self._plain is None:
            self._plain = {(each.label.key, each.when): each for each in self._with_meanings()}
        first = self._plain.get((key, entry.when))
        first = first or self._patterns.setdefault((node, key, entry.when), entry)
        return None if first is entry else first

    def _with_meanings(self) -> Iterator[Entry]:
        return (part for part in self._parts[::-1] if isinstance(part, Entry) and part.meaning)


def under(when: int, part: Entry | Group | Statement, body: list[Statement]) -> list[Statement]:
    """The body of a `When` at the end of `body`, which is added unless it is there."""
    last = body[-1] if body else None
    if not (isinstance(last, When) and last.condition == when):
        body.append(last := When(part.where, when))
    return last.body


def template(entry: Entry) -> str:
    """The meaning, with the X, Y or Z of its own label spelled as the language spells it."""
    meaning = entry.meaning
    for kind, name, _ in entry.label.choices:
        if kind == "name" and name in "xyz" and name.upper() in entry.label.text:
            meaning = re.sub(_CAPITAL.format(name.upper()), name, meaning)
    return meaning


def meaning_of(entry: Entry, bound: Bound) -> str:
    if not bound:
        return entry.meaning
    own = [choice.value for choice in entry.label.choices if choice.value in bound]
    return _with_suits(template(entry) if own else entry.meaning, bound, own)


def _with_suits(text: str, bound: Bound, own: list[str] | None = None) -> str:
    """Outside its own row, an x is likelier a small card or a double than the suit."""
    if _ABOUT_A_NAME.search(text):
        return text
    names = {name: suit for name, suit in bound.items() if name not in "xyz" or name in (own or ())}
    return substitute(text, names)


def _repeats(meaning: str, first: str) -> bool:
    """A table often restates the row that links to it."""
    return meaning == first or first.startswith(f"[{meaning}](")


def _why_no_call(label: Label) -> tuple[str, str]:
    message = f"{quoted(label.text)} stands for no legal call here, so the row is kept as text"
    kind, name, _ = label.choices[0]
    if kind == "step":
        return message, "a step needs a bid to count from, and ends at 7NT"
    if name in ("oM", "om"):
        return message, f"{name} needs an earlier {name[1]}, or just one such suit to have been bid"
    if name in ("M", "m"):
        return message, f"if {name} is a suit that has already been bid, use --loose-variables"
    return message, ""
