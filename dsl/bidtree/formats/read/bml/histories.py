"""Finds the auction that a table continues, where its author took a short cut."""

import re
from collections.abc import Sequence

from bidtree.compiler.patterns import is_possible
from bidtree.compiler.spelling import Written, plain_call
from bidtree.compiler.written import Dialect
from bidtree.formats.read.labels import read_sequence
from bidtree.rules import auctions

Labels = tuple[Written, ...]


def spelled(labels: Sequence[Written]) -> str:
    return "-".join(auctions.label(label.text, label.ours) for label in labels)


def same(one: Written, other: Written) -> bool:
    return one.ours == other.ours and one.choices == other.choices


def heading_auction(title: str, dialect: Dialect) -> Labels:
    """The auction in a heading: a sequence among its words, or one call that is all of it."""
    words = title.split()
    for candidate in (title.rstrip(":"), *(word.strip(":,.") for word in words[:20])):
        labels = read_sequence(candidate).labels if re.match(r"\(?[1-7Pp]", candidate) else ()
        is_enough = len(labels) > 1 or (len(words) == 1 and any(map(str.isdigit, title)))
        is_calls = labels and all(label.understood for label in labels)
        if is_calls and is_enough and is_possible(labels, dialect):
            return labels
    return ()


def hanging_point(auction: Labels, tops: list[Written], dialect: Dialect) -> Labels:
    """The calls that come before a table with these top rows, under a heading with `auction`."""
    first = tops[0]
    if not auction or same(first, auction[0]):
        return ()
    if len(auction) == 1 and any(same(top, auction[0]) for top in tops):
        return ()
    last = auction[-1]
    if first.ours == last.ours and set(first.choices) & set(last.choices):
        is_reply = not first.plain and is_possible((*auction, first), dialect) and len(tops) > 1
        if not is_reply or same(first, last):
            return auction[:-1]
    replies = sum(is_possible((*auction, top), dialect) for top in tops[:20])
    return auction if 2 * replies > len(tops[:20]) else ()


def with_their_passes(labels: Labels, goes_on: bool) -> Labels:
    """Reads `1H-(1N)-P-P` as `1H-(1N)-P-(P)`, where as typed the auction would be over."""
    passes, ours, opened, ends_early = 0, None, False, False
    for at, label in enumerate(labels):
        opened = opened or label.plain != "P"
        passes = passes + 1 + (label.ours is ours) if opened and label.plain == "P" else 0
        ours = label.ours
        following = labels[at + 1].ours if at + 1 < len(labels) else True if goes_on else None
        ends_early |= following is not None and passes + (following is ours) >= 3
    if not ends_early:
        return labels
    mended = [labels[0]]
    for label in labels[1:]:
        is_theirs = label.key == "P" and mended[-1].ours
        mended.append(plain_call("P", ours=False) if is_theirs else label)
    return tuple(mended)
