"""Stored text in BML's markup."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from bidtree.formats.escape import SUIT_CODES
from bidtree.formats.read.bml.shapes import shape
from bidtree.text.markdown import children, has_markup, parse_block, parse_inline

if TYPE_CHECKING:
    from markdown_it.token import Token

_MARKS = {"strong": "*", "em": "/", "s": ""}
_CODES = {symbol: code for code, symbol in SUIT_CODES}
# Before most letters a code would run into the word, so there the symbol stays.
_SYMBOL = re.compile(r"[♣♦♥♠](?=[AKQJTx]*(?![^\W\d]))")
_DASH = re.compile("(?<![-–—])[–—](?![-–—])")
_NOT_A_PARAGRAPH = re.compile(r"[-–—•*#|(]|//|[0-9]+[.)A-Za-z]|[NESW]:?\s*[-2-9AKQJTx]+\s|\w\s")
_DIRECTIVE = re.compile(r"#(?=\s*(?:INCLUDE|PASTE|CUT|COPY|END|HIDE))")


def literal(text: str) -> str:
    """On one line, with suits and dashes as BML types them."""
    text = " ".join(text.split())
    if not text.isascii():
        text = _SYMBOL.sub(lambda symbol: _CODES[symbol[0]], text)
        text = _DASH.sub(lambda dash: "--" if dash[0] == "–" else "---", text)
    # Some readers find a directive anywhere in a line.
    return _DIRECTIVE.sub("＃", text) if "#" in text else text


def inline(markdown: str) -> str:
    return literal(_marked(parse_inline(markdown)) if has_markup(markdown) else markdown)


def paragraph(text: str) -> str:
    """A line that no reader of BML will take for a table, a heading or a directive."""
    is_risky = _NOT_A_PARAGRAPH.match(text) and not re.match("[AIa] ", text)
    return f"Note: {text}" if is_risky or shape(text).is_calls else text


def blocks(markdown: str) -> list[str]:
    """A note. Lists do not nest in BML."""
    found: list[list[str]] = []
    cells: list[str] | None = None
    lists, marker = 0, ""
    for token in parse_block(markdown):
        if token.type.endswith(("list_open", "table_open")) and not lists:
            found.append([])
        if token.type.endswith(("list_open", "list_close")):
            lists += token.nesting
        elif token.type == "list_item_open":
            is_numbered = token.info and lists == 1
            marker = f"{len(found[-1]) + 1}. " if is_numbered else "- "
        elif token.type == "tr_open":
            cells = []
        elif token.type == "tr_close":
            found[-1].append(f"| {' | '.join(cells or ())} |")
            cells = None
        elif token.type == "inline" and cells is not None:
            cells.append(literal(_marked(children(token))).replace("|", "/"))
        else:
            for text in filter(None, _lines(token)):
                if not lists:
                    found.append([paragraph(text)])
                elif marker or not found[-1]:
                    found[-1].append((marker or "- ") + text)
                else:
                    found[-1][-1] += " " + text
                marker = ""
    return ["\n".join(lines) for lines in found if lines]


def _lines(token: Token) -> list[str]:
    if token.type == "inline":
        return [literal(_marked(children(token)))]
    is_code = token.type in ("fence", "code_block")
    return [literal(line) for line in token.content.split("\n")] if is_code else []


def _marked(tokens: Iterable[Token]) -> str:
    parts: list[str] = []
    links: list[Token] = []
    for token in tokens:
        if token.type == "text":
            parts.append(token.content)
        elif token.type == "code_inline":
            parts.append(f"={token.content}=")
        elif token.type in ("softbreak", "hardbreak"):
            parts.append(" ")
        elif token.type == "image":
            parts.append(f"[{_marked(children(token)) or 'picture'}]({token.attrs['src']})")
        elif token.type == "link_open":
            links.append(token)
            parts.append("" if token.markup == "autolink" else "[")
        elif token.type == "link_close":
            link = links.pop()
            parts.append("" if link.markup == "autolink" else f"]({link.attrs['href']})")
        else:
            parts.append(_MARKS.get(token.tag, ""))
    return "".join(parts)
