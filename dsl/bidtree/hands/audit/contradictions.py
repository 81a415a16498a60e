"""Rows that no hand can make, and rows whose parts disagree."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from bidtree.hands.audit.findings import DRIFT, IMPOSSIBLE, Account, Edit, Finding, gist
from bidtree.hands.bounds import bounds
from bidtree.hands.cells import Cells, everything, hcp_limits, limits, with_length
from bidtree.hands.choices import Option
from bidtree.hands.context import PARTNERS_RANGE
from bidtree.hands.expressions import (
    ANY_HAND,
    NO_LIMIT,
    Count,
    Expression,
    all_of,
    conditions,
    length,
    negation,
)
from bidtree.hands.frequencies import example, some_hand
from bidtree.hands.hand import SUITS
from bidtree.hands.picture import Call, read_text, terms_of
from bidtree.hands.places import Place
from bidtree.hands.words import in_words
from bidtree.rules.calls import show_call
from bidtree.rules.strains import BY_LETTER


def _promised(place: Place) -> tuple[Cells, Cells]:
    """By the next caller, and by partner."""
    picture = place.picture
    return bounds(picture.caller.promise).outer, bounds(picture.partner.promise).outer


def is_possible(place: Place) -> bool:
    return all(promised := _promised(place)) and not _excess(*promised)


def impossible(place: Place, option: Option) -> Finding | None:
    """At a place that is itself possible."""
    row, promise = option.row, option.call.promise
    if PARTNERS_RANGE in option.call.missing:
        promise = place.picture.read(row).promise
    if promise == ANY_HAND:
        return None
    own, (earlier, partners) = bounds(promise).outer, _promised(place)
    excess = own & earlier and _excess(own & earlier, partners)
    if own & earlier and not excess:
        return None
    call, me = show_call(row.call), place.picture.caller
    against = tuple(
        each
        for each in place.bidding.trail
        if own and each.meaning and each.ours and (each.bidder != row.bidder) == bool(excess)
    )

    def tell() -> Account:
        cells = everything()
        if not own:
            problem = f"No hand can make {call}: its own words contradict each other."
            test = _possible_part(promise)
        elif excess:
            problem = f"With partner's hand, {call} needs {excess}."
            test, cells = promise, earlier
        else:
            problem = f"No hand can make {call}: this player has shown {in_words(me.promise)}."
            test, cells = me.promise, place.caller.likely & earlier or earlier
        edit = None if own else Edit("bid", (row.call,), in_words(test))
        advice = "Correct this row or the earlier call, or remove this row."
        if edit:
            advice = "Correct a figure, or put “or” between the cases. This much is possible:"
        return Account(problem, [in_words(promise)], some_hand(test, cells), advice, edit)

    same = (gist(row), gist(*against[-1:]))
    return Finding(IMPOSSIBLE, place, row, (*against, row), None, same, tell)


def _excess(one: Cells, other: Cells) -> str:
    """What two hands need that the pack has not got."""
    if (points := hcp_limits(one)[0] + hcp_limits(other)[0]) > 40:
        return f"{points} HCP, and the pack has 40"
    for suit, letter in enumerate(SUITS):
        # Only a hand with seven cards in a suit can overfill it.
        short = with_length(suit, 0, 6)
        if not (one & short and other & short):
            cards = limits(one).lengths[suit][0] + limits(other).lengths[suit][0]
            if cards > 13:
                return f"{cards} {BY_LETTER[letter].plural}, and the pack has 13"
    return ""


def _possible_part(promise: Expression) -> Expression:
    """Without each condition that contradicts those before it."""
    kept: Expression = ANY_HAND
    for each in conditions(promise):
        if bounds(more := all_of([kept, each])).outer:
            kept = more
    return kept


def drift(place: Place, option: Option) -> Iterator[Finding]:
    row, says = option.row, option.row.says
    if not says.meaning or not (says.shows or says.announce):
        return
    worded = read_text(says.meaning, "", terms_of(row, place.picture.when)).promise
    if not says.announce and worded == ANY_HAND:
        # Most rows with `shows=` have it because their words promise nothing.
        return

    def read(meaning: str = "", shows: str = "") -> Call:
        return place.picture.read(replace(row, says=says._replace(meaning=meaning, shows=shows)))

    meant = read(says.meaning)
    if not bounds(meant.promise).outer:
        return
    if says.shows:
        shown = read(shows=re.sub(r"(?i)^\s*and\b", "", says.shows))
        if test := _outside(shown.typical, meant.promise, says.shows.lower().split()[0] != "and"):
            yield _drifted(place, option, "shows", says.shows, test, meant)
    if says.announce:
        announced = read(says.announce)
        test = (
            _outside(announced.promise, meant.promise, True)
            or _outside(_strength(meant.typical), _strength(announced.promise), True)
            or _other_suit(announced, meant)
        )
        if test:
            yield _drifted(place, option, "announce", says.announce, test, meant)


def _outside(one: Expression, other: Expression, by_figures: bool) -> Expression | None:
    """Hands that show one statement to contradict another, and not just to say less."""
    if not bounds(one).outer:
        return None
    beyond = all_of([one, negation(other)])
    if not bounds(one).outer & bounds(other).outer:
        return beyond if example(beyond, everything()) else None
    for ours, theirs in product(_figures(one), _figures(other)) if by_figures else ():
        if (ours.measure, ours.suit) != (theirs.measure, theirs.suit):
            continue
        # An end that is left open says less, and contradicts nothing.
        is_wider = 0 < ours.low < theirs.low or theirs.high < ours.high < NO_LIMIT
        if is_wider and example(test := all_of([one, negation(theirs)]), everything()):
            return test
    return None


def _figures(statement: Expression) -> list[Count]:
    """Its outright limits on high cards and lengths, where it has one limit on each."""
    tests = [each for each in conditions(statement) if isinstance(each, Count)]
    topics = [(each.measure, each.suit) for each in tests]
    return [
        each
        for each in tests
        if each.measure in ("hcp", "length") and topics.count((each.measure, each.suit)) == 1
    ]


def _strength(statement: Expression) -> Expression:
    return all_of(each for each in _figures(statement) if each.measure == "hcp")


def _other_suit(announced: Call, meant: Call) -> Expression | None:
    """Hands that lack the suit that a transfer is announced as, where the meaning has another."""
    named = announced.typical
    if not (isinstance(named, Count) and named.measure == "length" and named.low >= 4):
        return None
    suits = {each.suit for each in _figures(meant.typical) if each.suit and each.low >= 4}
    if not suits or named.suit in suits or meant.extent != "whole" or announced.extent != "whole":
        return None
    test = all_of([meant.typical, length(named.suit, 0, 2)])
    return test if example(test, everything()) else None


def _drifted(
    place: Place, option: Option, keyword: str, words: str, test: Expression, meant: Call
) -> Finding:
    row = option.row

    def tell() -> Account:
        mended = meant.promise
        if keyword == "announce" and _strength(meant.typical) != ANY_HAND:
            mended = _strength(meant.typical)
        return Account(
            f"{keyword}= says “{words}”, which contradicts the meaning.",
            [in_words(test)],
            some_hand(test, everything()),
            "Correct whichever is out of date. If the meaning is right:",
            Edit("", (), in_words(mended) or in_words(meant.typical), keyword),
        )

    same = (keyword, gist(row), row.where)
    return Finding(DRIFT, place, row, (row,), None, same, tell, reached=option.after)
