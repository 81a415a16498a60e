"""Defensive play."""

from bidtree import card, note


def leads_and_signals() -> None:
    card(suit_lead_xxxx="x[x]xx", suit_lead_xxxxx="x[x]xxx", suit_lead_exceptions="2nd from xxxx")
    card(nt_lead_xxxx="x[x]xx", nt_lead_xxxxx="x[x]xxx", nt_second_from_xxxx=True)
    note("""
        | Holding | Against a suit | Against notrump |
        |---|---|---|
        | Length with an honour, Kxxxx | fourth best | fourth best |
        | Touching honours, QJTx | the top | the top |
        | An interior sequence, KJTx | top of the sequence | top of the sequence |
        | AKx | the ace | |
        | Three small cards | the lowest | the highest |
        | Four or more small cards | second highest | second highest |

        Accounts of SAYC differ on the leads from small cards, so ask a new partner. The 1988
        edition let each pair choose those, its leads from length, AKx and interior sequences, and
        how freely it gives count.

        **Attitude** comes first, whether following or discarding: high encourages, low discourages.
        In giving **count**, high-low is an even number.
    """)
