"""Helpers for the tests of other tools' formats."""

import html
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from textwrap import dedent

import bidtree
from bidtree.compiler.compile import compile_source
from bidtree.formats.read import ReadOptions, read, read_document
from bidtree.formats.write.python import as_python
from bidtree.rules.auctions import split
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


def python_system(folder, code):
    return bidtree.load(write(folder / "written.py", "from bidtree import *\n" + dedent(code)))


def as_python_files(path, folder, **options):
    """Imports a file into `folder`, and gives its system and the source of each module."""
    found = read_document(path, ReadOptions(**options))
    system = compile_source(found.source())
    modules = as_python(found, system, "ours")
    for name, text in modules.items():
        write(folder / name, text.encode())
    return system, modules


def run(*arguments, cwd, **more):
    command = [sys.executable, "-m", "bidtree", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **more)


def examples():
    return sorted(
        p for p in EXAMPLES.iterdir() if p.suffix == ".py" or (p / "__init__.py").exists()
    )


_compiled = cache(re.compile)


class Extension:
    """What BBOalert answers from a file of records: the last that matches wins."""

    def __init__(self, text):
        header, *lines = text.splitlines()
        assert header.startswith("BBOalert")
        self.records, self.expressions = {}, {}
        name = ""
        for at, line in enumerate(lines):
            assert not line.endswith("\\")
            if line.split(",")[0] == "Option":
                name = line.partition(",")[2]
                assert " " not in name and "@s" not in name and not name.startswith("@")
                continue
            context, call, *explanations = line.split(",")
            calls = call.removeprefix("(").removesuffix(")").split("|")
            assert all(re.fullmatch(r"[1-7][CDHSN]|--|Db|Rd", each) for each in calls)
            tags = set(re.findall("@(.)", name))
            for call, explanation in zip(calls, explanations, strict=True):
                record = at, tags, explanation
                if re.fullmatch(r"([1-7][CDHSN]|--|Db|Rd)*", context):
                    self.records.setdefault((context, call), []).append(record)
                else:
                    # What Python and JavaScript read alike, and BBOalert does not rewrite.
                    assert re.fullmatch(r"[-1-7CDHSNRbd()|?\[\]]+", context)
                    self.expressions.setdefault(call, []).append((f"^{context}$", record))

    def _matching(self, context, call):
        yield from self.records.get((context, call), ())
        for expression, record in self.expressions.get(call, ()):
            if (found := _compiled(expression).search(context)) and found[0] == context:
                yield record

    def explains(self, auction, seat=1, vul="none"):
        """The alert box and the chat message for our last call, or None."""
        calls, last = [], None
        for call, ours, _ in split(auction):
            calls += ["--"] * (ours is last) + [{"P": "--", "X": "Db", "XX": "Rd"}.get(call, call)]
            last = ours
        we, they = "nv"[vul in ("us", "both")], "NV"[vul in ("them", "both")]
        rows = ((set("1234"), str(seat)), (set("nv"), we), (set("NV"), they))
        matches = [
            (at, explanation)
            for passes in {"", "--" * (seat - 1)}
            for at, tags, explanation in self._matching(passes + "".join(calls[:-1]), calls[-1])
            if all(now in tags or not tags & row for row, now in rows)
        ]
        if not matches:
            return None
        assert "<" not in max(matches)[1]
        box, _, chat = html.unescape(max(matches)[1]).partition("#")
        assert len(box) <= 69 and not re.search("[#%@]", box + chat)
        return (box, chat) if chat else box
