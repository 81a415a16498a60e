from bidtree import after, bid, card, change, note, remove, section, system, when
from bidtree.macros import STANDARD_CARDING
from words import words

with system("Tuesdays", author="North and East", extends=words):
    card(STANDARD_CARDING, names="N and E")
    with change("1N-2C", "asks for a major"):
        bid("2N", "both majors", alert=True)
    with after("1N"):
        remove("2S")
        bid("2S", "asks for range")
        remove("3N")
    with when(seat=1, we_vul=True):
        remove("3D")
    with section("Opening leads", replace=True):
        note("Third and fifth.")
