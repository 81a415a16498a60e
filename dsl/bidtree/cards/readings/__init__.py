"""What a compiled tree says about the fields of its card, and when a card contradicts it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.logic import Test, any_of, has, high, holds, low, matches, says
from bidtree.cards.model.macro import Catalogue, steps
from bidtree.cards.model.values import Value, ends, gist, phrases
from bidtree.rules.calls import BIDS, RANK
from bidtree.tree.model import Row

SHARED_BLANKS = {
    "major_raises_other": ("bergen", "reverse bergen"),
    "two_diamonds_responses": ("feature", "ogust"),
    "two_hearts_responses": ("feature", "ogust"),
    "two_spades_responses": ("feature", "ogust"),
    "slams_other": (),
    "other_calls": (),
}
"""Blanks that the tree adds a phrase to, each with the phrases that exclude one another."""


class Reading(NamedTuple):
    field: str
    values: tuple[Value, ...]
    """Any of these is right. There are several if seat or vulnerability makes a difference."""
    row: Row
    fills: bool = True
    """Whether this is the whole truth, so that an empty field may be filled in from it."""
    strict: bool = True
    """Whether a card that disagrees gets a warning, and not just a notice."""


def contradiction(name: str, values: Sequence[Value], built_in: Catalogue) -> Test:
    """True of a card whose field says something else. An empty field contradicts nothing."""
    field = FIELDS[name]
    if field.kind == "text":
        ours = {gist(str(value)) for value in values}
        rivals = [words for words in _stock_phrases(name, built_in) if words not in ours]
        if name in SHARED_BLANKS and not ours & set(SHARED_BLANKS[name]):
            rivals = []
        # A player's own wording may mean anything, so only a macro's words can be found wrong.
        return any_of(*(_has_phrase(name, words) for words in rivals))
    if field.kind == "bid":
        # Notes seldom spell out every level at which a double applies.
        rank = RANK[str(values[0])]
        return Test("is", name, *(BIDS[rank + 1 :] if name == "depo_level" else BIDS[:rank]))
    if field.kind == "box":
        return any_of() if True in values else has(name)
    if field.kind == "range":
        names = ("nt_range", "nt_range_2") if name == "nt_range" else (name,)
        fits = (_is_range(one, value) for one in names for value in values if value)
        return has(name) & ~any_of(*fits)
    right = [str(value) for value in values if value]
    vague = [value for value, exact in (field.covers or {}).items() if set(exact) & set(right)]
    return has(name) & ~holds(name, *right, *vague)


def _is_range(name: str, value: Value) -> Test:
    test = has(name)
    for figure, end in zip((low(name), high(name)), ends(value), strict=True):
        test &= ~(figure < 37) if end is None else (figure > end - 1) & (figure < end + 1)
    return test


def _has_phrase(name: str, words: str) -> Test:
    return matches(name, f"(^|;) *{re.escape(words)} *(:|;|$)")


def _stock_phrases(name: str, built_in: Catalogue) -> tuple[str, ...]:
    """The phrases that macros write on this blank."""
    if name in SHARED_BLANKS:
        return SHARED_BLANKS[name]
    written = (
        gist(phrase)
        for macro in built_in.values()
        for step in steps(macro)
        if step.field == name and step.action == "set"
        for phrase in phrases(step.value)
    )
    return tuple(sorted({*written, *(["slow"] if name == "lebensohl_denies" else [])}))


def omission(name: str, values: Sequence[Value]) -> Test:
    """True of a card that says nothing where the tree says something."""
    if not all(values):
        return any_of()
    return ~says(name, *(gist(str(v)) for v in values)) if name in SHARED_BLANKS else ~has(name)
