"""Where a general rule applies: its tests as data, and in words."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from bidtree.rules.auctions import show_auction
from bidtree.rules.calls import show_call
from bidtree.rules.strains import SYMBOLS

Pattern = tuple[tuple[str, ...], ...]
"""For each call at the table, the labels that it may have: `(("...",), ("(2H)", "(2S)"))`.

Passes are all written. A label with no tag matches whatever tag their call has.
"""
GAP = ("...",)
"""Any calls, or none."""


class Tests(NamedTuple):
    """What `anywhere` asks of the auction so far. A field with its default asks nothing."""

    auction: Pattern = (GAP,)
    unless: tuple[Pattern, ...] = ()
    trumps: str | bool | None = None
    """The letter of a suit, True for any, or False for none."""
    game_forced: bool | None = None
    contested: bool | None = None
    we_opened: bool | None = None
    through: str = ""
    turn: int | None = None
    """How many places after the opener the caller sits. It tells `passed=` which seats to mean."""


ENGLISH_WORDS = {
    "rule.always": "in any auction",
    "rule.is": "after {auction}",
    "rule.opening": "before any other call",
    "rule.ends": "just after {auction}",
    "rule.begins": "in auctions that begin {auction}",
    "rule.has": "at any time after {auction}",
    "rule.unless": "but not {auctions}",
    "rule.nor": "nor {auctions}",
    "rule.trumps": "with {suit} agreed",
    "rule.trumps.true": "with trumps agreed",
    "rule.trumps.false": "with no suit agreed",
    "rule.game_forced.true": "in a game force",
    "rule.game_forced.false": "outside a game force",
    "rule.contested.true": "once they have bid or doubled",
    "rule.contested.false": "if they have only passed",
    "rule.we_opened.true": "if we opened",
    "rule.we_opened.false": "if they opened",
    "rule.through": "through {bid}",
}
"""A page has the same keys in each of its languages."""

_NAMED = re.compile(r"[1-7](?:o?[Mm]|[xyz])")


def describe_tests(
    tests: Tests,
    words: Mapping[str, str] = ENGLISH_WORDS,
    show: Callable[[str], str] = show_call,
) -> str:
    """The tests as they were written, in plain words. `show` writes a call."""

    def call(name: str, tag: str) -> str:
        return (name if _NAMED.fullmatch(name) else show(name)) + (tag and f":{tag}")

    def either(labels: tuple[str, ...]) -> str:
        shown = "/".join(show_auction(each, call) for each in labels)
        return shown.replace(")/(", "/")

    def place(pattern: Pattern) -> str:
        if not pattern:
            return words["rule.opening"]
        before, after = pattern[0] == GAP, pattern[-1] == GAP
        calls = pattern[before : len(pattern) - after]
        if not calls:
            return words["rule.always"]
        key = (("rule.is", "rule.begins"), ("rule.ends", "rule.has"))[before][after]
        auction = "-".join("…" if labels == GAP else either(labels) for labels in calls)
        return words[key].replace("{auction}", auction)

    clauses = [] if tests.auction == (GAP,) else [place(tests.auction)]
    if isinstance(tests.trumps, str):
        suit = SYMBOLS.get(tests.trumps, tests.trumps)
        clauses.append(words["rule.trumps"].replace("{suit}", suit))
    for name in ("trumps", "game_forced", "contested", "we_opened"):
        if isinstance(value := getattr(tests, name), bool):
            clauses.append(words[f"rule.{name}.{str(value).lower()}"])
    if tests.through:
        clauses.append(words["rule.through"].replace("{bid}", show(tests.through)))
    clauses = clauses or [words["rule.always"]]
    for at, pattern in enumerate(tests.unless):
        clauses.append(
            words["rule.nor" if at else "rule.unless"].replace("{auctions}", place(pattern))
        )
    return ", ".join(clauses)
