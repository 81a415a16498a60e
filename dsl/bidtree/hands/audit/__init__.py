"""Holds a system against the cards. A false finding is worse than ten that are missed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import NamedTuple

from bidtree.hands.audit.contradictions import drift, impossible, is_possible
from bidtree.hands.audit.findings import (
    FAULTS,
    MATTERS_OF_TASTE,
    NO_BID,
    Entry,
    Finding,
    entry,
    grouped,
)
from bidtree.hands.audit.holes import dead_end, no_bid, two_bids
from bidtree.hands.bounds import bounds
from bidtree.hands.cells import Cells
from bidtree.hands.choices import Option
from bidtree.hands.expressions import ANY_HAND
from bidtree.hands.frequencies import Opening, openings
from bidtree.hands.picture import Picture, reading_of
from bidtree.hands.places import Place, walk
from bidtree.rules.auctions import Turn, join
from bidtree.rules.conditions import ALWAYS, passed_hand
from bidtree.tree.model import Row, System, walk_items

_WORDS_LISTED = 12


class Openings(NamedTuple):
    """Our openings, in situations where they are the same."""

    when: int
    calls: list[Opening]
    holes: Cells


class Audit(NamedTuple):
    system: System
    when: int
    auction: str
    entries: list[Entry]
    """The faults and then, if asked for, the matters of taste; of each, the commonest first."""
    counts: dict[str, int]
    """The entries of each kind, listed or not."""
    openings: list[Openings]
    extents: dict[str, int]
    """How many of our rows were read `whole`, in `part`, and not at all (`none`)."""
    unread: list[tuple[str, int]]
    """The commonest words that were not understood, each with its number of rows."""

    @property
    def faults(self) -> int:
        return sum(self.counts[kind] for kind in FAULTS)


def audit(
    system: System, turns: Sequence[Turn] = (), when: int = ALWAYS, everything: bool = False
) -> Audit:
    """Of an auction and all beneath it, in these situations."""
    findings = list(_findings(system, turns, when, everything))
    groups = grouped(findings)
    entries = [entry(each, when) for each in groups if everything or each[0].kind in FAULTS]
    entries.sort(key=lambda each: (each.kind not in FAULTS, -each.share))
    kinds = Counter(group[0].kind for group in groups)
    readings = [reading_of(row, when) for row in _our_rows(system, join(turns), when)]
    extents = Counter(reading.extent for reading in readings)
    unread = Counter(
        words
        for reading in readings
        for words in dict.fromkeys(reading.unread)
        # A term for a bare figure would change every range and length that holds it.
        if any(map(str.isalpha, words))
    )
    return Audit(
        system,
        when,
        join(turns),
        entries,
        {kind: kinds[kind] for kind in (*FAULTS, *MATTERS_OF_TASTE)},
        _openings(system, when, [each for each in findings if each.kind == NO_BID]),
        {extent: extents[extent] for extent in ("whole", "part", "none")},
        unread.most_common(_WORDS_LISTED),
    )


def _findings(
    system: System, turns: Sequence[Turn], when: int, everything: bool
) -> Iterator[Finding]:
    opened = 0
    for option in Place.start(system, 1).options:
        if option.row.call != "P" and option.call.says_something:
            opened |= bounds(option.call.typical).outer
    possible: set[Hashable] = set()
    counted: set[Hashable] = set()
    doubtful: list[Finding] = []
    for place in walk(system, when, turns):
        depth = len(place.bidding.trail)
        if depth < len(turns) - 1:
            continue
        can_arise = is_possible(place)
        if can_arise and depth >= len(turns):
            yield from no_bid(place, opened)
            for overlap in two_bids(place, counted):
                yield overlap
                if not everything:
                    # It is only counted, and once for all its auctions.
                    counted.add(overlap.same)
        for option in place.options:
            if depth < len(turns) and (option.row.call, True) != turns[-1][:2]:
                continue
            drifts = list(drift(place, option))
            yield from drifts
            if drifts or not can_arise:
                continue
            if not (finding := impossible(place, option)):
                possible.add(_source(option.row))
                yield from dead_end(place, option)
            elif place.ruled and _fits_its_rule(place, option):
                # The walk sees only some of the auctions in which this row stands.
                possible.add(_source(option.row))
            elif _suits_an_unpassed_hand(place, option):
                # An audit of one seat does not see the others.
                possible.add(_source(option.row))
            elif _may_serve_elsewhere(place, option.row):
                doubtful.append(finding)
            else:
                yield finding
    yield from (each for each in doubtful if _source(each.rows[-1]) not in possible)


def _fits_its_rule(place: Place, option: Option) -> bool:
    rows = dropwhile(lambda row: not row.general, place.bidding.trail)
    earlier = Picture(place.picture.when).following(rows).caller.promise
    return bool(bounds(earlier).outer & bounds(option.call.promise).outer)


def _suits_an_unpassed_hand(place: Place, option: Option) -> bool:
    if not option.row.when & ~_after_our_pass(place):
        return False
    unpassed = replace(place, picture=Picture(place.picture.when).following(place.bidding.trail))
    return unpassed.picture != place.picture and not impossible(unpassed, option)


def _after_our_pass(place: Place) -> int:
    """The situations in which one of us passed before the opening."""
    turn = place.bidding.position.our_turn()
    return passed_hand(turn) | passed_hand((turn + 2) % 4)


def _may_serve_elsewhere(place: Place, row: Row) -> bool:
    """A row for many auctions need not suit each, nor need any row suit a passed hand."""
    is_passed = not place.when & ~_after_our_pass(place)
    return bool(row.general or row.convention or row.origin or is_passed)


def _source(row: Row) -> Hashable:
    return row.where[:2], row.says.meaning


def _our_rows(system: System, auction: str, when: int) -> Iterator[Row]:
    """Those with words. A general rule's rows count once, in its first case."""
    ruled = () if auction else (item for rule in system.rules for item in rule.cases[0].items)
    rows = (item for item in walk_items([*system.items, *ruled]) if isinstance(item, Row))
    for row in rows:
        is_within = not auction or f"{row.auction}-".startswith(f"{auction}-")
        if is_within and row.ours and row.when & when and row.says.meaning:
            yield row


def _openings(system: System, when: int, holes: list[Finding]) -> list[Openings]:
    found: dict[Hashable, Openings] = {}
    for place in Place.start(system, when).parts():
        calls = openings(system, place.bidding.situation)
        cells = 0
        for hole in holes:
            if not hole.row and hole.place.when & place.when and hole.test == ANY_HAND:
                cells |= hole.cells or 0
        key = tuple((row.call, row.says, *rest) for row, *rest in calls)
        known = found.setdefault(key, Openings(0, calls, cells))
        found[key] = known._replace(when=known.when | place.when)
    return sorted((each for each in found.values() if each.calls), key=lambda x: x.when & -x.when)
