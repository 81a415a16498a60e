"""Build small systems from text, in the process or through the command line."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

import bidtree as package

ROOT = Path(__file__).resolve().parents[2]
IMPORTS = "from bidtree import *\n"


def write(path, code, imports=IMPORTS):
    """The imports take line 1, so the first line of `code` is line 2."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(imports + dedent(code).lstrip("\n"), encoding="utf-8")
    return path


def compiled(folder, code, name="ours.py"):
    return package.load(write(folder / name, code))


def meanings(system, seat=1, vul="none"):
    """Each auction that applies in a situation, with its meaning."""
    return {
        row.auction: row.meaning
        for row in system.walk()
        if system.find(row.auction, seat, vul) is row
    }


def auctions(system):
    return [row.auction for row in system.walk()]


def diagnostics(folder, code, name="ours.py"):
    with pytest.raises(package.BuildError) as failure:
        compiled(folder, code, name)
    return failure.value.diagnostics


def problems(folder, code):
    """Each problem as (line, message), with the folder left out of the message."""
    found = diagnostics(folder, code)
    assert {Path(each.file).name for each in found} == {"ours.py"}
    return [(each.line, each.message.replace(f"{folder}{os.sep}", "")) for each in found]


def bidtree(*arguments, cwd, env=(), **options):
    """Run the command line. No run may end in a traceback of ours."""
    done = subprocess.run(
        [sys.executable, "-m", "bidtree", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **dict(env)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
        **options,
    )
    assert "Traceback" not in done.stderr
    return done


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}
