"""Reads bidtree's own Markdown export, whose rules are known, so that nothing is a guess."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.compiler.overview import LEFT_OUT, PASSED
from bidtree.compiler.report import too_deep, too_many_rows
from bidtree.compiler.spelling import NAMED_SUITS, Written, read_leniently
from bidtree.compiler.written import Anywhere, Note, Prefer, ReadBid, Section, Term, When, under
from bidtree.formats.export_words import GLOSSARY, STARTS, UNEVEN_STEPS, read_stated
from bidtree.formats.read.document import Document, Heading, Passage, chain
from bidtree.formats.read.notes.entries import Entry, without_marks
from bidtree.formats.read.notes.rule_titles import read_rule
from bidtree.rules.auctions import label
from bidtree.rules.conditions import ALWAYS, read_description
from bidtree.text.names import substitute
from bidtree.text.normalise import normalise
from bidtree.tree.keywords import read_keyword

if TYPE_CHECKING:
    from bidtree.compiler.written import Statement

_HEADING = re.compile(r"(#{1,6}) (.*)")
_ROW = re.compile(r"( *)- \*\*((?:\(|&lt;|[1-7]\S\S?\*|(?:P|XX?)\*)(?:\\.|[^*\\])*)\*?\*(?: (.*))?")
_SECTION = re.compile(r"( *)- \*((?:\\.|[^*\\])+)\*( \*\(.*\)\*)?")
_RULE = "- *General rule, "
_IN_OUTLINE = (
    LEFT_OUT,
    *(f"- *{name} = " for name in NAMED_SUITS),
)
_PASSED = {title: passed for passed, title in PASSED.items()}
_SUIT = r"(?:[♣♦♥♠]|NT|o?[Mm]|[xyz])"
_VARYING = re.compile(rf"<((?:(?:(?:[1-7]|cheapest |jump in ){_SUIT}|step \d+)/?)+)>")
_AS_TYPED = {"cheapest ": "+", "jump in ": "++", "step ": "+"}
_RULE_AS_TEXT = "the export does not spell out the general rule of this row, so it is kept as text"
_CONTINUED = re.compile(r"After \*\*(.+)\*\*(?: \((.+)\))?:")
_CONDITION = re.compile(r" ?\*?\(((?:[^()]|\([^()]*\)){1,400})\)\*?$")


class Exported:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._headings: list[tuple[int, Heading, int]] = []
        """Each with its level and its condition."""
        self._above: list[tuple[int, list[Statement], int]] = []
        """The open items, each with its indentation, its body and its condition."""
        self._rules: list[int] = []
        """The indentation of each general rule that is open."""
        self._terms: tuple[tuple[str, str], ...] = ()
        self._note: Note | None = None
        self._texts: list[str] = []
        self._stated = ALWAYS
        """The condition that stands above the next note."""

    def read(self, lines: list[str]) -> None:
        self._start()
        stated = (_stated(Where(""), line) for line in lines)
        self._terms = tuple((x.words, x.means) for x, _ in filter(None, stated) if type(x) is Term)
        rule: int | None = None  # The indentation of the general rule that is being read.
        for at, line in enumerate(lines):
            where = Where(self._document.file, at + 1)
            following = lines[at + 1] if at + 1 < len(lines) else ""
            indent = len(line) - len(line.lstrip(" "))
            if rule is not None and (not line or indent > rule):
                if _ROW.fullmatch(line):
                    self._document.report.rows += 1
                    self._document.report.keep_as_text(where, _RULE_AS_TEXT)
                self._prose(where, line)
                continue
            rule = None
            self._rules = [each for each in self._rules if each < indent or not line]
            if line.startswith(_RULE, indent) and (general := _rule(where, lines)):
                self._open(indent, *general)
                self._rules.append(indent)
            elif line.startswith(_RULE, indent):
                rule = indent
                self._end_note()
                self._prose(where, line)
            elif line == GLOSSARY:
                self._headings = []
                self._start()
            elif guidance := _stated(where, line):
                self._body(indent, *guidance).append(guidance[0])
            elif found := _HEADING.fullmatch(line):
                self._heading(where, len(found[1]), found[2])
            elif found := _ROW.fullmatch(line):
                self._row(where, len(found[1]), found[2].removesuffix("*"), found[3] or "")
            elif (found := _SECTION.fullmatch(line)) and (found[1] or following.startswith(" ")):
                title = _literal(found[2]).strip() or "Untitled"
                block: Section | When = Section(where, title)
                if self._rules and title in _PASSED:
                    block = When(where, passed=_PASSED[title])
                self._open(indent, block, _parted(found[3] or "")[1])
            elif found := _CONTINUED.fullmatch(line):
                self._start()
                when = read_description(found[2] or "") or ALWAYS
                into = under(when, Note(where, ""), self._document.passages[-1].body)
                self._above = [(-1, chain(where, _calls(found[1]), into).body, when)]
            else:
                self._prose(where, line)
        self._end_note()

    def _start(self) -> None:
        self._end_note()
        headings = tuple(heading for _, heading, _ in self._headings)
        self._document.passages.append(Passage([], headings))
        when, body = self._headings[-1][2] if headings else ALWAYS, self._document.passages[-1].body
        self._above = [(-1, under(when, Note(Where(self._document.file), ""), body), when)]

    def _heading(self, where: Where, level: int, text: str) -> None:
        if level == 1 and not self._document.name:
            self._document.name = _literal(text)
            return
        while self._headings and self._headings[-1][0] >= level:
            self._headings.pop()
        text, when = _parted(text)
        when &= self._headings[-1][2] if self._headings else ALWAYS
        self._headings.append(
            (level, Heading(where, _literal(text).strip() or "Untitled"), when or ALWAYS)
        )
        self._start()

    def _row(self, where: Where, indent: int, call: str, text: str) -> None:
        entry = Entry(where.line, None)
        text = without_marks(text, entry)
        while (start := text.rfind("*(")) >= 0 and text.endswith(")*"):
            if not (keyword := read_keyword(_literal(text[start + 2 : -2]))):
                break
            entry.says = entry.says._replace(**keyword)
            text = without_marks(text[:start].rstrip(), entry)
        meaning = _text(text)
        *before, last = _calls(_as_pattern(call) if self._rules else call)
        bid = ReadBid(where, last, entry.says._replace(meaning=meaning), [])
        if self._rules:
            # The compiler spells out a rule's patterns, as it does those of Python.
            bid.calls = label(last.text, last.ours, last.tag)
        elif not last.understood and "&lt;" in call:
            # The author meant a call in words, so there is nothing to warn of.
            self._document.report.keep_as_text(where)
        if bid.says.shows and not _is_readable(bid.says.shows, self._terms):
            message = 'this "shows" needs a term that the export lacks, so it is kept as a note'
            self._document.report.warn(where, message)
            bid.body.append(Note(where, f"Shows {bid.says.shows}"))
            bid.says = bid.says._replace(shows="")
        self._open(indent, bid, entry.when, tuple(before))
        self._document.report.rows += 1
        if self._document.report.rows > MAX_ROWS:
            too_many_rows(where)

    def _open(
        self,
        indent: int,
        item: ReadBid | Section | Anywhere | When,
        when: int,
        before: tuple[Written, ...] = (),
    ) -> None:
        body = self._body(indent, item, when)
        (chain(item.where, before, body).body if before else body).append(item)
        self._above.append((indent, item.body, when))
        if len(self._above) > MAX_NESTING:
            too_deep(item.where)

    def _body(self, indent: int, item: Statement, when: int) -> list[Statement]:
        self._end_note()
        while self._above[-1][0] >= indent:
            self._above.pop()
        return under(when, item, self._above[-1][1])

    def _prose(self, where: Where, line: str) -> None:
        text = line.lstrip(" ")
        indent = len(line) - len(text)
        rest, when = _parted(text) if text.startswith("*(") else (text, ALWAYS)
        if text and not rest:
            self._end_note()
            self._stated = when
            return
        margin = self._above[-1][0] + 2 if self._above[1:] else 0
        if text and (self._note is None or indent < margin):
            note = Note(where, "")
            self._body(indent, note, self._stated).append(note)
            self._note, self._stated = note, ALWAYS
            margin = self._above[-1][0] + 2 if self._above[1:] else 0
        self._texts.append(line[min(margin, indent) :])

    def _end_note(self) -> None:
        if self._note:
            self._note.text = _text("\n".join(self._texts).strip("\n"))
        self._note, self._texts = None, []


def _rule(where: Where, lines: list[str]) -> tuple[Anywhere, int] | None:
    """With its condition. None if the export gives only an outline, as of a call in words."""
    found = _SECTION.fullmatch(lines[where.line - 1])
    if not found:
        return None
    for line in map(lines.__getitem__, range(where.line, len(lines))):
        if line and not line.startswith(found[1] + " "):
            break
        row = _ROW.fullmatch(line)
        is_vague = row and ("<" in _as_pattern(row[2]) or f"*({UNEVEN_STEPS})*" in line)
        if is_vague or line.lstrip().startswith(_IN_OUTLINE):
            return None
    rule = read_rule(where, _literal(found[2]).partition(", ")[2])
    return (rule, _parted(found[3] or "")[1]) if rule else None


def _stated(where: Where, line: str) -> tuple[Term | Prefer, int] | None:
    """The term or preference that a line states, with its condition."""
    for start in STARTS:
        if line.lstrip(" ").startswith(f"- {start}"):
            rest, when = _parted(line.partition(start)[2])
            statement = read_stated(where, start, _literal(rest))
            return (statement, when) if statement else None
    return None


def _is_readable(shows: str, terms: tuple[tuple[str, str], ...]) -> bool:
    # Few exports need the reader of meanings, which is slow to load.
    from bidtree.hands.reader import WordsError, read_row

    try:
        suits = {name: suits[0] for name, suits in NAMED_SUITS.items()}
        read_row("", substitute(shows, suits), terms)
    except WordsError:
        return False
    return True


def _as_pattern(call: str) -> str:
    """A rule shows `2x` as `<2x>`, and `+x` as `<cheapest x>`."""
    return _VARYING.sub(
        lambda found: re.sub("|".join(_AS_TYPED), lambda words: _AS_TYPED[words[0]], found[1]),
        _literal(call),
    )


def _parted(text: str) -> tuple[str, int]:
    """Text without the condition at its end, and that condition."""
    found = _CONDITION.search(text, max(0, len(text) - 500))
    when = read_description(found[1]) if found else 0
    return (text[: found.start()], when) if found and when else (text, ALWAYS)


def _calls(text: str) -> tuple[Written, ...]:
    return read_leniently(_literal(text))


def _literal(text: str) -> str:
    return re.sub(r"\\([!-/:-@\[-`{-~])|&lt;", lambda found: found[1] or "<", text)


def _text(markdown: str) -> str:
    return normalise(re.sub(r"&lt;(?![^\s<>]*[:@][^\s<>]*>)", "<", markdown))
