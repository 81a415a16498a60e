"""Slips that the release let pass. They are notices, so `--strict` still passes."""

import random

import pytest

import bidtree
from bidtree.tree.from_json import from_json
from bidtree.tree.to_json import to_json
from support.core import compiled, meanings

LIBRARY = (
    "from bidtree.conventions import *; from bidtree.conventions._arguments import giving_way\n"
)


def notices(folder, code):
    found = compiled(folder, LIBRARY + code).diagnostics
    assert {each.severity for each in found} <= {"notice"}
    return [each.message for each in found]


@pytest.mark.parametrize(
    ("auction", "convention", "message"),
    [
        ("1S", "jacoby_2nt(HEARTS)", "takes hearts as our suit, but it stands after 1♠"),
        ("1M", "bergen_raises(SPADES)", "takes spades as our suit, but it stands after 1♥"),
        ("1S-3S", "keycard(HEARTS)", "takes hearts as our suit, but it stands after 1♠-3♠"),
        ("(1H)", "michaels(SPADES)", "takes spades as their suit, but it stands after (1♥)"),
        ("2N", "puppet_stayman()", "answers 1NT, but it stands after 2NT"),
        ("1H", "jacoby_transfers()", "answers 1NT, but it stands after 1♥"),
    ],
)
def test_a_convention_in_the_wrong_auction(tmp_path, auction, convention, message):
    code = f'with bid("{auction}", "natural"): {convention}'
    assert notices(tmp_path, code) == [f"this convention {message}"]


@pytest.mark.parametrize("trumps", ["HEARTS", '"M"'])
def test_an_ask_in_a_rule_for_other_trumps(tmp_path, trumps):
    assert notices(tmp_path, f"with anywhere(trumps={trumps}): keycard(SPADES)") == [
        "this convention takes spades as trumps, but its rule has hearts agreed"
    ]


@pytest.mark.parametrize(
    "code",
    [
        "with anywhere(trumps=SPADES): keycard(SPADES)",
        "with anywhere(trumps=True): keycard(SPADES)",
        'with bid("1S", "5+S"): jacoby_2nt(SPADES)',
        'with bid("(1H) 1N (X)", "15-18"): stayman()',
        'with bid("1D", "4+H", alert=True): jacoby_2nt(HEARTS)',
        'with bid("(1S) X 3C", "natural"): keycard(HEARTS)',
        'with anywhere("... 2D"): stayman(over="2N")',
        'with bid("1M", "5+M"): bid("2M", "3+M")',
        'bid("1N", "15-17, may have 5M, no 6+m")',
    ],
)
def test_what_may_be_meant_passes_in_silence(tmp_path, code):
    assert notices(tmp_path, code) == []


def test_a_name_that_is_bound_to_no_suit(tmp_path):
    assert notices(tmp_path, 'bid("1H-2H", "6-9, 3+M")') == [
        'M stands for no suit here, so "3+M" is printed as it is'
    ]


@pytest.mark.parametrize("line", [": smolen", ":\n    stayman()\n    smolen  # and Smolen\n"])
def test_a_convention_without_its_parentheses(tmp_path, line):
    code = f'note("""\nstayman\n""")\nwith bid("1N", "15-17"){line}'
    assert notices(tmp_path, code) == ["smolen is not called, so it writes no rows"]


def test_passes_that_do_not_fit_the_seat(tmp_path):
    assert notices(tmp_path, 'with when(seat=1): bid("P (P)", "b")') == [
        "these passes do not fit the seat, so this row never applies"
    ]


def test_whatever_builds_is_read_back_from_its_json(tmp_path):
    chance, built = random.Random(1), 0
    calls = ["P", "(P)", "P (P)", "(P) P", "P P", "1H", "(1H)", "P 1H", "(P) 1S", "(P:x)", "2H"]
    for _ in range(300):
        first, second = (f'bid("{chance.choice(calls)}", "{each}", note="n")' for each in "ab")
        code = f"with when(seat={chance.randint(1, 4)}), {first}:\n    {second}"
        try:
            text = to_json(compiled(tmp_path, code))
        except bidtree.BuildError:
            continue
        built += 1
        assert to_json(from_json(text, "ours.json")) == text, code
    assert built > 100


@pytest.mark.parametrize("own", ['bid("2H", "ours")', 'bid("2M", "ours")', 'system_on("1D")'])
def test_a_row_that_the_library_gains_gives_way_with_its_branch(tmp_path, own):
    system = compiled(
        tmp_path,
        f"""{LIBRARY}
bid("1D-2H", "ours")
with bid("1N", "15-17"):
    with giving_way():
        bid("1S", "illegal here")
        bid("3C", "gained")
        with bid("2H", "gained"):
            bid("2S", "gained")
    {own}
""",
    )
    found = meanings(system)
    assert (found["1N-2H"], found["1N-3C"], "1N-2H-2S" in found) == ("ours", "gained", False)
    assert system.diagnostics == []
