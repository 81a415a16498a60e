"""`bidtree export`"""

import argparse
import os
import sys
from pathlib import Path

from bidtree.cli.options import (
    UsageError,
    add_read_arguments,
    expect_existing,
    expect_file_name,
    expect_free,
    read_options,
)
from bidtree.cli.progress import progress
from bidtree.cli.terminal import folded, print_file, show_diagnostics, show_summaries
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
    if target:
        expect_file_name(target)
    with progress() as stage, inputs.recording() as sources:
        stage(f"Reading {Path(args.file).name}")
        system = load_with(args.file, read_options(args))
        written = export(system, args.to)
    show_diagnostics(folded(system.diagnostics))
    show_summaries([system])
    data = files.encoded(written.text)
    if target:
        if os.path.realpath(target) in map(os.path.realpath, (args.file, *sources)):
            raise UsageError(f"{target} is part of the system itself: name another file with -o")
        if not args.force:
            expect_free({target: data})
        files.replace_all({target: data})
        print(printable(f"Wrote {target}."))
    else:
        print_file(data.decode())
    for sentence in written.left_out:
        print(printable(f"note: {sentence}"), file=sys.stderr)
    return 0
