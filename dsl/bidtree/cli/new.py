"""`bidtree new`"""

import argparse
import os
import shlex
from pathlib import Path

from bidtree.cli.options import UsageError
from bidtree.cli.starter import examples, source_of, starter_files, write_new
from bidtree.text.messages import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="the folder to make or fill")
    parser.add_argument(
        "--from",
        dest="example",
        metavar="EXAMPLE",
        choices=list(examples()),
        help="start from a copy of an example: %(choices)s",
    )


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    for each in (folder, folder / "systems"):
        if os.path.lexists(each) and not each.is_dir():
            raise UsageError(f"{each} is a file, not a folder")
    files = starter_files(args.example)
    kept = [name for name in files if os.path.lexists(folder / name)]
    if clashes := [name for name in kept if name.startswith("systems/")]:
        raise UsageError(f"{folder / clashes[0]} exists already, so nothing was written")
    write_new(folder, {name: content for name, content in files.items() if name not in kept})

    print(printable(f"Made {folder / 'systems' / source_of(args.example)}"))
    for name in kept:
        advice = "; it should list output/" if name == ".gitignore" else ""
        print(f"Kept your {name}{advice}")
    print("To see the notes as you write them:")
    if folder.resolve() != Path.cwd().resolve():
        print(printable(f"  cd {_quoted(folder)}"))
    print("  bidtree watch --open")
    return 0


def _quoted(folder: Path) -> str:
    name = os.path.join(".", folder) if str(folder).startswith("-") else str(folder)
    return f'"{name}"' if os.name == "nt" else shlex.quote(name)
