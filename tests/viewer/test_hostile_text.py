"""Whatever an author writes is shown as text, and runs nothing."""

import pytest
from playwright.sync_api import expect

from bidtree.notation import English
from bidtree.site.index import Listing, render_index
from bidtree.site.markup import Links
from bidtree.tree.agreement import Agreement
from bidtree.tree.anchors import add_anchors
from bidtree.tree.model import Note, Removed, Row, Section, System

HOSTILE = [
    "<script>window.ran=1</script>",
    "</script></title></style><img src=x onerror=window.ran=1>",
    "\" onmouseover=\"window.ran=1\" ' onfocus='window.ran=1'",
    "{{ x }} {% if %} {auction} $& <!--",
    "[go](javascript:window.ran=1)",
]
PLACES = [
    *("h1", ".byline", ".description", ".heading", ".contents", ".note", ".row.s", ".row.fault"),
    *(".removed", ".conventions", ".trail", ".pin", ".hit"),
]
FOREIGN = "img, [onerror], [onmouseover], [onfocus], [href^=javascript], body script:not(body > *)"


def everywhere(text):
    """Built by hand, as a JSON file might give it, so that no check of the language steps in."""
    words = "<{}>".format(text.replace("<", "").replace(">", ""))
    opening = Row(
        "1N", "1N", "S", Agreement(text, announce=text, convention=text + "!"), differs="added"
    )
    opening.items = [
        Note(text),
        Row(f"1N-{words}", words, "N", Agreement(text, origin="1N"), parent=opening),
        Row("1N-1C", "1C", "N", Agreement(text), parent=opening, fault=text),
    ]
    notes = System(text, text, text, [Section(text, items=[opening])], base=text)
    notes.removed = [Removed("2C", text, 0xFFFF)]
    add_anchors(notes)
    return notes


@pytest.mark.parametrize("text", HOSTILE)
def test_in_a_systems_page(read, text):
    reader = read("#1N", notes=everywhere(text))
    page = reader.page
    reader.button("Pin beside").click()
    reader.button("Bidding box").click()
    for row in page.locator("main .row").all():
        row.hover()
        row.focus()
    reader.option("locale", "fr")
    reader.type(text)

    assert page.title() == text
    for place in PLACES:
        expect(page.locator(place).first).to_contain_text(text)
    expect(page.locator(FOREIGN)).to_have_count(0)
    assert page.evaluate("window.ran") is None


@pytest.mark.parametrize("text", HOSTILE)
def test_in_the_index(page, tmp_path, text):
    listing = Listing(text, text, text, text, 1, Links(json="javascript:window.ran=1"))
    (tmp_path / "index.html").write_text(render_index([listing], notation=English), "utf-8")
    page.goto((tmp_path / "index.html").as_uri())
    for place in ("h2", ".byline", ".prose"):
        expect(page.locator(place)).to_have_text(text)
    assert set(page.eval_on_selector_all("a", "links => links.map(a => a.protocol)")) == {"file:"}
    expect(page.locator("img, head script, main script")).to_have_count(0)
