from bidtree import SPADES, bid, note

from . import one_major
from .source import minimum_rebid


def opening() -> None:
    with bid("1S", one_major.meaning(SPADES, 14), alert=True, shows=one_major.hands(SPADES, 14)):
        note(one_major.LIGHT_OPENING)
        one_major.responses(SPADES)

        with bid("1N"):
            with bid("2C"):
                with bid("2D"):
                    bid("2H", "18+, 3+♥")
                    minimum_rebid("2S", "14-17, 3+♣, NF")
                    bid("3m", "18+, 4+m, at most 2♥")
                    bid("3S", "18+, a good suit of 6+♠, at most 2♥")
                bid("2H", "0-5, 5+♥, NF")
                bid("3C", "0-5, long ♣, NF")
            bid("2H", "11-17, 4+♥, NF")
            with bid("2N-3C"):
                bid("3D", "5+♥", alert=True)
                bid("3H", "5+♣", alert=True)
                bid("3S", "5+♦", alert=True)
            bid("3H", "a good 16 or 17, 5♠ and 5♥, invitational")

        bid("2H", "10+, 5+♥, GF")
        bid("3C", "10-15, 5♥ and 5♦, GF", alert=True)
        bid("3D", "10-15, 5♥ and 5♣, GF", alert=True)
        bid("3H", "10-15, 5♦ and 5♣, GF", alert=True, proposed=True)
        bid("4D", "a ♠ fit, a ♥ void and 2-3 controls", alert=True)
