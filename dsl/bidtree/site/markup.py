"""Calls, auctions and links to them, as HTML."""

from functools import lru_cache
from urllib.parse import quote

from bidtree.notation import Notation
from bidtree.rules.auctions import show_auction
from bidtree.rules.calls import is_words
from bidtree.text import html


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
