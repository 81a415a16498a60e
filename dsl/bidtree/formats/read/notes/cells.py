"""Reads one row of a table: its calls, and what the cells beside them say."""

from __future__ import annotations

import re
from typing import NamedTuple

from bidtree.compiler.spelling import words_call
from bidtree.formats.read.notes.columns import (
    NOTHING_SAID,
    Column,
    calls_in,
    cell_in,
    first_with_calls,
    step_in,
)
from bidtree.formats.read.notes.cues import seats_in
from bidtree.formats.read.notes.entries import Entry, row_entry
from bidtree.formats.read.notes.markup import BREAK, bare
from bidtree.formats.read.notes.rows import FURTHER_ROW, Row, read_auction, read_row
from bidtree.rules.conditions import ALWAYS, condition


class Step(NamedTuple):
    """A call in a row of the grid, and the cells that speak of it."""

    place: tuple[int, int]
    """Its column, and how far it is indented there."""
    row: Row
    cells: list[tuple[Column, str]]


def steps_in(columns: list[Column], cells: list[str]) -> list[Step]:
    steps: list[Step] = []
    before: list[tuple[Column, str]] = []
    filled = [(column, text) for column in columns if (text := cell_in(cells, column))]
    first = first_with_calls(columns)
    for at, (column, text) in enumerate(filled):
        is_last = at == len(filled) - 1
        # In a staircase, each meaning stands in the column of the replies.
        may_be_call = column.has_calls or not (steps or column.role or is_last or column < first)
        indent, row = calls_in(cells[column.at]) if may_be_call else (0, None)
        if column.has_calls and not row and text not in NOTHING_SAID:
            row = read_row(text) if (not steps or column.role) and not text[0].isalpha() else None
            if not row and not is_last and (not steps or column.role):
                row = step_in(text) or Row((words_call(bare(text).text),))
        if row and steps and is_last and row.is_shape and not column.role:
            row = None
        if row:
            if column.role == "theirs" or column.is_opponent:
                row = row._replace(labels=tuple(x._replace(ours=False) for x in row.labels))
            listed = _listed(text) if steps and is_last and column.role == "calls" else []
            steps += (Step((column.at, indent), each, []) for each in listed or [row])
        elif steps and not (column.has_calls and text in NOTHING_SAID):
            steps[-1].cells.append((column, text))
        elif not column.has_calls:
            before.append((column, text))
    if steps:
        is_said = any(step.cells or step.row.meaning for step in steps)
        steps[-1].cells.extend(
            (column._replace(role="note") if is_said and not column.role else column, text)
            for column, text in before
            if not text.isdigit() or column.role
        )
    return steps


def entry_for(line: int, step: Step) -> Entry:
    parts = [step.row.meaning] if step.row.meaning else []
    below: list[Entry] = []
    alert, announce, when = False, "", ALWAYS
    has_meaning = any(column.role != "note" for column, _ in step.cells)
    for column, text in step.cells:
        text, replies = _replies(text, has_meaning=bool(parts))
        below += [row_entry(line, row, row.meaning) for row in replies]
        if column.role == "alert" and len(text) < 6:
            alert = text.lower() not in NOTHING_SAID
        elif text in NOTHING_SAID[:4]:
            continue
        elif column.role == "announce" and text.lower() not in (*NOTHING_SAID, "yes"):
            announce = text
        elif column.role == "when" and (seats := _seats(text)):
            when = seats
        elif column.role == "note" and has_meaning:
            below.append(Entry(line, None, text))
        else:
            parts.append(
                _with_title(column, text)
                if len(step.cells) > 1 or text[-1] in "0123456789+"
                else text
            )
    entry = row_entry(line, step.row, ", ".join(parts), alert=alert)
    entry.says = entry.says._replace(announce=announce or entry.says.announce)
    entry.below += below
    entry.when &= when
    return entry


def _replies(cell: str, *, has_meaning: bool) -> tuple[str, list[Row]]:
    """A cell's own text, and the rows that it lists after that or after the meaning."""
    if has_meaning and (rows := _listed(cell)):
        return "", rows
    first, _, others = cell.partition(BREAK)
    rows = _listed(others)
    # After a dash, "5♥" may as well be a length.
    is_list = rows and not read_row(first) and all(row.gap != "-" for row in rows)
    return (first.strip(), rows) if is_list else (cell, [])


def _listed(text: str) -> list[Row]:
    """The rows in a text that holds nothing else."""
    parts = (part.strip() for line in text.split(BREAK) for part in FURTHER_ROW.split(line))
    rows = [read_row(part) for part in parts]
    return list(filter(None, rows)) if all(row and row.gap for row in rows) else []


def _seats(text: str) -> int:
    if re.fullmatch(r"[1-4](?:[,/ ]*[1-4])*", text):
        return condition(int(seat) for seat in re.findall("[1-4]", text))
    return ALWAYS if text.lower() in ("any", "all") else seats_in(f"{text} seat")


def _with_title(column: Column, text: str) -> str:
    """`15-17` and `yes` mean nothing without the title of their column."""
    title = bare(column.title).text
    if not title or column.role in ("meaning", "note") or column.has_calls or len(title) > 20:
        return text
    if re.fullmatch(r"[-–+0-9 ]+", text) and re.fullmatch(
        r"(?i)hcp|points|pts|cards|[♣♦♥♠]", title
    ):
        return f"{text} {title}" if title.isascii() else text + title
    is_bare = re.fullmatch(r"(?i)[-–+0-9 ]+|yes|no|[ynx✓✔✗]", text) or column.role
    is_call = read_auction(text) is not None
    return f"{title}: {text}" if is_bare or is_call or title.lower().startswith("vul") else text
