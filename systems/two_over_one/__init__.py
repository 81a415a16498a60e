"""Two over one. What it shares with other systems is in the folder `common`."""

from bidtree import anywhere, bid, card, note, prefer, section, system, term, when
from bidtree.macros import GAMBLING_3NT, TWO_OVER_ONE
from common import carding, competition, defence, natural, preempts, slams

from . import strong_and_weak, suits

with system("Two over one", author="After Richard Walsh and Max Hardy") as two_over_one:
    card(TWO_OVER_ONE, GAMBLING_3NT, names="North Player and South Player")
    card(nt_five_card_major=True, weak_jump_shifts=True, weak_jump_shifts_in_competition=False)
    card(jump_shift_note="invitational at the three level", wbf_category="green")
    note("""
        Five-card majors, a strong notrump and weak twos. A new suit at the two level forces to
        game, so weaker hands respond a forcing 1NT to a major.

        The style grew from the methods of Richard Walsh, and was spread by the books of Max Hardy
        and Mike Lawrence. It has no official form: the ranges and conventions here are this
        example's own choice from common practice.

        A bare range counts high cards; "points" add something for distribution. We open with 12,
        or with 11 when that and our two longest suits add up to 20.
    """)
    term("an opening hand", "(12-21 or (11 HCP, rule of 20))")
    bid("P", "at most 11")
    # A hand makes the first opening that fits, so Flannery, say, must be listed before "1M".
    sound_openings = ("2N", "2C", "1N", "3N", "1M", "1m")
    prefer(*sound_openings, "4x", "3x", "2x")
    with when(seat=4):
        prefer(*sound_openings, "P")

    with section("One of a minor"):
        suits.minor_openings()
    with section("One of a major"):
        suits.major_openings()
    with section("Notrump openings"):
        strong_and_weak.notrump_openings()
    with section("Strong two clubs"):
        strong_and_weak.two_clubs()
    with section("Weak twos and preempts"):
        strong_and_weak.weak_twos()
        preempts.openings()
    with section("Slam bidding"):
        slams.general_rules()
    with section("When they compete"):
        competition.general_rules()
        with anywhere("1x (X/1z) 1y"):
            bid("2N", "18-19 balanced")
    with section("When they open"):
        defence.against_everything()
    with section("When nothing else applies"):
        natural.general_rules()
    with section("Leads and signals"):
        carding.leads_and_signals()
