"""Find the calls that have become another agreement altogether, such as Blackwood to key-card.

Partner learns such a branch anew, so it is given whole and not row by row.
"""

from bidtree.history.compare.changes import Difference, Line
from bidtree.history.compare.differences import continuations
from bidtree.history.compare.outline import ByAuction, OutlineNode

_MOST_KEPT = 0.25
"""The share of continuations that may happen to mean the same, as "to play" often does."""


def with_replacements(found: list[Difference], old: ByAuction, new: ByAuction) -> list[Difference]:
    """The differences, without those that a replaced branch above them shows."""
    reshaped = _above_branches(found, old, new)
    replaced: dict[str, int] = {}
    result = []
    for change in found:
        auction, when, other, *_ = change.place
        ends = [new.get(each) or old[each] for each in {auction, other or auction}]
        if change.place.rule and not when & ~replaced.get(auction, 0):
            continue
        if replaced and all(_is_within(node, when, replaced) for node in ends):
            continue
        result.append(change)
        if auction in reshaped and change.kind == "changed" and change.has_new_meaning:
            were, are = continuations(old[auction], when), continuations(new[auction], when)
            if _has_little_in_common(were, are):
                change.were, change.are = tuple(were), tuple(are)
                replaced[auction] = replaced.get(auction, 0) | when
    return result


def _above_branches(found: list[Difference], old: ByAuction, new: ByAuction) -> set[str]:
    """The auctions beneath which something was added or removed."""
    auctions: set[str] = set()
    for change in found:
        if change.branch:
            above = (new if change.kind == "added" else old)[change.place.auction].parent
            while above and above.auction not in auctions:
                auctions.add(above.auction)
                above = above.parent
    return auctions


def _is_within(node: OutlineNode, when: int, replaced: dict[str, int]) -> bool:
    while node.parent:
        node = node.parent
        when &= ~replaced.get(node.auction, 0)
    return not when


def _has_little_in_common(were: list[Line], are: list[Line]) -> bool:
    before = {(line.depth, line.said.meaning) for line in were}
    kept = [line for line in are if line.said.meaning and (line.depth, line.said.meaning) in before]
    answers = sum(line.depth == 1 for line in are)
    return (
        len(kept) <= _MOST_KEPT * len(are)
        and sum(line.depth == 1 for line in kept) <= _MOST_KEPT * answers
    )
