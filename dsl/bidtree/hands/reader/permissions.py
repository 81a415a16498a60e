"""Making room in a promise for the hands that an exception allows."""

from bidtree.hands.expressions import (
    NO_LIMIT,
    Count,
    Expression,
    Join,
    Leaf,
    Not,
    Pattern,
    all_of,
    conditions,
    rewritten,
)
from bidtree.hands.reader.parts import PATTERN, SHAPE, Part, is_possible, topic_of, without


def allowing(part: Part, permitted: Part) -> Part:
    """With room in its promise for an exception, such as "may be 14".

    A figure that both give is widened, and any other on the topics of `permitted` is dropped.
    """
    topics = permitted.topics | (PATTERN if permitted.topics & SHAPE else 0)
    stretches = _extremes(permitted.promise)

    def widened(leaf: Leaf) -> Expression | None:
        if isinstance(leaf, Count) and (span := stretches.get(_figure(leaf))):
            low, high = min(leaf.low, span[0]), max(leaf.high, span[1])
            return leaf._replace(low=low, high=high) if low or high < NO_LIMIT else None
        return None if topic_of(leaf) & topics else leaf

    def kept(test: Expression) -> Expression:
        if isinstance(test, Pattern) and topics and not permitted.topics & PATTERN:
            # A balanced hand may have five hearts.
            return test if is_possible(test, permitted.typical) else without(test, topics)
        # To widen what is denied would narrow the promise.
        return without(test, topics) if _denies(test) else rewritten(test, widened)

    return part._replace(promise=all_of(map(kept, conditions(part.promise))))


def _denies(test: Expression) -> bool:
    return isinstance(test, Not) or (isinstance(test, Join) and any(map(_denies, test.parts)))


def _figure(test: Count) -> tuple[str, str, str]:
    return "hcp" if "points" in test.measure else test.measure, test.suit, test.ranks


def _extremes(hands: Expression) -> dict[tuple[str, str, str], tuple[int, int]]:
    """The least and most of each figure that is limited in all of these hands."""
    if isinstance(hands, Count):
        return {_figure(hands): (hands.low, hands.high)}
    if not isinstance(hands, Join) or not hands.parts:
        return {}
    each = list(map(_extremes, hands.parts))
    if hands.every:
        return {figure: span for spans in each for figure, span in spans.items()}
    return {
        figure: (min(spans[figure][0] for spans in each), max(spans[figure][1] for spans in each))
        for figure in each[0]
        if all(figure in spans for spans in each)
    }
