"""The language's `card(...)`. It only records; `attach` reads it once the tree is compiled."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from bidtree.language.context import state_card

if TYPE_CHECKING:
    from bidtree.cards.model.macro import Macro


class Statement(NamedTuple):
    """One call of `card`, as the author wrote it and so not yet checked."""

    sources: tuple[object, ...]
    layout: object
    buttons: object
    fields: Mapping[str, object]


def card(
    *sources: Macro | str | os.PathLike[str],
    layout: str | None = None,
    buttons: Iterable[Macro] = (),
    **fields: str | int | bool | tuple[int, int] | None,
) -> None:
    """States the system's convention card. The build adds what the bids already say.

        from bidtree.macros import SAYC, UPSIDE_DOWN_CARDING

        card(SAYC, UPSIDE_DOWN_CARDING, names="North Player and South Player")

    `sources` are macros, or the path of a card file saved from the editor, relative to this
    file. They apply in order, and then the `fields`; `False` leaves a field empty. `layout` is the
    one that the card opens in, such as "2022" or "wbf". `buttons` offers macros of your own in
    the editor without applying them.
    """
    state_card(Statement(sources, layout, buttons, fields))
