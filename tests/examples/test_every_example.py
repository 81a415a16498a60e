"""What holds for all the examples, and for those that are complete enough to bid from."""

import pytest

from bidtree.cli.starter import examples
from bidtree.hands.audit import audit
from bidtree.hands.audit.findings import NO_BID
from bidtree.tree.model import Note
from support.bidding import bid_deals, faults
from support.examples import example


@pytest.mark.parametrize("name", examples())
def test_it_builds_with_no_warning_or_notice(name):
    assert list(example(name).diagnostics) == []


@pytest.mark.parametrize("name", ["two_over_one", "precision"])
def test_a_thousand_deals_are_bid_and_game_values_reach_game(name):
    auctions = bid_deals(example(name))
    assert len(auctions) > 700
    assert faults(auctions) == []
    strong = [each for each in auctions if sum(hand.hcp for hand in each.hands) >= 27]
    short = [str(each) for each in strong if not is_game(each.calls[-1])]
    assert len(short) < len(strong) / 25, short


def is_game(call):
    return call in ("3N", "4H", "4S", "4N") or call[0] in "567"


@pytest.mark.parametrize("name", [n for n in examples() if n not in ("sayc", "partnership")])
def test_the_audit_finds_only_holes_that_a_note_admits(name):
    for entry in audit(example(name)).entries:
        assert entry.kind == NO_BID
        for spot in entry.spots:
            assert any("The source has no call" in note for note in notes(spot.row)), (
                spot.row.auction
            )


def notes(row):
    return [item.text for item in row.items if isinstance(item, Note)]
