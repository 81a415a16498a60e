"""The auctions of a system, each with the hands that reach it.

A place stands for all the situations in which its auction reads the same, so a walk works a thing
out once, and not for each seat and vulnerability.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bidtree.hands.bounds import bounds
from bidtree.hands.cells import Cells, everything
from bidtree.hands.choices import Option, is_forced, options, preferred
from bidtree.hands.picture import Picture
from bidtree.rules.auctions import Turn
from bidtree.rules.calls import CALLS
from bidtree.rules.conditions import ALWAYS, SEATS, condition
from bidtree.tree.bidding import Bidding
from bidtree.tree.model import Row, System, rows_of, rules_of

_USES_OF_A_RULE = 10
_OFF_THE_TREE = 2
"""So many calls into a rule's branch, a walk also tries the calls of theirs that have no row."""


class Route(NamedTuple):
    """The hands with which one of us would have made the calls so far."""

    likely: Cells
    sure: Cells
    """Typical of every call, each read whole, and of no alternative that `prefer` leaves open."""
    part: float = 1.0
    """Of the likely hands, a guess at the share that is left by calls that say nothing."""


@dataclass(eq=False)
class Place:
    bidding: Bidding
    picture: Picture
    when: int
    caller: Route
    """Of whichever of us calls next."""
    partner: Route
    ruled: bool = False
    """Whether a general rule has answered on the way here."""

    @staticmethod
    def start(system: System, when: int) -> Place:
        first, anyone = when & -when, Route(everything(), everything())
        return Place(
            Bidding.start(system, first), Picture.start(system, first), when, anyone, anyone
        )

    @cached_property
    def options(self) -> list[Option]:
        return options(self.bidding, self.picture, roughly=True)

    @cached_property
    def written(self) -> list[Row]:
        """The rows that are written beneath it in any situation: theirs and paths too."""
        return [row for items in self.bidding.written for row in rows_of(items)]

    def after(self, bidding: Bidding) -> Place:
        """One call later."""
        place = Place(bidding, self.picture, self.when, self.caller, self.partner, self.ruled)
        # A tagged pass of theirs may have come first.
        for row in bidding.trail[len(self.bidding.trail) :]:
            place.picture = place.picture.after(row)
        if row.ours:
            place.caller, place.partner = self.partner, self._making(row.call)
            place.ruled |= self.is_rules_answer(row)
        elif self.bidding.position.ours is False:
            place.caller, place.partner = self.partner, self._making("P")
        return place

    def _making(self, call: str) -> Route:
        likely, sure, part = self.caller
        own = next((each for each in self.options if each.row.call == call), None)
        left, is_later = likely, False
        for other in self.options:
            if other is own:
                is_later = True
            elif other.call.says_something:
                inner, outer = bounds(other.call.typical)
                left &= -1 if is_later else ~inner
                if preferred(self.bidding.preferences, call, other.row.call) != call:
                    sure &= ~outer
        typical = bounds(own.call.typical).outer if own else everything()
        ways = 1
        if not (own and own.call.says_something):
            # A relay is made with the hands that are left only if they can do nothing else.
            silent = sum(not each.call.says_something for each in self.options)
            ways = silent + (not own or not is_forced(self.bidding))
        sure &= typical if own and own.call.extent == "whole" and ways == 1 else 0
        return Route(left & typical or likely & typical or typical or likely, sure, part / ways)

    def is_rules_answer(self, row: Row) -> bool:
        return row.general and not any(each.ours and each.call == row.call for each in self.written)

    def parts(self) -> Iterator[Place]:
        """The place, divided until what may come next is the same throughout each part."""
        if not self.when & self.when - 1:
            yield self
            return
        some = next((when for when in self._conditions() if 0 != when & self.when != self.when), 0)
        if not some:
            yield self
            return
        for when in (self.when & some, self.when & ~some):
            yield from self._within(when).parts()

    def _conditions(self) -> Iterator[int]:
        bidding, rows = self.bidding, self.written
        yield from (each.when for each in bidding.stated)
        if bidding.system.rules:
            yield from (rule.when for items in bidding.written for rule in rules_of(items))
            for case in bidding.cases():
                rows = rows + rows_of(case.items)
                yield from (each.when for each in case.guidance.preferences)
        for row in rows:
            if row.when != ALWAYS:
                yield row.when
            if row.terms:
                yield from (term.when for term in row.terms)
        if not bidding.trail and any(row.call == "P" for row in rows):
            # Who has passed, and so shown something, depends on the seat.
            yield from (condition([seat]) for seat in SEATS)

    def _within(self, when: int) -> Place:
        start = Place.start(self.bidding.system, when)
        if not self.bidding.trail:
            return start
        bidding = start.bidding.follow(map(turn_of, self.bidding.trail))
        assert bidding
        picture = self.picture._replace(when=bidding.situation)
        return replace(self, bidding=bidding, picture=picture, when=when)

    def next_calls(self) -> Iterator[Bidding]:
        """Each way on to a place where the notes may say more."""
        bidding = self.bidding
        for after, _ in self.options:
            if any(after.written) or after.rules:
                yield after
        known = {(each.row.call, True) for each in self.options}
        turns = [
            turn_of(row)
            for row in self.written
            if row.definite and row.when & self.when and (row.call, row.ours) not in known
        ]
        turns += self._unwritten_calls({turn.call for turn in turns if not turn.ours})
        for turn in dict.fromkeys(turns):
            if (later := bidding.after(turn)) and later is not bidding:
                yield later

    def _unwritten_calls(self, written: set[str]) -> list[Turn]:
        """Calls of theirs that some rule's pattern ends in."""
        bidding = self.bidding
        if self.ruled or bidding.position.ours is False:
            return []
        near = [rule for rule, at in bidding.rules if len(bidding.trail) - at <= _OFF_THE_TREE]
        ends = frozenset().union(*(rule.last_calls for rule in near)) - written
        return [Turn(call, False) for call in CALLS[1:] if call in ends]


def turn_of(row: Row) -> Turn:
    return Turn(row.call, row.ours, row.tag)


def walk(system: System, when: int = ALWAYS, turns: Sequence[Turn] = ()) -> Iterator[Place]:
    """Every place on the way to an auction, and every place from there on, the shortest first."""
    waiting = deque([Place.start(system, when)])
    entered: Counter[int] = Counter()

    def is_followed(place: Place, way: Bidding) -> bool:
        """Beneath a rule's answer lies much the same in every auction, so a few will do."""
        if not place.is_rules_answer(way.trail[-1]):
            return True
        if place.ruled or not any(way.written):
            return False
        entered[rows := id(way.written[0])] += 1
        return entered[rows] <= _USES_OF_A_RULE

    while waiting:
        place = waiting.popleft()
        parts, depth = list(place.parts()), len(place.bidding.trail)
        yield from parts
        if depth < len(turns):
            ways = ((part, part.bidding.after(turns[depth])) for part in parts)
            later = [part.after(way) for part, way in ways if way and way is not part.bidding]
        else:
            onward = ((part, way) for part in parts for way in part.next_calls())
            later = [part.after(way) for part, way in onward if is_followed(part, way)]
        waiting += _joined(later) if parts[1:] else later


def _joined(places: Iterable[Place]) -> list[Place]:
    """Places that differ only in their situations become one."""
    found: dict[object, Place] = {}
    for place in places:
        bidding, row = place.bidding, place.bidding.trail[-1]
        key = (
            (row.auction, row.says, row.where, *map(id, bidding.written)),
            (bidding.rules, place.picture[1:], place.caller, place.partner),
        )
        found.setdefault(key, place).when |= place.when
    return list(found.values())
