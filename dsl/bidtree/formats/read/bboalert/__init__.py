"""Reads a BBOalert file line by line. Nothing in it is run or fetched."""

import re
from collections.abc import Iterator

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_ROWS
from bidtree.compiler.report import quoted, refuse, too_many_rows
from bidtree.compiler.written import Dialect, Note
from bidtree.formats import bboalert_text
from bidtree.formats.escape import code_block
from bidtree.formats.read import ReadOptions
from bidtree.formats.read.bboalert import patterns, rules
from bidtree.formats.read.bboalert.aliases import Aliases
from bidtree.formats.read.bboalert.auctions import Auctions, legal_auctions
from bidtree.formats.read.bboalert.blocks import Blocks
from bidtree.formats.read.decode import MAX_LINE_LENGTH, decode_lines, too_long
from bidtree.formats.read.document import Document, Heading, Passage
from bidtree.text.normalise import normalise

_SKIPPED = {
    "Script": "a script is never run",
    "Javascript": "a script is never fetched or run",
    "Import": "another file is never fetched",
    **dict.fromkeys(("Shortcut", "Button", "Trusted", "Untrusted"), "it holds no agreement"),
}
_ITEM = re.compile(r"([ \t]*)[-*] +(?:(\S\S),)?(\S\S+)(?:\s+(.*))?")
_ALTERNATIVES = re.compile(r"\(..(?:\|..)+\)")
_OTHER_SPELLING = re.compile(r"(?i)(?:[1-7][CDHSN]|--|Dbl?|Rd|Pass|[PX])++")
_LIKE_A_CALL = re.compile(r"\W{0,9}(?:[1-7][CDHSN.\[(]|--|Db|Rd|\.\.|%)|[/^(]*\[")
_STAMP = re.compile(r"\s*[0-9]{8}_[0-9]{2}:[0-9]{2}")
"""The extension adds the date, the deal and the player to each alert that it records."""
_FULL_DISCLOSURE = re.compile(r"\*?[0-6][0-8](?:\{.*\}|[1-7CDHSNPR]+)=[YN]{7}")


def read(file: str, data: bytes, options: ReadOptions) -> Document:
    document = Document(file, Dialect(last_wins=True))
    _Reader(document).read(decode_lines(file, data, document.report, any_length=True))
    return document


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document, self._report = document, document.report
        self._auctions = Auctions(document.report)
        self._blocks = Blocks(document.report)
        self._aliases = Aliases(document.report)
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
            if len(line) > MAX_LINE_LENGTH and keyword not in _SKIPPED:
                too_long(where)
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
            elif keyword == "Alias" and line[0] != "/" and self._blocks.when:
                self._aliases.define(where, raw.lstrip())
            elif keyword == "Alias":
                self._report.skip(where, "this alias is skipped: it is switched off")
            elif line.startswith("|"):
                self._table_row(where, line)
            elif line:
                self._line(where, line)
        self._finish()

    def _joined(self, texts: list[str]) -> Iterator[tuple[Where, str]]:
        parts: list[str] = []
        for number, text in enumerate(texts, 1):
            where = Where(self._document.file, number - len(parts))
            text = text.strip() if parts else text.rstrip()
            parts.append(text.removesuffix("\\"))
            if text.endswith("\\") and number < len(texts):
                if not _is_record(texts[number][:MAX_LINE_LENGTH]):
                    continue
                message = "in BBOalert this \\ swallows the next record; both are kept here"
                self._report.warn(where, message)
            yield where, "".join(parts)
            parts = []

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
        expanded = self._aliases.applied(where, line) if line[0] != "#" else line
        fields = expanded.replace("&comma;", ",").split(",")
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
            self._fields(where, line, fields)

    def _table_row(self, where: Where, line: str) -> None:
        """In a Markdown table, the cells are the fields."""
        cells = re.split(r"(?<!\\)\|", self._aliases.applied(where, line).removesuffix("|"))[1:]
        fields = [cell.replace("\\|", "|").strip().strip("`") for cell in cells]
        if not re.search("[^-:| ]", line) or not any(map(_LIKE_A_CALL.match, fields[:2])):
            self._comments.append((where.line, line))
        elif len(fields) < 3:
            self._keep(where, line, "a table needs three columns: context, call and explanation")
        else:
            self._fields(where, line, fields)

    def _fields(self, where: Where, line: str, fields: list[str]) -> None:
        context, call = patterns.tidy(fields[0]), patterns.tidy(fields[1])
        if self._blocks.when:
            context = self._context = self._context if context == "+" else context
        self._list = [(context, call)]
        self._record(where, line, context, call, fields[2:])

    def _item(self, where: Where, raw: str) -> bool:
        """A list item continues the auction of the record or item above it."""
        item = _ITEM.fullmatch(self._aliases.applied(where, raw)) if self._list else None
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
        is_one = len(texts) == len(before) == len(calls) == 1 == len(calls[0])
        if is_one and ending is None and patterns.ANY not in context + call:
            if (meaning := self._meaning(where, texts[0])) is not None:
                self._auctions.add(where, before[0] + calls[0], self._blocks.when, meaning)
            return
        if not before or not calls or any(len(each) != 1 for each in calls):
            self._keep(where, line, *_why_unread(context, call, call if before else context))
            return
        if len(texts) > 1 and not _ALTERNATIVES.fullmatch(call):
            self._comment(where, ",".join(texts[1:]).strip(", "))
            texts = texts[:1]
        meanings = [self._meaning(where, text) for text in texts[: len(calls)]]
        found = [
            ([*earlier, *ours], meanings[min(at, len(meanings) - 1)])
            for at, ours in enumerate(calls)
            for earlier in before
        ]
        if ending is not None:
            self._add_rules(where, line, found)
            return
        legal = legal_auctions(found)
        if legal is None:
            legal = legal_auctions(found, they_pass=True)
            if legal:
                message = "this record matches too many auctions, so their __ is read as a pass"
                self._report.warn(where, message)
        if not legal and patterns.ANY in found[0][0]:
            reason = "too many auctions" if legal is None else "no legal auction"
            self._keep(where, line, f"this record matches {reason}")
            return
        for auction, meaning in legal or found[:1]:
            if meaning is not None:
                self._auctions.add(where, auction, self._blocks.when, meaning)

    def _comment(self, where: Where, text: str) -> None:
        if text and not _STAMP.match(text):
            self._comments.append((where.line, text))
            message = "what follows the third field is a comment, and no part of the meaning"
            self._report.notice(where, message, "write &#44; for a comma in a meaning")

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
