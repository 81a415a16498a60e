"""The card that the ACBL introduced in 2022."""

from bidtree.cards.model.layouts.markup import Json, block, columns, layout, section
from bidtree.cards.model.logic import has, holds, says


def _raises(name: str, ink: str = "") -> str:
    return f"[Wk:{name}=weak]{ink} [Mixed:{name}=mixed]{ink} [Inv:{name}=invitational]"


def _lengths(name: str, after_3: str = "", after_2: str = "") -> str:
    return (
        f"Min Length: [5:{name}=5] [4:{name}=4] [3:{name}=3] {after_3} [NF 2:{name}=2]b "
        f"{after_2} [NF 1:{name}=1]b [NF 0:{name}=0]b [Art F:{name}=artificial]r"
    )


def _minor_raises(suit: str, top: float, bottom: float) -> Json:
    single = f"{suit}_single_raise"
    return block(
        (430, 576, top, bottom),
        f"*Raises* >> Single: [NF:{single}=non-forcing] [Inv+:{single}=invitational+]r "
        f"[GF:{single}=game forcing]r",
        f">> Jump: {_raises(f'{suit}_jump_raise', 'r')}",
        f">> After Overcall: {_raises(f'{suit}_jump_raise_overcalled')}",
    )


def _response(call: str, name: str) -> str:
    return f"{call}: | [Nat:{name}=natural] [Tfr:{name}=transfer]b Other {{{name}_note}}r"


def _two_bid(name: str, call: str, top: int, bottom: int) -> Json:
    last = f"[Conv:{name}=conventional]r" if call == "2♦" else f"[2 Suits:{name}_two_suits]r"
    return section(
        "2 LEVEL", "two_bids", (288, 576, top, bottom),
        f"^{call}^ {{{name}_range}} {{{name}_describe}} [New Suit NF:{name}_new_suit_nf]r",
        f"[Wk:{name}=weak] [Int:{name}=intermediate]r [Str:{name}=strong]r {last} "
        f"Rebids over 2NT: {{{name}_responses}} Other {{{name}_other:24}}r",
        strip="continued",
    )  # fmt: skip


def _cuebids(label: str, values: str, ink: str) -> str:
    return (
        f"{label} | [:cuebid_artificial={values}] | [:cuebid_quasi={values}] "
        f"| [:cuebid_minor={values}]{ink} | [:cuebid_major={values}]{ink}"
    )


def _2nt_over(label: str, suit: str) -> str:
    name = f"vs_double_{suit}"
    return (
        f">> {label} | [:{name}_2nt=natural] | [:{name}_2nt=raise,limit+?,limit?,weak?]r "
        f"| {{{name}_range}}"
    )


def _method(label: str, kind: str, value: str) -> str:
    return f"[:suit_{kind}={value}] | {label} | [:nt_{kind}={value}]"


def _signal(label: str) -> str:
    value = label.lower()
    return f">> [:declarer_lead_signal={value}] | {label} | [:partner_lead_signal={value}] >>"


def _leads(side: str, left: int, small: str, ace_king: str, honours: str, interior: str) -> Json:
    def holdings(row: str) -> str:
        pairs = (cards.rpartition("=") for cards in row.split())
        return " >> ".join(
            f"{{{side}_lead_{name or cards.replace('[', '').replace(']', '').lower()}:{cards}}}"
            for name, _, cards in pairs
        )

    style = f"{side}_length_lead"
    return section(
        "LEADS vs SUITS" if side == "suit" else "LEADS vs NT", "leads",
        (left, left + 144, 479, 612),
        "=*CIRCLE CARD LED* (if not bold):",
        f"*Length Leads:* [4th:{style}=4th] [3rd/5th:{style}=3rd/5th] [3rd/Low:{style}=3rd/low]",
        f">> [Attitude:{style}=attitude] {small}",
        f">> {holdings('[x]x xxx xxxx xxxxx')} >>",
        f">> {holdings('Hxx Hxxx Hxxxx')} >>",
        f"After 1st Trick {{{side}_later_leads}}",
        "*Honor Leads:*",
        f"{holdings(ace_king)} (+) [Varies:{side}_ak_varies] {{{side}_ak_note}}",
        f">> {holdings(honours)} >>",
        "*Interior Seq:*",
        f">> {holdings(interior)} >>",
        f"Exceptions {{{side}_lead_exceptions}}",
        strip="dark" if side == "suit" else "light",
    )  # fmt: skip


_OPENINGS = [
    section("Names", "names", (288, 576, 0, 21), "{?} {names}"),
    section(
        "OVERVIEW", "overview", (288, 576, 21, 80),
        "General Approach {approach}",
        "Min Expected HCP when Balanced: Opening {least_opening} Responding {least_response}",
        "Forcing Open: [1♣:forcing_1c]r [2♣:forcing_2c] Other {forcing_note}r 1NT Open: "
        "[Str:nt_style=strong] [Wk:nt_style=weak] [Variable:nt_style=variable]",
        "Bids That May Require Preparation {prepare}",
        "{prepare_2}",
        strip="dark",
    ),
    section(
        "MINORS", "minors", (288, 576, 80, 147),
        block(
            (297, 576, 80, 115),
            "^1♣^ " + _lengths("club_length", after_2="( [4432 only:club_4432]b )"),
            "Resp {club_responses} [Transfer Resp:club_transfers]b",
            "{minors_other}",
        ),
        block(
            (297, 430, 113, 147),
            "1♦ {club_1d} [Bypass 5+:club_bypass]",
            "1NT {club_1nt_range}",
            "2NT {club_2nt_range}",
        ),
        _minor_raises("club", 113, 147),
        strip="light",
    ),
    section(
        "MINORS", "minors", (288, 576, 147, 212),
        block(
            (297, 576, 147, 181),
            "^1♦^ " + _lengths("diamond_length", after_3="[Unbal:diamond_unbalanced]"),
            "Resp {diamond_responses} [Same as over 1♣:diamond_same]",
            "{diamond_other}",
        ),
        block((297, 430, 179, 202), "1NT {diamond_1nt_range}", "2NT {diamond_2nt_range}"),
        _minor_raises("diamond", 179, 212),
        strip="continued",
    ),
    section(
        "MAJORS", "majors", (288, 576, 212, 289),
        block(
            (297, 430, 212, 276),
            "^1♥/♠^",
            "1st/2nd Length: [4:major_length=4] [5:major_length=5]",
            "3rd/4th Length: [4:major_length_3rd=4] [5:major_length_3rd=5]",
            '"1NT:"b [F:major_1nt=forcing]b [Semi-F:major_1nt=semi-forcing]b '
            "[Bypass ♠:major_1nt_bypass]b",
            "Other {majors_other}r",
        ),
        block(
            (430, 576, 212, 276),
            '"Art Raises:"r [2NT:major_2nt_raise]r [3NT:major_3nt_raise]r [Splinter:splinters]r',
            "Other {major_raises_other}r",
            '"Drury:"r [2♣:drury]r [2♦:drury_two_way]r [In Comp:drury_in_competition]r '
            "{drury_note}r",
            f">> Jump Raise: {_raises('major_jump_raise', 'r')}",
            f">> After Overcall: {_raises('major_jump_raise_overcalled')}",
        ),
        block((297, 576, 274, 289), "{majors_other_2}r"),
        strip="dark",
    ),
    section(
        "NOTRUMP", "notrump", (288, 576, 289, 396),
        block(
            (297, 576, 289, 305),
            "^1NT^b {nt_range}b (Seat/Vul {nt_when} ) *1NT*b {nt_range_2}b (Same Resp: "
            "[Y:nt_same_responses=yes] [N:nt_same_responses=no] )",
        ),
        block(
            (297, 456, 303, 383),
            "[5-Card Major:nt_five_card_major] Sys On vs {nt_system_on}",
            *columns(
                "17 0",
                "2♣: | [Stayman:nt_2c=stayman] [Puppet:nt_2c=puppet] [Other:nt_2c=other]r >>",
                _response("2♦", "nt_2d"),
                _response("2♥", "nt_2h"),
                _response("2♠", "nt_2s"),
                _response("2NT", "nt_2n"),
            ),
            "[Smolen:smolen]r Tfr: [4♣:nt_4c_transfer]b [4♦:nt_4d_transfer]b [4♥:nt_4h_transfer]b",
        ),
        block(
            (456, 576, 303, 383),
            "3♣ {nt_3c}",
            "3♦ {nt_3d}",
            "3♥ {nt_3h}",
            "3♠ {nt_3s}",
            "Other {nt_other}r",
            "{nt_other_2}r",
        ),
        block(
            (297, 576, 381, 396),
            "Dbl: [Neg:nt_negative_double] {nt_negative_note:34} [Pen:nt_penalty_double] "
            "Other {nt_interference}r [Lebensohl:lebensohl]r : {lebensohl_denies:44}r",
        ),
        strip="light",
    ),
    section(
        "NOTRUMP", "notrump", (288, 576, 396, 423),
        "^2NT^ {two_nt_range} [Puppet:two_nt_puppet] [3♠:two_nt_3s]r {two_nt_3s_note}r",
        "[Conv:two_nt_conventional]r {conventional_nt}r Tfr: [3Lvl:two_nt_jacoby]b "
        "[4Lvl:two_nt_texas]b [Neg Dbl:two_nt_negative_double] Other {two_nt_other}r",
        strip="continued",
    ),
    section(
        "NOTRUMP", "notrump", (288, 576, 423, 440),
        "^3NT^ {three_nt_range} [One Suit:three_nt_one_suit]r {three_nt_note}r",
        strip="continued",
    ),
    section(
        "2 LEVEL", "two_bids", (288, 576, 440, 473),
        block(
            (297, 464, 440, 473),
            "^2♣^ {two_clubs_range} {two_clubs_describe}r",
            "[Very Str:two_clubs=very strong] [Str:two_clubs=strong]r [Nat:two_clubs=natural]r "
            "[Conv:two_clubs=conventional]r {two_clubs_describe_2}r",
        ),
        block(
            (462, 576, 440, 473),
            "2♦ [Neg:two_clubs_2d=negative] [Waiting:two_clubs_2d=waiting]",
            "[Steps:two_clubs_2d=steps]r {two_clubs_2d_note}r [2♥ Neg:two_clubs_2h_negative]r",
            "Other {two_clubs_responses}r",
        ),
        strip="dark",
    ),
    _two_bid("two_diamonds", "2♦", 473, 502),
    _two_bid("two_hearts", "2♥", 502, 532),
    _two_bid("two_spades", "2♠", 532, 561),
    section(
        "OTHER", "other", (288, 576, 561, 612),
        "Jump Shift Resp {jump_shift_note}",
        "Vs (Very)Str Open {vs_strong_opening}r [NMF:new_minor=one-way]r "
        "[2Way NMF:new_minor=two-way]r [XYZ:xyz]r 4thSF: [1Rnd:fourth_suit=one round]r "
        "[GF:fourth_suit=game]r",
        "{other_calls}r",
        "{other_calls_2}r",
        strip="light",
    ),
]  # fmt: skip

_DEFENCE = [
    section(
        "DOUBLES", "doubles", (0, 144, 0, 66),
        "[Negative:overcall_double=negative] Thru {negative_thru} >> "
        "[Penalty:overcall_double=penalty]r",
        "[Responsive:responsive_double] Thru {responsive_thru} >> [Maximal:maximal_double]",
        "[Support:support_double] Thru {support_thru} >> [Rdbl:support_redouble]",
        "T/O Style {takeout_style}",
        "Other {doubles_other}r",
        strip="dark",
    ),
    section(
        "OVERCALLS", "overcalls", (0, 144, 66, 167),
        "1-Lvl {overcall_range} >> [Often 4 Cards:overcall_four_cards]",
        "2-Lvl {overcall_2_range}",
        "Jump Overcalls: [Wk:jump_overcall=weak] [Int:jump_overcall=intermediate]r "
        "[Str:jump_overcall=strong]r",
        "[Conv:jump_overcall_conventional]r {jump_overcall_note}r",
        "*Responses*",
        "New Suit: [F:advance_new_suit=forcing] [NFConst:advance_new_suit=constructive] "
        "[NF:advance_new_suit=non-forcing] [Tfr:advance_transfers]b",
        f"Jump Raise: {_raises('advance_jump_raise')}",
        "Cuebids {advance_cuebid} [Support:advance_cuebid_support]",
        "Other {overcalls_other}r",
        strip="light",
    ),
    section(
        "DIRECT CUEBIDS", "cuebids", (0, 144, 167, 246),
        *columns(
            "33 0 0 0 0",
            "Vs: | Art | Quasi | Nat | Nat",
            "| ♣♦ | ♣♦ | ♣♦ | ♥♠",
            _cuebids("Michaels", "michaels", ""),
            _cuebids("Natural", "natural", "r"),
            _cuebids("Other", "other,strong takeout?", "r"),
        ),
        "Describe {cuebid_note}r",
        strip="dark",
    ),
    section(
        "PREEMPTS", "preempts", (0, 144, 246, 320),
        "3-Level Style (Seat/Vul) {preempt_3_style}",
        "{preempt_3_style_2}",
        "Resp {preempt_3_responses}",
        "---4-Level Style {preempt_4_style}",
        "Resp {preempt_4_responses}",
        "[4♣/4♦ Tfr:namyats]b Other {preempts_other}r",
        strip="light",
    ),
    section(
        "NT OVERCALLS", "nt_overcalls", (144, 288, 0, 66),
        "Direct 1NT {nt_overcall_range} >> [Systems On:nt_overcall_systems_on]",
        "Balance 1NT {nt_balance_range} >> [Systems On:nt_balance_systems_on]",
        "[Conv:nt_overcall_conventional]r {nt_overcall_note}",
        "Jump to 2NT: [2 Lowest Unbid:jump_2nt=two lowest]",
        "Other {jump_2nt_note}r",
        strip="light",
    ),
    section(
        "vs 1NT OPENING", "vs_notrump", (144, 288, 66, 167),
        *columns(
            "15 0 19 0",
            *(
                f"{label} | {{vs_nt_{call}}} | {label} | {{vs_nt2_{call}}}"
                for label, call in {
                    "Vs": "against", "Dbl": "double", "2♣": "2c", "2♦": "2d", "2♥": "2h",
                    "2♠": "2s", "2NT": "2n",
                }.items()
            ),
        ),
        "Other {vs_nt_other}r",
        strip="dark",
    ),
    section(
        "vs TAKEOUT DBL", "vs_double", (144, 288, 167, 246),
        "New Suit F: [2 Lvl:vs_double_forcing_2] [Tfr:vs_double_transfers]b "
        "{vs_double_transfer_note}b",
        "Jump Shift: [Wk:vs_double_jump_shift=weak] [Inv:vs_double_jump_shift=invitational] "
        "[F:vs_double_jump_shift=forcing] [Fit:vs_double_jump_shift=fit]r",
        "Rdbl: [10+:vs_double_redouble=10+] [Conv:vs_double_redouble=conventional]r "
        "{vs_double_redouble_note}r",
        *columns(
            "34 20 24 0",
            "2NT Over: | Nat | Raise | Range",
            _2nt_over("♣♦", "minor"),
            _2nt_over("♥♠", "major"),
        ),
        "Other {vs_double_other}r",
        strip="light",
    ),
    section(
        "vs PREEMPTS", "vs_preempts", (144, 288, 246, 320),
        "2NT Overcall {vs_preempt_2nt}",
        "T/O Dbl Thru {vs_preempt_thru} >> [Penalty:vs_preempt_double=penalty]r",
        "[2NT Lebensohl Resp:vs_preempt_lebensohl]r {vs_preempt_lebensohl_note}r",
        "Cuebid {vs_preempt_cuebid}",
        "Jump Overcalls {vs_preempt_jumps}",
        "Other {vs_preempts_other}r",
        strip="dark",
    ),
    section(
        "SLAMS", "slams", (0, 288, 320, 378),
        "4♣ Gerber: [Directly Over NT:gerber] [Over NT Seq:gerber_nt_sequence] "
        "[Non-NT Seq:gerber_suit_sequence] {gerber_note}",
        "4NT: [Blackwood:ace_ask=blackwood] [RKC 0314:ace_ask=0314] [RKC 1430:ace_ask=1430] "
        "{ace_ask_note}",
        "Control Bids {control_bids}",
        "Vs Interference {slam_interference}",
        "Other {slams_other}",
        strip="dark",
    ),
    section(
        "CARDING", "carding", (0, 144, 378, 479),
        *columns(
            "18 0 14",
            "*Suits* | | *NT*",
            _method("Standard – Attitude", "attitude", "standard"),
            _method("Standard – Count", "count", "standard"),
            _method("Upside Down – Attitude", "attitude", "upside-down"),
            _method("Upside Down – Count", "count", "upside-down"),
        ),
        "Exceptions {carding_exceptions}",
        "Other Carding: {carding_other}",
        "Smith Echo: [Suits:smith_suits] [NT:smith_nt] [Reverse:smith_reverse]",
        "{smith_note}",
        "Trump Signals {trump_signals}",
        strip="light",
    ),
    section(
        "SIGNALS", "signals", (144, 288, 378, 479),
        "=*Primary Signals to:*",
        "Declarer’s Lead >> Partner’s Lead",
        *columns("26 0 26", *map(_signal, ("Attitude", "Count", "Suit Preference"))),
        "Exceptions {signal_exceptions}",
        "*First Discard:* [Std:discard_style=standard] [Upside Down:discard_style=upside-down]",
        ">> [Lavinthal:suit_discard=lavinthal&nt_discard=lavinthal] "
        "[Odd/Even:suit_discard=odd/even&nt_discard=odd/even] "
        "[Other:suit_discard=other&nt_discard=other]",
        "{discard_note}",
        "{discard_note_2}",
        strip="dark",
    ),
    _leads("suit", 0, "[Small from xx:suit_small_from_xx]", "AKx",
           "[K]Qx [Q]Jx jt9=[J]Tx [T]9x", "K[J]Tx K[T]9x Q[T]9x"),
    _leads("nt", 144, "[2nd from xxxx(+):nt_second_from_xxxx]", "akjx=AKxx",
           "[K]QJx K[Q]T9 [Q]JTx [J]T9x", "A[Q]Jx ajt9=A[J]Tx K[T]9x Q[T]9x"),
]  # fmt: skip

LAYOUT = layout(
    "2022",
    _OPENINGS + _DEFENCE,
    words={
        "approach": "@overview",
        "forcing_note": "forcing_twos forcing_other",
        "nt_other_2": "@notrump",
        "nt_2d_note": "nt_2d",
        "two_nt_other": "@high_notrump",
        "majors_other_2": "@majors",
        "drury_note": "drury_reverse drury_fit",
        "club_responses": "@minors",
        "diamond_responses": "diamond_length diamond_jump_raise diamond_jump_raise_overcalled",
        "two_clubs_describe_2": "two_clubs",
        "two_clubs_responses": "@two_clubs",
        "two_diamonds_responses": "@two_diamonds",
        "two_hearts_describe": "two_hearts",
        "two_hearts_responses": "@two_hearts",
        "two_spades_describe": "two_spades",
        "two_spades_responses": "@two_spades",
        "jump_shift_note": "weak_jump_shifts weak_jump_shifts_in_competition",
        "other_calls_2": "@other",
        "takeout_style": "card_showing_double offshape_double",
        "doubles_other": "@doubles",
        "overcalls_other": "@overcalls",
        "preempt_3_style": "@preempts",
        "cuebid_note": "@cuebids",
        "jump_2nt_note": "@nt_overcalls",
        "vs_nt_other": "@vs_notrump",
        "vs_double_other": "@vs_double",
        "vs_preempts_other": "@vs_preempts",
        "slam_interference": "dopi depo depo_level ropi",
        "slams_other": "@slams",
        "suit_lead_exceptions": "@suit_leads",
        "nt_lead_exceptions": "@nt_leads",
        "carding_exceptions": "carding_except carding_exceptions_2",
        "trump_signals": "trump_suit_preference",
        "carding_other": "@carding",
        "discard_note_2": "@signals",
    },
    implied={
        "two_over_one": holds("two_over_one", "game forcing") & says("approach", "2/1"),
        "light_openings": says("approach", "Light style"),
        "light_third_hand": says("approach", "Light style"),
        "depo": has("depo_level"),
        "forcing_other": has("forcing_note"),
        "two_clubs": has("two_clubs_describe", "two_clubs_describe_2"),
        **{
            f"{two}_2nt_force": says(f"{two}_responses", "feature", "Ogust")
            for two in ("two_diamonds", "two_hearts", "two_spades")
        },
        "jump_2nt_conventional": has("jump_2nt_note"),
        "vs_preempt_double": has("vs_preempt_thru"),
        "vs_double_forcing_1": has("vs_double_forcing_2"),
        "vs_double_major_2nt": holds("vs_double_major_2nt", "limit+")
        & has("vs_double_major_range"),
        "vs_double_minor_2nt": holds("vs_double_minor_2nt", "limit+")
        & has("vs_double_minor_range"),
        "carding_except": has("carding_exceptions", "carding_exceptions_2"),
        "suit_lead_kqt9": holds("suit_lead_kqt9", "K[Q]T9") & holds("suit_lead_kqx", "K[Q]x"),
    },
)
