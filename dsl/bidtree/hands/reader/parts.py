"""What some words say, and how two such parts combine without breaking the one law."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from bidtree.hands.bounds import bounds
from bidtree.hands.context import Context, resolved
from bidtree.hands.expressions import (
    ANY_HAND,
    BALANCED,
    NO_HAND,
    NO_LIMIT,
    Count,
    Expression,
    Guess,
    Leaf,
    Pattern,
    all_of,
    any_of,
    conditions,
    leaves,
    negation,
    rewritten,
)

# Topics are bits: strength, each suit's length, honours, and the shape as a whole.
STRENGTH, HONOURS, PATTERN = 1, 32, 64
SUIT_TOPICS = {"S": 2, "H": 4, "D": 8, "C": 16}
SHAPE = sum(SUIT_TOPICS.values()) | PATTERN
HAND = STRENGTH | SHAPE | HONOURS
REMARKS = 128
"""Only as a doubt: the remarks may have exceptions too."""

_OF_STRENGTH = {"hcp", "points", "any points", "rule", "together", "minimum", "maximum", "weak"}


class Part(NamedTuple):
    promise: Expression = ANY_HAND
    typical: Expression = ANY_HAND
    sure: Expression = NO_HAND
    """The hands that a denial of these words rules out."""
    topics: int = 0
    stated: int = 0
    """The topics on which it gives figures, to which words of judgement yield."""
    remarks: frozenset[str] = frozenset()
    unread: tuple[str, ...] = ()
    doubts: int = 0
    """The topics on which it may be an exception to the rest of the meaning."""
    understood: bool = True
    """Whether any of it was."""


NOTHING = Part()
BLANK = Part(understood=False)


def topic_of(leaf: Leaf) -> int:
    if isinstance(leaf, Guess):
        return leaf.topic
    if not isinstance(leaf, Count):
        return SHAPE if isinstance(leaf, Pattern) else SHAPE & ~PATTERN
    if leaf.measure in ("length", "natural", "fit"):
        return SUIT_TOPICS.get(leaf.suit, SHAPE & ~PATTERN)
    return STRENGTH if leaf.measure in _OF_STRENGTH else HONOURS


def sorts(topics: int) -> int:
    """Strength, shape and honours, whichever suits are meant."""
    return topics | SHAPE if topics & SHAPE else topics


def fact(
    promise: Expression, typical: Expression | None = None, sure: Expression | None = None
) -> Part:
    """A plain statement. It is typical, and sure, as promised unless said otherwise."""
    typical = promise if typical is None else typical
    topics = 0
    for leaf in (*leaves(promise), *leaves(typical)):
        topics |= topic_of(leaf)
    return Part(promise, typical, promise if sure is None else sure, topics, topics)


def guess(typical: Expression, *remarks: str) -> Part:
    """What a word of judgement says."""
    guesses = [Guess(test, sorts(fact(test).topics)) for test in conditions(typical)]
    topics = fact(typical).topics
    return Part(typical=all_of(guesses), topics=topics, remarks=frozenset(remarks))


def unread(words: Iterable[str], doubts: int = 0) -> Part:
    return Part(unread=tuple(words), doubts=doubts, understood=False)


def hedged(part: Part) -> Part:
    return part._replace(promise=ANY_HAND, sure=NO_HAND, remarks=frozenset())


def denied(part: Part) -> Part:
    if part.unread or part.remarks - {"minimum", "maximum"} or part.typical == ANY_HAND:
        # "Not game forcing" and "no transfer" are about the call.
        return Part(unread=part.unread, doubts=part.doubts, understood=part.understood)
    is_wider = part.sure == part.promise != ANY_HAND
    typical = negation(part.sure if is_wider else any_of([part.typical, part.sure]))
    return Part(negation(part.sure), typical, negation(part.promise), part.topics & ~PATTERN)


def together(parts: Sequence[Part]) -> Part:
    if len(parts) == 1:
        return parts[0]
    promises, typicals, sures = [], [], []
    topics = stated = guessed = doubts = 0
    remarks: frozenset[str] = frozenset()
    words: tuple[str, ...] = ()
    understood = False
    for promise, typical, sure, about, figures, said, left, doubted, was_read in parts:
        if about:
            promises.append(promise)
            typicals.append(typical)
            topics |= about
            stated |= figures
            guessed |= about & ~figures
        sures.append(sure)
        if said:
            remarks |= said
        words += left
        doubts |= doubted
        understood |= was_read
    if guessed and (yielding := sorts(guessed) & sorts(stated)):
        typicals = [without_guesses(typical, yielding) for typical in typicals]
    sure = NO_HAND if NO_HAND in sures or not sures else all_of(sures)
    promise, typical = all_of(promises), all_of(typicals)
    return Part(promise, typical, sure, topics, stated, remarks, words, doubts, understood)


def choice(parts: Sequence[Part]) -> Part:
    """One of several kinds of hand. One that says nothing leaves nothing of the others."""
    if len(parts) == 1:
        return parts[0]
    topics, stated, doubts, remarks = 0, HAND, 0, parts[0].remarks
    for part in parts:
        topics |= part.topics
        stated &= sorts(part.stated)
        doubts |= part.doubts
        remarks &= part.remarks
    promises = [part.promise for part in parts]
    return Part(
        any_of(_without_gaps(promises) if stated & STRENGTH else promises),
        any_of(part.typical for part in parts),
        any_of(part.sure for part in parts),
        topics,
        stated & topics,
        remarks,
        tuple(word for part in parts for word in part.unread),
        doubts,
        all(part.understood for part in parts),
    )


def _without_gaps(promises: list[Expression]) -> list[Expression]:
    """ "12+, or 10 with a good suit" allows 11 with a good suit too."""
    ranges = [
        test
        for promise in promises
        for test in conditions(promise)
        if isinstance(test, Count) and test.measure in ("hcp", "any points")
    ]
    reach: dict[Expression, Expression] = {
        test: test._replace(high=other.low - 1)
        for test in ranges
        for other in ranges
        if test.low == test.high and 1 < other.low - test.low < 5 and other.low < other.high
    }
    if not reach:
        return promises
    return [all_of(reach.get(test, test) for test in conditions(each)) for each in promises]


def sharing_strength(options: Sequence[Part], lead: Part) -> list[Part]:
    """In "14-17 with 6+♣, or 5♣ and 4♦" the range at the start is typical of both hands.

    In "12-14 balanced, or 5+♣" it is the range of the balanced hand alone.
    """
    is_own = BALANCED in conditions(lead.typical) or not options[0].topics & SHAPE
    if is_own or not lead.stated & STRENGTH:
        return list(options)
    usual = Part(typical=without(lead.typical, SHAPE | HONOURS), topics=STRENGTH, stated=STRENGTH)
    return [
        together([usual, option]) if option.topics and not option.topics & STRENGTH else option
        for option in options
    ]


def side_by_side(parts: Sequence[Part]) -> Part:
    """Parts that all hold, unless they give one figure twice: "12-14, 18-19" is a choice."""
    if len(parts) == 1:
        return parts[0]
    rivals = STRENGTH if _are_weak_and_strong(parts) else _rival_topics(parts)
    if not rivals:
        return together(parts)
    rivals = HAND if rivals & STRENGTH else sorts(rivals)
    cases = [part for part in parts if part.topics & rivals]
    return together([choice(cases), *(part for part in parts if not part.topics & rivals)])


def _are_weak_and_strong(parts: Sequence[Part]) -> bool:
    """As in "weak with 6♥, strong with 5♠" and "Multi: 6M, 20-21"."""
    weak = [part for part in parts if "weak" in part.remarks or "multi" in part.remarks]
    return bool(weak) and any(
        not part.remarks.isdisjoint(("strong", "game forcing"))
        or any(
            isinstance(test, Count) and test.measure in _OF_STRENGTH and test.low > 15
            for test in conditions(part.promise)
        )
        for part in parts
        if part not in weak
    )


def _rival_topics(parts: Sequence[Part]) -> int:
    seen = repeated = 0
    for part in parts:
        repeated |= seen & part.stated
        seen |= part.stated
    if not repeated:
        return 0
    rivals = 0
    figures: dict[tuple[str, str, str], Count] = {}
    for part in parts:
        for test in conditions(part.promise) if part.stated else ():
            if isinstance(test, Count):
                known = figures.setdefault((test.measure, test.suit, test.ranks), test)
                if known != test and not _are_two_ends(known, test):
                    rivals |= topic_of(test)
    shapes = [part.typical for part in parts if part.stated & PATTERN]
    return rivals | (PATTERN if len(shapes) > 1 and not is_possible(*shapes) else 0)


def _are_two_ends(one: Count, other: Count) -> bool:
    """As in "8+, at most 11"."""
    top, bottom = sorted((one, other))
    return top.low == 0 and bottom.high == NO_LIMIT and bottom.low <= top.high


def is_possible(*expressions: Expression) -> bool:
    """Whether some hand may meet them all, whatever the auction."""
    return bool(bounds(resolved(all_of(expressions), Context())[0]).outer)


@lru_cache(maxsize=4096)
def without_guesses(typical: Expression, topics: int) -> Expression:
    return rewritten(
        typical, lambda leaf: None if isinstance(leaf, Guess) and leaf.topic & topics else leaf
    )


@lru_cache(maxsize=4096)
def without(expression: Expression, topics: int) -> Expression:
    """With nothing left that it says on these topics."""
    return rewritten(expression, lambda leaf: None if topic_of(leaf) & topics else leaf)
