"""`bidtree show`"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from textwrap import indent

from bidtree.cli.options import (
    UsageError,
    add_notation,
    add_read_arguments,
    add_situation,
    expect_system,
    notation_for,
    read_options,
    whole_system,
)
from bidtree.cli.terminal import folded, paint, show_diagnostics
from bidtree.hands.picture import Picture
from bidtree.hands.words import with_typical
from bidtree.loading.load import load_with
from bidtree.notation import Notation, NotationError
from bidtree.rules.auctions import THEIR_PASS, Turn, join, readings
from bidtree.rules.conditions import ALWAYS, describe, situation
from bidtree.text.messages import printable
from bidtree.text.plain import plain, plain_auction, plain_block, plain_literal
from bidtree.tree.bidding import Bidding
from bidtree.tree.keywords import keyword_words
from bidtree.tree.lookup import follow, seated
from bidtree.tree.model import Item, Note, Row, Rule, Section, See, System, rows_of

_BIDDER_COLOURS = {"S": "1", "N": "1;34", "W": "1;33", "E": "1;31"}
_PLAYERS = {"S": "South", "N": "North", "W": "West", "E": "East"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    auction = parser.add_argument(
        "auction", nargs="*", metavar="AUCTION", help="such as 1N-2C (the openings)"
    )
    # Or argparse would list it among the missing arguments.
    auction.required = False
    add_options(parser)


def add_options(parser: argparse.ArgumentParser) -> None:
    add_situation(parser)
    add_notation(parser)
    add_read_arguments(parser)


def loaded(args: argparse.Namespace) -> System:
    expect_system(args.file)
    with whole_system(Path(args.file)):
        system = load_with(args.file, read_options(args))
    show_diagnostics(folded(system.diagnostics))
    return system


def run(args: argparse.Namespace) -> int:
    system = loaded(args)
    notation = notation_for(args, system)
    typed, when = " ".join(args.auction), situation(args.seat, args.vul)
    bidding, missing = Bidding.start(system, when), ""
    if typed.strip():
        bidding, missing = _look_up(system, typed, when, notation)
    if missing:
        print(printable(missing), file=sys.stderr)
    print(paint(printable(plain_literal(system.name, notation)), "1", sys.stdout))
    lines = Lines(notation, bidding.situation)
    so_far = (*map(lines.row, bidding.trail), *lines.shown(bidding))
    for line in (*so_far, "", *lines.after(bidding)):
        print(line)
    return 1 if missing else 0


def _look_up(system: System, typed: str, when: int, notation: Notation) -> tuple[Bidding, str]:
    """The auction, or else the longest part of it that is defined, and a sentence that says so."""
    try:
        candidates = list(readings(typed, notation.parse_call))
    except NotationError as problem:
        raise UsageError(str(problem)) from None
    if not candidates or not candidates[0].turns:
        raise UsageError(f"cannot read the auction {typed!r}; write it like 1N-(2H)-X")
    first = candidates[0]
    whole = plain_auction(join(first.turns), notation)
    verdict = "is not defined" if first.legal else "is not a legal auction"
    for reading in candidates:
        if elsewhere := follow(system, reading.turns, reading.seats):
            verdict = f"is not defined in this case (try: {describe(elsewhere.when)})"
            break
    known, rest = Bidding.start(system, when), "; these are the openings:"
    for cut, reading in product(range(len(first.turns)), candidates):
        turns = reading.turns[: max(len(reading.turns) - cut, 0)]
        if bidding := _defined(system, turns, seated(reading, when)):
            # Their last pass needs no row: it is our turn, and the continuations follow.
            if not cut or (reading.legal and reading.turns[-cut:] == (THEIR_PASS,)):
                return bidding, ""
            known, rest = bidding, "; this much is:"
            break
    there = first.legal and Bidding.start(system, seated(first, when)).follow(first.turns)
    if there and _by_rules(there):
        known, rest = there, ", but general rules apply after it:"
    return known, f"{whole} {verdict}{rest}"


def _defined(system: System, turns: Sequence[Turn], when: int) -> Bidding | None:
    """After these calls, if the last has a row, or is theirs and a general rule answers it."""
    start, row = Bidding.start(system, when), follow(system, turns, when)
    bidding = start.follow(turns) if system.rules and turns[-1:] != (THEIR_PASS,) else None
    if turns and bidding and (bidding.is_known or (not turns[-1].ours and _by_rules(bidding))):
        return bidding
    if row is None:
        return None
    return replace(start, trail=tuple(row.trail()), written=(row.items,), rules=())


def _by_rules(bidding: Bidding) -> list[Bidding]:
    """After each call of ours that a general rule gives here."""
    options = bidding.options() if bidding.rules else []
    return [each for each in options if each.trail[-1].general]


class Lines:
    """Rows as the terminal shows them."""

    def __init__(self, notation: Notation, when: int) -> None:
        self._notation, self._when = notation, when

    def row(self, row: Row, more: str = "") -> str:
        marks = [
            describe(row.when, row.parent.when if row.parent else ALWAYS),
            "alert" * row.alert,
            row.announce and f"announce: {plain(row.announce, self._notation)}",
            *(plain_literal(x, self._notation) for x in keyword_words(row.says).values()),
            "proposed" * row.proposed,
            row.fault,
        ]
        if row.rule and not (row.parent and row.parent.rule is row.rule):
            marks.append(f"general rule: {plain_literal(row.rule.title, self._notation)}")
        call = printable(plain_auction(row.label, self._notation))
        meaning = printable(" ".join(plain(row.meaning, self._notation).split()))
        remarks = printable("".join(f" [{mark}]" for mark in marks if mark) + more)
        painted = paint(f"{call:<6}", _BIDDER_COLOURS[row.bidder], sys.stdout)
        return f"{row.bidder} {painted} {meaning}{paint(remarks, '2', sys.stdout)}".rstrip()

    def shown(self, bidding: Bidding) -> Iterator[str]:
        """What each player has shown, as far as the notes tell."""
        picture = Picture.of(bidding)
        for bidder, name in _PLAYERS.items():
            player = picture.player(bidder)
            if words := with_typical(player.promise, player.typical):
                line = f"{name} has shown {words}" + " [not all is read]" * (not player.whole)
                yield paint(plain_literal(line, self._notation), "2", sys.stdout)

    def after(self, bidding: Bidding) -> Iterator[str]:
        """What is written for the next call, and then what general rules add."""
        general = _by_rules(bidding)
        given = {each.trail[-1].label for each in general}
        for items in bidding.written:
            yield from self._beneath(items, "  ", given)
            given |= {row.label for row in rows_of(items) if row.when & self._when}
        for each in general:
            goes_on = any(row.when & self._when for x in each.written for row in rows_of(x))
            yield "  " + self.row(each.trail[-1], " …" * goes_on)

    def _beneath(self, items: Sequence[Item], margin: str, given: set[str]) -> Iterator[str]:
        for item in items:
            if not item.when & self._when:
                continue
            if isinstance(item, Row) and item.label not in given:
                goes_on = any(child.when & self._when for child in item.children)
                yield margin + self.row(item, " …" * goes_on)
            elif isinstance(item, Section):
                title = printable(plain_literal(item.title, self._notation))
                yield margin + paint(title, "4", sys.stdout)
                yield from self._beneath(item.items, margin + "  ", given)
            elif isinstance(item, Note):
                yield indent(printable(plain_block(item.text, self._notation)), margin + "| ", bool)
            elif isinstance(item, Rule):
                title = plain_literal(item.title, self._notation)
                labels = dict.fromkeys(x.label for x in rows_of(item.items) if x.when & self._when)
                calls = ", ".join(plain_auction(each, self._notation) for each in labels)
                yield margin + paint(printable(f"General rule, {title}: {calls}"), "2", sys.stdout)
            elif isinstance(item, See):
                yield f"{margin}see {plain_auction(item.auction, self._notation)}"
