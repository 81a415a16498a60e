"""What the rows of a system say of a hand. The tree asks through `bidtree.tree.meanings`."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from bidtree.hands import dealing
from bidtree.hands.boards import Deal
from bidtree.hands.choices import chosen, is_forced, options
from bidtree.hands.hand import Hand
from bidtree.hands.measures import holds
from bidtree.hands.picture import Picture, forcing_of, terms_of
from bidtree.hands.reader import WordsError, check_term, read_row
from bidtree.hands.words import in_words
from bidtree.rules.conditions import alike
from bidtree.tree.bidding import our_turn
from bidtree.tree.guidance import Term
from bidtree.tree.model import Row, System


def forcing(row: Row, when: int) -> bool | str | None:
    return forcing_of(row, when)


def allows(row: Row, hand: str | Hand) -> bool:
    return holds(Picture.before(row).read(row).promise, Hand(hand))


def promise(row: Row) -> str:
    return in_words(Picture.before(row).read(row).promise)


def choices(system: System, auction: str, hand: str | Hand, situation: int) -> list[Row]:
    held, bidding = Hand(hand), our_turn(system, auction, situation)
    found = chosen(options(bidding, Picture.of(bidding)), held, is_forced(bidding))
    return [option.after.whole_row() for option in found]


def deals(
    system: System, auction: str, count: int, seed: int | str | None, situation: int
) -> list[Deal]:
    if type(count) is not int or count < 0:
        raise ValueError(f"count must be a number of deals, not {count!r}")
    order = dealing.order_for(our_turn(system, auction, situation))
    return list(islice(dealing.deals(order, Random(seed)), count))


def fault_in_shows(row: Row) -> tuple[str, str] | None:
    situations = alike(row.when, {term.when for term in row.terms})
    try:
        for terms in dict.fromkeys(terms_of(row, when) for when in situations):
            read_row("", row.says.shows, terms)
    except WordsError as fault:
        return f"in shows=, {fault.message}", fault.hint
    return None


def fault_in_term(term: Term, others: Sequence[Term]) -> tuple[str, str] | None:
    try:
        check_term(term.means, tuple(each[:2] for each in others if each.words != term.words))
    except WordsError as fault:
        return f"in the term {term.words!r}, {fault.message}", fault.hint
    return None
