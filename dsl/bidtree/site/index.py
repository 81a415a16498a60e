"""index.html, which lists the systems."""

from dataclasses import dataclass, field

from markupsafe import Markup

from bidtree.notation import LOCALES, Notation
from bidtree.notation.page import tables_script
from bidtree.site.assets import base_css, joined, script, template
from bidtree.site.markup import Links, file_href
from bidtree.site.strings import words_of
from bidtree.text.html import block, literal


@dataclass(frozen=True)
class Listing:
    """What the index says of one system."""

    name: str
    """The stem of its page's file."""
    title: str
    author: str = ""
    description: str = ""
    """Markdown. The index shows its first paragraph."""
    rows: int = 0
    links: Links = field(default_factory=Links)


def render_index(listings: list[Listing], *, notation: Notation) -> str:
    """The systems in the order given, and a link to the convention card editor."""
    return template("index/index.html.jinja").render(
        listings=listings,
        notation=notation,
        words=words_of(notation.locale),
        page=_page,
        literal=lambda text: Markup(literal(text, notation)),
        summary=lambda listing: Markup(_summary(listing, notation)),
        css=base_css() + joined("index/index.css"),
        strings={locale: _own_words(locale) for locale in LOCALES},
        script=Markup(tables_script()) + script("index/main.js"),
    )


def _own_words(locale: str) -> dict[str, str]:
    words = words_of(locale)
    return {key: words[key] for key in words if key.startswith(("index.", "links."))}


def _page(listing: Listing) -> str:
    return file_href(f"{listing.name}.html")


def _summary(listing: Listing, notation: Notation) -> str:
    if not listing.description:
        return ""
    text = block(listing.description, notation)
    if text.startswith("<p>"):
        text = text[: text.index("</p>")] + "</p>"
    # A link within the system leads into its page. The author's own quotes are escaped by now.
    return text.replace('<a href="#', f'<a href="{_page(listing)}#')
