"""`bidtree export`"""

import argparse
import os
import sys
from pathlib import Path

from bidtree.cli.options import (
    UsageError,
    add_read_arguments,
    expect_file_name,
    expect_free,
    expect_system,
    read_options,
    typed_auction,
)
from bidtree.cli.progress import progress
from bidtree.cli.terminal import folded, print_file, show_diagnostics, show_summaries
from bidtree.common import inputs
from bidtree.formats.write import TARGETS, export
from bidtree.loading.load import load_with
from bidtree.notation import Notation
from bidtree.rules.auctions import join, show_auction
from bidtree.site.output import files
from bidtree.text.messages import printable
from bidtree.tree.model import System


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a system, in any form that build takes")
    parser.add_argument("--to", required=True, choices=TARGETS, help="the format to write")
    parser.add_argument(
        "-o", "--output", metavar="OUT", help="the file to write (default: standard output)"
    )
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    cards = parser.add_argument_group("which flashcards, with --to anki")
    cards.add_argument("--branch", metavar="AUCTION", help="only this call and its continuations")
    cards.add_argument(
        "--depth", metavar="N", type=int, help="only N calls deep, from the opening or the branch"
    )
    cards.add_argument(
        "--since", metavar="REV_OR_DATE", help="only what is new or changed since a commit or date"
    )
    add_read_arguments(parser)


def run(args: argparse.Namespace) -> int:
    expect_system(args.file)
    is_limited = (args.branch, args.depth, args.since) != (None, None, None)
    if is_limited and args.to != "anki":
        raise UsageError("--branch, --depth and --since choose flashcards, so they need --to anki")
    if args.depth is not None and args.depth < 1:
        raise UsageError("--depth must be 1 or more")
    target = Path(args.output) if args.output not in (None, "-") else None
    if target:
        expect_file_name(target)
    with progress() as stage, inputs.recording() as sources:
        stage(f"Reading {Path(args.file).name}")
        system = load_with(args.file, read_options(args))
        written = export(
            system, args.to, **({"limits": _limits(args, system)} if is_limited else {})
        )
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


def _limits(args: argparse.Namespace, system: System) -> object:
    # Imported late, since other exports need neither flashcards nor git.
    from bidtree.cli.change_report import looking_back
    from bidtree.formats.write.anki import Limits
    from bidtree.history.compare.focus import Focus
    from bidtree.history.compare.systems import unchanged_rows
    from bidtree.history.diff import past

    limits = Limits(depth=args.depth)
    if args.branch is not None:
        reading = typed_auction(args.branch, Notation(system.locale, system.variant))
        focus = Focus(join(reading.turns), reading.seats)
        heads = {row for row in system.walk() if row.when & focus.when and focus.is_at(row.auction)}
        if not heads:
            raise UsageError(f"{args.file} has no row for {show_auction(focus.auction)}")
        limits = limits._replace(branch=heads)
    if args.since is not None:
        with looking_back(Path(args.file), args.since):
            old, _, remark = past(Path(args.file), args.since, read_options(args))
        if remark:
            print(printable(f"note: {remark}"), file=sys.stderr)
        limits = limits._replace(known=set(unchanged_rows(old.root, system.items)))
    return limits
