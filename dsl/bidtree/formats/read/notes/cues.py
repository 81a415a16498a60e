"""What a heading, a caption or a sentence says about the auction of the rows below it."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from bidtree.compiler.patterns import is_possible
from bidtree.compiler.spelling import Written, plain_call
from bidtree.compiler.written import Dialect
from bidtree.formats.read.labels import Labels, read_sequence
from bidtree.formats.read.notes.calls import auctions_in
from bidtree.formats.read.notes.languages import AGAINST, OPENING, REPLIES_TO, any_of
from bidtree.formats.read.notes.meanings import names_reply
from bidtree.rules.conditions import ALWAYS, condition

DIALECT = Dialect(infers_other=True, lists_bind=True, raises=True, shares_continuations=True)


_FILLER = any_of(
    r"the|a|an|our|we|of|to|and|are|is|as|follow-ups?|follows?|following|these|here|then|in|by|with|it|use|play"
    r"|after|over|open(?:ings?|er|s)?|bid(?:s|ding)?|calls?|respon(?:ses?|ding|der|ds?)"
    r"|repl(?:y|ies)|notes|system"
    r"|answers?|continu\w+|developments?|rebids?|structure|scheme|summary"
    r"|overview|first|initial|basic|general|meanings?|auctions?|sequences?|uncontested|table"
    r"|partner|s|options|next|description|round|level|context|history|so far|third|fourth|second"
    r"|seats?|[1-4](?:st|nd|rd|th)|other(?= responses| rebids| replies)"
    r"|(?<=as )(?:above|before)|except"
)
_OPENINGS = any_of(
    r"openings?(?! (?:leads?|hand|values|strength))|we open|pre-?empts|weak (?:twos?|2s)"
    rf"|{OPENING}"
)
_ANSWERS = any_of(
    r"respon\w+|repl(?:y|ies)|answers?|rebids?|raises?|continu\w+|developments?|follow-ups?|after"
    r"|over|advanc\w+|slams?|tries|transfers?|relays?"
)
_DEFENCES = "michaels|unusual|ghestem|landy|capp?ell?ett?i|asp?[pt]ro|meckwell|mathe|(?-i:DONT)"
_CONTEST = any_of(
    r"overcall\w*|interfer\w+|interven\w+|compet\w+|contested|doubled?s?|balanc(?:ing|e)|defen[cs]\w+"
    r"|against|vs|versus|opp\w*nts?|opps|they|their|[lr]ho|takeout|run-?outs?|escapes?|lebensohl"
    rf"|{_DEFENCES}"
)
_THEIRS = re.compile(
    rf"(?i)\b(?:against|{AGAINST}|vs\.?|versus|d[eé]fen[cs]\w+(?: to| over)?|their"
    rf"|(?:{_DEFENCES}) over|opp\w*(?:nts?|s)['’]?s?"
    r"|(?:they|opp\w*|[lr]ho) (?:opens?|bids?|overcalls?))(?: (?!our )[^\W\d]+){0,3} $"
)
_AGAINST = any_of(r"(?:against|vs|versus|defen[cs]\w+ (?:to|against)|over their)(?! our)")
_PLAYER = re.compile(
    r"(?i)(opener|responder)(?:['’]s(?: \w+)? (?:re)?(?:bid|call|option|action)|:?$| \w+:$)"
)
_LATER = any_of("then|later|subsequent\\w*|thereafter")
_COMPARES = any_of(r"(?:same|also|likewise|similar(?:ly)?|unlike)(?: \w+){0,3} (?:after|over)")
"""As in "The same applies after 2♣-2♦-2NT.", which names some other auction."""
_TOPICS = [
    (any_of("weak (?:twos?|2s?)"), "2♦/2♥/2♠"),
    (any_of(r"(?:major(?:s|[- ]suits?)? (?:open\w+|raises))|^majors$"), "1M"),
    (any_of(r"(?:minor(?:s|[- ]suits?)? (?:open\w+|raises))|^minors$|inverted minors"), "1m"),
    (
        any_of(r"^(?:the |our |weak |strong )?no[- ]?trumps?(?:$| bidding| structure| system)"),
        "1NT",
    ),
    (any_of("(?:strong|big) club"), "1♣"),
]
_DEFENDED = [
    (any_of(r"^(?:(?:multi[- ])?landy|capp?ell?ett?i|asp?[pt]ro|meckwell|(?-i:DONT))$"), "(1NT)"),
    (
        any_of(
            r"(?:strong|big) club defen[cs]e|^mathe$"
            r"|(?:against|vs\.?|defen[cs]e to) (?:an? |the )?(?:strong|big) club"
        ),
        "(1♣)",
    ),
]
"""Their openings that a heading names in words."""
_OURS = re.compile(r"(?i)\b(?:our|(?:we|partner) opens?) $")
_THEY_ACT = any_of(r"they|opp\w*nts?|opps|[lr]ho|overcalls?|doubles? of")
_THEN_THEY = re.compile(
    r"(?i)\W+(?:(?:when|if|and) )?(?:they|the opponents|[lr]ho|fourth hand) (?:overcall|bid|double)"
)
_OVERCALLED = re.compile(r"(?i)(?:over (?:an? )?|after an? )… overcall:?")
_DOUBLED = re.compile(
    r"(?i)\b(?:after|over|they|opponents?)\b.{0,16}\b(?:doubles?|dbl|x)\b|^(?:if|when) doubled"
    r"|^(?:if|when) (?:\w+ ){1,2}is doubled|^take-?out double$"
)
_THEY_DOUBLE = re.compile(r"(?i)(?:if|when) (?:(?:they|(?:the )?opponents) double|doubled)")
_LEADS_ON = re.compile(r"(?i)\b(?:after|over|to|following|opens?)(?: [\w'’]+){0,2}:? $")
_NOW = re.compile(r"(?i)\W+(?:and )?now:$")
_NAMED_AS_REPLY = re.compile(r"(?i) (?:response|rebid|reply|relay|ask)\b")
_CONDITION = any_of(r"(?:non-?)?vul\w*|nv|favou?rable|unfavou?rable|seats?|(?:un)?passed")
_ORDINAL = r"(?:[1-4](?:st|nd|rd|th)|first|second|third|fourth)"
_SEATS = re.compile(
    rf"(?i){_ORDINAL}(?:(?:[-/, ]|and|or|&)+{_ORDINAL}){{0,3}}[- ](?:seat|hand|pos)"
    r"(?! (?:overcalls|bids \d|doubles|acts|intervenes))"
)
_SPELLED_OUT = re.compile(
    r"(?i)(?:^|(?<=[:.0-9] )|(?<=\bto )|(?<=\bafter )|(?<=\bthe )|(?<=\band ))(?:(one)|two) "
    r"(?:of a (major|minor)|(club|diamond|heart|spade|no[- ]?trump)s?)"
    r"(?=$|:| open| and (?:one|two) | [-–—(])"
)
_RESPONSE_TO = re.compile(r"(?i) (?:response|reply|rebid) (?:to|over|after) (?:an? |the |our )?")
_OF_AN_OPENING = any_of(
    r"strong|weak|mini|big|short|natural|artificial|nebulous|prepared|polish|swedish|precision|acol"
    r"|standard|(?:un)?balanced|hcp|points|cards?|five|four|suits?|majors?|minors?|clubs?|diamonds?"
    r"|hearts?|spades?|no ?trumps?|raises|transfers?|walsh|bergen|inverted|splinters|jumps?|shifts"
    rf"|conventions?|agreements|my|for|or|on|from|part|chapter|section|passed|hand|\w"
    rf"|{REPLIES_TO}"
)
"""Words beside a one-level call that leave it our opening, and the rows its responses."""
_OF_MORE_CALLS = any_of(
    r"(?:after|following|once) (?!\W*[1-7])\w+|theirs|enemy|sandwich|protecti\w+|fourth hand \w+s"
    r"|(?:opener|responder) (?:reverses|raises|jumps|rebids \w+)"
)
_OF_LATER_ROUNDS = any_of(
    r"(?:game|slam)[- ]tr(?:y|ies)|super-?accept\w*|checkback|xyz|smolen|reverses|a raise|rebids"
    r"|(?:second|third|2nd|3rd) (?:round|bid)|(?:negative|positive) response|fourth suit"
)
_OVER_ANYONES = re.compile(r"(?i)\bover an? \w+ $")
_TURN_OF = re.compile(r"(?i)(opener|responder)['’]s (?:rebids|second|third|next)")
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
    player: str = ""
    """Opener or responder, if it says whose calls follow."""
    is_reply: bool = False
    """Whether the words beside its one call are those of a reply, as in "2♣: Stayman"."""
    says_over: bool = False
    """Whether it is like "Over 1♥", which may be their call."""
    says_against: bool = False
    """Whether it is like "Defence to weak twos", whose topic is their opening."""
    topic: Labels = ()
    """The openings that it names in words, as "Weak twos" does."""
    has_unused_words: bool = False
    """Whether words beside the auction may make it another, as in "1NT (balancing)"."""

    def is_turn_of_player(self, auction: Labels) -> bool:
        calls = list(dropwhile(lambda call: call.plain == "P", auction))
        is_told = self.player and calls and all(call.ours for call in calls)
        return not is_told or (self.player == "responder") == bool(len(calls) % 2)


@lru_cache(maxsize=1024)
def read_cue(text: str, *, is_sentence: bool = False) -> Cue:
    """A sentence may mention an auction in passing, so it has to say "after" or the like."""
    text = _SPELLED_OUT.sub(_as_call, " ".join(text[-_LONGEST:].lstrip(".…").split()))
    found = list(auctions_in(text))
    is_vague = False
    if is_sentence and (len(text.split()) > 8 or text.endswith(".")):
        is_vague = any(len(labels) > 1 for _, _, labels in found)
        found = [x for x in found if _is_introduced(text[: x[0]]) or _NOW.match(text, x[1])]
        is_vague = is_vague and not found
    auction: Labels = ()
    words = text
    has_unused_words = False
    if told := _told(text, found):
        auction, words, is_vague = told, "", True
    elif len(found) == 2 and _RESPONSE_TO.fullmatch(text, found[0][1], found[1][0]):
        auction, words = found[1][2] + found[0][2], text[: found[0][0]] + text[found[1][1] :]
    elif found:
        start, end, auction = max(found, key=lambda each: (len(each[2]), -each[0]))
        before, after = text[:start], text[end:]
        # What follows a colon, or stands in brackets, describes the call.
        words = before + re.split(r"[:=(]| [-–—] ", after)[0]
        is_vague = any(
            at < start or at < len(words) + end - start for at, _, _ in found if at != start
        )
        if re.search(r"(?i)\b(?:they|opp\w*|[lr]ho) doubles? $", before):
            after = " doubled"
        elif len(auction) == 1 and _OVERCALLED.fullmatch(f"{before}…{after}"):
            auction, is_vague = (auction[0]._replace(ours=False),), True
        elif (_THEIRS.search(before) or re.match("(?i) defen[cs]e", after)) and all(
            label.ours for label in auction
        ):
            auction = (auction[0]._replace(ours=False), *auction[1:])
        elif len(auction) == 1 and before and not (auction[0].ours or _is_introduced(before)):
            auction = (auction[0]._replace(ours=not _CONTEST.search(before)),)
        elif len(auction) == 1 and (_NAMED_AS_REPLY.match(after) or before.lower() == "over "):
            is_vague = is_vague or (auction[0].ours and not _OPENINGS.search(after))
        if re.match(r"(?i) (?:is )?doubled", after):
            auction += (plain_call("X", not auction[-1].ours),)
        has_unused_words = _says_more(auction, before, after, "" if is_sentence else words)
    elif _DOUBLED.search(text):
        auction = (plain_call("X", False),)
        is_vague = is_sentence or not _THEY_DOUBLE.fullmatch(text)
    elif theirs := next((calls for each, calls in _DEFENDED if each.search(text)), ""):
        auction, is_vague = read_sequence(theirs).labels, True
    when = seats_in(text)
    is_vague |= len(_CONDITION.findall(text)) > (when != 0)
    is_vague |= is_sentence and len(auction) < 2 and bool(_LATER.search(text))
    is_vague |= len(auction) == 1 and may_be_sequence(auction[0])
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
        player[1].lower() if (player := _PLAYER.match(text) or _TURN_OF.search(text)) else "",
        len(auction) == 1 and not is_sentence and names_reply(text, auction[0]),
        bool(re.match("(?i)over |after ", text)),
        bool(_AGAINST.match(text)),
        next((read_sequence(calls).labels for each, calls in _TOPICS if each.search(text)), ()),
        has_unused_words,
    )


def _says_more(auction: Labels, before: str, after: str, name: str) -> bool:
    """Any words may describe a call, but an opening's `name` must be made of known ones."""
    if not all(call.ours for call in auction):
        return False
    if _OF_MORE_CALLS.search(after) or _CONTEST.search(after):
        return True
    if auction[1:] or not auction[0].text.startswith("1"):
        return False
    if _OF_LATER_ROUNDS.search(f"{before} {after}") or _OVER_ANYONES.search(before):
        return True
    unknown = _OF_AN_OPENING.sub("", _CONDITION.sub("", _FILLER.sub("", name)))
    return bool(re.search(r"[^\W\d_]{2}", unknown)) and not _OPENINGS.search(name)


def _told(text: str, found: list[tuple[int, int, Labels]]) -> Labels:
    """The auction of "They double our 1NT" or "Partner opens 1♦, RHO bids 1♥"."""
    starts = [
        start
        for start, end, _ in found
        if _OURS.search(text[:start]) or (not start and _THEN_THEY.match(text, end))
    ]
    ours = [calls for start, _, calls in found if start in starts]
    others = [calls for start, _, calls in found if start not in starts]
    if len(ours) != 1 or len(others) > 1 or not _THEY_ACT.search(text):
        return ()
    if not others and re.search(r"(?i)\bdoubles?\b", text):
        others = [(plain_call("X"),)]
    if not others or len(others[0]) > 1:
        return ()
    auction = (*ours[0], others[0][0]._replace(ours=False))
    return auction if is_legal(auction) else ()


def may_be_sequence(call: Written) -> bool:
    """Some write `1♣/1♥` for an opening and a response. Openings that go together are alike."""
    calls = [choice.call for choice in call.choices]
    if not (call.ours and calls[1:] and all(calls) and calls[0][0] == "1"):
        return False
    return "".join(calls) not in ("1C1D", "1H1S", "1D1H1S", "1C1D1H1S", "1N2N")


def _as_call(found: re.Match[str]) -> str:
    strain = {"major": "M", "minor": "m"}[found[2].lower()] if found[2] else found[3][0].upper()
    return ("1" if found[1] else "2") + strain


def read_lead(text: str) -> Cue:
    """The same for the words just above some rows, which may be a caption or any sentence."""
    cue = read_cue(text, is_sentence=True)
    is_caption = not text.endswith((".", "!", "?"))
    if is_caption and len(text.split()) <= 4:
        return cue._replace(has_unused_words=read_cue(text).has_unused_words)
    if not is_caption and _COMPARES.search(text):
        return Cue()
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
    if found := re.search(r"(?i)\bseats? ([1-4](?:(?:[/, ]|and|or|&)+[1-4]){0,3})\b(?![-–])", text):
        return condition(map(int, re.findall("[1-4]", found[1])))
    if not (found := _SEATS.search(text)):
        return condition((3, 4)) if re.search(r"(?i)(?<!non-)\bpassed[- ]hand", text) else 0
    words = re.findall(_ORDINAL, found[0].lower())
    starts = ("fi", "se", "th", "fo")
    return condition(int(x[0]) if x[0].isdigit() else starts.index(x[:2]) + 1 for x in words)


def is_legal(labels: Labels) -> bool:
    return is_possible(labels, DIALECT)
