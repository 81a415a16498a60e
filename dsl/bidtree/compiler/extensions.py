"""How an extension stands to its base."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile
from operator import or_

from bidtree.common.diagnostics import Where
from bidtree.compiler import written
from bidtree.rules.conditions import ALWAYS
from bidtree.tree.guidance import Guidance
from bidtree.tree.model import (
    Dropped,
    Item,
    Note,
    Removed,
    Replaced,
    Row,
    Rule,
    Section,
    System,
    rows_of,
    rules_of,
    walk_items,
)
from bidtree.tree.stated import first_uses


def mark_differences(system: System, base: System) -> None:
    ours, theirs = _by_auction(system), _by_auction(base)
    for auction, rows in ours.items():
        for row in rows:
            before = [old for old in theirs.get(auction, ()) if old.when & row.when]
            if not before:
                row.differs = "added"
            elif row.when & ~_cover(before) or not all(_agree(row, old) for old in before):
                row.differs = "changed"
                system.replaced += (_replaced(row, old) for old in before)
    inherited = first_uses(base)
    for stated, row in first_uses(system).items():
        if stated not in inherited and not (row.differs or row.general):
            row.differs = "changed"
    for old in base.walk():
        reachable = _cover(ours.get(old.parent.auction, ())) if old.parent else ALWAYS
        if gone := old.when & reachable & ~_cover(ours.get(old.auction, ())):
            system.removed.append(Removed(old.auction, old.meaning, gone))
    if base.rules:
        _mark_rules(system, base, ours)
    system.base = base.name


def _mark_rules(system: System, base: System, ours: dict[str, list[Row]]) -> None:
    """A rule that went with its branch is not listed as dropped, since the branch is listed."""
    kept: dict[object, list[Rule]] = {}
    for auction, rule in _rules(system):
        kept.setdefault((auction, rule.tests), []).append(rule)
    same: set[Rule] = set()
    for auction, old in _rules(base):
        gone = old.when & (_cover(ours.get(auction, ())) if auction else ALWAYS)
        for rule in kept.get((auction, old.tests), ()):
            if (both := rule.when & old.when) and _wording(rule, both) == _wording(old, both):
                same.add(rule)
                gone &= ~both
        if gone := gone & _cover_of_calls(old):
            calls = (
                Removed(row.auction, row.meaning, row.when & gone) for row in rows_of(old.items)
            )
            first = tuple(call for call in calls if call.when)
            system.dropped.append(Dropped(auction, old.tests, first, gone))
    # A rule that copies rows which the extension has changed is a new rule.
    for rule in (rule for rules in kept.values() for rule in rules if rule not in same):
        rule.differs = "added"


def _rules(system: System) -> Iterator[tuple[str, Rule]]:
    for auction, items in [
        ("", system.items),
        *((row.auction, row.items) for row in system.walk()),
    ]:
        yield from ((auction, rule) for rule in rules_of(items))


def _wording(rule: Rule, when: int) -> object:
    return {
        (case.tests, row.auction, row.says.agreed(), row.when & when)
        for case in rule.cases
        for row in walk_items(case.items)
        if isinstance(row, Row) and row.when & when
    }


def _cover_of_calls(rule: Rule) -> int:
    return reduce(or_, (row.when for row in rows_of(rule.items)), 0)


def introduce(system: System, source: written.Source) -> None:
    """The notes that begin an extension describe it, so they go before all that it inherits."""
    first = takewhile(lambda statement: isinstance(statement, written.Note), source.body)
    lines = {statement.where for statement in first}
    own = [item for item in system.items if isinstance(item, Note) and item.where in lines]
    system.items = [item for item in system.items if item not in own]
    system.description = "\n\n".join(filter(None, [system.description, *(n.text for n in own)]))


def _by_auction(system: System) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = {}
    for row in system.walk():
        rows.setdefault(row.auction, []).append(row)
    return rows


def _cover(rows: Sequence[Row]) -> int:
    return sum(row.when for row in rows)


def _agree(new: Row, old: Row) -> bool:
    shared = new.when & old.when
    return new.says.agreed() == old.says.agreed() and _notes(new, shared) == _notes(old, shared)


def _replaced(new: Row, old: Row) -> Replaced:
    shared = new.when & old.when
    notes = [] if _notes(new, shared) == _notes(old, shared) else _notes(old, shared)
    return Replaced(old.auction, old.says.agreed(), tuple(text for text, _ in notes), shared)


def _notes(row: Row, when: int) -> list[tuple[str, int]]:
    notes = (item for item in row.items if isinstance(item, Note))
    return [(note.text, note.when & when) for note in notes if note.when & when]


def source_of(system: System) -> written.Source:
    """What was written for a system, or failing that, statements that compile to it again."""
    if isinstance(system._source, written.Source):
        return system._source
    return written.Source(
        system.where,
        system.name,
        system.author,
        system.description,
        [*_stated(system.guidance, system.where), *_statements(system.items, None, system.where)],
        system.locale,
        system.variant,
        stored_card=system.card,
        lenient=any(row.fault for row in system.walk()),
    )


def _stated(guidance: Guidance, where: Where) -> list[written.Statement]:
    body: list[written.Statement] = []
    for words, means, when in guidance.terms:
        body.append(written.When(where, when, [written.Term(where, words, means)]))
    for calls, when, yields in guidance.preferences:
        prefer = written.Prefer(where, tuple(map("/".join, calls)), yields)
        body.append(written.When(where, when, [prefer]))
    return body


def _statements(items: Sequence[Item], parent: Row | None, where: Where) -> list[written.Statement]:
    body: list[written.Statement] = []
    for item in items:
        statement: written.Statement
        if isinstance(item, Row):
            says = item.says._replace(convention="")
            inside = [*_stated(item.guidance, where), *_statements(item.items, item, where)]
            statement = written.Bid(where, item.label, says, inside)
            brought = _stated(Guidance(item.guidance.brought), where)
            if brought or item.says.convention != (parent.says.convention if parent else ""):
                statement = written.Convention(where, item.says.convention, [*brought, statement])
        elif isinstance(item, Section):
            statement = written.Section(where, item.title, _statements(item.items, parent, where))
        elif isinstance(item, Note):
            statement = written.Note(where, item.text)
        elif isinstance(item, Rule):
            statement = written.Anywhere(where, compiled=item)
        else:
            beneath = item.auction.removeprefix(f"{parent.auction}-" if parent else "")
            statement = written.After(where, beneath)
        if item.when != (parent.when if parent else ALWAYS):
            statement = written.When(where, item.when, [statement])
        body.append(statement)
    return body
