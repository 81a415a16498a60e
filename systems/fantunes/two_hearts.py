from bidtree import bid

from .source import no_call


def opening() -> None:
    with bid(
        "2H", "10-13 unbalanced: 6+♥, or 5♥ and a minor; NF", alert=True, shows="and ♥ >= ♣, ♥ >= ♦"
    ):
        with bid(
            "2S",
            "asks for a minor: invitational or better, or weak and looking for a safer partscore",
            alert=True,
        ):
            bid("2N", "6+♥, no minor", alert=True)
            with bid("3C", "4+♣"):
                with bid("3D", "relay, GF", alert=True):
                    no_call("5422, or for four spades")
                    bid("3H", "5♣", alert=True)
                    bid("3S", "3=5=1=4", alert=True, proposed=True)
                    bid("3N", "1=5=3=4 or 0=5=4=4", alert=True, proposed=True)
                    bid("4C", "6♥ and 4♣", alert=True)
            with bid("3D", "4♦"):
                with bid("3H", "relay, GF", alert=True):
                    no_call("5422, or for four spades")
                    bid("3S", "3=5=4=1", alert=True)
                    bid("3N", "1=5=4=3", alert=True)
                    bid("4C", "6♥ and 4♦", alert=True, proposed=True)
            bid("3H", "5+♦", alert=True)

        bid("2N", "5+♠, invitational or better", alert=True)
        bid("3m", "natural, forcing")
        bid("3H", "a preemptive raise")
        bid("3S", "a long and strong suit, GF")
        bid("4M", "to play")
