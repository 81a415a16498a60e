"""The habits of particular editors, sites and authors."""

import pytest

import bidtree
from support.formats import agreements, as_python_files, imported, meanings, write

STAYMAN = {"1N-2C": "asks"}
RESPONSES = {"1N-2C": "asks", "1N-2D": "hearts"}
REPLY = {"1N-2C": "asks", "1N-2C-2D": "none"}


@pytest.mark.parametrize(
    ("name", "text", "rows"),
    [
        ("a.md", "## 1NT\n- ==2♣== asks\n- [[Transfers|2♦]] - hearts", RESPONSES),
        ("a.md", "## 1NT\n- [x] 2♣: asks\n- ⚠️ 2♦️ ➡️ hearts", RESPONSES),
        ("a.md", "- 1♥ 12+\n\n> [!tip]- After 1NT\n> - 2♣ = asks", {"1H": "12+", **STAYMAN}),
        ("a.md", "**<u>1NT OPENING</u>** (15-17)\n\nResponses:\n\n> 2♣ asks", STAYMAN),
        ("a.md", "## 1NT\nThe same applies after 2♣-2♦-2NT.\n\n- 2♣: asks", STAYMAN),
        ("a.md", "## 1NT\n2♦ = hearts\n\n- 2♣ = asks", RESPONSES),
        ("a.md", "1NT-2♣ = asks\n\n- 1NT-2♦ = hearts", RESPONSES),
        ("a.md", "1NT-2♣ = asks\n\n- 2♦ = none", REPLY),
        ("a.md", "## One notrump\n- 2♣ asks", STAYMAN),
        ("a.md", "1NT-2♣ shows a major.", {"1N-2C": "shows a major."}),
        ("a.md", "## 1NT\n<ul>\n<li>2♣ = asks\n<ul>\n<li>2♦ = none</li>\n</ul>\n</ul>", REPLY),
        ("a.md", "## 1NT\n|Bid|Meaning|\n|-|-|\n|2♣|asks<br>2♦ = none|", REPLY),
        ("a.md", "## 1♠ [2♣]\n- X: hearts", {"1S-(2C)-X": "hearts"}),
        ("a.md", "## $1S-(2H)$\n$X$: minors", {"1S-(2H)-X": "minors"}),
        ("a.md", "## vs. Multi 2♦\n- X: values", {"(2D)-X": "values"}),
        ("a.md", "## Weak twos (2♥, 2♠)\n- 2NT asks", {"2H-2N": "asks", "2S-2N": "asks"}),
        ("a.md", "## 1♥/1♠\n- 3M raise", {"1H-3H": "raise", "1S-3S": "raise"}),
        ("a.md", "1M-(X)-2M-1 = raise", {"1H-(X)-2D": "raise", "1S-(X)-2H": "raise"}),
        ("a.txt", "[b]1NT-?[/b]\n2!C = asks\n....2!D = none", REPLY),
        ("a.txt", "1NT OPENING\n-----------\n2C   asks\n2D   hearts", RESPONSES),
        ("a.txt", "Opening 1NT\n  2C ..... asks\n  2D ..... hearts", RESPONSES),
        (
            "a.txt",
            "1NT - 2C\n\n  2D    none\n  2H    four",
            {"1N-2C-2D": "none", "1N-2C-2H": "four"},
        ),
        (
            "a.csv",
            "Bid,Meaning,Bid,Meaning\n1NT,15-17,2C,asks\n,,2D,hearts\n2NT,20-21,3C,asks",
            {"1N": "15-17", **RESPONSES, "2N": "20-21", "2N-3C": "asks"},
        ),
        ("a.txt", "1N = 15\n--2C = asks\n----2D = none", {"1N": "15", **REPLY}),
        ("a.md", "## 1NT\n- 2♣ asks\n\n**...2♣**\n- 2♦ none", REPLY),
        ("a.txt", "1N\n├── 2C asks\n│   └── 2D none", REPLY),
        ("a.csv", "After,Bid,Meaning\n1NT,2C,asks\n〃,2D,hearts", RESPONSES),
        ("a.tsv", "\t1C\t1D\n1H\ta\tb", {"1C-1H": "a", "1D-1H": "b"}),
        ("a.csv", "Responses to 1C,,Responses to 1D,\n1H,a,1S,b", {"1C-1H": "a", "1D-1S": "b"}),
        (
            "a.tsv",
            "Bid\tMeaning\tResponses\n1NT\t15-17\t2C = asks; 2D = hearts",
            {"1N": "15-17", **RESPONSES},
        ),
    ],
)
def test_rows_are_placed_without_a_warning(tmp_path, name, text, rows):
    system, _ = as_python_files(write(tmp_path / name, text.encode()), tmp_path)
    assert (meanings(system), system.diagnostics) == (rows, [])
    assert agreements(bidtree.load(tmp_path / "ours.py")) == agreements(system)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("# 1NT\n## Interference\n### They overcall 2♥\n- X: a", {"1N-(2H)-X": "a"}),
        ("# 1NT\n## Interference\n### They double\n- XX: a", {"1N-(X)-XX": "a"}),
        ("# 1NT\n## Interference\nOver 2♠:\n- 2NT: a", {"1N-(2S)-2N": "a"}),
        ("# 1NT\n## Interference\n- (2♠) X: a", {"1N-(2S)-X": "a"}),
        ("1S - 1N   a\n     2C   b\n     2S   c", {"1S-1N": "a", "1S-2C": "b", "1S-2S": "c"}),
        ("Openings:\n- 1♣: a\n- 2♦–2♠: c", {"1C": "a", "2D": "c", "2H": "c", "2S": "c"}),
        ("## 1NT\n2♣ = asks\n\n- 2♦ = none", REPLY),
        ("## 1NT\n- 2♣ = asks\n\n<!-- -->\n\n- 2♦ = hearts", RESPONSES),
        ("## 1NT\n- 2NT stays natural.", {"1N-2N": "stays natural."}),
        ("## 2NT\nWe like it after 2♣-2♦-2NT.\n\n- 3♣: a", {"2C-2D-2N-3C": "a"}),
        ("Openings:\n- 1♣ 1♦ 1♥: a\n- 1NT: b\n- 2♣: c", {"1C-1D-1H": "a", "1N": "b", "2C": "c"}),
        ("1♥-2♣, 2NT = a", {"1H-2C": "a", "1H-2N": "a"}),
    ],
)
def test_a_guess_comes_with_a_warning(tmp_path, text, rows):
    system = imported(tmp_path / "a.md", text.encode())
    assert meanings(system) == rows
    assert {each.severity for each in system.diagnostics} == {"warning"}


def test_a_bell_is_an_alert(tmp_path):
    row = imported(tmp_path / "a.md", "## 1♦\n- 2♥️ 🔔 weak".encode()).find("1D-2H")
    assert (row.meaning, row.alert) == ("weak", True)


def test_a_subtitle_keeps_the_auction_of_its_title(tmp_path):
    system = imported(tmp_path / "a.csv", "1NT opening,\nAs agreed,\nBid,Meaning\n2C,asks")
    assert meanings(system) == STAYMAN
