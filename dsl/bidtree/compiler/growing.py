"""Grows the tree node by node, on demand, so that a copy can ask for its origin first."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from bidtree.common.diagnostics import BuildError, Where, error
from bidtree.common.limits import MAX_NESTING, MAX_ROWS, MAX_TEXT
from bidtree.compiler import written
from bidtree.compiler.claims import Caller, Claim, Growth, Kind, Node, Pointer, Scope, Shelf
from bidtree.compiler.copying import NeedsItself
from bidtree.compiler.doubts import doubt_empty_rows, doubt_untagged
from bidtree.compiler.findings import Findings
from bidtree.compiler.gathering import Gatherer, Key
from bidtree.compiler.precedence import agreement_of, settle, where_of
from bidtree.notation import Notation
from bidtree.rules.auctions import Turn, label
from bidtree.rules.position import START
from bidtree.tree.agreement import NOTHING, Agreement
from bidtree.tree.model import Row

_TOO_MUCH = "patterns, loops and copies multiply when they are nested"


class Grower:
    def __init__(
        self, layers: Sequence[written.Source], kept: Collection[written.Statement]
    ) -> None:
        """`layers` runs from the base to the last extension."""
        self.findings = Findings(len(layers) - 1)
        self.kept = kept
        """Imported statements that are known to be legal nowhere."""
        self.aside = False
        """True while a branch that gets no place in the tree is checked for further problems."""
        self._rows = self._text = 0
        self.root = Node(None, START, [])
        for layer, source in enumerate(layers):
            scope = Scope(layer, source.lenient, Notation(source.locale, source.variant))
            whole = written.After(source.where, "", source.body)
            self.root.taken.append((Claim(Kind.PATH, whole, scope, Shelf()), scope))

    def complete(self, node: Node) -> None:
        """Work out a whole branch."""
        if node.growth is Growth.COMPLETE:
            return
        if node.growth is Growth.COMPLETING:
            raise NeedsItself
        self.open(node)
        node.growth = Growth.COMPLETING
        try:
            for child in node.children:
                if child.growth is not Growth.COMPLETE:
                    self.complete(child)
        finally:
            node.growth = Growth.OPEN
        node.growth = Growth.COMPLETE

    def open(self, node: Node) -> None:
        """Work out the calls that come next."""
        if node.growth is Growth.OPENING:
            raise NeedsItself
        if node.growth is not Growth.UNOPENED:
            return
        node.growth = Growth.OPENING
        gatherer = Gatherer(self, node)
        for claim, scope in node.taken:
            gatherer.resume(claim, scope)
        node.shelf, node.taken = gatherer.shelf, []
        children: list[Node] = []
        for key, claims in gatherer.claims.items():
            claim = claims[0]
            if key[2]:
                doubt_untagged(self.findings, key, gatherer.claims)
            if len(claims) == 1 and claim.kind in (Kind.MEANING, Kind.PATH, Kind.COPY):
                child = self._child(node, key, claim, agreement_of(claim), where_of(claim))
                self._take(child, claim, claim.scope, node)
                claim.nodes = (child,)
                children.append(child)
            else:
                children += self._settle(node, key, claims)
        node.children, node.growth = children, Growth.OPEN

    def spend(self, characters: int, where: Where) -> None:
        self._text += characters
        if self._text > MAX_TEXT:
            self._refuse(where, f"the system has more than {MAX_TEXT:,} characters of text")

    def check_aside(self, node: Node, statement: Caller, scope: Scope) -> None:
        """Look for problems beneath a call that is itself at fault."""
        claim = Claim(Kind.PATH, statement, scope, Shelf())
        self._grow_aside(node, ("<?>", True, ""), claim)

    def _grow_aside(self, node: Node, key: Key, claim: Claim) -> None:
        child = self._child(node, key, claim, NOTHING, claim.statement.where)
        child.taken.append((claim, claim.scope))
        child.growth = Growth.UNOPENED
        outer, self.aside = self.aside, True
        self.complete(child)
        self.aside = outer

    def _settle(self, node: Node, key: Key, claims: list[Claim]) -> list[Node]:
        settlement, findings = settle(claims), self.findings
        auction = f"{node.auction}-{label(*key)}" if node.row else label(*key)
        children = []
        for outcome in settlement.outcomes:
            child = self._child(node, key, outcome.winner, outcome.agreement, outcome.where)
            assert child.row
            child.row.when = outcome.when
            outcome.slot.nodes += (child,)
            for claim, scope in outcome.taken.items():
                elsewhere = claim.shelf.title and claim.shelf is not outcome.slot.shelf
                if elsewhere and claim.see:
                    claim.see.when |= scope.when
                elif elsewhere and _is_worth_a_pointer(claim, scope):
                    claim.see = claim.pointer = Pointer(child, scope.when)
                self._take(child, claim, scope, node)
            children.append(child)
        if len(children) > 1 and key[1] and key[0] != "P":
            doubt_empty_rows(findings, auction, settlement.outcomes, children)
        findings.done.update(claim.statement for claim in settlement.spent)
        for claim in settlement.beaten:
            findings.beaten(claim, auction)
        for claim in () if self.aside else settlement.missed:
            findings.missed(claim, node, Turn(*key))
        for clash in settlement.clashes:
            findings.clash(clash, auction)
        for loser in dict.fromkeys(clash.later for clash in settlement.clashes):
            if not loser.scope.lenient and loser.kind is Kind.MEANING:
                self._grow_aside(node, key, loser)
        return children

    def _child(self, node: Node, key: Key, claim: Claim, says: Agreement, where: Where) -> Node:
        call, ours, tag = key
        position = node.position.regardless("<>" if claim.fault else call, ours)
        last = call if ours else label(call, ours, tag)
        parent = node.row
        auction = f"{parent.auction}-{last}" if parent else last
        row = Row(auction, call, position.bidder, says, claim.scope.when, parent, where, tag)
        row.fault = claim.fault
        self._rows += 1
        if self._rows > MAX_ROWS:
            self._refuse(claim.statement.where, f"the system has more than {MAX_ROWS:,} rows")
        if node.depth >= MAX_NESTING:
            message = f"this auction has more than {MAX_NESTING} calls"
            self._refuse(claim.statement.where, message, "")
        self.spend(len(auction) + len(says.meaning), where)
        return Node(row, position, [], node.depth + 1, claim.count, True, Growth.COMPLETE)

    def _take(self, child: Node, claim: Claim, scope: Scope, node: Node) -> None:
        """Let a claim go on beneath the row that it shares in."""
        statement = claim.statement
        if claim.pointer and claim.pointer.node is node:
            claim.pointer.node = child
        if claim.copied:
            child.scaffold = child.scaffold and claim.copied.scaffold
            goes_on = bool(claim.copied.shelf)
        elif claim.rest:
            goes_on = True
        else:
            self.findings.done.add(statement)
            if isinstance(statement, written.Bid):
                child.scaffold = child.scaffold and bool(scope.stated & ~scope.admits)
                goes_on = bool(statement.body)
            else:
                child.scaffold = child.scaffold and claim.kind is not Kind.CHANGE
                goes_on = True
        if goes_on:
            child.taken.append((claim, scope))
            child.growth = Growth.UNOPENED

    def _refuse(self, where: Where, message: str, hint: str = _TOO_MUCH) -> None:
        raise BuildError([*self.findings.diagnostics, error(where, message, hint)])


def _is_worth_a_pointer(claim: Claim, scope: Scope) -> bool:
    return not (claim.copied or scope.shut_out or isinstance(claim.statement, written.Remove))
