"""Puts the top rows of a bid table in their auctions: after a history, a heading or nothing."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from bidtree.compiler.patterns import is_possible
from bidtree.compiler.spelling import Choice, Written, plain_call
from bidtree.compiler.written import Dialect, ReadBid, under
from bidtree.formats.read.bml.rows import Rows, Settings, Top
from bidtree.formats.read.document import Document, chain
from bidtree.formats.read.labels import Labels, read_sequence, same, spelled
from bidtree.formats.read.openings import OF_A_REPLY, OF_AN_OPENING, OPENING_VALUES

if TYPE_CHECKING:
    from bidtree.compiler.written import Statement
    from bidtree.formats.read.bml.lines import Line

_WEAK_OR_SOUND = re.compile(r"(?i)weak|[0-9] ?[-–+] ?1[0-9]")


class Above(NamedTuple):
    """The words that stand above a table."""

    title: str = ""
    lead: str = ""
    """The paragraph just before it."""


class TableReader:
    def __init__(self, document: Document, settings: Settings) -> None:
        self._report, self._dialect = document.report, document.dialect
        self._rows = Rows(document.report, settings)
        self._openings: set[Choice] = set()

    def read(self, lines: list[Line], heading: Labels, above: Above) -> list[Statement]:
        """`heading` is the auction that the headings above spell, if any."""
        body: list[Statement] = []
        if tops := self._rows.read(lines):
            # A table that starts with a bid needs no #BIDTABLE, so there it says "openings".
            is_forced = lines[0][1] == "#BIDTABLE" and is_possible(
                tops[0].sequence.labels, self._dialect
            )
            history = self._hanging(tops, () if is_forced else heading)
            if not (history or is_forced or tops[0].sequence.is_history):
                history = self._check_openings(tops, above)
            if not history:
                self._openings.update(x for top in tops for x in top.sequence.labels[0].choices)
            self._place(tops, history, body)
        return body

    def _hanging(self, tops: list[Top], heading: Labels, source: str = "its heading") -> Labels:
        if not heading or tops[0].sequence.is_history:
            return ()
        labels = [top.sequence.labels[0] for top in tops]
        history = _hanging_point(heading, labels, self._dialect)
        if history:
            auction = spelled(history)
            message = f"this table is read as following {auction}, from {source}"
            self._report.warn(tops[0].row.where, message, f"to say so, write {auction}- above it")
        return history

    def _check_openings(self, tops: list[Top], above: Above) -> Labels:
        """Speaks up if rows with no history look like replies. Gives any auction that is told."""
        first, call = tops[0].row, tops[0].sequence.labels[0]
        meanings = [top.row.says.meaning for top in tops[:5]]
        is_low = call.text.startswith("1")
        if not (call.ours and call.text[0].isdigit() and any(meanings)) or call.key == "1C":
            return ()
        if not meanings[0] and tops[0].has_rows and (is_low or self._openings & set(call.choices)):
            return ()
        if (OPENING_VALUES if is_low else OF_AN_OPENING).search(meanings[0]):
            return ()
        is_reply = any(map(OF_A_REPLY.search, meanings))
        if not (above.title or above.lead):
            # In a run of openings, a meaning alone is too slight a sign to fail the file.
            if is_reply:
                self._doubt(first, is_likely=not self._openings)
            return ()
        # Imported late, since most tables never get this far.
        from bidtree.formats.read.notes.cues import read_cue, read_lead

        title, lead = read_cue(above.title), read_lead(above.lead)
        labels = [top.sequence.labels[0] for top in tops]
        named = [cue.auction[0] for cue in (title, lead) if cue.auction]
        if any(set(call.choices) & set(x.choices) and x.ours for x in named):
            return ()
        if lead.says_openings and not lead.auction:
            return ()
        is_said = title.says_answers or title.says_contest
        is_said |= lead.says_answers and not title.says_openings
        for cue in (lead, title):
            is_clear = not (cue.says_contest or cue.is_vague or cue.says_rebids)
            is_told = is_clear and (cue.says_answers or is_reply)
            if is_told and _hanging_point(cue.auction, labels, self._dialect) == cue.auction != ():
                return self._hanging(tops, cue.auction, "the words above it")
        is_odd = not (is_low or title.says_openings or _WEAK_OR_SOUND.search(meanings[0]))
        is_reply &= not title.says_openings or is_said
        if is_said or is_odd or (named and not is_low) or is_reply:
            self._doubt(first, is_likely=is_reply or (is_said and not is_low))
        return ()

    def _doubt(self, first: ReadBid, is_likely: bool) -> None:
        tell = self._report.warn if is_likely else self._report.notice
        seem = "look like" if is_likely else "may be"
        message = f"the rows of this table are read as openings, though they {seem} replies"
        hint = "write their auction above them, as in 1NT-2C-, or #BIDTABLE for openings"
        tell(first.where, message, hint)

    def _place(self, tops: list[Top], history: Labels, body: list[Statement]) -> None:
        """Top rows follow the latest open history, and a sequence among them may start afresh."""
        end: ReadBid | None = None
        end_when = 0
        for at, top in enumerate(tops):
            labels, is_open = top.sequence
            following = tops[at + 1] if at + 1 < len(tops) else None
            if top.sequence.is_history and not self._is_relative(top, history):
                history, end = (), None
            if history:
                if end is None or end_when != top.when:
                    into = under(top.when, top.row, body)
                    end, end_when = chain(top.row.where, history, into), top.when
                _add(top, labels, end.body)
                continue
            labels = self._mended(top, top.has_rows or (following is not None and is_open))
            _add(top, labels, under(top.when, top.row, body))
            is_history = top.sequence.is_history or (at == 0 and _lacks_its_dash(tops))
            if following and is_history and self._leads_on(top, labels, following):
                history, end, end_when = labels, top.row, top.when

    def _is_relative(self, top: Top, history: Labels) -> bool:
        labels, is_open = top.sequence
        if not history or is_open or same(labels[0], history[0]):
            return False
        return is_possible((*history, *labels), self._dialect)

    def _leads_on(self, top: Top, labels: Labels, following: Top) -> bool:
        """Whether the top rows after a history continue it. The dialects differ if it is closed."""
        if top.sequence.open and not top.has_rows:
            return True
        if following.sequence.is_history:
            return False
        first = following.sequence.labels[0]
        if not is_possible((*labels, first), self._dialect):
            return False
        if not top.has_rows and not top.row.says.meaning:
            # By itself such a history would say nothing.
            return True
        continues = not top.has_rows or not (
            first.understood and is_possible((first,), self._dialect)
        )
        auction = spelled(labels)
        reading = f"follow {auction}" if continues else f"be an opening, not to follow {auction}"
        hint = "indent a continuation, and put an empty line before an opening"
        self._report.warn(following.row.where, f"this row is taken to {reading}", hint)
        return continues

    def _mended(self, top: Top, goes_on: bool) -> Labels:
        labels = top.sequence.labels
        mended = _with_their_passes(labels, goes_on)
        check = (*mended, plain_call("7N")) if goes_on else mended
        if mended == labels or not is_possible(check, self._dialect):
            return labels
        typed, read = spelled(labels), spelled(mended)
        message = f"{typed} would end the auction, so it is read as {read}"
        self._report.warn(top.row.where, message, "write their passes in parentheses")
        return mended


def _lacks_its_dash(tops: list[Top]) -> bool:
    """Whether a table is `(1N)` above our answers, of which a double shows it is no opening."""
    first = tops[0]
    is_bare = not (first.row.call.ours or first.row.says.meaning or first.has_rows)
    return is_bare and any(top.sequence.labels[0].key == "X" for top in tops)


def _add(top: Top, labels: Labels, body: list[Statement]) -> None:
    top.row.call, top.row.calls = labels[-1], labels[-1].key
    (chain(top.row.where, labels[:-1], body).body if labels[1:] else body).append(top.row)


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


def _hanging_point(auction: Labels, tops: list[Written], dialect: Dialect) -> Labels:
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


def _with_their_passes(labels: Labels, goes_on: bool) -> Labels:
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
