"""Fantunes: one system in several files, with a file for each opening."""

from bidtree import note, prefer, section, system, term

from . import (
    competition,
    one_club,
    one_diamond,
    one_heart,
    one_notrump,
    one_spade,
    preempts,
    slams,
    system_card,
    third_and_fourth_seat,
    two_clubs,
    two_diamonds,
    two_hearts,
    two_notrump,
    two_spades,
)

with system("Fantunes", author="Carlos Mosca, Fulvio Fantoni and Claudio Nunes") as fantunes:
    note("""
        Our one-bids in a suit force, and have no upper limit. Lighter hands open a weak
        [1NT](#1N), or two of a suit if they are unbalanced. Add freely for good shape.
    """)

    term("the usual answer", "")
    prefer("2N", "1M", "1N", "1D", "1C", "3N", "4x", "2x", "3x")

    with section("Openings"):
        one_club.opening()
        one_diamond.opening()
        one_heart.opening()
        one_spade.opening()
        one_notrump.opening()
        two_clubs.opening()
        two_diamonds.opening()
        two_hearts.opening()
        two_spades.opening()
        two_notrump.opening()
        preempts.openings()

    with section("Third and fourth seat"):
        third_and_fourth_seat.changes()

    with section("Competition"):
        competition.they_intervene()
        competition.they_open()

    with section("Slams"):
        slams.methods()

    with section("The card"):
        system_card.fill_in()

    with section("About these notes"):
        note("""
            | Term | Meaning |
            |---|---|
            | 14-17 | high-card points |
            | GF, NF | forcing to game; not forcing |
            | 4=4=1=4 | ♠, ♥, ♦ and ♣ in that order; 4441 is in any order |
            | short | a singleton or a void |
            | proposed | our sources are unsure of this call, so agree it before you play it |

            Carlos Mosca devised the system, and Fulvio Fantoni and Claudio Nunes developed it.
            This version follows Dan Neill's reconstruction from their play, as transcribed in
            *Bidding System As Code*. Where that is silent, so are we, except for the preempts and
            the raises of notrump to game, which are common practice. A note marks each place where
            we depart from it, or where it leaves a hand with no call.

            Alerts and announcements are the ACBL's. There an alert above 3NT, from opener's second
            call on, is delayed until the auction ends. Opponents must be told of the forcing
            one-bids before the round, and a 1NT that may be any 4441 is restricted: check the
            convention chart of your event.
        """)
