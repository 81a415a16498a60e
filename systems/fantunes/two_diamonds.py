from bidtree import bid


def opening() -> None:
    with bid(
        "2D",
        "10-13 unbalanced: 6+♦, or 5♦ and any second suit; NF",
        alert=True,
        shows="and ♦ >= ♣, ♦ > ♥, ♦ > ♠",
    ):
        with bid("2H", "relay: GF, or an invitation with 4+♥", alert=True):
            bid("2S", "short in ♥", alert=True)
            bid(
                "2N",
                "4+♠ and 2+♥, or a one-suiter with no short suit",
                alert=True,
                note="The source lets a one-suiter with a singleton bid 2NT or 3♦. We bid 3♦.",
            )
            bid("3C", "4+♣, short in ♠, at most 3♥", alert=True, proposed=True)
            bid("3D", "6+♦ and 2-3♥, short in a black suit", alert=True)
            bid("3H", "5♦ and 4♥, short in ♣", alert=True)
            bid("3S", "5♦ and 4♥, short in ♠", alert=True)
            bid("3N", "6♦ and 4♥", alert=True)

        bid("2S", "4+♠, invitational", alert=True)
        with bid("2N", "puppet to 3♣: weak with ♣, or forcing with a five-card major", alert=True):
            with bid("3C", "forced", alert=True):
                bid("P", "long ♣")
                bid("3D", "asks for a three-card major", alert=True)
                bid("3S", "5♠, forcing")
        bid("3C", "5+♠ and 4♥, invitational", alert=True)
        bid("3D", "5♠ and 5♥, invitational", alert=True)
        bid("3M", "6+M, invitational")
        bid("4D", "a preemptive raise")
        bid("4M", "to play")
