"""Writes the alerts of a system.

The rows of one auction never apply in the same situation, and each record is written for just the
situations of its row. So no record has to override another, and none can answer out of its place.
"""

import re
from collections.abc import Sequence

from bidtree.formats import bboalert_text
from bidtree.formats.bboalert_text import CODES
from bidtree.formats.products import Product, products
from bidtree.formats.write import KEYWORDS_LOST, Export, Losses
from bidtree.rules.conditions import ALWAYS, SEATS, describe
from bidtree.tree.keywords import KEYWORDS
from bidtree.tree.model import Item, Note, Row, Section, System

_LOSSES = {
    "note": "Notes are left out, since they are for partner",
    "proposed": "Proposed rows are left out, with their continuations",
    "words": "Calls described in words, and illegal ones, are left out with their continuations",
    "tag": "Where their call has several meanings, only our answers to the first are written",
    "theirs": "The meanings of their calls are left out",
    "announce": "Announcements are left out where a row also has a meaning",
    "alert": "Alert marks are left out: BBOalert explains every call that has a meaning",
    "heading": "Headings are left out",
    "keywords": KEYWORDS_LOST,
    "rule": "General rules give no alert once an auction has left the tree by more than one call "
    "of theirs, nor beneath another rule's rows",
    "simplified": "Typographic dashes and quotes are made plain, and a backslash becomes /",
}


def write(system: System) -> Export:
    writer = _Writer(Losses(_LOSSES))
    if system.rules:
        # Imported late, since most builds have no rules.
        from bidtree.formats.write.bboalert import general

        writer.records = general.records(system)
    writer.branch(system.items, "", None, ALWAYS, {})
    for rule in system.rules:
        writer.losses.add("rule", rule.title)
        # Only to count what its rows lose.
        for case in rule.cases[:1]:
            _Writer(writer.losses).branch(case.items, "", False, rule.when, {})
    if system.description:
        writer.losses.add("note")
    title = " ".join(system.name.replace("\\", "/").replace("@", "＠").split())
    lines = [f"BBOalert,{bboalert_text.encoded(title)}", *writer.records.pop(ALWAYS, ())]
    blocks: dict[Product, list[str]] = {}
    for when, records in writer.records.items():
        for product in products(when):
            if product.we is None and product.they is None and 1 not in product.seats:
                lines += ("--" * (seat - 1) + each for seat in product.seats for each in records)
            else:
                blocks.setdefault(product, []).extend(records)
    for product, records in blocks.items():
        lines += _opening_line(product), *records
    lines += ["Option"] * bool(blocks)
    return Export("\n".join(lines) + "\n", writer.losses.sentences(system))


class _Writer:
    def __init__(self, losses: Losses) -> None:
        self.records: dict[int, list[str]] = {}
        self.losses = losses

    def branch(
        self,
        items: Sequence[Item],
        context: str,
        after_ours: bool | None,
        when: int,
        answered: dict[str, int],
    ) -> None:
        """`answered` has the situations in which a call of ours is already written elsewhere."""
        rows = self._rows(items)
        ours_next = context + "--" if after_ours else context
        theirs: list[Row] = []
        for row in rows:
            if row.bidder in "EW":
                theirs.append(row)
            elif within := when & row.when & ~answered.get(row.call, 0):
                self._row(row, ours_next, within)
        if theirs:
            self._theirs(theirs, rows, context + "--" if after_ours is False else context, when)

    def _theirs(self, theirs: list[Row], rows: list[Row], context: str, when: int) -> None:
        taken: dict[str, int] = {}
        for row in sorted(theirs, key=lambda row: bool(row.tag)):
            within = when & row.when & ~taken.get(row.call, 0)
            taken[row.call] = taken.get(row.call, 0) | row.when
            if within != when & row.when:
                self.losses.add("tag", row.auction)
            if not within or not self._is_agreed(row):
                continue
            if row.meaning:
                self.losses.add("theirs", row.auction)
            answered: dict[str, int] = {}
            # Our calls after their pass stand beside it too, and those come first.
            for other in rows if row.call == "P" else ():
                if other.ours:
                    answered[other.call] = answered.get(other.call, 0) | other.when
            self.branch(row.items, context + CODES.get(row.call, row.call), False, within, answered)

    def _row(self, row: Row, context: str, when: int) -> None:
        call, says = row.call, row.says
        if (says.proposed or row.fault or call[0] == "<") and not self._is_agreed(row):
            return
        call = CODES.get(call, call)
        text, simplified = bboalert_text.write(says.meaning or says.announce, says.alert)
        if text:
            self.records.setdefault(when, []).append(f"{context},{call},{text}")
        if simplified:
            self.losses.add("simplified", row.auction)
        if details := says.details():
            if says.alert:
                self.losses.add("alert", row.auction)
            if says.announce and says.meaning:
                self.losses.add("announce", row.auction)
            if not details.keys().isdisjoint(KEYWORDS):
                self.losses.add("keywords", row.auction)
        if row.items:
            self.branch(row.items, context + call, True, when, {})

    def _is_agreed(self, row: Row) -> bool:
        if row.proposed or not row.definite:
            self.losses.add("proposed" if row.proposed else "words", row.auction)
            return False
        return True

    def _rows(self, items: Sequence[Item]) -> list[Row]:
        rows = []
        for item in items:
            if isinstance(item, Row):
                rows.append(item)
            elif isinstance(item, Section):
                self.losses.add("heading")
                rows += self._rows(item.items)
            elif isinstance(item, Note):
                self.losses.add("note")
        return rows


def _opening_line(product: Product) -> str:
    """With no spaces, which would make the blocks a choose-one group."""
    tags = [f"@{seat}" for seat in product.seats if product.seats != SEATS]
    tags += {True: ["@v"], False: ["@n"], None: []}[product.we]
    tags += {True: ["@V"], False: ["@N"], None: []}[product.they]
    return f"Option,{'_'.join(re.findall('[a-z0-9]+', describe(product.when)))}_{''.join(tags)}"
