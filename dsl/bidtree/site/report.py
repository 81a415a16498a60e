"""A report as one HTML file that needs nothing else."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from bidtree.common.diagnostics import Diagnostic, Where, warning
from bidtree.formats.read import ReadOptions
from bidtree.history.compare.changes import Line, Place, Topic
from bidtree.history.git.repository import SHALLOW, UNSHALLOW, NoHistory
from bidtree.history.log import SHALLOW_REMARK, log
from bidtree.history.report import layout, wording
from bidtree.history.report.layout import Fact, Report
from bidtree.notation import Notation
from bidtree.notation.page import tables_script
from bidtree.rules.conditions import ALWAYS, describe
from bidtree.site import assets
from bidtree.site.markup import auction_html, href
from bidtree.text import html
from bidtree.text.messages import printable
from bidtree.tree.model import Row, System, rules_of

_TOKEN = re.compile(r"<(b-[a-z])\b[^>]*>[^<]*</\1>|<[^>]*>|&#?\w+;|\w+|\s+|.")
_TAG = re.compile(r"<[^>]*>|\n")
_DEEPEST_INDENT = 8


class Notes(NamedTuple):
    """The page of notes that a report stands beside, and links to."""

    file: str
    system: System


def as_html(report: Report, notation: Notation, notes: Notes | None = None) -> str:
    return assets.template("history/report.html.jinja").render(
        report=report,
        notation=notation,
        notes=notes and quote(notes.file),
        css=assets.base_css() + assets.joined("history/report.css"),
        script=Markup(tables_script()) + assets.script("history/report.js"),
        layout=layout,
        printable=printable,
        show=_Markup(notation, notes),
    )


class _Markup:
    def __init__(self, notation: Notation, notes: Notes | None) -> None:
        self._notation, self._notes = notation, notes
        self._page = escape(quote(notes.file)) if notes else ""

    def literal(self, text: str) -> Markup:
        return Markup(html.literal(text, self._notation))

    def place(self, place: Place) -> Markup:
        shown = self._linked(place.auction, place.auction, place.when)
        if place.other:
            other = self._linked(place.other, layout.swapped_with(place), place.when)
            shown += (
                f' <span role="img" aria-label="swapped with">{wording.SWAP_SIGN}</span> {other}'
            )
        if place.section:
            title = self._link(place.section, place.when, self.literal(place.section))
            shown = f"{shown}, under “{title}”" if shown else title
        if place.rule:
            rule = self._link(self._rule_anchor(place), place.when, self.literal(place.rule))
            shown = f"{wording.RULE}{shown and f' beneath {shown}'}, {rule}"
        return Markup(f"{shown or wording.GENERAL}{self._condition(place.when)}")

    def topic(self, topic: Topic) -> Markup:
        if topic.opening:
            return Markup(auction_html(topic.opening, self._notation))
        return self.literal(topic.name or wording.GENERAL)

    def label(self, fact: Fact) -> Markup:
        calls = f"<b>{auction_html(fact.calls, self._notation)}</b> " if fact.calls else ""
        return Markup(f"{calls}{self.literal(fact.label)}")

    def fact(self, fact: Fact) -> Markup:
        shown = self._text(fact.text, fact.form)
        if fact.against:
            shown = "".join(_marked(shown, self._text(fact.against, fact.form)))
        return Markup(shown.replace("</mark><mark>", ""))

    def line(self, line: Line) -> Markup:
        parts = [self._text(line.said.meaning, "meaning"), self._condition(line.when)]
        for flag in layout.badges(line.said):
            said = f" <q>{html.literal(flag.text, self._notation)}</q>" if flag.text else ""
            parts.append(f' <i class="badge">{self.literal(flag.label)}{said}</i>')
        for text, when in line.notes:
            note = self._condition(when) + self._text(text, "note")
            parts.append(f'<div class="prose">{note}</div>')
        return Markup(
            f'<li class="depth-{min(line.depth, _DEEPEST_INDENT)}">'
            f"<b>{auction_html(line.label, self._notation)}</b><div>{''.join(parts)}</div></li>"
        )

    def _text(self, text: str, form: str) -> str:
        if form == "words":
            return html.literal(text, self._notation)
        render = html.block if form == "note" else html.inline
        shown = render(text, self._notation, self._anchor)
        return shown.replace('<a href="#', f'<a href="{self._page}#')

    def _anchor(self, fragment: str) -> str | None:
        target = self._notes and self._notes.system.target(fragment)
        return href(target.anchor) if target else None

    def _rule_anchor(self, place: Place) -> str:
        """Nothing, unless today's notes have just one such rule there."""
        system = self._notes and self._notes.system
        above = system and (system.target(place.auction, place.when) if place.auction else system)
        found = [x.anchor for x in rules_of(above.items if above else ()) if x.title == place.rule]
        return found[0] if len(found) == 1 else ""

    def _linked(self, auction: str, shown: str, when: int) -> str:
        return auction and self._link(auction, when, auction_html(shown, self._notation))

    def _link(self, name: str, when: int, label: str) -> str:
        """Only the label, if today's notes have no such row or section."""
        target = self._notes and self._notes.system.target(name, when)
        if not target or (isinstance(target, Row) and target.auction != name):
            return label
        return f'<a href="{self._page}{escape(href(target.anchor))}">{label}</a>'

    def _condition(self, when: int) -> str:
        return "" if when in (0, ALWAYS) else f' <i class="badge">{describe(when)}</i>'


def _marked(shown: str, other: str) -> Iterator[str]:
    """The HTML, with the words that `other` lacks picked out."""
    words, others = ([found[0] for found in _TOKEN.finditer(each)] for each in (shown, other))
    differing = wording.differing_words(words, others)
    for at, word in enumerate(words):
        yield f"<mark>{word}</mark>" if at in differing and not _TAG.fullmatch(word) else word


def site_history(
    path: Path, system: System, *, notation: Notation, reading: ReadOptions | None
) -> tuple[Report | None, list[Diagnostic]]:
    """The report for the site's "What changed" page. None if there is no history."""
    where = Where(str(path))
    try:
        report = log(Path(path), system, reading, notation=notation)
    except NoHistory as missing:
        return None, [warning(where, missing.message, missing.hint)]
    warnings = []
    if SHALLOW_REMARK in report.remarks:
        # The remedy is for the author; partner only needs to know.
        report = report._replace(remarks=("Older changes are missing from this page.",))
        warnings.append(warning(where, SHALLOW, UNSHALLOW))
    return report, warnings
