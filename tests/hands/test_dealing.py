"""`System.deals` and `bidtree deal`."""

import re
import shutil
import subprocess
from collections import Counter
from math import comb

import pytest
from endplay.parsers import lin, pbn
from endplay.types import Player

import bidtree
from bidtree.cli.main import main
from bidtree.hands import Hand, dealing, share
from support import core

NOTES = """
with bid("1N", "15-17 balanced"):
    with bid("2C", "Stayman", shows="8+ and a four-card major"):
        bid("2H", "4+H")
    bid("3N", "10-15, a ♣ stopper")
    bid("4C", "16+ points, 2 aces, at most 6 losers")
    bid("7N", "26+")
    bid("(2H)", "6+H, 8-14")
    bid("3C", "whatever comes to mind")
with bid("1S", "11-21, 5+S"):
    bid("2S", "6-9, 3+S")
    bid("6S", "♠A and ♠K")
    bid("1N-2S", "at most 4S")
with bid("2S", "5-10, exactly 6S, ♠A"):
    bid("4S", "♠A")
    bid("3S", "8+S")
with bid("2C", "22+"):
    bid("2D", "at most 2 HCP, exactly 7D")
bid("(1H)", "12-20, 5+H")
bid("(1H) X", "12+, at most 2H")
prefer("1N")
"""


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return core.write(tmp_path_factory.mktemp("dealing") / "ours.py", NOTES)


@pytest.fixture(scope="module")
def ours(path):
    return bidtree.load(path)


@pytest.fixture
def deal(path, capfd):
    def run(*words):
        status = main(["deal", str(path), *map(str, words)])
        return (status, *capfd.readouterr())

    return run


def test_each_deal_is_a_whole_pack_on_which_we_would_bid_so(ours):
    for each in ours.deals("1N-2C-2H", 60, seed=1):
        assert list(each) == ["N", "E", "S", "W"]
        for suit in range(4):
            assert len(set("".join(hand.holdings[suit] for hand in each.values()))) == 13
        made = [
            ours.choices(so_far, each[seat])[0].call for so_far, seat in (("", "S"), ("1N", "N"))
        ]
        assert made == ["1N", "2C"]
        assert each["S"].shape[1] >= 4


def test_a_hand_that_would_make_another_call_is_not_dealt(ours):
    assert {ours.choices("", each["S"])[0].call for each in ours.deals("1S", 300, 1)} == {"1S"}


def test_their_hands_fit_their_calls_and_passed_hands_could_not_open(ours):
    for each in ours.deals("1N (2H)", 30, 1, seat=3):
        assert (each["W"].shape[1] >= 6, ours.choices("", each["N"]), each["E"].hcp < 12) == (
            True, [], True,
        )  # fmt: skip
    assert all(each["E"].shape[1] >= 5 > each["S"].shape[1] for each in ours.deals("(1H) X", 30))


def test_a_seed_gives_the_same_deals(ours):
    assert ours.deals("1N", 3, 7) == ours.deals("1N", 3, 7) != ours.deals("1N", 3, 8)


def chi_square(seen, expected):
    total = sum(seen.values())
    return sum((seen[key] - total * p) ** 2 / (total * p) for key, p in expected.items())


def test_dealt_hands_match_the_exact_frequencies(ours):
    """Each limit is exceeded by chance once in a thousand."""
    dealt = ours.deals("1N", 6000, seed=1)
    points = {n: float(share(f"{n}-{n}, balanced") / share("15-17 balanced")) for n in (15, 16, 17)}
    assert chi_square(Counter(each["S"].hcp for each in dealt), points) < 13.8
    four = [each for each in dealt if each["S"].shape[0] == 4]
    spades = {n: comb(9, n) * comb(30, 13 - n) / comb(39, 13) for n in range(1, 6)}
    for seat in "NEW":
        assert chi_square(Counter(each[seat].shape[0] for each in four), spades) < 20.5


@pytest.mark.parametrize("chance", [0, 1])
def test_the_first_hand_is_weighted_by_how_well_partner_can_fit_it(tmp_path, monkeypatch, chance):
    """Both ways of finding the second hand are tried. Partner's three spades make six rarer."""
    monkeypatch.setattr(dealing, "_CHANCE_OF_NO_SHARED_CARD", chance)
    system = core.compiled(tmp_path, 'with bid("1S", "5+S"): bid("2S", "exactly 3S")')
    ways = {
        n: comb(13, n) * comb(39, 13 - n) * comb(13 - n, 3) * comb(26 + n, 10) for n in (5, 6, 7)
    }
    seen = Counter(each["S"].shape[0] for each in system.deals("1S-2S", 1500, seed=1))
    seen = Counter({n: seen[n] for n in ways})
    assert chi_square(seen, {n: ways[n] / sum(ways.values()) for n in ways}) < 13.8


@pytest.mark.parametrize(
    ("auction", "message"),
    [
        ("1N-7N", "1NT-7NT is impossible: the hands hold at least 41 of the 40 high-card points"),
        ("2S-3S", "2♠-3♠ is impossible: the hands hold at least 14 of the 13 spades"),
        ("1S-1N-2S", "1♠-1NT-2♠ is impossible: no hand fits all of South's calls"),
        ("1N-2D", "1NT-2♦ is not defined"),
    ],
)
def test_an_impossible_auction_is_refused_at_once(ours, deal, auction, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        ours.deals(auction, 1)
    assert deal(auction) == (1, "", f"bidtree: error: {message}\n")


def test_a_very_rare_auction_ends_with_a_message(deal, monkeypatch):
    monkeypatch.setattr(dealing, "MOST_TRIES", 2000)
    status, out, err = deal("2S-4S", "--seed", 1)
    assert (status, out) == (1, "")
    assert "2♠-4♠ is too rare, if it is possible at all: no deal in 2,000 tries" in err


def test_several_auctions_come_equally_often(deal):
    status, out, err = deal("1SA-3T", "2T-2K", "-n", 6, "--seed", 1, "--locale", "fr")
    assert (status, out.count(": 1SA-3♣"), out.count(": 2♣-2♦")) == (0, 3, 3)
    assert err == "note: 1NT-3♣ could not be read\n"


@pytest.mark.parametrize(("suffix", "parser"), [("pbn", pbn), ("lin", lin)])
def test_endplay_reads_our_files(ours, deal, tmp_path, suffix, parser):
    out = tmp_path / f"boards.{suffix}"
    assert deal("1N-2C", "-n", 5, "--seed", 3, "--seat", 2, "--vul", "us", "-o", out)[0] == 0
    boards = parser.loads(out.read_text("utf-8"))
    assert [(each.board_num, each.dealer.abbr, each.vul.name) for each in boards] == [
        (number, "E", "ns") for number in range(1, 6)
    ]
    assert [
        {seat: each.deal[Player.find(seat)].to_pbn() for seat in "NESW"} for each in boards
    ] == [
        {seat: str(hand) for seat, hand in each.items()}
        for each in ours.deals("1N-2C", 5, 3, 2, "us")
    ]
    assert deal("1N", "-o", out)[0] == 2


@pytest.mark.parametrize("auction", ["1N-2C", "1N-4C", "1S-6S", "1N-3N"])
def test_the_script_runs_in_dealer(ours, deal, auction):
    program = shutil.which("dealer") or shutil.which("dealer", path="/usr/games")
    if not program:
        pytest.skip("dealer is not installed")
    _, script, err = deal(auction, "--to", "dealer", "-n", 25)
    done = subprocess.run(
        [program, "-s", "1"], input=f"{script}action printoneline\n", capture_output=True, text=True
    )
    dealt = re.findall(r"^n (\S+) e \S+ s (\S+)", done.stdout, re.MULTILINE)
    assert len(dealt) == 25
    opening, response = auction.split("-")
    assert {ours.choices("", Hand(south))[0].call for _, south in dealt} == {opening}
    made = {ours.choices(opening, north)[0].call for north, _ in dealt} if response != "3N" else ()
    if err:
        # Without the stopper, the script cannot tell these hands from those for 3NT.
        assert err == "note: Not carried: whether North has a club stopper\n"
        assert {*made} <= {response, "3N"}
    else:
        assert made == {response}


def test_a_hand_may_turn_out_to_be_less_usual_than_its_first_call_suggests(tmp_path):
    notes = 'with bid("1H", "12-20, 5H"), bid("1S", "6+, 4S"): bid("2H", "12-14, 6H")'
    for each in core.compiled(tmp_path, notes).deals("1H-1S-2H", 10, seed=1):
        assert (each["S"].shape[1], each["N"].shape[0], each["S"].hcp < 15) == (6, 4, True)


def test_an_auction_is_dealt_though_its_hands_fit_a_narrower_call_too(tmp_path, capfd):
    notes = """
with bid("1N", "15-17 balanced"):
    bid("4H", "6+H")
    with bid("2D", "transfer, 5+H"), bid("2H", "forced"):
        bid("3H", "8-9, 6+H")
"""
    assert main(["deal", str(core.write(tmp_path / "ours.py", notes)), "1N-2D-2H-3H"]) == 0
    assert "note: North's hands for 2♦ also fit 4♥" in capfd.readouterr().err


def test_their_natural_bids_have_ordinary_hands(tmp_path):
    notes = 'bid("(1H)", "natural")\nbid("(1N)", "natural")\nbid("1S (2H)", "natural")'
    system = core.compiled(tmp_path, notes + '\nbid("1S", "5+S")')
    for each in system.deals("(1H)", 20, seed=1):
        assert each["E"].hcp > 10 and each["E"].shape[1] == max(each["E"].shape)
    assert all(each["E"].hcp > 11 for each in system.deals("(1N)", 20, seed=1))
    assert all(each["W"].shape[1] > 4 for each in system.deals("1S (2H)", 20, seed=1))
