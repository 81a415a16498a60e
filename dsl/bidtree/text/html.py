"""Stored text as safe HTML, in the reader's notation.

The markup is short because a page may hold 30,000 rows. site_templates/base/ colours it
and re-spells it:

    ♠ ♥ ♦ ♣    <b-s>♠</b-s> <b-h>♥</b-h> <b-d>♦</b-d> <b-c>♣</b-c>
    2♥, 1NT    2<b-h>♥</b-h>, 1<b-n>NT</b-n>
    a pass     <b-p>Pass</b-p>, from `call` only; X and XX are bare text
    ♠KQx       <b-s>♠</b-s><b-r>KQx</b-r>; in French, <b-r data-r="KQx">RDx</b-r>
    a hand     <b-hand>, around its four holdings

A holding has `data-r`, its English ranks, wherever its text is not English.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING
from urllib.parse import unquote

from bidtree.notation import English, Notation
from bidtree.notation.core import spelling_of
from bidtree.text.markdown import children, has_markup, is_safe, parse_block, parse_inline
from bidtree.text.pieces import has_only_strains, pieces, spell_cards, spell_strains

if TYPE_CHECKING:
    from markdown_it.token import Token

Link = Callable[[str], str | None]
"""Takes a link's fragment, as `markdown.fragments` gives it. Gives its anchor, or None if dead."""

# The page's own title and sections come above any heading in a note.
_HEADINGS = {"h1": "h4", "h2": "h5", "h3": "h6", "h4": "h6", "h5": "h6"}


def inline(markdown: str, notation: Notation = English, link: Link | None = None) -> str:
    """A meaning."""
    if not has_markup(markdown):
        return _prose(markdown, notation, True)
    return _inline(parse_inline(markdown), notation, link)


def plainly(notation: Notation) -> Callable[[str], str | None]:
    """A quick `inline` for most meanings. It gives None for any with markup, cards or a link."""
    strains = _strains(notation)

    def spelled(markdown: str) -> str | None:
        is_plain = not has_markup(markdown) and has_only_strains(markdown)
        return spell_strains(escape(markdown), strains) if is_plain else None

    return cache(spelled)


def block(markdown: str, notation: Notation = English, link: Link | None = None) -> str:
    """A note: paragraphs, lists, tables and the rest."""
    parts = []
    for token in parse_block(markdown):
        if token.type == "inline":
            parts.append(_inline(children(token), notation, link))
        elif token.type in ("fence", "code_block"):
            parts.append(f"<pre><code>{escape(token.content)}</code></pre>")
        elif not token.hidden:
            parts.append(_tag(token))
    return "".join(parts)


def literal(text: str, notation: Notation = English) -> str:
    """Text that is not Markdown, such as a title."""
    return _prose(text, notation, False)


@lru_cache(maxsize=1024)
def call(call: str, notation: Notation = English) -> str:
    """A canonical call, without parentheses. A call described in words is shown as text."""
    table = spelling_of(notation)
    if call == "P":
        return f"<b-p>{table.words['P']}</b-p>"
    if len(call) == 2 and call[0] in "1234567" and call[1] in table.symbols:
        return call[0] + _strains(notation)[call[1]]
    return literal(call, notation)


@cache
def _strains(notation: Notation) -> dict[str, str]:
    return {
        strain: f"<b-{strain.lower()}>{symbol}</b-{strain.lower()}>"
        for strain, symbol in spelling_of(notation).symbols.items()
    }


def _prose(text: str, notation: Notation, may_link: bool) -> str:
    if has_only_strains(text):
        return spell_strains(escape(text), _strains(notation))
    parts = []
    for kind, value in pieces(text):
        if kind == "strain":
            parts.append(_strains(notation)[value])
        elif kind in ("cards", "suited cards"):
            shown = spell_cards(value, notation)
            if kind == "suited cards" and notation.variant != "classic":
                shown = "\xa0" + shown
            source = "" if shown == spell_cards(value, English) else f' data-r="{value}"'
            parts.append(f"<b-r{source}>{shown}</b-r>")
        elif kind in ("hand", "end of hand"):
            parts.append("<b-hand>" if kind == "hand" else "</b-hand>")
        elif kind == "url" and may_link and "://" in value and is_safe(value):
            parts.append(f'<a href="{escape(value)}">{escape(value)}</a>')
        else:
            parts.append(escape(value))
    return "".join(parts)


def _inline(
    tokens: "Iterable[Token]", notation: Notation, link: Link | None, in_link: bool = False
) -> str:
    parts = []
    closers: list[str] = []
    is_address = False
    for token in tokens:
        may_link = not (in_link or closers)
        if token.type == "text":
            text = token.content
            parts.append(escape(text) if is_address else _prose(text, notation, may_link))
        elif token.type == "code_inline":
            parts.append(f"<code>{escape(token.content)}</code>")
        elif token.type == "softbreak":
            parts.append("\n")
        elif token.type == "link_open":
            opener = _anchor(token, "href", link) if may_link else ""
            parts.append(opener)
            closers.append("</a>" if opener else "")
            is_address = token.markup == "autolink"
        elif token.type == "link_close":
            parts.append(closers.pop())
            is_address = False
        elif token.type == "image":
            # A page makes no request, so a picture is a link to it.
            label = _inline(children(token), notation, link, in_link=True)
            label = label or escape(str(token.attrs["src"]))
            opener = _anchor(token, "src", link) if may_link else ""
            parts.append(f"{opener}{label}</a>" if opener else label)
        else:
            parts.append(_tag(token))
    return "".join(parts)


def _anchor(token: "Token", attribute: str, link: Link | None) -> str:
    """The opening tag, or nothing for a link that leads nowhere."""
    target = str(token.attrs[attribute])
    if link and target.startswith("#"):
        anchor = link(unquote(target[1:]))
        target = "" if anchor is None else "#" + anchor.removeprefix("#")
    if not target:
        return ""
    title = f' title="{escape(str(token.attrs["title"]))}"' if "title" in token.attrs else ""
    return f'<a href="{escape(target)}"{title}>'


def _tag(token: "Token") -> str:
    name = _HEADINGS.get(token.tag, token.tag)
    if token.nesting < 0:
        return f"</{name}>"
    attributes = "".join(f' {key}="{escape(str(value))}"' for key, value in token.attrs.items())
    return f"<{name}{attributes}>"
