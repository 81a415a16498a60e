"""Runs the statements beneath one row: each claims the next calls that it names."""

from collections.abc import Iterable
from functools import partial

from bidtree.compiler import slips, spelling, written
from bidtree.compiler.claims import (
    Block,
    Branch,
    Caller,
    Claim,
    Claims,
    Contents,
    General,
    Kind,
    Pointer,
    Scope,
    Stated,
)
from bidtree.compiler.copies import Copier, Origins
from bidtree.compiler.findings import Explain, Findings
from bidtree.compiler.misspelling import in_notation
from bidtree.compiler.patterns import Bound, Option, bound_suit, breadth, spell_out
from bidtree.compiler.spelling import Unreadable, Written
from bidtree.notation import Notation
from bidtree.rules.auctions import opening_seats, show_auction
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import ALWAYS, passed_hand
from bidtree.rules.faults import explain
from bidtree.rules.position import Position

Passers = tuple[bool, ...]
"""Who has passed since the row at hand without a row of their own: True for us."""


class Claimer:
    """Runs the statements beneath one row."""

    __slots__ = ("branch", "claims", "faulty", "findings", "origins")

    def __init__(self, branch: Branch, findings: Findings, origins: Origins | None) -> None:
        """Without `origins`, nothing is copied."""
        self.branch, self.findings, self.origins = branch, findings, origins
        self.claims = Claims()
        self.faulty: list[tuple[Caller, Scope]] = []
        """Statements that get no row, and whose blocks are still to be checked."""

    def resume(self, claim: Claim, scope: Scope) -> None:
        """Go on with a claim that this row took."""
        statement, row = claim.statement, self.branch.row
        if isinstance(statement, written.SystemOn):
            assert claim.copied
            Copier(statement, scope, self.branch, self.claims, self.findings).copy_branch(
                claim.copied
            )
        elif claim.rest:
            _Follower(self, statement, self.claims.contents, claim.pointer).follow(
                claim.rest, scope
            )
        elif not isinstance(statement, written.Remove):
            if isinstance(statement, written.Change) and statement.note is not None:
                self.claims.drop_notes(self.claims.contents, scope.when)
                self.claims.note(
                    self.claims.contents, scope.text(statement.note), scope.when, statement.where
                )
            body: Iterable[written.Statement] = statement.body
            if row and row.call == "P" and is_unwritten(row.ours, row.tag, not row.parent):
                body = (each for each in body if isinstance(each, written.Note))
            self.run(body, scope, self.claims.contents)

    def run(
        self,
        body: Iterable[written.Statement],
        scope: Scope,
        contents: Contents,
        passers: Passers = (),
    ) -> None:
        for statement in body:
            if isinstance(statement, written.Bid) and self._claims_plainly(
                statement, scope, contents, passers
            ):
                continue
            if isinstance(statement, Caller):
                if sequence := self._read(statement, scope):
                    _Follower(self, statement, contents).follow(sequence, scope, passers)
            elif isinstance(statement, written.When):
                if narrowed := self._narrow(statement, scope):
                    self.run(statement.body, narrowed, contents, passers)
            elif isinstance(statement, written.Convention):
                notation = Notation(statement.locale)
                blocks = (*scope.blocks, Block(statement, self.branch))
                inner = scope._replace(
                    convention=statement.name, bound={}, notation=notation, blocks=blocks
                )
                self.run(statement.body, inner, contents, passers)
            elif isinstance(statement, written.GiveWay):
                self.run(statement.body, scope._replace(gives_way=True), contents, passers)
            elif isinstance(statement, written.PlaysIn):
                self.run(statement.body, scope._replace(plays_in=statement.suit), contents, passers)
            elif isinstance(statement, written.Section):
                section = self._open(statement, scope, contents)
                inside = (*scope.sections, (section, len(section.replaced)))
                blocks = (*scope.blocks, Block(section, self.branch))
                inner = scope._replace(sections=inside, blocks=blocks)
                self.run(statement.body, inner, section, passers)
            elif scope.shut_out:
                continue
            elif isinstance(statement, written.Note):
                self.claims.note(contents, scope.text(statement.text), scope.when, statement.where)
            elif isinstance(statement, written.Expect):
                if misplaced := slips.misplaced(statement, self.branch):
                    self.findings.notice(statement, scope, *misplaced)
            elif isinstance(statement, written.Term | written.Prefer):
                self.claims.stated.append(Stated(statement, scope))
            elif isinstance(statement, written.Anywhere):
                self._anywhere(statement, scope, contents, passers)
            elif self.origins:
                Copier(statement, scope, self.branch, self.claims, self.findings).system_on(
                    contents, self.origins
                )

    def _anywhere(
        self, statement: written.Anywhere, scope: Scope, contents: Contents, passers: Passers
    ) -> None:
        if self.branch.is_general and not self.branch.depth:
            message = "this anywhere() stands directly in another"
            self.findings.report(
                statement, scope, "rule", message, "give one of them all the tests"
            )
        elif passers:
            hint = "write the pass in its pattern, or for a passed hand use when()"
            self.findings.report(
                statement, scope, "rule", "anywhere() cannot follow this pass", hint
            )
        else:
            self.claims.rule(contents, General(statement, scope, self.branch))

    def _claims_plainly(
        self, bid: written.Bid, scope: Scope, contents: Contents, passers: Passers
    ) -> bool:
        """The quick way for most rows: a legal bid of ours, spelled canonically, with a meaning."""
        call = bid.calls
        is_plain = bid.says.meaning and call in RANK and not passers and scope.admits == ALWAYS
        if bid.says.agrees or not (is_plain and self.branch.position.after(call, True)):
            return False
        self.claims.add((call, True, ""), Claim(Kind.MEANING, bid, scope, contents))
        return True

    def _open(self, statement: written.Section, scope: Scope, contents: Contents) -> Contents:
        title, when = scope.text(statement.title), 0 if scope.shut_out else scope.when
        if statement.replace and (contents, title) not in self.claims.sections:
            titles = ", ".join(repr(each) for on, each in self.claims.sections if on is contents)
            message = f"there is no section {title!r} here to replace"
            self.findings.report(
                statement, scope, "replace", message, titles and f"here are {titles}"
            )
        section = self.claims.section(contents, title, when, statement.where)
        if statement.replace:
            self.claims.drop_notes(section, when)
            section.replaced += (when,)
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
        self.faulty.append((statement, scope))
        return ()

    def _narrow(self, statement: written.When, scope: Scope) -> Scope | None:
        condition = statement.condition
        if statement.passed and not self.branch.position.opened:
            message = "passed=True comes before any opening, and the opener cannot have passed"
            hint = "put it inside the block of the opening, or write seat=(3, 4)"
            self.findings.report(statement, scope, "passed", message, hint)
            return None
        if statement.passed is False and not self.branch.position.opened:
            message = "passed=False comes before any opening, so it always holds"
            hint = "put it inside the block of the opening, or write seat=(1, 2)"
            self.findings.warn(statement, scope, "passed", message, hint)
        if statement.passed is not None:
            passed = passed_hand(self.branch.position.our_turn())
            condition &= passed if statement.passed else ALWAYS & ~passed
        if not scope.when & condition:
            self.findings.never_holds(statement, scope)
            return None
        self.findings.done.add(statement)
        return scope.narrowed(condition)


def is_unwritten(ours: bool, tag: str, opening: bool) -> bool:
    """Whether a pass is left out of the auctions that go on from it."""
    return not tag and (opening or not ours)


class _Follower:
    """Follows a statement's sequence one call further."""

    __slots__ = ("_contents", "_into", "_pointer", "_statement")

    def __init__(
        self, into: Claimer, statement: Caller, contents: Contents, pointer: Pointer | None = None
    ) -> None:
        self._into, self._statement, self._contents, self._pointer = (
            into,
            statement,
            contents,
            pointer,
        )

    def follow(self, sequence: tuple[Written, ...], scope: Scope, passers: Passers = ()) -> None:
        """Claim each call that the first of the sequence stands for."""
        into, statement, contents, pointer = (
            self._into,
            self._statement,
            self._contents,
            self._pointer,
        )
        first, branch = sequence[0], into.branch
        position, ours = branch.position, first.ours
        if not ours and branch.is_general and not branch.depth:
            message = f"a general rule starts with a call of ours, and ({first.text}) is theirs"
            hint = f'put it in the pattern, as in anywhere("... ({first.text})")'
            into.findings.report(statement, scope, "rule", message, hint)
            return
        if passers and branch.row:
            position = position.regardless("P", False)
        if not ours and branch.row and not position.ours and position.after("P", True):
            kind = Kind.PATH if isinstance(statement, written.Bid | written.After) else Kind.REACH
            into.claims.add(
                ("P", True, ""), Claim(kind, statement, scope, contents, sequence, 1, None, pointer)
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
        if not rest and options:
            self._check_agreed_suit(options[0].bound, scope)
        for call, bound, count in options:
            if call is None or not position.after(call, ours):
                continue
            inner = scope if width == 1 else scope._replace(bound=bound, patterned=True)
            if passers and not branch.row:
                if not (seats := opening_seats(passers, ours)):
                    continue
                if call != "P" or first.tag:
                    inner = inner.narrowed(seats)
            legal = True
            if not inner.when:
                into.findings.never_holds(statement, scope)
            elif call == "P" and is_unwritten(ours, first.tag, not branch.row):
                self._pass(rest, inner, passers, ours, width)
            elif kind_of_claim := _kind(statement, rest, inner, ours, call):
                claim = Claim(
                    kind_of_claim, statement, inner, contents, rest, width, count, pointer
                )
                into.claims.add((call, ours, first.tag), claim)
        if not legal:
            self._refuse(sequence, scope, partial(_why, branch, position, first, options))

    def _check_agreed_suit(self, bound: Bound, scope: Scope) -> None:
        statement, name = self._statement, ""
        if isinstance(statement, written.Bid):
            name = statement.says.agrees
        elif isinstance(statement, written.Change):
            name = statement.given.get("agrees", "")
        try:
            bound_suit(name, bound)
        except Unreadable as problem:
            self._into.findings.report(statement, scope, "agrees", problem.message, problem.hint)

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
            own = scope if into.branch.row else scope.narrowed(opening_seats(passers, ours))
            if own.when:
                claim = Claim(kind, statement, own, self._contents, (), width)
                into.claims.add(("P", ours, ""), claim)
            else:
                message = "these passes do not fit the seat, so this row never applies"
                hint = "the passes before a call tell its seat; leave them out, or the when()"
                into.findings.notice(statement, scope, message, hint)
        else:
            into.findings.done.add(statement)
        into.run(others, scope, self._contents, (*passers, ours))

    def _refuse(self, sequence: tuple[Written, ...], scope: Scope, why: Explain) -> None:
        """None of the calls that it stands for is legal here."""
        into, statement = self._into, self._statement
        if scope.gives_way or (isinstance(statement, written.Bid) and statement.if_legal):
            return
        if scope.patterned and statement not in into.findings.kept:
            into.findings.illegal_here(statement, scope, why)
            return
        message, hint = why()
        into.findings.report(statement, scope, "illegal", message, hint)
        if scope.lenient:
            self._keep(sequence, scope, message)
        else:
            into.faulty.append((statement, scope))

    def _keep(self, sequence: tuple[Written, ...], scope: Scope, fault: str) -> None:
        first, rest = sequence[0], sequence[1:]
        call = first.plain or spelling.in_words(first.text)
        if kind := _kind(self._statement, rest, scope, first.ours, call):
            claim = Claim(kind, self._statement, scope, self._contents, rest, fault=fault)
            self._into.claims.add((call, first.ours, first.tag), claim)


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


def _why(
    branch: Branch, position: Position, first: Written, options: list[Option]
) -> tuple[str, str]:
    """The message and hint for a written call with no legal option."""
    after = f"after {show_auction(branch.auction)}" if branch.row else "as an opening"
    calls = [option.call for option in options if option.call]
    if not options:
        return f"{first.text} has no suit left to stand for {after}", ""
    if not calls and position.unknown:
        hint = 'end the pattern in a bid, as in anywhere("... (2x)"), or name the call'
        return f"{first.text} has no bid to count from in this general rule", hint
    if not calls:
        return f"{first.text} goes past 7NT {after}", ""
    if position.after(calls[-1], first.ours):
        hint = "two passes of ours have one of theirs between; when(seat=3) says third seat"
        return "the deal is passed out before this opening", hint
    message, hint = explain(position, branch.auction, calls[-1], first.ours)
    if len(options) > 1:
        return f"no call of {first.text} is legal {after}", hint or message
    return message, hint
