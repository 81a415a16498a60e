"""The WBF card: what the bids cannot tell it."""

from bidtree import card, note
from bidtree.macros import (
    ACE_FROM_AK,
    FOURTH_BEST,
    MICHAELS,
    STANDARD_CARDING,
    WEAK_JUMP_OVERCALLS,
)


def fill_in() -> None:
    card(layout="wbf", names="North Player and South Player", wbf_category="green")
    card(
        approach="Natural one-bids in a suit, forcing and unlimited; natural, limited two-bids",
        wbf_notes="""
            Our defences to suit openings, natural or strong, are common practice.
            So are the level of negative doubles, our leads and our signals.
        """,
        wbf_doubles="""
            Doubles are for takeout unless we agree otherwise. No support doubles.
            After a one-bid, opener's second-round double or redouble shows 18+.
        """,
        wbf_slams="""
            Control bids: up the line, first or second round. 3NT with a major agreed is a minimum.
            Turbo: during control bidding, 4NT (4♦ with ♣ agreed) shows even key cards.
            Jump to 4NT: key-card Blackwood, once we have found a fit.
        """,
    )
    card(wbf_2c_length=5, wbf_2d_length=5, wbf_2h_length=5, wbf_2s_length=5)
    note("""
        A card needs overcalls, a defence to strong openings, a level for negative doubles, leads
        and signals, and our source gives none. Those on ours are common practice, and not Fantoni
        and Nunes's: change them to your own.
    """)
    card(MICHAELS, WEAK_JUMP_OVERCALLS, overcall_range="8-16", nt_overcall_range="15-18")
    card(takeout_style="Opening values and the unbid suits", vs_preempt_thru="4H")
    card(overcall_double="negative", negative_thru="3S")
    card(vs_strong_opening="X = majors, NT = minors; suits are natural, and jumps weak")
    card(FOURTH_BEST, ACE_FROM_AK, STANDARD_CARDING)
    card(declarer_lead_signal="count", discard_style="standard")
