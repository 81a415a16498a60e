"""`term` and `prefer`: gives each row of the grown tree what was stated for it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from bidtree.common.diagnostics import Diagnostic
from bidtree.compiler import spelling, written
from bidtree.compiler.claims import Block, Branch, General, Scope, Stated
from bidtree.compiler.findings import Findings, nearest
from bidtree.compiler.misspelling import in_notation
from bidtree.compiler.patterns import spell_out
from bidtree.compiler.spelling import Unreadable
from bidtree.rules.auctions import Turn
from bidtree.rules.conditions import as_if
from bidtree.tree import meanings
from bidtree.tree.guidance import NO_GUIDANCE, Guidance, Preference, Term
from bidtree.tree.model import Row


@dataclass(frozen=True, slots=True)
class _Placed:
    term: Term
    statement: written.Term
    rank: tuple[int, int]
    """Its depth and its layer: the deeper wins, and then an extension's."""


Glossary = tuple[_Placed, ...]


class Guide:
    def __init__(
        self,
        root: Branch,
        rules: Sequence[General],
        stated: Mapping[Branch, list[Stated]],
        findings: Findings,
    ) -> None:
        self._rules, self._stated, self._findings = rules, stated, findings
        self._parents: dict[Branch, Branch] = {}
        self._branches = [root, *(case for rule in rules for case in rule.cases)]
        for branch in self._branches:
            self._parents |= dict.fromkeys(branch.children, branch)
            self._branches += branch.children
        self._general_calls = {
            child.row.call
            for rule in rules
            for case in rule.cases
            for child in case.children
            if child.row
        }
        self._parents |= {case: rule.branch for rule in rules for case in rule.cases}
        self._terms: dict[Branch | Block, Glossary] = {}
        for branch, statements in stated.items():
            self._place_terms(branch, statements)
        self._glossaries: dict[Branch, tuple[Glossary, Glossary]] = {}
        self._preferences: dict[Branch, tuple[Preference, ...]] = {}
        self._checked: set[written.Term] = set()
        self._unknown: dict[tuple[written.Prefer, str], tuple[Scope, str, str] | None] = {}

    def guide(self) -> Guidance:
        """Fills in the rows and the rules' cases, and gives the system's own."""
        own = self._guidance(self._branches[0])
        for branch in self._branches[1:]:
            assert branch.row
            branch.row.guidance = self._guidance(branch)
        for general in self._rules:
            cases = general.rule.cases if general.rule else ()
            for case, root in zip(cases, general.cases, strict=False):
                case.guidance = root.row.guidance if root.row else NO_GUIDANCE
        self._report_idle()
        return own

    def _guidance(self, branch: Branch) -> Guidance:
        parent = self._parents.get(branch)
        above = len(self._glossary(parent)[1]) if parent else 0
        own, inside = self._glossary(branch)
        for each in inside[above:]:
            self._check(each, inside)
        found = Guidance(
            tuple(each.term for each in inside[len(own) :]),
            self._preferred(branch),
            tuple(each.term for each in own[above:]),
        )
        return found if any(found) else NO_GUIDANCE

    def _place_terms(self, branch: Branch, statements: list[Stated]) -> None:
        depth, above = 0, branch
        while above in self._parents:
            depth, above = depth + 1, self._parents[above]
        # The later wins, so an extension's and a narrower condition's come last.
        for statement, scope in sorted(statements, key=_strength):
            if isinstance(statement, written.Term):
                block = scope.blocks[-1] if scope.blocks else None
                place = block if block and block.branch is branch else branch
                term = Term(scope.text(statement.words), scope.text(statement.means), scope.stated)
                placed = _Placed(term, statement, (depth, scope.layer))
                self._terms[place] = (*self._terms.get(place, ()), placed)

    def _glossary(self, branch: Branch) -> tuple[Glossary, Glossary]:
        """The terms for its row, and those for its block. Each begins with the one before."""
        if found := self._glossaries.get(branch):
            return found
        parent = self._parents.get(branch)
        own = self._glossary(parent)[1] if parent else ()
        for scope in branch.scopes:
            for block in scope.blocks:
                own = _with(own, self._terms.get(block, ()))
        inside = own
        if copy := branch.copy:
            assert copy.copied
            theirs, beneath = (
                [_as_copied(each, copy.statement) for each in glossary]
                for glossary in self._glossary(copy.copied)
            )
            is_first = not (parent and parent.copy and parent.copy.statement is copy.statement)
            carried = [each for each in theirs if each not in own]
            # What is stated where the copy stands comes before what it carries.
            local = [each for each in own if is_first and carried and each not in theirs]
            own = (*own, *carried, *_rivals(local, carried))
            inside = (*own, *beneath[len(theirs) :])
        found = self._glossaries[branch] = own, _with(inside, self._terms.get(branch, ()))
        return found

    def _check(self, placed: _Placed, glossary: Glossary) -> None:
        if placed.statement not in self._checked:
            self._checked.add(placed.statement)
            others = [each.term for each in glossary]
            if placed.rank[1] == self._findings.layer and (
                fault := meanings.reader().fault_in_term(placed.term, others)
            ):
                self._findings.add(Diagnostic("warning", placed.statement.where, *fault))

    def _preferred(self, branch: Branch) -> tuple[Preference, ...]:
        if branch not in self._preferences:
            # Two auctions may each copy some calls of the other.
            self._preferences[branch] = ()
            statements = sorted(self._stated.get(branch, ()), key=_strength, reverse=True)
            found = [
                self._preference(statement, scope, branch)
                for statement, scope in statements
                if isinstance(statement, written.Prefer)
            ]
            found += self._copied_preferences(branch)
            kept = dict.fromkeys(each for each in found if each.calls and each.when)
            self._preferences[branch] = tuple(sorted(kept, key=lambda each: each.yields))
        return self._preferences[branch]

    def _preference(self, statement: written.Prefer, scope: Scope, branch: Branch) -> Preference:
        places = [self._spelled(statement, calls, scope, branch) for calls in statement.calls]
        yields = statement.yields or bool(scope.convention)
        if branch.is_general and not branch.depth:
            yields = True
        if yields and not statement.yields:
            # What it names comes before the other calls of its own block.
            named = {call for calls in places for call in calls}
            rows = [row for row in _our_rows(branch) if row.convention == scope.convention]
            places.append(tuple(dict.fromkeys(row.call for row in rows if row.call not in named)))
        return Preference(tuple(filter(None, places)), scope.when, yields)

    def _spelled(
        self, statement: written.Prefer, calls: str, scope: Scope, branch: Branch
    ) -> tuple[str, ...]:
        try:
            first, *rest = spelling.read(calls)
            if rest or not first.ours:
                hint = "put it in the block of the auction that they follow"
                raise Unreadable(f"prefer takes single calls of ours, not {calls!r}", hint)
            options = spell_out(first, branch.position, scope.bound)
        except Unreadable as problem:
            hint = in_notation(problem.hint, scope.notation)
            self._findings.report(statement, scope, calls, problem.message, hint)
            return ()
        found = [each.call for each in options if each.call]
        legal = tuple(call for call in found if branch.position.after(call, True))
        rows = _our_rows(branch)
        is_open = scope.convention or (branch.is_general and not branch.depth)
        if is_open or self._general_calls.union(row.call for row in rows).intersection(legal):
            self._unknown[statement, calls] = None
        else:
            missing = nearest(branch.auction, Turn(found[0] if found else calls, True), rows)
            self._unknown.setdefault((statement, calls), (scope, *missing))
        return legal

    def _copied_preferences(self, branch: Branch) -> Iterator[Preference]:
        becomes: dict[tuple[Branch, written.Statement], dict[str, str]] = {}
        for child in branch.children:
            if (copy := child.copy) and copy.copied and copy.copied.row and child.row:
                calls = becomes.setdefault((self._parents[copy.copied], copy.statement), {})
                if child.row.ours:
                    calls[copy.copied.row.call] = child.row.call
        # A row that is written here in place of a copied one keeps that one's place.
        here = [row.call for row in _our_rows(branch)]
        for (source, statement), calls in becomes.items():
            if all(old == new for old, new in calls.items() if new[0].isdigit()):
                calls = {call: call for call in here if call not in calls.values()} | calls
            for each in self._preferred(source):
                places = (tuple(calls[c] for c in place if c in calls) for place in each.calls)
                when = _copied_condition(each.when, statement)
                yield each._replace(calls=tuple(filter(None, places)), when=when)

    def _report_idle(self) -> None:
        for (prefer, calls), unknown in self._unknown.items():
            if unknown:
                self._findings.warn(prefer, unknown[0], calls, *unknown[1:])
        for statements in self._stated.values():
            for statement, scope in statements:
                is_idle = isinstance(statement, written.Term) and statement not in self._checked
                if is_idle and not scope.convention:
                    message = "this term applies to no row, since it holds only in its own block"
                    self._findings.warn(statement, scope, "term", message, "move it further out")


def _strength(stated: Stated) -> tuple[int, int]:
    return stated.scope.layer, -stated.scope.stated.bit_count()


def _our_rows(branch: Branch) -> list[Row]:
    return [child.row for child in branch.children if child.row and child.row.ours]


def _with(glossary: Glossary, more: Glossary) -> Glossary:
    """With more terms at its end, and after them again any that outrank them."""
    new = [each for each in more if each not in glossary]
    if not new:
        return glossary
    stronger = (old for old in glossary if old.rank > new[0].rank)
    return (*glossary, *new, *_rivals(stronger, new))


def _rivals(terms: Iterable[_Placed], others: Iterable[_Placed]) -> list[_Placed]:
    words = {each.term.words.lower() for each in others}
    return [each for each in terms if each.term.words.lower() in words]


def _copied_condition(when: int, copy: written.Statement) -> int:
    assert isinstance(copy, written.SystemOn)
    return as_if(when, copy.seat, copy.vul)


def _as_copied(placed: _Placed, copy: written.Statement) -> _Placed:
    when = _copied_condition(placed.term.when, copy)
    return replace(placed, term=placed.term._replace(when=when))
