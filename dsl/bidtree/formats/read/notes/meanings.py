"""What the words of a meaning tell of its call."""

import re

from bidtree.compiler.spelling import Written
from bidtree.formats.read.notes.languages import any_of

_OF_A_HAND = re.compile(
    r"[0-9] ?[-–+=#]|[0-9] (?:cards|points)|[♣♦♥♠]|^[a-z]|\b(?!XYZ|NMF)[A-Z]{3,5}\b|[A-Z]/[A-Z]"
    r"|\b(?:[NGF]?F|FG|R)\b|(?i:\b(?:natural|strong|weak|forcing|balanced|invit\w+|take-?out|asks?"
    r"|shows|penalty|negative|waiting|relay|transfer|raise|pre-?empt\w*|artificial|m..imum)\b)"
)
_OF_A_TABLE = any_of(
    r"responses|replies|answers|rebids?|continuations?|advances|transfers|systems?|lebensohl"
    r"|rubensohl|run-?outs?|escapes?|defen[cs]e|opener|responder|advancer|seats?|passed"
)
_REPLY_NAMES = {
    "[234]C": "stayman|checkback|drury|landy|gerber",
    "2N": "jacoby(?! transfer)|ogust|unusual|lebensohl|feature",
    "4N": "blackwood|rkcb?|keycard",
}
"""The calls that conventions are made with."""
_OPENING_NAMES = {"2D": "multi|flannery", "1C": "polish|precision"}
_OF_REPLIES = _REPLY_NAMES | {
    "[2-7][CDHS]": "transfer|splinter|raise|waiting|inverted",
    "1[DHSN]": r"negative|positive|(?<![-–])[0-8] ?[-–] ?(?:[5-9]|1[0-2])(?! cards)",
    "1N": "forcing",
}
"""Calls, and words which show that they are no openings."""
OF_A_CONTEST = re.compile(
    r"(?i)\btheir (?:suit|major|minor)|^\W*(?:(?:leaping )?michaels|landy|(?:\w+ ){0,2}overcall\b)"
)


def describes(words: str, call: Written) -> bool:
    """Whether words over a table tell what the last call shows, and do not just name the table."""
    is_of_a_hand = bool(_OF_A_HAND.search(words)) and not _OF_A_TABLE.search(words)
    return is_of_a_hand or _names(_REPLY_NAMES | _OPENING_NAMES, words, call)


def names_opening(words: str, call: Written) -> bool:
    return _names(_OPENING_NAMES, words, call)


def names_reply(words: str, call: Written) -> bool:
    return _names(_OF_REPLIES, words, call)


def _names(names: dict[str, str], words: str, call: Written) -> bool:
    return any(re.match(x, call.plain) and any_of(names[x]).search(words) for x in names)
