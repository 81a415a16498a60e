"""Notes, sections and links."""

import pytest

from bidtree.language.arguments import tidy
from bidtree.rules.conditions import ALWAYS
from bidtree.tree.model import See
from support.core import auctions, compiled, problems


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\n    One\n\n    - a\n      - b\n    ", "One\n\n- a\n  - b"),
        ("One\n    two\n\n    | a |\n    ", "One\ntwo\n\n| a |"),
        ("- a\n  - b", "- a\n  - b"),
        ("One\n\n    code\ntwo", "One\n\n    code\ntwo"),
    ],
)
def test_a_note_loses_the_indentation_of_the_code(typed, kept):
    assert tidy(typed) == kept


def test_a_section_is_no_part_of_any_auction(tmp_path):
    system = compiled(
        tmp_path,
        """
        with section("Notrump"), bid("1N", "15-17"), section("Asks"):
            note("With 4H or 4S.")
            bid("2C", "Stayman")
        with section("Carding"):
            note("Fourth best.")
        """,
    )
    assert auctions(system) == ["1N", "1N-2C"]
    assert [item.title for item in system.items] == ["Notrump", "Carding"]
    assert system.target("asks").items[0].text == "With 4♥ or 4♠."


def test_a_section_points_to_rows_that_stand_elsewhere(tmp_path):
    system = compiled(
        tmp_path,
        """
        bid("1N", "15-17")
        with when(seat=3): change("1N", "14-16")
        with section("Interference"):
            with after("1N (2H)"):
                bid("X", "takeout")
                bid("2S", "to play")
        """,
    )
    (pointer,) = system.target("Interference").items
    assert (type(pointer), pointer.auction, pointer.when) == (See, "1N-(2H)", ALWAYS)


def test_an_extension_may_replace_a_sections_notes(tmp_path):
    code = """
        with system("Base") as base, section("Signals"):
            note("Standard.")
        with system("Ours", extends=base), section("Signals", replace=True):
            note("Upside down.")
        """
    (signals,) = compiled(tmp_path, code).items
    assert [item.text for item in signals.items] == ["Upside down."]
    assert problems(tmp_path, code.replace('"Signals", r', '"Carding", r')) == [
        (4, "there is no section 'Carding' here to replace")
    ]


def test_links_are_checked(tmp_path):
    system = compiled(
        tmp_path,
        """
        with section("Slam bidding"):
            bid("1N-4C", "Gerber; see [it](#1N-4C), [it](#1nt-4c) and [slams](#slam-bidding)")
            note("As after [2NT](#2N-4C).")
            bid("2M", "see [carding](#carding)")
        """,
    )
    assert [(each.severity, each.line, each.message) for each in system.diagnostics] == [
        ("warning", 4, "the link to #2N-4C leads nowhere"),
        ("warning", 5, "the link to #carding leads nowhere"),
    ]


def test_anchors_are_unique_and_the_earliest_situation_keeps_the_plain_one(tmp_path):
    system = compiled(
        tmp_path,
        """
        with when(seat=(3, 4)): bid("1N", "14-16")
        with bid("1N", "15-17"):
            bid("<new suit>"); bid("<new-suit>"); bid("(X:penalty)")
        """,
    )
    assert [row.anchor for row in system.walk()] == [
        *("1N~3none", "1N", "1N-_new_suit", "1N-_new_suit~2", "1N-(X:penalty)")
    ]
