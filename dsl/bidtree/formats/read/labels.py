"""The labels that other tools put on rows: calls, patterns, sequences of them, or just words."""

import re
from functools import lru_cache
from typing import NamedTuple

from bidtree.compiler.spelling import Choice, Written, as_words, at_level, words_call
from bidtree.rules import auctions
from bidtree.rules.calls import STRAIN_SPELLINGS, is_words, read_call

DASHES = "-‐‑‒–—―−"
_MORE_SPELLINGS = {
    **dict.fromkeys(("d", "db", "double"), "X"),
    **dict.fromkeys(("r", "rd", "redbl", "redouble"), "XX"),
}
_STRAIN = re.compile("|".join(sorted(STRAIN_SPELLINGS, key=len, reverse=True)))
_STRAINS = re.compile(f"(?:{_STRAIN.pattern}){{1,5}}")
_SPACED_BID = re.compile(rf"(?i)([1-7]) ({_STRAIN.pattern})")
_STEP = re.compile(r"([1-9][0-9]?)steps?")
_JOINT = re.compile(rf"( *[{DASHES};][{DASHES}; ]*|(?<=\)) *(?=[\w(])|(?<=\w) *(?=\())")
_LONGEST = 4000

Labels = tuple[Written, ...]


class Sequence(NamedTuple):
    labels: Labels
    open: bool = False
    """Whether it ends in a dash or a semicolon."""

    @property
    def is_history(self) -> bool:
        return self.open or len(self.labels) > 1

    @property
    def understood(self) -> bool:
        return all(label.understood for label in self.labels)


def spelled(labels: Labels) -> str:
    return "-".join(auctions.label(label.text, label.ours) for label in labels)


def same(one: Written, other: Written) -> bool:
    return one.ours == other.ours and one.choices == other.choices


@lru_cache(maxsize=8192)
def read_sequence(text: str) -> Sequence:
    """Splits `1N--(2H)-` or `(X) 2S` into turns. What cannot be read is words."""
    bare = text.rstrip(DASHES + "; ")
    if not bare or len(bare) > _LONGEST:
        return Sequence((words_call(text),))
    pieces = _JOINT.split(bare.lstrip(DASHES + "; "))
    labels = [_read_label(pieces[0])]
    for joint, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        label, last = _read_label(piece), labels[-1]
        # The hyphen of `6-other` or `non-jump` parts no calls.
        in_word = joint == "-" and last.ours and label.ours and not last.understood
        if in_word and (last.text.isdigit() or not label.understood):
            labels[-1] = words_call(f"{last.text}-{piece}")
        else:
            labels.append(label)
    if len(labels) > 1 and not any(label.understood for label in labels):
        labels = [words_call(bare)]
    return Sequence(tuple(labels), bare != text.rstrip())


@lru_cache(maxsize=8192)
def _read_label(typed: str) -> Written:
    alert = typed.endswith(("!", "!)"))
    text = re.sub(r"!{1,9}(?=\)?$)", "", typed)
    ours = not (text.startswith("(") and text.endswith(")"))
    if not ours:
        text = text[1:-1].replace(")/(", "/").strip()
    if spaced := _SPACED_BID.fullmatch(text):
        text = spaced[1] + spaced[2]
    choices = _choices(text)
    # P/C and T/O are abbreviations, though P is a call.
    is_bid = any(not choice.call or choice.call[0].isdigit() for choice in choices)
    if not is_bid and any(is_words(choice.call) for choice in choices):
        return words_call(typed if ours else typed.rstrip("!")[1:-1], ours)
    return Written(choices, ours, "", text, choices[0].call if len(choices) == 1 else "", alert)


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
        if call := read_call(part) or _MORE_SPELLINGS.get(part.lower()):
            choices.append(Choice(call))
        elif step := _STEP.fullmatch(part.lower()):
            choices.append(Choice(steps=int(step[1])))
        else:
            choices += bids or [Choice(as_words(part))]
    return tuple(dict.fromkeys(choices))


def _bids(text: str) -> list[Choice]:
    if len(text) < 2 or text[0] not in "1234567" or text in ("2nd", "2Nd"):
        return []
    # `3CD` lists its strains.
    kind = text[1:].lower()
    strains = _STRAIN.findall(kind) if _STRAINS.fullmatch(kind) else [text[1:]]
    return [choice for strain in strains for choice in at_level(text[0], strain)]
