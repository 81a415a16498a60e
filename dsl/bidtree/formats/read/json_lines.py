"""Reads JSON within the limits, and remembers the line on which each object starts."""

import json
import re
from collections.abc import Iterator

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.compiler.report import refuse, too_deep, too_many_rows

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}]', re.DOTALL)
_MOST_COMMAS = 40 * MAX_ROWS


class Located(dict[str, object]):
    __slots__ = ("line",)
    line: int


def load(file: str, text: str) -> object:
    """Each object comes as a `Located`."""
    lines = iter(list(_object_lines(file, text)))
    if text.count(",") > _MOST_COMMAS:
        too_many_rows(Where(file, 1), "this file")

    def located(pairs: list[tuple[str, object]]) -> Located:
        found = Located(pairs)
        found.line = next(lines)
        return found

    try:
        return json.loads(text, object_pairs_hook=located, parse_int=str, strict=False)
    except json.JSONDecodeError as failure:
        problem = f"{failure.msg.removesuffix(' at')} at column {failure.colno}"
        refuse(Where(file, failure.lineno), f"this is not valid JSON: {problem}")


def _object_lines(file: str, text: str) -> Iterator[int]:
    """In the order in which the objects end, which is the order in which they are made."""
    line, counted, containers = 1, 0, 0
    open_lines: list[int] = []
    for token in _TOKEN.finditer(text):
        at = token.start()
        if text[at] in "[{":
            line += text.count("\n", counted, at)
            counted, containers = at, containers + 1
            open_lines.append(line)
            if len(open_lines) > 2 * MAX_NESTING:
                too_deep(Where(file, line))
            if containers > 2 * MAX_ROWS:
                too_many_rows(Where(file, line))
        elif text[at] != '"' and open_lines:
            start = open_lines.pop()
            if text[at] == "}":
                yield start
