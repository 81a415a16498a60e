"""Seat and vulnerability.

There are sixteen situations: the seat of the opening bid, by who is vulnerable. A condition is the
set of those in which it holds, kept as the bits of an int, so `&`, `|` and `~` do the logic.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations, product

SEATS = (1, 2, 3, 4)
VULS = ("none", "us", "them", "both")
ALWAYS = 0xFFFF

ENGLISH_WORDS = {
    "seat.some": "{seats} seat",
    "seat.1": "1st",
    "seat.2": "2nd",
    "seat.3": "3rd",
    "seat.4": "4th",
    "vul.none": "neither vulnerable",
    "vul.us": "only we are vulnerable",
    "vul.them": "only they are vulnerable",
    "vul.both": "both vulnerable",
    "vul.us+both": "we are vulnerable",
    "vul.none+them": "we are not vulnerable",
    "vul.them+both": "they are vulnerable",
    "vul.none+us": "they are not vulnerable",
    "vul.none+both": "equal vulnerability",
    "vul.us+them": "unequal vulnerability",
    "when.unless": "unless {condition}",
    "when.except": "except {condition}",
}
"""The words of a condition. A page has the same keys in each of its languages."""

Part = tuple[tuple[int, ...], tuple[str, ...]]
"""Some seats, each at some vulnerabilities."""


def situation(seat: int, vul: str) -> int:
    """The condition that holds in one situation alone: bit `4 * (seat - 1) + VULS.index(vul)`."""
    if seat not in SEATS:
        raise ValueError(f"seat must be 1, 2, 3 or 4, not {seat!r}")
    if vul not in VULS:
        raise ValueError(f"vul must be 'none', 'us', 'them' or 'both', not {vul!r}")
    return 1 << (4 * (seat - 1) + VULS.index(vul))


def condition(seats: Iterable[int] = SEATS, vuls: Iterable[str] = VULS) -> int:
    """The condition that holds in each of these seats at each of these vulnerabilities."""
    vuls = tuple(vuls)
    return sum({situation(seat, vul) for seat in seats for vul in vuls})


def vulnerable(we: bool | None = None, they: bool | None = None) -> int:
    """The condition on one side's vulnerability, or both; None is either."""
    return condition(
        vuls=(
            vul
            for vul in VULS
            if we in (None, vul in ("us", "both")) and they in (None, vul in ("them", "both"))
        )
    )


def passed_hand(turn: int) -> int:
    """Where the player who sits `turn` places after the opener has passed before the opening."""
    return condition(seat for seat in SEATS if seat + turn > 4)


@cache
def as_if(when: int, seat: int | None, vul: str | None) -> int:
    """Where a condition would hold if the seat or the vulnerability were always this one."""
    return sum(
        situation(real_seat, real_vul)
        for real_seat in SEATS
        for real_vul in VULS
        if when & situation(seat or real_seat, vul or real_vul)
    )


def alike(when: int, conditions: Iterable[int]) -> list[int]:
    """`when` in groups that none of these conditions tells apart, the earliest first."""
    groups = [when]
    for each in set(conditions):
        groups = [part for group in groups for part in (group & each, group & ~each) if part]
    return sorted(groups, key=lambda group: group & -group)


def earliest(when: int) -> tuple[int, str]:
    """The first seat and vulnerability in which a condition holds."""
    bit = (when & -when).bit_length() - 1
    return bit // 4 + 1, VULS[bit % 4]


def is_narrower(one: int, other: int) -> bool:
    return one != other and one & other == one


@cache
def parts(when: int) -> tuple[Part, ...]:
    """A condition as parts that do not overlap: seats with the same vulnerabilities go together."""
    seats_by_vuls: dict[tuple[str, ...], list[int]] = {}
    for seat in SEATS:
        if vuls := tuple(vul for vul in VULS if when & situation(seat, vul)):
            seats_by_vuls.setdefault(vuls, []).append(seat)
    return tuple((tuple(seats), vuls) for vuls, seats in seats_by_vuls.items())


@cache
def simplest(when: int, within: int = ALWAYS) -> tuple[bool, tuple[Part, ...]]:
    """The shortest way to state a condition to a reader who knows that `within` holds.

    Gives (is an exception, parts): an exception names where the condition does not hold.
    """
    if not within & ~when:
        return False, ()
    holds, fails = _widened(when & within, within), _widened(within & ~when, within)
    return (True, fails) if 0 < len(fails) < len(holds) else (False, holds)


def _widened(when: int, within: int) -> tuple[Part, ...]:
    """Leave out the seats or the vulnerabilities where `within` already implies them."""
    found = parts(when)
    seats = tuple(seat for seat in SEATS if any(seat in part[0] for part in found))
    vuls = tuple(vul for vul in VULS if any(vul in part[1] for part in found))
    for part in ((seats, VULS), (SEATS, vuls), (seats, vuls)):
        if condition(*part) & within == when:
            return (part,)
    return found


def describe(when: int, within: int = ALWAYS, words: Mapping[str, str] = ENGLISH_WORDS) -> str:
    """A condition, such as "3rd/4th seat, we are not vulnerable"; empty if `within` implies it."""
    exception, found = simplest(when, within)
    text = "; ".join(_describe_part(part, words) for part in found)
    if not exception:
        return text
    # Brackets show that "except" governs every clause.
    clauses = f"({text})" if "," in text or ";" in text else text
    return words["when.except"].replace("{condition}", clauses)


def read_description(text: str) -> int:
    """The condition that `describe` gives these English words for, or 0."""
    clauses = text.removeprefix("except ")
    when = 0
    for clause in clauses.removeprefix("(").removesuffix(")").split("; "):
        if clause not in _described_parts():
            return 0
        when |= _described_parts()[clause]
    return when if clauses == text else ALWAYS & ~when


@cache
def _described_parts() -> dict[str, int]:
    seats = [each for count in range(1, 5) for each in combinations(SEATS, count)]
    vuls = [each for count in range(1, 5) for each in combinations(VULS, count)]
    found = {_describe_part(x, ENGLISH_WORDS): condition(*x) for x in product(seats, vuls)}
    return {words: when for words, when in found.items() if words}


def _describe_part(part: Part, words: Mapping[str, str]) -> str:
    seats, vuls = part
    phrases = []
    if seats != SEATS:
        ordinals = "/".join(words[f"seat.{seat}"] for seat in seats)
        phrases.append(words["seat.some"].replace("{seats}", ordinals))
    if len(vuls) == 3:
        [other] = (vul for vul in VULS if vul not in vuls)
        phrases.append(words["when.unless"].replace("{condition}", words[f"vul.{other}"]))
    elif vuls != VULS:
        phrases.append(words["vul." + "+".join(vuls)])
    return ", ".join(phrases)
