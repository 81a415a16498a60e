"""The loop of watch mode: look for saves, build, and tell the terminal and the open pages."""

from __future__ import annotations

import queue
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bidtree.common.diagnostics import Diagnostic
from bidtree.watch.preview import Preview
from bidtree.watch.saves import Alarm
from bidtree.watch.sources import Sources
from bidtree.watch.worker import Builder, Draft, Job, Result

if TYPE_CHECKING:
    from bidtree.site.output.building import BuildOptions

SLOW = 10.0
"""Seconds after which a build is said to be still running."""
STILL_BUILDING = "Still building. If a system loops forever, mend it and save again."

_Message = tuple[Builder, Draft | Result]
_LOOK_ANYWAY = 0.5
_PAGE_LOADS = 0.3
"""Seconds before the next worker starts, which would compete with the browser's reload."""


class Built(NamedTuple):
    """A build has ended."""

    diagnostics: list[Diagnostic]
    """All that are still true, from this build or an earlier one."""
    changed: dict[str, int]
    """For each system that was built, how many of its rows are new or different."""
    seconds: float


class Watcher:
    def __init__(self, paths: list[Path], out: Path, options: BuildOptions, preview: Preview):
        self._paths, self._out, self._options, self._preview = paths, out, options, preview
        self._sources = Sources(paths, out)
        self._inbox: queue.SimpleQueue[_Message | None] = queue.SimpleQueue()
        self._alarm = Alarm(lambda: self._inbox.put(None))
        self._spare: Builder | None = None
        self._busy: Builder | None = None
        self._waiting: set[Path] = set()
        """The sources that have changed since they were last built."""
        self._problems: dict[Path | None, list[Diagnostic]] = {}
        self._names: dict[str, Path] = {}
        self._history = b""
        self._started = self._started_ns = 0

    def run(self) -> Iterator[Built | str]:
        """Yields each build, or a notice, until it is interrupted."""
        self._start(self._sources.changed() or set())
        is_slow = False
        while True:
            self._alarm.watch(self._sources.folders())
            message, was_idle = self._next_message(), not self._busy
            if message and message[0] is self._busy:
                if isinstance(message[1], Draft):
                    self._preview.show(message[1])
                else:
                    is_slow = False
                    yield self._finish(message[1])
            elif not message and not self._busy and not self._spare:
                self._spare = Builder()
            stale, lost = self._sources.changed(retry=was_idle), self._lost()
            if stale is not None or lost:
                is_slow = False
                self._start((stale or set()) | lost)
            elif self._busy and not is_slow and self._seconds() > SLOW:
                is_slow = True
                self._preview.announce(STILL_BUILDING)
                yield STILL_BUILDING

    def close(self) -> None:
        for worker in (self._busy, self._spare):
            if worker:
                worker.stop()
        self._alarm.stop()

    def _next_message(self) -> _Message | None:
        with suppress(queue.Empty):
            return self._inbox.get(timeout=_LOOK_ANYWAY if self._spare else _PAGE_LOADS)
        return None

    def _lost(self) -> set[Path]:
        """The sources whose page has been deleted. Each is given once, since it may not build."""
        if self._busy:
            return set()
        names = [name for name in self._names if not (self._out / f"{name}.html").is_file()]
        return {self._names.pop(name) for name in names}

    def _start(self, stale: set[Path]) -> None:
        """A build that is still running is out of date, and may never end."""
        if self._busy:
            self._busy.stop()
        if self._spare and not self._spare.is_alive:
            self._spare.stop()
            self._spare = None
        self._waiting = (self._waiting | stale) & self._sources.present
        self._busy, self._spare = self._spare or Builder(), None
        self._started, self._started_ns = time.monotonic_ns(), time.time_ns()
        job = Job(self._paths, self._out, self._options, set(self._waiting), self._history)
        builder = self._busy
        builder.run(job, lambda news: self._inbox.put((builder, news)))

    def _finish(self, result: Result) -> Built:
        present, tried = self._sources.present, self._waiting
        self._problems = {
            source: problems
            for source, problems in self._problems.items()
            if source in present and source not in tried
        } | result.diagnostics
        faulty = (
            tried
            if not result.is_complete
            else {
                source
                for source in tried - set(result.sources.values())
                if self._problems.get(source)
            }
        )
        # A faulty system keeps its last good page.
        self._names = result.sources | {
            name: source
            for name, source in self._names.items()
            if source in present and (source in faulty or source not in tried)
        }
        problems = list(dict.fromkeys(each for found in self._problems.values() for each in found))
        changed = self._preview.publish(result.rows, set(self._names), problems, result.drafted)
        built = Built(problems, changed, self._seconds())

        self._sources.built(result.inputs, faulty, self._started_ns)
        self._history = result.history or self._history
        if result.is_complete:
            self._waiting = set()
        if self._busy:
            self._busy.stop()
        self._busy = None
        return built

    def _seconds(self) -> float:
        return (time.monotonic_ns() - self._started) / 1e9
