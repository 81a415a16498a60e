"""The habits of notes that are published as books and READMEs."""

import pytest

import bidtree
from support.formats import agreements, as_python_files, imported, meanings, warnings, write

STAYMAN = {"1N-2C": "asks"}
REPLY = {**STAYMAN, "1N-2C-2D": "none"}
HEAD = "| 1NT- | |\n|-|-|\n"
RANGE = dict.fromkeys(("1C-2S", "1C-2N", "1C-3C"), "weak")


@pytest.fixture
def notes(tmp_path):
    return lambda text: imported(tmp_path / "ours.md", text.encode())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        *(
            (f"{HEAD}| {call} | asks |", STAYMAN)
            for call in ("[2♣][a]", "2♣[^1]", "2♣<sup>1</sup>", "2♣†", "<ins>2♣</ins>")
        ),
        (f"{HEAD}| 2♣ | asks<ul><li>2♦ = none</li></ul> |", REPLY),
        (f"{HEAD}| 2♣ | asks |\n| &emsp;2♦ | none |", REPLY),
        ("| (1NT) | Landy |\n|-|-|\n| 2♣ | majors |", {"(1N)-2C": "majors"}),
        (
            "| 1♣-1NT-<br>1♦-1NT- | |\n|-|-|\n| 2♠ | strong |",
            {"1C-1N-2S": "strong", "1D-1N-2S": "strong"},
        ),
        ("## 1NT\n<details><summary>2♣: asks</summary></details>", STAYMAN),
        ("1NT (-) 2♣ = asks", STAYMAN),
        ("1NT - 2♣ // 2♦ = none", {"1N-2C-2D": "none"}),
        ("## 1♣\n- 2♠..3♣: weak", RANGE),
        ("## 1♣\n- 2♠ to 3♣ = weak", RANGE),
        ("## 1NT\n- 2♦ to 2♥", {"1N-2D": "to 2♥"}),
        ("## 1NT-2♣后续\n- 2♦：无", {"1N-2C-2D": "无"}),
        ("## 1♥（1♠）\n- X：8+", {"1H-(1S)-X": "8+"}),
        ("1♠  2♣\n2♦  ?\n- 2♥ = asks", {"1S-2C-2D-2H": "asks"}),
        ("|W|N|E|S|\n|-|-|-|-|\n|1♠|2♦|?||\n\n- X = hearts", {"1S-(2D)-X": "hearts"}),
        (
            "## 1NT\n<details><summary>1NT-2♣</summary>\n\n- 2♦ none\n</details>\n\n- 3♣ = long",
            {"1N-2C-2D": "none", "1N-3C": "long"},
        ),
        (
            '## 1NT-2♣\n{% tab title="1NT-2♦" %}\n- 3♥ = fit\n{% endtab %}',
            {"1N-2D-3H": "fit"},
        ),
    ],
)
def test_what_is_clear_is_read_without_a_warning(notes, text, rows):
    system = notes(text)
    assert (meanings(system), warnings(system)) == (rows, [])


@pytest.mark.parametrize(
    ("text", "auctions"),
    [
        ("## 1♥\n- 3M = weak", ["1H-3H"]),
        ("1♣-1♠-(2♥)-3M = weak", ["1C-1S-(2H)-3S"]),
        ("## 1♣-(1♥)\n- 3M = weak", ["1C-(1H)-3H", "1C-(1H)-3S"]),
        ("| 1♠-2♠-(3♣+) | |\n|-|-|\n| X | weak |", [f"1S-2S-(3{x})-X" for x in "CDHSN"]),
        ("## 1♣\n- 3m = weak", ["1C-3C", "1C-3D"]),
        ("## 1♣\n- 2♠ to 3♣: weak", RANGE),
        ("## 1NT\nIf doubled:\n- XX = weak", ["1N-(X)-XX"]),
        ("## 1NT\nOver a 2♠ overcall:\n- X = weak", ["1N-(2S)-X"]),
    ],
)
def test_what_is_doubtful_is_told(notes, text, auctions):
    system = notes(text)
    assert meanings(system) == dict.fromkeys(auctions, "weak")
    assert len(warnings(system)) == 1


def test_a_raise_stays_one_in_python(tmp_path):
    path = write(tmp_path / "ours.md", "## 1♥\n- 3M = 4+M\n  - 4M = to play".encode())
    system, _ = as_python_files(path, tmp_path / "out")
    assert meanings(system) == {"1H-3H": "4+♥", "1H-3H-4H": "to play"}
    assert agreements(bidtree.load(tmp_path / "out" / "ours.py")) == agreements(system)
