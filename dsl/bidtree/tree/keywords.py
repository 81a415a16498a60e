"""What `artificial=`, `agrees=` and the like say of a call, in a player's words."""

from typing import Any

from bidtree.rules.strains import SYMBOLS
from bidtree.tree.agreement import DEFAULTS, Agreement

_MARKS = ("meaning", "alert", "proposed", "announce", "convention", "origin", "uses_suit")
KEYWORDS = tuple(name for name in DEFAULTS if name not in _MARKS)
"""The fields that no other tool has a place for."""

_WORDS: dict[tuple[str, object], str] = {
    ("artificial", True): "artificial",
    ("artificial", False): "natural",
    ("forcing", True): "forcing",
    ("forcing", False): "not forcing",
    ("forcing", "game"): "forcing to game",
    **{("agrees", letter): f"agrees {symbol}" for letter, symbol in SYMBOLS.items()},
}


def keyword_words(says: Agreement) -> dict[str, str]:
    """Plain text for each keyword that is set, such as "agrees ♠"."""
    return {name: _words(name, value) for name, value in says.details().items() if name in KEYWORDS}


def _words(name: str, value: object) -> str:
    return _WORDS.get((name, value)) or name.replace("_", " ") + f" {value}" * (value is not True)


def read_keyword(words: str) -> dict[str, Any]:
    """The field that `keyword_words` words so, if there is one."""
    if words.startswith("shows "):
        return {"shows": words.removeprefix("shows ")}
    return dict(field for field, text in _WORDS.items() if text == words)
