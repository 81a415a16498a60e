"""Checks on suit openings and their responses."""

from bidtree.cards.model.checks.writing import error, not_below, warn
from bidtree.cards.model.fields import TWOS
from bidtree.cards.model.logic import (
    CLASSIC,
    MODERN,
    any_of,
    has,
    has_all,
    high,
    holds,
    low,
    matches,
    same,
    says,
)

# Forcing openings
strong_club, short = has("forcing_1c"), holds("club_length", "0-2", "2", "1", "0")
warn(has_all("forcing_1c", "forcing_2c"), "Both 1♣ and 2♣ are forcing openings.")
error(strong_club & short, "1♣ is forcing, but its length is marked NF: non-forcing.")
error(
    strong_club & ~short & ~holds("club_length", "artificial"),
    "1♣ is forcing, but is not marked as artificial under the minor openings.",
)
very_strong = holds("two_clubs", "very strong")
error(very_strong & ~has("forcing_2c"), "2♣ is very strong, but is not a forcing opening.")
warn(
    has("forcing_2c") & has("two_clubs") & ~very_strong,
    "2♣ is a forcing opening, but is not marked very strong.",
)
limited = high("two_clubs_range") < 20
warn(has("forcing_2c") & limited, "2♣ is forcing, but its range ends below 20.")
warn(
    very_strong
    & (low("two_clubs_range") < 20)
    & ~has("two_clubs_describe", "two_clubs_describe_2"),
    "A very strong 2♣ on under 20 HCP needs a note of its playing tricks.",
)
warn(
    holds("two_clubs_2d", "negative", "waiting") & limited,
    "2♦ is negative or waiting, though 2♣ is a limited opening.",
)
error(
    holds("two_clubs_2d", "negative") & has("two_clubs_2h_negative"),
    "Both 2♦ and 2♥ are the negative response to 2♣.",
)
error(
    has("forcing_twos") & ~any_of(*(holds(two, "strong") for two in TWOS)),
    "Natural two-bids are forcing, but none of them is strong.",
)
warn(
    (low("least_opening") < 11) & ~has("prepare", "prepare_2"),
    "Opening balanced hands with under 11 HCP needs a note.",
)

# Two bids
for two, call in TWOS.items():
    weak, points = holds(two, "weak"), f"{two}_range"
    warn(weak & (high(points) > low(points) + 6), f"The weak {call} spans more than 7 HCP.")
    warn(weak & (high(points) > 12), f"{call} is weak, but goes above 12 HCP.")
    warn(holds(two, "strong") & (low(points) < 15), f"{call} is strong, but starts below 15.")
    error(
        weak & says(f"{two}_describe", "Flannery", "Multi", "Roman"),
        f"{call} is a natural weak two, but is described as a convention.",
    )
    warn(
        says(f"{two}_responses", "Ogust", "feature") & ~has(f"{two}_2nt_force") & CLASSIC,
        f"2NT asks over {call}, but is not marked as forcing.",
    )
warn(
    has("namyats")
    & ~has("preempt_4_style")
    & ~says("preempts_other", "minor")
    & ~says("three_nt_note", "preempt"),
    "4♣ and 4♦ are transfers: say how you preempt at the four level in a minor.",
)

# Suit openings
error(
    has("major_2nt_raise") & has("major_2nt"),
    "1M-2NT has two meanings: a conventional raise, and natural.",
)
error(
    has("major_3nt_raise") & has("major_3nt_range"),
    "1M-3NT has two meanings: a conventional raise, and a natural range.",
)
two_over_one = has("two_over_one")
warn(two_over_one & ~has("major_1nt"), "Two over one needs a forcing or semi-forcing 1NT.")
warn(two_over_one & holds("major_length", "4"), "Two over one is rare with four-card majors.")
warn(
    holds("major_length", "4") & holds("major_length_3rd", "5"),
    "A major needs more cards in third and fourth seat than in first and second.",
)
warn(
    holds("major_length", "5") & holds("club_length", "4", "5") & holds("diamond_length", "4", "5"),
    "With five-card majors and four-card minors, 4=4=3=2 has no opening bid.",
)
error(has("drury_in_competition") & ~has("drury"), "Drury applies in competition, but is not on.")
error(
    has("club_4432") & ~holds("club_length", "2", "0-2"),
    '"4432 only" goes with a 1♣ that may be two cards.',
)
for suit, call in {"club": "1♣", "diamond": "1♦"}.items():
    one, two, jump = f"{suit}_1nt_range", f"{suit}_2nt_range", f"{suit}_jump_raise"
    warn(not_below(one, two), f"Over {call}, 1NT is not weaker than 2NT.")
    warn(not_below(two, "minor_3nt_range"), f"Over {call}, 2NT is not weaker than 3NT.")
    warn(not_below(one, "minor_3nt_range"), f"Over {call}, 1NT is not weaker than 3NT.")
    forcing_raise = holds(f"{suit}_single_raise", "invitational+", "game forcing")
    warn(forcing_raise & holds(jump, "forcing"), f"Both raises of {call} are forcing.")
    warn(
        holds(jump, "weak") & ~forcing_raise & ~has("criss_cross", "minor_raises_other"),
        f"The jump raise of {call} is weak, and no forcing raise is marked.",
    )
    warn(
        MODERN & holds(f"{suit}_length", "0-2"),
        f"Say how short {call} may be: two, one or no cards.",
    )
endings = ("single_raise", "jump_raise", "jump_raise_overcalled", "2nt_range", "1nt_range")
pairs = [(f"diamond_{ending}", f"club_{ending}") for ending in (*endings, "responses")]
error(
    has("diamond_same") & any_of(*(has(d) & ~same(d, c) for d, c in pairs)),
    "Responses to 1♦ are the same as to 1♣, but the entries differ.",
)

# Jump shifts
bergen = says("major_raises_other", "Bergen")
error(
    bergen & holds("major_jump_raise", "invitational", "forcing"),
    "With Bergen raises the jump raise is weak.",
)
weak, fit = has("weak_jump_shifts"), matches("jump_shift_note", "^fit( |-)?[a-z]*$")
alone = ~has("jump_shift_note")
error(bergen & weak & alone, "1M-3♣ and 1M-3♦ are both Bergen raises and weak jump shifts.")
error(bergen & fit, "1M-3♣ and 1M-3♦ are both Bergen raises and fit jumps.")
error(has("criss_cross") & weak & alone, "A jump in the other minor is both a raise and weak.")
error(has("criss_cross") & fit, "A jump in the other minor is both a raise and a fit jump.")
error(weak & fit, "Jump shifts are both weak and fit-showing.")
