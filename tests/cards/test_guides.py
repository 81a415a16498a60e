"""The editor works from disk, so it carries its two pages of the manual as HTML."""

import os
import re

import pytest
from markdown_it import MarkdownIt

from bidtree.cards.catalogue import BUILT_IN
from support.cards import FOLDER, ROOT

LINKS = {
    "(card.md)": "(#user-guide)",
    "(adding-conventions.md)": "(#conventions-guide)",
    "the editor's list of field names": "the [list of field names](#field-names)",
}


@pytest.mark.parametrize("name", ["card", "adding-conventions"])
def test_the_embedded_guide_is_the_manuals_page(name):
    text = (ROOT / "docs" / f"{name}.md").read_text("utf-8").split("\n", 1)[1]
    for link, inside in LINKS.items():
        text = text.replace(link, inside)
    html = MarkdownIt().enable("table").render(re.sub(r"(?m)^##", "###", text))
    html = f"<!-- Made from docs/{name}.md by tests/cards/test_guides.py. -->\n{html}"
    assert not re.search(r'href="[^#]', html), "the page has nowhere to link to"
    path = FOLDER / "guides" / f"{name}.html"
    if os.environ.get("BIDTREE_REFRESH"):
        path.write_text(html, encoding="utf-8", newline="\n")
    assert path.read_text("utf-8") == html, "run this test with BIDTREE_REFRESH=1"


def test_the_manual_lists_every_macro():
    table = (ROOT / "docs" / "adding-conventions.md").read_text("utf-8").rsplit("##", 1)[1]
    assert re.findall(r"`([A-Z][A-Z0-9_]*)`", table) == list(BUILT_IN)
