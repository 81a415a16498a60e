"""Spells out one written call where it stands: patterns, pattern names and steps."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bidtree.compiler.spelling import NAMED_SUITS, Choice, Unreadable, Written
from bidtree.compiler.written import Dialect
from bidtree.rules.calls import BIDS, RANK
from bidtree.rules.position import START, Position
from bidtree.rules.strains import BY_LETTER

Bound = Mapping[str, str]
"""Pattern names, and the letters of their suits."""

_State = tuple[Position, tuple[tuple[str, str], ...]]
_KINDS = {"oM": "major", "om": "minor"}


class Count(NamedTuple):
    """How a step was counted, so that a copy can count it afresh."""

    steps: int = 0
    skip: frozenset[str] = frozenset()
    strain: str = ""
    jump: int = 0

    def call(self, position: Position) -> str | None:
        """The bid that it comes to here, or None past 7NT and where no bid is known."""
        if position.unknown:
            return None
        if position.vague:
            if self.steps:
                return f"<step {self.steps}>"
            return f"<{'jump in' if self.jump else 'cheapest'} {BY_LETTER[self.strain]}>"
        if self.steps:
            return position.step(self.steps, self.skip)
        return position.cheapest(self.strain, self.jump)


class Option(NamedTuple):
    """One call that a written call stands for, legal or not."""

    call: str | None
    bound: Bound
    counted: Count | None = None


def spell_out(
    written: Written,
    position: Position,
    bound: Bound,
    skip: tuple[str, ...] = (),
    dialect: Dialect | None = None,
) -> list[Option]:
    """Outside a dialect, raises Unreadable for a name that has to be bound already and is not."""
    options: dict[str | None, Option] = {}
    choices = written.choices
    if dialect and dialect.lists_bind and (named := _as_name(choices, bound)) != choices:
        choices, dialect = named, dialect._replace(loose=False)
    for choice in choices:
        for option in _options(choice, position, bound, skip, dialect):
            options.setdefault(option.call, option)
    return list(options.values())


def legal_calls(
    written: Written, position: Position, bound: Bound, dialect: Dialect
) -> list[tuple[str, Bound]]:
    """Each legal call that it stands for, with the names that are bound beneath it."""
    if written.plain:
        return [(written.plain, bound)] if position.after(written.plain, written.ours) else []
    options = spell_out(written, position, bound, (), dialect)
    return [
        (call, names) for call, names, _ in options if call and position.after(call, written.ours)
    ]


def is_possible(sequence: Sequence[Written], dialect: Dialect) -> bool:
    """Whether it stands for at least one legal auction."""
    return bool(_reached(sequence, dialect))


def overlap(before: Sequence[Written], one: Written, other: Written, dialect: Dialect) -> bool:
    """Whether two written calls can be the same call, after the same sequence."""
    for position, bound in _reached(before, dialect):
        calls = [dict(legal_calls(x, position, dict(bound), dialect)) for x in (one, other)]
        if calls[0].keys() & calls[1].keys():
            return True
    return False


def _reached(sequence: Sequence[Written], dialect: Dialect) -> set[_State]:
    states: set[_State] = {(START, ())}
    for written in sequence:
        states = {
            (position.regardless(call, written.ours), tuple(names.items()))
            for position, bound in states
            for call, names in legal_calls(written, position, dict(bound), dialect)
        }
    return states


def breadth(written: Written, bound: Bound) -> int:
    """How many calls it names. A bound name or a step names one."""
    return sum(
        1 if choice.strain in bound else len(NAMED_SUITS.get(choice.strain, "1"))
        for choice in written.choices
    )


def _as_name(choices: tuple[Choice, ...], bound: Bound) -> tuple[Choice, ...]:
    level = choices[0].call[:1]
    for name in "Mm":
        if name not in bound and {x.call for x in choices} == {
            level + x for x in NAMED_SUITS[name]
        }:
            return (Choice(strain=name, level=level),)
    return choices


def _options(
    choice: Choice, position: Position, bound: Bound, skip: tuple[str, ...], dialect: Dialect | None
) -> list[Option]:
    if choice.call:
        return [Option(choice.call, bound)]
    if choice.steps:
        if dialect and not position.opened:
            return []
        count = Count(choice.steps, frozenset(bound_suit(name, bound) for name in skip))
        return [Option(count.call(position), bound, count)]
    options = []
    for strain, names in _strains(choice.strain, position, bound, dialect):
        if choice.level and choice.jump:
            rank = RANK[choice.level + strain] + choice.jump
            options.append(Option(BIDS[rank] if rank < len(BIDS) else None, names))
        elif choice.level:
            options.append(Option(choice.level + strain, names))
        else:
            count = Count(strain=strain, jump=choice.jump)
            options.append(Option(count.call(position), names, count))
    return options


def _strains(
    name: str, position: Position, bound: Bound, dialect: Dialect | None
) -> list[tuple[str, Bound]]:
    if name in bound or name not in NAMED_SUITS or (name in _KINDS and not dialect):
        return [(bound_suit(name, bound), bound)]
    if (kind := name[-1]) in "Mm":
        suits = _first_of_kind(name, position, dialect) if dialect else NAMED_SUITS[name]
        pairs = [{kind: suit, f"o{kind}": BY_LETTER[suit].other.letter} for suit in suits]
        return [(pair[name], {**bound, **pair}) for pair in pairs]
    taken = position.suits.union(suit for other, suit in bound.items() if other not in _KINDS)
    ranked = [other for other in "xyz" if other in bound] if dialect and dialect.ranked else []
    return [
        (suit, {**bound, name: suit})
        for suit in NAMED_SUITS[name]
        if suit not in taken and all((other < name) == (bound[other] < suit) for other in ranked)
    ]


def _first_of_kind(name: str, position: Position, dialect: Dialect) -> Sequence[str]:
    """The suits that M or m may be, at the first use of it or of its opposite."""
    bid = [suit for suit in NAMED_SUITS[name] if suit in position.suits]
    if name in _KINDS:
        return bid if dialect.infers_other and len(bid) == 1 else []
    if dialect.loose and bid:
        return bid
    return [suit for suit in NAMED_SUITS[name] if not (dialect.first_use_skips and suit in bid)]


def bound_suit(name: str, bound: Bound) -> str:
    if name in NAMED_SUITS and name not in bound:
        needed = name[-1]
        what = f"is the other {_KINDS[name]}, but {needed} " if name in _KINDS else ""
        hint = f"bind {needed} in a call above, such as 1{needed}, or name the suit"
        raise Unreadable(f"{name} {what}stands for no suit here", hint)
    return bound.get(name, name)
