"""The site's "What changed" page."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import Diagnostic, Where, warning
from bidtree.history.git import NoHistory
from bidtree.history.log import SHALLOW_REMARK, log
from bidtree.history.report import SHALLOW, UNSHALLOW
from bidtree.notation import Notation
from bidtree.site.report import Notes, as_html
from bidtree.tree.model import System

if TYPE_CHECKING:
    from bidtree.formats.read import ReadOptions


def history_page(
    path: Path, system: System, name: str, *, notation: Notation, reading: ReadOptions | None
) -> tuple[str | None, list[Diagnostic]]:
    """The page, which links to the rows in `<name>.html`; None if there is no history to show."""
    where = Where(str(path))
    try:
        report = log(Path(path), system, reading, notation=notation)
    except NoHistory as missing:
        return None, [warning(where, missing.message, missing.hint)]
    warnings = []
    if SHALLOW_REMARK in report.remarks:
        # The remedy is for the author; partner only needs to know.
        report = report._replace(remarks=("Older changes are missing from this page.",))
        warnings.append(warning(where, SHALLOW, UNSHALLOW))
    return as_html(report, notation, Notes(f"{name}.html", system)), warnings
