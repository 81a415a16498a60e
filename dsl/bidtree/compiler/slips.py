"""Slips that leave a legal tree: dead links, unknown words and names, misplaced conventions."""

from __future__ import annotations

import re
from collections.abc import Iterator

from bidtree.common.diagnostics import Diagnostic, Where, error, notice, warning
from bidtree.compiler import written
from bidtree.compiler.claims import Branch
from bidtree.rules.auctions import show_auction
from bidtree.rules.calls import RANK, show_call
from bidtree.rules.strains import BY_LETTER
from bidtree.text.markdown import fragments
from bidtree.text.names import NAME
from bidtree.tree import meanings
from bidtree.tree.model import Note, Row, System, walk_items

_LENGTH_IN_A_NAME = re.compile(rf"[0-9]\+({NAME})\b")
_MEANS_EITHER = re.compile(r"\b(?:an?|any|either|no|not|without|denies|have|for)\W*$", re.I)


def in_texts(system: System) -> Iterator[Diagnostic]:
    linking: dict[tuple[str, Where], None] = {(system.description, system.where): None}
    cases = (item for rule in system.rules for case in rule.cases for item in case.items)
    for item in walk_items([*system.items, *cases]):
        if isinstance(item, Row):
            text = item.says.meaning
            if "+" in text and item.where.file.endswith(".py"):
                yield from _unbound_names(item)
            if item.says.shows and (fault := meanings.reader().fault_in_shows(item)):
                yield error(item.where, *fault)
        elif isinstance(item, Note):
            text = item.text
        else:
            continue
        if "#" in text:
            linking[text, item.where] = None
    for text, where in linking:
        for fragment in fragments(text):
            if not system.target(fragment):
                hint = "link to an auction, as in #1N-2C, or to a section's title"
                yield warning(where, f"the link to #{fragment} leads nowhere", hint)


def _unbound_names(row: Row) -> Iterator[Diagnostic]:
    for found in _LENGTH_IN_A_NAME.finditer(row.meaning):
        if not _MEANS_EITHER.search(row.meaning[max(found.start() - 12, 0) : found.start()]):
            name = found[1]
            message = f'{name} stands for no suit here, so "{found[0]}" is printed as it is'
            yield notice(row.where, message, f"name the suit, or bind {name[-1]} in a call above")


def misplaced(expected: written.Expect, branch: Branch) -> tuple[str, str] | None:
    """The message and hint, if the auction is plainly not the one that a convention was given."""
    if expected.is_trumps and branch.trumps not in ("", expected.bid):
        given, agreed = BY_LETTER[expected.bid].plural, BY_LETTER[branch.trumps].plural
        message = f"this convention takes {given} as trumps, but its rule has {agreed} agreed"
        return message, "give it the suit that trumps= names"
    if branch.is_general or branch.position.vague or not branch.row:
        return None
    calls = [row for row in branch.row.trail() if row.ours == expected.ours and row.call != "P"]
    here = f"but it stands after {show_auction(branch.auction)}"
    if expected.bid in RANK:
        last = calls[-1] if calls else None
        if last and last.call != expected.bid and (last.call[-1] == "N" or _is_plain(last)):
            hint = f'give it over="{last.call}"' if last.call[-1] == "N" else "move it"
            return f"this convention answers {show_call(expected.bid)}, {here}", hint
    elif all(map(_is_plain, calls)) and (suits := {row.call[1] for row in calls} - {"N"}):
        if expected.bid in suits:
            return None
        whose, suit = "our" if expected.ours else "their", BY_LETTER[expected.bid].plural
        return f"this convention takes {suit} as {whose} suit, {here}", "pass the suit that was bid"
    return None


def _is_plain(row: Row) -> bool:
    return row.call in RANK and row.says.natural and not row.says.agrees
