"""Gives the top rows of a list or table their auctions, and warns wherever that is a guess."""

from __future__ import annotations

import re
from itertools import groupby

from bidtree.compiler.patterns import overlap
from bidtree.compiler.spelling import Written
from bidtree.formats.read.labels import Labels, same, spelled
from bidtree.formats.read.notes.auctions import Context, Known, is_at_one_level, without_repeats
from bidtree.formats.read.notes.calls import as_range
from bidtree.formats.read.notes.cues import DIALECT, is_legal, may_be_sequence
from bidtree.formats.read.notes.entries import Entry, Group
from bidtree.formats.read.notes.meanings import OF_A_CONTEST
from bidtree.formats.read.notes.rows import read_auction
from bidtree.formats.read.notes.statements import HOW_TO_PLACE, Standing, Statements
from bidtree.formats.read.openings import OF_A_REPLY, OF_AN_OPENING, OPENING_VALUES
from bidtree.rules.calls import BIDS, RANK

_ONLY_AFTER = re.compile(
    r"(?i)(?:^|\(|, )(?:(?:only )?(?:over|after|opposite) ([1-7][^\s,:)]{1,3})(?: only)?"
    r"|([1-7]\S{1,3}) only)(?:[):]|$)"
)
_ENOUGH_ROWS = 20


class Placer:
    def __init__(self, known: Known, out: Statements, heading: Context, *, is_first: bool) -> None:
        """The rows come first if nothing but a title stands above them."""
        self._known, self._out, self._heading, self._is_first = known, out, heading, is_first

    def place(self, group: Group, context: Context) -> Context | None:
        """Gives the context that the rows leave, or None if they only restate their heading."""
        if group.header:
            context = self._caption(group.header, context)
            self._out.offer(group.header, context)
        elif group.has_row_for_header:
            context = self._first_row(group.entries, context)
        around = self._heading if self._heading.auction else context
        is_headed = group.header is not None
        for is_caption, entries in groupby(group.entries, _is_caption):
            if not is_caption:
                left = self._rows(list(entries), context, is_headed=is_headed)
                continue
            for entry in entries:
                left = context = self._caption(entry, around, context)
                self._add(entry, context.auction or (), context._replace(is_sure=True))
                is_headed = False
        return left

    def _caption(self, entry: Entry, around: Context, latest: Context | None = None) -> Context:
        assert entry.row
        calls = entry.row.labels
        if entry.row.is_tail:
            auction, is_sure = self._tail(calls, around)
        elif latest is None:
            auction, is_sure = self._known.headed(calls, self._heading)
        else:
            auction, is_sure = self._known.placed(calls, self._heading, goes_on=True)
            # Under "1NT", a later "2NT" may be the next opening or one more response.
            before = latest.auction if latest.auction != self._heading.auction else None
            is_sure &= not (before and len(calls) == 1 and is_legal(before + calls))
        return Context(auction, is_sure, around.when, is_plain=True)

    def _tail(self, calls: Labels, around: Context) -> tuple[Labels, bool]:
        """`...-3♣-3♦` leaves out the start of its auction."""
        starts = [x for x in (self._heading.auction, around.auction) if x]
        for start in starts:
            rest = without_repeats(calls, start, may_be_all=True)
            if is_legal(start + rest) and start + rest[:1] in self._known:
                return start + rest, True
        return (starts[0] if starts else ()) + calls, False

    def _first_row(self, entries: list[Entry], context: Context) -> Context:
        """A row in the header may be the first of its kind, or what the others reply to."""
        rows = [entry.row.labels for entry in entries[:2] if entry.row]
        if len(rows) < 2 or not is_legal(rows[0] + rows[1]) or len(rows[1]) > 1:
            return context
        is_habit = self._known.has_whole_headers
        auction, is_sure = self._known.headed(rows[0], self._heading if is_habit else context)
        is_restated = len(auction) == len(context.auction or ()) and same(auction[-1], rows[0][-1])
        is_defence = rows[1][0].ours and not rows[0][0].ours
        if len(rows[0]) > 1 or is_restated or is_defence:
            context = Context(auction, is_sure, context.when, is_plain=True)
            self._out.offer(entries.pop(0), context, is_row=is_restated and not rows[0][1:])
        elif is_habit or (context.auction is None and _heads_replies(rows[0][0], entries[1])):
            if not is_sure:
                self._out.warn_of_guess(entries[0], auction)
            self._out.offer(entries.pop(0), Context(auction, True, context.when), is_row=True)
            context = Context(auction, False, context.when, is_plain=True)
        elif context.auction is None or (context.auction and not context.is_sure):
            message = "this header is read as a row, and not as the auction of the rows below"
            self._out.warn(entries[0], message, f"for an auction, write {spelled(rows[0])}-")
        return context

    def _rows(self, entries: list[Entry], context: Context, *, is_headed: bool) -> Context | None:
        self._find_ranges(entries, context)
        around, context = context, self._for_single_calls(entries, context)
        if not is_headed and self._is_belied(entries, context):
            context = context._replace(is_sure=False)
        # A single call may answer the latest `sequence` that was spelled out from the opening.
        sequence = Context()
        last: Context | None = None
        is_among_singles = 2 * sum(len(x.row.labels) == 1 for x in entries if x.row) > len(entries)
        for at, entry in enumerate(entries):
            if entry.row is None:
                self._out.remark(entry)
                continue
            calls = entry.row.labels
            if len(calls) > 1 or not calls[0].ours:
                # A loose sequence does not go on from one that merely stands above it.
                is_apart = entry.is_loose and calls[1:] and around.is_plain and not around.is_sure
                outer = (self._heading if is_apart else around).for_call(calls[0])
                auction, is_sure = self._sequence(entry, outer, is_headed=is_headed)
                # Among single calls, `2♦–2♠` may as well be a range, and `1♣ 1♦ 1♥` a list.
                is_range = calls[1:] and all(x.text[0] == calls[0].text[0] for x in calls)
                if is_range and is_among_singles and all(x.ours for x in calls):
                    is_sure &= auction[:-1] in self._known
                # Under "Competition", `1♥-1♠-2♠` may lack its brackets.
                is_sure &= not (self._heading.says_contest and all(x.ours for x in auction))
                here = Context(auction[: -len(calls)], is_sure, context.when)
                is_whole = not (here.auction or entry.has_rows)
                sequence = Context(auction, False, context.when) if is_whole else Context()
            else:
                here = self._single(entry, context, sequence, entries[at + 1 : at + 2])
                if here.auction == () and self._may_be_no_opening(entry):
                    here = here._replace(is_sure=False)
                auction = (*_narrowed(here.auction or (), entry.text), *calls)
            self._add(entry, auction, here, is_headed=is_headed)
            is_alone = len(entries) == 1 and here.auction is not None and not entry.has_rows
            last = Context(auction, False, context.when, is_plain=True) if is_alone else context
            above = self._heading.auction or ()
            if is_alone and len(above) == len(auction) and all(map(same, above, auction)):
                last = None
        # A row that stands alone may be the title of the table below it.
        return last

    def _is_belied(self, entries: list[Entry], context: Context) -> bool:
        """Whether some of the rows do not fit their auction, which puts them all in doubt."""
        auction = context.auction
        if auction is None:
            return False
        singles = [(x, auction + x.row.labels) for x in entries if x.row and not x.row.labels[1:]]
        if sum(self._out.is_contradicted(x, calls, context.when) for x, calls in singles) > 1:
            return True
        return any(
            all(call.ours for call in calls) and OF_A_CONTEST.search(entry.text)
            for entry, calls in singles
        )

    def _may_be_no_opening(self, entry: Entry) -> bool:
        """Under "Overcalls", a bare `1♣` above our calls may lack its brackets."""
        assert entry.row
        replies = [each.row.labels[0] for each in entry.below if each.row]
        is_bare = replies and not entry.text and all(call.ours for call in replies)
        return bool(is_bare and self._heading.says_contest) or may_be_sequence(entry.row.labels[0])

    def _find_ranges(self, entries: list[Entry], context: Context) -> None:
        """Among single calls, `2♦–2♠` is a range unless a bid in it has a row of its own."""
        rows = [(entry, entry.row) for entry in entries if entry.row]
        singles = {x.call for _, row in rows if not row.labels[1:] for x in row.labels[0].choices}
        if 2 * sum(not row.labels[1:] for _, row in rows) < len(rows):
            return
        for entry, row in rows:
            low, high = row.labels[0], row.labels[-1]
            if len(row.labels) != 2 or (row.meaning and not row.gap):
                continue
            if not (low.plain in RANK and high.plain in RANK and low.ours):
                continue
            whole = as_range(low, high)
            suits = {x.call for x in whole.choices if x.call[1] != "N"}
            is_known = (*(context.auction or ()), low) in self._known and context.auction
            is_range = 2 < len(whole.choices) < 11 and {low.plain, high.plain} <= suits - singles
            if is_range and not (suits & singles or is_known or is_at_one_level(low)):
                entry.row = row._replace(labels=(whole,))
                message = f"this is read as each bid from {low.text} to {high.text}"
                self._out.warn(
                    entry, message, f"write {low.text}..{high.text}, or the whole auction"
                )

    def _add(
        self, entry: Entry, auction: Labels, context: Context, *, is_headed: bool = False
    ) -> None:
        assert entry.row
        if context.auction is None:
            self._out.keep_as_text(entry)
            return
        if not context.is_sure and len(entry.row.labels) > 1:
            hint = "write the auction from the opening, with their calls in parentheses"
            self._out.warn_of_guess(entry, auction, hint)
        elif not context.is_sure:
            reading = f"follow {spelled(auction[:-1])}" if auction[1:] else "be an opening"
            self._out.warn(entry, f"this row is taken to {reading}", HOW_TO_PLACE)
        standing = Standing.HEADED if is_headed else Standing.STATED
        self._out.add(
            entry, auction, context.when, standing if context.is_sure else Standing.GUESSED
        )

    def _for_single_calls(self, entries: list[Entry], context: Context) -> Context:
        """The rows themselves may show that they are openings, or that they are no replies."""
        singles = [(x, x.row.labels[0]) for x in entries if x.row and len(x.row.labels) == 1]
        if not singles:
            return context
        (first, call), auction = singles[0], context.auction
        calls = [each for _, each in singles[:_ENOUGH_ROWS] if each.understood]
        has_lowest = any(each.key == "1C" for each in calls)
        is_trunk = len(singles) == 1 and first.has_rows
        if (
            auction
            and _restates(call, auction[-1])
            and (is_trunk or not is_legal((*auction, call)))
        ):
            if len(singles) == 1 or first.has_rows:
                is_sure = context.is_sure or len(auction) == 1
                return context._replace(auction=auction[:-1], is_sure=is_sure)
            if len(auction) == 1 and not context.is_plain:
                return Context((), has_lowest, context.when)
            return context._replace(is_sure=False)
        if has_lowest and not (auction and is_legal((*auction, calls[0]))):
            return Context((), True, context.when)
        if auction and auction[-1].ours and any(each.key == "X" for each in calls):
            # Only their call can be doubled.
            return Context((*auction[:-1], auction[-1]._replace(ours=False)), False, context.when)
        if auction and 2 * sum(is_legal((*auction, each)) for each in calls) < len(calls):
            says_answers = context.is_plain and not is_at_one_level(call)
            context = Context(when=context.when, says_answers=says_answers)
        is_settled = context.auction or (context.auction == () and context.is_sure)
        return context if is_settled else self._unplaced(first, calls, context)

    def _unplaced(self, first: Entry, calls: list[Written], context: Context) -> Context:
        """Rows with no auction above them are openings only if they look it."""
        if not calls:
            return context
        is_low = is_at_one_level(calls[0])
        if not first.text and (is_low or (calls[0],) in self._known):
            return Context((), True, context.when)
        sign = (OPENING_VALUES if is_low else OF_AN_OPENING).search(first.text)
        if sign and first.has_rows:
            return Context((), not context.says_answers, context.when)
        if context.says_answers or any(each.key in ("X", "XX") for each in calls):
            return context
        if RANK.get(calls[0].plain, 0) > RANK["4N"] and not sign:
            return context._replace(auction=None)
        topic = context.topic
        may_reply = topic and not (sign or _restates(calls[0], topic[0]))
        if is_low and may_reply and all(is_legal((*topic, each)) for each in calls):
            return Context(topic, False, context.when)
        if is_low:
            is_sure = self._is_first or bool(sign)
        else:
            is_sure = self._is_first and first.has_rows and calls[0].text[0] == "2"
        return Context((), is_sure, context.when)

    def _sequence(self, entry: Entry, context: Context, *, is_headed: bool) -> tuple[Labels, bool]:
        assert entry.row
        calls, before = entry.row.labels, context.auction or ()
        if entry.row.is_tail:
            return self._tail(calls, context)
        is_reply = before and (is_headed or (len(calls) == 1 and before[-1].ours))
        if is_reply and not same(calls[0], before[0]) and is_legal(before + calls):
            return before + calls, context.is_sure
        return self._known.placed(calls, context, goes_on=entry.has_rows and not entry.text)

    def _single(
        self, entry: Entry, context: Context, sequence: Context, following: list[Entry]
    ) -> Context:
        assert entry.row
        (call,), auction = entry.row.labels, context.auction
        is_reply = bool(auction) and is_legal((*(auction or ()), call))
        is_trunk = entry.has_rows and not entry.text
        if auction and (is_trunk or not is_reply) and _restates(call, auction[-1]):
            return context._replace(auction=auction[:-1], is_sure=True)
        rows = [each.row.labels for each in following if each.row]
        if not is_reply and any(each[1:] and same(each[0], call) for each in rows):
            return Context((), True, context.when)
        like_opening = is_at_one_level(call) or OF_AN_OPENING.search(entry.text)
        if sequence.auction and is_legal((*sequence.auction, call)):
            if not (context.is_sure or like_opening):
                return sequence
            if auction or not (context.is_plain or like_opening):
                return context._replace(is_sure=False)
        if auction == () and not like_opening and OF_A_REPLY.search(entry.text):
            return context._replace(is_sure=False)
        return context


def _narrowed(auction: Labels, meaning: str) -> Labels:
    """Among the responses to either major, `2♥ (after 1♠)` follows just one."""
    found = _ONLY_AFTER.search(meaning)
    row = found and read_auction(found[1] or found[2])
    if row and len(row.labels) == 1:
        for at, call in enumerate(auction):
            only = row.labels[0]._replace(ours=call.ours)
            if not call.plain and overlap(auction[:at], call, only, DIALECT):
                return (*auction[:at], only, *auction[at + 1 :])
    return auction


def _heads_replies(call: Written, second: Entry) -> bool:
    of_an_opening = OPENING_VALUES if is_at_one_level(call) else OF_AN_OPENING
    return call.plain in BIDS[:10] and not of_an_opening.search(second.text)


def _restates(call: Written, last: Written) -> bool:
    is_one_of = bool(call.plain) and overlap((), call, last, DIALECT)
    return call.ours == last.ours and (is_one_of or set(call.choices) <= set(last.choices))


def _is_caption(entry: Entry) -> bool:
    """Whether calls stand above the rows that follow them, as in `1NT-2♣ (Stayman):`."""
    row = entry.row
    if (
        not row
        or entry.has_rows
        or entry.says.alert
        or (not entry.text.endswith(":") and entry.text)
    ):
        return False
    return len(row.labels) > 1 or row.is_open or entry.is_loose
