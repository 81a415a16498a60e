"""The process that runs one build and exits, so that every build has fresh modules.

It is started ahead of time and imports everything while it waits, so a save pays for neither.
"""

import importlib
import os
import pickle
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error
from bidtree.common.limits import heavy_work
from bidtree.history.opened import record_opened_files
from bidtree.history.runaway import stopping_endless_loops
from bidtree.site.output.building import Outcome, build_site
from bidtree.tree.model import Note, Row, System
from bidtree.watch.messages import Job, Result, RowFacts

_LOADED_AHEAD = (
    "bidtree.compiler.compile",
    "bidtree.conventions",
    "bidtree.macros",
    "bidtree.loading.run",
    "bidtree.site.card",
    "markdown_it",
)


def main() -> None:
    # The pipes move aside, so that a system's own print() and input() cannot reach them.
    jobs, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for module in _LOADED_AHEAD:
        importlib.import_module(module)
    try:
        job: Job = pickle.load(jobs)
    except EOFError:
        return
    threading.Thread(target=_die_with_watcher, args=(jobs.fileno(),), daemon=True).start()
    record_opened_files()
    tempfile.tempdir = job.scratch

    def send(message: Result | str) -> None:
        sys.stdout.flush()
        pickle.dump(message, results)
        results.flush()

    with heavy_work():
        if job.options.history:
            from bidtree.history.log import remembered

            remembered.update(pickle.loads(job.history) if job.history else {})
        result = _build(job, send)
        if job.options.history:
            result.history = pickle.dumps(remembered)
        send(result)
    # Neither freeing a large tree nor a thread that a system started is worth waiting for.
    os._exit(0)


def _die_with_watcher(pipe: int) -> None:
    """The pipe closes however the watcher ends, even if it is killed."""
    os.read(pipe, 1)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


def _build(job: Job, progress: Callable[[str], None]) -> Result:
    try:
        with stopping_endless_loops(job.patience):
            outcome = build_site(
                job.paths, job.out, job.options, only=job.only, keep_going=True, progress=progress
            )
    except BuildError as failure:
        return Result({None: failure.diagnostics}, is_complete=False)
    except OSError as failure:
        problem = error(Where(str(failure.filename or job.out)), failure.strerror or str(failure))
        return Result({None: [problem]}, is_complete=False)
    rows = {name: _facts(system) for name, system in outcome.systems.items()}
    is_written = bool(outcome.sources) or not outcome.failed
    return Result(_by_source(outcome), outcome.inputs, rows, outcome.sources, is_written)


def _by_source(outcome: Outcome) -> dict[Path | None, list[Diagnostic]]:
    """A system that built knows its own. Any other belongs to each failure that read its file."""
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
    return [
        RowFacts(row.anchor, row.where.file, row.where.line, _said(row), row.when)
        for row in system.walk()
    ]


def _said(row: Row) -> str:
    notes = [item.text for item in row.items if isinstance(item, Note)]
    flags = f"{row.alert:d}{row.proposed:d}"
    return "\0".join((row.auction, row.meaning, flags, row.announce, *notes))
