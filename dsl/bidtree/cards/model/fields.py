"""Every agreement that a card can hold, whichever layout shows it.

The ids and the values of choices are stored in files and links, and are the keywords of
`card(...)`: none may ever be renamed or removed.
"""

from itertools import permutations

from bidtree.cards.model.cells import HEADING, cell_areas
from bidtree.cards.model.values import BadValue, Field, Fields, Value, show
from bidtree.rules.calls import BIDS

AREAS: dict[str, str] = {}
"""The title of each group of fields."""
FIELDS: dict[str, Field] = {}


def area(name: str, title: str, *fields: Field) -> None:
    AREAS[name] = title
    FIELDS.update((field.id, field._replace(area=name)) for field in fields)


def box(name: str, label: str, words: str = "") -> Field:
    return Field(name, "box", label, words=words)


def choice(name: str, label: str, options: str, words: str = "") -> Field:
    return Field(name, "choice", label, options=tuple(options.split(", ")), words=words)


def text(name: str, label: str, words: str = "") -> Field:
    return Field(name, "text", label, words=words)


def note(name: str, label: str = "other") -> Field:
    return Field(name, "text", label, words="{}", note=True)


def span(name: str, label: str, words: str = "") -> Field:
    return Field(name, "range", label, words=words)


def bid(name: str, label: str, lowest: str, highest: str, words: str = "") -> Field:
    useful = BIDS[BIDS.index(lowest) : BIDS.index(highest) + 1]
    return Field(name, "bid", label, options=useful, words=words)


def length(name: str, opening: str) -> Field:
    field = choice(name, f"{opening} length", "5, 4, 3, 2, 1, 0, 0-2, artificial")
    return field._replace(covers={"0-2": ("2", "1", "0")})


def signals(name: str, label: str, words: str = "") -> Field:
    kinds = ("attitude", "count", "suit preference")
    orders = tuple(", ".join(order) for size in (1, 2, 3) for order in permutations(kinds, size))
    covers = {kind: tuple(o for o in orders if o.startswith(f"{kind},")) for kind in kinds}
    return Field(name, "choice", label, options=orders, words=words, covers=covers, ranked=True)


def leads(side: str, holdings: str) -> list[Field]:
    against = "suits" if side == "suit" else "NT"
    return [
        choice(f"{side}_length_lead", "length lead", "4th, 3rd/5th, 3rd/low, attitude",
               f"{{}} vs {against}"),
        *(
            Field(
                f"{side}_lead_{cards.lower()}", "lead", f"from {cards}",
                options=tuple(f"{cards[:i]}[{c}]{cards[i + 1:]}" for i, c in enumerate(cards)),
                words=f"{{}} vs {against}",
            )
            for cards in f"xx xxx xxxx xxxxx Hxx Hxxx Hxxxx {holdings}".split()
        ),
        box(f"{side}_ak_varies", "lead from AK varies", f"AK varies vs {against}"),
        text(f"{side}_ak_note", "how the lead from AK varies", f"AK vs {against}: {{}}"),
        text(f"{side}_later_leads", "after the first trick", f"later vs {against}: {{}}"),
        note(f"{side}_lead_exceptions", "exceptions")._replace(words=f"vs {against}: {{}}"),
    ]  # fmt: skip


def minor(suit: str, opening: str) -> list[Field]:
    return [
        choice(f"{suit}_single_raise", f"single raise of {opening}",
               "non-forcing, invitational+, game forcing", f"{opening} raise {{}}"),
        choice(f"{suit}_jump_raise", f"jump raise of {opening}", RAISES,
               f"{opening} jump raise {{}}"),
        choice(f"{suit}_jump_raise_overcalled", f"jump raise of {opening} after an overcall",
               RAISES, f"{opening} jump raise in comp. {{}}"),
        span(f"{suit}_1nt_range", f"{opening}-1NT"),
        span(f"{suit}_2nt_range", f"{opening}-2NT"),
        text(f"{suit}_responses", f"responses to {opening}", f"{opening}: {{}}"),
    ]  # fmt: skip


def two_bid(name: str, opening: str) -> None:
    area(
        name,
        f"{opening} opening",
        span(f"{name}_range", "range"),
        choice(name, "type", "weak, intermediate, strong, conventional", "{}"),
        *([] if opening == "2♦" else [box(f"{name}_two_suits", "two suits")]),
        note(f"{name}_describe", "description"),
        box(f"{name}_2nt_force", "2NT response is forcing", "2NT forces"),
        box(f"{name}_new_suit_nf", "new suit is not forcing"),
        text(f"{name}_responses", "responses and rebids"),
        note(f"{name}_other"),
    )


def defence(name: str, label: str) -> list[Field]:
    calls = {"double": "double", "2c": "2♣", "2d": "2♦", "2h": "2♥", "2s": "2♠", "2n": "2NT"}
    return [
        text(f"{name}_against", f"{label}used against"),
        *(text(f"{name}_{key}", f"{label}{call}") for key, call in calls.items()),
    ]


TWOS = {"two_diamonds": "2♦", "two_hearts": "2♥", "two_spades": "2♠"}
RAISES = "weak, mixed, invitational, forcing"
CUEBIDS = "michaels, natural, strong takeout, other"
METHODS = "standard, upside-down"
DISCARDS = "lavinthal, odd/even, other"
RAISE_BY_2NT = "limit+, limit, weak, raise, natural"

area("names", "Names", text("names", "both players"), *HEADING)
area(
    "overview",
    "General approach",
    note("approach", "summary"),
    choice("two_over_one", "two over one", "game forcing, forcing unless rebid", "2/1 {}"),
    box("light_openings", "very light openings"),
    box("light_third_hand", "very light in third hand"),
    Field("least_opening", "points", "least balanced opening", words="open {} balanced"),
    Field("least_response", "points", "least balanced response", words="respond with {}"),
    box("forcing_1c", "1♣ is forcing"),
    box("forcing_2c", "2♣ is forcing"),
    box("forcing_twos", "natural two-bids are forcing", "natural 2-bids"),
    box("forcing_other", "another opening is forcing", "other"),
    text("forcing_note", "other forcing openings"),
    note("prepare", "bids to prepare for"),
    note("prepare_2", "bids to prepare for, line 2"),
)
area(
    "notrump",
    "1NT opening",
    span("nt_range", "range"),
    span("nt_range_2", "second range"),
    text("nt_when", "seat or vulnerability of the first range", "1st range: {}"),
    choice("nt_style", "style", "strong, weak, variable", "{} 1NT"),
    choice("nt_same_responses", "same responses to both ranges", "yes, no", "same resp.: {}"),
    box("nt_five_card_major", "five-card major is common"),
    text("nt_system_on", "system on over"),
    choice("nt_2c", "2♣", "stayman, puppet, other"),
    choice("nt_2d", "2♦", "natural, transfer, forcing stayman"),
    text("nt_2d_note", "2♦ means", "2♦ {}"),
    choice("nt_2h", "2♥", "natural, transfer"),
    text("nt_2h_note", "2♥ means", "2♥ {}"),
    choice("nt_2s", "2♠", "natural, transfer", "{}"),
    text("nt_2s_note", "2♠ means"),
    choice("nt_2n", "2NT", "natural, transfer", "{}"),
    text("nt_2n_note", "2NT means"),
    text("nt_3c", "3♣"),
    text("nt_3d", "3♦"),
    text("nt_3h", "3♥"),
    text("nt_3s", "3♠"),
    box("nt_4c_transfer", "4♣ transfer"),
    box("nt_4d_transfer", "4♦ transfer"),
    box("nt_4h_transfer", "4♥ transfer"),
    box("smolen", "Smolen"),
    box("lebensohl", "Lebensohl"),
    text("lebensohl_denies", "Lebensohl: what denies a stopper"),
    box("nt_negative_double", "negative double"),
    text("nt_negative_note", "level of the negative double"),
    box("nt_penalty_double", "penalty double"),
    note("nt_interference", "after interference"),
    note("nt_other"),
    note("nt_other_2", "other, line 2"),
)
area(
    "high_notrump",
    "2NT and 3NT openings",
    span("two_nt_range", "2NT range"),
    box("two_nt_puppet", "puppet Stayman over 2NT"),
    box("two_nt_jacoby", "three-level transfers over 2NT"),
    box("two_nt_texas", "four-level transfers over 2NT"),
    box("two_nt_3s", "2NT-3♠ is conventional", "conventional"),
    text("two_nt_3s_note", "2NT-3♠ means"),
    box("two_nt_negative_double", "negative double after 2NT", "negative double"),
    note("two_nt_other", "2NT, other"),
    box("two_nt_conventional", "2NT is conventional"),
    note("conventional_nt", "conventional notrump openings"),
    note("conventional_nt_2", "conventional notrump openings, line 2"),
    span("three_nt_range", "3NT range"),
    box("three_nt_one_suit", "3NT shows one suit", "one suit"),
    note("three_nt_note", "3NT means"),
)
area(
    "majors",
    "Major openings",
    choice("major_length", "length in 1st and 2nd seat", "4, 5"),
    choice("major_length_3rd", "length in 3rd and 4th seat", "4, 5"),
    choice("major_jump_raise", "jump raise", RAISES),
    choice("major_jump_raise_overcalled", "jump raise after an overcall", RAISES,
           "jump raise in comp. {}"),
    box("major_2nt_raise", "2NT is a raise"),
    box("major_3nt_raise", "3NT is a raise"),
    box("splinters", "splinters"),
    note("major_raises_other", "other raises"),
    choice("major_1nt", "1NT response", "forcing, semi-forcing"),
    box("major_1nt_bypass", "1NT may hide four spades"),
    choice("major_2nt", "natural 2NT", "forcing, invitational", "2NT {}"),
    span("major_2nt_range", "natural 2NT range", "2NT {}"),
    span("major_3nt_range", "natural 3NT range", "3NT {}"),
    box("drury", "Drury"),
    box("drury_reverse", "reverse Drury", "reverse"),
    box("drury_two_way", "two-way Drury"),
    box("drury_fit", "Drury promises a fit", "fit"),
    box("drury_in_competition", "Drury in competition"),
    text("drury_note", "Drury note", "Drury: {}"),
    note("majors_other"),
    note("majors_other_2", "other, line 2"),
)  # fmt: skip
area(
    "minors",
    "Minor openings",
    length("club_length", "1♣"),
    box("club_4432", "1♣ is short only with 4=4=3=2", "short only if 4=4=3=2"),
    length("diamond_length", "1♦"),
    box("diamond_unbalanced", "1♦ is unbalanced"),
    *minor("club", "1♣"),
    text("club_1d", "1♣-1♦"),
    box("club_bypass", "1♣ responses bypass diamonds"),
    box("club_transfers", "transfer responses to 1♣"),
    *minor("diamond", "1♦"),
    box("diamond_same", "responses to 1♦ are as to 1♣", "1♦ as 1♣"),
    note("diamond_other", "1♦, other")._replace(words="1♦: {}"),
    choice("minor_2nt", "2NT response", "forcing, invitational", "2NT {}"),
    span("minor_3nt_range", "3NT response", "3NT {}"),
    box("criss_cross", "jump shift in the other minor is a raise", "jump in other minor raises"),
    note("minor_raises_other", "other raises"),
    note("minors_other"),
)
area(
    "two_clubs",
    "2♣ opening",
    span("two_clubs_range", "range"),
    choice("two_clubs", "type", "very strong, strong, natural, conventional, other", "{}"),
    note("two_clubs_describe", "description"),
    note("two_clubs_describe_2", "description, line 2"),
    choice("two_clubs_2d", "2♦ response", "negative, waiting, steps", "2♦ {}"),
    text("two_clubs_2d_note", "steps", "{}"),
    box("two_clubs_2h_negative", "2♥ is the negative", "2♥ bust"),
    note("two_clubs_responses", "responses and rebids"),
    note("two_clubs_responses_2", "responses and rebids, line 2"),
)
for _two, _opening in TWOS.items():
    two_bid(_two, _opening)
area(
    "other",
    "Other conventional calls",
    choice("new_minor", "new minor forcing", "one-way, two-way"),
    box("xyz", "XYZ"),
    text("new_minor_note", "new minor note", "NMF: {}"),
    box("weak_jump_shifts_in_competition", "weak jump shifts in competition", "weak in comp."),
    box("weak_jump_shifts", "weak jump shifts without competition", "weak uncontested"),
    text("jump_shift_note", "jump shifts"),
    choice("fourth_suit", "fourth suit forcing", "one round, game"),
    text("fourth_suit_note", "fourth suit note", "4th suit: {}"),
    text("vs_strong_opening", "against a strong opening", "vs strong opening: {}"),
    note("other_calls"),
    note("other_calls_2", "other, line 2"),
)
area(
    "doubles",
    "Doubles",
    choice("overcall_double", "after an overcall", "negative, penalty"),
    bid("negative_thru", "negative through", "2D", "7S"),
    note("penalty_double_note", "when it is for penalty")._replace(words="penalty: {}"),
    box("responsive_double", "responsive"),
    bid("responsive_thru", "responsive through", "2D", "7S"),
    box("maximal_double", "maximal"),
    box("support_double", "support double"),
    bid("support_thru", "support through", "1S", "3S"),
    box("support_redouble", "support redouble"),
    box("card_showing_double", "card-showing"),
    box("offshape_double", "minimum off-shape takeout", "may be off-shape"),
    text("takeout_style", "takeout style", "T/O: {}"),
    note("doubles_other"),
)
area(
    "overcalls",
    "Overcalls",
    span("overcall_range", "one-level range"),
    span("overcall_2_range", "two-level range", "2 level {}"),
    box("overcall_four_cards", "often four cards"),
    box("light_overcalls", "very light overcalls"),
    choice("advance_new_suit", "new suit in reply", "forcing, constructive, non-forcing"),
    box("advance_transfers", "transfers in reply"),
    choice("advance_jump_raise", "jump raise", RAISES),
    text("advance_cuebid", "cuebid in reply", "cuebid {}"),
    box("advance_cuebid_support", "cuebid shows support"),
    note("overcalls_other"),
    choice("jump_overcall", "jump overcall", "weak, intermediate, strong"),
    box("jump_overcall_conventional", "conventional jump overcall", "conventional"),
    note("jump_overcall_note", "jump overcall note"),
)
area(
    "preempts",
    "Opening preempts",
    choice("preempt_style", "style", "sound, light, very light", "{}"),
    note("preempt_3_style", "three-level style"),
    note("preempt_3_style_2", "three-level style, line 2"),
    text("preempt_3_responses", "three-level responses", "3 level: {}"),
    text("preempt_4_style", "four-level style", "4 level: {}"),
    text("preempt_4_responses", "four-level responses", "over 4 level: {}"),
    box("namyats", "4♣ and 4♦ are transfers", "4♣/4♦ = strong 4♥/4♠"),
    note("preempts_other"),
)
area(
    "cuebids",
    "Direct cuebids",
    choice("cuebid_minor", "over a minor", CUEBIDS, "♣♦ {}"),
    choice("cuebid_major", "over a major", CUEBIDS, "♥♠ {}"),
    choice("cuebid_artificial", "over an artificial bid", CUEBIDS, "vs artificial {}"),
    choice("cuebid_quasi", "over a minor that may be short", CUEBIDS, "vs short minor {}"),
    note("cuebid_note", "description"),
)
area(
    "nt_overcalls",
    "Notrump overcalls",
    span("nt_overcall_range", "direct 1NT"),
    box("nt_overcall_systems_on", "systems on"),
    box("nt_overcall_conventional", "1NT is conventional"),
    note("nt_overcall_note", "conventional 1NT"),
    span("nt_balance_range", "balancing 1NT"),
    box("nt_balance_systems_on", "systems on after balancing"),
    choice("jump_2nt", "jump to 2NT", "two lowest, minors", "2NT {}"),
    box("jump_2nt_conventional", "another conventional 2NT", "2NT conventional"),
    note("jump_2nt_note", "2NT, other"),
)
area(
    "vs_notrump",
    "Defence to 1NT",
    *defence("vs_nt", ""),
    *defence("vs_nt2", "second defence, "),
    note("vs_nt_other"),
    note("vs_nt_other_2", "other, line 2"),
)
area(
    "vs_double",
    "Over their takeout double",
    box("vs_double_forcing_1", "new suit forcing at the one level", "1-level suit forces"),
    box("vs_double_forcing_2", "new suit forcing at the two level"),
    box("vs_double_transfers", "transfer responses"),
    text("vs_double_transfer_note", "transfers", "transfers: {}"),
    choice("vs_double_jump_shift", "jump shift", "weak, invitational, forcing, fit"),
    choice("vs_double_redouble", "redouble", "10+, conventional"),
    text("vs_double_redouble_note", "redouble means", "redouble: {}"),
    choice("vs_double_major_2nt", "2NT over a major", RAISE_BY_2NT, "♥♠ 2NT {}"),
    span("vs_double_major_range", "range of 2NT over a major", "♥♠ 2NT {}"),
    choice("vs_double_minor_2nt", "2NT over a minor", RAISE_BY_2NT, "♣♦ 2NT {}"),
    span("vs_double_minor_range", "range of 2NT over a minor", "♣♦ 2NT {}"),
    note("vs_double_other"),
)
area(
    "vs_preempts",
    "Over their preempts",
    choice("vs_preempt_double", "double", "takeout, penalty"),
    bid("vs_preempt_thru", "takeout through", "2S", "7S"),
    text("vs_preempt_takeout", "conventional takeout", "takeout: {}"),
    box("vs_preempt_lebensohl", "Lebensohl 2NT response"),
    text("vs_preempt_lebensohl_note", "Lebensohl note"),
    text("vs_preempt_2nt", "2NT overcall", "2NT {}"),
    text("vs_preempt_cuebid", "cuebid"),
    text("vs_preempt_jumps", "jump overcalls", "jumps {}"),
    note("vs_preempts_other"),
)
area(
    "slams",
    "Slam conventions",
    box("gerber", "Gerber"),
    box("gerber_nt_sequence", "Gerber later in notrump auctions"),
    box("gerber_suit_sequence", "Gerber in suit auctions"),
    text("gerber_note", "Gerber note", "Gerber: {}"),
    choice("ace_ask", "4NT", "blackwood, 0314, 1430"),
    text("ace_ask_note", "4NT note", "4NT: {}"),
    text("control_bids", "control bids", "control bids: {}"),
    box("dopi", "DOPI"),
    box("depo", "DEPO"),
    bid("depo_level", "DEPO from", "5C", "7S", "DEPO from {}"),
    box("ropi", "ROPI"),
    text("slam_interference", "against interference", "vs interference: {}"),
    note("slams_other"),
    note("slams_other_2", "other, line 2"),
)
area(
    "suit_leads",
    "Leads against suits",
    *leads("suit", "AKx KQx QJx JT9 T9x KQT9 KJTx KT9x QT9x"),
    box("suit_small_from_xx", "small from a doubleton"),
)
area(
    "nt_leads",
    "Leads against notrump",
    *leads("nt", "AKJx AQJx AJT9 AT9x KQJx KQT9 KT9x QJTx QT9x JT9x T9xx"),
    box("nt_second_from_xxxx", "second from four or more small", "2nd from xxxx(+) vs NT"),
)
area(
    "carding",
    "Carding",
    choice("suit_attitude", "attitude against suits", METHODS, "{} attitude vs suits"),
    choice("suit_count", "count against suits", METHODS, "{} count vs suits"),
    choice("nt_attitude", "attitude against notrump", METHODS, "{} attitude vs NT"),
    choice("nt_count", "count against notrump", METHODS, "{} count vs NT"),
    box("carding_except", "there are exceptions"),
    note("carding_exceptions", "exceptions"),
    note("carding_exceptions_2", "exceptions, line 2"),
    box("smith_suits", "Smith echo against suits"),
    box("smith_nt", "Smith echo against notrump"),
    box("smith_reverse", "reverse Smith"),
    text("smith_note", "Smith echo note", "{}"),
    box("trump_suit_preference", "trump suit preference", "suit preference"),
    text("trump_signals", "trump signals", "trumps: {}"),
    box("foster_suits", "Foster echo against suits", "Foster vs suits"),
    box("foster_nt", "Foster echo against notrump", "Foster vs NT"),
    note("carding_other"),
    box("special_carding", "special carding, please ask", "please ask"),
)
area(
    "signals",
    "Signals and discards",
    signals("partner_lead_signal", "to partner's lead"),
    signals("declarer_lead_signal", "to declarer's lead", "{} to declarer"),
    note("signal_exceptions", "exceptions"),
    choice("discard_style", "first discard", METHODS, "{} discards"),
    choice("suit_discard", "first discard against suits", DISCARDS, "{} vs suits"),
    choice("nt_discard", "first discard against notrump", DISCARDS, "{} vs NT"),
    note("discard_note", "other discards"),
    note("discard_note_2", "other discards, line 2"),
)
for _name, _title, _cells in cell_areas():
    area(_name, _title, *_cells)


def find(name: str) -> Field:
    """The field of that name, or an error that offers the nearest."""
    if name in FIELDS:
        return FIELDS[name]
    from difflib import get_close_matches

    near = get_close_matches(name.lower(), FIELDS, n=1)
    guess = f"; did you mean {near[0]}?" if near else ""
    raise BadValue(f"the card has no field {name!r}{guess}")


def title(name: str) -> str:
    """A field's name in full, for a message or a report."""
    field = FIELDS[name]
    return "Names" if name == "names" else f"{AREAS[field.area]}: {field.label}"


def in_order(fields: Fields) -> Fields:
    return {name: fields[name] for name in FIELDS if name in fields}


def card_changes(before: Fields, after: Fields) -> list[tuple[str, str, str]]:
    """The title of each field that differs, with its old and new value. An empty field is ""."""
    return [
        (title(name), *_difference(field, before.get(name, False), after.get(name, False)))
        for name, field in FIELDS.items()
        if before.get(name) != after.get(name)
    ]


def _difference(field: Field, before: Value, after: Value) -> tuple[str, str]:
    """Of a cell, only the lines that differ."""
    if field.kind != "cell":
        return show(field, before), show(field, after)
    old, new = (show(field, value).splitlines() for value in (before, after))
    gone, come = [line for line in old if line not in new], [n for n in new if n not in old]
    return (
        (" | ".join(gone), " | ".join(come)) if gone or come else (" | ".join(old), " | ".join(new))
    )
