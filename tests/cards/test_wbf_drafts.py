"""What a system's bids give for the WBF card, and where a cell written by hand is found wrong."""

import json

import pytest

import bidtree
from bidtree.cards.model.logic import is_true
from bidtree.cards.model.stored import read_file
from bidtree.cards.model.values import Card
from bidtree.cards.wbf import draft_card, printed_fields
from bidtree.history.compare.outline import outline
from bidtree.history.compare.systems import compare_outlines
from bidtree.tree.to_json import to_json
from support import cards

HEAD = 'card(layout="wbf", wbf_category="green")\n'


@pytest.fixture
def build(tmp_path):
    return lambda *lines: cards.load(tmp_path, "\n".join(lines))


@pytest.fixture
def cells(build):
    return lambda *lines: {k[4:]: v for k, v in printed_fields(build(HEAD, *lines)).items()}


def messages(system, severity="warning"):
    return [each.message for each in system.diagnostics if each.severity == severity]


@pytest.mark.parametrize(
    ("row", "tick", "length"),
    [
        ('"1H", "11-21, 5+♥"', None, "5"),
        ('"1H", "14+, 5+♥, forcing", alert=True', None, "5"),
        ('"1C", "16+, any shape", alert=True', "yes", "0"),
        ('"1D", "11-15, 2+♦", announce="may be two"', None, "2"),
        ('"2D", "Multi: 5-10, six cards in a major", alert=True', "yes", "0"),
        ('"3C", "preemptive, usually 7♣"', None, "(7)"),
        ('"1N", "15-17 balanced", announce="15 to 17"', None, None),
        ('"3N", "a running minor", alert=True', "yes", None),
        ('"1S", "majeure cinquième"', None, None),
    ],
)
def test_the_tick_and_the_length_of_an_opening(cells, row, tick, length):
    found, call = cells(f"bid({row})"), row[1:3].lower()
    assert (found.get(f"{call}_artificial"), found.get(f"{call}_length")) == (tick, length)


def test_an_alerted_opening_that_cannot_be_read_is_asked_about(build):
    system = build(HEAD, 'bid("2D", "bicolore", alert=True)')
    assert "wbf_2d_artificial" not in draft_card(system).cells
    assert "cannot tell whether an opening is artificial" in messages(system, "notice")[0]


def test_responses_and_rebids_leave_out_proposals_and_notes(cells):
    found = cells(
        'with bid("1H", "11-21, 5+♥", note="SECRET"):',
        '    note("SECRET")',
        '    bid("2m", "12+, 4+m")',
        '    with bid("2N", "a forcing raise", artificial=True):',
        '        bid("3C", "minimum")',
        '        bid("3D", "SECRET", proposed=True)',
        '    with bid("3C", "SECRET", proposed=True):',
        '        bid("4N", "key cards, SECRET", alert=True)',
        'with bid("2D", "SECRET", proposed=True):',
        '    bid("2N", "SECRET", alert=True)',
    )
    assert found["1h_responses"] == "2♣/2♦: 12+, 4+ cards\n2NT: a forcing raise"
    assert found["1h_later"] == "After 2NT: 3♣ = minimum"
    assert "SECRET" not in str(found)


def test_what_changes_for_a_passed_hand_and_in_competition(cells):
    found = cells(
        'with bid("1S", "11-21, 5+♠"):',
        '    bid("2C", "12+, 4+♣")',
        "    with when(passed=True):",
        '        bid("2C", "Drury", alert=True)',
        '    bid("(2H)-3H", "a good raise", artificial=True)',
    )
    assert found["1s_responses"] == "2♣: 12+, 4+♣"
    assert found["1s_competition"] == "PH 2♣: Drury\n(2♥)-3♥: a good raise"


def test_responses_say_which_range_they_face(cells):
    found = cells(
        'with bid("1N", "15-17 balanced"):',
        '    bid("2D", "transfer")',
        'with when(seat=(1, 2), we_vul=False), bid("1N", "10-12 balanced"):',
        '    bid("2D", "to play")',
    )
    assert found["1n_responses"] == "2♦ (opposite 15-17): transfer\n2♦ (opposite 10-12): to play"


def test_rebids_that_are_alike_after_two_ranges_have_no_condition(cells):
    found = cells(
        'for vul, span in ((True, "12-14"), (False, "11-14")):',
        '    with when(we_vul=vul), bid("1N", span), bid("2C", "Stayman", artificial=True):',
        '        bid("2D", "no major")',
    )
    assert found["1n_later"] == "After 2♣: 2♦ = no major"


def test_one_negative_double_does_not_set_a_level(cells):
    opening = 'with bid("1C", "3+♣"):'
    lone = '    bid("(1D)-X", "negative")'
    assert "1c_negative" not in cells(opening, lone)
    assert cells(opening, lone, '    bid("(1H)-X", "penalty")')["1c_negative"] == "1♦"


def test_page_one_comes_from_the_tree_and_its_rules(cells):
    found = cells(
        'with bid("(1H)"):',
        '    bid("1S", "8-16, 5+♠")',
        '    bid("1N", "15-18")',
        '    bid("2H", "♠ and a minor", alert=True)',
        '    bid("2S", "weak")',
        '    bid("P-1N", "11-14")',
        'bid("(1C:strong)-X", "majors")',
        'with anywhere("(2x)"):',
        '    bid("X", "takeout")',
        'with anywhere("2N"):',
        '    bid("4C", "Gerber", alert=True)',
        "for suit in SUITS:",
        "    with anywhere(trumps=suit):",
        "        keycard(suit)",
    )
    assert found["overcalls"] == "(1♥)-1♠: 8-16, 5+♠"
    assert found["nt_overcall"] == "(1♥)-1NT: 15-18\nReopening (1♥)-1NT: 11-14"
    assert found["cue_bids"] == found["special"] == "(1♥)-2♥: ♠ and a minor"
    assert found["jump_overcalls"] == "(1♥)-2♠: weak"
    assert found["vs_strong"] == "(1♣ strong)-X: majors"
    assert found["vs_preempts"] == "X over (2♦/2♥/2♠): takeout"
    assert found["slams"].startswith("4NT with a suit agreed: ")
    assert "with the trump queen" in found["slams"]


def test_a_rule_gives_rebids_and_competitive_calls_to_each_opening(cells):
    found = cells(
        'with bid("1m", "3+m"):',
        '    bid("1M", "4+M")',
        'with after("1D-1S"):',
        '    bid("1N", "11-13")',
        'with anywhere("1x 1y"):',
        '    bid("1N", "12-14")',
        '    bid("2N", "a strong raise", artificial=True)',
        '    bid("3N", "to play")',
        'with anywhere("1x (2S)"):',
        '    bid("2N", "weak with a long suit", artificial=True)',
        'with anywhere("1x ... 2N"):',
        '    bid("3C", "asks for shape", artificial=True)',
    )
    assert found["1c_later"].splitlines()[0] == "After 1♥: 1NT = 12-14; 2NT = a strong raise"
    assert found["1d_later"].splitlines()[1] == "After 1♠: 1NT = 11-13; 2NT = a strong raise"
    assert found["1c_competition"] == "(2♠)-2NT: weak with a long suit"
    assert "3♣ after 1x-…-2NT: asks for shape" in found["notes"]


def test_rules_give_the_fourth_seat_and_advances_once(cells):
    found = cells(
        'bid("(1C)-1H", "5+♥")',
        'with anywhere("(1x) P (1y)"):',
        '    bid("1N", "the other suits", alert=True)',
        'with anywhere("(1x) P (P)"):',
        '    bid("X", "takeout, 8+")',
        'with anywhere("(1C) 1H"):',
        '    bid("2D", "a good raise", alert=True)',
    )
    assert found["nt_overcall"] == "4th live 1NT: the other suits"
    assert found["takeout"] == "Reopening X: takeout, 8+"
    assert found["overcalls"] == "(1♣)-1♥: 5+♥\n(1♣)-1♥-2♦: a good raise"
    assert not {"notes", "doubles"} & found.keys()


def test_a_kind_of_call_is_named_only_where_all_of_them_agree(cells):
    rows = (
        'with bid("1x", "4+x"), bid("(X)"):',
        '    bid("2N", "10+, 4+x")',
        '    bid("+y", "F1")',
    )
    assert cells(*rows)["vs_double"] == "New suit: F1\n2NT: 10+, 4+ support"
    lines = cells(*rows, 'change("1S-(X)-2H", "a raise")')["vs_double"].splitlines()
    assert "New suit at the 1 level: F1" in lines
    assert "1♠-(X)-2♥: a raise" in lines
    assert not [line for line in lines if line.startswith("New suit") and "1 level" not in line]


def test_what_follows_a_doubled_strong_club_is_not_told_of_all_openings(cells):
    found = cells(
        'with bid("1C", "16+", artificial=True):',
        '    bid("(X)-2C", "8+, 5+♣")',
        'with bid("1D/H/S"), bid("(X)"):',
        '    bid("+y", "weak")',
    )
    assert found["vs_double"] == "New suit after 1♦/1♥/1♠: weak\n1♣-(X)-2♣: 8+, 5+♣"


def test_an_overcall_by_a_passed_hand_says_so(cells):
    found = cells(
        'with bid("(1H)"):',
        "    with when(passed=False):",
        '        bid("1N", "15-18")',
        "    with when(passed=True):",
        '        bid("1N", "minors")',
    )
    assert found["nt_overcall"] == "(1♥)-1NT: 15-18\n(1♥)-1NT (passed hand): minors"


def test_artificial_calls_stay_on_the_card_before_a_kind_of_natural_one(build):
    rows = ('with bid("1x"), bid("(X)"):', '    bid("+y", "F1")', '    bid("2N", "4+", alert=True)')
    assert draft_card(build(HEAD, *rows)).cells["wbf_vs_double"] == "New suit: F1\n* 2NT: 4+"


def test_like_preempts_have_the_same_responses(cells):
    found = cells('with bid("3m", "7m"):', '    bid("3y", "forcing")', '    bid("4m", "weak")')
    told = "New suit at the 3 level: forcing\nRaise: weak"
    assert found["3c_responses"] == found["3d_responses"] == told


def test_special_bids_name_each_convention_once(cells):
    found = cells(
        "for major in MAJORS:",
        '    with bid(f"(2{major})"):',
        "        leaping_michaels(major)",
        '    with bid(f"1{major}", "5+ cards"):',
        "        jacoby_2nt(major)",
    )
    named = "(2♥/2♠)-4♣/4♦: Leaping Michaels"
    assert found["special"].splitlines() == ["1♥/1♠-2NT: Jacoby 2NT", named]
    assert found["vs_preempts"].startswith(f"{named}\n(2♥)-4♣: 5+♣ and 5+♠")


def test_a_stolen_bid_says_which_call_it_is(cells):
    found = cells(
        'with bid("1N", "15-17"):',
        "    stayman()",
        '    bid("2N", "invites")',
        '    with bid("(2C)"):',
        '        system_on("1N", swap={"2C": "X"})',
    )
    assert found["1n_competition"].startswith("(2♣): system on\n(2♣)-X: Stayman")


@pytest.mark.parametrize(
    ("club", "colour"),
    [
        ('"12-21, 3+♣"', "green"),
        ('"16+, any shape", alert=True', "blue"),
        ('"12-14 balanced, or any 18+", artificial=True', "red"),
    ],
)
def test_the_category_is_only_suggested(build, club, colour):
    system = build('card(layout="wbf")', f'bid("1C", {club})', 'bid("1M", "5+M")')
    assert "wbf_category" not in printed_fields(system)
    (asked,) = [each for each in system.diagnostics if "category" in each.message]
    assert asked.severity == "notice"
    assert f'wbf_category="{colour}"' in asked.hint


TREE = (
    'bid("1C", "16+, any shape", alert=True)',
    'bid("1S", "11-15, 5+♠")',
    'with bid("1N", "13-15 balanced"):',
    '    bid("2D", "transfer, 5+♥")',
    '    bid("2N", "10-11, invitational")',
)


@pytest.mark.parametrize(
    ("cell", "wrong", "right"),
    [
        ("1c_artificial", "no", "yes"),
        ("category", "green", "red"),
        ("1s_length", "4", "5(4)"),
        ("1s_description", "11-15, 4+♠", "Limited, 5+♠"),
        ("1n_description", "15-17", "13 - 15, may have a 5-4 shape"),
        ("1c_description", "17+", "16-37"),
        ("1n_responses", "2♣ Stayman; 2♦ natural", "2♣ natural; 2♦ to hearts"),
        ("1n_responses", "2♦: 8-9\n2NT: 8-9", "2♦: 8-9\n2NT: 10-11"),
    ],
)
def test_a_cell_that_the_tree_contradicts_stands_with_a_warning(build, cell, wrong, right):
    system = build(f"card(wbf_{cell}={wrong!r})", *TREE)
    (found,) = [each for each in system.diagnostics if each.severity == "warning"]
    assert found.where.line == 2
    assert f"wbf_{cell}" in found.hint
    assert system.card["fields"][f"wbf_{cell}"] == wrong
    assert messages(build(f"card(wbf_{cell}={right!r})", *TREE)) == []


@pytest.mark.parametrize("name", ["fantunes", "precision"])
def test_a_draft_that_the_pair_copies_out_contradicts_nothing(name):
    system = bidtree.load(cards.ROOT / "systems" / name)
    system.card["layout"] = "wbf"
    copied = Card("wbf", printed_fields(system))
    claims = [claim for claim in draft_card(system).claims if not claim.is_open]
    assert len(claims) > 50
    assert [(c.cell, c.row) for c in claims if is_true(c.test.data, copied)] == []


def test_false_keeps_a_cell_empty_and_lines_are_kept(cells):
    found = cells('card(wbf_1s_description=False, wbf_notes="""\n  One\n\n  Two """)', *TREE)
    assert (found["1s_description"], found["notes"]) == ("-", "One\nTwo")


@pytest.mark.parametrize(
    ("layout", "changes"),
    [("wbf", [("WBF 1♠ opening: responses", "2♠: 6-9", "2♠: 7-10")]), ("classic", [])],
)
def test_a_changed_bid_is_in_the_report_of_this_layout_only(build, layout, changes):
    rows = 'with bid("1S", "5+♠"):\n    bid("1N", "5-11")\n    bid("2S", "{}")'
    old, new = (build(f"card(layout={layout!r})", rows.format(n)) for n in ("6-9", "7-10"))
    assert compare_outlines(outline(old), outline(new)).card == changes


def test_only_a_card_of_this_layout_needs_format_2(build, tmp_path):
    assert json.loads(to_json(build("card()", *TREE)))["format"] == 1
    system = build('card(layout="wbf", wbf_psychics="Rare")', *TREE)
    (tmp_path / "copy.json").write_text(to_json(system), "utf-8")
    assert json.loads(to_json(system))["format"] == 2
    assert printed_fields(bidtree.load(tmp_path / "copy.json")) == printed_fields(system)


def test_a_file_gives_a_system_only_what_the_pair_wrote():
    card = read_file((cards.FROZEN / "format2.card.json").read_bytes())
    assert card.layout == "wbf"
    assert card.fields["wbf_psychics"] == "Rare\nNever in ♠"
    assert "wbf_1n_description" not in card.fields
