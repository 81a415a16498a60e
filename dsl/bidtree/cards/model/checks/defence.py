"""Checks on the left half of the card: competition, slams, leads and signals."""

from bidtree.cards.model.checks.writing import error, warn
from bidtree.cards.model.logic import CLASSIC, any_of, count, has, has_all, holds, low, same

# Competition
penalty = holds("overcall_double", "penalty")
warn(
    penalty
    & has("support_double", "responsive_double", "card_showing_double")
    & ~has("penalty_double_note", "doubles_other"),
    "Doubles are for penalty, yet also support, responsive or card-showing: add a note.",
)
for ticked, level, name in (
    (holds("overcall_double", "negative"), "negative_thru", "negative"),
    (has("responsive_double"), "responsive_thru", "responsive"),
    (has("support_double"), "support_thru", "support"),
    (holds("vs_preempt_double", "takeout"), "vs_preempt_thru", "takeout"),
):
    warn(~has(level) & ticked, f"Say through which bid {name} doubles apply.")
warn(
    has("support_redouble") & ~has("support_double"),
    "There is a support redouble, but no support double.",
)
error(
    holds("vs_preempt_double", "penalty") & has("vs_preempt_lebensohl"),
    "Lebensohl answers a takeout double, but your double of a preempt is for penalty.",
)
warn(
    (low("overcall_range") < 8) & ~has("light_overcalls"),
    "Overcalls on under 8 HCP count as very light: tick that.",
)
warn(
    has("nt_overcall_systems_on") & ~has("nt_2c", "nt_2d", "nt_2h"),
    "Systems are on over a 1NT overcall, but no responses to 1NT are marked.",
)
warn(
    low("nt_balance_range") > low("nt_overcall_range"),
    "A balancing 1NT starts higher than a direct one.",
)
for ours, other, which in (("vs_nt", "vs_nt2", "first"), ("vs_nt2", "vs_nt", "second")):
    calls, others = ([f"{d}_{c}" for c in ("double", "2c", "2d", "2h", "2s")]
                     for d in (ours, other))  # fmt: skip
    error(
        ~has(f"{ours}_against") & has(*calls) & has(*others, f"{other}_against"),
        f"Say which 1NT the {which} defence is used against.",
    )
    warn(
        (count(*calls) > 0) & (count(*calls) < len(calls)),
        f"The {which} defence to 1NT is only partly filled in.",
    )
error(same("vs_nt_against", "vs_nt2_against"), "Both defences are against the same 1NT.")

# Slams
warn(
    ~has("depo_level") & has_all("dopi", "depo"),
    "With both DOPI and DEPO, give the level at which one gives way to the other.",
)
error(
    has("dopi", "depo", "ropi") & ~has("ace_ask", "gerber"),
    "DOPI, DEPO and ROPI answer an ace-ask, but none is ticked.",
)

# Leads and signals
fitting = {
    "4th": {"xxxx": "xxx[x]", "xxxxx": "xxx[x]x", "hxxx": "Hxx[x]", "hxxxx": "Hxx[x]x"},
    "3rd/5th": {"xxxx": "xx[x]x", "xxxxx": "xxxx[x]", "hxxx": "Hx[x]x", "hxxxx": "Hxxx[x]"},
}
for side, against in (("suit", "suits"), ("nt", "notrump")):
    for style, led in fitting.items():
        odd = (has(f"{side}_lead_{h}") & ~holds(f"{side}_lead_{h}", c) for h, c in led.items())
        second = ["nt_second_from_xxxx"] if side == "nt" else []
        agreed = has(f"{side}_lead_exceptions", *second)
        warn(
            any_of(*odd) & holds(f"{side}_length_lead", style) & ~agreed,
            f"A circled small card disagrees with {style} leads against {against}.",
        )
unusual = any_of(
    holds("suit_lead_kqx", "K[Q]x"),
    holds("suit_lead_qjx", "Q[J]x"),
    holds("suit_lead_kjtx", "KJ[T]x"),
    holds("nt_lead_ajt9", "AJ[T]9"),
    holds("suit_lead_xx", "x[x]"),
    holds("nt_lead_xx", "x[x]"),
    has("foster_suits", "foster_nt"),
)
warn(
    ~has("special_carding") & unusual & CLASSIC,
    "These leads or signals are unusual: tick Special Carding.",
)
error(
    has("smith_reverse") & ~has("smith_suits", "smith_nt"),
    "Smith echo is reversed, but not played against suits or notrump.",
)
