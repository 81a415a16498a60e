"""Finds the auction that a line or a cell starts with, and parts it from the meaning."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import takewhile
from typing import NamedTuple

from bidtree.compiler.spelling import NAMED_SUITS, Choice, Written, words_call
from bidtree.formats.read.labels import DASHES, Labels, read_sequence
from bidtree.formats.read.notes.languages import DOUBLE, PASS, REDOUBLE
from bidtree.formats.read.notes.markup import Bare, bare
from bidtree.rules.calls import BIDS, RANK

_NAMED = r"(?i:(?:club|diamond|heart|spade|no[- ]?trump)s?)"
_SYMBOL = r"(?:[♣♦♥♠]|![CDHScdhs])"
_STRAIN = rf"(?:{_SYMBOL}{{1,4}}|(?i:nt|sa|ba|o?m|red|black|[nxyz])|[CDHS]{{1,4}}|[cdhs])"
_BESIDE = r"[1-7]M[-−+][12](?![\w♣♦♥♠+-]|!\w| ?[♣♦♥♠]| [CDHSN]T?\b)"
"""`2M-1` is the bid below two of the major."""
_BID = (
    r"(?:[1-7](?:/[1-7])?|\[[1-7]\.\.[1-7]\])"
    rf"(?: ?{_NAMED}|{_STRAIN}| (?:{_SYMBOL}|NT|[SB]A|[CDHSN]))"
)
_OTHER = rf"(?i:{PASS}|{REDOUBLE}|{DOUBLE}|xx|x|p|[1-9] ?steps?)"
_AND_UP = rf"[1-7](?:{_SYMBOL}|NT?|[CDHS])\+(?=!?(?:\)|$|\s*[:=⇒→]|\s+[{DASHES}]+ |\s\s|\t))"
_END = r"(?![^\W_](?<=[0-\u052f])|['’+]|![CDHScdhs]\b)"
"""Chinese and Japanese put no space between a call and the next word."""
_CALL = (
    rf"(?:{_AND_UP}|{_BESIDE}|{_BID}|{_OTHER})"
    rf"(?:!? ?/ ?(?:{_BID}|{_OTHER}|{_STRAIN}){_END}){{0,9}}{_END}"
)
_MARK = r"(?: ?[🔔⚠❗🚨]|!{1,2}|\*{1,2}|\((?:!|A|(?i:alert))\))"
_SHORT = rf"(?:D|Db|Rd|(?<=[{DASHES}])R|(?<=[{DASHES}]\()R|^R)(?![\w/'’])"
_VAGUE = r"(?i:any(?:thing)?|bid|suit|overcall|other|cue|jump|raise)"
_TURN = re.compile(
    rf"(?P<theirs>[(\[] ?)?"
    rf"(?P<call>{_CALL}|{_SHORT}|(?(theirs)(?:{_VAGUE}|[1-7]\w{{1,2}}\+|[{DASHES}])|(?!)))"
    rf"(?(theirs){_MARK}?(?::(?P<tag>\w+))? ?[)\]])(?P<alert>{_MARK})?"
)
_IN_WORDS = re.compile(rf"{_VAGUE}(?= ?[{DASHES}] ?[1-7])|{_BID}\+|[a-z][a-z ]{{1,24}}(?= [=⇒] )")
_ARROW = r"(?:[-=–—]{1,2}>|[→⇒⟶⟹➔➜➡►▶»>])"
_JOINT = re.compile(
    rf"(?:(?P<arrow> *{_ARROW} *)"
    rf"|(?P<dash>\s*[{DASHES};][{DASHES};\s]*|:| ?// ?)|(?P<comma> ?, ?(?:or )?| (?:or|and|&) )"
    r"|(?P<range>\.\.| ?~ ?| to | through )"
    r"|(?P<space>\s+|(?<=[)\]])|(?=[(\[])))(?=[\w(\[])"
)
_GAP = re.compile(
    rf"\s*(?:{_ARROW}|:?=(?!=)|::?|：|\||\.{{2,}}|…+)\s*|\s+[{DASHES}]{{1,3}}\s*"
    rf"|[{DASHES}]{{1,3}}\s+|[{DASHES}](?=\w)|\s*\t\s*|\s{{2,}}"
)
_NAME_THEN_GAP = re.compile(r" ?\([^()]{1,40}\)\s*(?:[:=→⇒]|[-–—]+>? )")
_OPEN_END = re.compile(rf"[{DASHES};:\s→]*(?:\?+|\.\.\.|…)?[:\s]*")
_NEXT_CALL = re.compile(r"(?<![\w+=/.♣♦♥♠])(?<![0-9][-–])(?:[(\[]|[1-7]|P(?:ass)? ?[-–])")
_MORE_SHAPE = re.compile(
    r"\s*(?:[,+&/]|\(?[0-9x]{3}|(?:and|or|with|exactly|cards?|support)\b|[0-7]\+?[♣♦♥♠!])"
)
_DOTS = re.compile(rf"(?:\.{{3}}|…)[{DASHES} ]*(?=[(\w])")
_ASIDE = re.compile(r" ?\([^()]{2,40}\)")
_PHRASE = re.compile(r"(?i:pass|double) [a-z ]{1,20}(?:[:=]| [-–—] )")
"""As in `Double jump: splinter`, whose first word is no call."""
FURTHER_ROW = re.compile(
    r"(?:[,;:.] |\v)(?=[*`]{0,2}(?:[1-7]\S{1,6}|Pass|X{1,2}) ?(?:=\D|[⇒→:] ))"
    r"|[,;]? (?=\*\*[1-7][♣♦♥♠CDHSN][^*]{0,20}\*\* ?[-–—=:⇒→] )"
)
_MAY_BE_A_WORD = re.compile(rf"[1-7] ?{_NAMED}|[DR]\b|[a-z]+ |(?i:pas|passe|contr.) ")
_TWO_AUCTIONS = rf"(?<=[{DASHES}]) ?({_BID})!? ?/ ?({_BID}) ?[{DASHES}] ?[1-7]"
_LONGEST = 60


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


class _Step(NamedTuple):
    label: Written
    end: int
    kind: str = ""
    """The kind of joint before it."""
    joint: str = ""
    aside: str = ""


def read_row(markdown: str) -> Row | None:
    if dots := _DOTS.match(markdown):
        row = read_row(markdown[dots.end() :])
        return row and row._replace(is_tail=True)
    line = bare(markdown)
    steps = _steps(line.text, 0)
    if not steps:
        return None
    count = _calls_in_row(line, steps)
    row = _row(line, steps[:count])
    if _MAY_BE_A_WORD.match(line.text) and row.meaning and not row.gap:
        return None
    if not row.gap and _PHRASE.match(line.text):
        return None
    last = steps[count - 1]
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
    steps = _steps(line.text, 0)
    if not steps or not _OPEN_END.fullmatch(line.text, steps[-1].end):
        return None
    return _row(line, steps)._replace(is_tail=bool(dots))


def auctions_in(text: str) -> Iterator[tuple[int, int, Labels]]:
    """Each auction that bare text mentions, with its start and end."""
    at = 0
    while found := _NEXT_CALL.search(text, at):
        steps = _steps(text, found.start())
        is_list = len({step.label.text[0] for step in steps}) == 1 or _merged(steps)
        for count, step in enumerate(() if is_list else steps):
            is_pair = len(steps) == 2 and step.joint.strip() in ("and", "&")
            if step.kind == "comma" and step.joint.strip() != "or" and not is_pair:
                del steps[count:]
                break
        at = steps[-1].end if steps else found.end()
        if any(step.label.understood for step in steps):
            yield found.start(), at, _labels(steps)


def _steps(text: str, at: int) -> list[_Step]:
    """As many calls as stand in a row here, whatever joins them."""
    if "/" in text:
        text = re.sub(_TWO_AUCTIONS, _parted, text)
    found = _TURN.match(text, at)
    if not found or (not (first := _label(found[0])).understood and not found["theirs"]):
        return []
    steps = [_Step(first, found.end())]
    while len(steps) < _LONGEST:
        at = steps[-1].end
        joint = _JOINT.match(text, at)
        if not (joint and _TURN.match(text, joint.end())):
            aside = _ASIDE.match(text, at)
            after = _JOINT.match(text, aside.end()) if aside else None
            joint = after if after and after["dash"] else joint
        if not joint:
            break
        kind, aside_text = joint.lastgroup or "", text[at : joint.start(joint.lastgroup or 0)]
        if found := _TURN.match(text, joint.end()):
            label = _label(found[0])
            # `P/C` is no call, and `4 spades` is one only among others that are spelled out.
            is_length = re.search(_NAMED, found[0]) and not re.search(_NAMED, text[: joint.end()])
            if is_length or (label.ours and not label.understood):
                break
        elif kind == "dash" and (found := _IN_WORDS.match(text, joint.end())):
            label = words_call(found[0])
        else:
            break
        if kind == "range" and len(_bids_between(steps[-1].label, label)) < 3:
            break
        steps.append(_Step(label, found.end(), kind, joint[kind], aside_text.strip()))
    if _is_remark(steps):
        steps.pop()
    # By itself, a call in square brackets may as well be ours.
    return [] if len(steps) == 1 and text[steps[0].end - 1] == "]" else steps


def _parted(found: re.Match[str]) -> str:
    """Alternatives rise, so the slash of `1♥-2NT / 1♠-2NT` parts whole auctions."""
    low, high = (RANK.get(_label(found[at]).plain) for at in (2, 1))
    is_fall = low is not None and high is not None and low < high and found[2][0] == "1"
    return found[0].replace("/", ",") if is_fall else found[0]


def _is_remark(steps: list[_Step]) -> bool:
    """Whether the last is no call of theirs, as in `2♥ (cue)`."""
    *before, last = steps
    is_spaced = last.kind == "space" and all(x.kind != "space" for x in before)
    return is_spaced and last.label.text.lower() in ("cue", "jump", "raise")


@lru_cache(maxsize=4096)
def _label(typed: str) -> Written:
    found = _TURN.match(typed) or _TURN.match(f"-{typed}", 1)
    assert found
    ours = not found["theirs"]
    text = re.sub(_NAMED, lambda name: name[0][0].upper(), found["call"])
    text = re.sub(r"(?i)(?<=[1-7/])[sb]a\b", "N", re.sub(r" |!(?= ?/)", "", text))
    text = "P" if text in DASHES else text.replace("−", "-")
    for words, call in ((PASS, "P"), (DOUBLE, "X"), (REDOUBLE, "XX")):
        text = re.sub(rf"(?i)\b(?:{words})\b", call, text)
    text = re.sub(
        r"\[(.)\.\.(.)\]", lambda x: "/".join("01234567"[int(x[1]) : int(x[2]) + 1]), text
    )
    label = read_sequence(text if ours else f"({text})").labels[0]
    if re.fullmatch(_AND_UP, text):
        low, high = _label(text[:-1]), _label(text[0] + "N")
        label = as_range(low, high)._replace(text=text, plain="", ours=ours)
    elif re.fullmatch(_BESIDE, text):
        beside = Choice(strain="M", level=text[0], jump=int(text[2:]))
        label = label._replace(choices=(beside,), text=text, plain="", ours=ours)
    return label._replace(alert=bool(found["alert"] and ours), tag=found["tag"] or "")


def _calls_in_row(line: Bare, steps: list[_Step]) -> int:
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


def _sequence_or_length(steps: list[_Step], row: Row, shorter: Row) -> Row:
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


def _may_go_on(line: Bare, last: _Step, step: _Step) -> bool:
    """Whether the meaning starts with what may well be the next call."""
    if line.closes_at(last.end) or _may_be_length(step.label, 3) or step.kind == "comma":
        return False
    is_higher = RANK.get(step.label.plain, -1) > RANK.get(last.label.plain, 99)
    return is_higher and last.kind != "dash" and bool(line.text[step.end :].strip())


def _row(line: Bare, steps: list[_Step]) -> Row:
    text, end = line.text, steps[-1].end
    labels, asides = _labels(steps), " ".join(step.aside for step in steps if step.aside)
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


def _labels(steps: list[_Step]) -> Labels:
    """A comma parts alternatives, unless it stands between rounds, as in `1NT-2♣, 2♦-2♥`."""
    if merged := _merged(steps):
        return merged
    labels: list[Written] = []
    for at, step in enumerate(steps):
        kinds = [each.kind for each in steps[at - 1 : at + 2]]
        if step.kind == "range":
            labels[-1] = _either(labels[-1], as_range(steps[at - 1].label, step.label))
        elif step.kind == "comma" and kinds != ["dash", "comma", "dash"]:
            labels[-1] = _either(labels[-1], step.label)
        else:
            labels.append(step.label)
    return tuple(labels)


def _merged(steps: list[_Step]) -> Labels:
    """Two auctions that differ in one call, or only in their major or minor, as one."""
    one, other = steps[: len(steps) // 2], steps[len(steps) // 2 :]
    commas = [step for step in steps if step.kind == "comma"]
    if len(one) != len(other) or len(one) < 2 or commas != other[:1]:
        return ()
    pairs = [(x.label, y.label) for x, y in zip(one, other, strict=True)]
    highest = max(RANK.get(x.plain, -1) for x, _ in pairs)
    if RANK.get(other[0].label.plain, 99) > highest or any(x.ours != y.ours for x, y in pairs):
        return ()
    unlike = [(x.plain, y.plain) for x, y in pairs if x.choices != y.choices]
    if len(unlike) <= 1:
        return tuple(_either(x, y) for x, y in pairs)
    name = "M" if unlike[0][0][1:] == "H" else "m"
    low, high = tuple(NAMED_SUITS[name])
    if not all(x[1:] == low and y == x[0] + high for x, y in unlike):
        return ()
    return tuple(
        x if x.plain == y.plain else _label(x.plain[0] + name)._replace(ours=x.ours)
        for x, y in pairs
    )


def as_range(low: Written, high: Written) -> Written:
    """Each bid from one to the other."""
    return reduce(_either, (*map(_label, _bids_between(low, high)[1:-1]), high), low)


def _either(one: Written, other: Written) -> Written:
    if one.choices == other.choices:
        return one._replace(alert=one.alert or other.alert)
    return one._replace(
        choices=tuple(dict.fromkeys(one.choices + other.choices)),
        text="/".join(dict.fromkeys(f"{one.text}/{other.text}".split("/"))),
        plain="",
        alert=one.alert or other.alert,
    )


def _bids_between(low: Written, high: Written) -> Sequence[str]:
    """With both ends. There are none unless both are plain bids of one side."""
    is_range = low.plain in RANK and high.plain in RANK and low.ours == high.ours
    return BIDS[RANK[low.plain] : RANK[high.plain] + 1] if is_range else ()


def _may_be_length(label: Written, least: int) -> bool:
    """Whether it could be so many cards in a suit, or more."""
    text = label.text
    is_suit = text[0].isdigit() and text[1:2] not in "Nn" and label.ours and not label.alert
    return is_suit and text[0] >= str(least)


def _is_wide(joint: str) -> bool:
    return joint[:1].isspace() or joint[-1:].isspace()


def _is_wide_space(joint: str) -> bool:
    return len(joint) > 1 or joint == "\t"
