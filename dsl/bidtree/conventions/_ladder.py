"""Arithmetic on bids, for conventions whose meanings depend on how much room is left."""

from bidtree.rules.calls import BIDS, RANK
from bidtree.rules.strains import BY_LETTER, MAJORS, SUITS, Strain


def at(level: int, strain: Strain) -> str:
    return f"{level}{strain.letter}"


def level_of(call: str) -> int:
    return int(call[0])


def strain_of(call: str) -> Strain:
    return BY_LETTER[call[1]]


def is_below(call: str, other: str) -> bool:
    return RANK[call] < RANK[other]


def above(call: str) -> tuple[str, ...]:
    """Every higher bid, the cheapest first."""
    return BIDS[RANK[call] + 1 :]


def up_to(last: str, over: str) -> list[str]:
    """The bids above `over`, as far as `last` itself."""
    return [call for call in above(over) if not is_below(last, call)]


def cheapest(strain: Strain, over: str, jump: int = 0) -> str:
    return at(level_of(over) + (strain <= strain_of(over)) + jump, strain)


def stop_in(strain: Strain, over: str) -> str:
    """The call that plays in a strain as low as possible: a pass, if partner has just bid it."""
    return "P" if strain_of(over) == strain else cheapest(strain, over)


def game_in(suit: Strain) -> str:
    return at(4 if suit in MAJORS else 5, suit)


def suits_but(*taken: Strain | None) -> list[Strain]:
    return [suit for suit in SUITS if suit not in taken]
