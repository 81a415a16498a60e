"""A system's practice page. Its script works out the questions, so a build only lists the rows."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from bidtree.common.limits import heavy_work
from bidtree.notation import LOCALES
from bidtree.notation.page import tables_script
from bidtree.site.assets import base_css, joined, json_script, script, template
from bidtree.site.markup import file_href
from bidtree.site.notes.page import Material
from bidtree.site.strings import words_of
from bidtree.text.html import literal
from bidtree.text.plain import plain_literal
from bidtree.tree.agreement import NO_DETAILS
from bidtree.tree.model import Case, Item, Row, Rule, Section, System
from bidtree.tree.schemes import Schemes

if TYPE_CHECKING:
    from bidtree.history.report.layout import Report

_RECENT_CHAPTERS = 5
_Written = dict[str, Any]
"""What site_templates/core/practice/syllabus.js calls `Written`."""


def render_practice(material: Material, name: str, history: Report | None = None) -> str:
    """`name` is the stem of the notes' file."""
    system, notation = material.system, material.notation
    with heavy_work():
        written = _Listing(material, history).written()
    title = system.name or name
    return template("practice/page.html.jinja").render(
        notation=notation,
        name=name,
        title=Markup(literal(title, notation)),
        plain_title=plain_literal(title, notation),
        notes=file_href(f"{name}.html"),
        words=words_of(notation.locale),
        data=material.data,
        written=json_script(written),
        strings=_strings(),
        css=base_css() + joined("base/controls.css", "base/hand.css", "practice/practice.css"),
        script=Markup(tables_script()) + script("practice/main.js"),
    )


@cache
def _strings() -> Markup:
    return json_script({locale: words_of(locale) for locale in LOCALES})


class _Listing:
    """The top, each row and each case of a rule, in the order in which the script walks them."""

    def __init__(self, material: Material, history: Report | None) -> None:
        self._system, self._phrases = material.system, material.phrases
        self._lately = _lately(history) if history else {}
        self._written: list[str | _Written] = []
        self._in_schemes = False
        self._places: dict[Row, int] = {}

    def written(self) -> list[str | _Written]:
        system = self._system
        self._block(system, {})
        same = Schemes(system).same if self._in_schemes else {}
        for row, first in same.items():
            while first in same:
                first = same[first]
            if row in self._places and first in self._places:
                given = self._written[self._places[row]]
                fields = {"meaning": given} if isinstance(given, str) else given
                self._written[self._places[row]] = fields | {"same": self._places[first]}
        return self._written

    def _block(self, block: System | Case | Row, fields: _Written) -> None:
        self._written.append(fields)
        rules: list[tuple[Rule, list[str]]] = []
        self._items(block.items, [], fields, rules)
        if not rules:
            return
        auction = block.auction if isinstance(block, Row) else ""
        for rule, parts in sorted(rules, key=lambda pair: pair[0].rank):
            if self._lately and (auction, rule.title) in self._lately:
                parts = [*parts, "lately"]
            for case in rule.cases:
                self._block(case, {"parts": parts} if parts else {})

    def _items(
        self,
        items: Sequence[Item],
        parts: list[str],
        fields: _Written,
        rules: list[tuple[Rule, list[str]]],
    ) -> None:
        for item in items:
            if isinstance(item, Row):
                if item.definite:
                    self._row(item, [] if item.rule else parts)
                elif not item.fault:
                    fields["weInWords" if item.ours else "theyInWords"] = True
            elif isinstance(item, Section):
                self._items(item.items, [*parts, f"section:{item.title}"], fields, rules)
            elif isinstance(item, Rule):
                rules.append((item, parts))

    def _row(self, row: Row, parts: list[str]) -> None:
        says, meaning, place = row.says, row.says.meaning, len(self._written)
        fields: _Written = {"meaning": meaning}
        is_bare = says[1:] == NO_DETAILS
        if not (row.rule or (is_bare and self._phrases.plainly(meaning) is not None)):
            fields["html"] = self._phrases.said(row)
        if (row.terms or not is_bare) and (details := _details(row)):
            fields["details"] = details
        if not is_bare:
            self._in_schemes |= bool(says.convention or says.origin)
            if says.convention and not (row.parent and row.parent.convention == says.convention):
                parts = [*parts, f"convention:{says.convention}"]
            if says.shows:
                fields["shows"] = says.shows
            if says.proposed:
                fields["proposed"] = True
        if self._lately and not row.general:
            for when, is_whole in self._lately.get((row.auction, ""), ()):
                if when & row.when and is_whole:
                    parts = [*parts, "lately"]
                elif when & row.when:
                    fields["changed"] = True
        if parts:
            fields["parts"] = parts
        self._places[row] = place
        if row.items:
            self._block(row, fields)
        else:
            self._written.append(fields)
        if len(fields) == 1:
            self._written[place] = meaning


def _details(row: Row) -> str:
    """What a row says beside its meaning. Progress starts afresh if this text changes."""
    details = row.says.agreed().details()
    details.pop("proposed", None)
    words = f"{row.meaning} {row.says.shows}".casefold()
    if used := sorted({term[:2] for term in row.terms if term.words.casefold() in words}):
        details["terms"] = used
    return json.dumps(details, sort_keys=True) if details else ""


def _lately(history: Report) -> dict[tuple[str, str], list[tuple[int, bool]]]:
    """By auction and rule's title: where it changed, and whether its whole branch is new."""
    found: dict[tuple[str, str], list[tuple[int, bool]]] = {}
    chapters = [chapter for chapter in history.chapters if chapter.changes.entries]
    entries = [
        entry for chapter in chapters[:_RECENT_CHAPTERS] for entry in chapter.changes.entries
    ]
    for entry in (each for first in entries for each in (first, *first.consequences)):
        for case in entry.cases:
            change = case.example
            is_whole = change.kind == "added" or change.is_carried or bool(change.are)
            for place in case.places if change.kind != "removed" else ():
                for auction in {place.auction, place.other or place.auction}:
                    found.setdefault((auction, place.rule), []).append((place.when, is_whole))
    return found
