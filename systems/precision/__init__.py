"""A strong club. What it shares with other systems is in the folder `common`."""

from bidtree import bid, card, note, prefer, section, system, when
from bidtree.macros import PRECISION, RKC_1430, SEMI_FORCING_1NT
from common import carding, competition, defence, natural, preempts, slams

from . import limited, one_club, one_notrump, twos

with system("Precision", author="After C. C. Wei") as precision:
    card(PRECISION, RKC_1430, SEMI_FORCING_1NT, names="North Player and South Player")
    card(wbf_category="blue", nt_other="10-12: two-way Stayman, no transfers")
    note("""
        Almost every hand of 16 or more opens 1♣, so the other openings are limited. C. C. Wei
        devised Precision in the 1960s, with help from Alan Truscott. His are the strong club with
        its negative 1♦ and natural positives, five-card majors, the 13-15 notrump and the
        natural 2♣.

        The rest is this example's own choice: the [relays](#the-relays) in place of his asking
        bids, the 10-12 notrump, the Multi, his three-suiter moved from 2♦ to 2♥, the two-suited 2♠,
        two over one as a game force, and all the later bidding.

        A bare range counts high cards; "points" add something for distribution. The ACBL allows the
        Multi only in some events, and wants opponents told of a strong club before the round.
    """)
    bid("P", "at most 10, or a poor 11", shows="at most 11")
    sound_openings = ("2N", "1C", "1M", "1N", "2H", "2C", "1D")
    prefer(*sound_openings, "4x", "3x", "2D", "2S")
    with when(seat=4):
        prefer(*sound_openings, "P")

    with section("The strong club"):
        one_club.opening()
    with section("One diamond"):
        limited.one_diamond()
    with section("One of a major"):
        limited.major_openings()
    with section("Notrump openings"):
        one_notrump.openings()
    with section("Two of a suit"):
        twos.openings()
    with section("Preempts"):
        preempts.openings()
    with section("Slam bidding"):
        slams.general_rules("1C ...")
    with section("When they compete"):
        competition.general_rules("1C ...")
    with section("When they open"):
        defence.against_everything()
    with section("When nothing else applies"):
        natural.general_rules("1C ...")
    with section("Leads and signals"):
        carding.leads_and_signals()
