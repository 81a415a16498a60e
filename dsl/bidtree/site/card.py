"""The editor as one HTML file: blank as `card.html`, or holding a system's card."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from bidtree.cards.model.checks import CHECKS, Stock, stock_phrases
from bidtree.cards.model.checks.essentials import ESSENTIALS
from bidtree.cards.model.fields import AREAS, FIELDS, title
from bidtree.cards.model.help import HELP
from bidtree.cards.model.layouts import DEFAULT_LAYOUT, LAYOUTS, drawings
from bidtree.cards.model.links import LINKS
from bidtree.cards.model.logic import WBF, Test, has, is_true
from bidtree.cards.model.macro import PARTS, steps
from bidtree.cards.model.stored import FORMAT, MAX_FILE_BYTES, macro_from_json, step_to_json
from bidtree.cards.model.values import MAX_CELL, MAX_TEXT, POINTS, PROPER_NAMES, RANGE, Card, show
from bidtree.cards.readings import contradiction, omission
from bidtree.cards.readings.meanings import unread
from bidtree.cards.wbf import draft_card, printed_fields
from bidtree.cards.wbf.claims import Claim
from bidtree.macros import BUILT_IN
from bidtree.notation import English, Notation
from bidtree.notation.page import tables_script
from bidtree.rules.auctions import show_auction
from bidtree.rules.calls import BIDS, show_call
from bidtree.rules.strains import SYMBOLS
from bidtree.site.assets import joined, json_script, script, template
from bidtree.site.guides import guide
from bidtree.text.aliases import ALIASES
from bidtree.text.plain import plain
from bidtree.tree.model import System

Json = dict[str, Any]
STYLES = ("page", "panels", "sheet", "controls", "form", "print", "wbf")


def render_editor(systems: Iterable[System], notation: Notation = English) -> str:
    """The blank editor, with a button for each macro that these systems define."""
    own = {
        (macro["group"], macro["name"]): macro
        for system in systems
        for macro in (system.card["macros"] if system.card else ())
    }
    macros = list(own.values())
    data = {"macros": macros, "checks": [], "stock": _stock(macros), "system": None}
    return _render(data, notation)


def render_card(system: System, name: str, notation: Notation = English) -> str:
    """The editor on this system's card. `name` is the stem of the system's own page."""
    assert system.card is not None
    notes_page = f"{quote(name)}.html"
    fields = system.card["fields"]
    drafted = draft_card(system)
    card = {"layout": system.card["layout"], "fields": fields}
    data = {
        "macros": system.card["macros"],
        "checks": list(_checks_against_notes(system, system.card, drafted.claims, notes_page)),
        "stock": _stock(system.card["macros"], system.card),
        "system": {"name": name, "card": card, "drafted": drafted.cells | drafted.told},
    }
    listed = printed_fields(system, drafted)
    agreements = [(title(key), show(FIELDS[key], value)) for key, value in listed.items()]
    return _render(data, notation, system.name or name, notes_page, agreements)


def _stock(own_macros: list[Json], card: Json | None = None) -> Stock:
    return stock_phrases([*BUILT_IN.values(), *map(macro_from_json, own_macros)], card)


def _render(
    data: object,
    notation: Notation,
    system: str = "",
    notes_page: str = "",
    agreements: Sequence[object] = (),
) -> str:
    return template("card/card.html.jinja").render(
        system=system,
        notation=notation,
        notation_tables=Markup(tables_script()),
        notes_page=notes_page,
        agreements=agreements,
        layouts=drawings(),
        model=_model_json(),
        data=json_script(data),
        style=joined("base/suits.css", *(f"card/{name}.css" for name in STYLES)),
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
        "maxCell": MAX_CELL,
        "maxFile": MAX_FILE_BYTES,
        "bids": {bid: show_call(bid) for bid in BIDS},
        "suits": SYMBOLS,
        "patterns": {"points": POINTS, "range": RANGE.pattern},
        "properNames": PROPER_NAMES,
        "aliases": ALIASES,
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


def _checks_against_notes(
    system: System, card: Json, claims: Iterable[Claim], notes_page: str
) -> Iterator[Json]:
    """Checks that the card, as it is edited, still says what the system's rows say."""

    def check(name: str, test: Test, problem: str, auction: str, anchor: str) -> Json:
        return {
            "severity": "warning",
            "test": test.data,
            "message": f"{title(name)} {problem}",
            "fields": [name],
            "notes": [],
            "link": {"text": f"{auction} in the notes", "href": f"{notes_page}#{anchor}"},
        }

    built = Card(card["layout"], card["fields"])
    for note in card["notes"]:
        name, values, auction = note["field"], note["values"], show_auction(note["auction"])
        said = " or ".join(show(FIELDS[name], value) or "no" for value in values)
        test, omitted = contradiction(name, values, BUILT_IN), omission(name, values)
        if not is_true(omitted.data, built):
            test |= omitted
        problem = f"disagrees with your notes, where {auction} gives “{said}”."
        yield check(name, test, problem, auction, note["anchor"])
    for name, row in unread(system, built, card["stated"]).items():
        auction = show_auction(row.auction)
        problem = f"could not be filled in from {auction}, “{plain(row.meaning)}”."
        yield check(name, ~has(name) & ~WBF, problem, auction, row.anchor)
    for name, test, row, is_open in claims:
        auction = show_auction(row.auction)
        verb = "could not be filled in from" if is_open else "disagrees with your notes at"
        problem = f"{verb} {auction}, “{plain(row.meaning)}”."
        yield check(name, test & WBF, problem, auction, row.anchor)


@cache
def _model_json() -> str:
    return json_script(card_model())
