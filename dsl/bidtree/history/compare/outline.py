"""A system reduced to its agreements: one node an auction, with no sections and no order."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bidtree.common.limits import heavy_work
from bidtree.rules.conditions import ALWAYS
from bidtree.tree.agreement import NOTHING, Agreement
from bidtree.tree.model import Item, Note, Row, Section, System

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
        return when

    def walk(self) -> Iterator[OutlineNode]:
        """This node and all beneath it, each before its continuations."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children.values())


ByAuction = dict[str, OutlineNode]


class Outline(NamedTuple):
    root: OutlineNode
    """The empty auction, which holds the openings and the system's own prose."""
    card: dict[str, Any] | None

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
            )
            for node in self.root.walk()
        ]
        return _from_rows, (rows, self.card)


def _from_rows(rows: list[Any], card: dict[str, Any] | None) -> Outline:
    nodes: ByAuction = {}
    for auction, before, *rest in rows:
        node = nodes[auction] = OutlineNode(auction, nodes.get(before), *rest)
        if node.parent:
            node.parent.children[auction] = node
    return Outline(nodes[""], card)


def outline(system: System | None) -> Outline:
    """None stands for a system that does not exist yet."""
    root = OutlineNode("", None, ALWAYS, {NOTHING: ALWAYS})
    if system is None:
        return Outline(root, None)
    with heavy_work():
        _add_note(root, system.description, ALWAYS, "")
        _add_items(root, system.items, "")
    return Outline(root, system.card)


def _add_items(node: OutlineNode, items: Sequence[Item], section: str) -> None:
    for item in items:
        if isinstance(item, Row):
            child = node.children.get(item.auction)
            if child is None:
                child = node.children[item.auction] = OutlineNode(item.auction, node)
            said = _agreed(item.says)
            child.when |= item.when
            child.agreements[said] = child.agreements.get(said, 0) | item.when
            if item.tag:
                firsts = node.defaults.setdefault(item.call, {})
                # The conditions do not overlap, so their sum is their union.
                free = item.when & ~sum(firsts.values())
                firsts[item.auction] = firsts.get(item.auction, 0) | free
            if item.items:
                _add_items(child, item.items, "")
        elif isinstance(item, Section):
            _add_items(node, item.items, item.title)
        elif isinstance(item, Note):
            _add_note(node, item.text, item.when, section)


def _agreed(says: Agreement) -> Agreement:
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
