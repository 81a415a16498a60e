"""Finds the rows in a table or a sheet, however its columns are laid out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report
from bidtree.compiler.spelling import words_call
from bidtree.formats.read.labels import same
from bidtree.formats.read.notes.blocks import Grid
from bidtree.formats.read.notes.calls import auctions_in
from bidtree.formats.read.notes.cells import entry_for, steps_in
from bidtree.formats.read.notes.columns import (
    CALL_ROLES,
    NOTHING_SAID,
    WIDEST,
    Cells,
    Column,
    calls_in,
    cell_in,
    columns_of,
    first_with_calls,
    holds_rows,
    in_bidding_order,
    repeats_above,
    role_of,
    with_opponents,
    with_overcaller,
)
from bidtree.formats.read.notes.cues import is_legal
from bidtree.formats.read.notes.entries import Entry, Group, Prose, row_entry
from bidtree.formats.read.notes.markup import BREAK, bare
from bidtree.formats.read.notes.rows import Row, read_auction, read_row
from bidtree.rules.calls import RANK

_BETWEEN_AUCTIONS = re.compile(r"[,;] | or | / ")
_DITTO = ('"', "''", "〃", "”", "″", "ditto", "→", "↳", "...", "…")


class Tables:
    def __init__(self, file: str, report: Report) -> None:
        self._file, self._report = file, report
        self._first_row = 0
        """The line of the grid's marked header."""

    def read(self, grid: Grid) -> Iterator[Prose | Group]:
        """A title or a new header in the middle of a grid starts another table."""
        header: Cells | None = None
        body: list[Cells] = []
        is_headed = False
        self._first_row = grid.rows[0][0] if grid.has_header else 0
        for at, (line, cells) in enumerate(grid.rows):
            if body:
                cells = _without_dittos(cells, body[-1][1])
            filled = [cell for cell in cells if cell.strip()]
            is_marked = (at == 0 and grid.has_header) or (not body and _is_crossed(grid, at))
            is_title = len(filled) == 1 and _is_title(cells, body)
            is_header = not is_title and _is_header(filled, is_marked, not (body or is_headed))
            if is_title or is_header:
                yield from self._table(header, body, is_last=False)
                body = []
            if is_title:
                yield Prose(line, filled[0].strip(), filled[0].strip())
            elif is_header:
                header = line, cells
                is_headed = any(role_of(x) or read_auction(x.strip()) for x in filled)
            elif filled:
                body.append((line, cells))
        yield from self._table(header, body, is_last=True)

    def _table(
        self, header: Cells | None, body: list[Cells], *, is_last: bool
    ) -> Iterator[Prose | Group]:
        if not body:
            if header and is_last:
                yield _as_prose(header, [])
            return
        if header and (auction := _asked_auction(header[1], body)):
            yield _as_prose(header, body)._replace(lead=f"After {auction}:")
            return
        body = [(line, each) for line, cells in body for each in _unstacked(cells)]
        if header and (stacked := _stacked(header[1][0])):
            for auction in stacked:
                yield from self._table((header[0], [auction, *header[1][1:]]), body, is_last=False)
            return
        if header:
            header, body = in_bidding_order(header, body)
        columns = columns_of(header[1] if header else [], body)
        if not holds_rows(columns, body):
            yield _as_prose(header, body)
            self._check_prose(columns, body)
            return
        line = header[0] if header else body[0][0]
        columns, is_clear = with_overcaller(columns)
        if not is_clear:
            hint = 'head a column "They" or "We"'
            self._report.warn(Where(self._file, line), "the overcalls are taken to be theirs", hint)
        columns, is_clear = with_opponents(columns, body)
        if not is_clear:
            message = "the side of the first seat is taken to be ours"
            self._report.warn(Where(self._file, line), message, "end each row with a call of ours")
        if crossed := self._crossed(line, columns, body):
            yield from crossed
            return
        if parallel := _parallel(columns):
            for part in parallel:
                rows = [x for x in body if cell_in(x[1], part[0]) not in NOTHING_SAID]
                if entries := self._entries(part, rows):
                    yield self._group(line, part, entries)
            return
        parts = self._side_by_side(line, columns, body)
        for _, run in groupby(parts, lambda part: first_with_calls(part).title):
            alike = list(run)
            if entries := [entry for part in alike for entry in self._entries(part, body)]:
                yield self._group(line, alike[0], entries)

    def _check_prose(self, columns: list[Column], body: list[Cells]) -> None:
        if len(columns) > WIDEST or not any(column.has_calls for column in columns):
            for line, cells in body:
                if any((row := read_row(cell.strip())) and row.gap for cell in cells) or (
                    read_auction(cells[0]) and len(cells) > 1
                ):
                    message = "this table has no column of calls, so the row is kept as text"
                    self._report.keep_as_text(Where(self._file, line), message)

    def _crossed(self, line: int, columns: list[Column], body: list[Cells]) -> list[Group]:
        """A table with calls down its side and along its top has a meaning at each crossing."""
        side, *others = columns
        tops = [(column, read_auction(column.title)) for column in others]
        found = [(column, row) for column, row in tops if row and not column.has_calls]
        if len(found) < 2 or len(found) < len(others) or not side.has_calls:
            return []
        sides = [row for _, cells in body[:20] if (row := read_auction(cell_in(cells, side)))]
        pairs = [(top.labels, row.labels) for _, top in found for row in sides]
        if sum(is_legal(a + b) for a, b in pairs) >= sum(is_legal(b + a) for a, b in pairs):
            return [
                Group(
                    self._entries(
                        [side, x._replace(title="")], [r for r in body if cell_in(r[1], x)]
                    ),
                    Entry(line, top),
                )
                for x, top in found
            ]
        groups = []
        for at, cells in body:
            row = read_auction(cell_in(cells, side)) or Row((words_call(cell_in(cells, side)),))
            entries = [row_entry(at, top, text) for x, top in found if (text := cell_in(cells, x))]
            groups += [Group(entries, Entry(at, row))] if entries else []
        return groups

    def _side_by_side(
        self, line: int, columns: list[Column], body: list[Cells]
    ) -> list[list[Column]]:
        """Further pairs of columns go on with the list, or reply to the row on their left."""
        first = next(at for at, column in enumerate(columns) if column.has_calls)
        starts = [
            at
            for at in range(first + 2, len(columns))
            if columns[at].has_calls and not columns[at - 1].has_calls
        ]
        if not starts:
            return [columns]
        left, right = columns[first], columns[starts[0]]
        if left.role and right.role and left.title != right.title:
            return [columns]
        filled = [bool(cell_in(cells, left)) for _, cells in body if cell_in(cells, right)]
        is_staggered = not any(filled) or any(lower > upper for upper, lower in pairwise(filled))
        if is_staggered and left.title == right.title and not any(auctions_in(left.title)):
            return [columns]
        if not (left.title and right.title):
            if is_staggered:
                return [columns]
            if not all(filled):
                message = "the calls on the right are read as replies to those on the left"
                self._report.warn(Where(self._file, line), message, "give the columns a header")
                return [columns]
        return [columns[start:end] for start, end in pairwise([0, *starts, len(columns)])]

    def _group(self, line: int, columns: list[Column], entries: list[Entry]) -> Group:
        first = next(at for at, column in enumerate(columns) if column.has_calls)
        title = columns[first].title
        beside = columns[first + 1] if first + 1 < len(columns) else None
        text = (
            beside.title if beside and not beside.role and beside.title not in NOTHING_SAID else ""
        )
        if row := read_auction(title):
            return Group(entries, row_entry(line, row, text))
        lead = bare(text if any(auctions_in(bare(text).text)) else title).text
        return Group(entries, None, lead, entries[0].line == self._first_row)

    def _entries(self, columns: list[Column], body: list[Cells]) -> list[Entry]:
        """A call replies to the nearest one that stands to its left, in its row or above."""
        tops: list[Entry] = []
        above: list[tuple[tuple[int, int], Entry]] = []
        inherits = repeats_above(columns, body)
        zigzag = self._players(columns, body)
        for line, cells in body:
            steps = steps_in(columns, cells)
            if not steps:
                if texts := [text for column in columns if (text := cell_in(cells, column))]:
                    remark = Entry(line, None, ", ".join(texts))
                    (above[-1][1].below if above else tops).append(remark)
                continue
            if not inherits:
                above = [each for each in above if each[0] >= steps[0].place]
            for step in steps:
                place = step.place
                if zigzag and above:
                    (turn, _), last = above[-1]
                    place = turn + (place[0] - columns[0].at - turn) % zigzag, 0
                elif zigzag:
                    place = 0, 0
                while above and above[-1][0] >= place:
                    above.pop()
                entry = entry_for(line, step)
                siblings = above[-1][1].below if above else tops
                if above and place[1] and cells[place[0]].lstrip()[0] in "-–":
                    message = "this row is read as a reply to the row above"
                    if (parent := above[-1][1].row) and parent.labels[1:]:
                        self._report.warn(Where(self._file, line), message, "write its auction")
                last = siblings[-1] if siblings else entry
                if siblings and step is not steps[-1] and not entry.text and _is_same(last, entry):
                    entry = last
                else:
                    siblings.append(entry)
                above.append((place, entry))
        return tops

    def _players(self, columns: list[Column], body: list[Cells]) -> int:
        """How many columns hold one auction that goes on from line to line, or else 0."""
        calls = [column for column in columns if column.has_calls]
        is_player = calls[0].role == "seat" or calls[0].title.lower() in ("opener", "you")
        is_table = len(calls) == 2 or [column.role for column in calls] == ["seat"] * 4
        if not (is_player and is_table) or calls[0] != columns[0] or len(body) < 2:
            return 0
        first, second = (steps_in(columns, cells) for _, cells in body[:2])
        labels = tuple(x for step in first + second[:1] for x in step.row.labels)
        if len(labels) != len(calls) + 1 or not is_legal(labels) or len(first) != len(calls):
            return 0
        if second[0].place[0] != calls[0].at or (len(calls) == 4 and first[-1].cells):
            return 0
        message = "this row is read as going on from the one above"
        self._report.warn(Where(self._file, body[1][0]), message, "give each round a column")
        return len(calls)


def _parallel(columns: list[Column]) -> list[list[Column]]:
    """Columns of calls that each have an auction above them may share the meanings."""
    calls = [column for column in columns if column.has_calls]
    is_headed = all(any(auctions_in(bare(column.title).text)) for column in calls)
    if len(calls) < 2 or not is_headed or calls != columns[: len(calls)]:
        return []
    return [[column, *columns[len(calls) :]] for column in calls]


def _stacked(title: str) -> list[str]:
    """The auctions that share a header, a line each. The rounds of one auction are not such."""
    lines = title.split(BREAK) if BREAK in title else _BETWEEN_AUCTIONS.split(title)
    rows = [row for line in lines if lines[1:] and (row := read_auction(line))]
    if not 1 < len(rows) == len(lines) <= WIDEST:
        return []
    one, other = rows[0].labels, rows[1].labels
    is_alike = len(one) == len(other) and (
        len(one) == 1 or rows[0].is_open or any(map(same, one, other))
    )
    if BREAK not in title:
        return (
            lines
            if one[1:] and other[1:] and RANK.get(other[0].plain, 99) < RANK.get(one[-1].plain, 0)
            else []
        )
    is_alike &= one[0].ours == other[0].ours
    return lines if is_alike or not is_legal(one + other) else []


def _unstacked(cells: list[str]) -> list[list[str]]:
    """A row for each auction in the first cell. A cell with as many lines gives one to each."""
    stacked = _stacked(cells[0])
    parts = [stacked, *(cell.split(BREAK) for cell in cells[1:])]
    return [
        [lines[at] if len(lines) == len(stacked) else BREAK.join(lines) for lines in parts]
        for at in range(len(stacked))
    ] or [cells]


def _asked_auction(titles: list[str], body: list[Cells]) -> str:
    """The auction in a diagram of two or four seats, where a question mark is our next call."""
    cells = [cell.strip() for _, row in body for cell in row if cell.strip()]
    roles = [role_of(title) for title in titles]
    is_ours = len(roles) == 2 and {*roles} <= {"seat", "calls"}
    if not (is_ours or (len(roles) == 4 and {*roles} <= {*CALL_ROLES})) or cells[-1] != "?":
        return ""
    calls = [bare(cell).text for cell in cells[:-1]]
    turns = (f"({x})" if (len(calls) - at) % 2 and not is_ours else x for at, x in enumerate(calls))
    return "-".join(turns) if all(map(read_auction, calls)) else ""


def _without_dittos(cells: list[str], above: list[str]) -> list[str]:
    return [
        above[at] if cell.strip().lower() in _DITTO and at < len(above) else cell
        for at, cell in enumerate(cells)
    ]


def _is_crossed(grid: Grid, at: int) -> bool:
    """Whether a row has calls along the top, with an empty corner above those down the side."""
    corner, *tops = grid.rows[at][1] or [""]
    side = [cell for _, cells in grid.rows[at + 1 : at + 2] for cell in cells[:1]]
    calls = [*filter(str.strip, tops), *side]
    return not corner.strip() and len(calls) > 1 + len(side) > 1 and all(map(read_auction, calls))


def _is_title(cells: list[str], body: list[Cells]) -> bool:
    """Whether a row's only cell is words that stand above the rows, and not beside them."""
    at, text = next((at, cell) for at, cell in enumerate(cells) if cell.strip())
    if calls_in(text)[1] or (len(cells) == 1 and read_row(text.strip())):
        return False
    return not body or at <= next(at for at, cell in enumerate(body[0][1]) if cell.strip())


def _is_header(filled: list[str], is_marked: bool, is_due: bool) -> bool:
    roles = [role_of(cell) for cell in filled]
    if not filled or not any(calls_in(cell)[1] for cell in filled):
        return bool(filled) and (is_marked or is_due or sum(map(bool, roles)) > 1)
    first = calls_in(filled[0])[1]
    if first is None or (len(filled) > 1 and all(map(read_auction, filled)) and is_marked):
        return is_marked or (is_due and roles[0] in CALL_ROLES)
    # Markdown needs a header, so a table that has none gives up its first row.
    is_titled = "meaning" in roles or (
        is_marked and len(filled) > 1 and (filled[1].strip() in NOTHING_SAID or BREAK in filled[0])
    )
    return is_titled or (is_marked and (first.is_open or len(filled) == 1) and not first.meaning)


def _is_same(one: Entry, other: Entry) -> bool:
    keys = [[(x.choices, x.ours) for x in each.row.labels] for each in (one, other) if each.row]
    return len(keys) == 2 and keys[0] == keys[1] and one.when == other.when


def _as_prose(header: Cells | None, body: list[Cells]) -> Prose:
    rows = [header[1] if header else [], *(cells for _, cells in body)]
    width = max(map(len, rows))
    rows[:1] = rows[0] + [""] * (width - len(rows[0])), ["---"] * width
    lines = (
        " | ".join(x.strip().replace("|", "\\|").replace(BREAK, " ") for x in row) for row in rows
    )
    return Prose((header or body[0])[0], "\n".join(f"| {line} |" for line in lines), "")
