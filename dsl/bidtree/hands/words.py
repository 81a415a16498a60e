"""Plain words for an expression or a set of cells, as stored text: suits are symbols."""

from collections.abc import Iterator
from itertools import permutations, product

from bidtree.hands.bounds import bounds
from bidtree.hands.cells import Cells, Shape, commonest, count, everything, limits
from bidtree.hands.expressions import (
    ANY_HAND,
    BALANCED,
    NO_HAND,
    NO_LIMIT,
    Count,
    Expression,
    Guess,
    Join,
    Longer,
    Not,
    Pattern,
    all_of,
    any_of,
    conditions,
    length,
)
from bidtree.hands.hand import SUITS, Hand
from bidtree.hands.measures import pattern_of
from bidtree.notation import Notation
from bidtree.rules.strains import SYMBOLS
from bidtree.text.pieces import spell_cards
from bidtree.text.plain import plain_literal

_STRENGTHS = ("hcp", "points", "any points")
_UNITS = {"hcp": "HCP", "any points": "points"}
_HONOURS = {"A": "aces", "K": "kings", "Q": "queens", "J": "jacks"}
_GROUPS = {"SH": "a major", "DC": "a minor", "SHDC": "some suit"}
_PAIRS = {"SH": "the majors", "DC": "the minors", "SHDC": "two suits"}


def in_words(expression: Expression) -> str:
    """As in "15-17 HCP, balanced". An expression that every hand meets gives `""`."""
    expression = _without_implied(expression)
    if expression == ANY_HAND:
        return ""
    if isinstance(expression, Join) and expression.parts and not _as_one(expression):
        if expression.every:
            return ", ".join(map(_phrase, _tightest(expression.parts)))
        return ", or ".join(map(_phrase, expression.parts))
    return _phrase(expression)


def with_typical(promise: Expression, typical: Expression) -> str:
    """As in "4+♠, 6+ HCP; typically exactly 4♠"."""
    promised, sure = set(map(_phrase, conditions(promise))), bounds(promise).outer
    more = (
        part
        for part in conditions(typical)
        if _phrase(part) not in promised and sure & ~bounds(part).inner
    )
    usual = in_words(all_of(more))
    return "; ".join(filter(None, (in_words(promise), usual and f"typically {usual}")))


def _without_implied(expression: Expression) -> Expression:
    """Beside "6+♥", "6+ in some suit" says nothing. Nor does "0+ HCP" anywhere."""
    parts = conditions(expression)
    plain: list[Expression] = [part for part in parts if not isinstance(part, Join)]
    sure = _cells(plain) if len(plain) < len(parts) else 0
    return all_of(
        part
        for part in parts
        if part != Count("hcp", 0) and (part in plain or not sure or sure & ~bounds(part).inner)
    )


def _phrase(expression: Expression) -> str:
    match expression:
        case Count():
            return _count(expression)
        case Longer(suit, other, by):
            return f"{SYMBOLS[suit]} {'>' if by else '>='} {SYMBOLS[other]}"
        case Pattern(patterns, name):
            return name or " or ".join(f"any {pattern}" for pattern in patterns)
        case Not(part):
            return "unbalanced" if part == BALANCED else f"not {_enclosed(part, True)}"
        case Guess(part):
            return _phrase(part)
        case Join(every, parts):
            if expression == NO_HAND:
                return "no hand"
            if every:
                return _as_one(expression) or " and ".join(map(_enclosed, _tightest(parts)))
            return _as_one(expression) or " or ".join(map(_phrase, parts))


def _enclosed(expression: Expression, denied: bool = False) -> str:
    words = _phrase(expression)
    return f"({words})" if " or " in words or (denied and " and " in words) else words


def _tightest(parts: tuple[Expression, ...]) -> list[Expression]:
    """With the tests of one figure merged, so that "4+♠, at most 5♠" is "4-5♠"."""
    merged: dict[Expression, Expression] = {}
    for part in parts:
        key = part
        if isinstance(part, Longer) and not part.by:
            if (reverse := Longer(part.other, part.suit, 0)) in merged:
                key, part = reverse, Pattern((), f"{SYMBOLS[part.other]} = {SYMBOLS[part.suit]}")
        elif isinstance(part, Count) and part.measure in (*_STRENGTHS, "length"):
            key = part._replace(low=0, high=NO_LIMIT)
            if isinstance(known := merged.get(key), Count):
                low, high = max(known.low, part.low), min(known.high, part.high)
                key, part = (
                    (key, part._replace(low=low, high=high)) if low <= high else (part, part)
                )
        merged[key] = part
    return list(merged.values())


def _as_one(join: Join) -> str:
    """The short name of an exact shape, or of lengths that may be in any of several suits."""
    tests = _lengths(join)
    if not tests:
        return "" if join.every else _two_suiter(join)
    suits = "".join(sorted((test.suit for test in tests), key=SUITS.index))
    if join.every:
        exact = {test.suit: str(test.low) for test in tests if test.low == test.high}
        return "=".join(map(exact.__getitem__, SUITS)) if len(exact) == len(suits) == 4 else ""
    if suits in _GROUPS and len({(test.low, test.high) for test in tests}) == 1:
        amount = _amount(tests[0], "exactly ") if tests[0].high else "a void"
        return f"{amount} in {_GROUPS[suits]}"
    return ""


def _lengths(join: Expression) -> list[Count]:
    """Its parts, if all are lengths."""
    parts = join.parts if isinstance(join, Join) else ()
    tests = [part for part in parts if isinstance(part, Count) and part.measure == "length"]
    return tests if len(tests) == len(parts) else []


def _two_suiter(join: Join) -> str:
    """The short name of two lengths in any two suits, or in the majors or minors either way."""
    ways = {frozenset(_lengths(part)) for part in join.parts}
    if any(len(way) != 2 for way in ways):
        return ""
    longer, shorter = sorted(min(ways), key=lambda test: test[1:3], reverse=True)
    for suits, name in _PAIRS.items():
        if ways == {
            frozenset((longer._replace(suit=one), shorter._replace(suit=other)))
            for one, other in permutations(suits, 2)
        }:
            return f"{_amount(longer, 'exactly ')} and {_amount(shorter, 'exactly ')} in {name}"
    return ""


def _amount(test: Count, exactly: str = "") -> str:
    if test.low == test.high:
        return f"{exactly}{test.low}"
    if test.high == NO_LIMIT:
        return f"{test.low}+"
    is_strength = test.measure in _STRENGTHS
    return f"{test.low}-{test.high}" if test.low or is_strength else f"at most {test.high}"


def _count(test: Count) -> str:
    suit, amount = SYMBOLS.get(test.suit, ""), _amount(test)
    match test.measure:
        case "length":
            return f"{_amount(test, 'exactly ')}{suit}" if test.high else f"a void in {suit}"
        case "stopper":
            return f"{'a' if test.low else 'no'} {suit} stopper"
        case "rule":
            return f"rule of {test.low}" if test.low else f"not rule of {test.high + 1}"
        case "cards" if suit and len(test.ranks) == 1:
            return f"{'the' if test.low else 'no'} {suit}{test.ranks}"
        case "cards" if suit and "AKQJT".startswith(test.ranks):
            return f"{_amount(test, 'exactly ')} of the top {len(test.ranks)} in {suit}"
        case "cards":
            unit = _HONOURS[test.ranks]
        case _:
            unit = _UNITS.get(test.measure, test.measure)
    return f"{amount} {unit.removesuffix('s') if amount.split()[-1] == '1' else unit}"


def outline(cells: Cells, among: Cells | None = None, most: int = 3) -> tuple[Expression, Cells]:
    """A few simple kinds of hand that lie within the cells, and the cells that they leave out.

    With `among`, such as what a player has already shown, they say only what marks the cells out
    from those.
    """
    among = everything() if among is None else among
    left, outside = cells & among, among & ~cells
    kinds: list[Expression] = []
    while left and len(kinds) < most:
        points, shape = commonest(left)
        grown = [_grown(start, outside) for start in _starts(points, shape)]
        kind = max(grown, key=lambda tests: (count(_cells(tests) & left), -len(tests)))
        kinds.append(all_of(kind))
        left &= ~_cells(kind)
    return any_of(kinds), left


def summary(cells: Cells) -> str:
    """The limits of a set that is not empty, as in "15-17 HCP, 2-5♠, 2-5♥, 2-6♦, 2-6♣"."""
    hcp, lengths = limits(cells)
    tests: list[Expression] = [Count("hcp", *hcp)]
    tests += [length(suit, *span) for suit, span in zip(SUITS, lengths, strict=True)]
    return in_words(all_of(_needed(tests, everything() & ~_cells(tests))))


def _cells(tests: list[Expression]) -> Cells:
    cells = everything()
    for test in tests:
        cells &= bounds(test).outer
    return cells


def _starts(points: int, shape: Shape) -> Iterator[list[Expression]]:
    """One cell, in each of the ways that a player might begin to name it."""
    lengths = [length(suit, cards, cards) for suit, cards in zip(SUITS, shape, strict=True)]
    rising = sorted(lengths, key=lambda test: test.low)
    pattern = pattern_of(shape)
    family = BALANCED if pattern in BALANCED.patterns else Not(BALANCED)
    for named in ([], [family], [Pattern((pattern,))]):
        # The suit that is widened first drops out, since the other three imply it.
        for order in (rising, rising[::-1], lengths, lengths[::-1]):
            yield [Count("hcp", points, points), *order, *named]
        yield [*rising, Count("hcp", points, points), *named]


def _grown(tests: list[Expression], outside: Cells) -> list[Expression]:
    """The tests, each made as wide as it can be without letting in a cell from outside."""
    for at, (side, step) in product(range(len(tests)), (("high", 1), ("low", -1))):
        barred = _cells(tests[:at] + tests[at + 1 :]) & outside
        while isinstance(test := tests[at], Count) and 0 <= getattr(test, side) + step <= 37:
            if not _cells([_opened(test, side)]) & barred:
                tests[at] = _opened(test, side)
                break
            wider = test._replace(**{side: getattr(test, side) + step})
            if bounds(wider).outer & barred:
                break
            tests[at] = wider
    tests.sort(key=_place)
    return _needed(tests, outside)


def _place(test: Expression) -> tuple[int, ...]:
    """Points come first, then the kind of shape, then the suits from the longest."""
    if not isinstance(test, Count):
        return (1,)
    return (2, -test.low, SUITS.index(test.suit)) if test.suit else (0,)


def _opened(test: Count, side: str) -> Count:
    return test._replace(low=0) if side == "low" else test._replace(high=NO_LIMIT)


def _needed(tests: list[Expression], outside: Cells) -> list[Expression]:
    """Without the tests, and the ends of ranges, that the others imply."""
    for at in reversed(range(len(tests))):
        barred = _cells(tests[:at] + tests[at + 1 :]) & outside
        if not barred:
            del tests[at]
            continue
        for side in ("high", "low"):
            if isinstance(test := tests[at], Count) and not _cells([_opened(test, side)]) & barred:
                tests[at] = _opened(test, side)
    return tests


def hand_text(hand: Hand, notation: Notation) -> str:
    """A hand on one line: "♠AKQ32 ♥K4 ♦QJ2 ♣1093"."""
    gap = " " * (notation.variant != "classic")
    return " ".join(
        plain_literal(SYMBOLS[suit], notation) + gap + (spell_cards(cards, notation) or "–")
        for suit, cards in zip(SUITS, hand.holdings, strict=True)
    )
