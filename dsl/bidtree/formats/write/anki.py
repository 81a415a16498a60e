"""Writes flashcards for Anki: the auction on the front, and its meaning on the back.

An auction has one card, whatever the seat. A scheme is asked at its first use alone.
"""

import re
from collections.abc import Container, Iterator, Sequence
from hashlib import sha256
from html import escape
from typing import NamedTuple

from bidtree.formats.escape import no_formula
from bidtree.formats.write import Export, Losses
from bidtree.rules.auctions import show_auction
from bidtree.rules.conditions import describe
from bidtree.text.plain import plain
from bidtree.tree.keywords import keyword_words
from bidtree.tree.model import Item, Note, Row, Rule, Section, System
from bidtree.tree.schemes import Schemes

_LOSSES = {
    "note": "Notes are left out",
    "proposed": "Proposed rows are left out, with their continuations",
    "illegal": "Illegal calls are left out, with their continuations",
    "theirs": "The meanings of their calls get no card, and stand on the front of our answers",
    "again": "A convention or a copy is asked once, so rows that repeat it get no card",
}
# With a line that names the columns, Anki in another language leaves each back blank.
_HEADER = "#separator:tab", "#html:true", "#notetype:Basic", "#guid column:3", "#tags column:4"


class Limits(NamedTuple):
    """Which rows get a card."""

    branch: Container[Row] | None = None
    """Only these, with what stands beneath them."""
    depth: int | None = None
    """The most calls after the branch's own, or else from the opening."""
    known: Container[Row] = ()
    """Rows to leave out."""


class _Place(NamedTuple):
    """What the calls so far give to the cards beneath them."""

    depth: int | None
    """None until the auction enters the branch."""
    row: Row | None = None
    calls: tuple[str, ...] = ()
    context: str = ""
    """For the front: a rule's tests, and the meanings of their calls."""
    tags: tuple[str, ...] = ()
    rules: tuple[tuple[Row | None, str], ...] = ()
    """Each rule that it is in, as the row above it and its title."""


def write(system: System, limits: Limits | None = None) -> Export:
    deck = _Deck(system, limits or Limits())
    lines = [*_HEADER, f"#deck:{_one_line(system.name)}", *deck.cards()]
    return Export("\n".join(lines) + "\n", deck.losses.sentences(system))


class _Deck:
    def __init__(self, system: System, limits: Limits) -> None:
        self.losses = Losses(_LOSSES)
        self._system, self._limits, self._schemes = system, limits, Schemes(system)
        self._places: dict[Row, _Place] = {}

    def cards(self) -> Iterator[str]:
        self._gather(self._system.items, _Place(0 if self._limits.branch is None else None))
        asking: dict[object, Row] = {}
        fronts: dict[object, list[Row]] = {}
        for row, place in self._places.items():
            fronts.setdefault((place.calls, place.context), []).append(row)
            if row not in self._limits.known:
                # The first use may lie outside the limits, and then another stands in.
                model = self._model(row)
                if model not in asking or self._original(row) is row:
                    asking[model] = row
        asked = set(asking.values())
        for rows in fronts.values():
            if not asked.isdisjoint(rows):
                yield self._card(sorted(rows, key=lambda row: row.when & -row.when))
            elif any(row not in self._limits.known for row in rows):
                self.losses.add("again", rows[0].auction)

    def _gather(self, items: Sequence[Item], place: _Place) -> None:
        for item in items:
            if isinstance(item, Row):
                self._row(item, place)
            elif isinstance(item, Section):
                tags = *place.tags, _tag("section", item.title)
                # In a rule, a heading such as "By a passed hand" tells one call's rows apart.
                context = place.context + _small(item.title) * bool(place.rules)
                self._gather(item.items, place._replace(tags=tags, context=context))
            elif isinstance(item, Rule):
                inside = place._replace(
                    calls=(*place.calls, "…"),
                    context=place.context + _small(f"General rule, {item.title}"),
                    tags=(*place.tags, "general_rule"),
                    rules=(*place.rules, (place.row, item.title)),
                )
                self._gather(item.items, inside)
            elif isinstance(item, Note) and place.depth is not None:
                self.losses.add("note")

    def _row(self, row: Row, above: _Place) -> None:
        branch, deepest, _ = self._limits
        depth = None if above.depth is None else above.depth + 1
        if branch is not None and row in branch:
            depth = 0
        if depth is not None and deepest is not None and depth > deepest:
            return
        if row.proposed or row.fault:
            if depth is not None:
                self.losses.add("proposed" if row.proposed else "illegal", row.auction)
            return
        call = show_auction(row.label)
        tags = above.tags if above.calls else (_tag("opening", call), *above.tags)
        place = above._replace(depth=depth, row=row, calls=(*above.calls, call), tags=tags)
        if row.meaning and not row.ours:
            place = place._replace(context=place.context + _small(f"{call}: {plain(row.meaning)}"))
            if depth is not None:
                self.losses.add("theirs", row.auction)
        elif row.ours and (row.meaning or row.announce) and depth is not None:
            self._places[row] = place
        self._gather(row.items, place)

    def _original(self, row: Row) -> Row:
        while row in self._schemes.same:
            row = self._schemes.same[row]
        return row

    def _model(self, row: Row) -> object:
        """What is the same for all the rows that one card can stand for."""
        above = row.parent
        if row in self._schemes.repeats and not (above and above.ours and above.meaning):
            # No card before it can say that the scheme applies, so its first call is asked.
            return row
        if not (rules := self._places[row].rules) or row in self._schemes.same:
            return self._original(row)
        above, titles = rules[0][0], tuple(title for _, title in rules)
        # A convention's rule is the same wherever the convention is used.
        branch = row.convention or (above and self._original(above))
        return branch, titles, row.auction, row.says.agreed(), row.when

    def _card(self, rows: list[Row]) -> str:
        place = self._places[rows[0]]
        backs: dict[str, int] = {}
        for row in rows:
            back = self._back(row)
            backs[back] = backs.get(back, 0) | row.when
        front = _html(" – ".join(place.calls)) + place.context
        if len(backs) == 1:
            [(back, when)] = backs.items()
            front += _small(describe(when))
        else:
            back = "<br>".join(
                f"<i>{describe(x) or 'always'}:</i> {text}" for text, x in backs.items()
            )
        tags = [tag for row in rows for tag in self._places[row].tags]
        tags += (_tag("convention", row.convention) for row in rows if row.convention)
        # Anki updates the card that has this identity, and keeps its record of reviews.
        name = "\n".join((*place.calls, place.context)) if place.rules else rows[0].anchor
        identity = sha256(f"{self._system.name}\n{name}".encode(errors="replace")).hexdigest()[:20]
        return "\t".join((front, no_formula(back), identity, " ".join(dict.fromkeys(tags))))

    def _back(self, row: Row) -> str:
        marks = ["Alert"] * row.alert + [f"Announce: {plain(row.announce)}"] * bool(row.announce)
        marks.append(", ".join(keyword_words(row.says).values()))
        # These get no cards here, so this one says that they apply.
        for repeat in filter(None, map(self._schemes.repeats.get, row.children)):
            source = repeat.first.above
            after = f"as after {show_auction(source.auction)}" if isinstance(source, Row) else ""
            marks.append(f"Then: {repeat.name or after}")
        return (_html(plain(row.meaning)) + "".join(map(_small, marks))).removeprefix("<br>")


def _tag(kind: str, name: str) -> str:
    """A space would end it, and `::` begins another level."""
    words = re.findall(r"[\w♣♦♥♠()+/-]+", name)
    return f"{kind}::{'_'.join(words) or '-'}"


def _small(text: str) -> str:
    return text and f"<br><small>{_html(text)}</small>"


def _html(text: str) -> str:
    """A quotation mark would make Anki read the field as CSV, and `[sound:` names a file."""
    safe = escape(_one_line(text), quote=False)
    return safe.replace('"', "&quot;").replace("[sound:", "&#91;sound:")


def _one_line(text: str) -> str:
    return " ".join(text.split())
