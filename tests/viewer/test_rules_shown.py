"""General rules as lines of the page."""

import re
from functools import cache

from bidtree import MAJORS, anywhere, bid, section, system, when
from bidtree.conventions import keycard
from support import viewer

TAKEOUT = "rule-just-after-1x-2x-outside-a-game-force-but-not-in-auctions-that-begin-1nt"


@cache
def ruled():
    with system("Ruled") as notes:
        with bid("1C", "strong", artificial=True), when(seat=3), anywhere("... (2H)"):
            bid("X", "penalty")
        bid("1N", "15-17")
        with section("General rules"):
            with anywhere("... (1x/2x)", unless="1N ...", game_forced=False):
                with bid("X", "takeout of x"):
                    bid("2N", "scrambling")
                with when(passed=True):
                    bid("3N", "a gamble")
            for trumps in MAJORS:
                with anywhere(trumps=trumps), section("Slams"):
                    keycard(trumps)
    return viewer.compiled(notes)


def test_a_rule_shows_its_tests_and_its_rows_which_fold(read):
    reader = read(notes=ruled())
    assert reader.meaning(TAKEOUT).inner_text() == (
        "General rule just after (1x/2x), outside a game force, but not in auctions that begin 1NT"
    )
    assert reader.meaning(f"{TAKEOUT}.3N").inner_text() == "by a passed hand a gamble"
    assert f"{TAKEOUT}.X-2N" not in reader.shown()
    reader.call(f"{TAKEOUT}.X").click()
    assert f"{TAKEOUT}.X-2N" in reader.shown()
    reader.ui("depth").select_option("1")
    assert [row for row in reader.shown() if TAKEOUT in row] == [
        TAKEOUT + end for end in ("", ".X", ".3N")
    ]


def test_the_tests_follow_the_readers_language_and_notation(read):
    reader = read(notes=ruled())
    reader.option("locale", "fr")
    assert reader.meaning(TAKEOUT).inner_text().endswith("qui commencent par 1SA")
    reader.option("letters")
    assert reader.meaning("rule-with-h-agreed").inner_text().endswith("avec l’atout C agréé")


def test_the_seat_filter_hides_a_rule(read):
    reader = read("#rule-just-after-2h", notes=ruled())
    assert "rule-just-after-2h.X" in reader.shown()
    reader.ui("seat").select_option(label="1st seat")
    assert "rule-just-after-2h.X" not in reader.shown()


def test_a_rules_rows_are_found_by_their_words_and_are_no_openings(read):
    reader = read(notes=ruled())
    reader.type("scrambling")
    assert reader.hits()[0].startswith("…–X–2NT just after (1x/2x)")
    reader.type("4nt 5c")
    assert "4NT–5♣ is not defined" in reader.ui("summary").inner_text()


def test_the_index_lists_a_convention_that_only_rules_use(read):
    reader = read(notes=ruled())
    reader.ui("conventions").get_by_role("link", name="…–4NT with ♠ agreed").click()
    assert reader.current() == "rule-with-s-agreed.4N"


def test_no_id_is_used_twice(tmp_path):
    ids = re.findall(r'<div [^>]* id="([^"]*)"', viewer.write_page(tmp_path, ruled()).read_text())
    assert all(ids)
    assert len(ids) == len(set(ids))
