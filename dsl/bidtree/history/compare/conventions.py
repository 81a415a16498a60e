"""Changes by convention and section: what each belongs to, and a convention's changes as one."""

import re
from collections.abc import Iterable

from bidtree.history.compare.changes import (
    Case,
    Difference,
    Kind,
    Place,
    ReportEntry,
    Topic,
    field_texts,
)
from bidtree.history.compare.outline import ByAuction, OutlineNode
from bidtree.tree.keywords import KEYWORDS

_NEW = (*KEYWORDS, "term", "preference")
_SUIT_OR_BID = re.compile(r"(?i)[1-7](?:[♣♦♥♠]|NT)|[♣♦♥♠]|\b(?:club|diamond|heart|spade)(?=s?\b)")


def credit(found: Iterable[Difference], old: ByAuction, new: ByAuction) -> None:
    """Tells each difference its section and its convention. A rule's knows them already."""
    for change in found:
        auction, when = change.place[:2]
        if change.place.rule:
            continue
        node = (old if change.kind == "removed" else new)[auction]
        change.section = change.place.section or node.section
        if name := _convention(node, when):
            while node.parent and _convention(node.parent, when) == name:
                node = node.parent
            change.convention, change.use = name, node.parent.auction if node.parent else ""
            change.is_whole = bool(change.branch) and node.auction == auction


def _convention(node: OutlineNode, when: int) -> str:
    return next((name for name, applies in node.conventions.items() if not when & ~applies), "")


def without_new_keywords(found: list[Difference]) -> tuple[list[Difference], list[str]]:
    """Leaves out the keywords that conventions have gained, and names those conventions."""
    names: dict[str, None] = {}
    left = []
    for change in found:
        kept = tuple(each for each in change.edits if each.old or each.what not in _NEW)
        if change.convention and kept != change.edits:
            names[change.convention], change.edits = None, kept
            if not kept:
                continue
        left.append(change)
    return left, list(names)


def topics(found: Iterable[Difference]) -> list[Topic]:
    """A convention counts once for each place that uses it."""
    places: dict[Topic, set[object]] = {}
    for change in found:
        name = change.convention or change.section or (change.place.rule and "General rules")
        opening = "" if name else change.place.auction.partition("-")[0]
        kind = _kind(change) if change.convention else change.kind
        topic = Topic(name, opening, kind, bool(change.place.rule))
        places.setdefault(topic, set()).add(
            _use(change) if change.convention else (change.place.auction, change.place.rule)
        )
    return [topic._replace(size=len(each)) for topic, each in places.items()]


def by_convention(entries: list[ReportEntry], found: Iterable[Difference]) -> list[ReportEntry]:
    """Names each entry's convention. One that changed in several places becomes one entry."""
    at = {(change.kind, change.place): change for change in found}
    return _folded(entries, at)


def _folded(
    entries: list[ReportEntry], at: dict[tuple[Kind, Place], Difference]
) -> list[ReportEntry]:
    groups: dict[object, list[ReportEntry]] = {}
    for entry in entries:
        entry.consequences = _folded(entry.consequences, at)
        changes = [at[case.example.kind, place] for case in entry.cases for place in case.places]
        names = {change.convention for change in changes}
        entry.convention = names.pop() if len(names) == 1 else ""
        key = (entry.convention, _kind(changes[0])) if entry.convention else entry
        groups.setdefault(key, []).append(entry)
    result = []
    for group in groups.values():
        cases = [case for entry in group for case in entry.cases]
        uses = {x: _use(at[case.example.kind, x]) for case in cases for x in case.places}
        if not group[0].convention or len(set(uses.values())) < 2:
            result += group
            continue
        kinds = {entry.kind for entry in group}
        is_plain = len(kinds) == 1 and group[0].kind in ("swapped", _kind(cases[0].example))
        consequences = [each for entry in group for each in entry.consequences]
        kind = group[0].kind if is_plain else "changed"
        entry = ReportEntry(kind, _once(cases, uses), consequences, group[0].convention)
        entry.uses = set(uses.values())
        result.append(entry)
    return result


def _kind(change: Difference) -> Kind:
    """To add a row to a convention is to change it."""
    return change.kind if change.is_whole else "changed"


def _use(change: Difference) -> Place:
    return Place(change.use, 0, rule=change.place.rule)


def _once(cases: list[Case], uses: dict[Place, Place]) -> list[Case]:
    """A case joins one from another use that says as much, apart from its suits and calls."""
    kept: dict[Case, set[str]] = {}
    for case in sorted(cases, key=lambda case: -len(_sense(case.example))):
        sense, here = _sense(case.example), {uses[place] for place in case.places}
        alike = (x for x in kept if sense <= kept[x] and uses[x.places[0]] not in here)
        if first := next(alike, None):
            first.places += case.places
            first.varies = True
        else:
            kept[case] = sense
    return [case for case in cases if case in kept]


def _sense(change: Difference) -> set[str]:
    """All that it says, without suits or calls."""
    said: list[object] = [(change.kind, change.edits, change.is_carried, change.place.rule)]
    for at, lines in enumerate((change.branch, change.were, change.are)):
        said += ((at, x.depth, x.said.meaning, field_texts(x.said), x.when, x.notes) for x in lines)
    return {_SUIT_OR_BID.sub("?", repr(each)) for each in said}.union(*map(_sense, change.parts))
