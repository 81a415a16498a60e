"""Hands that show the character of each system."""

from support.conventions import bids, check
from support.examples import example


def test_two_over_one():
    table = """
        -            AKJ52.KJ84.73.92     1S
        -            KJ52.KJ8.K73.J92     1C
        1S           K4.Q73.AKJ52.Q86     2D
        1S           K4.Q73.AJ852.986     1N
        1S           Q874.A3.AK52.986     2N
        1H           KJ9865.Q7.J5.A93     1S
        1C           Q874.73.KJ852.96     1S
        1D-1S-1N     AQ874.K73.K52.96     2C
        1D-1S-2C     AT432.AJ7.Q86.Q2     2H
        1H-(1S)      874.K73.AK52.Q96     2S
        (1H)-1N      KJ874.73.852.962     2H
    """
    bids(example("two_over_one"), table)


def test_precision():
    table = """
        -                    AKJ52.KQ84.K3.92     1C
        -                    KJ52.KJ84.3.AJ92     2H
        -                    52.KQJ984.73.J92     2D
        1C                   KJ52.Q84.973.952     1D
        1C                   K5.AQ842.9.J9532     1H
        1C-1H                AQ73.K3.AKJ4.876     1S
        1C-1H-1S             K5.AQ842.9.J9532     1N
        1C-1H-1S-1N-2C       K5.AQ842.9.J9532     2D
        1C-1H-1S-1N-2C-2D    AQ73.K3.AKJ4.876     3N
        1C-1H-1S-(X)         K5.AQ842.9.J9532     P
    """
    bids(example("precision"), table)


def test_precisions_notrump_varies_and_its_diamond_takes_the_other_range():
    precision = example("precision")
    bids(precision, "- KJ52.K84.Q73.Q92 1N\n- KJ52.K84.A73.K92 1D", vul="none")
    bids(precision, "- KJ52.K84.Q73.Q92 1D\n- KJ52.K84.A73.K92 1N", vul="us")
    check(precision, "1D-1S-1N  13-15 balanced", vul="none")
    check(precision, "1D-1S-1N  11-12 balanced", vul="us")


def test_a_limited_opener_has_no_strong_answer_to_a_negative_double():
    check(example("precision"), "1S-(2C)-X-3H  maximum, 4+♥, invitational")
    assert example("two_over_one").find("1S-(2C)-X-3C").meaning == "artificial, game forcing"
    assert example("precision").find("1S-(2C)-X-3C") is None


def test_no_general_rule_answers_for_a_hand_that_must_complete_a_transfer_or_a_relay():
    assert example("two_over_one").find("1N-2D-3N") is None
    assert example("precision").find("1C-1S-1N-4S") is None


def test_three_notrump_opposite_an_overcall_stops_both_their_suits():
    game = example("two_over_one").find("(1C)-1D-(1S)-3N")
    assert game.says.shows == "together 25+, ♣ stopped, ♠ stopped"


def test_a_strong_hand_does_not_stop_in_four_of_a_preempted_minor():
    bids(example("two_over_one"), "3C  AK52.AK84.AQ73.4  5C")


def test_the_strong_clubs_responder_never_plays_in_their_suit():
    table = """
        1C-(3S)-4H    7-12, 6+♥, to play
        1C-(3S)-4S    (undefined)
        1C-(3H)-4H    (undefined)
    """
    check(example("precision"), table)


def test_a_positive_with_slam_values_does_not_sign_off_over_openers_suit():
    table = """
        1C-1H-2S        52.AQ842.K93.J92     3N
        1C-1H-2S        52.AQ842.KQ3.KJ2     4N
        1C-1H-2S        52.AQ8642.K93.J9     3H
        1C-1H-(2S)      A2.K73.AKJ4.Q876     3H
    """
    bids(example("precision"), table)


def test_precisions_passed_hand_has_no_call_that_needs_an_opening_hand():
    precision = example("precision")
    for auction in ("2C-3N", "2C-2D-2H-4H", "2D-2N", "2H-2N", "2S-2N", "1C-1H-1S-1N-2C-2S"):
        assert precision.find(auction, seat=1).meaning, auction
        assert precision.find(auction, seat=3) not in set(precision.walk()), auction


def test_precisions_unexpected_natural_calls_are_alerted():
    calls = ["1D-2D", "1D-3D", "1S-4S", "2C-2H"]
    assert [call for call in calls if not example("precision").find(call).alert] == []


def test_a_jump_opposite_a_balancing_michaels_bid_invites():
    check(example("precision"), "(1H)-P-(P)-2H-3S  9-11 points, 3+♠, invitational")


def test_key_card_is_offered_only_where_a_hand_might_ask():
    def asks(auction):
        row = example("two_over_one").find(f"{auction}-4N")
        return bool(row and "key cards" in row.meaning)

    might = ["1H-3H", "1S-2N", "1D-1S-4S", "1N-4D-4H", "1N-2H-3S", "2N-3D-4H", "1N-2C-2H-3S-4H"]
    assert [auction for auction in might if not asks(auction)] == []
    never = ["1H-2H-4H", "2S-3S", "1N-2D-2H-4H", "1N-2C-2H-3H", "1N-2D-2H-3N-4H", "2C-2D-2N-4D"]
    never += ["1N-4H", "1N-(2C)-4D", "(1D)-1N-2C-2H-3H", "(1N)-2D-2S", "(1C:strong)-X-1H"]
    assert [auction for auction in never if asks(auction)] == []


def test_a_passed_hand_has_no_slam_response_to_one_notrump():
    for name in ("two_over_one", "precision"):
        system = example(name)
        assert system.find("1N-6N", vul="both").meaning == "to play"
        assert [call for call in ("4C", "4N", "6N") if system.find(f"P-1N-{call}")] == []
    assert example("precision").find("P-1N-2N").meaning.endswith("invitational")


def test_each_response_to_one_notrump_has_a_hand_of_its_own():
    table = """
        1N           4.73.QJ852.K9764     3C
        1N           4.A3.KQ852.K9764     3D
        1N           84.73.KQJ852.Q96     2N
        1N           KQ9852.A3.K73.64     4H
        1N           KQ9852.A3.AJ3.64     2H
        1N-(3S)      4.KQJ852.K73.964     4H
        2C-2H-2S     J84.KQ852.K73.64     3S
    """
    bids(example("two_over_one"), table)


def test_two_over_ones_later_calls_remember_what_was_denied():
    table = """
        1C-1D-1H           Q3.K87.KJ852.962     2H
        1C-1D-1H           Q3.K874.AKJ52.96     4H
        1C-1D-1H           KQ73.K8.AKJ52.96     1S
        1C-1S-2C-2H        3.KJ84.K7.AJ9652     3H
        1S-2C-2D-2N        AQJ852.3.KJ84.92     3S
        1S-1N-2S-3S        AQJ852.K3.K84.92     4S
        1D-2C-2S-3D        A832.86.KQJ3.Q73     3N
        1C-(X)-1S          AQ8.KQ7.Q72.KQ95     2N
        1D-(1H)-1S         AQ83.7.AKJ72.Q95     3S
        1D-(1H)-X-1N       K876.Q7.AQ2.K942     3N
        1D-(1S)-X-2S       873.KJ87.Q72.J95     3D
        1C-(1S)-X          J8.AQ.J98.AKQJ75     2S
        1C-1H-1S-2D-3D     K3.AQ8642.KJ2.J9     3N
        1H-(2D)-X-3D       KQ83.J7.872.K952     3H
        1H-(3S)            83.KJ8.A972.K952     4H
    """
    system = example("two_over_one")
    bids(system, table)
    for auction in ("1D-1H-1N-2C-2S", "1D-(3C)-X-4D"):
        assert system.find(auction) is None
    assert system.find("1S-2C-2S-3H-4H").general


def test_a_passed_hand_does_not_force_to_game():
    system = example("two_over_one")
    for auction in ("1D-1H-1S-2C", "1C-1D-1N-2H", "1H-(2S)-3S", "1H-(2N)-3D", "3C-3H"):
        assert system.find(auction) and not system.find(auction, seat=3)
    check(system, "1H-(2S)-3C  9-11, a good 5+♣, not forcing", seat=3)


def test_a_diamond_that_may_be_a_doubleton_is_raised_with_five():
    check(example("precision"), "1D-(1S)-2D  6-9 points, 5+♦")


def test_a_fair_hand_respects_a_sign_off():
    bids(example("two_over_one"), "1H-2C-2H-4H  A2.AQT987.K2.Q53  P")


def test_gerber_is_one_rule_for_every_range_and_is_off_in_competition():
    table = """
        1N          KQJ.AKQ.KQ2.Q432  6N
        1N-4C       AK32.AQ4.Q32.432  4S
        2N-4C       AK32.AQ4.AQ2.J32  4N
        2C-2D-2N-4C AK32.AQ4.AK2.K32  4N
    """
    bids(example("two_over_one"), table)
    for name in ("two_over_one", "precision"):
        system = example(name)
        assert not [row.auction for row in system.walk() if "asks for kings" in row.meaning]
        assert system.find("2N-4C").meaning == "Gerber, asks for aces"
        assert system.find("1N-(2C)-4C") is None
        assert system.find("P-1N-4C") is None


def test_the_notrump_bidder_raises_a_major_and_shows_a_stopper_over_a_minor():
    table = """
        1N-(3C)-3H  AK32.Q4.AQ32.432  3N
        1N-(3C)-3H  AK32.Q43.AQ2.432  4H
        1N-(3C)-3D  AK32.Q43.432.AQ2  3N
        1N-(3C)-3D  AK32.Q43.AQ2.432  4D
    """
    bids(example("two_over_one"), table)


def test_two_over_one_gives_good_hands_room():
    table = """
        1C-1D-2H           Q3.K874.AKJ52.96     3H
        1H-2C-2H           K9.K9.AJT3.AKJ96     2N
        1C-1S              Q4.KQ87.K4.AT984     1N
        1H-1S-2D           A96532.JT.63.AJ3     3S
        1H-1S-2S           AQ53.K87.Q842.96     3H
        1S-1N              AKJT5.K983.AQ5.A     3H
        1S-1N              AKQ9532.QT94.8.6     2H
        1C-1S-2H-2S-3N     KQT86.QJ.AKJ.A85     6N
    """
    bids(example("two_over_one"), table)


def test_a_void_does_not_ask_for_key_cards_nor_does_a_notrump_bidder_over_a_sign_off():
    system = example("two_over_one")
    hands = {"A2.AKQ653.AKJ7.K": True, ".AKQ653.AKJ7.AK2": False}
    for hand, asks in hands.items():
        assert ("4N" in [row.call for row in system.choices("2C-2D-2H-3H", hand)]) == asks
    assert system.find("2N-3C-3S-4S-4N") is None
    assert system.find("1N-2D-2H-3C-3H-4H-4N") is None


def test_with_no_diamond_stopper_we_play_in_a_suit_that_one_of_us_holds():
    table = """
        1N-(2D)-3D-4C  KQ32.AJ4.432.Q32  4S
        1N-(2D)-3D-4C  KQ32.A4.43.Q6532  5C
    """
    bids(example("two_over_one"), table)


def test_the_strong_club_has_a_call_opposite_a_weak_hands_suit():
    table = """
        1C-1D-1S-2C        AKQT9.A76.J654.A     2N
        1C-1D-1S-2H        AKQ63.A72.KT.KQ6     4H
        1C-1D-2D           T8.J42.T32.A8754     3D
    """
    bids(example("precision"), table)
