"""A subprocess for running an author's Python where nobody can press Ctrl-C on an endless loop."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from traceback import walk_stack
from typing import Any, BinaryIO, NoReturn, TypeVar

from bidtree.common.diagnostics import Where, error
from bidtree.common.inputs import note_read
from bidtree.common.limits import heavy_work
from bidtree.language.frames import Locator, is_authors

TIMEOUT = 20.0
"""Seconds that one Python file may run. The largest system that bidtree accepts needs far fewer."""

_START = "import sys; sys.path[:] = {path}; from {module} import serve; serve({timeout}, {modules})"
_Answer = TypeVar("_Answer")


class TimedOut(Exception):
    """The system in `file` was stopped, having reached the line `where`."""

    def __init__(self, file: str, where: Where) -> None:
        super().__init__(file, where)
        self.file = file
        self.problem = error(where, "the file was stopped here because it ran for too long")


class Crashed(Exception):
    """The process ended without an answer."""

    def __init__(self, stage: str, status: int) -> None:
        super().__init__(f"the build ended suddenly while {stage}, with status {status}")


class Worker:
    """It imports `modules` while it waits for the first call."""

    def __init__(self, *modules: str) -> None:
        path = list(map(str, sys.path))
        start = _START.format(path=ascii(path), module=__name__, timeout=TIMEOUT, modules=modules)
        # In a session of its own, Ctrl-C does not reach it, and it ends with all that it started.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", start],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(
        self,
        function: Callable[..., _Answer],
        *arguments: object,
        hear: Callable[[Any], None] = lambda news: None,
    ) -> _Answer:
        """Run a function there. After TimedOut or Crashed, the worker is of no more use.

        `hear` gets what the function passes to `tell` meanwhile.
        """
        assert self._process.stdin and self._process.stdout
        stage, kind = "starting", "stage"
        try:
            self._process.stdin.write(pickle.dumps((function, arguments)))
            self._process.stdin.flush()
            while kind in ("stage", "news"):
                kind, value = pickle.load(self._process.stdout)
                if kind == "stage":
                    stage = value
                elif kind == "news":
                    hear(value)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise Crashed(stage, self._process.wait()) from None
        if kind == "raised":
            raise value
        answer: _Answer = value
        return answer

    def stop(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                if pipe:
                    pipe.close()


def tell(news: object) -> None:
    """Called in the worker, to hand over part of an answer early."""
    _send("news", news)


def tell_stage(stage: str) -> None:
    """Called in the worker, so that a crash can say what was being done."""
    _send("stage", stage)


def serve(timeout: float, modules: tuple[str, ...]) -> NoReturn:
    """The worker's own main function."""
    requests, _ = _pipes()
    for module in modules:
        import_module(module)
    sys.addaudithook(_note_opened)
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(requests, calls), daemon=True).start()
    threading.Thread(target=_time, args=(threading.get_ident(), timeout), daemon=True).start()
    while True:
        function, arguments = calls.get()
        with heavy_work():
            try:
                _send("returned", function(*arguments))
            except Exception as failure:
                _send("raised", failure)


@cache
def _pipes() -> tuple[BinaryIO, BinaryIO]:
    """They move aside, so that a system's own print() and input() cannot reach them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _send(kind: str, value: object) -> None:
    with suppress(OSError):
        sys.stdout.flush()
    _, answers = _pipes()
    answers.write(pickle.dumps((kind, value)))
    answers.flush()


def _receive(requests: BinaryIO, calls: queue.SimpleQueue[Any]) -> NoReturn:
    """The pipe closes however the parent ends, even if it is killed, and the worker ends too."""
    with suppress(Exception):
        while True:
            calls.put(pickle.load(requests))
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def _time(thread: int, timeout: float) -> None:
    """Only the author's files are timed: bidtree's own work on a large system may take longer."""
    running, since = None, 0.0
    while True:
        time.sleep(0.25)
        stack = [frame for frame, _ in walk_stack(sys._current_frames()[thread])]
        # Generated code, such as the line that started this process, has no file.
        own = [f for f in stack if is_authors(name := f.f_code.co_filename) and name[:1] != "<"]
        top = next((frame for frame in reversed(own) if frame.f_code.co_name == "<module>"), None)
        if top is None or top is not running:
            running, since = top, time.monotonic()
        elif time.monotonic() - since > timeout:
            _send("raised", TimedOut(top.f_code.co_filename, Locator(None).locate(own[0])[0]))
            return


def _note_opened(event: str, arguments: tuple[object, ...]) -> None:
    """A data file that a system opens for itself counts among its inputs."""
    if event == "open" and arguments[1] == "r" and isinstance(arguments[0], (str, os.PathLike)):
        file = os.path.abspath(os.fsdecode(arguments[0]))
        if is_authors(file) and not file.endswith(".pyc") and "-packages" not in file:
            note_read(file)
