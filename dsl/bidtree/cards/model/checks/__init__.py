"""The cross-checks: contradictions (errors) and unusual agreements (warnings) within a card."""

from importlib import import_module

from bidtree.cards.model.checks.writing import CHECKS, Check
from bidtree.cards.model.logic import is_true
from bidtree.cards.model.values import Card

__all__ = ["CHECKS", "Check", "findings"]

# Each part adds to CHECKS as it loads, so this is the order of the messages.
for _part in ("entries", "notrump", "openings", "defence"):
    import_module(f"{__name__}.{_part}")


def findings(card: Card) -> list[Check]:
    """The checks that this card fails, each with its severity here."""
    return [
        check._replace(severity="warning") if card.fields.keys() & check.notes else check
        for check in CHECKS
        if is_true(check.test, card)
    ]
