"""A report in Markdown, for a message, a release note or a pull request."""

import re
from collections.abc import Iterator

from bidtree.history.compare.changes import Changes, ReportEntry
from bidtree.history.report import layout, wording
from bidtree.history.report.layout import Fact, Listing, Report
from bidtree.notation import Notation
from bidtree.text.messages import printable
from bidtree.text.plain import plain_auction, plain_literal

_MARKUP = re.compile(r"[\\`*_<~|#$]|&(?=#?\w+;)|\](?=[(\[:])")
_BLOCK_START = re.compile(r"^(\d*)([-+>=]|(?<=\d)[.)])(?=[\s=-]|$)|^()(>)")


def as_markdown(report: Report, notation: Notation) -> str:
    return "\n".join(line.rstrip() for line in _lines(report, notation)) + "\n"


def _lines(report: Report, notation: Notation) -> Iterator[str]:
    yield from (f"# {_text(report.title)}", "", _text(report.subtitle))
    for chapter in report.chapters:
        if chapter.heading:
            yield from ("", f"## {_text(chapter.heading)}")
        if chapter.byline:
            yield from ("", f"*{_text(chapter.byline)}*")
        if chapter.message:
            yield ""
            yield from (f"> {_text(line)}" for line in chapter.message.splitlines())
        if chapter.remark:
            yield from ("", _text(chapter.remark))
        yield from _changes(chapter.changes, notation)
    for remark in report.remarks:
        yield from ("", _text(remark))


def _changes(changes: Changes, notation: Notation) -> Iterator[str]:
    if overview := layout.overview(changes):
        yield from ("", "| Summary | |", "|---|---|")
    for topic, what in overview:
        yield f"| {_text(wording.topic_text(topic, notation))} | {what} |"
    if aside := layout.newly_marked(changes):
        yield from ("", aside)
    if changes:
        yield ""
    for entry in changes.entries:
        yield from _entry(entry, notation)
    if changes.card:
        yield "- **Convention card**"
    for label, old, new in changes.card:
        yield f"  - {_text(wording.fact_text(label, 'words', notation))}"
        yield from (f"    {line}" for line in _facts(layout.card_facts(old, new), notation))


def _entry(entry: ReportEntry, notation: Notation) -> Iterator[str]:
    heading = f"- **{_text(plain_literal(layout.heading(entry), notation))}**"
    is_single = len(entry.places) == 1
    if not is_single:
        yield heading
    for group in layout.groups(entry):
        places = _text(", ".join(wording.places_text(group, notation)))
        lead, indent = (f"{heading} ", "  ") if is_single else ("  - ", "    ")
        yield lead + places
        yield from (indent + line for line in _facts(group.facts, notation))
        for listing in group.listings:
            yield from (indent + line for line in _listing(listing, notation))
    if entry.consequences:
        yield f"  - {layout.CONSEQUENCES}:"
    for consequence in entry.consequences:
        yield from (f"    {line}" for line in _entry(consequence, notation))


def _facts(facts: list[Fact], notation: Notation) -> Iterator[str]:
    for fact in facts:
        label = _text(wording.label_text(fact, notation))
        text = wording.fact_text(fact.text, fact.form, notation)
        if "\n" not in text:
            yield f"- {label}: {_text(text)}"
            continue
        # A list or a table, laid out with spaces.
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        yield f"- {label}:"
        yield from (f"  {line}" for line in (fence, *text.split("\n"), fence))


def _listing(listing: Listing, notation: Notation) -> Iterator[str]:
    yield f"- {listing.caption}:"
    shown = listing.brief()
    for line in shown:
        indent, call = "  " * line.depth, _text(plain_auction(line.label, notation))
        yield f"{indent}- **{call}** {_text(wording.line_text(line, notation))}"
        notes = [Fact(layout.note_label(when), text, form="note") for text, when in line.notes]
        yield from (f"{indent}  {part}" for part in _facts(notes, notation))
    if more := len(listing.lines) - len(shown):
        yield f"  - and {more:,} beneath them"


def _text(text: str) -> str:
    """One line of plain text, which a renderer will show as it is."""
    line = _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split()))
    return _BLOCK_START.sub(r"\1\3\\\2\4", line)
