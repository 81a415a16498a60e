"""Records for any auction, or for any that ends in certain calls, are general rules."""

import re

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report
from bidtree.compiler.written import Anywhere, Bid, Statement, under
from bidtree.formats.read.bboalert.patterns import CALLS
from bidtree.rules.auctions import Turn, label
from bidtree.rules.position import SOMEWHERE, Position
from bidtree.tree.agreement import Agreement

Record = tuple[Where, list[str], int, str]
"""Its line, its calls with ours last, its condition and its meaning."""

_ENDING = re.compile(r"//|/((?:[1-7][CDHSN]|--|Db|Rd)+)\$/?")


def ending(context: str) -> list[str] | None:
    """The calls that the auction must end in, or None if the context asks something else."""
    found = _ENDING.fullmatch(context)
    return re.findall("..", found[1] or "") if found else None


def is_possible(calls: list[str]) -> bool:
    position: Position | None = SOMEWHERE
    for call, ours, _ in _turns(calls):
        position = position and position.after(call, ours)
    return position is not None


def as_rules(general: list[Record], written: list[Record], report: Report) -> list[Statement]:
    """The last comes first: in BBOalert the last record wins, and among rules the first."""
    by_call: dict[str, list[Record]] = {}
    for record in written:
        by_call.setdefault(record[1][-1], []).append(record)
    body: list[Statement] = []
    for where, calls, when, meaning in reversed(general):
        *before, ours = _turns(calls)
        pattern = " ".join(["...", *(label(*turn) for turn in before)])
        rule = Anywhere(where, pattern, [Bid(where, ours.call, Agreement(meaning))])
        under(when, rule, body).append(rule)
        for other, auction, its_when, text in by_call.get(calls[-1], ()):
            if not its_when & when or auction[-len(calls) :] != calls or text == meaning:
                continue
            if text and other.line < where.line:
                message = f"in BBOalert line {where.line} replaces this record; here it stands"
                report.warn(other, message, "a row always wins over a general rule")
            elif not text and other.line > where.line:
                message = f"in BBOalert this erases the alert of line {where.line}; here it stays"
                report.warn(other, message, "give this call a meaning")
    return body


def _turns(calls: list[str]) -> list[Turn]:
    return [Turn(CALLS[call], (len(calls) - at) % 2 == 1) for at, call in enumerate(calls)]
