"""A system as data for a page's script. site_templates/core/system.js gives the format."""

from collections.abc import Callable

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from bidtree.common.limits import heavy_work
from bidtree.hands.expressions import ANY_HAND, to_json
from bidtree.hands.picture import NOT_THE_SUIT_BID, reading_of
from bidtree.hands.reader import Reading
from bidtree.rules.conditions import ALWAYS, alike
from bidtree.tree.agreement import Agreement
from bidtree.tree.model import Case, Row, Rule, System, rows_of, rules_of
from bidtree.tree.scopes import Tests

_Json = dict[str, object]


def system_data(system: System, html: Callable[[Row], str]) -> Markup:
    """JSON that is safe in a `<script>`. `html` gives what the script may show of a row, if any."""
    packer = _Packer(bool(system.rules), html)
    with heavy_work():
        data = {"top": packer.top(system), "says": packer.says}
        return htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))


class _Packer:
    def __init__(self, has_rules: bool, html: Callable[[Row], str]) -> None:
        self._has_rules = has_rules
        self._html = html
        self._places: dict[object, int] = {}
        self.says: list[_Json] = [{}]
        """Many rows say the same of a hand, so each has a place in this list."""

    def top(self, block: System | Case) -> list[object]:
        return self._packed("", 0, block, ALWAYS, {})

    def _packed(
        self, label: str, says: int, block: System | Case | Row, when: int, rare: _Json
    ) -> list[object]:
        if not (block.items or rare):
            return [label, says]
        rows = [self._row(row, when) for row in rows_of(block.items) if row.definite]
        if rules := self._has_rules and rules_of(block.items):
            rare["rules"] = list(map(self._rule, rules))
        if block.guidance.preferences:
            rare["preferences"] = block.guidance.preferences
        return [label, says, rows, rare] if rare else [label, says, rows]

    def _row(self, row: Row, within: int) -> list[object]:
        rare: _Json = {}
        if row.when != within:
            rare["when"] = row.when
        if row.anchor != row.auction and not row.general:
            rare["anchor"] = row.anchor
        if html := self._html(row):
            rare["html"] = html
        if row.terms and len(kinds := alike(row.when, [term.when for term in row.terms])) > 1:
            rare["variants"] = [[when, self._place(row, when)] for when in kinds]
        return self._packed(row.label, self._place(row, row.when), row, row.when, rare)

    def _place(self, row: Row, when: int) -> int:
        says, reading = row.says, reading_of(row, when)
        key = (not says.meaning, says[1:], reading[:3], reading.remarks)
        if (place := self._places.get(key)) is None:
            place = self._places[key] = len(self.says)
            self.says.append(_says(says, reading))
        return place

    def _rule(self, rule: Rule) -> _Json:
        cases = [[_given(case.tests), self.top(case)] for case in rule.cases]
        return {"when": rule.when, "anchor": rule.anchor, "cases": cases}


def _says(says: Agreement, reading: Reading) -> _Json:
    read = {
        "promise": reading.promise != ANY_HAND and to_json(reading.promise),
        "typical": reading.typical != ANY_HAND and to_json(reading.typical),
        "whole": reading.extent == "whole",
        "artificial": "artificial" in reading.remarks,
        "conventional": not reading.remarks.isdisjoint(NOT_THE_SUIT_BID),
    }
    adds = says.shows.lower().split()[:1] == ["and"]
    fields = {
        "meaning": bool(says.meaning) or None,
        "alerted": bool(says.alert or says.announce) or None,
        "artificial": says.artificial,
        "agrees": says.agrees or None,
        "forcing": says.forcing,
        "forces": reading.forcing,
        "shows": "and" if adds else bool(says.shows) or None,
        "reading": {name: value for name, value in read.items() if value},
    }
    return {name: value for name, value in fields.items() if value is not None}


def _given(tests: Tests) -> _Json:
    defaults = Tests._field_defaults
    return {name: value for name, value in tests._asdict().items() if value != defaults[name]}
