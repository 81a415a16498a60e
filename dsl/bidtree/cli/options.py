"""Arguments that several commands take, and the checks on them."""

import argparse
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from bidtree.common.diagnostics import BuildError
from bidtree.formats.read import FORMATS, ReadOptions
from bidtree.loading.discovery import discover
from bidtree.notation import LOCALES, VARIANTS, Notation, NotationError
from bidtree.rules.auctions import Reading, readings
from bidtree.rules.conditions import SEATS, VULS
from bidtree.site.output.files import holds
from bidtree.tree.model import System


class UsageError(Exception):
    """The command was called wrongly: exit status 2."""


def add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", default=["systems"], metavar="PATH", help="files or folders (systems)"
    )
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def add_situation(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seat", type=int, choices=SEATS, default=1, help="of the opening bid (1)")
    parser.add_argument("--vul", choices=VULS, default="none", help="who is vulnerable (none)")


def add_notation(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--locale", type=_locale, metavar="L", help=f"{', '.join(LOCALES)} (the author's)"
    )
    parser.add_argument("--variant", type=_variant, metavar="V", help=" or ".join(VARIANTS))


def notation_for(args: argparse.Namespace, system: System | None) -> Notation:
    """The author's, unless another is asked for."""
    author = system or System("")
    return Notation(args.locale or author.locale, args.variant or author.variant)


def typed_auction(auction: str, notation: Notation) -> Reading:
    """The likeliest reading of an auction on the command line."""
    try:
        reading = next(readings(auction, notation.parse_call), None)
    except NotationError as problem:
        raise UsageError(str(problem)) from None
    if reading is None or not reading.turns:
        raise UsageError(f"cannot read {auction!r} as an auction; write one as 1N-2S or 1N-(2H)-X")
    return reading


def expect_existing(*paths: str) -> None:
    for path in paths:
        if not os.path.exists(path):
            hint = "; name a system file, or start one with `bidtree new`" * (path == "systems")
            raise UsageError(f"{path}: no such file or folder{hint}")


def expect_system(path: str) -> None:
    """A command's first word is often a system's bare name, or what should follow the system."""
    if os.path.exists(path) or not os.path.isdir("systems"):
        return expect_existing(path)
    there = [Path("systems", each.name).as_posix() for each in discover(["systems"])]
    meant = [each for each in there if Path(each).stem == Path(path).stem]
    hint = f"did you mean {meant[0]}?" if meant else "name your system first"
    if len(there) == 1 and not meant:
        hint += f": {there[0]}"
    raise UsageError(f"{path}: no such file or folder; {hint}")


@contextmanager
def whole_system(path: Path) -> Iterator[None]:
    """Explains why one file of a folder system does not load alone."""
    try:
        yield
    except BuildError:
        is_part = path.suffix == ".py" and path.name != "__init__.py"
        if is_part and path.with_name("__init__.py").is_file():
            message = f"{path} is only part of a system; name its folder, {path.parent}"
            raise UsageError(message) from None
        raise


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


def expect_free(contents: Mapping[Path, bytes]) -> None:
    """A file that already holds just what is to be written is not in the way."""
    for path, data in contents.items():
        if (path.is_symlink() or path.exists()) and not holds(path, data):
            raise UsageError(f"{path} already exists: name another with -o, or use --force")


def real_path(path: str | os.PathLike[str]) -> Path:
    """Where a path leads, whether or not anything is there yet. A loop of links is an OSError."""
    with suppress(FileNotFoundError, NotADirectoryError):
        os.stat(path)
    return Path(os.path.realpath(path))


def expect_file_name(path: Path) -> None:
    """A folder or a device is never replaced by a file, even with --force."""
    if real_path(path).exists() and not path.is_file():
        what = "a folder" if path.is_dir() else "no ordinary file"
        raise UsageError(f"{path} is {what}: -o takes the name of a file")
