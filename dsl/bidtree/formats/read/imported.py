"""A file of another tool, once it is read."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from bidtree.common.diagnostics import Where
from bidtree.compiler.written import Section, Source
from bidtree.formats.read.counts import CountedSource
from bidtree.formats.read.outline import Heading, Outline
from bidtree.formats.read.resolve import Resolver

if TYPE_CHECKING:
    from bidtree.compiler.written import Statement


class Imported:
    def __init__(self, outline: Outline, *, traced: bool) -> None:
        resolver = Resolver(outline, traced)
        bodies = [resolver.table(passage.parts) for passage in outline.passages]
        if resolver.conditional and outline.shares_continuations:
            from bidtree.formats.read.situations import Situations

            bodies = list(map(Situations(resolver, outline.report).share_out, bodies))
        if not outline.passages and not outline.report.diagnostics:
            outline.report.warn(Where(outline.file), "the file holds no rows and no text")
        self.outline = outline
        self.bodies = bodies
        """The statements of each of the outline's passages."""
        self.entries = resolver.entries
        self.source = self.source_of(bodies)

    def source_of(self, bodies: list[list[Statement]]) -> Source:
        outline = self.outline
        return CountedSource(
            Where(outline.file),
            outline.name or Path(outline.file).stem,
            outline.author,
            outline.description,
            in_sections(zip((each.headings for each in outline.passages), bodies, strict=True)),
            lenient=True,
            diagnostics=outline.report.diagnostics,
            counts=outline.report.counts,
        )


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
