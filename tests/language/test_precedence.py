"""Who wins when several statements name one call."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bidtree
from support.core import auctions, compiled, diagnostics, meanings, problems


def test_two_meanings_name_both_lines(tmp_path):
    code = """
        bid("1N-2C", "Stayman")
        bid("1NT (P) 2♣", "puppet")
        """
    message = '1NT-2♣ has two meanings: "puppet" here, and "Stayman" at ours.py:2'
    assert problems(tmp_path, code) == [(3, message)]


def test_a_path_merges_with_the_row_on_either_side_of_it(tmp_path):
    system = compiled(
        tmp_path,
        """
        bid("1N-2D", "hearts")
        bid("1N", "15-17")
        with bid("1N", alert=True):
            bid("2C", "Stayman")
        """,
    )
    assert auctions(system) == ["1N", "1N-2C", "1N-2D"]
    assert (system.find("1N").meaning, system.find("1N").alert) == ("15-17", True)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("written_out", ["2H", "+H", "2H/H", "+5"])
def test_a_call_written_out_beats_a_pattern_and_takes_none_of_its_branch(
    tmp_path, order, written_out
):
    lines = ['with bid("1H 2M", "pattern"): bid("2N", "ask")', f'bid("1H {written_out}", "raise")']
    system = compiled(tmp_path, "\n".join(lines[::order]))
    assert meanings(system) == {"1H": "", "1H-2H": "raise", "1H-2S": "pattern", "1H-2S-2N": "ask"}


def test_a_bound_name_counts_as_written_out(tmp_path):
    system = compiled(tmp_path, 'with bid("1M"): bid("3H/S", "either"); bid("3M", "raise")')
    assert [system.find(each).meaning for each in ("1H-3H", "1H-3S")] == ["raise", "either"]


def test_the_pattern_that_names_fewer_calls_wins(tmp_path):
    system = compiled(tmp_path, 'bid("3x", "suit"); bid("3M", "major")')
    assert list(meanings(system).values()) == ["suit", "suit", "major", "major"]
    assert problems(tmp_path, 'bid("3red", "red")\nbid("3M", "major")') == [
        (3, '3♥ has two meanings: "major" here, and "red" at ours.py:2')
    ]


def test_a_narrower_bid_is_a_new_agreement_with_no_continuations(tmp_path):
    system = compiled(
        tmp_path,
        """
        with when(seat=3):
            with bid("2H", "natural"):
                bid("3H", "raise")
        with bid("2H", "relay"):
            bid("2S", "forced")
        with after("2H"):
            bid("2N", "asks")
            with when(seat=3):
                bid("4H", "to play")
        """,
    )
    assert meanings(system) == {"2H": "relay", "2H-2S": "forced", "2H-2N": "asks"}
    assert meanings(system, 3) == {"2H": "natural", "2H-3H": "raise", "2H-4H": "to play"}


OVERLAP = """
    with when(seat=3): bid("1N", "third")
    with when(we_vul=True): bid("1N", "vulnerable")
"""


def test_conditions_may_overlap_only_under_a_narrower_row(tmp_path):
    ((line, message),) = problems(tmp_path, OVERLAP)
    assert (line, message) == (
        3,
        "1NT has two meanings where conditions overlap (3rd seat, we are vulnerable): "
        '"vulnerable" here, and "third" at ours.py:2',
    )
    system = compiled(tmp_path, OVERLAP + '    with when(seat=3, we_vul=True): bid("1N", "both")')
    assert system.find("1N", 3, "us").meaning == "both"
    assert system.find("1N", 3, "them").meaning == "third"
    assert system.find("1N", 1, "none") is None


@pytest.mark.parametrize(
    ("auction", "seats"),
    [
        ("1H", [3, 4]),
        ("(1H)", [4]),
        ("(1H) X", [2, 3, 4]),
        ("1H (1S)", [3, 4]),
        ("(1C) (1H)", [2, 3, 4]),
    ],
)
def test_passed_is_turned_into_seats(tmp_path, auction, seats):
    system = compiled(
        tmp_path,
        f"""
        with bid("{auction}"):
            with when(passed=True): bid("3C", "passed")
            with when(passed=False): bid("3C", "unlimited")
        """,
    )
    found = {seat: system.find(f"{auction} 3C", seat).meaning for seat in (1, 2, 3, 4)}
    assert found == {seat: "passed" if seat in seats else "unlimited" for seat in found}


def test_the_opener_cannot_be_a_passed_hand(tmp_path):
    (found,) = diagnostics(tmp_path, 'with when(passed=True): bid("1H-2C", "Drury")')
    assert (found.line, "seat=(3, 4)" in found.hint) == (2, True)


def test_what_never_applies_is_warned_of(tmp_path):
    system = compiled(
        tmp_path,
        """
        bid("1N", "never")
        for vulnerable in (True, False):
            with when(we_vul=vulnerable): bid("1N", f"{vulnerable}")
        with when(seat=1):
            with when(seat=2):
                bid("1C", "never")
        """,
    )
    assert [(each.severity, each.line) for each in system.diagnostics] == [
        ("warning", 2),
        ("warning", 6),
    ]


def test_only_runs_of_our_bids_are_sorted(tmp_path):
    system = compiled(
        tmp_path,
        """
        with bid("1N"):
            bid("3C"); bid("2C"); bid("(3H)"); bid("(2H)"); bid("4C"); bid("P"); bid("2N")
            with section("Transfers"):
                bid("2H"); bid("2D")
            bid("2S")
        """,
    )
    order = " ".join(row.label for row in system.find("1N").children)
    assert order == "2C 3C (3H) (2H) 4C P 2N 2D 2H 2S"


CONDITIONS = st.fixed_dictionaries(
    {},
    optional={
        "seat": st.sampled_from([(1, 2), (3, 4), (3,)]),
        "we_vul": st.booleans(),
        "they_vul": st.booleans(),
    },
)
SITUATIONS = [(seat, vul) for seat in (1, 2, 3, 4) for vul in ("none", "us", "them", "both")]


def holding(condition):
    return {
        (seat, vul)
        for seat, vul in SITUATIONS
        if seat in condition.get("seat", (seat,))
        and condition.get("we_vul") in (None, vul in ("us", "both"))
        and condition.get("they_vul") in (None, vul in ("them", "both"))
    }


@given(st.lists(CONDITIONS, min_size=1, max_size=4))
def test_the_narrowest_condition_wins_in_any_order(conditions):
    with bidtree.system("Random") as random:
        for number, condition in enumerate(conditions):
            with bidtree.when(**condition), bidtree.bid("1N", f"#{number}"):
                bidtree.bid("2C", f"#{number}")
    sets = [holding(condition) for condition in conditions]
    narrowest = {
        here: [
            f"#{number}"
            for number, own in enumerate(sets)
            if here in own and not any(here in other and other < own for other in sets)
        ]
        for here in SITUATIONS
    }
    if any(len(winners) > 1 for winners in narrowest.values()):
        with pytest.raises(bidtree.BuildError, match="two meanings"):
            random.find("1N")
        return
    for here, winners in narrowest.items():
        assert list(meanings(random, *here).values()) == winners * 2
