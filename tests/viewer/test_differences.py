"""The overview of what an extension changed."""

from functools import cache

from playwright.sync_api import expect

import bidtree
from bidtree import anywhere, bid, convention, section, system, system_on
from bidtree.tree.to_json import to_json
from support import booklet, viewer


@convention("Aces")
def aces():
    with bid("4N", "asks for aces"):
        bid("5C", "none")
        bid("5D", "one")


@cache
def extension():
    with system("Base") as base:
        bid("1x", "natural")
        with bid("1N", "15-17"):
            bid("2C/2D/2H", "to play")
        with section("Doubles"):
            with anywhere("... (1x)"):
                bid("X", "penalty")
            with anywhere("... (4x)"):
                bid("X", "values")
        with anywhere("... (3N)"):
            bid("X", "lead a spade")
    with system("Ours", extends=base) as ours:
        with bid("1x"):
            aces()
        with bid("(1C) 1N", "15-18"):
            system_on("1N")
        with section("Doubles", replace=True), anywhere("... (1x)"), bid("X", "takeout"):
            bid("2N", "invites")
    return viewer.compiled(ours)


def overview(read):
    reader = read(notes=extension())
    reader.page.get_by_label("Differences only").check()
    return reader


def test_a_scheme_is_shown_once_with_links_to_its_other_places(read):
    reader = overview(read)
    assert [row for row in reader.shown() if "4N" in row] == ["1C-4N", "1C-4N-5C", "1C-4N-5D"]
    expect(reader.row("1C-4N").locator(".also")).to_have_text("Likewise 1♦–4NT · 1♥–4NT · 1♠–4NT")
    reader.page.get_by_role("link", name="1♥–4NT").first.click()
    assert {"1H-4N", "1H-4N-5D"} < set(reader.shown())
    expect(reader.page.get_by_label("Differences only")).to_be_checked()


def test_a_new_copy_of_an_unchanged_auction_is_one_line_in_the_readers_language(read):
    reader = overview(read)
    assert [row for row in reader.shown() if "1N" in row] == ["(1C)-1N"]
    reader.option("locale", "fr")
    expect(reader.row("(1C)-1N").locator(".also")).to_have_text("suite comme après 1SA")
    reader.page.get_by_label("Différences seules").uncheck()
    expect(reader.page.locator(".also")).to_have_count(0)


def test_rules_that_were_added_or_dropped_are_shown_and_printed(read):
    reader = overview(read)
    rule = "rule-just-after-1x"
    assert [row for row in reader.shown() if "rule" in row] == [rule, f"{rule}.X"]
    reader.call(f"{rule}.X").click()
    assert f"{rule}.X-2N" in reader.shown()
    expect(reader.ui("removed").get_by_role("listitem")).to_have_text(
        ["… General rule just after (1x): X penalty", "… General rule just after (4x): X values"]
    )
    [page] = booklet.pages(reader)
    assert all(text in page for text in ("Differencesonly", "takeout", "Xvalues"))
    assert "spade" not in page
    assert page.count("asksforaces") == 1


def test_json_keeps_the_dropped_rules(tmp_path):
    path = tmp_path / "ours.json"
    path.write_text(to_json(extension()), encoding="utf-8")
    assert bidtree.load(path).dropped == extension().dropped != []
