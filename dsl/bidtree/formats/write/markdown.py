"""Writes a system as one Markdown document, with its rows in nested lists."""

import re
from collections import deque
from collections.abc import Iterable, Sequence

from bidtree.formats import EXPORT_MARK
from bidtree.formats.escape import escape
from bidtree.formats.export_words import GLOSSARY, UNEVEN_STEPS, stated
from bidtree.formats.write import Export, Losses
from bidtree.rules.auctions import show_auction
from bidtree.rules.calls import RANK
from bidtree.rules.conditions import ALWAYS, describe
from bidtree.text.markdown import children, is_safe, parse_block
from bidtree.text.verbatim import rewrite_prose
from bidtree.tree.guidance import Preference, Term
from bidtree.tree.keywords import keyword_words
from bidtree.tree.model import Item, Note, Row, Rule, Section, See, System, rows_of, walk_items

_DEEPEST_LIST = 8
"""Some sites stop nesting lists at ten levels."""

_LOSSES = {
    "link": "Links within the notes become plain text",
    "origin": "Convention names, and the origin of copied rows, are left out",
    "guidance": "Terms and preferences that vary within a general rule are left out",
}
_Terms = tuple[Term, ...]
_INNER_LINK = re.compile(r"(?<!\\)\[([^\[\]]*)\]\(<?#[^()]*(?:\([^()]*\)[^()]*)*\)")
_TARGET = re.compile(r"(\])([(:]\s*<?([^\s()<>]*))|<(?=(\w[\w+.-]*:)[^\s<>]*>)")


def write(system: System) -> Export:
    writer = _Writer()
    writer.paragraph(f"# {_literal(system.name)}")
    writer.paragraph(_literal(system.author))
    writer.paragraph(_unlike_rows(writer.text(system.description)))
    writer.chapter(system.items, 2, ALWAYS, ())
    writer.paragraph(GLOSSARY * any(system.guidance))
    writer.state([*system.guidance.terms, *system.guidance.preferences], 0, ALWAYS)
    writer.paragraph(EXPORT_MARK)
    return Export("\n".join(writer.lines).strip() + "\n", writer.losses.sentences(system))


class _Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.losses = Losses(_LOSSES)
        self._continued: deque[Row] = deque()
        self._uneven: set[Row] = set()

    def chapter(self, items: Sequence[Item], level: int, when: int, told: _Terms) -> None:
        """`told` are the terms that the headings above have stated."""
        for item in items:
            if isinstance(item, Section):
                self._continue()
                condition = describe(item.when, when)
                title = _literal(item.title) + (f" ({condition})" if condition else "")
                self.paragraph(f"{'#' * min(level, 6)} {title}")
                inside = self._shared_terms(item, 0, told)
                self.chapter(item.items, level + 1, item.when, inside)
            else:
                self._item(item, 0, when, told)
        self._continue()

    def state(self, guidance: Iterable[Term | Preference], depth: int, when: int) -> None:
        for each in guidance:
            if each.when & when:
                (start, rest), condition = stated(each), describe(each.when & when, when)
                mark = condition and f" *({condition})*"
                self.lines.append(f"{'  ' * depth}- {start}{_literal(rest)}{mark}")

    def paragraph(self, text: str, indent: str = "") -> None:
        if text:
            self.lines += [""] * bool(self.lines and self.lines[-1])
            self.lines += (indent + line if line else "" for line in text.split("\n"))
            self.lines.append("")

    def text(self, markdown: str, auction: str = "") -> str:
        """Stored text as other programs will show it: they would obey HTML, images and links."""
        if "](" in markdown:
            markdown, links = _INNER_LINK.subn(r"\1", markdown)
            if links:
                self.losses.add("link", auction)
        if "![" in markdown:
            markdown = _without_images(markdown)
        if "<" in markdown:
            markdown = rewrite_prose(markdown, lambda prose: prose.replace("<", "&lt;"))
        return _TARGET.sub(_harmless, markdown) if "]" in markdown or "<" in markdown else markdown

    def _item(self, item: Item, depth: int, when: int, told: _Terms = ()) -> None:
        indent, condition = "  " * depth, describe(item.when, when)
        if isinstance(item, Note):
            self.paragraph(condition and f"*({condition})*", indent)
            self.paragraph(_unlike_rows(self.text(item.text)), indent)
            return
        condition = condition and f" *({condition})*"
        if isinstance(item, (Section, Rule)):
            title = "General rule, " * isinstance(item, Rule) + _literal(item.title)
            self.lines.append(f"{indent}- *{title or '-'}*{condition}")
            if isinstance(item, Section):
                told = self._shared_terms(item, depth + 1, told)
            else:
                self._start_rule(item, depth + 1)
            for below in item.items:
                self._item(below, depth + 1, item.when, told)
        elif isinstance(item, Row) and not set(item.guidance.brought) <= set(told):
            # A convention or a copy brought them, and they must not reach its neighbours.
            self._item(Section("With its own terms", when, items=[item]), depth, when, told)
        elif isinstance(item, Row):
            self.lines.append(f"{indent}- {self._row(item)}{condition}")
            # A rule's rows have no whole auction to restart from.
            if item.items and depth + 1 >= _DEEPEST_LIST and not item.general:
                self.lines[-1] += " *(continued below)*"
                self._continued.append(item)
                return
            self._beneath(item, depth + 1)
        elif isinstance(item, See):
            auction = _literal(show_auction(item.auction))
            self.lines.append(f"{indent}- See **{auction}**{condition}")

    def _beneath(self, row: Row, depth: int) -> None:
        self.state([*row.guidance.terms, *row.guidance.preferences], depth, row.when)
        for item in row.items:
            self._item(item, depth, row.when)

    def _shared_terms(self, section: Section, depth: int, told: _Terms) -> _Terms:
        """States the terms that all its rows bring, and gives all that are then told."""
        first, *others = [row.guidance.brought for row in rows_of(section.items)] or [()]
        shared = [x for x in first if x not in told and all(x in each for each in others)]
        self.state(shared, depth, section.when)
        return (*told, *shared)

    def _start_rule(self, rule: Rule, depth: int) -> None:
        terms = {case.guidance.terms for case in rule.cases}
        preferences = {case.guidance.preferences for case in rule.cases}
        for found in terms, preferences:
            if len(found) == 1:
                self.state(next(iter(found)), depth, rule.when)
        spelled = (row for case in rule.cases for row in _all_rows(case.items))
        is_lost = len(rule.cases) > 1 and any(any(row.guidance) for row in spelled)
        if is_lost or len(terms) > 1 or len(preferences) > 1:
            self.losses.add("guidance", "")
        self._uneven.update(row for row in _all_rows(rule.items) if _skips_bids(row, rule))

    def _row(self, row: Row) -> str:
        call = show_auction(row.label)
        parts = [f"**{_literal(call) if row.tag or '<' in call else call}**"]
        if row.meaning:
            parts.append(re.sub(r"\\?\s*\n\s*", " ", self.text(row.meaning, row.auction)))
        marks = ["alert"] * row.alert + ["proposed"] * row.proposed + ["illegal"] * bool(row.fault)
        marks += [UNEVEN_STEPS] * (row in self._uneven)
        marks += map(_literal, keyword_words(row.says).values())
        if row.announce:
            marks.append(f"announce: {' '.join(self.text(row.announce).split())}")
        if row.convention or row.origin:
            self.losses.add("origin", row.auction)
        return " ".join([*parts, *(f"*({mark})*" for mark in marks)])

    def _continue(self) -> None:
        while self._continued:
            row = self._continued.popleft()
            condition = describe(row.when)
            auction = _literal(show_auction(row.auction))
            self.paragraph(f"After **{auction}**" + (f" ({condition}):" if condition else ":"))
            self._beneath(row, 0)


def _all_rows(items: Sequence[Item]) -> list[Row]:
    return [item for item in walk_items(items) if isinstance(item, Row)]


def _skips_bids(shown: Row, rule: Rule) -> bool:
    """Whether a rule's "step 2" is ever other than the second bid up."""
    steps = {int(step) for step in re.findall(r"step (\d+)", shown.call)}
    for case in rule.cases if steps else ():
        before = [turn[0].strip("()") for turn in case.tests.auction if turn]
        for row in _all_rows(case.items):
            if row.where == shown.where and row.auction.count("-") == shown.auction.count("-"):
                calls = [*before, *(call.strip("()") for call in row.auction.split("-"))]
                ranks = [RANK[call] for call in calls if call in RANK]
                if len(ranks) < 2 or ranks[-1] - ranks[-2] not in steps:
                    return True
    return False


def _unlike_rows(note: str) -> str:
    """A list in a note gets other bullets if its items could be read back as rows."""
    if not re.search(r"(?m)^ *- \*", note):
        return note
    return rewrite_prose(note, lambda prose: re.sub(r"(?m)^( *)- ", r"\1+ ", prose))


def _literal(text: str) -> str:
    text = escape(" ".join(text.split()), whole=False).replace("\\<", "<").replace("<", "&lt;")
    return re.sub(r"^[#>+-]|#$|!(?=\[)", r"\\\g<0>", text)


def _without_images(markdown: str) -> str:
    """A picture becomes a link to it, so that opening the notes fetches nothing."""

    def escaped(text: str) -> str:
        return re.sub(r"(\\.)|!(?=\[)", lambda found: found[1] or "\\!", text)

    markdown = rewrite_prose(markdown, escaped)
    # One that is joined to a URL does not count as prose.
    tokens = (child for token in parse_block(markdown) for child in children(token))
    return escaped(markdown) if any(token.type == "image" for token in tokens) else markdown


def _harmless(found: re.Match[str]) -> str:
    bracket, rest, url, scheme = found.groups()
    if bracket:
        is_hidden = re.search(r"[&\\]", re.split("[/?]", url)[0])
        return found[0] if is_safe(url) and not is_hidden else f"]\\{rest}"
    return found[0] if is_safe(scheme) else "&lt;"
