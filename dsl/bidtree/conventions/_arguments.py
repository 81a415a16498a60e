"""Checks on what an author passes to a convention, so that a slip cannot write wrong bridge."""

from collections.abc import Sequence
from typing import Any, TypeVar

from bidtree.compiler import written
from bidtree.language.context import AuthorsLine, Block
from bidtree.rules.calls import RANK, read_call
from bidtree.rules.strains import NOTRUMP, Strain

T = TypeVar("T")


def require(name: str, value: object, allowed: Sequence[T]) -> T:
    """The argument called `name`, which must be one of `allowed`."""
    for choice in allowed:
        if value == choice:
            return choice
    *most, last = map(repr, allowed)
    choices = f"{', '.join(most)} or {last}" if most else last
    quotes = ": put it in quotes" if isinstance(value, int) and str(value) in allowed else ""
    raise ValueError(f"`{name}` must be {choices} here, not {value!r}{quotes}")


def require_bid(name: str, value: object) -> str:
    """The canonical spelling of an argument that must be a bid."""
    call = read_call(value) if isinstance(value, str) else None
    if call is None or call not in RANK:
        raise ValueError(f"`{name}` must be a bid such as '2S', not {value!r}")
    return call


def notrump_level(over: object, *allowed: str) -> int:
    """The level of the notrump bid that a convention answers, however it is spelled."""
    spelled = read_call(over) if isinstance(over, str) else None
    bid = require("over", spelled if spelled in allowed else over, allowed)
    _expect(bid, ours=True)
    return int(bid[0])


def our_suit(name: str, value: object, allowed: Sequence[Strain]) -> Strain:
    """As `require`, for a suit that we have bid. The compiler speaks up if we plainly have not."""
    suit = require(name, value, allowed)
    if suit != NOTRUMP:
        _expect(suit.letter, ours=True, is_trumps=name == "trump")
    return suit


def their_bid_suit(value: object, allowed: Sequence[Strain]) -> Strain:
    """The same for the argument `their_suit`."""
    suit = require("their_suit", value, allowed)
    _expect(suit.letter, ours=False)
    return suit


def _expect(bid: str, ours: bool, is_trumps: bool = False) -> None:
    line = AuthorsLine("convention")
    line.add(written.Expect(line.where, bid, ours, is_trumps))


def giving_way() -> Block:
    """Opens a block for rows that a released convention gains, so that no author's row clashes."""
    line = AuthorsLine("convention")
    rows = written.GiveWay(line.where)
    return Block("convention", line, rows, rows.body)


def amend(auction: str, old: str, new: str, **details: Any) -> Block:
    """Like `change`, but only for a row of the library that is there and still says `old`."""
    with giving_way():
        line = AuthorsLine("convention")
        change = written.Change(line.where, auction, {"meaning": new, **details}, amends=old)
        return Block("convention", line, change, change.body)


def playing_in(suit: Strain | str) -> Block:
    """Opens a block of rows that head for a contract in a suit, to be left out if it is theirs."""
    line = AuthorsLine("convention")
    rows = written.PlaysIn(line.where, suit if isinstance(suit, str) else suit.letter)
    return Block("convention", line, rows, rows.body)


def higher_than(suit: Strain, among: Sequence[Strain]) -> list[Strain]:
    """Those that can still be bid at the same level after `suit`."""
    return [strain for strain in among if strain > suit]
