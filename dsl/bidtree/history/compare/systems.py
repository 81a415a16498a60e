"""Compare two systems by their agreements, whatever the text that wrote them."""

from collections.abc import Iterator, Sequence

from bidtree.common.limits import heavy_work
from bidtree.history.compare.changes import Changes, Difference
from bidtree.history.compare.conventions import by_convention, credit, topics, without_new_keywords
from bidtree.history.compare.differences import differences
from bidtree.history.compare.entries import gather
from bidtree.history.compare.focus import Focus, narrowed
from bidtree.history.compare.outline import Outline, OutlineNode, agreed, outline
from bidtree.history.compare.replacements import with_replacements
from bidtree.history.compare.swaps import with_swaps
from bidtree.tree.model import Item, Row, Rule, Section, System


def compare(old: System | None, new: System | None) -> Changes:
    """None stands for a system that does not exist."""
    return compare_outlines(outline(old), outline(new))


def compare_outlines(
    old: Outline, new: Outline, focus: Focus | None = None, merged: Sequence[Outline] = ()
) -> Changes:
    """`merged` are the other parents of a merge: what it took from them is not its own change."""
    with heavy_work():
        found = differences(old.root, new.root)
        card = [] if focus else _card_changes(old, new)
        for other in merged:
            also = {
                each for change in differences(other.root, new.root) for each in _results(change)
            }
            found = [change for change in found if not also.isdisjoint(_results(change))]
            labels = {label for label, _, _ in _card_changes(other, new)}
            card = [change for change in card if change[0] in labels]
        if not found:
            return Changes([], card)
        before = {node.auction: node for node in old.root.walk()}
        after = {node.auction: node for node in new.root.walk()}
        marked: list[str] = []
        if old.lacks_keywords:
            credit(found, before, after)
            found, marked = without_new_keywords(found)
        found = with_swaps(found, before, after)
        if focus:
            found = list(narrowed(found, focus, before, after))
        found = with_replacements(found, before, after)
        credit(found, before, after)
        entries = by_convention(gather(found, before | after), found)
        return Changes(entries, card, topics(found), [] if focus else marked)


def unchanged_rows(old: OutlineNode, items: Sequence[Item]) -> Iterator[Row]:
    """The rows that say what they said, among these items, beneath them and in their rules."""
    for item in items:
        if isinstance(item, Section):
            yield from unchanged_rows(old, item.items)
        elif isinstance(item, Rule):
            for rule in old.rules:
                yield from (
                    unchanged_rows(rule.shown, item.items) if rule.title == item.title else ()
                )
        elif isinstance(item, Row) and (node := old.children.get(item.auction)):
            if not item.when & ~node.agreements.get(agreed(item.says), 0):
                yield item
            yield from unchanged_rows(node, item.items)


def _results(change: Difference) -> set[tuple[object, ...]]:
    """The results of a difference, to match it with one made from another parent."""
    auction, when, *_ = change.place
    results: list[tuple[str, str, str]] = [
        (edit.what, edit.new, "" if edit.new else edit.old * (edit.what == "note"))
        for edit in change.edits
    ]
    return {
        (auction, change.place.rule, bit, result)
        for result in results or [(change.kind, "", "")]
        for bit in range(when.bit_length())
        if when >> bit & 1
    }


def _card_changes(old: Outline, new: Outline) -> list[tuple[str, str, str]]:
    if old.card == new.card:
        return []
    from bidtree.cards.model.fields import card_changes

    return card_changes(*(side.card["fields"] if side.card else {} for side in (old, new)))
