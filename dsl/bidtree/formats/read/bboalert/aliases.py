"""`Alias` records, which replace text in all later records."""

from bidtree.common.diagnostics import Where
from bidtree.common.limits import MAX_FILE_BYTES
from bidtree.compiler.report import Report, refuse
from bidtree.formats.read.decode import MAX_LINE_LENGTH, too_long

_MOST = 500


class Aliases:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._texts: dict[str, str] = {}
        self._added = 0

    def define(self, where: Where, line: str) -> None:
        fields = line.split(",")[1:]
        if len(fields) < 2 or not fields[0]:
            self._report.skip(where, "this alias is skipped", "write Alias,old text,new text")
        elif "@" in "".join(fields[2:]):
            self._report.skip(where, "an alias with tags is skipped, though records may need it")
        elif len(self._texts) >= _MOST:
            self._report.skip(where, f"this alias is skipped: the limit is {_MOST}")
        else:
            self._texts.pop(fields[0], None)
            self._texts[fields[0]] = fields[1]

    def applied(self, where: Where, line: str) -> str:
        """The latest alias goes first. Each acts once, so that none can feed on itself."""
        used: set[str] = set()
        while self._texts and (old := self._next(line, used)):
            used.add(old)
            growth = line.count(old) * (len(self._texts[old]) - len(old))
            if len(line) + growth > MAX_LINE_LENGTH:
                too_long(where)
            self._added += max(growth, 0)
            if self._added > MAX_FILE_BYTES:
                refuse(where, f"aliases add more than the limit of {MAX_FILE_BYTES // 2**20} MB")
            line = line.replace(old, self._texts[old])
        return line

    def _next(self, line: str, used: set[str]) -> str:
        return next((old for old in reversed(self._texts) if old in line and old not in used), "")
