"""The layouts as data."""

import pytest

from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.help import HELP
from support import cards


@pytest.mark.parametrize(("layout", "boxes"), [("classic", 178), ("2022", 207)])
def test_a_layout_has_as_many_boxes_as_the_printed_card(layout, boxes):
    assert sum(item["type"] == "box" for _, item in cards.items(layout)) == boxes


@pytest.mark.parametrize("layout", cards.LAYOUTS)
def test_sections_tile_the_sheet_and_have_help(layout):
    sections = cards.LAYOUTS[layout]["sections"]
    boxes = [section["box"] for section in sections]
    area = sum((right - left) * (bottom - top) for left, right, top, bottom in boxes)
    assert area == {"classic": 567 * 603, "2022": 576 * 612}[layout]
    assert {section["topic"] for section in sections} == HELP.keys()


def test_every_value_can_be_set_on_some_layout():
    settable = set()
    for layout in cards.LAYOUTS:
        for _, item in cards.items(layout):
            settable |= {
                (tick["field"], value)
                for tick in item.get("ticks", ())
                for value in tick["values"][: None if FIELDS[tick["field"]].ranked else 1]
            }
            for name in item.get("fields", ()) if item["type"] != "words" else ():
                settable |= {(name, value) for value in cards.values_of(name)}
    missing = {(name, v) for name in cards.AGREEMENTS for v in cards.values_of(name)} - settable
    # These belong to a choice that is shared with other fields, and print as words.
    assert missing == {("cuebid_quasi", "strong takeout")}


@pytest.mark.parametrize("layout", cards.LAYOUTS)
def test_words_go_to_blanks_that_the_layout_has(layout):
    blanks = {i["fields"][0] for _, i in cards.items(layout) if i["type"] in ("text", "words")}
    assert set(cards.LAYOUTS[layout]["words"].values()) <= blanks
