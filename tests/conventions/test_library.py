"""What holds for every convention."""

import inspect
import re
from functools import cache
from pathlib import Path

import pytest

import bidtree
from bidtree import conventions
from support.conventions import build, under
from support.library import after_calls, every_use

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


@cache
def compiled():
    return [(statement, after_calls(calls, statement)) for calls, statement in every_use()]


def test_every_accepted_argument_gives_legal_bids_with_no_clash():
    for statement, system in compiled():
        assert any(row.convention for row in system.walk()), statement
    assert {statement.partition("(")[0] for statement, _ in compiled()} | {"smolen"} == set(
        conventions.__all__
    )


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
