"""The choices that a user can make about reading another tool's file."""

from dataclasses import dataclass

FORMATS = ("bml", "bboalert", "bsac")
"""The names for `--from`. `bsac` is the JSON of Bidding System As Code."""


@dataclass(frozen=True, slots=True)
class ReadOptions:
    format: str | None = None
    """One of `FORMATS`; None goes by the file's extension, else by its content."""
    allow_outside_includes: bool = False
    """Whether BML's `#INCLUDE` may name a file outside the top file's project."""
    loose_variables: bool = False
    """Whether a first `M` or `m` in BML is the major or minor that has already been bid."""
