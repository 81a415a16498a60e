"""Arguments that several commands take."""

from __future__ import annotations

import argparse
import os

from bidtree.cli.errors import UsageError
from bidtree.notation import LOCALES, VARIANTS, Notation, NotationError
from bidtree.tree.model import System


def add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", default=["systems"], metavar="PATH", help="files or folders (systems)"
    )
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def add_notation(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--locale", type=_locale, metavar="L", help=f"{', '.join(LOCALES)} (the author's)"
    )
    parser.add_argument("--variant", type=_variant, metavar="V", help=" or ".join(VARIANTS))


def notation_for(args: argparse.Namespace, system: System | None) -> Notation:
    """The author's, unless another is asked for."""
    author = system or System("")
    return Notation(args.locale or author.locale, args.variant or author.variant)


def expect_existing(*paths: str) -> None:
    for path in paths:
        if not os.path.exists(path):
            hint = "; name a system file, or start one with `bidtree new`" * (path == "systems")
            raise UsageError(f"{path}: no such file or folder{hint}")


def _locale(text: str) -> str:
    try:
        return Notation(text).locale
    except NotationError as problem:
        raise argparse.ArgumentTypeError(str(problem)) from None


def _variant(text: str) -> str:
    try:
        return Notation(variant=text).variant
    except NotationError as problem:
        raise argparse.ArgumentTypeError(str(problem)) from None
