"""Measures how one line stands to another: its indent, its bullet and what it stands under."""

from bidtree.compiler.spelling import Written
from bidtree.formats.read.notes.blocks import Line
from bidtree.formats.read.notes.rows import Row, read_row


def tab_width(lines: list[Line]) -> int:
    """Four, as in Markdown, unless an editor has put tabs for some runs of eight spaces."""
    margins = {line.margin for line in lines}
    is_eight = "\t    " in margins or (
        {"\t", " " * 4, " " * 8} <= margins and "\t\t" not in margins
    )
    return 8 if is_eight else 4


def step_between(above: Line, line: Line, tab: int) -> int:
    """1 if the line is further in than the one above, -1 if it is further out, else 0."""
    step = len(line.margin.expandtabs(tab)) - len(above.margin.expandtabs(tab))
    slack = 1 if line.bullet and above.bullet else 0
    return (step > slack) - (step < -slack)


def turns_on_tabs(above: Line, line: Line, tab: int) -> bool:
    differs = step_between(above, line, 4) != step_between(above, line, 8)
    return differs and ("\t" in line.margin or step_between(above, line, tab) >= 0)


def bullet_kind(bullet: str) -> str:
    bullet = bullet.replace("\\", "")
    if bullet[-1:] in (".", ")"):
        return "1" if bullet[0].isdigit() else "i" if bullet[0] in "iv" else "a"
    return "-" if bullet and bullet[0] in "-*+–—├└╰┣┗|`" else bullet


def left_out_by(above: Line, row: Row | None, line: Line) -> tuple[Written, ...]:
    """The calls that `- 2♦` or `2♦` leaves out, when it stands under the end of `1NT - 2♣`."""
    if not row or above.bullet or above.text.endswith("?") or line.bullet not in ("-", "–", ""):
        return ()
    before = above.margin + above.text
    column = len(line.margin)
    if line.bullet:
        is_under = before[column:].startswith(line.bullet)
    else:
        is_under = before[:column].endswith(("- ", "– ")) and before[column:][:1].isalnum()
    left_out = read_row(before[:column].strip()) if is_under else None
    if not left_out or left_out.meaning or len(left_out.labels) >= len(row.labels):
        return ()
    return left_out.labels
