"""Checks on notrump openings and their responses."""

from bidtree.cards.model.checks.writing import error, not_below, warn
from bidtree.cards.model.links import TRANSFER_WORDS
from bidtree.cards.model.logic import MODERN, any_of, has, has_all, high, holds, low, matches, says

_NOTRUMP_NOTES = ("nt_other", "nt_other_2", "nt_interference")

# Notrump ranges
natural_2nt = ~has("two_nt_conventional")
natural_3nt = ~has("three_nt_note", "three_nt_one_suit")
for points in ("nt_range", "nt_range_2"):
    warn(not_below(points, "two_nt_range") & natural_2nt, "1NT is not weaker than 2NT.")
    warn(not_below(points, "three_nt_range") & natural_3nt, "1NT is not weaker than 3NT.")
    warn(low(points) < 10, "1NT starts below 10 HCP, which may restrict your conventions.")
    warn(high(points) > low(points) + 4, "1NT spans more than 5 HCP.")
warn(
    not_below("two_nt_range", "three_nt_range") & natural_2nt & natural_3nt,
    "2NT is not weaker than 3NT.",
)
two_ranges = has_all("nt_range", "nt_range_2")
warn(has("nt_range_2") & ~has("nt_range"), "There is a second 1NT range, but no first.")
warn(
    two_ranges
    & ~has("nt_when")
    & ~any_of(*(says(n, "seat", "vul", "1st", "3rd", "4th") for n in _NOTRUMP_NOTES)),
    "Say in which seats or at which vulnerability each 1NT range applies.",
)
warn(
    MODERN & two_ranges & ~(holds("nt_style", "variable") & has("nt_same_responses")),
    "With two 1NT ranges, tick Variable and say whether the responses are the same.",
)
error(
    MODERN & holds("nt_style", "strong") & (high("nt_range") < 15),
    "1NT is marked strong, but its range ends at 14 or less.",
)
error(
    MODERN & holds("nt_style", "weak") & (low("nt_range") > 14),
    "1NT is marked weak, but its range starts at 15 or more.",
)
error(
    (says("three_nt_note", "gambling") | has("three_nt_one_suit")) & (low("three_nt_range") > 19),
    "3NT shows a long suit, but has the range of a strong balanced hand.",
)

# Notrump responses
error(has("smolen") & ~holds("nt_2c", "stayman", "puppet"), "Smolen needs Stayman to start from.")
puppet = holds("nt_2c", "puppet")
warn(has("smolen") & puppet, "Smolen follows ordinary Stayman, but 2♣ is puppet Stayman.")
warn(puppet & says("nt_3c", "puppet"), "Both 2♣ and 3♣ are puppet Stayman.")
hearts, spades = holds("nt_2d", "transfer"), holds("nt_2h", "transfer")
warn((hearts & ~spades) | (spades & ~hearts), "Only one major has a transfer over 1NT.")
warn(
    has("nt_4d_transfer", "nt_4h_transfer") & ~hearts & ~spades,
    "There are Texas transfers over 1NT, but no Jacoby transfers.",
)
warn(
    has("two_nt_texas") & ~has("two_nt_jacoby"),
    "There are Texas transfers over 2NT, but no Jacoby transfers.",
)
warn(
    (holds("nt_2n", "transfer") | says("nt_2n_note", "to ♦", "to ♣"))
    & ~any_of(*(says(n, "invit") for n in _NOTRUMP_NOTES))
    & ~says("nt_2s_note", "invit", "range", "size"),
    "2NT is a transfer: say how responder invites game.",
)
error(
    says("nt_2s_note", "to ♣") & says("nt_2s_note", "asks for a minor", "Stayman"),
    "1NT-2♠ has two meanings: a transfer, and minor-suit Stayman.",
)
error(
    says("nt_3c", "puppet") & says("nt_3c", "6+", "5+"),
    "1NT-3♣ has two meanings: puppet Stayman, and clubs.",
)
for name, call in {"nt_2d": "2♦", "nt_2h": "2♥", "nt_2s": "2♠", "nt_2n": "2NT"}.items():
    words = f"{name}_note"
    transfer = matches(words, TRANSFER_WORDS)
    other = says(words, "ask", "stayman", "forces", "relay", "puppet")
    error(
        (holds(name, "natural") & (transfer | other))
        | (holds(name, "transfer") & (other | says(words, "natural", "to play")) & ~transfer),
        f"1NT-{call} has two meanings: its box says one thing and its blank another.",
    )
error(has_all("nt_4c_transfer", "gerber"), "1NT-4♣ is both a transfer and Gerber.")
warn(
    has_all("nt_negative_double", "nt_penalty_double") & ~has("nt_negative_note"),
    "Doubles after 1NT are both negative and penalty: say at which level each applies.",
)
