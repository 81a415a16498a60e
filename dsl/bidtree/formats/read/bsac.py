"""Reads Bidding System As Code's JSON or page, in which a row's label is any text at all."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_NESTING, MAX_ROWS
from bidtree.compiler.patterns import overlap
from bidtree.compiler.report import Report, quoted, refuse, too_deep, too_many_rows
from bidtree.compiler.spelling import Written, plain_call, words_call
from bidtree.compiler.written import Dialect, Note, Section, Statement, When
from bidtree.formats.escape import escape, escape_line_starts
from bidtree.formats.read import ReadOptions
from bidtree.formats.read.decode import clean, decode
from bidtree.formats.read.detection import BSAC_IN_PAGE
from bidtree.formats.read.document import Document, Passage, chain
from bidtree.formats.read.labels import Labels, read_sequence, same, spelled
from bidtree.rules.conditions import ALWAYS, condition
from bidtree.text.normalise import normalise

_DIALECT = Dialect(infers_other=True)
_PLAYERS = ("S", "W", "N", "E")
_SYSTEM_KEYS = {"name", "author", "description", "nextBids"}
_ROW_KEYS = {"bid", "by", "meaning", "explanation", "nextBids"}
_SEAT_WORDS = ("first|1st", "second|2nd", "third|3rd", "fourth|4th")
_DEEPEST_HEADING = 2

_Seen = dict[tuple[object, int], list[tuple[Written, str]]]
"""The last calls of siblings, with their meanings, by their other calls and their condition."""

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}]', re.DOTALL)
_MOST_COMMAS = 40 * MAX_ROWS
_MOST_SIBLINGS = 100
_MOST_TRIES = 20


def read(file: str, data: bytes, options: ReadOptions) -> Document:
    document = Document(file, _DIALECT)
    text = decode(file, data, document.report)
    top = _load(file, _in_page(file, text) if text.lstrip().startswith("<") else text)
    if not isinstance(top, _Object) or not isinstance(top.get("nextBids"), list):
        message = 'this is not the JSON of Bidding System As Code: it has no list "nextBids"'
        refuse(Where(file, 1), message)
    reader = _Reader(file, document.report)
    reader.check_keys(top, _SYSTEM_KEYS)
    document.name = normalise(" ".join(reader.text(top, "name").split()))
    document.author = " ".join(reader.text(top, "author").split())
    document.description = reader.markdown(top, "description")
    document.passages = [Passage(reader.body(top, None, {}, ALWAYS, 0))]
    return document


class _Reader:
    def __init__(self, file: str, report: Report) -> None:
        self._file, self._report = file, report
        self._path: Labels = ()
        """The calls that lead to the rows that are being read."""
        self._line = 0
        """That of the latest row."""
        self._names: Counter[str] = Counter()

    def body(
        self, parent: _Object, last: str | None, seen: _Seen, when: int, headings: int
    ) -> list[Statement]:
        """`last` made the call before these: None at the opening, and empty if nobody knows."""
        body: list[Statement] = []
        into, inside = body, when
        for item in self._items(parent):
            self._report.rows += 1
            title = " ".join(self.text(item, "bid").split())
            self._name(item, title, parent)
            self.check_keys(item, _ROW_KEYS)
            if not self._is_heading(item, title):
                self._row(item, title, last, seen, inside, into)
                continue
            where, name = self._where(item), normalise(title.rstrip(": ") or title)
            seats = _seats(title, is_opening=last is None) & when or when
            section = Section(where, name, self._notes(item))
            if headings >= _DEEPEST_HEADING:
                into += Note(where, escape_line_starts(escape(name))), *section.body
                into += self.body(item, last, seen, inside, headings)
            elif item.get("nextBids"):
                section.body += self.body(item, last, seen, seats, headings + 1)
                body.append(When(where, seats, [section]))
                into, inside = body, when
            else:
                body.append(When(where, seats, [section]))
                into, inside = section.body, seats
        return [_note_if_empty(statement) for statement in body]

    def _name(self, item: _Object, title: str, parent: _Object) -> None:
        """A row that shares its line is known by its auction."""
        if item.line in (parent.line, self._line):
            ours = str(item.get("by")).upper()[:1] not in ("E", "W")
            name = spelled((*self._path, *_labels(title, ours)))[-200:]
            self._names[name] += 1
            count = self._names[name]
            item.auction = f"{name}, row {count}" if count > 1 else name
        self._line = item.line

    def _row(
        self,
        item: _Object,
        text: str,
        last: str | None,
        seen: _Seen,
        when: int,
        into: list[Statement],
    ) -> None:
        where, by = self._where(item), self.text(item, "by").upper()[:1]
        if by not in _PLAYERS:
            self._report.warn(where, '"by" is not S, W, N or E, so the call is taken to be ours')
            by = ""
        labels = _labels(text, ours=by not in ("E", "W"))
        bidder = _last_bidder(labels, last, by)
        # Three places round the table, both our pass and theirs have gone unwritten.
        if last and by and len(labels) == 1 and _PLAYERS[_PLAYERS.index(last) - 1] == by:
            labels.insert(0, plain_call("P"))
        meaning = normalise(escape(" ".join(self.text(item, "meaning").split())))
        *before, call = labels
        # Their pattern may share a call with any sibling of theirs.
        kind = call.choices if call.ours or not call.understood else None
        turns = tuple((each.ours, each.choices) for each in before)
        siblings = seen.setdefault(((turns, call.ours, kind), when), [])
        path = (*self._path, *before)
        earlier = [said for other, said in siblings[-_MOST_SIBLINGS:] if _clash(path, other, call)]
        if meaning and meaning not in earlier[:1]:
            siblings.append((call, meaning))
            if earlier:
                labels[-1] = self._repeated(where, call, meaning, len(earlier) + 1)
        row = chain(where, labels, into)
        row.says = row.says._replace(meaning=meaning)
        outer, self._path = self._path, (*path, call)
        row.body = self._notes(item) + self.body(item, bidder, {}, when, 0)
        self._path = outer

    def _repeated(self, where: Where, label: Written, meaning: str, count: int) -> Written:
        """Their call may have several meanings, each with its own branch. Ours has one."""
        if label.ours or not label.understood:
            if label.understood:
                message = f"{quoted(label.text)} already has a meaning, which stands"
                self._report.warn(where, message, "this row is kept as text")
            return words_call(f"{label.text}, meaning {count}", label.ours)
        word = re.search(r"[A-Za-z]{3,20}", meaning)
        tag = f"{word[0].lower() if word else 'meaning'}{count if count > 2 or not word else ''}"
        return label._replace(tag=tag)

    def _is_heading(self, item: _Object, title: str) -> bool:
        if self.text(item, "meaning") or all(each.understood for each in _labels(title, True)):
            return False
        is_shout = title.isupper() and (" " in title or not item.get("nextBids"))
        return is_shout or title.endswith(":")

    def _notes(self, item: _Object) -> list[Statement]:
        text = self.markdown(item, "explanation")
        return [Note(self._where(item), text)] if text else []

    def _items(self, parent: _Object) -> list[_Object]:
        listed = parent.get("nextBids") or []
        items = [x for x in listed if isinstance(x, _Object)] if isinstance(listed, list) else []
        if not isinstance(listed, list) or len(items) < len(listed):
            self._report.skip(self._where(parent), '"nextBids" holds something that is not a row')
        return items

    def check_keys(self, item: _Object, known: set[str]) -> None:
        for key in sorted(item.keys() - known):
            self._report.skip(self._where(item), f"the key {quoted(clean(key))} is not known")

    def text(self, item: _Object, key: str) -> str:
        value = item.get(key)
        if isinstance(value, (list, dict)):
            self._report.skip(self._where(item), f'"{key}" is not text')
            return ""
        text = "" if value is None else str(value)
        return clean(text.replace("\r\n", "\n").replace("\r", "\n")).rstrip()

    def markdown(self, item: _Object, key: str) -> str:
        from inspect import cleandoc

        return normalise(cleandoc(self.text(item, key)).strip())

    def _where(self, item: _Object) -> Where:
        return Where(self._file, item.line, (), item.auction)


def _clash(before: Labels, one: Written, other: Written) -> bool:
    if same(one, other) or (one.plain and other.plain):
        return same(one, other)
    return overlap(before, one, other, _DIALECT)


def _labels(text: str, ours: bool) -> list[Written]:
    """The tool puts parentheses round their calls, so two of them are typed `1D)-(1S`."""
    is_bare = not re.match(r"[^()]*\(", text)
    for spelling in (text, "-".join(text.split())):
        theirs = "(" + re.sub(r"(?<=\w)-+(?=\w)", ")-(", spelling) + ")"
        sequence = read_sequence(theirs if is_bare and not ours else spelling)
        if sequence.understood:
            return list(sequence.labels)
    return [words_call(text, ours)]


def _last_bidder(labels: list[Written], last: str | None, by: str) -> str:
    """`by` may name any player in a sequence, so its turns are counted from the call before it."""
    if len(labels) == 1 or not last:
        same_side = [label.ours == (by in ("S", "N")) for label in labels]
        return by if same_side[-1] and sum(same_side) == 1 else ""
    at = _PLAYERS.index(last)
    for label in labels:
        at += 2 if label.ours == (at % 2 == 0) else 1
    return _PLAYERS[at % 4]


def _seats(title: str, *, is_opening: bool) -> int:
    """After an opening, "fourth seat" by itself is likelier to mean the fourth player."""
    text = title.lower()
    seats = tuple(at + 1 for at, word in enumerate(_SEAT_WORDS) if re.search(word, text))
    is_stated = seats in ((1, 2), (3, 4)) or (is_opening and len(seats) == 1)
    return condition(seats) if is_stated and re.search("seat|hand|position", text) else ALWAYS


def _note_if_empty(statement: Statement) -> Statement:
    if (
        isinstance(statement, When)
        and isinstance(section := statement.body[0], Section)
        and not section.body
    ):
        return Note(statement.where, escape_line_starts(escape(section.title)))
    return statement


class _Object(dict[str, object]):
    """A JSON object, and the line on which it starts."""

    __slots__ = ("auction", "line")
    line: int
    auction: str


def _in_page(file: str, page: str) -> str:
    """The JSON that stands in a published page's script, on the same line as there."""
    for start in islice(BSAC_IN_PAGE.finditer(page), _MOST_TRIES):
        depth = 0
        for token in _TOKEN.finditer(page, start.start()):
            depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
            if not depth:
                break
        if '"nextBids"' in (text := page[start.start() : token.end()]):
            break
    else:
        refuse(Where(file), "this page holds no system of Bidding System As Code")
    return "\n" * page.count("\n", 0, start.start()) + text


def _load(file: str, text: str) -> object:
    """Reads JSON within the limits. Each object comes as an `_Object`."""
    lines = iter(list(_object_lines(file, text)))
    if text.count(",") > _MOST_COMMAS:
        too_many_rows(Where(file, 1), "this file")

    def with_line(pairs: list[tuple[str, object]]) -> _Object:
        found = _Object(pairs)
        found.line, found.auction = next(lines), ""
        return found

    try:
        return json.loads(text, object_pairs_hook=with_line, parse_int=str, strict=False)
    except json.JSONDecodeError as failure:
        problem = f"{failure.msg.removesuffix(' at')} at column {failure.colno}"
        refuse(Where(file, failure.lineno), f"this is not valid JSON: {problem}")


def _object_lines(file: str, text: str) -> Iterator[int]:
    """In the order in which the objects end, which is the order in which they are made."""
    line, counted, containers = 1, 0, 0
    open_lines: list[int] = []
    for token in _TOKEN.finditer(text):
        at = token.start()
        if text[at] in "[{":
            line += text.count("\n", counted, at)
            counted, containers = at, containers + 1
            open_lines.append(line)
            if len(open_lines) > 2 * MAX_NESTING:
                too_deep(Where(file, line))
            if containers > 2 * MAX_ROWS:
                too_many_rows(Where(file, line))
        elif text[at] != '"' and open_lines:
            start = open_lines.pop()
            if text[at] == "}":
                yield start
