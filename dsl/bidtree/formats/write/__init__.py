"""Writing a system for other tools.

To add an export, name it in `TARGETS`, and give this package a module of that name with
`write(system: System) -> Export`. It is loaded only when it is asked for.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from bidtree.common.limits import heavy_work
from bidtree.text.messages import printable

if TYPE_CHECKING:
    from bidtree.tree.model import System

TARGETS = ("bboalert", "bml", "markdown", "anki")
"""The names for `--to`."""

KEYWORDS_LOST = "What keywords such as artificial=, agrees= and forcing= say is left out"


@dataclass(frozen=True, slots=True)
class Export:
    text: str
    left_out: list[str]
    """Sentences that say what the format could not carry."""


def export(system: System, to: str, **options: object) -> Export:
    """`options` go to that format's `write`."""
    if to not in TARGETS:
        raise ValueError(f"cannot export to {to!r}: choose from {', '.join(TARGETS)}")
    with heavy_work():
        written: Export = import_module(f"bidtree.formats.write.{to}").write(system, **options)
    return Export(printable(written.text), written.left_out)


class Losses:
    """Counts what an export leaves out, and remembers the first place of each kind."""

    def __init__(self, sentences: Mapping[str, str]) -> None:
        self._sentences = sentences
        self._counts: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def add(self, kind: str, auction: str = "") -> None:
        self._counts[kind] += 1
        if auction and kind not in self._first:
            self._first[kind] = auction

    def sentences(self, system: System) -> list[str]:
        found = []
        for kind, sentence in self._sentences.items():
            if count := self._counts[kind]:
                first = self._first.get(kind)
                which = f"{count:,}" if not first else f"{count:,}, such as {first}"
                found.append(f"{sentence} ({first if first and count == 1 else which}).")
        has_guidance = any(system.guidance) or any(any(row.guidance) for row in system.walk())
        if has_guidance and "guidance" not in self._sentences:
            found.append("What term() and prefer() state is left out.")
        return found + ["The convention card is left out."] * bool(system.card)
