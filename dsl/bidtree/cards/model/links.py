"""Fields that keep each other in step as the card is edited.

Exclusive boxes need no link: they are the values of one choice.
"""

from typing import NamedTuple

from bidtree.cards.model.logic import (
    ALWAYS,
    CLASSIC,
    MODERN,
    Data,
    Test,
    has,
    high,
    holds,
    low,
    matches,
    says,
)
from bidtree.cards.model.values import Fields, Value


class Link(NamedTuple):
    """When `field` changes and `test` is then true, `changes` follow."""

    field: str
    test: Data
    changes: Fields
    question: str = ""
    """If given, only the editor follows the link, and offers a button so labelled to undo it."""


LINKS: list[Link] = []
TRANSFER_WORDS = "transfer|tfr|to [♣♦♥♠]"


def when(field: str, test: Test, question: str = "", **changes: Value) -> None:
    LINKS.append(Link(field, test.data, changes, question))


def depends(detail: str, box: str, value: Value = True, only: Test = ALWAYS) -> None:
    """Filling in the detail ticks its box, and clearing the box clears the detail."""
    ticked = holds(box, value) if isinstance(value, str) else has(box)
    LINKS.append(Link(detail, (has(detail) & only).data, {box: value}))
    LINKS.append(Link(box, (~ticked & only).data, {detail: False}))


depends("negative_thru", "overcall_double", "negative")
depends("penalty_double_note", "overcall_double", "penalty")
depends("responsive_thru", "responsive_double")
depends("support_thru", "support_double")
depends("vs_preempt_thru", "vs_preempt_double", "takeout")
depends("vs_double_forcing_2", "vs_double_forcing_1")
depends("drury_reverse", "drury")
depends("drury_two_way", "drury")
depends("drury_fit", "drury")
depends("nt_overcall_note", "nt_overcall_conventional")
depends("lebensohl_denies", "lebensohl")
depends("nt_negative_note", "nt_negative_double")
depends("vs_preempt_lebensohl_note", "vs_preempt_lebensohl")
depends("vs_double_transfer_note", "vs_double_transfers")
depends("vs_double_redouble_note", "vs_double_redouble", "conventional")
depends("two_clubs_2d_note", "two_clubs_2d", "steps")
depends("two_nt_3s_note", "two_nt_3s")
depends("suit_ak_note", "suit_ak_varies")
depends("nt_ak_note", "nt_ak_varies")
depends("carding_exceptions", "carding_except")
depends("carding_exceptions_2", "carding_except")
depends("forcing_note", "forcing_other")

# These blanks stand beside their box on one layout only; on the other they are free notes.
depends("jump_2nt_note", "jump_2nt_conventional", only=CLASSIC)
depends("jump_overcall_note", "jump_overcall_conventional", only=MODERN)
depends("conventional_nt", "two_nt_conventional", only=MODERN)
depends("three_nt_note", "three_nt_one_suit", only=MODERN)
when(
    "two_clubs_describe_2",
    MODERN & has("two_clubs_describe_2") & ~has("two_clubs"),
    two_clubs="conventional",
)

_ACOL = "Keep both, for Acol-style strong twos"
when("forcing_2c", has("forcing_2c"), _ACOL, forcing_twos=False)
when("forcing_twos", has("forcing_twos"), _ACOL, forcing_2c=False)

_OTHER_DISCARD = holds("suit_discard", "other") | holds("nt_discard", "other")
when(
    "discard_note",
    CLASSIC & has("discard_note") & ~_OTHER_DISCARD,
    suit_discard="other",
    nt_discard="other",
)
when("suit_discard", CLASSIC & ~_OTHER_DISCARD, discard_note=False)
when("nt_discard", CLASSIC & ~_OTHER_DISCARD, discard_note=False)

when("suit_small_from_xx", has("suit_small_from_xx"), suit_lead_xx="x[x]")
when("suit_small_from_xx", ~has("suit_small_from_xx"), suit_lead_xx=False)
when("suit_lead_xx", holds("suit_lead_xx", "x[x]"), suit_small_from_xx=True)
when("suit_lead_xx", ~holds("suit_lead_xx", "x[x]"), suit_small_from_xx=False)

# The classic card has no box for these two, so players write them in.
when("new_minor_note", says("new_minor_note", "XYZ"), xyz=True)
when("preempts_other", says("preempts_other", "Namyats", "4♣/4♦ = strong"), namyats=True)

# Only the 2022 card shows these boxes, so they follow the range or blank that both cards show.
when("nt_range", holds("nt_style", "strong") & (high("nt_range") < 15), nt_style="weak")
when("nt_range", holds("nt_style", "weak") & (low("nt_range") > 14), nt_style="strong")
for _box in ("nt_2s", "nt_2n"):
    _note = f"{_box}_note"
    _agrees = (holds(_box, "transfer") & matches(_note, TRANSFER_WORDS)) | (
        holds(_box, "natural") & (~has(_note) | matches(_note, "^(natural|to play)$"))
    )
    LINKS.append(Link(_note, (CLASSIC & ~_agrees).data, {_box: False}))

# "Limit+" on the classic card is "Raise, from 10" on the other.
for _suit in ("major", "minor"):
    _call, _range = f"vs_double_{_suit}_2nt", f"vs_double_{_suit}_range"
    _limit = holds(_call, "limit+")
    LINKS.append(Link(_call, (_limit & ~has(_range)).data, {_range: "10+"}))
    LINKS.append(
        Link(
            _call,
            (~holds(_call, "limit+", "raise") & holds(_range, "10+")).data,
            {_range: False},
        )
    )
