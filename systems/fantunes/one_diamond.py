from bidtree import HEARTS, MAJORS, bid, prefer

from .source import minimum_rebid, no_call


def meaning(minimum: int) -> str:
    return f"{minimum}+ with 5+♦, or with 4441 and a black singleton; forcing"


def hands(minimum: int) -> str:
    return f"{minimum}+, ((5+♦, ♦ >= ♣, ♦ > ♥, ♦ > ♠) or 1=4=4=4 or 4=4=4=1)"


def opening() -> None:
    with bid("1D", meaning(14), alert=True, shows=hands(14)):
        prefer("3C", "3S", "2N", "2M", "2C", "2D", "1M", "3D", "1N")
        for major in MAJORS:
            with bid(f"1{major}", f"0-9, 4+{major}, forcing", alert=True):
                with bid("1N", "artificial: 18+, unbalanced, forcing", alert=True):
                    bid("2C", "relay: 6-9, GF", alert=True)
                    bid("2D", "0-5, 2+♦, NF")
                    no_call("0-5 and short ♦")
                minimum_rebid("2C", "14-17, 5+♦ and 4+♣, NF")
                minimum_rebid(f"2{major}", f"14-17, 4{major}, NF")
                bid("2N", "artificial, GF", alert=True, proposed=True)
                bid("3D", "long ♦ and about eight playing tricks, invitational")
                if major == HEARTS:
                    minimum_rebid("1S", "14+, 4♠, forcing", proposed=True)
                    minimum_rebid("2D", "14-17, 6+♦, NF")
                else:
                    minimum_rebid("2D", "14-17, 6+♦, or 5♦ and 4♥; NF")

        with bid("1N", "0-9, no four-card major, NF", proposed=True):
            with minimum_rebid("2C", "Gazzilli: 14-17 with 4+♣, or any 18+; forcing", alert=True):
                with bid("2D", "relay, 6-9", alert=True):
                    minimum_rebid("3C", "14-17, 4+♣, NF")
            minimum_rebid("2D", "14-17, 6+♦, or 5♦ and a four-card major; NF")

        bid("2C", "10+ with ♣, a balanced hand or a ♦ fit; GF", alert=True)
        bid("2D", "2-6, 5+♠ and 4♥, NF", alert=True)
        bid("2M", "10+, 5+M but not 5332, GF")
        with bid("2N", "10+, 5332 with a major, GF", alert=True, shows="10+, 5332, 5 in a major"):
            bid("3C", "asks which major", alert=True)
        bid("3C", "10+, 5♠ and 5♥, GF", alert=True)
        bid("3D", "a weak raise", alert=True, proposed=True)
        bid("3S", "11-14, 5♥ and 5♣, GF", alert=True)
