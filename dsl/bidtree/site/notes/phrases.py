"""What is written on a line of the page: the author's text, and our badges and links beside it."""

import re
from functools import cache, partial
from html import escape, unescape

from bidtree.hands.reader import read
from bidtree.notation import Notation
from bidtree.rules.conditions import ALWAYS
from bidtree.rules.strains import SYMBOLS
from bidtree.site.markup import auction_html, href
from bidtree.site.notes.inferred import Inferred
from bidtree.site.strings import PLACEHOLDER, Wording
from bidtree.text import html
from bidtree.tree.agreement import NOTHING, Agreement
from bidtree.tree.model import Note, Replaced, Row, See, System
from bidtree.tree.scopes import ENGLISH_WORDS, Tests, describe_tests

_TABLE = re.compile(r"<table>(.*?</table>)", re.DOTALL)
_CELL = re.compile(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", re.DOTALL)
_TAG = re.compile(r"<[^>]*>")
_HELD = re.compile("\0([0-9]+)\0")
_PLAINLY_ARTIFICIAL = frozenset(
    {"artificial", "transfer", "relay", "convention", "asks", "splinter"}
)
_NAMES_TRUMPS = re.compile(r"\b(agree|trumps?\b)", re.IGNORECASE)
_MIN_COLUMNS = 4
_CHARACTERS_ON_A_PHONE = 42


class Phrases:
    """Each method gives safe HTML."""

    def __init__(self, system: System, notation: Notation, wording: Wording) -> None:
        self._system = system
        self._notation = notation
        self._wording = wording
        self.plainly = html.plainly(notation)
        self._inferred = Inferred(system)
        self._links = cache(lambda when: partial(self._address, when=when))
        self._conventions: dict[str, str] = {}
        self._sources: dict[Row | None, int] = {}
        self._replaced: dict[str, list[Replaced]] = {}
        for old in system.replaced:
            self._replaced.setdefault(old.auction, []).append(old)

    def meaning(self, markdown: str, when: int) -> str:
        return self.plainly(markdown) or html.inline(markdown, self._notation, self._links(when))

    def note(self, markdown: str, when: int) -> str:
        return _TABLE.sub(_marked_if_wide, html.block(markdown, self._notation, self._links(when)))

    def whose(self, note: Note) -> str:
        """A heading for the introduction that an extension inherits, which describes its base."""
        if not (self._system.base and note is self._system.items[0]):
            return ""
        return f"<p><b>{html.literal(self._system.base, self._notation)}</b></p>"

    def word(self, key: str, tag: str = "span", classes: str = "") -> str:
        """A word of the interface, which follows the reader's language."""
        attribute = f' class="{classes}"' if classes else ""
        return f'<{tag}{attribute} data-t="{key}">{escape(self._wording[key])}</{tag}>'

    def condition(self, when: int, within: int) -> str:
        """Nothing, if the reader knows it already."""
        if not within & ~when:
            return ""
        return self.word(self._wording.condition(when, within), "i", "badge when") + " "

    def tests(self, tests: Tests) -> str:
        """Where a general rule applies. Our markup is held aside while the rest is escaped."""
        held: list[str] = []

        def hold(markup: str) -> str:
            held.append(markup)
            return f"\0{len(held) - 1}\0"

        def wording(key: str) -> str:
            if not (slot := PLACEHOLDER.search(ENGLISH_WORDS[key])):
                return hold(self.word(key))
            return slot[0].join(hold(self.word(self._wording.half(key, side))) for side in (0, 1))

        words = {key: wording(key) for key in ENGLISH_WORDS}
        text = describe_tests(tests, words, lambda call: hold(html.call(call, self._notation)))
        return "".join(
            held[int(piece)] if at % 2 else html.literal(piece.replace("-", "–"), self._notation)
            for at, piece in enumerate(_HELD.split(text))
        )

    def said(self, row: Row) -> str:
        """A row's meaning and badges."""
        return " ".join([self.meaning(row.meaning, row.when), *self._badges(row.says)])

    def of_path(self, row: Row) -> str:
        """What general rules say in the place of a row that has no meaning."""
        if row.general or not self._system.rules:
            return ""
        lines = [
            self.condition(when, row.when)
            + f'{self.said(answer)} <a class="aside general" href="{href(answer.anchor)}">'
            + f"{self.word('general')}</a>"
            for answer, when in self._inferred.general(row)
        ]
        return "<br>".join(lines) + self.flags(row, NOTHING) if lines else ""

    def shares(self, opening: Row) -> str:
        """How often it arises. The page shows the first figure that is for the reader's seat."""
        return "".join(
            f'<small class="share" data-when="{when}">'
            f"{'' if exact else '≈'}{self.word(self._wording.share(share))}</small>"
            for (share, exact), when in self._inferred.frequencies(opening).items()
        )

    def flags(self, row: Row, says: Agreement | None = None) -> str:
        badges = self._badges(says or row.says)
        if row.differs:
            badges.append(self.word(row.differs, "i", f"badge {row.differs}"))
        if row.fault:
            why = html.literal(row.fault, self._notation)
            badges.append(f'<i class="badge illegal">{self.word("illegal")}: {why}</i>')
        return "".join(f" {badge}" for badge in badges)

    def replaced(self, row: Row) -> str:
        """What the base system has in the place of a changed row."""
        lines = []
        for old in self._replaced.get(row.auction, ()):
            if not old.when & row.when:
                continue
            parts = [self.word("was", "b")]
            if old.when != row.when:
                parts.append(self.word(self._wording.condition(old.when, row.when), "i", "badge"))
            parts.append(self.meaning(old.says.meaning, old.when) or self.word("box.none", "i"))
            parts += self._badges(old.says)
            parts += (self.note(note, old.when) for note in old.notes)
            lines.append(f'<div class="was prose">{" ".join(parts)}</div>')
        return "".join(lines)

    def convention_id(self, name: str) -> str:
        """The id of a convention's entry in the index."""
        return self._conventions.setdefault(name, f"convention.{len(self._conventions) + 1}")

    def convention(self, row: Row) -> str:
        """A link to the index, unless the meaning names the convention itself."""
        if row.convention.casefold() in row.meaning.casefold():
            return ""
        name = html.literal(row.convention, self._notation)
        return f' <a class="aside" href="#{self.convention_id(row.convention)}">{name}</a>'

    def origin(self, row: Row) -> str:
        """Spelled out where a copy begins. Below that, an arrow is enough."""
        address = self._address(row.origin, self._copied_in(row))
        if row.parent and row.parent.origin and row.origin.startswith(row.parent.origin + "-"):
            label = escape(row.origin)
            arrow = f' <a class="aside origin" href="{address}" aria-label="{label}"></a>'
            return arrow if address else ""
        text = f"{self.word('origin')} {auction_html(row.origin, self._notation)}"
        if not address:
            return f' <span class="aside">{text}</span>'
        return f' <a class="aside origin" href="{address}">{text}</a>'

    def _copied_in(self, row: Row) -> int:
        """The situations of a copy's source, which `seat=` and `vul=` part from its own."""
        when = self._sources.get(row.parent, 0) or row.when
        left, source = ALWAYS, self._system.target(row.origin, when)
        while isinstance(source, Row) and source.when & left:
            if source.meaning == row.meaning:
                if row.when & ~source.when:
                    self._sources[row] = source.when
                return source.when
            left &= ~source.when
            source = self._system.target(row.origin, left)
        return when

    def see(self, pointers: list[See]) -> str:
        links = []
        for pointer in pointers:
            text = auction_html(pointer.auction, self._notation)
            address = self._address(pointer.auction, pointer.when)
            links.append(f'<a href="{address}">{text}</a>' if address else f"<b>{text}</b>")
        return f"{self.word('see')} {' '.join(links)}"

    def _badges(self, says: Agreement) -> list[str]:
        badges = []
        if says.alert:
            badges.append(self.word("alert", "i", "badge alert"))
        if says.announce:
            said = html.literal(says.announce, self._notation)
            badges.append(f'<i class="badge announce">{self.word("announce")} <q>{said}</q></i>')
        if says.proposed:
            badges.append(self.word("proposed", "i", "badge proposed"))
        if says.artificial or says.agrees or says.forcing is not None:
            badges += self._effects(says)
        return badges

    def _effects(self, says: Agreement) -> list[str]:
        """What the call does, unless its meaning, an alert or a convention's name tells as much."""
        reading, badges = read(says.meaning), []
        is_plain = says.convention or reading.remarks & _PLAINLY_ARTIFICIAL
        if says.artificial and not (is_plain or says.alert or says.announce):
            badges.append(self.word("artificial", "i", "badge does"))
        is_routine = says.convention and ("asks" in reading.remarks or reading.length(says.agrees))
        if says.agrees and not (is_routine or _NAMES_TRUMPS.search(says.meaning)):
            suit = html.literal(SYMBOLS[says.agrees], self._notation)
            badges.append(f'<i class="badge does">{self.word("agrees")} {suit}</i>')
        if says.forcing not in (None, reading.forcing) and not (is_plain and says.forcing is True):
            badges.append(self.word(f"forcing.{str(says.forcing).lower()}", "i", "badge does"))
        return badges

    def _address(self, fragment: str, when: int) -> str | None:
        target = self._system.target(fragment, when)
        return href(target.anchor) if target else None


def _marked_if_wide(table: re.Match[str]) -> str:
    """On a phone, each row of a `wide` table takes several lines, and its words stay whole."""
    rows = [_CELL.findall(row) for row in table[1].split("</tr>")[:-1]]
    widths = [max(map(_longest_word, column)) + 1 for column in zip(*rows, strict=False)]
    is_wide = len(widths) >= _MIN_COLUMNS and sum(widths) > _CHARACTERS_ON_A_PHONE
    return f'<table class="wide">{table[1]}' if is_wide else table[0]


def _longest_word(cell: str) -> int:
    return max(map(len, unescape(_TAG.sub("", cell)).split()), default=0)
