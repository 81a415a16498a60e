"""Saved cards, unsaved work, files and links, in Chromium."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from bidtree import macros
from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.stored import read_file
from support import cards

ACOL = cards.make(macros.ACOL).fields


def saved_names(editor):
    return editor.page.locator("#saved .name")


def second_tab(editor):
    return cards.Editor(editor.page.context.new_page(), editor.url)


def test_cards_are_saved_opened_renamed_copied_and_deleted(editor):
    editor.press("Acol", "Save")
    editor.answer("Tuesday")
    expect(editor.page.locator("#status")).to_have_text("Tuesday · saved")
    editor.press("Cards", "Copy Tuesday")
    editor.answer("Friday")
    editor.press("Rename Tuesday")
    editor.answer("Friday")
    expect(editor.page.get_by_role("alert")).to_have_text(
        "There is already a card called “Friday”."
    )
    editor.answer("Monday")
    expect(saved_names(editor)).to_have_text(["Friday", "Monday"])
    expect(editor.page.locator("#status")).to_have_text("Monday · saved")
    editor.press("Delete Friday")
    expect(saved_names(editor)).to_have_text(["Monday"])
    editor.press("Bring it back", "New blank card")
    assert editor.fields() == {}
    editor.press("Cards", "Open Friday")
    assert editor.fields() == ACOL


def test_a_double_click_deletes_one_card_and_any_can_be_brought_back(editor):
    editor.press("Acol")
    for name in "ABC":
        editor.save_as(name)
    editor.press("Cards")
    editor.button("Delete A").dblclick()
    expect(saved_names(editor)).to_have_text(["B", "C"])
    editor.press("Delete B")
    editor.page.reload()
    editor.press("Cards", "Erase B", "Delete for good", "Bring it back")
    expect(saved_names(editor)).to_have_text(["A", "C"])
    expect(editor.page.locator("#deleted li")).to_have_count(0)


def test_partners_update_replaces_the_card_of_that_name_and_the_old_one_is_kept(editor):
    editor.press("Acol")
    editor.save_as("Ours")
    editor.open_file(cards.file_text({"dopi": True}), "Ours.card.json")
    editor.press("Save", "Save", "Replace it")
    expect(editor.page.locator("#status")).to_have_text("Ours · saved")
    editor.press("Cards", "Bring it back", "Open Ours (2)")
    assert editor.fields() == ACOL
    editor.press("Cards", "Open Ours")
    assert editor.fields() == {"dopi": True}


def test_a_card_from_a_link_outlives_its_tab_once(editor):
    editor.press("Acol")
    link = editor.link()
    editor.press("Undo")
    for _ in "12":
        tab = cards.Editor(editor.page.context.new_page(), link)
        expect(tab.page.locator("#status")).to_have_text("not saved")
        tab.page.close()
    editor.press("Cards")
    editor.page.locator("#unsaved .name").click()
    assert editor.fields() == ACOL


def test_undoing_past_a_save_is_no_conflict(editor):
    editor.press("Acol")
    editor.save_as("Ours")
    editor.press("Smolen", "Save", "Undo", "Save")
    expect(editor.page.locator("#status")).to_have_text("Ours · saved")


def test_unsaved_work_survives_a_reload_in_each_tab(editor):
    other = second_tab(editor)
    editor.press("Acol", "2022")
    other.field("names").fill("North")
    for tab in (editor, other):
        tab.page.reload()
    expect(editor.page.locator(".layout-2022 [name=approach]")).to_have_value("Acol")
    expect(other.field("names")).to_have_value("North")
    other.press("Cards")
    expect(other.page.locator("#unsaved li")).to_have_count(1)


def test_unsaved_work_outlives_its_tab(editor):
    other = second_tab(editor)
    editor.press("Acol")
    editor.page.close()
    other.press("Cards")
    other.page.locator("#unsaved .name").click()
    assert other.fields() == ACOL


def test_two_tabs_do_not_overwrite_each_other_unnoticed(editor):
    editor.press("Acol")
    editor.save_as("Ours")
    other = second_tab(editor)
    other.press("Cards", "Open Ours", "Smolen", "Save")
    expect(editor.notices).to_contain_text("“Ours” was changed in another tab.")
    editor.press("Texas", "Save", "Save mine as a copy")
    editor.answer("Mine")
    editor.press("Cards", "Open Ours")
    assert "smolen" in editor.fields() and "two_nt_texas" not in editor.fields()
    other.press("Cards", "Delete Ours")
    expect(editor.notices).to_contain_text("deleted or renamed in another tab")


def test_full_storage_is_reported_and_the_card_can_be_downloaded(editor):
    editor.page.evaluate("""() => {
        for (let size = 1 << 22, key = 0; size; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
        }
    }""")
    editor.press("Acol")
    editor.save_as("Ours")
    expect(editor.notices).to_contain_text("storage is full. Nothing was saved.")
    expect(editor.page.locator("#status")).to_have_text("unsaved changes")
    assert read_file(editor.download().path().read_bytes()).fields == ACOL


def test_blocked_storage_is_reported_and_the_editor_still_works(page, editor_url):
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"]) {
        const get = () => { throw new DOMException("", "SecurityError"); };
        Object.defineProperty(window, name, {get});
    }""")
    editor = cards.Editor(page, editor_url)
    expect(editor.notices).to_contain_text("storage is blocked")
    editor.press("Acol")
    assert read_file(editor.download().path().read_bytes()).fields == ACOL


def test_a_damaged_saved_card_or_draft_is_survived(editor):
    editor.press("Acol")
    editor.page.evaluate("""() => {
        localStorage["bidtree.card.saved.Old"] = "{";
        sessionStorage[Object.keys(sessionStorage)[0]] = "[1]";
    }""")
    editor.page.reload()
    editor.press("Cards", "Open Old")
    expect(editor.notices).to_contain_text("The saved card “Old” is damaged")


def test_a_file_has_one_field_to_a_line_in_a_fixed_order(editor):
    editor.click("dopi")
    editor.field("names").fill("Åsa ♥")
    editor.save_as("Club night")
    download = editor.download()
    assert download.suggested_filename == "Club-night.card.json"
    assert download.path().read_text("utf-8") == (
        '{\n  "bidtree": "card",\n  "format": 1,\n  "layout": "classic",\n'
        '  "fields": {\n    "names": "Åsa ♥",\n    "dopi": true\n  }\n}\n'
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (cards.file_text(ACOL)[:200], "is damaged: it is not valid JSON"),
        ('{"format": 1, "name": "a system"}', "is not a card saved by bidtree’s editor"),
        (cards.file_text({}, format=3), "has the newer format 3: upgrade bidtree"),
        (cards.file_text({"negative_thru": "8C"}), "negative_thru has a value that it cannot hold"),
        (cards.file_text({"gadget": True}), "has the unknown field “gadget”"),
        (b"\xff\xfe{\x00", "cannot be read as UTF-8"),
        (" " * 2_000_000, "is far too large"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_with_the_open_card_intact(editor, content, message):
    editor.press("Acol")
    editor.open_file(content)
    expect(editor.notices.get_by_role("alert")).to_contain_text(message)
    assert editor.fields() == ACOL


def test_a_link_carries_the_card_to_another_browser(editor, new_page):
    editor.press("Acol", "2022")
    partner = cards.Editor(new_page(), editor.link())
    expect(partner.page.locator(".layout-2022 [name=approach]")).to_have_value("Acol")
    assert partner.fields() == ACOL
    partner.field("names").fill("South")
    partner.page.reload()
    expect(partner.field("names")).to_have_value("South")


def test_a_link_may_be_pasted_even_if_mail_has_folded_it(editor):
    editor.press("Acol")
    link = editor.link().replace(editor.url, "file:///elsewhere/card.html")
    editor.press("Cards", "New blank card", "Cards", "Open a link…")
    editor.answer(f"{link[:200]} {link[200:]}")
    expect(editor.field("approach")).to_have_value("Acol")


def test_a_bad_link_is_refused_with_the_open_card_intact(editor):
    editor.press("SAYC")
    link = editor.link()
    editor.press("Acol")
    huge = base64.urlsafe_b64encode(zlib.compress(b" " * 5_000_000)).decode()
    for bad, message in [
        (link[:-3], "The link is damaged"),
        (link[:-90] + link[-90:].swapcase(), "The link is damaged"),
        (f"{editor.url}#card=1.{huge}", "The link is damaged"),
        (link.replace("#card=1.", "#card=3."), "has the newer format 3: upgrade bidtree"),
    ]:
        editor.page.evaluate("link => { location.href = link; }", bad)
        expect(editor.notices.get_by_role("alert")).to_contain_text(message)
        assert editor.fields() == ACOL
        editor.notices.get_by_role("alert").get_by_label("Dismiss").click()


def test_a_link_that_a_mail_program_escaped_still_opens(editor):
    editor.press("Acol")
    link = editor.link().replace("#card=", "#card%3D")
    editor.press("Undo")
    editor.page.evaluate("link => { location.href = link; }", f"{link[:-40]}%0D%0A{link[-40:]}")
    expect(editor.macro("Acol")).to_have_attribute("aria-pressed", "true")
    assert editor.fields() == ACOL


def test_the_open_card_is_saved_again_when_its_deletion_is_taken_back(editor):
    editor.press("Acol")
    editor.save_as("club")
    editor.press("Cards", "Delete club", "Bring it back", "Close", "Ogust", "Save")
    expect(editor.page.locator("#status")).to_have_text("club · saved")


def test_the_frozen_file_opens_and_is_written_again_unchanged(editor):
    content = (cards.FROZEN / "format1.card.json").read_bytes()
    assert read_file(content).fields == json.loads(content)["fields"]
    editor.open_file(content)
    assert json.loads(editor.download().path().read_bytes()) == json.loads(content)


def test_the_frozen_link_opens(page, editor_url):
    fragment = (cards.FROZEN / "format1.card-link.txt").read_text().strip()
    editor = cards.Editor(page, editor_url + fragment)
    expect(editor.field("names")).to_have_value(cards.NAMES)
    assert editor.fields() == read_file((cards.FROZEN / "format1.card.json").read_bytes()).fields


def test_no_field_or_choice_of_format_1_is_ever_lost():
    for line in (cards.FROZEN / "format1.card-fields.txt").read_text("utf-8").splitlines():
        name, kind, *options = line.split(" | ")
        assert FIELDS[name].kind == kind
        assert set(options) <= set(FIELDS[name].options)
