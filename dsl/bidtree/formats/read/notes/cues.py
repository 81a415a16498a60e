"""What a heading, a caption or a sentence says about the auction of the rows below it."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from bidtree.compiler.patterns import is_possible
from bidtree.compiler.spelling import plain_call
from bidtree.compiler.written import Dialect
from bidtree.formats.read.labels import Labels
from bidtree.formats.read.notes.rows import auctions_in
from bidtree.rules.conditions import ALWAYS, condition

DIALECT = Dialect(infers_other=True, lists_bind=True, raises=True, shares_continuations=True)


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)\b(?:{words})\b")


_FILLER = _any_of(
    r"the|a|an|our|we|of|to|and|are|is|as|follows?|following|these|here|then|in|by|with|it|use|play"
    r"|after|over|open(?:ings?|er|s)?|bid(?:s|ding)?|calls?|respon(?:ses?|ding|der|ds?)"
    r"|repl(?:y|ies)|notes|system"
    r"|answers?|continu\w+|developments?|follow-ups?|rebids?|structure|scheme|summary"
    r"|overview|first|initial|basic|general|meanings?|auctions?|sequences?|uncontested|table"
    r"|partner|s|options|next|description|round|level|context|history|so far|third|fourth|second"
    r"|seats?|[1-4](?:st|nd|rd|th)"
)
_OPENINGS = _any_of(
    r"openings?(?! (?:leads?|hand|values|strength))|we open|pre-?empts|weak (?:twos?|2s)"
    r"|[eé]r[oö]ffnung\w*|ouvertures?|otwarci[ae]|apertur[ae]s?|[oö]ppning\w*"
)
_ANSWERS = _any_of(
    r"respon\w+|repl(?:y|ies)|answers?|rebids?|raises?|continu\w+|developments?|follow-ups?|after"
    r"|over|advanc\w+|slams?|tries|transfers?|relays?"
)
_CONTEST = _any_of(
    r"overcall\w*|interfer\w+|interven\w+|compet\w+|contested|doubled?s?|balanc(?:ing|e)|defen[cs]\w+"
    r"|against|vs|versus|opp\w*nts?|opps|they|their|[lr]ho|takeout|run-?outs?|escapes?|lebensohl"
)
_THEIRS = re.compile(
    r"(?i)\b(?:against|vs\.?|versus|defen[cs]\w+(?: to| over)?|their|opp\w*(?:nts?|s)['’]?s?"
    r"|(?:they|opp\w*|[lr]ho) (?:opens?|bids?|overcalls?))(?: [^\W\d]+){0,3} $"
)
_OVERCALLED = re.compile(r"(?i)over (?:an? )?… overcall:?")
_DOUBLED = re.compile(
    r"(?i)\b(?:after|over|they|opponents?)\b.{0,16}\b(?:doubles?|dbl|x)\b|^(?:if|when) doubled"
)
_LEADS_ON = re.compile(r"(?i)\b(?:after|over|to|following|opens?)(?: [\w'’]+){0,2}:? $")
_NAMED_AS_REPLY = re.compile(r"(?i) (?:response|rebid|reply|relay|ask)\b")
_CONDITION = _any_of(r"(?:non-?)?vul\w*|nv|favou?rable|unfavou?rable|seats?|(?:un)?passed")
_ORDINAL = r"(?:[1-4](?:st|nd|rd|th)|first|second|third|fourth)"
_SEATS = re.compile(
    rf"(?i){_ORDINAL}(?:(?:[-/, ]|and|or|&)+{_ORDINAL}){{0,3}}[- ](?:seat|hand|pos)"
)
_SPELLED_OUT = re.compile(
    r"(?i)(?:^|(?<=[:.0-9] )|(?<=\bto )|(?<=\bafter )|(?<=\bthe ))(?:(one)|two) "
    r"(?:of a (major|minor)|(club|diamond|heart|spade|no[- ]?trump)s?)(?=:?$| open)"
)
_LONGEST = 300


class Cue(NamedTuple):
    auction: Labels = ()
    name: str = ""
    """Its words, but for the auction and those that any caption may have."""
    says_openings: bool = False
    says_answers: bool = False
    says_contest: bool = False
    """Whether it speaks of their bidding, which the auction does not show."""
    says_rebids: bool = False
    is_vague: bool = False
    """Whether it has more to say of the auction than was understood."""
    when: int = ALWAYS


@lru_cache(maxsize=1024)
def read_cue(text: str, *, is_sentence: bool = False) -> Cue:
    """A sentence may mention an auction in passing, so it has to say "after" or the like."""
    text = _SPELLED_OUT.sub(_as_call, " ".join(text[-_LONGEST:].lstrip(".…").split()))
    found = list(auctions_in(text))
    is_vague = False
    if is_sentence and (len(text.split()) > 8 or text.endswith(".")):
        is_vague = any(len(labels) > 1 for _, _, labels in found)
        found = [each for each in found if _is_introduced(text[: each[0]])]
        is_vague = is_vague and not found
    auction: Labels = ()
    words = text
    if found:
        start, end, auction = max(found, key=lambda each: (len(each[2]), -each[0]))
        before, after = text[:start], text[end:]
        # What follows a colon, or stands in brackets, describes the call.
        words = before + re.split(r"[:=(]| [-–—] ", after)[0]
        is_vague = any(
            at < start or at < len(words) + end - start for at, _, _ in found if at != start
        )
        if len(auction) == 1 and _OVERCALLED.fullmatch(f"{before}…{after}"):
            auction, is_vague = (auction[0]._replace(ours=False),), True
        elif _THEIRS.search(before) and all(label.ours for label in auction):
            auction = (auction[0]._replace(ours=False), *auction[1:])
        elif len(auction) == 1 and before and not (auction[0].ours or _is_introduced(before)):
            auction = (auction[0]._replace(ours=not _CONTEST.search(before)),)
        elif len(auction) == 1 and (_NAMED_AS_REPLY.match(after) or before.lower() == "over "):
            is_vague = is_vague or (auction[0].ours and not _OPENINGS.search(after))
        if re.match(r"(?i) (?:is )?doubled", after):
            auction += (plain_call("X", not auction[-1].ours),)
    elif _DOUBLED.search(text):
        auction, is_vague = (plain_call("X", False),), True
    when = seats_in(text)
    is_vague |= len(_CONDITION.findall(text)) > (when != 0)
    is_contested = not all(label.ours for label in auction)
    says_answers = bool(_ANSWERS.search(text))
    return Cue(
        auction,
        " ".join(re.findall(r"[^\W\d_]+", _FILLER.sub("", words).lower())),
        bool(_OPENINGS.search(text)) and (bool(auction) or not says_answers),
        says_answers,
        bool(_CONTEST.search(words)) and not is_contested,
        "rebid" in words.lower(),
        is_vague,
        when or ALWAYS,
    )


def _as_call(found: re.Match[str]) -> str:
    strain = {"major": "M", "minor": "m"}[found[2].lower()] if found[2] else found[3][0].upper()
    return ("1" if found[1] else "2") + strain


def read_lead(text: str) -> Cue:
    """The same for the words just above some rows, which may be a caption or any sentence."""
    cue = read_cue(text, is_sentence=True)
    is_caption = not text.endswith((".", "!", "?"))
    if is_caption and len(text.split()) <= 4:
        return cue
    if not (cue.auction or is_caption):
        is_vague = cue.is_vague or cue.says_contest
        return Cue(says_answers=cue.says_answers, says_rebids=cue.says_rebids, is_vague=is_vague)
    # The other words of a sentence name no convention, though they may set a scene.
    sets_scene = not cue.auction and re.search(r"(?i)\b(?:after|over|if|when)\b", text)
    return cue if sets_scene else cue._replace(name="")


def _is_introduced(before: str) -> bool:
    return bool(_LEADS_ON.search(before) or _THEIRS.search(before))


def seats_in(text: str) -> int:
    """The condition that "3rd or 4th seat" states, or 0."""
    if not (found := _SEATS.search(text)):
        return condition((3, 4)) if re.search(r"(?i)(?<!non-)\bpassed[- ]hand", text) else 0
    words = re.findall(_ORDINAL, found[0].lower())
    starts = ("fi", "se", "th", "fo")
    return condition(int(x[0]) if x[0].isdigit() else starts.index(x[:2]) + 1 for x in words)


def is_legal(labels: Labels) -> bool:
    return is_possible(labels, DIALECT)
