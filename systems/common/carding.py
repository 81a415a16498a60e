"""Defensive play."""

from bidtree import card, note
from bidtree.macros import ACE_FROM_AK, FOURTH_BEST, UPSIDE_DOWN_CARDING


def leads_and_signals() -> None:
    card(FOURTH_BEST, ACE_FROM_AK, UPSIDE_DOWN_CARDING)
    card(nt_lead_akjx="A", suit_lead_xxx="xx[x]", nt_lead_xxx="[x]xx", discard_style="upside-down")
    card(partner_lead_signal="attitude, suit preference")
    card(declarer_lead_signal="count, suit preference")
    note("""
        | Holding | Against a suit | Against notrump |
        |---|---|---|
        | Length with an honour, Kxxxx | fourth best | fourth best |
        | A sequence, QJTx or KJTx | its top | its top |
        | AKx | the ace | the ace |
        | Three small cards | the lowest | the highest |
        | A doubleton | the higher | the higher |

        Our signals are upside down. On partner's lead, and in discarding, give **attitude**: a low
        card encourages. On declarer's lead give **count**: low-high is an even number. When neither
        can matter, as when giving a ruff, show **suit preference**: high for the higher suit.
    """)
