from bidtree import bid


def openings() -> None:
    bid("3x", "preemptive, usually 7x", shows="4-9, 7x")
    bid(
        "3N",
        "a running minor of 7+ cards, and little else",
        alert=True,
        shows="9-12, ((7+♣, ♣AKQ) or (7+♦, ♦AKQ))",
    )
    bid("4x", "preemptive, usually 8x", shows="4-9, 8+x")
