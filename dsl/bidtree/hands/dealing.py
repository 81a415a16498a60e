"""Deals on which an auction is the one that we would have.

The rarest hand is drawn from its cells by weight and the others come from what is left. If any
fails, all are thrown in: that makes every fitting deal as likely as any other.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from bidtree.hands.boards import SEAT_NAMES, SEATS, Deal, seat_after
from bidtree.hands.bounds import bounds
from bidtree.hands.cells import ALL_HANDS, Pool, count, has, limits
from bidtree.hands.choices import Option, options
from bidtree.hands.expressions import (
    ANY_HAND,
    BALANCED,
    Count,
    Expression,
    Longer,
    all_of,
    conditions,
    length,
    negation,
)
from bidtree.hands.hand import RANKS, SUITS, Hand, dealt, high_card_points
from bidtree.hands.measures import holds
from bidtree.hands.picture import Call, Picture
from bidtree.rules.auctions import THEIR_PASS, Turn, show_auction, with_passes
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import earliest, situation
from bidtree.rules.strains import BY_LETTER
from bidtree.tree.bidding import Bidding
from bidtree.tree.model import Row

MOST_TRIES = 1_000_000
"""In a row without a deal: some ten seconds' work."""

_PASSED = Count("hcp", 0, 11)
"""An opponent who passed before the opening."""
_PACK = (1 << 52) - 1
_SUIT = (1 << 13) - 1
_SHIFTS = (0, 13, 26, 39)
_CHANCE_OF_NO_SHARED_CARD = 0.0128


class NoDeal(ValueError):
    """The auction is undefined, impossible, or too rare to deal."""


class Order(NamedTuple):
    """What to deal for one auction. South is whichever of us acts first."""

    auction: str
    dealer: str
    vulnerable: str
    hands: dict[str, Expression]
    """What each seat must hold."""
    remarks: list[str]
    """What the deals cannot be trusted to show."""


class _Made(NamedTuple):
    """What one call tells of its maker's hand."""

    call: str
    typical: Expression = ANY_HAND
    promise: Expression = ANY_HAND
    rivals: Sequence[Option] = ()
    """The calls that a hand would choose before it."""


def order_for(reached: Bidding) -> Order:
    """Raises NoDeal if a call of ours has no row, or if no deal can fit."""
    system, (opening_seat, vul) = reached.system, earliest(reached.situation)
    turns = [Turn(row.call, row.ours, row.tag) for row in reached.trail]
    table = with_passes(turns)
    acts = next((at for at, x in enumerate(table) if x.ours and x.call != "P"), len(table))
    opener = seat_after("S", -acts)
    dealer = seat_after(opener, 1 - opening_seat)
    auction = reached.row.auction if reached.row else ""
    vulnerable = {"none": "", "us": "NS", "them": "EW", "both": "NSEW"}[vul]
    order = Order(auction, dealer, vulnerable, {}, [])
    made: dict[str, list[_Made]] = {seat: [] for seat in SEATS}

    for passes in range(opening_seat - 1):
        seat, start = seat_after(dealer, passes), Bidding.start(system, situation(passes + 1, vul))
        ours = seat in "NS"
        made[seat].append(_choice(start, Picture.of(start), "P") if ours else _Made("P", _PASSED))
    bidding = Bidding.start(system, reached.situation)
    picture = Picture.of(bidding)
    for at, turn in enumerate(table):
        if turn == THEIR_PASS:
            continue
        after, seat = bidding.after(turn), seat_after(opener, at)
        assert after and after.row
        call, shown = picture.read(after.row), show_auction(after.row.auction)
        if turn.ours and turn.call != "P" and not after.is_known:
            raise NoDeal(f"{shown} is not defined")
        if turn.ours:
            made[seat].append(_choice(bidding, picture, turn.call))
        else:
            is_first = not any(x.call != "P" for x in table[:at] if not x.ours)
            usual = _usual(turn.call, call, is_opening=not at) if is_first else ANY_HAND
            made[seat].append(_Made(turn.call, all_of((call.typical, usual)), call.promise))
        if not _is_possible(*(each.promise for each in made[seat])):
            raise NoDeal(f"{shown} is impossible: no hand fits all of {SEAT_NAMES[seat]}'s calls")
        if turn.call != "P" and (remark := _remark(after.row, call.says_something, call.extent)):
            order.remarks.append(f"{shown} {remark}")
        bidding, picture = after, picture.after(after.row)
    for seat, calls in made.items():
        order.hands[seat] = _first_choices(_typical(calls), calls, SEAT_NAMES[seat], order.remarks)
    _check_pack(order)
    return order


def _remark(row: Row, says_something: bool, extent: str) -> str:
    if not row.meaning:
        return "has no meaning, so the hands need not fit it"
    if extent == "whole":
        return ""
    return "was read only in part" if says_something else "could not be read"


def _choice(bidding: Bidding, picture: Picture, call: str) -> _Made:
    offered = options(bidding, picture)
    for place, each in enumerate(offered):
        if each.row.call == call:
            return _Made(call, each.call.typical, each.call.promise, offered[:place])
    return _Made(call, rivals=offered if call == "P" else [])


def _usual(bid: str, call: Call, is_opening: bool) -> Expression:
    """Their opening or overcall as most play it, where the notes say only "natural"."""
    says = call.reading
    if bid not in RANK or says.remarks != {"natural"} or says.promise != ANY_HAND:
        return ANY_HAND
    level, suit = int(bid[0]), bid[1]
    if suit == "N":
        points = Count("hcp", 12 if is_opening else 15, 18)
        return all_of((points, BALANCED)) if level == 1 else ANY_HAND
    longest = (Longer(suit, other, 0) for other in SUITS if other != suit)
    if is_opening and level == 1:
        return all_of((Count("hcp", 11, 21), *longest))
    if is_opening:
        return all_of((Count("hcp", 5, 10), length(suit, 6 if level == 2 else 7)))
    return all_of((Count("hcp", 8, 17), length(suit, 5 if level < 3 else 6), *longest))


def _is_possible(*tests: Expression) -> bool:
    return bool(bounds(all_of(tests)).outer)


def _typical(calls: list[_Made]) -> Expression:
    """Where no hand is typical of every call, as of "5♥" and then "6♥", the earlier yields."""
    if _is_possible(*(typical := [each.typical for each in calls])):
        return all_of(typical)
    fits = all_of(each.promise for each in calls)
    for test in (test for each in reversed(typical) for test in conditions(each)):
        if _is_possible(fits, test):
            fits = all_of((fits, test))
    return fits


def _first_choices(
    fits: Expression, calls: list[_Made], who: str, remarks: list[str]
) -> Expression:
    """Without the hands that would have chosen another call, as far as some are left."""
    for made in reversed(calls):
        overlaps = []
        for rival in made.rivals:
            if not (rival.call.says_something and _is_possible(fits, rival.call.typical)):
                continue
            if _is_possible(first := all_of((fits, negation(rival.call.typical)))):
                fits = first
            else:
                overlaps.append(show_auction(rival.row.label))
        if overlaps:
            others = ", ".join(overlaps[:4])
            remarks.append(f"{who}'s hands for {show_auction(made.call)} also fit {others}")
    return fits


def _check_pack(order: Order) -> None:
    each = [limits(bounds(test).outer) for test in order.hands.values()]
    figures = {"high-card points": (40, [one.hcp for one in each])} | {
        BY_LETTER[suit].plural: (13, [one.lengths[at] for one in each])
        for at, suit in enumerate(SUITS)
    }
    for name, (whole, spans) in figures.items():
        least, most = map(sum, zip(*spans, strict=True))
        if not least <= whole <= most:
            amount = f"at least {least}" if least > whole else f"at most {most}"
            shown = show_auction(order.auction)
            raise NoDeal(f"{shown} is impossible: the hands hold {amount} of the {whole} {name}")


def deals(
    order: Order, random: Random, tried: Callable[[int], None] = lambda tries: None
) -> Iterator[Deal]:
    """Without end, or until NoDeal. `tried` hears now and then of the tries so far."""
    seats = sorted(SEATS, key=lambda seat: count(bounds(order.hands[seat]).outer))
    tests = [order.hands[seat] for seat in seats]
    limits_of = list(map(bounds, tests))
    # A very rare hand is likelier to miss the others' cards than to turn up among the rest.
    pools = [Pool(each.outer) for each in limits_of[:2]]
    del pools[1 + (pools[1].size < ALL_HANDS * _CHANCE_OF_NO_SHARED_CARD) :]
    holdings, points, bits = _tables()

    def attempt() -> list[int] | None:
        left, hands = _PACK, []
        for at, (inner, outer) in enumerate(limits_of):
            if at < len(pools):
                hand = pools[at].draw(random)
                a, b, c, d = map(bits.__getitem__, hand.holdings)
                cards = a | b << 13 | c << 26 | d << 39
                if cards & ~left or (inner != outer and not holds(tests[at], hand)):
                    return None
            else:
                cards = _thirteen(left, 4 - at, random.getrandbits)
                a, b, c, d = cards & _SUIT, cards >> 13 & _SUIT, cards >> 26 & _SUIT, cards >> 39
                shape = a.bit_count(), b.bit_count(), c.bit_count(), d.bit_count()
                if not has(outer, points[a] + points[b] + points[c] + points[d], shape):
                    return None
                if inner != outer and not holds(tests[at], as_hand(cards)):
                    return None
            left ^= cards
            hands.append(cards)
        return hands

    def as_hand(cards: int) -> Hand:
        return dealt([holdings[cards >> shift & _SUIT] for shift in _SHIFTS])

    tries = latest = 0
    while tries - latest < MOST_TRIES:
        tries += 1
        if found := attempt():
            latest = tries
            yield {seat: as_hand(found[seats.index(seat)]) for seat in SEATS}
        elif not tries % 10_000:
            tried(tries)
    shown = show_auction(order.auction)
    raise NoDeal(f"{shown} is too rare, if it is possible at all: no deal in {MOST_TRIES:,} tries")


def _thirteen(left: int, hands: int, coins: Callable[[int], int]) -> int:
    """Tosses coins for each card until just 13 are taken, so that any 13 are as likely."""
    cards = left
    while cards.bit_count() != 13:
        cards = left & coins(52)
        if hands == 3:
            cards &= coins(52) | coins(52)
    return cards


@cache
def _tables() -> tuple[list[str], list[int], dict[str, int]]:
    """A suit is 13 bits: the holding and the points of each, and each holding's bits."""
    holdings, points = [""], [0]
    for rank in RANKS:
        holdings += [holding + rank for holding in holdings]
        worth = high_card_points(rank)
        points += [each + worth for each in points]
    return holdings, points, {holding: bits for bits, holding in enumerate(holdings)}
