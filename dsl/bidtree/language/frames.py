"""Finds the author's lines on Python's call stack."""

import os
import sys
from bisect import bisect_right
from functools import cache
from types import CodeType, FrameType

from bidtree.common.diagnostics import Where
from bidtree.common.resources import EXAMPLES

_PACKAGE = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "")
_PYTHON = os.path.join(os.path.dirname(os.__file__), "")
MOST_CALLERS = 8
_LONG_CODE = 2000


@cache
def is_authors(file: str) -> bool:
    """Whether a file is neither bidtree's nor Python's. The examples count as an author's."""
    if file.startswith(_PACKAGE):
        return os.path.realpath(file).startswith(os.path.join(EXAMPLES, ""))
    return not file.startswith("<frozen") and (not file.startswith(_PYTHON) or "-packages" in file)


def authors_frame() -> FrameType:
    """The innermost frame that is the author's: a library convention counts as one line."""
    frame = sys._getframe(1)
    while frame.f_back and not is_authors(frame.f_code.co_filename):
        frame = frame.f_back
    return frame


def module_frame(frame: FrameType) -> FrameType:
    """The frame of the file whose top level is running."""
    while frame.f_back and not _is_top_level(frame):
        frame = frame.f_back
    return frame


def _is_top_level(frame: FrameType) -> bool:
    code = frame.f_code
    return code.co_name == "<module>" and not code.co_filename.startswith("<")


class Locator:
    """Names lines, with the calls that led to them from the frame where a system began."""

    def __init__(self, start: FrameType | None) -> None:
        self.start = start
        self._tables: dict[int, tuple[CodeType, list[int], list[int]]] = {}

    def locate(self, frame: FrameType) -> tuple[Where, bool]:
        """The place, and whether it was reached by importing a module."""
        file, line = frame.f_code.co_filename, self._line(frame)
        callers: list[Where] = []
        while frame is not self.start and frame.f_back and not _is_top_level(frame):
            frame = frame.f_back
            if len(callers) < MOST_CALLERS and is_authors(frame.f_code.co_filename):
                callers.append(Where(frame.f_code.co_filename, self._line(frame)))
        imported = frame is not self.start and self._runs_beneath_start(frame)
        return Where(file, line, tuple(callers)), imported

    def _runs_beneath_start(self, frame: FrameType | None) -> bool:
        while frame and frame is not self.start:
            frame = frame.f_back
        return frame is not None

    def _line(self, frame: FrameType) -> int:
        # f_lineno scans the code from its start, which is quadratic over a long file.
        if frame.f_lasti < _LONG_CODE:
            return frame.f_lineno
        code = frame.f_code
        if id(code) not in self._tables:
            offsets, lines = [0], [code.co_firstlineno]
            for offset, _, line in code.co_lines():
                if line and line != lines[-1]:
                    offsets.append(offset)
                    lines.append(line)
            self._tables[id(code)] = code, offsets, lines
        _, offsets, lines = self._tables[id(code)]
        return lines[bisect_right(offsets, frame.f_lasti) - 1]
