"""Showing less, or two things at once; and what a partnership's page adds."""

import pytest
from playwright.sync_api import expect

from bidtree import after, bid, change, note, remove, system, when
from bidtree.rules.conditions import situation
from bidtree.tree.from_json import from_json
from bidtree.tree.to_json import to_json
from support import viewer


@pytest.mark.parametrize(
    ("seat", "vul", "labels"),
    [
        (1, "none", ("1st seat", "neither vulnerable")),
        (3, "them", ("3rd seat", "only they are vulnerable")),
        (4, "both", ("4th seat", "both vulnerable")),
    ],
)
def test_the_selectors_show_only_what_applies(reader, seat, vul, labels):
    reader.button("Expand all").click()
    reader.ui("seat").select_option(label=labels[0])
    reader.ui("vul").select_option(label=labels[1])
    rows = viewer.sample().walk()
    assert reader.shown() == [row.anchor for row in rows if row.when & situation(seat, vul)]


def test_the_auction_stays_in_view_while_scrolling(reader):
    reader.button("Expand all").click()
    crumbs = reader.ui("crumbs")
    expect(crumbs).to_be_hidden()
    reader.page.evaluate(f"scrollTo(0, {reader.top('1N-2C-2H-3H') - 80})")
    expect(crumbs.get_by_role("link")).to_have_text(["1NT", "2♣", "2♥"])
    expect(crumbs).to_be_in_viewport()
    crumbs.get_by_role("link", name="2♣").click()
    assert reader.can_see("1N-2C")


def test_focus_hides_all_but_one_branch(read):
    reader = read("#1N-2C")
    reader.button("Only this branch").click()
    assert reader.shown() == ["1N-2C", "1N-2C-2D", "1N-2C-2H", "1N-2C-2S"]
    expect(reader.ui("narrowed-text")).to_have_text("Showing only 1NT–2♣")
    expect(reader.page.get_by_role("heading", name="Carding")).to_be_hidden()
    reader.button("Expand all").click()
    reader.page.reload()
    assert reader.shown() == ["1N-2C", "1N-2C-2D", "1N-2C-2H", "1N-2C-2H-3H", "1N-2C-2S"]
    reader.button("Show everything").click()
    assert "2N" in reader.shown()


def test_going_elsewhere_ends_the_focus(read):
    reader = read("#1N-2C")
    reader.button("Only this branch").click()
    reader.find("1n 2c 2h")
    expect(reader.ui("narrowed")).to_be_visible()
    reader.find("2n")
    expect(reader.ui("notice-text")).to_have_text("“Only this branch” is now off.")
    expect(reader.ui("narrowed")).to_be_hidden()
    assert reader.can_see("2N")


@pytest.mark.parametrize("device", [viewer.DESKTOP, viewer.PHONE], ids=["desktop", "phone"])
def test_a_pinned_branch_stands_beside_another(read, device):
    reader = read("#1N-2D", **device)
    reader.button("Pin beside").click()
    reader.find("1n 2h")
    reader.button("Only this branch").click()
    assert (reader.shown(), reader.shown(".pin")) == (["1N-2H", "1N-2H-2S"], ["1N-2D", "1N-2D-2H"])
    spades = reader.row("1N-2H").bounding_box()
    hearts = reader.page.locator('[data-copy-of="1N-2D"]').bounding_box()
    assert spades["x"] + spades["width"] <= hearts["x"]
    assert hearts["x"] + hearts["width"] <= device["viewport"]["width"]
    reader.button("Unpin").click()
    expect(reader.ui("pin")).to_be_hidden()


def test_a_pinned_branch_folds_by_itself_and_follows_the_notation(read):
    reader = read("#1N")
    reader.button("Pin beside").click()
    reader.page.locator('[data-copy-of="1N-2C"] > b').click()
    assert "1N-2C-2D" in reader.shown(".pin")
    assert "1N-2C-2D" not in reader.shown()
    assert reader.trail()[-1] == "2♣ Stayman"
    reader.option("locale", "fr")
    expect(reader.page.locator('[data-copy-of="1N"] > b')).to_have_text("1SA")


def test_a_copy_links_to_its_origin(read):
    reader = read("#1N-(X)-2C")
    reader.row("1N-(X)-2C-2S").get_by_role("link").click()
    assert reader.current() == "1N-2C-2S"
    reader.row("1N-(X)-2C").get_by_role("link", name="same as 1NT–2♣").click()
    assert reader.current() == "1N-2C"


def test_the_index_lists_every_auction_where_a_convention_begins(read):
    reader = read("#2N-4C")
    expect(reader.row("2N-4C-4D").get_by_role("link")).to_have_count(0)
    reader.row("2N-4C").get_by_role("link", name="Gerber").click()
    entry = reader.ui("conventions").locator("p")
    expect(entry).to_be_in_viewport()
    expect(entry.get_by_role("link")).to_have_text(["1NT–4♣", "1NT–(X)–4♣", "2NT–4♣"])
    entry.get_by_role("link").first.click()
    assert reader.can_see("1N-4C")


def test_differences_from_the_base_are_marked_and_can_be_shown_alone(read):
    reader = read(notes=viewer.partnership())
    expect(reader.page.locator(".byline")).to_contain_text("Based on Sample notes")
    everything = reader.shown()
    reader.page.get_by_label("Differences only").check()
    assert reader.shown() == ["1N", "1N-2C", "1N-2C-2H", "1N-2C-2H-3H", "3C"]
    expect(reader.row("1N").locator(".also")).to_have_text("Likewise 1NT–(X)")
    expect(reader.meaning("1N-2C-2H-3H")).to_have_text("forces to game changed")
    expect(reader.meaning("3C")).to_have_text("preempt added")
    expect(reader.ui("removed").get_by_role("listitem").first).to_contain_text("1NT–3NT to play")
    expect(reader.page.get_by_text("Fourth highest.")).to_be_hidden()
    reader.find("2n")
    expect(reader.page.get_by_label("Differences only")).not_to_be_checked()
    assert set(everything) < set(reader.shown())


def test_a_pinned_branch_can_be_compared_with_another_seats(read):
    reader = read("#2H~3none")
    reader.button("Pin beside").click()
    whole = reader.shown(".pin")
    reader.ui("vul").select_option(label="neither vulnerable")
    assert reader.shown(".pin") == whole[:2]
    reader.ui("seat").select_option(label="1st seat")
    assert reader.shown(".pin") == whole
    assert "2H~3none" not in reader.shown()


def test_a_branch_shown_apart_names_the_condition_above_it(read):
    reader = read("#2H-2N")
    reader.button("Pin beside").click()
    reader.button("Only this branch").click()
    expect(reader.ui("pin-title")).to_have_text("2♥–2NT 1st/2nd seat")
    expect(reader.ui("narrowed-text")).to_have_text("Showing only 2♥–2NT 1st/2nd seat")
    reader.option("locale", "fr")
    expect(reader.ui("pin-title")).to_have_text("2♥–2SA 1re/2e position")


def test_asking_for_differences_ends_the_focus_on_a_branch_that_has_none(read):
    reader = read("#2N", notes=viewer.partnership())
    reader.button("Only this branch").click()
    reader.page.get_by_label("Differences only").check()
    expect(reader.ui("narrowed")).to_be_hidden()
    assert "3C" in reader.shown()


def test_a_long_list_in_the_index_is_folded_on_screen_only(read):
    with system("Aces") as notes, bid("1x/2x/3x/1N", "natural"):
        viewer.gerber()
    reader = read(notes=notes)
    links = reader.ui("conventions").get_by_role("link")
    expect(links).to_have_count(8)
    reader.page.emulate_media(media="print")
    expect(links).to_have_count(13)
    reader.page.emulate_media(media="screen")
    reader.button("Show more").click()
    expect(links).to_have_count(13)
    expect(links.nth(8)).to_be_focused()


def test_a_changed_row_shows_what_the_base_had(read):
    with system("Base") as base:
        bid("1C", "clubs", note="Rarely three.")
        bid("1D", "diamonds", note="Always four.")
        with when(seat=(1, 2)):
            bid("2H", "weak", alert=True)
    with system("Ours", extends=base) as ours:
        change("1C", "strong")
        with after("1D"):
            note("Or a void.")
        remove("2H")
        bid("2H", "Flannery")
    stored = to_json(viewer.compiled(ours))
    assert to_json(from_json(stored, "ours.json")) == stored
    reader = read(notes=from_json(stored, "ours.json"))
    assert list(map(viewer.squeeze, reader.page.locator(".row .was").all_inner_texts())) == [
        "In the base: clubs",
        "In the base: diamonds Always four.",
        "In the base: 1st/2nd seat weak alert",
    ]
    reader.type("weak")
    assert reader.hits() == []
