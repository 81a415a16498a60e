"""The classic card, with the rows and colours of its 2023 revision."""

from bidtree.cards.model.layouts.markup import Json, block, columns, layout, section
from bidtree.cards.model.logic import has, holds, same, says


def _minors(label: str, ending: str, value: str, ink: str = "") -> str:
    return f"[{label}:club_{ending}={value}~diamond_{ending}={value}]{ink}"


def _two_bid(name: str, call: str, top: int, bottom: int) -> Json:
    return section(
        call,
        "two_bids",
        (286, 571, top, bottom),
        *columns(
            "119 58 0",
            f"{{?}} {{{name}_range}} HCP | {{{name}_describe}} | {{{name}_responses}}",
        ),
        f"Natural: [Weak:{name}=weak] [Intermediate:{name}=intermediate]r "
        f"[Strong:{name}=strong]r [Conv.:{name}=conventional]r >> "
        f"[2NT Force:{name}_2nt_force] [New Suit NF:{name}_new_suit_nf]r",
    )


def _cuebids(label: str, value: str, ink: str) -> str:
    return (
        f"{label} | [:cuebid_minor={value}]{ink} | [:cuebid_major={value}]{ink} "
        f"| [:cuebid_artificial={value}]"
    )


def _length(call: str, name: str) -> str:
    return f"{call} | [:{name}=4] | [:{name}=3] | [:{name}=0-2,2,1,0]b | [:{name}=artificial]r"


def _2nt_over(label: str, name: str) -> str:
    return f'"{label}"r | [:{name}=limit+]r | [:{name}=limit]r | [:{name}=weak]r'


def _leads(side: str, *rows: str) -> list[str]:
    def holding(cards: str) -> str:
        name = cards.replace("[", "").replace("]", "").lower()
        return f"{{{side}_lead_{name}:{cards}}}"

    return columns("33 0", *(" | ".join(map(holding, row.split())) for row in rows))


_DEFENCE = [
    section(
        "SPECIAL DOUBLES", "doubles", (4, 145, 4, 95),
        "={?}",
        "After Overcall: [Penalty:overcall_double=penalty]r {penalty_double_note}r",
        "[Negative:overcall_double=negative] thru {negative_thru}",
        "[Responsive:responsive_double] thru {responsive_thru} >> [Maximal:maximal_double]",
        "Support: [Dbl.:support_double] thru {support_thru} >> [Redbl:support_redouble]",
        "[Card-showing:card_showing_double] >> [Min. Offshape T/O:offshape_double]",
        "{doubles_other}r",
    ),
    section(
        "SIMPLE OVERCALL", "overcalls", (4, 145, 95, 184),
        "={?}",
        "1 level {overcall_range} HCP (usually)",
        "[often 4 cards:overcall_four_cards] >> [very light style:light_overcalls]",
        "---=*Responses*",
        "New Suit: [Forcing:advance_new_suit=forcing] [NFConst:advance_new_suit=constructive] "
        "[NF:advance_new_suit=non-forcing]",
        "Jump Raise: [Forcing:advance_jump_raise=forcing] [Inv.:advance_jump_raise=invitational] "
        "[Weak:advance_jump_raise=weak]",
        "{overcalls_other}r",
    ),
    section(
        "JUMP OVERCALL", "overcalls", (4, 145, 184, 224),
        "={?}",
        "[Strong:jump_overcall=strong]r >> [Intermediate:jump_overcall=intermediate]r >> "
        "[Weak:jump_overcall=weak]",
        "{jump_overcall_note}r",
    ),
    section(
        "OPENING PREEMPTS", "preempts", (4, 145, 224, 277),
        "={?}",
        *columns(
            "34 30 28 0",
            "| Sound | Light | Very Light",
            "3/4-bids | [:preempt_style=sound] | [:preempt_style=light] "
            "| [:preempt_style=very light]",
        ),
        "Conv./Resp. {preempts_other}r",
    ),
    section(
        "DIRECT CUEBID", "cuebids", (4, 145, 277, 353),
        "={?}",
        *columns(
            "42 27 27 0",
            "OVER: | Minor | Major | Artif.Bids",
            _cuebids("Natural", "natural", "r"),
            _cuebids("Strong T/O", "strong takeout", "r"),
            _cuebids("Michaels", "michaels", ""),
        ),
        "{cuebid_note}r",
    ),
    section(
        "NOTRUMP OVERCALLS", "nt_overcalls", (145, 286, 4, 81),
        "={?}",
        "Direct: {nt_overcall_range} >> [Systems on:nt_overcall_systems_on]",
        "[Conv.:nt_overcall_conventional]r {nt_overcall_note}r",
        "Balancing: {nt_balance_range}",
        "Jump to 2NT: [2 Lowest:jump_2nt=two lowest] [Minors:jump_2nt=minors]r",
        "[Conv.:jump_2nt_conventional]r {jump_2nt_note}r",
    ),
    section(
        "DEFENSE VS NOTRUMP", "vs_notrump", (145, 286, 81, 188),
        "={?}",
        *columns(
            "16 0 0",
            *(
                f"{label} | {{vs_nt_{call}}} | {{vs_nt2_{call}}}"
                for label, call in {
                    "vs:": "against", "2♣": "2c", "2♦": "2d", "2♥": "2h", "2♠": "2s",
                    "Dbl:": "double",
                }.items()
            ),
        ),
        "Other {vs_nt_other}r",
        "{vs_nt_other_2}r",
    ),
    section(
        "OVER OPP’S T/O DOUBLE", "vs_double", (145, 286, 188, 289),
        "={?}",
        "New Suit Forcing: [1 level:vs_double_forcing_1] [2 level:vs_double_forcing_2]",
        "Jump Shift: [Forcing:vs_double_jump_shift=forcing] "
        "[Inv.:vs_double_jump_shift=invitational] [Weak:vs_double_jump_shift=weak]",
        "[Redbl implies no fit:vs_double_redouble=10+] >> [Transfer Resp.:vs_double_transfers]b",
        *columns(
            "42 0 0 0",
            '"2NT Over"r | "Limit+"r | "Limit"r | "Weak"r',
            _2nt_over("Majors", "vs_double_major_2nt"),
            _2nt_over("Minors", "vs_double_minor_2nt"),
        ),
        "Other {vs_double_other}r",
    ),
    section(
        "VS Opening Preempts Double Is", "vs_preempts", (145, 286, 289, 353),
        "={?}",
        "[Takeout:vs_preempt_double=takeout] thru {vs_preempt_thru} >> "
        "[Penalty:vs_preempt_double=penalty]r",
        "Conv. Takeout {vs_preempt_takeout}r",
        "[Lebensohl 2NT Response:vs_preempt_lebensohl]r {vs_preempt_lebensohl_note}r",
        "Other {vs_preempts_other}r",
    ),
    section(
        "SLAM CONVENTIONS", "slams", (4, 286, 353, 407),
        "{?} >> [Gerber:gerber] >> 4NT: [Blackwood:ace_ask=blackwood] [RKC:ace_ask=0314,1430] "
        "[1430:ace_ask=1430>0314]",
        "{slams_other}",
        "{slams_other_2}",
        "vs Interference: [DOPI:dopi] [DEPO:depo] Level: {depo_level} [ROPI:ropi]",
    ),
    section(
        "LEADS", "leads", (4, 160, 407, 561),
        block((4, 160, 408, 421), "{?} (circle card led, if not in bold)"),
        block(
            (4, 78, 420, 504),
            "=*versus Suits*",
            *_leads("suit", "[x]x xxx[x]", "xx[x] xxx[x]x", "AKx [T]9x", "[K]Qx K[J]Tx",
                    "[Q]Jx K[T]9x", "[J]T9 Q[T]9x", "[K]QT9"),
        ),
        block(
            (78, 160, 420, 504),
            "=*versus Notrump*",
            *_leads("nt", "[x]x [x]xxx", "[x]xx xxx[x]x", "A[K]Jx A[Q]Jx", "A[J]T9 A[T]9x",
                    "[K]QJx K[Q]T9", "[Q]JTx Q[T]9x", "[J]T9x [T]9xx"),
        ),
        block(
            (4, 160, 504, 560),
            "---*LENGTH LEADS:*",
            *columns(
                "60 50 0",
                "4th Best | >> [vs SUITS:suit_length_lead=4th] | >> [vs NT:nt_length_lead=4th]",
                "3rd/5th Best | >> [vs SUITS:suit_length_lead=3rd/5th] "
                "| >> [vs NT:nt_length_lead=3rd/5th]",
                "Attitude | | >> [vs NT:nt_length_lead=attitude]",
            ),
            "{+leads}",
        ),
    ),
    section(
        "Primary signal to partner’s leads", "signals", (4, 160, 561, 590),
        "={?}",
        "[Attitude:partner_lead_signal=attitude] >> [Count:partner_lead_signal=count] >> "
        "[Suit preference:partner_lead_signal=suit preference]",
    ),
    section(
        "DEFENSIVE CARDING", "carding", (160, 286, 407, 590),
        "={?}",
        *columns(
            "0 34 24",
            "| vs SUITS | vs NT",
            "Standard: | [:suit_attitude=standard&suit_count=standard] "
            "| [:nt_attitude=standard&nt_count=standard]",
        ),
        "[Except:carding_except]",
        "{carding_exceptions}",
        "{carding_exceptions_2}",
        "Upside-Down:",
        *columns(
            "0 34 24",
            "count | [:suit_count=upside-down] | [:nt_count=upside-down]",
            "attitude | [:suit_attitude=upside-down] | [:nt_attitude=upside-down]",
        ),
        "{carding_other}",
        "*FIRST DISCARD*",
        *columns(
            "0 34 24",
            "Lavinthal | [:suit_discard=lavinthal] | [:nt_discard=lavinthal]",
            "Odd/Even | [:suit_discard=odd/even] | [:nt_discard=odd/even]",
            "{discard_note} | [:suit_discard=other] | [:nt_discard=other]",
        ),
        "---*OTHER CARDING*",
        *columns(
            "0 34 24",
            "Smith Echo | [:smith_suits] | [:smith_nt]",
            "Trump Suit Pref. | [:trump_suit_preference] |",
            "Foster Echo | [:foster_suits] | [:foster_nt]",
        ),
    ),
    section(
        "SPECIAL CARDING", "carding", (4, 286, 590, 607),
        "={?} [:special_carding] *PLEASE ASK*",
    ),
]  # fmt: skip

_OPENINGS = [
    section("NAMES", "names", (286, 571, 4, 21), "{?} {names}"),
    section(
        "GENERAL APPROACH", "overview", (286, 571, 21, 85),
        "={?}",
        "{approach}",
        "*Two Over One:* [Game Forcing:two_over_one=game forcing] "
        "[Game Forcing Except When Suit Rebid:two_over_one=forcing unless rebid]",
        "*VERY LIGHT:* [Openings:light_openings] [3rd Hand:light_third_hand] "
        "[Overcalls:light_overcalls] [Preempts:preempt_style=very light]",
        "*FORCING OPENING:* [1♣:forcing_1c]r [2♣:forcing_2c] [Natural 2 Bids:forcing_twos]r "
        "[Other:forcing_other]r {forcing_note}r",
    ),
    section(
        "NOTRUMP OPENING BIDS", "notrump", (286, 571, 85, 234),
        block((286, 468, 86, 100), "={?}"),
        block(
            (286, 380, 98, 232),
            "=*1NT*b",
            "={nt_range}b",
            "={nt_range_2}b",
            "[5-card Major common:nt_five_card_major]",
            "System on over {nt_system_on}",
            "2♣ [Stayman:nt_2c=stayman,puppet] [Puppet:nt_2c=puppet>stayman]",
            "2♦ [Transfer to ♥:nt_2d=transfer]b",
            ">> [Forcing Stayman:nt_2d=forcing stayman]r",
            "2♥ [Transfer to ♠:nt_2h=transfer]b",
            "2♠ {nt_2s_note}r",
            "2NT {nt_2n_note}r",
        ),
        block(
            (378, 470, 98, 232),
            "3♣ {nt_3c}",
            "3♦ {nt_3d}",
            "3♥ {nt_3h}",
            "3♠ {nt_3s}",
            "{nt_other_2}r",
            "{nt_interference}r",
            "[4♦, 4♥ Transfer:nt_4d_transfer&nt_4h_transfer]b",
            "[Smolen:smolen]r",
            "[Lebensohl:lebensohl]r ( {lebensohl_denies}r denies)",
            "[Neg. Double:nt_negative_double] {nt_negative_note}",
            "Other {nt_other}r",
        ),
        block(
            (471, 566, 91, 167),
            "*2NT* {two_nt_range}",
            "[Puppet Stayman:two_nt_puppet]",
            "*Transfer Responses:*",
            "[Jacoby:two_nt_jacoby]b [Texas:two_nt_texas]b",
            "3♠ {two_nt_3s_note}r",
            "{two_nt_other}r",
            framed=True,
        ),
        block((471, 566, 167, 196), "*3NT* {three_nt_range}", "{three_nt_note}r", framed=True),
        block(
            (469, 569, 197, 232),
            "*Conventional NT Openings*r",
            "{conventional_nt}r",
            "{conventional_nt_2}r",
        ),
    ),
    section(
        "MAJOR OPENING", "majors", (286, 429, 234, 419),
        "={?}",
        *columns(
            "0 26 26",
            "Min. Length | 4 | 5",
            "1st/2nd | [:major_length=4] | [:major_length=5]",
            "3rd/4th | [:major_length_3rd=4] | [:major_length_3rd=5]",
        ),
        "---=*RESPONSES*",
        "Double Raise: [Force:major_jump_raise=forcing]r [Inv.:major_jump_raise=invitational] "
        "[Weak:major_jump_raise=weak]r",
        "After Overcall: [Force:major_jump_raise_overcalled=forcing] "
        "[Inv.:major_jump_raise_overcalled=invitational] [Weak:major_jump_raise_overcalled=weak]",
        "Conv. Raise: [2NT:major_2nt_raise]r [3NT:major_3nt_raise]r [Splinter:splinters]r",
        "Other {major_raises_other}r",
        '"1NT:"b [Forcing:major_1nt=forcing]b [Semi-forcing:major_1nt=semi-forcing]b',
        "2NT: [Forcing:major_2nt=forcing] [Inv.:major_2nt=invitational] {major_2nt_range}",
        "3NT: {major_3nt_range}",
        "[Drury:drury]r : [Reverse:drury_reverse]r [2-Way:drury_two_way]r [Fit:drury_fit]r",
        "Other {majors_other}r",
    ),
    section(
        "MINOR OPENING", "minors", (429, 571, 234, 419),
        "={?}",
        *columns(
            "0 16 16 30 24",
            'Min. Length | 4 | 3 | "NF 0–2"b | "Conv."r',
            _length("1♣", "club_length"),
            _length("1♦", "diamond_length"),
        ),
        "---=*RESPONSES*",
        f"Double Raise: {_minors('Force', 'jump_raise', 'forcing', 'r')} "
        f"{_minors('Inv.', 'jump_raise', 'invitational')} "
        f"{_minors('Weak', 'jump_raise', 'weak', 'r')}",
        f"After Overcall: {_minors('Force', 'jump_raise_overcalled', 'forcing')} "
        f"{_minors('Inv.', 'jump_raise_overcalled', 'invitational')} "
        f"{_minors('Weak', 'jump_raise_overcalled', 'weak')}",
        "Forcing Raise [J/S in other minor:criss_cross]r",
        f"{_minors('Single raise', 'single_raise', 'invitational+,game forcing?', 'r')} "
        "Other {minor_raises_other}r",
        "[Freq. bypass 4+♦:club_bypass] >> [Transfer Resp.:club_transfers]b",
        "1NT/1♣ {club_1nt_range}",
        "2NT [Forcing:minor_2nt=forcing] [Inv.:minor_2nt=invitational] "
        "{club_2nt_range~diamond_2nt_range}",
        "3NT: {minor_3nt_range}",
        "Other {minors_other}r",
    ),
    section(
        "2♣", "two_bids", (286, 571, 419, 459),
        *columns(
            "119 58 0",
            "{?} {two_clubs_range} HCP | *DESCRIBE* | *RESPONSES/REBIDS*",
            "[Very Strong:two_clubs=very strong] "
            "[Other:two_clubs=other,strong?,natural?,conventional?]r "
            "| {two_clubs_describe} | {two_clubs_responses}",
            "2♦ Resp: [Neg:two_clubs_2d=negative] [Waiting:two_clubs_2d=waiting] "
            "| {two_clubs_describe_2} | {two_clubs_responses_2}",
        ),
    ),
    _two_bid("two_diamonds", "2♦", 459, 487),
    _two_bid("two_hearts", "2♥", 487, 515),
    _two_bid("two_spades", "2♠", 515, 544),
    section(
        "OTHER CONV. CALLS:", "other", (286, 571, 544, 607),
        "{?} [New Minor Forcing:new_minor=one-way]r [2-Way NMF:new_minor=two-way]r "
        "{new_minor_note}r",
        "Weak Jump Shifts: [In Comp.:weak_jump_shifts_in_competition] "
        "[Not in Comp.:weak_jump_shifts] {jump_shift_note}r",
        '"4th Suit Forcing:"r [1 Rd.:fourth_suit=one round]r [Game:fourth_suit=game]r '
        "{fourth_suit_note}r",
        "{other_calls}r",
        "{other_calls_2}r",
    ),
]  # fmt: skip

LAYOUT = layout(
    "Classic",
    _OPENINGS + _DEFENCE,
    words={
        "approach": "@overview",
        "nt_other_2": "@notrump",
        "nt_interference": "nt_penalty_double nt_same_responses nt_4c_transfer",
        "nt_2s_note": "nt_2s",
        "nt_2n_note": "nt_2n",
        "two_nt_other": "@high_notrump",
        "two_nt_3s_note": "two_nt_3s",
        "three_nt_note": "three_nt_one_suit",
        "conventional_nt": "two_nt_conventional",
        "major_raises_other": "major_jump_raise major_jump_raise_overcalled",
        "majors_other": "@majors",
        "minors_other": "@minors",
        "two_clubs_describe_2": "two_clubs",
        "two_clubs_responses_2": "@two_clubs",
        "two_diamonds_responses": "@two_diamonds",
        "two_hearts_describe": "two_hearts_two_suits",
        "two_hearts_responses": "@two_hearts",
        "two_spades_describe": "two_spades_two_suits",
        "two_spades_responses": "@two_spades",
        "new_minor_note": "xyz",
        "other_calls_2": "@other",
        "doubles_other": "@doubles",
        "overcalls_other": "@overcalls",
        "jump_overcall_note": "jump_overcall_conventional",
        "preempts_other": "@preempts",
        "cuebid_note": "@cuebids",
        "jump_2nt_note": "@nt_overcalls",
        "vs_nt_other": "vs_nt_2n",
        "vs_nt_other_2": "@vs_notrump",
        "vs_double_other": "@vs_double",
        "vs_preempts_other": "@vs_preempts",
        "slams_other_2": "@slams",
        "leads": "@suit_leads @nt_leads",
        "carding_other": "@carding",
        "carding_exceptions_2": "@signals",
    },
    implied={
        "nt_style": has("nt_range"),
        "nt_2d": holds("nt_2d", "natural") & says("nt_other", "2♦"),
        "nt_2h": holds("nt_2h", "natural") & says("nt_other", "2♥"),
        "nt_2s": has("nt_2s_note"),
        # The blank is red, for alerts, and is left empty when the bid is natural.
        "nt_2n": has("nt_2n_note") | holds("nt_2n", "natural"),
        "two_nt_3s": has("two_nt_3s_note"),
        "three_nt_one_suit": has("three_nt_note"),
        "two_nt_conventional": has("conventional_nt"),
        "jump_overcall_conventional": has("jump_overcall_note"),
        "diamond_1nt_range": same("diamond_1nt_range", "club_1nt_range"),
        "two_clubs_2h_negative": says("two_clubs_responses", "2♥"),
        "namyats": says("preempts_other", "Namyats"),
        "suit_small_from_xx": holds("suit_lead_xx", "x[x]"),
        "nt_lead_kt9x": holds("nt_lead_kt9x", "KT[9]x") & holds("nt_lead_qt9x", "QT[9]x"),
        "vs_double_major_range": holds("vs_double_major_2nt", "limit+")
        & holds("vs_double_major_range", "10+"),
        "vs_double_minor_range": holds("vs_double_minor_2nt", "limit+")
        & holds("vs_double_minor_range", "10+"),
    },
)
