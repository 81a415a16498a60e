"""What the commands say of hands, terms and preferences."""

import pytest

from bidtree.cli.main import main
from bidtree.watch.preview import _changed
from bidtree.watch.worker import _facts
from support.core import compiled, write
from support.history import entries

SYSTEM = """
with system("Ours"):
    term("opening values", "12-21")
    bid("1C", "12+, 3+C")
    with bid("1M", "opening values, 5+M", shows="and M >= oM"):
        bid("2M", "6-9, 3+ support, nice pips")
    with bid("1N", "15-17 balanced"):
        with bid("2C", "8+, forcing"):
            bid("2H", "4H")
            bid("2S", "4S")
        bid("(2H)", "5+H, weak")
    bid("2D", "Tartan")
    bid("2N", "18-19 balanced")
    prefer("1M", "1N")
"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, *words, status=0):
        assert main([command, str(write(tmp_path / "ours.py", SYSTEM)), *words]) == status
        printed = capsys.readouterr()
        return [line.strip() for line in (printed.out + printed.err).splitlines() if line]

    return run


def test_bid_gives_our_call_and_what_speaks_against_the_others(run):
    assert run("bid", "AKQ32.K4.QJ2.J93") == [
        "Ours",
        "♠AKQ32 ♥K4 ♦QJ2 ♣J93  16 HCP",
        "Our call",
        "S 1♠     opening values, 5+♠ [shows and ♠ >= ♥]",
        "has 12-21 HCP, 5+♠, ♠ >= ♥",
        "Also fits",
        "S 1NT    15-17 balanced",
        "1♠ is preferred",
        "S 1♣     12+, 3+♣",
        "1♠ is preferred",
        "Nearly fits",
        "S 2NT    18-19 balanced",
        "needs 18-19 HCP",
        "Cannot judge",
        "S 2♦     Tartan",
        'not understood: "Tartan"',
    ]


def test_bid_says_where_it_cannot_tell(run):
    assert "No call is known to fit." in run("bid", "5432.432.432.432")
    assert 'not understood: "pips"' in run("bid", "K32.A432.432.432", "1S")
    lines = run("bid", "AK2.K43.QJ2.5432", "1N", "2C")
    assert lines[4:6] == ["This hand's earlier calls promised 15-17 HCP.", "No call fits."]
    assert "needs 4+♥" in lines
    lines = run("bid", "AKQ32.K4.QJ2.J93", "1N-2C")
    assert lines[5:7] == ["S 2♠     4♠", "partner has forced, and no call is typical"]
    assert run("bid", "AKQ32.K4.QJ2.J93", "7N", status=1)[-1] == (
        "The notes have no call for us here."
    )


def test_bid_tells_only_the_nearest_of_several_kinds_of_hand(tmp_path, capsys):
    path = write(tmp_path / "two.py", 'bid("2D", "5-10, 6+H, or 20-21 balanced")')
    main(["bid", str(path), "AKQ2.KQ4.QJ2.Q93"])
    assert capsys.readouterr().out.splitlines()[-1].strip() == "needs 20-21 HCP"


def test_deal_says_how_it_took_its_words(run, tmp_path):
    assert run("deal", "1N", "1C", "-n", "1")[-2].startswith("note: each word is an auction")
    assert "deal writes no page" in run("deal", "-o", str(tmp_path / "a.html"), status=2)[0]


def test_bid_follows_the_notation(run):
    lines = run("bid", "♠ADV2 ♥RV2 ♦R32 ♣D32", "1SA", "2T", "--locale", "fr")
    assert lines[3:6] == ["♠ADV2 ♥RV2 ♦R32 ♣D32  16 HCP", "Our call", "S 2♠     4♠"]


@pytest.mark.parametrize(
    ("words", "fault"),
    [(["AKQ32.K4.QJ2.J9"], "it has 12 cards"), (["AKQ32.K4.QJ2.J93", "1N-X-X"], "legal auction")],
)
def test_bid_refuses_what_is_no_hand_or_auction(run, words, fault):
    assert fault in run("bid", *words, status=2)[0]


def test_show_prints_what_has_been_shown(run):
    assert run("show", "1N-2C-2H")[-2:] == [
        "South has shown 15-17 HCP, balanced or semi-balanced, 4+♥; typically balanced, exactly 4♥",
        "North has shown 8+ HCP",
    ]
    assert run("show", "1N-(2H)")[-1] == "West has shown 5+♥; typically 0-10 HCP"
    assert run("show", "1H-2H")[-1].endswith("[not all is read]")


EDITS = [
    ('term("opening values", "11-21")', "1H"),
    ('prefer("1N", "1M")', "1N"),
    ('change("2D", shows="6+D")', "2D"),
    ('with after("1N-2C"): prefer("2H", "2S")', "1N-2C-2H"),
]


@pytest.mark.parametrize(("edit", "marked"), EDITS)
def test_an_edit_marks_one_row(tmp_path, edit, marked):
    base = compiled(tmp_path, SYSTEM, "base.py")
    ours = compiled(tmp_path, f'with system("Two", extends=load("base.py")):\n    {edit}')
    assert [row.auction for row in ours.walk() if row.differs] == [marked]
    assert _changed(_facts(base), _facts(ours)) == [marked]


def test_diff_gives_a_sections_term_once(tmp_path):
    old = """
        from bidtree import term
        with section("Twos"):
            term("weakish", "5-9")
            bid("2D/H/S", "weakish")
    """
    assert entries(tmp_path, old, old.replace("5-9", "4-9"))[1:] == [
        "  term removed: “weakish” is 5-9",
        "  term added: “weakish” is 4-9",
    ]
