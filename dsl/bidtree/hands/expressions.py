"""What a meaning says of a hand, as small immutable values.

Build joins with `all_of`, `any_of` and `negation`, which keep them flat and simple.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

NO_LIMIT = 99


class Count(NamedTuple):
    """Some figure of the hand lies from `low` to `high`. `measures.py` defines the figures."""

    measure: str
    low: int
    high: int = NO_LIMIT
    suit: str = ""
    """A suit's letter or, until the context is known, a role such as `context.SUIT_BID`."""
    ranks: str = ""


class Longer(NamedTuple):
    """One suit has at least `by` cards more than another."""

    suit: str
    other: str
    by: int


class Pattern(NamedTuple):
    """The lengths, in any order of suits, are one of these, as in `("4333", "4432")`."""

    patterns: tuple[str, ...]
    name: str = ""


class Join(NamedTuple):
    every: bool
    parts: tuple[Expression, ...]


class Not(NamedTuple):
    part: Expression


class Guess(NamedTuple):
    """What a word of judgement suggests, until a stated figure on its topic takes its place."""

    part: Expression
    topic: int


Expression: TypeAlias = Count | Longer | Pattern | Join | Not | Guess
Leaf: TypeAlias = Count | Longer | Pattern | Guess

ANY_HAND = Join(True, ())
NO_HAND = Join(False, ())
BALANCED = Pattern(("4333", "4432", "5332"), "balanced")
NEARLY_BALANCED = Pattern((*BALANCED.patterns, "5422", "6322"), "balanced or semi-balanced")


def length(suit: str, low: int, high: int = NO_LIMIT) -> Count:
    return Count("length", low, high, suit)


def all_of(parts: Iterable[Expression]) -> Expression:
    return _join(True, parts)


def any_of(parts: Iterable[Expression]) -> Expression:
    return _join(False, parts)


def _join(every: bool, parts: Iterable[Expression]) -> Expression:
    flat: list[Expression] = []
    for part in parts:
        if type(part) is not Join:
            flat.append(part)
        elif part.every == every:
            flat += part.parts
        elif part.parts:
            flat.append(part)
        else:
            return part
    if len(flat) > 1:
        flat = list(dict.fromkeys(flat))
    return flat[0] if len(flat) == 1 else Join(every, tuple(flat))


def negation(part: Expression) -> Expression:
    if isinstance(part, Not):
        return part.part
    if isinstance(part, Join):
        if not part.every or not part.parts:
            return _join(not part.every, map(negation, part.parts))
    elif isinstance(part, Count) and part.measure != "any points":
        if part.high == NO_LIMIT:
            return part._replace(low=0, high=part.low - 1) if part.low else NO_HAND
        if part.low == 0:
            return part._replace(low=part.high + 1, high=NO_LIMIT)
    return Not(part)


def conditions(expression: Expression) -> tuple[Expression, ...]:
    """The parts that must each hold."""
    return expression.parts if type(expression) is Join and expression.every else (expression,)


def leaves(expression: Expression) -> Iterator[Leaf]:
    if isinstance(expression, Join):
        for part in expression.parts:
            yield from leaves(part)
    elif isinstance(expression, Not):
        yield from leaves(expression.part)
    else:
        yield expression


def rewritten(
    expression: Expression, new: Callable[[Leaf], Expression | None], denied: bool = False
) -> Expression:
    """With each leaf replaced. Where `new` gives `None`, the leaf no longer rules out any hand."""
    if isinstance(expression, Join):
        return _join(expression.every, (rewritten(p, new, denied) for p in expression.parts))
    if isinstance(expression, Not):
        return negation(rewritten(expression.part, new, not denied))
    leaf = new(expression)
    return (NO_HAND if denied else ANY_HAND) if leaf is None else leaf


def to_json(expression: Expression) -> list[object]:
    """For a page's script: a list whose first item names the test."""
    match expression:
        case Count(measure, low, high, suit, ranks):
            return [measure, low, high, *([suit, ranks] if ranks else [suit] if suit else [])]
        case Longer():
            return ["longer", *expression]
        case Pattern(patterns):
            return ["pattern", *patterns]
        case Join(every, parts):
            return ["all" if every else "any", *map(to_json, parts)]
        case Not(part):
            return ["not", to_json(part)]
        case Guess(part):
            return ["guess", to_json(part)]
