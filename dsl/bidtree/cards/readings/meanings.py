"""The ranges, lengths and raises that the first calls of the tree state."""

from collections.abc import Callable, Collection, Iterator
from functools import partial, reduce
from operator import or_

from bidtree.cards.model.checks.essentials import lacking
from bidtree.cards.model.fields import FIELDS, TWOS
from bidtree.cards.model.values import Card, Value, ends, is_valid
from bidtree.cards.readings import Reading, wording
from bidtree.cards.readings.sure import sure_part
from bidtree.rules.conditions import ALWAYS, SEATS, condition, describe
from bidtree.tree.model import Row, System

Reader = Callable[[str], Value | None]
FIRST_TWO_SEATS = condition((1, 2))
LAST_TWO_SEATS = condition((3, 4))
_TWO_SUITERS = {"two_hearts_two_suits": "H", "two_spades_two_suits": "S"}
_MINORS = {"club_length": "C", "diamond_length": "D"}
_OVERCALLS = {f"vs_nt_2{suit.lower()}": f"(1N)-2{suit}" for suit in "CDHS"}


def read_meanings(system: System) -> Iterator[Reading]:
    yield from _notrump_ranges(system)
    for name, auctions, reader, when in _questions():
        yield from _ask(system, name, dict.fromkeys(auctions.split(), reader), when)
    for name, call in (("two_nt_range", "2N"), ("three_nt_range", "3N")):
        # Only a balanced range is filled in, but any range can show that the card is wrong.
        readings = _ask(system, name, {call: wording.point_range}, ALWAYS)
        yield from (reading._replace(fills=False) for reading in readings)
    majors: dict[str, Reader] = {f"1{suit}": partial(wording.length, suit=suit) for suit in "HS"}
    yield from _ask(system, "major_length", majors, FIRST_TWO_SEATS)
    yield from _ask(system, "major_length_3rd", majors, LAST_TWO_SEATS)
    yield from (reading._replace(strict=False) for reading in _read_for_notices(system))


def _read_for_notices(system: System) -> Iterator[Reading]:
    for name, suit in _TWO_SUITERS.items():
        yield from _ask(system, name, {f"2{suit}": partial(wording.two_suits, suit=suit)}, ALWAYS)
    for name, suit in _MINORS.items():
        yield from _ask(system, name, {f"1{suit}": _any_shape}, ALWAYS)
    natural: dict[str, dict[str, Reader]] = {
        name: {auction: partial(_natural_overcall, suit=auction[-1])}
        for name, auction in _OVERCALLS.items()
    }
    natural["vs_nt_double"] = {"(1N)-X": partial(wording.one_of, values={"penalty": "penalty"})}
    for name, readers in natural.items():
        # One natural overcall does not make a defence, but it can show that the card is wrong.
        readings = _ask(system, name, readers, ALWAYS)
        yield from (each._replace(fills=False) for each in readings if not each.row.convention)


def unread(system: System, card: Card, empty: Collection[str]) -> dict[str, Row]:
    """The fields that an adequate card needs and this one lacks, though a row bears on them."""
    sources = {name: auctions for name, auctions, *_ in _questions()}
    sources |= {"nt_range": "1N", "major_length": "1H 1S", "major_length_3rd": "1H 1S"}
    sources |= {**_OVERCALLS, "overcall_double": "1C-(1H)-X 1D-(1S)-X 1H-(1S)-X"}
    lacked = (name for need in lacking(card) for name in need.fields)
    return {
        name: rows[0]
        for name in lacked
        if name not in card.fields and name not in empty and not name.startswith("forcing_")
        if (rows := [row for auction in sources.get(name, "").split()
                     for row in _rows(system, auction, ALWAYS) if row.meaning])
    }  # fmt: skip


def _questions() -> Iterator[tuple[str, str, Reader, int]]:
    """Each field, the auctions that bear on it, how to read them, and in which seats."""
    yield "two_nt_range", "2N", wording.balanced_range, ALWAYS
    yield "three_nt_range", "3N", wording.balanced_range, ALWAYS
    yield "two_clubs_range", "2C", wording.point_range, ALWAYS
    yield "two_clubs", "2C", _very_strong, ALWAYS
    for name, call in (("forcing_1c", "1C"), ("forcing_2c", "2C")):
        yield name, call, partial(wording.one_of, values={"forcing": True}), ALWAYS
    for name, suit in (("two_diamonds", "D"), ("two_hearts", "H"), ("two_spades", "S")):
        yield f"{name}_range", f"2{suit}", wording.point_range, ALWAYS
        yield name, f"2{suit}", partial(wording.weak_two, suit=suit), ALWAYS
    yield "nt_overcall_range", "(1C)-1N (1D)-1N (1H)-1N (1S)-1N", wording.balanced_range, ALWAYS

    # The card's responses are those of a hand that has not passed.
    unpassed = FIRST_TWO_SEATS
    for name, suit in (("club", "C"), ("diamond", "D")):
        yield f"{name}_length", f"1{suit}", partial(_minor_length, suit=suit), ALWAYS
        yield f"{name}_jump_raise", f"1{suit}-3{suit}", wording.raise_strength, unpassed
        yield f"{name}_1nt_range", f"1{suit}-1N", wording.point_range, unpassed
        yield f"{name}_2nt_range", f"1{suit}-2N", wording.balanced_range, unpassed
    yield "minor_3nt_range", "1C-3N 1D-3N", wording.balanced_range, unpassed
    yield "major_jump_raise", "1H-3H 1S-3S", wording.raise_strength, unpassed
    yield "major_1nt", "1H-1N 1S-1N", wording.forcing_notrump, unpassed
    yield "major_2nt_raise", "1H-2N 1S-2N", _raise_by_2nt, unpassed
    yield "nt_2c", "1N-2C", _stayman, unpassed
    for name, auction, major in (("nt_2d", "1N-2D", "H"), ("nt_2h", "1N-2H", "S")):
        yield name, auction, partial(_transfer, major=major), unpassed


def _ask(system: System, name: str, readers: dict[str, Reader], when: int) -> Iterator[Reading]:
    found: list[Reading] = []
    unread = False
    for auction, reader in readers.items():
        rows = _agreed(system, auction, when)
        values = [_read(name, reader, row) for row in rows]
        if None in values:
            unread = True
        elif rows:
            known = tuple(dict.fromkeys(value for value in values if value is not None))
            found.append(Reading(name, known, rows[0], strict=_are_sure(reader, rows)))
    alike = len({value for reading in found for value in reading.values}) == 1
    return (reading._replace(fills=alike and not unread) for reading in found)


def _are_sure(reader: Reader, rows: list[Row]) -> bool:
    return all(reader(sure_part(row.meaning)) == reader(row.meaning) for row in rows)


def _read(name: str, reader: Reader, row: Row) -> Value | None:
    value = reader(row.meaning)
    if row.alert and name in TWOS and value == "weak":
        return None  # The box is black: it says that the bid needs no alert.
    return value if value is False or is_valid(FIELDS[name], value) else None


def _rows(system: System, auction: str, when: int) -> list[Row]:
    parents: list[System | Row] = [system]
    rows: list[Row] = []
    for label in auction.split("-"):
        rows = [
            row
            for parent in parents
            for row in parent.children
            if row.label == label and row.when & when and row.definite and not row.proposed
        ]
        parents = [*rows]
    return rows


def _agreed(system: System, auction: str, when: int) -> list[Row]:
    """The rows of an auction in these situations, the most widely used first.

    There are none unless they cover the earliest seat: a note on fourth seat alone, or on one
    vulnerability, is an exception to an agreement that the tree does not give.
    """
    rows = _rows(system, auction, when)
    earliest = next(mask for seat in SEATS if (mask := condition([seat]) & when))
    if earliest & ~reduce(or_, (row.when for row in rows), 0):
        return []
    return sorted(rows, key=lambda row: (-(row.when & when).bit_count(), row.when & -row.when))


def _notrump_ranges(system: System) -> Iterator[Reading]:
    rows = _agreed(system, "1N", ALWAYS)
    by_range: dict[str | None, list[Row]] = {}
    for row in rows:
        by_range.setdefault(wording.point_range(row.meaning), []).append(row)
    ranges = tuple(points for points in by_range if points)
    strict = _are_sure(wording.point_range, rows)
    if len(by_range) > 2 or None in by_range:
        if None not in by_range:
            yield Reading("nt_range", ranges, rows[0], fills=False, strict=strict)
        return
    for points in ranges:
        yield Reading("nt_range", (points,), by_range[points][0], strict=strict)


def notrump_condition(system: System, points: Value) -> str:
    """When 1NT has this range, in words."""
    when = 0
    for row in _agreed(system, "1N", ALWAYS):
        if ends(wording.point_range(row.meaning) or False) == ends(points):
            when |= row.when
    if not when:
        return ""
    direct, others = describe(when), describe(ALWAYS & ~when)
    words = min(direct, f"except {others}", key=len)
    for long, short in _SHORT_WORDS:
        words = words.replace(long, short)
    return words


_SHORT_WORDS = (
    ("we are not vulnerable", "non-vul"),
    ("we are vulnerable", "vul"),
    ("vulnerability", "vul"),
    ("vulnerable", "vul"),
    (" seat", ""),
    (",", ""),
)


def _minor_length(meaning: str, suit: str) -> Value | None:
    forcing = "forcing" in wording.remarks(meaning)
    if wording.is_artificial(meaning) and forcing:
        return "artificial"
    cards = wording.length(meaning, suit)
    # The boxes for two cards and fewer also say "non-forcing".
    return None if cards is None or (forcing and cards < "3") else cards


def _any_shape(meaning: str) -> Value | None:
    is_artificial = wording.is_shapeless(meaning) and "forcing" in wording.remarks(meaning)
    return "artificial" if is_artificial else None


def _natural_overcall(meaning: str, suit: str) -> Value | None:
    natural = "natural" in wording.remarks(meaning) and not wording.two_suits(meaning, suit)
    return "natural" if natural else None


def _very_strong(meaning: str) -> Value | None:
    least, _ = ends(wording.point_range(meaning) or False)
    return "very strong" if least is not None and least >= 20 else None


def _raise_by_2nt(meaning: str) -> Value | None:
    said = wording.remarks(meaning)
    if said & {"jacoby", "raise"}:
        return True
    return False if "natural" in said else None


def _stayman(meaning: str) -> Value | None:
    if "stayman" not in (said := wording.remarks(meaning)):
        return None
    return "puppet" if "relay" in said and "puppet stayman" in meaning.lower() else "stayman"


def _transfer(meaning: str, major: str) -> Value | None:
    if "transfer" in wording.remarks(meaning) and wording.names_suit(meaning, major):
        return "transfer"
    return "natural" if wording.remarks(meaning) & {"natural", "sign-off"} else None
