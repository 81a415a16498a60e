"""Conditions as other formats state them: some seats, and whether each side is vulnerable."""

from functools import cache
from typing import NamedTuple

from bidtree.rules.conditions import SEATS, condition, parts, vulnerable

_VULNERABILITIES = [(we, they) for we in (None, False, True) for they in (None, False, True)]


class Product(NamedTuple):
    seats: tuple[int, ...] = SEATS
    we: bool | None = None
    they: bool | None = None

    @property
    def when(self) -> int:
        return condition(self.seats) & vulnerable(self.we, self.they)


@cache
def products(when: int) -> tuple[Product, ...]:
    """A condition as parts of that kind, which do not overlap."""
    found = []
    for seats, vuls in parts(when):
        left = condition(seats, vuls)
        for we, they in sorted(_VULNERABILITIES, key=lambda sides: -sides.count(None)):
            product = Product(seats, we, they)
            if not product.when & ~left:
                found.append(product)
                left &= ~product.when
    return tuple(found)
