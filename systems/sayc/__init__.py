"""Standard American Yellow Card, written as one system in several files."""

from bidtree import bid, card, note, prefer, section, system, when
from bidtree.macros import SAYC

from . import carding, competition, defence, natural, notrump, rebids, slams, suits, twos

with system("Standard American Yellow Card", author="After the ACBL's booklet") as sayc:
    card(SAYC, names="North Player and South Player")
    note("""
        Five-card majors, a strong notrump, weak twos and a strong 2♣: the system that the ACBL
        drew up for strangers to play without discussion, as revised in 2006.

        This is an unofficial account, made from summaries of the ACBL's booklet. That says little
        after the first round or two, or once both sides bid. There these notes follow common
        practice, which a new partner may not share.

        A bare range counts high cards; "points" add something for distribution. SAYC itself has no
        Texas, key-card, Drury, splinters, forcing 1NT, new minor forcing or inverted minors.
    """)
    natural.vocabulary()
    suits.by_seat()
    bid("P", "0-12 points")
    prefer("2N", "3N", "2C", "1N", "4x", "1M", "1m", "3x", "2x")
    with when(seat=4):  # There is nobody left to preempt.
        prefer("2N", "3N", "2C", "1N", "2x", "1M", "1m", "4M", "P")

    with section("One of a minor"):
        suits.minor_openings()
    with section("One of a major"):
        suits.major_openings()
    with section("Responder's rebid"):
        rebids.by_responder()
    with section("Notrump openings"):
        notrump.openings()
    with section("Strong two clubs"):
        twos.strong_two_clubs()
    with section("Weak twos and preempts"):
        twos.weak_twos()
        twos.preempts()
    with section("Slam bidding"):
        slams.asks()
    with section("When they compete"):
        competition.general_rules()
    with section("When they open"):
        defence.against_one_of_a_suit()
        defence.against_notrump()
        defence.against_preempts()
        defence.later_seats()
    with section("When nothing else applies"):  # Last, since the rule written first wins.
        natural.general_rules()
    with section("Leads and signals"):
        carding.leads_and_signals()
