"""Hands in the notes: what we have shown, how often an opening arises, and our call for a hand."""

from functools import cache

import pytest
from playwright.sync_api import expect

from bidtree import anywhere, bid, prefer, system, when
from bidtree.hands import Hand
from support import viewer
from support.viewer import squeeze

FLAT = "AKQ32.K4.QJ2.T93"


@cache
def small():
    with system("Small") as notes:
        with bid("1N", "15-17 balanced"):
            with bid("2C", "Stayman"):
                bid("2H", "4+♥")
                bid("2S", "at most 10")
            bid("3N", "10-15 balanced")
        with bid("1S", "12-21, 5+♠"):
            bid("2S", "6-9, 3+ support, whatever the weather")
            bid("3S", "10-11 points, 3+♠")
        prefer("1N", "1S")
        with when(seat=(3, 4)):
            bid("2H", "5-10, exactly six hearts")
        with anywhere("... (1x/2x)"):
            bid("X", "12+, at most two x")
    return viewer.compiled(notes)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    return viewer.write_page(tmp_path_factory.mktemp("small"), small()).as_uri()


def shown(reader):
    return squeeze(reader.ui("shown").inner_text())


def summary(reader):
    return squeeze(reader.ui("summary").inner_text())


def test_the_panel_says_what_each_of_us_has_shown(read, url):
    reader = read("#1N-2C-2H", url=url)
    assert shown(reader) == "South 15–17 HCP 2–4♠ 4–5♥ 2–4♦ 2–4♣"
    reader.find("1s 2s")
    assert shown(reader) == "South 12–21 HCP 5+♠ North 6–9 HCP 3+♠ see also the meanings"
    reader.find("1s 3s")
    assert shown(reader).endswith("North 10–11 points 3+♠")
    reader.find("(2h) x")
    assert shown(reader) == "South 12+ HCP 0–2♥"
    reader.find("1n 2c 2s")
    assert shown(reader) == "South no hand fits these calls"
    reader.button("Example hand").click()
    expect(reader.ui("examples")).to_have_text("No example was found.")
    reader.page.keyboard.press("Escape")
    expect(reader.ui("hands")).to_be_hidden()


@pytest.mark.parametrize("device", [viewer.DESKTOP, viewer.PHONE], ids=["desktop", "phone"])
def test_a_button_deals_hands_that_would_bid_so(read, url, device):
    reader = read("#1N-3N", url=url, **device)
    reader.button("Example hand").click()
    south, north = reader.page.locator(".hand").all()
    expect(north).to_be_in_viewport(ratio=0.95)
    for figure, row in ((south, "1N"), (north, "1N-3N")):
        cards = "".join(figure.locator("> span").all_inner_texts())
        assert small().find(row).allows(cards)
        expect(figure).to_contain_text(f"{Hand(cards).hcp} HCP")
    assert viewer.serious(reader.page) == []


def test_openings_say_how_often_they_arise(read, url):
    reader = read(url=url)
    expect(reader.row("1N").locator(".share")).to_have_text("4.9% of hands")
    expect(reader.row("2H").locator(".share")).to_have_text("2.0% of hands")
    reader.option("locale", "fr")
    expect(reader.row("1N").locator(".share")).to_have_text("4,9 % des mains")


def test_an_openings_share_is_for_the_readers_seat(read):
    with system("Seats") as notes:
        bid("1C", "15+")
        with when(seat=(3, 4)):
            bid("1N", "15-17 balanced")
    reader = read(notes=notes)
    expect(reader.row("1C").locator(".share:visible")).to_have_text("14.2% of hands")
    reader.find("p 1c")
    expect(reader.row("1C").locator(".share:visible")).to_have_text("9.3% of hands")


def test_a_typed_hand_gives_our_call(read, url):
    reader = read(url=url)
    reader.type(FLAT)
    assert reader.hits() == ["1NT our call 15-17 balanced", "1♠ also fits 12-21, 5+♠"]
    assert summary(reader) == "15 HCP, 5=2=3=3, to open."
    assert viewer.serious(reader.page) == []
    reader.page.keyboard.press("Enter")
    assert reader.current() == "1N"
    reader.type("♠AQx ♥Kxx ♦QJxx ♣10xx")
    assert reader.hits() == ["1NT–3NT our call 10-15 balanced", "1NT–2♣ cannot be judged Stayman"]


def test_an_auction_may_come_before_the_hand(read, url):
    reader = read("#1N", url=url)
    reader.type(f"(2h) {FLAT}")
    assert reader.hits() == ["(2♥)–X our call 12+, at most two ♥ general rule"]
    reader.page.keyboard.press("Enter")
    assert reader.page.url.endswith("#(2H)-X")
    reader.type("p 32.KQJ432.432.32")
    assert reader.hits() == ["2♥ our call 3rd/4th seat 5-10, exactly six hearts"]


def test_the_page_says_when_it_has_no_answer(read, url):
    reader = read("#1S", url=url)
    reader.type(FLAT)
    assert summary(reader) == "15 HCP, 5=2=3=3, after 1♠. The notes give no call for this hand."
    reader.type(FLAT[:-1])
    assert summary(reader) == "A hand needs 13 different cards from one pack. Cards here: 12"
    reader.type(f"1n (1c) {FLAT}")
    assert "not a legal auction" in summary(reader)
    assert reader.hits() == []


def test_hands_follow_the_readers_notation(read, url):
    reader = read("#1N", url=url)
    reader.option("locale", "fr")
    reader.option("letters")
    assert shown(reader).startswith("Sud 15–17 H 2–5P")
    for hand in ("ARD32.R4.DV2.1093", "P ARD32 C R4 K DV2 T 1093", FLAT):
        reader.type(hand)
        assert reader.hits()[0] == "1SA–3SA notre enchère 10-15 balanced"


def test_our_call_follows_what_partners_pass_showed_at_each_vulnerability(read):
    """Only the earlier seats tell the vulnerabilities apart."""
    with system("Passes") as notes:
        with when(seat=(1, 2)):
            with when(we_vul=False):
                bid("P", "10-11 HCP")
            with when(we_vul=True):
                bid("P", "0-5 HCP")
        with when(seat=(3, 4)):
            bid("3N", "to play", shows="together 25+")
            bid("1S", "12+ HCP, 5+♠")
            prefer("3N", "1S")
    reader = read(notes=notes)
    reader.type(f"p {FLAT}")
    best = [hit.split()[0] for hit in reader.hits() if "our call" in hit]
    assert best == ["3NT", "1♠"]
