"""What one pair adds to SAYC. All that is not said here is inherited."""

from bidtree import MAJORS, after, bid, card, change, note, remove, section, system, system_on, when
from bidtree import conventions as library
from bidtree.macros import CAPPELLETTI, MINOR_SUIT_STAYMAN, RKC_1430
from sayc import notrump, sayc, slams

with system("Our SAYC", author="North and South", extends=sayc) as partnership:
    note("We add key-card, Drury, Smolen, minor-suit Stayman and Cappelletti to plain SAYC.")
    card(MINOR_SUIT_STAYMAN, RKC_1430, CAPPELLETTI, nt_overcall_systems_on=True)

    with after("1N"):  # These reach every system_on("1N"), SAYC's own too.
        remove("2S")
        library.minor_suit_stayman()
        remove("2C-2D-3M")
        library.smolen()

    remove("(1x)-1N")
    with bid("(1x)-1N", "15-18 balanced, x stopped"):
        system_on("1N", without=["3x", "4x"])  # We do not play in their suit.
        notrump.no_slams()
    remove("(1M)-1N-2C")  # With one major left to find, SAYC's short Stayman serves.
    remove("(1M)-1N-2S-2N/3m-3M")  # That hand shows its shortness at once.
    remove("(1x)-1N-2x-(X)-XX")
    with bid("(1m)-1N-2S", "weak, 6+om; asks for 3om", alert=True):
        bid("3om", "forced")
    for major in MAJORS:
        bid(f"(1{major})-1N-2{major.below}", f"short {major.plural}, game forcing", alert=True)
        with after(f"1{major}"), when(passed=True):
            remove("2C")
            library.drury(major)
            change("1N", "6-12, no fit, not forcing", shows=f"6-12, at most 2{major}, at most 3♠")

    with section("Slam bidding"), section("Four notrump", replace=True):
        for trumps in slams.where_4nt_asks():
            library.keycard(trumps, answers="1430")
    with section("When they open"), section("Over their 1NT", replace=True), after("(1N)"):
        remove("X/2C/2D/2H/2S")
        library.cappelletti()
