"""A system as data for a page's script. site_templates/core/system.js gives the format."""

import json
from collections.abc import Callable
from functools import lru_cache

from markupsafe import Markup

from bidtree.common.cache import cached_each
from bidtree.common.limits import heavy_work
from bidtree.hands.expressions import ANY_HAND, Expression, to_json
from bidtree.hands.picture import NOT_THE_SUIT_BID, read_text, terms_of
from bidtree.hands.reader import Extent, Reading, unnumbered
from bidtree.hands.reader.terms import Terms
from bidtree.rules.conditions import ALWAYS, alike
from bidtree.site.assets import json_script
from bidtree.tree.agreement import Agreement
from bidtree.tree.model import Case, Row, Rule, System, rows_of, rules_of
from bidtree.tree.scopes import Tests

_Json = dict[str, object]
_Text = tuple[str, str, Terms]
"""A meaning, its `shows=`, and the terms in force."""


def system_data(system: System, html: Callable[[Row], str]) -> Markup:
    """JSON that is safe in a `<script>`. `html` gives what it shows of a general rule's row."""
    packer = _Packer(bool(system.rules), html)
    with heavy_work():
        data: _Json = {"top": packer.top(system), "says": packer.says(system.name)}
        data["alike"] = alike(ALWAYS, packer.conditions)
        return json_script(data)


class _Packer:
    def __init__(self, has_rules: bool, html: Callable[[Row], str]) -> None:
        self._has_rules = has_rules
        self._html = html
        self.conditions: set[int] = set()
        """Those of the rows and rules packed so far."""
        self._waiting: dict[tuple[_Text, tuple[object, ...]], list[list[object]]] = {}
        """The packed rows that say the same, until each gets its place among the `says`."""

    def top(self, block: System | Case) -> list[object]:
        return ["", 0, *self._beneath(block, ALWAYS, {})]

    def says(self, name: str) -> list[_Json]:
        """What the rows packed so far say. Many say the same of a hand, and share an entry."""
        # Reading is the slowest part of a build, and an edit leaves most meanings as they were.
        readings = cached_each(_read, {text for text, _ in self._waiting}, "read", name)
        entries: list[_Json] = [{}]
        places: dict[object, int] = {}
        for (text, details), rows in self._waiting.items():
            key = (not text[0], details, readings[text])
            if (place := places.get(key)) is None:
                place = places[key] = len(entries)
                entries.append(_says(Agreement._make((text[0], *details)), readings[text]))
            for packed in rows:
                packed[1] = place
        return entries

    def _beneath(self, block: System | Case | Row, when: int, rare: _Json) -> list[object]:
        rows = [self._row(row, when) for row in rows_of(block.items) if row.definite]
        if rules := self._has_rules and rules_of(block.items):
            rare["rules"] = list(map(self._rule, rules))
        if block.guidance.preferences:
            rare["preferences"] = block.guidance.preferences
        return [rows, rare] if rare else [rows]

    def _row(self, row: Row, within: int) -> list[object]:
        rare: _Json = {}
        if row.when != within:
            rare["when"] = row.when
        if row.rule:
            if html := self._html(row):
                rare["html"] = html
        elif row.anchor != row.auction:
            rare["anchor"] = row.anchor
        if row.terms and len(kinds := alike(row.when, [term.when for term in row.terms])) > 1:
            rare["variants"] = [self._entry(when, row, when) for when in kinds]
        packed = self._entry(row.label, row, row.when)
        if row.items or rare or row.guidance.preferences:
            packed += self._beneath(row, row.when, rare)
        return packed

    def _entry(self, name: str | int, row: Row, when: int) -> list[object]:
        packed: list[object] = [name, 0]
        self.conditions.add(when)
        says = row.says
        if row.terms:
            text = says.meaning, says.shows, terms_of(row, when)
        else:
            text = unnumbered(says.meaning), says.shows, ()
        self._waiting.setdefault((text, says[1:]), []).append(packed)
        return packed

    def _rule(self, rule: Rule) -> _Json:
        self.conditions.add(rule.when)
        cases = [[_given(case.tests), self.top(case)] for case in rule.cases]
        return {"when": rule.when, "anchor": rule.anchor, "cases": cases}


def _says(says: Agreement, read: str) -> _Json:
    adds = says.shows.lower().split()[:1] == ["and"]
    fields = {
        "meaning": bool(says.meaning) or None,
        "alerted": bool(says.alert or says.announce) or None,
        "artificial": says.artificial,
        "agrees": says.agrees or None,
        "forcing": says.forcing,
        "shows": "and" if adds else bool(says.shows) or None,
        **json.loads(read),
    }
    return {name: value for name, value in fields.items() if value is not None}


def _read(text: _Text) -> str:
    promise, typical, extent, _, remarks, _ = read_text(*text)
    return _as_json(promise, typical, extent, remarks)


@lru_cache(maxsize=1 << 14)
def _as_json(
    promise: Expression, typical: Expression, extent: Extent, remarks: frozenset[str]
) -> str:
    fields = {
        "promise": promise != ANY_HAND and to_json(promise),
        "typical": typical != ANY_HAND and to_json(typical),
        "whole": extent == "whole",
        "artificial": "artificial" in remarks,
        "conventional": not remarks.isdisjoint(NOT_THE_SUIT_BID),
    }
    given = {name: value for name, value in fields.items() if value}
    return json.dumps({"forces": Reading(remarks=remarks).forcing, "reading": given})


def _given(tests: Tests) -> _Json:
    defaults = Tests._field_defaults
    return {name: value for name, value in tests._asdict().items() if value != defaults[name]}
