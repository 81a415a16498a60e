"""Shares out the seats and vulnerabilities where a dialect gives one auction several meanings.

In the language, a third-seat 1NT starts with no responses. In a dialect it may keep those that were
written for every seat. So each meaning is confined to where it holds, and the continuations hang
from a row with no meaning, which merges with them all.
"""

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report
from bidtree.compiler.written import Bid, ReadBid, Statement, When, under, with_conditions
from bidtree.rules.conditions import ALWAYS, describe, is_narrower
from bidtree.rules.position import Position
from bidtree.tree.agreement import NOTHING

_Trail = tuple["_Trail", str] | None


class Auction:
    """An auction, with the meanings that it has been given so far."""

    __slots__ = ("_trail", "meanings", "next", "position")

    def __init__(self, position: Position, before: "Auction | None" = None, last: str = "") -> None:
        self.position = position
        # A link to `before` itself would make a cycle, and keep a large tree in memory.
        self._trail: _Trail = (before._trail, last) if before else None
        self.next: dict[str, Auction] = {}
        self.meanings: dict[int, Bid] = {}
        """By condition."""

    def labels(self) -> list[str]:
        found, trail = [], self._trail
        while trail:
            trail, last = trail
            found.append(last)
        return found[::-1]


def narrowest_wins(
    tables: list[list[Statement]], root: Auction, report: Report, rows: dict[Bid, ReadBid]
) -> list[list[Statement]]:
    """For tables of plain calls. `rows` is `Translator.rows`, which is kept up to date."""
    shares: dict[Bid, int] = {}

    def confined(body: list[Statement], auction: Auction, when: int) -> list[Statement]:
        found: list[Statement] = []
        for each in body:
            if isinstance(each, When):
                each.body = confined(each.body, auction, when & each.condition)
                if not each.body:
                    continue
            elif isinstance(each, Bid):
                child = auction.next[each.calls]
                each.body = confined(each.body, child, when)
                is_contested = len(child.meanings) > 1 and child.meanings.get(when) is each
                if is_contested and each not in shares:
                    shares.update(_narrowest_shares(child.meanings, report))
                if (share := shares.get(each, when)) != when:
                    meaning = Bid(each.where, each.calls, each.says)
                    path = Bid(each.where, each.calls, NOTHING, each.body)
                    if each in rows:
                        rows[meaning] = rows[path] = rows[each]
                    if share:
                        under(share, each, found).append(meaning)
                    found += [path] if path.body else []
                    continue
            found.append(each)
        return found

    return [confined(table, root, ALWAYS) for table in tables]


def _narrowest_shares(meanings: dict[int, Bid], report: Report) -> dict[Bid, int]:
    """The narrower condition wins, and otherwise the first."""
    shares: dict[Bid, int] = {}
    for when, bid in meanings.items():
        share, meaning = when, bid.says.meaning
        for other in meanings:
            if is_narrower(other, when):
                share &= ~other
        if not share:
            message = f"{meaning!r} never applies: narrower conditions cover every case"
            report.warn(bid.where, message)
        for first, taken in shares.items():
            if share & taken and first.says.meaning != meaning:
                message = f"the meaning at {first.where} stands where both apply"
                report.warn(bid.where, f"{message}: {describe(share & taken)}")
            share &= ~taken
        shares[bid] = share
    return shares


def last_wins(table: list[Statement], report: Report) -> list[Statement]:
    """For a table of records, which are rows with no body, and the rows that lead to them."""
    holding: set[Where] = set()
    replaced: dict[Where, Where] = {}

    def shares_of(records: list[tuple[ReadBid, int]]) -> list[tuple[ReadBid, int]]:
        """Each meaning, with the situations that no later record takes from it."""
        shares: dict[str, tuple[ReadBid, int]] = {}
        free = ALWAYS
        for record, when in reversed(records):
            meaning = record.says.meaning
            same = shares.get(meaning)
            if when & free or same or not meaning:
                holding.add(record.where)
            else:
                replaced[record.where] = next(x.where for x, own in shares.values() if own & when)
            if when & free:
                shares[meaning] = record, when & free | (same[1] if same else 0)
                free &= ~when
        shares.pop("", None)
        return list(shares.values())[::-1]

    def confined(body: list[Statement]) -> tuple[list[Statement], int]:
        """Also gives the situations in which any of these has a record."""
        calls: dict[object, tuple[ReadBid, list[tuple[ReadBid, int]], list[Statement]]] = {}
        found: list[Statement] = []
        for row, when in with_conditions(body):
            if not isinstance(row, ReadBid):
                under(when, row, found).append(row)
                continue
            # The same words on two lines need not describe the same call.
            key = row.calls if row.call.understood else id(row.call)
            _, records, beneath = calls.setdefault(key, (row, [], []))
            if row.body:
                beneath += row.body
            else:
                records.append((row, when))
        anywhere = 0
        for first, records, beneath in calls.values():
            shares = shares_of(records)
            beneath, used = confined(beneath) if beneath else (beneath, 0)
            for _, when in records:
                used |= when
            anywhere |= used
            is_whole = len(shares) == 1 and not used & ~shares[0][1]
            for row, when in shares:
                if is_whole and beneath:
                    row = ReadBid(row.where, row.call, row.says, beneath)
                under(when, row, found).append(row)
            if not is_whole and (beneath or not shares):
                found.append(ReadBid(first.where, first.call, NOTHING, beneath))
        return found, anywhere

    body = confined(table)[0]
    for where, later in replaced.items():
        if where not in holding:
            report.skip(where, f"the record at line {later.line} replaces this one")
    return body
