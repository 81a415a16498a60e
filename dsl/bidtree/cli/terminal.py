"""Writing to a terminal, whatever it can show: problems, summaries and whole files."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TextIO

from bidtree.common.diagnostics import Diagnostic, Where
from bidtree.compiler.written import Source
from bidtree.text.messages import counted, printable
from bidtree.tree.model import System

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
_SEVERITY_COLOURS = {"error": "1;31", "warning": "1;33", "notice": "36"}
_TOLD_SINGLY = 3


class _Outlet(io.FileIO):
    """Drops what follows a failed write, so that the command finishes with its true status."""

    has_failed = False

    def write(self, data: Any) -> int:
        if not self.has_failed:
            try:
                return super().write(data)
            except OSError as failure:
                self.has_failed = True
                # A closed pipe is no fault: its reader, such as `head`, has seen enough.
                if self.fileno() == 1 and not isinstance(failure, BrokenPipeError):
                    reason = "it is closed" if failure.errno == errno.EBADF else failure.strerror
                    raise OSError(
                        failure.errno, f"cannot write to standard output: {reason}"
                    ) from None
        return len(data)


def prepare_streams() -> None:
    """Survive a closed stream. On a console without the suit symbols, write their letters."""
    codecs.register_error("bidtree", _stand_in)
    for number, name in ((1, "stdout"), (2, "stderr")):
        stream = getattr(sys, name)
        if stream is None:
            # Otherwise the next file to be opened would take its number.
            os.dup2(os.open(os.devnull, os.O_RDONLY), number)
            os.set_inheritable(number, True)
        if stream is None or (stream is getattr(sys, f"__{name}__") and not stream.isatty()):
            outlet = io.BufferedWriter(_Outlet(number, "w", closefd=False))
            by_line = stream is None or stream.line_buffering or stream.write_through
            stream = io.TextIOWrapper(outlet, stream and stream.encoding, line_buffering=by_line)
            setattr(sys, name, stream)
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


def print_file(text: str) -> None:
    """Redirected to a file, it is UTF-8 whatever the console's encoding."""
    if sys.stdout.isatty():
        text = printable(text)
    elif isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    sys.stdout.write(text)
    sys.stdout.flush()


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


def folded(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """A warning that a file of another tool earns again and again is told once, with its lines."""
    listed = list(diagnostics)
    alike: dict[tuple[str, str, str], list[int]] = {}
    for at, each in enumerate(listed):
        if each.severity != "error" and not each.file.lower().endswith(".py"):
            alike.setdefault((each.file, each.message, each.hint), []).append(at)
    told = dict(enumerate(listed))
    for first, *others in alike.values():
        if len(others) >= _TOLD_SINGLY:
            lines = _runs(sorted({told.pop(at).line for at in others}))
            message = f"{listed[first].message}\n  also at lines {lines}"
            told[first] = replace(listed[first], message=message)
    return list(told.values())


def summary(system: System) -> str:
    """Such as "4 rows read, 1 row kept as text, 0 lines skipped."; empty for our own formats."""
    report = system._source.report if isinstance(system._source, Source) else None
    if report is None:
        return ""
    return (
        f"{counted(report.rows, 'row')} read, {counted(len(report.as_text), 'row')} kept as text, "
        f"{counted(len(report.skipped), 'line')} skipped."
    )


def show_summaries(systems: Iterable[System]) -> None:
    """Closes the warnings, with a line for each system that came from another tool."""
    for system in systems:
        if text := summary(system):
            print(printable(f"{Where(system.where.file)}: {text}"), file=sys.stderr)


def _runs(lines: list[int]) -> str:
    runs: list[list[int]] = []
    for line in lines:
        if runs and runs[-1][-1] == line - 1:
            runs[-1][1:] = [line]
        else:
            runs.append([line])
    return ", ".join("-".join(map(str, run)) for run in runs)
