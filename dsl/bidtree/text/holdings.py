"""Finds holdings and hands in prose, written in any notation's ranks."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bidtree.notation import DEFAULT_RANK_ORDER, Notation
from bidtree.notation.core import spelling_of

START = r"(?<![^\W_])"
END = r"(?![^\W_])"
"""The edges of a token. An underscore is outside it, because it may be emphasis."""

_ORDER = {rank: place for place, rank in enumerate((*DEFAULT_RANK_ORDER, "x"))}
_VOID = "[-–—]"
_SYMBOL = "[♠♥♦♣]"


class Holding(NamedTuple):
    start: int
    end: int
    cards: str
    """English ranks in the order typed, with T for the ten and x for a small card."""
    bracketed: bool = False
    """Whether square brackets stand just outside `start` and `end`."""


class Hand(NamedTuple):
    start: int
    end: int
    holdings: list[Holding]
    """A void has no entry."""


def either(words: Iterable[str]) -> str:
    """A pattern for any of the words, longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(set(words), key=lambda w: (-len(w), w)))) + ")"


class Finder:
    """The holdings of one notation. Get one from `finder`."""

    def __init__(self, notation: Notation) -> None:
        ranks = spelling_of(notation).ranks
        self._deck = len(ranks)
        self._read = {typed: rank for rank, inputs in ranks.items() for typed in inputs}
        self._read["x"] = "x"
        self._card = re.compile(either(self._read))
        self.run = run = f"{self._card.pattern}{{1,13}}+"
        """A pattern for a run of ranks."""

        suited = f"{_SYMBOL} ?({run}|{_VOID})"
        bare = f"({run}|{_VOID})"
        with_suits = r"\s{0,3}".join([suited] * 4)
        without = r"(?: {1,3}|\.)".join([bare] * 4)
        self._hand = re.compile(rf"(?:(?<![0-9+]){with_suits}|{START}(?<!{_SYMBOL}){without}){END}")
        self._holding = re.compile(
            rf"(?<={_SYMBOL})(?<![0-9+].)(?P<suited>{run}){END}(?!\+)"
            rf"|(?<!\])\[(?P<bracketed>{run})\](?![(\[])"
            rf"|{START}(?P<alone>{run}){END}"
        )
        # Most meanings have only ranges and lengths, which this lets us pass over. One class of
        # characters comes first, because the search can then skip the others at speed.
        letters = "".join(typed[-1] for typed in self._read if not typed.isdigit())
        self.may_find = re.compile(
            rf"[{letters}\[♠♥♦♣](?:(?<=[{letters}]){self._card.pattern}{{0,13}}+{END}"
            rf"|(?<![{letters}]) ?(?:[0-9]|{_VOID}))"
        ).search

    def find(self, text: str) -> Iterator[Holding | Hand]:
        """Each hand, and each holding outside a hand, from left to right."""
        if not self.may_find(text):
            return
        done = at = 0
        while match := self._hand.search(text, at):
            at = match.start() + 1
            if hand := self._as_hand(match):
                yield from self._holdings(text, done, hand.start)
                yield hand
                done = at = hand.end
        yield from self._holdings(text, done, len(text))

    def holdings(self, text: str) -> Iterator[Holding]:
        """Each holding, in a hand or not."""
        for found in self.find(text):
            yield from found.holdings if isinstance(found, Hand) else (found,)

    def _cards(self, typed: str) -> str:
        return "".join(self._read[card] for card in self._card.findall(typed))

    def _holdings(self, text: str, start: int, end: int) -> Iterator[Holding]:
        for match in self._holding.finditer(text, start, end):
            kind = match.lastgroup or ""
            cards = self._cards(match[kind])
            if kind != "alone" or _unmistakable(match[kind], cards):
                yield Holding(*match.span(kind), cards, kind == "bracketed")

    def _as_hand(self, match: re.Match[str]) -> Hand | None:
        groups = range(1, 5) if match[1] else range(5, 9)
        held = [Holding(*match.span(n), self._cards(match[n])) for n in groups]
        hand = Hand(*match.span(), [holding for holding in held if holding.cards])
        if match[1]:
            is_hand = len(set(re.findall(_SYMBOL, match[0]))) == 4 and len(hand.holdings) > 0
        else:
            is_hand = all(_unmistakable(match.string[h.start : h.end], h.cards) for h in held) or (
                sum(len(holding.cards) for holding in held) == self._deck
                and all(_descending(holding.cards) for holding in held)
                and any(character.isalpha() for character in match[0])
            )
        return hand if is_hand else None


@cache
def finder(notation: Notation) -> Finder:
    return Finder(notation)


def _descending(cards: str) -> bool:
    return all(_ORDER[high] < _ORDER[low] or high == low == "x" for high, low in pairwise(cards))


def _unmistakable(typed: str, cards: str) -> bool:
    """Qxx, AKQ and KQ are holdings. A, AT, QT, K2, 987 and 4x may be something else."""
    if len(cards) < 2 or typed.isdigit() or not _descending(cards):
        return False
    if len(cards) > 2 or cards == "xx":
        return True
    return not typed[0].isdigit() and (cards[1] in "KQJx" or typed.endswith("10"))
