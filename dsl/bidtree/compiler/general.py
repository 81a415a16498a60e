"""`anywhere`: spells a general rule out into cases, each of which grows as a small tree.

A case has a suit for each pattern name, and one definite call for each that follows the last
`...`, so that its rows know what is legal and where to count their steps from.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import product

from bidtree.compiler import spelling, written
from bidtree.compiler.claims import Branch, Claim, Contents, General, Kind, Scope
from bidtree.compiler.findings import Findings
from bidtree.compiler.misspelling import in_notation
from bidtree.compiler.patterns import Bound, bound_suit
from bidtree.compiler.spelling import NAMED_SUITS, Choice, Unreadable, Written
from bidtree.rules.auctions import Turn, label, split
from bidtree.rules.calls import RANK, is_words
from bidtree.rules.position import SOMEWHERE, Position
from bidtree.rules.strains import BY_LETTER
from bidtree.tree.model import Case, Item, Row, Rule, Section, rows_of
from bidtree.tree.scopes import GAP, Pattern, Tests

Shape = tuple[Written | None, ...]
"""A pattern as it was written. None is `...`."""

_DOTS = re.compile(r"\.{3}|…")
_MOST_CASES = 20_000
_ROWS = written.Bid | written.SystemOn


def ranked(rules: list[General]) -> list[tuple[int, General]]:
    """The rules beneath one row: an extension's come before its base's, and then as written."""

    def place(rule: General) -> tuple[int, int]:
        compiled = rule.statement.compiled
        return -rule.scope.layer, compiled.rank if compiled else 0

    return list(enumerate(sorted(rules, key=place)))


def spell_out(general: General, rank: int, findings: Findings) -> Iterator[Branch]:
    """Gives `general` its rule, and yields the root of each case for the caller to complete."""
    statement, scope = general.statement, general.scope
    for section, since in scope.sections:
        for replaced in section.replaced[since:]:
            scope = scope._replace(when=scope.when & ~replaced)
    if not scope.when or written.UNREAD in (statement.calls, *statement.unless):
        return
    if statement.compiled:
        general.rule = rule = _inherited(deepcopy(statement.compiled), scope.when)
    else:
        general.rule = rule = Rule(statement.tests, where=statement.where)
        try:
            cases = list(_cases(general, rule))
        except Unreadable as problem:
            hint = in_notation(problem.hint, scope.notation)
            findings.report(statement, scope, "rule", problem.message, hint)
            return
        if not cases:
            findings.illegal_here(statement, scope, lambda: ("no legal auction matches this", ""))
        elif statement.body and not any(
            isinstance(each, _ROWS) for each in written.beneath(statement)
        ):
            findings.idle(statement, scope, "this general rule has no rows", "")
        else:
            findings.done.add(statement)
        scope = scope._replace(patterned=scope.patterned or len(cases) > 1)
        for case, position in cases:
            rule.cases.append(case)
            general.cases.append(_root(statement, scope, case, position))
            yield general.cases[-1]
    rule.when, rule.rank = scope.when, rank
    rule.differs = "added" if 0 < scope.layer == findings.layer else ""


def _inherited(rule: Rule, when: int) -> Rule:
    """A rule of a base in JSON. An extension may leave it fewer seats than its rows had."""

    def within(items: Sequence[Item]) -> list[Item]:
        kept: list[Item] = []
        for item in items:
            item.when &= when
            if isinstance(item, Rule):
                item = _inherited(item, item.when)
            elif isinstance(item, Row | Section):
                item.items = within(item.items)
            if item.when and not (isinstance(item, Rule) and not item.cases):
                kept.append(item)
        return kept

    for case in rule.cases:
        case.items = within(case.items)
    cases = [case for case in rule.cases if rows_of(case.items)]
    items = cases[0].items if len(cases) == 1 else within(rule.items)
    return replace(rule, cases=cases, items=items, differs="")


def written_tests(general: General, bound: Bound) -> Tests:
    """The tests as readers see them: a name that is not among these stays a name."""
    statement, above = general.statement, general.branch.position
    trumps = statement.tests.trumps
    return statement.tests._replace(
        auction=_as_written(_read(statement.calls, above), bound),
        unless=tuple(_as_written(_read(each, above), bound) for each in statement.unless),
        trumps=bound.get(trumps, trumps) if isinstance(trumps, str) else trumps,
    )


def _root(statement: written.Anywhere, scope: Scope, case: Case, position: Position) -> Branch:
    # Only messages show this auction.
    auction = "-".join("…" if each == GAP else each[0] for each in case.tests.auction) or "…"
    row = Row(auction, "", position.bidder, when=scope.when)
    inner = scope._replace(bound={**scope.bound, **case.names})
    whole = written.After(statement.where, "", statement.body)
    taken = [(Claim(Kind.PATH, whole, inner, Contents()), inner)]
    trumps = case.tests.trumps if isinstance(case.tests.trumps, str) else ""
    return Branch(row, position, taken, is_general=True, trumps=trumps)


def _cases(general: General, rule: Rule) -> Iterator[tuple[Case, Position]]:
    statement, outer, above = general.statement, general.scope.bound, general.branch.position
    shape = _read(statement.calls, above)
    exceptions = [_read(each, above) for each in statement.unless]
    trumps = statement.tests.trumps
    rule.tests = written_tests(general, outer)
    asks_passed = any(
        isinstance(each, written.When) and each.passed is not None
        for each in written.beneath(statement)
    )
    count = 0
    for bound in _bindings(shape, outer, trumps if isinstance(trumps, str) else ""):
        unless = {
            _spelled(each, more, above): None
            for each in exceptions
            for more in _bindings(each, bound)
        }
        tests = statement.tests._replace(
            unless=tuple(unless),
            trumps=bound_suit(trumps, bound) if isinstance(trumps, str) else trumps,
        )
        names = {name: suit for name, suit in bound.items() if name not in outer}
        pattern = _spelled(shape, bound, above)
        known = max((at + 1 for at, labels in enumerate(pattern) if labels == GAP), default=0)
        head = pattern[:known]
        for tail in product(*pattern[known:]):
            if (count := count + 1) > _MOST_CASES:
                message = f"this pattern stands for more than {_MOST_CASES:,} auctions"
                raise Unreadable(message, "write ... for the calls that do not matter")
            position = _position(above, head, [split(each)[0] for each in tail])
            if position is None:
                continue
            tests = tests._replace(auction=(*head, *((each,) for each in tail)))
            is_seated = not head and not general.branch.is_general
            for turn in (position.our_turn(),) if is_seated or not asks_passed else range(4):
                asked = turn if asks_passed else None
                yield Case(names, tests._replace(turn=asked)), position.reseated(turn)


def _read(calls: str, above: Position) -> Shape:
    shape: list[Written | None] = []
    for at, part in enumerate(_DOTS.split(calls)):
        if at and shape[-1:] != [None]:
            shape.append(None)
        if part.strip(" -–"):
            shape += spelling.read(part)
    for each in filter(None, shape):
        if any(is_words(one.call) if one.call else not one.level for one in each.choices):
            hint = "name the calls, as in 2x or 3C/D, or write ... for any calls"
            raise Unreadable(f"the pattern of a general rule cannot have {each.text}", hint)
    if shape and shape[0] and shape[0].plain == "P" and not above.opened:
        hint = "put the rule under when(seat=...), or its rows under when(passed=True)"
        raise Unreadable("a pattern starts at the opening bid, and not at a pass before it", hint)
    return tuple(shape)


def _bindings(shape: Shape, bound: Bound, also: str = "") -> list[Bound]:
    """Each way to give suits to the names that have none yet."""
    used = [one.strain for each in shape if each for one in each.choices]
    found = [bound]
    for name in dict.fromkeys([*used, also]):
        if name in ("M", "m") and name not in bound:
            found = [
                {**names, name: suit, f"o{name}": BY_LETTER[suit].other.letter}
                for names in found
                for suit in NAMED_SUITS[name]
            ]
        elif name in ("x", "y", "z") and name not in bound:
            found = [
                {**names, name: suit}
                for names in found
                for suit in NAMED_SUITS[name]
                if suit not in map(names.get, "xyz")
            ]
    return found


def _as_written(shape: Shape, bound: Bound) -> Pattern:
    def call(one: Choice) -> str:
        return one.call or one.level + bound.get(one.strain, one.strain)

    return tuple(
        tuple(dict.fromkeys(label(call(one), each.ours, each.tag) for one in each.choices))
        if each
        else GAP
        for each in shape
    )


def _spelled(shape: Shape, bound: Bound, above: Position) -> Pattern:
    """With a suit for each name, and with the passes that an auction leaves out."""
    pattern: list[tuple[str, ...]] = []
    before = above.ours
    for each, labels in zip(shape, _as_written(shape, bound), strict=True):
        for one in each.choices if each else ():
            bound_suit(one.strain, bound)
        if each and each.ours is before:
            pattern.append((label("P", not before),))
        pattern.append(labels)
        before = each.ours if each else None
    return (*pattern, ("(P)",)) if before else tuple(pattern)


def _position(above: Position, head: Pattern, tail: Sequence[Turn]) -> Position | None:
    """Where the auction stands after the pattern, or None if it cannot be our turn there."""
    position: Position | None = above
    if head:
        named = (split(labels[0])[0].call for labels in head if len(labels) == 1)
        position = SOMEWHERE.with_suits(above.suits | {call[1] for call in named if call in RANK})
    for call, ours, _ in tail:
        position = position and position.after(call, ours)
    return position if position and position.after("P", True) else None
