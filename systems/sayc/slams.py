"""Asking for aces and top trumps."""

from bidtree import MAJORS, MINORS, SUITS, Strain, after, note
from bidtree.conventions import blackwood, grand_slam_force


def agreed_trumps() -> list[tuple[str, Strain]]:
    """The auctions in which the asks are spelled out, each with its trump suit."""
    auctions = [(f"1{minor}-3{minor}", minor) for minor in MINORS]
    for major in MAJORS:
        auctions.append((f"1{major}-3{major}", major))
        auctions += [(f"1{major}-2N-{rebid}", major) for rebid in ("3C/D/H/S/N", f"4{major}")]
        auctions += [(f"1{suit}-1{major}-3{major}", major) for suit in SUITS if suit < major]
    return auctions


def asks() -> None:
    note("""
        Whenever trumps are agreed, 4NT asks and a jump to 5NT is the grand slam force. The
        commonest such auctions are spelled out. A jump to 4♣ over partner's natural 1NT or 2NT,
        whether opening or rebid, is [Gerber](#1N-4C).
    """)
    for auction, trump in agreed_trumps():
        with after(auction):
            blackwood(trump, dopi_ropi=False)
            grand_slam_force(trump)
