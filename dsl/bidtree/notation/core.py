"""`Notation`: reads what a player types, and writes what a player reads."""

from collections.abc import Iterable
from dataclasses import dataclass

from bidtree.notation import tables
from bidtree.notation.spelling import Spelling, fold, spelling
from bidtree.rules.strains import SYMBOLS

_LEVELS = frozenset("1234567")
_SUITS = {suit: suit for suit in "SHDC"} | {sign: suit for suit, sign in SYMBOLS.items()}


class NotationError(ValueError):
    """A locale, variant, suit or call that cannot be read."""


@dataclass(frozen=True)
class Notation:
    """How one player spells ranks, suits and calls.

    The `parse_` methods give, and the `format_` methods take, the tree's own spelling: ranks
    `A K Q J T 9 … 2`, suits `S H D C`, and calls such as `1N`, `2H`, `P`, `X` and `XX`.

    >>> Notation("fr").format_call("2H")
    '2C'
    """

    locale: str = "en"
    """One of `LOCALES`. Case and region are dropped, so `FR` and `fr-CA` mean `fr`."""
    variant: str = "classic"
    """`classic`, or `petit-bridge`: the children's game, with ten cards a suit."""

    def __post_init__(self) -> None:
        locale = str(self.locale).strip().lower().replace("_", "-").partition("-")[0]
        if locale not in tables.LOCALES:
            known = ", ".join(tables.LOCALES)
            raise NotationError(f"unknown locale {self.locale!r}; the locales are {known}")
        variant = str(self.variant).strip().lower().replace("_", "-")
        if variant not in tables.VARIANTS:
            known = ", ".join(tables.VARIANTS)
            raise NotationError(f"unknown variant {self.variant!r}; the variants are {known}")
        object.__setattr__(self, "locale", locale)
        object.__setattr__(self, "variant", variant)

    @property
    def valid_ranks(self) -> tuple[str, ...]:
        """The deck, highest first."""
        return tuple(spelling_of(self).ranks)

    def parse_ranks(self, text: str) -> list[str]:
        """The ranks in the order typed. A character that is no rank is skipped."""
        read = spelling_of(self).read_ranks
        text, at, ranks = fold(text), 0, []
        while at < len(text):
            token = text[at : at + 2] if text[at : at + 2] in read else text[at]
            if token in read:
                ranks.append(read[token])
            at += len(token)
        return ranks

    def format_rank(self, rank: str) -> str | None:
        """The rank as it is displayed, or `None` if the deck has no such card."""
        inputs = spelling_of(self).ranks.get(rank)
        return inputs[0] if inputs else None

    def format_ranks(self, ranks: Iterable[str]) -> str:
        """Highest first and joined by spaces. Ranks outside the deck are left out."""
        deck = spelling_of(self).ranks
        return " ".join(deck[rank][0] for rank in self.sort_ranks(r for r in ranks if r in deck))

    def sort_ranks(self, ranks: Iterable[str]) -> list[str]:
        """Highest first."""
        return sorted(ranks, key=_rank_order)

    def parse_suit(self, text: str) -> str:
        """`S`, `H`, `D` or `C`, from this notation's letter or from a symbol."""
        table = spelling_of(self)
        refuse_ambiguous(text, "", fold(text), table)
        suit = table.read_strains.get(fold(text))
        if suit is None or suit == "N":
            raise NotationError(f"cannot read {text!r} as a suit; the suits are {_suits(table)}")
        return suit

    def format_suit(self, suit: object) -> str:
        """This notation's letter for `S`, `H`, `D` or `C`, a symbol, or a suit such as `SPADES`."""
        if str(suit) not in _SUITS:
            raise NotationError(f"{suit!r} is not a suit; give S, H, D or C")
        return spelling_of(self).letters[_SUITS[str(suit)]]

    def parse_call(self, text: str) -> str:
        """The canonical spelling of one call: French `1SA` is `1N`, and `passe` is `P`."""
        table, typed = spelling_of(self), fold(text)
        if typed in table.read_words:
            return table.read_words[typed]
        strain = typed.lstrip("0123456789")
        level = typed.removesuffix(strain)
        if level in _LEVELS:
            refuse_ambiguous(text, level, strain, table)
        if strain not in table.read_strains:
            raise NotationError(
                f"cannot read {text!r} as a call; write {table.words['P']}, X, XX, "
                f"or a level from 1 to 7 and one of {_suits(table)}, {table.letters['N']}"
            )
        if level not in _LEVELS:
            raise NotationError(f"cannot read {text!r} as a call; a bid has a level from 1 to 7")
        return level + table.read_strains[strain]

    def format_call(self, call: str, *, symbols: bool = False) -> str:
        """A canonical call in this notation's letters, or with a suit symbol if `symbols`."""
        table = spelling_of(self)
        if call in table.words:
            return table.words[call]
        strains = table.symbols if symbols else table.letters
        if call[:1] not in _LEVELS or call[1:] not in strains:
            raise NotationError(f"{call!r} is not a canonical call such as 1N, 2H, P, X or XX")
        return call[0] + strains[call[1]]


English = Notation()
"""The default notation."""


def rank_mapping(variant: str = "classic", locale: str = "en") -> tables.Spellings:
    """The accepted inputs for each rank of the deck. The first is displayed."""
    return spelling_of(Notation(locale, variant)).ranks


def spelling_of(notation: Notation) -> Spelling:
    return spelling(notation.locale, notation.variant)


def refuse_ambiguous(text: str, level: str, strain: str, table: Spelling) -> None:
    if suits := table.ambiguous.get(strain):
        symbols = " or ".join(level + SYMBOLS[suit] for suit in suits)
        letters = " or ".join(level + table.letters[suit] for suit in suits)
        raise NotationError(f"{text!r} could be either red suit; write {symbols} ({letters})")


def _suits(table: Spelling) -> str:
    return ", ".join(f"{table.letters[suit]} ({SYMBOLS[suit]})" for suit in "CDHS")


def _rank_order(rank: str) -> int:
    if rank not in tables.DEFAULT_RANK_ORDER:
        raise NotationError(f"{rank!r} is not a rank; the ranks are A, K, Q, J, T and 9 to 2")
    return tables.DEFAULT_RANK_ORDER.index(rank)
