"""How the one set of agreements reads in the WBF card's cells.

The tables of leads and signals are worked out in `site_templates/card/core/carding.js`.
"""

from collections.abc import Mapping

from bidtree.cards.model.cells import is_cell
from bidtree.cards.model.fields import FIELDS, TWOS
from bidtree.cards.model.logic import ALWAYS, Data, Test, has, holds, says

Words = str | dict[str, str]
"""A pattern with `{}` for the value, or words for each value. "" takes the field's own words."""

PHRASES: dict[str, list[tuple[str, Words, Data]]] = {}
"""For each cell: a field, its words, and when they apply."""
_placed = {"names"}


def say(cell: str, *more: str | Mapping[str, Words], only: Test = ALWAYS, **worded: Words) -> None:
    """`more` are fields that keep their own words, or more words by field."""
    for each in more:
        worded |= {each: ""} if isinstance(each, str) else each
    for name, words in worded.items():
        PHRASES.setdefault(f"wbf_{cell}", []).append((FIELDS[name].id, words, only.data))
        _placed.add(name)


def rest(cell: str, *areas: str) -> None:
    """The fields of these areas that have no place yet."""
    say(cell, *(name for name, f in FIELDS.items() if f.area in areas and name not in _placed))


def _each(values: str, words: str) -> dict[str, str]:
    return dict.fromkeys(values.split(", "), words)


_OVERCALLED = "Jump raise after an overcall: {}"
_STRONG_CLUB = holds("club_length", "artificial") & has("forcing_1c")
say("category", only=_STRONG_CLUB, club_length="blue")
say("category", only=~holds("diamond_length", "artificial"),
    club_length=_each("5, 4, 3, 2, 0-2", "green"))  # fmt: skip
say("approach", approach="{}", major_length="{}-card majors", nt_range="1NT: {}",
    nt_range_2="1NT, second range: {}", two_over_one="2 over 1: {}")  # fmt: skip
say("approach", only=~has("nt_range"), nt_style="")
say("approach", nt_five_card_major="We often open 1NT with a five-card major")
say("special", "prepare", "prepare_2", forcing_1c="1♣: forcing", forcing_note="Forcing: {}",
    namyats="4♣/4♦: strong 4♥/4♠", conventional_nt="{}", conventional_nt_2="{}",
    three_nt_note="3NT: {}", club_transfers="Transfer responses to 1♣")  # fmt: skip
say("approach", only=~has("forcing_note"), forcing_other="Another opening is forcing")
rest("approach", "overview")

for _call, _suit in (("1♣", "club"), ("1♦", "diamond")):
    _key, _symbol = f"1{_suit[0]}", _call[1]
    _length = f"{_suit}_length"
    _natural = ~holds(_length, "artificial")
    say(f"{_key}_artificial", only=~_natural, **{_length: "yes"})
    say(f"{_key}_length", only=_natural, **{_length: "{}"})
    say(f"{_key}_negative", only=_natural, negative_thru="{}")
    _said = {n: f"{n}+{_symbol}" for n in "543210"} | {"0-2": "May be short"}
    say(f"{_key}_description", {_length: _said | {"artificial": "Artificial"}})
    _responses = {
        f"{_suit}_1nt_range": "1NT: {}",
        f"{_suit}_single_raise": f"2{_symbol}: {{}} raise",
        f"{_suit}_2nt_range": "2NT: {}",
        f"{_suit}_jump_raise": f"3{_symbol}: {{}} raise",
        f"{_suit}_responses": "{}",
    }
    say(f"{_key}_responses", _responses)
    say(f"{_key}_responses", "criss_cross", only=_natural,
        minor_2nt="2NT: {}", minor_3nt_range="3NT: {}")  # fmt: skip
    say(f"{_key}_description", minors_other="{}")
    say(f"{_key}_competition", only=_natural,
        **{f"{_suit}_jump_raise_overcalled": _OVERCALLED})  # fmt: skip
say("1c_responses", "minor_raises_other")
say("1d_responses", "minor_raises_other", only=~says("minor_raises_other", "1♣"))
say("1c_description", "club_4432", forcing_1c="forcing")
say("1c_responses", "club_transfers", club_1d="1♦: {}", club_bypass="A major may bypass diamonds")
say("1d_description", diamond_unbalanced="unbalanced", diamond_other="{}")
say("1d_responses", diamond_same="As over 1♣")

for _key, _symbol in (("1h", "♥"), ("1s", "♠")):
    say(f"{_key}_length", major_length="{}")
    say(f"{_key}_negative", negative_thru="{}")
    say(f"{_key}_description", major_length=f"{{}}+{_symbol}", majors_other="{}")
    say(f"{_key}_description", major_length_3rd="{}+ in 3rd/4th seat",
        only=~(holds("major_length", "5") & holds("major_length_3rd", "5"))
        & ~(holds("major_length", "4") & holds("major_length_3rd", "4")))  # fmt: skip
    say(f"{_key}_responses", "splinters", "major_raises_other", "majors_other_2",
        major_1nt="1NT: {}", major_2nt_raise="2NT: raise", major_2nt="2NT: natural, {}",
        major_2nt_range="2NT: {}", major_jump_raise=f"3{_symbol}: {{}} raise",
        major_3nt_raise="3NT: raise", major_3nt_range="3NT: {}")  # fmt: skip
    say(f"{_key}_competition", "drury_two_way", "drury_in_competition", "drury_note",
        major_jump_raise_overcalled=_OVERCALLED,
        drury_reverse="Passed hand: reverse Drury", drury_fit="Drury promises a fit")  # fmt: skip
    say(f"{_key}_competition", only=~has("drury_reverse"), drury="Passed hand: Drury")
say("1h_responses", "major_1nt_bypass")
for _key in ("1c", "1d", "1h", "1s"):
    _natural = ~_STRONG_CLUB if _key == "1c" else ALWAYS
    say(f"{_key}_responses", "jump_shift_note", only=_natural, weak_jump_shifts="Weak jump shifts")
    say(f"{_key}_competition", only=_natural,
        weak_jump_shifts_in_competition="Weak jump shifts in competition")  # fmt: skip
    say(f"{_key}_later", "fourth_suit_note", only=_natural, fourth_suit="Fourth suit forcing: {}")
    if _key != "1s":
        say(f"{_key}_later", "xyz", "new_minor_note", only=_natural,
            new_minor="New minor forcing: {}")  # fmt: skip

say("1n_description", "nt_when", "nt_five_card_major", nt_range="{}", nt_range_2="or {}")
say("1n_responses", nt_2c="2♣: {}")
for _key, _call in (("2d", "2♦"), ("2h", "2♥"), ("2s", "2♠"), ("2n", "2NT")):
    say("1n_responses",
        {f"nt_{_key}": f"{_call}: {{}}", f"nt_{_key}_note": f"{_call}: {{}}"})  # fmt: skip
say("1n_responses", nt_3c="3♣: {}", nt_3d="3♦: {}", nt_3h="3♥: {}", nt_3s="3♠: {}",
    nt_4c_transfer="4♣: transfer", nt_4d_transfer="4♦: transfer",
    nt_4h_transfer="4♥: transfer")  # fmt: skip
say("1n_later", "smolen")
say("1n_competition", "nt_system_on", "nt_penalty_double", "nt_interference",
    lebensohl="Lebensohl", lebensohl_denies="{} denies a stopper",
    nt_negative_double="Negative doubles", nt_negative_note="level: {}")  # fmt: skip
rest("1n_responses", "notrump")

say("2c_artificial", two_clubs=_each("very strong, conventional", "yes"))
say("2c_description", "two_clubs", "two_clubs_describe", "two_clubs_describe_2",
    two_clubs_range="{}")  # fmt: skip
say("2c_responses", two_clubs_2d="2♦: {}", two_clubs_2h_negative="2♥: negative")
rest("2c_responses", "two_clubs")
for _two, _call in TWOS.items():
    _key = f"2{_two[4]}"
    say(f"{_key}_artificial", only=holds(_two, "conventional"), **{_two: "yes"})
    say(f"{_key}_description", {f"{_two}_range": "{}"}, _two, f"{_two}_describe")
    say("special", only=holds(_two, "conventional"), **{f"{_two}_describe": f"{_call}: {{}}"})
    if _two != "two_diamonds":
        say(f"{_key}_description", f"{_two}_two_suits")
    say(f"{_key}_responses",
        {f"{_two}_2nt_force": "2NT: forcing", f"{_two}_responses": "{}"})  # fmt: skip
    rest(f"{_key}_responses", _two)
say("2n_artificial", two_nt_conventional="yes")
say("2n_description", two_nt_range="{}")
say("2n_responses", "two_nt_other", two_nt_puppet="3♣: Puppet Stayman",
    two_nt_jacoby="3♦/3♥: transfers", two_nt_3s="3♠: conventional", two_nt_3s_note="3♠: {}",
    two_nt_texas="4♦/4♥: transfers")  # fmt: skip
say("2n_competition", "two_nt_negative_double")
say("3n_artificial", three_nt_one_suit="yes")
say("3n_description", three_nt_range="{}", three_nt_note="{}")
say("3n_description", "three_nt_one_suit", only=~has("three_nt_note"))
for _letter in "cdhs":
    say(f"3{_letter}_description", "preempt_3_style", "preempt_3_style_2", "preempts_other",
        preempt_style="Preempt: {}")  # fmt: skip
    say(f"3{_letter}_responses", preempt_3_responses="{}")
    _preempt = ~has("namyats") if _letter in "cd" else ALWAYS
    say(f"4{_letter}_description", only=_preempt, preempt_4_style="{}", preempt_style="Preempt: {}")
    say(f"4{_letter}_responses", preempt_4_responses="{}")
for _key, _call in (("4c", "4♥"), ("4d", "4♠")):
    say(f"{_key}_artificial", namyats="yes")
    say(f"{_key}_description", namyats=f"A strong {_call} opening")

say("jump_overcalls", "jump_overcall_conventional", "jump_overcall_note", "jump_2nt_conventional",
    "jump_2nt_note", jump_overcall="Style: {}",
    jump_2nt={"two lowest": "2NT: two lowest unbid suits", "minors": "2NT: minors"})  # fmt: skip
say("overcalls", overcall_range="Range: {}", overcall_2_range="Two level: {}",
    advance_new_suit="New suit in reply: {}", advance_jump_raise="Jump raise: {}",
    advance_cuebid="Cue bid in reply: {}")  # fmt: skip
rest("overcalls", "overcalls")
say("nt_overcall", nt_overcall_range="Direct: {}", nt_overcall_systems_on="Responses as to 1NT",
    nt_balance_range="Reopening: {}")  # fmt: skip
rest("nt_overcall", "nt_overcalls")
say("cue_bids", "cuebid_note", cuebid_minor="Over a minor: {}", cuebid_major="Over a major: {}",
    cuebid_artificial="Over an artificial bid: {}",
    cuebid_quasi="Over a short minor: {}")  # fmt: skip
_CALLS = {"double": "X", "2c": "2♣", "2d": "2♦", "2h": "2♥", "2s": "2♠", "2n": "2NT"}
say("vs_nt", only=~holds("vs_nt_against", "any"), vs_nt_against="Against {}")
say("vs_nt", {f"vs_nt_{key}": f"{call}: {{}}" for key, call in _CALLS.items()})
say("vs_nt", vs_nt2_against="Second defence, against {}")
for _key, _call in _CALLS.items():
    say("vs_nt", {f"vs_nt2_{_key}": f"Second defence, {_call}: {{}}"})
rest("vs_nt", "vs_notrump")
say("vs_preempts", vs_preempt_double="X: {}", vs_preempt_thru="Takeout through {}",
    vs_preempt_2nt="2NT: {}")  # fmt: skip
rest("vs_preempts", "vs_preempts")
say("vs_strong", vs_strong_opening="{}")
say("vs_double", vs_double_forcing_1="New suit forcing at the one level",
    vs_double_jump_shift="Jump shift: {}", vs_double_redouble="XX: {}",
    vs_double_redouble_note="XX: {}", vs_double_major_2nt="2NT over a major: {}",
    vs_double_major_range="2NT over a major: {}", vs_double_minor_2nt="2NT over a minor: {}",
    vs_double_minor_range="2NT over a minor: {}")  # fmt: skip
rest("vs_double", "vs_double")
say("takeout", "offshape_double", takeout_style="{}")
say("doubles", only=~has("negative_thru"), overcall_double="After an overcall: {}")
say("doubles", only=~has("responsive_thru"), responsive_double="Responsive doubles")
say("doubles", only=~has("support_thru"), support_double="Support doubles")
say("doubles", negative_thru="Negative doubles through {}",
    responsive_thru="Responsive doubles through {}", support_thru="Support doubles through {}",
    support_redouble="Support redoubles", maximal_double="Maximal doubles",
    card_showing_double="Card-showing doubles")  # fmt: skip
rest("doubles", "doubles")
_ASKS = {"blackwood": "Blackwood", "0314": "key cards, 0314", "1430": "key cards, 1430"}
say("slams", ace_ask={value: f"4NT: {words}" for value, words in _ASKS.items()})
_INTERFERE = "Over interference: "
say("slams", dopi=f"{_INTERFERE}DOPI", ropi=f"{_INTERFERE}ROPI",
    depo_level=f"{_INTERFERE}DEPO from {{}}")  # fmt: skip
say("slams", only=~has("depo_level"), depo=f"{_INTERFERE}DEPO")
rest("slams", "slams")
rest("notes", "other")

_LENGTHS = {"4th": "4th best", "3rd/5th": "3rd and 5th", "3rd/low": "3rd from even, low from odd"}
_ATTITUDE = {"standard": "high encourages", "upside-down": "low encourages"}
_COUNT = {"standard": "high-low is even", "upside-down": "low-high is even"}
for _side, _against in (("suit", "suits"), ("nt", "NT")):
    say(
        f"style_{_side}",
        {f"{_side}_length_lead": _LENGTHS | {"attitude": "Attitude"}},
    )
    say("style_later", f"{_side}_later_leads")
    for _kind, _methods in (("attitude", _ATTITUDE), ("count", _COUNT)):
        _alike = [holds(f"suit_{_kind}", each) & holds(f"nt_{_kind}", each) for each in _methods]
        _both = _alike[0] | _alike[1]
        _name, _head = f"{_side}_{_kind}", _kind.capitalize()
        for _test, _lead in ((_both, _head), (~_both, f"{_head} vs. {_against}")):
            say("signals", only=_test, **{_name: {k: f"{_lead}: {v}" for k, v in _methods.items()}})
_placed |= {name for name, field in FIELDS.items() if field.kind == "lead" or is_cell(name)}
_placed |= {"partner_lead_signal", "declarer_lead_signal", "suit_discard", "nt_discard"}
say("signals", only=~has("carding_exceptions", "carding_exceptions_2"), carding_except="")
say("signals", trump_suit_preference="Suit preference in trumps",
    special_carding="Special carding: please ask")  # fmt: skip
rest("leads_other", "suit_leads", "nt_leads")
rest("signals", "carding", "signals")
