"""How the tree asks what a meaning says.

`bidtree.hands` reads meanings, and stands above the tree. So the package hands it in.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from bidtree.tree.guidance import Term
    from bidtree.tree.model import Row, System


class Cards(Protocol):
    """A `bidtree.hands.Hand`."""

    @property
    def holdings(self) -> tuple[str, ...]: ...


class Reader(Protocol):
    def forcing(self, row: Row, when: int) -> bool | str | None: ...

    def allows(self, row: Row, hand: str | Cards) -> bool: ...

    def promise(self, row: Row) -> str: ...

    def choices(
        self, system: System, auction: str, hand: str | Cards, situation: int
    ) -> list[Row]: ...

    def deals(
        self, system: System, auction: str, count: int, seed: int | str | None, situation: int
    ) -> list[dict[str, Any]]: ...

    def fault_in_shows(self, row: Row) -> tuple[str, str] | None:
        """The message and hint, if its `shows=` is not understood."""

    def fault_in_term(self, term: Term, others: Sequence[Term]) -> tuple[str, str] | None:
        """The same for what a term means."""


reader: Callable[[], Reader]
"""Set by `bidtree/__init__.py`. It is a function, so that the reader is imported only if needed."""
