"""`card(...)` in a system: what is stated, what the tree fills in, and where they disagree."""

import copy
import subprocess
import sys

import pytest

import bidtree
from bidtree import macros
from bidtree.cards.model.checks import findings
from bidtree.cards.model.checks.essentials import lacking
from bidtree.cards.model.fields import card_changes
from bidtree.cards.model.stored import check_stored
from bidtree.cards.model.values import Card
from bidtree.common.inputs import recording
from support import cards


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda source, name="ours": cards.load(tmp_path, source, name)


def warnings(system):
    return [str(problem) for problem in system.diagnostics if problem.severity != "notice"]


def notices(system):
    assert warnings(system) == []
    return [problem.message for problem in system.diagnostics]


def test_macros_apply_in_order_and_then_fields(build):
    system = build('card(SAYC, RKC_1430, nt_range=(14, 16), negative_thru="3♠", layout="2022")')
    expected = cards.make(macros.SAYC, macros.RKC_1430, nt_range="14-16", negative_thru="3S")
    assert (system.card["layout"], system.card["fields"]) == ("2022", expected.fields)


def test_the_tree_fills_in_what_it_states_plainly(build):
    system = build("""
        card()
        bid("1C", "11-21, 2+♣")
        bid("1D", "11-21, usually 4+♦")
        with bid("1M", "11-21, 5+M"):
            bid("3M", "4+M, preemptive")
        with bid("1N", "12-14 balanced"):
            stayman()
        bid("2D", "weak two in a major, or 23-24 balanced")
        bid("2H", "6♥, 6-10, weak")
        bid("2S", "6♠, 6-10, weak", proposed=True)
        bid("2N", "8-12, both minors")
    """)
    assert system.card["fields"] == {
        "nt_range": "12-14",
        "nt_2c": "stayman",
        "major_length": "5",
        "major_length_3rd": "5",
        "major_jump_raise": "weak",
        "club_length": "2",
        "two_hearts_range": "6-10",
        "two_hearts": "weak",
    }
    assert warnings(system) == []


def test_suits_that_differ_fill_in_nothing(build):
    assert build('card()\nbid("1H", "4+♥")\nbid("1S", "5+♠")').card["fields"] == {}


def test_lengths_follow_the_seat(build):
    fields = build("""
        card()
        bid("1M", "5+M")
        with when(seat=(3, 4)):
            change("1H", "4+♥")
            change("1S", "4+♠")
    """).card["fields"]
    assert fields == {"major_length": "5", "major_length_3rd": "4"}


@pytest.mark.parametrize("stated", ["", "STRONG_NOTRUMP"])
def test_two_notrump_ranges_are_both_given(build, stated):
    system = build(f"""
        card({stated})
        bid("1N", "15-17 balanced")
        with when(seat=(3, 4), we_vul=False):
            change("1N", "14-16 balanced")
    """)
    fields = system.card["fields"]
    assert (fields["nt_range"], fields["nt_range_2"]) == ("15-17", "14-16")
    assert (fields["nt_when"], fields["nt_style"]) == ("except 3rd/4th non-vul", "variable")
    assert warnings(system) == []


def test_a_range_that_disagrees_names_both_lines(build):
    system = build('card(SAYC)\nbid("1N", "14-16 balanced")')
    assert system.card["fields"]["nt_range"] == "15-17"
    assert warnings(system) == [
        'ours.py:2: warning: on the card, "1NT opening: range" is 15-17 (from SAYC), '
        'but 1NT at ours.py:3 is "14-16 balanced"\n'
        '  hint: change the bid, or give card() nt_range="14-16"'
    ]


@pytest.mark.parametrize(
    ("rows", "macro"),
    [
        ('with bid("(1N)"):\n    dont()', "DONT"),
        ('with bid("2H", "5-11, 6♥, weak"):\n    ogust(HEARTS)', "OGUST"),
        ('with bid("1S-3S"):\n    keycard(SPADES, answers="3014")', "RKC_0314"),
        ("flannery()", "FLANNERY"),
    ],
)
def test_a_swapped_convention_is_mended_by_the_macro_in_the_hint(build, rows, macro):
    (problem,) = warnings(build(f"card(TWO_OVER_ONE)\n{rows}"))
    assert f"give card() {macro} after" in problem
    assert warnings(build(f"card(TWO_OVER_ONE, {macro})\n{rows}", "mended")) == []


def test_the_hint_gives_every_field_that_differs(build):
    rows = 'bid("2H", "10-13, 6♥, intermediate")'
    (problem,) = warnings(build(f"card(WEAK_TWOS)\n{rows}"))
    fields = problem.partition("give card() ")[2]
    assert fields.count("=") == 2
    assert warnings(build(f"card(WEAK_TWOS, {fields})\n{rows}", "mended")) == []


def test_bergen_disagrees_with_an_invitational_raise(build):
    system = build("""
        card(BERGEN_RAISES)
        with bid("1M", "5+M"):
            bid("3M", "invitational")
    """)
    assert [problem.message for problem in system.diagnostics] == [
        'on the card, "Major openings: jump raise" is weak (from Bergen raises), '
        'but 1♥-3♥ at ours.py:4 is "invitational"'
    ]


def test_another_bids_force_is_not_the_openings(build):
    fields = build('card()\nbid("2C", "11-15, 6+♣; 2♦ is a forcing relay")').card["fields"]
    assert fields == {"two_clubs_range": "11-15"}


@pytest.mark.parametrize("condition", ["seat=4", "we_vul=True"])
def test_an_exception_alone_neither_fills_in_nor_disagrees(build, condition):
    rows = f'with when({condition}):\n    bid("2H", "10-14, 6♥, intermediate")'
    assert build(f"card()\n{rows}").card["fields"] == {}
    assert warnings(build(f"card(WEAK_TWOS)\n{rows}", "stated")) == []


def test_an_unbalanced_2nt_disagrees_with_a_balanced_range(build):
    (problem,) = warnings(build('card(SAYC)\nbid("2N", "8-12, both minors")'))
    assert "is 20-21 (from SAYC), but 2NT at ours.py:3" in problem


def test_following_the_hint_for_a_weak_notrump_ends_the_warnings(build):
    system = build('card(SAYC, nt_range="12-14", layout="2022")\nbid("1N", "12-14 balanced")')
    assert (system.card["fields"]["nt_style"], warnings(system)) == ("weak", [])


@pytest.mark.parametrize("between", [",", " +"])
def test_a_macro_lost_under_a_complete_set_is_reported(build, between):
    assert warnings(build(f"card(OGUST{between} ACOL)")) == [
        "ours.py:2: warning: Acol replaces the whole card, so Ogust before it is lost\n"
        "  hint: put Acol first"
    ]


def test_a_lead_is_named_in_any_spelling(build):
    fields = build('card(suit_lead_akx="a", suit_lead_jt9="10")').card["fields"]
    assert fields == {"suit_lead_akx": "[A]Kx", "suit_lead_jt9": "J[T]9"}


def test_a_field_kept_empty_is_not_filled_in(build):
    system = build('card(nt_2c=False)\nwith bid("1N", "balanced"):\n    stayman()')
    assert system.card["fields"] == {}
    assert '"1NT opening: 2♣" is left empty, but 1NT-2♣' in warnings(system)[0]


def test_an_open_range_agrees_however_it_is_written(build):
    assert warnings(build('card(two_clubs_range=22)\nbid("2C", "22+ points")')) == []


def test_the_cards_own_errors_are_warnings(build):
    assert warnings(build("card(smolen=True)")) == [
        "ours.py:2: warning: on the card: Smolen needs Stayman to start from.\n"
        "  hint: the fields are smolen, nt_2c"
    ]


def test_a_two_suiter_is_no_natural_weak_two_and_the_gap_is_reported(build):
    system = build('card()\nbid("2S", "4-9, 5S and a 4+ minor, weak", alert=True)')
    assert system.card["fields"] == {"two_spades_range": "4-9", "two_spades_two_suits": True}
    assert notices(system) == [
        "the card could not be filled in from the bids for 2♠ opening: type (2♠)"
    ]


def test_an_alerted_two_bid_never_gets_the_black_box(build):
    system = build('card()\nbid("2H", "4-9, 5+H, weak", alert=True)')
    assert system.card["fields"] == {"two_hearts_range": "4-9"}


def test_an_artificial_opening_is_described_in_its_own_words(build):
    system = build('card()\nbid("1C", "16+, any shape, forcing", alert=True)')
    assert system.card["fields"] == {
        "forcing_1c": True,
        "club_length": "artificial",
        "minors_other": "1♣ 16+, any shape, forcing",
    }
    assert notices(system) == []
    multi = build('card(two_diamonds_range="5-10")\nbid("2D", "**Multi**; a weak major")', "multi")
    assert multi.card["fields"]["two_diamonds_describe"] == "Multi, a weak major"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('card()\nbid("1C", "14+, 4+C, forcing")', "on the card: 1♣ is forcing, but is not"),
        ('card(TWO_OVER_ONE, BERGEN_RAISES, major_2nt="forcing")', "on the card: 1M-2NT has two"),
        ('card(SAYC, DONT)\nbid("(1N) 2C", "natural")', 'on the card, "Defence to 1NT: 2♣" is'),
    ],
    ids=["all from the bids", "beside a macro's words", "a natural defence"],
)
def test_a_contradiction_that_strict_lets_pass_is_a_notice(build, source, message):
    (said,) = notices(build(source))
    assert said.startswith(message)


def test_signals_are_ranked_in_any_spelling(build):
    fields = build('card(partner_lead_signal="Count,attitude")').card["fields"]
    assert fields == {"partner_lead_signal": "count, attitude"}


def test_two_macros_for_one_response_clash(build):
    (problem,) = build("card(FOUR_SUIT_TRANSFERS + MINOR_SUIT_STAYMAN)").diagnostics
    assert (
        problem.message == "Four-suit transfers and Minor-suit Stayman both give 1NT-2♠ a meaning"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nmes='A'", "the card has no field 'nmes'; did you mean names?"),
        ("nt_range='strong'", "nt_range cannot be 'strong': it takes a range such as"),
        ("negative_thru='8C'", "negative_thru cannot be '8C': it takes a bid from"),
        ("major_length=6", 'major_length cannot be 6: it takes one of "4", "5"'),
        ("suit_lead_xxx='x'", "suit_lead_xxx cannot be 'x': it takes one of \"[x]xx\""),
        ("layout='new'", 'layout is "classic", "2022" or "wbf", not \'new\''),
        ("'SAYC'", "'SAYC' is text, so it is taken for a card file"),
        ("stayman", "card() takes macros and card files, not the function stayman"),
        ("buttons='Kickback'", "buttons takes a list of macros"),
        ("'gone.card.json'", "cannot read"),
    ],
)
def test_a_bad_argument_is_an_error_at_its_line(build, arguments, message):
    with pytest.raises(bidtree.BuildError) as failure:
        build(f"bid('1N', '15-17')\ncard({arguments})")
    (problem,) = failure.value.diagnostics
    assert (problem.line, problem.severity) == (3, "error")
    assert problem.message.startswith(message)


def test_a_saved_file_is_found_beside_the_system_and_followed(tmp_path):
    path = tmp_path / "ours.card.json"
    path.write_text(cards.file_text({"dopi": True, "gerber": True}, "2022"))
    with recording() as read:
        system = cards.load(tmp_path, 'card("ours.card.json", ropi=True)')
    assert system.card["fields"] == {"gerber": True, "dopi": True, "ropi": True}
    assert system.card["layout"] == "2022"
    assert path in read


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (cards.file_text({}, format=3), "has the newer format 3: upgrade bidtree to read it"),
        ("[" * 100_000, "is damaged: it is not valid JSON"),
        (cards.file_text({"dopi": 1}), "is damaged: dopi has a value that it cannot hold"),
    ],
    ids=["newer", "deep", "value"],
)
def test_a_bad_file_is_refused(build, tmp_path, content, message):
    (tmp_path / "x.card.json").write_text(content)
    with pytest.raises(bidtree.BuildError) as failure:
        build('card("x.card.json")')
    assert str(failure.value) == f"ours.py:2: error: x.card.json {message}"


BASE = """
    with system("Base") as base:
        card(RKC_1430, names="North Player and South Player", two_nt_range="20-21")
        bid("1N", "15-17 balanced")
        bid("2N", "20-21 balanced")
"""


def test_an_extension_inherits_what_is_stated_and_fills_in_afresh(build):
    base = build(BASE, "base")
    ours = build("""
        from base import base
        with system("Ours", extends=base):
            change("1N", "12-14 balanced")
            card(BLACKWOOD)
    """)
    assert warnings(ours) == []
    assert card_changes(base.card["fields"], ours.card["fields"]) == [
        ("1NT opening: range", "15-17", "12-14"),
        ("Slam conventions: 4NT", "1430", "Blackwood"),
    ]


def test_an_extension_is_checked_against_the_inherited_card(build):
    build(BASE, "base")
    (problem,) = warnings(
        build("""
            from base import base
            with system("Ours", extends=base):
                change("2N", "19-20 balanced")
        """)
    )
    assert problem.startswith("base.py:3: warning:") and "at ours.py:4" in problem


@pytest.mark.parametrize("example", ["sayc", "partnership.py", "two_over_one", "precision"])
def test_the_examples_cards_are_adequately_filled(example):
    system = bidtree.load(cards.ROOT / "systems" / example)
    card = Card(system.card["layout"], system.card["fields"])
    assert (lacking(card), findings(card), system.diagnostics) == ([], [], [])


def paths(data, trail=()):
    yield trail
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from paths(data[key], (*trail, key))


def test_a_damaged_stored_card_is_either_refused_or_usable(build):
    from bidtree.site.card import render_card

    system = build("""
        card(Macro("Ours", DOPI_ROPI, BLACKWOOD, says={"style": "Calm"}))
        bid("1N", "15-17")
    """)
    good = system.card
    assert check_stored(good) is None
    refused = 0
    for *trail, last in filter(None, paths(good)):
        for junk in (None, 7, "x", [], {}, [[]], False):
            system.card = part = copy.deepcopy(good)
            for key in trail:
                part = part[key]
            part[last] = junk
            if check_stored(system.card):
                refused += 1
            elif junk:
                render_card(system, "ours")
    assert refused > 200


def test_importing_bidtree_does_not_load_the_card():
    script = (
        "import sys, bidtree; print([m for m in sys.modules if m.startswith('bidtree.cards.')])"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert loaded.strip() == "['bidtree.cards.word']"
