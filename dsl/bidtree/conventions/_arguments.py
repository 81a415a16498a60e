"""Checks on what an author passes to a convention, so that a slip cannot write wrong bridge."""

from collections.abc import Sequence
from typing import TypeVar

from bidtree.rules.calls import RANK, read_call
from bidtree.rules.strains import Strain

T = TypeVar("T")


def require(name: str, value: object, allowed: Sequence[T]) -> T:
    """The argument called `name`, which must be one of `allowed`."""
    for choice in allowed:
        if value == choice:
            return choice
    *most, last = map(repr, allowed)
    choices = f"{', '.join(most)} or {last}" if most else last
    raise ValueError(f"`{name}` must be {choices} here, not {value!r}")


def require_bid(name: str, value: object) -> str:
    """The canonical spelling of an argument that must be a bid."""
    call = read_call(value) if isinstance(value, str) else None
    if call is None or call not in RANK:
        raise ValueError(f"`{name}` must be a bid such as '2S', not {value!r}")
    return call


def notrump_level(over: object, *allowed: str) -> int:
    """The level of the notrump bid that a convention answers, however it is spelled."""
    spelled = read_call(over) if isinstance(over, str) else None
    return int(require("over", spelled if spelled in allowed else over, allowed)[0])


def higher_than(suit: Strain, among: Sequence[Strain]) -> list[Strain]:
    """Those that can still be bid at the same level after `suit`."""
    return [strain for strain in among if strain > suit]
