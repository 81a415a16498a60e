"""Finds calls in text, however they are spelled and whatever joins them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from bidtree.compiler.spelling import NAMED_SUITS, Choice, Written, words_call
from bidtree.formats.read.labels import DASHES, Labels, read_sequence
from bidtree.formats.read.notes.languages import DOUBLE, PASS, REDOUBLE
from bidtree.rules.calls import BIDS, RANK

SUIT_NAME = r"(?i:(?:club|diamond|heart|spade|no[- ]?trump)s?)"
_SYMBOL = r"(?:[♣♦♥♠]|![CDHScdhs])"
_STRAIN = rf"(?:{_SYMBOL}{{1,4}}|(?i:nt|sa|ba|o?m|red|black|[nxyz])|[CDHS]{{1,4}}|[cdhs])"
_BESIDE = r"[1-7]M[-−+][12](?![\w♣♦♥♠+-]|!\w| ?[♣♦♥♠]| [CDHSN]T?\b)"
"""`2M-1` is the bid below two of the major."""
_BID = (
    r"(?:[1-7](?:/[1-7])?|\[[1-7]\.\.[1-7]\])"
    rf"(?: ?{SUIT_NAME}|{_STRAIN}| (?:{_SYMBOL}|NT|[SB]A|[CDHSN]))"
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
    r"(?:(?:(?<=[Dd]bl)|(?<=[Dd]ble))\.(?!\.))?"
    rf"(?(theirs){_MARK}?(?::(?P<tag>\w+))? ?[)\]])(?P<alert>{_MARK})?"
)
_IN_WORDS = re.compile(rf"{_VAGUE}(?= ?[{DASHES}] ?[1-7])|{_BID}\+|[a-z][a-z ]{{1,24}}(?= [=⇒] )")
ARROW = r"(?:[-=–—]{1,2}>|[→⇒⟶⟹➔➜➡►▶»>])"
_JOINT = re.compile(
    rf"(?:(?P<arrow> *{ARROW} *)"
    rf"|(?P<dash>\s*[{DASHES};][{DASHES};\s]*|:| ?// ?)|(?P<comma> ?, ?(?:or )?| (?:or|and|&) )"
    r"|(?P<range>\.\.| ?~ ?| to | through )"
    r"|(?P<space>\s+|(?<=[)\]])|(?=[(\[])))(?=[\w(\[])"
)
_NEXT_CALL = re.compile(r"(?<![\w+=/.♣♦♥♠])(?<![0-9][-–])(?:[(\[]|[1-7]|P(?:ass)? ?[-–])")
_ASIDE = re.compile(r" ?\([^()]{2,40}\)")
_TWO_AUCTIONS = rf"(?<=[{DASHES}]) ?({_BID})!? ?/ ?({_BID}) ?[{DASHES}] ?[1-7]"
_LONGEST = 60


class Step(NamedTuple):
    label: Written
    end: int
    kind: str = ""
    """The kind of joint before it."""
    joint: str = ""
    aside: str = ""


def auctions_in(text: str) -> Iterator[tuple[int, int, Labels]]:
    """Each auction that bare text mentions, with its start and end."""
    at = 0
    while found := _NEXT_CALL.search(text, at):
        steps = steps_at(text, found.start())
        is_list = len({step.label.text[0] for step in steps}) == 1 or _merged(steps)
        for count, step in enumerate(() if is_list else steps):
            is_pair = len(steps) == 2 and step.joint.strip() in ("and", "&")
            if step.kind == "comma" and step.joint.strip() != "or" and not is_pair:
                del steps[count:]
                break
        at = steps[-1].end if steps else found.end()
        if any(step.label.understood for step in steps):
            yield found.start(), at, labels_of(steps)


def steps_at(text: str, at: int) -> list[Step]:
    """As many calls as stand in a row here, whatever joins them."""
    if "/" in text:
        text = re.sub(_TWO_AUCTIONS, _parted, text)
    found = _TURN.match(text, at)
    if not found or (not (first := _label(found[0])).understood and not found["theirs"]):
        return []
    steps = [Step(first, found.end())]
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
            is_length = re.search(SUIT_NAME, found[0]) and not re.search(
                SUIT_NAME, text[: joint.end()]
            )
            if is_length or (label.ours and not label.understood):
                break
        elif kind == "dash" and (found := _IN_WORDS.match(text, joint.end())):
            label = words_call(found[0])
        else:
            break
        if kind == "range" and len(_bids_between(steps[-1].label, label)) < 3:
            break
        steps.append(Step(label, found.end(), kind, joint[kind], aside_text.strip()))
    if _is_remark(steps):
        steps.pop()
    # By itself, a call in square brackets may as well be ours.
    return [] if len(steps) == 1 and text[steps[0].end - 1] == "]" else steps


def _parted(found: re.Match[str]) -> str:
    """Alternatives rise, so the slash of `1♥-2NT / 1♠-2NT` parts whole auctions."""
    low, high = (RANK.get(_label(found[at]).plain) for at in (2, 1))
    is_fall = low is not None and high is not None and low < high and found[2][0] == "1"
    return found[0].replace("/", ",") if is_fall else found[0]


def _is_remark(steps: list[Step]) -> bool:
    """Whether the last is no call of theirs, as in `2♥ (cue)`."""
    *before, last = steps
    is_spaced = last.kind == "space" and all(x.kind != "space" for x in before)
    return is_spaced and last.label.text.lower() in ("cue", "jump", "raise")


@lru_cache(maxsize=4096)
def _label(typed: str) -> Written:
    found = _TURN.match(typed) or _TURN.match(f"-{typed}", 1)
    assert found
    ours = not found["theirs"]
    text = re.sub(SUIT_NAME, lambda name: name[0][0].upper(), found["call"])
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


def labels_of(steps: list[Step]) -> Labels:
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


def _merged(steps: list[Step]) -> Labels:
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
