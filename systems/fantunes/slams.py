from bidtree import note


def methods() -> None:
    note("""
        - **Control bids** go up the line, and may be first or second round.
        - **3NT** with a major agreed is a minimum.
        - **Turbo.** During control bidding, stop at 4NT to show an even number of key cards, and
          skip it with an odd number. When clubs are trumps, 4♦ takes the place of 4NT.
        - **A jump to 4NT** with a fit asks for key cards.
    """)
