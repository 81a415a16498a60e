"""Reads the language's spelling of calls: sequences, alternatives, patterns and steps."""

import re
from functools import lru_cache
from typing import NamedTuple

from bidtree.compiler.misspelling import suggest
from bidtree.rules.auctions import Turn, label, split
from bidtree.rules.calls import STRAIN_SPELLINGS, is_words, read_call
from bidtree.text.normalise import normalise

NAMED_SUITS = {"M": "HS", "m": "CD", "oM": "HS", "om": "CD", "x": "CDHS", "y": "CDHS", "z": "CDHS"}
COLOURS = {"red": "DH", "black": "CS"}
_PART = re.compile(r"([1-7]|\+\+?|)(.+)", re.S)
_COUNT = re.compile(r"\+([1-9][0-9]{0,2})")
_LOOSE_SLASH = re.compile(r"(<[^<>]*>)|\)\s*/\s*\(|\s*/\s*")


class Choice(NamedTuple):
    """One alternative of a written call. It has a `call`, or `steps`, or a `strain`."""

    call: str = ""
    steps: int = 0
    strain: str = ""
    """A letter or a pattern name, at a `level` or else as cheaply as `jump` allows."""
    level: str = ""
    jump: int = 0
    """With a level, the steps up or down from that bid, as in another tool's `2M-1`."""


class Written(NamedTuple):
    """One call of a sequence, as written."""

    choices: tuple[Choice, ...]
    ours: bool
    tag: str
    text: str
    plain: str
    """The canonical call, if it needs no spelling out."""
    alert: bool = False
    """Whether another tool's file marks it with `!`."""

    @property
    def key(self) -> str:
        """`plain` as it stands in an auction."""
        return self.plain if self.ours or not self.plain else label(self.plain, False, self.tag)

    @property
    def understood(self) -> bool:
        """Whether any choice is more than words."""
        if self.plain:
            return not is_words(self.plain)
        return not all(choice.call and is_words(choice.call) for choice in self.choices)


class Unreadable(Exception):
    def __init__(self, message: str, hint: str = "") -> None:
        self.message, self.hint = message, hint


def turns_of(calls: str) -> list[Turn]:
    """The calls of a sequence, each still as typed."""
    if "/" in calls:
        calls = _LOOSE_SLASH.sub(lambda found: found[1] or "/", calls)
    try:
        turns = split(calls)
    except ValueError:
        hint = "their calls are written (2H), and calls in words <new suit>"
        raise Unreadable(f"a bracket does not match in {calls!r}", hint) from None
    if not turns:
        raise Unreadable("the call is missing", "write a call such as 1N, 2H, P or X")
    return turns


@lru_cache(maxsize=8192)
def read(calls: str) -> tuple[Written, ...]:
    """A sequence of written calls. Raises Unreadable."""
    return tuple(map(_written, turns_of(calls)))


def read_leniently(calls: str) -> tuple[Written, ...]:
    """The same, with whatever cannot be read as a call in words."""
    try:
        turns = turns_of(calls)
    except Unreadable:
        turns = [Turn(calls, True)]
    sequence = []
    for turn in turns:
        try:
            sequence.append(_written(turn))
        except Unreadable:
            sequence.append(_written(Turn(in_words(turn.call), turn.ours)))
    return tuple(sequence)


def in_words(text: str) -> str:
    """Any text as a call in words."""
    return "<" + (" ".join(text.replace("<", "‹").replace(">", "›").split()) or "?") + ">"


def as_words(text: str) -> str:
    """The same for text of another tool, which is not stored text yet."""
    return f"<{normalise(in_words(text)[1:-1]) or '?'}>"


def words_call(text: str, ours: bool = True) -> Written:
    return plain_call(as_words(text), ours)._replace(text=text)


@lru_cache(maxsize=256)
def plain_call(call: str, ours: bool = True) -> Written:
    return Written((Choice(call),), ours, "", call, call)


def read_strain(text: str) -> str | None:
    """The letter of a strain, or a pattern name. Case matters only for M and m."""
    lower = text.lower()
    if lower in ("m", "om"):
        return lower[:-1] + text[-1]
    return lower if lower in NAMED_SUITS else STRAIN_SPELLINGS.get(lower)


def _written(turn: Turn) -> Written:
    text, ours, tag = turn
    if tag and not re.fullmatch(r"\w+", tag):
        word = "_".join(re.findall(r"\w+", tag)) or "weak"
        raise Unreadable(f"the tag {tag!r} is not one word", f"write ({text}:{word})")
    if plain := in_words(text[1:-1]) if is_words(text) else read_call(text):
        return Written((Choice(plain),), ours, tag, text, plain)
    choices = _choices(text)
    if choices is None:
        hint = suggest(text, lambda guess: _choices(guess) is not None)
        raise Unreadable(f"cannot read the call {text!r}", hint)
    return Written(tuple(dict.fromkeys(choices)), ours, tag, text, "")


def _choices(text: str) -> list[Choice] | None:
    choices, level = [], ""
    for part in text.split("/"):
        if call := read_call(part):
            choices.append(Choice(call))
            level = call[0] if call[0].isdigit() else level
        elif count := _COUNT.fullmatch(part):
            choices.append(Choice(steps=int(count[1])))
        elif found := _PART.fullmatch(part):
            level = found[1] or level
            if not (bids := level and at_level(level, found[2])):
                return None
            choices += bids
        else:
            return None
    return choices


def at_level(level: str, text: str) -> list[Choice]:
    """The bids in a strain, a pattern name or a colour; none if `text` is not one of those."""
    name = read_strain(text)
    strains = [name] if name else list(COLOURS.get(text.lower(), ""))
    return [_in_strain(level, strain) for strain in strains]


def _in_strain(level: str, strain: str) -> Choice:
    if level[0] == "+":
        return Choice(strain=strain, jump=len(level) - 1)
    return Choice(strain=strain, level=level) if strain in NAMED_SUITS else Choice(level + strain)
