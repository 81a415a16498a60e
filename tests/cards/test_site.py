"""A system's card in the built site."""

import pytest
from playwright.sync_api import expect

import bidtree
from bidtree.site.card import render_card
from support import cards, core

SOURCE = """
from bidtree import bid, card, system
from bidtree.macros import SAYC, Macro, Phrase

KICKBACK = Macro("Kickback </script>", group="Gadgets / slam", slams_other=Phrase("Kickback"))

with system("Ours <b>"):
    card(SAYC, buttons=[KICKBACK], names="</script><img src=x>")
    bid("1N", "15-17 balanced")
"""


def build(folder, *arguments):
    done = core.bidtree("build", "--strict", *arguments, cwd=folder)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def site(tmp_path):
    (tmp_path / "systems").mkdir()
    (tmp_path / "systems" / "ours.py").write_text(SOURCE, encoding="utf-8")
    (tmp_path / "systems" / "spare.card.json").write_text(cards.file_text({}))
    build(tmp_path)
    return tmp_path / "output"


def test_the_notes_link_to_the_card_and_the_card_checks_itself_against_them(site, page):
    editor = cards.Editor(page, (site / "ours.html").as_uri())
    page.locator('a[href="ours.card.html"]').first.click()
    page.wait_for_url("**/ours.card.html")
    expect(editor.field("names")).to_have_value("</script><img src=x>")
    expect(page.get_by_role("link", name="Ours <b>")).to_have_attribute("href", "ours.html")
    assert "SAYC" in editor.lit() and editor.problems() == []
    editor.choose("nt_range", "14")
    assert editor.problems() == [
        "Warning 1NT opening: range disagrees with your notes, where 1NT gives “15-17”."
    ]
    page.get_by_role("link", name="1NT in the notes").click()
    expect(page).to_have_url((site / "ours.html").as_uri() + "#1N")


def open_card(page, folder, system):
    path = folder / "ours.card.html"
    path.write_text(render_card(system, "ours"), encoding="utf-8")
    return cards.Editor(page, path.as_uri())


def test_a_systems_card_objects_to_what_is_taken_off_or_added(page, tmp_path):
    editor = open_card(page, tmp_path, bidtree.load(cards.ROOT / "systems" / "sayc"))
    assert editor.problems() == []
    for button, problem in [
        ("Stayman", "1NT opening: 2♣ disagrees with your notes, where 1NT-2♣ gives “Stayman”."),
        ("Cappelletti", "Defence to 1NT: 2♣ disagrees with your notes, where (1NT)-2♣ gives"),
        ("Smolen", "Not on the system’s own card, so check your notes: Smolen."),
        ("Ace from AK", "The system’s own card says otherwise: Leads against suits, from AKx"),
    ]:
        editor.press(button)
        assert editor.problems()[0].startswith(f"Warning {problem}")
        editor.press(button)
        assert editor.problems() == []


def test_the_page_says_what_the_build_could_not_fill_in(page, tmp_path):
    system = cards.load(tmp_path, 'card()\nbid("1N", "usually 15-17")')
    editor = open_card(page, tmp_path, system)
    assert editor.problems() == [
        "Warning 1NT opening: range could not be filled in from 1NT, “usually 15-17”."
    ]
    editor.choose("nt_range", "15", "17")
    assert editor.problems() == []


def test_a_users_own_macro_and_group_have_buttons_in_both_editors(site, page):
    for name in ("card.html", "ours.card.html"):
        editor = cards.Editor(page, (site / name).as_uri())
        page.get_by_role("group", name="Gadgets slam").get_by_role("button").click()
        assert editor.fields()["slams_other"].endswith("Kickback")
        assert "Kickback </script>" in editor.lit()


def test_building_from_json_gives_the_same_card_page(site):
    build(site, "ours.json", "-o", "again")
    for name in ("card.html", "ours.card.html"):
        assert (site / "again" / name).read_bytes() == (site / name).read_bytes()


def test_a_rebuilt_card_replaces_an_untouched_copy_but_not_an_edited_one(site, new_page):
    untouched, edited = (cards.Editor(new_page(), (site / "ours.card.html").as_uri()) for _ in "12")
    untouched.press("Smolen", "Undo")
    edited.press("Smolen")
    source = SOURCE.replace("buttons=[KICKBACK]", "KICKBACK")
    (site.parent / "systems" / "ours.py").write_text(source, encoding="utf-8")
    build(site.parent)
    for editor in (untouched, edited):
        editor.page.reload()
    assert "Kickback </script>" in untouched.lit()
    assert "Smolen" in edited.lit()
    edited.press("Show the system’s card")
    assert edited.lit() == untouched.lit()


def test_the_agreements_can_be_read_without_javascript(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto((site / "ours.card.html").as_uri())
    expect(page.get_by_role("row", name="1NT opening: range 15-17")).to_be_visible()
