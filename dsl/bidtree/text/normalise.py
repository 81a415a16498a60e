"""Turns an author's text into stored text."""

import re
from functools import cache, lru_cache

from bidtree.notation import English, Notation
from bidtree.notation.core import spelling_of
from bidtree.rules.strains import HOLLOW_SYMBOLS, SYMBOLS
from bidtree.text.holdings import END, START, either, finder
from bidtree.text.names import NAME, shape_pattern
from bidtree.text.verbatim import rewrite_prose

_FILLED = {hollow: SYMBOLS[suit] for suit, hollow in HOLLOW_SYMBOLS.items()}
# A phone follows a suit with a selector that asks for an emoji, which no style can colour.
_ODD_SYMBOL = re.compile(r"[♤♡♢♧]|(?<=[♠♥♦♣♤♡♢♧A-Za-z])[\ufe0e\ufe0f]+")


@lru_cache(maxsize=4096)
def normalise(markdown: str, notation: Notation = English) -> str:
    """Suits become symbols, and ranks and notrump English. Code and URLs stay as typed."""
    return rewrite_prose(markdown, _normaliser(notation).prose)


class _Normaliser:
    def __init__(self, notation: Notation) -> None:
        letters = spelling_of(notation).letters
        # Only the displayed letters count: 5H is five points in French.
        self._symbols = {letters[suit]: symbol for suit, symbol in SYMBOLS.items()}
        letter = either(self._symbols)
        self._letter = re.compile(letter)
        self._finder = finder(notation)
        self._has_english_ranks = notation == English
        self._coded = re.compile(rf"!([shdcSHDC])(?=(?:s|{self._finder.run})?{END}|[0-9])")
        shape = shape_pattern(f"(?:{letter}|{NAME}|[♠♥♦♣])")
        self._shape = re.compile(f"{shape}(?:/{letter}{END})*")
        self._notrump = None
        if letters["N"] != "NT":
            self._notrump = re.compile(rf"{START}([1-7]?){letters['N']}{END}")

    def prose(self, text: str) -> str:
        if not text.isascii():
            text = _ODD_SYMBOL.sub(lambda match: _FILLED.get(match[0], ""), text)
        if "!" in text:
            # The codes of online bridge are English whatever the language.
            text = self._coded.sub(lambda match: SYMBOLS[match[1].upper()], text)
        if self._notrump:
            text = self._notrump.sub(r"\1NT", text)
        text = self._shape.sub(self._with_symbols, text)
        return text if self._has_english_ranks else self._with_english_ranks(text)

    def _with_symbols(self, shape: re.Match[str]) -> str:
        return self._letter.sub(lambda letter: self._symbols[letter[0]], shape[0])

    def _with_english_ranks(self, text: str) -> str:
        parts: list[str] = []
        at = 0
        for start, end, cards, _ in self._finder.holdings(text):
            # Q10 must not become QT, which is no holding when it stands alone.
            parts += text[at:start], cards if "T" in text[start:end] else cards.replace("T", "10")
            at = end
        return "".join(parts) + text[at:]


@cache
def _normaliser(notation: Notation) -> _Normaliser:
    return _Normaliser(notation)
