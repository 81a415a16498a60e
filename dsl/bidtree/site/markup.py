"""What every page writes: auctions, and links to rows and to the files beside it."""

from dataclasses import dataclass, fields
from functools import lru_cache
from urllib.parse import quote

from bidtree.notation import Notation
from bidtree.rules.auctions import show_auction
from bidtree.rules.calls import is_words
from bidtree.text import html


@dataclass(frozen=True)
class Links:
    """Relative file names as they are on disk, not yet quoted. None where there is no file."""

    index: str | None = None
    practice: str | None = None
    card: str | None = None
    alerts: str | None = None
    history: str | None = None
    json: str | None = None

    def hrefs(self) -> dict[str, str]:
        """The address of each file that exists, by the name of its field."""
        names = {field.name: getattr(self, field.name) for field in fields(self)}
        return {kind: file_href(name) for kind, name in names.items() if name}


def file_href(name: str) -> str:
    """A file's name as a relative address. On Linux a name need not be UTF-8."""
    return quote(name, errors="surrogateescape")


def href(anchor: str) -> str:
    """The address of a row or a section within its page."""
    return "#" + quote(anchor, safe="():")


@lru_cache(maxsize=1024)
def auction_html(auction: str, notation: Notation) -> str:
    """A canonical auction, or one call of it. A line may break after each dash."""

    def show(call: str, tag: str) -> str:
        if is_words(call):
            shown = f"<i>{html.literal(call[1:-1], notation)}</i>"
        else:
            shown = html.call(call, notation)
        return f"{shown} <small>{html.literal(tag, notation)}</small>" if tag else shown

    return show_auction(auction, show, "–")
