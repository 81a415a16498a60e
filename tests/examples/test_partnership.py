import pytest

from bidtree.cli.main import main
from bidtree.hands.audit import audit
from bidtree.hands.audit.findings import NO_BID
from bidtree.rules.auctions import split
from bidtree.rules.conditions import situation
from support.conventions import SYSTEMS, check, example, told


@pytest.fixture(scope="module")
def ours():
    return example("partnership.py")


def test_it_extends_sayc_in_under_forty_lines_without_a_warning(ours):
    assert len((SYSTEMS / "partnership.py").read_text("utf-8").splitlines()) < 40
    assert ours.base == example("sayc").name
    assert ours.diagnostics == []


def test_our_agreements(ours):
    table = """
        1N-2C-2D-3H        4♥ and 5+♠, game forcing [alert]
        P-1S-2C            10-12 points, 3+♠, invitational [alert]
        1S-2C              10+ points, usually 4+♣, forcing
        1S-3S-4N-5C        1 or 4 key cards
        (1N)-2D            both majors, usually at least 5-4 [alert]
        (1S)-1N-2H         short spades, game forcing [alert]
        (1S)-1N-2D         transfer, 5+♥ [says hearts]
    """
    check(ours, table)


def test_no_blackwood_is_left(ours):
    for auction in ("1C-3C", "1D-(1H)-3D", "1H-2N-3C", "1D-1S-2S", "(1H)-1S-3S"):
        assert example("sayc").find(f"{auction}-4N").convention == "Blackwood"
        assert "key cards" in ours.find(f"{auction}-4N").meaning


def test_only_overridden_rows_are_marked(ours):
    assert ours.find("1N-2S").differs == "changed"
    assert ours.find("1N-2D").differs == ""


def test_the_override_of_two_spades_reaches_every_system_on(ours):
    copies = {row.auction: told(row) for row in ours.walk() if row.origin == "1N-2S"}
    auctions = ["1N-(X)-2S", *(f"(1{suit})-1N-2S" for suit in "HS")]
    assert copies == dict.fromkeys(auctions, "at least 5-4 in the minors, game forcing [alert]")
    check(ours, "1N-(X)-2S-3C  4+♣")


def test_the_base_stays_as_it_was_once_the_extension_is_built(tmp_path, monkeypatch):
    # Both are defined in one run, as a change to the base would show only there.
    monkeypatch.syspath_prepend(SYSTEMS)
    after_us = tmp_path / "plain.py"
    after_us.write_text(
        "from bidtree import system\n"
        "from partnership import sayc\n"
        "with system('Plain', extends=sayc): pass\n"
    )
    base, plain = example("sayc"), example(after_us)
    assert [(row.auction, told(row)) for row in plain.walk()] == [
        (row.auction, told(row)) for row in base.walk()
    ]
    table = """
        1N-2S              weak, 6+ cards in either minor; asks for 3♣ [alert]
        1N-(X)-2S          weak, 6+ cards in either minor; asks for 3♣ [alert]
    """
    check(plain, table)


def test_system_on_opposite_an_overcall_leaves_out_their_suit(ours):
    table = """
        (1C)-1N-3C         (undefined)
        (1C)-1N-3D         6+♦, invitational
        (1C)-1N-2C-2D-3H   4♥ and 5+♠, game forcing [alert]
        (1H)-1N-3H         (undefined)
        (1H)-1N-4H         (undefined)
        (1H)-1N-4S         6+♠, to play
        (1H)-1N-2H-2S-4H   (undefined)
        (1C)-1N-2S         weak, 6+♦; asks for 3♦ [alert]
    """
    check(ours, table)


def test_their_opening_rules_out_a_notrump_slam_on_points(ours):
    overcalls = tuple(f"(1{suit})-1N-" for suit in "CDHS")
    calls = {row.call for row in ours.walk() if row.auction.startswith(overcalls)}
    assert "3N" in calls
    assert not calls & {"4N", "6H", "6S", "6N"}
    assert ours.find("1N-2C-2D-6N").meaning == "to play"


def test_no_slam_try_is_copied_to_where_they_have_shown_a_good_hand(ours):
    contested = [row for row in ours.walk() if row.origin.startswith("1N-") and row.bidder == "N"]
    contested = [row for row in contested if not row.auction.startswith("1N-2C-(X)")]
    assert len(contested) > 100
    assert [row.auction for row in contested if "slam" in row.meaning] == []


def test_an_extensions_introduction_comes_first_and_the_bases_is_labelled(ours, tmp_path):
    assert ours.description.startswith("We add key-card")
    source = tmp_path / "ours.py"
    source.write_text(
        "from bidtree import bid, note, system\n"
        "with system('A & B') as base: note('No Drury.'); bid('1S', 'natural')\n"
        "with system('Ours', extends=base): note('We add Drury.')\n"
    )
    assert main(["build", str(source), "-o", str(tmp_path / "out")]) == 0
    page = (tmp_path / "out" / "ours.html").read_text("utf-8")
    assert page.count("We add Drury") == 1
    assert page.index("We add Drury") < page.index("<p><b>A &amp; B</b></p><p>No Drury")


def test_drury_leaves_a_passed_hand_with_clubs_a_call(ours):
    assert audit(ours, split("1H"), situation(3, "none")).counts[NO_BID] == 0
