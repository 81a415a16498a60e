"""Ranks, suits and calls as players of each language type and read them.

>>> french = Notation("fr")
>>> french.parse_call("2C"), french.format_call("1N"), french.format_ranks("JKQ")
('2H', '1SA', 'R D V')
"""

from bidtree.notation.core import English, Notation, NotationError, rank_mapping
from bidtree.notation.tables import (
    CLASSIC_SUIT_MAPPINGS,
    DEFAULT_RANK_ORDER,
    LOCALES,
    PETIT_BRIDGE_RANK_ORDER,
    PETIT_BRIDGE_SUIT_MAPPINGS,
    VARIANTS,
)

__all__ = [
    "CLASSIC_SUIT_MAPPINGS",
    "DEFAULT_RANK_ORDER",
    "LOCALES",
    "PETIT_BRIDGE_RANK_ORDER",
    "PETIT_BRIDGE_SUIT_MAPPINGS",
    "VARIANTS",
    "English",
    "Notation",
    "NotationError",
    "rank_mapping",
]
