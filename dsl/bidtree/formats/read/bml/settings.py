"""`#SEAT` and `#VUL`, which hold until they are changed."""

import re

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report, quoted
from bidtree.rules.conditions import ALWAYS, condition, vulnerable

_SETTING = re.compile(r"(?i)\s*# ?(SEAT|VUL)(?:\s+(\S+))?(?:\s+//.*)?$")
_TABLE_MARK = re.compile(r"(?i)\s*# ?(?:(HIDE)|BIDTABLE)(?:\s+//.*)?$")
_VULNERABLE = {"Y": True, "N": False, "0": None, "O": None}


class Settings:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._seats = self._vuls = ALWAYS

    @property
    def when(self) -> int:
        return self._seats & self._vuls

    def read(self, where: Where, text: str) -> bool:
        """Obeys the line if it is a setting, and tells whether it was."""
        found = _SETTING.match(text)
        if not found:
            return False
        word, value = found[1].upper(), (found[2] or "").upper()
        if word == "SEAT" and re.fullmatch("0|[1-4](?:[,/]?[1-4])*", value):
            seats = [int(seat) for seat in value if seat in "1234"]
            self._seats = condition(seats) if seats else ALWAYS
        elif word == "VUL" and re.fullmatch("[YN0O]{2}", value):
            self._vuls = vulnerable(_VULNERABLE[value[0]], _VULNERABLE[value[1]])
        else:
            takes = (
                "0, 1, 2, 3, 4, 12 or 34" if word == "SEAT" else "Y, N or 0 for us, then for them"
            )
            message = f"cannot read {quoted(text.strip())}, so the condition stays as it was"
            self._report.skip(where, message, f"#{word} takes {takes}")
        return True


def is_setting(text: str) -> bool:
    return _SETTING.match(text) is not None


def is_table_mark(text: str) -> bool:
    return _TABLE_MARK.match(text) is not None


def is_hide(text: str) -> bool:
    found = _TABLE_MARK.match(text)
    return bool(found and found[1])
