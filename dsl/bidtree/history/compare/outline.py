"""A system reduced to its agreements: one node an auction, with no sections and no order."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bidtree.common.limits import heavy_work
from bidtree.rules.calls import show_call
from bidtree.rules.conditions import ALWAYS
from bidtree.tree.agreement import NOTHING, Agreement
from bidtree.tree.guidance import Guidance
from bidtree.tree.keywords import keyword_words
from bidtree.tree.model import Item, Note, Row, Rule, Section, System, rows_of
from bidtree.tree.scopes import Tests
from bidtree.tree.stated import standing

_FENCE = re.compile(r" {0,3}(```|~~~)")


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Part of a note. Notes are compared by paragraph, so rewrapping one is no change."""

    words: str
    text: str = field(compare=False)
    section: str = ""


@dataclass(slots=True, eq=False)
class OutlineNode:
    """One auction, across all seats and vulnerabilities. Each int says in which it applies."""

    auction: str
    parent: OutlineNode | None
    when: int = 0
    agreements: dict[Agreement, int] = field(default_factory=dict)
    notes: dict[Paragraph, int] = field(default_factory=dict)
    defaults: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each tagged call of theirs that follows, where each of its branches comes first."""
    guidance: dict[tuple[str, str], int] = field(default_factory=dict)
    """Each "term" and "preference", with its words."""
    rules: list[OutlineRule] = field(default_factory=list)
    conventions: dict[str, int] = field(default_factory=dict)
    section: str = ""
    """The nearest heading above it. Like the conventions, it only labels a change."""
    children: dict[str, OutlineNode] = field(default_factory=dict)

    @property
    def label(self) -> str:
        """The last call, as it stands in the auction."""
        before = self.parent.auction if self.parent else ""
        return self.auction.removeprefix(f"{before}-")

    def stated(self) -> int:
        """Where it says something, and is not just a path to its continuations."""
        when = self.when & ~self.agreements.get(NOTHING, 0) if self.children else self.when
        for note_when in self.notes.values():
            when |= note_when
        for rule in self.rules:
            when |= rule.when
        return when

    def walk(self) -> Iterator[OutlineNode]:
        """This node and all beneath it, each before its continuations."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children.values())


@dataclass(slots=True, eq=False)
class OutlineRule:
    """A general rule. Its rows hang from an empty auction."""

    title: str
    rank: int
    section: str
    convention: str
    shown: OutlineNode
    cases: dict[Tests, OutlineNode] = field(default_factory=dict)

    @property
    def when(self) -> int:
        return self.shown.when


ByAuction = dict[str, OutlineNode]


class Outline(NamedTuple):
    root: OutlineNode
    """The empty auction, which holds the openings and the system's own prose."""
    card: dict[str, Any] | None
    lacks_keywords: bool = False
    """It is stored JSON with no `artificial` or the like, which format 1 could not hold."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickled as a flat list, since a long auction would nest too deeply."""
        rows = [
            (
                node.auction,
                node.parent and node.parent.auction,
                node.when,
                node.agreements,
                node.notes,
                node.defaults,
                node.guidance,
                node.rules,
                node.conventions,
                node.section,
            )
            for node in self.root.walk()
        ]
        return _from_rows, (rows, *self[1:])


def _from_rows(rows: list[Any], card: dict[str, Any] | None, lacks_keywords: bool) -> Outline:
    nodes: ByAuction = {}
    for auction, before, *rest in rows:
        node = nodes[auction] = OutlineNode(auction, nodes.get(before), *rest)
        if node.parent:
            node.parent.children[auction] = node
    return Outline(nodes[""], card, lacks_keywords)


def outline(system: System | None) -> Outline:
    """None stands for a system that does not exist yet."""
    root = OutlineNode("", None, ALWAYS, {NOTHING: ALWAYS})
    if system is None:
        return Outline(root, None)
    with heavy_work():
        _add_note(root, system.description, ALWAYS, "")
        _add_items(root, system.items, "")
        _add_guidance(root, system.guidance, ALWAYS)
    is_stored = system.where.file.lower().endswith(".json")
    lacks_keywords = is_stored and not any(keyword_words(row.says) for row in system.walk())
    card = system.card
    if card and "format" in card:
        from bidtree.cards.wbf import printed_fields

        card = card | {"fields": printed_fields(system)}
    return Outline(root, card, lacks_keywords)


def _add_items(node: OutlineNode, items: Sequence[Item], section: str) -> None:
    for item in items:
        if isinstance(item, Row):
            child = node.children.get(item.auction)
            if child is None:
                child = node.children[item.auction] = OutlineNode(item.auction, node)
                child.section = section or node.section
            said = agreed(item.says)
            if name := item.convention:
                child.conventions[name] = child.conventions.get(name, 0) | item.when
            child.when |= item.when
            child.agreements[said] = child.agreements.get(said, 0) | item.when
            if item.tag:
                firsts = node.defaults.setdefault(item.call, {})
                # The conditions do not overlap, so their sum is their union.
                free = item.when & ~sum(firsts.values())
                firsts[item.auction] = firsts.get(item.auction, 0) | free
            if any(item.guidance):
                # What a row brings is stated in the block above it, once for all its siblings.
                _add_guidance(node, Guidance(item.guidance.brought), item.when)
                _add_guidance(child, item.guidance, item.when)
            if item.items:
                _add_items(child, item.items, "")
        elif isinstance(item, Section):
            _add_items(node, item.items, item.title)
        elif isinstance(item, Note):
            _add_note(node, item.text, item.when, section)
        elif isinstance(item, Rule):
            _add_rule(node, item, section or node.section)


def _add_rule(node: OutlineNode, rule: Rule, section: str) -> None:
    """A branch that is split by seat has the same rule in each part."""
    title = rule.title
    same = (x for x in node.rules if (x.title, x.rank) == (title, rule.rank))
    found = next((each for each in same if not each.when & rule.when), None)
    if found is None:
        names = {row.convention for row in rows_of(rule.items)}
        convention = names.pop() if len(names) == 1 else ""
        found = OutlineRule(title, rule.rank, section, convention, OutlineNode("", None))
        node.rules.append(found)
    roots = [(found.shown, rule.items)]
    roots += ((found.cases.setdefault(x.tests, OutlineNode("", None)), x.items) for x in rule.cases)
    for root, items in roots:
        root.when |= rule.when
        root.agreements[NOTHING] = root.when
        _add_items(root, items, "")
    for case in rule.cases:
        _add_guidance(found.cases[case.tests], case.guidance, rule.when)


def _add_guidance(node: OutlineNode, guidance: Guidance, within: int) -> None:
    terms = standing(guidance.terms)
    stated = [(("term", f"“{words}” is {means}"), when) for words, means, when in terms]
    for calls, when, _ in guidance.preferences:
        order = ", then ".join("/".join(map(show_call, each)) for each in calls)
        stated.append((("preference", order), when))
    for key, when in stated:
        node.guidance[key] = node.guidance.get(key, 0) | when & within


def agreed(says: Agreement) -> Agreement:
    """Neither spacing nor the way that a row was written is an agreement."""
    return Agreement._make(
        [_words(each) if isinstance(each, str) else each for each in says.agreed()]
    )


def _add_note(node: OutlineNode, text: str, when: int, section: str) -> None:
    for part in _paragraphs(text):
        paragraph = Paragraph(_words(part), part, section)
        node.notes[paragraph] = node.notes.get(paragraph, 0) | when


def _words(text: str) -> str:
    words = " ".join(text.split())
    return text if words == text else words


def _paragraphs(markdown: str) -> Iterator[str]:
    """Split at blank lines, but not inside fenced code or before an indented line."""
    lines: list[str] = []
    fence = ""
    for line in markdown.splitlines():
        if lines and not fence and not lines[-1].strip() and line[:1].strip():
            yield "\n".join(lines).rstrip()
            lines = []
        if (found := _FENCE.match(line)) and fence in ("", found[1]):
            fence = "" if fence else found[1]
        if lines or line.strip():
            lines.append(line)
    if lines:
        yield "\n".join(lines).rstrip()
