"""Questions about a card, written as data so that the page can ask them too.

`site_templates/card/core/logic.js` is the other interpreter. The tests run both on the same cards.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from bidtree.cards.model import layouts
from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.values import Card, ends

Data = tuple[Any, ...]
"""An operator and its operands: field names, constants, or more of the same."""


class Test:
    """A yes-or-no question. Combine with `&`, `|` and `~`."""

    def __init__(self, *data: object) -> None:
        self.data: Data = data

    def __and__(self, other: Test) -> Test:
        return Test("all", self.data, other.data)

    def __or__(self, other: Test) -> Test:
        return Test("any", self.data, other.data)

    def __invert__(self) -> Test:
        return Test("not", self.data)


class Number:
    """A figure on the card. Any comparison with a missing one is false."""

    def __init__(self, *data: object) -> None:
        self.data: Data = data

    def __lt__(self, other: Number | int) -> Test:
        return Test("less", self.data, _number(other))

    def __gt__(self, other: Number | int) -> Test:
        return Test("less", _number(other), self.data)

    def __add__(self, other: int) -> Number:
        return Number("plus", self.data, _number(other))


def _number(figure: Number | int) -> Data:
    return figure.data if isinstance(figure, Number) else ("number", figure)


def has(*names: str) -> Test:
    """Any of these fields is filled in."""
    return Test("has", *(FIELDS[name].id for name in names))


def has_all(*names: str) -> Test:
    return Test("all", *(has(name).data for name in names))


def any_of(*tests: Test) -> Test:
    return Test("any", *(test.data for test in tests))


def holds(name: str, *values: str) -> Test:
    """The field has one of these values."""
    if FIELDS[name].options and not set(values) <= set(FIELDS[name].options):
        raise KeyError(f"{name} cannot be {values}")
    return Test("is", name, *values)


def says(name: str, *words: str) -> Test:
    """The blank contains any of these, in either case."""
    return Test("says", FIELDS[name].id, *(word.lower() for word in words))


def matches(name: str, pattern: str) -> Test:
    """The blank fits a regular expression, which must mean the same in JavaScript."""
    return Test("matches", FIELDS[name].id, pattern)


def same(first: str, second: str) -> Test:
    """Both are filled in, alike."""
    return Test("same", FIELDS[first].id, FIELDS[second].id)


def low(name: str) -> Number:
    return Number("low", FIELDS[name].id)


def high(name: str) -> Number:
    return Number("high", FIELDS[name].id)


def count(*names: str) -> Number:
    """How many of these are filled in."""
    return Number("count", *(FIELDS[name].id for name in names))


ALWAYS = Test("all")
CLASSIC = Test("layout", layouts.CLASSIC)
MODERN = Test("layout", layouts.MODERN)
WBF = Test("layout", layouts.WBF)


def is_true(data: Data, card: Card) -> bool:
    operator, *operands = data
    fields = card.fields
    match operator:
        case "all":
            return all(is_true(operand, card) for operand in operands)
        case "any":
            return any(is_true(operand, card) for operand in operands)
        case "not":
            return not is_true(operands[0], card)
        case "layout":
            return bool(card.layout == operands[0])
        case "has":
            return not fields.keys().isdisjoint(operands)
        case "is":
            return fields.get(operands[0]) in operands[1:]
        case "says":
            return any(word in _words(card, operands[0]) for word in operands[1:])
        case "matches":
            return bool(re.search(operands[1], _words(card, operands[0])))
        case "same":
            return operands[0] in fields and _words(card, operands[0]) == _words(card, operands[1])
        case "less":
            left, right = (_figure(operand, card) for operand in operands)
            return left is not None and right is not None and left < right
    raise KeyError(operator)


def _words(card: Card, name: str) -> str:
    return str(card.fields.get(name, "")).lower()


def _figure(data: Data, card: Card) -> int | None:
    operator, *operands = data
    match operator:
        case "number":
            return int(operands[0])
        case "low" | "high":
            return ends(card.fields.get(operands[0], False))[operator == "high"]
        case "count":
            return sum(name in card.fields for name in operands)
        case "plus":
            left, right = (_figure(operand, card) for operand in operands)
            return None if left is None or right is None else left + right
    raise KeyError(operator)


def fields_in(test: Test) -> tuple[str, ...]:
    """The fields that a question looks at, in the order written."""
    return tuple(dict.fromkeys(_named(test.data)))


def _named(data: Data) -> Iterator[str]:
    operator, *operands = data
    if operator in ("has", "same", "count"):
        yield from operands
    elif operator in ("is", "says", "matches", "low", "high"):
        yield operands[0]
    elif operator not in ("layout", "number"):
        for operand in operands:
            yield from _named(operand)
