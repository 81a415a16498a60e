"""What a row shows, how it folds, and the auction that leads to it."""

import colorsys
import re

import pytest
from playwright.sync_api import expect

from bidtree import after, bid, section, system
from support import viewer

OPENINGS = ["1C", "1N", "2H", "2H~3none", "2N", "(1N:weak)", "(1N:strong)", "(1D)"]
EVERY_ROW = [row.anchor for row in viewer.sample().walk()]
NO_UNTIL_FOUND = "[hidden] { display: none !important }"


def test_the_first_screen_is_the_title_and_the_openings(reader):
    expect(reader.page.get_by_role("heading", level=1)).to_have_text("Sample notes")
    assert reader.shown() == OPENINGS
    assert all(reader.can_see(anchor) for anchor in OPENINGS)


def test_the_page_makes_no_request(page, sample_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(sample_url)
    viewer.Reader(page).button("Expand all").click()
    assert requests == [sample_url]


def test_a_call_opens_and_closes_its_own_branch(reader):
    reader.call("1N").click()
    assert "1N-2C" in reader.shown()
    assert "1N-2C-2D" not in reader.shown()
    expect(reader.row("1N")).to_have_attribute("aria-expanded", "true")
    reader.call("1N").click()
    assert reader.shown() == OPENINGS


def test_a_click_on_an_open_meaning_first_chooses_it_then_closes_it(reader):
    reader.meaning("1N").click()
    reader.meaning("2N").click()
    reader.meaning("1N").click()
    assert (reader.current(), "1N-2C" in reader.shown()) == ("1N", True)
    reader.meaning("1N").click()
    assert "1N-2C" not in reader.shown()


def test_shift_opens_a_whole_branch(reader):
    reader.call("1C").click(modifiers=["Shift"])
    assert viewer.DEEP in reader.shown()
    assert "1N-2C" not in reader.shown()


@pytest.mark.parametrize("css", ["", NO_UNTIL_FOUND], ids=["until-found", "plain hidden"])
def test_everything_opens_and_closes_at_once(reader, css):
    if css:
        reader.page.add_style_tag(content=css)
    reader.button("Expand all").click()
    assert reader.shown() == EVERY_ROW
    reader.button("Collapse all").click()
    assert reader.shown() == OPENINGS


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_expanding_to_a_depth(reader, depth):
    reader.button("Expand all").click()
    reader.ui("depth").select_option(str(depth))
    rows = viewer.sample().walk()
    assert reader.shown() == [row.anchor for row in rows if len(row.trail()) <= depth]


def test_the_browsers_own_find_opens_a_branch(read):
    reader = read("#:~:text=completes%20with%20spades")
    expect(reader.row("1N-2H")).to_have_attribute("aria-expanded", "true")
    reader.call("1N-2H").click()
    assert "1N-2H-2S" not in reader.shown()


def hue_name(colour):
    red, green, blue = (int(part) / 255 for part in re.findall(r"\d+", colour)[:3])
    hue, _, saturation = colorsys.rgb_to_hls(red, green, blue)
    if saturation < 0.1:
        return "grey"
    return {0: "red", 1: "orange", 7: "blue"}[round(hue * 12) % 12]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_bidder_has_a_colour_and_the_legend_has_the_same(read, scheme):
    reader = read(color_scheme=scheme)
    reader.button("Expand all").click()
    for anchor, name, colour in [
        ("1N", "South", "grey"),
        ("1N-2C", "North", "blue"),
        ("1N-(2H)", "(West)", "orange"),
        ("1N-(2H)-P-(3H)", "(East)", "red"),
    ]:
        painted = reader.call(anchor).evaluate("call => getComputedStyle(call).backgroundImage")
        tint = re.findall(r"rgb\(.*?\)", painted)[-1]
        assert hue_name(tint) == colour
        expect(reader.page.locator(".legend .call", has_text=name)).to_have_css(
            "background-color", tint
        )
    expect(reader.call("1N-(2H)")).to_have_text("(2♥)")


def test_red_suits_are_red_and_black_suits_are_not(read):
    reader = read("#1N-3N")
    colours = [
        reader.meaning("1N-3N")
        .get_by_text(suit, exact=True)
        .evaluate("e => getComputedStyle(e).color")
        for suit in "♠♥♦♣"
    ]
    assert [hue_name(colour) for colour in colours] == ["grey", "red", "red", "grey"]


def test_flags_conditions_notes_and_sections_are_all_shown(reader):
    reader.button("Expand all").click()
    for anchor, text in {
        "1N": "15-17 balanced announce 15 to 17",
        "1N-2D": "transfer, 5+♥ alert",
        "2H~3none": "3rd/4th seat wide-ranging",
        "2H-2S": "to play",
        "2H-3H": "we are vulnerable constructive",
    }.items():
        expect(reader.meaning(anchor)).to_have_text(text)
    expect(reader.meaning("1N-3N")).to_contain_text("proposed")
    expect(reader.call("(1N:weak)")).to_have_text("(1NT weak)")
    expect(reader.call("(1D)-_new_suit")).to_have_text("new suit")
    expect(reader.page.get_by_text("Upgrade with ♠KQJxx.")).to_be_visible()
    expect(reader.page.get_by_role("cell", name="4=4=3=2")).to_be_visible()
    expect(reader.page.get_by_role("heading", name="Interference")).to_be_visible()


def test_a_section_points_to_the_auction_that_it_adds_to(reader):
    reader.page.locator(".see").get_by_role("link").click()
    assert reader.current().startswith("2N")
    assert "2N-3N" in reader.shown()


def test_a_run_of_pointers_is_one_line(read):
    with system("Pointers") as notes:
        bid("1M", "natural")
        with section("Raises"):
            for opening in ("1H", "1S"):
                with after(opening):
                    bid("2N", "game-forcing raise")
    pointers = read(notes=notes).page.locator(".see")
    expect(pointers).to_have_count(1)
    expect(pointers.get_by_role("link")).to_have_count(2)


def test_hovering_shows_the_whole_auction_and_covers_nothing(reader):
    reader.button("Expand all").click()
    reader.meaning("1N-2C-2H-3H").hover()
    assert reader.trail() == [
        "1NT 15-17 balanced announce 15 to 17",
        "2♣ Stayman",
        "2♥ 4+♥",
        "3♥ invites",
    ]
    tree, side = reader.ui("tree").bounding_box(), reader.ui("side").bounding_box()
    assert tree["x"] + tree["width"] <= side["x"]


def test_the_chosen_row_comes_back_when_the_pointer_leaves(reader):
    reader.meaning("2N").click()
    reader.meaning("1C").hover()
    assert reader.trail() == ["1♣"]
    reader.ui("search").hover()
    assert reader.trail() == ["2NT 20-21"]


def test_in_a_narrow_window_the_dock_keeps_clear_of_the_hovered_row(read):
    reader = read(viewport={"width": 600, "height": 560})
    reader.call("1C").click(modifiers=["Shift"])
    reader.meaning(viewer.DEEP[:-9]).hover()
    assert len(reader.trail()) == 9
    assert reader.can_see(viewer.DEEP[:-9])


@pytest.mark.parametrize(
    ("anchor", "table"),
    [
        ("1N-2C", [["", "", "", "1NT"], ["Pass", "2♣", "", ""]]),
        ("(1D)", [["", "", "1♦", ""]]),
        ("(1D)-P", [["1♦", "Pass", "", ""]]),
        ("(1D)-P-(1H)-X", [["1♦", "Pass", "1♥", "X"]]),
        ("1N-(2H)-P-(3H)", [["", "", "", "1NT"], ["2♥", "Pass", "3♥", ""]]),
    ],
)
def test_the_table_seats_each_call_from_west_to_south(read, anchor, table):
    assert read(f"#{anchor}").table() == table


def test_a_system_with_no_rows_still_works(read):
    with system("Nothing yet") as empty:
        pass
    reader = read(notes=empty)
    reader.find("1n")
    expect(reader.ui("summary")).to_contain_text("1NT is not defined.")
    reader.button("Expand all").click()
    reader.button("Bidding box").click()
    reader.key("1N").click()
    reader.button("Start again").click()
    reader.option("locale", "fr")
    assert reader.shown() == []


def test_the_selectors_appear_only_where_they_would_change_something(read):
    with system("Plain") as plain:
        bid("1N", "15-17")
    reader = read(notes=plain)
    for name in ("seat", "vul", "differences"):
        expect(reader.ui(name)).to_be_hidden()
