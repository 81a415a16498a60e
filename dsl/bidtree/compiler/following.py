"""Follows a statement's sequence one call further, and claims each call that it stands for."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bidtree.compiler import spelling, written
from bidtree.compiler.claims import Caller, Claim, Kind, Node, Pointer, Scope, Shelf
from bidtree.compiler.findings import Explain
from bidtree.compiler.patterns import Option, breadth, spell_out
from bidtree.compiler.spelling import Unreadable, Written
from bidtree.rules.auctions import opening_seats, show_auction
from bidtree.rules.faults import explain
from bidtree.rules.position import Position

if TYPE_CHECKING:
    from bidtree.compiler.gathering import Gatherer

Passers = tuple[bool, ...]
"""Who has passed since the row at hand without a row of their own: True for us."""


def is_unwritten(ours: bool, tag: str, opening: bool) -> bool:
    """Whether a pass is left out of the auctions that go on from it."""
    return not tag and (opening or not ours)


class Follower:
    __slots__ = ("_into", "_pointer", "_shelf", "_statement")

    def __init__(
        self, into: Gatherer, statement: Caller, shelf: Shelf, pointer: Pointer | None = None
    ) -> None:
        self._into, self._statement, self._shelf, self._pointer = into, statement, shelf, pointer

    def follow(self, sequence: tuple[Written, ...], scope: Scope, passers: Passers = ()) -> None:
        """Claim each call that the first of the sequence stands for."""
        into, statement, shelf, pointer = self._into, self._statement, self._shelf, self._pointer
        first, node = sequence[0], into.node
        position, ours = node.position, first.ours
        if passers and node.row:
            position = position.regardless("P", False)
        if not ours and node.row and not position.ours and position.after("P", True):
            kind = Kind.PATH if isinstance(statement, written.Bid | written.After) else Kind.REACH
            into.claim(
                ("P", True, ""), Claim(kind, statement, scope, shelf, sequence, 1, None, pointer)
            )
            return
        if first.plain:
            options, width = [Option(first.plain, scope.bound)], 1
        else:
            skip = statement.skip if isinstance(statement, written.Bid) else ()
            try:
                options = spell_out(first, position, scope.bound, skip)
            except Unreadable as problem:
                into.findings.report(statement, scope, "unbound", problem.message, problem.hint)
                if scope.lenient:
                    self._keep(sequence, scope, problem.message)
                return
            width = breadth(first, scope.bound)

        rest, legal = sequence[1:], False
        for call, bound, count in options:
            if call is None or not position.after(call, ours):
                continue
            inner = scope if width == 1 else scope._replace(bound=bound, patterned=True)
            if passers and not node.row:
                if not (seats := opening_seats(passers, ours)):
                    continue
                if call != "P" or first.tag:
                    inner = inner.narrowed(seats)
            legal = True
            if not inner.when:
                into.findings.never_holds(statement, scope)
            elif call == "P" and is_unwritten(ours, first.tag, not node.row):
                self._pass(rest, inner, passers, ours, width)
            elif kind_of_claim := _kind(statement, rest, inner, ours, call):
                claim = Claim(kind_of_claim, statement, inner, shelf, rest, width, count, pointer)
                into.claim((call, ours, first.tag), claim)
        if not legal:
            self._refuse(sequence, scope, partial(_why, node, position, first, options))

    def _pass(
        self, rest: tuple[Written, ...], scope: Scope, passers: Passers, ours: bool, width: int
    ) -> None:
        """A pass that auctions leave out: what follows it stands beside it, and not beneath."""
        if rest:
            self.follow(rest, scope, (*passers, ours))
            return
        into, statement = self._into, self._statement
        body = [] if isinstance(statement, written.Remove) else statement.body
        others = [each for each in body if not isinstance(each, written.Note)]
        kind = _kind(statement, (), scope, ours, "P")
        if kind and (kind is not Kind.PATH or len(others) < len(body) or not body):
            own = scope if into.node.row else scope.narrowed(opening_seats(passers, ours))
            into.claim(("P", ours, ""), Claim(kind, statement, own, self._shelf, (), width))
        else:
            into.findings.done.add(statement)
        into.run(others, scope, self._shelf, (*passers, ours))

    def _refuse(self, sequence: tuple[Written, ...], scope: Scope, why: Explain) -> None:
        """None of the calls that it stands for is legal here."""
        into, statement = self._into, self._statement
        if isinstance(statement, written.Bid) and statement.if_legal:
            return
        if scope.patterned and statement not in into.grower.kept:
            into.findings.illegal_here(statement, scope, why)
            return
        message, hint = why()
        into.findings.report(statement, scope, "illegal", message, hint)
        if scope.lenient:
            self._keep(sequence, scope, message)
        else:
            into.grower.check_aside(into.node, statement, scope)

    def _keep(self, sequence: tuple[Written, ...], scope: Scope, fault: str) -> None:
        first, rest = sequence[0], sequence[1:]
        call = first.plain or spelling.in_words(first.text)
        if kind := _kind(self._statement, rest, scope, first.ours, call):
            claim = Claim(kind, self._statement, scope, self._shelf, rest, fault=fault)
            self._into.claim((call, first.ours, first.tag), claim)


def _kind(
    statement: Caller, rest: tuple[Written, ...], scope: Scope, ours: bool, call: str
) -> Kind | None:
    if isinstance(statement, written.Bid):
        if rest or not statement.says.meaning:
            return Kind.PATH
        return None if scope.stated & ~scope.admits else Kind.MEANING
    if isinstance(statement, written.After):
        return Kind.REACH if ours and call != "P" else Kind.PATH
    if rest:
        return Kind.REACH
    if scope.shut_out:
        return None
    return Kind.CHANGE if isinstance(statement, written.Change) else Kind.REMOVE


def _why(node: Node, position: Position, first: Written, options: list[Option]) -> tuple[str, str]:
    """The message and hint for a written call with no legal option."""
    after = f"after {show_auction(node.auction)}" if node.row else "as an opening"
    calls = [option.call for option in options if option.call]
    if not options:
        return f"{first.text} has no suit left to stand for {after}", ""
    if not calls:
        return f"{first.text} goes past 7NT {after}", ""
    if position.after(calls[-1], first.ours):
        hint = "two passes of ours have one of theirs between; when(seat=3) says third seat"
        return "the deal is passed out before this opening", hint
    message, hint = explain(position, node.auction, calls[-1], first.ours)
    if len(options) > 1:
        return f"no call of {first.text} is legal {after}", hint or message
    return message, hint
