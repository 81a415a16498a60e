"""The wordings against which a card can get a warning.

Any other that the reader knows gives a notice, so that a reader that learns more words never
fails a system that passed `--strict`. Add nothing here.
"""

import re

from bidtree.cards.readings.wording import OR_TRICKS

_WORDS = re.compile(
    r"[-–]|\d[\d+–=-]*|(\d[\d+–-]*)?(hcps?|points|pts|cards?|[♣♦♥♠])"
    r"|(\d[\d+–-]*)?(club|diamond|heart|spade|major|minor)s?|(three|four|five|six|seven)(-card)?"
    r"|trumps|support|raise|jump|hand|values|shape|any|semi|(semi-?|un)?bal(anced)?|natural"
    r"|artificial|strong|weak|game|gf|f1|nf|inv|invitational|pre-?emptive|constructive|notrump|nt"
    r"|1nt|opening|shows|promises|a|an|and|with|(game-|semi-?|non-?)?forcing|mixed|intermediate"
    r"|multi|flannery|(mini-)?roman|(two|2)-suit(er|ed)"
)
_PHRASES = re.compile(
    r"(?<=\d) to (?=\d)|weak two( in)?|limit raise|invites game|^game force$|not forcing"
    r"|forcing (to game|for (one|a) round)|^(puppet )?stayman|jacoby( 2nt?)?|^transfer( to)?"
    r"|transfer$|to play|sign-?off"
)
_ODD_FIGURES = re.compile(
    r"--|\d\+\d\+|\d\d\+ ?[♣♦♥♠]|^(club|diamond|heart|spade)s \d"
    # A small figure with no unit, other than a shape such as 5-4.
    r"|(?<![\d+–=-])(?![56][-–][45])\d(\+|[-–][0-8])(?![\d+–-]| ?[-♣♦♥♠chdsmpt])"
)
_SECOND_THOUGHTS = re.compile(r"\b(game|weak|strong|inv|invitational|forcing|relay)\b")


def sure_part(meaning: str) -> str:
    """With each clause that is worded otherwise left out."""
    text = re.sub(r"[*_`\\]", "", OR_TRICKS.sub("", meaning).lower())
    clauses = [clause.strip() for clause in re.split(r"[,;:()\n]|\.(?!\d)", text)]
    others = [clause for clause in clauses if not _is_sure(clause)]
    is_shaded = any(re.match(r"\d\d?$|either\b", clause) for clause in clauses)
    if is_shaded or any(map(_SECOND_THOUGHTS.search, others)):
        return ""
    return ", ".join("etc" if clause in others else clause for clause in clauses)


def _is_sure(clause: str) -> bool:
    words = _PHRASES.sub(" ", clause).split()
    return all(map(_WORDS.fullmatch, words)) and not _ODD_FIGURES.search(clause)
