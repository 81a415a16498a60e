"""Standard American Yellow Card, written as one system in several files."""

from bidtree import card, note, section, system
from bidtree.macros import SAYC

from . import carding, competition, defence, notrump, slams, suits, twos

with system("Standard American Yellow Card", author="After the ACBL's booklet") as sayc:
    card(SAYC, names="North Player and South Player")
    note("""
        Five-card majors, a strong notrump, weak twos and a strong 2♣: the system that the ACBL
        drew up for strangers to play without discussion, as revised in 2006.

        This is an unofficial account, made from summaries of the ACBL's booklet. It says little
        after the first round or two, so from there on these notes follow common natural practice.

        A bare range counts high cards; "points" add something for distribution. SAYC itself has no
        Texas, key-card, Drury, splinters, forcing 1NT, new minor forcing or inverted minors.
    """)
    with section("One of a minor"):
        suits.minor_openings()
    with section("One of a major"):
        suits.major_openings()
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
    with section("Leads and signals"):
        carding.leads_and_signals()
