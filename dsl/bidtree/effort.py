"""Interpreter settings for work on a large tree."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bidtree.limits import MAX_NESTING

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
