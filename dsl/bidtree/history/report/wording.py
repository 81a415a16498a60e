"""Auctions and text in the reader's notation, and the words by which two texts differ."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from bidtree.history.compare.changes import Line, Place, Topic
from bidtree.history.report.layout import Fact, Group, badges, swapped_with
from bidtree.notation import Notation
from bidtree.rules.conditions import describe
from bidtree.text.plain import plain, plain_auction, plain_block, plain_literal

GENERAL = "General notes"
RULE = "General rule"
SWAP_SIGN = "⇄"

_MOST_WORDS = 400
"""Matching words takes quadratic time, so a longer stretch counts as changed throughout."""
_WORD = re.compile(r"\s+|\w+|.")


def place_text(place: Place, notation: Notation) -> str:
    words = plain_auction(place.auction, notation)
    if place.other:
        words += f" {SWAP_SIGN} {plain_auction(swapped_with(place), notation)}"
    if place.section:
        title = plain_literal(place.section, notation)
        words = f"{words}, under “{title}”" if words else title
    if place.rule:
        rule = plain_literal(place.rule, notation)
        words = f"{RULE} beneath {words}, {rule}" if words else f"{RULE}, {rule}"
    condition = describe(place.when)
    return (words or GENERAL) + (f" [{condition}]" if condition else "")


def places_text(group: Group, notation: Notation) -> list[str]:
    shown = [place_text(place, notation) for place in group.listed()]
    more = len(group.places) - len(shown)
    return shown + [f"and {more:,} more"] * bool(more)


def topic_text(topic: Topic, notation: Notation) -> str:
    return plain_literal(topic.name, notation) or plain_auction(topic.opening, notation) or GENERAL


def label_text(fact: Fact, notation: Notation) -> str:
    return f"{plain_auction(fact.calls, notation)} {plain_literal(fact.label, notation)}".lstrip()


def fact_text(text: str, form: str, notation: Notation) -> str:
    if form == "words":
        return plain_literal(text, notation)
    return plain_block(text, notation) if form == "note" else plain(text, notation)


def line_text(line: Line, notation: Notation) -> str:
    """A continuation, after its call."""
    marks = [describe(line.when)] if line.when else []
    for badge in badges(line.said):
        label = plain_literal(badge.label, notation)
        marks.append(f"{label}: {plain(badge.text, notation)}" if badge.text else label)
    parts = [plain(line.said.meaning, notation), *(f"[{mark}]" for mark in marks)]
    return " ".join(parts).lstrip()


def marked(text: str, other: str, mark: Callable[[str], str]) -> str:
    """Plain text, with the words that `other` lacks passed through `mark`."""
    words = _WORD.findall(text)
    differing = differing_words(words, _WORD.findall(other))
    return "".join(mark(word) if at in differing else word for at, word in enumerate(words))


def differing_words(words: Sequence[str], others: Sequence[str]) -> set[int]:
    """Their positions; none if so much differs that picking it out would not help."""
    most = min(len(words), len(others))
    start = next((at for at in range(most) if words[at] != others[at]), most)
    end = next((at for at in range(most - start) if words[~at] != others[~at]), most - start)
    middle, theirs = words[start : len(words) - end], others[start : len(others) - end]
    differing = set(range(start, start + len(middle)))
    if max(len(middle), len(theirs)) <= _MOST_WORDS and min(len(middle), len(theirs)) > 1:
        for at, _, size in SequenceMatcher(None, middle, theirs, False).get_matching_blocks():
            if len("".join(middle[at : at + size]).strip()) > 3:
                differing -= set(range(start + at, start + at + size))
    return differing if len(words) - len(differing) >= 0.3 * most else set()
