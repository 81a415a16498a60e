"""Where an auction stands: what is legal next, and whose turn it is."""

from __future__ import annotations

from typing import NamedTuple

from bidtree.rules.calls import BIDS, RANK, is_words

_LEFT_OF = {"S": "W", "W": "N", "N": "E", "E": "S"}


class _State(NamedTuple):
    bid: int = -1
    our_bid: bool = False
    doubles: int = 0
    passes: int = 0
    bidder: str = ""
    acted: bool = False
    turn: int = 0
    suits: frozenset[str] = frozenset()
    opened: bool = False
    vague: bool = False
    unknown: bool = False


class Position:
    """All that the laws remember of an auction. Begin at `START`.

    When one side calls twice running, the other side has passed in between. Positions are shared
    and remember their successors, so following an auction costs one lookup a call.
    """

    __slots__ = (
        "_next",
        "_passed",
        "_state",
        "bid",
        "bidder",
        "opened",
        "ours",
        "suits",
        "unknown",
        "vague",
    )

    def __init__(self, state: _State) -> None:
        self._state = state
        self._passed: _State | None = None
        self._next: tuple[dict[str, Position | None], ...] = ({}, {})
        self.bid = state.bid
        """The rank of the latest bid, or -1."""
        self.bidder = state.bidder
        """Who called last. Until South acts, their calls are East's and our passes North's."""
        self.ours = state.bidder in ("S", "N") if state.bidder else None
        """Whether the latest call was ours; None before any."""
        self.suits = state.suits
        """The letters of the strains that either side has bid."""
        self.opened = state.opened
        self.vague = state.vague
        """A call was described in words, so from here on anything is allowed."""
        self.unknown = state.unknown
        """In a general rule, before any bid is known: anything is allowed until there is one."""

    def after(self, call: str, ours: bool) -> Position | None:
        """The position after a call, or None if the laws forbid it."""
        known = self._next[ours]
        if call not in known:
            call = "<>" if is_words(call) else call
            state = self._on_turn(ours)
            known[call] = None if _fault(state, call, ours) else _shared(_play(state, call, ours))
        return known[call]

    def regardless(self, call: str, ours: bool) -> Position:
        """The position after a call, legal or not; an illegal one leaves it vague."""
        return self.after(call, ours) or _shared(_play(self._on_turn(ours), "<>", ours))

    def fault(self, call: str, ours: bool) -> str:
        """Why a call is illegal, as a key for `bidtree.rules.faults`; empty if it is legal."""
        return _fault(self._on_turn(ours), call, ours)

    def our_turn(self) -> int:
        """How many places after the opener our next caller sits: 0 to 3."""
        return self._on_turn(True).turn

    def our_bidder(self) -> str:
        """Which of us would bid next."""
        return _play(self._on_turn(True), "<>", True).bidder

    def step(self, count: int, skip: frozenset[str] = frozenset()) -> str | None:
        """The bid so many above the latest, not counting the strains in `skip`; None past 7NT."""
        above = [bid for bid in BIDS[self.bid + 1 :] if bid[1] not in skip]
        return above[count - 1] if count <= len(above) else None

    def cheapest(self, strain: str, jump: int = 0) -> str | None:
        """The lowest bid in a strain, or a jump in it; None past the seven level."""
        rank = self.bid + 1 + (RANK[f"1{strain}"] - self.bid - 1) % 5 + 5 * jump
        return BIDS[rank] if rank < len(BIDS) else None

    def with_suits(self, suits: frozenset[str]) -> Position:
        """The same, where only these strains count as bid."""
        return _shared(self._state._replace(suits=suits))

    def reseated(self, turn: int) -> Position:
        """The same after a call of theirs, with South to call, so many places after the opener."""
        return _shared(self._state._replace(bidder="E", acted=True, opened=True, turn=turn))

    def _on_turn(self, ours: bool) -> _State:
        if self.ours is not ours:
            return self._state
        self._passed = self._passed or _play(self._state, "P", not ours)
        return self._passed


def _fault(state: _State, call: str, ours: bool) -> str:
    if state.vague or state.unknown:
        return ""
    if state.passes >= (3 if state.opened else 4):
        return "ended"
    if call == "X":
        if not state.opened:
            return "nothing to double"
        if state.our_bid == ours:
            return "own side's bid"
        return "already doubled" if state.doubles else ""
    if call == "XX":
        if state.doubles != 1:
            return "already redoubled" if state.doubles else "not doubled"
        return "" if state.our_bid == ours else "own side's double"
    return "insufficient" if RANK.get(call, len(BIDS)) <= state.bid else ""


def _play(state: _State, call: str, ours: bool) -> _State:
    unseated = ("N" if call == "P" else "S") if ours else "E"
    bid, our_bid, doubles, suits = state.bid, state.our_bid, state.doubles, state.suits
    if call in RANK:
        bid, our_bid, doubles, suits = RANK[call], ours, 0, suits | {call[1]}
    elif call in ("X", "XX"):
        doubles = len(call)
    opened = state.opened or call != "P"
    return _State(
        bid,
        our_bid,
        doubles,
        min(state.passes + 1, 4) if call == "P" else 0,
        _LEFT_OF[state.bidder] if state.acted else unseated,
        state.acted or (ours and call != "P"),
        (state.turn + 1) % 4 if opened else 0,
        suits,
        opened,
        state.vague or is_words(call),
        state.unknown and call not in RANK,
    )


_positions: dict[_State, Position] = {}


def _shared(state: _State) -> Position:
    return _positions.get(state) or _positions.setdefault(state, Position(state))


START = _shared(_State())
SOMEWHERE = _shared(_State(bidder="E", acted=True, opened=True, unknown=True))
"""Our turn, in an auction of which nothing is known."""
