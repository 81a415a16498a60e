"""Which general rule became which, and where their order decides an answer."""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import product

from bidtree.history.compare.changes import Edit
from bidtree.history.compare.outline import OutlineNode, OutlineRule
from bidtree.rules.auctions import split
from bidtree.rules.calls import RANK
from bidtree.tree.scopes import GAP, Pattern, Tests

_Likeness = Callable[[OutlineRule], set[object]]


def earlier_forms(old: list[OutlineRule], new: list[OutlineRule]) -> dict[OutlineRule, OutlineRule]:
    """For each new rule that has one. The closest are paired first."""
    likenesses: list[_Likeness] = [
        lambda rule: {(rule.title, rule.when, _rows(rule.shown))},
        lambda rule: {(rule.title, _rows(rule.shown))},
        lambda rule: {_rows(rule.shown)},
        lambda rule: {(rule.title, each) for each in _first_rows(rule)},
        lambda rule: {(rule.title, call) for call in rule.shown.children},
        _first_rows,
        lambda rule: {rule.title},
    ]
    found: dict[OutlineRule, OutlineRule] = {}
    for likeness in likenesses:
        taken = set(found.values())
        left = {rule: likeness(rule) for rule in old if rule not in taken}
        for rule in (each for each in new if each not in found):
            marks = likeness(rule)
            if before := next((each for each in left if marks & left[each]), None):
                found[rule] = before
                del left[before]
    return found


def _rows(root: OutlineNode) -> object:
    return frozenset((node.auction, said) for node in root.walk() for said in node.agreements)


def _first_rows(rule: OutlineRule) -> set[object]:
    heads = rule.shown.children.values()
    return {(node.auction, said.meaning) for node in heads for said in node.agreements}


def precedence(earlier: dict[OutlineRule, OutlineRule]) -> Iterator[tuple[OutlineRule, Edit]]:
    """Each rule that has moved past another which gives one of its calls a different meaning."""
    now = sorted(earlier, key=lambda rule: rule.rank)
    was = sorted(now, key=lambda rule: earlier[rule].rank)
    blocks = SequenceMatcher(None, was, now, autojunk=False).get_matching_blocks()
    settled = {rule for _, at, size in blocks for rule in now[at : at + size]}
    for rule in (each for each in now if each not in settled):
        for other in (each for each in now if each in settled):
            wins = rule.rank < other.rank
            if wins != (earlier[rule].rank < earlier[other].rank) and _compete(rule, other):
                yield rule, Edit("order", *(("", other.title) if wins else (other.title, "")))
        settled.add(rule)


def _compete(one: OutlineRule, other: OutlineRule) -> bool:
    return any(
        _may_both_hold(tests, theirs) and _disagree(rows, their_rows)
        for (tests, rows), (theirs, their_rows) in product(one.cases.items(), other.cases.items())
    )


def _disagree(one: OutlineNode, other: OutlineNode) -> bool:
    return any(
        node.when & rival.when and _rows(node) != _rows(rival)
        for call, node in one.children.items()
        if (rival := other.children.get(call))
    )


def _may_both_hold(one: Tests, other: Tests) -> bool:
    """False only where the tests plainly exclude each other."""
    for name in ("trumps", "game_forced", "contested", "we_opened", "turn"):
        values = {getattr(one, name), getattr(other, name)} - {None}
        is_any_suit = name == "trumps" and True in values and False not in values
        if len(values) > 1 and not is_any_suit:
            return False
    return not (
        _part(one.auction, other.auction)
        or _part(one.auction[::-1], other.auction[::-1])
        or _excludes(one, other.auction)
        or _excludes(other, one.auction)
    )


def _part(one: Pattern, other: Pattern) -> bool:
    """Whether two patterns differ before either has a gap."""
    for ours, theirs in zip(one, other, strict=False):
        if GAP in (ours, theirs):
            return False
        if not {split(x)[0][:2] for x in ours} & {split(x)[0][:2] for x in theirs}:
            return True
    return any(labels != GAP for labels in (*one[len(other) :], *other[len(one) :]))


def _excludes(tests: Tests, pattern: Pattern) -> bool:
    """Whether the tests fail in every auction that the pattern matches."""
    if pattern in tests.unless:
        return True
    return any(
        all(RANK.get(call, -1) > RANK.get(tests.through, len(RANK)) for call, _, _ in turns)
        or (tests.contested is False and all(not ours and x != "P" for x, ours, _ in turns))
        for turns in ([split(each)[0] for each in labels] for labels in pattern)
    )
