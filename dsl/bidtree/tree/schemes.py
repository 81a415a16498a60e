"""Finds what the tree says more than once, so that flashcards and practice can ask it once.

A scheme is what one `@convention` call or one `system_on` wrote. A later use is compared with an
earlier one as a reader would carry it over: with the same calls or the same steps, and perhaps with
other suits. Whatever that does not give exactly is a difference, so no agreement is lost.
Paper has its own comparison, in core/schemes.js, since that must follow the reader's filters.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from bidtree.rules.auctions import label
from bidtree.rules.calls import BIDS, RANK
from bidtree.rules.conditions import ALWAYS
from bidtree.rules.position import SOMEWHERE, START, Position
from bidtree.rules.strains import BY_LETTER, SUITS
from bidtree.tree.model import Item, Note, Row, Rule, Section, System, rows_of, rules_of

_LETTERS = {name: suit.letter for suit in SUITS for name in (suit.symbol, suit.name)}
_SUIT = re.compile(r"[♣♦♥♠]|\b(?:club|diamond|heart|spade)(?=s?\b)")
_Suits = tuple[tuple[str, str], ...]
_MOST_MODELS = 12
"""Of the uses of one convention that are given in full, how many a later one is compared with."""


class Use(NamedTuple):
    """The first calls of a scheme in one place."""

    above: Row | Rule | None
    """What they stand beneath."""
    rows: Sequence[Row]
    position: Position


class Carry(NamedTuple):
    """How a reader carries a scheme over to another place."""

    steps: bool = False
    """Each bid is as many steps above the bid before it. Otherwise the calls are the same."""
    suits: _Suits = ()
    """Pairs of letters: where the first use says one suit, read the other."""
    in_calls: bool = False
    """The suits change in the calls too, and not only in the meanings."""


@dataclass(eq=False)
class Repeat:
    """A later use of a scheme."""

    name: str
    """That of the convention, or empty for a copy."""
    use: Use
    first: Use
    carry: Carry
    same: dict[Row, Row] = field(default_factory=dict)
    """Its rows that read as one of the first use does, each with that row."""
    missing: list[str] = field(default_factory=list)
    """The auctions that the first use would give here, and that have no row."""
    differences: int = 0


class Schemes:
    def __init__(self, system: System) -> None:
        self.repeats: dict[Row, Repeat] = {}
        """By the first row of each later use."""
        self.same: dict[Row, Row] = {}
        """Each row that repeats another, with its notes, and that other row."""
        self.variants: dict[Row, Row] = {}
        """Rows for another seat or vulnerability, whose branch is that of an earlier sibling."""
        self._system = system
        self._models: dict[str, list[Use]] = {}
        self._sources: dict[str, list[Use]] | None = None
        self._visit(None, system.items, START)

    def adds_nothing(self, row: Row) -> bool:
        """Whether its whole branch is given elsewhere."""
        return (
            row in self.same
            and not rules_of(row.items)
            and all(map(self.adds_nothing, row.children))
        )

    def _visit(self, above: Row | Rule | None, items: Sequence[Item], position: Position) -> None:
        rows = rows_of(items)
        uses: dict[tuple[str, str], list[Row]] = {}
        for row in rows:
            if (row.origin or row.convention) and row not in self.same and _starts_scheme(row):
                source = row.origin.rpartition("-")[0]
                uses.setdefault(("" if source else row.convention, source), []).append(row)
        for (name, source), heads in uses.items():
            self._place(name, source, Use(above, heads, position))
        earlier: dict[str, list[Row]] = {}
        for item in _flat(items):
            if isinstance(item, Rule):
                self._visit(item, item.items, SOMEWHERE)
            elif isinstance(item, Row) and item.items:
                after = _after(position, item)
                alike = earlier.setdefault(item.auction, [])
                if item in self.same or not any(self._shares(item, one, after) for one in alike):
                    alike.append(item)
                    self._visit(item, item.items, after)

    def _shares(self, row: Row, earlier: Row, position: Position) -> bool:
        """Whether two rows of one call have the same continuations."""
        use, first = Use(row, row.children, position), Use(earlier, earlier.children, position)
        found = _compared("", use, first, Carry())
        titles = [[rule.title for rule in rules_of(each.items)] for each in (row, earlier)]
        if found.differences or not found.same or titles[0] != titles[1]:
            return False
        self.variants[row] = earlier
        self.same |= found.same
        return True

    def _place(self, name: str, source: str, use: Use) -> None:
        models = self._source(source) if source else self._models.setdefault(name, [])
        best: Repeat | None = None
        for first in models:
            for carry in _carries(use, first, is_copy=bool(source)):
                found = _compared(name, use, first, carry, is_copy=bool(source))
                if best is None or found.differences - len(found.same) < best.differences - len(
                    best.same
                ):
                    best = found
                if not found.differences:
                    break
            if best and not best.differences:
                break
        # A reference that is no shorter than its rows is not worth looking up.
        if best and len(best.same) > 2 * best.differences + 1:
            self.repeats[use.rows[0]] = best
            self.same |= best.same
        elif not source and len(models) < _MOST_MODELS:
            models.append(use)

    def _source(self, auction: str) -> list[Use]:
        if self._sources is None:
            self._sources = {}
            rows = list(self._system.walk())
            inner = [row for rule in self._system.rules for row in rows_of(rule.items)]
            wanted = {row.origin.rpartition("-")[0] for row in (*rows, *inner) if row.origin}
            for row in rows:
                if row.auction in wanted:
                    position = START
                    for each in row.trail():
                        position = _after(position, each)
                    ours = [child for child in row.children if child.ours]
                    self._sources.setdefault(row.auction, []).append(Use(row, ours, position))
        return self._sources.get(auction, [])


def _starts_scheme(row: Row) -> bool:
    parent = row.parent
    if row.origin:
        return not (parent and parent.origin == row.origin.rpartition("-")[0])
    return not (parent and parent.convention == row.convention)


def _flat(items: Sequence[Item]) -> Iterator[Item]:
    for item in items:
        yield from _flat(item.items) if isinstance(item, Section) else (item,)


def _after(position: Position, row: Row) -> Position:
    return position.regardless("<>" if row.fault else row.call, row.ours)


def _carries(use: Use, first: Use, is_copy: bool) -> Iterator[Carry]:
    """The ways worth trying, the plainest first."""
    ways = (False, True)
    yield from (Carry(steps) for steps in ways)
    if not is_copy and (suits := _other_suits(use, first)):
        yield from (Carry(steps, suits) for steps in ways)
        yield Carry(False, suits, True)
        # Two suits usually trade places: what was a side suit is now trumps.
        if len(suits) == 1:
            both = (*suits, suits[0][::-1])
            yield from (Carry(False, both, True), Carry(False, both))


def _other_suits(use: Use, first: Use) -> _Suits:
    """The suits that stand for the first use's, going by the meanings near the top of each."""
    named: list[dict[str, list[str]]] = [{}, {}]
    for found, heads in zip(named, (first.rows, use.rows), strict=True):
        for row in (each for head in heads for each in (head, *head.children)):
            suits = [_LETTERS[name] for name in _SUIT.findall(row.meaning)]
            found.setdefault(_SUIT.sub("?", row.meaning), suits)
    votes = Counter(
        pair
        for text, suits in named[0].items()
        for pair in zip(suits, named[1].get(text, ()), strict=False)
    )
    chosen: dict[str, str] = {}
    for (old, new), _ in votes.most_common():
        chosen.setdefault(old, new)
    return tuple((old, new) for old, new in chosen.items() if old != new)


def _compared(name: str, use: Use, first: Use, carry: Carry, is_copy: bool = False) -> Repeat:
    repeat, suits = Repeat(name, use, first, carry), dict(carry.suits)

    def compare(here: Use, there: Use) -> None:
        within = here.above.when if here.above else ALWAYS
        waiting = list(here.rows)
        for model in there.rows:
            when = within if there.above and model.when == there.above.when else model.when & within
            call = _carried(model, carry, suits, here.position, there.position)
            if not when:
                continue
            row = _partner(waiting, model, call, when, is_copy)
            if row is None:
                if call and here.position.after(call, model.ours):
                    repeat.missing.append(_auction(here, call, model))
                    repeat.differences += 1
                continue
            waiting.remove(row)
            # An original never refers to a copy, since the copy may refer to it.
            is_alike = (row.call, row.when) == (call, when) and (row.origin or not model.origin)
            if is_alike and _reads_as(row, model, carry.suits):
                repeat.same[row] = model
            else:
                repeat.differences += 1
            if row.items or model.items:
                compare(
                    Use(row, row.children, _after(here.position, row)),
                    Use(model, model.children, _after(there.position, model)),
                )
        repeat.differences += len(waiting)

    compare(use, first)
    return repeat


def _partner(rows: list[Row], model: Row, call: str | None, when: int, is_copy: bool) -> Row | None:
    """The row here that answers to one of the first use. A copy's call may have been swapped."""
    origin = model.origin or model.auction
    found = [row for row in rows if is_copy and row.origin == origin] or [
        row for row in rows if (row.call, row.ours, row.tag) == (call, model.ours, model.tag)
    ]
    return next((row for row in found if row.when & when), None)


def _carried(
    model: Row, carry: Carry, suits: Mapping[str, str], here: Position, there: Position
) -> str | None:
    if model.call not in RANK:
        return model.call
    if carry.steps:
        rank = RANK[model.call] - there.bid + here.bid
        return BIDS[rank] if 0 <= rank < len(BIDS) else None
    return model.call[0] + suits.get(model.call[1], model.call[1]) if carry.in_calls else model.call


def _auction(here: Use, call: str, model: Row) -> str:
    last = label(call, model.ours, model.tag)
    return f"{here.above.auction}-{last}" if isinstance(here.above, Row) else last


def _reads_as(row: Row, model: Row, suits: _Suits) -> bool:
    is_worded_so = row.meaning == _reworded(model.meaning, suits)
    return is_worded_so and _said(row, ()) == _said(model, suits)


def _said(row: Row, suits: _Suits) -> object:
    """What a row and its notes say, with other suits put in."""
    notes = [
        each.text if each.when == row.when else (each.text, each.when)
        for each in _flat(row.items)
        if isinstance(each, Note)
    ]
    says = row.says.agreed()
    if says.agrees:
        says = says._replace(agrees=dict(suits).get(says.agrees, says.agrees))
    values = [*says, *notes]
    return [_reworded(x, suits) if isinstance(x, str) else x for x in values] if suits else values


@lru_cache(maxsize=4096)
def _reworded(text: str, suits: _Suits) -> str:
    def other(found: re.Match[str]) -> str:
        letter = _LETTERS[found[0]]
        suit = BY_LETTER[dict(suits).get(letter, letter)]
        return suit.name if len(found[0]) > 1 else suit.symbol

    return _SUIT.sub(other, text) if suits else text
