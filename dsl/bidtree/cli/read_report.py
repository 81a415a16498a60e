"""What the commands say about a file of another tool."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from dataclasses import replace

from bidtree.common.diagnostics import Diagnostic, Where
from bidtree.compiler.written import Source
from bidtree.text.messages import counted, printable
from bidtree.tree.model import System

_TOLD_SINGLY = 3


def folded(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """A warning that a file of another tool earns again and again is told once, with its lines."""
    listed = list(diagnostics)
    alike: dict[tuple[str, str, str], list[int]] = {}
    for at, each in enumerate(listed):
        if each.severity == "warning" and not each.file.lower().endswith(".py"):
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
