"""A system's page: one file that needs no other."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from bidtree.notation import LOCALES, Notation
from bidtree.notation.page import tables_script
from bidtree.notation.tables import LANGUAGE_NAMES
from bidtree.rules.conditions import ALWAYS, SEATS, VULS, condition
from bidtree.site.assets import base_css, joined, json_script, script, template
from bidtree.site.markup import Links, auction_html, href
from bidtree.site.notes.phrases import Phrases
from bidtree.site.notes.rows import TreeHtml
from bidtree.site.strings import Wording, Words
from bidtree.site.system_data import system_data
from bidtree.text.aliases import ALIASES
from bidtree.text.html import literal
from bidtree.text.plain import plain_literal
from bidtree.tree.model import System

_STYLES = ("layout", "toolbar", "rows", "panel", "print")
_ROWS = "<!-- rows -->"
# Up to here a browser lays out everything at once with no wait, and every height is exact.
_LARGE_LINES = 2000
_MAX_CONTENTS_LEVEL = 3
_MAX_DEPTH_OFFERED = 12
_ONE_SEAT = [condition([seat]) for seat in SEATS]
# `P (1H)` and `P 1H` each leave two seats possible.
_AFTER_A_PASS = [condition([2, 3]), condition([3, 4])]


class _ListItem(NamedTuple):
    """A line of the contents, of the index of conventions, or of the list of removed rows."""

    html: Markup
    href: str = ""
    when: int = ALWAYS
    level: int = 0


class Material:
    """What the notes and the practice page are both made from, so that it is made once."""

    def __init__(self, system: System, notation: Notation) -> None:
        self.system, self.notation = system, notation
        self.wording = Wording(notation.locale)
        self.phrases = Phrases(system, notation, self.wording)
        self.data = system_data(system, self.phrases.said)


def render_notes(material: Material, name: str, links: Links) -> str:
    """The page, at first in the material's notation. `name` is the stem of its file."""
    system, notation = material.system, material.notation
    wording, phrases = material.wording, material.phrases
    tree = TreeHtml(system, notation, phrases)
    conventions = list(_conventions(tree, notation, phrases))
    removed = list(_removed(system, notation, phrases))
    seats = {mask: wording.condition(mask, ALWAYS) for mask in _ONE_SEAT + _AFTER_A_PASS}
    title = system.name or name
    frame = template("viewer/page.html.jinja").render(
        system=system,
        notation=notation,
        title=title,
        plain_title=plain_literal(title, notation),
        literal=lambda text: Markup(literal(text, notation)),
        description=Markup(system.description and phrases.note(system.description, ALWAYS)),
        links=links.hrefs(),
        words=wording,
        word=lambda *arguments: Markup(phrases.word(*arguments)),
        languages=LANGUAGE_NAMES,
        seats=seats,
        after_a_pass=_AFTER_A_PASS,
        vuls={condition(vuls=[vul]): f"vul.{vul}" for vul in VULS},
        depths=range(1, min(tree.depth, _MAX_DEPTH_OFFERED) + 1),
        conditional=tree.conditional,
        data=material.data,
        large=tree.lines > _LARGE_LINES,
        rows=Markup(_ROWS),
        contents=list(_contents(tree, notation)),
        conventions=conventions,
        removed=removed,
        strings=_strings(wording),
        aliases=ALIASES,
        css=base_css()
        + joined("base/controls.css", "base/hand.css", *(f"viewer/{x}.css" for x in _STYLES)),
        script=Markup(tables_script()) + script("viewer/main.js"),
    )
    # The rows are most of the page, and the template would copy them several times.
    before, _, after = frame.partition(_ROWS)
    return "".join([before, *tree.parts, after])


def _strings(wording: Wording) -> Markup:
    def own(words: Words) -> Words:
        return {key: text for key, text in words.items() if not key.startswith("practice.")}

    return json_script({locale: own(wording.table(locale)) for locale in LOCALES})


def _contents(tree: TreeHtml, notation: Notation) -> Iterator[_ListItem]:
    for section, level, auction in tree.headings:
        text = literal(section.title, notation)
        if auction:
            text = f"<small>{auction_html(auction, notation)}</small> {text}"
        level = min(level, _MAX_CONTENTS_LEVEL)
        yield _ListItem(Markup(text), href(section.anchor), section.when, level)


def _conventions(
    tree: TreeHtml, notation: Notation, phrases: Phrases
) -> Iterator[tuple[str, str, list[_ListItem]]]:
    """Each convention's name, id and uses."""
    for name in sorted(tree.conventions, key=str.casefold):
        uses = []
        for row, anchor, rules in tree.conventions[name]:
            path = [_within(above.auction if above else "", notation) for above, _ in rules]
            parts = ["–".join([*path, auction_html(row.auction, notation)])]
            parts += (f"<small>{phrases.tests(rule.tests)}</small>" for _, rule in rules)
            parts.append(phrases.condition(row.when, ALWAYS))
            uses.append(_ListItem(Markup(" ".join(parts).strip()), href(anchor), row.when))
        yield name, phrases.convention_id(name), uses


def _removed(system: System, notation: Notation, phrases: Phrases) -> Iterator[_ListItem]:
    for auction, meaning, when in system.removed:
        text = phrases.condition(when, ALWAYS) + phrases.meaning(meaning, when)
        yield _ListItem(Markup(f"<b>{auction_html(auction, notation)}</b> {text}"), when=when)
    for auction, tests, calls, when in system.dropped:
        rule = phrases.word("rule", "i", "badge")
        said = "; ".join(
            f"<b>{auction_html(call.auction, notation)}</b> "
            + phrases.condition(call.when, when)
            + phrases.meaning(call.meaning, call.when)
            for call in calls
        )
        text = f"{phrases.condition(when, ALWAYS)}{rule} <i>{phrases.tests(tests)}</i>: {said}"
        yield _ListItem(Markup(f"<b>{_within(auction, notation)}</b> {text}"), when=when)


def _within(auction: str, notation: Notation) -> str:
    """The auctions of a general rule that stands beneath this one."""
    return f"{auction_html(auction, notation)}–…" if auction else "…"
