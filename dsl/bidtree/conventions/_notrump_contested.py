"""When they overcall or double our 1NT. Lebensohl has its own file."""

from typing import Literal

from bidtree import MAJORS, SUITS, bid, convention, prefer
from bidtree.conventions._arguments import notrump_level, require, require_bid
from bidtree.conventions._ladder import at, is_below, strain_of
from bidtree.conventions._rows import WEAK, artificial, longest
from bidtree.conventions._stayman import STAYMAN_HAND, answer_stayman
from bidtree.conventions._transfers import answer_transfer


@convention("Stolen-bid doubles")
def stolen_bid_doubles(*, through: str = "2H") -> None:
    """A double of their overcall of 1NT means what that bid would have: Stayman or a transfer.

    It writes their bids too, from 2♣ as high as `through`. `system_on` keeps the higher bids on.

        with bid("1N", "15-17 balanced"):
            stayman()
            jacoby_transfers()
            stolen_bid_doubles()
            with after("(2C/2D/2H)"):
                system_on("1N")
    """
    notrump_level("1N", "1N")
    last = require("through", require_bid("through", through), ("2C", "2D", "2H"))
    meaning = "Stayman, asks for a four-card major"
    with artificial("(2C)-X", meaning, alert=True, shows=STAYMAN_HAND):
        answer_stayman(2)
    for major in MAJORS:
        if not is_below(last, stolen := at(2, major.below)):
            with artificial(f"({stolen})-X", f"transfer, 5+{major}", announce=major.plural):
                answer_transfer(major, 2)


def notrump_runout(*, style: Literal["natural", "transfers", "dont"] = "natural") -> None:
    """Escapes from our 1NT when they double it for penalty.

    In the `"natural"` style, suits are to play and redouble is strong. With `"transfers"`, Stayman
    and the transfers stay on and redouble runs to a minor. With `"dont"`, redouble shows one suit,
    and a bid that suit and a higher one.

        with bid("1N", "12-14 balanced"):
            with bid("(X)", "penalty"):
                notrump_runout(style="dont")
    """
    styles = {"natural": _natural_runout, "transfers": _transfer_runout, "dont": _dont_runout}
    styles[require("style", style, tuple(styles))]()


@convention("Natural runouts")
def _natural_runout() -> None:
    bid("P", "no suit to run to", shows=WEAK)
    with bid("XX", "we hold the balance of strength, to play", shows="together 22+"):
        bid("P", "to play")
    for suit in SUITS:
        shows = f"{WEAK}, 5+{suit}, {longest(suit, SUITS)}"
        with bid(at(2, suit), f"5+{suit}, to play", shows=shows):
            bid("P", "to play")
    prefer("2C/2D/2H/2S", "XX", "P")


@convention("Transfer runouts")
def _transfer_runout() -> None:
    bid("P", "to play")
    shows = f"{WEAK}, (5+♣ or 5+♦)"
    with artificial("XX", "weak, a long minor; asks for 2♣", alert=True, shows=shows):
        with bid("2C", "forced", alert=True):
            bid("P", "5+♣")
            bid("2D", "5+♦, to play")
    meaning = "Stayman, asks for a four-card major; may be weak"
    with artificial("2C", meaning, shows="4+♥, 4+♠, or " + STAYMAN_HAND):
        answer_stayman(2, garbage=True)
    for major in MAJORS:
        with artificial(at(2, major.below), f"transfer, 5+{major}", announce=major.plural):
            answer_transfer(major, 2)
    prefer("2H", "2D", "2C", "XX")


@convention("DONT runouts")
def _dont_runout() -> None:
    bid("P", "to play")
    shows = f"{WEAK}, (5+♣ or 5+♦ or 5+♥)"
    with artificial("XX", "weak, one long suit; asks for 2♣", alert=True, shows=shows):
        with bid("2C", "forced", alert=True):
            bid("P", "5+♣")
            bid("2D", "5+♦, to play")
            bid("2H", "5+♥, to play")
    for call, others in (("2C", "a higher suit"), ("2D", "a major"), ("2H", "4+♠")):
        suit = strain_of(call)
        higher = [other for other in SUITS if other > suit]
        second = " or ".join(f"4+{other}" for other in higher)
        shows = f"{WEAK}, 4+{suit}, ({second})"
        with bid(call, f"weak, 4+{suit} and {others}", alert=True, artificial=False, shows=shows):
            bid("P", f"3+{suit}")
            if len(higher) == 1:
                bid("2S", "prefers spades", shows="♠ > ♥")
                continue
            shows = f"at most 2{suit}"
            with bid(at(2, higher[0]), "pass or correct", alert=True, shows=shows):
                bid("P", f"4+{higher[0]}")
                for other in higher[1:]:
                    bid(at(2, other), f"4+{other}")
    bid("2S", "5+♠, to play", shows=f"and {WEAK}")
    prefer("2S", "XX", "2H", "2C", "2D")
