"""Runs the statements beneath one row, to gather their claims on the next call."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import Where
from bidtree.compiler import spelling, written
from bidtree.compiler.claims import Caller, Claim, Kind, Node, Scope, Shelf
from bidtree.compiler.copying import Copier
from bidtree.compiler.following import Follower, Passers, is_unwritten
from bidtree.compiler.misspelling import in_notation
from bidtree.compiler.spelling import Unreadable, Written
from bidtree.notation import Notation
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import ALWAYS, passed_hand
from bidtree.tree.model import Note

if TYPE_CHECKING:
    from bidtree.compiler.growing import Grower

Key = tuple[str, bool, str]
"""A call, whether it is ours, and its tag."""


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
            Follower(self, statement, self.shelf, claim.pointer).follow(claim.rest, scope)
        elif not isinstance(statement, written.Remove):
            if isinstance(statement, written.Change) and statement.note is not None:
                _drop_notes(self.shelf, scope.when)
                self.note(self.shelf, scope.text(statement.note), scope.when, statement.where)
            body: Iterable[written.Statement] = statement.body
            if row and row.call == "P" and is_unwritten(row.ours, row.tag, not row.parent):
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
                    Follower(self, statement, shelf).follow(sequence, scope, passers)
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
        is_plain = bid.says.meaning and call in RANK and not passers and scope.admits == ALWAYS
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
            if statement.calls != written.UNREAD:
                return spelling.read(statement.calls)
        except Unreadable as problem:
            hint = problem.hint if scope.lenient else in_notation(problem.hint, scope.notation)
            self.findings.report(statement, scope, "unreadable", problem.message, hint)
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
        if statement.passed is False and not self.node.position.opened:
            message = "passed=False comes before any opening, so it always holds"
            hint = "put it inside the block of the opening, or write seat=(1, 2)"
            self.findings.warn(statement, scope, "passed", message, hint)
        if statement.passed is not None:
            passed = passed_hand(self.node.position.our_turn())
            condition &= passed if statement.passed else ALWAYS & ~passed
        if not scope.when & condition:
            self.findings.never_holds(statement, scope)
            return None
        self.findings.done.add(statement)
        return scope.narrowed(condition)


def _drop_notes(shelf: Shelf, when: int) -> None:
    for slot in shelf.slots:
        if isinstance(slot, Note):
            slot.when &= ~when
