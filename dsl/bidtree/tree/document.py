"""Makes a System of parsed JSON. It is data from anywhere, so every part is checked."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from operator import add
from typing import Any, TypeVar

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.notation import Notation, NotationError
from bidtree.rules.auctions import Turn, label, split
from bidtree.rules.calls import BIDS, CALLS, is_words
from bidtree.rules.conditions import ALWAYS, SEATS, VULS, condition
from bidtree.rules.faults import explain
from bidtree.rules.position import SOMEWHERE, START, Position
from bidtree.rules.strains import SYMBOLS
from bidtree.tree.agreement import KINDS, Agreement
from bidtree.tree.anchors import add_anchors
from bidtree.tree.guidance import NO_GUIDANCE, Guidance, Preference, Term
from bidtree.tree.model import (
    Case,
    Dropped,
    Item,
    Note,
    Removed,
    Replaced,
    Row,
    Rule,
    Section,
    See,
    System,
    rows_of,
    rules_of,
    spread_terms,
)
from bidtree.tree.scopes import GAP, Pattern, Tests

Value = TypeVar("Value")

_KINDS = {str: "a string", int: "a number", list: "a list", dict: "an object"}
_CALL = "[1-7](?:[CDHSN]{})|P|XX?"
_LABEL, _WRITTEN_LABEL = (
    re.compile(rf"{call}|\((?:{call})(?::\w+)?\)")
    for call in (_CALL.format(""), _CALL.format("|o?[Mm]|[xyz]"))
)
_RULE_FIELDS = {"rule", "rank", "differs", "shown", "cases"}
_ROW_FIELDS = {"auction", "bidder", "when", "differs", "fault", "terms", *KINDS}


class Damaged(Exception):
    pass


@dataclass(slots=True)
class _Open:
    """A row whose branch is being read."""

    row: Row | None
    auction: str
    when: int
    position: Position
    items: list[Item] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    taken: dict[str, int] = field(default_factory=dict)
    guidance: Guidance = NO_GUIDANCE

    def state(self, guidance: Guidance) -> None:
        self.guidance = Guidance(*map(add, self.guidance, guidance))
        if self.row:
            self.row.guidance = self.guidance


class Reader:
    def __init__(self, where: Where, when: int = ALWAYS, start: Position = START) -> None:
        self.where = where
        self.at: int | None = None
        """The index of the item being read."""
        self._open = [_Open(None, "", when, start)]
        self._rows = 0
        self._is_shown = False
        """In the overview of a rule, one call may have rows that serve different cases."""

    def system(self, document: dict[str, Any]) -> System:
        system = System(_field(document, "name", str), where=self.where)
        for name in ("author", "description", "base"):
            setattr(system, name, _field(document, name, str, ""))
        try:
            notation = Notation(
                _field(document, "locale", str, "en"), _field(document, "variant", str, "classic")
            )
        except NotationError as problem:
            raise Damaged(str(problem)) from None
        system.locale, system.variant = notation.locale, notation.variant
        system.removed = [_removed(each) for each in _field(document, "removed", list, [])]
        system.replaced = [_replaced(each) for each in _field(document, "replaced", list, [])]
        system.dropped = [_dropped(each) for each in _field(document, "dropped", list, [])]
        if "card" in document:
            system.card = _field(document, "card", dict)
        system.items = self._items(_field(document, "tree", list))
        system.guidance = self._open[0].guidance
        add_anchors(system)
        spread_terms(system.items, system.guidance.terms)
        return system

    def _items(self, tree: list[Any]) -> list[Item]:
        for self.at, item in enumerate(tree):
            if not isinstance(item, dict):
                self.at = None
                raise Damaged('each item of "tree" must be an object')
            if "auction" not in item:
                self._prose(item)
            elif self._rows >= MAX_ROWS:
                raise Damaged(f"the system has more than {MAX_ROWS:,} rows")
            else:
                self._rows += 1
                self._row(item)
        return self._open[0].items

    def _rule(self, item: dict[str, Any], when: int) -> Rule:
        if item.get("differs", "added") != "added":
            raise Damaged('"differs" must be "added" for a rule')
        rule = Rule(_tests(item, "rule", _WRITTEN_LABEL), [], when, self.where)
        rule.rank, rule.differs = _field(item, "rank", int), item.get("differs", "")
        for case in _field(item, "cases", list):
            if not isinstance(case, dict):
                raise Damaged('each item of "cases" must be an object')
            names = _field(case, "names", dict, {})
            if not all(
                re.fullmatch("o?[Mm]|[xyz]", name) and _is_suit(names[name]) for name in names
            ):
                raise Damaged('"names" must be like {"x": "H"}')
            tests = _tests(case, "tests", _LABEL)
            rule.cases.append(Case(names, tests, *self._inner(case, "tree", when)))
        if not rule.cases:
            raise Damaged("a rule must have a case")
        rule.items = (
            self._inner(item, "shown", when)[0] if len(rule.cases) > 1 else rule.cases[0].items
        )
        return rule

    def _inner(self, item: dict[str, Any], name: str, when: int) -> tuple[list[Item], Guidance]:
        """A tree within a rule."""
        reader = Reader(self.where, when, SOMEWHERE)
        reader._rows, reader._is_shown = self._rows, name == "shown"
        items = reader._items(_field(item, name, list))
        self._rows = reader._rows
        if not all(row.ours for row in rows_of(items)) or rules_of(items):
            raise Damaged("a rule must start with calls of ours")
        return items, reader._open[0].guidance

    def _row(self, item: dict[str, Any]) -> None:
        if unknown := item.keys() - _ROW_FIELDS:
            raise Damaged(f"a row has no field {min(unknown)!r}")
        auction = _field(item, "auction", str)
        while len(self._open) > 1 and not auction.startswith(self._open[-1].auction + "-"):
            self._open.pop()
        parent = self._open[-1]
        turn = _turn(auction[len(parent.auction) + bool(parent.row) :])
        if turn is None:
            raise Damaged(f"{auction!r} is not one canonical call more than a row above it")
        if len(self._open) > MAX_NESTING:
            raise Damaged(f"this auction has more than {MAX_NESTING} calls")
        says = _agreement(item)
        row = Row(auction, turn.call, "", says, _when(item, parent.when), parent.row, self.where)
        row.tag, row.fault = turn.tag, _field(item, "fault", str, "")
        row.differs = item.get("differs", "")
        if says.forcing not in (None, True, False, "game"):
            raise Damaged('"forcing" must be true, false or "game"')
        if says.agrees and not _is_suit(says.agrees):
            raise Damaged('"agrees" must be "C", "D", "H" or "S"')
        if row.differs not in ("", "added", "changed"):
            raise Damaged('"differs" must be "added" or "changed"')
        if not row.fault and not parent.position.after(turn.call, turn.ours):
            raise Damaged(explain(parent.position, parent.auction, turn.call, turn.ours)[0])
        position = parent.position.regardless("<>" if row.fault else turn.call, turn.ours)
        row.bidder = position.bidder
        if item.get("bidder", row.bidder) != row.bidder:
            raise Damaged(f'the bidder of {auction} must be "{row.bidder}"')
        if parent.taken.get(auction, 0) & row.when and not self._is_shown:
            raise Damaged(f"{auction} has two rows for one seat and vulnerability")
        parent.taken[auction] = parent.taken.get(auction, 0) | row.when
        self._add(row)
        self._open.append(_Open(row, auction, row.when, position))
        if "terms" in item:
            brought = tuple(map(_term, _field(item, "terms", list)))
            self._open[-1].state(Guidance(brought=brought))

    def _prose(self, item: dict[str, Any]) -> None:
        auction = _field(item, "in", str)
        while self._open and self._open[-1].auction != auction:
            self._open.pop()
        if not self._open:
            raise Damaged(f"this does not follow the row {auction!r} that it belongs in")
        parent = self._open[-1]
        when = ALWAYS if "term" in item or "prefer" in item else _when(item, parent.when)
        match sorted(item.keys() - {"in", "when"}):
            case ["means", "term"]:
                parent.state(Guidance(terms=(_term(item),)))
            case ["prefer"] | ["prefer", "yields"]:
                parent.state(Guidance(preferences=(_preference(item),)))
            case ["note"]:
                self._add(Note(_field(item, "note", str), when, self.where))
            case keys if "rule" in keys and {*keys} <= _RULE_FIELDS:
                self._add(self._rule(item, when))
            case ["see"]:
                self._add(See(_auction(item, "see"), when))
            case ["section"] if sum(len(each.sections) for each in self._open) < MAX_NESTING:
                self._add(section := Section(_field(item, "section", str), when, self.where))
                parent.sections.append(section)
            case ["section"]:
                raise Damaged(f"sections are nested more than {MAX_NESTING} deep")
            case ["end"] if parent.sections and parent.sections[-1].title == item["end"]:
                parent.sections.pop()
            case _:
                raise Damaged(
                    "this is no row, note, pointer, rule, term, preference, section or end of one"
                )

    def _add(self, item: Item) -> None:
        parent = self._open[-1]
        (parent.sections[-1].items if parent.sections else parent.items).append(item)
        if parent.row:
            parent.row.items = parent.items


def _field(
    item: dict[str, Any], name: str, kind: type[Value], default: Value | None = None
) -> Value:
    value = item.get(name, default)
    if not isinstance(value, kind):
        raise Damaged(f'"{name}" must be ' + _KINDS.get(kind, "true or false"))
    return value


def _term(item: object) -> Term:
    if not (isinstance(item, dict) and _field(item, "term", str).strip()):
        raise Damaged('a term must be like {"term": "invitational", "means": "8-9"}')
    return Term(item["term"], _field(item, "means", str), _when(item, ALWAYS))


def _preference(item: dict[str, Any]) -> Preference:
    places = _field(item, "prefer", list)
    for place in places or [None]:
        calls = place if isinstance(place, list) and place else [None]
        if not all(isinstance(call, str) and (call in CALLS or is_words(call)) for call in calls):
            raise Damaged('"prefer" must be a list like [["1N"], ["1H", "1S"]]')
    yields = _field(item, "yields", bool, False)
    return Preference(tuple(map(tuple, places)), _when(item, ALWAYS), yields)


def _is_suit(value: object) -> bool:
    return isinstance(value, str) and value in SYMBOLS


def _tests(item: dict[str, Any], name: str, labels: re.Pattern[str]) -> Tests:
    def pattern(calls: Any) -> Pattern:
        found = tuple(map(tuple, calls))
        if not all(each == GAP or (each and all(map(labels.fullmatch, each))) for each in found):
            raise TypeError
        return found

    try:
        tests = Tests(**_field(item, name, dict))
        flags = tests.game_forced, tests.contested, tests.we_opened
        is_sound = (
            all(isinstance(flag, bool | None) for flag in flags)
            and (isinstance(tests.trumps, bool | None) or labels.fullmatch(f"1{tests.trumps}"))
            and tests.through in ("", *BIDS)
            and tests.turn in (None, 0, 1, 2, 3)
        )
        if is_sound:
            unless = tuple(map(pattern, tests.unless))
            return tests._replace(auction=pattern(tests.auction), unless=unless)
    except TypeError:
        pass
    raise Damaged(
        f'"{name}" must hold tests like {{"auction": [["..."], ["(2H)"]], "trumps": "S"}}'
    )


def _agreement(item: dict[str, Any]) -> Agreement:
    return Agreement(**{name: _field(item, name, KINDS[name]) for name in item if name in KINDS})


def _auction(item: dict[str, Any], name: str) -> str:
    auction = _field(item, name, str)
    try:
        if (turns := split(auction)) and all(_turn(label(*turn)) for turn in turns):
            return auction
    except ValueError:
        pass
    raise Damaged(f"{auction!r} is not a canonical auction")


@lru_cache(maxsize=1024)
def _turn(text: str) -> Turn | None:
    try:
        (turn,) = split(text)
    except ValueError:
        return None
    sound = (turn.call in CALLS or is_words(turn.call)) and re.fullmatch(r"\w*", turn.tag)
    return turn if sound and label(*turn) == text else None


def _when(item: dict[str, Any], within: int) -> int:
    if "when" not in item:
        return within
    when = 0
    try:
        for part in _field(item, "when", list):
            when |= condition(part.get("seat", SEATS), part.get("vul", VULS))
    except (AttributeError, TypeError, ValueError):
        raise Damaged('"when" must be a list like [{"seat": [3, 4], "vul": ["none"]}]') from None
    if not when or when & ~within:
        raise Damaged('"when" must hold somewhere, and only where the row above applies')
    return when


def _removed(item: object) -> Removed:
    if not isinstance(item, dict):
        raise Damaged('each item of "removed" must be an object')
    return Removed(_auction(item, "auction"), _field(item, "meaning", str, ""), _when(item, ALWAYS))


def _dropped(item: object) -> Dropped:
    if not isinstance(item, dict):
        raise Damaged('each item of "dropped" must be an object')
    auction = _field(item, "in", str) and _auction(item, "in")
    calls = tuple(map(_removed, _field(item, "calls", list)))
    return Dropped(auction, _tests(item, "rule", _WRITTEN_LABEL), calls, _when(item, ALWAYS))


def _replaced(item: object) -> Replaced:
    if not isinstance(item, dict):
        raise Damaged('each item of "replaced" must be an object')
    notes = tuple(_field(item, "notes", list, []))
    if not all(isinstance(note, str) for note in notes):
        raise Damaged('"notes" must be a list of strings')
    return Replaced(_auction(item, "auction"), _agreement(item), notes, _when(item, ALWAYS))
