from bidtree import HEARTS, bid, note

from . import one_major
from .source import minimum_rebid


def opening() -> None:
    with bid("1H", one_major.meaning(HEARTS, 14), alert=True, shows=one_major.hands(HEARTS, 14)):
        note(one_major.LIGHT_OPENING)
        one_major.responses(HEARTS)

        with bid("1S", "0-9, 4+♠, forcing", alert=True):
            one_major.rebids_over_a_weak_response(HEARTS)
            bid("1N", "15-17 balanced")
            with bid("2C-2D"):
                minimum_rebid("2H", "14-17, 4+♣, NF")
                bid("2S", "18+, 3♠")
                bid("3C", "18+, 4+♣, at most 2♠")
            minimum_rebid("2H", "14-17, 6+♥")
            bid("2S", "minimum, 4♠, NF")
            bid("3H", "16-18 counting shape, a long and strong suit, invitational")
            bid("3S", "16-18 counting shape, 4♠, invitational")

        with bid("1N-2C-2D"):
            minimum_rebid("2H", "14-17, 4+♣ or 4=5=1=3, NF")
            bid("2S", "18+, 3-4♠")

        bid("2S", "10+, 5+♠, GF")
        bid(
            "3m",
            "10-16, a 5-5 two-suiter, GF",
            alert=True,
            proposed=True,
            note="The source does not say which two suits.",
        )
