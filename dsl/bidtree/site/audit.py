"""An audit as one HTML file that needs nothing else."""

from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from bidtree.hands.audit import Audit, Openings, wording
from bidtree.hands.audit.findings import FAULTS
from bidtree.hands.audit.grid import Square, grid, shapes
from bidtree.notation import Notation
from bidtree.notation.page import tables_script
from bidtree.rules.conditions import describe
from bidtree.site import assets
from bidtree.site.diagrams import drawing_in
from bidtree.site.markup import file_href, href
from bidtree.text.messages import counted
from bidtree.tree.model import Row


class _Block(NamedTuple):
    """Squares that are alike, one above another."""

    square: Square
    lines: int


def as_html(audit: Audit, notation: Notation, notes: str) -> str:
    """`notes` is the path of the page that its rows link to."""

    def link(row: Row) -> str:
        # A call of theirs that only a rule answers has no row in the notes.
        anchor = next((each.anchor for each in reversed(row.trail()) if each.anchor), "")
        return file_href(notes) + href(anchor)

    return assets.template("audit/page.html.jinja").render(
        audit=audit,
        notation=notation,
        notes=file_href(notes),
        css=assets.base_css() + assets.joined("base/hand.css", "audit/audit.css"),
        script=Markup(tables_script()) + assets.script("history/report.js"),
        wording=wording,
        faults=FAULTS,
        shapes=shapes(),
        blocks=_blocks,
        link=link,
        counted=counted,
        case=lambda when: describe(when, audit.when),
        only=describe(audit.when),
        **drawing_in(notation),
    )


def _blocks(openings: Openings) -> dict[str, list[_Block]]:
    """For each line of the grid, the blocks that begin on it."""
    lines = grid(openings)
    found: dict[str, list[_Block]] = {name: [] for name in lines}
    for column in zip(*lines.values(), strict=True):
        for square, run in groupby(zip(lines, column, strict=True), key=lambda each: each[1]):
            names = [name for name, _ in run]
            found[names[0]].append(_Block(square, len(names)))
    return found
