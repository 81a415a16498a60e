"""`bidtree log`"""

import argparse
from pathlib import Path

from bidtree.cli import change_report
from bidtree.cli.options import (
    expect_existing,
    notation_for,
    read_options,
    real_path,
    typed_auction,
)
from bidtree.cli.progress import progress
from bidtree.common.diagnostics import BuildError
from bidtree.history.compare.focus import Focus
from bidtree.history.git.repository import NoHistory
from bidtree.history.log import log
from bidtree.loading.load import NoSystem
from bidtree.notation import Notation
from bidtree.rules.auctions import join


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a system that is kept in git")
    parser.add_argument(
        "auction",
        metavar="AUCTION",
        nargs="*",
        help="only this auction and its continuations, such as 1N-2S",
    )
    change_report.add_report_arguments(parser)


def run(args: argparse.Namespace) -> int:
    change_report.check_output(args, args.file)
    reading, system, remarks = read_options(args), None, []
    if real_path(args.file).exists():
        try:
            system = change_report.load(args.file, args)
        except NoSystem:
            raise
        except BuildError:
            remarks.append("The working copy does not build, so only commits are shown.")
    notation = notation_for(args, system)
    focus = _focus(" ".join(args.auction), notation) if args.auction else None
    try:
        with progress() as stage:
            report = log(args.file, system, reading, focus=focus, notation=notation, progress=stage)
    except NoHistory as missing:
        expect_existing(str(args.file))
        raise change_report.no_history(args.file, missing) from None
    change_report.send(report._replace(remarks=(*report.remarks, *remarks)), args, notation)
    return 0


def _focus(auction: str, notation: Notation) -> Focus:
    reading = typed_auction(auction, notation)
    return Focus(join(reading.turns), reading.seats)
