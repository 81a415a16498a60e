"""Many auctions as one regular expression, which matches those and no other."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

_LONGEST = 20_000
"""A longer expression is split, to keep well within what a browser will compile."""

Ends = tuple[str, frozenset[str]]
"""A context, and the calls that may end it. The empty call stands for the context as it is."""


def expressions(auctions: Iterable[Ends]) -> list[str]:
    """One, unless it would be too long. Auctions that begin or go on alike share those calls."""
    following: dict[str, set[str]] = {}
    ends: dict[str, frozenset[str]] = {}
    for context, calls in auctions:
        ends[context] = ends[context] | calls if context in ends else calls
        while context:
            context, call = context[:-2], context[-2:]
            is_known = context in following
            following.setdefault(context, set()).add(call)
            if is_known:
                break
    long: list[str] = []

    def after(context: str) -> str | None:
        """None if all that follows has been set apart."""
        last = ends.get(context, frozenset())
        if context not in following:
            return _either(_alternatives(last - {""}), "" in last)
        alike = {"": set(last - {""})}
        for call in sorted(following[context]):
            rest = after(context + call)
            if rest and call in alike[""]:
                alike[""].remove(call)
                rest = _either([rest], True)
            if rest is not None:
                alike.setdefault(rest, set()).add(call)
        parts = [_either(_alternatives(frozenset(x))) + rest for rest, x in alike.items() if x]
        if sum(map(len, parts)) > _LONGEST:
            long.extend(context + part for part in parts)
            parts = []
        return _either(parts, "" in last) if parts or "" in last else None

    whole = after("")
    return long if whole is None else [whole, *long]


def _either(parts: Iterable[str], or_nothing: bool = False) -> str:
    parts = list(parts)
    if len(parts) < 2 and not (parts and or_nothing):
        return "".join(parts)
    return f"({'|'.join(parts)})" + "?" * or_nothing


@lru_cache(maxsize=4096)
def _alternatives(calls: frozenset[str]) -> tuple[str, ...]:
    return tuple(_merged(sorted(calls)))


def _merged(calls: list[str]) -> Iterator[str]:
    """`[23][HS]` for four bids."""
    strains: dict[str, str] = {}
    for call in calls:
        if call[0].isdigit():
            strains[call[0]] = strains.get(call[0], "") + call[1]
        else:
            yield call
    levels: dict[str, str] = {}
    for level, letters in strains.items():
        levels[letters] = levels.get(letters, "") + level
    for letters, digits in levels.items():
        yield "".join(each if len(each) == 1 else f"[{each}]" for each in (digits, letters))
