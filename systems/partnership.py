"""What one pair adds to SAYC. All that is not said here is inherited."""

from bidtree import MAJORS, SUITS, after, bid, card, remove, section, system, system_on, when
from bidtree import conventions as library
from bidtree.macros import CAPPELLETTI, MINOR_SUIT_STAYMAN, RKC_1430
from sayc import sayc, slams

with system("Our SAYC", author="North and South", extends=sayc) as partnership:
    card(MINOR_SUIT_STAYMAN, RKC_1430, CAPPELLETTI, nt_overcall_systems_on=True)

    with after("1N"):  # These reach every system_on("1N"), SAYC's own too.
        remove("2S")
        library.minor_suit_stayman()
        remove("2C-2D-3M")
        library.smolen()

    remove("(1x)-1N")
    for theirs in SUITS:
        with bid(f"(1{theirs})-1N", f"15-18 balanced, {theirs} stopped"):
            system_on("1N", without=[f"3{theirs}"])  # We do not play in their suit.
            library.gerber()
            if theirs in MAJORS:
                bid(f"2{theirs.below}", f"short {theirs.plural}, game forcing", alert=True)
                remove(f"4{theirs}")
                remove("2C-2D-2M/3M/4M")

    for major in MAJORS:
        with after(f"1{major}"), when(passed=True):
            remove("2C")
            library.drury(major)

    with section("Slam bidding"), section("Four notrump", replace=True):
        for trumps in slams.with_trumps_agreed():
            library.keycard(trumps, answers="1430")

    with after("(1N)"):
        remove("X/2C/2D/2H/2S")
        library.cappelletti()
