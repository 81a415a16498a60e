import pytest

from bidtree.rules.calls import RANK
from support.bidding import bid_deals, faults
from support.conventions import bids, check, example


@pytest.fixture(scope="module")
def sayc():
    return example("sayc")


def test_it_builds_without_a_warning_at_a_readable_size(sayc):
    assert sayc.diagnostics == []
    assert sum(1 for _ in sayc.walk()) < 4000


def test_openings(sayc):
    table = """
        1C                 13-21 points, 3+♣
        1D                 13-21 points, 3+♦ (three only with 4=4=3=2)
        1H                 13-21 points, 5+♥
        1N                 15-17 balanced [says 15 to 17]
        2C                 22+ points or the same in playing tricks, artificial, forcing
        2D                 5-11, six diamonds, weak two
        2N                 20-21 balanced
        3S                 usually seven spades, preemptive
        3N                 25-27 balanced
        4C                 usually eight clubs, preemptive
    """
    check(sayc, table)


def test_notrump(sayc):
    table = """
        1N-2C-2H-3H        4+♥, invitational
        1N-2D              transfer, 5+♥ [says hearts]
        1N-2H-2S-2N-4S     maximum, 3+♠
        1N-2S-3C-3D        6+♦, to play
        1N-3C              6+♣, invitational
        1N-3S              6+♠, slam try
        1N-4D              (undefined)
        1N-4H              6+♥, to play
        2N-4C-4H           1 ace
        3N-4D              transfer, 5+♥ [says hearts]
        2C-2D-2N-3C        Stayman, asks for a four-card major
    """
    check(sayc, table)


def test_responses_to_a_suit(sayc):
    table = """
        1H-1N              6-9, at most two hearts, not four spades, not forcing
        1H-2S              17+ points, a good 5+♠, game forcing, slam interest
        1S-2H              10+ points, 5+♥, forcing
        P-1S-2H            10-12 points, 5+♥, not forcing
        1S-2N-3D           singleton or void in diamonds [alert]
        1S-3S              10-12 points, 3+♠, invitational
        1S-4C              (undefined)
        1C-2C              6-10 points, 5+♣, no four-card major
        1D-3D              10-12 points, 4+♦, no four-card major, invitational
        1D-2N              13-15 balanced, no four-card major, game forcing
    """
    check(sayc, table)


def test_the_kind_of_rebid_fixes_the_range(sayc):
    table = """
        1D-1S-1N           13-15 points, balanced
        1D-1S-2C           13-18 points, 4+♣, not forcing
        1D-1S-2H           reverse: 16+ points, 4+♥, longer diamonds, forcing
        1D-1S-3C           19-21 points, 4+♣, game forcing
        1D-1S-3D           16-18 points, 6+♦, invitational
        1D-1S-4S           19-21 points, 4+♠
        1C-1H-1S           13-18 points, 4+♠, not forcing
        1C-1H-2S           19-21 points, 4+♠, game forcing
        1S-1N-2H           13-18 points, 4+♥, not forcing
        1S-2C-2D           13-18 points, 4+♦, forcing
    """
    check(sayc, table)


def test_responders_rebids(sayc):
    table = """
        1H-1S-2C-2D        fourth suit, may be artificial, forcing for one round [alert]
        1H-1S-2C-2H        6-10 points, preference, to play
        1H-1S-2C-3S        11-12 points, 6+♠, invitational
        1D-1S-1N-2H        5+♠ and 4+♥, not forcing
        1C-1H-1N-2S        reverse: four spades, longer hearts, game forcing
        1C-1H-1N-3D        4+♦, game forcing
        1S-2C-2H-2S        11-12 points, doubleton ♠, not forcing
        1S-2C-2H-3D        fourth suit, may be artificial, game forcing [alert]
        1S-2C-2H-3S        3+♠, game forcing
    """
    check(sayc, table)


def test_two_bids(sayc):
    table = """
        2C-2D-2N           22-24 balanced, not forcing
        2C-2D-3C           5+♣, forcing as far as 4♣
        2H-2N-3S           maximum, the ace or king of spades
        2H-2S-3S           three spades, or a doubleton honour
        2S-3H-3S           5-8, no fit
        2H-(2S)-2N         game interest, asks for a feature, forcing
        2H-(2S)-3S         (undefined)
    """
    check(sayc, table)


def test_slams(sayc):
    table = """
        1S-3S-4N-5H        2 aces
        1H-2N-3C-4N-5D     1 ace
        1C-1H-3H-5N-7H     two of the top three in ♥
        1D-1S-1N-4C        Gerber, asks for aces
    """
    check(sayc, table)


def test_when_they_compete(sayc):
    table = """
        1C-(1D)-X          negative: 6+ points, 4+♥ and 4+♠
        1D-(1H)-1S         6+ points, 5+♠, forcing unless a passed hand
        1D-(1S)-2H         11+ points, usually 5+♥, forcing unless a passed hand
        1H-(2S)-X          negative: 8+ points, both minors
        1H-(3C)-X          penalty
        1S-(2C)-3C         cue bid, usually support, game forcing
        1D-(X)-2N          10+ points, 4+♦, limit raise or better [alert]
        1D-(X)-3C          weak, 6+♣, to play
        1H-(2H)-2S         cue bid, support, game forcing
        1D-P-(X)-P-(P)-XX  SOS: partner must run [alert]
        1N-(X)-2D          transfer, 5+♥ [says hearts]
        1N-(2D)-2H         5+♥, to play
        1N-(2H)-3H         cue bid in place of Stayman, game forcing
        1N-2D-(2S)-3H      four hearts, or three and no minimum
        1N-2D-(X)-XX       good diamonds, offers to play here
    """
    check(sayc, table)


def test_when_they_open(sayc):
    table = """
        (1D)-1S            8-16 points, 5+♠
        (1D)-1S-2D-2S      minimum
        (1D)-3C            weak, usually seven clubs, as if opened
        (1H)-X-2S          9-11 points, 4+♠, invitational
        (1H)-1N-2C         Stayman
        (1H)-1N-2D         5+♦, to play
        (1C)-2C            Michaels: 8+ points, 5+♥ and 5+♠
        (1H)-2H            Michaels: 10+ points, 5+♠ and a five-card minor
        (1C)-2N            unusual: 5+♦ and 5+♥
        (1S)-P-(P)-1N      10-15 balanced
        (1C)-P-(1H)-2H     natural, a good suit
        (4D)-X             takeout
        (4H)-X             penalty
        (1N)-2C            natural, 5+♣
    """
    check(sayc, table)


def test_a_maximum_one_suiter_has_a_rebid(sayc):
    table = """
        1H-1S-4H           19-21 points, a good 6+♥
        1D-1H-3N           19-21 points, a good 6+♦
    """
    check(sayc, table)


def test_stayman_opposite_an_overcall_never_offers_their_major(sayc):
    table = """
        (1H)-1N-2C-2S-3S   4+♠, invitational
        (1H)-1N-2C-2S-2N   no fit, invitational
        (1H)-1N-2C-2H-4H   (undefined)
        (1H)-1N-2C-2D-3H   (undefined)
        (1S)-1N-2C-2H-4H   to play
        (1S)-1N-2C-2D-2S   cue bid, a strong hand, forcing
        (1D)-1N-2C-2D-3H   5+♥, game forcing
    """
    check(sayc, table)


def test_the_auctions_that_any_pair_needs(sayc):
    table = """
        1H-(2S)-3H             7-11 points, support
        (2H)-X-3S              4+♠, invites game or bids it
        (1H)-P-(2H)-P-(P)-X    takeout, may be light
        1D-(1S)-P-(P)-X        takeout
        1D-(1S)-P-(P)-X-2H     usually 4+♥, may be very weak
        2C-2D-3N               25+ balanced
        1H-1S-2C-2D-2S-4S      to play
        1N-2D-2H-2S            5+♥ and 4+♠, game forcing
        P-1S-2N                11-12 balanced, doubleton spade, invitational
        P-1C-2N                11-12 balanced, no four-card major, invitational
        P-1C-3N                to play
    """
    check(sayc, table)


def test_later_competition(sayc):
    table = """
        (1S)-P-(P)-1N-2C          Stayman
        (2H)-2N-3C-3S-4S          to play
        (2H)-2N-3C-3H-4H          (undefined)
        (1H)-1N-4S                6+♠, to play
        (1H)-1N-4H                (undefined)
        (1H)-P-(P)-X-1S           usually 4+♠, may be very weak
        (1H)-P-(P)-X-1S-2S        16+ points, 4+♠
        (1H)-X-(2C)-P-(2H)-2S     17+ points, 5+♠
        (1S)-2C-(2S)-P-(P)-X      takeout
        (1S)-2S-(4S)-4N-5D        5+♦
        (1N)-P-(2C)-X-2H          (undefined)
        (1N)-X-2C                 weak, 5+♣, to play
        1C-(2S)-X-3D              4+♦
        2C-(2H)-2S                8+ points, 5+♠, game forcing
    """
    check(sayc, table)


def test_natural_defaults_keep_out_of_their_suit_and_of_conventions(sayc):
    table = """
        1D-(1H)-1S-2C-4H       (undefined)
        1N-2H-2S-2N-4H         (undefined)
        1S-2N-3H-5H            (undefined)
        1S-2N-3C-5C            (undefined)
        1C-(2C)-2S-4H          (undefined)
        1H-(2H)-2S-4S          (undefined)
        (1S)-2S-(3S)-4S        (undefined)
        (1H)-2H-4H             (undefined)
        1D-1S-2C-3N-4N         invites 6NT, not forcing
    """
    check(sayc, table)


@pytest.mark.parametrize(
    ("auction", "hand", "call"),
    [
        ("", "AQJ72.KQ643.4.82", "1S"),
        ("", "AJ72.KQ43.4.Q862", "1C"),
        ("1C", "KJ72.Q943.84.K82", "1H"),
        ("1D-1S", "K2.AQ43.AKJ84.82", "2H"),
        ("1D-1H-1N", "K2.AQJ743.K84.82", "4H"),
        ("1S-3S", "AQJ72.K4.Q84.J82", "4S"),
        ("1H-(2S)", "82.K94.AJ732.854", "3H"),
        ("1D-(1S)-P-(P)", "4.KJ72.AQ843.K82", "X"),
        ("1D-(1S)-P-(P)-X", "AQJ97.842.4.K732", "P"),
        ("(1D)-1S-(2D)", "K84.Q972.43.K732", "2S"),
        ("2C-2D", "AKQ.AQJ2.KQ4.A82", "3N"),
    ],
)
def test_it_chooses_the_usual_call(sayc, auction, hand, call):
    assert sayc.choices(auction, hand)[0].call == call


@pytest.mark.parametrize(
    ("auction", "hand", "call"),
    [
        ("", "7.AKQJ874.9843.6", "4H"),
        ("1H-1S-2H", "KQ84.83.AJ74.J86", "3H"),
        ("1D-1S-2S", "AQ842.K3.Q74.986", "3S"),
        ("1H-2S", "K84.AQ832.K74.86", "3S"),
        ("1D-1S-3C", "AQ842.K3.974.986", "3S"),
        ("1H-1S-2C-2H", "4.AKJ83.KQ4.AJ86", "2N"),
        ("1C-1D-1H-2S", "6.KJ72.Q7.AQJ854", "3C"),
        ("1D-1S-2C-2H-2N", "AQJ842.83.A4.KQ6", "3S"),
        ("2H-(3C)", "AK4.Q72.AKJ42.86", "4H"),
        ("3H-(3S)", "84.K72.AJ742.K86", "4H"),
        ("1D-1H-2C-2S-3S", "AJT.AQ84.T865.65", "3N"),
        ("1D-1H-(3C)-P-(P)", "AK75.K8765.AJ2.8", "X"),
        ("P-1S-2D", "KQ6543.Q4.5.KQ62", "2S"),
        ("4D", "AK84.AK2.K74.K86", "5D"),
        ("1S-(2H)", "84.72.AQJ84.KQ63", "X"),
        ("1H-(2D)", "84.72.AQJ84.KQ63", "P"),
        ("(1D)-1S", "K84.AQ2.984.KQJ3", "2D"),
        ("(1D)-2S", "K84.Q72.984.KJ63", "3S"),
        ("(1C)-X-1N", "AQ84.KJ72.AK84.3", "2N"),
        ("(1H)-P-(P)-X", "KQ84.A872.K84.63", "2S"),
        ("(1H)-P-(P)-X-1S", "KJ4.AQ2.AQ84.J63", "1N"),
        ("(3H)-X", "KQ84.872.AJ84.K3", "4S"),
        ("(1H)-P-(4H)", "AQJ9843.2.AK4.63", "4S"),
    ],
)
def test_it_chooses_the_usual_later_call(sayc, auction, hand, call):
    assert sayc.choices(auction, hand)[0].call == call


@pytest.mark.parametrize(
    ("hand", "by_seat"),
    [
        ("KQJ85.K72.J84.73", ["P", "P", "1S", "1S"]),
        ("73.KQJ85.K72.J84", ["P", "P", "1H", "P"]),
        ("J8532.K72.KQ4.J3", ["P", "P", "P", "1S"]),
    ],
)
def test_a_light_opening_depends_on_the_seat(sayc, hand, by_seat):
    assert [sayc.choices("", hand, seat=seat)[0].call for seat in (1, 2, 3, 4)] == by_seat


def test_a_passed_hand_has_no_call_that_needs_an_opening_bid(sayc):
    for auction in ("1D-1S-1N-3H", "1C-1D-1H-2S", "1D-(1H)-2N", "1D-(1H)-2H", "1H-(2H)-2S"):
        assert "game forcing" in sayc.find(auction).meaning
        assert "forcing" not in getattr(sayc.find(auction, seat=3), "meaning", "")
    for auction in ("2H-2N", "2H-(X)-3C", "3D-3S"):
        assert "forcing" in sayc.find(auction).meaning
        assert "forcing" not in getattr(sayc.find(auction, seat=3), "meaning", "")


def test_a_limited_hand_does_not_look_for_slam_opposite_a_sign_off(sayc):
    for auction in ("2H-3H", "3D-4D", "3D-3N", "1S-2S-4S", "1D-1S-2S-4S", "1N-2D-2H-4H", "1N-3N"):
        asks = ("4N", "5N", "6D", "6H", "6S", "6N")
        assert [call for call in asks if sayc.find(f"{auction}-{call}")] == [], auction


def test_their_transfer_suit_is_not_ours_to_bid(sayc):
    table = """
        (1N)-P-(2C)-2H     natural, a good suit
        (1N)-P-(2D)-2H     (undefined)
        (1N)-P-(2D)-2S     natural, a good suit
        (1N)-P-(2H)-2S     (undefined)
    """
    check(sayc, table)


def test_a_two_suiter_passes_a_preference(sayc):
    assert sayc.choices("(1C)-2C-2H", "KJ872.QJ943.4.82") == []
    assert sayc.choices("(1S)-2N-3C", "4.82.KJ872.QJ943") == []


def test_it_bids_a_thousand_deals(sayc):
    auctions = bid_deals(sayc)
    assert faults(auctions) == []
    strong = [each for each in auctions if sum(hand.hcp for hand in each.hands) >= 27]
    assert len(strong) > 50
    assert [str(each) for each in strong if RANK[each.calls[-1]] < RANK["3N"]] == []


def test_no_natural_default_signs_off_opposite_two_clubs_or_cue_bids_after_notrump(sayc):
    assert sayc.find("2C-3N") is None
    assert sayc.find("(1H)-1N-2D-2H") is None


def test_a_passed_hand_can_jump_shift_without_a_weak_two(sayc):
    assert sayc.find("P-1C-2S").allows("AKJ52.Q4.973.862")


def test_a_fourth_seat_two_is_close_to_an_opening_bid(sayc):
    check(sayc, "2H  10-13, six hearts", seat=4)
    assert sayc.choices("", "K9.AQJ953.Q32.93", seat=4)[0].call == "2H"
    assert sayc.choices("", "92.AQJ953.832.93", seat=4)[0].call == "P"


def test_a_light_opener_passes_only_a_response_that_it_can_stand(sayc):
    assert sayc.choices("1D-1S", "3.KJ8.AKJ42.8642", seat=3)[0].call == "2C"
    assert sayc.choices("1D-1S", "863.J86.AKJ42.Q4", seat=3) == []


def test_a_limited_hand_has_no_slam_call(sayc):
    for auction in ("1N-(X)-4C", "1S-1N-2H-4N", "1S-2S-3C-4N", "2H-2S-4N", "2H-3H-6H"):
        assert sayc.find(auction) is None
    assert sayc.find("1N-4C") and not sayc.find("1N-4C", seat=3)


def test_later_rounds_neither_drop_a_force_nor_miss_a_fit(sayc):
    table = """
        1S-1N-2H           A5.T973.K952.QT8     3H
        1C-1D-2D-2H        J2.3.QT53.AKJT95     3D
        1C-1S-2C-3H        J.J5.AQJ8.AT9642     3N
        2C-2S              KQ6.KT2.AJ.AKQT9     3S
        1D-2C-2N           J87.KQ6.6.QJ6532     3C
    """
    bids(sayc, table)
