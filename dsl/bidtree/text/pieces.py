"""Splits stored prose into the pieces that a reader's notation spells differently."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

from bidtree.notation import English, Notation
from bidtree.notation.core import spelling_of
from bidtree.rules.strains import SYMBOLS
from bidtree.text.holdings import END, START, Hand, Holding, finder
from bidtree.text.verbatim import EMAIL, URL

Kind = Literal["text", "url", "strain", "cards", "suited cards", "hand", "end of hand"]
Piece = tuple[Kind, str]

_SUITS = {symbol: suit for suit, symbol in SYMBOLS.items()}
_NOTRUMP = re.compile(rf"N(?:(?<={START}[1-7]N)T?|(?<={START}N)T){END}")
_STRAIN = re.compile(f"[♠♥♦♣]|{_NOTRUMP.pattern}")
_MAY_HAVE_ADDRESS = re.compile(r"@|:/|www\.|mailto:")
_ADDRESS = re.compile(f"(?P<url>{URL})|{EMAIL}")
_HOLDINGS = finder(English)


def pieces(text: str) -> Iterator[Piece]:
    """A strain's value is its letter, and a holding's is its English ranks."""
    at = 0
    if _MAY_HAVE_ADDRESS.search(text):
        for match in _ADDRESS.finditer(text):
            address = _without_punctuation(match[0])
            yield from _prose(text[at : match.start()])
            yield "url" if match["url"] else "text", address
            at = match.start() + len(address)
    yield from _prose(text[at:])


def has_only_strains(text: str) -> bool:
    """Whether its pieces would all be text and strains, as those of most meanings are."""
    if ("@" in text or ":" in text or "www." in text) and _MAY_HAVE_ADDRESS.search(text):
        return False
    return not _HOLDINGS.may_find(text) or next(_HOLDINGS.find(text), None) is None


def spell_strains(text: str, strains: Mapping[str, str]) -> str:
    """A quick way to join the pieces of such a text, given what each strain's letter becomes."""
    if "N" in text:
        text = _NOTRUMP.sub(strains["N"], text)
    if not text.isascii():
        for symbol, suit in _SUITS.items():
            text = text.replace(symbol, strains[suit])
    return text


def spell_cards(cards: str, notation: Notation) -> str:
    """A card that the deck lacks is shown as x, so that the holding keeps its length."""
    ranks = spelling_of(notation).ranks
    return "".join(ranks[card][0] if card in ranks else "x" for card in cards)


def _without_punctuation(url: str) -> str:
    """Leaves out what belongs to the sentence around a URL."""
    unopened, end = url.count(")") - url.count("("), len(url)
    while url[end - 1] in ".,;:!?'\"" or (url[end - 1] == ")" and unopened > 0):
        unopened -= url[end - 1] == ")"
        end -= 1
    return url[:end]


def _prose(text: str) -> Iterator[Piece]:
    at = 0
    for found in _HOLDINGS.find(text):
        if isinstance(found, Hand):
            yield from _strains(text, at, found.start)
            yield "hand", ""
            at = found.start
            for holding in found.holdings:
                yield from _up_to(holding, text, at)
                at = holding.end
            yield from _strains(text, at, found.end)
            yield "end of hand", ""
            at = found.end
        else:
            yield from _up_to(found, text, at)
            at = found.end + found.bracketed
    yield from _strains(text, at, len(text))


def _up_to(holding: Holding, text: str, at: int) -> Iterator[Piece]:
    start = holding.start - holding.bracketed
    yield from _strains(text, at, start)
    yield "suited cards" if text[start - 1 : start] in _SUITS else "cards", holding.cards


def _strains(text: str, at: int, end: int) -> Iterator[Piece]:
    for match in _STRAIN.finditer(text, at, end):
        if match.start() > at:
            yield "text", text[at : match.start()]
        yield "strain", _SUITS.get(match[0], "N")
        at = match.end()
    if end > at:
        yield "text", text[at:end]
