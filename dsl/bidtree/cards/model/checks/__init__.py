"""The cross-checks: contradictions (errors) and unusual agreements (warnings) within a card."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any

from bidtree.cards.model.checks.writing import CHECKS, Check
from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.logic import is_true
from bidtree.cards.model.macro import Macro, steps
from bidtree.cards.model.values import Card, gist, phrases

__all__ = ["CHECKS", "Check", "Stock", "findings", "stock_phrases"]

Stock = dict[str, list[str]]
"""For each blank, the phrases that no player wrote, and which therefore explain nothing."""

# Each part adds to CHECKS as it loads, so this is the order of the messages.
for _part in ("entries", "notrump", "openings", "defence"):
    import_module(f"{__name__}.{_part}")


def findings(card: Card, stock: Stock | None = None) -> list[Check]:
    """The checks that this card fails. A player's own note turns an error into a warning."""

    def has_own_words(name: str) -> bool:
        written = map(gist, phrases(card.fields.get(name, False)))
        return any(words not in (stock or {}).get(name, ()) for words in written)

    return [
        check._replace(severity="warning") if any(map(has_own_words, check.notes)) else check
        for check in CHECKS
        if is_true(check.test, card)
    ]


def stock_phrases(macros: Iterable[Macro], card: Mapping[str, Any] | None = None) -> Stock:
    """What these macros write, and what the build wrote on a system's stored card."""
    written = [(step.field, step.value) for macro in macros for step in steps(macro)
               if step.action in ("set", "add")]  # fmt: skip
    if card:
        for name, value in card["fields"].items():
            stated = phrases(card["stated"].get(name, False))
            written += [(name, words) for words in phrases(value) if words not in stated]
    stock: Stock = {}
    for name, value in written:
        if FIELDS[name].note:
            stock[name] = sorted({*stock.get(name, ()), *map(gist, phrases(value))})
    return stock
