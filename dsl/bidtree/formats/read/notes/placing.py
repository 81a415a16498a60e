"""Gives the top rows of a list or table their auctions, and warns wherever that is a guess."""

from __future__ import annotations

from itertools import groupby

from bidtree.compiler.spelling import Written
from bidtree.formats.read.labels import Labels, same, spelled
from bidtree.formats.read.notes.auctions import Context, Known, is_at_one_level, without_repeats
from bidtree.formats.read.notes.cues import is_legal
from bidtree.formats.read.notes.entries import Entry, Group
from bidtree.formats.read.notes.statements import HOW_TO_PLACE, Statements
from bidtree.formats.read.openings import OF_A_REPLY, OF_AN_OPENING, OPENING_VALUES

_ENOUGH_ROWS = 20


class Placer:
    def __init__(self, known: Known, out: Statements, heading: Context, *, is_first: bool) -> None:
        """The rows come first if nothing but a title stands above them."""
        self._known, self._out, self._heading, self._is_first = known, out, heading, is_first

    def place(self, group: Group, context: Context) -> Context:
        """Gives the context that the rows leave for any that follow."""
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
        else:
            auction, is_sure = self._known.placed(calls, self._heading, goes_on=True)
            # Under "1NT", a later "2NT" may be the next opening or one more response.
            before = latest.auction if latest and latest.auction != self._heading.auction else None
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
        auction, is_sure = self._known.placed(rows[0], context, goes_on=True)
        is_restated = len(auction) == len(context.auction or ()) and same(auction[-1], rows[0][-1])
        is_defence = rows[1][0].ours and not rows[0][0].ours
        if len(rows[0]) > 1 or is_restated or is_defence:
            context = Context(auction, is_sure, context.when, is_plain=True)
            self._out.offer(entries.pop(0), context)
        elif context.auction is None and _heads_replies(rows[0][0], entries[1]):
            self._out.offer(entries.pop(0), Context(auction, True, context.when))
            context = Context(auction, False, context.when, is_plain=True)
        elif context.auction is None or (context.auction and not context.is_sure):
            message = "this header is read as a row, and not as the auction of the rows below"
            self._out.warn(entries[0], message, f"for an auction, write {spelled(rows[0])}-")
        return context

    def _rows(self, entries: list[Entry], context: Context, *, is_headed: bool) -> Context:
        around, context = context, self._for_single_calls(entries, context)
        # A single call may answer the latest `sequence` that was spelled out from the opening.
        sequence = last = Context()
        is_among_singles = 2 * sum(len(x.row.labels) == 1 for x in entries if x.row) > len(entries)
        for at, entry in enumerate(entries):
            if entry.row is None:
                self._out.remark(entry)
                continue
            calls = entry.row.labels
            if len(calls) > 1 or not calls[0].ours:
                auction, is_sure = self._sequence(
                    entry, around.for_call(calls[0]), is_headed=is_headed
                )
                # Among single calls, `2♦–2♠` may as well be a range.
                is_range = len(calls) == 2 and all(x.text[0] == calls[0].text[0] for x in calls)
                if is_range and is_among_singles and calls[0].ours and calls[1].ours:
                    is_sure &= auction[:-1] in self._known
                here = Context(auction[: -len(calls)], is_sure, context.when)
                is_whole = not (here.auction or entry.has_rows)
                sequence = Context(auction, False, context.when) if is_whole else Context()
            else:
                here = self._single(entry, context, sequence, entries[at + 1 : at + 2])
                auction = (*(here.auction or ()), *calls)
            self._add(entry, auction, here)
            is_alone = len(entries) == 1 and here.auction is not None and not entry.has_rows
            last = Context(auction, False, context.when, is_plain=True) if is_alone else context
        # A row that stands alone may be the title of the table below it.
        return last

    def _add(self, entry: Entry, auction: Labels, context: Context) -> None:
        assert entry.row
        if context.auction is None:
            self._out.keep_as_text(entry)
            return
        if not context.is_sure and len(entry.row.labels) > 1:
            hint = "write the auction from the opening, with their calls in parentheses"
            self._out.warn(entry, f"this row is taken to be {spelled(auction)}", hint)
        elif not context.is_sure:
            reading = f"follow {spelled(auction[:-1])}" if auction[1:] else "be an opening"
            self._out.warn(entry, f"this row is taken to {reading}", HOW_TO_PLACE)
        self._out.add(entry, auction, context.when)

    def _for_single_calls(self, entries: list[Entry], context: Context) -> Context:
        """The rows themselves may show that they are openings, or that they are no replies."""
        singles = [(x, x.row.labels[0]) for x in entries if x.row and len(x.row.labels) == 1]
        if not singles:
            return context
        (first, call), auction = singles[0], context.auction
        calls = [each for _, each in singles[:_ENOUGH_ROWS] if each.understood]
        has_lowest = any(each.key == "1C" for each in calls)
        if auction and _restates(call, auction[-1]) and not is_legal((*auction, call)):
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
        if auction and not is_reply and _restates(call, auction[-1]):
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


def _heads_replies(call: Written, second: Entry) -> bool:
    return is_at_one_level(call) and not OPENING_VALUES.search(second.text)


def _restates(call: Written, last: Written) -> bool:
    return call.ours == last.ours and set(call.choices) <= set(last.choices)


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
