"""The printed layouts of the card. Each shows the same fields in its own way."""

from importlib import import_module
from typing import Any

CLASSIC, MODERN, WBF = "classic", "2022", "wbf"
LAYOUTS = {CLASSIC: "acbl_classic", MODERN: "acbl_2022", WBF: "wbf"}
"""Each layout's stored name, and the module here whose `LAYOUT` draws it."""
DEFAULT_LAYOUT = CLASSIC


def is_layout(name: object) -> bool:
    return isinstance(name, str) and name in LAYOUTS


def drawings() -> dict[str, Any]:
    """Only a page needs these, so checking a system does not load them."""
    return {name: import_module(f"{__name__}.{module}").LAYOUT for name, module in LAYOUTS.items()}
