"""What one pair adds to SAYC. All that is not said here is inherited."""

from bidtree import MAJORS, after, bid, card, macros, remove, system, system_on, when
from bidtree import conventions as library
from sayc import sayc
from sayc.slams import agreed_trumps

with system("Our SAYC", author="North and South", extends=sayc) as partnership:
    card(macros.MINOR_SUIT_STAYMAN, macros.RKC_1430, macros.CAPPELLETTI)
    card(nt_overcall_systems_on=True)

    with after("1N"):  # These reach every system_on("1N"), SAYC's own too.
        remove("2S")
        library.minor_suit_stayman()
        remove("2C-2D-3M")
        library.smolen()

    remove("(1x)-1N")
    with bid("(1x)-1N", "15-18 balanced, x stopped"):
        system_on("1N")
    for major in MAJORS:  # Nobody transfers to their suit to play there.
        bid(f"(1{major})-1N-2{major.below}", f"short {major.plural}, game forcing", alert=True)

    for major in MAJORS:
        with after(f"1{major}"), when(passed=True):
            remove("2C")
            library.drury(major)

    for auction, trump in agreed_trumps():
        with after(auction):
            remove("4N")
            library.keycard(trump, answers="1430")

    with after("(1N)"):
        remove("X/2C/2D/2H/2S")
        library.cappelletti()
