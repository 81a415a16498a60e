"""Holds the calls that we made at the table against the notes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from bidtree.hands.boards import Board, Made
from bidtree.hands.choices import is_forced
from bidtree.hands.expressions import Count, Expression, Longer, Pattern, conditions, leaves
from bidtree.hands.hand import SUITS, Hand
from bidtree.hands.measures import ADDED, holds
from bidtree.hands.picture import Picture
from bidtree.hands.words import hand_text, in_words
from bidtree.notation import Notation
from bidtree.rules.auctions import THEIR_PASS, Turn, show_auction
from bidtree.rules.conditions import situation
from bidtree.rules.strains import BY_LETTER, SYMBOLS
from bidtree.text.messages import counted
from bidtree.tree.bidding import Bidding
from bidtree.tree.model import Row, System

MOST_TO_PASTE = 15


class Called(NamedTuple):
    """One call of a board. The texts are stored text."""

    seat: str
    made: Made
    ours: bool
    row: Row | None = None
    """None for their plain pass."""
    broken: str = ""
    """How it broke its promise, in words that follow the call: "shows 11-12 HCP; you held 8"."""
    leaves_notes: bool = False
    """It is the first call of ours, other than a pass, that the notes give no meaning."""


class Reviewed(NamedTuple):
    board: Board
    side: str
    calls: list[Called]

    @property
    def broken(self) -> list[Called]:
        return [each for each in self.calls if each.broken]

    @property
    def departure(self) -> Called | None:
        return next((each for each in self.calls if each.leaves_notes), None)


@dataclass
class Review:
    system: System
    boards: list[Reviewed] = field(default_factory=list)
    _starts: dict[int, tuple[Bidding, Picture]] = field(default_factory=dict)
    _steps: dict[tuple[Bidding, Turn], tuple[Bidding, Picture]] = field(default_factory=dict)

    def add(self, board: Board, side: str) -> None:
        """`side` is "NS" or "EW"."""
        us, them = side[0] in board.vulnerable, bool(set(board.vulnerable) - set(side))
        vul = ("none", "us", "them", "both")[us + 2 * them]
        calls: list[Called] = []
        is_opened = has_left = False
        for at, made in enumerate(board.calls):
            seat = board.seat(at)
            turn = Turn(made.call, seat in side)
            if not is_opened:
                bidding, picture = self._start(situation(at + 1, vul))
                is_opened = made.call != "P"
            if turn == THEIR_PASS:
                calls.append(Called(seat, made, False))
                continue
            after, next_picture = self._step(bidding, picture, turn)
            row, broken = after.trail[-1], ""
            if turn.ours and seat in board.hands:
                said = picture.read(row)
                # Past a call with no meaning, `together` and the like count on what nobody showed.
                if not has_left or said.promise == said.reading.promise:
                    broken = _breach(said.promise, board.hands[seat])
            if turn == ("P", True, "") and not row.meaning and is_forced(bidding):
                broken = "drops partner in a forcing auction"
            leaves_notes = turn.ours and made.call != "P" and not (row.meaning or has_left)
            has_left = has_left or leaves_notes
            calls.append(Called(seat, made, turn.ours, row, broken, leaves_notes))
            bidding, picture = after, next_picture
        self.boards.append(Reviewed(board, side, calls))

    def undefined(self) -> list[tuple[str, list[tuple[Board, Called]]]]:
        """The auctions at which we left the notes, the commonest first, and where we did."""
        found: dict[str, list[tuple[Board, Called]]] = {}
        for each in self.boards:
            if (called := each.departure) and called.row:
                found.setdefault(called.row.auction, []).append((each.board, called))
        return sorted(found.items(), key=lambda pair: (-len(pair[1]), len(pair[0])))

    def _start(self, when: int) -> tuple[Bidding, Picture]:
        if when not in self._starts:
            self._starts[when] = Bidding.start(self.system, when), Picture.start(self.system, when)
        return self._starts[when]

    def _step(self, bidding: Bidding, picture: Picture, turn: Turn) -> tuple[Bidding, Picture]:
        if (bidding, turn) not in self._steps:
            after = bidding.after(turn)
            assert after, "the board's auction has been checked"
            self._steps[bidding, turn] = after, picture.after(after.trail[-1])
        return self._steps[bidding, turn]


def _breach(promise: Expression, hand: Hand) -> str:
    if holds(promise, hand):
        return ""
    # Each failing part alone: the hand may well keep the rest.
    failed = [each for each in conditions(promise) if not holds(each, hand)]
    return f"shows {', '.join(map(in_words, failed))}; you held {_held(failed, hand)}"


def _held(failed: Iterable[Expression], hand: Hand) -> str:
    facts: dict[str, None] = {}
    for leaf in (leaf for each in failed for leaf in leaves(each)):
        if isinstance(leaf, Longer | Pattern) or (
            isinstance(leaf, Count) and leaf.measure == "rule"
        ):
            facts["=".join(map(str, hand.shape)) + " shape"] = None
        if not isinstance(leaf, Count):
            continue
        if leaf.measure in ADDED:
            facts[str(hand.hcp) + " HCP" * (leaf.measure != "hcp")] = None
        elif leaf.measure == "length":
            length, suit = hand.shape[SUITS.index(leaf.suit)], BY_LETTER[leaf.suit]
            facts[f"{length or 'no'} {suit.name if length == 1 else suit.plural}"] = None
        else:
            suits = leaf.suit if leaf.suit and leaf.measure != "key cards" else SUITS
            cards = (SYMBOLS[x] + (hand.holdings[SUITS.index(x)] or "–") for x in suits)
            facts[" ".join(cards)] = None
    if len(facts) > 1 and str(hand.hcp) in facts:
        facts = {f"{each} HCP" if each == str(hand.hcp) else each: None for each in facts}
    return ", ".join(facts)


def verdict(review: Review) -> str:
    boards = review.boards
    broken = sum(len(each.broken) for each in boards)
    left = sum(bool(each.departure) for each in boards)
    promises = "broke its promise" if broken == 1 else "broke their promises"
    unjudged = sum(
        not each.calls or not set(each.side) <= each.board.hands.keys() for each in boards
    )
    return (
        f"{counted(len(boards), 'board')}: {counted(broken, 'call')} {promises}, "
        f"and {counted(left, 'auction')} left the notes."
    ) + f" {counted(unjudged, 'board')} lacked an auction or a hand of ours." * bool(unjudged)


def status(board: Board) -> str:
    """What is unusual about its auction, if anything."""
    if not board.calls:
        return "No auction was recorded."
    if not board.is_finished:
        return "The auction is unfinished."
    return "Passed out." if all(made.call == "P" for made in board.calls) else ""


def lines_to_paste(review: Review) -> list[str]:
    """The commonest undefined auctions, as their author would write them."""
    notation = Notation(review.system.locale, review.system.variant)
    is_bml = review.system.where.file.lower().endswith(".bml")
    lines = []
    for auction, places in review.undefined()[:MOST_TO_PASTE]:
        board, called = places[0]
        times = "once" if len(places) == 1 else f"{len(places):,} times"
        if called.seat in board.hands:
            times += f", as with {hand_text(board.hands[called.seat], notation)}"
        if is_bml:
            before, _, call = auction.rpartition("-")
            lines += [f"// {times}", *[f"{before}-"] * bool(before), f"{call} = ", ""]
        else:
            typed = show_auction(
                auction, lambda call, tag: notation.format_call(call) + (tag and f":{tag}")
            )
            lines.append(f'bid("{typed}", "")  # {times}')
    return lines
