"""One thing that the tree says about one field, and when a card contradicts it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bidtree.cards.catalogue import BUILT_IN
from bidtree.cards.fields import FIELDS
from bidtree.cards.logic import Test, any_of, has, high, holds, low, matches
from bidtree.cards.macro import steps
from bidtree.cards.values import BIDS, Value, ends, gist, phrases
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


def contradiction(name: str, values: Sequence[Value]) -> Test:
    """True of a card whose field says something else. An empty field contradicts nothing."""
    field = FIELDS[name]
    if field.kind == "text":
        ours = {gist(str(value)) for value in values}
        rivals = [words for words in _stock_phrases(name) if words not in ours]
        if name in SHARED_BLANKS and not ours & set(SHARED_BLANKS[name]):
            rivals = []
        # A player's own wording may mean anything, so only a macro's words can be found wrong.
        return any_of(*(_has_phrase(name, words) for words in rivals))
    if field.kind == "bid":
        # Notes seldom spell out every level at which a double applies.
        rank = BIDS.index(str(values[0]))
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


@cache
def _stock_phrases(name: str) -> tuple[str, ...]:
    if name in SHARED_BLANKS:
        return SHARED_BLANKS[name]
    written = (
        gist(phrase)
        for macro in BUILT_IN.values()
        for step in steps(macro)
        if step.field == name and step.action == "set"
        for phrase in phrases(step.value)
    )
    return tuple(sorted({*written, *(["slow"] if name == "lebensohl_denies" else [])}))
