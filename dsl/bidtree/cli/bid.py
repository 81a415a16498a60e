"""`bidtree bid`"""

import argparse
import re
import sys
from collections.abc import Iterator

from bidtree.cli.options import (
    UsageError,
    notation_for,
)
from bidtree.cli.show import Lines, add_options, loaded
from bidtree.cli.terminal import paint
from bidtree.hands.choices import Option, chosen, is_forced, options, preferred
from bidtree.hands.expressions import Expression, Join, all_of, conditions
from bidtree.hands.hand import Hand
from bidtree.hands.measures import distance, holds
from bidtree.hands.picture import Picture
from bidtree.hands.words import hand_text, in_words
from bidtree.notation import Notation, NotationError
from bidtree.notation.core import spelling_of
from bidtree.rules.conditions import situation
from bidtree.text.messages import printable
from bidtree.text.plain import plain_auction, plain_literal
from bidtree.tree.bidding import Bidding, our_turn

_NEAR = 2
"""So many points, or half as many cards, from a fit."""
_MOST_NEAR = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("hand", metavar="HAND", help="such as AKQ32.K4.QJ2.T93, spades first")
    parser.add_argument(
        "auction",
        nargs="*",
        default=[],
        metavar="AUCTION",
        help="so far, such as 1N-2C (none: we open)",
    )
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    system = loaded(args)
    notation, when = notation_for(args, system), situation(args.seat, args.vul)
    try:
        hand = _hand(args.hand, notation)
        bidding = our_turn(system, " ".join(args.auction), when, notation.parse_call)
    except (ValueError, NotationError) as problem:
        raise UsageError(str(problem)) from None
    answer = _Answer(bidding, hand, notation)
    print(paint(printable(plain_literal(system.name, notation)), "1", sys.stdout))
    for line in (*answer.so_far(), *answer.calls()):
        print(line)
    return 0 if answer.options else 1


def _hand(typed: str, notation: Notation) -> Hand:
    """Its honours may be the notation's, as in ARDx."""
    ranks = spelling_of(notation).read_ranks
    honours = sorted((each for each in ranks if each.isalpha()), key=len, reverse=True)
    return Hand(re.sub(f"void|{'|'.join(honours)}", lambda x: ranks.get(x[0], "-"), typed.lower()))


class _Answer:
    def __init__(self, bidding: Bidding, hand: Hand, notation: Notation) -> None:
        self._bidding, self._hand, self._notation = bidding, hand, notation
        self._lines, self._picture = Lines(notation, bidding.situation), Picture.of(bidding)
        self.options = options(bidding, self._picture)

    def so_far(self) -> Iterator[str]:
        yield from map(self._lines.row, self._bidding.trail)
        yield f"\n{hand_text(self._hand, self._notation)}  {self._hand.hcp} HCP"
        promised = conditions(self._picture.caller.promise)
        if lacks := in_words(all_of(x for x in promised if not holds(x, self._hand))):
            yield self._words(f"This hand's earlier calls promised {lacks}.")

    def calls(self) -> Iterator[str]:
        if not self.options:
            yield "\nThe notes have no call for us here."
            return
        fits = chosen(self.options, self._hand, is_forced(self._bidding))
        made = [each for each in fits if each.call.says_something]
        if not made:
            yield "\nNo call is known to fit." if fits else "\nNo call fits."
        yield from self._group("Our call", [(each, self._why(each, made)) for each in made[:1]])
        yield from self._group("Also fits", [(each, self._why(each, made)) for each in made[1:]])
        misses = {
            each: distance(each.call.typical, self._hand)
            for each in self.options
            if each not in fits
        }
        # With no answer, the nearest calls are worth seeing however far off they are.
        limit = _NEAR if made else max(_NEAR, min(misses.values(), default=0))
        near = [each for each in sorted(misses, key=misses.__getitem__) if misses[each] <= limit]
        yield from self._group("Nearly fits", [(x, self._why_not(x)) for x in near[:_MOST_NEAR]])
        silent = [(each, _gaps(each) or ["says nothing of the hand"]) for each in fits[len(made) :]]
        yield from self._group("Cannot judge", silent)

    def _group(self, title: str, found: list[tuple[Option, list[str]]]) -> Iterator[str]:
        if found:
            yield "\n" + paint(title, "4", sys.stdout)
        for option, reasons in found:
            yield f"  {self._lines.row(option.row)}"
            yield from (f"{'':11}{self._words(reason)}" for reason in reasons)

    def _why(self, option: Option, made: list[Option]) -> list[str]:
        call, best = option.call, made[0].row.call
        if holds(call.typical, self._hand):
            reasons = [f"has {in_words(call.typical)}"]
        else:
            reasons = ["partner has forced, and no call is typical", *self._why_not(option)]
        if option is not made[0]:
            is_preferred = preferred(self._bidding.preferences, best, option.row.call) == best
            reason = "is preferred" if is_preferred else "is at least as narrow"
            reasons = [f"{plain_auction(best)} {reason}"]
        return reasons + _gaps(option)

    def _why_not(self, option: Option) -> list[str]:
        if lacks := self._lacks(option.call.promise):
            return [f"needs {lacks}"]
        return [f"typically has {self._lacks(option.call.typical)}"]

    def _lacks(self, expression: Expression) -> str:
        return in_words(_unmet(expression, self._hand))

    def _words(self, text: str) -> str:
        return plain_literal(text, self._notation)


def _unmet(expression: Expression, hand: Hand) -> Expression:
    """The conditions that the hand fails. Of several kinds of hand, only the nearest is told."""
    unmet = []
    for part in conditions(expression):
        if holds(part, hand):
            continue
        if isinstance(part, Join) and any(isinstance(each, Join) for each in part.parts):
            unmet.append(_unmet(min(part.parts, key=lambda each: distance(each, hand)), hand))
        else:
            unmet.append(part)
    return all_of(unmet)


def _gaps(option: Option) -> list[str]:
    """What the answer leaves out of account."""
    unread = ", ".join(f'"{words}"' for words in dict.fromkeys(option.call.reading.unread))
    return [f"not understood: {unread}"] * bool(unread) + [
        f"needs to know {what}" for what in option.call.missing
    ]
