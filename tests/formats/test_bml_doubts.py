"""BML that can be taken in more than one way."""

import pytest

import bidtree
from support.formats import agreements, as_python_files, meanings, write


def said(system):
    return [(each.line, each.severity) for each in system.diagnostics]


@pytest.mark.parametrize(
    "text",
    [
        "* Slam replies\n\n6C = king of clubs",
        "* Majors\nWe have two raises.\n\n3♣ = weaker raise",
        "* Overcalls\n\n2N = minors",
        "3C = limit raise",
        "* Blackwood\n\n5C = 0 or 4 aces",
    ],
)
def test_replies_do_not_become_openings_in_silence(bml, text):
    (found,) = bml(text).diagnostics
    assert found.severity == "warning" and "read as openings" in found.message


@pytest.mark.parametrize(
    "text",
    [
        "* Slam replies\n\n#BIDTABLE\n6C = king of clubs",
        "* Responses to 1NT\n\n1N = balanced\n  2C = Stayman",
        "* Preempts\n\n3C = seven clubs\n5C = nine",
        "* Openings and responses\n\n2C = strong\n2D = weak",
        "* Transfers\n\n1N\n  2D = hearts",
        "2H = weak",
    ],
)
def test_openings_pass_without_a_word(bml, text):
    assert bml(text).diagnostics == []


def test_a_lesser_doubt_is_a_notice(bml):
    assert said(bml("* Checkback\n\n2D = nothing to show")) == [(3, "notice")]


def test_even_a_later_table_beats_a_call_in_words(bml):
    system = bml("1N-(any)-\nX = values\njump = fit\n\n1N-(2H)-\nX = takeout")
    assert [system.find(f"1N-({x})-X").meaning for x in ("2D", "2H")] == ["values", "takeout"]


@pytest.mark.parametrize("heading", ["Responses to 1NT", "1NT opening"])
def test_words_above_a_table_may_give_its_auction(bml, heading):
    system = bml(f"* {heading}\n\n2C = Stayman\n2D = hearts")
    assert meanings(system) == {"1N-2C": "Stayman", "1N-2D": "hearts"}
    assert said(system) == [(3, "warning")]


@pytest.mark.parametrize(
    ("rows", "last", "doubts"),
    [
        ("    2C = a\n\t2D = b", "1N-2C-2D", [(3, "warning")]),
        ("\t2C = a\n    2D = b", "1N-2D", []),
        ("\t2C = a\n\t\t2D = b\n    2H = c\n        2S = d", "1N-2H-2S", []),
        (
            "    2C = a\n\t2D = b\n\t    2H = c\n    2S = d\n\t2N = e",
            "1N-2S-2N",
            [],
        ),
        ("  2C = a\n    2D = b\n      2H = c\n\t2S = d", "1N-2C-2D-2H-2S", []),
        ("  2C = a\n\t2D = b", "1N-2C-2D", []),
    ],
)
def test_tabs_among_spaces(bml, rows, last, doubts):
    system = bml(f"1N = 15-17\n{rows}".encode())
    assert (list(meanings(system))[-1], said(system)) == (last, doubts)


@pytest.mark.parametrize(
    ("text", "auctions"),
    [
        ("1C-1D-\n3m = this", ["1C-1D-3C", "1C-1D-3D"]),
        ("1H-(1S)-\ncue = this", ["1H-(1S)-2S"]),
        ("1D-(1M)-\n3cue = this", ["1D-(1H)-3H", "1D-(1S)-3S"]),
        ("1H-(2C)-\njumpCue = this", ["1H-(2C)-4C"]),
        ("(1C)-P-(1H)-\nhighCue = this", ["(1C)-P-(1H)-2H"]),
        ("1H-(1S)-\njump = this\n3C = that", ["1H-(1S)-3D"]),
        ("1N-(any)-\n2D = this", ["1N-(X)-2D", "1N-(2C)-2D"]),
        ("1N\n  (any)\n    2D = this\n  (X)\n    XX = that", ["1N-(2C)-2D"]),
    ],
)
def test_calls_that_the_auction_decides(tmp_path, text, auctions):
    system, _ = as_python_files(write(tmp_path / "a.bml", text), tmp_path)
    assert sorted(x for x, y in meanings(system).items() if y == "this") == sorted(auctions)
    assert [severity for _, severity in said(system)] == ["notice"]
    assert agreements(bidtree.load(tmp_path / "ours.py")) == agreements(system)


@pytest.mark.parametrize("history", ["1H-3H", "(1C)-P-(1H)", "(1N)", "1H-(any)-other"])
def test_a_cue_that_it_does_not_decide_stays_text(bml, history):
    assert list(meanings(bml(f"{history}-\ncue = this"))).pop().endswith("<cue>")


@pytest.mark.parametrize("text", ["1N - 2C ⇒ asks", "1N:\n  2C!: asks", "1N = a\v  2C = asks"])
def test_the_marks_of_other_documents(bml, text):
    assert meanings(bml(text.encode()))["1N-2C"] == "asks"


def test_an_opening_among_others_is_not_failed_for_its_words_alone(bml):
    found = bml("1C = 16+\n\n2S = 7-10, 3-card support, forcing to game\n").diagnostics
    assert [each.severity for each in found] == ["notice"]
