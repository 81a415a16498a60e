"""The tree as HTML. A page may hold 100,000 rows, so this is a plain loop and no template.

A row and its branch are siblings, which costs one level of nesting for each call:

    <div class="row s" id="1N" aria-expanded="false"><b>1NT</b><span>15-17</span></div>
    <div class="branch" hidden="until-found">…</div>

A general rule is a row too, whose call `…` is in words, so no lookup enters its branch. The ids in
that branch are the rule's, a full stop and the auction: `rule-in-a-game-force.X-2H`.
"""

from collections.abc import Sequence
from functools import cache, partial
from html import escape
from typing import NamedTuple

from bidtree.common.limits import heavy_work
from bidtree.compiler.overview import PASSED
from bidtree.notation import Notation
from bidtree.rules.conditions import ALWAYS
from bidtree.site.markup import auction_html
from bidtree.site.notes.phrases import Phrases
from bidtree.text.html import literal
from bidtree.tree.agreement import NO_DETAILS
from bidtree.tree.anchors import anchor_of
from bidtree.tree.lookup import slug
from bidtree.tree.model import Item, Note, Row, Rule, Section, See, System

# An HTML parser flattens what lies over 512 deep, and an auction may take 400 of those.
_MAX_BOXED_SECTIONS = 60
# A browser lays out a shorter branch sooner than it could decide to skip it.
_MIN_SKIPPED_LINES = 8
_CHARACTERS_PER_LINE = 90
_POINTERS_PER_LINE = 5
_CLASSES = {"S": "row s", "N": "row n", "W": "row w", "E": "row e"}
_PASSED_KEYS = {title: f"rule.passed.{str(passed).lower()}" for passed, title in PASSED.items()}


class Heading(NamedTuple):
    """An entry in the table of contents."""

    section: Section
    level: int
    """How many sections enclose it."""
    auction: str
    """The auction that it stands under, if the section around it does not."""


class Start(NamedTuple):
    """A row at which a convention begins."""

    row: Row
    anchor: str
    rules: tuple[tuple[Row | None, Rule], ...]
    """The general rules that it stands in, each with the row above it."""


class TreeHtml:
    """The HTML of a system's rows, and what the page's tables need to know about them."""

    def __init__(self, system: System, notation: Notation, phrases: Phrases) -> None:
        self._notation = notation
        self._phrases = phrases
        self._call = cache(partial(auction_html, notation=notation))
        self.parts: list[str] = []
        self.headings: list[Heading] = []
        self.conventions: dict[str, list[Start]] = {}
        self.conditional = False
        """Whether anything depends on seat or vulnerability."""
        self.depth = 1
        """The most calls in one auction."""
        self._sections: list[Row | None] = []
        """The row above each section now open."""
        self._rules: tuple[tuple[Row | None, Rule], ...] = ()
        self._rule_id = ""
        self._ids: dict[str, int] = {}
        with heavy_work():
            self.lines = self._items(system.items, None, ALWAYS)

    def _items(self, items: Sequence[Item], parent: Row | None, within: int) -> int:
        """Writes the items, and gives about how many lines they fill when all is open."""
        lines = 0
        pointers: list[See] = []
        for item in items:
            if pointers and not (isinstance(item, See) and item.when == pointers[0].when):
                lines += self._pointers(pointers, within)
                pointers = []
            if isinstance(item, Row):
                lines += self._row(item, parent, within)
            elif isinstance(item, Section):
                lines += self._section(item, parent, within)
            elif isinstance(item, Note):
                lines += self._note(item, within)
            elif isinstance(item, See):
                pointers.append(item)
            else:
                lines += self._rule(item, parent, within)
        return lines + self._pointers(pointers, within) if pointers else lines

    def _row(self, row: Row, parent: Row | None, within: int, badge: str = "") -> int:
        parts, phrases, says = self.parts, self._phrases, row.says
        anchor = self._inner_id(anchor_of(row.auction)) if self._rules else row.anchor
        classes, attributes, text = (
            _CLASSES[row.bidder],
            "",
            badge + phrases.meaning(says.meaning, row.when),
        )
        if row.when != within:
            attributes = self._when(row.when)
            text = phrases.condition(row.when, within) + text
        if row.tag or row.call[0] == "<" or self._rules:
            attributes += f' data-label="{escape(row.label)}"'
        if not says.meaning and (answers := phrases.of_path(row)):
            text += answers
        elif says[1:] != NO_DETAILS or row.differs or row.fault:
            text += phrases.flags(row)
        if row.differs or row.fault:
            classes += f" {row.differs}" * bool(row.differs) + " fault" * bool(row.fault)
        if says.convention and not (parent and parent.convention == row.convention):
            self.conventions.setdefault(row.convention, []).append(Start(row, anchor, self._rules))
            attributes += f' data-scheme="{phrases.convention_id(row.convention)}"'
            text += phrases.convention(row)
        if says.origin:
            text += phrases.origin(row)

        # Notes with no continuations are not worth a click, except on the first screen.
        folds = row.items and not (parent and all(isinstance(item, Note) for item in row.items))
        if folds:
            attributes += ' aria-expanded="false"'
        share = "" if parent or row.general else phrases.shares(row)
        was = phrases.replaced(row) if row.differs else ""
        call = self._call(row.call if row.bidder in "SN" else row.label)
        parts.append(
            f'<div class="{classes}" id="{escape(anchor)}" role="treeitem"{attributes}>'
            f"<b>{call}</b><span>{text}</span>{share}{was}</div>\n"
        )
        if not row.items:
            return 1
        if folds:
            self.depth = max(self.depth, row.auction.count("-") + 2)
        hidden = ' hidden="until-found"' if folds else ""
        return 1 + self._box(f'class="branch" role="group"{hidden}', row.items, row, row.when)

    def _rule(self, rule: Rule, parent: Row | None, within: int) -> int:
        """It begins open, since its tests alone say nothing."""
        phrases, outer = self._phrases, (self._rules, self._rule_id)
        anchor = rule.anchor or self._inner_id(slug(rule.title))
        when = self._when(rule.when) if rule.when != within else ""
        classes, text = "row rule", f"{phrases.word('rule', 'i', 'badge kind')} "
        text += f'<span class="tests">{phrases.tests(rule.tests)}</span>'
        if rule.differs:
            classes += f" {rule.differs}"
            text += " " + phrases.word(rule.differs, "i", f"badge {rule.differs}")
        self.parts.append(
            f'<div class="{classes}" id="{escape(anchor)}" role="treeitem"{when}'
            ' data-label="(&lt;…&gt;)" aria-expanded="true">'
            f"<b>…</b><span>{phrases.condition(rule.when, within)}{text}</span></div>\n"
        )
        self._rules, self._rule_id = (*self._rules, (parent, rule)), anchor
        lines = self._box('class="branch" role="group"', rule.items, None, rule.when)
        self._rules, self._rule_id = outer
        return lines + 1

    def _inner_id(self, name: str) -> str:
        anchor = f"{self._rule_id}.{name}"
        count = self._ids[anchor] = self._ids.get(anchor, 0) + 1
        return f"{anchor}~{count}" if count > 1 else anchor

    def _box(self, attributes: str, items: Sequence[Item], parent: Row | None, within: int) -> int:
        parts = self.parts
        start = len(parts)
        parts.append("")
        lines = self._items(items, parent, within)
        # Rules begin open, and there may be hundreds.
        may_skip = lines >= _MIN_SKIPPED_LINES or (self._rules and not parent)
        estimate = f' style="--lines:{lines}"' if may_skip else ""
        parts[start] = f"<div {attributes}{estimate}>"
        parts.append("</div>")
        return lines

    def _section(self, section: Section, parent: Row | None, within: int) -> int:
        level, anchor = len(self._sections), section.anchor
        if not self._rules:
            is_first_here = parent and not (level and self._sections[-1] is parent)
            self.headings.append(
                Heading(section, level, parent.auction if parent and is_first_here else "")
            )
        elif section.title in _PASSED_KEYS and (row := _only_row(section)):
            badge = self._phrases.word(_PASSED_KEYS[section.title], "i", "badge passed") + " "
            return self._row(row, parent, within, badge)
        else:
            anchor = self._inner_id(slug(section.title))
        when = self._when(section.when) if section.when != within else ""
        tag = "h3" if level or parent or self._rules else "h2"
        self.parts.append(
            f'<div class="heading" id="{escape(anchor)}" role="treeitem"{when}>'
            f"<{tag}>{literal(section.title, self._notation)}</{tag}>"
            f"{self._phrases.condition(section.when, within)}</div>\n"
        )
        self._sections.append(parent)
        if level < _MAX_BOXED_SECTIONS:
            lines = self._box('class="part"', section.items, parent, section.when)
        else:
            lines = self._items(section.items, parent, within)
        self._sections.pop()
        return lines + 2

    def _note(self, note: Note, within: int) -> int:
        text = self._phrases.whose(note) + self._phrases.note(note.text, note.when)
        self._aside("prose", text, note.when, within)
        return 1 + max(len(note.text) // _CHARACTERS_PER_LINE, note.text.count("\n"))

    def _pointers(self, pointers: list[See], within: int) -> int:
        self._aside("see", self._phrases.see(pointers), pointers[0].when, within)
        return 1 + len(pointers) // _POINTERS_PER_LINE

    def _aside(self, kind: str, text: str, when: int, within: int) -> None:
        attribute = self._when(when) if when != within else ""
        self.parts.append(
            f'<div class="note {kind}" role="treeitem"{attribute}>'
            f"{self._phrases.condition(when, within)}{text}</div>\n"
        )

    def _when(self, when: int) -> str:
        self.conditional = True
        return f' data-when="{when}"'


def _only_row(section: Section) -> Row | None:
    items = section.items
    return items[0] if len(items) == 1 and isinstance(items[0], Row) else None
