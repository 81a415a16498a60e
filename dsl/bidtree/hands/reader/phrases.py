"""The phrases of the grammar: which runs of tokens say something, and what.

A rule lists kinds of token; `?` marks one that may be left out and `|` a choice. Its function
gets their values by kind, and returns `None` if they make no sense together.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations, permutations, product
from typing import Any

from bidtree.hands.cells import Span
from bidtree.hands.context import LIKELY_SUIT, OWN_SUIT, PARTNERS_SUIT, THEIR_SUIT, TRUMPS
from bidtree.hands.expressions import (
    ANY_HAND,
    NO_HAND,
    NO_LIMIT,
    Count,
    Expression,
    Longer,
    Pattern,
    all_of,
    any_of,
    length,
)
from bidtree.hands.hand import SUITS
from bidtree.hands.measures import DOUBTFUL_STOPPER, STOPPER, SURE_STOPPER, pattern_of
from bidtree.hands.reader.parts import (
    NOTHING,
    PATTERN,
    STRENGTH,
    Part,
    choice,
    fact,
    guess,
    hedged,
    together,
)
from bidtree.hands.reader.tokens import Token
from bidtree.hands.reader.vocabulary import CASED, Amount, Suits
from bidtree.rules.strains import LETTERS

Rule = Callable[..., Part | None]
_RULES: dict[tuple[str, ...], Rule] = {}
_BEGINNINGS: set[tuple[str, ...]] = set()
_ANY_SUIT = Suits(tuple(SUITS))


def _rule(*patterns: str) -> Callable[[Rule], Rule]:
    def register(function: Rule) -> Rule:
        for pattern in patterns:
            slots = [
                slot.rstrip("?").split("|") + [""] * slot.endswith("?") for slot in pattern.split()
            ]
            for kinds in product(*slots):
                run = tuple(filter(None, kinds))
                _RULES[run] = function
                _BEGINNINGS.update(run[:end] for end in range(1, len(run) + 1))
        return function

    return register


def phrase(tokens: list[Token]) -> tuple[Part, int] | None:
    """What the longest phrase at the start says, and how many tokens it takes."""
    kinds: tuple[str, ...] = ()
    runs = []
    for token in tokens:
        kinds += (token.kind,)
        if kinds not in _BEGINNINGS:
            break
        if kinds in _RULES:
            runs.append(kinds)
    for run in reversed(runs):
        if part := _said(run, tuple([token.value for token in tokens[: len(run)]])):
            return part, len(run) - (run[-1] == "end")
    return None


@lru_cache(maxsize=8192)
def _said(kinds: tuple[str, ...], values: tuple[Any, ...]) -> Part | None:
    """A system has far fewer phrases than clauses."""
    named: dict[str, Any] = {}
    for kind, value in zip(kinds, values, strict=True):
        named[f"second_{kind}" if kind in named else kind] = value
    return _RULES[kinds](**named)


def bounded(amount: Amount, sign: str | None) -> Amount:
    """The amount after "at most", or before "or more"."""
    low, high = amount.stretch or amount[:2]
    match sign:
        case ">=" | ">":
            return Amount(low + (sign == ">"), NO_LIMIT)
        case "<=" | "<":
            return Amount(0, high - (sign == "<" and 0 < high < NO_LIMIT))
        case "=":
            return amount._replace(bare=False)
    return amount


def _counted(test: Count, amount: Amount, or_more: bool = False) -> Part:
    """The test, with the amount as its range."""
    spans = [(amount.low,) * 2, (amount.high,) * 2] if amount.ends_only else [amount[:2]]
    typical = any_of(test._replace(low=low, high=high) for low, high in spans)
    low, high = amount.stretch or amount[:2]
    high = NO_LIMIT if or_more and amount.bare else high
    if (low, high) == amount[:2]:
        return fact(typical)
    promise = test._replace(low=low, high=high)
    return fact(promise, typical, typical if amount.stretch else promise)


def _in_suits(suits: Suits, says: Callable[[str], Part]) -> Part:
    each = list(map(says, suits.options))
    if suits.which == "each":
        return together(each)
    some = choice(each)
    if suits.which == "plural":
        return some._replace(typical=together(each).typical, sure=together(each).sure)
    return some._replace(sure=NO_HAND) if suits.which == "unknown" else some


# Strength


@_rule("amount onwards? unit onwards|exactly?", "unit amount onwards? end")
def _strength(amount: Amount, unit: str, onwards: str = "", exactly: str = "", **_: Any) -> Part:
    amount = bounded(amount, onwards or exactly)
    part = _counted(Count(unit, 0), amount)
    if unit == "hcp":
        return part
    return fact(Count("any points", *(amount.stretch or amount[:2])), part.typical, NO_HAND)


@_rule("amount unit bound end")
def _bound_after(amount: Amount, bound: str, unit: str, **_: Any) -> Part | None:
    """As in "8 points at most"."""
    return _strength(bounded(amount, bound), unit) if "=" in bound else None


@_rule("half amount unit?", "amount unit? half")
def _limit(half: Part, amount: Amount, unit: str = "") -> Part | None:
    """In "max 10" the figure is a limit; in "max, 9-10" and "max 9-10" it is not."""
    if not amount.bare or not (unit or amount.low > 7):
        return None
    return _strength(bounded(amount, "<=" if "maximum" in half.remarks else ">="), unit or "hcp")


@_rule("amount onwards?")
def _bare_range(amount: Amount, onwards: str = "") -> Part | None:
    """A small figure with no unit may as well be a length."""
    amount = bounded(amount, onwards)
    low, high = amount[:2]
    points = _strength(amount, "hcp")
    if (low, high) in ((1, 4), (2, 5), (14, 30), (3, 14)) or (amount.ends_only and high < 6):
        # These are the answers to an ask for aces or key cards.
        return None
    if amount.bare and low > 29:
        # "31" and "32" are two short suits.
        return None
    if points and high == NO_LIMIT and low in (6, 7):
        least = (amount.stretch or amount)[0]
        return points._replace(promise=any_of([points.promise, *(length(s, least) for s in SUITS)]))
    if high == NO_LIMIT or low == high:
        return points if low > (7 if high == NO_LIMIT else 8) else None
    return points if high > 7 or (high - low > 2 and high > 3) or (low, high) == (5, 7) else None


@_rule("together amount onwards? unit?")
def _together(amount: Amount, onwards: str = "", **_: Any) -> Part:
    return hedged(_counted(Count("together", 0), bounded(amount, onwards)))


@_rule("together amount onwards? cards? in? suit")
def _fit(amount: Amount, suit: Suits, onwards: str = "", **_: Any) -> Part | None:
    amount = bounded(amount, onwards)
    if amount.low > 13 or 13 < amount.high < NO_LIMIT:
        return None
    return hedged(_in_suits(suit, lambda one: _counted(Count("fit", 0, suit=one), amount)))


@_rule("amount onwards? tricks")
def _tricks(amount: Amount, onwards: str = "", **_: Any) -> Part | None:
    """By rule of thumb, playing tricks are the cards that are not losers."""
    low, high = bounded(amount, onwards)[:2]
    if not 5 <= low <= 13:
        return None
    # A hand with the tricks may lack the points.
    return hedged(fact(Count("losers", max(13 - high, 0), 13 - low)))._replace(doubts=STRENGTH)


@_rule("rule amount")
def _rule_of(amount: Amount, **_: Any) -> Part | None:
    # The rules of 15 and 22 count other things.
    return fact(Count("rule", amount.low)) if amount.bare and 18 <= amount.low <= 21 else None


# Length


@_rule(
    "amount onwards? cards? onwards? holding? in? suit holding|cards|support? onwards|exactly?",
    "suit in? amount onwards? cards? holding? end",
    "suit amount cards support",
)
def _length(
    amount: Amount, suit: Suits, onwards: str = "", exactly: str = "", **others: Any
) -> Part | None:
    amount = bounded(amount, onwards or exactly)
    low, high = amount[:2]
    most = 6 if suit.which in ("plural", "each") else 13 if "cards" in others else 8
    if low > most or (NO_LIMIT > high > max(most, 8)):
        # "10+ ♣" is points and a suit, and "9 cards in the majors" is a total.
        return None
    if suit.which == "plural" and "cards" in others and "in" in others and (low > 4 or not low):
        # "6 cards in the minors" may be a total too.
        return None
    if "support" in others and "cards" not in others and high == NO_LIMIT and low > 5:
        return None
    if suit.which == "plural" and high == low + 1 + (low == 3 and high == 5) and low > 2:
        return _two_suits((Amount(low, low, True), Amount(high, high, True)), suit)
    if amount.bare and low < 2:
        short = Amount(low, low, stretch=(0, low))
        part = _in_suits(suit, lambda one: _counted(length(one, 0), short))
        return hedged(part) if low and not others else part
    part = _in_suits(suit, lambda one: _counted(length(one, 0), amount, or_more=True))
    # "Not two spades" allows three.
    return part._replace(sure=part.typical) if amount.bare and low == 2 else part


@_rule("amount amount cards suit")
def _some_length(amount: Amount, second_amount: Amount, suit: Suits, **_: Any) -> Part | None:
    """As in "at least one four-card major"."""
    return _length(second_amount, suit) if amount.low == 1 and len(suit.options) > 1 else None


@_rule("half amount cards? in? suit")
def _limited_length(half: Part, amount: Amount, suit: Suits, **_: Any) -> Part | None:
    """ "Max 2♠" is a limit, and "max 4♠" most likely a maximum with four spades."""
    if "maximum" not in half.remarks or not amount.bare or amount.low > 5:
        return None
    if amount.low < 3:
        return _length(bounded(amount, "<="), suit)
    part = _length(bounded(amount, "<=") if amount.low == 3 else amount, suit)
    return part and hedged(part if amount.low == 3 else together([half, part]))


@_rule("amount cards? in? suit half end")
def _length_and_half(amount: Amount, suit: Suits, half: Part, **_: Any) -> Part | None:
    """ "3♠ max" is most likely a maximum with three spades, but may be a limit."""
    is_doubtful = "maximum" in half.remarks and amount.bare and amount.low < 5
    part = _length(amount, suit) if is_doubtful else None
    return part and together([hedged(part), half])


@_rule("amount onwards? cards onwards|exactly? holding?", "amount holding")
def _own_length(amount: Amount, **others: Any) -> Part | None:
    if "holding" not in others:
        return _length(amount, Suits((OWN_SUIT,)), **others)
    if "cards" not in others and (amount.bare or amount.low < 4):
        return None
    # "A five-card suit" may be any suit, and "no five-card suit" denies them all.
    some = _length(amount, _ANY_SUIT, **others | {"cards": None})
    own = _length(amount, Suits((LIKELY_SUIT,)), **others | {"cards": None})
    return some and own and some._replace(typical=all_of([some.typical, own.typical]))


@_rule("amount onwards? cards? remark")
def _raise(amount: Amount, remark: Part, **others: Any) -> Part | None:
    """As in "four-card limit raise"."""
    is_length = "cards" in others or (amount.high == NO_LIMIT and 3 <= amount.low <= 5)
    is_raise = is_length and "raise" in remark.remarks and amount.low < 6
    support = _support(amount, PARTNERS_SUIT, **others) if is_raise else None
    return support and together([support, remark])


@_rule("amount cards half support")
def _limited_support(amount: Amount, half: Part, support: str, **others: Any) -> Part | None:
    """As in "three-card minimum support"."""
    part = _support(amount, support, **others)
    return part and together([part, half])


@_rule("amount onwards? cards? support onwards|exactly?", "support amount onwards? cards end")
def _support(amount: Amount, support: str, **others: Any) -> Part | None:
    if amount.low < 6:
        return _length(amount, Suits((support,)), **others)
    # "10-12 support" counts short suits.
    is_points = not others and support != TRUMPS and _bare_range(amount)
    points = _strength(amount, "points") if is_points else None
    return points and together([points, guess(length(support, 3))])


@_rule("support in|to? suit", "suit support", "support")
def _some_support(support: str, suit: Suits | None = None, **_: Any) -> Part:
    return guess(_in_suits(suit or Suits((support,)), lambda one: fact(length(one, 3))).typical)


@_rule("suit holding?")
def _named_suit(suit: Suits, **_: Any) -> Part:
    part = _in_suits(suit, lambda one: fact(length(one, 4)))
    if suit.which == "each":
        # Denying both majors leaves room for 4-4, if the words meant 5-5.
        return part._replace(sure=all_of(length(one, 5) for one in suit.options))
    return guess(part.typical)._replace(typical=part.typical)


@_rule("bound? pair onwards? in? suit holding|onwards?", "suit pair end", "bound? pair onwards?")
def _two_suits(
    pair: tuple[Amount, Amount],
    suit: Suits = _ANY_SUIT,
    bound: str = "",
    onwards: str = "",
    **_: Any,
) -> Part | None:
    if {bound, onwards} - {"", ">="}:
        return None
    pair = bounded(pair[0], bound or onwards), bounded(pair[1], bound or onwards)
    if suit is not _ANY_SUIT and (suit.which not in ("plural", "each") or len(suit.options) != 2):
        return None
    if suit is _ANY_SUIT and pair[1].low < 4:
        # "5-3" alone is more often a fit than a hand.
        return None
    part = choice(
        [
            together(
                [_counted(length(one, 0), n, n.low > 2) for one, n in zip(suits, pair, strict=True)]
            )
            for suits in (combinations if pair[0] == pair[1] else permutations)(suit.options, 2)
        ]
    )
    # "Not 3-3 in the majors" allows 4-3.
    return part._replace(sure=part.typical)


@_rule("suit compare suit")
def _compared(suit: Suits, compare: str, second_suit: Suits) -> Part | None:
    if len(suit.options + second_suit.options) > 2:
        return None
    one, other = (*suit.options, *second_suit.options)[:: -1 if "<" in compare else 1]
    tests = [Longer(one, other, int("=" not in compare))]
    return fact(all_of(tests + [Longer(other, one, 0)] * (compare == "=")))


@_rule("longer suit")
def _longest(suit: Suits, **_: Any) -> Part:
    def longest(one: str) -> Expression:
        return all_of(Longer(one, other, 0) for other in SUITS if other != one)

    topics = _in_suits(suit, lambda one: fact(length(one, 1))).topics
    return Part(typical=any_of(map(longest, suit.options)), topics=topics)


# Shape


@_rule("short in? suit", "suit short", "short")
def _short(short: tuple[Span, ...], suit: Suits = _ANY_SUIT, **_: Any) -> Part:
    part = _in_suits(suit, lambda one: fact(*(length(one, *span) for span in short)))
    if suit is _ANY_SUIT and short[0][1] == 2:
        # A bare "doubleton" or "short" is about one suit that the words do not name.
        return part._replace(
            promise=ANY_HAND, sure=part.sure if short[2][1] < 2 else NO_HAND, stated=0
        )
    return part._replace(stated=0) if suit is _ANY_SUIT else part


@_rule("splinter in? suit", "suit splinter end")
def _splinter(splinter: Part, suit: Suits, **others: Any) -> Part:
    part = _in_suits(suit, lambda one: fact(length(one, 0, 1)))
    # "A splinter in hearts" or "a heart splinter" may be one that supports them.
    return (hedged(part) if others else part)._replace(remarks=splinter.remarks)


@_rule("splinter suit support")
def _splinter_with_support(splinter: Part, **support: Any) -> Part | None:
    return (part := _some_support(**support)) and together([splinter, part])


@_rule("lengths")
def _whole_shape(lengths: str) -> Part | None:
    figures = re.findall(r"[\dx]", lengths)
    known = [int(figure) for figure in figures if figure != "x"]
    if sum(known) > 13 or (len(known) == 4 and sum(known) < 13) or not known:
        return None
    pattern = Pattern((pattern_of(tuple(known)),))
    if named := re.findall(r"(\d)([^\dx()= -])", lengths):
        # As in "5♥332" and "5♠4♦22".
        each = [
            any_of(length(suit, int(n), int(n)) for suit in _letters(name)) for n, name in named
        ]
        return fact(all_of([pattern, *each]))
    is_falling = known == sorted(known, reverse=True) and len(known) == 4
    if re.fullmatch(r"\(\d{4}\)", lengths) or (is_falling and not re.search("[=(]", lengths)):
        return fact(pattern)
    orders = any_of(
        all_of(
            length(suit, int(n), NO_LIMIT if "x" in figures and n > "3" else int(n))
            for suit, n in zip(SUITS, order, strict=True)
            if n != "x"
        )
        for order in _orders(lengths)
    )
    # "5(332)" does not always mean five spades.
    part = fact(pattern) if is_falling and lengths[1] == "(" else fact(orders)
    return part._replace(topics=part.topics | PATTERN, stated=part.stated | PATTERN)


def _letters(name: str) -> tuple[str, ...]:
    return CASED[name].options if name in CASED else (LETTERS[name],)


def _orders(lengths: str) -> Iterator[str]:
    groups = [group.strip("()") for group in re.findall(r"\([\dx]+\)|[\dx]", lengths)]
    for order in product(*map(permutations, groups)):
        yield "".join(map("".join, order))


# Honours


@_rule("stopper in? suit", "suit stopper", "stopper")
def _stopper(suit: Suits | None = None, **_: Any) -> Part:
    grades = (DOUBTFUL_STOPPER, STOPPER, SURE_STOPPER)

    def stopped(one: str) -> Part:
        return fact(*(Count("stopper", grade, suit=one) for grade in grades))

    return _in_suits(suit, stopped) if suit else hedged(stopped(THEIR_SUIT))


@_rule("control in? suit", "suit control")
def _control(suit: Suits, **_: Any) -> Part:
    def controlled(one: str) -> Part:
        some = any_of([Count("cards", 1, suit=one, ranks="AK"), length(one, 0, 1)])
        return fact(some, sure=Count("cards", 1, suit=one, ranks="A"))._replace(stated=0)

    return _in_suits(suit, controlled)


def _holding(suit: str, ranks: Iterable[str]) -> Iterator[Expression]:
    return (Count("cards", 1, suit=suit, ranks=rank) for rank in ranks)


@_rule("held")
def _held(held: tuple[str, str]) -> Part:
    return fact(all_of(_holding(*held)))


@_rule("suit spots onwards?", "bound? spots onwards?", "bound? spots onwards? in? suit|support")
def _spots(spots: str, suit: Suits | None = None, support: str = "", **others: Any) -> Part | None:
    """A holding such as "KQxxx" is the least that will do. H is any honour."""
    if {others.get("bound"), others.get("onwards")} - {None, ">="}:
        return None
    cards = spots.replace("10", "T")

    def held(one: str, any_honour: str) -> Expression:
        named = cards.rstrip("9x").replace("H", any_honour)
        ranks = ["AKQJT"[: "AKQJT".index(card) + 1] for card in named]
        # Three of the top three are also two of the top two.
        tests = {top: Count("cards", at, suit=one, ranks=top) for at, top in enumerate(ranks, 1)}
        if len(ranks[-1]) == len(ranks):
            tests = {"": tests[ranks[-1]]}
        return all_of([length(one, len(cards)), *tests.values()])

    if not (suit or support):
        # A short holding may as well be in partner's suit.
        roles = [LIKELY_SUIT] if len(cards) > 4 else [LIKELY_SUIT, PARTNERS_SUIT]
        return guess(any_of(held(role, "Q") for role in roles))
    part = _in_suits(
        suit or Suits((support,)), lambda one: fact(held(one, "T"), held(one, "Q"), NO_HAND)
    )
    return hedged(part) if others.keys() & {"bound", "onwards"} else part


@_rule("amount tops", "amount tops in suit")
def _some_top_honours(amount: Amount, suit: Suits | None = None, **_: Any) -> Part | None:
    """Players differ on how many honours are top ones."""
    part = _top_honours(amount, Amount(3, 3, True), suit, LIKELY_SUIT) if amount.low < 4 else None
    return part and hedged(part)


@_rule("honour in suit|support", "suit|support honour", "honour")
def _honour(honour: str, suit: Suits | None = None, support: str = "", **_: Any) -> Part | None:
    if support == PARTNERS_SUIT or not (suit or support or honour == "Q"):
        return None
    return _in_suits(suit or Suits((TRUMPS,)), lambda one: fact(any_of(_holding(one, honour))))


@_rule("amount top amount honours? in? suit|support?")
def _top_honours(
    amount: Amount,
    second_amount: Amount,
    suit: Suits | None = None,
    support: str = OWN_SUIT,
    **_: Any,
) -> Part | None:
    if not second_amount.bare or not 2 <= second_amount.low <= 5:
        return None
    ranks = "AKQJT"[: second_amount.low]
    amount = bounded(amount, ">=") if amount.bare and amount.low else amount
    suits = suit or Suits((support,))
    return _in_suits(suits, lambda one: _counted(Count("cards", 0, suit=one, ranks=ranks), amount))


@_rule("amount onwards? counted|honour|control onwards?")
def _number_of(
    amount: Amount, counted: str = "controls", honour: str = "", onwards: str = "", **others: Any
) -> Part | None:
    amount = bounded(amount, onwards)
    if len(honour) > 1 or (counted == "losers" and (amount.high < 3 or onwards == ">=")):
        # So few losers are those of one suit, and "or better" means fewer.
        return None
    if not honour:
        part = _counted(Count(counted, 0, suit=TRUMPS * (counted == "key cards")), amount)
        return hedged(part) if "control" in others else part
    part = _counted(Count("cards", 0, ranks=honour), amount)
    if honour == "A" or amount.high == NO_LIMIT:
        return part
    # After key cards, the king and queen of trumps are not counted again.
    return fact(Count("cards", amount.low, amount.high + 1, ranks=honour), part.typical, NO_HAND)


# Remarks


@_rule("remark|shape|half|splinter", "remark in|to suit|call", "remark call")
def _word(
    remark: Part = NOTHING,
    shape: Part | None = None,
    half: Part | None = None,
    splinter: Part | None = None,
    **others: Any,
) -> Part:
    if others and "raise" in remark.remarks:
        return Part(remarks=remark.remarks)
    if "call" in others and "game forcing" not in remark.remarks:
        # An invitation to 6NT is no invitation to game.
        return Part(remarks=remark.remarks - {"invitational"})
    return shape or half or splinter or remark


@_rule("kind in|to? suit holding?", "suit kind", "kind to? call", "kind holding?")
def _kind(kind: tuple[Part, Span, Expression], suit: Suits | None = None, **others: Any) -> Part:
    says, span, alone = kind
    if suit:
        alone = _in_suits(suit, lambda one: fact(length(one, *span))).typical
    return says if "call" in others else together([says, guess(alone)])
