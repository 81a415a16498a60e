"""How one system's card differs from another's."""

from __future__ import annotations

from bidtree.cards.fields import FIELDS, title
from bidtree.cards.values import Fields, show
from bidtree.tree.model import System


def card_changes(old: System, new: System) -> list[tuple[str, str, str]]:
    """Each field that differs, with its old and new value. An empty field is ""."""
    before: Fields = old.card["fields"] if old.card else {}
    after: Fields = new.card["fields"] if new.card else {}
    return [
        (title(name), show(field, before.get(name, False)), show(field, after.get(name, False)))
        for name, field in FIELDS.items()
        if before.get(name) != after.get(name)
    ]
