"""The labels that other tools put on rows: calls, patterns, sequences of them, or just words."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from bidtree.rules import auctions
from bidtree.rules.calls import STRAIN_SPELLINGS
from bidtree.text.normalise import normalise

DASHES = "-‐‑‒–—―−"
_CALLS = {
    spelling: call
    for call, spellings in {
        "P": "p pass",
        "X": "d x db dbl double",
        "XX": "r xx rd rdbl redbl redouble",
    }.items()
    for spelling in spellings.split()
}
_COLOURS = {"red": "DH", "black": "CS"}
_STRAIN = re.compile(r"nt|n|!?[cdhs]|[♣♦♥♠♧♢♡♤]")
_STRAINS = re.compile(f"(?:{_STRAIN.pattern}){{1,5}}")
_SPACED_BID = re.compile(rf"(?i)([1-7]) ({_STRAIN.pattern})")
_STEP = re.compile(r"([1-9][0-9]?)steps?")
_JOINT = re.compile(rf"( *[{DASHES};][{DASHES}; ]*|(?<=\)) *(?=[\w(])|(?<=\w) *(?=\())")
_LONGEST = 4000


class Choice(NamedTuple):
    """One thing that a label may stand for."""

    kind: Literal["call", "name", "step", "words"]
    value: str
    """The call, the pattern name as the language spells it, or the words in angle brackets."""
    number: int = 0
    """A name's level, or how many steps."""


@dataclass(frozen=True, slots=True, eq=False)
class Label:
    """One turn in an auction."""

    text: str
    """As typed, without its parentheses."""
    ours: bool
    choices: tuple[Choice, ...]
    alert: bool
    tag: str
    call: str
    """The call or the words, if there is only that one choice."""
    key: str
    """`call` as it stands in an auction."""
    understood: bool
    """Whether any choice is more than words."""


class Sequence(NamedTuple):
    labels: tuple[Label, ...]
    open: bool = False
    """Whether it ends in a dash or a semicolon."""

    @property
    def is_history(self) -> bool:
        return self.open or len(self.labels) > 1

    @property
    def understood(self) -> bool:
        return all(label.understood for label in self.labels)


def make_label(
    text: str, ours: bool, choices: tuple[Choice, ...], alert: bool = False, tag: str = ""
) -> Label:
    first = choices[0]
    call = first.value if len(choices) == 1 and first.kind in ("call", "words") else ""
    understood = any(choice.kind != "words" for choice in choices)
    key = call and auctions.label(call, ours, tag)
    return Label(text, ours, choices, alert, tag, call, key, understood)


@lru_cache(maxsize=256)
def call_label(call: str, ours: bool = True) -> Label:
    return make_label(call, ours, (Choice("call", call),))


def words_label(text: str, ours: bool = True) -> Label:
    return make_label(text, ours, (Choice("words", as_words(text)),))


def as_words(text: str) -> str:
    """Any text as a call described in words."""
    words = " ".join(text.replace("<", "‹").replace(">", "›").split())
    return f"<{normalise(words) or '?'}>"


@lru_cache(maxsize=8192)
def read_sequence(text: str) -> Sequence:
    """Splits `1N--(2H)-` or `(X) 2S` into turns. What cannot be read is words."""
    bare = text.rstrip(DASHES + "; ")
    if not bare or len(bare) > _LONGEST:
        return Sequence((words_label(text),))
    pieces = _JOINT.split(bare.lstrip(DASHES + "; "))
    labels = [_read_label(pieces[0])]
    for joint, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        label, last = _read_label(piece), labels[-1]
        # The hyphen of `6-other` or `non-jump` parts no calls.
        in_word = joint == "-" and last.ours and label.ours and not last.understood
        if in_word and (last.text.isdigit() or not label.understood):
            labels[-1] = words_label(f"{last.text}-{piece}")
        else:
            labels.append(label)
    if len(labels) > 1 and not any(label.understood for label in labels):
        labels = [words_label(bare)]
    return Sequence(tuple(labels), bare != text.rstrip())


@lru_cache(maxsize=8192)
def _read_label(typed: str) -> Label:
    alert = typed.endswith(("!", "!)"))
    text = re.sub(r"!{1,9}(?=\)?$)", "", typed)
    ours = not (text.startswith("(") and text.endswith(")"))
    if not ours:
        text = text[1:-1].replace(")/(", "/").strip()
    if spaced := _SPACED_BID.fullmatch(text):
        text = spaced[1] + spaced[2]
    choices = _choices(text)
    # P/C and T/O are abbreviations, though P is a call.
    is_bid = any(choice.number or choice.value[:1].isdigit() for choice in choices)
    if not is_bid and any(choice.kind == "words" for choice in choices):
        return words_label(typed if ours else typed.rstrip("!")[1:-1], ours)
    return make_label(text, ours, choices, alert)


def _choices(text: str) -> tuple[Choice, ...]:
    """In `4D/H` and `2/3x`, a bare strain or level borrows from its neighbour."""
    parts = text.split("/")
    choices: list[Choice] = []
    level = ""
    for at, part in enumerate(parts):
        if len(part) == 1 and part.isdigit():
            lender = next((other for other in parts[at + 1 : at + 8] if other[1:]), "")
            part += lender[1:] if lender[:1].isdigit() else ""
        elif level and part.lower() != "x" and _bids(level + part):
            part = level + part
        bids = _bids(part)
        level = part[0] if bids else ""
        if call := _CALLS.get(part.lower()):
            choices.append(Choice("call", call))
        elif step := _STEP.fullmatch(part.lower()):
            choices.append(Choice("step", "", int(step[1])))
        else:
            choices += bids or [Choice("words", as_words(part))]
    return tuple(dict.fromkeys(choices))


def _bids(text: str) -> list[Choice]:
    if len(text) < 2 or text[0] not in "1234567" or text in ("2nd", "2Nd"):
        return []
    level, kind = text[0], text[1:].lower()
    if kind in ("m", "om"):
        return [Choice("name", kind[:-1] + text[-1], int(level))]
    if kind in ("x", "y", "z"):
        return [Choice("name", kind, int(level))]
    if _STRAINS.fullmatch(kind):
        strains = "".join(STRAIN_SPELLINGS[each] for each in _STRAIN.findall(kind))
    else:
        strains = _COLOURS.get(kind, "")
    return [Choice("call", level + strain) for strain in strains]
