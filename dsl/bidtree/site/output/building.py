"""One build: read the systems, render their files, and bring the output folder up to date."""

import os
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

from bidtree.common.diagnostics import Diagnostic, Where, distinct, error
from bidtree.common.limits import heavy_work
from bidtree.loading.discovery import (
    Loaded,
    Paths,
    absolute,
    discover,
    load_all,
    name_clashes,
    no_systems,
)
from bidtree.loading.load import is_python, name_of
from bidtree.site.output.files import encoded, holds, locked, replace, replace_all, sweep
from bidtree.site.output.pages import (
    BuildOptions,
    ShowNotes,
    built_system,
    shared_files,
    system_files,
)
from bidtree.site.output.record import (
    FILE,
    BuiltSystem,
    OutputRecord,
    fingerprint,
    read_record,
    relative_source,
    without_built,
)
from bidtree.tree.model import System

__all__ = ["BuildOptions", "Outcome", "build_site"]


@dataclass
class Outcome:
    diagnostics: list[Diagnostic] = field(default_factory=list)
    failed: bool = False
    systems: dict[str, System] = field(default_factory=dict)
    """Those that this build wrote."""
    sources: dict[str, Path] = field(default_factory=dict)
    inputs: dict[Path, set[Path]] = field(default_factory=dict)
    """The files that each source read, whether or not it built."""

    def note(self, diagnostics: Collection[Diagnostic], strict: bool = False) -> bool:
        """Take on some problems, and tell whether they fail the build."""
        self.diagnostics = distinct([*self.diagnostics, *diagnostics])
        fails = any(each.fails(strict) for each in diagnostics)
        self.failed = self.failed or fails
        return fails


def build_site(
    paths: Paths,
    out: str | os.PathLike[str],
    options: BuildOptions,
    only: Collection[Path] | None = None,
    keep_going: bool = False,
    progress: Callable[[str], None] = lambda stage: None,
    show: ShowNotes | None = None,
) -> Outcome:
    """Nothing is written if a system is faulty, unless `keep_going` lets the sound ones through.

    With `only`, just those sources are read again, and the others keep their output.
    """
    out, named, outcome = Path(os.path.abspath(out)), [absolute(each) for each in paths], Outcome()
    old = read_record(out)
    sources = without_built(_without_own_output(discover(named), named, out, old), named)
    with heavy_work():
        # A tree that built before is never passed over, however damaged it is now.
        trees = [
            path
            for path in sources
            if path.suffix == ".json" and relative_source(path, out) and _owns(path, out, old)
        ]
        loaded = load_all(_to_read(sources, only, old), [*named, *trees], options.reading, progress)
        outcome.inputs = {each.path: each.inputs for each in loaded}
        faulty = [each for each in loaded if outcome.note(each.diagnostics, options.strict)]
        sound = [each for each in loaded if each.system and each not in faulty]
        rebuilt = [each for each in loaded if each not in faulty]
        waiting = [path for path in sources if path not in outcome.inputs and _owns(path, out, old)]
        if outcome.note(name_clashes([*(each.path for each in sound), *waiting])):
            return outcome
        if outcome.failed and not keep_going:
            return outcome
        if not (sound or keep_going or _kept(old, out, sources, rebuilt)):
            outcome.note([no_systems(named)])
            return outcome

        names = [*_kept(old, out, sources, rebuilt), *(name_of(each.path) for each in sound)]
        taken = {f"{name}.html".casefold() for name in names}

        def is_free(file: str) -> bool:
            return file.casefold() not in taken and old.may_replace(out / file)

        contents: dict[Path, bytes] = {}
        systems: dict[str, BuiltSystem] = {}
        for each in sound:
            assert each.system
            progress(f"writing {each.name}")
            files, problems = system_files(
                each.system, each.name, each.path, options, is_free, show
            )
            if outcome.note(problems, options.strict) and not keep_going:
                return outcome
            systems[each.name] = built_system(each.system, relative_source(each.path, out), files)
            contents.update((out / name, data) for name, data in files.items())

    read = {path for inputs in outcome.inputs.values() for path in inputs}
    with locked(out):
        old = read_record(out)  # Another build may have written here in the meantime.
        systems = _kept(old, out, sources, rebuilt) | systems
        for name, entry in systems.items():
            # A system called `x.practice` takes the place of an earlier build's page for `x`.
            if f"{name}.practice" in systems:
                entry.files = [file for file in entry.files if file != f"{name}.practice.html"]
        for name, text in shared_files(systems, options).items():
            contents[out / name] = encoded(text)
        if outcome.note(_in_the_way(contents, old, read)):
            return outcome
        _write(out, contents, old, systems, read)
    outcome.systems = {each.name: each.system for each in sound if each.system}
    outcome.sources = {name_of(path): path for path in (*waiting, *(each.path for each in sound))}
    return outcome


def _without_own_output(
    sources: list[Path], named: list[Path], out: Path, old: OutputRecord
) -> list[Path]:
    return [path for path in sources if path in named or path.parent != out or not old.wrote(path)]


def _to_read(sources: list[Path], only: Collection[Path] | None, old: OutputRecord) -> list[Path]:
    if only is None:
        return sources
    wanted = set(map(absolute, only))
    # A new data file may be a system or another file's include, so read them all to find out.
    data = {path for path in sources if not is_python(path)}
    if data & wanted and any(name_of(path) not in old.systems for path in data):
        wanted |= data
    return [path for path in sources if path in wanted]


def _owns(source: Path, out: Path, old: OutputRecord) -> bool:
    entry = old.systems.get(name_of(source))
    return entry is not None and entry.source == relative_source(source, out)


def _kept(
    old: OutputRecord, out: Path, sources: list[Path], rebuilt: list[Loaded]
) -> dict[str, BuiltSystem]:
    """The earlier systems whose source still exists, and was not read anew with success."""
    pending = set(sources) - {each.path for each in rebuilt}
    names = {name_of(path) for path in pending if _owns(path, out, old)}

    def lives_elsewhere(entry: BuiltSystem) -> bool:
        source = absolute(out / entry.source)
        return bool(entry.source) and source not in sources and source.exists()

    return {
        name: entry
        for name, entry in old.systems.items()
        if (name in names or lives_elsewhere(entry)) and (out / f"{name}.html").is_file()
    }


def _in_the_way(
    contents: dict[Path, bytes], old: OutputRecord, read: set[Path]
) -> list[Diagnostic]:
    hint = "move or delete it, or choose another folder with -o"
    return [
        error(Where(str(path)), "the build would overwrite this file of yours", hint)
        for path, data in contents.items()
        if (path in read or not old.may_replace(path)) and not holds(path, data)
    ]


def _write(
    out: Path,
    contents: dict[Path, bytes],
    old: OutputRecord,
    systems: dict[str, BuiltSystem],
    read: set[Path],
) -> None:
    # A file that was read as a source is never recorded as ours, even if it equals the output.
    marks = {path.name: [fingerprint(data)] for path, data in contents.items() if path not in read}
    current = {name for entry in systems.values() for name in entry.files}
    new = OutputRecord(
        systems, {name: old.files[name] for name in current & old.files.keys()} | marks
    )
    changed = {path: data for path, data in contents.items() if not holds(path, data)}
    # The record is written first and lists old and new, so that it stays true after a kill.
    either = {name: [*old.files.get(name, ()), *mark] for name, mark in marks.items()}
    replace_all(
        {out / FILE: encoded(OutputRecord(old.systems, old.files | either).text()), **changed}
    )
    for name in old.files.keys() - new.files.keys():
        if out / name not in read and old.wrote(out / name):
            (out / name).unlink()
    replace(out / FILE, new.text())
    sweep(out)
