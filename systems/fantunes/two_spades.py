from bidtree import bid

from .source import no_call


def opening() -> None:
    with bid(
        "2S", "10-13 unbalanced: 6+♠, or 5♠ and a minor; NF", alert=True, shows="and ♠ >= ♣, ♠ >= ♦"
    ):
        with bid(
            "2N",
            "asks for a minor: invitational or better, a sound raise with 4♠, "
            "or weak with both minors",
            alert=True,
        ):
            with bid("3C", "4+♣"):
                with bid("3D", "relay, GF", alert=True):
                    no_call("5422, or for four hearts")
                    bid("3H", "5♣", alert=True)
                    bid("3S", "5=3=1=4", alert=True, proposed=True)
                    bid("3N", "5=1=3=4 or 5=0=4=4", alert=True)
                    bid("4C", "6♠ and 4+♣", alert=True)
            with bid("3D", "4♦"):
                with bid("3H", "relay, GF", alert=True):
                    no_call("5422, or for four hearts")
                    bid("3S", "5=3=4=1", alert=True)
                    bid("3N", "5=1=4=3", alert=True)
                    bid("4C", "6♠ and 4♦", alert=True, proposed=True)
            bid("3H", "5+♦", alert=True)
            bid("3S", "6+♠, no minor")

        with bid("3C", "5+♥, invitational or better", alert=True):
            bid("3D", "2♥", alert=True)
            bid("3H", "0-1♥", alert=True)
            bid("3N", "3♥", alert=True)
        bid("3D", "natural, forcing")
        bid("3H", "6+♣, forcing", alert=True)
        bid("3S", "a preemptive raise")
        bid("4M", "to play")
