"""The lines of a BML file, once comments, includes and pastes are dealt with."""

import os
import re
from typing import NamedTuple

from bidtree.common import inputs
from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_FILE_BYTES, MAX_INCLUDE_DEPTH, MAX_NESTING, MAX_ROWS
from bidtree.compiler.report import quoted, refuse, too_deep, too_many_rows
from bidtree.formats.read import ReadOptions
from bidtree.formats.read.bml.includes import Files
from bidtree.formats.read.decode import MAX_LINE_LENGTH, MAX_LINES, decode_lines, too_long
from bidtree.formats.read.document import Document, Include

Line = tuple[Where, str]

_TABLE_MARK = "#BIDTABLE // implied"
"""Takes the place of a directive: the block is a table, though not for that reason of openings."""

_DIRECTIVE = re.compile(
    r"""(?P<indent>[ \t]*+) \#[ ]? (?:
          (?P<open>COPY|CUT) \s+ (?P<name>\S+)
        | (?P<close>END(?:COPY|CUT))
        | PASTE \s+ (?P<paste>\S+) (?P<changes>(?:\s+[^\s=]+=\S*)*)
        | INCLUDE \s+ (?P<path>\S++(?:\s++(?!//)\S++)*+)
        ) (?:\s+//.*)? $""",
    re.VERBOSE | re.IGNORECASE,
)
_COST_OF_A_PASTE = 5
"""In lines, so that pastes of nothing cannot go on for ever either."""


class Stretch(NamedTuple):
    """The lines between one `#INCLUDE` and the next."""

    includes: tuple[Include, ...]
    lines: list[Line]


class Expander:
    def __init__(self, document: Document, options: ReadOptions) -> None:
        self._document, self._report = document, document.report
        self._files = Files(document.file, options, document.report)
        self._lines: dict[str, list[Line]] = {}
        self._snippets: dict[str, list[Line]] = {}
        self._stretches = [Stretch((), [])]
        self._reading = [os.path.realpath(document.file)]
        self._pasting: list[tuple[str, Where]] = []
        self._repeated_lines = self._all_lines = self._characters = 0

    def expand(self, data: bytes) -> list[Stretch]:
        self._feed(self._load(self._document.file, data))
        return self._stretches

    def _load(self, file: str, data: bytes) -> list[Line]:
        texts = decode_lines(file, data, self._report)
        self._document.comments[file] = [
            (number, text[2:].removeprefix(" "))
            for number, text in enumerate(texts, 1)
            if text[:2] == "//"
        ]
        # This is Where(file, number) at a third of the cost, which tells over a long file.
        return [
            (tuple.__new__(Where, (file, number, (), "")), text.rstrip())
            for number, text in enumerate(texts, 1)
            if text[:2] != "//"
        ]

    def _feed(self, lines: list[Line]) -> None:
        directives = {
            at: found
            for at, (_, text) in enumerate(lines)
            if "#" in text and (found := _DIRECTIVE.match(text)) and not _is_prose(found)
        }
        ends = _pairs(directives)
        done = 0
        for at, found in directives.items():
            if at < done:
                continue
            self._stretches[-1].lines.extend(lines[done:at])
            where, done = lines[at][0], at + 1
            if found["path"]:
                self._include(found["path"], where)
                continue
            self._stretches[-1].lines.append((where, _TABLE_MARK))
            if found["open"]:
                done = self._store(found, lines, at, ends.get(at))
            elif found["close"]:
                self._report.skip(where, f"#{found['close']} has no #COPY or #CUT before it")
            else:
                if found["paste"] not in self._snippets:
                    self._look_ahead(found["paste"], lines, at, directives, ends)
                self._paste(found, where)
        self._stretches[-1].lines.extend(lines[done:])

    def _store(self, found: re.Match[str], lines: list[Line], at: int, end: int | None) -> int:
        """Gives the place at which to go on."""
        where, word = lines[at][0], found["open"].upper()
        after = (end or 0) + 1
        if end is None:
            self._report.warn(where, f"#{word} has no #END{word}, so it ends with its block")
            after = end = _end_of_block(lines, at)
        inside = lines[at + 1 : end]
        self._spend(where, inside, repeated=False)
        self._snippets[found["name"]] = _dedented(inside, found["indent"])
        if word == "COPY":
            self._nested(found["name"], where, inside)
        return after

    def _look_ahead(
        self,
        name: str,
        lines: list[Line],
        at: int,
        directives: dict[int, re.Match[str]],
        ends: dict[int, int],
    ) -> None:
        """A snippet may be pasted above its definition in the same block."""
        for start in range(at, min(len(lines), at + 500)):
            if not lines[start][1]:
                return
            if start in ends and directives[start]["name"] == name:
                inside = lines[start + 1 : ends[start]]
                self._snippets[name] = _dedented(inside, directives[start]["indent"])
                return

    def _paste(self, found: re.Match[str], where: Where) -> None:
        name = found["paste"]
        self._spend(where, [])
        if name not in self._snippets:
            from difflib import get_close_matches

            near = get_close_matches(name[:50], list(self._snippets)[:50], 1)
            hint = f"did you mean {near[0]}?" if near else ""
            self._report.skip(where, f"no #COPY or #CUT above is named {quoted(name)}", hint)
            return
        names = [each for each, _ in self._pasting]
        if name in names:
            circle = " > ".join([*names[names.index(name) :], name])
            self._report.skip(where, f"the snippet {quoted(name)} pastes itself: {circle}")
            return
        callers = (Where(where.file, where.line), *where.callers[-2:])
        changes = [change.split("=", 1) for change in found["changes"].split()]
        lines = []
        for (file, number, *_), text in self._snippets[name]:
            for old, new in changes:
                if len(text) + text.count(old) * len(new) > MAX_LINE_LENGTH:
                    too_long(where)
                text = text.replace(old, new)
            self._spend_characters(where, len(text) + len(found["indent"]) + len(changes))
            lines.append((Where(file, number, callers), text and found["indent"] + text))
        self._spend(where, lines)
        self._nested(name, where, lines)

    def _nested(self, name: str, where: Where, lines: list[Line]) -> None:
        if len(self._pasting) >= MAX_NESTING:
            too_deep(where)
        self._pasting.append((name, where))
        self._feed(lines)
        self._pasting.pop()

    def _include(self, path: str, where: Where) -> None:
        outer = self._stretches[-1].includes
        self._spend(where, [])
        if len(outer) >= MAX_INCLUDE_DEPTH:
            refuse(where, f"includes are nested deeper than the limit of {MAX_INCLUDE_DEPTH}")
        file, real = self._files.find(path, where)
        if real in self._reading:
            circle = [*self._reading[self._reading.index(real) :], real]
            names = " > ".join(map(os.path.basename, circle))
            self._report.skip(where, f"{os.path.basename(file)} includes itself: {names}")
        elif file and (lines := self._read(file, real, where)):
            self._stretches.append(Stretch((*outer, Include(file)), []))
            self._reading.append(real)
            self._feed(lines)
            self._reading.pop()
        self._stretches.append(Stretch(outer, []))

    def _read(self, file: str, real: str, where: Where) -> list[Line]:
        repeated = real in self._lines
        if not repeated:
            self._lines[real] = self._load(file, inputs.read_bytes(file, where))
        lines = self._lines[real]
        self._spend(where, lines, repeated=repeated)
        self._spend_characters(where, sum(len(text) for _, text in lines))
        return lines

    def _spend(self, where: Where, lines: list[Line], *, repeated: bool = True) -> None:
        self._all_lines += len(lines)
        self._repeated_lines += (len(lines) + _COST_OF_A_PASTE) * repeated
        if self._repeated_lines > MAX_ROWS or self._all_lines > MAX_LINES:
            too_many_rows(self._first_cause(where), "repeating these lines")

    def _spend_characters(self, where: Where, count: int) -> None:
        self._characters += count
        if self._characters > MAX_FILE_BYTES:
            limit = MAX_FILE_BYTES // 2**20
            refuse(self._first_cause(where), f"this takes the text past the limit of {limit} MB")

    def _first_cause(self, where: Where) -> Where:
        return self._pasting[0][1] if self._pasting else where


def _is_prose(found: re.Match[str]) -> bool:
    """A line of prose may well start "#INCLUDE command", or "# include your address"."""
    path = found["path"] or ""
    is_odd = " " in path or "#INCLUDE" not in found[0]
    return bool(path) and is_odd and not re.search(r"\.\w{1,4}[\"'>”]?$", path)


def _pairs(directives: dict[int, re.Match[str]]) -> dict[int, int]:
    """The line that ends each `#COPY` and `#CUT`."""
    ends, waiting = {}, []
    for at, found in directives.items():
        if found["open"]:
            waiting.append(at)
        elif found["close"] and waiting:
            ends[waiting.pop()] = at
    return ends


def _end_of_block(lines: list[Line], start: int) -> int:
    blanks = (at for at in range(start, len(lines)) if not lines[at][1])
    return next(blanks, len(lines))


def _dedented(lines: list[Line], indent: str) -> list[Line]:
    if not indent:
        return lines
    width = len(indent.expandtabs())
    found = []
    for where, text in lines:
        bare = text.lstrip()
        own = len(text[: len(text) - len(bare)].expandtabs())
        kept = text[len(indent) :] if text.startswith(indent) else " " * (own - width) + bare
        found.append((where, kept))
    return found
