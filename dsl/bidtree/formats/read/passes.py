"""Rewrites the passes in an outline as the language has them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from bidtree.formats.read.labels import call_label, words_label
from bidtree.formats.read.outline import Entry
from bidtree.rules.auctions import opening_seats

if TYPE_CHECKING:
    from bidtree.formats.read.outline import Part


def openings(parts: list[Part], when: int, passers: tuple[bool, ...] = ()) -> Iterator[Part]:
    """What follows a pass before the opening stands beside it, under a condition on the seat."""
    for part in parts:
        if not isinstance(part, Entry):
            yield part
            continue
        within = part.when & when
        seats = within & opening_seats(passers, part.label.ours)
        if passers and not seats:
            said = "-".join(["P" if ours else "(P)" for ours in passers] + [part.label.text])
            yield replace(part, label=words_label(said, part.label.ours), when=within or when)
        elif _is_pass(part):
            yield from _leaf(replace(part, when=seats))
            yield from openings(_calls(part), within, (*passers, part.label.ours))
        else:
            yield replace(part, when=seats) if passers else part


def continuations(parts: list[Part], after_ours: bool) -> list[Part]:
    """Their pass holds no continuations, and ours is written between two calls of theirs."""
    found: list[Part] = []
    our_pass = None
    for part in parts:
        if not isinstance(part, Entry) or part.label.ours:
            found.append(part)
            our_pass = None
        elif not after_ours:
            if our_pass is None:
                found.append(our_pass := Entry(part.where, call_label("P")))
            our_pass.parts.append(part)
        elif _is_pass(part):
            found += _leaf(part)
            for below in continuations(_calls(part), after_ours=False):
                if isinstance(below, Entry):
                    below.when &= part.when
                found.append(below)
        else:
            found.append(part)
    return found


def _is_pass(entry: Entry) -> bool:
    return entry.label.call == "P" and not entry.label.tag


def _calls(entry: Entry) -> list[Part]:
    return [part for part in entry.parts if hasattr(part, "parts")]


def _leaf(entry: Entry) -> list[Part]:
    notes: list[Part] = [part for part in entry.parts if not hasattr(part, "parts")]
    return [replace(entry, parts=notes)] if entry.meaning or notes else []
