"""Reads one page from top to bottom, keeping track of what its headings and captions say."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import Where
from bidtree.compiler.written import Note
from bidtree.formats.read.document import Document, Heading, Include, Passage
from bidtree.formats.read.labels import same
from bidtree.formats.read.notes.auctions import Context
from bidtree.formats.read.notes.blocks import UNDER_ALL, End, Title
from bidtree.formats.read.notes.cues import read_cue, read_lead
from bidtree.formats.read.notes.entries import Group, Prose, row_entry
from bidtree.formats.read.notes.languages import any_of
from bidtree.formats.read.notes.markup import bare, stored, title
from bidtree.formats.read.notes.meanings import describes, is_only_a_hand, names_opening
from bidtree.formats.read.notes.placing import Placer
from bidtree.formats.read.notes.rows import read_auction, read_row
from bidtree.formats.read.notes.statements import Statements

if TYPE_CHECKING:
    from bidtree.compiler.written import Statement

Part = Title | End | Prose | Group

_OPENING = any_of("the|our|opening")
_OF_ALL_OPENINGS = re.compile(r"(?i)openings?(?: bids?)?")
_OF_WHOLE_AUCTIONS = re.compile(r"(?i)(?:bidding )?(?:auction|sequence)s?")


class Page:
    def __init__(
        self, file: str, document: Document, out: Statements, outer: tuple[Heading, ...] = ()
    ) -> None:
        """The page stands under the `outer` headings of its book."""
        self._file, self._document, self._out, self._outer = file, document, out, outer
        self._includes = () if file == document.file else (Include(file),)
        self._headings: list[tuple[int, Heading | None, Context]] = []
        self._lead = ""
        self._latest: Context | None = None
        """What the latest rows under this heading left."""
        self._is_first = True
        self._top = Context()
        named = read_auction(re.sub("[_ ]", "-", Path(file).stem))
        if named and any(label.text[0].isdigit() for label in named.labels):
            self._top = Context(named.labels, False, is_plain=True)
        out.file = file

    def read(self, parts: list[Part]) -> Heading | None:
        """Gives the page's first heading. The title of a lone page names the system instead."""
        titles = [part for part in parts if isinstance(part, Title)]
        is_named = self._includes or self._document.name
        has_name = not is_named and all(each.level > titles[0].level for each in titles[1:])
        first = None
        for at, part in enumerate(parts):
            if isinstance(part, Title):
                heading = self._title(
                    part, is_name=has_name and at == 0 and part.level <= UNDER_ALL
                )
                first, self._is_first = first or heading, at == 0
            elif isinstance(part, End):
                self._close(part.level)
            elif isinstance(part, Prose):
                self._lead, self._is_first = part.lead, False
                self._prose(part, parts[at - 1] if at else None)
            else:
                context = self._context_of(part, follows_rows=isinstance(parts[at - 1], Group))
                placer = Placer(self._out.known, self._out, self._context, is_first=self._is_first)
                self._latest = placer.place(part, context)
                self._add(self._out.take())
                self._lead, self._is_first = "", False
        return first

    @property
    def _context(self) -> Context:
        return self._headings[-1][2] if self._headings else self._top

    def _close(self, level: int) -> None:
        while self._headings and self._headings[-1][0] >= level:
            self._headings.pop()
        self._lead, self._latest = "", None

    def _title(self, part: Title, *, is_name: bool) -> Heading | None:
        before = self._context.auction
        self._close(part.level)
        words = title(part.text)
        cue = read_cue(words)
        if cue.name and before != self._context.auction and [x.key for x in cue.auction] == ["(X)"]:
            # "If they double" may speak of the section before it.
            cue = cue._replace(is_vague=True)
        # A page's own title says more than the name of its file.
        outer = Context() if cue.auction and not self._headings else self._context
        is_guess = not outer.is_sure and [call.ours for call in outer.auction or ()] == [True]
        if is_guess and len(cue.auction) == 1 and names_opening(words, cue.auction[0]):
            outer = outer._replace(auction=None)
        context = self._out.known.under(cue, outer)
        heading = None if is_name else Heading(Where(self._file, part.line), words or "Untitled")
        if is_name:
            self._document.name = words
        self._headings.append((part.level, heading, context))
        is_fold = part.level > UNDER_ALL
        if (context.is_sure or is_fold) and (row := read_row(part.text)) and (row.gap or is_fold):
            said = read_cue(bare(row.meaning).text)
            is_title = said.says_openings or said.says_contest or said.says_answers
            is_title &= not (said.says_answers and said.name and row.gap == "=")
            if not is_title and context.auction and same(row.labels[-1], context.auction[-1]):
                entry = row_entry(part.line, row, row.meaning)
                if is_fold and entry.text and not context.is_sure:
                    self._out.warn_of_guess(entry, context.auction)
                    context = context._replace(is_sure=True)
                self._out.offer(entry, context, is_row=row.gap == "=" or len(row.labels) == 1)
        self._add(self._out.take())
        return heading

    def _prose(self, part: Prose, above: Part | None) -> None:
        """Under a heading that is just an auction, a paragraph or a list may be its meaning."""
        context, text = self._context, " ".join(part.text.split())
        auction = context.auction or ()
        is_ours = context.is_sure and auction and auction[-1].ours
        row = None
        if isinstance(above, Title) and is_ours:
            row = read_auction(_OPENING.sub("", title(above.text)).strip())
        items = part.text[2:].split("\n- ") if part.text.startswith("- ") else []
        if items and not re.search(r"\n +(?:-|[0-9]+[.)]) ", part.text):
            text = "; ".join(" ".join(item.split()).rstrip(".,;") for item in items)
        if row and not row.is_open:
            is_hand = is_only_a_hand(bare(text).text, is_reply=bool(auction[1:]))
            # A list that says more than a meaning would is a note on the row.
            is_note = not is_hand and any(describes(title(item), auction[-1]) for item in items)
            text = part.text if is_note else text
            entry = row_entry(part.line, row, text)
            # An offer keeps no footnote or mark.
            if (is_hand or is_note) and entry.text == text:
                self._out.offer(entry, context._replace(is_sure=is_hand), is_row=True)
                self._lead = "" if items and is_hand else self._lead
                self._add(self._out.take())
                return
        if text := stored(part.text):
            self._add([Note(Where(self._file, part.line), text)])

    def _context_of(self, group: Group, *, follows_rows: bool) -> Context:
        """From the nearest words above the rows: a table's header, a caption or a heading."""
        known, outer, latest = self._out.known, self._context, self._latest
        before = (latest.auction or ()) if latest else ()
        cue = read_lead(bare(self._lead).text)
        context = known.under(cue, outer, before)
        if cue.auction and outer.auction and self._lead.endswith("."):
            # A sentence that leaves the heading's auction may only mention another.
            is_within = context.auction and all(map(same, context.auction, outer.auction))
            context = context._replace(is_sure=context.is_sure and bool(is_within))
        if latest and not (cue.auction or cue.says_openings or cue.says_contest):
            # These rows may go on from the last, or from the heading again.
            if follows_rows and latest.is_plain and latest.auction != outer.auction:
                context = latest
            elif context.auction == outer.auction and latest.auction:
                context = (outer if cue.name and outer.auction else latest)._replace(is_sure=False)
            elif context.auction:
                context = context._replace(is_sure=False)
        has_sequences = any(each.row and each.row.labels[1:] for each in group.entries)
        is_whole = (
            has_sequences and not context.auction and _OF_WHOLE_AUCTIONS.fullmatch(group.lead)
        )
        if is_whole or _OF_ALL_OPENINGS.fullmatch(group.lead):
            return Context((), True, context.when, is_plain=True)
        head = read_cue(group.lead)
        if head.auction:
            return known.under(head, outer, before)
        if head.says_answers or head.player:
            return known.under(head._replace(name="", says_contest=False), context)
        return context

    def _add(self, body: list[Statement]) -> None:
        headings = (*self._outer, *(heading for _, heading, _ in self._headings if heading))
        self._document.passages.append(Passage(body, headings, self._includes))
