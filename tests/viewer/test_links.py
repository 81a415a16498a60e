"""Links, back and forward, a reload, and the hook for watch mode."""

import pytest
from playwright.sync_api import expect

from bidtree import bid, system
from support import viewer

BLOCKED = """
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
}
"""


@pytest.mark.parametrize(
    ("fragment", "anchor"),
    [
        ("#1N-2C-2D", "1N-2C-2D"),
        ("#1n-2c", "1N-2C"),
        ("#1NT%20(X)%202%E2%99%A6", "1N-(X)-2D"),
        ("#2H~3none", "2H~3none"),
        ("#2N~3none", "2N"),
        ("#Interference", "interference"),
        ("#carding", "carding"),
    ],
)
def test_a_link_opens_and_reveals_its_target(read, fragment, anchor):
    assert read(fragment).can_see(anchor)


def test_a_link_to_what_is_gone_says_so(read):
    reader = read("#1N-2C-3S")
    assert reader.current() == "1N-2C"
    expect(reader.ui("notice")).to_contain_text("1NT–2♣–3♠ is not defined.")
    expect(read("#gone%").ui("notice")).to_contain_text("This link leads to nothing")


def test_a_link_gets_past_the_filter_that_hides_its_row(reader):
    reader.ui("seat").select_option(label="1st seat")
    reader.page.evaluate("location.hash = '2H-2S'")
    expect(reader.row("2H-2S")).to_be_focused()
    assert reader.can_see("2H-2S")


def test_back_and_forward_retrace_the_jumps(reader):
    reader.find("1n 2c 2d")
    reader.find("2n 4c")
    reader.page.get_by_role("link", name="Stayman").click()
    assert reader.page.url.endswith("#1N-2C")
    for step, anchor in [("go_back", "2N-4C"), ("go_back", "1N-2C-2D"), ("go_forward", "2N-4C")]:
        getattr(reader.page, step)()
        expect(reader.row(anchor)).to_have_attribute("aria-current", "true")
        assert reader.can_see(anchor)


def test_back_returns_to_the_place_that_was_being_read(reader):
    reader.button("Expand all").click()
    reader.page.evaluate("scrollTo(0, 333)")
    reader.ui("contents").get_by_role("link", name="Carding").click()
    assert reader.can_see("carding")
    reader.page.go_back()
    reader.page.wait_for_function("scrollY === 333")


def test_the_contents_list_the_sections(reader):
    assert reader.ui("contents").get_by_role("link").all_inner_texts() == [
        *("Openings", "1NT Interference", "Defence", "Sign-offs", "Carding"),
        "Index of conventions",
    ]
    reader.ui("contents").get_by_role("link", name="Interference").click()
    assert reader.can_see("1N-(2H)")


def test_the_link_to_a_row_can_be_copied(read, sample_url):
    reader = read("#1n-2c", permissions=["clipboard-read", "clipboard-write"])
    reader.button("Copy link").click()
    expect(reader.ui("notice")).to_contain_text("Link copied.")
    assert reader.page.evaluate("navigator.clipboard.readText()") == f"{sample_url}#1N-2C"


def test_with_no_clipboard_the_link_is_shown(read, sample_url):
    reader = read("#1N", before="delete Navigator.prototype.clipboard")
    reader.button("Copy link").click()
    expect(reader.ui("notice-text")).to_have_text(f"{sample_url}#1N")


def test_a_reload_keeps_the_open_branches_and_the_place(read):
    reader = read("#1N-2C")
    reader.button("Expand all").click()
    reader.call("1N-2D").click()
    reader.button("Pin beside").click()
    reader.ui("seat").select_option(label="3rd seat")
    reader.page.evaluate("scrollTo(0, 700)")
    before = reader.shown(), reader.shown(".pin"), reader.current(), round(reader.top("2N"))
    reader.page.reload()
    reader.settle()
    assert (
        reader.shown(),
        reader.shown(".pin"),
        reader.current(),
        round(reader.top("2N")),
    ) == before


def test_a_rebuild_keeps_the_row_that_was_being_read_in_its_place(read, tmp_path):
    def built(first):
        with system("Growing") as notes:
            for opening in ["1C", "1D", "1H", "1S", "1N"][first:]:
                with bid(opening, "natural"):
                    bid("2x/3x/4x/5x/6x/7x", "natural")
        return notes

    reader = read(notes=built(1))
    reader.button("Expand all").click()
    reader.page.evaluate("scrollTo(0, 900)")
    top = reader.top("1S")
    viewer.write_page(tmp_path, built(0))
    reader.page.reload()
    reader.settle()
    assert "1C" in reader.shown()
    assert reader.top("1S") == pytest.approx(top, abs=1)


def test_with_storage_blocked_all_but_remembering_works(read):
    reader = read(before=BLOCKED)
    reader.option("locale", "fr")
    reader.find("1sa 2t")
    expect(reader.call("1N")).to_have_text("1SA")
    assert reader.current() == "1N-2C"
    reader.page.reload()
    expect(reader.call("1N")).to_have_text("1NT")
    assert reader.can_see("1N-2C")


@pytest.mark.parametrize("stored", ["not json", "null", '{"locale": 5, "open": 7}'])
def test_spoilt_storage_is_ignored(read, stored):
    reader = read(before=f"Storage.prototype.getItem = () => {stored!r}")
    reader.page.reload()
    reader.find("1n 2c")
    assert reader.current() == "1N-2C"


def test_watch_mode_can_highlight_rows(reader):
    plain = reader.meaning("1N").evaluate("span => getComputedStyle(span).backgroundColor")
    reader.page.evaluate(
        "document.dispatchEvent(new CustomEvent('bidtree:highlight', {detail: ['1N-2C', 'gone']}))"
    )
    expect(reader.meaning("1N")).not_to_have_css("background-color", plain)
    reader.call("1N").click()
    expect(reader.meaning("1N")).to_have_css("background-color", plain)
    expect(reader.row("1N-2C")).not_to_have_css("background-color", plain)


def test_watch_mode_learns_which_row_the_panel_shows(reader):
    reader.page.evaluate(
        "document.addEventListener('bidtree:row', e => { window.told = e.detail; })"
    )
    reader.meaning("2N").click()
    assert reader.page.evaluate("told") == "2N"
    expect(reader.ui("extra")).to_have_attribute("data-anchor", "2N")


def test_each_visit_to_a_page_keeps_its_own_place_and_filters(read, sample_url):
    reader = read("#1N-2C")
    reader.ui("seat").select_option(label="3rd seat")
    reader.page.goto("about:blank")
    reader.page.goto(f"{sample_url}#2N-4C")
    reader.button("Only this branch").click()
    reader.page.go_back()
    reader.page.go_back()
    assert (reader.current(), reader.can_see("1N-2C")) == ("1N-2C", True)
    assert {"2H", "2H~3none"} & set(reader.shown()) == {"2H~3none"}
    reader.page.go_forward()
    reader.page.go_forward()
    assert reader.shown() == ["2N-4C", "2N-4C-4D"]
    expect(reader.ui("seat")).to_have_value("65535")


@pytest.mark.parametrize("before", ["", BLOCKED], ids=["storage", "blocked"])
def test_back_within_a_page_brings_back_the_filters_of_that_step(read, before):
    reader = read(notes=viewer.partnership(), before=before)
    reader.page.get_by_label("Differences only").check()
    differences = reader.shown()
    reader.find("p 2h")
    expect(reader.ui("notice-text")).to_have_text("“Differences only” is now off.")
    later = reader.shown()
    reader.page.go_back()
    expect(reader.page.get_by_label("Differences only")).to_be_checked()
    expect(reader.ui("seat")).to_have_value("65535")
    assert reader.shown() == differences
    reader.page.go_forward()
    expect(reader.page.get_by_label("Differences only")).not_to_be_checked()
    assert (reader.shown(), reader.current()) == (later, "2H~3none")


def test_a_reload_keeps_the_pins_open_rows_and_calls_beyond_the_system(read):
    reader = read("#1N")
    reader.button("Pin beside").click()
    reader.page.locator('[data-copy-of="1N-2C"] > b').click()
    reader.find("2n 7n")
    reader.page.reload()
    assert "1N-2C-2D" in reader.shown(".pin")
    assert reader.trail() == ["2NT 20-21", "7NT no agreement"]


def test_a_notice_does_not_outlive_its_subject(read):
    reader = read("#1N-2C-3S")
    expect(reader.ui("notice")).to_be_visible()
    reader.meaning("1N-2C-2S").click()
    expect(reader.ui("notice")).to_be_hidden()
    assert reader.can_see("1N-2C-2S")
