"""Drafting the WBF card from a system's tree and general rules."""

from typing import NamedTuple

from bidtree.cards.model.cells import EMPTY, FIRST
from bidtree.cards.model.fields import in_order
from bidtree.cards.model.layouts import WBF
from bidtree.cards.model.values import Fields
from bidtree.cards.wbf.claims import Claim
from bidtree.cards.wbf.defence import draft_defence
from bidtree.cards.wbf.lines import Draft
from bidtree.cards.wbf.methods import draft_methods
from bidtree.cards.wbf.openings import draft_openings, gives_jump_shifts
from bidtree.tree.model import System

_JUMP_SHIFTS = ("weak_jump_shifts", "jump_shift_note")


class Drafted(NamedTuple):
    cells: Fields
    """The words of each cell that the tree can fill."""
    told: Fields
    """The card's agreements that those words already give."""
    claims: list[Claim]


def draft_card(system: System) -> Drafted:
    assert system.card is not None
    draft = Draft(system)
    draft_openings(draft, "negative_thru" in system.card["stated"])
    draft_defence(draft)
    draft_methods(draft)
    fields = system.card["fields"]
    anchors = {row.anchor for row in draft.told}
    told = {
        name: fields[name]
        for note in system.card["notes"]
        if (name := note["field"]) in fields
        and (fields[name] in note["values"] and note["anchor"] in anchors)
    }
    if gives_jump_shifts(draft):
        told |= {name: fields[name] for name in _JUMP_SHIFTS if name in fields}
    return Drafted(draft.cells(), told, draft.claims)


def printed_fields(system: System, drafted: Drafted | None = None) -> Fields:
    """The card's fields, and its drafted cells too if it opens in this layout."""
    assert system.card is not None
    fields: Fields = system.card["fields"]
    if system.card["layout"] != WBF:
        return fields
    cells = {
        name: "\n".join(line.removeprefix(FIRST) for line in str(text).splitlines())
        for name, text in (drafted or draft_card(system)).cells.items()
        if text not in (EMPTY, "no") and name != "wbf_category"
    }
    return in_order(cells | fields)
