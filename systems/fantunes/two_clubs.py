from bidtree import bid


def opening() -> None:
    with bid(
        "2C",
        "10-13 unbalanced: 6+♣, or 5♣ and any second suit; NF",
        alert=True,
        shows="and ♣ > ♦, ♣ > ♥, ♣ > ♠",
    ):
        with bid(
            "2D", "asks for a major of 3+ cards; as a rule invitational or better", alert=True
        ):
            with bid("2H", "3-4♥", alert=True):
                bid("2S", "5+♠, GF")
                with bid("2N", "relay, at most 4♠", alert=True):
                    bid("3C", "6+♣")
                    bid("3D", "4♦")
                    bid("3H", "1=4=3=5", alert=True)
                    bid("3S", "3=4=1=5", alert=True, proposed=True)
            with bid("2S", "3-4♠, but not 3-3 in the majors", alert=True):
                with bid("2N", "relay", alert=True):
                    bid("3C", "6+♣")
                    bid("3D", "3=1=4=5", alert=True)
                    bid("3H", "4♠ and 3+♥", alert=True)
                    bid("3S", "4=1=3=5", alert=True, proposed=True)
            for answer in ("2H", "2S"):
                bid(f"{answer}-3C", "natural, NF")
                bid(f"{answer}-3D", "natural, forcing")
            bid("2N", "a maximum one-suiter, no three-card major")
            bid("3C", "minimum, no three-card major")
            bid("3D", "4♦, no three-card major")

        bid("2M", "5+M, constructive, NF", alert=True)
        bid("2N", "5+♠ and 4+♥, invitational", alert=True)
        bid("3C", "a preemptive raise")
        bid("4C", "a preemptive raise, with more shape")
        bid("3x", "7+x, invitational")
