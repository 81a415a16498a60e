"""The contents of a site's files."""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bidtree.common.cache import cached
from bidtree.common.diagnostics import Diagnostic, Where, notice
from bidtree.formats.read import ReadOptions
from bidtree.formats.write import export
from bidtree.notation import Notation
from bidtree.site.index import Listing, render_index
from bidtree.site.markup import Links
from bidtree.site.notes.page import Material, render_notes
from bidtree.site.output.files import encoded
from bidtree.site.output.record import BuiltSystem, vouching_for
from bidtree.site.practice import render_practice
from bidtree.tree.model import Note, System
from bidtree.tree.to_json import to_json


@dataclass(frozen=True)
class BuildOptions:
    locale: str | None = None
    """With `variant`, the page's default notation; by default the author's."""
    variant: str | None = None
    history: bool = False
    strict: bool = False
    reading: ReadOptions = field(default_factory=ReadOptions)


ShowNotes = Callable[[System, str, str], None]
"""Takes a system, its name and its notes' page, before the slower files beside it are made."""


def system_files(
    system: System,
    name: str,
    source: Path,
    options: BuildOptions,
    is_free: Callable[[str], bool],
    show: ShowNotes | None = None,
) -> tuple[dict[str, bytes], list[Diagnostic]]:
    """The practice page gives way unless its name `is_free`, since older sites had none."""
    notation = Notation(options.locale or system.locale, options.variant or system.variant)
    files: dict[str, bytes] = {}
    later: dict[str, Callable[[], str]] = {
        f"{name}.json": lambda: to_json(system),
        f"{name}.bboalert": lambda: export(system, "bboalert").text,
    }
    problems: list[Diagnostic] = []
    if system.card is not None:
        from bidtree.site.card import render_card

        files[f"{name}.card.html"] = encoded(render_card(system, name, notation))
    history = None
    if options.history:
        from bidtree.site.report import Notes, as_html, site_history

        history, problems = site_history(source, system, notation=notation, reading=options.reading)
        if history is not None:
            notes = Notes(f"{name}.html", system)
            files[f"{name}.history.html"] = encoded(as_html(history, notation, notes))
    material = Material(system, notation)
    if is_free(practice := f"{name}.practice.html"):
        later[practice] = lambda: render_practice(material, name, history)
    else:
        message = f"there is no practice page, since the name {practice} is taken"
        problems.append(notice(Where(str(source)), message, "rename that file or that system"))
    page = render_notes(material, name, _links(name, [*files, *later]))
    if show:
        show(system, name, page)
    files[f"{name}.html"] = encoded(page)
    del page  # The largest text of all, and there are more to make.
    files |= {file: encoded(make()) for file, make in later.items()}
    beside = [each for file, each in files.items() if not file.endswith(".html")]
    files[f"{name}.html"] = vouching_for(files[f"{name}.html"], beside)
    return files, problems


def built_system(system: System, source: str, files: Collection[str]) -> BuiltSystem:
    # An extension's first note is its base's, and describes that.
    notes = (item.text for item in system.items[:1] if isinstance(item, Note) and not system.base)
    summary = (system.description or next(notes, "")).partition("\n\n")[0]
    rows = sum(1 for _ in system.walk())
    rest = system.locale, system.variant, system.card
    return BuiltSystem(system.name, system.author, summary, rows, source, sorted(files), *rest)


def shared_files(systems: Mapping[str, BuiltSystem], options: BuildOptions) -> dict[str, str]:
    notations = {(entry.locale, entry.variant) for entry in systems.values()}
    locale, variant = next(iter(notations)) if len(notations) == 1 else ("en", "classic")
    listed = sorted(systems.items())
    listings = [
        Listing(
            name=name,
            title=entry.title,
            author=entry.author,
            description=entry.description,
            rows=entry.rows,
            links=_links(name, entry.files),
        )
        for name, entry in listed
    ]
    notation = Notation(options.locale or locale, options.variant or variant)
    macros = [macro for _, entry in listed if entry.card for macro in entry.card["macros"]]
    return {
        "card.html": _editor(macros, notation),
        "index.html": render_index(listings, notation=notation),
    }


def _editor(macros: list[dict[str, Any]], notation: Notation) -> str:
    """It changes only with these, so most builds never load the card's code."""

    def render() -> str:
        from bidtree.site.card import render_editor

        return render_editor([System("", card={"macros": macros})], notation)

    return cached(render, "editor", json.dumps(macros), repr(notation))


def _links(name: str, files: Collection[str]) -> Links:
    def link(suffix: str) -> str | None:
        return name + suffix if name + suffix in files else None

    return Links(
        index="index.html",
        practice=link(".practice.html"),
        card=link(".card.html"),
        alerts=link(".bboalert"),
        history=link(".history.html"),
        json=link(".json"),
    )
