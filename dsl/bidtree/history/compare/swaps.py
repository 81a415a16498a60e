"""Find the calls that traded meanings."""

from bidtree.history.compare.changes import Difference
from bidtree.history.compare.differences import continuations
from bidtree.history.compare.outline import ByAuction


def with_swaps(found: list[Difference], old: ByAuction, new: ByAuction) -> list[Difference]:
    """The differences, with each pair that is a swap made into one."""
    seconds = _pair_up(found, new)
    taken = set(seconds.values())
    result = []
    for change in found:
        if second := seconds.get(change):
            result += _swap(change, second, old, new)
        elif change not in taken:
            result.append(change)
    return result


def _pair_up(found: list[Difference], new: ByAuction) -> dict[Difference, Difference]:
    """Alternatives at one turn pair first. Then the nearest two under one opening do, as when
    the direct and the slow 3NT of Lebensohl trade places."""
    seconds: dict[Difference, Difference] = {}
    single = [change for change in found if change.has_new_meaning]
    for by_opening in (False, True):
        waiting: dict[object, list[Difference]] = {}
        for change in single:
            edit, (auction, when, *_) = change.edits[0], change.place
            family = auction.partition("-")[0] if by_opening else new[auction].parent
            scope = (family, when, auction.endswith(")"))
            if firsts := waiting.get((scope, edit.reverse())):
                seconds[firsts.pop()] = change
            else:
                waiting.setdefault((scope, edit), []).append(change)
        paired = {*seconds, *seconds.values()}
        single = [change for change in single if change not in paired]
    return seconds


def _swap(
    first: Difference, second: Difference, old: ByAuction, new: ByAuction
) -> list[Difference]:
    """The swap, followed by any edits to the two calls that are no part of it."""
    one, other, when = first.place.auction, second.place.auction, first.place.when
    mirrored = tuple(edit for edit in first.edits if edit.reverse() in second.edits)
    swap = Difference("swapped", first.place._replace(other=other), mirrored)
    if new[one].parent is new[other].parent:
        were = (
            continuations(old[one], when, in_order=True),
            continuations(old[other], when, in_order=True),
        )
        are = (
            continuations(new[other], when, in_order=True),
            continuations(new[one], when, in_order=True),
        )
        swap.is_carried = were == are and were[0] != were[1]
    result = [swap]
    for change, shared in ((first, mirrored), (second, [edit.reverse() for edit in mirrored])):
        if rest := tuple(edit for edit in change.edits if edit not in shared):
            result.append(Difference("changed", change.place, rest, change.edits[0].new))
    return result
