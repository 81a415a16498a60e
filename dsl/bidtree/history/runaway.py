"""Stopping a system file that loops forever, where its author cannot be asked to press Ctrl-C."""

import ctypes
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

PATIENCE = 20.0
"""Seconds that one file may run. The largest system that bidtree accepts needs far fewer."""


class EndlessLoop(Exception):
    def __str__(self) -> str:
        return "the file was stopped here because it ran for too long"


@contextmanager
def stopping_endless_loops(seconds: float | None = None) -> Iterator[None]:
    """Raise EndlessLoop inside a module that has run for too long.

    It fails like any other faulty system, at the author's line, and the others still build.
    """
    done = threading.Event()
    started = set(_modules(sys._getframe()))
    guard = threading.Thread(
        target=_guard, args=(threading.get_ident(), started, seconds or PATIENCE, done), daemon=True
    )
    guard.start()
    try:
        yield
    finally:
        done.set()
        guard.join()


def _guard(thread: int, started: set[FrameType], seconds: float, done: threading.Event) -> None:
    running, since = None, 0.0
    while not done.wait(0.25):
        modules = [each for each in _modules(sys._current_frames()[thread]) if each not in started]
        if not modules or modules[-1] is not running:
            running, since = modules[-1] if modules else None, time.monotonic()
        elif time.monotonic() - since > seconds:
            # Unlike a signal, this works in any thread and on Windows.
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread), ctypes.py_object(EndlessLoop)
            )


def _modules(frame: FrameType | None) -> Iterator[FrameType]:
    """The modules that are being run, innermost first."""
    while frame:
        if frame.f_code.co_name == "<module>":
            yield frame
        frame = frame.f_back
