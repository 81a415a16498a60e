"""Puts each record beneath the calls that lead to it."""

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.compiler.report import Report, too_deep, too_many_rows
from bidtree.compiler.spelling import Written, plain_call, words_call
from bidtree.compiler.written import ReadBid, Statement, under
from bidtree.formats.read.bboalert.patterns import ANY, CALLS
from bidtree.formats.read.bboalert.rules import Record
from bidtree.formats.read.document import chain
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import condition
from bidtree.rules.position import START, Position
from bidtree.tree.agreement import Agreement

_LABELS = {
    ours: {code: plain_call(call, ours) for code, call in CALLS.items()} for ours in (True, False)
}
_MOST_AUCTIONS = 1000

_Meant = tuple[list[str], str | None]
"""The calls of a record, and its meaning unless it is to be ignored."""


class Auctions:
    def __init__(self, report: Report) -> None:
        self.body: list[Statement] = []
        self._report = report
        self._paths: dict[tuple[ReadBid | None, int], ReadBid] = {}
        """The rows that lead to records, by their parent and the identity of their call."""
        self.records: list[Record] = []

    def add(self, where: Where, calls: list[str], when: int, meaning: str) -> None:
        """`calls` are those of all four players, and the last is ours."""
        if len(calls) > 2 * MAX_NESTING:
            too_deep(where)
        passes = 0
        while calls[passes] == "--" and passes < len(calls) - 1:
            passes += 1
        labels = _labels(calls[passes:])
        if passes > 3:
            labels[0] = words_call(f"{labels[0].text} after {passes} passes", labels[0].ours)
        elif passes:
            when &= condition([passes + 1])
        if not when:
            self._report.skip(where, "the passes contradict the block's seat: this never applies")
            return
        parent, body = None, self.body
        for label in labels[:-1]:
            step = parent, id(label)
            parent = self._paths.get(step)
            if parent is None:
                parent = self._paths[step] = chain(where, [label], body)
            body = parent.body
        record = ReadBid(where, labels[-1], Agreement(meaning), [])
        under(when, record, body).append(record)
        self.records.append((where, calls, when, meaning))
        if max(len(self.records), len(self._paths)) > MAX_ROWS:
            too_many_rows(where)


def legal_auctions(records: list[_Meant], *, they_pass: bool = False) -> list[_Meant] | None:
    """Those that are legal, with each call that a wildcard may be. None if there are too many."""
    found: list[_Meant] = []
    for calls, meaning in records:
        paths: list[tuple[list[str], Position]] = [([], START)]
        for at, call in enumerate(calls):
            ours = (len(calls) - at) % 2 == 1
            codes = [call] if call != ANY else ["--"] if they_pass and not ours else list(CALLS)
            # A wildcard has to stay below the next bid.
            limit = next((RANK[x] for x in calls[at + 1 :] if x in RANK), len(RANK))
            codes = [code for code in codes if RANK.get(code, -1) < limit]
            paths = [
                ([*path, code], after)
                for path, position in paths
                for code in codes
                if (after := position.after(CALLS[code], ours))
            ]
            if len(found) + len(paths) > _MOST_AUCTIONS:
                return None
        found += ((path, meaning) for path, _ in paths)
    return found


def _labels(calls: list[str]) -> list[Written]:
    """Sides are counted back from our call. Their passes go without saying."""
    ours = len(calls) % 2 == 0
    labels = []
    for call in calls:
        ours = not ours
        if ours or call != "--":
            labels.append(_LABELS[ours][call])
    return labels
