"""Which calls a label stands for at some point of an auction, by each format's rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bidtree.formats.read.labels import Label, as_words
from bidtree.rules.position import START, Position

Bound = Mapping[str, str]
"""Pattern names, as the language spells them, to suit letters."""

_SUITS = "CDHS"
_KINDS = {"M": "HS", "m": "CD"}
_OTHER = {"C": "D", "D": "C", "H": "S", "S": "H"}


class Rules(NamedTuple):
    """The defaults are the rules of bidtree's own language."""

    first_use_skips: bool = False
    """A first M or m skips the suits already bid, as a first x, y or z always does."""
    ranked: bool = False
    """x is lower than y, and y than z."""
    infers_other: bool = False
    """With no M bound, oM is the opposite of the only major that has been bid."""
    loose: bool = False
    """A first M or m is the only major or minor that has been bid, if there is one."""


def expand(label: Label, position: Position, bound: Bound, rules: Rules) -> dict[str, Bound]:
    """Each legal call, with the names that are bound beneath it."""
    found: dict[str, Bound] = {}
    for kind, value, number in label.choices:
        if kind == "name":
            for suit, names in _suits(value, position, bound, rules):
                found.setdefault(f"{number}{suit}", names)
        elif kind != "step":
            found.setdefault(value, bound)
        elif position.vague:
            found.setdefault(as_words(f"step {number}"), bound)
        elif position.opened and (call := position.step(number)):
            found.setdefault(call, bound)
    return {call: names for call, names in found.items() if position.after(call, label.ours)}


def is_possible(labels: Sequence[Label], rules: Rules) -> bool:
    """Whether these labels spell at least one legal auction."""
    states: set[tuple[Position, tuple[tuple[str, str], ...]]] = {(START, ())}
    for label in labels:
        states = {
            (position.regardless(call, label.ours), tuple(names.items()))
            for position, bound in states
            for call, names in expand(label, position, dict(bound), rules).items()
        }
    return bool(states)


def _suits(
    name: str, position: Position, bound: Bound, rules: Rules
) -> Iterator[tuple[str, Bound]]:
    if name in bound:
        yield bound[name], bound
    elif name[-1] in _KINDS:
        base = name[-1]
        for suit in _first_of_kind(name, position, rules):
            names = {**bound, base: suit, f"o{base}": _OTHER[suit]}
            yield names[name], names
    else:
        taken = {suit for other, suit in bound.items() if other[0] != "o"}
        for suit in _SUITS:
            if suit in position.suits or suit in taken:
                continue
            if not rules.ranked or all(
                (other < name) == (bound[other] < suit) for other in "xyz" if other in bound
            ):
                yield suit, {**bound, name: suit}


def _first_of_kind(name: str, position: Position, rules: Rules) -> list[str]:
    """The suits that M or m may be, at the first use of it or of its opposite."""
    kind = _KINDS[name[-1]]
    bid = [suit for suit in kind if suit in position.suits]
    if name[0] == "o":
        return bid if rules.infers_other and len(bid) == 1 else []
    if rules.loose and bid:
        return bid
    return [suit for suit in kind if not (rules.first_use_skips and suit in bid)]
