"""Writing to a terminal, whatever it can show."""

from __future__ import annotations

import codecs
import io
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from bidtree.common.diagnostics import Diagnostic
from bidtree.text.messages import counted, printable

_STAND_INS = {
    "♣": "C",
    "♦": "D",
    "♥": "H",
    "♠": "S",
    "…": "...",
    "–": "-",
    "—": "-",
    "→": "->",
    "⇄": "<->",
}
_SEVERITY_COLOURS = {"error": "1;31", "warning": "1;33"}


def prepare_streams() -> None:
    """On a console without the suit symbols, write their letters."""
    codecs.register_error("bidtree", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="bidtree")


def _stand_in(problem: UnicodeError) -> tuple[str, int]:
    assert isinstance(problem, UnicodeEncodeError)
    from unicodedata import normalize

    letters = (
        _STAND_INS.get(each) or normalize("NFKD", each).encode("ascii", "ignore").decode() or "?"
        for each in problem.object[problem.start : problem.end]
    )
    return "".join(letters), problem.end


def colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (
        stream.isatty() and os.environ.get("TERM") != "dumb"
    )


def paint(text: str, code: str, stream: TextIO) -> str:
    return f"\x1b[{code}m{text}\x1b[0m" if text and colour(stream) else text


def complain(message: str) -> None:
    print(f"bidtree: {paint('error', '1;31', sys.stderr)}: {printable(message)}", file=sys.stderr)


def show_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        severity = diagnostic.severity
        painted = paint(severity, _SEVERITY_COLOURS[severity], sys.stderr)
        print(
            printable(str(diagnostic)).replace(f" {severity}:", f" {painted}:", 1), file=sys.stderr
        )


def tally(diagnostics: list[Diagnostic]) -> str:
    """Such as "2 errors, 1 warning"; empty if there are none."""
    counts = {
        kind: sum(each.severity == kind for each in diagnostics) for kind in _SEVERITY_COLOURS
    }
    return ", ".join(counted(count, kind) for kind, count in counts.items() if count)
