"""Following an auction call by call, through the tree and the general rules.

site_templates/core/ mirrors this for the page.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from operator import itemgetter

from bidtree.rules.auctions import (
    THEIR_PASS,
    Turn,
    label,
    opening_seats,
    readings,
    split,
    with_passes,
)
from bidtree.rules.calls import CALLS, RANK, read_call
from bidtree.rules.position import START, Position
from bidtree.rules.strains import SYMBOLS
from bidtree.tree import meanings
from bidtree.tree.agreement import NOTHING
from bidtree.tree.guidance import Preference
from bidtree.tree.lookup import follow, seated
from bidtree.tree.matching import matching_cases
from bidtree.tree.model import Case, Item, Note, Row, Rule, System, rows_of, rules_of
from bidtree.tree.scopes import Tests


def find(system: System, auction: str, situation: int) -> Row | None:
    for reading in readings(auction):
        if not reading.legal:
            continue
        here = seated(reading, situation)
        row = follow(system, reading.turns, here)
        if system.rules and reading.turns and not (row and row.meaning):
            reached = Bidding.start(system, here).follow(reading.turns)
            if reached and reading.turns[-1] != THEIR_PASS and reached.row and reached.row.general:
                return reached.whole_row()
        if row:
            return row
    return None


def our_turn(
    system: System, auction: str, situation: int, read: Callable[[str], str | None] = read_call
) -> Bidding:
    """Where an auction stands for our next call. Raises `ValueError` if it is no legal auction."""
    if not isinstance(auction, str):
        raise TypeError(f'an auction is text such as "1N-2C", not {type(auction).__name__}')
    reached = []
    for reading in readings(auction, read):
        turns = reading.turns
        if len(turns) == 1 and turns[0].call == "P" and not turns[0].tag:
            # Passes alone only tell the seat in which we may open.
            seats = opening_seats(tuple(turn.ours for turn in split(auction)), True)
            reading, turns = reading._replace(seats=seats, legal=seats != 0), ()
        if reading.legal:
            reached.append(Bidding.start(system, seated(reading, situation)).follow(turns))
    if found := [bidding for bidding in reached if bidding]:
        return next((bidding for bidding in found if bidding.is_known), found[0])
    raise ValueError(f'{auction[:80]!r} is not a legal auction; write, say, "1N-(2H)-X"')


def natural_suit(row: Row) -> str:
    """The letter of the suit that a row bids, unless it is artificial."""
    return row.call[1] if row.call in RANK and row.call[1] in SYMBOLS and row.says.natural else ""


def agreed_by(row: Row, partners: str) -> str:
    """The suit that a row makes trumps, if any, given the natural suit of partner's latest bid."""
    return row.says.agrees or (partners if natural_suit(row) == partners else "")


@dataclass(frozen=True, eq=False)
class Bidding:
    """An auction so far, from its opening, as a system reads it in one situation."""

    system: System
    situation: int
    position: Position = START
    trail: tuple[Row, ...] = ()
    """A row for each call: the tree's own, a rule's put in its place, or else an empty one."""
    written: tuple[Sequence[Item], ...] = ()
    """The continuations that are written for this auction. The first with a meaning wins."""
    rules: tuple[tuple[Rule, int], ...] = ()
    """The rules in force, the strongest first, each with the length of its branch's auction."""
    stated: tuple[Preference, ...] = ()
    """The preferences in the blocks of this auction."""

    @staticmethod
    def start(system: System, situation: int) -> Bidding:
        rules = tuple((rule, 0) for rule in rules_of(system.items) if rule.when & situation)
        return Bidding(
            system, situation, START, (), (system.items,), rules, system.guidance.preferences
        )

    @property
    def row(self) -> Row | None:
        """The latest call."""
        return self.trail[-1] if self.trail else None

    @property
    def is_known(self) -> bool:
        """Whether the tree or a rule has a row for the latest call, if only as a path."""
        return bool(self.written)

    def follow(self, turns: Iterable[Turn]) -> Bidding | None:
        """After these canonical turns, or None if one is illegal."""
        bidding: Bidding | None = self
        for turn in turns:
            bidding = bidding and bidding.after(turn)
        return bidding

    def after(self, turn: Turn) -> Bidding | None:
        """After one more call, or None if it is illegal. Their plain pass changes nothing."""
        position = self.position.after(turn.call, turn.ours)
        if position is None or position.vague:
            return None
        if turn == THEIR_PASS:
            return self
        if turn.ours and self.position.ours and not self._among(self._written, turn):
            # Their pass is left out of an auction, but a tagged one has a branch of its own.
            passed = next((row for row in self._written.get(("P", False), ()) if row.tag), None)
            there = passed and self.after(Turn("P", False, passed.tag))
            if there and there._among(there._written, turn):
                return there.after(turn)

        rows = self._among(self._written, turn)
        if turn.ours and not (rows and rows[-1].meaning):
            rows += self._among(self.general, turn)
        trail = (*self.trail, self._placed(rows, turn, position))
        inner = [
            (rule, len(trail))
            for row in (rows if self.system.rules else ())
            for rule in rules_of(row.items)
            if rule.when & self.situation
        ]
        written = tuple(row.items for row in rows)
        rules = (*inner, *self.rules)
        stated = tuple(each for row in rows for each in row.guidance.preferences)
        return Bidding(self.system, self.situation, position, trail, written, rules, stated)

    def options(self, ours: bool = True) -> list[Bidding]:
        """After each next call of that side that has a row, in the order of the bidding box."""
        found = {**self._written, **(self.general if ours else {})}
        turns = {
            Turn(call, ours, row.tag): None for call in CALLS for row in found.get((call, ours), ())
        }
        return [after for turn in turns if (after := self.after(turn)) and after is not self]

    def whole_row(self) -> Row:
        """The latest row. If a rule gave it, its continuations get their whole auctions too."""
        row = self.trail[-1]
        if row.general:
            notes = [item for items in self.written for item in items if isinstance(item, Note)]
            turns = {
                Turn(each.call, each.ours, each.tag): None
                for rows in self._written.values()
                for each in rows
            }
            later = [self.after(turn) for turn in turns if turn != THEIR_PASS]
            row.items = [*notes, *(each.whole_row() for each in later if each)]
        return row

    @cached_property
    def trumps(self) -> str:
        """The letter of the suit that we have agreed last, or nothing."""
        trumps = ""
        raisable: dict[bool, str] = {}
        for row in self.trail:
            if row.ours:
                south = row.bidder == "S"
                trumps = agreed_by(row, raisable.get(not south, "")) or trumps
                if row.call in RANK:
                    raisable[south] = natural_suit(row)
        return trumps

    @cached_property
    def preferences(self) -> tuple[Preference, ...]:
        """Those among our next calls, the strongest first."""
        general = (each for case in self.cases() for each in case.guidance.preferences)
        found = (each for each in (*self.stated, *general) if each.when & self.situation)
        return tuple(sorted(found, key=lambda each: each.yields))

    @cached_property
    def game_forced(self) -> bool:
        forcing = meanings.reader().forcing
        return any(row.ours and forcing(row, self.situation) == "game" for row in self.trail)

    @cached_property
    def contested(self) -> bool:
        return any(not row.ours and row.call != "P" for row in self.trail)

    def cases(self) -> Sequence[Case]:
        """The spelled-out rules whose tests hold for our next call, the strongest first."""
        return self._cases if self.rules else ()

    @cached_property
    def _cases(self) -> list[Case]:
        return [case for case in self._matching() if self.holds(case.tests)]

    def _matching(self) -> Iterator[Case]:
        """The cases whose patterns match, whatever their other tests."""
        for depth, alike in groupby(self.rules, itemgetter(1)):
            turns = (Turn(row.call, row.ours, row.tag) for row in self.trail[depth:])
            calls = with_passes(turns, self.trail[depth - 1].ours if depth else None)
            yield from matching_cases(tuple(map(itemgetter(0), alike)), calls)

    def holds(self, tests: Tests) -> bool:
        """Its patterns aside."""
        return (
            (tests.trumps is None or tests.trumps in (self.trumps, bool(self.trumps)))
            and (not tests.through or self.position.bid <= RANK[tests.through])
            and (tests.contested is None or tests.contested == self.contested)
            and (tests.game_forced is None or tests.game_forced == self.game_forced)
            and (tests.turn is None or tests.turn == self.position.our_turn())
            and (
                tests.we_opened is None
                or (self.position.opened and tests.we_opened == self.trail[0].ours)
            )
        )

    @cached_property
    def _written(self) -> dict[tuple[str, bool], list[Row]]:
        return self.by_call(self.written)

    @cached_property
    def general(self) -> dict[tuple[str, bool], list[Row]]:
        """The rules' rows for each call, legal or not, the strongest first."""
        return self.by_call(case.items for case in self.cases())

    def by_call(self, places: Iterable[Sequence[Item]]) -> dict[tuple[str, bool], list[Row]]:
        """The rows in these places that apply in its situation."""
        found: dict[tuple[str, bool], list[Row]] = {}
        for items in places:
            for row in rows_of(items):
                if row.when & self.situation and row.definite:
                    found.setdefault((row.call, row.ours), []).append(row)
        return found

    @staticmethod
    def _among(by_call: dict[tuple[str, bool], list[Row]], turn: Turn) -> list[Row]:
        """The rows for a call, up to the first that has a meaning: those before it are paths."""
        rows = by_call.get(turn[:2], [])
        # Their call without a tag means the first of its branches.
        tag = turn.tag or ("" if not rows or any(not row.tag for row in rows) else rows[0].tag)
        chosen = []
        for row in rows:
            if row.tag == tag:
                chosen.append(row)
                if row.meaning:
                    break
        return chosen

    def _placed(self, rows: list[Row], turn: Turn, position: Position) -> Row:
        """One row for this call in this auction."""
        source = next((row for row in rows if row.meaning), rows[0] if rows else None)
        if source and not source.general:
            return source
        last = source.label if source else label(*turn)
        auction = f"{self.trail[-1].auction}-{last}" if self.trail else last
        if source is None:
            return Row(auction, turn.call, position.bidder, NOTHING, parent=self.row, tag=turn.tag)
        says = source.says
        for path in rows[:-1]:
            says = says.merged(path.says)
        return replace(source, auction=auction, bidder=position.bidder, says=says, parent=self.row)
