"""`system_on`: lays claims that copy the compiled rows of another auction."""

from collections.abc import Iterator
from typing import Protocol

from bidtree.compiler import spelling, written
from bidtree.compiler.claims import Branch, Claim, Claims, Contents, General, Kind, Scope
from bidtree.compiler.findings import Findings, nearest
from bidtree.compiler.patterns import Count, spell_out
from bidtree.compiler.spelling import Unreadable
from bidtree.rules.auctions import THEIR_PASS, Turn, canonical, show_auction
from bidtree.rules.calls import BIDS, show_call
from bidtree.rules.conditions import as_if
from bidtree.rules.faults import explain
from bidtree.rules.position import START, Position
from bidtree.tree.model import Note, Row

_PLAYERS = {"S": "South", "N": "North"}


class NeedsItself(Exception):
    """The rows asked for are the very ones being worked out."""


class _Refused(Exception):
    def __init__(self, message: str, hint: str = "") -> None:
        self.message, self.hint = message, hint


class _NoSource(_Refused):
    pass


class Origins(Protocol):
    """The tree so far, which works out a branch when it is asked for."""

    root: Branch

    def open(self, branch: Branch) -> None: ...

    def complete(self, branch: Branch) -> None: ...


class Copier:
    _origins: Origins

    def __init__(
        self,
        statement: written.SystemOn,
        scope: Scope,
        branch: Branch,
        claims: Claims,
        findings: Findings,
    ) -> None:
        self._statement, self._scope = statement, scope
        self._branch, self._into, self._findings = branch, claims, findings

    def system_on(self, contents: Contents, origins: Origins) -> None:
        self._origins = origins
        try:
            self._copy_first_calls(contents)
        except NeedsItself:
            message = f"this copy of {self._statement.calls} needs itself"
            hint = "leave out the branch that leads back here, with without=[...]"
            self._report(message, hint)
        except _NoSource as problem:
            if self._scope.patterned:
                self._unmet("source", problem.message, problem.hint)
            elif self._scope.layer < self._findings.layer:
                hint = "define it again in the extension, or remove() the call that this stands in"
                self._report(f"{problem.message} once the extension has removed it", hint)
            else:
                self._report(problem.message, problem.hint)
        except (_Refused, Unreadable) as problem:
            self._report(problem.message, problem.hint)

    def copy_branch(self, source: Branch) -> None:
        """Beneath a copied row, copy all that stands beneath its origin."""
        if source.contents:
            self._copy(source.contents, self._into.contents, None)

    def _report(self, message: str, hint: str) -> None:
        self._findings.report(self._statement, self._scope, "copy", message, hint)

    def _unmet(self, need: str, message: str, hint: str) -> None:
        self._findings.unmet(self._statement, need, self._scope, message, hint)

    def _copy_first_calls(self, contents: Contents) -> None:
        if not self._branch.row:
            raise _Refused(
                "system_on stands outside any auction", "put it in a with bid(...) block"
            )
        sources = self._sources()
        self._findings.met(self._statement, "source")
        here, there = self._branch.position, sources[0].position
        if here.our_bidder() != there.our_bidder() and not self._branch.is_general:
            raise _Refused(
                f"the wrong partner would make the first call: after "
                f"{show_auction(sources[0].auction)} it is {_PLAYERS[there.our_bidder()]}'s turn, "
                f"but after {show_auction(self._branch.auction)} {_PLAYERS[here.our_bidder()]}'s"
            )
        becomes = self._first_calls(sources)
        for child, call in becomes.items():
            if call and here.after(call, True):
                self._origins.complete(child)
                if child.row and self._here(child.row.when):
                    self._findings.done.add(self._statement)
        if self._statement not in self._findings.done:
            hint = f"no call of ours after {show_auction(sources[0].auction)} applies here"
            self._findings.idle(self._statement, self._scope, "system_on copies nothing", hint)
        for source in sources:
            if source.contents:
                self._copy(source.contents, contents, becomes)

    def _sources(self) -> list[Branch]:
        """The branches of the auction to copy: several, if seat or vulnerability splits it."""
        turns, position = [], START
        for each in spelling.read(self._statement.calls):
            turns.append(Turn(self._one_call(each, position), each.ours, each.tag))
            position = position.regardless(*turns[-1][:2])
        reading = canonical(turns)
        if len(reading.turns) > 1 and reading.turns[-1] == THEIR_PASS:
            reading = reading._replace(turns=reading.turns[:-1])
        branches = [self._origins.root]
        for call, ours, tag in reading.turns:
            rows = {
                child: child.row
                for child in self._children(branches)
                if child.row and child.row.when & reading.seats
            }
            same = {
                branch: row for branch, row in rows.items() if (row.call, row.ours) == (call, ours)
            }
            tags = [row.tag for row in same.values()]
            wanted = tag if tag or "" in tags or not tags else tags[0]
            found = [branch for branch, row in same.items() if row.tag == wanted]
            if not found:
                raise _NoSource(*nearest(branches[0].auction, Turn(call, ours, tag), rows.values()))
            branches = found
        return branches

    def _children(self, branches: list[Branch]) -> Iterator[Branch]:
        for branch in branches:
            self._origins.open(branch)
            yield from branch.children

    def _first_calls(self, sources: list[Branch]) -> dict[Branch, str | None]:
        """What each of our calls after the source is here, given `swap` and `without`."""
        here, there = self._branch.position, sources[0].position
        rows = {
            branch: branch.row
            for branch in self._children(sources)
            if branch.row and branch.row.ours
        }
        defined = {row.call for row in rows.values()}

        def named(calls: str) -> list[str]:
            options = spell_out(self._single(calls), there, self._scope.bound)
            found = [option.call for option in options if option.call]
            if defined.intersection(found):
                self._findings.met(self._statement, f"call {calls}")
            else:
                missing = Turn(found[0] if found else calls, True)
                self._unmet(f"call {calls}", *nearest(sources[0].auction, missing, rows.values()))
            return found

        left_out = {call for calls in self._statement.without for call in named(calls)}
        swaps = {
            call: self._swapped(new)
            for old, new in self._statement.swap.items()
            for call in named(old)
        }
        moved = self._moved_down(rows, there) if self._statement.steps else {}
        becomes: dict[Branch, str | None] = {}
        for branch, row in rows.items():
            call = branch.count.call(here) if branch.count else row.call
            call = moved.get(branch, call)
            if row.call not in left_out and (row.call in swaps or call not in swaps.values()):
                becomes[branch] = swaps.get(row.call, call)
        return becomes

    def _moved_down(self, rows: dict[Branch, Row], there: Position) -> dict[Branch, str | None]:
        """What each step becomes once the calls of `steps=` have come first."""
        branch, here = self._branch, self._branch.position
        for call in self._statement.steps:
            if here.after(call, True):
                self._findings.met(self._statement, f"step {call}")
            else:
                message, hint = explain(here, branch.auction, call, True)
                self._unmet(f"step {call}", f"{call} cannot be a step: {message}", hint)
        first = [call for call in self._statement.steps if here.after(call, True)]
        counts = {each: each.count for each in rows if each.count and each.count.steps}
        return {
            each: first[count.steps - 1]
            if count.steps <= len(first)
            else count._replace(steps=count.steps - len(first)).call(here)
            for each, count in (counts or self._counted(rows, there)).items()
        }

    def _counted(self, rows: dict[Branch, Row], there: Position) -> dict[Branch, Count]:
        """Answers that are written as plain bids are steps as long as none is missed out."""
        counts: dict[Branch, Count] = {}
        for steps, call in enumerate(BIDS[there.bid + 1 :], 1):
            if not (answers := [each for each, row in rows.items() if row.call == call]):
                break
            counts |= dict.fromkeys(answers, Count(steps))
        later = self._children(list(counts))
        if not counts or any(
            each.row and each.row.call in BIDS and not each.count for each in later
        ):
            raise _Refused(
                f"steps= cannot tell which calls after {self._statement.calls} are steps",
                'write them as bid("+1", ...), bid("+2", ...) and so on',
            )
        return counts

    def _here(self, when: int) -> int:
        """Where the copy has something that its source has under this condition."""
        return self._scope.when & as_if(when, self._statement.seat, self._statement.vul)

    def _swapped(self, calls: str) -> str:
        branch = self._branch
        call = self._one_call(self._single(calls), branch.position)
        if branch.position.after(call, True):
            self._findings.met(self._statement, f"swap to {calls}")
        else:
            message, hint = explain(branch.position, branch.auction, call, True)
            self._unmet(f"swap to {calls}", f"cannot swap to {show_call(call)}: {message}", hint)
        return call

    def _single(self, calls: str) -> spelling.Written:
        first, *rest = spelling.read(calls)
        if rest or not first.ours:
            raise _Refused(f"swap and without take a single call of ours, not {calls!r}")
        return first

    def _one_call(self, each: spelling.Written, position: Position) -> str:
        options = spell_out(each, position, self._scope.bound)
        if len(options) != 1 or not options[0].call:
            hint = "name the suit, or use a pattern name that a call above has bound"
            raise _Refused(f"system_on needs one call here, which {each.text} is not", hint)
        return options[0].call

    def _copy(
        self, source: Contents, contents: Contents, first: dict[Branch, str | None] | None
    ) -> None:
        """`first` holds the first calls; the notes beside those belong to the other auction."""
        into = self._into
        for slot in source.slots:
            if isinstance(slot, Claim):
                for branch in slot.branches:
                    self._copy_row(branch, contents, first)
            elif isinstance(slot, General):
                if first is None and not self._branch.is_general:
                    scope = slot.scope._replace(when=self._here(slot.scope.when))
                    into.rule(contents, General(slot.statement, scope, self._branch))
            elif not (when := self._here(slot.when)):
                continue
            elif isinstance(slot, Contents):
                shown = when if first is None else 0
                self._copy(slot, into.section(contents, slot.title, shown, slot.where), first)
            elif isinstance(slot, Note) and first is None:
                into.note(contents, slot.text, when, slot.where)

    def _copy_row(
        self, branch: Branch, contents: Contents, first: dict[Branch, str | None] | None
    ) -> None:
        row, position, count = branch.row, self._branch.position, branch.count
        assert row
        call = count.call(position) if count else row.call
        if first is not None:
            count = count if first.get(branch) == call else None
            call = first.get(branch)
        if call and (when := self._here(row.when)) and position.after(call, row.ours):
            scope = self._scope._replace(when=when, gives_way=branch.gives_way)
            claim = Claim(Kind.COPY, self._statement, scope, contents, count=count, copied=branch)
            self._into.add((call, row.ours, row.tag), claim)
