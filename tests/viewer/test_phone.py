"""At 390 pixels, with a finger."""

import pytest
from playwright.sync_api import expect

from bidtree import bid, note, system
from bidtree.notation import LOCALES
from support import viewer

CUT_OFF = """() => [...document.querySelectorAll("body *")].filter(element => {
    const box = element.getBoundingClientRect();
    const isOutside = box.left < 0 || box.right > 390.5;
    return isOutside && element.checkVisibility() && !element.closest(".crumbs .meaning");
}).map(element => element.outerHTML.slice(0, 100))"""
SMALL = """() => [...document.querySelectorAll(
    "button, select, label, [type=search], .row, .row > b, .hit, .contents a, .crumbs a"
)].filter(element => {
    const box = element.getBoundingClientRect();
    return element.checkVisibility() && Math.min(box.width, box.height) < 43.5;
}).map(element => element.outerHTML.slice(0, 100))"""


def fits(phone):
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    assert phone.page.evaluate(CUT_OFF) == []
    assert phone.page.evaluate(SMALL) == []


def test_nothing_is_cut_off_or_too_small_twelve_calls_deep(phone):
    phone.button("Options").tap()
    fits(phone)
    phone.button("Expand all").tap()
    phone.find(viewer.DEEP)
    phone.settle()
    fits(phone)
    assert phone.can_see(viewer.DEEP)
    assert phone.meaning(viewer.DEEP).bounding_box()["width"] > 160
    phone.button("Bidding box").tap()
    phone.button("Contents").tap()
    fits(phone)
    phone.type("play")
    fits(phone)


def test_fantunes_fits(read, fantunes_url):
    phone = read(url=fantunes_url, **viewer.PHONE)
    phone.button("Options").tap()
    phone.button("Expand all").tap()
    fits(phone)


def test_every_languages_controls_fit(read):
    phone = read("#1N-2C", **viewer.PHONE)
    phone.button("Only this branch").tap()
    for locale in LOCALES:
        phone.ui("open-menu").tap()
        phone.ui("locale").select_option(locale)
        fits(phone)
        phone.ui("open-box").tap()
        fits(phone)
        phone.ui("open-box").tap()


@pytest.mark.parametrize("is_open", [False, True])
def test_seeing_a_rows_auction_does_not_toggle_it(phone, is_open):
    if is_open:
        phone.call("2N").tap()
    for _ in range(2):
        phone.meaning("2N").tap()
        assert phone.trail() == ["2NT 20-21"]
        assert ("2N-4C" in phone.shown()) == is_open


def test_the_call_folds_without_raising_the_dock(phone):
    phone.call("1N").tap()
    assert "1N-2C" in phone.shown()
    expect(phone.ui("panel")).to_be_hidden()


def test_the_dock_does_not_cover_the_row_that_was_tapped(phone):
    phone.button("Options").tap()
    phone.button("Expand all").tap()
    phone.row(viewer.DEEP).evaluate("row => row.scrollIntoView(false)")
    phone.meaning(viewer.DEEP).tap()
    phone.settle()
    assert len(phone.trail()) == 12
    assert phone.can_see(viewer.DEEP)
    phone.ui("close").tap()
    expect(phone.ui("panel")).to_be_hidden()


def test_a_new_address_in_the_same_page_lands_clear_of_the_auction_at_the_top(phone):
    phone.page.goto(f"{phone.page.url}#{viewer.DEEP[:-3]}")
    phone.settle()
    assert phone.can_see(viewer.DEEP[:-3])


def test_the_contents_drop_from_the_toolbar(phone):
    phone.button("Contents").tap()
    phone.page.get_by_role("link", name="Carding").tap()
    expect(phone.ui("contents")).to_be_hidden()
    assert phone.can_see("carding")


def test_an_auction_of_two_lines_at_the_top_has_the_calls_that_it_covers(phone):
    phone.find(viewer.DEEP)
    phone.settle()
    expect(phone.ui("crumbs").get_by_role("link")).to_have_count(11)
    assert phone.can_see(viewer.DEEP)


def test_a_wide_table_wraps_its_rows_and_keeps_its_words_whole(read):
    heads = ["Shape", "Points", "Controls", "Losers", "Opening", "Rebid", "Remark", "Forcing"]
    cells = ["4=3=3=3", "15-17", "four", "seven", "1NT", "natural", "regular", "never"]
    with system("Tables") as notes, bid(viewer.DEEP, "deep"):
        for rows in ([heads, "-" * 8, cells], ["ABCDEFGH", "-" * 8, "12345678"]):
            note("\n".join(f"| {' | '.join(row)} |" for row in rows))
    phone = read(f"#{viewer.DEEP}", notes=notes, **viewer.PHONE)
    fits(phone)
    wide, slim = (
        [cell.bounding_box() for cell in table.locator("th, td").all()]
        for table in phone.page.locator(".note table").all()
    )
    assert [box["x"] for box in wide[:8]] == [box["x"] for box in wide[8:]]
    assert max(box["height"] for box in wide) < 1.5 * slim[0]["height"]
    assert len({box["y"] for box in slim}) == 2


def test_a_notice_does_not_hide_the_row_just_reached(phone):
    for auction in (viewer.DEEP, "1N-2C-2H"):
        phone.find(f"{auction}-7N")
        phone.settle()
        expect(phone.ui("notice")).to_be_visible()
        assert phone.can_see(auction)
    phone.button("Copy link").tap()
    phone.settle()
    assert phone.can_see("1N-2C-2H")


def test_a_long_auction_shows_that_it_has_earlier_calls(phone):
    phone.find("1n 2c")
    expect(phone.ui("more")).to_be_hidden()
    phone.find(viewer.DEEP)
    calls = phone.ui("trail").locator("li")
    expect(calls.last).to_be_in_viewport()
    phone.page.get_by_text("Earlier calls").tap()
    expect(calls.first).to_be_in_viewport()
    expect(phone.page.get_by_text("Later calls")).to_be_visible()
