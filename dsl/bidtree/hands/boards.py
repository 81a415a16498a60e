"""A board: four hands at a table, and what was bid there."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bidtree.common.diagnostics import Where
from bidtree.hands.hand import RANKS, SUITS, Hand, dealt
from bidtree.rules.calls import show_call
from bidtree.rules.position import START
from bidtree.rules.strains import SYMBOLS
from bidtree.tree.model import NOWHERE

SEATS = "NESW"
"""In the order of calling."""
SEAT_NAMES = dict(zip(SEATS, ("North", "East", "South", "West"), strict=True))
VULNERABLE = ("", "NS", "EW", "NSEW")

Deal = dict[str, Hand]


class Damaged(Exception):
    """What is wrong with a board, and its line if that is not the board's first."""

    def __init__(self, message: str, line: int = 0) -> None:
        self.message, self.line = message, line


class Made(NamedTuple):
    """A call as it was made at the table."""

    call: str
    alerted: bool = False
    note: str = ""
    line: int = 0


@dataclass
class Board:
    number: str
    dealer: str
    vulnerable: str
    """The letters of the seats that are, as in `VULNERABLE`."""
    hands: Deal
    """Those that are known."""
    calls: list[Made] = field(default_factory=list)
    players: dict[str, str] = field(default_factory=dict)
    where: Where = NOWHERE

    def seat(self, turn: int) -> str:
        """Who makes the call of this number, from 0."""
        return seat_after(self.dealer, turn)

    @property
    def is_finished(self) -> bool:
        return len(self.calls) > 3 and all(made.call == "P" for made in self.calls[-3:])

    @property
    def conditions(self) -> str:
        """Such as "North deals, both vulnerable"."""
        whose = ("none", "North-South", "East-West", "both")[VULNERABLE.index(self.vulnerable)]
        return f"{SEAT_NAMES[self.dealer]} deals, {whose} vulnerable"

    def end_auction(self) -> None:
        """Drops the passes that some programs record after the last."""
        while len(self.calls) > 4 and all(made.call == "P" for made in self.calls[-4:]):
            self.calls.pop()

    def check(self) -> None:
        """Raises Damaged for an illegal auction."""
        position = START
        for turn, made in enumerate(self.calls):
            after = position.after(made.call, turn % 2 == 0)
            if after is None:
                whose = SEAT_NAMES[self.seat(turn)]
                raise Damaged(f"{whose}'s {show_call(made.call)} is not a legal call", made.line)
            position = after


def seat_after(seat: str, turns: int) -> str:
    return SEATS[(SEATS.index(seat) + turns) % 4]


def usual_conditions(number: str) -> tuple[str, str] | None:
    """The dealer and the vulnerability that are marked on a board of this number."""
    if not (number.isascii() and number.isdigit() and len(number) < 9):
        return None
    rounds, place = divmod(int(number) - 1, 4)
    return SEATS[place], VULNERABLE[(rounds + place) % 4]


def whole_deal(typed: Mapping[str, str]) -> Deal:
    """From the dotted hands that are given. Three tell the fourth. Raises Damaged."""
    hands: Deal = {}
    for seat, cards in typed.items():
        try:
            hands[seat] = Hand(cards)
        except ValueError as fault:
            raise Damaged(f"{SEAT_NAMES[seat]}: {fault}") from None
    held = ["".join(hand.holdings[at] for hand in hands.values()) for at in range(4)]
    for suit, cards in zip(SUITS, held, strict=True):
        if twice := next((rank for rank in RANKS if cards.count(rank) > 1), ""):
            raise Damaged(f"two hands hold the {SYMBOLS[suit]}{twice}")
    if len(hands) == 3 and "x" not in "".join(held):
        [seat] = set(SEATS) - hands.keys()
        hands[seat] = dealt("".join(x for x in RANKS if x not in cards) for cards in held)
    return {seat: hands[seat] for seat in SEATS if seat in hands}
