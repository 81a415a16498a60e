"""Auctions as text.

In the canonical spelling, calls are joined by `-` and theirs stand in parentheses. Their pass
between two calls of ours is left out, and ours is written: `(1C)-P-(1H)-X-2S`. Passes before the
opening are no part of it, since they only tell the seat.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from bidtree.rules.calls import is_words, read_call, show_call
from bidtree.rules.conditions import ALWAYS, condition
from bidtree.rules.position import START, Position

_BETWEEN = r"\s\-‐‑‒–—−"
_TOKEN = re.compile(
    rf"[{_BETWEEN}]*(?:"
    r"\(\s*(?P<theirs><[^<>]+>|[^()<>:]+?)\s*(?::\s*(?P<tag>[^()]*?)\s*)?\)"
    rf"|(?P<ours><[^<>]+>|[^()<>{_BETWEEN}]+))"
)
_END = re.compile(rf"[{_BETWEEN}]*\Z")
_EMOJI_STYLES = dict.fromkeys((0xFE0E, 0xFE0F))


class Turn(NamedTuple):
    """One call of an auction, and whose it is."""

    call: str
    ours: bool
    tag: str = ""


THEIR_PASS = Turn("P", False)


class Reading(NamedTuple):
    """An auction made canonical."""

    turns: tuple[Turn, ...]
    seats: int
    """The condition that the passes before the opening state."""
    legal: bool


def label(call: str, ours: bool, tag: str = "") -> str:
    """A call as it stands in a canonical auction: `2H`, `(2H)`, `(1N:weak)`."""
    if ours:
        return call
    return f"({call}:{tag})" if tag else f"({call})"


def join(turns: Iterable[Turn]) -> str:
    return "-".join(label(*turn) for turn in turns)


def split(text: str) -> list[Turn]:
    """The calls of an auction, each still as it was typed. Raises ValueError on stray brackets."""
    text = text.translate(_EMOJI_STYLES)
    turns, at = [], 0
    while found := _TOKEN.match(text, at):
        turns.append(
            Turn(found["ours"] or found["theirs"], bool(found["ours"]), found["tag"] or "")
        )
        at = found.end()
    if not _END.match(text, at):
        raise ValueError(f"a bracket does not match in {text!r}")
    return turns


def _in_english(call: str, tag: str) -> str:
    return f"{show_call(call)}:{tag}" if tag else show_call(call)


def show_auction(
    auction: str, show: Callable[[str, str], str] = _in_english, dash: str = "-"
) -> str:
    """A canonical auction for a reader: `1NT-(2♥)-X`. `show` writes one call with its tag."""
    return dash.join(
        show(call, tag) if ours else f"({show(call, tag)})" for call, ours, tag in split(auction)
    )


def with_passes(turns: Iterable[Turn], ours_before: bool | None = None) -> list[Turn]:
    """Every call at the table up to our next turn. `ours_before` is the side that called last."""
    calls = []
    for turn in turns:
        if turn.ours is ours_before:
            calls.append(Turn("P", not turn.ours))
        calls.append(turn)
        ours_before = turn.ours
    return [*calls, THEIR_PASS] if ours_before else calls


def opening_seats(passers: tuple[bool, ...], ours: bool) -> int:
    """The seats in which a side opens after these passes (True for ours); 0 if passed out.

    An opponent may have passed unwritten before our first pass, so `P-1C` is third or fourth seat.
    """
    if not passers:
        return ALWAYS
    sides = (*passers, ours)
    seat = len(sides) + sum(one == other for one, other in pairwise(sides))
    return condition(each for each in {seat, seat + passers[0]} if each <= 4)


def canonical(written: Iterable[Turn]) -> Reading:
    """Supply our unwritten passes, drop theirs, and turn those before the opening into seats."""
    turns: list[Turn] = []
    passers: tuple[bool, ...] = ()
    position: Position = START
    seats, legal = ALWAYS, True
    for turn in written:
        if not turns:
            if turn.call == "P" and not turn.tag:
                passers += (turn.ours,)
                continue
            seats = opening_seats(passers, turn.ours)
        elif not turn.ours and not turns[-1].ours:
            _append(turns, Turn("P", True))
        _append(turns, turn)
        legal = legal and position.after(turn.call, turn.ours) is not None
        position = position.regardless(turn.call, turn.ours)
    if passers and not turns:
        turns.append(Turn("P", passers[-1]))
        seats = opening_seats(passers[:-1], passers[-1])
    return Reading(tuple(turns), seats, legal and seats != 0)


def _append(turns: list[Turn], turn: Turn) -> None:
    if turns and turns[-1] == THEIR_PASS:
        turns.pop()
    turns.append(turn)


def readings(text: str, read: Callable[[str], str | None] = read_call) -> Iterator[Reading]:
    """What a reader may mean by an auction, likeliest first; nothing if a call is unreadable.

    With no parentheses, an auction that is illegal as ours is read as all four players' calls.
    """
    try:
        typed = split(text)
    except ValueError:
        return
    turns = []
    for spelling, ours, tag in typed:
        call = spelling if is_words(spelling) else read(spelling)
        if call is None:
            return
        turns.append(Turn(call, ours, tag))
    as_written = canonical(turns)
    if as_written.legal or not all(turn.ours for turn in turns):
        yield as_written
        return
    passes = next((at for at, turn in enumerate(turns) if turn.call != "P"), 0)
    found = False
    for opener_is_ours in (True, False):
        table = canonical(
            Turn(turn.call, ((at - passes) % 2 == 0) == opener_is_ours)
            for at, turn in enumerate(turns)
        )
        if table.legal:
            found = True
            yield table._replace(seats=condition([passes + 1])) if passes else table
    if not found:
        yield as_written
