"""`bidtree review`"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from bidtree.cli.change_report import Kind, check_output, load
from bidtree.cli.options import (
    UsageError,
    add_notation,
    add_read_arguments,
    expect_existing,
    expect_system,
    notation_for,
)
from bidtree.cli.progress import progress
from bidtree.cli.terminal import folded, show_diagnostics
from bidtree.common.diagnostics import Diagnostic
from bidtree.common.limits import heavy_work
from bidtree.formats.boards import is_address, read_boards
from bidtree.hands.boards import SEAT_NAMES, Board
from bidtree.hands.review import Review, Reviewed, lines_to_paste, status, verdict
from bidtree.hands.words import hand_text
from bidtree.notation import Notation
from bidtree.rules.auctions import label
from bidtree.site.output.files import replace
from bidtree.text.messages import counted, printable
from bidtree.text.plain import plain, plain_auction, plain_literal

_REVIEW = Kind("review.html", ".*: review", r".*: review\n")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "boards", nargs="+", metavar="BOARDS", help="PBN or LIN files, or a hand viewer's address"
    )
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--player", metavar="NAME", help="one of us, as the files name them")
    who.add_argument("--side", type=str.upper, choices=("NS", "EW"), help="where we sat (NS)")
    parser.add_argument(
        "-o", "--output", metavar="OUT", type=Path, help="write to a file: a page, if it is .html"
    )
    parser.add_argument("--force", action="store_true", help="replace OUT even if it is no review")
    add_notation(parser)
    add_read_arguments(parser)


def run(args: argparse.Namespace) -> int:
    files = [each for each in args.boards if not is_address(each)]
    expect_system(args.file)
    expect_existing(*files)
    check_output(args, Path(args.file), *map(Path, files), kind=_REVIEW)
    with progress() as stage, heavy_work():
        system = load(Path(args.file), args)
        stage("Reading the boards")
        found = [each for source in args.boards for each in read_boards(source)]
        stage("Reviewing")
        review, boards = Review(system), [each for each in found if isinstance(each, Board)]
        args.player = args.player and _full_name(args.player, boards)
        for board in boards:
            if side := _side(board, args):
                review.add(board, side)
    damaged = [each for each in found if isinstance(each, Diagnostic)]
    show_diagnostics([*folded(system.diagnostics), *damaged])
    if boards and not review.boards:
        names = dict.fromkeys(name for board in boards for name in board.players.values() if name)
        hint = (
            f"they name {', '.join(list(names)[:12])}" if names else "they name nobody: use --side"
        )
        raise UsageError(f"{args.player} played none of these boards; {hint}")
    if others := len(boards) - len(review.boards):
        note = f"note: {args.player} did not play {counted(others, 'board')}"
        print(printable(note), file=sys.stderr)
    if not (args.player or args.side):
        print("note: we are taken to be North-South; --player or --side says who", file=sys.stderr)
    _write(review, args.output, notation_for(args, system))
    return 0 if boards else 1


def _full_name(typed: str, boards: list[Board]) -> str:
    """A first name or a surname will do, if only one player has it."""
    names = {name.casefold(): name for board in boards for name in board.players.values()}
    wanted = typed.strip().casefold()
    found = [name for key, name in names.items() if wanted in key.replace(",", " ").split()]
    return found[0] if len(found) == 1 and wanted not in names else typed


def _side(board: Board, args: argparse.Namespace) -> str:
    if not args.player:
        return str(args.side or "NS")
    wanted = args.player.strip().casefold()
    seats = [seat for seat, name in board.players.items() if name.casefold() == wanted]
    return "" if not seats else "NS" if seats[0] in "NS" else "EW"


def _write(review: Review, out: Path | None, notation: Notation) -> None:
    if out and out.suffix.lower() in (".html", ".htm"):
        # Imported late, since Jinja is slow to load.
        from bidtree.site.review import as_html

        text = as_html(review, notation)
    else:
        text = printable("".join(f"{line}\n" for line in _lines(review, notation)))
    if out:
        replace(out, text)
        print(printable(f"Wrote {out}. {verdict(review)}"))
    else:
        sys.stdout.write(text)


def _lines(review: Review, notation: Notation) -> Iterator[str]:
    yield f"{plain_literal(review.system.name, notation)}: review"
    for each in review.boards:
        yield ""
        yield from _board(each, notation)
    yield f"\n{verdict(review)}"
    if lines := lines_to_paste(review):
        yield "\nThe commonest auctions that have no meaning, to paste into the system:"
        yield from lines


def _board(reviewed: Reviewed, notation: Notation) -> Iterator[str]:
    board = reviewed.board
    yield f"{f'Board {board.number}'.strip()}, {board.conditions} ({board.where})"
    for seat, hand in board.hands.items():
        cards = f"{hand_text(hand, notation):<27} {hand.hcp:>2} HCP"
        yield f"  {SEAT_NAMES[seat]:<6}{cards}  {board.players.get(seat, '')}".rstrip()
    for called in reviewed.calls:
        row, made = called.row, called.made
        call = plain_auction(label(made.call, called.ours), notation) + "!" * made.alerted
        parts = [plain(row.meaning, notation) if row else ""]
        parts += ["[general rule]"] * bool(row and row.general)
        parts += [f"[at the table: {made.note}]"] * bool(made.note)
        yield f"  {called.seat} {call:<8}{' '.join(filter(None, parts))}".rstrip()
    for called in reviewed.broken:
        call = plain_auction(called.made.call, notation)
        yield f"  ! {SEAT_NAMES[called.seat]}: {call} {plain_literal(called.broken, notation)}"
    if (left := reviewed.departure) and left.row:
        yield f"  ? The auction left the notes at {plain_auction(left.row.auction, notation)}"
    yield from (f"  {each}" for each in [status(board)] if each)
