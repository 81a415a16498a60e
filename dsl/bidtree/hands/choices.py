"""Our next calls at an auction, in the order in which a hand would choose among them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bidtree.hands.bounds import bounds
from bidtree.hands.cells import Cells, Pool, count
from bidtree.hands.context import PARTNERS_RANGE
from bidtree.hands.expressions import ANY_HAND, Count, Expression, leaves
from bidtree.hands.hand import Hand
from bidtree.hands.measures import holds
from bidtree.hands.picture import Call, Picture, forcing_of
from bidtree.rules.calls import RANK
from bidtree.tree.bidding import Bidding
from bidtree.tree.guidance import Preference
from bidtree.tree.model import Row

_GAMES = ("3N", "4H", "4S")
_SAMPLE = 100


class Option(NamedTuple):
    after: Bidding
    call: Call

    @property
    def row(self) -> Row:
        return self.after.trail[-1]


def options(bidding: Bidding, picture: Picture, roughly: bool = False) -> list[Option]:
    """Each call of ours that has an agreement, the best first. The order holds for any hand.

    `roughly` is quicker: the narrowest call is then the narrowest among all hands.
    """
    found = [
        Option(after, _asked_of_a_hand(picture, row))
        for after in bidding.options()
        if (row := after.trail[-1]).says.meaning or row.says.shows
    ]
    earlier = ANY_HAND if roughly else picture.caller.promise
    found.sort(key=lambda each: _breadth(earlier, each.call.typical))
    for preference in reversed(bidding.preferences):
        _reorder(found, preference)
    return sorted(found, key=lambda each: not each.call.says_something)


def _asked_of_a_hand(picture: Picture, row: Row) -> Call:
    """Opposite no range, a game or a `together` in `shows=` needs the points in this hand alone.

    Only the choice is so strict. Partner infers no such strength from the call.
    """
    call = picture.read(row)
    if PARTNERS_RANGE not in call.missing:
        return call
    is_stated = any(
        isinstance(leaf, Count) and leaf.measure == "together"
        for leaf in leaves(call.reading.promise)
    )
    if not (is_stated or _is_game(row.call)):
        return call
    alone = picture.read(row, least=0)
    return call._replace(promise=alone.promise, typical=alone.typical)


def _is_game(call: str) -> bool:
    return call in _GAMES or RANK.get(call, 0) >= RANK["5C"]


def chosen(among: Sequence[Option], hand: Hand, forced: bool) -> list[Option]:
    """Of `options`, those that a hand may make."""
    fits = [each for each in among if holds(each.call.typical, hand)]
    if forced and not any(each.call.says_something for each in fits):
        return [each for each in among if holds(each.call.promise, hand)]
    return fits


def is_forced(bidding: Bidding) -> bool:
    """Whether partner has plainly forced, and they have passed since."""
    row = bidding.row
    if not (row and row.ours):
        return False
    forcing = forcing_of(row, bidding.situation)
    if forcing is True or row.call not in RANK:
        return bool(forcing)
    return forcing is not False and not _is_game(row.call) and bidding.game_forced


def preferred(preferences: Sequence[Preference], one: str, other: str) -> str | None:
    """The call that `prefer` puts first of these two, if it decides."""
    for preference in preferences:
        places = preference.place(one), preference.place(other)
        is_open = preference.yields and len(preference.calls) in places
        if places[0] != places[1] and not is_open:
            return one if places[0] < places[1] else other
    return None


def _reorder(found: list[Option], preference: Preference) -> None:
    def place(option: Option) -> int:
        return preference.place(option.row.call)

    slots = [
        at
        for at, each in enumerate(found)
        if not preference.yields or place(each) < len(preference.calls)
    ]
    for at, each in zip(slots, sorted((found[at] for at in slots), key=place), strict=True):
        found[at] = each


@lru_cache(maxsize=1 << 16)
def _breadth(earlier: Expression, typical: Expression) -> float:
    """How many of the hands that a player may still hold are typical of a call."""
    own = bounds(typical)
    outer = bounds(earlier).outer & own.outer or own.outer
    if own.inner == own.outer:
        return count(outer)
    fits = sum(holds(typical, hand) for hand in _evenly_spaced(outer))
    return count(outer) * (fits + 1) / (_SAMPLE + 1)


@lru_cache(maxsize=512)
def _evenly_spaced(cells: Cells) -> list[Hand]:
    """Honours are judged on these hands, not random ones, so that the page gets the same order."""
    pool = Pool(cells)
    return [pool.hand(pool.size * at // (_SAMPLE + 1)) for at in range(1, _SAMPLE + 1)]
