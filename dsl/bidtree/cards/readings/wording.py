"""Reading one meaning. Anything hedged, denied or offered as an alternative is not read at all."""

from __future__ import annotations

import re

from bidtree.cards.values import Value

_SUITS = {"C": "♣|clubs", "D": "♦|diamonds", "H": "♥|hearts", "S": "♠|spades"}
_UNSURE = re.compile(
    r"\b(or|either|not?|non|never|denies|without|unless|except|if|may|can|could|might|maybe|usually"
    r"|often|normally|typically|rarely|seldom|sometimes|about|around|roughly|good|bad|poor)\b|[~?/]"
)
_OR_TRICKS = re.compile(r",? or [^,;]*\b(tricks|equivalent)\b")
_POINTS = r"(?:hcp|points|pts|high)"
_RANGE = re.compile(
    r"(?<![\w=)+.–-])(?:(\d{1,2}\+?)(?:-|–| to )(\d{1,2})|(\d{1,2})\+)"
    rf"(?= ?{_POINTS}\b|$| ?[(:]|\.(?!\d)| (?:semi-?|un)?bal| (?:with|and|any)\b)( ?{_POINTS})?"
)


def _clauses(meaning: str) -> list[str]:
    """The parts of a meaning, or none if it describes more than one kind of hand."""
    text = re.sub(r"[*_`\\]", "", meaning.lower())
    clauses = [clause.strip() for clause in re.split(r"[,;]", text)]
    return [] if any(re.match(r"\(?(or|either|else)\b", clause) for clause in clauses) else clauses


def states(meaning: str, pattern: str) -> bool:
    """Whether some part of the meaning says this outright."""
    return any(
        re.search(rf"(?<![\w-])({pattern})(?![\w+-])", clause) and not _UNSURE.search(clause)
        for clause in _clauses(meaning)
    )


def point_range(meaning: str) -> str | None:
    """The one range of points that a meaning gives, such as "15-17" or "22+"."""
    head, colon, details = meaning.partition(": ")
    if (
        colon
        and _RANGE.search(head.lower())
        and not re.search(r"\d\d(?:[-–+]| to )|\d[-–]\d\d", details)
    ):
        # In "12-14: balanced, or 4441" the range covers all the shapes.
        meaning = head
    found = []
    for clause in _clauses(_OR_TRICKS.sub("", meaning)):
        for bottom, top, least, unit in _RANGE.findall(clause):
            # With no unit, small figures may be suit lengths.
            if unit or int(top or least) > (8 if top else 9):
                found.append((clause, bottom or least, top))
    if len(found) != 1 or _UNSURE.search(found[0][0]):
        return None
    _, bottom, top = found[0]
    if not top:
        return f"{bottom}+" if int(bottom) <= 37 else None
    return f"{bottom}-{top}" if int(bottom.rstrip("+")) < int(top) <= 37 else None


def balanced_range(meaning: str) -> str | None:
    bare = re.fullmatch(rf"[\d+–-]+( ?{_POINTS})?", meaning.lower())
    return point_range(meaning) if bare or states(meaning, "(semi-?)?bal(anced)?") else None


def length(meaning: str, suit: str) -> str | None:
    """The least length that a meaning promises in a suit, as in "5+♥" or "3+ clubs"."""
    mentions = [c for c in _clauses(meaning) if re.search(rf"{_SUITS[suit]}|\bcards?\b", c)]
    if len(mentions) != 1 or _UNSURE.search(mentions[0]):
        return None
    if re.search(r"\b(or|unless|except|may|can|could)\b", meaning.lower()):
        return None
    found = re.search(rf"(?<![\d-])(\d)\+ ?({_SUITS[suit]}|cards\b)", mentions[0])
    return found[1] if found else None


def one_of(meaning: str, patterns: dict[Value, str]) -> Value | None:
    """The only value whose pattern the meaning states."""
    found = [value for value, pattern in patterns.items() if states(meaning, pattern)]
    return found[0] if len(found) == 1 else None


def raise_strength(meaning: str) -> Value | None:
    return one_of(
        meaning,
        {
            "weak": "weak|pre-?emptive",
            "mixed": "mixed",
            "invitational": "invitational|invites game|inv|limit raise",
            "forcing": "forcing|game-forcing|gf",
        },
    )


def forcing_notrump(meaning: str) -> Value | None:
    if re.search(r"\b(not |non-?)forcing\b|\bnf\b", meaning.lower()):
        return False
    if states(meaning, "semi[- ]?forcing"):
        return "semi-forcing"
    plain = states(meaning, "forcing|f1") and not states(meaning, "relay|game|gf")
    return "forcing" if plain else None


def weak_two(meaning: str, suit: str) -> Value | None:
    if states(meaning, "multi|flannery|(mini-)?roman|artificial"):
        return "conventional"
    if not states(meaning, f"weak two|natural|[56][+]? ?({_SUITS[suit]})"):
        return None
    return one_of(
        meaning, {"weak": "weak", "intermediate": "intermediate", "strong": "strong(?! .*suit)"}
    )
