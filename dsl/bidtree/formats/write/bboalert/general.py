"""The alerts of general rules: at each auction of the tree, and after one further call of theirs.

Tests such as `trumps=` depend on what earlier calls mean, which BBOalert cannot see. So each record
lists the auctions in which `Bidding` gives that answer. There are far too many to ask about one by
one, so auctions that no test can tell apart are asked about once.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import takewhile
from typing import NamedTuple

from bidtree.formats import bboalert_text
from bidtree.formats.bboalert_text import CODES
from bidtree.formats.write.bboalert.contexts import Ends, expressions
from bidtree.rules.auctions import THEIR_PASS, Turn, split
from bidtree.rules.calls import CALLS, RANK
from bidtree.rules.conditions import ALWAYS
from bidtree.rules.position import SOMEWHERE, Position
from bidtree.tree.bidding import Bidding
from bidtree.tree.matching import CaseSets, Patterns
from bidtree.tree.model import Case, Item, Row, Rule, System, rows_of, walk_items
from bidtree.tree.scopes import GAP, Pattern

_OUR_PASS = Turn("P", True)
_AS_IT_IS, _THEY_PASS = frozenset([""]), frozenset(["--"])
_NO_RULES = System("")


class _Record(NamedTuple):
    context: str
    call: str
    text: str


class _Group(CaseSets):
    """The cases of the rules that are in force at an auction."""

    def __init__(self) -> None:
        super().__init__()
        self.alike: dict[object, int] = {}
        """The set of those that have the same tests, their patterns aside."""
        self.matched = cache(self.matching)


class _Facts(NamedTuple):
    """What the tests can see, beside the patterns and the position. False if none asks."""

    situation: int
    rules: _Group
    contested: bool
    trumps: str | bool
    game_forced: bool
    we_opened: bool


class _Answer:
    """A rule's first call with its continuations, and the auctions that lead to it."""

    def __init__(self, records: Sequence[_Record]) -> None:
        self.records = records
        self.auctions: dict[int, list[Ends]] = {}


def records(system: System) -> dict[int, list[str]]:
    """The lines for each condition. None competes with another, or with a written row."""
    rules = system.rules
    whens = {rule.when for rule in rules} | {
        item.when for rule in rules for case in rule.cases for item in walk_items(case.items)
    }
    walk = _Walk(rules)
    for when in _parted(ALWAYS, whens):
        start = Bidding.start(system, when)
        walk.visit(start, "", walk.patterns.begun(0, start, 0))
    alike: dict[tuple[int, str], dict[str, str]] = {}
    for (context, call, text), when in walk.found().items():
        alike.setdefault((when, context), {})[call] = text
    lines: dict[int, list[str]] = {}
    for (when, context), texts in alike.items():
        # A list of calls saves repeating a long expression.
        if len(texts) > 1 and len(context) > 40:
            texts = {f"({'|'.join(texts)})": ",".join(texts.values())}
        lines.setdefault(when, []).extend(f"{context},{x},{text}" for x, text in texts.items())
    return lines


class _Walk:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self.patterns = _Patterns()
        tests = [case.tests for rule in rules for case in rule.cases]
        self._asked = {
            name
            for name in ("trumps", "game_forced", "contested", "we_opened", "turn")
            if any(getattr(each, name) is not None for each in tests)
        }
        highest = max((_highest_answered(case) for rule in rules for case in rule.cases), default=0)
        self._their_calls = {
            Turn(x, False): _code(x) for x in CALLS if x != "P" and RANK.get(x, 0) <= highest
        }
        self._tried: dict[object, tuple[int, int]] = {}
        """The cases whose other tests have been tried, and those of them that held."""
        self._by_cases: dict[object, dict[str, _Answer]] = {}
        self._literal: dict[_Record, int] = {}
        self._answers: dict[tuple[_Record, ...], _Answer] = {}
        self._by_rows: dict[object, _Answer] = {}
        self._at_our_turn: dict[object, dict[str, _Answer]] = {}
        self._at_their_turn: dict[object, dict[_Answer, frozenset[str]]] = {}

    def visit(self, bidding: Bidding, context: str, state: int) -> None:
        """`context` has every call so far, and `state` is how far each pattern has matched it."""
        when, was_ours = bidding.situation, bidding.position.ours
        # Their next call comes after our pass, whether that has a row or not.
        turns = _turns(bidding, [_OUR_PASS] if was_ours is False else [])
        for part in _parted(when, {x for whens in turns.values() for x in whens}):
            here = bidding if part == when else replace(bidding, situation=part)
            taken = {turn for turn, whens in turns.items() if any(x & part for x in whens)}
            self._note_answers(here, context, state, taken)
        for turn, before, after in _steps(bidding, context, turns):
            row = after.trail[-1]
            if row.general and (record := _record(before, row)):
                self._literal[record] = self._literal.get(record, 0) | after.situation
            if after.position.opened:
                now = self.patterns.along(state, after, len(bidding.trail))
                self.visit(after, before + _code(turn.call), now)

    def found(self) -> dict[_Record, int]:
        """Each record, and where it applies."""
        found = dict(self._literal)
        known: dict[frozenset[Ends], list[str]] = {}
        for answer in self._answers.values():
            for when, auctions in answer.auctions.items() if answer.records else ():
                if (key := frozenset(auctions)) not in known:
                    known[key] = expressions(auctions)
                for start in known[key]:
                    for each in answer.records:
                        record = each._replace(context=start + each.context)
                        found[record] = found.get(record, 0) | when
        return found

    def _note_answers(self, bidding: Bidding, context: str, state: int, taken: set[Turn]) -> None:
        """For the calls that leave the tree here. `taken` are those that stay in it."""
        when, position = bidding.situation, bidding.position
        facts = self._facts(bidding)
        ends = _THEY_PASS if position.ours else _AS_IT_IS
        passed = self.patterns.after(state, THEIR_PASS) if position.ours else state
        for call, answer in self._ours(bidding, passed, facts).items():
            if Turn(call, True) not in taken:
                answer.auctions.setdefault(when, []).append((context, ends))
        if position.ours is not False:
            written = {_code(turn.call) for turn in taken if not turn.ours}
            for answer, calls in self._theirs(bidding, state, facts).items():
                if calls := calls - written if written else calls:
                    answer.auctions.setdefault(when, []).append((context, calls))

    def _facts(self, bidding: Bidding) -> _Facts:
        return _Facts(
            bidding.situation,
            self.patterns.group(bidding),
            "contested" in self._asked and bidding.contested,
            "trumps" in self._asked and bidding.trumps,
            "game_forced" in self._asked and bidding.game_forced,
            "we_opened" in self._asked and bool(bidding.trail) and bidding.trail[0].ours,
        )

    def _ours(
        self, bidding: Bidding, state: int, facts: _Facts, turn: Turn | None = None
    ) -> dict[str, _Answer]:
        """What the rules say for each call of ours, written rows aside.

        If they make a `turn` first, `state` and `facts` are those after it.
        """
        position = bidding.position.after(turn.call, False) if turn else bidding.position
        assert position
        key = facts, _seen(position, "turn" in self._asked), self.patterns.matched(state)
        if key not in self._at_our_turn:
            bare = replace(bidding, written=()) if bidding.written else bidding
            here = bare.after(turn) if turn else bare
            assert here
            self._at_our_turn[key] = self._offered(here, facts.rules, self._cases(here, *key))
        return self._at_our_turn[key]

    def _cases(self, bidding: Bidding, facts: _Facts, seen: object, matched: int) -> int:
        """The set that `bidding.cases` would list."""
        group, key = facts.rules, (facts[1:], seen)
        matching, (tried, held) = group.matched(matched), self._tried.get(key, (0, 0))
        while untried := matching & ~tried:
            case = group.cases[untried.bit_length() - 1]
            alike = group.alike[_other_tests(case)]
            tried |= alike
            if bidding.holds(case.tests):
                held |= alike
            self._tried[key] = tried, held
        return matching & held

    def _offered(self, bidding: Bidding, group: _Group, cases: int) -> dict[str, _Answer]:
        position = bidding.position
        key = bidding.situation, _seen(position, False), group, cases
        if key not in self._by_cases:
            by_call = bidding.by_call(case.items for case in group.listed(cases))
            self._by_cases[key] = {
                call: self._answer(bidding, call, rows)
                for (call, _), rows in by_call.items()
                if (after := position.after(call, True)) and after.opened
            }
        return self._by_cases[key]

    def _theirs(self, bidding: Bidding, state: int, facts: _Facts) -> dict[_Answer, frozenset[str]]:
        """Each answer to a bid or double of theirs, with the calls that it answers."""
        position = bidding.position
        key = facts, _seen(position, "turn" in self._asked), _forbidden(position, False), state
        if key not in self._at_their_turn:
            found: dict[_Answer, set[str]] = {}
            bare = replace(bidding, written=())
            facts = facts._replace(contested="contested" in self._asked)
            for turn, code in self._their_calls.items():
                if position.after(turn.call, False):
                    now = self.patterns.after(state, turn)
                    for answer in self._ours(bare, now, facts, turn).values():
                        found.setdefault(answer, set()).add(code)
            self._at_their_turn[key] = {each: frozenset(calls) for each, calls in found.items()}
        return self._at_their_turn[key]

    def _answer(self, bidding: Bidding, call: str, rows: Sequence[Row]) -> _Answer:
        when = bidding.situation
        key = when, *rows
        if key not in self._by_rows:
            after = bidding.after(Turn(call, True))
            assert after
            row = after.trail[-1]
            # Only its own rows: what other rules add beneath them depends on the auction.
            position = SOMEWHERE.regardless(row.call, True)
            alone = Bidding(_NO_RULES, when, position, (row,), after.written)
            found = () if row.proposed else tuple(_branch(alone, ""))
            self._by_rows[key] = self._answers.setdefault(found, _Answer(found))
        return self._by_rows[key]


class _Patterns(Patterns):
    """Those of all the rules, each from where its branch begins."""

    def __init__(self) -> None:
        super().__init__()
        self._place = cache(lambda depth, pattern: self.add(pattern))
        """Rules that begin after as many calls share their patterns."""
        self._starts = cache(self._first_bits)
        self._groups: dict[object, _Group] = {}

    def begun(self, state: int, bidding: Bidding, depth: int) -> int:
        """With the patterns of the rules whose branch is that many calls long."""
        for rule, at in takewhile(lambda each: each[1] >= depth, bidding.rules):
            if at == depth:
                state |= self._starts(rule, depth)
        return self.past_gaps(state)

    def along(self, state: int, bidding: Bidding, done: int) -> int:
        """After the calls that follow the first `done`."""
        for at, row in enumerate(bidding.trail[done:], done):
            if at and row.ours and bidding.trail[at - 1].ours:
                state = self.after(state, THEIR_PASS)
            state = self.after(state, Turn(row.call, row.ours, row.tag))
            state = self.begun(state, bidding, at + 1)
        return state

    def group(self, bidding: Bidding) -> _Group:
        if (group := self._groups.get(bidding.rules)) is None:
            group = self._groups[bidding.rules] = _Group()
            for rule, depth in bidding.rules:
                for case in rule.cases:
                    tests = _other_tests(case)
                    group.alike[tests] = group.alike.get(tests, 0) | 1 << len(group.cases)
                    group.add(case, partial(self._last_bit, depth))
        return group

    def _last_bit(self, depth: int, pattern: Pattern) -> int:
        return self._place(depth, pattern) + len(pattern)

    def _first_bits(self, rule: Rule, depth: int) -> int:
        patterns = {x for case in rule.cases for x in (case.tests.auction, *case.tests.unless)}
        return sum(1 << self._place(depth, pattern) for pattern in patterns)


def _other_tests(case: Case) -> object:
    _auction, _unless, *others = case.tests
    return tuple(others)


def _highest_answered(case: Case) -> int:
    """It answers no bid of theirs above this rank."""
    last = split((GAP, *case.tests.auction)[-1][0])[0].call
    own = max((RANK.get(row.call, len(RANK)) for row in rows_of(case.items)), default=0)
    if last in ("P", "X", "XX"):
        return 0
    return min(own, RANK.get(last, own), RANK.get(case.tests.through, own))


@cache
def _seen(position: Position, with_turn: bool) -> object:
    """What the tests and the laws can see of a position."""
    return position.bid, _forbidden(position, True), with_turn and position.our_turn()


@cache
def _forbidden(position: Position, ours: bool) -> tuple[str, ...]:
    """Which of the calls that are not bids one side may not make."""
    return tuple(call for call in CODES if position.fault(call, ours))


def _parted(when: int, conditions: Iterable[int]) -> list[int]:
    """Its parts, in each of which every condition holds throughout or not at all."""
    parts = [when]
    for each in sorted(conditions):
        parts = [x for part in parts for x in (part & each, part & ~each) if x]
    return parts


def _turns(bidding: Bidding, always: Iterable[Turn] = ()) -> dict[Turn, set[int]]:
    """The next calls that have rows, each with the conditions of those rows."""
    turns = {turn: {ALWAYS} for turn in always}

    def add(items: Sequence[Item]) -> None:
        for row in rows_of(items):
            if not row.definite or not row.when & bidding.situation:
                continue
            if (row.call, row.ours) != THEIR_PASS[:2]:
                turns.setdefault(Turn(row.call, row.ours), set()).add(row.when)
            elif row.tag and bidding.position.ours:
                add(row.items)

    for items in bidding.written:
        add(items)
    return turns


def _steps(
    bidding: Bidding, context: str, turns: dict[Turn, set[int]]
) -> Iterator[tuple[Turn, str, Bidding]]:
    """Each of those calls that is agreed, with its context and what follows it."""
    for turn, whens in turns.items():
        for part in _parted(bidding.situation, whens):
            if not any(when & part for when in whens):
                continue
            here = bidding if part == bidding.situation else replace(bidding, situation=part)
            after = here.after(turn)
            if after and not any(row.proposed for row in after.trail[len(bidding.trail) :]):
                yield turn, context + "--" * (turn.ours is bidding.position.ours), after


def _branch(bidding: Bidding, context: str) -> Iterator[_Record]:
    """The records of the latest call and of its continuations."""
    row = bidding.trail[-1]
    if record := _record(context, row):
        yield record
    for _, before, after in _steps(bidding, context + _code(row.call), _turns(bidding)):
        yield from _branch(after, before)


def _record(context: str, row: Row) -> _Record | None:
    text = row.ours and bboalert_text.write(row.meaning or row.announce, row.alert)[0]
    return _Record(context, _code(row.call), text) if text else None


def _code(call: str) -> str:
    return CODES.get(call, call)
