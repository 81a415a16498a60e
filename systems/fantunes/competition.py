from bidtree import MINORS, SUITS, after, bid, note


def they_intervene() -> None:
    note("""
        Assume that a double is for takeout; we play no support doubles. After a one-bid, opener
        shows 18+ with a double or redouble on the second round, so even a jump there is limited.

        See [1♣ doubled](#1C-(X)), the overcalls of [1♣](#1C-(1D)) and [1♦](#1D-(1H)), and
        [the escape from 1NT doubled](#1N-(X)).
    """)

    with after("1C"):
        with bid("(X)", "takeout"):
            bid("XX", "6+")
            bid("1D", "0-9, 4+♥", announce="hearts")
            bid("1H", "5-9, 4+♠", announce="spades")
            bid("1S", "6-9, 5+♣, no four-card major", alert=True)
        with bid("(1D)", "natural"):
            bid("P", "0-5")
            bid("X", "6+, denies holding both majors", alert=True)
            bid("1H", "5+♠, forcing", announce="spades")
            bid("1S", "5+♥, forcing", alert=True)
            bid("2C", "5+♣, forcing")
            bid("2D", "4+♥ and 4+♠, forcing", alert=True)

    for minor in MINORS:
        with after(f"1{minor}"):
            with bid("(1H)", "natural"):
                bid("X", "4-5♠", alert=True)
                bid("1S", "some values, at most 3♠", alert=True)
                bid("2C", "5+♣, forcing")
                bid("2H", "transfer, 6+♠", announce="spades")
            with bid("(1S)", "natural"):
                bid("X", "6+, 4-5♥")

    with after("1N"):
        with bid("(X)", "penalty"):
            with bid("P", "any 8+, or weak with no five-card suit", alert=True):
                bid("P", "4333")
                bid("XX", "two suits of 4+ cards", alert=True)
                bid("2x", "5+x")
            for call, suit in zip(("XX", "2C", "2D", "2H"), SUITS, strict=True):
                bid(call, f"transfer, 5+{suit}, most often weak", announce=suit.plural)

    for suit in SUITS:
        with after(f"2{suit}"):
            with bid("(X)", "takeout"):
                bid("XX", "10+")
            if suit in MINORS:
                with bid("(2M)", "natural"):
                    bid("X", "negative")


def they_open() -> None:
    with bid("(1N)", "natural"):
        bid("X", "over a strong notrump: a five-card minor and a four-card major", alert=True)
        bid("2C", "4+♥ and 4+♠", alert=True)
        bid("2D", "6+ cards in one major", alert=True)
        bid("2M", "5+M and a minor of 4+ cards", alert=True)
        bid("2N", "5♦ and 5♣")
