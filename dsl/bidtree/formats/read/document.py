"""What a reader makes of a file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bidtree.common.diagnostics import Where
from bidtree.compiler.report import Report
from bidtree.compiler.spelling import Written
from bidtree.compiler.written import Dialect, ReadBid, Section, Source, Statement, Table
from bidtree.tree.agreement import Agreement


@dataclass(frozen=True, slots=True, eq=False)
class Heading:
    where: Where
    title: str


@dataclass(frozen=True, slots=True, eq=False)
class Include:
    """One inclusion of a file."""

    file: str


@dataclass(slots=True, eq=False)
class Passage:
    """A table or some prose. It names both its headings and its includes, which need not nest."""

    body: list[Statement]
    """`ReadBid`, `Note`, `When` and `Section` statements, starting from the opening."""
    headings: tuple[Heading, ...] = ()
    includes: tuple[Include, ...] = ()


@dataclass(slots=True, eq=False)
class Document:
    file: str
    dialect: Dialect
    report: Report = field(default_factory=Report)
    name: str = ""
    author: str = ""
    description: str = ""
    passages: list[Passage] = field(default_factory=list)
    comments: dict[str, list[tuple[int, str]]] = field(default_factory=dict)
    """Each file's comments, with their lines, for `bidtree import`."""

    def source(self) -> Source:
        """Ready to compile."""
        where, name = Where(self.file), self.name or Path(self.file).stem
        body = in_sections((x.headings, [Table(where, body=x.body)]) for x in self.passages)
        return Source(
            where,
            name,
            self.author,
            self.description,
            body,
            dialect=self.dialect,
            report=self.report,
        )


def chain(where: Where, calls: Sequence[Written], body: list[Statement]) -> ReadBid:
    """Adds the calls of a sequence to `body`, each inside the one before, and gives the last."""
    for call in calls:
        body.append(row := ReadBid(where, call, Agreement("", call.alert), []))
        body = row.body
    return row


def in_sections(
    passages: Iterable[tuple[tuple[Heading, ...], list[Statement]]],
) -> list[Statement]:
    """Nests statements under the headings that they stand beneath."""
    top: list[Statement] = []
    sections: dict[Heading, Section] = {}
    for headings, statements in passages:
        body = top
        for heading in headings:
            if heading not in sections:
                sections[heading] = Section(heading.where, heading.title)
                body.append(sections[heading])
            body = sections[heading].body
        body += statements
    return top
