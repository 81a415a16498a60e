"""Tells a row from a line of prose, and so a bid table from a paragraph."""

import re
from typing import NamedTuple

from bidtree.compiler.spelling import words_call
from bidtree.formats.read.bml.inline import LINK
from bidtree.formats.read.labels import Sequence, read_sequence

_ROW = re.compile(r"([^\s=]+|=+)(\s*=(?:[=>](?=\s))?\s*|\s*)")
_OTHER_GAP = re.compile(r"([^\s=:]+)(\s*:\s+|\s+(?:[-–—]|--|-+>|→)\s+)")
_SEQUENCE_GAP = re.compile(r"([^=:⇒→>]{1,80}?)(\s*(?:[⇒→]|[-=]{1,2}>|:(?!\S))\s*)")
_LINKED = re.compile(LINK + r"(?P<gap>\s*=\s*|\s+|$)")
_LONG_LABEL = re.compile(r"([^=]{1,80}?)\s+=(?:\s+|$)")
_ITEM_MARK = re.compile(r"(?:[-–—•+*]|\(?(?:[a-z]|[0-9]{1,2}|[ivx]{1,4})\)|[0-9]{1,2}\.)\s")
PLACEHOLDER = re.compile(
    r"(?i)\(?(?:any|others?|else|cue|new|newsuit|next|jump|raise|game|overcall|step[0-9]+"
    r"|[1-7]-?(?:new|other|any|cue|trump|[cdhsnx]\+))\)?$"
)
# After a bid, these go on with a sentence about it, and do not begin its meaning.
SENTENCE = re.compile(
    r"(?:is|isn't|are|was|were|will|would|can|could|should|might|must|has|have|does|doesn't|and|or"
    r"|here|then|now|also|therefore|however|becomes|remains|means|by|in|over|after|from|as|on"
    r"|openings?|openers?|responses?|rebids?|overcalls?|bids|contracts?|hands)\b(?![-/])"
)
_COULD_BE_EITHER = re.compile(
    r"(?:shows|asks|promises|denies|may|always|never|usually|often|sets|invites)\b"
)


class Shape(NamedTuple):
    """A line, taken as a row."""

    sequence: Sequence
    gap: str
    """What parts the label from the meaning."""
    meaning: str
    link: str = ""
    """Where the label leads, if it is a link."""

    @property
    def has_equals(self) -> bool:
        return "=" in self.gap

    @property
    def is_calls(self) -> bool:
        first, *others = self.sequence.labels
        return first.understood or any(
            each.understood and each.text[0].isdigit() for each in others
        )

    @property
    def is_firm(self) -> bool:
        """Whether this can only be a row."""
        if not self.is_calls:
            return False
        return self.has_equals or (not self.meaning and self.is_history)

    @property
    def is_history(self) -> bool:
        return self.sequence.is_history

    @property
    def is_aligned(self) -> bool:
        """Whether the gap is wider than in a sentence, where a colon or a dash is at home."""
        return (self.has_equals or self.gap.isspace()) and ("\t" in self.gap or len(self.gap) > 1)

    @property
    def is_words_row(self) -> bool:
        """Whether this is shaped like `other = natural`."""
        return self.gap.strip() != self.gap and self.has_equals

    @property
    def is_placeholder(self) -> bool:
        return PLACEHOLDER.match(self.sequence.labels[0].text) is not None

    @property
    def is_sentence(self) -> bool:
        return self.gap == " " and SENTENCE.match(self.meaning) is not None


def shape(text: str) -> Shape:
    """`text` has no indentation, and is not empty."""
    if text[0] == "[" and (link := _LINKED.match(text)):
        sequence, meaning = read_sequence(link["label"]), text[link.end() :]
        if "=" in link["gap"] or (sequence.understood and meaning):
            return Shape(sequence, link["gap"], meaning, link["target"])
        return Shape(Sequence((words_call(link["label"]),)), link["gap"], meaning, link["target"])
    found = _ROW.match(text)
    assert found
    sequence, gap, meaning = read_sequence(found[1]), found[2], text[found.end() :]
    if not sequence.understood or meaning[:1] in ("-", "–", "—", "("):
        # `1N - 2C ⇒ asks` has a mark for its `=`, and in YAML `2C:` stands above its replies.
        marked = _SEQUENCE_GAP.match(text)
        if marked and (calls := read_sequence(marked[1])).understood and text[0] in "(1234567":
            rest = text[marked.end() :]
            if len(calls.labels) > 1 or not rest:
                return Shape(calls, " = ", rest)
    if "=" not in gap and meaning and not is_item(text):
        # `1N - 2C`, `(X) 2S = ...` and `new suit = ...` have spaces in their labels.
        long = _LONG_LABEL.match(text) if "=" in meaning else None
        if long or meaning[0] in "-–—(":
            label = long[1] if long else text
            spaced = read_sequence(label)
            is_call = sequence.labels[0].understood
            if (spaced.understood and (long or meaning[0] != "(" or _is_auction(spaced))) or (
                long and not is_call and label.count(" ") < 4
            ):
                end = long.end() if long else len(text)
                return Shape(spaced, text[len(label) : end], text[end:])
        # In `2C: strong` and `2C - strong`, the mark belongs to neither side.
        other = _OTHER_GAP.match(text)
        if other and (calls := read_sequence(other[1])).understood:
            rest = text[other.end() :]
            # The dash of `1N - 2C asks` may as well join two calls, so it is kept.
            if ":" in other[2] or not read_sequence(rest.split()[0]).labels[0].understood:
                return Shape(calls, other[2], rest)
    return Shape(sequence, gap, meaning)


def _is_auction(spaced: Sequence) -> bool:
    """`1H (P) 2H` is one, whereas `2N (R)` and `2N (4S) 5H` are calls with their meanings."""
    return len(spaced.labels) > 2 and any(label.plain in ("P", "X") for label in spaced.labels[1:])


def is_item(text: str) -> bool:
    """Whether a line starts like `- `, `a) ` or `(2) `."""
    return _ITEM_MARK.match(text) is not None


def indent_of(text: str, tab: int = 8) -> int:
    margin = text[: len(text) - len(text.lstrip())]
    return len(margin.expandtabs(tab))


def is_table(lines: list[str]) -> bool:
    """Whether a block is rows. Its first lines are enough to tell."""
    first = shape(lines[0].lstrip())
    if first.is_firm:
        return True
    if is_item(lines[0].lstrip()) and not first.is_calls:
        return False
    if len(lines) == 1:
        return _is_lone_row(first)
    margin = indent_of(lines[0])
    others = [(indent_of(text) > margin, shape(text.lstrip())) for text in lines[1:30]]
    rows = [row for _, row in others if _is_row(row)]
    if not first.is_calls:
        is_label = (
            first.is_words_row or first.is_placeholder or (others[0][0] and not first.meaning)
        )
        return is_label and any(row.is_calls for row in rows) and 2 * len(rows) > len(others)
    if first.is_sentence and others[0][1].is_firm and not others[0][0]:
        return False
    if any(deeper and row.is_calls and not row.is_sentence for deeper, row in others):
        return True
    if all(deeper for deeper, _ in others) or table_end(lines) == 1:
        return _is_lone_row(first)
    level = [row for deeper, row in others if not deeper]
    return 2 * (sum(map(_is_row, level)) + _is_row(first)) > len(level) + 1


def is_doubtful(lines: list[str]) -> bool:
    """Whether a block that is taken for prose could as well be a row."""
    first = shape(lines[0].lstrip())
    if len(lines) > 1 or not first.is_calls or first.meaning.endswith((".", ":")):
        return False
    return _COULD_BE_EITHER.match(first.meaning) is not None


def table_start(lines: list[str]) -> int | None:
    """Where a table starts straight under a title or a sentence, if one does."""
    margin = indent_of(lines[0])
    for at in range(1, len(lines)):
        row = shape(lines[at].lstrip())
        if not _is_row(row) or not row.is_calls:
            continue
        if indent_of(lines[at]) > margin and is_item(lines[0].lstrip()):
            return None
        rest = [shape(text.lstrip()) for text in lines[at : at + 30]]
        if len(rest) == 1:
            return at if row.is_firm and row.has_equals else None
        mostly_rows = 2 * sum(map(_is_row, rest)) > len(rest)
        return at if mostly_rows and is_table(lines[at:]) else None
    return None


def table_end(lines: list[str]) -> int:
    """Where a table ends, if a sentence follows it with no empty line between."""
    margin, end = indent_of(lines[0]), len(lines)
    for at in range(len(lines) - 1, 0, -1):
        text = lines[at].lstrip()
        row = shape(text)
        is_label = row.is_calls or row.has_equals or row.is_placeholder or row.is_aligned
        if is_label or indent_of(lines[at]) > margin or not text[0].isalpha():
            break
        if text[0].isupper() and " " in row.meaning:
            end = at
    return end


def count_rows(text: str) -> int:
    """How many lines of a file stand in bid tables."""
    count = 0
    for block in re.split(r"\n\s*\n", text):
        lines = [line.rstrip() for line in block.split("\n") if line.strip()]
        lines = [line for line in lines if not line.startswith(("//", "*"))]
        if lines and (start := 0 if is_table(lines) else table_start(lines)) is not None:
            count += len(lines) - start
    return count


def _is_row(row: Shape) -> bool:
    if row.is_calls:
        # `X: double` is likelier to belong to a list of abbreviations.
        is_term = ":" in row.gap and row.sequence.labels[0].key.isalpha() and not row.is_history
        return row.is_firm or not (row.is_sentence or is_term)
    return row.is_words_row or row.is_placeholder


def _is_lone_row(row: Shape) -> bool:
    if not row.is_calls or row.is_sentence:
        return False
    if row.is_aligned or not row.meaning:
        return row.sequence.labels[0].text[0].isdigit() or row.is_history or row.is_aligned
    if not row.is_history and not row.sequence.labels[0].text[0].isdigit():
        return False
    is_long = row.meaning[0].islower() and row.meaning.endswith((".", ":")) and " " in row.meaning
    return not is_long and not _COULD_BE_EITHER.match(row.meaning)
