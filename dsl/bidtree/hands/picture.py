"""What each player has shown so far.

Begin with `Picture.of(bidding)` or `Picture.start(...)`, and go on with `after(row)`. A picture
holds no rows, so auctions that have shown the same have equal pictures, and work can be shared.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from bidtree.hands.bounds import bounds
from bidtree.hands.cells import Cells, Span, hcp_limits, limits
from bidtree.hands.context import Context
from bidtree.hands.expressions import (
    ANY_HAND,
    Count,
    Expression,
    Leaf,
    Pattern,
    all_of,
    conditions,
    leaves,
    rewritten,
)
from bidtree.hands.hand import SUITS
from bidtree.hands.measures import ADDED
from bidtree.hands.reader import Extent, Reading, WordsError, read_row
from bidtree.hands.reader.terms import Terms
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import ALWAYS, earliest, situation
from bidtree.tree.bidding import Bidding, agreed_by, natural_suit
from bidtree.tree.guidance import in_force
from bidtree.tree.model import Row, System

SEATS = "SWNE"
"""In the order of calling. We are South and North."""
NOT_THE_SUIT_BID = frozenset(
    {"artificial", "transfer", "relay", "convention", "asks", "splinter", "pass or correct"}
    | {"multi", "flannery", "roman", "takeout"}
)


class Call(NamedTuple):
    """What one row says at its place in an auction, in plain suits and points."""

    promise: Expression
    typical: Expression
    extent: Extent
    missing: tuple[str, ...]
    """What its words need and the auction has not given, such as "partner's range"."""
    reading: Reading

    @property
    def says_something(self) -> bool:
        return self.typical != ANY_HAND


class Player(NamedTuple):
    """All that one player's calls have shown."""

    promise: Expression = ANY_HAND
    typical: Expression = ANY_HAND
    whole: bool = True
    """Whether every call so far was read whole. A pass with no row counts as read."""
    suits: str = ""
    """The letters of the suits really shown, the latest last."""
    raisable: str = ""
    """The suit of the latest bid, if it was natural."""

    @property
    def cells(self) -> Cells:
        """No typical hand lies outside these. It is 0 if the calls contradict each other."""
        return bounds(self.typical).outer

    @property
    def points(self) -> Span | None:
        """The range that is typical, once there is one."""
        return _range(self.typical)


class Picture(NamedTuple):
    when: int = ALWAYS
    """The situation, which decides what terms hold."""
    players: tuple[Player, ...] = (Player(),) * 4
    """In the order of `SEATS`."""
    trumps: tuple[str, str] = ("", "")
    """Ours and theirs."""
    latest: tuple[str, str] = ("", "")
    """The suit that we, and they, showed last."""
    last: int | None = None
    """The place in `SEATS` of whoever called last."""
    passes: tuple[Player, ...] = ()
    """Until the opening: what our pass shows in each seat before the opener's."""

    @staticmethod
    def start(system: System, when: int) -> Picture:
        """Before the opening, in one situation. A passed hand has shown what its row says."""
        opener, vul = earliest(when)
        rows = [row for row in system.children if row.call == "P" and row.ours and opener > 1]
        passes = []
        for seat in range(1, opener) if rows else ():
            picture = Picture(situation(seat, vul))
            row = next((row for row in rows if row.when & picture.when), None)
            passes.append(picture.after(row).player(row.bidder) if row else Player())
        return Picture(when, passes=tuple(passes))

    @staticmethod
    def of(bidding: Bidding) -> Picture:
        return Picture.start(bidding.system, bidding.situation).following(bidding.trail)

    @staticmethod
    def before(row: Row) -> Picture:
        """As far as the row's own auction tells, in all the situations where it applies."""
        return Picture(row.when).following(row.trail()[:-1])

    def player(self, bidder: str) -> Player:
        return self.players[SEATS.index(bidder)]

    @property
    def caller(self) -> Player:
        """Whichever of us calls next."""
        return self.players[self._next(True)]

    @property
    def partner(self) -> Player:
        """The partner of `caller`."""
        return self.players[self._next(True) - 2]

    def _next(self, ours: bool) -> int:
        last = -1 if self.last is None else self.last
        return (last + (2 if (last % 2 == 0) == ours else 1)) % 4

    def following(self, rows: Iterable[Row]) -> Picture:
        picture = self
        for row in rows:
            picture = picture.after(row)
        return picture

    def read(self, row: Row, least: int | None = None) -> Call:
        """What a row would say as the next call. `least` stands in if partner has no range."""
        return self._seated(row)._read(row, least)

    def after(self, row: Row) -> Picture:
        picture, seat = self._seated(row), SEATS.index(row.bidder)
        call, side, players = picture._read(row), seat % 2, picture.players
        me, partner = players[seat], players[seat - 2]
        shown = _suits_shown(row, call, partner)
        typical = all_of([me.typical, call.typical])
        if ANY_HAND not in (me.typical, call.typical) and not bounds(typical).outer:
            # The hand has turned out to be one of the less usual.
            typical = all_of([me.promise, call.typical])
            if not bounds(typical).outer:
                typical = all_of([me.promise, call.promise])
        is_silent = row.call == "P" and not (row.says.meaning or row.says.shows)
        me = Player(
            all_of([me.promise, call.promise]),
            typical,
            me.whole and (is_silent or call.extent == "whole"),
            "".join(suit for suit in me.suits if suit not in shown) + shown,
            natural_suit(row) if row.call in RANK else me.raisable,
        )
        return Picture(
            self.when,
            (*players[:seat], me, *players[seat + 1 :]),
            _with(self.trumps, side, agreed_by(row, partner.raisable)),
            _with(self.latest, side, shown[-1:] or ("" if row.ours else natural_suit(row))),
            seat,
        )

    def _seated(self, row: Row) -> Picture:
        """With the players where this row has them: South is whichever of us first acts."""
        if self.last is not None and SEATS[self._next(row.ours)] != row.bidder:
            return self._replace(players=self.players[2:] + self.players[:2])
        if not self.passes:
            return self
        # Only the opening tells which of us has passed.
        players, opener = list(self.players), SEATS.index(row.bidder)
        for back, passed in enumerate(reversed(self.passes), 1):
            if (opener - back) % 2 == 0:
                players[opener - back] = passed
        return self._replace(players=tuple(players), passes=())

    def _read(self, row: Row, least: int | None = None) -> Call:
        reading, seat = reading_of(row, self.when), SEATS.index(row.bidder)
        if plain := _without_context(reading):
            return plain
        me, partner, side = self.players[seat], self.players[seat - 2], seat % 2
        suit = row.call[1] if row.call in RANK and row.call[1] != "N" else ""
        agreed = agreed_by(row, partner.raisable)
        raised = suit if suit and suit in partner.suits and row.says.natural else ""
        supported = agreed or raised or (partner.suits if len(partner.suits) == 1 else "")
        context = Context(
            suit,
            not row.says.natural,
            supported,
            self.latest[1 - side],
            agreed or self.trumps[side],
            me.points,
            points[0] if (points := partner.points) else least,
            _fewest(partner.typical),
        )
        shown = reading.at(context)
        if shown.missing and not supported and partner.suits:
            # Of partner's two suits, "support" is likely to be for the trumps or else the latest.
            likely = context._replace(partners_suit=context.trumps or partner.suits[-1])
            shown = reading.at(likely)._replace(promise=shown.promise)
        return Call(*shown, reading)


def terms_of(row: Row, when: int = ALWAYS) -> Terms:
    return in_force(row.terms, when & row.when or row.when) if row.terms else ()


def reading_of(row: Row, when: int = ALWAYS) -> Reading:
    """Its meaning and `shows=`, with the terms that hold in all of these situations."""
    return read_text(row.says.meaning, row.says.shows, terms_of(row, when))


def forcing_of(row: Row, when: int = ALWAYS) -> bool | str | None:
    """As `forcing=` or else the meaning says: True, False, `game`, or None if neither does."""
    return reading_of(row, when).forcing if row.says.forcing is None else row.says.forcing


@lru_cache(maxsize=1 << 17)
def read_text(meaning: str, shows: str, terms: Terms) -> Reading:
    try:
        return read_row(meaning, shows, terms)
    except WordsError:
        # The compiler refuses such words, but JSON may come from anywhere.
        return Reading(unread=(shows,))


@lru_cache(maxsize=1 << 16)
def _without_context(reading: Reading) -> Call | None:
    """Most words are plain figures, which say the same at any place in an auction."""
    for leaf in (*leaves(reading.promise), *leaves(reading.typical)):
        is_figure = (
            isinstance(leaf, Count) and leaf.measure in (*ADDED, "length") and leaf.suit in SUITS
        )
        if not (is_figure or isinstance(leaf, Pattern)):
            return None
    return Call(reading.promise, reading.typical, reading.extent, (), reading)


def _with(pair: tuple[str, str], side: int, suit: str) -> tuple[str, str]:
    return pair if not suit else (pair[0], suit) if side else (suit, pair[1])


def _suits_shown(row: Row, call: Call, partner: Player) -> str:
    """The suits that partner could support after this call, the main one last."""
    lengths = _lengths(call.typical)
    bid = natural_suit(row) if call.reading.remarks.isdisjoint(NOT_THE_SUIT_BID) else ""
    suits = sorted((suit for suit in lengths if lengths[suit] >= 4), key=lengths.__getitem__)
    if bid in lengths:
        is_real = lengths[bid] >= 2
    else:
        # A bare later bid may be a transfer or a relay for all that we know.
        is_plain = call.extent == "whole" and call.says_something
        is_opening = row.parent is None and row.call[0] == "1"
        is_real = not suits and (is_plain or is_opening or bid in partner.suits)
    return "".join(suit for suit in suits if suit != bid) + (bid if is_real or bid in suits else "")


@lru_cache(maxsize=4096)
def _lengths(typical: Expression) -> dict[str, int]:
    lengths: dict[str, int] = {}
    for test in conditions(typical):
        if isinstance(test, Count) and test.measure == "length":
            lengths[test.suit] = max(lengths.get(test.suit, 0), test.low)
    return lengths


@lru_cache(maxsize=4096)
def _fewest(typical: Expression) -> tuple[int, ...]:
    cells = bounds(typical).outer
    return tuple(low for low, _ in limits(cells).lengths) if cells else (0, 0, 0, 0)


@lru_cache(maxsize=4096)
def _range(typical: Expression) -> Span | None:
    """Points count as high cards here: "12+ points" has shown 12, though a freak may hold 5."""

    def plainly(leaf: Leaf) -> Expression:
        if not (isinstance(leaf, Count) and leaf.measure in ADDED):
            return leaf
        less = 9 if leaf.measure == "rule" else 0
        return Count("hcp", leaf.low - less, leaf.high - less)

    if not any(isinstance(leaf, Count) and leaf.measure in ADDED for leaf in leaves(typical)):
        return None
    cells = bounds(rewritten(typical, plainly)).outer
    return hcp_limits(cells) if cells else None
