from bidtree import note


def methods() -> None:
    note("""
        - **Control bids** go up the line, and may be first or second round.
        - **3NT** with a major agreed is a minimum.
        - **Turbo.** During control bidding, bid 4NT if your key cards are even, and
          skip it if they are odd. When clubs are trumps, 4♦ takes the place of 4NT.
        - **A jump to 4NT** is key-card Blackwood, once we have found a fit.
    """)
