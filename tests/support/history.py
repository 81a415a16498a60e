"""Real git repositories, and reports as their readers get them."""

import io
import os
import subprocess
import sys
import textwrap
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest.mock import patch

import bidtree
from bidtree.cli.main import main
from bidtree.history.compare.systems import compare
from bidtree.history.log import remembered
from bidtree.history.report.layout import Chapter, Report
from bidtree.history.report.text import as_text
from bidtree.notation import English

HEADER = "from bidtree import *\n"
NO_SETTINGS = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def source(body):
    """A system file whose line 2 is the first of `body`."""
    return HEADER + textwrap.dedent(body).strip("\n") + "\n"


def load(folder, body, name="ours"):
    path = folder / f"{name}.py"
    path.write_text(source(body), encoding="utf-8")
    return bidtree.load(path)


def changes(folder, old, new):
    return compare(load(folder, old), load(folder, new))


def report(folder, old, new):
    return Report("Title", "Subtitle", [Chapter(changes(folder, old, new))])


def entries(folder, old, new):
    """The lines of the text report, without its title, summary or blank lines."""
    found = Report("Title", "Subtitle", [Chapter(changes(folder, old, new)._replace(topics=()))])
    return [line for line in as_text(found, English).splitlines()[2:] if line]


def command(folder, *arguments, **settings):
    return subprocess.run(
        [sys.executable, "-m", "bidtree", *map(str, arguments)],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | NO_SETTINGS | {"PYTHONUTF8": "1"} | settings,
    )


class Repo:
    """Its commits are a day apart, from 1 March 2026."""

    def __init__(self, folder):
        self.folder, self._day = folder, 0
        folder.mkdir(parents=True, exist_ok=True)
        self.git("init", "-b", "main")

    def git(self, *arguments, author="North", check=True, when=None):
        when = when or f"2026-03-{self._day or 1:02}T12:00:00"
        identity = {
            f"GIT_{role}_{field}": value
            for role in ("AUTHOR", "COMMITTER")
            for field, value in (("NAME", author), ("EMAIL", "pair@example.org"), ("DATE", when))
        }
        return subprocess.run(
            ["git", *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | NO_SETTINGS | identity,
            check=check,
            capture_output=True,
            encoding="utf-8",
        ).stdout.strip()

    def write(self, name, body):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source(body) if name.endswith(".py") else body, encoding="utf-8")
        return path

    def commit(self, message, body=None, name="systems/ours.py", author="North"):
        """Gives the commit's short id."""
        if body is not None:
            self.write(name, body)
        self._day += 1
        self.git("add", "-A")
        self.git("commit", "--allow-empty", "-m", message, author=author)
        return self.git("rev-parse", "--short=7", "HEAD")

    def run(self, *arguments, **settings):
        return command(self.folder, *arguments, **settings)

    def output(self, *arguments):
        done = self.run(*arguments)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def lines(self, *arguments):
        """Without the title and blank lines. In this process, since a new one is slow to start."""
        with (
            chdir(self.folder),
            patch.dict(os.environ, NO_SETTINGS | {"NO_COLOR": "1"}),
            patch.dict(remembered, clear=True),
            patch("sys.path", [str(self.folder), *sys.path]),
            redirect_stdout(io.StringIO()) as printed,
            redirect_stderr(io.StringIO()) as complaints,
        ):
            status = main(list(map(str, arguments)))
        assert (status, complaints.getvalue()) == (0, "")
        return [line for line in printed.getvalue().splitlines()[2:] if line]

    def fingerprint(self):
        """Every file, git's own included, with the time when it was last written."""
        return {
            path: (path.stat().st_mtime_ns, path.read_bytes())
            for path in self.folder.rglob("*")
            if path.is_file()
        }


RELAYS = """
@convention("Control ask")
def control_ask(trumps):
    with bid("+1", f"asks for controls, with {trumps} as trumps", alert=True):
        for step, controls in enumerate(("0-2", "3", "4", "5+"), 1):
            bid(f"+{step}", f"{controls} controls")

with section("Strong club"), bid("1C", "16+"):
    for first in range(1, 11):
        with bid(f"+{first}", f"shape {first}"), bid("+1", "relay"):
            for second in range(1, 11):
                with bid(f"+{second}", f"pattern {first}.{second}"):
                    control_ask(SUITS[(first + second) % 4])
with section("Notrump"), bid("1N", "14-16"):
    for first in range(1, 11):
        with bid(f"+{first}", f"asks {first}"):
            for second in range(1, 11):
                with bid(f"+{second}", f"answer {first}.{second}"):
                    control_ask(SUITS[second % 4])
"""
"""One ask in 200 auctions, at many levels and in each suit."""
