"""What there is to say about another tool's file: its warnings, and the counts for the summary."""

from dataclasses import dataclass, field
from typing import NoReturn

from bidtree.common.diagnostics import BuildError, Diagnostic, Where, error, notice, warning
from bidtree.common.limits import MAX_NESTING, MAX_ROWS


@dataclass(slots=True)
class Report:
    rows: int = 0
    """Rows as written, before patterns are spelled out."""
    as_text: set[Where] = field(default_factory=set)
    """The rows that are kept as text."""
    skipped: set[tuple[str, int, str]] = field(default_factory=set)
    """The file, number and auction of each line that is skipped."""
    _warnings: dict[tuple[str, int, str], Diagnostic] = field(default_factory=dict)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """File by file, in the order of their lines."""
        files = {file: at for at, file in enumerate(dict.fromkeys(k[0] for k in self._warnings))}
        return sorted(self._warnings.values(), key=lambda found: (files[found.file], found.line))

    def warn(self, where: Where, message: str, hint: str = "") -> None:
        """A line that is pasted many times is still reported once."""
        self._add(warning(where, message, hint))

    def notice(self, where: Where, message: str, hint: str = "") -> None:
        self._add(notice(where, message, hint))

    def _add(self, found: Diagnostic) -> None:
        self._warnings.setdefault((found.file, found.line, found.message), found)

    def keep_as_text(self, where: Where, message: str = "", hint: str = "") -> None:
        """A row that is shown but matches no lookup. With no message, the compiler says why."""
        self.as_text.add(where)
        if message:
            self.warn(where, message, hint)

    def skip(self, where: Where, message: str, hint: str = "", lines: int = 1) -> None:
        self.skipped.update((where.file, where.line + at, where.auction) for at in range(lines))
        self.warn(where, message, hint)


def refuse(where: Where, message: str, hint: str = "") -> NoReturn:
    raise BuildError([error(where, message, hint)])


def too_many_rows(where: Where, cause: str = "") -> NoReturn:
    refuse(where, f"{cause or 'this'} takes the system past the limit of {MAX_ROWS:,} rows")


def too_deep(where: Where) -> NoReturn:
    refuse(where, f"this is nested deeper than the limit of {MAX_NESTING} levels")


def quoted(text: str) -> str:
    """Some of the file's text, short enough for a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
