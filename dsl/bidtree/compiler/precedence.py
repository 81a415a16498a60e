"""Decides the claims on one call, situation by situation: who wins, and who goes on beneath."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from bidtree.common.diagnostics import Where
from bidtree.compiler import written
from bidtree.compiler.claims import Claim, Kind, Scope
from bidtree.rules.conditions import is_narrower
from bidtree.tree.agreement import NOTHING, Agreement

_MAKERS = (Kind.MEANING, Kind.PATH, Kind.COPY)


@dataclass(slots=True)
class Outcome:
    """One row."""

    agreement: Agreement
    where: Where
    winner: Claim
    slot: Claim
    """The claim in whose place it stands."""
    when: int = 0
    taken: dict[Claim, Scope] = field(default_factory=dict)


class Clash(NamedTuple):
    earlier: Claim
    later: Claim
    when: int


@dataclass(slots=True)
class Decision:
    outcomes: list[Outcome] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    beaten: list[Claim] = field(default_factory=list)
    missed: list[Claim] = field(default_factory=list)
    """They needed a row and found none."""
    spent: list[Claim] = field(default_factory=list)
    """Removals that found their row, and the claims that they removed."""


def agreement_of(claim: Claim) -> Agreement:
    statement, scope = claim.statement, claim.scope
    if claim.copied and (row := claim.copied.row):
        return row.says._replace(origin=row.says.origin or row.auction)
    if claim.rest or not isinstance(statement, written.Bid) or scope.stated & ~scope.admits:
        return NOTHING
    if not (scope.bound or scope.convention):
        return statement.says
    fields = scope.fields({"meaning": statement.says.meaning, **statement.says.details()})
    fields["convention"] = scope.convention
    return Agreement(**fields)


def where_of(claim: Claim) -> Where:
    return claim.copied.row.where if claim.copied and claim.copied.row else claim.statement.where


def decide(claims: list[Claim]) -> Decision:
    decision = Decision()
    claims = _narrower_changes_last(claims)
    order = {claim: at for at, claim in enumerate(claims)}
    rows: dict[tuple[Claim | None, Agreement], Outcome] = {}
    for when in _alike_situations(claims):
        live, removed = _surviving([each for each in claims if each.scope.when & when], decision)
        outcome = _decide_one(live, when, order, decision)
        if outcome is None:
            continue
        if removed and not outcome.winner.contents.title:
            outcome.slot = removed
        own = outcome.winner if outcome.winner.kind is Kind.MEANING else None
        row = rows.setdefault((own, outcome.agreement), outcome)
        if row is not outcome:
            row.when |= when
            for claim, scope in outcome.taken.items():
                known = row.taken.get(claim)
                row.taken[claim] = known._replace(when=known.when | when) if known else scope
    for row in rows.values():
        # A change that was written ahead of its row still comes after it.
        first = order[row.winner] + 0.5
        place = {c: max(order[c], first if c.kind is Kind.CHANGE else 0) for c in row.taken}
        row.taken = {claim: row.taken[claim] for claim in sorted(place, key=place.__getitem__)}
    # Of the rows in one place, the unchanged one leads.
    decision.outcomes = sorted(rows.values(), key=lambda row: row.where != where_of(row.winner))
    return decision


def _narrower_changes_last(claims: list[Claim]) -> list[Claim]:
    """A change waits for any wider one of its own system that would otherwise undo it."""
    if sum(claim.kind is Kind.CHANGE for claim in claims) < 2:
        return claims
    runs = groupby(claims, lambda claim: claim.kind is Kind.REMOVE)
    return [claim for _, run in runs for claim in _reordered(list(run))]


def _reordered(claims: list[Claim]) -> list[Claim]:
    """Changes of one sort all wait for the same lines, so each sort is judged only once."""
    sorts = {claim: _sort_of(claim) for claim in claims if claim.kind is Kind.CHANGE}
    latest = {sorts[claim]: at for at, claim in enumerate(claims) if claim in sorts}
    waits = {
        sort: sorted((at for other, at in latest.items() if _undoes(other, sort)), reverse=True)
        for sort in latest
    }
    places = {
        claim: (*(wider for wider in waits[sorts[claim]] if wider > at), at)
        if claim in sorts
        else (at,)
        for at, claim in enumerate(claims)
    }
    return sorted(claims, key=places.__getitem__)


class _Sort(NamedTuple):
    layer: int
    stated: int
    given: frozenset[str]


def _sort_of(claim: Claim) -> _Sort:
    change = claim.statement
    assert isinstance(change, written.Change)
    given = frozenset([*change.given, *["note"] * (change.note is not None)])
    return _Sort(claim.scope.layer, claim.scope.stated, given)


def _undoes(later: _Sort, earlier: _Sort) -> bool:
    is_wider = later.layer == earlier.layer and is_narrower(earlier.stated, later.stated)
    return is_wider and ("meaning" in later.given or bool(later.given & earlier.given))


def _alike_situations(claims: list[Claim]) -> list[int]:
    """The situations, in groups that no claim tells apart."""
    groups: list[int] = []
    for when in {claim.scope.when for claim in claims}:
        split = [part for group in groups for part in (group & when, group & ~when)]
        groups = [part for part in (*split, when & ~sum(groups)) if part]
    return sorted(groups, key=lambda group: group & -group)


def _surviving(claims: list[Claim], decision: Decision) -> tuple[list[Claim], Claim | None]:
    """The claims that no removal hits, and the first removed one that would have made a row."""
    live: list[Claim] = []
    removed: list[Claim] = []
    removals: list[Claim] = []
    found: set[Claim] = set()
    # Of the removals that would reach the same later claims, only the first is ever used.
    ahead: dict[tuple[int, int, bool], Claim] = {}

    def remove(removal: Claim, victims: list[Claim]) -> None:
        removed.extend(victims)
        if any(victim.kind in _MAKERS for victim in victims):
            found.add(removal)

    for claim in claims:
        if claim.kind is Kind.REMOVE:
            remove(claim, live)
            live = []
            removals.append(claim)
            ahead.setdefault((claim.scope.layer, claim.scope.stated, claim in found), claim)
        elif hits := [each for key, each in ahead.items() if _reaches_ahead(each, claim, key[2])]:
            remove(hits[0], [claim])
        else:
            live.append(claim)
    decision.spent += (*removed, *found)
    decision.missed += (removal for removal in removals if removal not in found)
    return live, next((claim for claim in removed if claim.kind in _MAKERS), None)


def _reaches_ahead(removal: Claim, later: Claim, is_served: bool) -> bool:
    """A narrower condition wins wherever it is written.

    Copies are made last, so a removal also hits a later copy, unless it has removed a row already:
    then it was making room for that copy.
    """
    return removal.scope.layer == later.scope.layer and (
        (later.kind is Kind.COPY and not is_served)
        or is_narrower(removal.scope.stated, later.scope.stated)
    )


def _decide_one(
    live: list[Claim], when: int, order: dict[Claim, int], decision: Decision
) -> Outcome | None:
    if any(claim.scope.gives_way for claim in live):
        live = _after_giving_way(live)
    meanings = [claim for claim in live if claim.kind is Kind.MEANING]
    rivals = meanings or [claim for claim in live if claim.kind is Kind.COPY]
    paths = [claim for claim in live if claim.kind is Kind.PATH]
    if not (rivals or paths):
        decision.missed += live
        return None
    winners = _winners(rivals, when, decision) if rivals else []
    winner = (winners or [path for path in paths if not path.rest] or paths)[0]
    sharing = set(winners)
    decision.beaten += (claim for claim in meanings if claim not in sharing)
    stated = winner.scope.stated
    is_exception = any(is_narrower(stated, other.scope.stated) for other in meanings)

    outcome = Outcome(agreement_of(winner), where_of(winner), winner, winner, when)
    changes = []
    for claim in live:
        scope = claim.scope if claim.scope.when == when else claim.scope._replace(when=when)
        if claim.kind is Kind.CHANGE:
            if not _reaches(claim, winner, meanings, order):
                decision.beaten.append(claim)
                continue
            changes.append(claim)
        elif claim.kind in (Kind.PATH, Kind.REACH):
            if is_exception and isinstance(claim.statement, written.Bid | written.After):
                scope = scope._replace(admits=scope.admits & stated)
            if not scope.shut_out:
                outcome.agreement = outcome.agreement.merged(agreement_of(claim))
        elif claim in sharing:
            outcome.agreement = outcome.agreement.merged(agreement_of(claim))
        else:
            continue
        outcome.taken[claim] = scope
    for change in changes:
        if _comes_too_late(change, outcome.agreement):
            del outcome.taken[change]
        else:
            _apply(change, outcome)
    return outcome


def _after_giving_way(live: list[Claim]) -> list[Claim]:
    rivals = [claim for claim in live if claim.kind in (Kind.MEANING, Kind.COPY)]
    weak = [claim for claim in rivals if claim.scope.gives_way]
    kept = _best(weak)[:1] if weak and len(weak) == len(rivals) else []
    return [claim for claim in live if claim not in weak or claim in kept]


def _winners(rivals: list[Claim], when: int, decision: Decision) -> list[Claim]:
    """The claim that gives the row its meaning, and then any that share its branch."""
    winners: list[Claim] = []
    for layer in sorted({claim.scope.layer for claim in rivals}):
        best = _best([claim for claim in rivals if claim.scope.layer == layer])
        first, sharing = best[0], best[:1]
        for other in best[1:]:
            same = agreement_of(other).meaning == agreement_of(first).meaning
            if not same:
                decision.clashes.append(Clash(first, other, when))
            if same or other.scope.lenient:
                sharing.append(other)
        if not winners or first.copied or is_narrower(first.scope.stated, winners[0].scope.stated):
            winners = sharing
        elif first.breadth <= winners[0].breadth and not is_narrower(
            winners[0].scope.stated, first.scope.stated
        ):
            decision.clashes.append(Clash(winners[0], first, when))
    return winners


def _best(rivals: list[Claim]) -> list[Claim]:
    """Those under the narrowest conditions, and of those the ones that name the fewest calls."""
    if len(rivals) == 1:
        return rivals
    fewest: dict[int, int] = {}
    for claim in rivals:
        stated = claim.scope.stated
        fewest[stated] = min(fewest.get(stated, claim.breadth), claim.breadth)
    narrowest = {one for one in fewest if not any(is_narrower(other, one) for other in fewest)}
    breadth = min(fewest[stated] for stated in narrowest)
    return [each for each in rivals if each.scope.stated in narrowest and each.breadth == breadth]


def _reaches(change: Claim, winner: Claim, meanings: list[Claim], order: dict[Claim, int]) -> bool:
    """A change applies to the row as it then stands, or to one that its own system writes later."""
    if order[change] > order[winner] or winner.kind is Kind.PATH:
        return True
    return (
        change.scope.layer == winner.scope.layer
        and not is_narrower(winner.scope.stated, change.scope.stated)
        and not any(order[first] < order[change] for first in meanings[:1])
    )


def _comes_too_late(claim: Claim, agreement: Agreement) -> bool:
    """Whether it is an amendment of the library's, and the row is now an author's."""
    assert isinstance(claim.statement, written.Change)
    old = claim.statement.amends
    return bool(old) and not (agreement.convention and agreement.meaning == old)


def _apply(claim: Claim, outcome: Outcome) -> None:
    change, scope = claim.statement, claim.scope
    assert isinstance(change, written.Change)
    agreement = outcome.agreement.changed(scope.fields(change.given))
    if "meaning" in change.given:
        agreement = agreement._replace(convention=scope.convention)
    if agreement != outcome.agreement:
        outcome.agreement, outcome.where = agreement, change.where
