"""How the tree asks what a meaning says.

`bidtree.hands` reads meanings, and stands above the tree. So the package hands it in.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from bidtree.tree.model import Row, System


class Reader(Protocol):
    def forcing(self, system: System, row: Row) -> bool | str | None:
        """As `forcing=` or else the meaning says: True, False, `game`, or None if neither does."""


reader: Callable[[], Reader]
"""Set by `bidtree/__init__.py`. It is a function, so that the reader is imported only if needed."""
