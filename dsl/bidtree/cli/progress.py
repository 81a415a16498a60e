"""Shows on a terminal what a slow build is doing."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bidtree.text.messages import printable

QUIET_SECONDS = 2.0
_TICK_SECONDS = 0.25


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function that names the current stage."""
    stages = ["starting"]
    if not sys.stderr.isatty():
        yield stages.append
        return
    import threading

    started, finished = time.monotonic(), threading.Event()

    def draw() -> None:
        width, wait = 0, QUIET_SECONDS
        while not finished.wait(wait):
            line = f"{printable(stages[-1])[:60]} ({time.monotonic() - started:.0f} s)"
            width, wait = max(width, len(line)), _TICK_SECONDS
            print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)
        if width:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)

    drawer = threading.Thread(target=draw, daemon=True)
    drawer.start()
    try:
        yield stages.append
    finally:
        finished.set()
        drawer.join()
