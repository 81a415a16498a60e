"""`bidtree export`"""

from __future__ import annotations

import argparse
import io
import sys
from pathlib import Path

from bidtree.cli.errors import UsageError
from bidtree.cli.options import expect_existing
from bidtree.cli.overwriting import expect_free
from bidtree.cli.progress import progress
from bidtree.cli.read_options import add_read_arguments, read_options
from bidtree.cli.read_report import folded, show_summaries
from bidtree.cli.report import show_diagnostics
from bidtree.common import inputs
from bidtree.formats.write import TARGETS, export
from bidtree.loading.load import load_with
from bidtree.site.output import files
from bidtree.text.messages import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a system, in any form that build takes")
    parser.add_argument("--to", required=True, choices=TARGETS, help="the format to write")
    parser.add_argument(
        "-o", "--output", metavar="OUT", help="the file to write (default: standard output)"
    )
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    add_read_arguments(parser)


def run(args: argparse.Namespace) -> int:
    expect_existing(args.file)
    target = Path(args.output) if args.output not in (None, "-") else None
    if target and target.is_dir():
        raise UsageError(f"{target} is a folder: -o takes the name of a file")
    with progress() as stage, inputs.recording() as sources:
        stage(f"Reading {Path(args.file).name}")
        system = load_with(args.file, read_options(args))
        written = export(system, args.to)
    show_diagnostics(folded(system.diagnostics))
    show_summaries([system])
    data = files.encoded(written.text)
    if target:
        if target.resolve() in {path.resolve() for path in (Path(args.file), *sources)}:
            raise UsageError(f"{target} is part of the system itself: name another file with -o")
        if not args.force:
            expect_free({target: data})
        files.replace_all({target: data})
        print(printable(f"Wrote {target}."))
    else:
        _to_standard_output(data.decode())
    for sentence in written.left_out:
        print(printable(f"note: {sentence}"), file=sys.stderr)
    return 0


def _to_standard_output(text: str) -> None:
    if sys.stdout.isatty():
        text = printable(text)
    elif isinstance(sys.stdout, io.TextIOWrapper):
        # The file must be the same whatever the console's encoding.
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    sys.stdout.write(text)
    sys.stdout.flush()
