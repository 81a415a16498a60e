"""Tells what each column of a table holds, from its title and its cells."""

from __future__ import annotations

import re
from itertools import dropwhile
from typing import NamedTuple

from bidtree.formats.read.labels import read_sequence
from bidtree.formats.read.notes.calls import auctions_in
from bidtree.formats.read.notes.cues import is_legal
from bidtree.formats.read.notes.markup import bare
from bidtree.formats.read.notes.rows import Row, read_auction, read_row

_ROLES = {
    "theirs": r"(?:(?:if|when) )?(?:lho|rho|opp(?!osite)\w*|they|their)(?:['’]s?)?(?: \w+){0,2}"
    r"|them|against|vs\.?|versus|intervention|interference",
    "overcall": r"overcall(?:er)?",
    "seat": r"(?:west|north|east|south|[wnes])",
    "calls": r"(?:(?:our|my|your|the|1st|2nd|3rd|first|second|third|opener.s|responder.s) )?"
    r"(?:(?:re)?bid(?:s|ding)?|calls?|auctions?|sequences?|open(?:er|ings?)|respon(?:der|ses?)|we|us"
    r"|repl(?:y|ies)|answers?|round|level|context|history|after|advancer?|you|partner)"
    r"(?: (?:bids?|opens?|rebids?|sequence|so far|[0-9]+))?",
    "meaning": r"(?:meaning|description|explanation|show|definition|agreement|hand(?: type)?)s?",
    "alert": r"(?:alert\w*\??|!)",
    "announce": r"announce\w*",
    "note": r"(?:notes?|comments?|remarks?|examples?)",
    "when": r"(?:seats?|position)",
    "contract": r"(?:final )?contracts?",
}
_ROLE = re.compile("(?i)" + "|".join(f"(?P<{role}>{words})" for role, words in _ROLES.items()))
CALL_ROLES = ("theirs", "overcall", "seat", "calls")
NOTHING_SAID = ("", "-", "–", "—", "no", "n", "false", "0", "☐")
_INDENT = re.compile(r"(?:\s|[↳→⤷└├│─>•·]|[-–]+(?= ?(?:[1-7](?:[♣♦♥♠!CDHSNMm])|\(|[XP]\b)))*")
_ROUNDS = [
    re.compile(words)
    for words in (
        "opening|auction|context|history|after|round 1",
        "response|round 2",
        "(?:opener.s )?rebid|round 3",
        "responder.s rebid|round 4",
        "bid|call",
    )
]
_DESCRIBES = re.compile(r"(?i)\b(?:transfers?|to|suits?|length|shape|cards)\b")
_STEP = re.compile(r"(?i)(?:(?:\+|step ?)([1-9])|([1-9])(?:st|nd|rd|th) step)(!?)")
WIDEST = 200

Cells = tuple[int, list[str]]
"""A row of the grid, with its line."""


class Column(NamedTuple):
    at: int
    title: str
    role: str
    has_calls: bool
    is_opponent: bool = False
    """Whether it is a seat on their side."""


def in_bidding_order(header: Cells, body: list[Cells]) -> tuple[Cells, list[Cells]]:
    """Columns whose titles tell their rounds may stand in any order."""
    titles = [title.strip().lower() for title in header[1]]
    roles = [role_of(title) for title in titles]
    calls = [at for at, role in enumerate(roles) if role == "calls"]
    rounds = [
        next((n for n, x in enumerate(_ROUNDS) if x.fullmatch(titles[at])), -1) for at in calls
    ]
    is_one_list = roles.count("meaning") == 1
    if not is_one_list or -1 in rounds or len(set(rounds)) < max(2, len(rounds)):
        return header, body
    is_in_order = rounds == sorted(rounds) and roles[calls[0] + 1] == "calls"
    if is_in_order or "theirs" in roles or "overcall" in roles:
        return header, body
    texts = (cells[at] for _, cells in body for at in calls if at < len(cells))
    if any((row := read_row(text.strip())) and row.meaning for text in texts):
        return header, body
    first = [at for _, at in sorted(zip(rounds, calls, strict=True))]
    order = first + [at for at in range(len(titles)) if at not in first]
    rows = [
        (line, [cells[at] if at < len(cells) else "" for at in order] + cells[len(order) :])
        for line, cells in (header, *body)
    ]
    return rows[0], rows[1:]


def columns_of(titles: list[str], body: list[Cells]) -> list[Column]:
    filled: dict[int, list[str]] = {}
    for _, cells in body:
        for at, cell in enumerate(cells):
            if cell.strip():
                filled.setdefault(at, []).append(cell)
    columns: list[Column] = []
    for at, cells in sorted(filled.items()):
        title = titles[at].strip() if at < len(titles) else ""
        if not (title or columns):
            # An auction may stand over an empty column at the left.
            title = next((x.strip() for x in titles[:at] if read_auction(x)), "")
        role, sample = role_of(title), [x for x in cells[:200] if x.strip() not in NOTHING_SAID]
        rows = [row for cell in sample if (row := calls_in(cell)[1])]
        if role in CALL_ROLES:
            has_calls = bool(rows) or any(read_row(x.strip()) or step_in(x) for x in sample)
        elif not columns and len(filled) == 2 and (top := read_auction(title)) and top.is_open:
            has_calls = True
        elif any(column.has_calls for column in columns):
            # A meaning may look like a call, as "4♥" does.
            is_last = at == max(filled)
            is_parallel = all(any(auctions_in(x)) for x in (title, columns[0].title))
            whole = sum(not row.meaning and (is_parallel or not row.is_shape) for row in rows)
            describes = _DESCRIBES.search(title) and not any(auctions_in(title))
            has_calls = not (role or is_last or describes) and 2 * whole >= len(sample) > 0
        else:
            has_calls = not role and 2 * len(rows) >= len(sample) > 0
        columns.append(Column(at, title, role, has_calls))
    return columns


def with_overcaller(columns: list[Column]) -> tuple[list[Column], bool]:
    """Either an overcall or the opening before it is theirs. Tells whether it is clear which."""
    calls = [column for column in columns if column.has_calls]
    overcall = next((column for column in calls if column.role == "overcall"), None)
    if overcall is None:
        return columns, True
    at = calls.index(overcall)
    following = calls[at + 1].title.lower() if calls[at + 1 :] else "advance"
    theirs = calls[:at][-1:] if "advance" in following else [overcall]
    is_clear = bool(re.search(r"advance|responder|\b(?:we|us|our|you|my)", following))
    if any(column.role == "theirs" for column in calls):
        theirs, is_clear = [], True
    return [x._replace(role="theirs") if x in theirs else x for x in columns], is_clear


def with_opponents(columns: list[Column], body: list[Cells]) -> tuple[list[Column], bool]:
    """Our side makes the calls that the rows explain. If both do, it is taken to sit first."""
    seats = {x: x.title.strip("*_` ")[0].upper() in "NS" for x in columns if x.role == "seat"}
    if len(set(seats.values())) < 2:
        return columns, True
    last: set[bool] = set()
    has_action = False
    for _, cells in body:
        rows = ((side, calls_in(cell_in(cells, x))[1]) for x, side in seats.items())
        calls = [(side, row) for side, row in rows if row]
        last.update(side for side, _ in calls[-1:])
        has_action |= any(row.labels[-1].plain != "P" for _, row in calls[-1:])
    # Passes may do no more than fill each line.
    is_clear = len(last) == 1 and has_action
    ours = min(last) if is_clear else next(iter(seats.values()))
    return [x._replace(is_opponent=seats.get(x, ours) != ours) for x in columns], is_clear


def holds_rows(columns: list[Column], body: list[Cells]) -> bool:
    """A sample auction does not, nor a chart of what to bid with each hand."""
    calls = [column for column in columns if column.has_calls]
    if not calls or len(columns) > WIDEST:
        return False
    words = [
        column
        for column in columns
        if not column.has_calls
        and not all(read_auction(cell_in(cells, column) or "P") for _, cells in body[:200])
    ]
    if any(column.at > calls[0].at for column in words):
        return True
    if any(column.role == "meaning" for column in columns):
        return True
    rows = (read_row(cell_in(cells, column)) for _, cells in body for column in calls)
    return any(row and row.meaning for row in rows) or (
        len(columns) == 2 and not words and not _is_one_auction(body)
    )


def _is_one_auction(body: list[Cells]) -> bool:
    rows = [read_auction(cell) for _, cells in body[:20] for cell in cells if cell.strip()]
    calls = tuple(label for row in rows if row for label in row.labels)
    return len(body) > 1 and is_legal(calls)


def first_with_calls(columns: list[Column]) -> Column:
    return next(column for column in columns if column.has_calls)


def cell_in(cells: list[str], column: Column) -> str:
    return cells[column.at].strip() if column.at < len(cells) else ""


def role_of(title: str) -> str:
    found = _ROLE.fullmatch(bare(title.strip()).text.rstrip(":"))
    return (found.lastgroup or "") if found else ""


def calls_in(cell: str) -> tuple[int, Row | None]:
    """How far a cell is indented, and the calls that it holds, with at most a name beside them."""
    indent = _INDENT.match(cell)
    assert indent
    text = cell[indent.end() :].strip()
    row = read_auction(text) or read_row(text)
    if row and row.gap == "-" and " " not in text:
        row = Row(read_sequence(bare(text).text).labels)
    if row and row.meaning and not (row.gap or row.meaning[0] == "(" or len(row.labels) > 1):
        row = None
    return indent.end() if indent[0] != " " else 0, row


def step_in(cell: str) -> Row | None:
    """`+2`, `Step 2` or `2nd step`, which are calls only in a column of calls."""
    found = _STEP.fullmatch(bare(cell.strip()).text)
    return read_auction(f"{found[1] or found[2]} step{found[3]}") if found else None


def repeats_above(columns: list[Column], body: list[Cells]) -> bool:
    """Whether an empty cell repeats the one above. Not if such cells mark the openings."""
    first = first_with_calls(columns)
    cells = [cell_in(row, first) for _, row in body]
    below = list(dropwhile(lambda cell: not cell, cells))
    return len(below) == len(cells) or 2 * below.count("") >= len(below)
