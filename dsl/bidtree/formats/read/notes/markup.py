"""The inline markup of other people's Markdown, with its HTML, LaTeX and emoji."""

import html
import re
from typing import NamedTuple

from bidtree.formats.read.decode import clean
from bidtree.rules.strains import HOLLOW_SYMBOLS, SYMBOLS
from bidtree.text.normalise import normalise
from bidtree.text.verbatim import rewrite_prose

BREAK = "\v"
"""Stands for a line break inside a line. Decoding leaves none in the text."""

_NAME = "club|diamond|heart|spade"
_SUIT = re.compile(
    rf"""(?ix) \\(?:text|var)?({_NAME})(?:suit|s)?\b(?:\{{\}})? | :({_NAME})s?(?:_suit)?:
       | !\[({_NAME}|[cdhs](?=\]))s?\]\([^()\s]{{0,200}}\)
       | <img\b[^<>]{{0,200}}\balt=["']({_NAME}|[cdhs](?=["']))[^<>]{{0,200}}>
       | \{{\{{[<% ]{{0,3}}(?:suit\ )?({_NAME}|[cdhs])s?[>% /]{{0,3}}\}}\}}
       | (?<=[1-7])\\([cdhs])\b(?:\{{\}})?"""
)
_FILLED = str.maketrans({x: SYMBOLS[suit] for suit, x in HOLLOW_SYMBOLS.items()} | {"❤": "♥"})
_MATHS = re.compile(r"\$([^$]{1,200})\$")
_LATEX_STYLE = re.compile(r"\\(?:text)?color\{\w+\}|\\(?:text|math)[a-z]{0,4}\b|\\[,;!]|[{}]")
_LATEX_ARROW = re.compile(r"\\(?:to|[rR]ightarrow|implies)\b")
_TAG = re.compile(
    r"(?i)</?(?:(b|strong)|(br)|span|font|div|p|a|u|i|em|sub|sup|code|tt|kbd|mark|small|big|center"
    r"|details|summary|ins|abbr|nobr|pre|ul|ol|li|blockquote)(?:\s[^<>]{0,500})?/?>"
)
_PADDED_SUIT = re.compile(
    r"(?:(?<=[0-9+=>/(]) )?<span\b[^<>]{0,200}> ([♣♦♥♠]) </span>(?: (?=[-,.;:/)]))?"
)
"""Spaces that only laid out the HTML."""
_FORUM_TAG = re.compile(
    r"(?i)\[/?(?:(b)|u|i|code|list|quote|size|color|font|indent)(?:=[^\[\]]{1,40})?\](?![(:])"
)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{1,200}?\\?\|)?([^\[\]|]{1,200})\]\]")
_HIGHLIGHT = re.compile(r"(?<![=\w])==([^\s=>](?:[^=]{0,200}[^\s=])?)==(?!=)")
_REFERENCE = re.compile(r"\[([1-7][^\[\]]{1,40}|XX?|P)\]\[(?![1-7][♣♦♥♠CDHSN]T?\])[^\[\]^]{0,80}\]")
_FOOTNOTE_MARK = re.compile(
    r"([1-7](?:[♣♦♥♠]{1,4}|NT?|!?[CDHSMm])!?\**)(?:\[\^\w{1,40}\]|<sup>[0-9]{1,2}</sup>|[†‡¹²³⁴-⁹])"
)
_BID = r"[1-7](?:[♣♦♥♠]|NT?|!?[CDHSMmXYZ])"
_BOTH_THEIRS = re.compile(
    rf"^((?:Over|Against) )?\(({_BID}) ?[-–] ?({_BID})\)(?=$| ?[-–?] ?$|[- ]?(?:X\b|{_BID}))"
)
_ENTITY = re.compile(r"&#?\w{1,12};")
_ATTRIBUTES = re.compile(r"\[([^\[\]]{1,200})\]\{[.#\w][^{}]{0,200}\}|\{#[^{}]{1,200}\}")
_TARGET = r"\((?:[^()]|\([^()]{0,200}\)){0,500}+\)"
_LOCAL_LINK = re.compile(rf"(?<![\\!])\[([^\[\]]{{0,500}})\](?!\(<?(?:https?|mailto):){_TARGET}")
_FOOTNOTE = re.compile(r" ?\^\[([^\[\]]{1,2000})\]")
_DASH = re.compile(r"(?<![-|:])(?<!\| )---?(?![-|:>])")
_PAIRS = [
    re.compile(pattern)
    for pattern in (
        r"(`)[^`]+(`)",
        r"(?<!\\)(\*\*)(?=\S).+?(?<!\\)(\*\*)(?!\*)",
        r"(?<![\\*♣♦♥♠])(?<![1-7][A-Z])(?<!NT)(\*)[^\s*][^*]*(?<![\s\\])(\*)",
        r"(?<![^\W_])(__?)[^\s_][^_]*(\1)(?![^\W_])",
        rf"(\[)[^\[\]]+(\]{_TARGET})",
        r"""^(")[^"]+(")|^(')[^']+(')""",
    )
]
PICTURE = "(?:[\u2600-\u265f\u2668-\u2793\u2b50\u2757\U0001f300-\U0001faff]\u200d?)"
"""An emoji that is no suit and no arrow."""
_ESCAPE = re.compile(r"\\(?=[!-/:-@\[-`{-~])")
_HIDDEN = "\0"
_START = 600
"""Characters of a line in which its calls are looked for."""


def plain_suits(text: str) -> str:
    """The same Markdown with symbols for suits, and without the HTML that styled them."""
    if "\\" in text or ":" in text or "![" in text or "<img" in text or "{{" in text:
        text = _SUIT.sub(lambda found: SYMBOLS[found[found.lastindex or 0][0].upper()], text)
    if ":arrow" in text:
        text = re.sub(":arrow_(?:right|forward):", "→", text)
    if "$" in text:
        text = _MATHS.sub(_without_latex, text)
    text = _FOOTNOTE_MARK.sub(r"\1", text)
    if "> " in text:
        text = _PADDED_SUIT.sub(r"\1", text)
    if "<" in text:
        text = _TAG.sub(lambda found: "**" if found[1] else BREAK if found[2] else "", text)
    text = re.sub(r"(?<=[^\s*])\*{4}(?=[^\s*])", "", text)
    if "[" in text:
        text = _REFERENCE.sub(r"\1", _WIKI_LINK.sub(r"\1", text))
        if "[/" in text:
            text = _FORUM_TAG.sub(lambda found: "**" if found[1] else "", text)
    if "==" in text:
        text = _HIGHLIGHT.sub(r"**\1**", text)
    if "&" in text:
        text = _ENTITY.sub(_character, text)
    if "{" in text:
        text = re.sub(r"\{% ?\w[^%]{0,200}%\}", "", text)
        text = _ATTRIBUTES.sub(lambda found: found[1] or "", text)
    if "!" in text:
        text = re.sub(r"(?<=[1-7])![Nn][Tt]?\b", "NT", text)
    if "(" in text:
        text = _BOTH_THEIRS.sub(r"\1(\2)-(\3)", text)
    if "（" in text:
        text = re.sub(r"（([1-7][♣♦♥♠CDHSN]T?|XX?|P)）", r"(\1)", text)
    return text if text.isascii() else text.translate(_FILLED).replace("\ufe0f", "")


def _without_latex(found: re.Match[str]) -> str:
    text = _LATEX_STYLE.sub("", _LATEX_ARROW.sub("→", found[1]))
    is_bridge = re.search(r"[♣♦♥♠→]|[1-7] ?N|^\(?(?:[1-7][CDHSMm]|XX?|P|Pass|Dbl)\b", text)
    return text.strip() if is_bridge else found[0]


def _character(found: re.Match[str]) -> str:
    if found[0] in ("&emsp;", "&ensp;"):
        return "  "
    character = clean(html.unescape(found[0]))
    is_markup = character.isascii() and character not in (" ", "&", ">", "-")
    return found[0] if is_markup else character


class Bare(NamedTuple):
    """The start of a line without its emphasis, links and escapes."""

    text: str
    source: str
    places: list[int] | None = None
    """Where each character stands in the source, if any was taken out."""
    pairs: tuple[tuple[int, int, int], ...] = ()
    """Where each pair of marks opens, and where its closing mark starts and ends."""

    def rest(self, at: int) -> str:
        """The Markdown from a place in `text` on, without marks that close what came before."""
        start = self.places[at - 1] + 1 if self.places and at else at
        rest = self.source[start:]
        for opens, closes, end in sorted(self.pairs, key=lambda pair: -pair[1]):
            if opens < start <= closes:
                rest = rest[: closes - start] + rest[end - start :]
        return rest.strip()

    def closes_at(self, at: int) -> bool:
        """Whether emphasis ends just before this place in `text`."""
        if not (self.places and at):
            return False
        return any(closes == self.places[at - 1] + 1 for _, closes, _ in self.pairs)


def bare(source: str) -> Bare:
    text = source[:_START]
    if not re.search(r"""[*_`\\\["']""", text):
        return Bare(text, source)
    pairs = []
    for pattern in _PAIRS:
        for found in pattern.finditer(text):
            last = found.lastindex or 0
            pairs.append((found.start(last - 1), *found.span(last)))
            for start, end in (found.span(last - 1), found.span(last)):
                text = text[:start] + _HIDDEN * (end - start) + text[end:]
    text = _ESCAPE.sub(_HIDDEN, text)
    places = [at for at, character in enumerate(text) if character != _HIDDEN]
    return Bare(text.replace(_HIDDEN, ""), source, places, tuple(pairs))


def title(text: str) -> str:
    """A heading, which has no markup."""
    return normalise(_dashes(" ".join((bare(text).text + text[_START:]).split())))


def stored(markdown: str) -> str:
    """As stored text. A link to a page or a heading would lead nowhere, so it keeps its words."""
    if "](" in markdown:
        markdown = _LOCAL_LINK.sub(r"\1", markdown)
    if "^[" in markdown:
        markdown = _FOOTNOTE.sub(r" (\1)", markdown)
    if "--" in markdown:
        markdown = rewrite_prose(markdown, _dashes)
    return normalise(markdown.strip().replace(BREAK, "  \n"))


def without_footnotes(meaning: str) -> tuple[str, list[str]]:
    """A meaning, and the footnotes that pandoc lets it hold."""
    if "^[" not in meaning:
        return meaning, []
    return _FOOTNOTE.sub("", meaning), _FOOTNOTE.findall(meaning)


def _dashes(text: str) -> str:
    return _DASH.sub(lambda dash: "–" if dash[0] == "--" else "—", text)
