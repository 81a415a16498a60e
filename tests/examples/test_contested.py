"""The examples' calls when both sides bid."""

import pytest

from bidtree.cards.wbf import printed_fields
from support.examples import example


@pytest.mark.parametrize(
    ("name", "auction", "hand", "call"),
    [
        ("sayc", "1D-(2C)-X", "KQ3.AJ4.KJ52.432", "2D"),
        ("sayc", "1C-(1S)-X", "432.AJ4.KQ3.KJ52", "1N"),
        ("sayc", "1H-(1S)-X", "QJ.87652.KJ65.A6", "2D"),
        ("sayc", "1C-(1H)-2D", "KQ65.K5.KT9.AKJ2", "3N"),
        ("sayc", "(1H)-1N-2C", "A43.KJ54.AQ3.K32", "2D"),
        ("sayc", "(1H)-1N-2C", "A543.KJ54.AQ.K32", "2S"),
        ("sayc", "(1C)-1N-2C", "A43.KJ5.AQ32.K32", "2D"),
        ("sayc", "(1C)-1N-2C", "A543.KJ54.AQ.K32", "2H"),
        ("sayc", "(2D)-2N-3C-3D", "J3.KJT6.J762.KT9", "3N"),
        ("two_over_one", "1C-1S-(2H)-X", "QT95.KT5.J64.973", "2S"),
        ("two_over_one", "1C-1S-(2H)-X", "KJ98.KJ5.A83.Q72", "3N"),
        ("two_over_one", "1C-1S-(2H)-P-(P)", "KJ984.75.AQ3.J72", "X"),
        ("two_over_one", "1C-(1S)-P-(P)-X", "852.J754.K43.654", "2H"),
        ("two_over_one", "1H-(1S)-P-(P)-X", "8532.J75.K43.654", "2H"),
        ("two_over_one", "1C-(3S)", "32.AKJ984.KQ3.72", "4H"),
        ("two_over_one", "(1C)-P-(P)-1H", "J3.T532.AKJ.A975", "3H"),
        ("two_over_one", "(2D:Multi)-X", "Q654.K54.652.654", "P"),
    ],
)
def test_the_call_that_a_hand_makes(name, auction, hand, call):
    assert example(name).choices(auction, hand)[0].call == call


def test_stayman_is_not_answered_in_their_suit():
    assert example("sayc").find("(1H)-1N-2C-2H") is None
    assert example("sayc").find("(1H)-1N-2C-2S").meaning == "4+♠"


def test_a_bid_of_game_is_not_called_game_forcing():
    assert example("two_over_one").find("1C-(3S)-4H").meaning == "12+ points, 6+♥, to play"


def test_the_fantunes_card_has_negative_doubles_and_a_defence_to_strong_openings():
    fields = printed_fields(example("fantunes"))
    assert fields["negative_thru"] == "3S"
    assert "majors" in fields["vs_strong_opening"]
    assert "common practice" in fields["wbf_notes"]


@pytest.mark.parametrize(
    ("name", "auction", "hand", "call"),
    [
        ("sayc", "1C-(1H)-X-2H", "KJ54.832.KQ954.2", "3D"),
        ("two_over_one", "1C-(3D)-X-4D", "KJ54.A83.95.QJ42", "4S"),
        ("sayc", "(1H)-X-1S-2H", "KJ54.832.Q95.742", "2S"),
        ("sayc", "(1H)-X-1S-2H", "KJ542.832.Q95.74", "3S"),
        ("sayc", "(1D)-2D-3D-3H", "AK54.K3.A952.KQ4", "4S"),
        ("sayc", "2S-3D", "AKJ954.832.Q95.7", "4D"),
        ("sayc", "1H-2N-3C-3D", "K54.AQ832.K954.2", "4H"),
        ("precision", "2N-3C-3D-4D", "AK4.AQ3.KQ95.AJ4", "6D"),
        ("two_over_one", "1N-2C-2H-3C-3S", "KJ54.A3.K5.AQ542", "4S"),
    ],
)
def test_a_later_call_that_suits_the_hand(name, auction, hand, call):
    assert example(name).choices(auction, hand)[0].call == call


def test_the_feature_ask_over_an_overcall_of_diamonds_has_a_stopper():
    ask = example("sayc").find("2D-(2S)-2N")
    assert ask.allows("AQ4.AK3.Q95.J742")
    assert not ask.allows("432.AK3.Q95.AKJ2")


def test_a_declined_invitation_is_not_raised_to_game():
    assert example("two_over_one").find("1N-2D-2H-2N-3H-4H") is None
