"""Narrowing a comparison to one auction and its continuations."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bidtree.history.compare.changes import Difference
from bidtree.history.compare.differences import whole_branch
from bidtree.history.compare.outline import ByAuction, OutlineNode
from bidtree.rules.auctions import split
from bidtree.rules.calls import is_words
from bidtree.rules.conditions import ALWAYS

_TAG = re.compile(r":[^()<>]*\)")


class Focus(NamedTuple):
    auction: str
    """Canonical. If it has no tags, it stands for their calls under every tag."""
    when: int = ALWAYS

    def is_at(self, auction: str) -> bool:
        return self._comparable(auction) == self.auction

    def covers(self, auction: str) -> bool:
        return f"{self._comparable(auction)}-".startswith(f"{self.auction}-")

    def lies_beneath(self, auction: str) -> bool:
        return not auction or self.auction.startswith(f"{self._comparable(auction)}-")

    def nodes(self, start: OutlineNode) -> Iterator[OutlineNode]:
        """The nodes for this auction, from one above it."""
        for child in start.children.values():
            if self.is_at(child.auction):
                yield child
            elif self.lies_beneath(child.auction):
                yield from self.nodes(child)

    def _comparable(self, auction: str) -> str:
        return auction if ":" in self.auction else _TAG.sub(")", auction)


def _has_a_call_of(change: Difference, focus: Focus) -> bool:
    """Whether a changed rule may answer in that auction, going by its first calls."""
    firsts = {line.label for line in change.branch if line.depth == 1}
    firsts |= {call for call, _ in change.calls}
    firsts |= {part.place.auction.partition("-")[0] for part in change.parts}
    ours = {call for call, is_ours, _ in split(focus.auction) if is_ours}
    return any(call in ours or is_words(call) for call in firsts if call)


def narrowed(
    found: Iterable[Difference], focus: Focus, old: ByAuction, new: ByAuction
) -> Iterator[Difference]:
    for change in found:
        auction, when, other, *_ = change.place
        if not when & focus.when:
            continue
        if focus.covers(auction) or focus.covers(other):
            yield change
        elif change.place.rule:
            if focus.lies_beneath(auction) and _has_a_call_of(change, focus):
                yield change
        elif auction and focus.lies_beneath(auction):
            if change.branch:
                for node in focus.nodes((new if change.kind == "added" else old)[auction]):
                    yield from whole_branch(change.kind, node, when)
            elif change.edits[0].what in ("when", "default") and any(focus.nodes(new[auction])):
                yield change
