"""The words in which cross-checks are written."""

from typing import NamedTuple

from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.logic import WBF, Data, Test, fields_in, has, high, low
from bidtree.common.diagnostics import Severity


class Check(NamedTuple):
    severity: Severity
    test: Data
    message: str
    fields: tuple[str, ...]
    notes: tuple[str, ...] = ()
    """A pair may tick a near match and explain it. Their words in these make it a warning."""


CHECKS: list[Check] = []
# The General Approach line names the system, which explains no contradiction.
_NOTES = [field for field in FIELDS.values() if field.note and field.id != "approach"]


def warn(test: Test, message: str) -> None:
    CHECKS.append(Check("warning", test.data, message, fields_in(test)))


def error(test: Test, message: str, excusable: bool = True) -> None:
    fields = fields_in(test)
    area = FIELDS[fields[0]].area
    notes = (note.id for note in _NOTES if excusable and note.area == area)
    excuses = tuple(name for name in notes if name not in fields)
    CHECKS.append(Check("error", test.data, message, fields, excuses))


def unexplained(box: Test, name: str, *blanks: str) -> None:
    message = f"{name} says nothing alone: write what it means."
    # The WBF card has no boxes, and explains things in its cells.
    error(box & ~has(*blanks) & ~WBF, message, excusable=False)


def not_below(lower: str, upper: str) -> Test:
    return high(lower) + 1 > low(upper)
