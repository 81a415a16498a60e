"""What the notes say of a row that its author did not write there."""

from functools import cache

from bidtree.hands.frequencies import Frequency, openings
from bidtree.rules.auctions import Turn
from bidtree.rules.conditions import alike
from bidtree.tree.agreement import Agreement
from bidtree.tree.bidding import Bidding
from bidtree.tree.model import Row, System, walk_items


class Inferred:
    """Each answer comes with the situations in which it holds, the earliest first."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._bidding = cache(self._follow)
        self._openings = cache(lambda situation: openings(system, situation))
        self._of_rules = {rule.when for rule in system.rules}
        for rule in system.rules:
            for case in rule.cases:
                self._of_rules.update(item.when for item in walk_items(case.items))
        self._of_openings = self._of_rules | {
            *(row.when for row in system.children),
            *(term.when for row in system.children for term in row.terms),
            *(preference.when for preference in system.guidance.preferences),
        }

    def general(self, path: Row) -> list[tuple[Row, int]]:
        """The general rules' rows that stand in for a row with no meaning."""
        found: dict[tuple[Agreement, str], tuple[Row, int]] = {}
        for when in alike(path.when, self._of_rules | {term.when for term in path.terms}):
            bidding = self._bidding(path, when & -when)
            if bidding and (row := bidding.row) and row.general and row.meaning:
                _, earlier = found.get((row.says, row.anchor), (row, 0))
                found[row.says, row.anchor] = row, earlier | when
        return list(found.values())

    def frequencies(self, opening: Row) -> dict[Frequency, int]:
        """The share of all hands that make an opening, unless its words say nothing of the hand."""
        found: dict[Frequency, int] = {}
        for when in alike(opening.when, self._of_openings):
            for row, _, frequency in self._openings(when & -when):
                if row is opening and frequency:
                    found[frequency] = found.get(frequency, 0) | when
        return found

    def _follow(self, row: Row | None, situation: int) -> Bidding | None:
        if row is None:
            return Bidding.start(self._system, situation)
        before = self._bidding(row.parent, situation) if row.definite else None
        return before and before.after(Turn(row.call, row.ours, row.tag))
