"""Writes BML that all its dialects read alike: plain calls, two spaces a level, open histories."""

import re
from collections import deque
from collections.abc import Sequence
from functools import cache

from bidtree.formats.products import Product, products
from bidtree.formats.read.bml import inline
from bidtree.formats.write import KEYWORDS_LOST, Export, Losses, bml_text
from bidtree.rules.auctions import label, show_auction
from bidtree.rules.conditions import ALWAYS, SEATS, describe
from bidtree.text.plain import plain
from bidtree.tree.keywords import keyword_words
from bidtree.tree.model import Item, Note, Row, Rule, Section, System, rules_of, walk_items

_CALLS = {"X": "D", "XX": "R"}
_LETTERS = {True: "Y", False: "N", None: "0"}
_MAY_BE_MISREAD = re.compile(r"[*/=\\`_~\]#!]|--")
_LOSSES = {
    "words": "Calls described in words, and illegal ones, are listed as prose with their branches",
    "proposed": "Proposed rows are listed as prose with their branches",
    "tag": "Where their call has several meanings, all but the first are listed as prose",
    "first tag": "The tags of their calls are left out",
    "note": "A row's notes become paragraphs after its table",
    "heading": "Headings beneath a row become comments",
    "alert": "Alert marks and announcements are left out",
    "origin": "Convention names, and the origin of copied rows, are left out",
    "keywords": KEYWORDS_LOST,
    "rule": "General rules are listed as prose, so they answer no lookup",
    "markup": "BML has no escapes, so some meanings will be shown a little differently",
}


def write(system: System) -> Export:
    writer = _Writer()
    writer.blocks.append(f"#+TITLE: {bml_text.literal(system.name)}")
    if system.author:
        writer.blocks.append(f"#+AUTHOR: {bml_text.literal(system.author)}")
    description = bml_text.blocks(system.description) if system.description else []
    if description and "\n" not in description[0]:
        writer.blocks.append(f"#+DESCRIPTION: {description.pop(0)}")
    writer.blocks += description
    writer.chapter(system.items, 1, _first_meanings(system.children))
    writer.set_condition(Product())
    return Export("\n\n".join(writer.blocks) + "\n", writer.losses.sentences(system))


class _Writer:
    def __init__(self) -> None:
        self.blocks: list[str] = []
        self.losses = Losses(_LOSSES)
        self._product = Product()
        self._narrower: deque[tuple[Row | None, dict[Row, int]]] = deque()
        """Rows that need tables of their own, by parent, each with where it has yet to be put."""
        self._aside: dict[Row, str] = {}
        """Branches that BML's tables cannot hold, each with the reason."""
        self._notes: dict[Note, Row] = {}
        self._rules: dict[Rule, str] = {}
        """Those that have yet to be listed, each with the auction of its branch."""

    def chapter(self, items: Sequence[Item], level: int, firsts: dict[Row, int]) -> None:
        rows: dict[Row, int] = {}
        for item in items:
            if isinstance(item, Row):
                rows[item] = firsts.get(item, item.when)
            elif isinstance(item, Rule):
                self._rules[item] = ""
            elif isinstance(item, (Note, Section)):
                self._tables(rows)
                rows = {}
                if isinstance(item, Note):
                    self._note(item, "")
                else:
                    self.blocks.append(
                        f"{'*' * min(level, 4)} {bml_text.literal(item.title) or '-'}"
                    )
                    self.chapter(item.items, level + 1, firsts)
        self._tables(rows)

    def set_condition(self, product: Product) -> None:
        if product.seats != self._product.seats:
            seats = "0" if product.seats == SEATS else "".join(map(str, product.seats))
            self.blocks.append(f"#SEAT {seats}")
        if product[1:] != self._product[1:]:
            self.blocks.append(f"#VUL {_LETTERS[product.we]}{_LETTERS[product.they]}")
        self._product = product

    def _tables(self, rows: dict[Row, int]) -> None:
        self._narrower.append((None, rows))
        while self._narrower:
            parent, rows = self._narrower.popleft()
            tables: dict[Product, list[Row]] = {}
            for row, when in rows.items():
                for product in _stated(when) if self._fits(row, when) else ():
                    tables.setdefault(product, []).append(row)
            for product, tops in tables.items():
                self._table(parent, tops, product)
        for note, row in self._notes.items():
            self.losses.add("note", row.auction)
            self._note(note, row.auction)
        for row, reason in self._aside.items():
            self.losses.add(reason, row.auction)
            self._list([row], "Proposed:" if reason == "proposed" else "Also:")
        while self._rules:
            rule = next(iter(self._rules))
            above = show_auction(self._rules.pop(rule))
            self.losses.add("rule", rule.title)
            about = filter(None, (above and f"beneath {above}", rule.title, describe(rule.when)))
            self._list(rule.items, bml_text.literal(f"General rule, {', '.join(about)}:"), "… ")
        self._notes, self._aside = {}, {}

    def _table(self, parent: Row | None, tops: list[Row], product: Product) -> None:
        self.set_condition(product)
        history = show_auction(parent.auction, _call) if parent else ""
        # Without the directive, a table could be taken for prose or hung under its heading.
        lines = [history + "-"] if parent else ["#BIDTABLE"]
        for row in sorted(tops, key=lambda row: row.call == "P" and not parent):
            self._row(row, "", product.when, lines)
        self.blocks.append("\n".join(lines))

    def _row(self, row: Row, indent: str, when: int, lines: list[str]) -> None:
        meaning = self._meaning(row)
        call = label(_call(row.call), row.ours)
        lines.append(f"{indent}{call} = {meaning}" if meaning else indent + call)
        if not row.items:
            return
        narrower: dict[Row, int] = {}
        firsts = _first_meanings(row.children)
        waiting = list(reversed(row.items))
        while waiting:
            item = waiting.pop()
            if not item.when & when:
                continue
            if isinstance(item, Row):
                within = firsts.get(item, item.when) & when
                if within != when:
                    narrower[item] = within
                elif self._fits(item, within):
                    self._row(item, indent + "  ", when, lines)
            elif isinstance(item, Section):
                self.losses.add("heading", row.auction)
                lines.append(f"// {bml_text.literal(item.title)}")
                waiting += reversed(item.items)
            elif isinstance(item, Note):
                self._notes[item] = row
            elif isinstance(item, Rule):
                self._rules[item] = row.auction
        if narrower:
            self._narrower.append((row, narrower))

    def _fits(self, row: Row, when: int) -> bool:
        if row.proposed or not row.definite or not when:
            self._aside[row] = "proposed" if row.proposed else "tag" if row.definite else "words"
        return row not in self._aside

    def _meaning(self, row: Row) -> str:
        if row.alert or row.announce:
            self.losses.add("alert", row.auction)
        if row.convention or row.origin:
            self.losses.add("origin", row.auction)
        if keyword_words(row.says):
            self.losses.add("keywords", row.auction)
        if row.tag:
            self.losses.add("first tag", row.auction)
        written = bml_text.inline(row.meaning)
        if written and _MAY_BE_MISREAD.search(row.meaning):
            read = inline.meaning(written)[0]
            if read != row.meaning and plain(read).split() != plain(row.meaning).split():
                self.losses.add("markup", row.auction)
        return written

    def _note(self, note: Note, auction: str) -> None:
        about = [bml_text.literal(show_auction(auction))] if auction else []
        about += filter(None, [describe(note.when)])
        blocks = bml_text.blocks(note.text)
        if about and blocks:
            is_prose = blocks[0][0].isalpha()
            first = " " + blocks.pop(0).removeprefix("Note: ") if is_prose else ""
            blocks.insert(0, f"Note on {', '.join(about)}:{first}")
        self.blocks += blocks

    def _list(self, items: Sequence[Item], caption: str, before: str = "") -> None:
        lines = []
        for item in walk_items(items):
            if isinstance(item, Row):
                self._rules |= dict.fromkeys(rules_of(item.items), item.auction)
                about = filter(None, (before + show_auction(item.auction), describe(item.when)))
                if meaning := self._meaning(item):
                    lines.append(f"- {bml_text.literal(', '.join(about))}: {meaning}")
            elif isinstance(item, Note):
                lines.append(f"- {' '.join(' '.join(bml_text.blocks(item.text)).split())}")
        if before:
            self._rules |= dict.fromkeys(rules_of(items), "")
        if lines:
            self.blocks += caption, "\n".join(lines)


def _call(call: str, tag: str = "") -> str:
    """BML has no tags."""
    return _CALLS.get(call, call)


def _first_meanings(rows: list[Row]) -> dict[Row, int]:
    """Where each tagged call of theirs is the one that a lookup without a tag takes."""
    firsts: dict[Row, int] = {}
    if any(row.tag for row in rows):
        taken: dict[str, int] = {}
        for row in sorted((row for row in rows if not row.ours), key=lambda row: bool(row.tag)):
            firsts[row] = row.when & ~taken.get(row.call, 0)
            taken[row.call] = taken.get(row.call, 0) | row.when
    return firsts


@cache
def _stated(when: int) -> tuple[Product, ...]:
    """`#SEAT` takes one seat, the first two, the last two, or all."""
    if when == ALWAYS:
        return (Product(),)
    found = []
    for product in products(when):
        pairs = [tuple(seat for seat in pair if seat in product.seats) for pair in ((1, 2), (3, 4))]
        seats = [SEATS] if product.seats == SEATS else filter(None, pairs)
        found += [product._replace(seats=each) for each in seats]
    return tuple(found)
