"""Headings and column titles that tell whose a call is, or that it is no opening."""

import subprocess
import sys

import pytest

from support.formats import imported, meanings


def table(titles, cells):
    return f"| {titles} | Meaning |\n|---|---|\n| {cells} | a |\n"


def read(tmp_path, text):
    """The auctions that mean "a", and whether there was a warning."""
    system = imported(tmp_path / "a.md", text.encode())
    auctions = [auction for auction, meaning in meanings(system).items() if meaning == "a"]
    return " ".join(auctions), any(each.severity == "warning" for each in system.diagnostics)


@pytest.mark.parametrize(
    ("text", "auctions"),
    [
        *(
            (table(f"{title} | We bid", "1♣ | 2♣"), "(1C)-2C")
            for title in ("They open", "Opponent's bid", "RHO opens", "If they bid", "Against")
        ),
        (table("Opening | Overcall", "1♣ | 1♥"), "(1C)-1H"),
        (table("Opening | Overcall | Advance", "1♣ | 1♥ | 2♣"), "(1C)-1H-2C"),
        (table("Opener | Overcaller | Responder", "1♣ | 1♥ | 2♣"), "1C-(1H)-2C"),
        (table("They open | Overcall | Response", "1♣ | 1♥ | 2♣"), "(1C)-1H-2C"),
        ("## 1NT\n" + table("Overcall | Our bid", "2♥ | 2NT"), "1N-(2H)-2N"),
        ("## Cappelletti over 1NT\n- 2♣ = a", "(1N)-2C"),
        ("## 1NT defence\n- 2♣ = a", "(1N)-2C"),
        ("## 1♣\n### When they double 1♣\n- XX = a", "1C-(X)-XX"),
        ("## 1♣ :arrow_right: 1♥\n- 1♠ = a", "1C-1H-1S"),
        ("## Rebids after a 1♥ response to 1♣\n- 1♠ = a", "1C-1H-1S"),
        ("## One No Trump (15–17)\n- 2♣ = a", "1N-2C"),
        ("## One Heart and One Spade\n- 2♣ = a", "1H-2C 1S-2C"),
        ("```\n1C - 1N\n2C - ?\n     2D   a\n```", "1C-1N-2C-2D"),
        ("## Against 1NT\n\nDouble\n: penalty\n\n- 2♣ = a", "(1N)-2C"),
        (table("Opening | Response | Rebid", r"2♣ | 2♦ | \-"), "2C-2D"),
        # These are openings after all.
        ("# Strong club\n## 1♥ (11-15)\n- 1♠ = a", "1H-1S"),
        ("## Notrump\n### 2NT: Puppet Stayman\n- 3♣ = a", "2N-3C"),
        ("## Weak twos\n### 2♥\n- 2NT = a", "2H-2N"),
        ("## 1♥/1♠\n- 2♣ = a", "1H-2C 1S-2C"),
    ],
)
def test_what_is_stated_needs_no_warning(tmp_path, text, auctions):
    assert read(tmp_path, text) == (auctions, False)


@pytest.mark.parametrize(
    ("text", "auctions"),
    [
        (table("Opening | Overcall | Response", "1♣ | 1♥ | X"), "1C-(1H)-X"),
        ("## Notrump\n### 2♣ – Stayman\n- 2♦ = a", "1N-2C-2D"),
        ("## Weak twos\n### 2NT\n- 3♣ = a", "2D-2N-3C 2H-2N-3C 2S-2N-3C"),
        ("## Major openings\n### Forcing 1NT\n- 2♣ = a", "1H-1N-2C 1S-1N-2C"),
        ("## Strong club\n### 1♥: 8-11\n- 1♠ = a", "1C-1H-1S"),
        ("## Strong club\n- 1♦ = a", "1C-1D"),
        ("## 1♣\n### 1♥ overcall\n- X = a", "1C-(1H)-X"),
        ("## 2NT\n### Puppet Stayman\n- 3♦ = a", "2N-3C-3D"),
        ("## 1NT\n### Stayman\n- 2♣ = a\n  - 2♦ = b", "1N-2C"),
        ("## 1♥\n**1♠** – b **2♣/2♦** – a **2♥** – c", "1H-2C 1H-2D"),
        # Nothing tells the right auction, so these are read as they stand.
        ("## Conventions\n### 2NT (Jacoby)\n- 3♣ = a", "2N-3C"),
        ("## Overcalls\n" + table("Opening | Bid", "1♣ | 2♣"), "1C-2C"),
        ("## Michaels\n1♣ - 2♣ ⇒ a", "1C-2C"),
        ("## 1♣ / 1♥\n- 1♠ = a", "1C-1S 1H-1S"),
        ("1♥/1♠/1NT ⇒ a", "1H 1S 1N"),
    ],
)
def test_what_is_guessed_has_a_warning(tmp_path, text, auctions):
    assert read(tmp_path, text) == (auctions, True)


def test_the_cues_that_bml_needs_do_not_load_the_whole_reader():
    code = "import sys, bidtree.formats.read.notes.cues; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "bidtree.formats.read.notes.blocks" not in loaded


@pytest.mark.parametrize(
    ("cells", "found"),
    [
        ("1♠ | X | 2♠ | X", ("(1S)-X-(2S)-X", False)),
        ("1♠ | X | 2♠ | ", ("1S-(X)-2S", False)),
        (" | 1♠ | 2♣ | X", ("1S-(2C)-X", False)),
        ("1♠ | X | | | b |\n| 1♥ | X | 2♥ | ", ("1H-(X)-2H", True)),
    ],
)
def test_our_seats_are_those_whose_calls_are_explained(tmp_path, cells, found):
    text = f"| West | North | East | South | Meaning |\n|-|-|-|-|-|\n| {cells} | a |"
    assert read(tmp_path, text) == found


@pytest.mark.parametrize(
    "heading",
    [
        *("1NT (balancing)", "1NT: they intervene", "1NT – after a transfer", "1NT, second round"),
        *("Protective 1NT", "Countering 1NT", "Verteidigung 1SA", "Bidding over a strong 1♣"),
        *("1♥: game tries", "Checkback after 1NT", "1♥-1♠: responder's rebids"),
        "1♥-1♠ (with competition)",
    ],
)
def test_a_heading_that_says_more_than_its_calls_has_a_warning(tmp_path, heading):
    auctions, has_warning = read(tmp_path, f"## {heading}\n- 3♣ = a")
    assert auctions.endswith("-3C") and has_warning


@pytest.mark.parametrize(
    "heading",
    [
        *("1NT (15-17)", "Our strong 1NT", "1♣ (Polish)", "1♦: balanced or natural"),
        *("1♥ Bergen raises", "Antworten auf 1SA", "1NT-2♣ (Stayman)", "1♥-1♠: opener's rebids"),
    ],
)
def test_a_heading_that_only_describes_its_calls_has_none(tmp_path, heading):
    auctions, has_warning = read(tmp_path, f"## {heading}\n- 3♣ = a")
    assert auctions.endswith("-3C") and not has_warning


@pytest.mark.parametrize(
    ("text", "auctions"),
    [
        ("1NT-2♣ = Stayman\n## If Stayman is doubled\n- XX = a", "1N-2C-(X)-XX"),
        ("# Our notrump structure\nWhen they double:\n- XX = a", "1N-(X)-XX"),
        ("## 1♦\n### Interference\n#### Takeout double\n- XX = a", "1D-(X)-XX"),
        ("## Strong club defence\n- X = a", "(1C)-X"),
        ("## DONT\n- X = a", "(1N)-X"),
        ("## 1♣-1♦ when fourth hand overcalls 1♠\n- X = a", "1C-1D-(1S)-X"),
        ("(2♠)-X = b\n## They overcall our 1NT\n### Over 2♠\n- X = a", "1N-(2S)-X"),
        ("## 1♠\n- 2NT = Jacoby\n\nJacoby follow-ups:\n- 3♣ = a", "1S-2N-3C"),
        ("## 1♥\n- 1♠ = a\n- 2♥ = Michaels", "1H-1S"),
        ("## Slams\n- 5♣ = a", ""),
        ("Do not forget that 1♥-2♥-2♠ -> a", ""),
    ],
)
def test_what_words_only_suggest_has_a_warning(tmp_path, text, auctions):
    assert read(tmp_path, text) == (auctions, True)


@pytest.mark.parametrize(
    ("text", "auction"),
    [
        ("# 2♣ a 2♦\n## 2♦ (Multi)\n- 2♥ = a", "2D-2H"),
        ("Take as an example 1♦ – 1♥ – 1♠ – 2♣, and now:\n- 2♦ = a", "1D-1H-1S-2C-2D"),
        ("**1NT-2♣**, a", "1N-2C"),
        ("1♦-2♦ = a:\n- 2♥ = b", "1D-2D"),
    ],
)
def test_what_words_settle_has_none(tmp_path, text, auction):
    assert read(tmp_path, text) == (auction, False)


def test_calls_that_are_given_twice_put_their_whole_list_in_doubt(tmp_path):
    text = "## 1NT\n- 2♣ = b\n- 2♦ = c\n## 1NT\n- 2♣ = d\n- 2♦ = e\n- 2♥ = a"
    system = imported(tmp_path / "a.md", text.encode())
    assert meanings(system) == {"1N-2C": "b", "1N-2D": "c", "1N-2H": "a"}
    assert [x.message for x in system.diagnostics if x.line == 7] == [
        "this row is taken to follow 1NT"
    ]
