"""Stored text without its Markdown, in the reader's notation: for the terminal and exports."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from bidtree.notation import English, Notation
from bidtree.notation.core import spelling_of
from bidtree.rules.auctions import show_auction
from bidtree.rules.calls import is_words
from bidtree.text.markdown import children, has_markup, parse_block, parse_inline
from bidtree.text.messages import printable
from bidtree.text.pieces import has_only_strains, pieces, spell_cards, spell_strains

if TYPE_CHECKING:
    from markdown_it.token import Token


def plain(markdown: str, notation: Notation = English, *, letters: bool = False) -> str:
    """A meaning, on one line. `letters` spells suits with letters and not symbols."""
    if not has_markup(markdown):
        return plain_literal(markdown, notation, letters=letters)
    return _Writer(notation, letters).inline(parse_inline(markdown)).replace("\n", " ")


def plain_block(markdown: str, notation: Notation = English, *, letters: bool = False) -> str:
    """A note. Each paragraph is one line, lists keep their markers, and tables are aligned."""
    return "\n".join(_Writer(notation, letters).blocks(iter(parse_block(markdown))))


def plain_literal(text: str, notation: Notation = English, *, letters: bool = False) -> str:
    """Text that is not Markdown, such as a title."""
    table = spelling_of(notation)
    strains = table.letters if letters else table.symbols
    if has_only_strains(text):
        return printable(spell_strains(text, strains))
    gap = " " if strains is table.letters else ""
    parts = []
    for kind, value in pieces(text):
        if kind == "strain":
            parts.append(strains[value])
        elif kind in ("cards", "suited cards"):
            parts.append((gap if kind == "suited cards" else "") + spell_cards(value, notation))
        else:
            parts.append(value)
    return printable("".join(parts))


def plain_auction(auction: str, notation: Notation = English) -> str:
    """A canonical auction, or one call of it."""

    def show(call: str, tag: str) -> str:
        if is_words(call):
            shown = plain_literal(call, notation)
        else:
            shown = notation.format_call(call, symbols=True)
        return f"{shown}:{plain_literal(tag, notation)}" if tag else shown

    return show_auction(auction, show)


class _Writer:
    def __init__(self, notation: Notation, letters: bool) -> None:
        self._notation, self._letters = notation, letters

    def inline(self, tokens: "Iterable[Token]") -> str:
        parts = []
        links: list[Token] = []
        for token in tokens:
            if token.type == "code_inline" or (
                token.type == "text" and links and links[-1].markup == "autolink"
            ):
                parts.append(printable(token.content))
            elif token.type == "text":
                parts.append(plain_literal(token.content, self._notation, letters=self._letters))
            elif token.type in ("softbreak", "hardbreak"):
                parts.append(" " if token.type == "softbreak" else "\n")
            elif token.tag == "s":
                parts.append("~~")  # Without its marks, a struck word would count again.
            elif token.type == "link_open":
                links.append(token)
            elif token.type == "link_close":
                opener = links.pop()
                if opener.markup != "autolink":
                    parts.append(_address(str(opener.attrs["href"])))
            elif token.type == "image":
                parts.append(self.inline(children(token)) + _address(str(token.attrs["src"])))
        return "".join(parts)

    def blocks(self, tokens: "Iterator[Token]") -> list[str]:
        """The lines of the blocks up to the end of the one that encloses them."""
        lines: list[str] = []
        is_tight = False
        for token in tokens:
            if token.nesting < 0:
                break
            if lines and not is_tight and token.type != "list_item_open":
                lines.append("")
            lines += self._block(token, tokens)
            is_tight = token.hidden
        return lines

    def _block(self, token: "Token", rest: "Iterator[Token]") -> list[str]:
        match token.type:
            case "inline":
                return self.inline(children(token)).split("\n")
            case "fence" | "code_block":
                return _indent(printable(token.content).splitlines(), "    ", "    ")
            case "hr":
                return ["---"]
            case "table_open":
                return self._table(rest)
            case "blockquote_open":
                return _indent(self.blocks(rest), "> ", "> ")
            case "list_item_open":
                marker = f"{token.info}. " if token.info else "- "
                return _indent(self.blocks(rest) or [""], marker, " " * len(marker))
            case _:
                return self.blocks(rest)

    def _table(self, tokens: "Iterator[Token]") -> list[str]:
        rows: list[list[str]] = []
        for token in tokens:
            if token.type == "table_close":
                break
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "inline":
                rows[-1].append(self.inline(children(token)))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _address(target: str) -> str:
    """A link within the system means nothing outside its page, so only its label is kept."""
    return "" if not target or target.startswith("#") else f" ({target})"


def _indent(lines: list[str], first: str, others: str) -> list[str]:
    return [((others if at else first) + line).rstrip() for at, line in enumerate(lines)]
