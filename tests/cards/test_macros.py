"""Macros, and fields that keep in step."""

import pytest

from bidtree import macros as m
from bidtree.cards.model.checks import findings
from bidtree.cards.model.checks.essentials import lacking
from bidtree.macros import BUILT_IN, Also, Macro, Phrase
from support.cards import COMPLETE_SETS, ENGINE, NAMES, make

LAYOUTS = pytest.mark.parametrize("layout", ["classic", "2022"])


@LAYOUTS
def test_every_macro_lights_when_applied_to_a_blank_card(layout):
    blank = make(layout=layout)
    for macro in BUILT_IN.values():
        on = ENGINE.apply(blank, macro)
        assert not ENGINE.holds(blank, macro), macro
        assert ENGINE.holds(on, macro), macro
        assert ENGINE.apply(on, macro) == on, macro


@pytest.mark.parametrize("base", COMPLETE_SETS, ids=repr)
def test_every_macro_lights_over_a_complete_set(base):
    for macro in BUILT_IN.values():
        on = ENGINE.apply(make(base), macro)
        assert ENGINE.holds(on, macro), macro


@LAYOUTS
@pytest.mark.parametrize("macro", COMPLETE_SETS, ids=repr)
def test_a_complete_set_has_no_fault_and_lacks_only_the_names(macro, layout):
    card = make(macro, layout=layout)
    assert findings(card) == []
    assert [need.fields for need in lacking(card)] == [("names",)]
    assert lacking(make(macro, layout=layout, names=NAMES)) == []
    assert [other for other in COMPLETE_SETS if ENGINE.holds(card, other)] == [macro]


def test_a_complete_set_blanks_all_but_the_names():
    card = ENGINE.apply(make(m.PRECISION, m.SMOLEN, names=NAMES), m.ACOL)
    assert card == make(m.ACOL, names=NAMES)


def test_sayc_has_no_modern_gadgets():
    fields = make(m.SAYC).fields
    assert (fields["nt_range"], fields["ace_ask"]) == ("15-17", "blackwood")
    assert not fields.keys() & {"splinters", "major_1nt", "drury", "new_minor", "nt_4d_transfer"}


def test_a_convention_changes_only_its_own_area():
    before, after = make(m.SAYC).fields, make(m.SAYC, m.BERGEN_RAISES).fields
    assert dict(after.items() - before.items()) == {
        "major_jump_raise": "weak",
        "major_raises_other": "Bergen: 3♣ 7-10, 3♦ 10-12",
    }
    assert before.keys() <= after.keys()


def test_a_phrase_is_replaced_beside_the_players_own_words():
    own = make(major_raises_other="fit jumps by a passed hand")
    card = ENGINE.apply(ENGINE.apply(own, m.BERGEN_RAISES), m.REVERSE_BERGEN)
    assert card.fields["major_raises_other"] == (
        "fit jumps by a passed hand; Reverse Bergen: 3♣ 10-12, 3♦ 7-10"
    )
    assert not ENGINE.holds(card, m.BERGEN_RAISES)


def test_a_macro_stays_selected_when_its_details_are_edited():
    assert ENGINE.holds(make(m.BERGEN_RAISES, major_raises_other="Bergen: 3♣ 6-9"), m.BERGEN_RAISES)
    assert ENGINE.holds(make(m.NEGATIVE_DOUBLES, negative_thru="4H"), m.NEGATIVE_DOUBLES)
    assert ENGINE.holds(make(m.SHORT_CLUB, club_length=2), m.SHORT_CLUB)


def test_ogust_goes_only_on_the_weak_twos():
    fields = make(m.SAYC, m.FLANNERY, m.OGUST).fields
    assert "two_diamonds_responses" not in fields
    assert fields["two_hearts_responses"] == "new suit forcing; Ogust"


@pytest.mark.parametrize(
    ("old", "new", "fields"),
    [
        (m.FLANNERY, m.STRONG_TWOS, {"two_diamonds_describe"}),
        (m.PRECISION, m.STRONG_2C, {"two_clubs_responses"}),
        (m.PRECISION, m.BETTER_MINOR, {"prepare", "minors_other"}),
        (m.PRECISION, m.SHORT_CLUB, {"prepare", "minors_other"}),
        (m.ACOL, m.TWO_WAY_STAYMAN, {"nt_other"}),
    ],
    ids=lambda each: repr(sorted(each) if isinstance(each, set) else each),
)
def test_a_convention_takes_away_the_words_that_it_makes_false(old, new, fields):
    assert fields <= make(old).fields.keys()
    assert not fields & make(old, new).fields.keys()


@pytest.mark.parametrize(
    ("base", "box", "words"),
    [
        (m.SAYC, "nt_2n", "to ♦"),
        (m.ACOL, "nt_2s", "range ask"),
        (m.TWO_OVER_ONE, "nt_2s", "asks for a minor"),
    ],
    ids=str,
)
def test_a_classic_blank_overrules_the_box_that_only_the_2022_card_shows(base, box, words):
    classic = make(base, **{f"{box}_note": words})
    assert box not in classic.fields
    assert [check for check in findings(classic) if check.severity == "error"] == []
    assert box in make(base, layout="2022", **{f"{box}_note": words}).fields


def test_dopi_keeps_depo_only_if_it_has_a_level():
    assert "depo" not in ENGINE.apply(make(depo=True), m.DOPI_ROPI).fields
    assert "depo" in ENGINE.apply(make(depo=True, depo_level="6C"), m.DOPI_ROPI).fields


def test_general_approach_is_composed_in_the_order_of_its_parts():
    card = make(m.STANDARD_AMERICAN, approach="Standard American; no psychs")
    for macro in (m.LAVINTHAL, m.STANDARD_CARDING, m.SHORT_CLUB, m.UPSIDE_DOWN_CARDING,
                  m.LIGHT_STYLE):  # fmt: skip
        card = ENGINE.apply(card, macro)
    assert card.fields["approach"] == (
        "Standard American; Light style; Short Club; Upside-down carding; Lavinthal discards; "
        "no psychs"
    )


def test_a_phrase_leaves_general_approach_with_its_settings():
    card = make(m.SAYC, m.SHORT_CLUB, club_length=3)
    assert card.fields["approach"] == "Standard American Yellow Card"


def test_a_sum_applies_one_and_then_the_other():
    both = m.SAYC + m.RKC_1430 + m.WEAK_NOTRUMP
    card = make(both)
    assert card == make(m.SAYC, m.RKC_1430, m.WEAK_NOTRUMP)
    assert ENGINE.holds(card, both)


def test_a_macro_may_be_only_words():
    polish = Macro("Polish", says={"system": "Polish Club"})
    assert ENGINE.holds(make(polish), polish)


@pytest.mark.parametrize(
    ("start", "change", "result"),
    [
        ({}, {"negative_thru": "3S"}, {"overcall_double": "negative", "negative_thru": "3S"}),
        ({"negative_thru": "3S"}, {"overcall_double": "penalty"}, {"overcall_double": "penalty"}),
        ({"vs_preempt_thru": "4H"}, {"vs_preempt_double": False}, {}),
        ({}, {"drury_fit": True}, {"drury": True, "drury_fit": True}),
        ({"drury_fit": True, "drury_reverse": True}, {"drury": False}, {}),
        ({"vs_double_forcing_2": True}, {"vs_double_forcing_1": False}, {}),
        ({"lebensohl_denies": "slow"}, {"lebensohl": False}, {}),
        ({"discard_note": "Dodds"}, {"suit_discard": False, "nt_discard": False}, {}),
        ({}, {"suit_small_from_xx": True}, {"suit_small_from_xx": True, "suit_lead_xx": "x[x]"}),
    ],
)
def test_fields_keep_in_step(start, change, result):
    assert ENGINE.edit(make(**start), change).fields == result


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"smolem": True}, "the card has no field 'smolem'; did you mean smolen?"),
        ({"smolen": "yes"}, "smolen cannot be 'yes': it takes True or False"),
        ({"smolen": Also(Phrase("x"))}, "smolen is not a blank, so it cannot take a Phrase"),
        ({"clears": ["nothing"]}, "the card has no field 'nothing'"),
        ({"group": ""}, "a macro's group must be text, not ''"),
        ({"about": "\ud800"}, "a macro's about has a character that cannot be shown"),
        ({"says": "calm"}, "says takes parts and their words"),
        ({"says": {"mood": "calm"}}, "General Approach has no part 'mood'"),
    ],
)
def test_a_faulty_macro_says_what_is_wrong(arguments, message):
    with pytest.raises(ValueError) as failure:
        Macro("Ours", **arguments)
    assert str(failure.value).startswith(message)
