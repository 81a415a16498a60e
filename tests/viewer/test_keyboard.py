"""Everything by keyboard, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from bidtree.notation import English
from bidtree.site.index import Listing, render_index
from bidtree.site.markup import Links
from support import viewer
from support.viewer import serious


def press(reader, keys):
    for key in keys.split():
        reader.page.keyboard.press(key)
    return reader.focused()


def test_the_usual_tree_keys(reader):
    assert press(reader, "Tab Enter") == "openings"
    assert press(reader, "ArrowDown ArrowDown") == "1N"
    assert press(reader, "ArrowRight") == "1N"
    assert press(reader, "ArrowRight ArrowDown") == "1N-2C"
    assert reader.trail()[-1] == "2♣ Stayman"
    assert press(reader, "ArrowDown") == "1N-2D"
    assert press(reader, "Enter ArrowDown") == "1N-2D-2H"
    assert press(reader, "ArrowLeft Space ArrowDown") == "1N-2H"
    assert press(reader, "ArrowLeft ArrowLeft ArrowDown") == "2H"
    assert press(reader, "Home ArrowDown * ArrowDown ArrowDown") == "1C-1D-1H"
    assert press(reader, "End ArrowUp") == "carding"
    assert reader.can_see("carding")


def test_arrows_keep_each_row_clear_of_the_toolbar(read):
    reader = read(f"#{viewer.DEEP}", viewport={"width": 1366, "height": 300})
    for _ in range(11):
        anchor = press(reader, "ArrowUp")
        reader.settle()
        assert reader.can_see(anchor)


def test_arrows_pass_over_rows_that_do_not_apply(read):
    reader = read("#1N")
    reader.ui("seat").select_option(label="3rd seat")
    reader.row("1N").focus()
    assert press(reader, "ArrowLeft ArrowDown") == "2H~3none"


def test_slash_searches_and_escape_returns_to_the_row(read):
    reader = read("#2N")
    assert press(reader, "/") == "ui.search"
    reader.page.keyboard.type("completes")
    assert press(reader, "Escape") == "2N"
    assert press(reader, "/ ArrowDown Enter") == "1N-2H-2S"


def test_the_tree_keeps_one_tab_stop_that_can_be_seen(read):
    reader = read("#1N-2C-2D")
    reader.button("Collapse all").click()
    expect(reader.page.locator('.tree [tabindex="0"]')).to_have_id("1N")


def test_the_options_open_and_close_by_keyboard(reader):
    reader.button("Options").focus()
    assert press(reader, "Enter") == "ui.locale"
    assert press(reader, "Tab Space Escape") == "ui.open-menu"
    expect(reader.call("2H")).to_have_text("2H")
    expect(reader.ui("locale")).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("device", [viewer.DESKTOP, viewer.PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_serious(read, scheme, device):
    reader = read(notes=viewer.partnership(), color_scheme=scheme, **device)
    assert serious(reader.page) == []
    reader.find("1n (x)")
    reader.page.keyboard.press("*")
    reader.button("Pin beside").click()
    reader.find("1n 2d 7n")
    reader.button("Bidding box").click()
    reader.option("four-colour")
    reader.type("transfer")
    assert serious(reader.page) == []
    reader.button("Options").click()
    assert serious(reader.page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_index(new_page, tmp_path, scheme):
    listing = Listing("ours", "Ours", "Us", "Opens 1♥ light.", 12, Links(json="ours.json"))
    (tmp_path / "index.html").write_text(render_index([listing], notation=English), "utf-8")
    page = new_page(color_scheme=scheme)
    page.goto((tmp_path / "index.html").as_uri())
    assert serious(page) == []


def test_a_rows_actions_are_one_key_away(read):
    reader = read("#1N-2C")
    reader.meaning("2N").hover()
    assert press(reader, "a") == "ui.focus"
    assert press(reader, "Tab Enter Escape") == "1N-2C"
    assert reader.shown(".pin")[0] == "1N-2C"
