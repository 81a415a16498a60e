"""Spells out the wildcards and simple regular expressions of a record. None is ever run."""

import re
from functools import lru_cache
from itertools import product
from math import prod

from bidtree.formats import bboalert_text
from bidtree.rules import calls
from bidtree.rules.strains import LETTERS

ANY = ".."
CALLS = {bboalert_text.CODES.get(call, call): call for call in calls.CALLS}

_MOST = 500
_SPELLING = str.maketrans({**LETTERS, **dict.fromkeys("_*", "."), **dict.fromkeys(" \t!", "")})
_LITERAL = re.compile(r"(?i)(?:[1-7][CDHSN]|--|Db|Rd)*")
_ATOM = re.compile(r"\((?:\?:)?([^()]*)\)(\??)|\[([\w-]{1,20})\]|([\w.-])")
_AS_MATCHED = {call.upper(): call for call in CALLS}


@lru_cache(maxsize=512)
def tidy(field: str) -> str:
    """A context or a call as the extension reads it, with any dashes of a word processor undone."""
    text = field.translate(_SPELLING)
    if not text.isascii():
        text = re.sub("[–—―]", "--", re.sub("[‐‑−]", "-", text))
    return re.sub("(?<=[1-7])[Nn][Tt]", "N", text) if "t" in text.lower() else text


def is_literal(field: str) -> bool:
    return _LITERAL.fullmatch(field) is not None


@lru_cache(maxsize=512)
def spell_out(field: str) -> list[list[str]]:
    """Each sequence of two-character calls that a tidy field matches; none if that is beyond us.

    `ANY` stays as it is.
    """
    if is_literal(field):
        return [[_AS_MATCHED[call] for call in _pairs(field.upper())]]
    if field.startswith("/^") and field.endswith("$/") and "." not in field:
        field = field[2:-2]
    found: list[list[str]] = []
    for text in _texts(field) if len(field) < 1000 else ():
        choices = [_calls(pair) for pair in _pairs(text)]
        if len(found) + prod(map(len, choices)) > _MOST:
            return []
        found += map(list, product(*choices))
    return found


def _texts(field: str) -> list[str]:
    choices, at = [], 0
    while at < len(field):
        atom = _ATOM.match(field, at)
        if not atom:
            return []
        group, optional, letters, letter = atom.groups()
        if group is not None:
            branches = [_texts(branch) for branch in group.split("|")]
            if not all(branches):
                return []
            choices.append([text for branch in branches for text in branch] + [""] * len(optional))
        else:
            choices.append(list(letter or re.sub(r"([1-7])-([1-7])", _levels, letters)))
        at = atom.end()
    return list(map("".join, product(*choices))) if prod(map(len, choices)) <= _MOST else []


def _levels(span: re.Match[str]) -> str:
    return "1234567"[int(span[1]) - 1 : int(span[2])]


def _pairs(text: str) -> list[str]:
    return [text[at : at + 2] for at in range(0, len(text), 2)]


def _calls(pair: str) -> list[str]:
    if pair == ANY:
        return [ANY]
    return [call for call in CALLS if pair in (call, call[0] + ".", "." + call[1])]
