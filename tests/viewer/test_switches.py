"""The reader's language, notation and colours."""

import pytest
from playwright.sync_api import expect

from bidtree import bid, system
from bidtree.notation import LOCALES, Notation
from bidtree.site.index import Listing, render_index
from bidtree.site.markup import Links
from bidtree.site.strings import words_of
from support import viewer


def test_calls_holdings_hands_and_words_follow_the_locale(read):
    reader = read("#1N-2D")
    reader.option("locale", "fr")
    french = words_of("fr")
    expect(reader.call("1N")).to_have_text("1SA")
    expect(reader.page.locator(".note").nth(1)).to_contain_text("♠RDVxx")
    expect(reader.meaning("1N-3N")).to_contain_text("♠AD2 ♥R10 ♦V9876 ♣432")
    expect(reader.meaning("1N-2D")).to_have_text(f"transfer, 5+♥ {french['alert']}")
    expect(reader.meaning("2H")).not_to_contain_text("seat")
    expect(reader.button(french["expand"])).to_be_visible()
    expect(reader.page.locator("html")).to_have_attribute("lang", "fr")
    assert reader.trail()[0].startswith("1SA")


def test_letters_and_petit_bridge(read):
    reader = read("#1N")
    reader.option("letters")
    expect(reader.call("1N-2H")).to_have_text("2H")
    reader.option("locale", "fr")
    expect(reader.call("1N-2H")).to_have_text("2C")
    reader.option("petit-bridge")
    expect(reader.call("1N-2H")).to_have_text("2V")
    expect(reader.page.locator(".note").nth(1)).to_contain_text("R 987xx")


def test_a_switch_gives_what_a_build_in_that_notation_gives(read, tmp_path):
    def text(reader):
        parts = "main, .bar, .contents, .actions"
        return viewer.squeeze(" ".join(reader.page.locator(parts).all_text_contents()))

    notes = viewer.partnership()
    switched, built = read(notes=notes), read()
    switched.ui("open-menu").click()
    for notation in [*map(Notation, LOCALES), Notation("de", "petit-bridge"), Notation("en")]:
        switched.ui("locale").select_option(notation.locale)
        switched.ui("petit-bridge").set_checked(notation.variant != "classic")
        switched.ui("locale").blur()
        switched.settle()
        built.page.goto(
            viewer.write_page(tmp_path, notes, name="built", notation=notation).as_uri()
        )
        assert text(switched) == text(built), notation


def test_the_choices_are_remembered_for_every_system(reader, fantunes_url):
    reader.option("locale", "de")
    reader.option("letters")
    reader.page.goto(fantunes_url)
    expect(reader.call("1D")).to_have_text("1K")


def test_a_choice_of_colours_leaves_each_page_its_own_locale(reader, tmp_path):
    reader.option("four-colour")
    reader.page.goto(viewer.write_page(tmp_path, viewer.sample(), notation=Notation("fr")).as_uri())
    expect(reader.call("1N")).to_have_text("1SA")


def test_four_colour_suits(read):
    reader = read("#1N-3N")
    suits = reader.meaning("1N-3N").locator("b-s, b-h, b-d, b-c")
    colours = "suits => new Set(suits.map(suit => getComputedStyle(suit).color)).size"
    assert suits.evaluate_all(colours) == 2
    reader.option("four-colour")
    assert suits.evaluate_all(colours) == 4


@pytest.mark.parametrize(("scheme", "paper"), [("light", "253, 252, 249"), ("dark", "24, 25, 28")])
def test_light_and_dark_follow_the_system(read, scheme, paper):
    expect(read(color_scheme=scheme).page.locator("body")).to_have_css(
        "background-color", f"rgb({paper})"
    )


def test_after_back_the_options_and_the_page_have_the_latest_language(reader, tmp_path):
    reader.option("locale", "fr")
    reader.page.goto(viewer.write_page(tmp_path, viewer.sample()).as_uri())
    reader.option("locale", "de")
    reader.page.go_back()
    reader.settle()
    expect(reader.ui("locale")).to_have_value("de")
    reader.option("letters")
    expect(reader.page.locator("html")).to_have_attribute("lang", "de")


def test_the_index_follows_the_readers_language(reader, tmp_path):
    reader.option("locale", "fr")
    listing = Listing("ours", "Ours", "Us", "A weak 1NT.", 12, Links(card="ours.card.html"))
    index = tmp_path / "index.html"
    index.write_text(render_index([listing], notation=Notation("en")), "utf-8")
    reader.page.goto(index.as_uri())
    french = render_index([listing], notation=Notation("fr"))
    shown = reader.page.title(), reader.page.inner_text("body")
    index.write_text(french, "utf-8")
    reader.page.reload()
    assert shown == (reader.page.title(), reader.page.inner_text("body"))
    assert "Enchères" in shown[1]


def test_a_text_face_draws_every_suit_wherever_it_stands(read):
    with system("1♥ notes", author="♠ and ♦") as notes:
        bid("1H", "5+♥ and `♣`", note="```\n♦\n```")
    page = read("#1H", notes=notes).page
    styles = page.evaluate(
        """() => [...document.querySelectorAll("body :not(script)")]
            .filter(e => [...e.childNodes].some(n => /[♠♥♦♣]/.test(n.data ?? "")))
            .map(e => getComputedStyle(e))
            .map(style => `${style.fontFamily.split(",")[0]} ${style.fontVariantEmoji}`)"""
    )
    assert len(styles) > 5
    assert set(styles) == {"Suits text"}
    assert page.title() == "1♥\ufe0e notes"
