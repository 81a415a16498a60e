"""Parts the auction that a line or a cell starts with from its meaning."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import NamedTuple

from bidtree.compiler.spelling import Written
from bidtree.formats.read.labels import DASHES, Labels
from bidtree.formats.read.notes.calls import ARROW, SUIT_NAME, Step, labels_of, steps_at
from bidtree.formats.read.notes.markup import Bare, bare
from bidtree.rules.calls import RANK

_GAP = re.compile(
    rf"\s*(?:{ARROW}|:?=(?!=)|::?|：|\||\.{{2,}}|…+)\s*|\s+[{DASHES}]{{1,3}}\s*"
    rf"|[{DASHES}]{{1,3}}\s+|[{DASHES}](?=\w)|\s*\t\s*|\s{{2,}}"
)
_NAME_THEN_GAP = re.compile(r" ?\([^()]{1,40}\)\s*(?:[:=→⇒]|[-–—]+>? )")
_WORD_THEN_GAP = re.compile(r"[^\W\d]+\.? ?([=⇒:]) ")
_OPEN_END = re.compile(rf"[{DASHES};:\s→]*(?:\?+|\.\.\.|…)?[:\s]*")
_MORE_SHAPE = re.compile(
    r"\s*(?:[,+&/]|\(?[0-9x]{3}|(?:and|or|with|exactly|cards?|support)\b|[0-7]\+?[♣♦♥♠!])"
)
_DOTS = re.compile(rf"(?:\.{{3}}|…)[{DASHES} ]*(?=[(\w])")
_PHRASE = re.compile(r"(?i:pass|double) [a-z ]{1,20}(?:[:=]| [-–—] )")
"""As in `Double jump: splinter`, whose first word is no call."""
_NO_MEANING = (
    r"(?:and|or|with|if|when|is|are|was|would|will|may|can|then|by|from|in|on|over|after|instead"
    r"|possible|allowed|exactly|cards?|support|(?:re)?bids?)\b"
)
_BOLD_ROW = re.compile(
    r"(?:[,;:.(·•|/–—] ?|\v|(?= \*\*\S{2,4} ?[=:⇒→]) )"
    rf"\*\*(?P<call>[1-7](?:[♣♦♥♠CDHS]|NT?))!?:?\*\*(?: ?[-–—=:⇒→])? (?!{_NO_MEANING})(?=[\w(])"
)
FURTHER_ROW = re.compile(
    r"(?:[,;:.] |\v)(?=[*`]{0,2}(?:[1-7]\S{1,6}|Pass|X{1,2}) ?(?:=\D|[⇒→:] ))"
    r"|[,;]? (?=\*\*[1-7][♣♦♥♠CDHSN][^*]{0,20}\*\* ?[-–—=:⇒→] )"
    rf"|(?:[,;]| [·•|]) (?=\*\*(?:[1-3][♣♦♥♠CDHS]|[1-7]NT?)!?\*\* (?!{_NO_MEANING})\w)"
)
_MAY_BE_A_WORD = re.compile(rf"[1-7] ?{SUIT_NAME}|[DR]\b|[a-z]+ |(?i:pas|passe|contr.) ")


class Row(NamedTuple):
    """A line that starts with calls."""

    labels: Labels
    meaning: str = ""
    gap: str = ""
    """The mark that parts them, which is a tab for wide space and empty if there is none."""
    is_open: bool = False
    """Whether the calls end in a dash, as if more were to come."""
    is_unclear: bool = False
    """Whether the meaning may as well start a call earlier or later."""
    is_tail: bool = False
    """Whether dots stand for the start of the auction."""
    asides: str = ""
    """Remarks in brackets between the calls."""
    shorter: Row | None = None
    """The reading in which the last call is a length, as in `3♣ - 4♥`, if there may be one."""

    @property
    def is_shape(self) -> bool:
        """Whether this reads like `5♠ and 4♥`, which tells of a hand."""
        if self.gap or len(self.labels) > 1 or not _may_be_length(self.labels[0], 4):
            return False
        return not self.meaning or _MORE_SHAPE.match(self.meaning) is not None


def read_row(markdown: str) -> Row | None:
    if dots := _DOTS.match(markdown):
        row = read_row(markdown[dots.end() :])
        return row and row._replace(is_tail=True)
    line = bare(markdown)
    steps = steps_at(line.text, 0)
    if not steps:
        return None
    count = _calls_in_row(line, steps)
    row = _row(line, steps[:count])
    if _MAY_BE_A_WORD.match(line.text) and row.meaning and not row.gap:
        return None
    if not row.gap and _PHRASE.match(line.text):
        return None
    last = steps[count - 1]
    if row.gap == "-" and (found := _WORD_THEN_GAP.match(row.meaning)):
        # In `(1NT) - Dopp ⇒ strong`, the word may be a call that we do not know.
        row = row._replace(is_unclear=found[1] == "⇒" or not last.label.ours)
    if count > 1 and row.gap in ("", "-") and last.kind == "dash" and _is_wide(last.joint):
        shorter = _row(line, steps[: count - 1])
        may_be_length = not (row.gap or row.is_open) and _may_be_length(last.label, 2)
        row = _sequence_or_length(steps[:count], row, shorter)
        return row._replace(shorter=shorter) if may_be_length else row
    if count > 2 and last.joint.strip() == "," and steps[count - 2].kind == "dash":
        # `1♥-2♣, 2NT` may be two responses, or a response and a rebid.
        return row._replace(is_unclear=row.labels[-1].plain == "")
    if last.joint == " to " and row.gap != "=":
        # `4♣ to 4♥` may as well be a transfer.
        return row._replace(is_unclear=True)
    if count < len(steps) and _may_go_on(line, last, steps[count]):
        if count == 1 and steps[0].label.text[0] == "1":
            count = len([*takewhile(lambda step: not _may_be_length(step.label, 4), steps)])
        return _row(line, steps[:count])._replace(is_unclear=True)
    return row


def read_auction(markdown: str) -> Row | None:
    """A cell that holds calls and nothing else."""
    dots = _DOTS.match(markdown)
    line = bare(markdown[dots.end() if dots else 0 :].replace("\v", " ").strip())
    steps = steps_at(line.text, 0)
    if not steps or not _OPEN_END.fullmatch(line.text, steps[-1].end):
        return None
    return _row(line, steps)._replace(is_tail=bool(dots))


def holds_bold_rows(meaning: str, call: Written) -> bool:
    """Whether bold calls in it have meanings of their own. One `**5♥**` may be a length."""
    found = [each["call"] for each in _BOLD_ROW.finditer(meaning)]
    is_high = RANK.get(call.plain, 0) > RANK["3S"]
    return any(is_high or found[1:] or each[0] < "4" or each[1] == "N" for each in found)


def _calls_in_row(line: Bare, steps: list[Step]) -> int:
    """How many of these calls come before the meaning."""
    text = line.text
    for count in range(1, len(steps)):
        last, step = steps[count - 1], steps[count]
        if line.closes_at(last.end) and not line.closes_at(step.end) and step.joint[:1].isspace():
            return count
        if step.kind == "dash" or (
            step.kind == "space" and not (step.label.ours and last.label.ours)
        ):
            continue
        # A weaker joint holds only if a clear mark ends the calls.
        run = count
        while run + 1 < len(steps) and steps[run + 1].kind in (step.kind, "dash"):
            run += 1
        ends = (each.end for each in steps[count : run + 1])
        gaps = [gap[0].strip() or "\t" for end in ends if (gap := _GAP.match(text, end))]
        is_bare = _OPEN_END.fullmatch(text, steps[run].end) is not None
        is_pass_between = last.label.plain == "P" or (step.label.plain == "P" and run > count)
        if step.kind == "arrow":
            # In `1NT-2♦ → 2♥`, the arrow leads to the meaning.
            holds = bool(gaps) and (count == 1 or last.kind != "dash" or last.joint == ";")
        elif step.kind == "space" and _is_wide_space(step.joint):
            holds = bool(gaps) and (gaps[0] == "\t" or not _may_be_length(step.label, 3))
        else:
            holds = bool(gaps) or (is_bare and (run > count or not _may_be_length(step.label, 3)))
            holds = holds or (step.kind == "space" and is_pass_between)
            holds = holds or (step.kind == "comma" and not _may_be_length(step.label, 4))
        if not holds:
            return count
    return len(steps)


def _sequence_or_length(steps: list[Step], row: Row, shorter: Row) -> Row:
    """`1NT - 4♦ Texas` is two calls, but `2♦ - 5♥, weak` is a call and its meaning."""
    last, before = steps[-1], steps[-2]
    is_other_dash = before.kind == "dash" and not _is_wide(before.joint) and ";" not in last.joint
    rise = RANK.get(last.label.plain, 99) - RANK.get(before.label.plain, -1)
    if row.gap or row.is_open or not last.label.ours:
        return row
    if (last.label.plain == "P" and row.meaning) or (not last.label.plain and not row.meaning):
        return shorter if last.label.plain else row
    if rise <= 0 and _may_be_length(last.label, 1):
        return shorter
    if not _may_be_length(last.label, 3):
        return shorter._replace(is_unclear=True) if is_other_dash and row.meaning else row
    if is_other_dash or _MORE_SHAPE.match(row.meaning):
        return shorter
    if len(steps) > 2 or rise < 5:
        return row
    is_same_suit = last.label.plain[1:] == before.label.plain[1:]
    if is_same_suit and not row.meaning:
        return shorter
    is_raise = is_same_suit and before.label.text[0] == "1" and last.label.text[0] < "5"
    is_length = rise >= 10 and not is_raise and (is_same_suit or last.label.text[0] > "4")
    return (shorter if is_length else row)._replace(is_unclear=is_same_suit or rise >= 10)


def _may_go_on(line: Bare, last: Step, step: Step) -> bool:
    """Whether the meaning starts with what may well be the next call."""
    if line.closes_at(last.end) or _may_be_length(step.label, 3) or step.kind == "comma":
        return False
    is_higher = RANK.get(step.label.plain, -1) > RANK.get(last.label.plain, 99)
    return is_higher and last.kind != "dash" and bool(line.text[step.end :].strip())


def _row(line: Bare, steps: list[Step]) -> Row:
    text, end = line.text, steps[-1].end
    labels, asides = labels_of(steps), " ".join(step.aside for step in steps if step.aside)
    if _OPEN_END.fullmatch(text, end):
        return Row(labels, is_open=bool(text[end:].strip(": ")), asides=asides)
    if found := _GAP.match(text, end):
        # A table of plain text may have wide space, and then a mark.
        found = (found[0].isspace() and _GAP.match(text, found.end() - 1)) or found
        gap = found[0].strip() or "\t"
        meaning = line.rest(found.end())
        return Row(labels, meaning, "-" if gap.strip(DASHES) == "" else gap, asides=asides)
    meaning = line.rest(end)
    if line.closes_at(end):
        meaning = meaning.removeprefix(", ")
    is_set_off = line.closes_at(end) and not meaning.endswith((".", ":"))
    is_firm = is_set_off or _NAME_THEN_GAP.match(text, end)
    return Row(labels, meaning, ":" if is_firm else "", asides=asides)


def _may_be_length(label: Written, least: int) -> bool:
    """Whether it could be so many cards in a suit, or more."""
    text = label.text
    is_suit = text[0].isdigit() and text[1:2] not in "Nn" and label.ours and not label.alert
    return is_suit and text[0] >= str(least)


def _is_wide(joint: str) -> bool:
    return joint[:1].isspace() or joint[-1:].isspace()


def _is_wide_space(joint: str) -> bool:
    return len(joint) > 1 or joint == "\t"
