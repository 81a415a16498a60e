"""The flags for reading other tools' files, which several commands share."""

import argparse

from bidtree.formats.read import FORMATS, ReadOptions


def add_read_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("files of other tools")
    group.add_argument(
        "--from",
        dest="read_format",
        choices=FORMATS,
        help="the format, if neither the extension nor the content tells it "
        "(bsac is the JSON of Bidding System As Code)",
    )
    group.add_argument(
        "--allow-outside-includes",
        action="store_true",
        help="let a BML file include files outside its git work tree or folder",
    )
    group.add_argument(
        "--loose-variables",
        action="store_true",
        help="in BML, read a first M or m as the major or minor that has already been bid",
    )


def read_options(args: argparse.Namespace) -> ReadOptions:
    return ReadOptions(args.read_format, args.allow_outside_includes, args.loose_variables)
