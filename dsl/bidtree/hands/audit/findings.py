"""What the audit finds, and how the same finding in many auctions becomes one entry."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bidtree.common.diagnostics import Where
from bidtree.hands.cells import ALL_HANDS, Cells, count
from bidtree.hands.expressions import ANY_HAND, Expression
from bidtree.hands.frequencies import Frequency, chance_of, fitting, share_of_situations
from bidtree.hands.hand import Hand
from bidtree.hands.places import Place
from bidtree.tree.bidding import Bidding
from bidtree.tree.model import Row

NO_BID, IMPOSSIBLE, DRIFT = FAULTS = ("No bid", "Impossible", "Drift")
TWO_BIDS, DEAD_END = MATTERS_OF_TASTE = ("Two bids", "Dead end")
_SUIT = re.compile(r"[♠♥♦♣]|\b(?:spade|heart|diamond|club)")


class Edit(NamedTuple):
    """A statement that would mend a finding, such as `bid("2S", "8+ HCP, any 4441")`."""

    word: str
    calls: tuple[str, ...]
    text: str = ""
    keyword: str = ""
    """If the text is a keyword's value, the keyword."""


class Account(NamedTuple):
    """A finding in words, which are stored text."""

    problem: str
    hands: list[str]
    """Each kind of hand that it concerns."""
    example: Hand
    advice: str
    edit: Edit | None


@dataclass(eq=False)
class Finding:
    """One fault in one auction. Its words take long to find, so `tell` waits until asked."""

    kind: str
    place: Place
    row: Row | None
    """The row at fault, or the one after which we are to call. None before the opening."""
    rows: tuple[Row, ...]
    """The rows that it was checked against."""
    cells: Cells | None
    """The hands of the next caller with which it arises. None is any that come this far."""
    same: Hashable
    """Equal for the same finding in another auction."""
    tell: Callable[[], Account]
    test: Expression = ANY_HAND
    """What those hands must also pass, if honours matter."""
    where: Where | None = None
    """If it is not that of its row."""
    reached: Bidding | None = None
    """If it arises only once the next call has been made, the auction then."""

    @property
    def spot(self) -> Spot:
        return Spot(self.row, self.place.when, self.where or (self.row or self.rows[0]).where)

    def share(self) -> float:
        """Of deals in its situations."""
        place, cells = self.place.after(self.reached) if self.reached else self.place, self.cells
        return chance_of(place, cells) * (fitting(self.test, cells) if cells else 1)


class Spot(NamedTuple):
    """One of the auctions of an entry."""

    row: Row | None
    when: int
    where: Where


class Entry(NamedTuple):
    """A finding, told for the commonest of the auctions in which it arises."""

    kind: str
    spots: list[Spot]
    rows: tuple[Row, ...]
    account: Account
    often: str
    share: float
    """An estimate, over all its auctions, seats and vulnerabilities."""


def gist(*rows: Row) -> frozenset[str]:
    """What rows say, whatever their suits."""
    return frozenset([_without_suits(row.says.meaning + row.says.shows) for row in rows])


@lru_cache(maxsize=4096)
def _without_suits(words: str) -> str:
    return _SUIT.sub("", words)


def grouped(findings: Iterable[Finding]) -> list[list[Finding]]:
    groups: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.kind, finding.same), []).append(finding)
    return list(groups.values())


def entry(group: list[Finding], among: int) -> Entry:
    """`among` is the situations that were audited."""
    shares = {
        each: each.share() * share_of_situations(each.place.when) / share_of_situations(among)
        for each in group
    }
    first, *others = sorted(group, key=lambda each: -shares[each])
    spots: dict[tuple[str, Where | None], Spot] = {}
    for each in (first, *others):
        row, when, where = each.spot
        # A hole has no line of its own.
        key = row.auction if row else "", None if each.kind == NO_BID else where
        known = spots.setdefault(key, each.spot)
        spots[key] = known._replace(when=known.when | when)
    share = min(sum(shares.values()), 1.0)
    often = f"{Frequency(share, False).odds} (estimated)"
    if first.cells and not first.place.bidding.trail and len(spots) == 1:
        part = fitting(first.test, first.cells)
        hands = Frequency(count(first.cells) * part / ALL_HANDS, first.test == ANY_HAND)
        often = f"{hands.percent} of all hands"
    return Entry(first.kind, list(spots.values()), first.rows, first.tell(), often, share)
