"""Terms and preferences as things that can change, each with one row on which to mark it."""

from collections.abc import Hashable, Iterator, Sequence

from bidtree.tree.guidance import Guidance, Term
from bidtree.tree.model import Item, Row, Rule, System, rows_of, walk_items
from bidtree.tree.scopes import Tests


def standing(terms: Sequence[Term]) -> list[Term]:
    """Without those that a later one replaces."""
    return list({(term.words.lower(), term.when): term for term in terms}.values())


def first_uses(system: System) -> dict[Hashable, Row]:
    """Each term with the first row that uses it, and each preference with its first call's row.

    A key is the same in any system that states the same. Copies are left out.
    """
    found: dict[Hashable, Row] = {}
    for key, row in _uses(system.guidance, system.items, None):
        found.setdefault(key, row)
    return found


def _uses(
    guidance: Guidance, items: Sequence[Item], rule: Tests | None
) -> Iterator[tuple[Hashable, Row]]:
    yield from _preferred(guidance, items, (rule, ""))
    for item in walk_items(items):
        if isinstance(item, Rule):
            for case in item.cases:
                yield from _uses(case.guidance, case.items, item.tests)
        elif isinstance(item, Row) and not item.origin:
            if item.guidance.preferences:
                yield from _preferred(item.guidance, item.items, (rule, item.auction))
            if item.terms:
                text = f"{item.meaning} {item.says.shows}".lower()
                used = [term for term in item.terms if term.words.lower() in text]
                yield from ((term, item) for term in standing(used))


def _preferred(
    guidance: Guidance, items: Sequence[Item], place: Hashable
) -> Iterator[tuple[Hashable, Row]]:
    rows = [row for row in rows_of(items) if row.ours and not row.origin]
    for preference in guidance.preferences:
        named = (row for calls in preference.calls for row in rows if row.call in calls)
        if first := next(named, None):
            yield (place, preference), first
