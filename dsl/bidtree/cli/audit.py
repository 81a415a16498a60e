"""`bidtree audit`"""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill

from bidtree.cli.change_report import Kind, check_output, load
from bidtree.cli.options import (
    UsageError,
    add_notation,
    add_read_arguments,
    expect_system,
    notation_for,
)
from bidtree.cli.progress import progress
from bidtree.cli.terminal import folded, show_diagnostics
from bidtree.common.limits import heavy_work
from bidtree.hands.audit import Audit, audit, wording
from bidtree.hands.audit.findings import Entry, Spot
from bidtree.hands.words import hand_text
from bidtree.loading.discovery import absolute
from bidtree.loading.load import name_of
from bidtree.notation import Notation, NotationError
from bidtree.rules.auctions import THEIR_PASS, Turn, join, readings
from bidtree.rules.conditions import SEATS, VULS, condition, describe
from bidtree.site.output.files import replace
from bidtree.text.messages import counted, printable
from bidtree.text.plain import plain_auction, plain_literal
from bidtree.tree.bidding import Bidding
from bidtree.tree.model import System

_AUDIT = Kind("audit.html", ".*: audit", r".*: audit\n")
_OTHER_AUCTIONS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "auction", nargs="*", default=[], metavar="AUCTION", help="only this one and all beneath it"
    )
    parser.add_argument("--all", action="store_true", help="list two bids and dead ends too")
    parser.add_argument("--strict", action="store_true", help="fail if there is a finding")
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, help="write to a file: a page, if it is .html"
    )
    parser.add_argument("--force", action="store_true", help="replace OUT even if it is no audit")
    parser.add_argument("--seat", type=int, choices=SEATS, help="of the opening bid (every seat)")
    parser.add_argument("--vul", choices=VULS, help="who is vulnerable (every case)")
    add_notation(parser)
    add_read_arguments(parser)


def run(args: argparse.Namespace) -> int:
    expect_system(args.file)
    path, out = Path(args.file), args.output
    check_output(args, path, kind=_AUDIT)
    with progress() as stage, heavy_work():
        stage(f"Reading {path.name}")
        system = load(path, args)
        notation = notation_for(args, system)
        when = condition([args.seat] if args.seat else SEATS, [args.vul] if args.vul else VULS)
        turns, when = _auction(system, " ".join(args.auction), when, notation)
        stage("Auditing")
        found = audit(system, turns, when, args.all)
    show_diagnostics(folded(system.diagnostics))
    if out and out.suffix.lower() in (".html", ".htm"):
        # Imported late, since Jinja is slow to load.
        from bidtree.site.audit import as_html

        replace(out, as_html(found, notation, _notes(path, out)))
    elif out:
        replace(out, as_text(found, notation))
    else:
        sys.stdout.write(as_text(found, notation))
    if out:
        print(printable(f"Wrote {out}. {wording.verdict(found)}"))
    return 1 if args.strict and found.faults else 0


def _auction(
    system: System, typed: str, when: int, notation: Notation
) -> tuple[tuple[Turn, ...], int]:
    """Its turns, and the situations that its opening passes leave."""
    if not typed.strip():
        return (), when
    try:
        candidates = [each for each in readings(typed, notation.parse_call) if each.turns]
    except NotationError as problem:
        raise UsageError(str(problem)) from None
    if not candidates:
        raise UsageError(f"cannot read the auction {typed!r}; write it like 1N-(2H)-X")
    for turns, seats, legal in candidates:
        for bit in range(16) if legal else ():
            situation = when & seats & 1 << bit
            reached = situation and Bidding.start(system, situation).follow(turns)
            if reached and (reached.is_known or reached.options()):
                return tuple(turn for turn in turns if turn != THEIR_PASS), when & seats
    verdict = "is not defined" if candidates[0].legal else "is not a legal auction"
    case = f" ({describe(when)})" * bool(describe(when))
    raise UsageError(f"{plain_auction(join(candidates[0].turns), notation)} {verdict}{case}")


def _notes(path: Path, out: Path) -> str:
    """The way from the page to the notes: beside it, or else where `build` puts them."""
    name = f"{name_of(absolute(path))}.html"
    beside = out.with_name(name)
    notes = beside if beside.is_file() and beside != out else Path("output", name)
    if not notes.is_file():
        print(printable(f"note: the links lead to {notes}, which `build` writes"), file=sys.stderr)
    return Path(os.path.relpath(notes, out.parent)).as_posix()


def as_text(found: Audit, notation: Notation) -> str:
    return printable("".join(f"{line}\n" for line in _lines(found, notation)))


def _lines(found: Audit, notation: Notation) -> Iterator[str]:
    yield f"{plain_literal(found.system.name, notation)}: audit"
    scope = [found.auction and plain_auction(found.auction, notation), describe(found.when)]
    if any(scope):
        yield f"Only {', '.join(filter(None, scope))}."
    for entry in found.entries:
        yield ""
        yield from _entry(entry, found, notation)
    yield ""
    yield from filter(None, (wording.verdict(found), wording.matters_of_taste(found)))
    for when, calls, _ in found.openings:
        case = describe(when, found.when)
        yield f"\nOpenings{f' ({case})' if case else ''}, as a share of all hands:"
        shares = (
            f"{plain_auction(row.call, notation)} {wording.share(frequency)}".replace(" ", "\xa0")
            for row, _, frequency in calls
        )
        lines = fill(", ".join(shares), 100, initial_indent="  ", subsequent_indent="  ")
        yield lines.replace("\xa0", " ")
    yield f"\n{wording.coverage(found)}"
    if found.unread:
        yield wording.UNREAD
        yield from (f"  {line}" for line in wording.terms(found))


def _entry(entry: Entry, found: Audit, notation: Notation) -> Iterator[str]:
    def words(text: str) -> str:
        return plain_literal(text, notation)

    def place(spot: Spot) -> str:
        auction = plain_auction(spot.row.auction, notation) if spot.row else ""
        case = describe(spot.when, found.when)
        return (auction or "the opening") + (f" [{case}]" if case else "")

    def other(spot: Spot) -> str:
        return place(spot) if place(spot) != place(first) else str(spot.where)

    (first, *others), account = entry.spots, entry.account
    yield f"{first.where}: {wording.heading(entry)} {place(first)}"
    yield f"  {words(account.problem)}"
    yield "  hands:   " + "\n        or ".join(map(words, account.hands))
    yield f"  example: {hand_text(account.example, notation)} ({wording.caption(entry)})"
    yield f"  arises:  {entry.often}"
    if others:
        more = len(others) - _OTHER_AUCTIONS
        rest = f", and {counted(more, 'other')}" if more > 0 else ""
        yield f"  also:    {', '.join(map(other, others[:_OTHER_AUCTIONS]))}{rest}"
    yield f"  mend:    {words(account.advice)}"
    if account.edit:
        yield f"           {wording.code(account.edit, found.system)}"
