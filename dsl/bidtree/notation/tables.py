"""What each language writes. An entry lists the accepted inputs, and the first is displayed."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

Spellings = Mapping[str, tuple[str, ...]]

LOCALES = ("en", "fr", "es", "it", "ca", "de", "pt", "el", "nl", "sv", "pl")
VARIANTS = ("classic", "petit-bridge")

DEFAULT_RANK_ORDER = tuple("AKQJT98765432")
PETIT_BRIDGE_RANK_ORDER = DEFAULT_RANK_ORDER[:10]


LANGUAGE_NAMES = {
    "en": "English",
    "fr": "Français",
    "es": "Español",
    "it": "Italiano",
    "ca": "Català",
    "de": "Deutsch",
    "pt": "Português",
    "el": "Ελληνικά",
    "nl": "Nederlands",
    "sv": "Svenska",
    "pl": "Polski",
}


def _row(keys: Iterable[str], cells: str) -> Spellings:
    entries = (tuple(cell.split(",")) for cell in cells.split())
    return MappingProxyType(dict(zip(keys, entries, strict=True)))


def _ranks(honours: str, ten: str = "10,T") -> Spellings:
    return _row(DEFAULT_RANK_ORDER, f"{honours} {ten} 9 8 7 6 5 4 3 2")


# In the Greek rows, each first letter is a Greek capital and not its Latin look-alike.
CLASSIC_RANK_MAPPINGS = {
    "en": _ranks("A K Q J"),
    "fr": _ranks("A R,K D,Q V,J"),
    "es": _ranks("A R,K D,Q V,J"),
    "it": _ranks("A K,R Q,D J,F"),
    "ca": _ranks("A K Q J"),
    "de": _ranks("A K D,Q B,J"),
    "pt": _ranks("A R,K D,Q V,J"),
    "el": _ranks("Α,A Ρ,K Ν,Q Β,J", ten="10,Τ,T"),
    "nl": _ranks("A H,K V,Q B,J"),
    "sv": _ranks("E,A K D,Q Kn,J"),
    "pl": _ranks("A K D,Q W,J"),
}
PETIT_BRIDGE_RANK_MAPPING = _row(PETIT_BRIDGE_RANK_ORDER, "10,T 9 8 7 6 5 4 3 2 1")

CLASSIC_SUIT_MAPPINGS: Mapping[str, Spellings] = MappingProxyType(
    {
        "en": _row("SHDC", "S H D C"),
        "fr": _row("SHDC", "P,S C,H K,D T"),
        "es": _row("SHDC", "P,S C,H D T"),
        "it": _row("SHDC", "P,S C,H Q,D F,C"),
        "ca": _row("SHDC", "P,S C,H D T"),
        "de": _row("SHDC", "P,S H K,D T"),
        "pt": _row("SHDC", "E,S C,H O,D P"),
        "el": _row("SHDC", "Π,S Κ,H Κα,D Σ,C"),
        "nl": _row("SHDC", "S H R,D K,C"),
        "sv": _row("SHDC", "S Hj,H R,D K,C"),
        "pl": _row("SHDC", "P,S K,H K,D T,C"),
    }
)
PETIT_BRIDGE_SUIT_MAPPINGS: Mapping[str, Spellings] = MappingProxyType(
    dict.fromkeys(LOCALES, _row("SHDC", "R V J B"))
)

# Kier and karo share a letter, so Polish shows two letters for each.
LONGER_SUITS = {"pl": {"H": "Ki", "D": "Ka"}}

NOTRUMP = {
    "en": "NT",
    "fr": "SA",
    "es": "ST",
    "it": "SA",
    "ca": "ST",
    "de": "SA",
    "pt": "ST",
    "el": "ΧΑ",
    "nl": "SA",
    "sv": "NT",
    "pl": "BA",
}

# The English words are accepted in every locale.
_WORDS = ("P", "X", "XX")
CALL_WORDS = {
    "en": _row(_WORDS, "Pass,P X,dbl,double XX,rdbl,redouble"),
    "fr": _row(_WORDS, "Passe X,contre XX,surcontre"),
    "es": _row(_WORDS, "Paso X,doblo XX,redoblo"),
    "it": _row(_WORDS, "Passo X,contro,contre XX,surcontro,surcontre"),
    "ca": _row(_WORDS, "Passo X,doblo XX,redoblo"),
    "de": _row(_WORDS, "Pass,passe X,kontra XX,rekontra"),
    "pt": _row(_WORDS, "Passo,passe X,dobro,dobre XX,redobro,redobre"),
    "el": _row(_WORDS, "Πάσο,πασο X,Χ,κοντρ XX,ΧΧ,ρεκόντρ,ρεκοντρ"),
    "nl": _row(_WORDS, "Pas X,doublet XX,redoublet"),
    "sv": _row(_WORDS, "Pass X,dubbelt XX,redubbelt"),
    "pl": _row(_WORDS, "Pas X,kontra,ktr XX,rekontra,rktr"),
}
