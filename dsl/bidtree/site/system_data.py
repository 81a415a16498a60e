"""A system as data for a page's script. site_templates/core/system.js gives the format."""

from collections.abc import Callable, Sequence

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from bidtree.common.limits import heavy_work
from bidtree.rules.conditions import ALWAYS, each_situation
from bidtree.tree import meanings
from bidtree.tree.model import Item, Row, Rule, System, rows_of, rules_of
from bidtree.tree.scopes import Tests

_Json = dict[str, object]


def system_data(system: System, html: Callable[[Row], str]) -> Markup:
    """JSON that is safe in a `<script>`. `html` gives what the script may show of a row, if any."""
    packer = _Packer(system, html)
    with heavy_work():
        data = {"top": packer.top(system.items), "says": list(map(dict, packer.says))}
        return htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))


class _Packer:
    def __init__(self, system: System, html: Callable[[Row], str]) -> None:
        self._system = system
        self._html = html
        self.says: dict[tuple[tuple[str, object], ...], int] = {(): 0}

    def top(self, items: Sequence[Item]) -> list[object]:
        return self._packed("", 0, items, ALWAYS, {})

    def _packed(
        self, label: str, says: int, items: Sequence[Item], when: int, rare: _Json
    ) -> list[object]:
        if not (items or rare):
            return [label, says]
        rows = [self._row(row, when) for row in rows_of(items) if row.definite]
        if rules := self._system.rules and rules_of(items):
            rare["rules"] = list(map(self._rule, rules))
        return [label, says, rows, rare] if rare else [label, says, rows]

    def _row(self, row: Row, within: int) -> list[object]:
        rare: _Json = {}
        if row.when != within:
            rare["when"] = row.when
        if row.anchor != row.auction and not row.general:
            rare["anchor"] = row.anchor
        if html := self._html(row):
            rare["html"] = html
        if any(row.when & ~term.when for term in row.terms):
            variants: dict[int, int] = {}
            for situation in each_situation(row.when):
                says = self._says(row, situation)
                variants[says] = variants.get(says, 0) | situation
            rare["variants"] = [[when, says] for says, when in variants.items()]
        return self._packed(row.label, self._says(row, row.when), row.items, row.when, rare)

    def _says(self, row: Row, when: int) -> int:
        says = row.says
        fields = {
            "meaning": bool(says.meaning) or None,
            "alerted": bool(says.alert or says.announce) or None,
            "artificial": says.artificial,
            "agrees": says.agrees or None,
            "forcing": says.forcing,
            "forces": meanings.reader().forcing(row, when),
        }
        given = tuple(field for field in fields.items() if field[1] is not None)
        return self.says.setdefault(given, len(self.says))

    def _rule(self, rule: Rule) -> _Json:
        cases = [[_given(case.tests), self.top(case.items)] for case in rule.cases]
        return {"when": rule.when, "anchor": rule.anchor, "cases": cases}


def _given(tests: Tests) -> _Json:
    defaults = Tests._field_defaults
    return {name: value for name, value in tests._asdict().items() if value != defaults[name]}
