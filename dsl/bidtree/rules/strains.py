"""The four suits and notrump, as values for authors to loop over."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True, order=True, repr=False)
class Strain:
    """A suit or notrump, ordered by rank. `str()` gives its symbol, so it fits in any f-string.

    >>> f"2{HEARTS.below} shows {HEARTS.plural}"
    '2♦ shows hearts'
    """

    _rank: int
    letter: str = field(compare=False)
    """`C`, `D`, `H`, `S` or `N`."""
    symbol: str = field(compare=False)
    """`♣`, `♦`, `♥`, `♠` or `NT`."""
    name: str = field(compare=False)
    """As in "a heart": `club`, `diamond`, `heart`, `spade` or `notrump`."""

    def __str__(self) -> str:
        return self.symbol

    def __format__(self, spec: str) -> str:
        return format(self.symbol, spec)

    def __repr__(self) -> str:
        return self.plural.upper()

    @property
    def plural(self) -> str:
        """As in "shows hearts"."""
        return self.name if self == NOTRUMP else f"{self.name}s"

    @property
    def other(self) -> Strain:
        """The other major, or the other minor."""
        return SUITS[self._suit("other") ^ 1]

    @property
    def paired(self) -> Strain:
        """Clubs with hearts, diamonds with spades."""
        return SUITS[self._suit("paired") ^ 2]

    @property
    def below(self) -> Strain:
        """The strain one lower, which transfers to this one. Clubs have none."""
        if self == CLUBS:
            raise ValueError("no strain ranks below clubs")
        return STRAINS[self._rank - 1]

    @property
    def above(self) -> Strain:
        """The strain one higher: above spades is notrump, which has none."""
        if self == NOTRUMP:
            raise ValueError("no strain ranks above notrump")
        return STRAINS[self._rank + 1]

    def _suit(self, wanted: str) -> int:
        if self == NOTRUMP:
            raise ValueError(f"notrump has no {wanted} suit")
        return self._rank


CLUBS = Strain(0, "C", "♣", "club")
"""♣, the lowest suit."""
DIAMONDS = Strain(1, "D", "♦", "diamond")
"""♦, the higher minor."""
HEARTS = Strain(2, "H", "♥", "heart")
"""♥, the lower major."""
SPADES = Strain(3, "S", "♠", "spade")
"""♠, the highest suit."""
NOTRUMP = Strain(4, "N", "NT", "notrump")
"""NT, the strain above spades."""

SUITS = (CLUBS, DIAMONDS, HEARTS, SPADES)
"""♣ ♦ ♥ ♠, as in `for suit in SUITS:`."""
MINORS = (CLUBS, DIAMONDS)
"""♣ ♦, as in `for minor in MINORS:`."""
MAJORS = (HEARTS, SPADES)
"""♥ ♠, as in `for major in MAJORS:`."""
REDS = (DIAMONDS, HEARTS)
"""♦ ♥, as in `for red in REDS:`."""
BLACKS = (CLUBS, SPADES)
"""♣ ♠, as in `for black in BLACKS:`."""

STRAINS = (*SUITS, NOTRUMP)
BY_LETTER = {strain.letter: strain for strain in STRAINS}
SYMBOLS = {suit.letter: suit.symbol for suit in reversed(SUITS)}
"""The symbol of each suit by its letter, spades first."""
HOLLOW_SYMBOLS = dict(zip(SYMBOLS, "♤♡♢♧", strict=True))
LETTERS = {sign: suit for signs in (SYMBOLS, HOLLOW_SYMBOLS) for suit, sign in signs.items()}
"""The letter of each suit symbol, solid or hollow."""
