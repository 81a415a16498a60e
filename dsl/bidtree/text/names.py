"""Puts the suits that patterns have bound into stored text: `5+M` becomes `5+♥`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from bidtree.notation import English, Notation
from bidtree.rules.strains import SYMBOLS
from bidtree.text.holdings import END, START, finder
from bidtree.text.verbatim import rewrite_prose

NAME = "(?:o?[Mm]|[xyz])"


def shape_pattern(suit: str) -> str:
    """Lengths and suits run together, perhaps with the rest of the hand: 5+M, 5M4m, 5M332."""
    # The digit comes before the test of what precedes it, so that the search can skip to digits.
    first = r"[0-9](?<![^\W_].)(?<![0-9]\..)"
    return rf"{first}\+?{suit}(?:[0-9]\+?{suit}){{0,3}}(?:[0-9]{{2,3}})?{END}"


_ANY_NAME = re.compile(rf"(?<![^\W\d_]){NAME}(?![^\W\d_])")
_TOKEN = re.compile(
    shape_pattern(f"(?:{NAME}|[♠♥♦♣])")
    # A name alone, but not in I'm, m'a, a.m. or the doubled contract 4♠x.
    + rf"|{START}(?<![^\W\d_]['’.])(?<![♠♥♦♣])(?P<word>{NAME}){END}(?!['’](?!s\b)\w|\.\w\.)"
)
_ORDINARY_WORDS = {"es": "y", "fr": "y", "nl": "om", "pl": "z", "sv": "om"}


def has_names(markdown: str) -> bool:
    """False if `substitute` would change nothing, whatever is bound."""
    return _ANY_NAME.search(markdown) is not None


def substitute(markdown: str, bound: Mapping[str, str], notation: Notation = English) -> str:
    """`bound` maps names (M, oM, m, om, x, y, z) to suit letters. Other names stay.

    `notation` is the author's. A name that is a word of that language, such as Spanish `y`,
    counts only after a number.
    """
    if not bound or not has_names(markdown):
        return markdown
    return _substitute(markdown, tuple(bound.items()), _ORDINARY_WORDS.get(notation.locale))


@lru_cache(maxsize=4096)
def _substitute(markdown: str, pairs: tuple[tuple[str, str], ...], ordinary: str | None) -> str:
    bound = dict(pairs)

    def symbol(name: re.Match[str]) -> str:
        return SYMBOLS[bound[name[0]]] if name[0] in bound else name[0]

    def prose(text: str) -> str:
        cards: set[int] = set()
        if "x" in bound and "x" in text:
            cards = {at for h in finder(English).holdings(text) for at in range(h.start, h.end)}

        def token(match: re.Match[str]) -> str:
            if match.start() in cards or (ordinary and match["word"] == ordinary):
                return match[0]
            return _ANY_NAME.sub(symbol, match[0])

        return _TOKEN.sub(token, text)

    return rewrite_prose(markdown, prose)
