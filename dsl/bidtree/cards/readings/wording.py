"""Reading one meaning.

There are endless ways to qualify a statement ("too weak for 2NT", "15-17 in third seat"), so a
clause is read only if every other word in it is one that is known to be harmless.
"""

import re

from bidtree.cards.model.values import Value

SUITS = {"C": "♣|clubs?", "D": "♦|diamonds?", "H": "♥|hearts?", "S": "♠|spades?"}
_ANY_SUIT = "|".join([*SUITS.values(), "majors?|minors?"])
_TWO_SUITS = r"(two|2)[- ]suit(er|ed|s)|(?<!\d)[56]-[45](?!\d)"
_POINTS = r"(?:hcps?|points|pts|high[- ]card points)"
_HARMLESS = re.compile(
    rf"[\d+–=-]+|\d[\d+–-]*(-?cards?|{_ANY_SUIT}|hcp|pts)|{_ANY_SUIT}|hcps?|points|pts|cards?"
    r"|(three|four|five|six|seven)(-card)?|trumps|support|raise|jump|hand|values|shape|any"
    r"|(semi-?|un)?bal(anced)?|natural|artificial|strong|weak|game|gf|forcing|f1|nf|inv"
    r"|invitational|pre-?emptive|constructive|notrump|nt|1nt|opening|shows|promises|a|an|and|with"
)
_HEDGE = r"usually|often|normally|typically|sometimes|maybe|roughly|or so|in principle"
_OR_TRICKS = re.compile(r",? or [^,;]*\b(tricks|equivalent)\b")
_RANGE = re.compile(
    r"(?<![\w=+.–-])(?:(\d\d?\+?)(?: ?[-–—] ?| to )(\d\d?)|(\d\d?)\+)(?![\d=+–-]|\.\d)"
    rf"(?! ?-?(?:{_ANY_SUIT}|cards?|trumps|(?:playing |quick )?tricks|losers|controls))"
    rf"( ?{_POINTS})?"
)


def _clauses(meaning: str) -> list[str]:
    """The parts of a meaning, or none if it hedges or describes more than one kind of hand."""
    text = re.sub(r"[*_`\\]", "", meaning.lower())
    clauses = [clause.strip() for clause in re.split(r"[,;:()\n]|\.(?!\d)| [-–—] (?!\d)", text)]
    unsure = rf"(or|either|else)\b|({_HEDGE})$"
    return [] if any(re.match(unsure, clause) for clause in clauses) else clauses


def _is_plain(clause: str, found: re.Match[str]) -> bool:
    others = f"{clause[: found.start()]} {clause[found.end() :]}"
    return all(_HARMLESS.fullmatch(word) for word in others.split())


def _find(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<![\w-])(?:{pattern})(?![\w+-])", text)


def mentions(meaning: str, pattern: str) -> bool:
    """Whether the meaning has these words at all, other than to deny them."""
    return bool(_find(rf"(?<!not )(?<!non )(?:{pattern})", meaning.lower()))


def states(meaning: str, pattern: str) -> bool:
    """Whether some part of the meaning says this outright."""
    return any(
        (found := _find(pattern, clause)) and _is_plain(clause, found)
        for clause in _clauses(meaning)
    )


def _ranges(text: str) -> list[re.Match[str]]:
    # With no unit, small figures may be suit lengths.
    return [
        found
        for found in _RANGE.finditer(text)
        if found[4] or int(found[2] or found[3]) > (8 if found[2] else 9)
    ]


def point_range(meaning: str) -> str | None:
    """The one range of points that a meaning gives, such as "15-17" or "22+"."""
    meaning = meaning.lower()
    head, _, details = meaning.partition(": ")
    if _ranges(head) and not _ranges(details):
        # In "12-14: balanced, or 4441" the range covers all the shapes.
        meaning = head
    clauses = _clauses(_OR_TRICKS.sub("", meaning))
    ranges = [(clause, found) for clause in clauses for found in _ranges(clause)]
    stretched = any(re.fullmatch(r"\d\d?", clause) for clause in clauses)  # as in "(14)15-17"
    if len(ranges) != 1 or stretched or not _is_plain(*ranges[0]):
        return None
    bottom, top, least, _ = ranges[0][1].groups()
    low = int((bottom or least).rstrip("+"))
    high = int(top or 37)
    if not low < high <= 37 or _has_another_strength(meaning, low, high):
        return None
    return f"{bottom}-{top}" if top else f"{least}+"


def _has_another_strength(meaning: str, low: int, high: int) -> bool:
    """Whether the range is that of only one hand of several, as in a Multi or a strong 2♣."""
    if low >= 15:
        unlimited = low >= 18 and high < 37 and mentions(meaning, "game[- ]forc(e|ing)|gf")
        return unlimited or mentions(meaning, "weak (two|2|major|in|with)|weak(?= ?[,;])")
    return high < 12 and mentions(meaning, r"strong(?! [^,;]*suit)")


def balanced_range(meaning: str) -> str | None:
    bare = re.fullmatch(rf"[\d +–-]+({_POINTS})?", meaning.lower())
    return point_range(meaning) if bare or states(meaning, "(semi-?)?bal(anced)?") else None


def length(meaning: str, suit: str) -> str | None:
    """The least length that a meaning promises in a suit, as in "5+♥" or "3+ clubs"."""
    exceptions = (
        rf"or|but|unless|except|may|can|could|occasionally|rarely|seats?|third|3rd|{_HEDGE}"
    )
    if _find(exceptions, meaning.lower()):
        return None
    about = [c for c in _clauses(meaning) if re.search(rf"{SUITS[suit]}|\bcards\b", c)]
    if len(about) != 1:
        return None
    found = _find(rf"(\d)\+ ?(?:cards in )?(?:{SUITS[suit]})", about[0])
    if not found and not re.search(_ANY_SUIT, meaning.lower()):
        found = _find(r"(\d)\+ ?cards", about[0])
    return found[1] if found and _is_plain(about[0], found) else None


def one_of(meaning: str, patterns: dict[Value, str]) -> Value | None:
    """The value whose pattern the meaning states, if it mentions no other."""
    found = [value for value, pattern in patterns.items() if mentions(meaning, pattern)]
    return found[0] if len(found) == 1 and states(meaning, patterns[found[0]]) else None


FORCING = "(game-)?forcing( to game| for (one|a) round)?|game force|gf|f1"


def raise_strength(meaning: str) -> Value | None:
    return one_of(
        meaning,
        {
            "weak": "weak(?! trumps| support)|pre-?emptive",
            "mixed": "mixed",
            "invitational": "invitational|invites game|inv|limit raise",
            "forcing": FORCING,
        },
    )


def forcing_notrump(meaning: str) -> Value | None:
    if mentions(meaning, "relay|game|gf"):
        return None
    return one_of(
        meaning,
        {
            False: "(not |non[- ]?)forcing|nf",
            "semi-forcing": "semi[- ]?forcing",
            "forcing": "(?<!semi )forcing( for (one|a) round)?|f1",
        },
    )


def _other_suits(suit: str) -> str:
    others = (words for other, words in SUITS.items() if other != suit)
    return "|".join([*others, "majors?|minors?"])


def two_suits(meaning: str, suit: str) -> Value | None:
    """True if a bid shows five of its own suit and a second suit."""
    second = rf"[45]\+?(-card| cards in)? ?({_other_suits(suit)})|(and|with) a (minor|major)"
    own = states(meaning, rf"[56]\+? ?({SUITS[suit]})")
    return (own and (states(meaning, second) or states(meaning, _TWO_SUITS))) or None


def weak_two(meaning: str, suit: str) -> Value | None:
    if states(meaning, "multi|flannery|(mini-)?roman|artificial"):
        return "conventional"
    ours, text = SUITS[suit], meaning.lower()
    if re.search(_ANY_SUIT, text) and not re.search(ours, text):
        return None
    weak = f"weak( two( in ({ours}))?)?"
    if not states(meaning, f"weak two( in ({ours}))?|natural|[56][+]? ?({ours})"):
        return None
    strong = rf"strong(?! [^,;]*(suit|{ours}))"
    kind = one_of(meaning, {"weak": weak, "intermediate": "intermediate", "strong": strong})
    # "Weak" tells the opponents that the bid shows its own suit and nothing else.
    second = rf"{_other_suits(suit)}|{_TWO_SUITS}|(other|second|side|lower|higher) suit"
    shown = [part for part in _clauses(meaning) if not re.match(r"(not?|denies|may)\b", part)]
    return None if kind == "weak" and re.search(second, ",".join(shown)) else kind
