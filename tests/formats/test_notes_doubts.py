"""Notes that can be read in two ways, and what tells which is meant."""

import pytest

import bidtree
from support.formats import agreements, as_python_files, meanings, write


def table(*rows):
    return "\n".join(f"| {row} |" for row in (rows[0], "- | -", *rows[1:])) + "\n\n"


def replies(*rows):
    return table("1NT- | ", *rows)


@pytest.fixture
def read(tmp_path):
    """Each meaning with its auctions, and whether there was a warning."""

    def read(text):
        system, _ = as_python_files(write(tmp_path / "a.md", text.encode()), tmp_path)
        assert agreements(bidtree.load(tmp_path / "ours.py")) == agreements(system)
        found = {}
        for auction, meaning in meanings(system).items():
            found[meaning] = f"{found.get(meaning, '')} {auction}".strip()
        return found, any(each.severity == "warning" for each in system.diagnostics)

    return read


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (table("(2♥)X- | Lebensohl", "2♠ | a"), {"a": "(2H)-X-2S"}),
        (table("1♦-1♥-1NT- | XYZ", "2♣ | a"), {"a": "1D-1H-1N-2C"}),
        (table("1NT-2♣- | Stayman", "2♦ | a"), {"Stayman": "1N-2C", "a": "1N-2C-2D"}),
        (table("1♥-<br>1♠- | ", "2♣ | a"), {"a": "1H-2C 1S-2C"}),
        (table("1♥(X)<br>1♠(X) | Transfers", "XX | a"), {"a": "1H-(X)-XX 1S-(X)-XX"}),
        (table("1♥-1♠<br>2♣-2♦ | ", "2♥ | a"), {"a": "1H-1S-2C-2D-2H"}),
        (replies("3♦<br>3♥ | a"), {"a": "1N-3D 1N-3H"}),
        (replies("3♦<br>3♥ | a<br>b"), {"a": "1N-3D", "b": "1N-3H"}),
        (replies("3♥ | a", "-3♠ | b"), {"a": "1N-3H", "b": "1N-3H-3S"}),
        (replies("+1 | a", "2nd step | b"), {"a": "1N-2C", "b": "1N-2D"}),
        (replies("3♥ | a", "3♥-4♣ | b", "4♥ | c"), {"a": "1N-3H", "b": "1N-3H-4C", "c": "1N-4H"}),
        (table("Bid | Meaning", "1♥-3♠ or 1♠-4♥ | a"), {"a": "1H-3S 1S-4H"}),
        ("## 1♥-2NT / 1♠-2NT\n- 3♣ a", {"a": "1H-2N-3C 1S-2N-3C"}),
        ("|1♥-|1♠-|Meaning|\n|-|-|-|\n|3♠|4♥|a|\n|1♠|-|b|", {"a": "1H-3S 1S-4H", "b": "1H-1S"}),
        ("1♥-1♠ = a\n\nSome words.\n\n2♣-2♦ = b", {"a": "1H-1S", "b": "2C-2D"}),
        ("1♥-1♠ = a\n\n" + table("♠ AQ4 | ♠ K3", "1♥ | 2♣", "2NT | 3♥"), {"a": "1H-1S"}),
        ("## 1♠\n### Seats 3 and 4\n- 2♣ a", {}),
        ("## 1M\n- 1♥\n  - 2♣ a\n- 1♠\n  - 2♣ b", {"a": "1H-2C", "b": "1S-2C"}),
        (table("(1♠-2♠) | -", "2NT | a"), {"a": "(1S)-P-(2S)-2N"}),
        ("1♣-2♣, 1♦-2♦ = a", {"a": "1C-2C 1D-2D"}),
        ("## Over (1X)\n" + table("(1♠) | -", "X | a"), {"a": "(1S)-X"}),
        ("(1Y)-2X = a", {"a": "(1D)-2C (1H)-2C (1H)-2D (1S)-2C (1S)-2D (1S)-2H"}),
        ("## 1♥/1♠\n- 2♥ (after 1♠): a", {"(after 1♠): a": "1S-2H"}),
        ("## 1NT\n<details><summary>2♣ a</summary>\n\n- 2♦ b", {"a": "1N-2C", "b": "1N-2C-2D"}),
        ("* 1!C -- (1!H)\n    * dbl -- 4!S", {"4♠": "1C-(1H)-X"}),
        ("* 1!C -- 1!H\n    * 2!C -- a\n    * 3!S -- 4!H", {"a": "1C-1H-2C", "4♥": "1C-1H-3S"}),
        ("* (1!H) -- X\n    * 2!H (cue) -- a", {"(cue) – a": "(1H)-X-2H"}),
        ("* 1!S -- (kontra)\n    * pas -- a", {"a": "1S-(X)-P"}),
        ("# Après 1SA\n- 2T : a\n- 2K : b\n- 2C : c", {"a": "1N-2C", "b": "1N-2D", "c": "1N-2H"}),
        ("## Gegen 1 SA\n- Kontra: a", {"a": "(1N)-X"}),
        ("(1NT) - Dble ⇒ a\n1NT - (Dbl.) - Redble ⇒ b", {"a": "(1N)-X", "b": "1N-(X)-XX"}),
        (table("1♥(1♠) | -", "Dbl. | a"), {"a": "1H-(1S)-X"}),
        (
            "## 1NT-(2♥)\n- 2NT relay to 3♣, then\n  - 3♥ a",
            {"relay to 3♣, then": "1N-(2H)-2N", "a": "1N-(2H)-2N-3C-3H"},
        ),
        (
            "## 1NT\n- 2♦ transfer to ♥\n  - 3♥ maximum",
            {"transfer to ♥": "1N-2D", "maximum": "1N-2D-3H"},
        ),
        (
            "## 1NT\n- 2♦ transfer to ♥\n  - 2♥ a\n  - 2♠ b",
            {"transfer to ♥": "1N-2D", "a": "1N-2D-2H", "b": "1N-2D-2S"},
        ),
        (
            "## 1♦ opening\n11-21, 4+♦.\n### 1♦-3♦\nMixed raise.\n- 3♥ a",
            {"11-21, 4+♦.": "1D", "Mixed raise.": "1D-3D", "a": "1D-3D-3H"},
        ),
        ("## 1♦\n5-5 hands open a major.\n- 1♥ a", {"a": "1D-1H"}),
        ("## 1♦-2♣\nEverything natural.\n- 2♥ a", {"a": "1D-2C-2H"}),
        ("## Responses to 1♦\n6+ HCP.\n- 1♥ a", {"a": "1D-1H"}),
        ("1♦ = a\n## 1♦\n11-21.\n- 1♥ b", {"a": "1D", "b": "1D-1H"}),
        ("## Opening 2♣\n2♣ - a\n\nResponses:\n\n2♦ - b", {"a": "2C", "b": "2C-2D"}),
        ("# Defence\n## Over weak twos\n### (2♠) - ?\n- X a", {"a": "(2S)-X"}),
        ("## 1♦-1♠\nAs above, except:\n- 2♥ a", {"a": "1D-1S-2H"}),
        ("## 1♦\n### Other responses\n- 2♥ a", {"a": "1D-2H"}),
        ("# Multi 2♦\n## If they double\n- XX a", {"a": "2D-(X)-XX"}),
        (
            "## Openings\n2NT = a\n## 1♠\n- 2NT b\n### Rebids after Jacoby 2NT\n- 3♣ c",
            {"a": "2N", "b": "1S-2N", "c": "1S-2N-3C"},
        ),
        ("|Meaning|Response|Opening|\n|-|-|-|\n|a|2♣|1NT|", {"a": "1N-2C"}),
        ("| |2♣|2♦|\n|-|-|-|\n|1♥|a|b|\n|1♠|c||", {"a": "1H-2C", "b": "1H-2D", "c": "1S-2C"}),
        ("- 1NT a\n  - With a weak hand:\n    - 2♦ b", {"a": "1N", "b": "1N-2D"}),
        ("## 1♦\n11-21 ^[Or less].\n- 1♥ a", {"a": "1D-1H"}),
        ("Bergen: 1♥-3♦ ⇒ a\n\nSee the book.", {"a": "1H-3D"}),
        ("1NT-2♣ = a\n1NT-3♣, b", {"a": "1N-2C", "b": "1N-3C"}),
        ("- [1NT](#a)\n  - [2♣ Stayman](#b)\n\n## 1♥\n- **2****♣** a", {"a": "1H-2C"}),
        ("## 1♥\n- 2{{< club >}} a\n\nWords:\n- X = double\n- P = pass", {"a": "1H-2C"}),
        ("```\n1♥-1♠ = a\n```\n\n    1NT-2♣ = b", {"a": "1H-1S", "b": "1N-2C"}),
        ('- 1NT\n  - | | |\n    |-|-|\n    | 2 <span id="c"> ♣ </span> | a |', {"a": "1N-2C"}),
        (
            table("Opener | Responder", "1♦ | 1♠", "2♥ | ?") + "- 2♠ a",
            {"a": "1D-1S-2H-2S"},
        ),
    ],
)
def test_what_the_page_settles(read, text, rows):
    assert read(text) == (rows, False)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (replies("2♣ | a", "2♠-3♣ | b"), {"a": "1N-2C", "b": "1N-2S 1N-2N 1N-3C"}),
        (replies("4♥+! | a", "4♠ | b"), {"a": "1N-4H 1N-4N", "b": "1N-4S"}),
        (table("2NT | BAL", "3♣ | a"), {"BAL": "2N", "a": "2N-3C"}),
        ("## 1NT\n- **2♣:** I like it\n\n" + replies("2♣ | a"), {"a": "1N-2C"}),
        ("## 1NT\n### Ideas\n- 2♣: no\n## Rows\n1NT-2♣ = a", {"a": "1N-2C"}),
        ("## When they double our 1NT\n- XX a", {"a": "1N-(X)-XX"}),
        ("## Partner opens 1♦, RHO bids 1♥\n- 1♠ a", {"a": "1D-(1H)-1S"}),
        ("## Overcalls\n### After 1♦\n- 1♥ a", {"a": "(1D)-1H"}),
        ("## Overcalls\n### 1♠\n- 2♣ a", {"a": "1S-2C"}),
        ("## 1NT-2♦\nOpener bids 2♥. Then:\n- 2♠ a", {"a": "1N-2D-2H-2S"}),
        ("## 1NT-2♦\nResponder's next bid:\n- 2♠ a", {"a": "1N-2D-2S"}),
        ("## Major suit openings\n### Responses\n- 2NT a", {"a": "1H-2N 1S-2N"}),
        ("1♥ = a\n\nResponses:\n- weak: 2♥\n- strong: 2NT", {"a": "1H"}),
        ("## 1NT\n1NT-2♣ = a\n2NT-3♣ = b", {"a": "1N-2C", "b": "2N-3C"}),
        ("(1NT) - Dopp ⇒ a", {"Dopp ⇒ a": "(1N)"}),
        (
            "## 1NT\n- 2♦ transfer to hearts\n  - 2NT a",
            {"transfer to hearts": "1N-2D", "a": "1N-2D-2N"},
        ),
        ("1♥ = a\n\n1♦-1♥-2♣-2♠ is game forcing.", {"a": "1H"}),
        ("## Defence to weak twos\n- X a", {"a": "(2D)-X (2H)-X (2S)-X"}),
        ("## 1NT\n### 1NT-2♣\n### If they double\n- XX a", {"a": "1N-(X)-XX"}),
        ("1♥ = a\n## Slams\nWith a fit 4NT asks:\n- 5♣ one\n- 5♦ none", {"a": "1H"}),
        ("1♥ = a\n\n" + table("Contract | Score", "4♥ | 420"), {"a": "1H"}),
        ("- 1NT a\n  - Slam tries:\n    - 3♥ b", {"a": "1N", "b": "1N-3H"}),
        ("## Competition\n1♥-1♠-2♠ = a", {"a": "1H-1S-2S"}),
        ("* 1!S -- 2!H -- a\n* 1!S -- 2!S -- 3!S", {"a": "1S-2H", "3♠": "1S-2S"}),
        ("1♥ = a\n\nWe agreed that 1♥-3♦ = limit raise.", {"a": "1H"}),
        (
            "|W|N|E|S|Meaning|\n|-|-|-|-|-|\n|1♣|P|1♥|1♠||\n|2♥||||a|",
            {"a": "1C-1H-(1S)-2H"},
        ),
    ],
)
def test_what_it_leaves_open_is_told(read, text, rows):
    assert read(text) == (rows, True)


def test_columns_give_the_seat_and_the_announcement(tmp_path):
    text = "Auction,Meaning,Seat,Announce\n1NT,weak,1/2,12 to 14\n1NT,strong,3rd or 4th,\n"
    system = bidtree.load(write(tmp_path / "a.csv", text))
    rows = [system.find("1N", seat=seat) for seat in (1, 2, 3, 4)]
    assert [row.meaning for row in rows] == ["weak", "weak", "strong", "strong"]
    assert rows[0].announce == "12 to 14"


def test_the_name_of_a_file_is_a_guess_at_its_auction(tmp_path):
    system = bidtree.load(write(tmp_path / "1N-2C.md", "- 2♦ none"))
    assert meanings(system) == {"1N-2C-2D": "none"}
    assert [each.severity for each in system.diagnostics] == ["warning"]


@pytest.mark.parametrize(
    ("text", "rows", "is_warned"),
    [
        ("- **2♣** a, **2♦** b; **2♥** c", {"a": "1N-2C", "b": "1N-2D", "c": "1N-2H"}, True),
        ("- **2♣** a · **2♦** b", {"a": "1N-2C", "b": "1N-2D"}, True),
        (table("Bid | Meaning", "2♣ | a. **2♦** b"), {"a. **2♦** b": "1N-2C"}, True),
        ("- **4NT** a, **5♦** b", {"a, **5♦** b": "1N-4N"}, True),
        (
            "| Bid | Meaning | Rebids |\n|-|-|-|\n| 2♣ | a | **2♦** b, **2♥** c |",
            {"a": "1N-2C", "b": "1N-2C-2D", "c": "1N-2C-2H"},
            False,
        ),
        ("- **3♥** a, **3♠** would be b", {"a, **3♠** would be b": "1N-3H"}, False),
        ("- **3♣** weak, **6♣** only", {"weak, **6♣** only": "1N-3C"}, False),
    ],
)
def test_several_bold_calls_in_a_line(read, text, rows, is_warned):
    assert read(f"## 1NT\n\n{text}\n") == (rows, is_warned)


@pytest.mark.parametrize(
    ("text", "auction", "is_warned"),
    [
        ("1NT-2♦ = 5+♥\n  2♠ = a\n  2NT = invites\n  3♣ = GF", "1N-2D-2H-2S", False),
        ("1NT-2♦ = 5+♥\n  2♠ = a\n  2NT = b", "1N-2D-2S", True),
        ("2NT-3♥ = 5+♠\n\nAfter 2NT-3♥:\n\n- 3NT = a", "2N-3H-3N", True),
        ("1NT-2♦ = 5+♥\n  2♠ = a\n  2NT = maximum", "1N-2D-2S", False),
        ("1NT-2♦ = 5+♥\n  2♠ = a\n\n1NT-2♦-2♥ = b", "1N-2D-2S", False),
        ("1NT-2♥ = to play\n  2NT = a", "1N-2H-2N", False),
        ("2♥-2NT-3♦ = good hearts\n  3♠ = a\n  4♣ = GF\n  4♦ = FG", "2H-2N-3D-3S", False),
    ],
)
def test_rows_that_skip_an_unnamed_transfer(read, text, auction, is_warned):
    found, warned = read(text + "\n")
    assert (found["a"], warned) == (auction, is_warned)


@pytest.mark.parametrize(
    ("bullet", "auction", "is_warned"),
    [
        ("    - then 2♥ Kokish", "2C-2D-2H", True),
        ("  - then 2♥ Kokish", None, True),
        ("    - then we bid naturally", None, False),
    ],
)
def test_a_bullet_that_starts_with_then(read, bullet, auction, is_warned):
    found, warned = read(f"- 2♣ = strong\n  - 2♦ = waiting\n{bullet}\n")
    assert (found.get("Kokish"), warned) == (auction, is_warned)


def test_bullets_under_an_auction_are_its_meaning(read):
    text = "## 1♣-1♦\n\n- 6+ HCP\n- 4+♦.\n- Forcing\n\n" + table("Bid | Meaning", "1♥ | a")
    assert read(text) == ({"6+ HCP; 4+♦; Forcing": "1C-1D", "a": "1C-1D-1H"}, False)


def test_bullets_that_say_more_are_a_note_on_the_row(tmp_path):
    text = "## 2♦\n\n- Weak, with a major\n- We pass in fourth seat\n"
    (row,) = bidtree.load(write(tmp_path / "a.md", text.encode())).walk()
    assert (row.auction, row.meaning) == ("2D", "")
    assert row.notes == ["- Weak, with a major\n- We pass in fourth seat"]
