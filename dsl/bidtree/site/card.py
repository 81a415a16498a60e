"""The editor as one HTML file: blank as `card.html`, or holding a system's card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from urllib.parse import quote

from jinja2.utils import htmlsafe_json_dumps

from bidtree.cards.fields import FIELDS, title
from bidtree.cards.knowledge import check_against_notes, knowledge
from bidtree.cards.values import show
from bidtree.site.assets import joined, template
from bidtree.tree.model import System

STYLES = ("page", "panels", "sheet", "controls", "print")
SCRIPTS = (
    "knowledge", "dom", "logic", "engine", "files", "python", "storage", "session", "words",
    "controls", "sheet", "fit", "buttons", "checks", "summary", "dialogs", "cards", "sharing",
    "main",
)  # fmt: skip


def has_card(system: System) -> bool:
    return system.card is not None


def render_editor(systems: Iterable[System]) -> str:
    """The blank editor, with a button for each macro that these systems define."""
    own = {
        (macro["group"], macro["name"]): macro
        for system in systems
        for macro in (system.card["macros"] if system.card else ())
    }
    return _render({"macros": list(own.values()), "checks": [], "system": None})


def render_card(system: System, name: str) -> str:
    """The editor on this system's card. `name` is the stem of the system's own page."""
    assert system.card is not None
    notes_page = f"{quote(name)}.html"
    fields = system.card["fields"]
    data = {
        "macros": system.card["macros"],
        "checks": [check_against_notes(note, notes_page) for note in system.card["notes"]],
        "system": {"name": name, "card": {"layout": system.card["layout"], "fields": fields}},
    }
    agreements = [(title(key), show(FIELDS[key], value)) for key, value in fields.items()]
    return _render(data, system.name or name, notes_page, agreements)


def _render(
    data: object, system: str = "", notes_page: str = "", agreements: Sequence[object] = ()
) -> str:
    return template("card/card.html.jinja").render(
        system=system,
        notes_page=notes_page,
        agreements=agreements,
        knowledge=_shared_knowledge(),
        data=_as_json(data),
        style=joined(*(f"card/{name}.css" for name in STYLES)),
        script=joined(*(f"card/{name}.js" for name in SCRIPTS)),
        user_guide=joined("card/guides/card.html"),
        conventions_guide=joined("card/guides/adding-conventions.html"),
    )


@cache
def _shared_knowledge() -> str:
    return _as_json(knowledge())


def _as_json(data: object) -> str:
    return htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))
