"""How wide a tab is, in a table that is indented with both tabs and spaces."""

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report
from bidtree.formats.read.bml.shapes import shape

_WIDTHS = (8, 4, 2, 3)


def tab_width(lines: list[tuple[Where, str]], report: Report) -> int:
    """The first width that gives even steps. Warns if another would nest the rows otherwise."""
    if not any("\t" in line for _, line in lines):
        return _WIDTHS[0]
    rows = [
        (where, line[: -len(text)])
        for where, line in lines
        if (found := shape(text := line.lstrip())).has_equals or found.is_calls
    ]
    readings = {width: _depths([len(x.expandtabs(width)) for _, x in rows]) for width in _WIDTHS}
    widths = [width for width, (_, is_even) in readings.items() if is_even] or [8, 4]
    if widths[0] == 8:
        # An editor that puts a tab for each eight spaces leaves these.
        is_plain = any("\t " in margin or margin == " " * 6 for _, margin in rows)
    else:
        is_plain = readings[widths[0]][0] == readings[8][0]
    for at, (where, _) in enumerate(() if is_plain else rows):
        if len({readings[width][0][at] for width in widths}) > 1:
            message = f"a tab is taken for {widths[0]} spaces in placing this row"
            report.warn(where, message, "indent with tabs or with spaces, not both")
            break
    return widths[0]


def _depths(indents: list[int]) -> tuple[list[int], bool]:
    """The depth of each row, and whether all stand equally far in from their parents."""
    depths: list[int] = []
    steps: set[int] = set()
    above: list[int] = []
    for indent in indents:
        while above and above[-1] >= indent:
            above.pop()
        steps.update(indent - parent for parent in above[-1:])
        depths.append(len(above))
        above.append(indent)
    return depths, len(steps) <= 1
