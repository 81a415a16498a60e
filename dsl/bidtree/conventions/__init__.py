"""Common conventions, each a plain function that writes its bids and their continuations.

Call one inside the block of the call that it answers:

    with bid("1N", "15-17 balanced"):
        stayman()
        jacoby_transfers()

Positional arguments are suits, in the order in which they were bid. Options are keywords. Alerts
and announcements follow the ACBL. Where your agreement differs, use `change`, `remove` or `after`.
"""

from bidtree.conventions._aces import blackwood, gerber, grand_slam_force
from bidtree.conventions._advances import cue_bid_raises, overcall_advances, takeout_double_advances
from bidtree.conventions._against_notrump import cappelletti, dont, landy, meckwell, woolsey
from bidtree.conventions._both_minors import minor_suit_stayman, notrump_splinters
from bidtree.conventions._controls import control_bids, serious_3nt
from bidtree.conventions._defences import against_michaels, against_multi, mathe
from bidtree.conventions._doubles import (
    maximal_doubles,
    negative_doubles,
    responsive_doubles,
    support_doubles,
)
from bidtree.conventions._keycard import exclusion_keycard, keycard, kickback, minorwood
from bidtree.conventions._lebensohl import (
    lebensohl,
    lebensohl_over_reverses,
    lebensohl_over_weak_twos,
)
from bidtree.conventions._majors import (
    bergen_raises,
    drury,
    forcing_1nt,
    help_suit_game_tries,
    jacoby_2nt,
    splinters,
)
from bidtree.conventions._notrump_contested import notrump_runout, stolen_bid_doubles
from bidtree.conventions._openings import (
    feature_ask,
    flannery,
    gambling_3nt,
    multi_2d,
    namyats,
    ogust,
)
from bidtree.conventions._rebids import (
    checkback,
    fourth_suit_forcing,
    new_minor_forcing,
    two_way_new_minor_forcing,
    wolff_signoff,
    xyz,
)
from bidtree.conventions._responses import inverted_minors, jordan_2nt, weak_jump_shifts
from bidtree.conventions._stayman import (
    puppet_stayman,
    smolen,
    stayman,
    two_way_stayman,
)
from bidtree.conventions._strong_two_clubs import strong_2c_responses
from bidtree.conventions._transfers import (
    jacoby_transfers,
    minor_suit_relay,
    minor_suit_transfers,
    texas_transfers,
)
from bidtree.conventions._two_over_one import two_over_one, walsh
from bidtree.conventions._two_suiters import (
    leaping_michaels,
    michaels,
    sandwich_notrump,
    unusual_2nt,
    unusual_over_unusual,
)

__all__ = [
    "against_michaels",
    "against_multi",
    "bergen_raises",
    "blackwood",
    "cappelletti",
    "checkback",
    "control_bids",
    "cue_bid_raises",
    "dont",
    "drury",
    "exclusion_keycard",
    "feature_ask",
    "flannery",
    "forcing_1nt",
    "fourth_suit_forcing",
    "gambling_3nt",
    "gerber",
    "grand_slam_force",
    "help_suit_game_tries",
    "inverted_minors",
    "jacoby_2nt",
    "jacoby_transfers",
    "jordan_2nt",
    "keycard",
    "kickback",
    "landy",
    "leaping_michaels",
    "lebensohl",
    "lebensohl_over_reverses",
    "lebensohl_over_weak_twos",
    "mathe",
    "maximal_doubles",
    "meckwell",
    "michaels",
    "minor_suit_relay",
    "minor_suit_stayman",
    "minor_suit_transfers",
    "minorwood",
    "multi_2d",
    "namyats",
    "negative_doubles",
    "new_minor_forcing",
    "notrump_runout",
    "notrump_splinters",
    "ogust",
    "overcall_advances",
    "puppet_stayman",
    "responsive_doubles",
    "sandwich_notrump",
    "serious_3nt",
    "smolen",
    "splinters",
    "stayman",
    "stolen_bid_doubles",
    "strong_2c_responses",
    "support_doubles",
    "takeout_double_advances",
    "texas_transfers",
    "two_over_one",
    "two_way_new_minor_forcing",
    "two_way_stayman",
    "unusual_2nt",
    "unusual_over_unusual",
    "walsh",
    "weak_jump_shifts",
    "wolff_signoff",
    "woolsey",
    "xyz",
]
