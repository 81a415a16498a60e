"""`bidtree import`"""

import argparse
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
from bidtree.cli.terminal import folded, show_diagnostics, summary
from bidtree.compiler.compile import compile_source
from bidtree.formats.read import is_book, read_document
from bidtree.formats.write.python import as_python
from bidtree.site.output import files
from bidtree.text.messages import counted, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="the notes to import, or a folder of their pages"
    )
    parser.add_argument(
        "-o", "--output", metavar="OUT.py", help="the file to write (default: FILE's name with .py)"
    )
    parser.add_argument("--force", action="store_true", help="replace files that are in the way")
    add_read_arguments(parser)


def _beside(source: Path) -> Path:
    if source.is_dir():
        return source.resolve().with_name(f"{source.resolve().name}.py")
    return source.with_suffix(".py")


def run(args: argparse.Namespace) -> int:
    expect_existing(args.file)
    source = Path(args.file)
    if source.is_dir() and not is_book(source):
        raise UsageError(f"{source} is a folder: name the top file in it")
    target = Path(args.output) if args.output else _beside(source)
    if target.suffix != ".py" or target.is_dir():
        raise UsageError(f"-o takes the name of a Python file, such as {source.stem}.py")
    expect_file_name(target)
    if target.exists() and target.samefile(source):
        raise UsageError(f"{source} is the file to write: import reads other tools' files")
    with progress() as stage:
        stage(f"Reading {source.name}")
        document = read_document(source, read_options(args))
        system = compile_source(document.source())
        stage(f"Writing {target.name}")
        modules = as_python(document, system, target.stem)
    contents = {target.with_name(name): files.encoded(text) for name, text in modules.items()}
    if not args.force:
        expect_free(contents)
    # The top file goes in last, so that it never lacks a module.
    files.replace_all(dict(reversed(contents.items())))

    show_diagnostics(folded(system.diagnostics))
    others = len(modules) - 1
    print(printable(f"Wrote {target}") + (f" and {counted(others, 'module')}." if others else "."))
    if target.resolve() == _beside(source.resolve()) and source.is_file():
        print(printable(f"Move {source.name} away before you build this folder."))
    print(summary(system))
    return 0
