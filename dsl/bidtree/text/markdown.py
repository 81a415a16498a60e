"""The Markdown parser, loaded only for text that needs it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MAY_HAVE_MARKUP = re.compile(r"[\\`*_\n\r\0~\]&<]")
_MARKUP = re.compile(r"[\\`*_\n\r\0]|~~|\]\(|&#?\w+;|<[^<>]*[:@]")
_SCHEME = re.compile(r"([^/?#]*):")
_SAFE_SCHEMES = ("http", "https", "mailto")


def has_markup(markdown: str) -> bool:
    """False if inline Markdown would leave the text as it is."""
    return bool(_MAY_HAVE_MARKUP.search(markdown) and _MARKUP.search(markdown))


def is_safe(url: str) -> bool:
    """Whether a link leads to a page or an address, and so can run nothing."""
    scheme = _SCHEME.match(url)
    return scheme is None or scheme[1].lower() in _SAFE_SCHEMES


def parse_inline(markdown: str) -> "list[Token]":
    """The tokens of a meaning."""
    return [child for token in parser().parseInline(markdown) for child in children(token)]


def parse_block(markdown: str) -> "list[Token]":
    """The tokens of a note. Read those of type `inline` with `children`."""
    return parser().parse(markdown)


def children(parent: "Token") -> "Iterator[Token]":
    """The inline tokens, with text joined except at an escaped bracket: \\[K] is no holding."""
    texts: list[str] = []
    for token in parent.children or ():
        is_text = token.type in ("text", "text_special")
        if is_text and token.markup not in ("\\[", "\\]"):
            texts.append(token.content)
            continue
        if texts:
            yield parent.copy(type="text", content="".join(texts), children=None)
            texts = []
        yield token.copy(type="text") if is_text else token
    if texts:
        yield parent.copy(type="text", content="".join(texts), children=None)


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class SafeMarkdown(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return is_safe(url)

    # This preset has tables and strikethrough, and leaves raw HTML as text.
    return SafeMarkdown("js-default").disable("text_join")


def fragments(markdown: str) -> list[str]:
    """The target of each `#…` link, decoded and without its `#`, in the order written."""
    if "#" not in markdown or "]" not in markdown:
        return []
    targets = (
        str(token.attrs.get("href") or token.attrs.get("src") or "")
        for parent in parse_block(markdown)
        for token in children(parent)
    )
    return [unquote(target[1:]) for target in targets if target.startswith("#")]
