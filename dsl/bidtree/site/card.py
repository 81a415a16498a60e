"""The editor as one HTML file: blank as `card.html`, or holding a system's card."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any
from urllib.parse import quote

from jinja2.utils import htmlsafe_json_dumps

from bidtree.cards.model.checks import CHECKS
from bidtree.cards.model.checks.essentials import ESSENTIALS
from bidtree.cards.model.fields import AREAS, FIELDS, title
from bidtree.cards.model.help import HELP
from bidtree.cards.model.layouts import DEFAULT_LAYOUT, LAYOUTS, drawings
from bidtree.cards.model.links import LINKS
from bidtree.cards.model.macro import PARTS, steps
from bidtree.cards.model.stored import FORMAT, MAX_FILE_BYTES, step_to_json
from bidtree.cards.model.values import MAX_TEXT, POINTS, PROPER_NAMES, RANGE, show
from bidtree.cards.readings import contradiction
from bidtree.macros import BUILT_IN
from bidtree.rules.auctions import show_auction
from bidtree.rules.calls import BIDS, show_call
from bidtree.rules.strains import SYMBOLS
from bidtree.site.assets import joined, script, template
from bidtree.site.guides import guide
from bidtree.tree.model import System

Json = dict[str, Any]
STYLES = ("page", "panels", "sheet", "controls", "print")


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
        "checks": [_check_against_notes(note, notes_page) for note in system.card["notes"]],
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
        layouts=drawings(),
        model=_model_json(),
        data=_as_json(data),
        style=joined(*(f"card/{name}.css" for name in STYLES)),
        script=script("card/main.js"),
        user_guide=guide("card"),
        conventions_guide=guide("adding-conventions"),
    )


def card_model() -> Json:
    """What every editor is told. `site_templates/card/core/types.d.ts` gives its shape."""
    built_in = [
        {
            "name": macro.name,
            "group": macro.group,
            "about": macro.about,
            "python": python,
            "steps": [step_to_json(step) for step in steps(macro)],
        }
        for python, macro in BUILT_IN.items()
    ]
    return {
        "format": FORMAT,
        "maxText": MAX_TEXT,
        "maxFile": MAX_FILE_BYTES,
        "bids": {bid: show_call(bid) for bid in BIDS},
        "suits": SYMBOLS,
        "patterns": {"points": POINTS, "range": RANGE.pattern},
        "properNames": PROPER_NAMES,
        "parts": PARTS,
        "areas": AREAS,
        "fields": {
            name: {key: value for key, value in field._asdict().items() if value and key != "id"}
            for name, field in FIELDS.items()
        },
        "layouts": drawings(),
        "layoutNames": list(LAYOUTS),
        "defaultLayout": DEFAULT_LAYOUT,
        "links": [link._asdict() for link in LINKS],
        "checks": [check._asdict() for check in CHECKS],
        "essentials": [need._asdict() for need in ESSENTIALS],
        "macros": built_in,
        "help": {
            topic: [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]
            for topic, text in HELP.items()
        },
    }


def _check_against_notes(note: Json, notes_page: str) -> Json:
    """A check that the card, as it is edited, still agrees with one row of its system."""
    name, auction = note["field"], show_auction(note["auction"])
    said = " or ".join(show(FIELDS[name], value) or "no" for value in note["values"])
    return {
        "severity": "warning",
        "test": contradiction(name, note["values"], BUILT_IN).data,
        "message": f"{title(name)} disagrees with your notes, where {auction} gives “{said}”.",
        "fields": [name],
        "notes": [],
        "link": {"text": f"{auction} in the notes", "href": f"{notes_page}#{note['anchor']}"},
    }


@cache
def _model_json() -> str:
    return _as_json(card_model())


def _as_json(data: object) -> str:
    return htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))
