"""Bids seeded deals from a system, with the opponents silent."""

from functools import cache
from random import Random
from typing import NamedTuple

from bidtree.hands import Hand
from bidtree.hands.choices import chosen, is_forced, options
from bidtree.hands.picture import Picture
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import situation
from bidtree.tree.bidding import Bidding

PACK = [(suit, rank) for suit in range(4) for rank in "AKQJT98765432"]


class Auction(NamedTuple):
    hands: tuple[Hand, Hand]
    """The opener's first."""
    calls: list[str]
    """From the opening, without the final pass."""
    seat: int
    unanswered: bool
    """Whether the last call was forcing, and the system had no answer for the hand."""

    def __str__(self):
        return f"{self.hands[0]} {self.hands[1]} seat {self.seat}: {'-'.join(self.calls)}"

    @property
    def is_legal(self):
        ranks = [RANK.get(call, -1) for call in self.calls]
        return -1 not in ranks and ranks == sorted(set(ranks))


def deal(random):
    cards = random.sample(range(len(PACK)), 26)
    return tuple(_hand([PACK[card] for card in sorted(half)]) for half in (cards[:13], cards[13:]))


def _hand(cards):
    return Hand(".".join("".join(r for s, r in cards if s == suit) for suit in range(4)))


def bid_deals(system, count=1000, seed=1):
    """The auction of each deal that is opened. Each hand makes the first of its `choices`."""

    @cache
    def turn(seat, calls):
        """The picture so far, the calls that have a meaning, and whether partner has forced."""
        if calls:
            picture, offered, _ = turn(seat, calls[:-1])
            made = next(option for option in offered if option.row.call == calls[-1])
            bidding, picture = made.after, picture.after(made.row)
        else:
            bidding = Bidding.start(system, situation(seat, "none"))
            picture = Picture.of(bidding)
        return picture, options(bidding, picture), is_forced(bidding)

    def auction(hands, seat):
        calls = ()
        while True:
            _, offered, forced = turn(seat, calls)
            fits = chosen(offered, hands[len(calls) % 2], forced)
            if not fits or fits[0].row.call == "P":
                return Auction(hands, list(calls), seat, forced)
            calls += (fits[0].row.call,)

    random, auctions = Random(seed), []
    for _ in range(count):
        hands = deal(random)
        first = auction(hands, 1)
        auctions.append(first if first.calls else auction(hands[::-1], 3))
    return [each for each in auctions if each.calls]


def faults(auctions, rounds=2):
    """Those with an illegal call, or with a forcing bid of the first rounds left unanswered."""
    return [
        str(each)
        for each in auctions
        if not each.is_legal or (each.unanswered and len(each.calls) <= 2 * rounds)
    ]
