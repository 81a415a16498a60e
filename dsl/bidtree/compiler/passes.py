"""Moves the rows that another tool writes beneath a pass to where the language has them."""

from collections.abc import Iterator

from bidtree.compiler.spelling import plain_call, words_call
from bidtree.compiler.written import (
    Conditioned,
    Note,
    ReadBid,
    Statement,
    under,
    with_conditions,
)
from bidtree.rules.auctions import label, opening_seats
from bidtree.rules.conditions import ALWAYS
from bidtree.tree.agreement import NOTHING


def openings(
    parts: list[Conditioned], when: int = ALWAYS, passers: tuple[bool, ...] = ()
) -> Iterator[Conditioned]:
    """What follows a pass before the opening stands beside it, under a condition on the seat."""
    for row, stated in parts:
        if not isinstance(row, ReadBid):
            yield row, stated
            continue
        call, within = row.call, stated & when
        seats = within & opening_seats(passers, call.ours)
        if passers and not seats:
            words = words_call("-".join([*(label("P", x) for x in passers), call.text]), call.ours)
            yield ReadBid(row.where, words, row.says, row.body), within or when
        elif call.plain == "P" and not call.tag:
            alone, following = _without_continuations(row, seats)
            yield from alone
            yield from openings(following, within, (*passers, call.ours))
        else:
            yield row, seats


def continuations(parts: list[Conditioned], after_ours: bool) -> list[Conditioned]:
    """Their pass holds no continuations, and ours is written between two calls of theirs."""
    found: list[Conditioned] = []
    our_pass = None
    for part in parts:
        row, stated = part
        if not isinstance(row, ReadBid) or row.call.ours:
            found.append(part)
            our_pass = None
        elif not after_ours:
            if our_pass is None:
                our_pass = ReadBid(row.where, plain_call("P"), NOTHING, [])
                found.append((our_pass, ALWAYS))
            under(stated, row, our_pass.body).append(row)
        elif row.calls == "(P)":
            alone, following = _without_continuations(row, stated)
            found += alone
            found += ((each, when & stated) for each, when in continuations(following, False))
        else:
            found.append(part)
    return found


def _without_continuations(row: ReadBid, when: int) -> tuple[list[Conditioned], list[Conditioned]]:
    """A pass with only its notes, unless it says nothing, and then what followed it."""
    notes: list[Statement] = [each for each in row.body if isinstance(each, Note)]
    following = with_conditions([each for each in row.body if not isinstance(each, Note)])
    if not (row.says.meaning or notes):
        return [], following
    return [(ReadBid(row.where, row.call, row.says, notes), when)], following
