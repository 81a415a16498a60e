"""A real `bidtree watch`, in a process of its own."""

import os
import queue
import re
import signal
import subprocess
import sys
import threading
import time
from http.client import HTTPConnection

from support.history import source

SECONDS = 60
"""Only a failing test waits this long."""

_START = """
import sys
from bidtree.cli.main import main
from bidtree.loading import worker
from bidtree.watch import watcher
worker.TIMEOUT, watcher.SLOW = {patience}, {slow}
sys.exit(main())
"""


class Watching:
    def __init__(self, folder, *arguments, patience=600, slow=600):
        self.folder = folder
        start = _START.format(patience=patience, slow=slow)
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", start, "watch", "--port", "0", *map(str, arguments)],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PYTHONUTF8": "1", "BIDTREE_EDITOR": ""},
        )
        self.seen, self._lines = [], queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def ready(self):
        """Waits for the first build."""
        self.url, port = self.wait_for(r"http://127\.0\.0\.1:(\d+)/").group(0, 1)
        self.port = int(port)
        self.wait_for(r"^\d\d:\d\d:\d\d (?!Still)")
        return self

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(None)

    def wait_for(self, pattern):
        """The next line of the terminal that matches."""
        while True:
            try:
                line = self._lines.get(timeout=SECONDS)
            except queue.Empty:
                line = None
            assert line is not None, f"never saw {pattern!r} in:\n{''.join(self.seen)}"
            self.seen.append(line)
            if found := re.search(pattern, line):
                return found

    def save(self, body, name="ours.py"):
        return write(self.folder, body, name)

    def get(self, path, host=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=SECONDS)
        connection.request("GET", path, headers={"Host": host} if host else {})
        response = connection.getresponse()
        answer = response.status, response.read().decode()
        connection.close()
        return answer

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        status = self.process.wait(SECONDS)
        # Workers share this pipe, so it ends only when the last of them has.
        self._reader.join(SECONDS)
        assert not self._reader.is_alive(), "something that the watcher started is still running"
        self.process.stdout.close()
        return status


def write(folder, body, name="ours.py"):
    path = folder / "systems" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source(body) if name.endswith(".py") else body, encoding="utf-8")
    return path


def until(condition):
    deadline = time.monotonic() + SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
