"""`bidtree build`"""

import argparse
import os
import sys

from bidtree.cli.options import (
    UsageError,
    add_notation,
    add_paths,
    add_read_arguments,
    expect_existing,
    read_options,
    real_path,
)
from bidtree.cli.progress import progress
from bidtree.cli.terminal import folded, show_diagnostics, show_summaries, tally
from bidtree.common.diagnostics import Where
from bidtree.site.output.building import BuildOptions, build_site
from bidtree.text.messages import counted, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paths(parser)
    parser.add_argument("-o", "--output", default="output", metavar="DIR", help="the site (output)")
    add_notation(parser)
    parser.add_argument("--history", action="store_true", help='add a "What changed" page from git')
    add_read_arguments(parser)


def build_options(args: argparse.Namespace) -> BuildOptions:
    expect_existing(*args.paths)
    if real_path(args.output).exists() and not os.path.isdir(args.output):
        raise UsageError(f"{args.output} is a file, and -o takes a folder")
    return BuildOptions(args.locale, args.variant, args.history, args.strict, read_options(args))


def run(args: argparse.Namespace) -> int:
    options = build_options(args)
    with progress() as stage:
        outcome = build_site(args.paths, args.output, options, progress=stage)
    show_diagnostics(folded(outcome.diagnostics))
    problems = tally(outcome.diagnostics)
    if outcome.failed:
        print(f"{problems}: nothing was written.", file=sys.stderr)
        return 1
    show_summaries(outcome.systems.values())
    index = Where(os.path.abspath(os.path.join(args.output, "index.html")))
    built = counted(len(outcome.systems), "system") + (f" with {problems}" if problems else "")
    print(printable(f"Built {built}. Open {index}"))
    return 0
