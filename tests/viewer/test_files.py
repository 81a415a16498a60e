"""The pages as files: their bytes, and the links between them."""

from playwright.sync_api import expect

from bidtree.notation import English, Notation
from bidtree.site.index import Listing, render_index
from bidtree.site.markup import Links
from bidtree.site.notes.page import Material, render_notes
from bidtree.site.strings import words_of
from support import viewer


def test_equal_systems_give_equal_bytes_and_no_path():
    pages = [
        render_notes(Material(viewer.sample.__wrapped__(), English), "notes", Links())
        for _ in range(2)
    ]
    assert pages[0] == pages[1]
    assert viewer.__file__ not in pages[0]


def test_each_page_names_its_generator_early():
    page = render_notes(Material(viewer.sample(), English), "notes", Links())
    for html in (page, render_index([], notation=English)):
        assert b'<meta name="generator" content="bidtree">' in html.encode()[:1024]


def test_the_index_lists_the_systems_and_each_links_back(page, tmp_path):
    name = "système #1 100%"
    links = Links(index="index.html", history=f"{name}.history.html")
    viewer.write_page(tmp_path, viewer.sample(), name=name, links=links)
    (tmp_path / links.history).write_text("<h1>History</h1>")
    listings = [
        Listing(name, "Sample notes", "Us", "With [Stayman](#1n-2c).\n\nAnd more.", 48, links),
        Listing("other", ""),
    ]
    (tmp_path / "index.html").write_text(render_index(listings, notation=English), "utf-8")

    page.goto((tmp_path / "index.html").as_uri())
    expect(page.get_by_role("heading", level=2)).to_have_text(["Sample notes", "other"])
    expect(page.locator("article").first).to_have_text(
        "Sample notes Us With Stayman. Calls: 48 What changed"
    )
    expect(page.get_by_role("link", name="Convention card editor")).to_have_attribute(
        "href", "card.html"
    )
    page.get_by_role("link", name="Stayman").click()
    expect(viewer.Reader(page).row("1N-2C")).to_be_focused()
    page.get_by_role("link", name="All systems").click()
    page.get_by_role("link", name="Sample notes").click()
    page.get_by_role("link", name="What changed").click()
    expect(page.get_by_role("heading")).to_have_text("History")


def test_an_empty_index_says_so_in_its_locale(page):
    page.set_content(render_index([], notation=Notation("de")))
    expect(page.locator("main")).to_have_text(words_of("de")["index.empty"])
