"""Spells out one written call where it stands: patterns, pattern names and steps."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from bidtree.compiler.spelling import NAMED_SUITS, Choice, Unreadable, Written
from bidtree.rules.position import Position
from bidtree.rules.strains import BY_LETTER

Bound = Mapping[str, str]
"""Pattern names, and the letters of their suits."""

_KINDS = {"oM": "major", "om": "minor"}


class Count(NamedTuple):
    """How a step was counted, so that a copy can count it afresh."""

    steps: int = 0
    skip: frozenset[str] = frozenset()
    strain: str = ""
    jump: int = 0

    def call(self, position: Position) -> str | None:
        """The bid that it comes to here, or None past 7NT."""
        if position.vague:
            if self.steps:
                return f"<step {self.steps}>"
            return f"<{'jump in' if self.jump else 'cheapest'} {BY_LETTER[self.strain]}>"
        if self.steps:
            return position.step(self.steps, self.skip)
        return position.cheapest(self.strain, self.jump)


class Option(NamedTuple):
    """One call that a written call stands for, legal or not."""

    call: str | None
    bound: Bound
    counted: Count | None = None


def spell_out(
    written: Written, position: Position, bound: Bound, skip: tuple[str, ...] = ()
) -> list[Option]:
    """Raises Unreadable for a name that has to be bound already and is not."""
    options: dict[str | None, Option] = {}
    for choice in written.choices:
        for option in _options(choice, position, bound, skip):
            options.setdefault(option.call, option)
    return list(options.values())


def breadth(written: Written, bound: Bound) -> int:
    """How many calls it names. A bound name or a step names one."""
    return sum(
        1 if choice.strain in bound else len(NAMED_SUITS.get(choice.strain, "1"))
        for choice in written.choices
    )


def _options(
    choice: Choice, position: Position, bound: Bound, skip: tuple[str, ...]
) -> list[Option]:
    if choice.call:
        return [Option(choice.call, bound)]
    if choice.steps:
        count = Count(choice.steps, frozenset(_bound_suit(name, bound) for name in skip))
        return [Option(count.call(position), bound, count)]
    options = []
    for strain, names in _strains(choice.strain, position, bound):
        if choice.level:
            options.append(Option(choice.level + strain, names))
        else:
            count = Count(strain=strain, jump=choice.jump)
            options.append(Option(count.call(position), names, count))
    return options


def _strains(name: str, position: Position, bound: Bound) -> list[tuple[str, Bound]]:
    if name in bound or name in _KINDS or name not in NAMED_SUITS:
        return [(_bound_suit(name, bound), bound)]
    if name in "Mm":
        return [
            (suit, {**bound, name: suit, f"o{name}": BY_LETTER[suit].other.letter})
            for suit in NAMED_SUITS[name]
        ]
    taken = position.suits.union(suit for other, suit in bound.items() if other not in _KINDS)
    return [(suit, {**bound, name: suit}) for suit in NAMED_SUITS[name] if suit not in taken]


def _bound_suit(name: str, bound: Bound) -> str:
    if name in NAMED_SUITS and name not in bound:
        needed = name[-1]
        what = f"is the other {_KINDS[name]}, but {needed} " if name in _KINDS else ""
        hint = f"bind {needed} in a call above, such as 1{needed}, or name the suit"
        raise Unreadable(f"{name} {what}stands for no suit here", hint)
    return bound.get(name, name)
