"""The parts of a meaning that depend on the auction."""

from functools import lru_cache
from typing import NamedTuple

from bidtree.hands.cells import Span
from bidtree.hands.expressions import (
    ANY_HAND,
    NO_HAND,
    NO_LIMIT,
    Count,
    Expression,
    Guess,
    Leaf,
    Longer,
    length,
    rewritten,
)
from bidtree.hands.hand import SUITS

SUIT_BID = "the suit bid"
OWN_SUIT = "the suit meant"
"""The suit of a bare "5+ cards": the suit bid, unless the call is artificial."""
LIKELY_SUIT = "the suit likely"
"""The same, for words that make sense without it: "a six-card suit"."""
PARTNERS_SUIT = "partner's suit"
THEIR_SUIT = "their suit"
TRUMPS = "the trump suit"

PARTNERS_RANGE = "partner's range"

MINIMUM = Count("minimum", 1, 1)
MAXIMUM = Count("maximum", 1, 1)
WEAK = Count("weak", 1, 1)
NATURAL = Count("natural", 1, 1)


class Context(NamedTuple):
    """What is known when a call is made. A suit is its letter, or `""` if there is none."""

    suit: str = ""
    """The suit bid."""
    artificial: bool = False
    """Whether the call may not show that suit, as when it is alerted."""
    partners_suit: str = ""
    their_suit: str = ""
    trumps: str = ""
    """The agreed suit."""
    shown: Span | None = None
    """The high cards that this player has shown."""
    partners_least: int | None = None
    """The least that partner has shown, if partner has shown any range."""
    partners_lengths: tuple[int, ...] = ()
    """The fewest cards that partner has shown in each suit, spades first, if there is a partner."""


@lru_cache(maxsize=65536)
def resolved(expression: Expression, context: Context) -> tuple[Expression, tuple[str, ...]]:
    """The expression in plain suits and points, and what it needed that the context lacks.

    A part that cannot be resolved rules out no hand.
    """
    missing: dict[str, None] = {}
    suits = {
        SUIT_BID: context.suit,
        OWN_SUIT: "" if context.artificial else context.suit,
        PARTNERS_SUIT: context.partners_suit,
        THEIR_SUIT: context.their_suit,
        TRUMPS: context.trumps,
    }

    def suit(role: str) -> str:
        if not (found := suits.get(role, role)):
            missing[role] = None
        return found

    def resolve(leaf: Leaf) -> Expression | None:
        match leaf:
            case Guess(part):
                inner = rewritten(part, resolve)
                return None if inner == ANY_HAND else inner
            case Count("together", low, high):
                if (least := context.partners_least) is None:
                    missing[PARTNERS_RANGE] = None
                    return None
                return Count(
                    "hcp", max(low - least, 0), high if high == NO_LIMIT else max(high - least, 0)
                )
            case Count("fit", low, high, role):
                if not context.partners_lengths:
                    missing["partner's length"] = None
                if not (context.partners_lengths and (found := suit(role))):
                    return None
                held = context.partners_lengths[SUITS.index(found)]
                if high < held:
                    return NO_HAND
                return length(found, max(low - held, 0), high if high == NO_LIMIT else high - held)
            case Count("natural"):
                own = suits[OWN_SUIT]
                return length(own, 3 if own == context.partners_suit else 4) if own else None
            case Count(suit=role) if role == LIKELY_SUIT:
                return leaf._replace(suit=suits[OWN_SUIT]) if suits[OWN_SUIT] else None
            case Count("weak") if not context.shown or context.shown[0] < 10:
                return Count("hcp", 0, 10)
            case Count("minimum" | "maximum" | "weak" as half):
                if context.shown is None:
                    missing["this player's range"] = None
                    return None
                return _half(*context.shown, upper=half == "maximum")
            case Count(suit=role) if role in suits:
                return leaf._replace(suit=found) if (found := suit(role)) else None
            case Longer(one, other, by):
                one, other = suit(one), suit(other)
                if one == other and not by:
                    return None
                return Longer(one, other, by) if one and other else None
        return leaf

    return rewritten(expression, resolve), tuple(missing)


def _half(low: int, high: int, upper: bool) -> Count:
    """The middle count of an odd range is in both halves."""
    if high - low > 12:
        # A range with no real top has no middle.
        return Count("hcp", low + 4) if upper else Count("hcp", low, low + 3)
    return (
        Count("hcp", (low + high + 1) // 2, high) if upper else Count("hcp", low, (low + high) // 2)
    )
