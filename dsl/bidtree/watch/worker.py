"""One build for watch mode, in a worker process of its own so that its modules are fresh.

The worker is started ahead of time and imports everything while it waits, so a save is quick.
"""

from __future__ import annotations

import os
import pickle
import tempfile
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error
from bidtree.history.log import remembered
from bidtree.loading.load import source_path
from bidtree.loading.worker import Crashed, TimedOut, Worker, tell, tell_stage
from bidtree.site.output.building import BuildOptions, Outcome, build_site
from bidtree.site.output.files import encoded
from bidtree.tree.model import Note, Row, Rule, System, walk_items
from bidtree.tree.stated import first_uses

_LOADED_AHEAD = (
    __name__,
    "bidtree.compiler.compile",
    "bidtree.conventions",
    "bidtree.macros",
    "bidtree.loading.run",
    "bidtree.site.card",
    "markdown_it",
)


class Job(NamedTuple):
    paths: list[Path]
    out: Path
    options: BuildOptions
    only: set[Path]
    """The sources to build. The other systems keep their output."""
    history: bytes
    """What earlier workers learnt of the commits, so that a save does not rebuild them all."""
    scratch: str | None = None
    """Where temporary files go, since a worker that is stopped cannot clear up after itself."""


class RowFacts(NamedTuple):
    """What the page needs to know of a row while watching."""

    anchor: str
    file: str
    line: int
    said: Hashable
    """Its auction and all that it says, to tell whether it has changed."""
    when: int


class Draft(NamedTuple):
    """A system's notes, ahead of the files that are written with them."""

    name: str
    rows: list[RowFacts]
    page: bytes


@dataclass
class Result:
    diagnostics: dict[Path | None, list[Diagnostic]] = field(default_factory=dict)
    """By the source that they came from; None for those that belong to the site."""
    inputs: dict[Path, set[Path]] = field(default_factory=dict)
    rows: dict[str, list[RowFacts]] = field(default_factory=dict)
    """By name, for each system that was built."""
    drafted: set[str] = field(default_factory=set)
    """The names of those that had a `Draft`."""
    sources: dict[str, Path] = field(default_factory=dict)
    is_complete: bool = True
    """False if nothing could be written, so that its sources still have to be built."""
    history: bytes = b""


class Builder:
    """Waits for one job."""

    def __init__(self) -> None:
        self._worker = Worker(*_LOADED_AHEAD)
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._is_stopped = False
        self._changing_worker = threading.Lock()

    @property
    def is_alive(self) -> bool:
        return self._worker.is_alive

    def run(self, job: Job, hear: Callable[[Draft | Result], None]) -> None:
        """Returns at once. Another thread calls `hear` with any drafts, and then the result."""
        if job.options.history:
            self._scratch = tempfile.TemporaryDirectory(
                prefix="bidtree-", ignore_cleanup_errors=True
            )
            job = job._replace(scratch=self._scratch.name)
        threading.Thread(target=lambda: hear(self._result(job, hear)), daemon=True).start()

    def stop(self) -> None:
        with self._changing_worker:
            self._is_stopped = True
            self._worker.stop()
        if self._scratch:
            self._scratch.cleanup()

    def _result(self, job: Job, hear: Callable[[Draft], None]) -> Result:
        try:
            return self._worker.call(_build, job, hear=hear)
        except TimedOut as stop:
            return self._without(job, source_path(stop.file), stop.problem, hear)
        except Crashed as crash:
            where = Where(str(min(job.only) if len(job.only) == 1 else job.paths[0]))
            hint = "a system may have run out of memory, or ended the process itself"
            problems = [error(where, str(crash), hint)]
        except BuildError as failure:
            problems = failure.diagnostics
        except OSError as failure:
            where = Where(str(failure.filename or job.out))
            problems = [error(where, failure.strerror or str(failure))]
        except Exception as failure:
            problems = [error(Where(str(job.paths[0])), f"the build failed: {failure!r}")]
        return Result({None: problems}, is_complete=False)

    def _without(
        self, job: Job, source: Path, problem: Diagnostic, hear: Callable[[Draft], None]
    ) -> Result:
        """One system loops forever, so a new worker builds the others."""
        with self._changing_worker:
            if self._is_stopped or source not in job.only:
                return Result({None: [problem]}, is_complete=False)
            self._worker.stop()
            self._worker = Worker(*_LOADED_AHEAD)
        result = self._result(job._replace(only=job.only - {source}), hear)
        result.diagnostics[source] = [problem]
        result.inputs[source] = {
            Path(each.file) for each in (problem.where, *problem.where.callers)
        }
        result.sources = {name: each for name, each in result.sources.items() if each != source}
        return result


def _build(job: Job) -> Result:
    """Runs in the worker."""
    tempfile.tempdir = job.scratch
    remembered.update(pickle.loads(job.history) if job.history else {})
    drafts: dict[str, list[RowFacts]] = {}

    def show(system: System, name: str, page: str) -> None:
        # The alerts of general rules may take longer than all the rest.
        if system.rules:
            drafts[name] = _facts(system)
            tell(Draft(name, drafts[name], encoded(page)))

    outcome = build_site(
        job.paths, job.out, job.options, job.only, keep_going=True, progress=tell_stage, show=show
    )
    rows = {name: drafts.get(name) or _facts(system) for name, system in outcome.systems.items()}
    is_written = bool(outcome.sources) or not outcome.failed
    history = pickle.dumps(remembered)
    problems = _by_source(outcome)
    return Result(problems, outcome.inputs, rows, set(drafts), outcome.sources, is_written, history)


def _by_source(outcome: Outcome) -> dict[Path | None, list[Diagnostic]]:
    """A problem that no built system claims goes to each failed source that read its file."""
    found: dict[Path | None, list[Diagnostic]] = {
        outcome.sources[name]: list(system.diagnostics) for name, system in outcome.systems.items()
    }
    built, claimed = set(found), {each for problems in found.values() for each in problems}
    for problem in outcome.diagnostics:
        if problem in claimed:
            continue
        file = Path(os.path.abspath(problem.file))
        readers: list[Path | None] = [
            source
            for source, read in outcome.inputs.items()
            if file == source or (file in read and source not in built)
        ]
        for source in readers or [None]:
            found.setdefault(source, []).append(problem)
    return found


def _facts(system: System) -> list[RowFacts]:
    items: list[Row | Rule] = [*system.walk(), *system.rules]
    said = [*((_said(each), each) for each in items), *first_uses(system).items()]
    return [RowFacts(x.anchor, x.where.file, x.where.line, words, x.when) for words, x in said]


def _said(item: Row | Rule) -> Hashable:
    if isinstance(item, Rule):
        # Its rows share its anchor, so it is marked as a whole.
        inside = walk_items([each for case in item.cases for each in case.items])
        said = ((_said(x), x.when) for x in inside if isinstance(x, Row))
        return item.tests, *_notes(item), *said
    return item.auction, item.says.agreed(), *_notes(item)


def _notes(item: Row | Rule) -> list[str]:
    return [each.text for each in item.items if isinstance(each, Note)]
