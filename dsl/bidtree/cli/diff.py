"""`bidtree diff`"""

import argparse
from pathlib import Path

from bidtree.cli import change_report
from bidtree.cli.options import (
    UsageError,
    expect_system,
    notation_for,
    read_options,
)
from bidtree.common.limits import heavy_work
from bidtree.history import diff
from bidtree.history.report.layout import Report
from bidtree.tree.model import System


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a system; with NEW, the old one")
    parser.add_argument(
        "new", metavar="NEW", type=Path, nargs="?", help="a system to compare FILE with"
    )
    parser.add_argument(
        "--since",
        metavar="REV_OR_DATE",
        help="a commit, a tag, or a date such as 2026-03-01 (default: the last commit)",
    )
    change_report.add_report_arguments(parser)


def run(args: argparse.Namespace) -> int:
    files = [args.file, args.new] if args.new else [args.file]
    if args.new and args.since is not None:
        raise UsageError("--since compares one file with its own past, so give just one")
    expect_system(str(args.file))
    if args.new and not args.new.exists():
        hint = "for a commit, tag or date, use --since"
        raise UsageError(f"{args.new}: no such file or folder; {hint}")
    change_report.check_output(args, *files)
    with heavy_work():
        systems = [change_report.load(file, args) for file in files]
        notation = notation_for(args, systems[-1])
        if args.new:
            report = diff.between(systems[0], systems[1], str(args.file), str(args.new))
        else:
            report = _since(args, systems[0])
        change_report.send(report, args, notation)
    return 0


def _since(args: argparse.Namespace, system: System) -> Report:
    moment = "HEAD" if args.since is None else args.since
    with change_report.looking_back(args.file, moment):
        return diff.since(args.file, system, moment, read_options(args))
