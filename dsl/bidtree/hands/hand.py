"""Thirteen cards."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from bidtree.rules.strains import BY_LETTER, LETTERS, SYMBOLS

SUITS = "".join(SYMBOLS)
"""The order of a hand's holdings and of a shape: spades first."""
RANKS = "AKQJT98765432"
HIGH_CARD_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
_ORDER = RANKS + "x"
_SYMBOL = re.compile(f"([{''.join(LETTERS)}])")
_EXAMPLES = 'write "AKQ32.K4.QJ2.T93", spades first, or "♠AKQxx ♥Kx ♦QJx ♣10xx"'


class Hand:
    """A hand, from `"AKQ32.K4.QJ2.T93"` (spades first) or `"♠AKQxx ♥Kx ♦QJx ♣10xx"`.

    `x` is a small card. `str()` gives the dotted form. Anything else raises `ValueError`.
    """

    __slots__ = ("_hcp", "_holdings", "_shape")

    def __init__(self, cards: str | Hand) -> None:
        if not isinstance(cards, str | Hand):
            raise TypeError(f"a hand is text, not {type(cards).__name__}: {_EXAMPLES}")
        try:
            self._hold(_holdings(str(cards)))
        except ValueError as fault:
            raise ValueError(f"{str(cards)[:80]!r} is not a hand: {fault}") from None

    def _hold(self, holdings: Iterable[str]) -> None:
        self._holdings = tuple(holdings)
        self._shape = tuple(map(len, self._holdings))
        self._hcp = sum(map(high_card_points, self._holdings))

    @property
    def holdings(self) -> tuple[str, ...]:
        """The cards of each suit, spades first, from the top down, with `T` for the ten."""
        return self._holdings

    @property
    def shape(self) -> tuple[int, ...]:
        """The length of each suit, spades first."""
        return self._shape

    @property
    def hcp(self) -> int:
        """High-card points: 4, 3, 2 and 1."""
        return self._hcp

    def __str__(self) -> str:
        return ".".join(self._holdings)

    def __repr__(self) -> str:
        return f"Hand({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and self._holdings == other._holdings

    def __hash__(self) -> int:
        return hash(self._holdings)


def dealt(holdings: Iterable[str]) -> Hand:
    """A hand from holdings that are known to be sound and in order, without the checks."""
    hand = Hand.__new__(Hand)
    hand._hold(holdings)
    return hand


@cache
def high_card_points(holding: str) -> int:
    return sum(HIGH_CARD_POINTS.get(card, 0) for card in holding)


def _holdings(text: str) -> list[str]:
    # A phone adds a variation selector to draw a suit in colour.
    text = re.sub("[\ufe0e\ufe0f]", "", text).strip()
    before, *suited = _SYMBOL.split(text)
    if suited and not before:
        by_suit = dict(zip(map(LETTERS.get, suited[::2]), suited[1::2], strict=True))
        if len(by_suit) < len(suited) // 2:
            raise ValueError("it gives a suit twice")
        typed = [by_suit.get(suit, "") for suit in SUITS]
    else:
        typed = text.split("." if "." in text else None)
        if suited or len(typed) != len(SUITS):
            raise ValueError(_EXAMPLES)
    holdings = list(map(_holding, typed, SUITS))
    if (size := sum(map(len, holdings))) != len(RANKS):
        raise ValueError(f"it has {size} card{'s' * (size != 1)}, not {len(RANKS)}")
    return holdings


def _holding(typed: str, suit: str) -> str:
    cards = "".join(typed.split()).strip(",.").upper().replace("10", "T").replace("X", "x")
    if cards in ("-", "--", "–", "—", "VOID"):
        return ""
    for card in cards:
        if card not in _ORDER:
            raise ValueError(f"{card!r} is not a card; use A K Q J, 10 or T, 9 to 2, or x")
        if card != "x" and cards.count(card) > 1:
            raise ValueError(f"it has the {SYMBOLS[suit]}{card} twice")
    if sum(card not in HIGH_CARD_POINTS for card in cards) > len(RANKS) - len(HIGH_CARD_POINTS):
        raise ValueError(f"the pack has too few small {BY_LETTER[suit].plural}")
    return "".join(sorted(cards, key=_ORDER.index))
