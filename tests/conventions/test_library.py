"""What holds for every convention."""

import inspect
import re
from itertools import combinations, permutations
from pathlib import Path

import pytest

import bidtree
from bidtree import MAJORS, MINORS, NOTRUMP, SUITS, conventions
from support.conventions import build, under

DOCS = Path(__file__).parents[2] / "docs" / "conventions.md"


def example_in(function):
    """The indented block that ends its docstring."""
    return re.search(r"\n\n((?:    .*\n?)+)\Z", inspect.getdoc(function))[1]


@pytest.mark.parametrize("name", conventions.__all__)
def test_the_docstring_example_builds(name):
    source = example_in(getattr(conventions, name))
    assert f"{name}(" in source
    assert any(row.convention and row.meaning for row in build(source).walk())


def test_the_manual_lists_every_convention_with_its_options():
    listed = dict(re.findall(r"^\| `(\w+)\((.*?)\)`", DOCS.read_text("utf-8"), re.MULTILINE))
    assert sorted(listed) == sorted(conventions.__all__)
    for name, arguments in listed.items():
        parameters = inspect.signature(getattr(conventions, name)).parameters
        assert re.findall(r"(?:^|, )(\w+)", arguments) == list(parameters)


def every_use():
    """Each convention that takes suits, in every auction that it accepts."""
    for suit in SUITS:
        for name in ("splinters", "negative_doubles"):
            yield f"1{suit}", f"{name}({suit!r})"
        yield f"1{suit}", f"negative_doubles({suit!r}, through='5S')"
        yield f"1{suit}-(X)", f"jordan_2nt({suit!r})"
        yield f"(1{suit})", f"unusual_2nt({suit!r})"
        yield f"(1{suit})-X", f"responsive_doubles({suit!r}, through='5S')"
        for level in (1, 2, 3):
            yield f"({level}{suit})", f"michaels({suit!r}, level={level})"
        for name in ("blackwood", "grand_slam_force"):
            yield f"1{suit}-3{suit}", f"{name}({suit!r})"
        for name in ("keycard", "kickback", *["minorwood"] * (suit in MINORS)):
            for kings in ("specific", "number"):
                yield f"1{suit}-3{suit}", f"{name}({suit!r}, kings={kings!r})"
    for suit in SUITS[1:]:
        yield f"2{suit}", f"ogust({suit!r})"
        yield f"2{suit}", f"feature_ask({suit!r})"
        yield f"1N-(2{suit})", f"lebensohl({suit!r})"
        yield f"(2{suit})", f"leaping_michaels({suit!r})"
        yield f"(2{suit})-X", f"lebensohl_over_weak_twos({suit!r})"
    for minor in MINORS:
        yield f"1{minor}", f"inverted_minors({minor!r})"
    for major in MAJORS:
        for name in ("jacoby_2nt", "bergen_raises", "drury", "forcing_1nt"):
            yield f"1{major}", f"{name}({major!r})"
        yield f"1{major}-2{major}", f"help_suit_game_tries({major!r})"
        yield f"1{major}-(2N)", f"unusual_over_unusual({major!r})"
    for one, other in permutations(SUITS, 2):
        yield f"(1{one})-+{other}", f"responsive_doubles({one!r}, {other!r})"
        for level in (4, 5):
            yield f"1{one}-2{one}", f"exclusion_keycard({one!r}, void={other!r}, level={level})"
    for opened, responded in combinations(SUITS, 2):
        start, suits = f"1{opened}-1{responded}", f"{opened!r}, {responded!r}"
        yield f"{start}-1N", f"two_way_new_minor_forcing({suits})"
        if responded in MAJORS:
            yield start, f"splinters({suits})"
            yield start, f"support_doubles({suits}, through='5S')"
            for rebid in ("1N", "2N"):
                yield f"{start}-{rebid}", f"new_minor_forcing({suits}, over={rebid!r})"
    for strains in combinations((*SUITS, NOTRUMP), 3):
        yield "1{}-1{}-1{}".format(*strains), f"xyz{strains}"
    for suits in permutations(SUITS, 3):
        for to_game in (True, False):
            yield "1{}-+{}-+{}".format(*suits), f"fourth_suit_forcing(*{suits}, to_game={to_game})"


def test_every_accepted_argument_gives_legal_bids_with_no_clash():
    faults = []
    for auction, statement in every_use():
        try:
            assert any(row.convention for row in under(auction, statement).walk()), statement
        except bidtree.BuildError as error:
            faults.append(f"{statement}: {error.diagnostics[0].message}")
    assert faults == []


def test_a_full_set_of_conventions_fits_together():
    system = build("""
        with bid("1N", "15-17 balanced"):
            stayman(garbage=True, promises_major=False)
            smolen()
            puppet_stayman()
            jacoby_transfers(with_texas=True)
            minor_suit_transfers()
            texas_transfers()
            gerber()
        for major in MAJORS:
            with bid(f"1{major}", "natural"):
                for convention in forcing_1nt, jacoby_2nt, bergen_raises, splinters, drury:
                    convention(major)
                weak_jump_shifts()
                negative_doubles(major)
    """)
    ours = [row for row in system.find("1H", seat=3).children if row.ours]
    assert {row.call: row.convention for row in ours} == {
        "1N": "Forcing 1NT",
        "2C": "Reverse Drury",
        "2S": "Weak jump shifts",
        "2N": "Jacoby 2NT",
        **dict.fromkeys(["3C", "3D", "3H"], "Bergen raises"),
        **dict.fromkeys(["3S", "4C", "4D"], "Splinters"),
    }


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("jacoby_2nt(CLUBS)", "`major` must be HEARTS or SPADES here, not CLUBS"),
        ("drury('M')", "`major` must be HEARTS or SPADES here, not 'M'"),
        ("stayman(over='2C')", "`over` must be '1N', '2N' or '3N' here, not '2C'"),
        ("smolen(over=2)", "`over` must be '1N' or '2N' here, not 2"),
        ("keycard(SPADES, answers=1430)", "`answers` must be '1430', '3014' or '0314' here"),
        ("xyz(HEARTS, CLUBS, SPADES)", "`responded` must be SPADES here, not CLUBS"),
        ("negative_doubles(CLUBS, through='X')", "`through` must be a bid such as '2S', not 'X'"),
        ("negative_doubles(SPADES, through='1S')", "they have no bid to double up to '1S'"),
    ],
)
def test_a_wrong_argument_is_explained_at_the_authors_line(statement, message):
    with pytest.raises(bidtree.BuildError) as raised:
        under("1C", statement)
    [problem] = raised.value.diagnostics
    assert message in problem.message
    assert "ours.py:4" in str(problem)
