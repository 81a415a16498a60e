"""Reading what a meaning says of a hand.

The one law: a promise never excludes a hand that the words allow. Text passes through `terms`
(Markdown and the pair's own words), `shorthand`, `sentences`, `clauses`, `tokens`, `folding` and
`phrases`; what fails there goes to `doubts`, and the words are in `vocabulary`.
Reading needs no auction, so it is cached by text.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from bidtree.hands.cells import Span
from bidtree.hands.context import OWN_SUIT, Context, resolved
from bidtree.hands.expressions import (
    ANY_HAND,
    Count,
    Expression,
    all_of,
    conditions,
    rewritten,
)
from bidtree.hands.reader.parts import REMARKS, SHAPE, STRENGTH, fact, without, without_guesses
from bidtree.hands.reader.sentences import outright_clauses, read_words
from bidtree.hands.reader.shorthand import spelled_out
from bidtree.hands.reader.terms import LONGEST, Terms, TooLong, expanded, prose
from bidtree.hands.reader.tokens import tokens
from bidtree.hands.reader.vocabulary import SPELLINGS

Extent = Literal["whole", "part", "none"]
_FORCES = frozenset({"forcing", "game forcing", "non-forcing", "semi-forcing"})
_REFERENCE = re.compile(r" [(\[#]?([0-9]{3,})(?=[)\]]?(?:[ ,;]|$))")


class Shown(NamedTuple):
    """A reading at one place in an auction, in plain suits and points."""

    promise: Expression
    typical: Expression
    extent: Extent
    missing: tuple[str, ...]
    """What the words need and the auction has not given, such as "partner's range"."""


class Reading(NamedTuple):
    """What a meaning says wherever it stands. Use `at` before judging a hand by it."""

    promise: Expression = ANY_HAND
    typical: Expression = ANY_HAND
    extent: Extent = "none"
    unread: tuple[str, ...] = ()
    """The words that were not understood."""
    remarks: frozenset[str] = frozenset()
    """What it says outright of the call, such as `forcing`, `artificial` or `weak`."""
    mentions: frozenset[str] = frozenset()
    """The remarks that it names at all, even in one case of several, other than to deny them."""

    @property
    def forcing(self) -> Literal["game"] | bool | None:
        """`None` unless the words say so plainly, one way or the other."""
        can_pass = not self.remarks.isdisjoint(("non-forcing", "semi-forcing"))
        if can_pass == ("forcing" in self.remarks):
            return None
        return "game" if "game forcing" in self.remarks else not can_pass

    @property
    def points(self) -> Span | None:
        """The one range that it promises, in high cards or points."""
        return self._stated(("hcp", "points", "any points"), "")

    def length(self, suit: str) -> Span | None:
        """The length that it promises in a suit, or in `context.OWN_SUIT`."""
        return self._stated(("length",), suit)

    def _stated(self, measures: tuple[str, ...], suit: str) -> Span | None:
        spans = [
            (test.low, test.high)
            for test in conditions(self.promise)
            if isinstance(test, Count) and test.measure in measures and test.suit == suit
        ]
        return spans[0] if len(spans) == 1 else None

    def at(self, context: Context) -> Shown:
        if "artificial" in self.remarks:
            context = context._replace(artificial=True)
        typical, missing = resolved(self.typical, context)
        extent = "part" if missing and self.extent == "whole" else self.extent
        return Shown(resolved(self.promise, context)[0], typical, extent, missing)


class WordsError(ValueError):
    """Words that had to be understood were not."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(f"{message}; {hint}" if hint else message)
        self.message, self.hint = message, hint


def read(meaning: str, terms: Terms = ()) -> Reading:
    """Reads a meaning, which is stored text. It never fails."""
    common = meaning if terms else unnumbered(meaning)
    reading = _read(common, terms)
    if common == meaning:
        return reading
    stand_in, number = (_REFERENCE.findall(text)[0] for text in (common, meaning))
    unread = tuple([words.replace(stand_in, number) for words in reading.unread])
    return Reading(*reading[:3], unread, *reading[4:])


def unnumbered(meaning: str) -> str:
    """With a stand-in for a reference, such as a page or a year, which says nothing of a hand.

    Meanings that differ only in that are read once.
    """
    found = _REFERENCE.search(meaning)
    if not found or len(meaning) > LONGEST:
        return meaning
    start, end = found.span(1)
    if end - start != 4:
        return f"{meaning[:start]}999{meaning[end:]}"
    return meaning if sum(map(int, found[1])) == 13 else f"{meaning[:start]}9999{meaning[end:]}"


@lru_cache(maxsize=1 << 17)
def _read(meaning: str, terms: Terms) -> Reading:
    try:
        part, *_, mentions = read_words(_words(meaning, terms), strict=False)
    except TooLong:
        return Reading(unread=(meaning[:40] + "…",))
    promise, remarks = part.promise, part.remarks
    if part.doubts:
        promise = without(promise, part.doubts)
        remarks = remarks - _FORCES if part.doubts & REMARKS else remarks
    is_raise = "raise" in remarks or meaning.startswith(("support", "Support"))
    if part.topics & SHAPE and (part.unread or is_raise):
        promise = _without_own_suit(promise)
    is_read = part.understood or bool(remarks)
    first, _, later = meaning.partition(", or ")
    typical, unread = part.typical, part.unread
    if " as well" in later:
        # In "14+ with 5+♥, or 11+ with 4+♠ as well", the second case likely has the hearts too.
        typical = all_of([typical, without(_read(first, terms).typical, STRENGTH)])
        unread += ("as well",)
    extent: Extent = "none" if not is_read else "part" if unread else "whole"
    return Reading(promise, typical, extent, unread, remarks, mentions)


def outright(meaning: str) -> dict[str, Reading]:
    """Each clause that is understood and under no condition, by its words, as it reads alone."""
    try:
        return {words: read(words) for words in outright_clauses(prose(meaning))}
    except TooLong:
        return {}


@lru_cache(maxsize=4096)
def _without_own_suit(promise: Expression) -> Expression:
    """Beside a raise or an unknown convention, "4+ cards" may not be in the suit bid."""
    return rewritten(promise, lambda leaf: None if OWN_SUIT in leaf else leaf)


@lru_cache(maxsize=4096)
def read_strictly(words: str, terms: Terms = ()) -> Reading:
    """Reads words in which each clause means just its typical hands, or raises `WordsError`."""
    try:
        part, *_, mentions = read_words(_words(words, terms), strict=True)
    except TooLong:
        raise WordsError(f"these words, with their terms, are over {LONGEST} characters") from None
    if part.unread:
        raise WordsError(f"{part.unread[0]!r} is not understood", _hint(part.unread[0], terms))
    if not part.understood:
        raise WordsError("there are no words about the hand", 'write, say, "15-17 balanced"')
    return Reading(part.typical, part.typical, "whole", (), part.remarks, mentions)


def read_row(meaning: str, shows: str = "", terms: Terms = ()) -> Reading:
    """A meaning with its `shows=`, which replaces the promise or, after `and`, adds to it."""
    reading = read(meaning, terms)
    if not shows.strip():
        return reading
    stated = read_strictly(shows, terms)
    remarks = reading.remarks | stated.remarks
    if shows.lower().split()[0] != "and":
        return stated._replace(remarks=remarks, mentions=reading.mentions | stated.mentions)
    typical = without_guesses(reading.typical, fact(stated.typical).topics & STRENGTH)
    return reading._replace(
        promise=all_of([reading.promise, stated.promise]),
        typical=all_of([typical, stated.typical]),
        extent="part" if reading.unread else "whole",
        remarks=remarks,
    )


def check_term(means: str, terms: Terms) -> None:
    """Raises `WordsError` for an unknown word. A term may mean less than a clause, such as "or"."""
    try:
        found = tokens(re.sub(r"[(),;:.\n]", " ", _words(means, terms)))
    except TooLong:
        raise WordsError(f"these words, with their terms, are over {LONGEST} characters") from None
    unknown = [token.text for token in found if token.kind == "unknown"]
    if unknown and read(means, terms).unread:
        raise WordsError(f"{unknown[0]!r} is not understood", _hint(unknown[0], terms))


def _words(text: str, terms: Terms) -> str:
    return spelled_out(expanded(prose(text), terms) if terms else prose(text))


def _hint(words: str, terms: Terms) -> str:
    from difflib import get_close_matches

    spellings = [*SPELLINGS, *(term.lower() for term, _ in terms)]
    for attempt in (words.lower(), *words.lower().split()):
        if attempt not in spellings and (close := get_close_matches(attempt, spellings, 1, 0.75)):
            return f"did you mean {close[0]!r}?"
    return 'write, say, "11-15 HCP, 5+♠, no 4♥", or define your own words with term()'
