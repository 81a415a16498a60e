"""A report for the terminal."""

import textwrap
from collections.abc import Iterator

from bidtree.history.compare.changes import Changes, ReportEntry
from bidtree.history.report import layout, wording
from bidtree.history.report.layout import Chapter, Fact, Group, Listing, Report
from bidtree.notation import Notation
from bidtree.text.messages import printable
from bidtree.text.plain import plain_auction, plain_block, plain_literal

_STYLES = {
    "bold": "1",
    "dim": "2",
    "old": "31",
    "new": "32",
    "added": "1;32",
    "removed": "1;31",
    "changed": "1;33",
    "swapped": "1;36",
}
_WIDTH = 96


def as_text(report: Report, notation: Notation, colour: bool = False) -> str:
    return "\n".join(line.rstrip() for line in _Writer(notation, colour).report(report)) + "\n"


class _Writer:
    def __init__(self, notation: Notation, colour: bool) -> None:
        self._notation, self._colour = notation, colour

    def report(self, report: Report) -> Iterator[str]:
        yield self._styled("bold", printable(report.title))
        yield self._styled("dim", printable(report.subtitle))
        for chapter in report.chapters:
            yield from self._chapter(chapter)
        for remark in report.remarks:
            yield from ("", printable(remark))

    def _chapter(self, chapter: Chapter) -> Iterator[str]:
        indent = "  " if chapter.heading else ""
        if chapter.heading:
            yield from ("", self._styled("bold", printable(chapter.heading)))
        if chapter.byline:
            yield self._styled("dim", printable(chapter.byline))
        for prose in (chapter.message, chapter.remark):
            if prose:
                yield ""
                yield from (indent + line for line in printable(prose).split("\n"))
        yield from (indent + line for line in self._changes(chapter.changes))

    def _changes(self, changes: Changes) -> Iterator[str]:
        if overview := layout.overview(changes):
            yield from ("", self._styled("bold", "Summary"))
        for topic, what in overview:
            yield f"  {wording.topic_text(topic, self._notation)}: {what}"
        if aside := layout.newly_marked(changes):
            yield from ("", self._styled("dim", aside))
        for entry in changes.entries:
            yield ""
            yield from self._entry(entry)
        if changes.card:
            yield from ("", self._styled("changed", "Convention card"))
        for label, old, new in changes.card:
            yield "  " + self._styled("bold", wording.fact_text(label, "words", self._notation))
            yield from (f"    {line}" for line in self._facts(layout.card_facts(old, new)))

    def _entry(self, entry: ReportEntry) -> Iterator[str]:
        heading = self._styled(entry.kind, plain_literal(layout.heading(entry), self._notation))
        is_single = len(entry.places) == 1
        if not is_single:
            yield heading
        for group in layout.groups(entry):
            lead, indent = (f"{heading} ", "  ") if is_single else ("  ", "    ")
            yield from (lead + self._styled("bold", line) for line in self._places(group))
            yield from (indent + line for line in self._facts(group.facts))
            for listing in group.listings:
                yield from (indent + line for line in self._listing(listing))
        if entry.consequences:
            yield f"  {layout.CONSEQUENCES}:"
        for consequence in entry.consequences:
            yield from (f"    {line}" for line in self._entry(consequence))

    def _places(self, group: Group) -> Iterator[str]:
        line = ""
        for text in wording.places_text(group, self._notation):
            if line and len(line) + len(text) > _WIDTH - 6:
                yield f"{line},"
                line = ""
            line += f", {text}" if line else text
        yield line

    def _facts(self, facts: list[Fact]) -> Iterator[str]:
        for fact in facts:
            text = wording.fact_text(fact.text, fact.form, self._notation)
            label = wording.label_text(fact, self._notation) + ": "
            if fact.form == "note":
                text = _wrapped(text, _WIDTH - len(label) - 6)
            if self._colour and fact.against:
                other = wording.fact_text(fact.against, fact.form, self._notation)
                text = wording.marked(text, other, _underlined)
            for at, line in enumerate(text.split("\n")):
                yield (" " * len(label) if at else label) + self._styled(fact.tone, line)

    def _listing(self, listing: Listing) -> Iterator[str]:
        yield f"{listing.caption}:"
        shown = listing.brief()
        for line in shown:
            indent, call = "  " * line.depth, plain_auction(line.label, self._notation)
            yield f"{indent}{self._styled('bold', call)}  {wording.line_text(line, self._notation)}"
            for note, when in line.notes:
                text = f"{layout.note_label(when)}: {plain_block(note, self._notation)}"
                for part in _wrapped(text, _WIDTH - 12).split("\n"):
                    yield f"{indent}    {self._styled('dim', part)}"
        if more := len(listing.lines) - len(shown):
            yield f"  and {more:,} beneath them"

    def _styled(self, style: str, text: str) -> str:
        if self._colour and text and style in _STYLES:
            return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"
        return text


def _underlined(word: str) -> str:
    return word if "\n" in word else f"\x1b[4m{word}\x1b[24m"


def _wrapped(text: str, width: int) -> str:
    """A table's columns are set apart by two spaces, and must stay on their line."""
    return "\n".join(
        line
        if "  " in line
        else textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False)
        for line in text.split("\n")
    )
