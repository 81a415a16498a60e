"""The Markdown parser, loaded only for text that needs it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_MAY_HAVE_MARKUP = re.compile(r"[\\`*_\n\r\0~\]&<]")
_MARKUP = re.compile(r"[\\`*_\n\r\0]|~~|\]\(|&#?\w+;|<[^<>]*[:@]")
_BRACKET = re.compile(r"\\.|[\[\]]")
_DEEPEST_BRACKETS = 8
_SCHEME = re.compile(r"([^/?#]*):")
_SAFE_SCHEMES = ("http", "https", "mailto")


def has_markup(markdown: str) -> bool:
    """False if inline Markdown would leave the text as it is."""
    return bool(_MAY_HAVE_MARKUP.search(markdown) and _MARKUP.search(markdown))


def is_safe(url: str) -> bool:
    """Whether a link leads to a page or an address, and so can run nothing."""
    scheme = _SCHEME.match(url)
    return scheme is None or scheme[1].lower() in _SAFE_SCHEMES


@lru_cache(maxsize=8192)
def parse_inline(markdown: str) -> "tuple[Token, ...]":
    """The tokens of a meaning. They are shared, since each output of a build asks for them."""
    return tuple(child for token in parser().parseInline(markdown) for child in children(token))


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
    markdown = SafeMarkdown("js-default").disable("text_join")
    markdown.inline.ruler.before("link", "deep_bracket", _deep_bracket)
    return markdown


def _deep_bracket(state: "StateInline", silent: bool) -> bool:
    """Take as text a bracket with many more nested in it, which the link rules would rescan."""
    character = state.src[state.pos]
    if character not in "![" or state.pos + (character == "!") not in _deep_brackets(state.src):
        return False
    if not silent:
        state.push("text", "", 0).content = character
    state.pos += 1
    return True


@lru_cache(maxsize=2 * _DEEPEST_BRACKETS)
def _deep_brackets(text: str) -> set[int]:
    deep: set[int] = set()
    opened: list[int] = []
    for found in _BRACKET.finditer(text):
        if found[0] == "[":
            opened.append(found.start())
            if len(opened) > _DEEPEST_BRACKETS:
                deep.add(opened[-1 - _DEEPEST_BRACKETS])
        elif found[0] == "]" and opened:
            opened.pop()
    return deep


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
