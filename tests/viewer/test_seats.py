"""A chosen seat, or a pass before the opening, holds; and the page says what it assumes."""

import pytest
from playwright.sync_api import expect

from bidtree import after, bid, note, section, system, when
from support import viewer


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with system("Seats") as notes:
        note("See [the double](#2S-(X)), [Ogust](#2S-2N) and [a light one](#2S~3none).")
        with bid("1H", "five"):
            with when(seat=(1, 2)):
                bid("2C", "natural")
            with when(seat=(3, 4)):
                bid("2C", "Drury")
        with when(seat=(1, 2)), bid("2S", "sound"):
            bid("2N", "Ogust")
        for seat in (3, 4):
            with when(seat=seat):
                bid("2S", f"light in seat {seat}")
        with section("Competition"), after("2S"):
            bid("(X)", "takeout")
    return viewer.write_page(tmp_path_factory.mktemp("seats"), notes).as_uri()


@pytest.fixture
def reader(read, url):
    return read(url=url)


def assumed(reader):
    return viewer.squeeze(reader.ui("assumed").inner_text())


def follow(reader, name):
    reader.ui("tree").get_by_role("link", name=name).first.click()


def test_a_link_leads_to_the_chosen_seats_row(reader):
    reader.ui("seat").select_option(label="4th seat")
    follow(reader, "the double")
    assert (reader.current(), assumed(reader)) == ("2S-(X)~4none", "Assuming 4th seat")
    reader.page.evaluate("location.hash = '1h-2c'")
    expect(reader.row("1H-2C~3none")).to_be_focused()
    expect(reader.ui("notice")).to_be_hidden()


@pytest.mark.parametrize(
    ("link", "anchor", "applies"),
    [("Ogust", "2S-2N", "1st/2nd seat"), ("a light one", "2S~3none", "3rd seat")],
)
def test_a_row_for_another_seat_is_shown_as_such(reader, link, anchor, applies):
    reader.ui("seat").select_option(label="4th seat")
    follow(reader, link)
    assert reader.can_see(anchor)
    expect(reader.ui("notice-text")).to_have_text(
        f"You chose 4th seat, but this is only for {applies}."
    )
    reader.find("2s")
    assert reader.current() == "2S~4none"
    assert anchor not in reader.shown()


@pytest.mark.parametrize("way", ["search", "link", "box"])
def test_a_pass_before_the_opening_holds_until_it_is_taken_back(read, url, way):
    reader = read("#p-1h" if way == "link" else "", url=url)
    reader.button("Bidding box").click()
    if way == "search":
        reader.find("p 1h")
    for call in ["P", "1H", "2C"] if way == "box" else ["2C"]:
        reader.key(call).click()
    assert reader.current() == "1H-2C~3none"
    assert "1H-2C" not in reader.shown()
    assert assumed(reader) == "Assuming 3rd/4th seat Forget the pass"
    reader.type("1h 2c")
    expect(reader.ui("summary")).to_have_text("Assuming 3rd/4th seat")
    assert reader.hits() == ["1♥–2♣ 3rd/4th seat Drury"]
    reader.button("Start again").click()
    expect(reader.ui("seat")).to_have_value("65535")


def test_a_pass_overrules_the_chosen_seat_only_where_it_must(reader):
    reader.ui("seat").select_option(label="4th seat")
    reader.find("p 2s")
    assert (reader.current(), assumed(reader)) == ("2S~4none", "Assuming 4th seat")
    reader.find("(p) 2s")
    assert reader.current() == "2S"
    reader.button("Forget the pass").click()
    assert (reader.current(), assumed(reader)) == ("2S~4none", "Assuming 4th seat")


def test_with_no_seat_chosen_the_page_says_which_it_took_and_offers_the_rest(reader):
    reader.find("1h")
    expect(reader.ui("assumed")).to_be_hidden()
    follow(reader, "the double")
    assert assumed(reader) == "Assuming 1st/2nd seat Otherwise: 3rd seat 4th seat"
    reader.ui("assumed").get_by_role("link", name="4th seat").click()
    assert reader.current() == "2S-(X)~4none"
