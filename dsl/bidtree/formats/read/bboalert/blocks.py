"""`Option` blocks, whose names may state a seat or a vulnerability."""

import re

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report, quoted
from bidtree.formats.products import Product
from bidtree.rules.conditions import ALWAYS, SEATS, condition, describe, vulnerable


class Blocks:
    def __init__(self, report: Report) -> None:
        self.when = ALWAYS
        """Where the records of the open block apply: nowhere, if it is switched off."""
        self.name = ""
        self._report = report
        self._is_on: dict[str, bool] = {}
        self._group = ""

    def open(self, where: Where, line: str) -> None:
        name = self.name = "".join(line.split(",")[1:2]).strip()
        if not name:
            self.when = ALWAYS
            return
        if name not in self._is_on:
            group = name.split()[0]
            self._is_on[name] = group != self._group
            self._group = group
        self.when = _condition(name) if self._is_on[name] and "@s" not in line else 0
        if name.startswith("@") and self.when:
            message = "BBOalert ignores a tag that starts a name, so this block always applies"
            self._report.warn(where, message)
            self.when = ALWAYS

    def why_off(self) -> str:
        if self._is_on[self.name]:
            return f"BBOalert takes {quoted(self.name)} for a heading"
        return f"{quoted(self.name)} is not the first of its choose-one group"


def _condition(name: str) -> int:
    tags = set(re.findall("@([1-4vnVN])", name))

    def side(yes: str, no: str) -> bool | None:
        return None if (yes in tags) == (no in tags) else yes in tags

    seats = [seat for seat in SEATS if str(seat) in tags] or SEATS
    return condition(seats) & vulnerable(side("v", "n"), side("V", "N"))


def opening_line(product: Product) -> str:
    """With no spaces, which would make the blocks a choose-one group."""
    tags = [f"@{seat}" for seat in product.seats if product.seats != SEATS]
    tags += {True: ["@v"], False: ["@n"], None: []}[product.we]
    tags += {True: ["@V"], False: ["@N"], None: []}[product.they]
    return f"Option,{'_'.join(re.findall('[a-z0-9]+', describe(product.when)))}_{''.join(tags)}"
