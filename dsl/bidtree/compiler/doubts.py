"""Warns of a line that misses the row it seems to mean, and so opens an empty one beside it."""

from __future__ import annotations

from collections.abc import Mapping

from bidtree.compiler import written
from bidtree.compiler.claims import Claim, Kind, Node
from bidtree.compiler.findings import Findings
from bidtree.compiler.gathering import Key
from bidtree.compiler.precedence import Outcome
from bidtree.rules.auctions import label, show_auction
from bidtree.rules.conditions import describe


def doubt_untagged(findings: Findings, tagged: Key, claims: Mapping[Key, list[Claim]]) -> None:
    """`after("(1N)")` does not reach `(1N:weak)`."""
    call, ours, tag = tagged
    untagged = claims.get((call, ours, ""), [])
    if not all(isinstance(claim.statement, written.After) for claim in untagged):
        return
    shown = show_auction(label(call, ours))
    for claim in untagged:
        if claim.breadth == 1 and any(
            claim.scope.when & each.scope.when for each in claims[tagged]
        ):
            message = f"{shown} has tagged branches, and this opens another with no tag"
            hint = f"write {show_auction(label(call, ours, tag))}, or define {shown} with bid()"
            findings.warn(claim.statement, claim.scope, "untagged", message, hint)


def doubt_empty_rows(
    findings: Findings, auction: str, outcomes: list[Outcome], nodes: list[Node]
) -> None:
    """`bid("1N-2C")` also applies where a conditional 1NT does not."""
    meant = [outcome for outcome in outcomes if outcome.winner.kind is Kind.MEANING]
    for outcome, node in zip(outcomes, nodes, strict=True):
        path = outcome.winner
        if not (node.scaffold and path.kind is Kind.PATH and path.rest):
            continue
        if any(path in other.taken for other in meant):
            shown, case = show_auction(auction), describe(outcome.when, path.scope.when)
            message = f"this also applies where {shown} has no meaning ({case})"
            hint = f"to add to {shown} only where it is defined, use after()"
            findings.warn(path.statement, path.scope, "empty row", message, hint)
