"""Splits a long table by its openings, so that each can have a module."""

from bidtree.compiler.written import After, Bid, Statement, beneath, under, with_conditions
from bidtree.rules.auctions import split
from bidtree.rules.calls import CALLS

_LONG = 1000
"""Statements in a table that is too long for one module."""


def by_opening(body: list[Statement]) -> dict[str, list[Statement]]:
    """The statements under names such as `1nt` and `their 2h`; none if they stay together."""
    if sum(1 + sum(1 for _ in beneath(each)) for each in body) <= _LONG:
        return {}
    parts: dict[str, list[Statement]] = {}
    for statement, when in with_conditions(body):
        if not isinstance(statement, Bid | After):
            return {}
        call, ours, _ = split(statement.calls)[0]
        # Rows that share a pattern's calls would no longer be its siblings.
        if call not in CALLS and call[0] != "<":
            return {}
        name = "other" if call[0] == "<" else "pass" if call == "P" else call.replace("N", "NT")
        under(when, statement, parts.setdefault("their " * (not ours) + name, [])).append(statement)
    return parts if len(parts) > 1 else {}
