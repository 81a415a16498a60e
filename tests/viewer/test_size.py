"""Very deep and very large systems. Their speed is measured in tests/benchmarks/pages.py."""

import random
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from bidtree import bid, section, system
from bidtree.rules.calls import BIDS
from bidtree.tree.anchors import add_anchors
from bidtree.tree.model import Note, Section
from support import viewer


def longest_auction():
    """Every bid is doubled and redoubled in the pass-out seat, with all four players' calls."""
    calls = ["P"] * 3
    for each in BIDS:
        calls += [each, "P", "P", "X", "P", "P", "XX", "P", "P"]
    calls.append("P")
    assert len(calls) == 319
    return [call if at % 2 else f"({call})" for at, call in enumerate(calls)]


@pytest.mark.parametrize("device", [viewer.DESKTOP, viewer.PHONE], ids=["desktop", "phone"])
def test_the_longest_legal_auction_displays(read, device):
    with system("Longest") as notes:
        bid("-".join(longest_auction()), "the end at last")
    [last] = (row for row in notes.walk() if row.meaning)
    reader = read(f"#{last.anchor}", notes=notes, **device)
    reader.settle()
    assert len(reader.trail()) == len(last.trail())
    assert reader.can_see(last.anchor)
    assert reader.meaning(last.anchor).bounding_box()["width"] > 120
    assert (
        reader.page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    )


def test_sections_in_sections_do_not_outrun_the_html_parser(read):
    with system("Nested") as notes, ExitStack() as blocks:
        for level in range(280):
            blocks.enter_context(section(f"level {level}"))
        bid("-".join(longest_auction()[3:]), "the end at last")
    [last] = (row for row in notes.walk() if row.meaning)
    assert len(read(f"#{last.anchor}", notes=notes).trail()) == len(last.trail())


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    notes = viewer.wide(6000)
    return list(notes.walk()), viewer.write_page(tmp_path_factory.mktemp("large"), notes).as_uri()


@pytest.mark.parametrize("device", [viewer.DESKTOP, viewer.PHONE], ids=["desktop", "phone"])
def test_jumps_land_on_their_rows_though_heights_are_only_estimated(read, large, device):
    rows, url = large
    reader = read(url=url, **device)
    reader.ui("expand").dispatch_event("click")
    for row in random.Random(2).sample(rows, 5):
        reader.find(row.auction)
        reader.settle()
        assert reader.can_see(row.anchor)
    top = reader.top(row.anchor)
    reader.page.reload()
    reader.settle()
    assert reader.top(row.anchor) == pytest.approx(top, abs=2)


def test_a_closed_section_off_screen_takes_no_more_room_than_its_rows(read):
    notes = viewer.wide(3000)
    notes.items = [Note("A long way down.\n\n" * 200), Section("Openings", items=notes.items)]
    add_anchors(notes)
    reader = read(notes=notes)
    assert reader.page.locator(".part").bounding_box()["height"] < 30 * len(notes.children)


def test_a_switch_reaches_the_last_row(read, large):
    rows, url = large
    last = [row for row in rows if "3NT" in row.meaning][-1]
    reader = read(url=url)
    reader.option("locale", "fr")
    reader.type("3sa")
    expect(reader.meaning(last.anchor)).to_contain_text("3SA")
    assert reader.page.locator("main b-n", has_text="NT").count() == 0
