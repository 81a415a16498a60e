"""Grows the tree branch by branch, on demand, so that a copy can ask for its origin first."""

from collections.abc import Collection, Sequence

from bidtree.common.diagnostics import BuildError, Where, error
from bidtree.common.limits import MAX_NESTING, MAX_ROWS, MAX_TEXT
from bidtree.compiler import general, written
from bidtree.compiler.claiming import Claimer
from bidtree.compiler.claims import (
    Branch,
    Claim,
    Contents,
    General,
    Growth,
    Key,
    Kind,
    Pointer,
    Scope,
    Stated,
)
from bidtree.compiler.copies import NeedsItself
from bidtree.compiler.findings import Findings
from bidtree.compiler.precedence import agreement_of, decide, where_of
from bidtree.notation import Notation
from bidtree.rules.auctions import Turn, label
from bidtree.rules.position import START
from bidtree.tree.agreement import NOTHING, Agreement
from bidtree.tree.model import Row

_TOO_MUCH = "patterns, loops and copies multiply when they are nested"
_SAYING = (Kind.MEANING, Kind.CHANGE, Kind.COPY)


class Grower:
    def __init__(
        self, layers: Sequence[written.Source], kept: Collection[written.Statement]
    ) -> None:
        """`layers` runs from the base to the last extension."""
        self.findings = Findings(len(layers) - 1, kept)
        self._aside = False
        """True while a branch that gets no place in the tree is checked for further problems."""
        self._rows = self._text = 0
        self.rules: list[tuple[int, General]] = []
        """Each with its rank among those beneath the same row."""
        self.stated: dict[Branch, list[Stated]] = {}
        """The terms and preferences in each branch's block."""
        self.root = Branch(None, START, [])
        for layer, source in enumerate(layers):
            scope = Scope(layer, source.lenient, Notation(source.locale, source.variant))
            whole = written.After(source.where, "", source.body)
            self.root.taken.append((Claim(Kind.PATH, whole, scope, Contents()), scope))

    def grow(self) -> None:
        """Work out the tree, and then the general rules, which may copy from it."""
        self.complete(self.root)
        # The list grows as rules are found beneath other rules' rows.
        for rank, rule in self.rules:
            for case in general.spell_out(rule, rank, self.findings):
                self._count_row(rule.statement.where)
                self.complete(case)

    def complete(self, branch: Branch) -> None:
        """Work out a whole branch."""
        if branch.growth is Growth.COMPLETE:
            return
        if branch.growth is Growth.COMPLETING:
            raise NeedsItself
        self.open(branch)
        branch.growth = Growth.COMPLETING
        try:
            for child in branch.children:
                if child.growth is not Growth.COMPLETE:
                    self.complete(child)
        finally:
            branch.growth = Growth.OPEN
        branch.growth = Growth.COMPLETE

    def open(self, branch: Branch) -> None:
        """Work out the calls that come next."""
        if branch.growth is Growth.OPENING:
            raise NeedsItself
        if branch.growth is not Growth.UNOPENED:
            return
        branch.growth = Growth.OPENING
        claimer = Claimer(branch, self.findings, None if self._aside else self)
        for claim, scope in branch.taken:
            claimer.resume(claim, scope)
        gathered = claimer.claims
        branch.contents, branch.taken = gathered.contents, []
        for alike in gathered.notes.values():
            for note in alike:
                self._spend(len(note.text), note.where)
        if not self._aside:
            self.rules += general.ranked(gathered.rules)
            if gathered.stated:
                self.stated[branch] = gathered.stated
        for statement, scope in claimer.faulty:
            self._grow_aside(
                branch, ("<?>", True, ""), Claim(Kind.PATH, statement, scope, Contents())
            )
        children: list[Branch] = []
        for key, claims in gathered.by_call.items():
            claim = claims[0]
            if key[2]:
                self.findings.check_untagged(key, gathered.by_call)
            if len(claims) == 1 and claim.kind in (Kind.MEANING, Kind.PATH, Kind.COPY):
                child = self._child(branch, key, claim, agreement_of(claim), where_of(claim))
                self._take(child, claim, claim.scope, branch)
                claim.branches = (child,)
                children.append(child)
            else:
                children += self._decide(branch, key, claims)
        branch.children, branch.growth = children, Growth.OPEN

    def _count_row(self, where: Where) -> None:
        self._rows += 1
        if self._rows > MAX_ROWS:
            self._refuse(where, f"the system has more than {MAX_ROWS:,} rows")

    def _spend(self, characters: int, where: Where) -> None:
        self._text += characters
        if self._text > MAX_TEXT:
            self._refuse(where, f"the system has more than {MAX_TEXT:,} characters of text")

    def _grow_aside(self, branch: Branch, key: Key, claim: Claim) -> None:
        """Look for problems beneath a call that is itself at fault."""
        child = self._child(branch, key, claim, NOTHING, claim.statement.where)
        child.taken.append((claim, claim.scope))
        child.growth = Growth.UNOPENED
        outer, self._aside = self._aside, True
        self.complete(child)
        self._aside = outer

    def _decide(self, branch: Branch, key: Key, claims: list[Claim]) -> list[Branch]:
        decision, findings = decide(claims), self.findings
        auction = f"{branch.auction}-{label(*key)}" if branch.row else label(*key)
        children = []
        for outcome in decision.outcomes:
            child = self._child(branch, key, outcome.winner, outcome.agreement, outcome.where)
            assert child.row
            child.row.when = outcome.when
            outcome.slot.branches += (child,)
            for claim, scope in outcome.taken.items():
                elsewhere = claim.contents.title and claim.contents is not outcome.slot.contents
                if elsewhere and claim.see:
                    claim.see.when |= scope.when
                elif elsewhere and _is_worth_a_pointer(claim, scope):
                    claim.see = claim.pointer = Pointer(child, scope.when)
                self._take(child, claim, scope, branch)
            children.append(child)
        if len(children) > 1 and key[1] and key[0] != "P":
            findings.check_empty_rows(auction, decision.outcomes, children)
        findings.done.update(claim.statement for claim in decision.spent)
        for claim in decision.beaten:
            findings.beaten(claim, auction)
        for claim in () if self._aside else decision.missed:
            findings.missed(claim, branch, Turn(*key))
        for clash in decision.clashes:
            findings.clash(clash, auction)
        for loser in dict.fromkeys(clash.later for clash in decision.clashes):
            if not loser.scope.lenient and loser.kind is Kind.MEANING:
                self._grow_aside(branch, key, loser)
        return children

    def _child(
        self, branch: Branch, key: Key, claim: Claim, says: Agreement, where: Where
    ) -> Branch:
        call, ours, tag = key
        position = branch.position.regardless("<>" if claim.fault else call, ours)
        if says.artificial and says.frees_suit:
            position = position.with_suits(branch.position.suits)
        last = call if ours else label(call, ours, tag)
        parent = branch.row
        auction = f"{parent.auction}-{last}" if parent else last
        scope = claim.scope
        row = Row(auction, call, position.bidder, says, scope.when, parent, where, tag)
        row.fault = claim.fault
        self._count_row(claim.statement.where)
        if branch.depth >= MAX_NESTING:
            message = f"this auction has more than {MAX_NESTING} calls"
            self._refuse(claim.statement.where, message, "")
        self._spend(len(auction) + len(says.meaning), where)
        child = Branch(row, position, [], branch.depth + 1, claim.count, True, Growth.COMPLETE)
        child.gives_way, child.is_general = scope.gives_way, branch.is_general
        if claim.copied or scope.plays_in:
            suit = scope.bound.get(scope.plays_in, scope.plays_in)
            if claim.copied:
                suit, child.copy = claim.copied.plays_in, claim
            child.plays_in = suit
            child.unwanted = branch.unwanted or _is_their_suit(suit, parent)
        return child

    def _take(self, child: Branch, claim: Claim, scope: Scope, branch: Branch) -> None:
        """Let a claim go on beneath the row that it shares in."""
        statement = claim.statement
        if claim.pointer and claim.pointer.branch is branch:
            claim.pointer.branch = child
        if scope.blocks and claim.kind in _SAYING:
            child.scopes += (scope,)
        if claim.copied:
            child.scaffold = child.scaffold and (claim.copied.scaffold or child.unwanted)
            goes_on = bool(claim.copied.contents)
        elif claim.rest:
            goes_on = True
        else:
            self.findings.done.add(statement)
            if isinstance(statement, written.Bid):
                is_unwanted = child.unwanted and bool(scope.plays_in)
                child.scaffold = child.scaffold and (scope.shut_out or is_unwanted)
                goes_on = bool(statement.body)
            else:
                is_reworded = claim.kind is Kind.CHANGE and not scope.gives_way
                child.scaffold = child.scaffold and not is_reworded
                goes_on = True
        if goes_on:
            child.taken.append((claim, scope))
            child.growth = Growth.UNOPENED

    def _refuse(self, where: Where, message: str, hint: str = _TOO_MUCH) -> None:
        raise BuildError([*self.findings.diagnostics, error(where, message, hint)])


def _is_their_suit(suit: str, latest: Row | None) -> bool:
    """Whether they have bid it naturally. A minor over our notrump is too often a convention."""
    over_notrump = False
    for row in latest.trail() if suit and latest else ():
        if row.ours:
            over_notrump = over_notrump or row.call[1:] == "N"
        elif row.call[1:] == suit and row.says.natural and not (over_notrump and suit in "CD"):
            return True
    return False


def _is_worth_a_pointer(claim: Claim, scope: Scope) -> bool:
    return not (claim.copied or scope.shut_out or isinstance(claim.statement, written.Remove))
