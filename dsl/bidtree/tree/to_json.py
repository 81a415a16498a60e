"""The tree as JSON: a flat list in the order of the page, an item a line, to diff well."""

import json
import re
from collections.abc import Sequence
from functools import cache
from json.encoder import encode_basestring as _quote
from typing import Any

from bidtree.common.limits import heavy_work
from bidtree.rules.conditions import ALWAYS, SEATS, VULS, parts
from bidtree.tree.agreement import KINDS
from bidtree.tree.guidance import NO_GUIDANCE, Guidance, Term
from bidtree.tree.model import Dropped, Item, Note, Removed, Replaced, Row, Rule, Section, System
from bidtree.tree.scopes import Tests

FORMAT = 2
"""The newest. A system that needs nothing new is written as format 1, which any release opens."""

_FIELDS_OF_1 = {"meaning", "alert", "proposed", "announce", "convention", "origin"}
_NEW_IN_2 = re.compile(
    ', "(?:' + "|".join(["rule", "term", "terms", "prefer", *KINDS.keys() - _FIELDS_OF_1]) + ')": '
)

_ENCODER = json.JSONEncoder(ensure_ascii=False)


def to_json(system: System) -> str:
    members = [f'"name": {_quote(system.name)}']
    for name in ("author", "description", "locale", "variant", "base"):
        if value := getattr(system, name):
            members.append(f'"{name}": {_quote(value)}')
    lines: list[str] = []
    with heavy_work():
        _guidance(system.guidance, "", lines)
        _write(system.items, "", ALWAYS, lines)
    tree = _list(lines)
    is_new = _NEW_IN_2.search(tree) or "format" in (system.card or ())
    members = [f'"format": {2 if is_new else 1}', *members, f'"tree": {tree}']
    if system.removed:
        members.append(f'"removed": {_list([_removed(each) for each in system.removed])}')
    if system.dropped:
        members.append(f'"dropped": {_list([_dropped(each) for each in system.dropped])}')
    if system.replaced:
        # A key of the document, not of the row: a reader of format 1 skips it and opens the rest.
        members.append(f'"replaced": {_list([_replaced(each) for each in system.replaced])}')
    if system.card is not None:
        members.append(f'"card": {_spread(system.card, 2)}')
    return "{\n" + ",\n".join(members) + "\n}\n"


def _write(items: Sequence[Item], auction: str, within: int, lines: list[str]) -> None:
    for item in items:
        when = "" if item.when == within else _when(item.when, within)
        if isinstance(item, Row):
            lines.append(
                f'{{"auction": {_quote(item.auction)}, "bidder": "{item.bidder}", '
                f'"meaning": {_quote(item.says.meaning)}{when}{_extras(item)}}}'
            )
            if item.guidance is not NO_GUIDANCE:
                _guidance(item.guidance, item.auction, lines)
            if item.items:
                _write(item.items, item.auction, item.when, lines)
            continue
        place = f'"in": {_quote(auction)}'
        if isinstance(item, Note):
            lines.append(f'{{{place}, "note": {_quote(item.text)}{when}}}')
        elif isinstance(item, Section):
            lines.append(f'{{{place}, "section": {_quote(item.title)}{when}}}')
            _write(item.items, auction, within, lines)
            lines.append(f'{{{place}, "end": {_quote(item.title)}}}')
        elif isinstance(item, Rule):
            lines.append(f"{{{place}, {_rule(item)}{when}}}")
        else:
            lines.append(f'{{{place}, "see": {_quote(item.auction)}{when}}}')


def _guidance(guidance: Guidance, auction: str, lines: list[str]) -> None:
    place = f'"in": {_quote(auction)}'
    lines += (f"{{{place}, {_term(term)}}}" for term in guidance.terms)
    for calls, when, yields in guidance.preferences:
        rest = ', "yields": true' * yields + _when(when, ALWAYS)
        lines.append(f'{{{place}, "prefer": {_ENCODER.encode(calls)}{rest}}}')


def _term(term: Term) -> str:
    return f'"term": {_quote(term.words)}, "means": {_quote(term.means)}{_when(term.when, ALWAYS)}'


def _rule(rule: Rule) -> str:
    def tree(items: Sequence[Item], guidance: Guidance = NO_GUIDANCE) -> str:
        lines: list[str] = []
        _guidance(guidance, "", lines)
        _write(items, "", rule.when, lines)
        return _list(lines)

    cases = []
    for case in rule.cases:
        names = f'"names": {_ENCODER.encode(case.names)}, ' if case.names else ""
        rows = tree(case.items, case.guidance)
        cases.append(f'{{{names}"tests": {_tests(case.tests)}, "tree": {rows}}}')
    differs = f', "differs": "{rule.differs}"' if rule.differs else ""
    shown = f', "shown": {tree(rule.items)}' if len(cases) > 1 else ""
    head = f'"rule": {_tests(rule.tests)}, "rank": {rule.rank}{differs}'
    return f'{head}{shown}, "cases": {_list(cases)}'


def _tests(tests: Tests) -> str:
    defaults = Tests._field_defaults
    return _ENCODER.encode(
        {name: value for name, value in tests._asdict().items() if value != defaults[name]}
    )


def _extras(row: Row) -> str:
    fields = row.says.details()
    if row.differs or row.fault:
        fields |= {name: text for name in ("differs", "fault") if (text := getattr(row, name))}
    extras = ", " + _ENCODER.encode(fields)[1:-1] if fields else ""
    if row.guidance.brought:
        terms = ", ".join(f"{{{_term(term)}}}" for term in row.guidance.brought)
        extras += f', "terms": [{terms}]'
    return extras


def _removed(old: Removed) -> str:
    auction, meaning, when = old
    return f'{{"auction": {_quote(auction)}, "meaning": {_quote(meaning)}{_when(when, ALWAYS)}}}'


def _dropped(old: Dropped) -> str:
    calls = ", ".join(map(_removed, old.calls))
    rule = f'"in": {_quote(old.auction)}, "rule": {_tests(old.tests)}'
    return f'{{{rule}, "calls": [{calls}]{_when(old.when, ALWAYS)}}}'


def _replaced(old: Replaced) -> str:
    fields = {"auction": old.auction, "meaning": old.says.meaning} | old.says.details()
    if old.notes:
        fields["notes"] = old.notes
    return f"{_ENCODER.encode(fields)[:-1]}{_when(old.when, ALWAYS)}}}"


@cache
def _when(when: int, within: int) -> str:
    if when == within:
        return ""
    stated = [
        {name: some for name, some in (("seat", seats), ("vul", vuls)) if some not in (SEATS, VULS)}
        for seats, vuls in parts(when)
    ]
    return f', "when": {json.dumps(stated)}'


def _list(lines: list[str]) -> str:
    return "[\n" + ",\n".join(lines) + "\n]" if lines else "[]"


def _spread(value: Any, levels: int) -> str:
    """JSON with a line for each entry, so many levels down."""
    if levels and value and isinstance(value, dict):
        members = (f"{_quote(key)}: {_spread(each, levels - 1)}" for key, each in value.items())
        return "{\n" + ",\n".join(members) + "\n}"
    if levels and isinstance(value, list):
        return _list([_spread(each, levels - 1) for each in value])
    return _ENCODER.encode(value)
