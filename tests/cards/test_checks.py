"""Each cross-check, on the least card that fails it."""

import pytest

from bidtree import macros as m
from bidtree.cards.model.checks import findings, stock_phrases
from bidtree.cards.model.checks.essentials import lacking
from bidtree.cards.model.values import Card
from support.cards import make
from support.cards_faults import FAULTS

STOCK = stock_phrases(m.BUILT_IN.values())


def said(card):
    return [f"{check.severity}: {check.message}" for check in findings(card, STOCK)]


@pytest.mark.parametrize(("layout", "fields", "message"), FAULTS, ids=lambda v: str(v)[:40])
def test_a_fault_is_reported(layout, fields, message):
    assert any(found.startswith(message) for found in said(Card(layout, fields)))
    assert said(Card(layout, {})) == []


def test_a_note_in_the_section_turns_an_error_into_a_warning():
    clash = "1M-2NT has two meanings: a conventional raise, and natural."
    fields = {"major_2nt_raise": True, "major_2nt": "invitational"}
    assert said(make(**fields)) == [f"error: {clash}"]
    assert said(make(**fields, majors_other="natural by a passed hand")) == [f"warning: {clash}"]
    assert said(make(**fields, minors_other="elsewhere")) == [f"error: {clash}"]


@pytest.mark.parametrize(
    ("words", "severity"),
    [
        ("Bergen: 3♣ 7-10, 3♦ 10-12", "error"),
        ("Bergen: 3♣ 6-9", "error"),
        ("Bergen: 3♣ 6-9; 2NT natural by a passed hand", "warning"),
    ],
)
def test_only_a_players_own_words_excuse_a_contradiction(words, severity):
    card = make(m.TWO_OVER_ONE, m.BERGEN_RAISES, major_2nt="forcing", major_raises_other=words)
    assert said(card) == [
        f"{severity}: 1M-2NT has two meanings: a conventional raise, and natural."
    ]


def test_bergens_own_words_are_no_excuse():
    assert said(make(m.BERGEN_RAISES, major_jump_raise="invitational")) == [
        "error: With Bergen raises the jump raise is weak."
    ]


@pytest.mark.parametrize(
    "fields",
    [
        {"nt_range": "14+-17-"},
        {"nt_range": "12-16"},
        {"two_hearts": "weak", "two_hearts_range": "5-11"},
        {"dopi": True, "depo": True, "depo_level": "6C", "ace_ask": "1430"},
        {"overcall_range": "6-16", "light_overcalls": True},
        {"nt_range": "15-17", "nt_range_2": "10-12", "nt_other": "10-12 non-vul"},
        {"forcing_note": "none"},
    ],
)
def test_a_sound_agreement_passes(fields):
    assert said(make(**fields)) == []


@pytest.mark.parametrize(
    ("names", "enough"),
    [
        ("North Player and South Player", True),
        ("North Player & South Player", True),
        ("Joueur du Nord / Compañero Sur", True),
        ("North Player - South Player", True),
        ("North Player, South Player", True),
        ("North and South", False),
        ("North Player", False),
        ("North Player and South", False),
    ],
)
def test_an_adequate_card_has_two_full_names(names, enough):
    assert (lacking(make(m.SAYC, names=names)) == []) == enough
