"""A report in the format that was asked for."""

from bidtree.common.limits import heavy_work
from bidtree.history.report import Report
from bidtree.notation import Notation

FORMATS = ("text", "markdown", "html")
BY_SUFFIX = {".md": "markdown", ".html": "html", ".htm": "html"}


def rendered(report: Report, format: str, notation: Notation, colour: bool = False) -> str:
    """Each writer is imported only when it is wanted, since HTML needs Jinja."""
    with heavy_work():
        if format == "html":
            from bidtree.site.report import as_html

            return as_html(report, notation)
        if format == "markdown":
            from bidtree.history.as_markdown import as_markdown

            return as_markdown(report, notation)
        from bidtree.history.as_text import as_text

        return as_text(report, notation, colour)
