"""2♣, the Multi, the three-suited 2♥ and the two-suited 2♠."""

from bidtree import MAJORS, MINORS, SPADES, Strain, bid, card, prefer, remove, when
from bidtree.conventions import multi_2d
from common.rebids import invite


def openings() -> None:
    two_clubs()
    card(two_diamonds_range="5-10", two_diamonds_describe="Multi: a weak two in a major")
    multi_2d()
    two_hearts()
    two_spades()
    with when(seat=(3, 4)):
        for needs_an_opening_hand in ("2C-3N", "2D-2N", "2H-2N", "2S-2N"):
            remove(needs_an_opening_hand)


def two_clubs() -> None:
    meaning = "11-15, 6+♣, or 11-15, five clubs and a four-card major"
    with bid("2C", meaning, alert=True, artificial=False, shows="and ♣ > ♦"):
        bid("P", "0-10")
        with bid("2D", "11+, asks, forcing", artificial=True, alert=True):
            for major in MAJORS:
                with bid(f"2{major}", f"four {major.plural}"):
                    invite("2N", "11-12, no fit", "3N", shows=f"11-12, at most 3{major}")
                    invite(f"3{major}", f"11-12, 4+{major}", f"4{major}")
                    with when(passed=False):
                        five_cards(major.other, "13+, ")
                        bid("3N", "to play", shows=f"13-21, at most 3{major}")
                        bid(f"4{major}", "to play", shows=f"13-20, 4+{major}")
                    prefer(f"4{major}", f"+{major.other}")
            with bid("2N", "14-15, 6+♣, no four-card major, game forcing"):
                for major in MAJORS:
                    five_cards(major)
                bid("3N", "to play", shows="11+")
                prefer("3M")
            with bid("3C", "11-13, 6+♣, no four-card major"), when(passed=False):
                for major in MAJORS:
                    five_cards(major, "13+, ")
                bid("3N", "to play", shows="13-21")
                prefer("3M")
        with bid("2M", "8-10, 5+M, not forcing", alert=True, artificial=False):
            bid("3C", "6+♣, no fit", shows="6+♣, at most 1M")
            bid("2N", "only five clubs, no fit", shows="5♣, at most 1M")
            invite("3M", "14-15, 3+M", "4M")
        bid("3C", "5-10, 3+♣, preemptive")
        bid("3N", "to play", shows="14-17, balanced, no four-card major")
        prefer("3N", "2M", "2D", "3C", "P")


def five_cards(major: Strain, strength: str = "") -> None:
    with bid(f"+{major}", f"{strength}5+{major}, game forcing"):
        bid(f"+{major}", f"three {major.plural}")
        bid("3N", "no fit", shows=f"at most 2{major}")


def two_hearts() -> None:
    card(
        two_hearts="conventional",
        two_hearts_range="11-15",
        two_hearts_describe="three suits, short ♦",
    )
    shapes = ("4=4=1=4", "4=4=0=5", "4=3=1=5", "3=4=1=5")
    meaning = "11-15, three suits, short in diamonds"
    with bid(
        "2H", meaning, alert=True, shows=f"11-15, ({' or '.join(shapes)})", note=", ".join(shapes)
    ):
        bid("P", "0-11, to play", shows="0-11, 3+♥, ♥ >= ♠")
        bid("2S", "0-11, to play", shows="0-11, 3+♠, ♠ > ♥")
        with bid("2N", "12+, asks, forcing", artificial=True, alert=True):
            with bid("3C", "11-13, not forcing", artificial=True, alert=True):
                with bid("3M", "12-13, 4+M, invitational"):
                    bid("4M", "accepts", shows="12+, 4+M")
                games(14)
            for call, major in (("3D", "both majors"), ("3H", "4♥, 3♠"), ("3S", "4♠, 3♥")):
                with bid(call, f"14-15, {major}, game forcing", artificial=True, alert=True):
                    games(12)
        bid(
            "3C",
            "0-11, to play",
            shows="0-11, (4+♣ or (at most 2♥, at most 2♠)), no four-card major",
        )
        prefer("3C", "P", "2S")


def games(points: int) -> None:
    bid("3N", "to play", shows=f"{points}+, together 0-32")
    bid("4M", "to play", shows=f"{points}+, together 0-32, (together 8+M or 5+M)")
    bid("6N", "to play", shows="together 33+")
    prefer("4M", "3N")


def two_spades() -> None:
    card(two_spades="conventional", two_spades_range="5-10", two_spades_describe="5♠ and a minor")
    meaning = "5-10, five spades and 4+ in a minor"
    with bid(
        "2S",
        meaning,
        alert=True,
        artificial=False,
        shows="and two of the top five in ♠, at most 3♥",
    ):
        with bid("2N", "15+, asks for the minor, forcing", artificial=True, alert=True):
            for minor, call in zip(MINORS, ("3H", "3S"), strict=True):
                with bid(f"3{minor}", f"5-7, 4+{minor}"):
                    bid("3S", "3+♠, invitational", shows="3+♠, 15-17", agrees=SPADES)
                    bid("3N", "to play", shows="18+, at most 2♠")
                    bid("4S", "to play", shows="18+, 3+♠")
                with bid(call, f"8-10, 4+{minor}, game forcing", artificial=True, alert=True):
                    bid("3N", "to play", shows="at most 2♠")
                    bid("4S", "to play", shows="3+♠")
        with bid("3C", "pass or correct", alert=True, shows="0-14, at most 1♠, 3+♣, 3+♦"):
            bid("P", "4+♣")
            bid("3D", "4+♦")
        bid("3S", "4+♠, preemptive", shows="4+♠, 0-9")
        bid("4S", "to play", shows="4+♠, 10-16, or 3+♠, 17-22")
        prefer("4S", "2N")
