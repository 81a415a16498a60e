from bidtree import bid


def openings() -> None:
    bid("3x", "preemptive, usually 7x")
    bid("3N", "a running minor of 7+ cards, and little else", alert=True)
    bid("4x", "preemptive, usually 8x")
