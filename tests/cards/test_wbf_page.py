"""The WBF card in Chromium: writing, keeping, sharing, switching layouts and printing."""

import io
import json
import re

import pypdf
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.layouts import drawings
from bidtree.site.card import render_card
from support import cards

SYSTEM = """
    card(FOURTH_BEST, ACE_FROM_AK, UPSIDE_DOWN_CARDING, layout="{}")
    bid("1M", "11-21, 5+M")
    with bid("1N", "14-16 balanced"):
        stayman()
        bid("3N", "to play, with KQx or so")
    bid("3x", "preemptive, usually 7x")
"""
MM = 72 / 25.4


@pytest.fixture(scope="module")
def urls(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wbf")
    for layout in ("wbf", "classic"):
        page = render_card(cards.load(folder, SYSTEM.format(layout)), "ours")
        (folder / f"{layout}.html").write_text(page, "utf-8")
    return {layout: (folder / f"{layout}.html").as_uri() for layout in ("wbf", "classic")}


@pytest.fixture
def ours(editor, urls):
    editor.page.goto(urls["wbf"])
    return editor


def cell(editor, name):
    return editor.page.locator(f'[data-cells~="wbf_{name}"]')


def write(editor, name, text):
    cell(editor, name).click()
    editor.page.locator(f'#cell [name="wbf_{name}"]').fill(text)
    editor.press("Done")


def printed(editor):
    return pypdf.PdfReader(io.BytesIO(editor.page.pdf(prefer_css_page_size=True))).pages


def test_every_cell_has_one_place():
    tables = drawings()["wbf"]["tables"]
    parts = [part for column in (*tables["front"], tables["back"]) for part in column]
    placed = [name for part in parts for name in part.get("cells", ())]
    assert sorted(placed) == sorted({"names", *FIELDS} - {*cards.AGREEMENTS[1:]})
    assert set(tables["phrases"]) <= set(placed)


def test_no_agreement_is_invisible(page):
    cards.load_engine(page)
    unseen = page.evaluate(
        """([names, settings]) => {
            const all = (fields) => JSON.stringify(names.map(cellReader({layout: "wbf", fields})));
            const empty = all({});
            return settings.filter(([name, value]) => all({[name]: value}) === empty);
        }""",
        [
            ["names", *(name for name in FIELDS if name.startswith("wbf_"))],
            [[name, value] for name in cards.AGREEMENTS for value in cards.values_of(name)],
        ],
    )
    assert unseen == []


def test_the_buttons_fill_a_card_that_has_no_system(editor):
    editor.press("WBF", "Precision", "Third and fifth", "Upside-down", "Lavinthal")
    for name, text in {
        "1c_artificial": "✓",
        "1d_length": "2",
        "1h_negative": "3♠",
        "1n_description": "13-15",
        "category": "blue suggested, not yet confirmed",
        "lead_a_suit": "AKx",
        "lead_low_suit": "xxSx, xxxxS, HxS, HxSx, HxxxS",
        "lead_low_nt": "HxS, HxxS, HxxSx",
        "signal_nt_1_partner": "Low encourages",
        "signal_suit_1_discard": "Lavinthal",
    }.items():
        assert cell(editor, name).text_content() == text
    editor.page.click("#confirm-category")
    assert cell(editor, "category").text_content() == "blue"


def test_like_openings_share_a_row_until_one_is_written(ours):
    expect(cell(ours, "3c_description")).to_have_text("preemptive, usually 7 cards")
    write(ours, "3s_description", "Solid")
    expect(cell(ours, "3s_description")).to_have_text("Solid")
    assert cell(ours, "3c_description").get_attribute("data-cells").count("wbf_") == 3


def test_what_the_pair_writes_stands_and_is_checked(ours):
    cell(ours, "1n_description").click()
    expect(ours.page.locator("#cell textarea")).to_have_value("14-16 balanced")
    ours.press("Done")
    assert ours.fields().keys().isdisjoint({"wbf_1n_description"})
    write(ours, "1n_description", "15-17 <b>!s</b>")
    expect(cell(ours, "1n_description")).to_have_text("15-17 <b>♠</b>")
    (problem,) = ours.problems()
    assert "disagrees with your notes at 1NT, “14-16 balanced”" in problem
    write(ours, "1n_description", "")
    expect(cell(ours, "1n_description")).to_have_text("")
    cell(ours, "1n_description").click()
    ours.press("Take back our words", "Done")
    expect(cell(ours, "1n_description")).to_have_text("14-16 balanced")


def test_a_card_is_saved_shared_and_exported_whole(ours, editor_url, tmp_path):
    write(ours, "psychics", "Rare\nNever twice")
    ours.save_as("Abroad")
    link, file = ours.link(), ours.download().path().read_text("utf-8")
    assert json.loads(file)["format"] == 2
    ours.press("Export")
    exported = cards.load(tmp_path, ours.page.input_value("#python"), "exported").card
    assert (exported["layout"], exported["fields"]) == ("wbf", json.loads(file)["fields"])

    def check():
        expect(cell(ours, "psychics")).to_have_text("RareNever twice")
        expect(cell(ours, "1n_responses")).to_contain_text("to play, with KQx")

    ours.page.goto(editor_url + link[link.index("#") :])
    check()
    for reopen in (lambda: ours.open_file(file), lambda: ours.press("Cards", "Open Abroad")):
        ours.press("Cards", "New blank card")
        expect(cell(ours, "1n_responses")).to_have_text("")
        reopen()
        check()


def test_switching_layouts_loses_nothing(editor, urls):
    editor.page.goto(urls["classic"])
    assert "#card=1." in editor.link()
    editor.press("WBF")
    write(editor, "psychics", "Rare")
    before = editor.fields()
    editor.press("2022")
    expect(editor.field("nt_2c", "stayman")).to_be_checked()
    editor.page.reload()
    editor.press("Classic", "WBF")
    expect(cell(editor, "1n_description")).to_have_text("14-16 balanced")
    assert editor.fields() == before


def test_another_pairs_card_does_not_take_our_bids_unasked(ours):
    ours.open_file(cards.file_text({"nt_range": "10-12"}))
    ours.press("WBF")
    expect(cell(ours, "1n_description")).to_have_text("10-12")
    ours.page.click("#redraft")
    expect(cell(ours, "1n_description")).to_have_text("14-16 balanced")


def test_the_frozen_file_and_link_of_format_2_open(editor):
    editor.open_file((cards.FROZEN / "format2.card.json").read_bytes())
    fields = editor.fields()
    editor.press("Cards", "New blank card")
    editor.page.goto(editor.url + (cards.FROZEN / "format2.card-link.txt").read_text().strip())
    expect(cell(editor, "1n_description")).to_have_text("14-16 balanced")
    assert editor.fields() == fields


def test_it_prints_on_two_sides_of_a4_in_the_readers_notation(ours):
    ours.page.select_option("#notation", "fr")
    front, back = printed(ours)
    size = [round(float(side) / MM) for side in (front.mediabox.width, front.mediabox.height)]
    assert size == [297, 210]
    assert all("It is not a WBF product" in page.extract_text() for page in (front, back))
    assert "ARx" in front.extract_text()
    assert re.search(r"3SA:\s+to play, with RDx", back.extract_text())
    ours.press("Classic")
    (page,) = printed(ours)
    assert page.mediabox.width < page.mediabox.height


def test_what_does_not_fit_moves_to_notes_and_nothing_is_lost(editor):
    names = [name for name, field in FIELDS.items() if field.kind == "cell"]
    marks = {name: [f"q{at}z{n}q" for n in range(6)] for at, name in enumerate(names)}
    fields = {name: "\n".join(lines) for name, lines in marks.items()}
    editor.open_file(cards.file_text(fields, "wbf", format=2))
    excess = "stacks => stacks.map(stack => stack.scrollHeight - stack.clientHeight)"
    assert editor.page.locator(".stack").evaluate_all(excess) == [0] * 4
    pages = [re.sub(r"\s", "", page.extract_text()) for page in printed(editor)]
    assert "Supplementarynotes" in pages[2]
    assert [m for lines in marks.values() for m in lines if "".join(pages).count(m) != 1] == []
    cited = editor.page.locator(".see:visible").all_inner_texts()
    titles = editor.page.locator(".supplement h3").all_inner_texts()
    assert cited == [title.partition(".")[0] for title in titles]


def test_artificial_calls_stay_when_room_is_short(editor):
    lines = [f"natural {n}, with many more words than it needs" for n in range(70)]
    drafted = {
        f"wbf_1{suit}_responses": "\n".join([*lines, f"* 4{suit}: artificial"]) for suit in "cdhs"
    }
    editor.open_file(cards.file_text({}, "wbf", format=2, drafted=drafted))
    shown = cell(editor, "1c_responses").inner_text()
    assert "4c: artificial" in shown
    assert "natural 69" not in shown
    assert "natural 69" in editor.page.locator(".supplement li").first.inner_text()


def test_on_a_phone_a_tap_opens_a_cell(new_page, urls):
    page = new_page(viewport={"width": 390, "height": 800}, is_mobile=True, has_touch=True)
    phone = cards.Editor(page, urls["wbf"])
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    cell(phone, "1n_responses").tap()
    box = page.locator("#cell textarea").bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 390
    page.locator("#cell textarea").fill("Natural")
    phone.press("Done", "Form")
    page.get_by_text("WBF 1NT opening").click()
    expect(page.locator('#form [name="wbf_1n_responses"]')).to_have_value("Natural")


def test_a_cell_is_reached_by_keyboard_and_passes_accessibility_checks(ours):
    violations = Axe().run(ours.page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
    cell(ours, "psychics").press("Enter")
    ours.page.keyboard.type("Rare")
    ours.page.keyboard.press("Escape")
    expect(cell(ours, "psychics")).to_have_text("Rare")
    expect(cell(ours, "psychics")).to_be_focused()
