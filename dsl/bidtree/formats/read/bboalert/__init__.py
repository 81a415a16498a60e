"""Reads a BBOalert file line by line. Nothing in it is run or fetched."""

import re
from collections.abc import Iterator

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_ROWS
from bidtree.compiler.report import Report, quoted, refuse, too_many_rows
from bidtree.compiler.written import Dialect, Note
from bidtree.formats import bboalert_text
from bidtree.formats.escape import code_block
from bidtree.formats.read import ReadOptions
from bidtree.formats.read.bboalert import patterns, rules
from bidtree.formats.read.bboalert.auctions import Auctions, is_legal
from bidtree.formats.read.decode import MAX_LINE_LENGTH, decode_lines, too_long
from bidtree.formats.read.document import Document, Heading, Passage
from bidtree.rules.conditions import ALWAYS, SEATS, condition, vulnerable
from bidtree.text.normalise import normalise

_SKIPPED = {
    "Script": "a script is never run",
    "Javascript": "a script is never fetched or run",
    "Import": "another file is never fetched",
    "Alias": "an alias is not applied, and later records may depend on it",
    **dict.fromkeys(("Shortcut", "Button", "Trusted", "Untrusted"), "it holds no agreement"),
}
_ITEM = re.compile(r"([ \t]*)[-*] +(?:(\S\S),)?(\S\S+)(?:\s+(.*))?")
_ALTERNATIVES = re.compile(r"\(..(?:\|..)+\)")
_OTHER_SPELLING = re.compile(r"(?i)(?:[1-7][CDHSN]|--|Dbl?|Rd|Pass|[PX])++")
_LIKE_A_CALL = re.compile(r"\W{0,9}(?:[1-7][CDHSN.\[(]|--|Db|Rd|\.\.|%)|[/^(]*\[")
_FULL_DISCLOSURE = re.compile(r"\*?[0-6][0-8](?:\{.*\}|[1-7CDHSNPR]+)=[YN]{7}")


def read(file: str, data: bytes, options: ReadOptions) -> Document:
    document = Document(file, Dialect(last_wins=True))
    _Reader(document).read(decode_lines(file, data, document.report))
    return document


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document, self._report = document, document.report
        self._auctions = Auctions(document.report)
        self._blocks = _Blocks(document.report)
        self._comments = document.comments[document.file] = []
        self._kept: list[tuple[Where, str]] = []
        self._general: list[rules.Record] = []
        self._context = ""
        """What `+` repeats."""
        self._list: list[tuple[str, str]] = []
        """The context and call of the latest record, and of the list items beneath it."""

    def read(self, texts: list[str]) -> None:
        lines = self._joined(texts)
        for where, raw in lines:
            line = raw.strip()
            keyword = line.partition(",")[0].strip().removeprefix("//")
            if line[:1] in "-*" and self._item(where, raw):
                continue
            self._list = []
            if keyword == "Option" and line[0] != "/":
                self._blocks.open(where, line)
                self._comments += [(where.line, line)] * bool(self._blocks.name)
            elif keyword.lower() == "bboalert":
                title = " ".join(bboalert_text.decoded(line.partition(",")[2]).split())
                self._document.name = self._document.name or normalise(title.strip(" ,"))
            elif keyword in _SKIPPED:
                self._skip(where, line, keyword, lines)
            elif line:
                self._line(where, line)
        self._finish()

    def _joined(self, texts: list[str]) -> Iterator[tuple[Where, str]]:
        start, joined = 0, ""
        for number, text in enumerate(texts, 1):
            where = Where(self._document.file, start or number)
            joined = joined + text.strip() if start else text.rstrip()
            if len(joined) > MAX_LINE_LENGTH:
                too_long(where)
            if joined.endswith("\\"):
                joined = joined[:-1]
                following = texts[number] if number < len(texts) else None
                if following is not None and not _is_record(following):
                    start = where.line
                    continue
                if following is not None:
                    message = "in BBOalert this \\ swallows the next record; both are kept here"
                    self._report.warn(where, message)
            yield where, joined
            start = 0

    def _skip(
        self, where: Where, line: str, keyword: str, lines: Iterator[tuple[Where, str]]
    ) -> None:
        last = where
        if keyword == "Script" and line.count(",") == 1:
            for last, text in lines:  # noqa: B007
                if text.strip().removeprefix("//") == "Script":
                    break
        count = last.line - where.line + 1
        what = f"{keyword} is skipped" + (f", to line {last.line}" if count > 1 else "")
        self._report.skip(where, f"{what}: {_SKIPPED[keyword]}", lines=count)

    def _line(self, where: Where, line: str) -> None:
        fields = line.replace("&comma;", ",").split(",")
        if _FULL_DISCLOSURE.match(line):
            message = "this is a Full Disclosure (BSS) file, which bidtree does not read"
            if not self._report.rows:
                refuse(where, message, "import the BML that it was made from, if there is any")
            self._keep(where, line, "this is a Full Disclosure record")
        elif len(fields) == 2 and _is_record(line + ","):
            self._keep(where, line, "this record has no third field")
        elif len(fields) < 3 and _is_record(re.sub("[;\t]", ",", line)):
            self._keep(where, line, "only commas part the fields of a record")
        elif len(fields) < 3 or line.startswith("#"):
            self._comments.append((where.line, line.lstrip("#/ ")))
        else:
            context, call = patterns.tidy(fields[0]), patterns.tidy(fields[1])
            if self._blocks.when:
                context = self._context = self._context if context == "+" else context
            self._list = [(context, call)]
            self._record(where, line, context, call, fields[2:])

    def _item(self, where: Where, raw: str) -> bool:
        """A list item continues the auction of the record or item above it."""
        item = _ITEM.fullmatch(raw) if self._list else None
        if not item or not patterns.spell_out(call := patterns.tidy(item[3])):
            return False
        del self._list[len(item[1].expandtabs(4)) // 4 + 1 :]
        context = "".join(self._list[-1]) + patterns.tidy(item[2] or "--")
        self._list.append((context, call))
        self._record(where, raw.strip(), context, call, [item[4] or ""])
        return True

    def _record(self, where: Where, line: str, context: str, call: str, texts: list[str]) -> None:
        self._report.rows += 1
        if self._report.rows > MAX_ROWS:
            too_many_rows(where)
        if not self._blocks.when:
            self._keep(where, line, self._blocks.why_off())
            return
        calls = patterns.spell_out(call)
        ending = rules.ending(context)
        before = patterns.spell_out(context) if ending is None else [ending]
        # The usual record, done quickly.
        if ending is None and len(texts) == len(before) == len(calls) == 1 == len(calls[0]):
            if (meaning := self._meaning(where, texts[0])) is not None:
                self._auctions.add(where, before[0] + calls[0], self._blocks.when, meaning)
            return
        if not before or not calls or any(len(each) != 1 for each in calls):
            self._keep(where, line, *_why_unread(context, call, call if before else context))
            return
        if len(texts) > 1 and not _ALTERNATIVES.fullmatch(call):
            # The extension drops what follows a comma, but its author meant it to be read.
            texts = [",".join(texts).rstrip(", ")]
        meanings = [self._meaning(where, text) for text in texts[: len(calls)]]
        found = [
            ([*earlier, *ours], meanings[min(at, len(meanings) - 1)])
            for at, ours in enumerate(calls)
            for earlier in before
        ]
        if ending is not None:
            self._add_rules(where, line, found)
            return
        if len(found) > 1:
            found = [each for each in found if is_legal(each[0])] or found[:1]
        for auction, meaning in found:
            if meaning is not None:
                self._auctions.add(where, auction, self._blocks.when, meaning)

    def _add_rules(
        self, where: Where, line: str, found: list[tuple[list[str], str | None]]
    ) -> None:
        general = [
            (where, calls, self._blocks.when, meaning)
            for calls, meaning in found
            if meaning and patterns.ANY not in calls and rules.is_possible(calls)
        ]
        self._general += general
        if not general and any(meaning is not None for _, meaning in found):
            self._keep(where, line, "a general rule needs a legal call and a meaning")

    def _meaning(self, where: Where, field: str) -> str | None:
        text = bboalert_text.decoded(field)
        if "@" in text and (tags := bboalert_text.TAG.findall(text)):
            if "@I" in tags:
                self._keep(where, field, "@I tells BBOalert to ignore this record")
                return None
            self._report.warn(where, f"{tags[0]} is left out: it is an order to BBOalert")
            text = bboalert_text.TAG.sub("", text)
        if "%" in text and re.search(r"%\w+%", text):
            self._report.warn(where, "a script is never run, so its name is kept as text")
        return bboalert_text.read(text)

    def _keep(self, where: Where, line: str, reason: str, hint: str = "") -> None:
        self._report.keep_as_text(where, f"{reason}, so the line is kept as text", hint)
        self._kept.append((where, line))

    def _finish(self) -> None:
        passages = self._document.passages
        if self._auctions.body:
            passages.append(Passage(self._auctions.body))
        if self._general:
            body = rules.as_rules(self._general, self._auctions.records, self._report)
            passages.append(Passage(body, (Heading(self._general[0][0], "General rules"),)))
        if self._kept:
            where = self._kept[0][0]
            note = Note(where, code_block([line for _, line in self._kept]))
            passages.append(Passage([note], (Heading(where, "Kept as text"),)))


def _why_unread(context: str, call: str, unread: str) -> tuple[str, str]:
    if _OTHER_SPELLING.fullmatch(context + call):
        return f"{quoted(unread)} never matches", "BBOalert writes --, Db and Rd for P, X and XX"
    if not _LIKE_A_CALL.match(call) and not _LIKE_A_CALL.match(context):
        return "this is not a record", "to make it a comment, start it with #"
    return f"{quoted(unread)} cannot be spelled out", ""


def _is_record(line: str) -> bool:
    context, call = map(patterns.tidy, f"{line},".split(",")[:2])
    is_auction = context == "+" or patterns.is_literal(context)
    return line.count(",") > 1 and is_auction and len(call) == 2 and patterns.is_literal(call)


class _Blocks:
    """`Option` blocks, whose names may state a seat or a vulnerability."""

    def __init__(self, report: Report) -> None:
        self.when = ALWAYS
        """Where the records of the open block apply: nowhere, if it is switched off."""
        self.name = ""
        self._report = report
        self._is_on: dict[str, bool] = {}
        self._group = ""

    def open(self, where: Where, line: str) -> None:
        name = self.name = "".join(line.split(",")[1:2]).strip()
        if not name:
            self.when = ALWAYS
            return
        if name not in self._is_on:
            group = name.split()[0]
            self._is_on[name] = group != self._group
            self._group = group
        self.when = _condition(name) if self._is_on[name] and "@s" not in line else 0
        if name.startswith("@") and self.when:
            message = "BBOalert ignores a tag that starts a name, so this block always applies"
            self._report.warn(where, message)
            self.when = ALWAYS

    def why_off(self) -> str:
        if self._is_on[self.name]:
            return f"BBOalert takes {quoted(self.name)} for a heading"
        return f"{quoted(self.name)} is not the first of its choose-one group"


def _condition(name: str) -> int:
    tags = set(re.findall("@([1-4vnVN])", name))

    def side(yes: str, no: str) -> bool | None:
        return None if (yes in tags) == (no in tags) else yes in tags

    seats = [seat for seat in SEATS if str(seat) in tags] or SEATS
    return condition(seats) & vulnerable(side("v", "n"), side("V", "N"))
