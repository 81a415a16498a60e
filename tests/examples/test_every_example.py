"""What holds for all the examples, and for those that are complete enough to bid from."""

import pytest

from bidtree.cli.starter import examples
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
