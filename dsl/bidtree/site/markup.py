"""Calls, auctions and links to them, as HTML."""

from functools import lru_cache
from urllib.parse import quote

from bidtree.notation import Notation
from bidtree.rules.auctions import split
from bidtree.rules.calls import is_words
from bidtree.text import html


def href(anchor: str) -> str:
    """The address of a row or a section within its page."""
    return "#" + quote(anchor, safe="():")


@lru_cache(maxsize=1024)
def call_html(call: str, ours: bool, tag: str, notation: Notation) -> str:
    """One call, in parentheses if it is theirs."""
    if is_words(call):
        shown = f"<i>{html.literal(call[1:-1], notation)}</i>"
    else:
        shown = html.call(call, notation)
    if tag:
        shown += f" <small>{html.literal(tag, notation)}</small>"
    return shown if ours else f"({shown})"


def auction_html(auction: str, notation: Notation) -> str:
    """A canonical auction. A line may break after each dash."""
    return "–".join(call_html(*turn, notation) for turn in split(auction))
