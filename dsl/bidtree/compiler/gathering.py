"""Runs the statements beneath one row, to gather their claims on the next call."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from bidtree.compiler import spelling, written
from bidtree.compiler.claims import Caller, Claim, Kind, Node, Pointer, Scope, Shelf
from bidtree.compiler.copying import Copier
from bidtree.compiler.findings import Explain
from bidtree.compiler.patterns import Option, breadth, spell_out
from bidtree.compiler.spelling import Unreadable, Written
from bidtree.diagnostics import Where
from bidtree.notation import Notation
from bidtree.rules.auctions import opening_seats, show_auction
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import ALWAYS, passed_hand
from bidtree.rules.faults import explain
from bidtree.rules.position import Position
from bidtree.tree.model import Note

if TYPE_CHECKING:
    from bidtree.compiler.growing import Grower

Key = tuple[str, bool, str]
"""A call, whether it is ours, and its tag."""

Passers = tuple[bool, ...]
"""Who has passed since the row at hand without a row of their own: True for us."""


class Gatherer:
    __slots__ = ("_shelves", "claims", "findings", "grower", "node", "notes", "shelf")

    def __init__(self, grower: Grower, node: Node) -> None:
        self.grower, self.findings, self.node = grower, grower.findings, node
        self.shelf = Shelf()
        self.claims: dict[Key, list[Claim]] = {}
        self.notes: dict[tuple[Shelf, str], list[Note]] = {}
        self._shelves: dict[tuple[Shelf, str], Shelf] = {}

    def resume(self, claim: Claim, scope: Scope) -> None:
        """Go on with a claim that this row took."""
        statement, row = claim.statement, self.node.row
        if isinstance(statement, written.SystemOn):
            assert claim.copied
            Copier(self, statement, scope).copy_branch(claim.copied)
        elif claim.rest:
            self._follow(statement, claim.rest, scope, self.shelf, (), claim.pointer)
        elif not isinstance(statement, written.Remove):
            if isinstance(statement, written.Change) and statement.note is not None:
                _drop_notes(self.shelf, scope.when)
                self.note(self.shelf, scope.text(statement.note), scope.when, statement.where)
            body: Iterable[written.Statement] = statement.body
            if row and row.call == "P" and self._is_unwritten(row.ours, row.tag, not row.parent):
                body = (each for each in body if isinstance(each, written.Note))
            self.run(body, scope, self.shelf)

    def run(
        self, body: Iterable[written.Statement], scope: Scope, shelf: Shelf, passers: Passers = ()
    ) -> None:
        for statement in body:
            if type(statement) is written.Bid and self._claims_plainly(
                statement, scope, shelf, passers
            ):
                continue
            if isinstance(statement, Caller):
                if sequence := self._read(statement, scope):
                    self._follow(statement, sequence, scope, shelf, passers, None)
            elif isinstance(statement, written.When):
                if narrowed := self._narrow(statement, scope):
                    self.run(statement.body, narrowed, shelf, passers)
            elif isinstance(statement, written.Convention):
                notation = Notation(statement.locale)
                inner = scope._replace(convention=statement.name, bound={}, notation=notation)
                self.run(statement.body, inner, shelf, passers)
            elif isinstance(statement, written.Section):
                self.run(statement.body, scope, self._open(statement, scope, shelf), passers)
            elif scope.shut_out:
                continue
            elif isinstance(statement, written.Note):
                self.note(shelf, scope.text(statement.text), scope.when, statement.where)
            else:
                Copier(self, statement, scope).system_on(shelf)

    def section(self, shelf: Shelf, title: str, when: int, where: Where | None) -> Shelf:
        section = self._shelves.get((shelf, title))
        if section is None:
            section = self._shelves[shelf, title] = Shelf(title, 0, where)
            shelf.slots.append(section)
        section.when |= when
        return section

    def note(self, shelf: Shelf, text: str, when: int, where: Where) -> None:
        alike = self.notes.setdefault((shelf, text), [])
        # One note may come by several ways, each for some of the situations.
        if alike and not alike[-1].when & when:
            alike[-1].when |= when
        elif text:
            self.grower.spend(len(text), where)
            alike.append(Note(text, when, where))
            shelf.slots.append(alike[-1])

    def claim(self, key: Key, claim: Claim) -> None:
        self.claims.setdefault(key, []).append(claim)
        claim.shelf.slots.append(claim)

    def _claims_plainly(
        self, bid: written.Bid, scope: Scope, shelf: Shelf, passers: Passers
    ) -> bool:
        """The quick way for most rows: a legal bid of ours, spelled canonically, with a meaning."""
        call = bid.calls
        is_plain = bid.meaning and call in RANK and not passers and scope.admits == ALWAYS
        if not (is_plain and self.node.position.after(call, True)):
            return False
        self.claim((call, True, ""), Claim(Kind.MEANING, bid, scope, shelf))
        return True

    def _open(self, statement: written.Section, scope: Scope, shelf: Shelf) -> Shelf:
        title, when = scope.text(statement.title), 0 if scope.shut_out else scope.when
        if statement.replace and (shelf, title) not in self._shelves:
            titles = ", ".join(repr(each) for on, each in self._shelves if on is shelf)
            message = f"there is no section {title!r} here to replace"
            self.findings.report(
                statement, scope, "replace", message, titles and f"here are {titles}"
            )
        section = self.section(shelf, title, when, statement.where)
        if statement.replace:
            _drop_notes(section, when)
        return section

    def _read(self, statement: Caller, scope: Scope) -> tuple[Written, ...]:
        try:
            return spelling.read(statement.calls)
        except Unreadable as problem:
            self.findings.report(statement, scope, "unreadable", problem.message, problem.hint)
        if scope.lenient:
            return spelling.read_leniently(statement.calls)
        self.grower.check_aside(self.node, statement, scope)
        return ()

    def _narrow(self, statement: written.When, scope: Scope) -> Scope | None:
        condition = statement.condition
        if statement.passed and not self.node.position.opened:
            message = "passed=True comes before any opening, and the opener cannot have passed"
            hint = "put it inside the block of the opening, or write seat=(3, 4)"
            self.findings.report(statement, scope, "passed", message, hint)
            return None
        if statement.passed is not None:
            passed = passed_hand(self.node.position.our_turn())
            condition &= passed if statement.passed else ALWAYS & ~passed
        if not scope.when & condition:
            self.findings.never_holds(statement, scope)
            return None
        self.findings.done.add(statement)
        return scope.narrowed(condition)

    def _follow(
        self,
        statement: Caller,
        sequence: tuple[Written, ...],
        scope: Scope,
        shelf: Shelf,
        passers: Passers,
        pointer: Pointer | None,
    ) -> None:
        """Claim each call that the first of the sequence stands for."""
        first, node = sequence[0], self.node
        position, ours = node.position, first.ours
        if passers and node.row:
            position = position.regardless("P", False)
        if not ours and node.row and not position.ours and position.after("P", True):
            kind = Kind.PATH if isinstance(statement, written.Bid | written.After) else Kind.REACH
            self.claim(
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
                self.findings.report(statement, scope, "unbound", problem.message, problem.hint)
                if scope.lenient:
                    self._keep(statement, sequence, scope, shelf, problem.message)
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
                self.findings.never_holds(statement, scope)
            elif call == "P" and self._is_unwritten(ours, first.tag, not node.row):
                self._pass(statement, rest, inner, shelf, passers, pointer, ours, width)
            elif kind_of_claim := _kind(statement, rest, inner, ours, call):
                claim = Claim(kind_of_claim, statement, inner, shelf, rest, width, count, pointer)
                self.claim((call, ours, first.tag), claim)
        if not legal:
            self._refuse(
                statement, sequence, scope, shelf, partial(_why, node, position, first, options)
            )

    @staticmethod
    def _is_unwritten(ours: bool, tag: str, opening: bool) -> bool:
        """Whether a pass is left out of the auctions that go on from it."""
        return not tag and (opening or not ours)

    def _pass(
        self,
        statement: Caller,
        rest: tuple[Written, ...],
        scope: Scope,
        shelf: Shelf,
        passers: Passers,
        pointer: Pointer | None,
        ours: bool,
        width: int,
    ) -> None:
        """A pass that auctions leave out: what follows it stands beside it, and not beneath."""
        if rest:
            self._follow(statement, rest, scope, shelf, (*passers, ours), pointer)
            return
        body = [] if isinstance(statement, written.Remove) else statement.body
        others = [each for each in body if not isinstance(each, written.Note)]
        kind = _kind(statement, (), scope, ours, "P")
        if kind and (kind is not Kind.PATH or len(others) < len(body) or not body):
            own = scope if self.node.row else scope.narrowed(opening_seats(passers, ours))
            self.claim(("P", ours, ""), Claim(kind, statement, own, shelf, (), width))
        else:
            self.findings.done.add(statement)
        self.run(others, scope, shelf, (*passers, ours))

    def _refuse(
        self,
        statement: Caller,
        sequence: tuple[Written, ...],
        scope: Scope,
        shelf: Shelf,
        why: Explain,
    ) -> None:
        """None of the calls that it stands for is legal here."""
        if isinstance(statement, written.Bid) and statement.if_legal:
            return
        if scope.patterned and statement not in self.grower.kept:
            self.findings.illegal_here(statement, scope, why)
            return
        message, hint = why()
        self.findings.report(statement, scope, "illegal", message, hint)
        if scope.lenient:
            self._keep(statement, sequence, scope, shelf, message)
        else:
            self.grower.check_aside(self.node, statement, scope)

    def _keep(
        self,
        statement: Caller,
        sequence: tuple[Written, ...],
        scope: Scope,
        shelf: Shelf,
        fault: str,
    ) -> None:
        first, rest = sequence[0], sequence[1:]
        call = first.plain or spelling.in_words(first.text)
        if kind := _kind(statement, rest, scope, first.ours, call):
            claim = Claim(kind, statement, scope, shelf, rest, fault=fault)
            self.claim((call, first.ours, first.tag), claim)


def _drop_notes(shelf: Shelf, when: int) -> None:
    for slot in shelf.slots:
        if isinstance(slot, Note):
            slot.when &= ~when


def _kind(
    statement: Caller, rest: tuple[Written, ...], scope: Scope, ours: bool, call: str
) -> Kind | None:
    if isinstance(statement, written.Bid):
        if rest or not statement.meaning:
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
