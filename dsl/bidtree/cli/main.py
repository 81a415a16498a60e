"""The `bidtree` command."""

import argparse
import atexit
import gc
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword
from pathlib import Path

from bidtree.cli.options import UsageError
from bidtree.cli.terminal import complain, prepare_streams, show_diagnostics
from bidtree.common.diagnostics import BuildError, Where

COMMANDS = {
    "new": "start a folder with a system to edit",
    "build": "build the site: notes, cards and alerts",
    "watch": "build, serve, and rebuild on each save",
    "check": "report problems, and write nothing",
    "show": "show an auction's meanings and continuations",
    "audit": "find hands that have no bid, and rows that no hand fits",
    "bid": "show our call with a hand, and why",
    "deal": "deal practice boards for an auction",
    "review": "hold played boards against the notes",
    "diff": "show which agreements changed",
    "log": "show the changes commit by commit",
    "import": "turn another tool's file into Python",
    "export": "write a system in another tool's format",
}


def main(arguments: Sequence[str] | None = None, project: Path | None = None) -> int:
    """Returns the exit status: 1 for a faulty system, 2 for a wrong call.

    `project` holds the default `systems` and `output`, if the working folder does not.
    """
    prepare_streams()
    # As on Ctrl-C, so that workers stop and temporary files go.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    words = sys.argv[1:] if arguments is None else list(arguments)
    if arguments is None and words[:1] == ["build"]:
        # The process ends with the build, so collecting the tree would only delay its exit.
        gc.disable()
        atexit.register(gc.freeze)
    try:
        status = _run(words, project)
        sys.stdout.flush()
    except UsageError as problem:
        complain(str(problem))
        return 2
    except BuildError as failure:
        show_diagnostics(failure.diagnostics)
    except OSError as failure:
        file = f"{Where(str(failure.filename))}: " if failure.filename else ""
        complain(f"{file}{failure.strerror or failure}")
    except MemoryError:
        complain("there is not enough memory for this system")
    except KeyboardInterrupt:
        return 130
    else:
        return status
    return 1


def _run(words: list[str], project: Path | None) -> int:
    if words and words[0] in COMMANDS:
        name = words[0]
        # Only the chosen command is imported, to keep the start quick.
        command = import_module(f"bidtree.cli.{name}{'_' * iskeyword(name)}")
        parser = argparse.ArgumentParser(prog=f"bidtree {name}", description=COMMANDS[name])
        command.add_arguments(parser)
        if project:
            parser.set_defaults(paths=[str(project / "systems")], output=str(project / "output"))
        return int(command.run(parser.parse_intermixed_args(words[1:])))
    parser = argparse.ArgumentParser(
        prog="bidtree", description="Checked notes, a card and alerts from one bidding system."
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    if parser.parse_args(words).version:
        from importlib.metadata import version

        print(f"bidtree {version('bidtree')}")
        return 0
    parser.print_help(sys.stderr)
    return 2
