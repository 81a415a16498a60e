"""Filling a stated card in from the tree, and finding where the two disagree."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from bidtree.cards.engine import Engine, add_words
from bidtree.cards.logic import is_true
from bidtree.cards.readings.library import read_library
from bidtree.cards.readings.meanings import notrump_condition, read_meanings
from bidtree.cards.readings.reading import SHARED_BLANKS, Reading, contradiction
from bidtree.cards.values import Card, Fields, ends, gist
from bidtree.tree.model import System


class Filled(NamedTuple):
    card: Card
    readings: list[Reading]
    disputed: list[Reading]


def fill(system: System, stated: Card, empty: Collection[str]) -> Filled:
    """What was stated always stands. `empty` are the fields that the author wants left so."""
    readings = _in_stated_columns([*read_library(system), *read_meanings(system)], stated)
    card = _with_second_notrump(system, Card(stated.layout, dict(stated.fields)), readings, empty)
    disputed = [reading for reading in readings if _is_disputed(reading, card, empty)]
    # Half a convention is worse than none, so one dispute keeps all of its row off the card.
    doubtful = {reading.row for reading in disputed}
    plain = Engine(())
    for name, (value, *_), row, fills in readings:
        if not fills or not value or row in doubtful or name in empty:
            continue
        if name in SHARED_BLANKS:
            if gist(str(value)) not in str(card.fields.get(name, "")).lower():
                add_words(card, name, value)
        elif name not in card.fields:
            edited = plain.edit(card, {name: value})
            kept = card.fields.items() <= edited.fields.items()
            if kept and not edited.fields.keys() & empty:
                card = edited
    return Filled(card, readings, disputed)


def _is_disputed(reading: Reading, card: Card, empty: Collection[str]) -> bool:
    if reading.field in empty:
        return all(reading.values)
    return is_true(contradiction(reading.field, reading.values).data, card)


def _with_second_notrump(
    system: System, card: Card, readings: list[Reading], empty: Collection[str]
) -> Card:
    """Where 1NT has two ranges, gives the card whichever it lacks, and says when each applies."""
    ranges = [reading.values[0] for reading in readings if reading.field == "nt_range"]
    if len(ranges) != 2 or "nt_range" in empty or "nt_range_2" in empty:
        return card
    first = card.fields.get("nt_range", ranges[0])
    others = [points for points in ranges if ends(points) != ends(first)]
    if len(others) != 1:
        return card
    found: Fields = {"nt_range": first, "nt_range_2": others[0]}
    if "nt_when" not in empty:
        found["nt_when"] = notrump_condition(system, first)
    return Card(card.layout, {**found, **card.fields, "nt_style": "variable"})


def _in_stated_columns(readings: list[Reading], stated: Card) -> list[Reading]:
    """Matches two defences to 1NT with the card's columns, or drops them if nothing tells how."""
    heads = {r.field: str(r.values[0]).lower() for r in readings if r.field.endswith("_against")}
    columns = ("vs_nt_", "vs_nt2_")
    written = [str(stated.fields.get(f"{column}against", "")).lower() for column in columns]
    in_use = any(name.startswith(columns) and "other" not in name for name in stated.fields)
    if not heads or not in_use:
        return readings
    matched = [reading for reading in readings if not reading.field.startswith(columns)]
    for column in columns:
        tag = heads.get(f"{column}against")
        fitting = [c for c, head in zip(columns, written, strict=True) if tag and tag in head]
        if tag and not fitting and written[0] in ("", "any") and not written[1]:
            fitting = [columns[0]]
        matched += [
            reading._replace(field=reading.field.replace(column, fitting[0]), fills=False)
            for reading in readings
            if fitting and reading.field.startswith(column) and "against" not in reading.field
        ]
    return matched
