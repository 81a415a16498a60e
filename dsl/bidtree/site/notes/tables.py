"""Telling which of a note's tables cannot stand on a phone without breaking their words."""

import re
from html import unescape

_TABLE = re.compile(r"<table>(.*?</table>)", re.DOTALL)
_CELL = re.compile(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", re.DOTALL)
_TAG = re.compile(r"<[^>]*>")
_MIN_COLUMNS = 4
_CHARACTERS_ON_A_PHONE = 42


def mark_wide_tables(html: str) -> str:
    """Gives them the class `wide`, so that on a phone each of their rows takes several lines."""
    return _TABLE.sub(_marked, html)


def _marked(table: re.Match[str]) -> str:
    rows = [_CELL.findall(row) for row in table[1].split("</tr>")[:-1]]
    widths = [max(map(_longest_word, column)) + 1 for column in zip(*rows, strict=False)]
    is_wide = len(widths) >= _MIN_COLUMNS and sum(widths) > _CHARACTERS_ON_A_PHONE
    return f'<table class="wide">{table[1]}' if is_wide else table[0]


def _longest_word(cell: str) -> int:
    return max(map(len, unescape(_TAG.sub("", cell)).split()), default=0)
