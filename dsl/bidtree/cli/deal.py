"""`bidtree deal`"""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random, randrange

from bidtree.cli.options import (
    UsageError,
    add_notation,
    add_read_arguments,
    add_situation,
    expect_file_name,
    expect_free,
    expect_system,
    notation_for,
    read_options,
    real_path,
    whole_system,
)
from bidtree.cli.progress import progress
from bidtree.cli.terminal import complain, folded, print_file, show_diagnostics
from bidtree.common.inputs import recording
from bidtree.formats.boards import lin, pbn
from bidtree.hands.boards import SEAT_NAMES, Board
from bidtree.hands.dealing import NoDeal, Order, deals, order_for
from bidtree.hands.words import hand_text
from bidtree.loading.load import load_with
from bidtree.notation import Notation, NotationError
from bidtree.rules.conditions import situation
from bidtree.site.output.files import replace
from bidtree.text.messages import counted, printable
from bidtree.text.plain import plain_auction
from bidtree.tree.bidding import our_turn

MOST_DEALS = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "auctions",
        nargs="*",
        default=[],
        metavar="AUCTION",
        help="one word each, as in 1N-2C (none: any deal)",
    )
    parser.add_argument("-n", type=int, default=16, metavar="N", help="how many deals (16)")
    parser.add_argument("--seed", type=int, metavar="S", help="gives the same deals again")
    parser.add_argument(
        "--to",
        choices=("text", "pbn", "lin", "dealer"),
        help="default: text, or what the name after -o suggests",
    )
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, help="write to this file")
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    add_situation(parser)
    add_notation(parser)
    add_read_arguments(parser)


def run(args: argparse.Namespace) -> int:
    expect_system(args.file)
    if not 0 < args.n <= MOST_DEALS:
        raise UsageError(f"-n takes a number from 1 to {MOST_DEALS:,}")
    with whole_system(Path(args.file)), recording() as inputs:
        system = load_with(args.file, read_options(args))
    show_diagnostics(folded(system.diagnostics))
    out, notation = args.output, notation_for(args, system)
    if out:
        expect_file_name(out)
        if real_path(out) in map(real_path, inputs):
            raise UsageError(f"{out} is part of the system: name another file with -o")
    suffix = out.suffix.lower() if out else ""
    if suffix in (".html", ".htm") and not args.to:
        raise UsageError("deal writes no page: use .pbn, .lin, .dlr or .txt, or the practice page")
    if len(args.auctions) > 1 and not any(re.search(r"[-\s]", each) for each in args.auctions):
        _tell(["each word is an auction of its own; join the calls of one, as in 1N-2C"])
    target = args.to or {".pbn": "pbn", ".lin": "lin", ".dlr": "dealer"}.get(suffix, "text")
    when = situation(args.seat, args.vul)
    try:
        orders = [
            order_for(our_turn(system, typed, when, notation.parse_call))
            for typed in args.auctions or [""]
        ]
        _tell([remark for order in orders for remark in order.remarks])
        text, shortfall = _written(orders, target, args, notation)
    except NoDeal as problem:
        complain(str(problem))
        return 1
    except (ValueError, NotationError) as problem:
        raise UsageError(str(problem)) from None
    if out:
        if not args.force:
            expect_free({out: text.encode()})
        replace(out, text)
        print(printable(f"Wrote {out}"))
    else:
        print_file(text)
    if shortfall:
        complain(shortfall)
    return 1 if shortfall else 0


def _tell(remarks: list[str]) -> None:
    for remark in dict.fromkeys(remarks):
        print(printable(f"note: {remark}"), file=sys.stderr)


def _written(
    orders: list[Order], target: str, args: argparse.Namespace, notation: Notation
) -> tuple[str, str]:
    """The text, and a message if it has fewer deals than were asked for."""
    if target == "dealer":
        from bidtree.formats.boards.dealer import script

        text, losses = script(orders, args.n)
        _tell(losses)
        return text, ""
    seed = randrange(1_000_000) if args.seed is None else args.seed
    if args.seed is None:
        _tell([f"--seed {seed} gives these deals again"])
    found, shortfall = [], ""
    with progress() as stage:
        try:
            for each in _dealt(orders, args.n, Random(seed), stage):
                found.append(each)
        except NoDeal as problem:
            if not found:
                raise
            shortfall = f"{problem}. That leaves {counted(len(found), 'deal')}"
    if target == "text":
        return "\n".join(_diagram(*each, notation) for each in found), shortfall
    return (pbn if target == "pbn" else lin).write([board for board, _ in found]), shortfall


def _dealt(
    orders: list[Order], count: int, random: Random, stage: Callable[[str], None]
) -> Iterator[tuple[Board, Order]]:
    """Each auction comes equally often, in an order that gives nothing away."""
    turns = [number % len(orders) for number in range(count)]
    if len(orders) > 1:
        random.shuffle(turns)
    number = 0

    def tried(tries: int) -> None:
        stage(f"Dealing board {number} of {count}: {tries:,} tries")

    sources = [deals(order, random, tried) for order in orders]
    for number, turn in enumerate(turns, 1):
        order = orders[turn]
        yield Board(str(number), order.dealer, order.vulnerable, next(sources[turn])), order


def _diagram(board: Board, order: Order, notation: Notation) -> str:
    auction = f": {plain_auction(order.auction, notation)}" if order.auction else ""
    hands = (
        f"  {SEAT_NAMES[seat]:<6}{hand_text(hand, notation):<27} {hand.hcp:>2} HCP\n"
        for seat, hand in board.hands.items()
    )
    return f"Board {board.number}, {board.conditions}{auction}\n{''.join(hands)}"
