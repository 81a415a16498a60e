"""Running builds in worker processes, one at a time."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryDirectory

from bidtree.common.diagnostics import Where, error
from bidtree.watch.messages import Job, Result

# The worker finds its modules just as this process does, however that was started.
_START = "import sys; sys.path[:] = sys.argv[1:]; from bidtree.watch.worker import main; main()"


class Worker:
    """A process that waits for one job."""

    def __init__(self) -> None:
        # In a session of its own, Ctrl-C does not reach it, and it ends with all that it started.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        self._reader: threading.Thread | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        self._is_stopped = False

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def run(self, job: Job, finished: "Callable[[Worker, Result], None]") -> None:
        """Returns at once. Another thread calls `finished`, unless the worker is stopped first."""
        if job.options.history:
            self._scratch = TemporaryDirectory(prefix="bidtree-", ignore_cleanup_errors=True)
            job = job._replace(scratch=self._scratch.name)
        self._reader = threading.Thread(target=self._converse, args=(job, finished), daemon=True)
        self._reader.start()

    def stop(self) -> None:
        self._is_stopped = True
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        if self._reader:
            self._reader.join(1)
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                if pipe:
                    pipe.close()
        if self._scratch:
            self._scratch.cleanup()

    def _converse(self, job: Job, finished: "Callable[[Worker, Result], None]") -> None:
        assert self._process.stdin and self._process.stdout
        stage = "starting"
        try:
            self._process.stdin.write(pickle.dumps(job))
            self._process.stdin.flush()
            while isinstance(result := pickle.load(self._process.stdout), str):
                stage = result
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            result = _crash(job, stage, self._process.wait())
        if not self._is_stopped:
            finished(self, result)


def _crash(job: Job, stage: str, status: int) -> Result:
    where = min(job.only) if len(job.only) == 1 else job.paths[0]
    problem = error(
        Where(str(where)),
        f"the build ended suddenly while {stage}, with status {status}",
        "a system may have run out of memory, or ended the process itself",
    )
    return Result({None: [problem]}, is_complete=False)
