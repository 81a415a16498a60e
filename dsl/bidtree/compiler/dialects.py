"""Translates the statements of another tool's dialect into those of the language.

A dialect judges a row by all the auctions that it stands for, in the order of the file: is it legal
in any, does its meaning hold in any, does it only repeat an earlier table? The tree grows one
auction at a time, so these verdicts come first. `bidtree import` writes the same translation.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.compiler import overlaps
from bidtree.compiler.described import decided, written_out
from bidtree.compiler.overlaps import Auction
from bidtree.compiler.passes import continuations, openings
from bidtree.compiler.patterns import Bound, legal_calls
from bidtree.compiler.report import Report, quoted, too_deep, too_many_rows
from bidtree.compiler.spelling import NAMED_SUITS, Written, as_words, words_call
from bidtree.compiler.written import (
    Anywhere,
    Bid,
    Conditioned,
    Dialect,
    Note,
    Prefer,
    ReadBid,
    Section,
    Source,
    Statement,
    Table,
    Term,
    under,
    with_conditions,
)
from bidtree.rules.auctions import label
from bidtree.rules.calls import RANK, is_words, show_call
from bidtree.rules.conditions import ALWAYS
from bidtree.rules.position import START, Position
from bidtree.text.names import substitute
from bidtree.tree.agreement import NOTHING, Agreement

_CAPITAL = r"(?<![^\W\d])(?<![♣♦♥♠]){}(?![^\W\d])"
_ABOUT_A_NAME = re.compile(r"\b[Mm] (?:=|is) [♣♦♥♠]")
"""As in "if M = ♥", which the suit would turn into nonsense."""


def apply_dialect(source: Source) -> None:
    """Afterwards the source is in the language, and has no dialect."""
    assert source.dialect and source.report
    tables = list(_tables(source.body))
    bodies = Translator(source.dialect, source.report).translate([each.body for each in tables])
    for table, body in zip(tables, bodies, strict=True):
        table.body = body
    source.dialect, source.lenient = None, True
    source.diagnostics += source.report.diagnostics


def _tables(body: list[Statement]) -> Iterator[Table]:
    for statement in body:
        assert isinstance(statement, Table | Section)
        yield from (statement,) if isinstance(statement, Table) else _tables(statement.body)


class _Place(NamedTuple):
    """One of the auctions that a row stands in, and the body that takes its translation."""

    auction: Auction
    bound: Bound
    body: list[Statement]


_Call = tuple[_Place, str, Bound]


class Translator:
    def __init__(self, dialect: Dialect, report: Report, *, traced: bool = False) -> None:
        self.rows: dict[Bid, ReadBid] = {}
        """The row that each statement came from, if traced."""
        self._dialect, self._report, self._traced = dialect, report, traced
        self._root = Auction(START)
        self._tables: Sequence[list[Statement]] = ()
        self._spells_words = True
        self._size = 0
        self._has_conditions = False
        self._meanings_in_words: dict[tuple[Auction, str], int] = {}

    def translate(self, tables: Sequence[list[Statement]]) -> list[list[Statement]]:
        """The same tables, in which each call is plain and no two meanings apply at once."""
        root, self._tables = self._root, tables
        bodies: list[list[Statement]] = [[] for _ in tables]
        for table, body in zip(tables, bodies, strict=True):
            if self._dialect.last_wins:
                table = overlaps.last_wins(table, self._report)
            self._body(table, [_Place(root, {}, body)], ALWAYS, None, 0)
        if self._has_conditions and self._dialect.shares_continuations:
            return overlaps.narrowest_wins(bodies, root, self._report, self.rows)
        return bodies

    def _body(
        self, body: list[Statement], places: list[_Place], when: int, ours: bool | None, depth: int
    ) -> None:
        """`ours` tells whose call these statements follow."""
        parts = with_conditions(body)
        if ours is None:
            parts = list(openings(parts))
        elif [row for row, _ in parts if type(row) is ReadBid and not row.call.ours]:
            parts = continuations(parts, ours)
        if parts and depth >= MAX_NESTING:
            too_deep(parts[0][0].where)
        auction, bound, into = places[0]
        is_simple = len(places) == 1 and not bound and not self._traced
        siblings = None
        for part, stated in parts:
            # The usual row, done quickly: a legal bid of ours, in one auction, not met before.
            if is_simple and type(part) is ReadBid and stated == ALWAYS:
                call = part.calls
                is_new = call in RANK and call not in auction.next
                if is_new and (position := auction.position.after(call, True)):
                    child = auction.next[call] = Auction(position, auction, call)
                    into.append(bid := Bid(part.where, call, part.says, []) if part.body else part)
                    if part.says.meaning:
                        child.meanings[when] = bid
                    self._size += 1
                    if part.body:
                        below = [_Place(child, bound, bid.body)]
                        self._body(part.body, below, when, True, depth + 1)
                    continue
            here, inside = places, when & stated
            if not inside:
                self._report.warn(part.where, "this seat contradicts the one above, which stands")
            elif inside != when:
                self._has_conditions = True
                here = [each._replace(body=under(inside, part, each.body)) for each in places]
            if isinstance(part, ReadBid):
                siblings = siblings or _Siblings(parts)
                self._row(part, stated, here, inside or when, siblings, depth)
            elif isinstance(part, Note):
                self._count(part, len(here) - 1)
                for place in here:
                    place.body.append(Note(part.where, _with_suits(part.text, place.bound)))
            elif isinstance(part, Anywhere | Term | Prefer):
                # A reader writes these in the language itself.
                for place in here:
                    place.body.append(part)
            else:
                assert isinstance(part, Section)
                self._count(part, len(here))
                below = []
                for place in here:
                    place.body.append(section := Section(part.where, part.title))
                    below.append(place._replace(body=section.body))
                self._body(part.body, below, inside or when, ours, depth + 1)

    def _row(
        self,
        row: ReadBid,
        stated: int,
        places: list[_Place],
        when: int,
        siblings: _Siblings,
        depth: int,
    ) -> None:
        """The first meaning of an auction wins, and later rows add only their branches."""
        call, has_meaning = row.call, bool(row.says.meaning)
        below: list[_Place] = []
        lost: list[tuple[Bid, str]] = []
        placed: list[tuple[list[Statement], Bid]] = []
        holds, is_new, winner = False, False, None
        for (auction, _, body), plain, bound in self._calls(row, places):
            key = label(plain, call.ours, call.tag)
            is_pattern = has_meaning and plain != call.plain
            if is_pattern and (rival := siblings.rival(row, stated, auction, key)):
                winner = winner or rival.where
                continue
            child = auction.next.get(key)
            if child is None:
                position = auction.position.regardless(plain, call.ours)
                child = auction.next[key] = Auction(position, auction, key)
                is_new = True
            bid = Bid(row.where, key, _says(row, bound), [])
            if has_meaning:
                first = child.meanings.setdefault(when, bid)
                holds = holds or _restates(bid.says.meaning, first.says.meaning)
                if first is not bid:
                    winner = winner or first.where
                    lost.append((bid, bid.says.meaning))
                    bid.says = NOTHING
            body.append(bid)
            placed.append((body, bid))
            below.append(_Place(child, bound, bid.body))
            if self._traced:
                self.rows[bid] = row
        if winner and not holds:
            message = f"{quoted(call.text)} already has a meaning, at {winner}, which stands"
            self._report.warn(row.where, message, "this meaning is kept as text")
            for bid, meaning in lost:
                bid.body.append(Note(row.where, f"Also written: {meaning}"))
            if not lost:
                below = [self._in_words(row, place) for place in places]
        if row.body and below:
            self._body(row.body, below, when, call.ours, depth + 1)
        # What only repeats the rows of an earlier table leaves no trace.
        is_repeat = not is_new and not any(bid.says.meaning or bid.body for _, bid in placed)
        for body, bid in reversed(placed):
            is_empty = has_meaning and not (bid.says.meaning or bid.body)
            if body[-1] is bid and (is_repeat or is_empty):
                body.pop()

    def _in_words(self, row: ReadBid, place: _Place) -> _Place:
        """Keeps a pattern that lost every one of its calls to its siblings."""
        call, auction = row.call, place.auction
        count = self._meanings_in_words.get((auction, call.text), 1) + 1
        self._meanings_in_words[auction, call.text] = count
        words = words_call(f"{call.text}, meaning {count}", call.ours)
        place.body.append(bid := Bid(row.where, words.key, Agreement(row.says.meaning)))
        self._report.keep_as_text(row.where)
        if self._traced:
            self.rows[bid] = row
        vague = Auction(auction.position.regardless(words.plain, call.ours))
        return _Place(auction.next.setdefault(bid.calls, vague), place.bound, bid.body)

    def _calls(self, row: ReadBid, places: list[_Place]) -> list[_Call]:
        """The legal calls in each place. A row that has none is kept all the same, as written."""
        call = row.call
        calls = self._legal(row, places, self._dialect)
        if not calls and self._dialect.first_use_skips and not call.plain:
            calls = self._legal(row, places, self._dialect._replace(first_use_skips=False))
            self._tell(row, calls, "both suits of that kind have been bid")
        if self._dialect.raises and not call.plain:
            calls = self._as_raise(row, calls)
        words = [plain[1:-1] for _, plain, _ in calls if is_words(plain)]
        if words and self._spells_words and not call.text.startswith("<"):
            calls = self._spelled_out(row, calls)
            words = [plain[1:-1] for _, plain, _ in calls if is_words(plain)]
        if not call.understood and (words or not calls):
            message = f"{quoted(call.text)} is not a call, so the row is kept as text"
            is_told = row.where in self._report.as_text
            self._report.keep_as_text(row.where, "" if is_told else message)
        elif not calls and call.plain:
            self._report.keep_as_text(row.where)
        elif not calls:
            self._report.keep_as_text(row.where, *_why_no_call(call))
        elif words:
            self._report.warn(row.where, f"{quoted(words[0])} is not a call, and is kept as text")
        return calls or [(each, call.plain or as_words(call.text), each.bound) for each in places]

    def _legal(self, row: ReadBid, places: list[_Place], dialect: Dialect) -> list[_Call]:
        calls: list[_Call] = []
        for place in places:
            found = legal_calls(row.call, place.auction.position, place.bound, dialect)
            calls += [(place, plain, bound) for plain, bound in found]
            self._count(row, len(found) or 1)
        return calls

    def _as_raise(self, row: ReadBid, calls: list[_Call]) -> list[_Call]:
        """`3M` after 1♥ is a raise. A minor is too often artificial, so `3m` only gets a notice."""
        kept, is_doubtful = [], False
        names = {choice.strain for choice in row.call.choices} & {"M", "m"}
        for place, found in groupby(calls, lambda each: each[0]):
            options = list(found)
            for name in names - place.bound.keys():
                is_doubtful |= not place.auction.position.suits.isdisjoint(NAMED_SUITS[name])
                ours = _our_majors(place.auction) if name == "M" and row.call.ours else set()
                if len(ours) == 1:
                    options = [x for x in options if x[2].get("M") in (None, *ours)] or options
            kept += options
        if is_doubtful:
            self._tell(row, kept, "")
        return kept

    def _spelled_out(self, row: ReadBid, calls: list[_Call]) -> list[_Call]:
        """Words such as "cue" become the calls that the auction decides, and no other row has."""
        ours, found = row.call.ours, []
        replies = [x.call for x, _ in with_conditions(row.body) if isinstance(x, ReadBid)]
        for place, words, bound in calls:
            position = place.auction.position
            plains = decided(words, ours, place.auction) if is_words(words) else []
            taken = written_out(self._without_words, place.auction) if plains else ()
            plains = [
                plain
                for plain in plains
                if label(plain, ours) not in taken
                and (ours or self._has_reply(position.regardless(plain, ours), replies, bound))
            ]
            self._count(row, len(plains))
            found += [(place, plain, bound) for plain in plains or [words]]
        if len(found) != len(calls) or any(a[1] != b[1] for a, b in zip(found, calls, strict=True)):
            self._tell(row, [each for each in found if not is_words(each[1])], "")
        return found

    @cached_property
    def _without_words(self) -> Auction:
        """The auctions of the whole file, since even a later table beats a call in words."""
        other = Translator(self._dialect, Report())
        other._spells_words = False
        other.translate(self._tables)
        return other._root

    def _has_reply(self, position: Position, replies: list[Written], bound: Bound) -> bool:
        return any(legal_calls(x, position, bound, self._dialect) for x in replies if x.understood)

    def _tell(self, row: ReadBid, calls: list[_Call], reason: str) -> None:
        if shown := [show_call(plain) for plain in dict.fromkeys(x for _, x, _ in calls)]:
            listed = ", ".join(shown if len(shown) < 7 else [*shown[:4], "…", *shown[-2:]])
            message = f"{quoted(row.call.text)} is read as {listed}{reason and f': {reason}'}"
            self._report.notice(row.where, message, "if you mean something else, name the calls")

    def _count(self, statement: Statement, rows: int) -> None:
        self._size += rows
        if self._size > MAX_ROWS:
            too_many_rows(statement.where)


class _Siblings:
    """Among the rows under one parent, a plain bid beats a pattern, and a pattern a later one."""

    def __init__(self, parts: list[Conditioned]) -> None:
        self._plain = {
            (row.calls, stated): row
            for row, stated in reversed(parts)
            if isinstance(row, ReadBid) and row.says.meaning
        }
        self._patterns: dict[tuple[Auction, str, int], ReadBid] = {}

    def rival(self, row: ReadBid, stated: int, auction: Auction, key: str) -> ReadBid | None:
        """The sibling that has this call instead of `row`, if any."""
        first = self._plain.get((key, stated))
        first = first or self._patterns.setdefault((auction, key, stated), row)
        return None if first is row else first


def template(row: ReadBid) -> str:
    """The meaning, with the X, Y or Z of its own call spelled as the language spells it."""
    meaning = row.says.meaning
    for choice in row.call.choices:
        if choice.strain in ("x", "y", "z") and choice.strain.upper() in row.call.text:
            meaning = re.sub(_CAPITAL.format(choice.strain.upper()), choice.strain, meaning)
    return meaning


def _says(row: ReadBid, bound: Bound) -> Agreement:
    if not (bound and row.says.meaning):
        return row.says
    own = [choice.strain for choice in row.call.choices if choice.strain in bound]
    meaning = _with_suits(template(row) if own else row.says.meaning, bound, own)
    return row.says if meaning == row.says.meaning else row.says._replace(meaning=meaning)


def _with_suits(text: str, bound: Bound, own: Sequence[str] = ()) -> str:
    """Outside its own row, an x is likelier a small card or a double than the suit."""
    if not bound or _ABOUT_A_NAME.search(text):
        return text
    return substitute(text, {x: suit for x, suit in bound.items() if x not in "xyz" or x in own})


def _our_majors(auction: Auction) -> set[str]:
    return {call[1] for call in auction.labels() if call in RANK and call[1] in NAMED_SUITS["M"]}


def _restates(meaning: str, first: str) -> bool:
    """A table often restates the row that links to it."""
    return meaning == first or first.startswith(f"[{meaning}](")


def _why_no_call(call: Written) -> tuple[str, str]:
    message = f"{quoted(call.text)} stands for no legal call here, so the row is kept as text"
    name = call.choices[0].strain
    if call.choices[0].steps:
        return message, "a step needs a bid to count from, and ends at 7NT"
    if name in ("oM", "om"):
        return message, f"{name} needs an earlier {name[1]}, or just one such suit to have been bid"
    if name in ("M", "m"):
        return message, f"if {name} is a suit that has already been bid, use --loose-variables"
    return message, ""
