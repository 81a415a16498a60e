"""Scripts for the program `dealer`, which a Bridge Base Online table takes as its deal source."""

from collections.abc import Sequence
from itertools import groupby

from bidtree.hands.boards import SEAT_NAMES, VULNERABLE
from bidtree.hands.cells import SHAPES
from bidtree.hands.dealing import Order
from bidtree.hands.expressions import (
    ANY_HAND,
    NO_LIMIT,
    Count,
    Expression,
    Guess,
    Join,
    Leaf,
    Longer,
    Not,
    Pattern,
    rewritten,
)
from bidtree.hands.measures import ADDED, pattern_of
from bidtree.rules.strains import BY_LETTER

_LONGEST = 9
"""A shape in a script has one figure for each suit."""


def script(orders: Sequence[Order], count: int) -> tuple[str, list[str]]:
    """The script, and a sentence for each clause that it could not carry."""
    writer, lines, conditions = _Writer(), [], []
    for number, order in enumerate(orders, 1):
        lines.append(f"# {order.auction or 'Any deal'}".encode("ascii", "replace").decode())
        names = []
        for seat, test in order.hands.items():
            if (text := writer.hand(SEAT_NAMES[seat], test)) is not None:
                names.append(f"{SEAT_NAMES[seat].lower()}_{number}")
                lines.append(f"{names[-1]} = {text}")
        conditions.append(f"({' && '.join(names) or '1'})")
    first, losses = orders[0], list(writer.losses)
    if any(order.dealer != first.dealer for order in orders):
        losses.append(f"One dealer serves all the auctions: {SEAT_NAMES[first.dealer]}")
    head = [
        *(f"# {loss}" for loss in losses),
        "generate 100000000",
        f"produce {count}",
        f"dealer {SEAT_NAMES[first.dealer].lower()}",
        f"vulnerable {('none', 'ns', 'ew', 'all')[VULNERABLE.index(first.vulnerable)]}",
        *(f"{name} = {text}" for name, text in writer.figures.items()),
    ]
    return "\n".join([*head, *lines, f"condition {' || '.join(conditions)}", ""]), losses


class _Writer:
    def __init__(self) -> None:
        self.figures: dict[str, str] = {}
        """Variables for the measures that add something for shape."""
        self.losses: dict[str, None] = {}
        self._seat = ""

    def hand(self, seat: str, test: Expression) -> str | None:
        """None if any hand will do."""

        def carried(leaf: Leaf) -> Expression | None:
            if isinstance(leaf, Guess):
                return rewritten(leaf.part, carried)
            if isinstance(leaf, Count) and leaf.measure == "stopper":
                stopper = f"{BY_LETTER[leaf.suit].name} stopper"
                self.losses[f"Not carried: whether {seat} has a {stopper}"] = None
                return None
            return leaf

        self._seat, test = seat.lower(), rewritten(test, carried)
        return None if test == ANY_HAND else self._test(test)

    def _test(self, test: Expression) -> str:
        match test:
            case Join(every, parts):
                joined = (" && " if every else " || ").join(map(self._test, parts))
                return f"({joined or int(every)})"
            case Not(part):
                return f"(!{self._test(part)})"
            case Guess(part):
                return self._test(part)
            case Pattern(patterns):
                return self._shape(patterns)
            case Longer(suit, other, by):
                left, right = self._length(suit), self._length(other)
                return f"({left} + {max(-by, 0)} >= {right} + {max(by, 0)})"
        top = test._replace(measure="hcp") if test.measure == "any points" else test
        ends = [f"{self._figure(test)} >= {test.low}"] * (test.low > 0)
        ends += [f"{self._figure(top)} <= {test.high}"] * (0 <= test.high < NO_LIMIT)
        return f"({' && '.join(ends) or 1})" if test.high >= 0 else "(0)"

    def _length(self, suit: str) -> str:
        return f"{BY_LETTER[suit].plural}({self._seat})"

    def _shape(self, patterns: Sequence[str]) -> str:
        shapes = " + ".join(f"any {each}" for each in patterns if len(each) == 4)
        return f"shape({self._seat}, {shapes})" if shapes else "(0)"

    def _figure(self, test: Count) -> str:
        seat = self._seat
        if test.measure == "length":
            return self._length(test.suit)
        if test.measure in ("hcp", "controls", "losers"):
            return f"{test.measure}({seat})"
        if test.measure in ADDED:
            name, added = f"{seat}_{test.measure.replace(' ', '_')}", ADDED[test.measure]
            shapes = sorted({tuple(sorted(each)) for each in SHAPES if max(each) <= _LONGEST})
            extra = [
                f" + {points} * {self._shape(list(map(pattern_of, alike)))}"
                for points, alike in groupby(sorted(shapes, key=added), added)
                if points
            ]
            self.figures[name] = f"hcp({seat}){''.join(extra)}"
            return name
        cards = [rank + suit for rank in test.ranks for suit in test.suit or "SHDC"]
        if test.measure == "key cards":
            cards = ["AS", "AH", "AD", "AC", *(f"K{suit}" for suit in test.suit)]
        return f"({' + '.join(f'hascard({seat}, {card})' for card in cards)})"
