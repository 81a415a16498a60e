"""Helpers for the tests of other tools' formats."""

import os
from pathlib import Path
from textwrap import dedent

from bidtree.compiler.compile import compile_source
from bidtree.formats.reading import ReadOptions, read
from bidtree.rules.conditions import SEATS, VULS, situation

SITUATIONS = [(seat, vul) for seat in SEATS for vul in VULS]
EXAMPLES = Path(__file__).parents[2] / "systems"
CORPUS = Path(os.environ.get("BML_CORPUS", Path(__file__).parents[3] / "shared" / "bml-corpus"))


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return path


def imported(path, content=None, **options):
    """The system in a file of another tool, which is written first if `content` is given."""
    if content is not None:
        write(path, content)
    return compile_source(read(path, ReadOptions(**options)))


def meanings(system, seat=1, vul="none"):
    """Auction to meaning, for each row that has one in that situation."""
    when = situation(seat, vul)
    return {row.auction: row.meaning for row in system.walk() if row.meaning and row.when & when}


def agreements(system):
    """Each situation's rows that a lookup can reach."""
    found = {}
    for row in system.walk():
        if row.meaning and all(each.definite for each in row.trail()):
            for seat, vul in SITUATIONS:
                if row.when & situation(seat, vul):
                    found[row.auction, seat, vul] = (row.meaning, row.alert)
    return found


def warnings(system):
    return [(found.line, found.message) for found in system.diagnostics]
