"""Problems as data: checks collect them, and only the command line prints them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "notice"]
"""An error stops the build, a warning fails `--strict`, and a notice does neither."""


class Where(NamedTuple):
    """A line in an author's file. Line 0 stands for the whole file."""

    file: str
    line: int = 0
    callers: tuple[Where, ...] = ()
    """The author's calls that led here, innermost first."""
    auction: str = ""
    """Tells apart the rows of a file that has many on one line."""

    def __str__(self) -> str:
        inside = os.path.join(os.getcwd(), "")
        file = self.file.removeprefix(inside)
        place = f"{file}:{self.line}" if self.line else file
        return f"{place} ({self.auction})" if self.auction else place


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem. `str()` gives the form that editors link."""

    severity: Severity
    where: Where
    message: str
    hint: str = ""

    def __post_init__(self) -> None:
        # The auction moves to the message, so that editors can still link the line.
        if self.where.auction:
            object.__setattr__(self, "message", f"at {self.where.auction}: {self.message}")
            object.__setattr__(self, "where", self.where._replace(auction=""))

    @property
    def file(self) -> str:
        return self.where.file

    @property
    def line(self) -> int:
        return self.where.line

    def fails(self, strict: bool) -> bool:
        return self.severity == "error" or (strict and self.severity == "warning")

    def __str__(self) -> str:
        lines = [f"{self.where}: {self.severity}: {self.message}"]
        lines += [f"  called from {caller}" for caller in self.where.callers]
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(lines)


def error(where: Where, message: str, hint: str = "") -> Diagnostic:
    return Diagnostic("error", where, message, hint)


def warning(where: Where, message: str, hint: str = "") -> Diagnostic:
    return Diagnostic("warning", where, message, hint)


def notice(where: Where, message: str, hint: str = "") -> Diagnostic:
    return Diagnostic("notice", where, message, hint)


def distinct(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Each problem once, however many systems come upon it in a file that they share."""
    first: dict[tuple[str, int, str], Diagnostic] = {}
    for diagnostic in diagnostics:
        first.setdefault((diagnostic.file, diagnostic.line, diagnostic.message), diagnostic)
    return list(first.values())


def in_reading_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return sorted(diagnostics, key=lambda diagnostic: (diagnostic.file, diagnostic.line))


class BuildError(Exception):
    """A system that cannot be built. `diagnostics` lists every problem found."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))
