"""Where the source is silent."""

from contextlib import AbstractContextManager
from typing import Any

from bidtree import bid, change, note, when


def no_call(hands: str) -> None:
    """We invent no agreement, but say where one is needed."""
    note(f"The source has no call here for {hands}.")


def minimum_rebid(call: str, meaning: str, **more: Any) -> AbstractContextManager[object]:
    """Like `bid`, for a range that starts at 14. In third and fourth seat it starts at 13."""
    with when(seat=(3, 4)):
        change(call, meaning.replace("14", "13"))
    return bid(call, meaning, **more)
