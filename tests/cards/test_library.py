"""Each library convention reaches the card, and agrees with the macro of the same name."""

import re

import pytest

from bidtree import conventions
from bidtree.cards.model.checks import findings
from bidtree.cards.model.values import Card
from bidtree.cards.readings.library import MARKS, defences_to_notrump
from bidtree.macros import BUILT_IN
from support import cards

# The auction, the library's call there, the macro that says the same, and what the card gets.
USES = [
    ("1N", "stayman(); smolen()", "SMOLEN", {"nt_2c": "stayman", "smolen": True}),
    ("1N", "puppet_stayman()", "PUPPET_STAYMAN", {"nt_3c": "Puppet Stayman"}),
    ("2N", "puppet_stayman(over='2N')", "PUPPET_STAYMAN", {"two_nt_puppet": True}),
    ("1N", "two_way_stayman()", "TWO_WAY_STAYMAN", {"nt_2d": "forcing stayman"}),
    ("1N", "minor_suit_stayman()", "MINOR_SUIT_STAYMAN", {"nt_2s_note": "asks for a minor"}),
    ("2N", "minor_suit_stayman(over='2N')", "", {"two_nt_3s": True}),
    ("1N", "minor_suit_relay()", "SAYC", {"nt_2s_note": "forces 3♣, weak minor"}),
    ("1N", "minor_suit_transfers()", "FOUR_SUIT_TRANSFERS", {"nt_2n_note": "to ♦"}),
    ("1N", "jacoby_transfers()", "JACOBY_TRANSFERS", {"nt_2d": "transfer", "nt_2h": "transfer"}),
    ("2N", "jacoby_transfers(over='2N')", "JACOBY_TRANSFERS", {"two_nt_jacoby": True}),
    ("1N", "texas_transfers()", "TEXAS_TRANSFERS", {"nt_4h_transfer": True}),
    ("2N", "texas_transfers()", "TEXAS_TRANSFERS", {"two_nt_texas": True}),
    ("1N-(2H)", "lebensohl(HEARTS)", "LEBENSOHL", {"lebensohl_denies": "fast"}),
    ("1N-(2H)", "lebensohl(HEARTS, fast='shows')", "", {"lebensohl_denies": "slow"}),
    ("1N", "gerber()", "GERBER", {"gerber": True}),
    ("1S-3S", "blackwood(SPADES)", "BLACKWOOD", {"dopi": True, "depo_level": "6C"}),
    ("1S-3S", "keycard(SPADES)", "RKC_1430", {"ace_ask": "1430", "ropi": True}),
    ("1S-3S", "keycard(SPADES, answers='3014')", "RKC_0314", {"ace_ask": "0314"}),
    ("1C-3C", "minorwood(CLUBS)", "MINORWOOD", {"slams_other": "4 of our minor asks key cards"}),
    ("1H-3H", "kickback(HEARTS)", "", {"slams_other": "Kickback"}),
    ("1H-3H", "exclusion_keycard(HEARTS, void=CLUBS)", "", {"slams_other": "Exclusion"}),
    ("1H-3H", "grand_slam_force(HEARTS)", "SAYC", {"slams_other": "5NT grand slam force"}),
    ("1H", "jacoby_2nt(HEARTS)", "JACOBY_2NT", {"major_2nt_raise": True}),
    ("1H", "bergen_raises(HEARTS)", "BERGEN_RAISES", {"major_jump_raise": "weak"}),
    ("1H", "bergen_raises(HEARTS, reverse=True)", "REVERSE_BERGEN",
     {"major_raises_other": "Reverse Bergen"}),
    ("1H", "splinters(HEARTS)", "SPLINTERS", {"splinters": True}),
    ("1H", "drury(HEARTS)", "REVERSE_DRURY", {"drury": True, "drury_reverse": True}),
    ("1H", "drury(HEARTS, two_way=True)", "TWO_WAY_DRURY", {"drury_two_way": True}),
    ("1H", "drury(HEARTS, reverse=False)", "", {"drury": True, "drury_reverse": None}),
    ("1H", "forcing_1nt(HEARTS)", "FORCING_1NT", {"major_1nt": "forcing"}),
    ("1H", "forcing_1nt(HEARTS, semi_forcing=True)", "SEMI_FORCING_1NT",
     {"major_1nt": "semi-forcing"}),
    ("1H-2H", "help_suit_game_tries(HEARTS)", "", {"other_calls": "help-suit game tries"}),
    ("1D", "inverted_minors(DIAMONDS)", "INVERTED_MINORS", {"diamond_jump_raise": "weak"}),
    ("1D", "weak_jump_shifts()", "WEAK_JUMP_SHIFTS", {"weak_jump_shifts": True}),
    ("1C-(1D)", "weak_jump_shifts()", "", {"weak_jump_shifts_in_competition": True}),
    ("1H-(X)", "jordan_2nt(HEARTS)", "JORDAN_2NT", {"vs_double_major_2nt": "limit+"}),
    ("1C-1H-1N", "new_minor_forcing(CLUBS, HEARTS)", "NEW_MINOR_FORCING", {"new_minor": "one-way"}),
    ("1C-1H-1N", "two_way_new_minor_forcing(CLUBS, HEARTS)", "TWO_WAY_NMF",
     {"new_minor": "two-way"}),
    ("1C-1H-1S", "xyz(CLUBS, HEARTS, SPADES)", "XYZ", {"xyz": True}),
    ("1C-1H-1S", "fourth_suit_forcing(CLUBS, HEARTS, SPADES)", "FOURTH_SUIT_FORCING",
     {"fourth_suit": "game"}),
    ("1C-1H-1S", "fourth_suit_forcing(CLUBS, HEARTS, SPADES, to_game=False)", "SAYC",
     {"fourth_suit": "one round"}),
    ("1H", "drury(HEARTS, reverse=False, two_way=True)", "", {"drury_two_way": True}),
    ("2H", "feature_ask(HEARTS)", "SAYC", {"two_hearts_responses": "feature"}),
    ("2S", "ogust(SPADES)", "OGUST", {"two_spades_responses": "Ogust"}),
    ("", "flannery(strength='11-15')", "FLANNERY", {"two_diamonds_range": "11-15"}),
    ("", "gambling_3nt()", "GAMBLING_3NT", {"three_nt_one_suit": True}),
    ("", "namyats()", "NAMYATS", {"namyats": True}),
    ("1C", "negative_doubles(CLUBS, through='2S')", "SAYC", {"negative_thru": "2S"}),
    ("(1H)-X", "responsive_doubles(HEARTS)", "RESPONSIVE_DOUBLES", {"responsive_thru": "3H"}),
    ("1C-1S", "support_doubles(CLUBS, SPADES)", "SUPPORT_DOUBLES",
     {"support_thru": "2H", "support_redouble": True}),
    ("(1H)", "michaels(HEARTS)", "MICHAELS", {"cuebid_major": "michaels", "cuebid_minor": None}),
    ("(1H)", "unusual_2nt(HEARTS)", "UNUSUAL_2NT", {"jump_2nt": "two lowest"}),
    ("(2H)", "leaping_michaels(HEARTS)", "", {"vs_preempt_jumps": "Leaping Michaels"}),
    ("1H-(2N)", "unusual_over_unusual(HEARTS)", "", {"other_calls": "unusual over unusual"}),
    ("(2H)-X", "lebensohl_over_weak_twos(HEARTS)", "LEBENSOHL_OVER_WEAK_TWOS",
     {"vs_preempt_lebensohl": True}),
    ("(1N)", "landy()", "LANDY", {"vs_nt_2c": "majors"}),
    ("(1N)", "cappelletti()", "CAPPELLETTI", {"vs_nt_2c": "one suit", "vs_nt_2n": "minors"}),
    ("(1N)", "dont()", "DONT", {"vs_nt_double": "one suit"}),
    ("(1N)", "meckwell()", "MECKWELL", {"vs_nt_2d": "♦ + major"}),
    ("(1N)", "woolsey()", "WOOLSEY", {"vs_nt_2d": "one major", "vs_nt_2n": "minors"}),
    ("1S", "two_over_one(SPADES)", "TWO_OVER_ONE", {"two_over_one": "game forcing"}),
    ("1C", "walsh()", "WALSH", {"club_bypass": True}),
    ("2C", "strong_2c_responses()", "SAYC", {"two_clubs_2d": "waiting"}),
    ("2C", "strong_2c_responses(negative='2H')", "BUST_2H", {"two_clubs_2h_negative": True}),
    ("", "multi_2d()", "", {"two_diamonds": "conventional"}),
    ("1C-1S-1N", "checkback(CLUBS, SPADES)", "", {"other_calls": "checkback"}),
    ("1C-1S-2N", "wolff_signoff(CLUBS, SPADES)", "", {"other_calls": "Wolff"}),
    ("1C-1S-2H", "lebensohl_over_reverses(CLUBS, SPADES, HEARTS)", "",
     {"other_calls": "Lebensohl over reverses"}),
    ("1S-3S", "control_bids(SPADES)", "", {"control_bids": "1st or 2nd round"}),
    ("1S-3S", "serious_3nt(SPADES)", "", {"slams_other": "serious 3NT"}),
    ("1S-3S", "keycard(SPADES, dopi='steps')", "", {"slam_interference": "double is 1 or 4"}),
    ("1N", "notrump_splinters()", "", {"nt_3h": "short ♥, minors"}),
    ("1N", "stolen_bid_doubles()", "", {"nt_interference": "stolen-bid doubles"}),
    ("1N-(X)", "notrump_runout(style='dont')", "", {"nt_other": "doubled: DONT runouts"}),
    ("(2H)-X", "takeout_double_advances(HEARTS, level=2)", "", {"vs_preempt_double": "takeout"}),
    ("(1D)-1S", "overcall_advances(DIAMONDS, SPADES)", "", {"advance_cuebid_support": True}),
    ("1H-(1S)", "cue_bid_raises(HEARTS, SPADES)", "", {"major_jump_raise_overcalled": "weak"}),
    ("1D-(1S)", "cue_bid_raises(DIAMONDS, SPADES, jump_raise='mixed')", "",
     {"diamond_jump_raise_overcalled": "mixed"}),
    ("1S-2S", "maximal_doubles(SPADES)", "MAXIMAL_DOUBLES", {"maximal_double": True}),
    ("(1C)-P-(1H)", "sandwich_notrump(CLUBS, HEARTS)", "", {"other_calls": "sandwich 1NT"}),
    ("1H-(2H)", "against_michaels(HEARTS)", "", {"other_calls": "cue bids vs Michaels"}),
    ("(2D)", "against_multi()", "", {"vs_preempts_other": "Multi: X is 13-15 or 19+"}),
    ("(1C)", "mathe()", "", {"vs_strong_opening": "Mathe"}),
]  # fmt: skip


def complaints(system):
    """These small systems give their openings no range, so the card's gaps do not count."""
    return [each for each in system.diagnostics if "could not be filled in" not in each.message]


def build(folder, auction, call, stated=""):
    block = f"with bid('{auction}', 'as usual'): " if auction else ""
    return cards.load(folder, f"card({stated})\n{block}{call}")


@pytest.mark.parametrize(("auction", "call", "macro", "fields"), USES, ids=[u[1] for u in USES])
def test_a_convention_reaches_the_card(tmp_path, auction, call, macro, fields):
    system = build(tmp_path, auction, call)
    assert {row.convention for row in system.walk()} <= {"", *MARKS, *defences_to_notrump(BUILT_IN)}
    found = system.card["fields"]
    assert {name: found.get(name) for name in fields} == fields
    stated = build(tmp_path, auction, call, macro)
    assert complaints(stated) == []
    if macro:
        assert cards.ENGINE.holds(Card("classic", stated.card["fields"]), BUILT_IN[macro])


def test_every_library_convention_is_tried_here():
    called = set(re.findall(r"(\w+)\(", " ".join(use[1] for use in USES)))
    assert called == {name for name in conventions.__all__ if name.islower()}


@pytest.mark.parametrize(
    ("auction", "call", "macro"),
    [
        ("1S-3S", "keycard(SPADES)", "RKC_0314"),
        ("1H", "bergen_raises(HEARTS)", "REVERSE_BERGEN"),
        ("1H", "bergen_raises(HEARTS)", "LIMIT_RAISES"),
        ("2H", "ogust(HEARTS)", "FEATURE_ASK"),
        ("(1N)", "dont()", "CAPPELLETTI"),
        ("1N", "minor_suit_stayman()", "SAYC"),
        ("1C", "negative_doubles(CLUBS, through='4H')", "SAYC"),
        ("1N-(2H)", "lebensohl(HEARTS, fast='shows')", "LEBENSOHL"),
    ],
)
def test_a_rival_convention_is_one_warning_and_stays_off_the_card(tmp_path, auction, call, macro):
    system = build(tmp_path, auction, call, macro)
    (problem,) = complaints(system)
    assert f"(from {BUILT_IN[macro].name})" in problem.message
    assert cards.make(BUILT_IN[macro]).fields.items() <= system.card["fields"].items()


@pytest.mark.parametrize("promises_major", [True, False])
def test_the_card_says_how_responder_invites_if_the_notes_do(tmp_path, promises_major):
    calls = f"stayman(promises_major={promises_major}); jacoby_transfers(); minor_suit_transfers()"
    card = Card("classic", build(tmp_path, "1N", calls).card["fields"])
    assert any("how responder invites" in each.message for each in findings(card)) == promises_major
    fields = build(tmp_path, "1N", calls, "FOUR_SUIT_TRANSFERS").card["fields"]
    assert list(fields.values()).count("invite through 2♣") == 1


def test_a_players_own_wording_is_not_disputed(tmp_path):
    system = build(tmp_path, "(1N)", "cappelletti()", "CAPPELLETTI, vs_nt_2c='any long suit'")
    assert complaints(system) == []


def test_a_proposed_convention_stays_off_the_card(tmp_path):
    system = cards.load(tmp_path, "card()\nwith bid('1N', '15-17', proposed=True): stayman()")
    assert system.card["fields"] == {}


def test_two_defences_fill_two_columns(tmp_path):
    source = "with bid('(1N:weak)', 'weak'): landy()\nwith bid('(1N:strong)', 'strong'): dont()"
    fields = cards.load(tmp_path, f"card()\n{source}").card["fields"]
    assert (fields["vs_nt_against"], fields["vs_nt_2c"]) == ("weak", "majors")
    assert (fields["vs_nt2_against"], fields["vs_nt2_2c"]) == ("strong", "♣ + higher")
    stated = cards.load(tmp_path, f"card(DONT, vs_nt_against='strong')\n{source}")
    assert complaints(stated) == []
    assert stated.card["fields"]["vs_nt2_2c"] == "majors"


def test_a_convention_in_a_general_rule_reaches_the_card(tmp_path):
    rules = "with anywhere(trumps=SPADES): blackwood(SPADES)\nwith anywhere('... 1N/2N'): gerber()"
    fields = cards.load(tmp_path, f"card()\n{rules}").card["fields"]
    assert (fields["ace_ask"], fields["gerber"]) == ("blackwood", True)
    [problem] = complaints(cards.load(tmp_path, f"card(RKC_0314)\n{rules}"))
    assert "4NT" in problem.message
