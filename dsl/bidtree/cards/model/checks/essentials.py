"""What an adequately filled card holds.

The ACBL asks for both names and a substantially complete card, and lists no fields. This is our
reading of "substantially".
"""

from typing import NamedTuple

from bidtree.cards.model.fields import TWOS
from bidtree.cards.model.logic import Data, Test, fields_in, has, has_all, is_true, matches, says
from bidtree.cards.model.values import Card


class Essential(NamedTuple):
    what: str
    test: Data
    fields: tuple[str, ...]


def _need(what: str, test: Test) -> Essential:
    return Essential(what, test.data, fields_in(test))


_TWO_FULL_NAMES = "[^ ,;&/+] [^ ,;&/+].*( and | et | y | und | - |[,;&/+–]) ?[^ ,;&/+]+ [^ ]"

ESSENTIALS = (
    _need("Both players' first and last names", matches("names", _TWO_FULL_NAMES)),
    _need("Your general approach", has("approach")),
    _need(
        'A forcing opening, or the word "none"',
        has("forcing_2c", "forcing_1c", "forcing_twos", "forcing_note"),
    ),
    _need("The 1NT range", has("nt_range")),
    _need("The 2♣ response to 1NT", has("nt_2c") | says("nt_other", "2♣")),
    _need("The 2♦ response to 1NT", has("nt_2d", "nt_2d_note") | says("nt_other", "2♦")),
    _need("The 2♥ response to 1NT", has("nt_2h", "nt_2h_note") | says("nt_other", "2♥")),
    _need("The 2NT opening", has("two_nt_range", "conventional_nt")),
    _need("The length of a major opening", has_all("major_length", "major_length_3rd")),
    _need("The length of 1♣", has("club_length")),
    _need("The length of 1♦", has("diamond_length")),
    _need("The jump raise of a major", has("major_jump_raise")),
    _need("The jump raise of a minor", has("club_jump_raise", "diamond_jump_raise")),
    *(
        _need(f"The range and type of {call}", has_all(f"{two}_range", two))
        for two, call in {"two_clubs": "2♣", **TWOS}.items()
    ),
    _need("Your preempt style", has("preempt_style", "preempt_3_style")),
    _need("The range of an overcall", has("overcall_range")),
    _need("The jump overcall", has("jump_overcall", "jump_overcall_note")),
    _need("The direct 1NT overcall", has("nt_overcall_range", "nt_overcall_note")),
    _need("The double after an overcall", has("overcall_double")),
    _need("A defence to 1NT", has("vs_nt_2c", "vs_nt_double", "vs_nt2_2c", "vs_nt2_double")),
    _need("The direct cuebid", has_all("cuebid_minor", "cuebid_major")),
    _need("The double of a preempt", has("vs_preempt_double")),
    _need("What 4NT asks", has("ace_ask", "ace_ask_note")),
    _need("Length leads against suits", has("suit_length_lead")),
    _need("Length leads against notrump", has("nt_length_lead")),
    _need("The lead from AKx", has("suit_lead_akx", "suit_ak_varies")),
    _need("Signals against suits", has("suit_attitude", "suit_count")),
    _need("Signals against notrump", has("nt_attitude", "nt_count")),
    _need("The primary signal to partner's lead", has("partner_lead_signal")),
)


def lacking(card: Card) -> list[Essential]:
    return [need for need in ESSENTIALS if not is_true(need.test, card)]
