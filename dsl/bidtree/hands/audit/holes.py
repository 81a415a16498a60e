"""Hands with no bid, hands with two, and forcing calls with no answer."""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from bidtree.hands.audit.findings import (
    DEAD_END,
    NO_BID,
    TWO_BIDS,
    Account,
    Edit,
    Finding,
    gist,
)
from bidtree.hands.bounds import bounds
from bidtree.hands.cells import (
    MOST_POINTS,
    Cells,
    count,
    everything,
    hcp_limits,
    limits,
    with_length,
    with_points,
)
from bidtree.hands.choices import Option, is_forced, preferred
from bidtree.hands.expressions import (
    ANY_HAND,
    NO_LIMIT,
    Count,
    Expression,
    Join,
    all_of,
    any_of,
    conditions,
    leaves,
    negation,
)
from bidtree.hands.frequencies import SAMPLE, example, sample, some_hand
from bidtree.hands.hand import Hand
from bidtree.hands.measures import distance, holds
from bidtree.hands.picture import Player, forcing_of
from bidtree.hands.places import Place
from bidtree.hands.words import in_words, outline
from bidtree.rules.calls import BIDS, RANK, show_call
from bidtree.rules.conditions import passed_hand
from bidtree.tree.model import rows_of

OPENING_VALUES = 13
_PASSED_HAND = 11
_MOST_KINDS = 3


def no_bid(place: Place, opened: Cells) -> Iterator[Finding]:
    """`opened` is the hands that are typical of some opening, and so never a passed hand's."""
    if all(map(_is_slam_ask, place.options)):
        # The notes stop here.
        return
    bidding, among = place.bidding, place.caller.sure
    if any(option.row.call == "P" for option in place.options):
        reason = "not even a pass"
    elif is_forced(bidding):
        reason = "and partner has forced"
    elif not bidding.trail:
        reason, among = "and they are too strong to pass", with_points(OPENING_VALUES, MOST_POINTS)
    else:
        return
    rows = [option.row for option in place.options]
    promises = [option.call.promise for option in place.options]
    for row in place.written:
        if row.ours and row.when & place.when and not (row.definite and row.meaning):
            # A call in words is a row like any other, and a bare path might be any hand's.
            if row.definite and any(row.call == each.call for each in rows):
                continue
            rows.append(row)
            promises.append(place.picture.read(row).promise)
    refused = negation(any_of(promises))
    if not among & bounds(refused).outer:
        return
    known = among = among & room(place)
    if not place.when & ~passed_hand(bidding.position.our_turn()):
        among &= with_points(0, _PASSED_HAND) & ~opened
    test = all_of([place.picture.caller.typical, refused])
    inner, outer = bounds(refused)
    # What strength and shape prove comes first. Honours may leave further hands out.
    exact = among & inner
    if not _has_hand(test, cells := exact or among & outer):
        return

    def tell() -> Account:
        before = known if bidding.trail else everything()
        hand = example(test, cells)
        assert hand
        kinds, left = (
            _kinds(cells, before) if exact else _kinds_by_honours(refused, hand, cells, before)
        )
        words = list(dict.fromkeys(in_words(kind) or "any hand" for kind in kinds))
        hand = example(all_of([test, kinds[0]]), cells) or hand
        used = {row.call for row in (*rows, *place.written) if row.ours and row.meaning}
        free = [bid for bid in BIDS[bidding.position.bid + 1 :] if bid not in used]
        widen = f"Widen {_nearest(place.options, hand)}"
        return Account(
            f"No call fits these hands, {reason}.",
            [*words, "some rarer hands"] if left else words,
            hand,
            f"{widen}, or give these hands a free call:" if free else f"{widen}.",
            Edit("bid", (free[0],), ", or ".join(words)) if free else None,
        )

    # The same hands may lack an opening in seats whose other openings differ.
    same = (gist(*rows), exact and hcp_limits(exact)[0]) if bidding.trail else exact or test
    yield Finding(
        NO_BID, place, bidding.row, tuple(rows), cells, same, tell, ANY_HAND if exact else test
    )


def _nearest(options: Sequence[Option], hand: Hand) -> str:
    """The rows that the example misses by least, if few do."""
    gaps = {each.row.call: distance(each.call.promise, hand) for each in options}
    least = min(gaps.values(), default=0)
    calls = [show_call(call) for call, gap in gaps.items() if gap == least]
    if not 0 < len(calls) <= 2 or len(calls) == len(gaps):
        return "one of the rows"
    return f"a row ({' and '.join(calls)} {'come' if calls[1:] else 'comes'} nearest)"


def _is_slam_ask(option: Option) -> bool:
    return "asks" in option.call.reading.remarks and RANK.get(option.row.call, 0) >= RANK["4C"]


def _kinds(cells: Cells, known: Cells) -> tuple[list[Expression], bool]:
    """A few kinds of hand within the cells, and whether they leave some out."""
    kinds, left = outline(cells, known)
    each = kinds.parts if type(kinds) is Join and not kinds.every else (kinds,)
    return [_narrowed(kind, cells) for kind in each], bool(left)


def _narrowed(kind: Expression, cells: Cells) -> Expression:
    """If 14-16 balanced opens 1NT, a later hole is "17 HCP, balanced" and not "14-17"."""
    low, high = hcp_limits(bounds(kind).outer & cells)
    return all_of(
        test._replace(low=low, high=high if test.high < NO_LIMIT else NO_LIMIT)
        if isinstance(test, Count) and test.measure == "hcp"
        else test
        for test in conditions(kind)
    )


def _kinds_by_honours(
    refused: Expression, first: Hand, cells: Cells, known: Cells
) -> tuple[list[Expression], bool]:
    """The same where honours decide: as few figures as mark out the hands of a sample."""
    hands = {hand: holds(refused, hand) for hand in (first, *sample(cells, SAMPLE))}
    measures = dict.fromkeys(
        leaf._replace(low=0, high=0)
        for leaf in leaves(refused)
        if isinstance(leaf, Count) and _names_honours(leaf)
    )
    # Cells that rule out next to nothing would only lengthen the words.
    within = outline(cells, known, 1)[0]
    if count(cells) > count(known) * 0.8 or not holds(within, first):
        within = ANY_HAND
    kinds: list[Expression] = []
    left = [hand for hand, is_refused in hands.items() if is_refused and holds(within, hand)]
    while left and len(kinds) < _MOST_KINDS:
        figures = [figure for each in measures for figure in _figure_of(left[0], each)]
        for figure in figures[::-1]:
            fewer = [each for each in figures if each != figure]
            if all(hands[hand] for hand in hands if holds(all_of([within, *fewer]), hand)):
                figures = fewer
        kinds.append(all_of([within, *figures]))
        left = [hand for hand in left[1:] if not holds(kinds[-1], hand)]
    return kinds, bool(left)


def _figure_of(hand: Hand, measure: Count) -> Iterator[Count]:
    exact = (measure._replace(low=n, high=n) for n in range(14))
    return (each for each in exact if holds(each, hand))


def two_bids(place: Place, counted: Container[Hashable]) -> Iterator[Finding]:
    """But for those that are the same as one of `counted`, since the search for a hand is slow."""
    me = place.picture.caller
    stated = [
        (option, cells)
        for option in place.options
        # Between words of judgement alone, such as "weak" and "preemptive", a player can tell.
        if option.call.extent == "whole" and option.call.promise != ANY_HAND
        if (cells := bounds(option.call.typical).outer & me.cells)
    ]
    for (one, ones), (other, others) in combinations(stated, 2):
        if not (cells := ones & others) or not (cells := cells & room(place)):
            continue
        if gist(one.row, other.row) in counted:
            continue
        if preferred(place.bidding.preferences, one.row.call, other.row.call):
            continue
        both = all_of([one.call.typical, other.call.typical])
        if _has_hand(both, everything()) and _has_hand(test := all_of([me.typical, both]), cells):
            yield _overlap(place, one, other, test, cells)


def _overlap(place: Place, one: Option, other: Option, test: Expression, cells: Cells) -> Finding:
    rows = (one.row, other.row)

    def tell() -> Account:
        first, second = (show_call(row.call) for row in rows)
        hand = example(test, cells)
        assert hand
        return Account(
            f"These hands fit both {first} and {second}.",
            [in_words(all_of([one.call.typical, other.call.typical]))],
            hand,
            "Narrow one of the meanings, or say which call comes first:",
            Edit("prefer", (one.row.call, other.row.call)),
        )

    likely = cells & place.caller.likely or cells
    honours = test if _names_honours(test) else ANY_HAND
    row, where = place.bidding.row, one.row.where
    return Finding(TWO_BIDS, place, row, rows, likely, gist(*rows), tell, honours, where=where)


def dead_end(place: Place, option: Option) -> Iterator[Finding]:
    row, after = option.row, option.after
    if not (forcing_of(row, after.situation) and is_forced(after)):
        return
    beneath = (each for items in after.written for each in rows_of(items))
    for each in beneath:
        if each.when & place.when and (each.ours or each.call == "P"):
            return
    if (after.rules and after.options()) or after.position.bid == len(BIDS) - 1:
        return

    def tell() -> Account:
        reached = place.after(after)
        hand = some_hand(reached.picture.partner.typical, reached.partner.likely)
        return Account(
            f"{show_call(row.call)} is forcing, and the notes give partner no answer.",
            [in_words(option.call.typical) or "any that make this call"],
            hand,
            "Write the answers beneath it, or a general rule. The cheapest might be:",
            Edit("bid", (BIDS[after.position.bid + 1],), "waiting"),
        )

    yield Finding(DEAD_END, place, row, (row,), None, gist(row), tell, reached=after)


def room(place: Place) -> Cells:
    """The hands that the next caller can hold, beside what the other three have shown."""
    return _room((place.picture.partner, *place.picture.players[1::2]))


@lru_cache(maxsize=1024)
def _room(others: Iterable[Player]) -> Cells:
    shown = [player for player in others if player.typical != ANY_HAND and player.cells]
    cells = with_points(0, 40 - sum(player.points[0] for player in shown if player.points))
    for suit in range(4):
        cells &= with_length(
            suit, 0, 13 - sum(limits(each.cells).lengths[suit][0] for each in shown)
        )
    return cells


def _has_hand(test: Expression, cells: Cells) -> bool:
    return bool(cells & bounds(test).inner or example(test, cells))


def _names_honours(test: Expression) -> bool:
    inner, outer = bounds(test)
    return inner != outer
