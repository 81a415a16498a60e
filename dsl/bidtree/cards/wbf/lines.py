"""Our calls at a place in the auction, and the lines of a cell that tell them briefly."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from bidtree.cards.model.cells import FIRST, MORE
from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.values import MAX_CELL, UNPRINTABLE, Fields
from bidtree.hands.picture import NOT_THE_SUIT_BID, reading_of
from bidtree.rules.auctions import Turn
from bidtree.rules.calls import CALLS, RANK, show_call
from bidtree.rules.conditions import ALWAYS, alike, describe, passed_hand
from bidtree.rules.strains import BY_LETTER, SYMBOLS
from bidtree.text.plain import plain
from bidtree.tree.bidding import Bidding
from bidtree.tree.model import Row, System, rows_of

if TYPE_CHECKING:
    from bidtree.cards.wbf.claims import Claim

Auction = tuple[Turn, ...]
UNPASSED = ALWAYS & ~passed_hand(2)
"""Where responder has not passed."""
_ORDER = {call: place for place, call in enumerate(CALLS)}
_LENGTH = r"(\d\+|\d-\d|(?<![\d-])[5-8]|\b(?:five|six|seven|eight))"


class Said(NamedTuple):
    """One meaning of one of our calls."""

    before: Auction
    row: Row
    when: int
    condition: str = ""
    """Where it holds, unless that goes without saying."""
    twins: tuple[Row, ...] = ()
    """Rows that say the same in other situations, each with continuations of its own."""

    def seen(self, usual: int, within: int) -> Said:
        """With its condition in words, unless it holds throughout the `usual` situations."""
        is_usual = self.when & usual == usual
        return self._replace(condition="" if is_usual else describe(self.when, within))


class Line(NamedTuple):
    text: str
    first: bool = False
    """Whether it stays on the card when room is short."""


class Draft:
    """The cells as they are written, and the way to look calls up."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.claims: list[Claim] = []
        self.told: set[Row] = set()
        self.rows = list(agreed_rows(system.children))
        self._lines: dict[str, dict[str, bool]] = {}
        self._room: dict[str, int] = {}
        cases = (case for rule in system.rules for case in rule.cases)
        general = (item for case in cases for item in case.items)
        self._general = {item.when for item in (*system.rules, *general)}
        self._reached: dict[tuple[Auction, int], Bidding | None] = {}

    def calls(self, before: Auction, within: int = ALWAYS, usual: int = 0) -> list[Said]:
        """What the tree, or else a general rule, gives for our next call, but for proposals.

        With `usual`, only the meanings that hold somewhere in those situations are given.
        """
        found: dict[object, Said] = {}
        for group in self._situations(before, within):
            bidding = self._bidding(before, group & -group)
            if not bidding or any(row.proposed for row in bidding.trail):
                continue
            taken: dict[str, Row] = {}
            for items in (*bidding.written, *(case.items for case in bidding.cases())):
                for row in rows_of(items):
                    if row.ours and row.when & group and row.meaning and not row.fault:
                        taken.setdefault(row.call, row)
            for row in taken.values():
                _gather(found, Said(before, row, group))
        return _listed(found, within, usual)

    def replies(self, said: Said, usual: int = 0) -> list[Said]:
        """Our next calls: those written beneath this one, and then what the rules add."""
        found: dict[object, Said] = {}
        before = (*said.before, turn_of(said.row))
        for row in (child for parent in (said.row, *said.twins) for child in parent.children):
            if row.ours and row.when & said.when and row.meaning and not row.fault:
                _gather(found, Said(before, row, row.when & said.when))
        if self.system.rules and said.row.definite:
            for each in self.calls(before, said.when):
                if each.row.general:
                    _gather(found, each)
        return _listed(found, said.when, usual & said.when)

    def _situations(self, before: Auction, within: int) -> list[int]:
        """The groups of situations that no row on the way to our next call tells apart."""
        conditions, rows = set(self._general), self.system.children
        for turn in before:
            rows = [row for row in rows if (row.call, row.ours) == turn[:2]]
            conditions.update(row.when for row in rows)
            rows = [child for row in rows for child in row.children]
        return alike(within, conditions | {row.when for row in rows if row.ours})

    def _bidding(self, auction: Auction, situation: int) -> Bidding | None:
        if (auction, situation) not in self._reached:
            if auction:
                earlier = self._bidding(auction[:-1], situation)
                bidding = earlier and earlier.after(auction[-1])
            else:
                bidding = Bidding.start(self.system, situation)
            self._reached[auction, situation] = bidding
        return self._reached[auction, situation]

    def write(self, cell: str, *lines: Line | str, room: int = MAX_CELL) -> None:
        """`room` is the most characters that are worth an opponent's reading."""
        self._room[cell] = room
        for line in lines:
            text, first = Line(line, True) if isinstance(line, str) else line
            if text:
                self._lines.setdefault(cell, {}).setdefault(UNPRINTABLE.sub(" ", text), first)

    def tell(self, saids: Sequence[Said], known: int = 0, lead: str = "") -> list[Line]:
        """A line for each meaning, headed by all the calls that have it.

        The first `known` calls of each auction go without saying.
        """
        self.mark(saids)
        groups: dict[tuple[str, str], list[Said]] = {}
        for said in saids:
            groups.setdefault((in_any_suit(said), said.condition), []).append(said)
        lines = []
        for (general, condition), group in groups.items():
            meanings = {words(said.row) for said in group}
            head = lead + heads(group, known) + aside(condition)
            text = general if len(meanings) > 1 else meanings.pop()
            lines.append(Line(f"{head}: {text}", any(is_special(said.row) for said in group)))
        return lines

    def mark(self, saids: Iterable[Said]) -> None:
        """Notes that these are on the card, so that no other cell repeats them."""
        self.told.update(said.row for said in saids)

    def cells(self) -> Fields:
        return {
            cell: _joined(lines, self._room[cell]) if FIELDS[cell].kind == "cell" else min(lines)
            for cell, lines in self._lines.items()
        }


def _gather(found: dict[object, Said], said: Said) -> None:
    if not said.row.proposed:
        key = said.row.call, said.row.says
        earlier = found.get(key, said)
        found[key] = earlier._replace(
            when=earlier.when | said.when,
            twins=earlier.twins + (said.row,) * (said.row not in (earlier.row, *earlier.twins)),
        )


def _listed(found: dict[object, Said], within: int, usual: int) -> list[Said]:
    usual = usual or within
    saids = (said.seen(usual, within) for said in found.values() if said.when & usual)
    return sorted(saids, key=lambda said: _ORDER.get(said.row.call, len(_ORDER)))


def _joined(lines: dict[str, bool], room: int) -> str:
    if len(lines) == 1 and len(only := next(iter(lines))) <= room:
        return only
    room -= len(MORE) + 1
    kept = set()
    for text in sorted(lines, key=lambda text: not lines[text]):
        if (size := len(FIRST + text) + 1) <= room:
            room -= size
            kept.add(text)
    shown = [FIRST * first + text for text, first in lines.items() if text in kept]
    return "\n".join(shown + [MORE] * (len(kept) < len(lines)))


def agreed_rows(rows: Iterable[Row]) -> Iterable[Row]:
    """These rows and all beneath them, but for proposed and illegal branches."""
    waiting = list(rows)[::-1]
    while waiting:
        row = waiting.pop()
        if not (row.proposed or row.fault):
            yield row
            if row.items:
                waiting += row.children[::-1]


def words(row: Row) -> str:
    return _plain(row.meaning)


@lru_cache(maxsize=4096)
def _plain(meaning: str) -> str:
    return " ".join(plain(meaning).split())


def is_special(row: Row) -> bool:
    """Whether the opponents could not guess it: it is artificial, alerted or announced."""
    if row.alert or not row.says.natural:
        return True
    return not reading_of(row).remarks.isdisjoint(NOT_THE_SUIT_BID)


def is_final(row: Row) -> bool:
    """A natural pass, or a bid that only says that it ends the auction."""
    return not is_special(row) and (row.call == "P" or words(row).endswith("to play"))


def with_otherwise(saids: Sequence[Said]) -> list[Said]:
    """Of two meanings of a call, the one for all other cases comes second, and says just that."""
    found = list(saids)
    for said in saids:
        rivals = [each for each in saids if each.row.call == said.row.call and each is not said]
        if [f"except {each.condition}" for each in rivals] == [re.sub("[()]", "", said.condition)]:
            found.remove(said)
            found.insert(found.index(rivals[0]) + 1, said._replace(condition="otherwise"))
    return found


def aside(condition: str) -> str:
    return f", {condition}" if "(" in condition else f" ({condition})" if condition else ""


def shown(call: str) -> str:
    return show_call(call).strip("<>")


def shown_turn(turn: Turn) -> str:
    call = shown(turn.call) + (f" {turn.tag}" if turn.tag else "")
    return call if turn.ours else f"({call})"


def turn_of(row: Row) -> Turn:
    return Turn(row.call, row.ours, row.tag)


def either(calls: Iterable[str]) -> str:
    return "/".join(dict.fromkeys(calls)).replace(")/(", "/")


def heads(group: Sequence[Said], known: int = 0) -> str:
    """Such as `(1♣/1♦)-2♥/2♠, (1♥)-2♠`."""
    calls: dict[Auction, list[str]] = {}
    for said in group:
        calls.setdefault(said.before, []).append(shown(said.row.call))
    sharing: dict[tuple[tuple[str, ...], str], list[str]] = {}
    for before, ours in calls.items():
        # Auctions share a head if they differ only in the first call that is shown.
        first, *others = [*map(shown_turn, before[known:])] or [""]
        sharing.setdefault((tuple(others), either(ours)), []).append(first)
    parts = (
        "-".join(filter(None, (either(firsts), *others, ours)))
        for (others, ours), firsts in sharing.items()
    )
    return ", ".join(parts)


def in_any_suit(said: Said) -> str:
    """The meaning, with "5+♥" of a heart bid as "5+ cards", and no name for their suit."""
    text, call = words(said.row), said.row.call
    if call in RANK and call[1] in SYMBOLS:
        suit = BY_LETTER[call[1]]
        general = re.sub(rf"{_LENGTH}(?:{suit.symbol}| {suit.name}s\b)", r"\1 cards", text)
        # Beside a second suit, "5+ cards" would not say of which.
        text = text if re.search(r"cards and|and \S+ cards", general) else general
        text = re.sub(rf"\bin {suit.name}s\b", "in the suit bid", text)
    theirs = [turn.call for turn in said.before if not turn.ours and turn.call in RANK]
    if len(theirs) == 1 and theirs[0][1] in SYMBOLS:
        suit = BY_LETTER[theirs[0][1]]
        text = re.sub(rf"(?:{suit.symbol}|\b{suit.name}) stopper", "stopper", text)
        text = text.replace(f"takeout of {suit.symbol}", "takeout")
        text = text.replace(f", {suit.symbol} stopped", ", a stopper")
        text = text.replace(f"nothing of {suit.symbol}", "nothing of their suit")
    return text


def conventions_beneath(rows: Iterable[Row], but: Iterable[Row] = ()) -> list[str]:
    """The names of the conventions that begin at these rows or beneath them."""
    told = {"", *(row.convention for row in but)}
    names = (row.convention for row in agreed_rows(rows) if row.ours and not row.origin)
    return [name for name in dict.fromkeys(names) if name not in told]
