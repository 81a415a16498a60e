"""The meanings that general rules give to the rows that are only paths."""

from functools import cache

from bidtree.rules.auctions import Turn
from bidtree.rules.conditions import each_situation
from bidtree.tree.agreement import Agreement
from bidtree.tree.bidding import Bidding
from bidtree.tree.model import Row, System, walk_items


class Paths:
    def __init__(self, system: System) -> None:
        self._system = system
        self._bidding = cache(self._follow)
        conditions = {rule.when for rule in system.rules}
        for rule in system.rules:
            for case in rule.cases:
                conditions.update(item.when for item in walk_items(case.items))
        self._conditions = list(conditions)

    def answers(self, path: Row) -> list[tuple[Row, int]]:
        """Each rule's row that stands in for a path, with the situations in which it does."""
        # The rules cannot tell some situations apart, so one of each kind is enough to follow.
        conditions = [*self._conditions, *(term.when for term in path.terms)]
        kinds: dict[tuple[bool, ...], int] = {}
        for situation in each_situation(path.when):
            kind = tuple(bool(situation & when) for when in conditions)
            kinds[kind] = kinds.get(kind, 0) | situation
        found: dict[tuple[Agreement, str], tuple[Row, int]] = {}
        for when in kinds.values():
            bidding = self._bidding(path, when & -when)
            if bidding and (row := bidding.row) and row.general and row.meaning:
                _, earlier = found.get((row.says, row.anchor), (row, 0))
                found[row.says, row.anchor] = row, earlier | when
        return list(found.values())

    def _follow(self, row: Row | None, situation: int) -> Bidding | None:
        if row is None:
            return Bidding.start(self._system, situation)
        before = self._bidding(row.parent, situation) if row.definite else None
        return before and before.after(Turn(row.call, row.ours, row.tag))
