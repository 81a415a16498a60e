"""`bidtree watch`"""

import argparse
import os
import signal
import sys
import threading
import time
import webbrowser
from pathlib import Path

from bidtree.cli import build
from bidtree.cli.options import UsageError
from bidtree.cli.terminal import folded, show_diagnostics, tally
from bidtree.common.diagnostics import Diagnostic
from bidtree.loading.discovery import absolute
from bidtree.text.messages import counted, printable
from bidtree.watch.preview import EDITORS, Preview, editor_template
from bidtree.watch.server import open_server
from bidtree.watch.watcher import Built, Watcher

PORT = 8000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    build.add_arguments(parser)
    parser.add_argument(
        "--port",
        metavar="N",
        type=int,
        default=PORT,
        help="where to serve (default: %(default)s; if it is busy, the next that is free)",
    )
    parser.add_argument(
        "--editor",
        metavar="NAME_OR_URL",
        default=os.environ.get("BIDTREE_EDITOR") or "vscode",
        help=f"what a row's Edit link opens: {', '.join(EDITORS)}, "
        "or a URL with {path} and {line} (default: $BIDTREE_EDITOR, or vscode)",
    )
    parser.add_argument("--open", action="store_true", help="open the site in a browser")


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.port <= 65535:
        raise UsageError(f"--port must be from 0 to 65535, not {args.port}")
    try:
        preview = Preview(editor_template(args.editor))
    except ValueError as failure:
        raise UsageError(str(failure)) from None
    paths = [absolute(path) for path in args.paths]
    out = Path(os.path.abspath(args.output))
    watcher = Watcher(paths, out, build.build_options(args), preview)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    with open_server(args.port, out, preview) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            if args.port not in (0, server.port):
                print(f"Port {args.port} is busy.")
            print(f"Serving {server.url} until you press Ctrl-C", flush=True)
            if args.open:
                threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
            told: set[Diagnostic] = set()
            for news in watcher.run():
                _show(news, told)
        except KeyboardInterrupt:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        finally:
            watcher.close()
            preview.close()
            server.shutdown()
    return 0


def _show(news: Built | str, told: set[Diagnostic]) -> None:
    """A notice is printed once, and after that only counted. `told` has those printed."""
    if isinstance(news, Built):
        show_diagnostics(folded(each for each in news.diagnostics if each not in told))
        told.update(each for each in news.diagnostics if each.severity == "notice")
        sys.stderr.flush()
    line = news if isinstance(news, str) else _summary(news)
    print(time.strftime("%H:%M:%S"), printable(line), flush=True)


def _summary(built: Built) -> str:
    names = [
        f"{name} ({counted(rows, 'row')} changed)" if rows else name
        for name, rows in sorted(built.changed.items())
    ]
    parts = [f"Built {', '.join(names)} in {built.seconds:.1f} s."] if names else []
    if notices := tally([each for each in built.diagnostics if each.severity == "notice"]):
        parts.append(f"{notices}.")
    if problems := tally([each for each in built.diagnostics if each.severity != "notice"]):
        parts.append(f"{problems} to mend; waiting for the next save.")
    return " ".join(parts) or "Up to date."
