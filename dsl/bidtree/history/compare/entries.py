"""Gather differences into entries, so that one edit by the author is read once."""

import re
from collections.abc import Hashable, Iterable

from bidtree.history.compare.changes import Case, Difference, ReportEntry, is_flag
from bidtree.history.compare.outline import ByAuction, OutlineNode
from bidtree.rules.strains import SUITS

_NAMES = {suit.name: suit.symbol for suit in SUITS}
_SUIT = re.compile(rf"[{''.join(_NAMES.values())}]|\b(?:{'|'.join(_NAMES)})(?=s?\b)", re.IGNORECASE)
_ORDER = re.compile(r"(?:14|41|03|30)[-/]?(?:14|41|03|30)")


def gather(found: list[Difference], nodes: ByAuction) -> list[ReportEntry]:
    """`nodes` has every auction of either system."""
    causes = _causes(found, nodes)
    entries = _group(change for change in found if change not in causes)
    following: dict[ReportEntry, list[Difference]] = {}
    for change in found:
        if (cause := causes.get(change)) and not (cause.is_carried and _is_beneath(change, cause)):
            following.setdefault(entries[cause], []).append(change)
    for entry, changes in following.items():
        entry.consequences = list(dict.fromkeys(_group(changes).values()))
    return list(dict.fromkeys(entries.values()))


def _causes(found: list[Difference], nodes: ByAuction) -> dict[Difference, Difference]:
    """For each difference that follows from a swap, that swap."""
    heads: dict[str, list[Difference]] = {}
    swaps_after: dict[OutlineNode | None, Difference] = {}
    for change in found:
        auction, _, other, *_ = change.place
        if other:
            heads.setdefault(auction, []).append(change)
            heads.setdefault(other, []).append(change)
            swaps_after[nodes[auction].parent] = change
    causes: dict[Difference, Difference] = {}
    if not heads:
        return causes
    for change in found:
        node = nodes[change.place.auction]
        if node in swaps_after and not change.place.rule and _renames_order(change):
            causes[change] = swaps_after[node]
        above = node.parent
        while above:
            for head in heads.get(above.auction, ()):
                if head is not change and not change.place.when & ~head.place.when:
                    causes[change] = head
            above = above.parent
    for change, cause in causes.items():
        seen = {change}
        while cause in causes and cause not in seen:
            seen.add(cause)
            cause = causes[cause]
        causes[change] = cause
    # If two swaps each lie beneath a call of the other, neither is the other's consequence.
    return {change: cause for change, cause in causes.items() if cause not in causes}


def _renames_order(change: Difference) -> bool:
    """Whether an ask only restates the order of its answers, as from "1430" to "3014"."""
    return change.kind == "changed" and all(
        _ORDER.sub("1430", edit.old) == _ORDER.sub("1430", edit.new) for edit in change.edits
    )


def _is_beneath(change: Difference, swap: Difference) -> bool:
    heads = (f"{swap.place.auction}-", f"{swap.place.other}-")
    place = change.place
    return all(auction.startswith(heads) for auction in (place.auction, place.other) if auction)


def _group(changes: Iterable[Difference]) -> dict[Difference, ReportEntry]:
    entries: dict[Hashable, ReportEntry] = {}
    cases: dict[Hashable, Case] = {}
    homes: dict[Difference, ReportEntry] = {}
    at_auction: dict[Hashable, ReportEntry] = {}
    for change in changes:
        # Each convention's changes stay together, even where two have the same words.
        owner = change.convention, change.is_whole
        exact = owner, _exact(change)
        if case := cases.get(exact):
            entry = homes[case.example]
        else:
            # A narrower agreement that moves to another seat shows as an edit and its reverse.
            undone = (change.place.auction, tuple(edit.reverse() for edit in change.edits))
            entry = (None if change.place.rule else at_auction.get(undone)) or entries.setdefault(
                (owner, _gist(change)), ReportEntry(change.kind)
            )
            case = cases[exact] = Case(change)
            entry.cases.append(case)
        if change.kind == "changed" and not change.place.rule:
            at_auction[change.place.auction, change.edits] = entry
        case.places.append(change.place)
        homes[change] = entry
    return homes


def _exact(change: Difference) -> Hashable:
    lines = change.branch, change.were, change.are
    rule = change.place.rule, change.calls, *((x.place, _exact(x)) for x in change.parts)
    return change.kind, change.edits, change.meaning, change.is_carried, lines, rule


def _gist(change: Difference) -> Hashable:
    """A key shared by the differences that one line of a system makes in each suit."""
    if change.place.rule:
        texts = [text for each in (change, *change.parts) for edit in each.edits for text in edit]
        texts += (line.said.meaning for each in (change, *change.parts) for line in each.branch[:3])
        return change.kind, _any_suit([change.place.rule, *texts])
    if change.branch:
        # A convention's branch is shorter where there is less bidding room, so compare its start.
        start = change.branch[: 2 if change.branch[0].said.meaning else 3]
        texts = [line.said.meaning for line in start]
        return change.kind, _any_suit(texts) if any(texts) else change.place
    texts = [text for edit in change.edits for text in edit]
    if change.kind == "swapped":
        _, one, other = change.edits[0]
        return change.kind, min(_any_suit([one, other]), _any_suit([other, one]))
    if all(is_flag(edit.what) or edit.what == "when" for edit in change.edits):
        texts.append(change.meaning)
    return change.kind, _any_suit(texts)


def _any_suit(texts: list[str]) -> str:
    """The texts with their suits numbered in order of appearance."""
    numbers: dict[str, str] = {}

    def number(found: re.Match[str]) -> str:
        suit = _NAMES.get(found[0].lower(), found[0])
        return numbers.setdefault(suit, f"\0{len(numbers)}")

    return _SUIT.sub(number, "\n".join(texts))
