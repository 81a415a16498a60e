"""What `term` and `prefer` state: how to read a block's meanings, and how to choose among them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bidtree.rules.conditions import ALWAYS


class Term(NamedTuple):
    words: str
    means: str
    when: int = ALWAYS


class Preference(NamedTuple):
    calls: tuple[tuple[str, ...], ...]
    """The best first. The calls of one pattern share a place."""
    when: int = ALWAYS
    yields: bool = False
    """As a convention's or a general rule's does, it leaves other calls where they stand."""

    def place(self, call: str) -> int:
        """A call that it does not name comes after all that it does."""
        for at, calls in enumerate(self.calls):
            if call in calls:
                return at
        return len(self.calls)


class Guidance(NamedTuple):
    """What is stated in the block of a system, a row or a general rule."""

    terms: tuple[Term, ...] = ()
    """For all beneath it. Of two with the same words, the later wins."""
    preferences: tuple[Preference, ...] = ()
    """Among our next calls, the strongest first."""
    brought: tuple[Term, ...] = ()
    """For a row and all beneath it, from the section, convention or copy that it came in."""


NO_GUIDANCE = Guidance()


@lru_cache(maxsize=1024)
def in_force(terms: Sequence[Term], when: int) -> tuple[tuple[str, str], ...]:
    """The words and meaning of each term that holds in all of these situations."""
    return tuple((words, means) for words, means, holds in terms if not when & ~holds)
