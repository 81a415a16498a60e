import pytest

from support.conventions import check
from support.examples import example, meaning


def test_every_opening_is_there():
    for level, strains in {1: "CDHSN", 2: "CDHSN", 3: "CDHSN", 4: "CDHS"}.items():
        assert all(meaning("fantunes", f"{level}{strain}") for strain in strains)


@pytest.mark.parametrize(
    ("auction", "expected"),
    [
        ("1C-1D", "transfer: 0-9, 4+♥"),
        ("1C-2S", "10+, 5+♣, GF"),
        ("1C-1H-1S-2D", "5+ points and short in ♦, or 7+ with a doubleton ♦; forcing"),
        ("1C-1D-1N-2C-2S", "15-16, 4♠ and 2♥"),
        ("1C-1H-1N-2D", None),
        ("1C-1H-2D-2H-3C", "21-23, a one-suiter"),
        ("1C-2N-3C-3N", "13-15, 5♠"),
        ("1C-2N-3C-4C", "16+, 5♥"),
        ("1D-1S-2D", "14-17, 6+♦, or 5♦ and 4♥; NF"),
        ("1H-1S-2C-2H", "0-5, 2-3♥, NF"),
        ("1H-2C-2D", "11+, 4+♠, forcing"),
        ("1S-1N-2C-2D-3D", "18+, 4+♦, at most 2♥"),
        ("1S-1N-2N-3C-3H", "5+♣"),
        ("1S-4C", "a ♠ fit, a ♦ void and 2-3 controls"),
        ("1N-2N-3C-3S", "5♠ and 5♦, invitational"),
        ("1N-2H-3C", "4♠ and a useful doubleton in ♦"),
        ("2C-3S", "7+♠, invitational"),
        ("2S-2N-3D-3H-3N", "5=1=4=3"),
        ("2N-3C-3D-3H", "4♠"),
        ("2N-4S", "6+♦, slam try"),
        ("3H", "preemptive, usually 7♥"),
        ("1C-(1D)-1H", "5+♠, forcing"),
        ("1N-(X)-XX", "transfer, 5+♣, most often weak"),
        ("1N-(X)-P-(P)-2H", "5+♥"),
        ("2D-(2S)-X", "negative"),
        ("(1N)-2S", "5+♠ and a minor of 4+ cards"),
    ],
)
def test_first_seat(auction, expected):
    assert meaning("fantunes", auction) == expected


@pytest.mark.parametrize(("vul", "low"), [("none", 11), ("them", 11), ("us", 12), ("both", 12)])
def test_the_notrump_is_lighter_when_we_are_not_vulnerable(vul, low):
    assert meaning("fantunes", "1N", vul=vul).startswith(f"{low}-14")
    assert meaning("fantunes", "1N-2C-2D", vul=vul) == "no four-card major"


@pytest.mark.parametrize(
    ("auction", "early", "late"),
    [
        ("1D", "14+", "13+"),
        ("2H", "10-13", "8-12"),
        ("1C-1N", "10+", "10-11"),
        ("1C-1N-2C", "relay", "relay"),
        ("1H-2D", "10+", "5+♦, invitational"),
        ("1S-2H", "10+, 5+♥, GF", "5+♥, GF"),
        ("1S-2N", "a raise", "a raise"),
        ("2C-2D", "asks", "natural, NF"),
        ("2D-2H", "relay", "natural, a maximum pass"),
        ("2D-3D", "5♠ and 5♥", "an invitational raise"),
        ("2S-2N", "asks", "asks"),
    ],
)
def test_third_and_fourth_seat(auction, early, late):
    for seat, start in {1: early, 2: early, 3: late, 4: late}.items():
        assert meaning("fantunes", auction, seat=seat).startswith(start)


def test_a_natural_bid_by_a_passed_hand_does_not_inherit_the_answers_to_the_relay():
    assert meaning("fantunes", "2D-2H-2S", seat=1) == "short in ♥"
    assert example("fantunes").find("2D-2H-2S", seat=3) is None


def test_a_balanced_hand_has_a_call_after_the_transfer_to_spades_alone():
    assert "9-11 balanced" in meaning("fantunes", "1C-1H-1S-2C")
    assert "balanced" not in meaning("fantunes", "1C-1D-1H-2C")


@pytest.mark.parametrize("seat", [1, 2, 3, 4])
def test_the_unusual_openings_are_alerted_in_every_seat(seat):
    calls = [f"{level}{suit}" for level in (1, 2) for suit in "CDHS"] + ["1D-2N"]
    assert [call for call in calls if not example("fantunes").find(call, seat=seat).alert] == []


def test_alerts_and_announcements():
    table = """
        1C-1D              transfer: 0-9, 4+♥ [says hearts]
        1C-(X)-1H          5-9, 4+♠ [says spades]
        1D-3D              a weak raise [alert]
        1S-3S              preemptive: 4+♠ and next to nothing [alert]
        1N-4C              transfer to 4♥ [says hearts]
        1N-2C-2H-2N        invitational, no four-card major [alert]
        1N-(X)-XX          transfer, 5+♣, most often weak [says clubs]
        2C-2H              5+♥, constructive, NF [alert]
        2D-2S              4+♠, invitational [alert]
        2N-3C              Puppet Stayman, GF
        2N-3C-3S           5♠ [alert]
        2N-4D              transfer to 4♠ [says spades]
        (1N)-2N            5♦ and 5♣
    """
    check(example("fantunes"), table)


@pytest.mark.parametrize("auction", ["1C-1D-2C", "1C-1S-2C", "1D-1S-2S", "1H-1S-2H", "1S-1N-2D"])
def test_a_minimum_rebid_starts_where_the_opening_does(auction):
    assert meaning("fantunes", auction, seat=1).startswith("14-17")
    assert meaning("fantunes", auction, seat=3).startswith("13-17")


def test_transfers_are_announced():
    suits = {"1N-2D": "hearts", "1N-2H": "spades", "1C-2S": "clubs", "1C-1D-1N-2D": "hearts"}
    assert {auction: example("fantunes").find(auction).announce for auction in suits} == suits
    assert example("fantunes").find("1N-2D").alert


@pytest.mark.parametrize(
    "auction", ["1C-3C", "1H-3D", "2C-3D", "2H-2N", "1N-3H", "1N-2C-2S-3C", "2S-2N-3C-3D"]
)
def test_a_passed_hand_has_no_response_that_needs_an_opening_hand(auction):
    assert example("fantunes").find(auction, seat=1)
    assert example("fantunes").find(auction, seat=3) is None
