"""Every word of the language, with every keyword and every way to write a call."""

from bidtree import (
    BLACKS, CLUBS, DIAMONDS, HEARTS, MAJORS, MINORS, NOTRUMP, REDS, SPADES, SUITS,
    after, bid, card, change, convention, note, remove, section, system, system_on, when,
)
from bidtree.macros import FOURTH_BEST, UPSIDE_DOWN_CARDING, Also, Macro, Phrase

KICKBACK = Macro(
    "Kickback",
    FOURTH_BEST,
    group="Our gadgets / slam",
    about="Asks in the bid above four of trumps.",
    clears=["slams_other=Blackwood"],
    says={"style": "sound openings"},
    slams_other=Phrase("Kickback"),
    negative_thru=Also("3S"),
)
CLUB_NIGHT = Macro("Club night", KICKBACK + UPSIDE_DOWN_CARDING, complete=True)


@convention("Fit jump")
def fit_jumps(trumps):
    for minor in MINORS:
        bid(f"++{minor}", f"invitational, 5+{minor} and 4+{trumps}", alert=True)


@convention("Texas", notation="fr")
def texas():
    bid("4K", "6+C", alert=True)


with system(name="Every word", author="North and South", notation="en") as words:
    card("partner.card.json", KICKBACK, layout="2022", buttons=[CLUB_NIGHT], names="N and S", smolen=False)
    note(markdown="Start at [Stayman](#1N-2C), or at [our leads](#opening-leads).")

    with section(title="Notrump"):
        with bid(call="1NT", meaning="15-17 balanced", announce="15 to 17", note="Upgrade ♠KQJxx."):
            with bid("2!c", "Stayman"):
                bid("2d", "no major")
                with bid("2M", "4+M"):
                    bid("3M", "invites")
                    bid("3oM", "slam try in M", alert=True)
            for major in MAJORS:
                with bid(f"2{major.below}", f"5+{major}", announce=major.plural):
                    bid("+1", f"completes to a {major.name} contract, not {major.other.letter}")
            bid("2♠", "a long minor", alert=True)
            with bid("3m", "6+m, invites"):
                bid("4om", "control of om")
            bid("3H/S", "short there", proposed=True)
            bid("3N", "to play, as with Qxx or [K] in !h; `2H` stays")
            texas()
            with bid("(2C)", "any meaning"):
                system_on(auction="1N", swap={"2C": "X"}, without=["2S"])
                bid("3N", "to play, with a stopper")
            with bid("(dbl)", "penalty"):
                bid("rdbl", "a long suit", alert=True)
                bid("2D", "natural", if_legal=True)
                bid("1S", "never legal", if_legal=True)
            bid("pass-(2H)-X", "takeout")
        bid("2N", f"20-21, for {NOTRUMP} or {SPADES.above}")

    with section("Suits"):
        with bid("1M", "12-21 points, 5+M"):
            bid("2C", "natural, forcing")
            with when(passed=True):
                bid("2C", "Drury: 3+M", alert=True)
            with bid("2N", "forcing raise"):
                bid("3x", "short in x")
                bid("+3", "counted without trumps", skip="M")
            bid("<new suit>", "natural")
            with bid("(<any>)"):
                bid("+1", "the next step")
        with bid("1C", "3+C"):
            with bid("1y", "4+y"):
                bid("+z", "4+z")
            bid("++H", "weak")
            bid("+7", "six spades", skip=HEARTS)
        with bid("1D", f"4+{DIAMONDS}, not {CLUBS.paired}"):
            bid("4black", f"void in {BLACKS[0]} or {BLACKS[1]}")
            bid("4red", f"long in {REDS[0]} or {REDS[1]}")
        bid("2D/2H", "weak two")
        bid("2H-2N", "asks")
        bid("P-2S", "a wide-ranging weak two")
        for suit in SUITS:
            bid(f"3{suit}", f"seven {suit.plural}")

    for major in MAJORS:
        with after(auction=f"1{major} (X)"):
            fit_jumps(major)

    with when(seat=(3, 4), we_vul=False):
        change(auction="1N", meaning="14-16 balanced", announce="14 to 16", note="Be bold.")
        with when(they_vul=True):
            change("3C", "six clubs", alert=True, proposed=True)
    with when(seat=4):
        remove(auction="2D")

    with section("Defence"):
        bid("(1N:weak) X", "penalty")
        bid("(1N:strong) X", "a minor and a major", alert=True)
        bid("(1C) (1H) X", "the other suits")
    with section("Invitations"), after("1N"):
        bid("2N", "invites")
    with section("Opening leads"), when(they_vul=False):
        note("Fourth best.\n\n| From | Lead |\n|---|---|\n| AKx | [K] |")
