"""What one meaning says outright, as the reader of meanings finds it.

The card is told to the opponents, so nothing is taken from a clause that is hedged or not
understood, nor from a meaning that describes several kinds of hand.
"""

import re
from functools import lru_cache

from bidtree.cards.model.values import Value
from bidtree.hands.context import OWN_SUIT
from bidtree.hands.expressions import NO_LIMIT, Count, Guess, Pattern, conditions, leaves
from bidtree.hands.reader import Reading, outright, read
from bidtree.hands.reader.terms import LONGEST, prose
from bidtree.rules.strains import SYMBOLS

OR_TRICKS = re.compile(r",? or [^,;]*\b(tricks|equivalent)\b", re.IGNORECASE)
_EXCEPTIONS = re.compile(
    r"\b(or|but|unless|except|may|can|could|seats?|third|3rd|usually|often|normally|typically"
    r"|sometimes|occasionally|rarely|maybe|roughly|in principle)\b",
    re.IGNORECASE,
)
_RANGE = re.compile(r"(?<![\w=+.–-])(?:\d\d?\+? ?(?:[-–—]|to) ?(?:9|\d\d)|\d\d\+)(?![\d=+–-])")


@lru_cache(maxsize=1024)
def remarks(meaning: str) -> frozenset[str]:
    return frozenset().union(*(clause.remarks for clause in outright(meaning).values()))


def one_of(meaning: str, values: dict[str, Value]) -> Value | None:
    """The value of the remark that the meaning makes, if it mentions no other of these."""
    named = {values[remark] for remark in read(meaning).mentions & values.keys()}
    is_said = len(named) == 1 and remarks(meaning) & values.keys()
    return named.pop() if is_said else None


def point_range(meaning: str) -> str | None:
    """The one range of points that a meaning gives, such as "15-17" or "22+"."""
    meaning = OR_TRICKS.sub("", prose(meaning[:LONGEST]))
    head, _, details = meaning.partition(": ")
    if read(head).points and not _RANGE.search(details):
        # In "12-14: balanced, or 4441" the range covers all the shapes.
        meaning = head
    found = [(text, span) for text, each in outright(meaning).items() if (span := _range(each))]
    if len(found) != 1:
        return None
    [(text, (low, high))] = found
    # The card has no way to write "good 14" or "15-17(18)".
    is_shaded = re.search(r"\b(good|bad|poor|decent) \d\d|\(\d\d?\)", meaning, re.IGNORECASE)
    has_two = len(_RANGE.findall(meaning)) > len(_RANGE.findall(text))
    if is_shaded or has_two or _has_another_strength(meaning, low, high):
        return None
    if high == NO_LIMIT:
        return f"{low}+"
    return f"{low}{'+' * (f'{low}+' in text)}-{high}" if low < high <= 37 else None


def _range(clause: Reading) -> tuple[int, int] | None:
    """A range that is no wider in the promise than it typically is."""
    typical = [each[1:3] for each in conditions(clause.typical) if isinstance(each, Count)]
    return clause.points if clause.points in typical else None


def _has_another_strength(meaning: str, low: int, high: int) -> bool:
    """Whether the range is that of only one hand of several, as in a Multi or a strong 2♣."""
    named = read(meaning).mentions
    if low >= 15:
        is_unlimited = low >= 18 and high < 37 and re.search(r"game.forc|\bgf\b", meaning.lower())
        return "weak" in named or bool(is_unlimited)
    return high < 12 and "strong" in named and not _has_strong_suit(meaning)


def _has_strong_suit(meaning: str) -> bool:
    return bool(re.search(r"strong [^,;]*(suit|[♣♦♥♠]|clubs|diamonds|hearts|spades)", meaning))


def balanced_range(meaning: str) -> str | None:
    clauses = outright(meaning).values()
    tests = (test for clause in clauses for test in conditions(clause.promise))
    is_balanced = any(isinstance(test, Pattern) and test.name for test in tests)
    is_bare = re.fullmatch(r"[\d +–-]+(hcps?|points|pts)?", meaning, re.IGNORECASE)
    return point_range(meaning) if is_balanced or is_bare else None


def length(meaning: str, suit: str) -> str | None:
    """The least length that a meaning promises in a suit, as in "5+♥" or "3+ clubs"."""
    clauses = outright(meaning).values()
    named = suit if any(map(_suits, clauses)) else OWN_SUIT
    found = [each for each in clauses if each.length(named) or each.length(OWN_SUIT)]
    span = read(meaning).length(named)
    is_qualified = _EXCEPTIONS.search(meaning) or meaning.count(SYMBOLS[suit]) > 1
    if is_qualified or len(found) != 1 or not span:
        return None
    is_open = Count("length", span[0], NO_LIMIT, named) in conditions(found[0].typical)
    return str(span[0]) if is_open else None


def is_artificial(meaning: str) -> bool:
    """Whether it says so in that word. A transfer or a relay is described by its own."""
    return "artificial" in remarks(meaning) and "artificial" in meaning.lower()


def is_shapeless(meaning: str) -> bool:
    """Whether it says "any shape", and no more of the suits."""
    whole = read(meaning)
    if whole.mentions & {"artificial", "natural"} or _suits(whole):
        return False
    return any(
        re.search("any (shape|distribution|hand)", each.lower()) for each in outright(meaning)
    )


def raise_strength(meaning: str) -> Value | None:
    kinds: dict[str, Value] = {each: each for each in ("weak", "mixed", "invitational", "forcing")}
    strength = one_of(meaning, kinds | {"preemptive": "weak"})
    is_wider = strength != "forcing" and "invitational or better" in read(meaning).mentions
    return None if is_wider or "weak two" in remarks(meaning) else strength


def forcing_notrump(meaning: str) -> Value | None:
    if read(meaning).mentions & {"relay", "game forcing"}:
        return None
    kinds: dict[str, Value] = {"semi-forcing": "semi-forcing", "forcing": "forcing"}
    return one_of(meaning, kinds | {"non-forcing": False})


def _suits(reading: Reading) -> dict[str, int]:
    """The suits that are named, in any alternative, each with its greatest length."""
    suits: dict[str, int] = {}
    for test in leaves(reading.typical):
        for each in leaves(test.part) if isinstance(test, Guess) else (test,):
            if isinstance(each, Count) and each.measure == "length" and each.suit in SYMBOLS:
                suits[each.suit] = max(suits.get(each.suit, 0), each.low)
    return suits


def names_suit(meaning: str, suit: str) -> bool:
    """Whether it shows length there, and in no other suit before."""
    named = (_suits(clause) for clause in outright(meaning).values())
    first = next((suits for suits in named if suits), {})
    return [each for each, cards in first.items() if cards > 3] == [suit]


def _has_second_suit(reading: Reading, suit: str) -> bool:
    others = (cards for other, cards in _suits(reading).items() if other != suit)
    return max(others, default=0) > 3 or "two-suiter" in reading.mentions


def _least(meaning: str, suit: str) -> int:
    spans = (clause.length(suit) for clause in outright(meaning).values())
    return max((span[0] for span in spans if span), default=0)


def two_suits(meaning: str, suit: str) -> Value | None:
    """True if a bid shows five of its own suit and a second suit."""
    second = any(_has_second_suit(clause, suit) for clause in outright(meaning).values())
    return (second and _least(meaning, suit) >= 5) or None


def weak_two(meaning: str, suit: str) -> Value | None:
    said, whole = remarks(meaning), read(meaning)
    if said & {"multi", "flannery", "roman"} or is_artificial(meaning):
        return "conventional"
    shown = {other for other, cards in _suits(whole).items() if cards > 3}
    if (shown and suit not in shown) or not (
        said & {"weak two", "natural"} or _least(meaning, suit) >= 5
    ):
        return None
    kinds = ["weak", "intermediate", *["strong"] * (not _has_strong_suit(meaning))]
    kind = one_of(meaning, {each: each for each in kinds})
    # "Weak" tells the opponents that the bid shows its own suit and nothing else.
    doubtful = re.search(r"suit|[♣♦♥♠]|major|minor", " ".join(whole.unread))
    return None if kind == "weak" and (_has_second_suit(whole, suit) or doubtful) else kind
