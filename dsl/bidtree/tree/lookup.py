"""Finding a row by its auction, or by a link."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bidtree.rules.auctions import Reading, Turn, join, readings
from bidtree.rules.conditions import SEATS, condition, earliest

if TYPE_CHECKING:
    from bidtree.tree.model import Row, Rule, Section, System


@dataclass(slots=True)
class Index:
    """Filled in by `bidtree.tree.anchors`."""

    anchors: dict[str, Row | Section | Rule] = field(default_factory=dict)
    variants: dict[str, list[Row]] = field(default_factory=dict)
    """The rows of each auction that has several, or whose anchor differs from it."""
    sections: dict[str, Section] = field(default_factory=dict)
    """The first section of each slug."""
    rules: list[Rule] = field(default_factory=list)


def slug(title: str) -> str:
    """A title as an anchor: `1♥ opening` gives `1h-opening`."""
    letters = title.lower().translate(str.maketrans("♣♦♥♠", "cdhs"))
    return "-".join(re.findall(r"[^\W_]+", letters)) or "section"


def seated(reading: Reading, situation: int) -> int:
    """The situation, moved to a seat that the auction's own opening passes allow."""
    if situation & reading.seats:
        return situation
    allowed = reading.seats & condition(SEATS, [earliest(situation)[1]])
    return allowed & -allowed


def follow(start: System | Row, turns: Sequence[Turn], when: int) -> Row | None:
    """The row at the end of these canonical turns, among those that apply somewhere in `when`."""
    if not turns:
        return None
    rows = [row for row in start.children if row.when & when and row.definite]
    call, ours, tag = turns[0]
    same = [row for row in rows if row.call == call and row.ours == ours]
    chosen = [row for row in same if row.tag == tag] or ([] if tag else same[:1])
    for row in chosen:
        if found := follow(row, turns[1:], when) if len(turns) > 1 else row:
            return found
    # Their pass is left out of an auction, but a tagged one has a branch of its own.
    tagged = next((row for row in rows if row.call == "P" and row.tag), None)
    return follow(tagged, turns, when) if ours and tagged and not chosen else None


def target(system: System, index: Index, fragment: str, when: int) -> Row | Section | Rule | None:
    if found := _named(index, fragment, when):
        return found
    for reading in readings(fragment):
        wanted = when & reading.seats or reading.seats
        found = _named(index, join(reading.turns), wanted) or follow(system, reading.turns, wanted)
        if found:
            return found
    return index.sections.get(slug(fragment)) if fragment.strip() else None


def _named(index: Index, name: str, when: int) -> Row | Section | Rule | None:
    if rows := index.variants.get(name):
        return min(rows, key=lambda row: (not row.when & when, row.when & -row.when))
    return index.anchors.get(name)
