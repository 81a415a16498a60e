"""The card on a phone: read as a card, and filled in as a form."""

import pytest
from playwright.sync_api import expect

from bidtree import macros
from support import cards


@pytest.fixture
def phone(new_page, editor_url):
    page = new_page(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
    return cards.Editor(page, editor_url)


def test_the_halves_stand_one_above_the_other_and_a_tap_leads_to_the_form(phone):
    page = phone.page
    phone.press("Conventions", "Acol", "Max")
    assert phone.fields() == cards.make(macros.ACOL).fields
    right, left = (page.locator(f".half.{side}").bounding_box() for side in ("right", "left"))
    assert right["y"] + right["height"] <= left["y"]
    assert 340 < right["width"] <= 375
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    phone.field("maximal_double").tap(force=True)
    box = page.locator("#form [name=maximal_double]")
    expect(box).to_be_in_viewport()
    box.tap()
    expect(phone.field("maximal_double")).to_be_checked()


def test_a_blank_card_opens_as_a_form_that_fills_in_every_kind_of_field(phone):
    form = phone.page.locator("#form")
    for title in ("Names", "1NT opening", "Leads against suits"):
        form.get_by_text(title, exact=True).tap()
    form.locator("[name=names]").fill("North")
    form.locator("[name=smolen]").tap()
    for control, value in (("[name=nt_range] >> nth=0", "12"), ("[name=nt_2c]", "puppet")):
        form.locator(control).focus()
        form.locator(control).select_option(value)
    form.locator('[name=suit_lead_akx][value="[A]Kx"]').tap()
    assert phone.fields() == {
        "names": "North",
        "nt_range": "12",
        "nt_2c": "puppet",
        "smolen": True,
        "suit_lead_akx": "[A]Kx",
    }


@pytest.mark.parametrize("layout", cards.LAYOUTS)
def test_the_form_has_every_field_of_the_layout_at_a_fingers_size(phone, layout):
    phone.press(cards.LAYOUTS[layout]["label"])
    phone.page.evaluate("document.querySelectorAll('#form details').forEach(d => d.open = true)")
    expect(phone.page.locator("#form [name=discard_note]")).to_be_visible()
    targets = phone.page.evaluate("""() => [...document.querySelectorAll("#form [name]")]
        .filter((control) => control.checkVisibility())
        .map((each) => [each.name, (each.closest("label") ?? each).getBoundingClientRect()])
        .map(([name, box]) => [name, Math.min(box.width, box.height) >= 44 && box.right <= 375])""")
    assert [name for name, fits in targets if not fits] == []
    wanted = {
        name
        for _, item in cards.items(layout)
        if item["type"] != "words"
        for name in item.get("fields") or [tick["field"] for tick in item.get("ticks", ())]
    }
    assert {name for name, _ in targets} == wanted
