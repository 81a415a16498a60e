"""Printing, and reading with no script."""

import re

import pytest
from playwright.sync_api import expect

from bidtree.rules.auctions import show_auction
from support import viewer
from support.booklet import pages as printed


def test_every_row_is_printed_on_a_page_that_gives_its_auction_whatever_is_folded(read):
    notes = viewer.wide(1200)
    pages = printed(read(notes=notes))
    # How many pages depends on the fonts that are installed.
    assert len(pages) > 1
    for row in notes.walk():
        line = show_auction(row.call) + row.meaning.replace(" ", "")
        before = show_auction(row.auction, dash="–").rpartition("–")[0]
        assert any(re.search(f"{before}.*{re.escape(line)}", page) for page in pages), row


def test_paper_has_the_notes_and_no_controls(reader):
    reader.button("Bidding box").click()
    [page] = printed(reader)
    for text in ("Samplenotes", "Fourthhighest", "Smolen", "2♥3rd/4thseat2♠toplay"):
        assert text in page
    for control in ("Expandall", "Options", "Undo"):
        assert control not in page


def test_the_bidder_is_clear_without_colour(reader):
    printed(reader)
    reader.page.emulate_media(media="print")
    initials = [
        reader.page.locator(".line", has_text=meaning).evaluate(
            "line => getComputedStyle(line, '::after').content"
        )
        for meaning in ("15-17 balanced", "(2♥) natural", "waiting", "raise")
    ]
    assert initials == ['"S"', '"W"', '"N"', '"E"']


def test_a_focused_branch_is_printed_alone_in_the_readers_notation(read):
    reader = read("#1N-2C")
    reader.button("Only this branch").click()
    reader.option("locale", "fr")
    [page] = printed(reader)
    assert re.search("1SA–2♣–2♥.*3♥invites", page)
    assert "transfer" not in page
    assert "Fourthhighest" not in page


def test_paper_is_white_for_a_reader_in_the_dark(read):
    reader = read(color_scheme="dark")
    reader.page.emulate_media(media="print")
    expect(reader.page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")


@pytest.mark.parametrize("device", [viewer.DESKTOP, viewer.PHONE], ids=["desktop", "phone"])
def test_with_no_script_every_row_can_be_read(read, device):
    reader = read(java_script_enabled=False, **device)
    assert reader.shown() == [row.anchor for row in viewer.sample().walk()]
    assert (
        reader.page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    )
    expect(reader.page.get_by_role("button")).to_have_count(0)
    reader.page.get_by_role("link", name="Stayman").click()
    expect(reader.row("1N-2C")).to_be_in_viewport()


def test_with_no_script_a_printed_row_still_has_its_auction(read):
    assert "1N-2C-2H-3H·3♥invites" in "".join(printed(read(java_script_enabled=False)))


def test_a_browser_too_old_for_the_script_shows_every_row(browser, sample_url):
    with browser.new_context() as context:
        context.add_init_script("delete window.ResizeObserver")
        reader = viewer.Reader(context.new_page())
        reader.page.goto(sample_url)
        assert reader.shown() == [row.anchor for row in viewer.sample().walk()]
