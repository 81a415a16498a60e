"""Folds the cases of a general rule back into the one small tree that readers are shown.

Rows that every case has alike are shown as they are. The others are shown as they were written,
with their pattern names, and with their steps in words.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from bidtree.compiler import spelling, written
from bidtree.compiler.claims import Branch, Claim, Contents, General
from bidtree.compiler.patterns import Count
from bidtree.compiler.spelling import Choice
from bidtree.rules.auctions import label
from bidtree.rules.calls import show_call
from bidtree.rules.conditions import ALWAYS, passed_hand
from bidtree.rules.position import SOMEWHERE, Position
from bidtree.rules.strains import BY_LETTER
from bidtree.text.names import NAME
from bidtree.tree.model import Item, Note, Row, Section

_SUIT_OR_NAME = re.compile(rf"[♣♦♥♠]|{NAME}")
PASSED = {True: "By a passed hand", False: "By an unpassed hand"}


class _Place(NamedTuple):
    """What stands in one case at the point being folded."""

    contents: Contents
    branch: Branch


def overview(general: General) -> list[Item]:
    assert general.rule
    texts = {
        _masked(text): text
        for each in written.beneath(general.statement)
        if (text := each.text if isinstance(each, written.Note) else getattr(each, "title", ""))
    }
    places = [_Place(root.contents, root) for root in general.cases if root.contents]
    return _Folder(texts).items(places, None, SOMEWHERE, general.rule.when)


def _masked(text: str) -> str:
    return _SUIT_OR_NAME.sub("?", text)


class _Folder:
    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts

    def items(
        self, places: Sequence[_Place], parent: Row | None, position: Position, within: int
    ) -> list[Item]:
        groups: dict[object, list[tuple[_Place, Claim | Note | Contents | General]]] = {}
        for place in places:
            for slot in place.contents.slots:
                groups.setdefault(_key(slot), []).append((place, slot))
        items: list[Item] = []
        for group in groups.values():
            slots = [slot for _, slot in group]
            if claims := [(at, slot) for at, slot in group if isinstance(slot, Claim)]:
                items += self._rows(claims, places, parent, position, within)
            elif notes := [slot for slot in slots if isinstance(slot, Note) and slot.when]:
                text = self._text([note.text for note in notes])
                items.append(Note(text, _anywhere(notes) & within, notes[0].where))
            elif inner := [_Place(x, at.branch) for at, x in group if isinstance(x, Contents)]:
                section = Section(self._text([each.contents.title for each in inner]), within)
                section.items = self.items(inner, parent, position, within)
                items += [section] if section.items else []
            elif isinstance(slots[0], General) and slots[0].rule and slots[0].rule.cases:
                items.append(slots[0].rule)
        return items

    def _text(self, texts: list[str]) -> str:
        return self._texts.get(_masked(texts[0]), texts[0]) if len(set(texts)) > 1 else texts[0]

    def _rows(
        self,
        claims: list[tuple[_Place, Claim]],
        places: Sequence[_Place],
        parent: Row | None,
        position: Position,
        within: int,
    ) -> Iterator[Item]:
        """The rows of one statement."""
        alike: dict[object, list[tuple[_Place, Branch]]] = {}
        for place, claim in claims:
            for branch in claim.branches:
                if (row := branch.row) and (row.items or not branch.scaffold):
                    alike.setdefault((row.label, row.says), []).append((place, branch))
        claim, groups = claims[0][1], list(alike.values())
        cases = {place.branch for group in groups for place, _ in group}
        is_literal = all(len({at.branch for at, _ in group}) == len(cases) for group in groups)
        for group in groups if is_literal else [list(chain(*groups))]:
            rows = [branch.row for _, branch in group if branch.row]
            call, says = rows[0].call, rows[0].says
            if any(row.call != call for row in rows):
                call = _in_words(claim)
            if any(row.says != says for row in rows) and isinstance(claim.statement, written.Bid):
                says = claim.statement.says._replace(convention=says.convention, agrees="")
            passed, when = _condition(group, places, within)
            after = position.regardless(call, rows[0].ours)
            last = label(call, rows[0].ours, rows[0].tag)
            auction = f"{parent.auction}-{last}" if parent else last
            row = Row(auction, call, after.bidder, says, when, parent, rows[0].where, rows[0].tag)
            below = [_Place(branch.contents, branch) for _, branch in group if branch.contents]
            row.items = self.items(below, row, after, when)
            yield row if passed is None else Section(PASSED[passed], when, items=[row])


def _key(slot: Claim | Note | Contents | General) -> object:
    """What is the same for one line's work in every case."""
    if isinstance(slot, Claim):
        return slot.statement, slot.copied, len(slot.rest)
    if isinstance(slot, General):
        return slot.statement
    return type(slot), _masked(slot.text if isinstance(slot, Note) else slot.title)


def _anywhere(items: Sequence[Note | Row]) -> int:
    when = 0
    for item in items:
        when |= item.when
    return when


def _condition(
    group: list[tuple[_Place, Branch]], places: Sequence[_Place], within: int
) -> tuple[bool | None, int]:
    """Where the seats differ from case to case, it is because of `passed=`."""
    rows = {at.branch: branch.row for at, branch in group if branch.row}
    turns = {branch.position.our_turn() for branch in rows}
    everywhere = turns == {place.branch.position.our_turn() for place in places}
    whole = all(above.row and row.when == above.row.when for above, row in rows.items())
    if everywhere and (whole or len({row.when for row in rows.values()}) == 1):
        return None, within if whole else _anywhere(list(rows.values())) & within
    for passed in (True, False):
        when = within
        for above, row in rows.items():
            seats = passed_hand(above.position.our_turn()) ^ (0 if passed else ALWAYS)
            when &= 0 if row.when & ~seats else row.when | ~seats
        if when:
            return passed, when
    return None, _anywhere(list(rows.values())) & within


def _in_words(claim: Claim) -> str:
    if isinstance(claim.statement, written.SystemOn):
        steps, _, strain, jump = claim.count or Count(1)
        choices: Sequence[Choice] = [Choice("", steps, strain, "", jump)]
    else:
        choices = spelling.read(claim.statement.calls)[-1 - len(claim.rest)].choices

    def words(choice: Choice) -> str:
        strain = str(BY_LETTER.get(choice.strain, choice.strain))
        if choice.steps:
            return f"step {choice.steps}"
        if choice.call or choice.level:
            return show_call(choice.call) or choice.level + strain
        return f"{'jump in' if choice.jump else 'cheapest'} {strain}"

    return f"<{'/'.join(map(words, choices))}>"
