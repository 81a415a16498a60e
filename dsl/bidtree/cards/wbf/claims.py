"""Where words written by hand contradict the tree, as questions that the editor can ask too.

Free text may mean anything, so only figures and a few plain words are compared.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bidtree.cards.model.logic import Test, any_of, has, matches
from bidtree.cards.wbf.lines import Said, shown, words
from bidtree.hands.picture import reading_of
from bidtree.tree.model import Row

_POINTS = r"(?<![\d=-])(\d\d? ?[-–] ?(?:[89]|[1-3]\d)|[1-3]\d\+)(?![\d=♣♦♥♠-]| ?cards)"
_LENGTH = r"(?<![\d-])(\d)\+ ?([♣♦♥♠])"
_OPPOSITES = {
    "transfer": "natural|nat",
    "artificial": "natural|nat",
    "natural": "artificial|art|transfer",
    "weak": "strong|invitational|inv|gf",
    "preemptive": "strong|invitational|inv|gf",
    "invitational": "weak|preemptive|gf",
    "game forcing": "weak|preemptive|nf|non-forcing",
    "forcing": "nf|non-forcing",
    "non-forcing": "gf",
    "penalty": "takeout|t/o",
    "takeout": "penalty",
}
"""For what a meaning says outright, the words that deny it."""


class Claim(NamedTuple):
    cell: str
    test: Test
    """True of a card that contradicts the row, or that leaves open what only the pair can say."""
    row: Row
    is_open: bool = False


def claims_of_cell(cell: str, rows: Sequence[Row]) -> Iterator[Claim]:
    """For a cell that describes one call, whose meanings these are."""
    if rows and (tests := list(_denials(cell, "", rows))):
        yield Claim(cell, has(cell) & any_of(*tests), rows[0])


def claims_of_calls(cell: str, saids: Sequence[Said]) -> Iterator[Claim]:
    """For a cell that lists calls, each at the start of a line or after a semicolon."""
    rows: dict[str, list[Row]] = {}
    for said in saids:
        if said.row.definite:
            rows.setdefault(said.row.call, []).append(said.row)
    for call, meanings in rows.items():
        name = shown(call).lower().replace("nt", "nt?")
        # A call's words end where the next call is given.
        lead = rf"(^|[\n;,] *){name}[ :=]((?!, *\d(nt?|[♣♦♥♠]) ?[:=])[^\n;])*?"
        if tests := list(_denials(cell, lead, meanings)):
            yield Claim(cell, has(cell) & any_of(*tests), meanings[0])


def _denials(cell: str, lead: str, rows: Sequence[Row]) -> Iterator[Test]:
    texts = [words(row).lower() for row in rows]
    if all(re.search(_POINTS, text) for text in texts):
        ranges = sorted({each for text in texts for each in re.findall(_POINTS, text)})
        # "11-21" narrows "11+" and does not deny it.
        right = (re.sub(" ?[-–] ?", " ?[-–] ?", each).replace("+", " ?[-–+]") for each in ranges)
        yield matches(cell, lead + _POINTS) & ~matches(cell, rf"{lead}(?<!\d)({'|'.join(right)})")
    lengths = [each for text in texts for each in re.findall(_LENGTH, text)]
    for suit in dict.fromkeys(suit for _, suit in lengths):
        counts = "".join(sorted({count for count, each in lengths if each == suit}))
        given = rf"{lead}(?<![\d-])[0-9]\+ ?{suit}"
        yield matches(cell, given) & ~matches(cell, given.replace("[0-9]", f"[{counts}]"))
    remarks = frozenset.intersection(*(frozenset(reading_of(row).remarks) for row in rows))
    for remark in sorted(remarks & _OPPOSITES.keys()):
        denial = rf"(?<!not )\b({_OPPOSITES[remark]})\b"
        if not any(re.search(denial, text) for text in texts):
            yield matches(cell, lead + denial) & ~matches(cell, rf"{lead}(?<!non-)\b{remark}")
