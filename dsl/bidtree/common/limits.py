"""Limits on input, far above real use, so that a runaway file is refused and not waited for."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_DIVISOR = int(os.environ.get("BIDTREE_TEST_DIVISOR", 1))
"""Lets a test reach a limit sooner."""

MAX_ROWS = 500_000 // _DIVISOR
"""Rows in one system, once patterns, pastes and copies are spelled out."""

MAX_TEXT = 200_000_000 // _DIVISOR
"""Characters in the auctions, meanings and notes of one system, spelled out likewise."""

MAX_NESTING = 400
"""Blocks inside one another, and calls in one auction. The longest legal auction has 319."""

MAX_INCLUDE_DEPTH = 50
"""Files that include one another, and systems that extend one another."""

MAX_FILE_BYTES = 200 * 1024 * 1024
"""The size of one input file."""

_FRAMES_PER_LEVEL = 20


@contextmanager
def heavy_work() -> Iterator[None]:
    """Allow recursion down the longest auction, and pause the garbage collector.

    A build makes many objects and frees few, so collecting only rescans them.
    """
    collecting, limit = gc.isenabled(), sys.getrecursionlimit()
    gc.disable()
    sys.setrecursionlimit(max(limit, MAX_NESTING * _FRAMES_PER_LEVEL))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        if collecting:
            gc.enable()
