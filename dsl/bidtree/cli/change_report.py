"""The options and the output that `diff` and `log` share."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from bidtree.cli.options import (
    UsageError,
    add_notation,
    add_read_arguments,
    expect_file_name,
    read_options,
    real_path,
    whole_system,
)
from bidtree.cli.terminal import colour, print_file
from bidtree.common.diagnostics import BuildError, Where, error
from bidtree.common.inputs import recording
from bidtree.common.limits import heavy_work
from bidtree.history.git.renames import SYSTEM_FILES
from bidtree.history.git.repository import NoHistory, UnknownRevision
from bidtree.history.report.layout import Report
from bidtree.history.report.markdown import as_markdown
from bidtree.history.report.text import as_text
from bidtree.loading.load import is_python, load_with
from bidtree.notation import Notation
from bidtree.site.output.files import replace
from bidtree.site.output.record import GENERATOR
from bidtree.text.messages import printable
from bidtree.tree.model import System

_FORMATS = ("text", "markdown", "html")
_BY_SUFFIX = {".md": "markdown", ".html": "html", ".htm": "html"}
_TITLE = r"(?:.*: what changed|(?:# )?From .* to .*)"
_TEXT_START = rf"{_TITLE}\n\n?(?:Since .*|From .* to .*|.* against .*|.*, newest first)\n"
_DOCUMENTS = (".pdf", ".doc", ".docx")
"""Refused as names for a report, since plain text under such a name would not open."""


class Kind(NamedTuple):
    """A kind of report: a name to suggest for it, and the patterns by which one is known."""

    name: str = "changes.html"
    title: str = _TITLE
    text_start: str = _TEXT_START


_CHANGES = Kind()


def add_report_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", choices=_FORMATS, help="default: text, or what the name after -o suggests"
    )
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, help="write the report to this file"
    )
    parser.add_argument("--force", action="store_true", help="replace OUT even if it is no report")
    add_notation(parser)
    add_read_arguments(parser)


def check_output(args: argparse.Namespace, *sources: Path, kind: Kind = _CHANGES) -> None:
    out: Path | None = args.output
    if not out:
        return
    expect_file_name(out)
    if out.suffix.lower() in SYSTEM_FILES or real_path(out) in map(real_path, sources):
        raise UsageError(f"{out} is a name for a system; give the report one like {kind.name}")
    if out.suffix.lower() in _DOCUMENTS:
        raise UsageError(
            f"cannot write {out.suffix}; write {kind.name}, and print it from a browser"
        )
    if not args.force and not _may_replace(out, kind):
        raise UsageError(
            f"{out} already exists and is no report: name another with -o, or use --force"
        )


def _may_replace(out: Path, kind: Kind) -> bool:
    """Whether there is nothing to lose there: no file, an empty one, or an earlier report."""
    if not out.is_file():
        return not out.is_symlink()
    with out.open("rb") as file:
        start = file.read(4096).replace(b"\r\n", b"\n")
    pattern = rf"(?s:.*)<title>{kind.title}</title>" if GENERATOR in start else kind.text_start
    return not start or re.match(pattern, start.decode(errors="replace")) is not None


def load(path: Path, args: argparse.Namespace) -> System:
    # What a system prints is no part of the report.
    with whole_system(path), redirect_stdout(sys.stderr), recording() as read:
        system = load_with(path, None if is_python(path) else read_options(args))
    out: Path | None = args.output
    if out and not args.force and os.path.realpath(out) in map(os.path.realpath, read):
        raise UsageError(f"{out} is part of the system: name another with -o, or use --force")
    return system


def no_history(path: Path, missing: NoHistory) -> BuildError:
    return BuildError([error(Where(os.fspath(path)), missing.message, missing.hint)])


@contextmanager
def looking_back(path: Path, moment: str) -> Iterator[None]:
    """Words what may go wrong with `--since`."""
    try:
        yield
    except NoHistory as missing:
        raise no_history(path, missing) from None
    except UnknownRevision:
        raise UsageError(
            f"{moment!r} is not a commit, a tag or a date; "
            'write a date as 2026-03-01 or "2 weeks ago"'
        ) from None


def send(report: Report, args: argparse.Namespace, notation: Notation) -> None:
    out: Path | None = args.output
    format = args.format or _BY_SUFFIX.get(out.suffix.lower() if out else "", "text")
    text = _rendered(report, format, notation, in_colour=not out and colour(sys.stdout))
    if out:
        replace(out, text)
        print(printable(f"Wrote {out}"))
    elif format == "text":
        sys.stdout.write(text)
    else:
        print_file(text)


def _rendered(report: Report, format: str, notation: Notation, in_colour: bool) -> str:
    with heavy_work():
        if format == "html":
            # Imported late, since Jinja is slow to load.
            from bidtree.site.report import as_html

            return as_html(report, notation)
        if format == "markdown":
            return as_markdown(report, notation)
        return as_text(report, notation, in_colour)
