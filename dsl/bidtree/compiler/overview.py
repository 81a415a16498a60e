"""Folds the cases of a general rule back into the one small tree that readers are shown.

Rows that every case has alike are shown as they are. The others are shown as they were written,
with their pattern names, and with their steps in words.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bidtree.common.diagnostics import Where
from bidtree.compiler import spelling, written
from bidtree.compiler.claims import Branch, Claim, Contents, General, Kind, Scope
from bidtree.compiler.general import written_tests
from bidtree.compiler.patterns import Bound, Count, spell_out
from bidtree.compiler.spelling import Choice
from bidtree.rules.auctions import label
from bidtree.rules.calls import show_call
from bidtree.rules.conditions import ALWAYS, passed_hand
from bidtree.rules.position import SOMEWHERE, Position
from bidtree.rules.strains import BY_LETTER
from bidtree.text.names import NAME
from bidtree.tree.agreement import Agreement
from bidtree.tree.model import Item, Note, Row, Rule, Section, rows_of

_SUIT_OR_NAME = re.compile(rf"[♣♦♥♠]|{NAME}")
PASSED = {True: "By a passed hand", False: "By an unpassed hand"}
LEFT_OUT = "Not part of this rule: "


class _Place(NamedTuple):
    """What stands in one case at the point being folded."""

    contents: Contents
    branch: Branch


def overview(general: General) -> list[Item]:
    assert general.rule
    return _folded([general], general.rule.when)


def _folded(generals: Sequence[General], when: int) -> list[Item]:
    """The cases of one `anywhere`, in each of its places."""
    roots = [root for general in generals for root in general.cases]
    scope = generals[0].scope._replace(bound=_shared([each.scope for each in generals]))
    texts: dict[Where | None, list[str]] = {}
    for each in written.beneath(generals[0].statement):
        for name in ("text", "title", "note"):
            if text := getattr(each, name, ""):
                texts.setdefault(each.where, []).append(scope.text(text))
    places = [_Place(root.contents, root) for root in roots if root.contents]
    return _Folder(texts).items(places, None, SOMEWHERE, when)


def _masked(text: str) -> str:
    return _SUIT_OR_NAME.sub("?", text)


def _shared(scopes: Sequence[Scope]) -> Bound:
    """The names that stand for the same suit in all of these."""
    return {
        name: suit
        for name, suit in scopes[0].bound.items()
        if all(scope.bound.get(name) == suit for scope in scopes)
    }


class _Folder:
    def __init__(self, texts: dict[Where | None, list[str]]) -> None:
        """`texts` are the notes and titles that each line wrote."""
        self._texts = texts

    def items(
        self, places: Sequence[_Place], parent: Row | None, position: Position, within: int
    ) -> list[Item]:
        groups: dict[object, list[tuple[_Place, Claim | Note | Contents | General]]] = {}
        for place in places:
            seen: Counter[object] = Counter()
            for slot in place.contents.slots:
                key = _key(slot)
                # Two notes may differ only in their suits.
                seen[key] += isinstance(slot, Note | Contents)
                groups.setdefault((key, seen[key]), []).append((place, slot))
        items: list[Item] = []
        copies: dict[str, Section] = {}
        removals: list[list[tuple[_Place, Claim]]] = []
        for group in groups.values():
            slots = [slot for _, slot in group]
            if claims := [(at, slot) for at, slot in group if isinstance(slot, Claim)]:
                rows = list(self._rows(claims, places, parent, position, within))
                removals += [claims] * (claims[0][1].kind is Kind.REMOVE)
                if rows and (title := _source_names(claims[0][1], places)):
                    if title not in copies:
                        items.append(copies.setdefault(title, Section(title, within)))
                    copies[title].items += rows
                else:
                    items += rows
            elif notes := [slot for slot in slots if isinstance(slot, Note) and slot.when]:
                text = self._text([note.text for note in notes], notes[0].where)
                items.append(Note(text, _anywhere(notes) & within, notes[0].where))
            elif inner := [_Place(x, at.branch) for at, x in group if isinstance(x, Contents)]:
                titles = [each.contents.title for each in inner]
                section = Section(self._text(titles, inner[0].contents.where), within)
                section.items = self.items(inner, parent, position, within)
                items += [section] if section.items else []
            elif generals := [slot for slot in slots if isinstance(slot, General)]:
                items += _inner_rule(generals, within)
        return [*items, *(note for each in removals for note in _removed(each, items, within))]

    def _text(self, texts: list[str], where: Where | None) -> str:
        """What the line wrote, if it became these different texts."""
        for source in self._texts.get(where, ()) if len(set(texts)) > 1 else ():
            spelled = f"(?:{_SUIT_OR_NAME.pattern})".join(map(re.escape, re.split(NAME, source)))
            if all(re.fullmatch(spelled, text) for text in texts):
                return source
        return texts[0]

    def _rows(
        self,
        claims: list[tuple[_Place, Claim]],
        places: Sequence[_Place],
        parent: Row | None,
        position: Position,
        within: int,
    ) -> Iterator[Item]:
        """The rows of one statement."""
        bound = _shared([claim.scope for _, claim in claims])
        alike: dict[object, list[tuple[_Place, Branch]]] = {}
        worded: dict[Agreement, list[tuple[_Place, Branch]]] = {}
        for place, claim in claims:
            for branch in claim.branches:
                if (row := branch.row) and (row.items or not branch.scaffold):
                    alike.setdefault((row.label, row.says), []).append((place, branch))
                    says = _with_names(row.says, claim, place.branch, bound)
                    worded.setdefault(says, []).append((place, branch))
        cases = {place.branch for group in alike.values() for place, _ in group}
        is_literal = all(len({at.branch for at, _ in x}) == len(cases) for x in alike.values())
        for wording, group in (alike if is_literal else worded).items():
            rows = [branch.row for _, branch in group if branch.row]
            call, says = rows[0].call, rows[0].says
            if any(row.call != call for row in rows):
                call = f"<{_in_words(claims[0][1], bound)}>"
            if isinstance(wording, Agreement) and any(row.says != says for row in rows):
                is_one_suit = all(row.says.agrees == says.agrees for row in rows)
                says = wording._replace(agrees=says.agrees * is_one_suit)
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


def _claims_in(contents: Contents | None) -> Iterator[Claim]:
    for slot in contents.slots if contents else ():
        if isinstance(slot, Contents):
            yield from _claims_in(slot)
        elif isinstance(slot, Claim):
            yield slot


def _with_names(says: Agreement, own: Claim, above: Branch, bound: Bound) -> Agreement:
    """What a row says after any `change`, with the names that are not `bound` back in its text."""
    changes = [claim for claim in _claims_in(above.contents) if claim.kind is Kind.CHANGE]
    named: dict[str, Any] = {"agrees": ""}
    for claim in (own, *changes):
        statement, plain = claim.statement, claim.scope._replace(bound=bound)
        given = statement.given if isinstance(statement, written.Change) else {}
        if isinstance(statement, written.Bid):
            given = statement.says._asdict()
        for field in given.keys() & {"meaning", "announce", "shows"}:
            if claim.scope.text(given[field]) == getattr(says, field):
                named[field] = plain.text(given[field])
    return says._replace(**named)


def _source_names(claim: Claim, places: Sequence[_Place]) -> str:
    """A heading such as `M = ♥`, where the cases copy different auctions."""
    statement = claim.statement
    if not isinstance(statement, written.SystemOn):
        return ""
    names = {one.strain for each in spelling.read(statement.calls) for one in each.choices}
    if not (names := names & claim.scope.bound.keys()):
        return ""
    copies = (each for place in places for each in _claims_in(place.contents))
    shared = _shared([each.scope for each in copies if each.statement is statement])
    suits = (f"{x} = {BY_LETTER[claim.scope.bound[x]]}" for x in sorted(names - shared.keys()))
    return ", ".join(suits)


def _inner_rule(generals: list[General], within: int) -> list[Rule]:
    """One rule for what an `anywhere` beneath a rule's row became in each case."""
    if not (rules := [each.rule for each in generals if each.rule and each.rule.cases]):
        return []
    when = _anywhere(rules) & within
    cases = [case for rule in rules for case in rule.cases]
    tests = written_tests(generals[0], _shared([each.scope for each in generals]))
    items = _folded(generals, when) if len(cases) > 1 else cases[0].items
    return [replace(rules[0], tests=tests, cases=cases, when=when, items=items)]


def _removed(claims: list[tuple[_Place, Claim]], shown: list[Item], within: int) -> Iterator[Note]:
    """Says what a `remove` took, if the rows that are shown still seem to have it."""
    calls, when = set(), 0
    for (_, above), claim in claims:
        for call, _, _ in spell_out(_last(claim), above.position, claim.scope.bound):
            rows = [child.row for child in above.children if child.row and child.row.call == call]
            when |= claim.scope.when & within & ~_anywhere(rows)
            calls.add(call)
    if when and any(row.call in calls or not row.definite for row in rows_of(shown)):
        words = _in_words(claims[0][1], _shared([claim.scope for _, claim in claims]))
        yield Note(f"{LEFT_OUT}{words}.", when, claims[0][1].statement.where)


def _anywhere(items: Sequence[Note | Row | Rule]) -> int:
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


def _last(claim: Claim) -> spelling.Written:
    """The call that is claimed, as it was written."""
    return spelling.read(claim.statement.calls)[-1 - len(claim.rest)]


def _in_words(claim: Claim, bound: Bound) -> str:
    if isinstance(claim.statement, written.SystemOn):
        steps, _, strain, jump = claim.count or Count(1)
        choices: Sequence[Choice] = [Choice("", steps, strain, "", jump)]
    else:
        choices = _last(claim).choices

    def words(choice: Choice) -> str:
        strain = str(BY_LETTER.get(bound.get(choice.strain, choice.strain), choice.strain))
        if choice.steps:
            return f"step {choice.steps}"
        if choice.call or choice.level:
            return show_call(choice.call) or choice.level + strain
        return f"{'jump in' if choice.jump else 'cheapest'} {strain}"

    return "/".join(map(words, choices))
