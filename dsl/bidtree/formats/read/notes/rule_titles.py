"""Reads the tests of a general rule from the words in which our own export gives them."""

import re
from typing import Any

from bidtree.common.diagnostics import Where
from bidtree.compiler.written import Anywhere
from bidtree.rules.calls import read_call
from bidtree.rules.strains import LETTERS
from bidtree.tree.scopes import ENGLISH_WORDS, Tests

_PLACES = {"is": "{}", "ends": "... {}", "begins": "{} ...", "has": "... {} ..."}
_FLAGS = {
    words: (parts[1], parts[2] == "true")
    for key, words in ENGLISH_WORDS.items()
    if len(parts := key.split(".")) == 3
}
_AS_LETTERS = str.maketrans(LETTERS)


def read_rule(where: Where, title: str) -> Anywhere | None:
    """A rule with no rows yet, or None if any of the words are not ours."""
    calls = "..."
    unless: tuple[str, ...] = ()
    tests: dict[str, Any] = {}
    for clause in title.split(", "):
        if clause in _FLAGS:
            tests.update([_FLAGS[clause]])
        elif suit := re.fullmatch("[♣♦♥♠]|o?[Mm]|[xyz]", _blank("trumps", clause)):
            tests["trumps"] = suit[0].translate(_AS_LETTERS)
        elif bid := read_call(_blank("through", clause)):
            tests["through"] = bid
        elif pattern := _pattern(clause):
            calls = pattern
        elif pattern := _pattern(_blank("nor" if unless else "unless", clause)):
            unless += (pattern,)
        else:
            return None
    return Anywhere(where, calls, [], unless, Tests(**tests))


def _pattern(words: str) -> str:
    for key, shape in _PLACES.items():
        if auction := _blank(key, words):
            return shape.format(auction.replace("…", "...").translate(_AS_LETTERS))
    return "..." if words == ENGLISH_WORDS["rule.always"] else ""


def _blank(key: str, words: str) -> str:
    """What fills the blank, if the words are that phrase."""
    found = re.fullmatch(re.sub(r"\{\w+\}", "(.+)", ENGLISH_WORDS[f"rule.{key}"]), words)
    return found[1] if found else ""
