"""The tables of one locale and variant, turned into look-ups in both directions."""

from dataclasses import dataclass
from functools import cache

from bidtree.notation import tables
from bidtree.rules.strains import HOLLOW_SYMBOLS, SYMBOLS


@dataclass(frozen=True)
class Spelling:
    """The keys of the `read_` tables are lower case, as `fold` leaves them."""

    ranks: tables.Spellings
    letters: dict[str, str]
    """The letters shown for each strain: S, H, D, C and N."""
    symbols: dict[str, str]
    """The same with suit symbols. Petit-bridge cards have none, so it keeps its letters."""
    words: dict[str, str]
    """What is shown for P, X and XX."""
    read_ranks: dict[str, str]
    read_strains: dict[str, str]
    read_words: dict[str, str]
    ambiguous: dict[str, list[str]]
    """Letters that name two suits, and so are refused."""


def fold(text: str) -> str:
    """Drops case, whitespace and the selectors that phones add to suit symbols."""
    return "".join(text.split()).lower().replace("\ufe0f", "").replace("\ufe0e", "")


def _inverse(spellings: tables.Spellings) -> dict[str, str]:
    return {fold(typed): key for key, inputs in spellings.items() for typed in inputs}


@cache
def spelling(locale: str, variant: str) -> Spelling:
    classic = variant == "classic"
    ranks = tables.CLASSIC_RANK_MAPPINGS[locale] if classic else tables.PETIT_BRIDGE_RANK_MAPPING
    suits = (tables.CLASSIC_SUIT_MAPPINGS if classic else tables.PETIT_BRIDGE_SUIT_MAPPINGS)[locale]
    longer = tables.LONGER_SUITS.get(locale, {}) if classic else {}
    notrump = {"N": tables.NOTRUMP[locale]}
    letters = {suit: longer.get(suit, inputs[0]) for suit, inputs in suits.items()} | notrump

    ambiguous: dict[str, list[str]] = {}
    for suit in longer:
        ambiguous.setdefault(fold(suits[suit][0]), []).append(suit)

    strains = {typed: suit for typed, suit in _inverse(suits).items() if typed not in ambiguous}
    # A displayed letter beats another suit's alternative: Italian C is hearts.
    for shown in (letters, SYMBOLS, HOLLOW_SYMBOLS):
        strains |= {fold(typed): strain for strain, typed in shown.items()}
    strains |= {f"!{suit.lower()}": suit for suit in suits} | {"n": "N", "nt": "N"}

    words = tables.CALL_WORDS[locale]
    return Spelling(
        ranks=ranks,
        letters=letters,
        symbols=SYMBOLS | notrump if classic else letters,
        words={call: inputs[0] for call, inputs in words.items()},
        read_ranks=_inverse(ranks),
        read_strains=strains,
        read_words=_inverse(tables.CALL_WORDS["en"]) | _inverse(words),
        ambiguous=ambiguous,
    )
