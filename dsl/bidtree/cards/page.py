"""The editor as one HTML file: blank as `card.html`, or holding a system's card."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from bidtree.cards.fields import FIELDS, title
from bidtree.cards.knowledge import check_against_notes, knowledge
from bidtree.cards.values import show
from bidtree.resources import TEMPLATES
from bidtree.tree.model import System

if TYPE_CHECKING:
    from jinja2 import Template

FOLDER = TEMPLATES / "card"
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
    return _render({"knowledge": knowledge(own.values()), "system": None})


def render_card(system: System, name: str) -> str:
    """The editor on this system's card. `name` is the stem of the system's own page."""
    assert system.card is not None
    notes_page = f"{quote(name)}.html"
    fields = system.card["fields"]
    checks = [check_against_notes(note, notes_page) for note in system.card["notes"]]
    start = {"name": name, "card": {"layout": system.card["layout"], "fields": fields}}
    return _render(
        {"knowledge": knowledge(system.card["macros"], checks), "system": start},
        system=system.name,
        notes_page=notes_page,
        agreements=[(title(key), show(FIELDS[key], value)) for key, value in fields.items()],
    )


def _render(data: dict[str, Any], **context: object) -> str:
    # Without "<", no text of a user's can end the script element that holds it.
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return _template().render(data=text, **_assets(), **context)


@cache
def _template() -> Template:
    from jinja2 import Environment, FileSystemLoader

    environment = Environment(
        loader=FileSystemLoader(FOLDER), autoescape=True, keep_trailing_newline=True
    )
    return environment.get_template("card.html.jinja")


@cache
def _assets() -> dict[str, str]:
    def joined(pattern: str, names: Iterable[str]) -> str:
        return "\n".join((FOLDER / pattern.format(name)).read_text("utf-8") for name in names)

    return {
        "style": joined("{}.css", STYLES),
        "script": joined("{}.js", SCRIPTS),
        "user_guide": joined("guides/{}.html", ["card"]),
        "conventions_guide": joined("guides/{}.html", ["adding-conventions"]),
    }
