"""Turns entries into statements, once the top ones have their auctions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice, product
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.compiler.report import Report, quoted, too_deep, too_many_rows
from bidtree.compiler.spelling import NAMED_SUITS, words_call
from bidtree.compiler.written import Note, ReadBid, Section, under
from bidtree.formats.read.document import Document, chain
from bidtree.formats.read.labels import Labels, spelled
from bidtree.formats.read.notes.auctions import Context, Known, without_repeats
from bidtree.formats.read.notes.cues import is_legal, read_cue
from bidtree.formats.read.notes.entries import Entry
from bidtree.formats.read.notes.markup import bare, stored, title
from bidtree.formats.read.notes.meanings import (
    asked_for,
    completion,
    describes,
    is_of_responder,
    may_decline,
)
from bidtree.formats.read.notes.rows import holds_bold_rows
from bidtree.rules.conditions import ALWAYS
from bidtree.tree.agreement import NOTHING

if TYPE_CHECKING:
    from bidtree.compiler.written import Statement

HOW_TO_PLACE = 'write the auction above the rows, as in "After 1NT-2C:", or write "Openings:"'
_GOES_ON = re.compile(r"(?i)\b(?:then|after which)\W*$")
_MOST_SPELLINGS = 16


class Standing(IntEnum):
    """Of two meanings for a call, the one that is placed more surely wins."""

    GUESSED = 0
    STATED = 1
    HEADED = 2
    """In a table whose header is its auction."""


class Statements:
    """Serves all the pages of one system."""

    def __init__(self, report: Report) -> None:
        self.known = Known()
        self.file = ""
        self._report = report
        self._body: list[Statement] = []
        self._parent: tuple[Labels, int, list[Statement]] = ((), ALWAYS, self._body)
        """The auction, condition and body of the latest top row's parent, for its siblings."""
        self._meanings: dict[tuple[str, ...], str] = {}
        self._offers: list[tuple[ReadBid, Labels, str]] = []
        self._ranked_at: Where | None = None
        self._standing, self._when = Standing.STATED, ALWAYS
        self._stated: dict[tuple[object, ...], str] = {}
        """The meanings of the rows that are no guesses, by condition and auction."""
        self._rivals: list[tuple[ReadBid, Standing, list[tuple[object, ...]]]] = []
        self._replies: dict[tuple[str, ...], list[tuple[Where, str]]] = {}
        """The single calls of ours after each auction, with their meanings."""
        self._begun: set[tuple[str, ...]] = set()
        """Each auction that has a row, or that a row goes on from."""
        self._doubted: set[tuple[str, ...]] = set()
        """The relays and transfers that have been warned of."""

    def take(self) -> list[Statement]:
        """What has been added since the last call."""
        body, self._body = self._body, []
        self._parent = (), ALWAYS, self._body
        return body

    def warn(self, entry: Entry, message: str, hint: str) -> None:
        self._report.warn(self._where(entry), message, hint)

    def warn_of_guess(self, entry: Entry, auction: Labels, hint: str = HOW_TO_PLACE) -> None:
        self.warn(entry, f"this row is taken to be {spelled(auction)}", hint)

    def add(self, entry: Entry, auction: Labels, when: int, standing: Standing) -> None:
        self._standing, self._when = standing, when
        self._row(entry, auction, self._after(entry, auction[:-1], when))

    def is_contradicted(self, entry: Entry, auction: Labels, when: int) -> bool:
        """Whether an earlier row, which was no guess, gives this auction another meaning."""
        given = [self._stated.get((when & entry.when, *key)) for key in _spellings(auction)]
        return bool(entry.text) and all(x not in (None, entry.says.meaning) for x in given)

    def remark(self, entry: Entry) -> None:
        self._below([entry], self._parent[0], self._parent[2])

    def keep_as_text(self, entry: Entry) -> None:
        self._body.append(Note(self._where(entry), "\n".join(self._as_text(entry, ""))))

    def offer(self, entry: Entry, context: Context, *, is_row: bool = False) -> None:
        """A heading or a header gives its auction a meaning only if no row does."""
        if entry.says.meaning and context.auction:
            is_meaning = is_row or describes(title(entry.text), context.auction[-1])
            body = self._after(entry, context.auction[:-1], context.when)
            bid = chain(self._where(entry), context.auction[-1:], body)
            self._parent = context.auction, context.when, bid.body
            self.known.add(context.auction if context.is_sure else ())
            if context.is_sure and is_meaning:
                self._offers.append((bid, context.auction, entry.says.meaning))
            else:
                bid.body.append(Note(bid.where, entry.says.meaning))

    def finish(self, document: Document) -> None:
        if self._ranked_at:
            document.dialect = document.dialect._replace(ranked=True)
            message = (
                "Y comes before X here, so X is read as lower than Y, and Y than Z, throughout"
            )
            self._report.notice(self._ranked_at, message)
        self._settle_rivals()
        for bid, auction, meaning in self._offers:
            keys = _spellings(auction)
            given = [self._meanings[key] for key in keys if key in self._meanings]
            if not given:
                self._meanings.update(dict.fromkeys(keys, meaning))
                bid.says = bid.says._replace(meaning=meaning)
                self._report.rows += 1
            elif not all(meaning in each for each in given):
                bid.body.insert(0, Note(bid.where, meaning))
        self._check_transfers()

    def _check_transfers(self) -> None:
        """A transfer's completion may have its row anywhere, so this waits for the last page."""
        for key, rows in self._replies.items():
            meaning = self._meanings.get(key, "")
            reply = completion(key, meaning)
            if not reply or key in self._doubted or (*key, reply.plain) in self._begun:
                continue
            if (meaning or rows[1:]) and not any(may_decline(text) for _, text in rows):
                name = spelled((reply,))
                message = f"the rows from here are taken to replace {name}, not to follow it"
                hint = f"give {name} a row, with any replies beneath it"
                self._report.warn(rows[0][0], message, hint)

    def _settle_rivals(self) -> None:
        """Remarks on a table often name its calls, and may come before it."""
        best: dict[tuple[object, ...], tuple[ReadBid, Standing]] = {}
        for bid, standing, keys in sorted(self._rivals, key=lambda rival: -rival[1]):
            found = [best.setdefault(key, (bid, standing)) for key in keys]
            if found and all(other > standing for _, other in found):
                winner = found[0][0]
                if winner.says.meaning != bid.says.meaning:
                    place = f"{winner.where.file}:{winner.where.line}"
                    message = f"this is kept as text, since {place} gives the call a meaning"
                    self._report.keep_as_text(bid.where, message)
                    bid.body.insert(0, Note(bid.where, bid.says.meaning))
                    bid.says = NOTHING

    def _after(self, entry: Entry, auction: Labels, when: int) -> list[Statement]:
        if len(auction) >= MAX_NESTING:
            too_deep(self._where(entry))
        if self._parent[:2] != (auction, when):
            where = self._where(entry)
            body = under(when, Note(where, ""), self._body)
            self._parent = auction, when, chain(where, auction, body).body if auction else body
        return self._parent[2]

    def _row(self, entry: Entry, auction: Labels, body: list[Statement]) -> None:
        assert entry.row
        where, report = self._where(entry), self._report
        if len(auction) > MAX_NESTING:
            too_deep(where)
        if entry.row.is_unclear:
            meaning = f"the meaning {quoted(entry.text)}" if entry.text else "no meaning"
            message = f"this is read as {spelled(entry.row.labels)}, with {meaning}"
            report.warn(where, message, "write = between the calls and their meaning")
        if holds_bold_rows(entry.text, auction[-1]):
            message = f"the bold calls here are kept in the meaning of {spelled(auction[-1:])}"
            report.warn(where, message, "give each row a line of its own")
        for key in _spellings(auction):
            self._begun.update(key[: at + 1] for at in range(len(key)))
            if auction[-1].ours and not entry.row.labels[1:]:
                self._replies.setdefault(key[:-1], []).append((where, entry.text))
        for label in auction:
            if label.text.endswith("+") and label.understood:
                message = (
                    f"{quoted(label.text)} is read as the bids from there to {label.text[0]}NT"
                )
                report.warn(where, message, "for other bids, write a range such as 4C..5D")
        names = [x.choices[0].strain for x in auction if x.choices[0].strain in ("x", "y")]
        if names[:1] == ["y"] and "x" in names:
            self._ranked_at = self._ranked_at or where
        bid = ReadBid(where, auction[-1], entry.says, [])
        under(entry.when, bid, body).append(bid)
        outer, self._when = self._when, self._when & entry.when
        if self._standing > Standing.GUESSED or len(entry.row.labels) == 1:
            self.known.add(auction, entry.text and bare(entry.text).text)
        if entry.text:
            keys = _spellings(auction)
            self._meanings.update(dict.fromkeys(keys, entry.says.meaning))
            places: list[tuple[object, ...]] = [(self._when, *key) for key in keys]
            self._rivals.append((bid, self._standing, places))
            if self._standing > Standing.GUESSED:
                self._stated.update(dict.fromkeys(places, entry.says.meaning))
        report.rows += bool(entry.text)
        if report.rows > MAX_ROWS:
            too_many_rows(where)
        if left_out := self._left_out(entry, auction):
            self._below(entry.below, auction + left_out, chain(where, left_out, bid.body).body)
        else:
            self._below(entry.below, auction, bid.body)
        self._when = outer

    def _left_out(self, entry: Entry, auction: Labels) -> Labels:
        """The rows beneath a relay or a transfer may go on from its forced reply."""
        rows = [(each, each.row.labels) for each in entry.below if each.row]
        text = bare(entry.text).text if rows else ""
        named = asked_for(text, auction[-1])
        usual = completion([call.key for call in auction], text) if text else None
        reply = named or usual
        if not reply or any(calls[1:] or not calls[0].ours for _, calls in rows):
            return ()
        is_listed = any((reply.plain,) in _spellings(calls) for _, calls in rows)
        if is_listed or not all(is_legal((*auction, reply, *calls)) for _, calls in rows):
            return ()
        if _GOES_ON.search(text):
            return (reply,)
        if any(may_decline(each.text) for each, _ in rows):
            return ()
        is_second_round = sum(is_of_responder(each.text) for each, _ in rows) > 1
        if usual and usual.plain == reply.plain and is_second_round:
            return (reply,)
        if named:
            self._doubted.update(_spellings(auction))
            message = f"the rows beneath this are taken to replace {reply.text}, not to follow it"
            self.warn(entry, message, f"give {reply.text} a row, with any replies beneath it")
        return ()

    def _below(self, entries: list[Entry], auction: Labels, body: list[Statement]) -> None:
        for entry in entries:
            where = self._where(entry)
            if entry.row:
                calls = without_repeats(entry.row.labels, auction)
                into = chain(where, calls[:-1], body).body if calls[1:] else body
                self._row(entry, auction + calls, into)
            elif entry.below:
                self._titled(entry, auction, body)
            elif text := stored(entry.text):
                body.append(Note(where, text))

    def _titled(self, entry: Entry, auction: Labels, body: list[Statement]) -> None:
        """Words between a row and its replies are a heading, unless they tell of further calls."""
        where, words = self._where(entry), title(entry.text).rstrip(":")
        cue = read_cue(words)
        calls = without_repeats(cue.auction, auction, may_be_all=True)
        # In "With 5♠", the call is a length.
        if cue.name and calls and calls[0].text[0] in "4567" and not cue.says_answers:
            calls = ()
        if cue.says_contest or (calls and not is_legal(auction + calls)):
            calls = (words_call(words),)
        elif cue.is_vague or (cue.name and cue.says_answers and not calls):
            message = f"the rows beneath this are taken to follow {spelled(auction + calls)}"
            self._report.warn(where, message, HOW_TO_PLACE)
        section = Section(where, words)
        body = under(cue.when, section, body)
        if cue.name:
            body.append(section)
            body = section.body
        outer, self._when = self._when, self._when & cue.when
        self._below(entry.below, auction + calls, chain(where, calls, body).body if calls else body)
        self._when = outer

    def _as_text(self, entry: Entry, margin: str) -> Iterator[str]:
        text = stored(entry.text).replace("\n", f"\n{margin}  ")
        if entry.row:
            self._report.rows += 1
            message = "nothing tells which auction this row follows, so it is kept as text"
            self._report.keep_as_text(self._where(entry), message, HOW_TO_PLACE)
            text = f"**{title(spelled(entry.row.labels))}{'!' * entry.says.alert}** {text}"
        yield f"{margin}- {text}".rstrip()
        for each in entry.below:
            yield from self._as_text(each, margin[:30] + "  ")

    def _where(self, entry: Entry) -> Where:
        return Where(self.file, entry.line)


def _spellings(auction: Labels) -> list[tuple[str, ...]]:
    """Some of the plain auctions that it may stand for."""
    turns = [
        [label.key]
        if label.plain
        else [label.text]
        if not all(each.call or (each.level and not each.jump) for each in label.choices)
        else [
            call if label.ours else f"({call})"
            for each in label.choices
            for call in [each.level + x for x in NAMED_SUITS.get(each.strain, "")] or [each.call]
        ]
        for label in auction
    ]
    return list(islice(product(*turns), _MOST_SPELLINGS))
