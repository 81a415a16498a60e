"""Each convention's key auctions, bid with real hands."""

from random import Random

import pytest

from bidtree import CLUBS, HEARTS, SPADES
from bidtree.hands.bounds import bounds
from bidtree.hands.cells import Pool
from bidtree.hands.choices import chosen, is_forced, options
from bidtree.hands.measures import holds
from bidtree.hands.picture import Picture
from bidtree.rules.conditions import situation
from bidtree.tree.bidding import Bidding
from support.conventions import bids
from support.library import NOTRUMP_1, after_calls, every_use, opening, response, theirs

DOUBLE = ("X", "takeout, 12+ points")
ONE_CLUB_ONE_SPADE = [opening(CLUBS), response(SPADES)]
LIMIT_RAISE = [opening(SPADES), ("3S", "10-12 points, 4+♠")]

CASES = {
    "stayman(); jacoby_transfers(); smolen(); prefer('2C')": ([NOTRUMP_1], """
        1N              KQ32.A54.J32.432  2C
        1N              Q432.J54.J32.432  P
        1N              Q5432.J54.J32.43  2H
        1N-2C           AK32.KQ54.K2.432  2H
        1N-2C-2S        KQ32.A54.J32.432  4S
        1N-2C-2S        KQ32.K54.432.432  3S
        1N-2C-2S        KQ32.A54.AQ2.432  3H
        1N-2C-2H        KQ32.A54.Q32.432  3N
        1N-2C-2D        KQ432.AJ54.J2.43  3H
        1N-2C-2D        KQ32.A54.AQ2.K32  6N
        1N-2H-2S        Q5432.J54.J32.43  P
        1N-2H-2S        KQ432.AJ654.J2.4  4H
        1N-2H-2S        KQ432.AJ654.A2.4  3H
        1N-2H-2S        KQ432.A54.Q32.43  3N
        1N-2H-2S-3H     A2.KQ3.AJ32.Q432  4H
    """),
    "notrump_splinters()": ([NOTRUMP_1], """
        1N              K32.4.AQ432.K432  3H
        1N-3H           A54.KQT.KJ5.QJ65  3N
        1N-3H           AQJ4.532.KJ5.AQ5  4S
        1N-3H           AQ4.532.KJ65.AQ5  4D
    """),
    "stolen_bid_doubles()": ([NOTRUMP_1], """
        1N-(2C)         KQ32.A54.J32.432  X
        1N-(2H)         KQ432.54.J32.432  X
        1N-(2H)         KQ32.54.J432.432  P
        1N-(2D)-X       AK2.K54.KQ32.432  2H
    """),
    "notrump_runout()": ([NOTRUMP_1, ("(X)", "penalty")], """
        1N-(X)          32.654.J5432.432  2D
        1N-(X)          K32.A54.Q432.432  XX
    """),
    "notrump_runout(style='transfers')": ([NOTRUMP_1, ("(X)", "penalty")], """
        1N-(X)          32.654.J5432.432  XX
        1N-(X)-XX-2C    32.654.J5432.432  2D
        1N-(X)          32.J5432.654.432  2D
    """),
    "notrump_runout(style='dont')": ([NOTRUMP_1, ("(X)", "penalty")], """
        1N-(X)          J432.65.5432.432  2D
        1N-(X)-2D       AK2.KQ54.K2.J432  2H
        1N-(X)-2D-2H    J432.65.5432.432  2S
        1N-(X)          32.J5432.654.432  XX
    """),
    "two_over_one(SPADES); forcing_1nt(SPADES)": ([opening(SPADES)], """
        1S              K32.A4.KQ432.Q32  2D
        1S              K32.AQ54.K32.Q32  2C
        1S              2.AQ543.KQ432.K2  2H
        1S              32.A54.KQ432.432  1N
        1S-2D           AQ654.KJ32.5.K54  2H
        1S-2D           AQ654.J32.5.KQ54  2S
        1S-2D           AQ654.KJ2.J5.Q54  2N
        1S-2D-2H        K32.A4.KQ432.Q32  2S
        1S-2D-2S        K32.A4.KQ432.Q32  4S
        1S-2D-2S        K32.A4.KQ432.AQ2  3S
        1S-2H           AQ654.KJ2.J5.Q54  3H
        1S-1N           AQ654.KJ2.J5.Q54  2C
        1S-1N           AQJ654.AK2.Q5.54  3S
        1S-1N-2C        K32.A54.KJ32.432  3S
    """),
    "walsh()": ([opening(CLUBS)], """
        1C              K432.54.QJ432.Q2  1S
        1C              AK32.54.AQJ32.Q2  1D
        1C-1D           QJ54.KQ32.K5.Q54  1N
        1C-1D           QJ54.KQ3.5.AJ543  1S
        1C-1D-1N        AK32.54.AQJ32.Q2  2S
        1C-1D-1N-2S     QJ54.KQ32.K5.Q54  3S
    """),
    "strong_2c_responses()": ([("2C", "22+, artificial, forcing")], """
        2C              432.654.5432.432  2D
        2C              KQ432.A54.32.432  2S
        2C              K32.Q54.K432.J32  2N
        2C-2D           AKJ.AQ3.KQJ6.K65  2N
        2C-2D           AKQJ5.AKQ7.A6.65  2S
        2C-2D-2S        43.6542.5432.432  3C
        2C-2D-2S        432.654.5432.432  4S
        2C-2D-2S        432.654.K432.K32  3S
    """),
    "strong_2c_responses(negative='2H')": ([("2C", "22+, artificial, forcing")], """
        2C              432.654.Q432.432  2H
        2C              432.654.K432.432  2D
        2C              A54.KQ432.32.432  2N
    """),
    "checkback(CLUBS, SPADES)": ([*ONE_CLUB_ONE_SPADE, ("1N", "12-14 balanced")], """
        1C-1S-1N        KQ432.A54.Q32.32  2C
        1C-1S-1N-2C     A65.K32.J54.KJ54  2S
        1C-1S-1N-2C     A65.KQ2.J54.KJ54  3S
        1C-1S-1N-2C     A6.K32.J654.KJ54  2D
        1C-1S-1N-2C-2D  KQ432.A54.Q32.32  2N
    """),
    "wolff_signoff(CLUBS, SPADES)": ([*ONE_CLUB_ONE_SPADE, ("2N", "18-19 balanced")], """
        1C-1S-2N        KJ5432.654.32.32  3C
        1C-1S-2N-3C-3D  KJ5432.654.32.32  3S
        1C-1S-2N        KQ432.A54.432.32  3D
        1C-1S-2N-3D     A65.KQ2.AJ5.KJ54  3S
    """),
    "lebensohl_over_reverses(CLUBS, SPADES, HEARTS)": (
        [*ONE_CLUB_ONE_SPADE, ("2H", "17-21, 4+♥, 5+♣, forcing")], """
        1C-1S-2H        KJ32.54.Q432.432  2N
        1C-1S-2H-2N     4.AKJ3.K65.AQJ65  3C
        1C-1S-2H-2N     4.AKJ3.KJ5.AQJ65  3N
        1C-1S-2H-2N-3C  KJ32.54.Q432.432  P
        1C-1S-2H        AJ32.54.Q432.K32  3C
        1C-1S-2H        KJ432.54.Q43.432  2S
    """),
    "control_bids(SPADES)": (LIMIT_RAISE, """
        1S-3S           AKQ65.AQ3.KQ5.54  4D
        1S-3S-4D        J432.K54.A32.K32  4H
        1S-3S-4D        J432.654.AJ2.AJ2  4S
    """),
    "serious_3nt(SPADES)": ([opening(SPADES), ("3S", "13+ points, 3+♠, game forcing")], """
        1S-3S           AKQ65.AQ3.K65.54  3N
        1S-3S           AKQ65.Q43.K65.54  4D
        1S-3S           AQ765.Q43.KJ5.54  4S
    """),
    "serious_3nt(SPADES, serious=False)": (
        [opening(SPADES), ("3S", "13+ points, 3+♠, game forcing")], """
        1S-3S           AKQ65.AQ3.K65.54  4D
        1S-3S           AKQ65.Q43.K65.54  3N
    """),
    "keycard(SPADES)": (LIMIT_RAISE, """
        1S-3S              AKJ65.AKQ3.K6.K4  4N
        1S-3S              AKJ65.Q43.Q65.54  P
        1S-3S-4N           Q432.654.A32.A32  5S
        1S-3S-4N           Q432.J54.AQ2.Q32  5C
        1S-3S-4N-5S        AKJ65.AKQ3.K6.K4  6S
        1S-3S-4N-5C-5D     Q432.J54.AQ2.Q32  5N
        1S-3S-4N-5D-5S     K432.654.A32.A32  6S
        1S-3S-4N-(5D)      Q432.J54.AQ2.Q32  P
    """),
    "keycard(HEARTS)": ([("2C", "22+"), ("2H", "8+, 5+♥"), ("3H", "3+♥")], """
        2C-2H-3H-4N        AK32.AKQ.A3.AJ85  5S
        2C-2H-3H-4N-(X)    AK32.AKQ.A3.AJ85  5D
    """),
    "exclusion_keycard(SPADES, void=CLUBS, answers='3014')": (LIMIT_RAISE, """
        1S-3S-5C        Q432.J54.QJ2.AJ2  5D
        1S-3S-5C        Q432.654.A32.A32  5H
    """),
    "ogust(HEARTS)": ([("2H", "5-10, six hearts")], """
        2H              AKJ2.K32.AQ32.32  2N
        2H              AQJ2..T62.KQ9852  P
        2H-2N           54.AQJ654.K65.54  3S
        2H-2N           54.J98654.KJ5.54  3C
    """),
    "jacoby_2nt(SPADES)": ([opening(SPADES)], """
        1S-2N           AKJ65.4.Q652.K54  3H
        1S-2N           AKJ65.4.KQ652.54  4D
        1S-2N           AKJ65.43.Q65.Q54  4S
    """),
    "takeout_double_advances(HEARTS)": ([theirs("1H"), DOUBLE], """
        (1H)-X          432.6543.432.432  1S
        (1H)-X          J432.65.Q5432.32  1S
        (1H)-X          32.654.Q5432.432  2D
        (1H)-X          KQ32.654.A432.32  2S
        (1H)-X          Q32.KJ4.Q432.432  1N
        (1H)-X          KQ32.65.AK32.Q32  2H
        (1H)-X          32.KQJT9.A32.432  P
        (1H)-X-1S       AJ65.2.KQ65.K654  P
        (1H)-X-1S       AJ65.2.AKJ5.KJ54  2S
    """),
    "overcall_advances(DIAMONDS, SPADES)": ([theirs("1D"), ("1S", "8-17 points, 5+♠")], """
        (1D)-1S         K32.A543.432.432  2S
        (1D)-1S         K32.AK43.432.Q32  2D
        (1D)-1S         K432.A543.43.J32  3D
        (1D)-1S         K432.6543.4.5432  3S
        (1D)-1S         32.A543.KQ2.5432  1N
        (1D)-1S-2D      AQJ65.Q2.765.654  2S
        (1D)-1S-2D      AQJ65.Q2.A65.K54  4S
    """),
    "cue_bid_raises(HEARTS, SPADES)": ([opening(HEARTS), theirs("1S")], """
        1H-(1S)         432.K32.AK43.J32  2S
        1H-(1S)         432.K32.A543.432  2H
        1H-(1S)         43.K432.6543.432  3H
        1H-(1S)         4.K5432.6543.432  4H
    """),
    "cue_bid_raises(HEARTS, SPADES, jump_raise='mixed')": ([opening(HEARTS), theirs("1S")], """
        1H-(1S)         43.K432.A543.J32  3H
    """),
    "maximal_doubles(SPADES)": ([opening(SPADES), ("2S", "6-9 points, 3+♠")], """
        1S-2S-(3H)      AKJ65.43.AQ5.K54  X
        1S-2S-(3H)      AKJ654.4.Q65.Q54  3S
        1S-2S-(3H)-X    Q32.654.K432.A32  4S
    """),
    "sandwich_notrump(CLUBS, HEARTS)": ([theirs("1C"), theirs("1H")], """
        (1C)-(1H)       KJ432.4.QJ432.32  1N
        (1C)-(1H)       KJ432.432.QJ4.32  P
        (1C)-(1H)-1N    Q65.K653.65.Q654  2S
    """),
    "multi_2d(strong='20-21')": ([], """
        -               KQJ432.43.432.32  2D
        -               AKJ2.AQ3.KQ2.J32  2D
        -               43.432.KQJ432.32  P
        2D              65.K65.Q765.Q654  2H
        2D-2H           KQJ432.43.432.32  2S
        2D-2H           AKJ2.AQ3.KQ2.J32  2N
        2D              A65.AK5.AQ65.654  2N
        2D-2N           KQJ432.43.K32.32  3D
    """),
    "against_michaels(HEARTS)": ([opening(HEARTS), ("(2H)", "Michaels")], """
        1H-(2H)         432.K32.AK43.J32  2S
        1H-(2H)         432.K32.A543.432  3H
        1H-(2H)         KJ92.32.AQ43.J32  X
    """),
    "against_multi()": ([("(2D)", "Multi")], """
        (2D)            KJ2.Q32.AQ43.Q32  X
        (2D)            KJ2.AQ2.AQ43.J32  2N
        (2D)            AKJ32.32.AQ43.32  2S
        (2D)-X          Q6543.K54.65.654  2S
    """),
    "mathe()": ([("(1C)", "16+, artificial")], """
        (1C)            KJ432.QJ32.432.2  X
        (1C)            2.432.KJ432.QJ32  1N
        (1C)            KQJ432.32.432.32  2S
        (1C)-X          Q65.65.K765.7654  1S
    """),
}  # fmt: skip


@pytest.mark.parametrize("statement", CASES)
def test_the_key_auctions(statement):
    calls, table = CASES[statement]
    bids(after_calls(calls, statement), table)


def test_stayman_promises_a_major_and_values_opposite_any_range():
    ten_points, no_major = "KQ32.A54.J32.432", "KQ2.A54.J432.432"
    strong, weak = (
        after_calls([("1N", f"{points} balanced")], "stayman()").find("1N-2C")
        for points in ("15-17", "10-12")
    )
    assert strong.allows(ten_points)
    assert not strong.allows(no_major)
    assert not weak.allows(ten_points)


def unanswered(bidding, picture, random):
    """The library's forcing calls that leave partner without a call."""
    calls = options(bidding, picture)
    if bidding.row and bidding.row.convention and is_forced(bidding):
        typical = picture.caller.typical
        pool = Pool(bounds(typical).outer)
        hands = [hand for hand in (pool.draw(random) for _ in range(12)) if holds(typical, hand)]
        if not all(chosen(calls, hand, forced=True) for hand in hands):
            yield bidding.row.auction
    for after in [*(each.after for each in calls), *bidding.options(ours=False)]:
        yield from unanswered(after, picture.after(after.row), random)


def test_a_forcing_call_has_an_answer_for_every_hand():
    # The rebids after Walsh's 1♥ and 1♠ are the author's. The stock 1♥ opening here allows five
    # spades, which has no rebid over 1NT.
    others = ("walsh", "forcing_1nt(HEARTS")
    uses = {use[1].partition("(")[0]: use for use in every_use() if not use[1].startswith(others)}
    random, when = Random(1), situation(1, "none")
    for calls, statement in uses.values():
        system = after_calls(calls, statement)
        start = Bidding.start(system, when), Picture.start(system, when)
        assert list(unanswered(*start, random)) == [], statement
