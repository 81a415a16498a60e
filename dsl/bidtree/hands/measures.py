"""Judging one hand by an expression whose context is known."""

from collections.abc import Callable
from functools import cache

from bidtree.hands.cells import Shape
from bidtree.hands.expressions import Count, Expression, Guess, Join, Longer, Not, Pattern
from bidtree.hands.hand import SUITS, Hand

NO_STOPPER, DOUBTFUL_STOPPER, STOPPER, SURE_STOPPER = range(4)


@cache
def _for_length(shape: Shape) -> int:
    return sum(length - 4 for length in shape if length > 4)


@cache
def _for_distribution(shape: Shape) -> int:
    """The more generous of the usual counts: length, or 5, 3 and 1 for short suits."""
    return max(_for_length(shape), sum(5 - 2 * length for length in shape if length < 3))


ADDED: dict[str, Callable[[Shape], int]] = {
    "hcp": lambda shape: 0,
    "points": _for_length,
    "any points": _for_distribution,
    "rule": lambda shape: sum(sorted(shape)[2:]),
}
"""What each measure of strength adds to the high cards."""


def hcp_needed(test: Count, added: int) -> tuple[int, int]:
    """The high cards that meet a test of strength, when the shape adds so many points."""
    # "Any points" are in range with or without distribution.
    return test.low - added, test.high - (0 if test.measure == "any points" else added)


@cache
@cache
def pattern_of(shape: Shape) -> str:
    return "".join(map(str, sorted(shape, reverse=True)))


def _held(hand: Hand, ranks: str, suit: str = "") -> int:
    cards = hand.holdings[SUITS.index(suit)] if suit else "".join(hand.holdings)
    return sum(map(cards.count, ranks))


@cache
def _losers(holding: str) -> int:
    return sum(honour not in holding for honour in "AKQ"[: len(holding)])


def _stopper(holding: str) -> int:
    # The top card's depth is the number of cards that must fall before it wins.
    depth = "AKQJT".find(holding[:1] or "x")
    if 0 <= depth < min(len(holding), 4):
        return SURE_STOPPER if depth < 2 or holding.startswith("QJ") else STOPPER
    nearly = holding.startswith(("QJ", "JT")) and len(holding) == depth
    return DOUBTFUL_STOPPER if nearly or len(holding) >= (4 if depth == 4 else 5) else NO_STOPPER


_FIGURES: dict[str, Callable[[Hand, Count], int]] = {
    "length": lambda hand, test: hand.shape[SUITS.index(test.suit)],
    "cards": lambda hand, test: _held(hand, test.ranks, test.suit),
    "key cards": lambda hand, test: _held(hand, "A") + _held(hand, "K", test.suit),
    "controls": lambda hand, test: _held(hand, "AAK"),
    "losers": lambda hand, test: sum(map(_losers, hand.holdings)),
    "stopper": lambda hand, test: _stopper(hand.holdings[SUITS.index(test.suit)]),
}


def shape_fits(test: Longer | Pattern, shape: Shape) -> bool:
    if isinstance(test, Pattern):
        return pattern_of(shape) in test.patterns
    return shape[SUITS.index(test.suit)] - shape[SUITS.index(test.other)] >= test.by


def distance(expression: Expression, hand: Hand) -> int:
    """How far a hand is from fitting: one for each point, and two for each card or other miss."""
    match expression:
        case Count(measure) if measure in ADDED:
            low, high = hcp_needed(expression, ADDED[measure](hand.shape))
            return max(low - hand.hcp, hand.hcp - high, 0)
        case Count("length", low, high, suit):
            held = hand.shape[SUITS.index(suit)]
            return 2 * max(low - held, held - high, 0)
        case Join(every, parts) if parts:
            each = [distance(part, hand) for part in parts]
            return sum(each) if every else min(each)
    return 0 if holds(expression, hand) else 2


def holds(expression: Expression, hand: Hand) -> bool:
    # A `match` is slower, and an audit judges very many hands.
    if isinstance(expression, Count):
        if added := ADDED.get(expression.measure):
            low, high = hcp_needed(expression, added(hand.shape))
            return low <= hand.hcp <= high
        return expression.low <= _FIGURES[expression.measure](hand, expression) <= expression.high
    if isinstance(expression, Join):
        for part in expression.parts:
            if holds(part, hand) != expression.every:
                return not expression.every
        return expression.every
    if isinstance(expression, Not):
        return not holds(expression.part, hand)
    if isinstance(expression, Guess):
        return holds(expression.part, hand)
    return shape_fits(expression, hand.shape)
