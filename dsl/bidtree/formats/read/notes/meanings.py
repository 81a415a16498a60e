"""What the words of a meaning tell of its call."""

import re
from collections.abc import Sequence

from bidtree.compiler.spelling import Written, plain_call
from bidtree.formats.read.notes.calls import auctions_in
from bidtree.formats.read.notes.languages import any_of
from bidtree.rules.calls import BIDS, RANK
from bidtree.rules.strains import LETTERS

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
_STARTS_WITH_HAND = re.compile(
    r"(?i)[0-9]{1,2}(?:\+| ?[-–]+ ?[0-9]{1,2}\b| ?hcp)|(?:shows|promises|asks) "
    r"|(?:natural|weak|strong|(?:un)?balanced|artificial|(?:game.)?forcing|GF|invitational)[,.]"
)
_STARTS_WITH_REPLY = re.compile(
    r"(?i)(?:[\w-]+ ){0,2}(?:natural|weak|strong|balanced|artificial|forcing|invitational|raise"
    r"|splinter|pre-?emptive|relay|transfer|shows|promises|asks)\b"
)
_OF_A_REMARK = any_of(
    r"hands|bids?|respon\w+|opener|we|go(?:es)?|is|are|see|all|everything|continu\w+|rebids?"
    r"|systems?|off|here|now|after|appl\w+|todo|as"
)
_ASKS_FOR = re.compile(
    r"(?i)(?:[\w-]+[,:]? )?\(?(?:(?:relay|puppet|transfer|trf|xfer)s?(?: to|,)|forces) "
    r"(?:(club|diamond|heart|spade)s|([♣♦♥♠])|(?=[1-7]))"
)
_DECLINES = any_of(r"super\w*|break\w*|accept\w*|refus\w+|max\w*|fit|support|trumps|doubleton")
_OF_RESPONDER = any_of(r"inv|invit\w+|GF|FG|game.forc\w+|quantitative|choice of games?")
_SHOWS_MAJOR = {
    "D": re.compile(r"(?i)♥|[56]\+? ?!?H\b|hearts|transfer|jacoby"),
    "H": re.compile(r"(?i)♠|[56]\+? ?!?S\b|spades|transfer|jacoby"),
}
_LONGEST = 160


def is_only_a_hand(paragraph: str, *, is_reply: bool) -> bool:
    """Whether it is no more than a meaning, as "11-21, 4+♦." is."""
    if len(paragraph) > _LONGEST or paragraph.endswith(":") or _OF_A_REMARK.search(paragraph):
        return False
    # "4♥" may be a length, but "2♥" is some other call.
    names_call = any(calls[0].text[0] < "4" for _, _, calls in auctions_in(paragraph))
    start = _STARTS_WITH_HAND.match(paragraph) or (is_reply and _STARTS_WITH_REPLY.match(paragraph))
    return bool(start) and not names_call


def asked_for(meaning: str, call: Written) -> Written | None:
    """The bid that a relay or a transfer tells partner to make."""
    found = _ASKS_FOR.match(meaning)
    if not (found and call.ours and call.plain in RANK):
        return None
    near = BIDS[RANK[call.plain] + 1 :][:3]
    if suit := found[1] or found[2]:
        letter = LETTERS.get(suit, suit[0].upper())
        return next((plain_call(bid) for bid in near if bid[1] == letter), None)
    named = (calls[0] for at, _, calls in auctions_in(meaning) if at == found.end())
    return next((each for each in named if each.plain in near), None)


def completion(auction: Sequence[str], meaning: str) -> Written | None:
    """The major that a red suit over notrumps asks for, if its meaning is that or is not given."""
    if tuple(auction[-2:]) not in (("1N", "2D"), ("1N", "2H"), ("2N", "3D"), ("2N", "3H")):
        return None
    # After 1♣-1♥-1NT or 2♥-2NT, a red suit is seldom a transfer.
    before = [call for call in auction[:-2] if call[0] not in "(P"]
    if before and (before[0] not in ("2C", "2D") or len(before) % 2):
        return None
    call = auction[-1]
    is_both = re.search(r"(?i)♥.*♠|♠.*♥|majors|natural|to play|sign.?off", meaning)
    is_transfer = not meaning or (_SHOWS_MAJOR[call[1]].search(meaning) and not is_both)
    return plain_call(BIDS[RANK[call] + 1]) if is_transfer else None


def is_of_responder(meaning: str) -> bool:
    """Whether it invites or forces, which one who has bid notrumps leaves to partner."""
    return bool(_OF_RESPONDER.search(meaning))


def may_decline(meaning: str) -> bool:
    """Whether it may be that of a call made in place of completing a transfer."""
    return bool(_DECLINES.search(meaning))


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
