"""The WBF card: two sides of A4 landscape, as ruled tables of free text.

`site_templates/card/tables.js` draws it. A part is a shaded `title`, a `prompt`, or a row of
`cells` with perhaps a `label`. A row's `lines` are its share of any spare room.
"""

from bidtree.cards.model.cells import (
    COLUMNS,
    EMPTY,
    FIRST,
    LEAD_STYLES,
    LEADS,
    MORE,
    OPENINGS,
    SIDES,
    SIGNALS,
    opening_cell,
)
from bidtree.cards.model.layouts.markup import Json, layout
from bidtree.cards.model.layouts.wbf_phrases import PHRASES


def _row(label: str, *cells: str, lines: int = 1) -> Json:
    return {"label": label, "cells": [f"wbf_{cell}" for cell in cells], "lines": lines}


def _section(prompt: str, hint: str, cell: str, lines: int) -> list[Json]:
    return [{"prompt": prompt, "hint": hint}, _row("", cell, lines=lines)]


_DEFENCE = [
    {"title": "Defensive and competitive bidding"},
    *_section("Overcalls", "style, responses, 1/2 level, reopening", "overcalls", 6),
    *_section("1NT overcall", "2nd/4th live, responses, reopening", "nt_overcall", 5),
    *_section("Jump overcalls", "style, responses, unusual NT", "jump_overcalls", 4),
    *_section("Direct and jump cue bids", "style, responses, reopening", "cue_bids", 4),
    *_section("Vs. NT", "strong/weak, reopening, passed hand", "vs_nt", 6),
    *_section("Vs. preempts", "doubles, cue bids, jumps, NT bids", "vs_preempts", 4),
    *_section("Vs. artificial strong openings", "1♣ or 2♣", "vs_strong", 3),
    *_section("Over opponents’ takeout double", "", "vs_double", 4),
]
_PLAY = [
    {"title": "Leads and signals"},
    {"prompt": "Opening leads style"},
    {"heads": ["", "Lead", "In partner’s suit"]},
    *(_row(label, f"style_{row}", f"style_{row}_partner") for row, label in LEAD_STYLES.items()),
    _row("Other", "leads_other", lines=2),
    {"prompt": "Leads", "hint": "H is an honour, S the small card led"},
    {"heads": ["Lead", "Vs. suit", "Vs. NT"]},
    *(_row(label, *(f"lead_{card}_{side}" for side in SIDES)) for card, label in LEADS.items()),
    {"prompt": "Signals in order of priority"},
    {"heads": ["", *SIGNALS.values()]},
    *(
        _row(f"{LEAD_STYLES[side]} {rank}", *(f"signal_{side}_{rank}_{to}" for to in SIGNALS))
        for side in SIDES
        for rank in "123"
    ),
    *_section("Signals", "including trumps", "signals", 3),
    {"title": "Doubles"},
    *_section("Takeout doubles", "style, responses, reopening", "takeout", 4),
    *_section("Special, artificial and competitive doubles/redoubles", "", "doubles", 6),
]
_SUMMARY = [
    {"title": "System card"},
    _row("Category", "category"),
    _row("Brown sticker", "sticker"),
    _row("NCBO", "ncbo"),
    _row("Event", "event"),
    {"label": "Players", "cells": ["names"], "lines": 2},
    {"title": "System summary"},
    *_section("General approach and style", "", "approach", 8),
    *_section("Special bids that may require defence", "", "special", 15),
    *_section("Special forcing pass sequences", "", "forcing_pass", 3),
    *_section("Important notes", "", "notes", 3),
    *_section("Psychics", "", "psychics", 1),
]
_OPENINGS = [
    {"heads": ["Opening", *(label.capitalize() for label in COLUMNS.values())]},
    *(
        {
            "opening": call,
            "cells": [opening_cell(call, column) for column in COLUMNS],
            "lines": {"1": 3, "2": 2}.get(call[0], 1),
        }
        for call in OPENINGS
    ),
    {"title": "High level bidding"},
    _row("", "slams", lines=3),
]
_NEEDED = [
    *(part["cells"][0] for part in _DEFENCE[:13] if "cells" in part),
    *(f"wbf_{name}" for name in ("approach", "takeout", "slams", "style_suit", "style_nt")),
    "wbf_signal_suit_1_partner",
    *(opening_cell(call, "description") for call in OPENINGS[:10]),
]
"""The cells that an opponent would miss."""

LAYOUT = layout("WBF", [], {}, {}) | {
    "tables": {
        "front": [_DEFENCE, _PLAY, _SUMMARY],
        "back": _OPENINGS,
        "phrases": PHRASES,
        "needed": _NEEDED,
        "empty": EMPTY,
        "first": FIRST,
        "more": MORE,
    }
}
