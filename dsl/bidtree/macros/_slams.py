"""Slam bidding."""

from functools import partial

from bidtree.cards.model.logic import has
from bidtree.cards.model.macro import Macro, Phrase, only_if

_asks = partial(Macro, group="Slam / asks")
BLACKWOOD = _asks("Blackwood", about="4NT asks for aces.", ace_ask="blackwood")
RKC_0314 = _asks(
    "RKC 0314", about="4NT asks for key cards; 5♣ shows none or three.", ace_ask="0314"
)
RKC_1430 = _asks("RKC 1430", about="4NT asks for key cards; 5♣ shows one or four.", ace_ask="1430")
GERBER = _asks(
    "Gerber", about="4♣ over notrump asks for aces.", clears=["nt_4c_transfer"], gerber=True
)
MINORWOOD = _asks(
    "Minorwood",
    about="Four of our agreed minor asks for key cards.",
    slams_other=Phrase("4 of our minor asks key cards"),
)
DOPI_ROPI = _asks(
    "DOPI and ROPI",
    only_if(~has("depo_level"), Macro("No DEPO", clears=["depo"])),
    about="When they interfere with 4NT, double or redouble shows none and pass one.",
    dopi=True,
    ropi=True,
)
