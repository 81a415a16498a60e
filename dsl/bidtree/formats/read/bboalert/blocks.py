"""`Option` blocks, whose names may state a seat or a vulnerability."""

import re

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report, quoted
from bidtree.rules.conditions import ALWAYS, SEATS, condition, vulnerable

_TAG = re.compile("@([1-4vnVN])")


class Blocks:
    def __init__(self, report: Report) -> None:
        self.when = ALWAYS
        """Where the records of the open block apply: nowhere, if it is switched off."""
        self.name = ""
        self._report = report
        self._is_on: dict[str, bool] = {}
        self._first = ""
        """The name that began the latest choose-one group."""
        self._taken = 0
        """Where the blocks of that group apply."""

    def open(self, where: Where, line: str) -> None:
        name = self.name = "".join(line.split(",")[1:2]).strip()
        if not name:
            self.when = ALWAYS
            return
        if name not in self._is_on:
            self._is_on[name] = self._joins_group(where, name)
        self.when = _condition(name) if self._is_on[name] and "@s" not in line else 0
        if name.startswith("@") and self.when:
            message = "BBOalert ignores a tag that starts a name, so this block always applies"
            self._report.warn(where, message)
            self.when = ALWAYS

    def why_off(self) -> str:
        if self._is_on[self.name]:
            return f"BBOalert takes {quoted(self.name)} for a heading"
        return f"{quoted(self.name)} is not the first of its choose-one group"

    def _joins_group(self, where: Where, name: str) -> bool:
        """Whether the block is read. Those that differ only in their conditions are no rivals."""
        when = _condition(name)
        if name.split()[:1] != self._first.split()[:1]:
            self._first, self._taken = name, when
            return True
        if when & self._taken and _TAG.sub("", name).split() != _TAG.sub("", self._first).split():
            return False
        self._taken |= when
        message = (
            f"this block is read too, though BBOalert starts with only {quoted(self._first)} on"
        )
        self._report.notice(where, message, "names with no spaces are all on")
        return True


def _condition(name: str) -> int:
    tags = set(_TAG.findall(name))

    def side(yes: str, no: str) -> bool | None:
        return None if (yes in tags) == (no in tags) else yes in tags

    seats = [seat for seat in SEATS if str(seat) in tags] or SEATS
    return condition(seats) & vulnerable(side("v", "n"), side("V", "N"))
