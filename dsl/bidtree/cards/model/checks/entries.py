"""Checks on single entries: impossible figures, and boxes that need words."""

from bidtree.cards.model.checks.writing import error, unexplained
from bidtree.cards.model.fields import FIELDS, TWOS, title
from bidtree.cards.model.logic import any_of, has, high, holds, low

# Figures
for name, field in FIELDS.items():
    if field.kind in ("range", "points"):
        error((low(name) > 37) | (high(name) > 37), f"{title(name)} is above 37 HCP.", False)
    if field.kind == "range":
        error(low(name) > high(name), f"{title(name)} starts above its top.", False)

# Boxes without words
unexplained(has("forcing_other"), "Other forcing opening", "forcing_note")
unexplained(has("nt_overcall_conventional"), "A conventional 1NT overcall", "nt_overcall_note")
unexplained(has("jump_2nt_conventional"), "A conventional 2NT overcall", "jump_2nt_note")
unexplained(has("jump_overcall_conventional"), "A conventional jump", "jump_overcall_note")
unexplained(has("two_nt_conventional"), "A conventional 2NT opening", "conventional_nt")
unexplained(has("two_nt_3s"), "2NT-3♠", "two_nt_3s_note")
unexplained(has("carding_except"), "Except", "carding_exceptions", "carding_exceptions_2")
unexplained(has("suit_ak_varies"), "Varies, against suits,", "suit_ak_note")
unexplained(has("nt_ak_varies"), "Varies, against notrump,", "nt_ak_note")
unexplained(holds("nt_2c", "other"), "Other, for 1NT-2♣,", "nt_other", "nt_other_2")
unexplained(holds("vs_double_redouble", "conventional"), "A conventional redouble",
            "vs_double_redouble_note")  # fmt: skip
unexplained(holds("club_length", "artificial"), "An artificial 1♣",
            "minors_other", "minor_raises_other", "club_responses")  # fmt: skip
unexplained(holds("diamond_length", "artificial"), "An artificial 1♦", "minors_other",
            "minor_raises_other", "diamond_responses", "diamond_other")  # fmt: skip
unexplained(holds("two_clubs", "other", "conventional"), "Other or Conv., for 2♣,",
            "two_clubs_describe", "two_clubs_describe_2")  # fmt: skip
for two, call in TWOS.items():
    unexplained(holds(two, "conventional"), f"A conventional {call}", f"{two}_describe")
cuebids = [f"cuebid_{over}" for over in ("minor", "major", "artificial", "quasi")]
unexplained(any_of(*(holds(c, "other") for c in cuebids)), "Other cuebid", "cuebid_note")
unexplained(holds("suit_discard", "other") | holds("nt_discard", "other"), "Other discard",
            "discard_note", "discard_note_2")  # fmt: skip
