"""Filling a stated card in from the tree, and finding where the two disagree."""

from collections.abc import Collection
from typing import NamedTuple

from bidtree.cards.model.engine import Engine, add_words
from bidtree.cards.model.fields import FIELDS, TWOS
from bidtree.cards.model.logic import is_true
from bidtree.cards.model.macro import Catalogue
from bidtree.cards.model.values import Card, Fields, Value, ends, gist, is_valid
from bidtree.cards.readings import SHARED_BLANKS, Reading, contradiction
from bidtree.cards.readings.library import INVITES_THROUGH_STAYMAN, read_library
from bidtree.cards.readings.meanings import notrump_condition, read_meanings
from bidtree.rules.auctions import show_auction
from bidtree.text.plain import plain
from bidtree.tree.model import Row, System

_COLUMNS = ("vs_nt_", "vs_nt2_")
_DESCRIPTIONS: dict[tuple[str, Value], str] = {
    ("club_length", "artificial"): "minors_other",
    ("diamond_length", "artificial"): "minors_other",
    **{(two, "conventional"): f"{two}_describe" for two in TWOS},
}
_LONGEST_DESCRIPTION = 60


class Filled(NamedTuple):
    card: Card
    readings: list[Reading]
    disputed: list[Reading]


def fill(system: System, stated: Card, empty: Collection[str], built_in: Catalogue) -> Filled:
    """What was stated always stands. `empty` are the fields that the author wants left so."""
    readings = _in_stated_columns([*read_library(system, built_in), *read_meanings(system)], stated)
    if INVITES_THROUGH_STAYMAN in str(stated.fields.get("nt_other")):  # As a macro writes it.
        readings = [each for each in readings if each.values != (INVITES_THROUGH_STAYMAN,)]
    card = _with_second_notrump(system, Card(stated.layout, dict(stated.fields)), readings, empty)
    disputed = [reading for reading in readings if _is_disputed(reading, card, empty, built_in)]
    # Half a convention is worse than none, so one dispute keeps all of it off the card.
    doubtful = {_agreement(reading.row) for reading in disputed if reading.strict}
    engine = Engine(())
    for name, (value, *_), row, fills, _ in readings:
        if not fills or not value or _agreement(row) in doubtful or name in empty:
            continue
        if name in SHARED_BLANKS:
            if gist(str(value)) not in str(card.fields.get(name, "")).lower():
                add_words(card, name, value)
        elif name not in card.fields:
            edited = engine.edit(card, {name: value})
            kept = card.fields.items() <= edited.fields.items()
            if kept and not edited.fields.keys() & empty:
                card = edited
                _describe(card, name, row, empty)
    return Filled(card, readings, disputed)


def _describe(card: Card, name: str, row: Row, empty: Collection[str]) -> None:
    """An artificial opening's box says nothing alone, so its blank gets the row's own words."""
    blank = _DESCRIPTIONS.get((name, card.fields[name]))
    if blank and blank not in empty and not row.convention:
        words = " ".join(plain(row.meaning).replace(";", ",").split())
        if name.endswith("_length"):
            words = f"{show_auction(row.auction)} {words}"
        elif blank in card.fields:
            return
        if len(words) <= _LONGEST_DESCRIPTION and is_valid(FIELDS[blank], words):
            add_words(card, blank, words)


def _agreement(row: Row) -> object:
    return (row.convention, row.parent) if row.convention else row


def _is_disputed(reading: Reading, card: Card, empty: Collection[str], built_in: Catalogue) -> bool:
    if reading.field in empty:
        return all(reading.values)
    return is_true(contradiction(reading.field, reading.values, built_in).data, card)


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
    """Moves each of the tree's defences to 1NT into the column that the card gives it."""
    tags = {r.field: str(r.values[0]).lower() for r in readings if r.field.endswith("_against")}
    if not tags:
        return readings
    heads = {column: str(stated.fields.get(f"{column}against", "")).lower() for column in _COLUMNS}
    used = [name for name in stated.fields if "other" not in name]
    free = [column for column in _COLUMNS if not any(name.startswith(column) for name in used)]
    against_any = _COLUMNS[0] not in free and heads[_COLUMNS[0]] in ("", "any")
    moved = [reading for reading in readings if not reading.field.startswith(_COLUMNS)]
    for column in _COLUMNS:
        tag = tags.get(f"{column}against")
        if tag is None:
            continue
        fitting = [other for other, head in heads.items() if tag in head]
        if not fitting and against_any:
            fitting = [_COLUMNS[0]]
        for target in fitting[:1] or free[:1]:
            free = [other for other in free if other != target]
            moved += [
                reading._replace(field=reading.field.replace(column, target))
                for reading in readings
                if reading.field.startswith(column) and not (fitting and reading.field in tags)
            ]
    return moved
