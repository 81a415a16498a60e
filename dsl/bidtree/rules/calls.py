"""Single calls: their order, and the ways that players spell them in English."""

from bidtree.rules.strains import LETTERS, STRAINS, SYMBOLS

BIDS = tuple(f"{level}{strain.letter}" for level in range(1, 8) for strain in STRAINS)
RANK = {bid: rank for rank, bid in enumerate(BIDS)}
CALLS = ("P", "X", "XX", *BIDS)

STRAIN_SPELLINGS = {
    **{mark + suit.lower(): suit for suit in SYMBOLS for mark in ("", "!")},
    **LETTERS,
    "n": "N",
    "nt": "N",
}
"""Lower-case spelling to letter."""

CALL_SPELLINGS = {
    "p": "P",
    "pass": "P",
    "x": "X",
    "dbl": "X",
    "xx": "XX",
    "rdbl": "XX",
    **{
        f"{level}{spelling}": f"{level}{letter}"
        for level in range(1, 8)
        for spelling, letter in STRAIN_SPELLINGS.items()
    },
}
"""Lower-case spelling to canonical call."""

_SHOWN = {bid: bid[0] + STRAINS[rank % 5].symbol for bid, rank in RANK.items()}


def read_call(text: str) -> str | None:
    """The canonical call that `text` spells, if it spells one."""
    return CALL_SPELLINGS.get(text.lower())


def is_words(call: str) -> bool:
    """Whether this is a call described in words, such as `<new suit>`."""
    return call[0] == "<"


def show_call(call: str) -> str:
    """A call as messages write it: `2♥`, `1NT`, `X`."""
    return _SHOWN.get(call, call)
