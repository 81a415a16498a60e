"""Writes each row with the pattern that was read, wherever the language means the same by it.

The dialect's translation says which calls a row stands for. Its pattern is kept if the language
spells out just those. A row that does not fit beneath a pattern is written after it, under its full
auction, and so is a branch that is nested too deeply for Python.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from bidtree.compiler import spelling
from bidtree.compiler.dialects import template
from bidtree.compiler.patterns import Bound, breadth, spell_out
from bidtree.compiler.spelling import Written, as_words, words_call
from bidtree.compiler.written import (
    After,
    Anywhere,
    Bid,
    Note,
    Prefer,
    ReadBid,
    Section,
    Statement,
    Term,
    When,
    under,
)
from bidtree.rules.auctions import label
from bidtree.rules.conditions import ALWAYS
from bidtree.rules.position import START, Position
from bidtree.rules.strains import BY_LETTER
from bidtree.text.names import substitute
from bidtree.tree.agreement import NOTHING

_VAGUE = START.regardless("<>", True)
_DEEPEST = 9
"""Blocks of bids inside one another. Python allows 20, and sections and conditions need some."""


class _Place(NamedTuple):
    """One of the auctions that a block stands for."""

    body: list[Statement]
    position: Position = START
    bound: Bound = MappingProxyType({})
    auction: str = ""
    when: int = ALWAYS


_Calls = list[dict[str, Bid]]
"""For each place, the statements that one row gave there, by call."""


class Folder:
    def __init__(self, rows: dict[Bid, ReadBid], *, patterns: bool = True) -> None:
        self._rows, self._patterns = rows, patterns
        self._written_out: dict[int, tuple[list[Statement], set[str]]] = {}
        """The plain calls of each body, by its id. Holding the body keeps that id unique."""
        self._later: deque[tuple[_Place, type[Bid | After]]] = deque()

    def fold(self, body: list[Statement]) -> list[Statement]:
        found: list[Statement] = []
        top = [_Place(body)]
        for column in self._columns(top):
            first = column[0][0]
            if isinstance(first, (When, Section)):
                found.append(replace(first, body=self.fold(first.body)))
                continue
            found += self._column(top, column, 0)
            while self._later:
                place, kind = self._later.popleft()
                block = kind(place.body[0].where, place.auction, body=self._body([place], 2))
                if block.body:
                    into = under(place.when, block, found)
                    into.append(_joined(block) if isinstance(block, Bid) else block)
        return found

    def _body(self, places: list[_Place], depth: int) -> list[Statement]:
        if depth > _DEEPEST:
            self._put_off(places, [place.body for place in places], After)
            return []
        found: list[Statement] = []
        misfits: list[list[Statement]] = [[] for _ in places]
        for column in self._columns(places):
            folded = self._column(places, column, depth)
            found += folded
            if not folded and len(places) == 1 and not places[0].bound:
                self._after_the_end(places[0], column[0])
            elif not folded:
                for misfit, statements in zip(misfits, column, strict=True):
                    misfit += statements
        self._put_off(places, misfits, Bid)
        return found

    def _put_off(
        self, places: list[_Place], bodies: list[list[Statement]], kind: type[Bid | After]
    ) -> None:
        for place, body in zip(places, bodies, strict=True):
            if body:
                self._later.append((place._replace(body=body, bound={}), kind))

    def _after_the_end(self, place: _Place, bids: list[Statement]) -> None:
        """Nothing may follow the last pass, so that pass and the call become one call in words."""
        before, _, last = place.auction.rpartition("-")
        for bid in bids:
            assert isinstance(bid, Bid) and before
            words = words_call(f"{last}, then {bid.calls.strip('<>')}", ours=last[0] != "(")
            self._rows[late := replace(bid, calls=words.key)] = ReadBid(
                bid.where, words, NOTHING, []
            )
            self._later.append((_Place([late], _VAGUE, {}, before, place.when), Bid))

    def _columns(self, places: list[_Place]) -> list[list[list[Statement]]]:
        """A column for each row as written: the statements that it gave in each place."""
        columns: dict[object, list[list[Statement]]] = {}
        for at, place in enumerate(places):
            for count, statement in enumerate(place.body):
                key: object = count if len(places) == 1 else (type(statement), statement.where)
                if isinstance(statement, Bid):
                    key = self._rows[statement]
                elif isinstance(statement, When) and len(places) > 1:
                    key = key, statement.condition
                if key not in columns:
                    columns[key] = [[] for _ in places]
                columns[key][at].append(statement)
        if len(places) == 1:
            return list(columns.values())
        return sorted(columns.values(), key=lambda column: _first(column).where.line)

    def _column(
        self, places: list[_Place], column: list[list[Statement]], depth: int
    ) -> list[Statement]:
        """One way to write these statements in every place at once; empty if there is none."""
        first = _first(column)
        if isinstance(first, Bid):
            return self._bids(places, column, self._rows[first], depth)
        if isinstance(first, Anywhere | Term | Prefer):
            return [first] if len(places) == 1 else []
        if any(len(statements) != 1 for statements in column):
            return []
        pairs = [(place, statements[0]) for place, statements in zip(places, column, strict=True)]
        if isinstance(first, Note):
            is_same = all(
                isinstance(note, Note) and substitute(first.text, place.bound) == note.text
                for place, note in pairs
            )
            return [first] if is_same else []
        assert isinstance(first, (When, Section))
        if isinstance(first, Section) and substitute(first.title, places[0].bound) != first.title:
            return []
        when = first.condition if isinstance(first, When) else ALWAYS
        inside = [
            place._replace(body=block.body, when=place.when & when)
            for place, block in pairs
            if isinstance(block, (When, Section))
        ]
        return [replace(first, body=self._body(inside, min(depth + 1, _DEEPEST)))]

    def _bids(
        self, places: list[_Place], column: list[list[Statement]], row: ReadBid, depth: int
    ) -> list[Statement]:
        calls: _Calls = [
            {_legal_call(bid, place.position): bid for bid in bids if isinstance(bid, Bid)}
            for place, bids in zip(places, column, strict=True)
        ]
        every = list(dict.fromkeys(call for found in calls for call in found))
        for written in _patterns(row.call, every) if self._patterns else ():
            if fit := self._fit(places, calls, row, written):
                return [self._block(*fit, depth)]
        fits = [
            self._fit(places, [{call: x[call]} if call in x else {} for x in calls], row, call)
            for call in every
        ]
        return [self._block(*fit, depth) for fit in fits if fit] if all(fits) else []

    def _fit(
        self, places: list[_Place], calls: _Calls, row: ReadBid, text: str
    ) -> tuple[Bid, list[_Place]] | None:
        """The statement and the places beneath it, if `text` gives just these rows."""
        written = spelling.read(label(text, row.call.ours, row.call.tag))[0]
        first = next(bid for found in calls for bid in found.values())
        below: list[tuple[Bid, _Place]] = []
        for place, found in zip(places, calls, strict=True):
            try:
                options = spell_out(written, place.position, place.bound)
            except spelling.Unreadable:
                return None
            can_lose = bool(first.says.meaning) and breadth(written, place.bound) > 1
            count = len(below)
            for call, bound, _ in options:
                if not call or not (position := place.position.after(call, written.ours)):
                    continue
                turn = label(call, written.ours, written.tag)
                if call in found:
                    auction = f"{place.auction}-{turn}" if place.auction else turn
                    bid = found[call]
                    below.append((bid, _Place(bid.body, position, bound, auction, place.when)))
                elif not (can_lose and self._is_written_out(turn, place)):
                    return None
            if len(below) - count != len(found):
                return None
        for meaning in (template(row), row.says.meaning) if first.says.meaning else ("",):
            if _all_say(meaning, first.says.alert, below):
                break
        else:
            meaning = first.says.meaning
            if not _all_say(meaning, first.says.alert, below):
                return None
        calls_text = label(text, written.ours, written.tag)
        says = first.says._replace(meaning=meaning)
        return Bid(first.where, calls_text, says), [at for _, at in below]

    def _is_written_out(self, turn: str, place: _Place) -> bool:
        """Whether a sibling has this call, which in the language too beats a pattern."""
        if (known := self._written_out.get(id(place.body))) is None:
            bids = (bid for bid in place.body if isinstance(bid, Bid) and bid.says.meaning)
            known = self._written_out[id(place.body)] = (
                place.body,
                {self._rows[x].calls for x in bids},
            )
        return turn in known[1]

    def _block(self, bid: Bid, places: list[_Place], depth: int) -> Bid:
        body = places[0].body
        is_on_the_way = len(places) == len(body) == 1 and isinstance(body[0], Bid)
        bid.body = self._body(places, depth + (not is_on_the_way or _stands_alone(bid)))
        return _joined(bid)


def _all_say(meaning: str, alert: bool, below: list[tuple[Bid, _Place]]) -> bool:
    return all(
        bid.says.alert == alert and substitute(meaning, place.bound) == bid.says.meaning
        for bid, place in below
    )


def _first(column: list[list[Statement]]) -> Statement:
    return next(statements[0] for statements in column if statements)


def _stands_alone(bid: Bid) -> bool:
    return bid.says != NOTHING


def _joined(bid: Bid) -> Bid:
    """A path with one continuation becomes a sequence: `1N-2C`."""
    if _stands_alone(bid) or len(bid.body) != 1 or not isinstance(only := bid.body[0], Bid):
        return bid
    return replace(only, calls=f"{bid.calls}-{only.calls}")


def _legal_call(bid: Bid, position: Position) -> str:
    """An illegal call would stop the build of a Python file, so it is described in words."""
    written = spelling.read(bid.calls)[0]
    return written.plain if position.after(written.plain, written.ours) else as_words(written.plain)


def _patterns(typed: Written, calls: list[str]) -> Iterator[str]:
    """The label in the language's spelling, and then as a list of the calls that it gave."""
    if calls == [typed.plain] or any(call[0] == "<" for call in calls):
        return
    if typed.text[1:].lower() in spelling.COLOURS:
        yield typed.text.lower()
    elif all(choice.call[:1] != "<" for choice in typed.choices):
        spelled = [
            f"+{each.steps}" if each.steps else each.call or each.level + each.strain
            for each in typed.choices
        ]
        yield _alternatives(spelled)
    yield _alternatives(calls)


def _alternatives(calls: list[str]) -> str:
    """`3C/D/H`, or `2N/3C`."""
    is_one_level = all(call[0] == calls[0][0] and call[1:] in BY_LETTER for call in calls)
    return "/".join([calls[0], *(call[is_one_level:] for call in calls[1:])])
