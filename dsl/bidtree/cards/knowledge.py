"""Everything that the editor knows, as JSON. `site_templates/card/types.d.ts` gives its shape."""

from __future__ import annotations

from typing import Any

from bidtree.cards.catalogue import BUILT_IN
from bidtree.cards.checks import CHECKS
from bidtree.cards.fields import AREAS, FIELDS, title
from bidtree.cards.help import HELP
from bidtree.cards.layouts.classic import CLASSIC
from bidtree.cards.layouts.modern import MODERN
from bidtree.cards.links import LINKS
from bidtree.cards.macro import PARTS, steps
from bidtree.cards.needs import NEEDS
from bidtree.cards.readings.reading import contradiction
from bidtree.cards.stored import FORMAT, MAX_FILE_BYTES, step_to_json
from bidtree.cards.values import BIDS, MAX_TEXT, POINTS, PROPER_NAMES, RANGE, show
from bidtree.rules.auctions import show_auction

Json = dict[str, Any]


def knowledge() -> Json:
    """What is the same on every page."""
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
        "bids": BIDS,
        "patterns": {"points": POINTS, "range": RANGE.pattern},
        "properNames": PROPER_NAMES,
        "parts": PARTS,
        "areas": AREAS,
        "fields": {
            name: {key: value for key, value in field._asdict().items() if value and key != "id"}
            for name, field in FIELDS.items()
        },
        "layouts": {"classic": CLASSIC, "2022": MODERN},
        "links": [link._asdict() for link in LINKS],
        "checks": [check._asdict() for check in CHECKS],
        "needs": [need._asdict() for need in NEEDS],
        "macros": built_in,
        "help": {
            topic: [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]
            for topic, text in HELP.items()
        },
    }


def check_against_notes(note: Json, notes_page: str) -> Json:
    """A check that the card, as it is edited, still agrees with one row of its system."""
    name, auction = note["field"], show_auction(note["auction"])
    said = " or ".join(show(FIELDS[name], value) or "no" for value in note["values"])
    return {
        "severity": "warning",
        "test": contradiction(name, note["values"]).data,
        "message": f"{title(name)} disagrees with your notes, where {auction} gives “{said}”.",
        "fields": [name],
        "notes": [],
        "link": {"text": f"{auction} in the notes", "href": f"{notes_page}#{note['anchor']}"},
    }
