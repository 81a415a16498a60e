"""Markdown and plain text, in the shapes that people give their notes."""

import pytest

from support.formats import imported, meanings, warnings

STAYMAN = {"1N-2C": "asks"}
REPLIES = {"1N-2C-2D": "no major", "1N-2C-2H": "hearts"}
RESPONSES = {"1N-2C": "asks", "1N-2D": "hearts"}
TABLE = "| Bid | Meaning |\n|---|---|\n| 2♦ | no major |\n| 2♥ | hearts |\n"


@pytest.fixture
def notes(tmp_path):
    return lambda text, name="ours.md": imported(tmp_path / name, text.encode())


@pytest.mark.parametrize(
    "line",
    [
        *(f"1NT - 2♣{gap}asks" for gap in (" ⇒ ", " = ", ": ", " → ", " -> ", " => ", " - ", " ")),
        *(f"1NT-2♣{gap}asks" for gap in (" -- ", " — ", "\t", "    ", "=", " | ", " ... ", " :: ")),
        *(f"1NT{joint}2♣ = asks" for joint in ("–", " – ", "--", " ", " → ", ";", ":", " > ")),
        "1nt-2c: asks",
        "1N-2!C -- asks",
        "1!N - 2!c: asks",
        "1 NT - 2 ♣ = asks",
        "1 notrump - 2 clubs: asks",
        "1NT-P-2♣ = asks",
        "1NT (P) 2♣ asks",
        "1NT - Pass - 2♣: asks",
        "1NT   2♣   asks",
        "**1NT-2♣** asks",
        "**1NT-2♣:** asks",
        "**1NT** - **2♣** - asks",
        "*1NT-2♣*: asks",
        "`1NT-2C` asks",
        "`1NT-2C = asks`",
        "__1NT-2♣__ asks",
        "[1NT-2♣](#stayman) asks",
        "1NT-2♣️ = asks",
        "1NT-2♧ = asks",
        "1NT-2:clubs: = asks",
        "1NT&ndash;2&clubs; = asks",
        '<b>1NT-2<span style="color:green">♣</span></b> asks',
        r"$1NT - 2\clubsuit$: asks",
        r"1NT-2$\color{green}\clubsuit$ $\to$ asks",
        "1NT-2![C](img/c.gif) = asks",
        "1. 1NT-2♣ asks",
        "• 1NT-2♣ asks",
        "> 1NT-2♣: asks",
        "1NT-2♣\n: asks",
        "### 1NT-2♣: asks",
        r"1NT -- 2♣ -\> asks",
    ],
)
def test_one_row_however_it_is_typed(notes, line):
    system = notes(f"# Ours\n\nSome words.\n\n{line}\n\nMore words.\n")
    assert (meanings(system), warnings(system)) == (STAYMAN, [])


@pytest.mark.parametrize(
    "text",
    [
        "- 1NT\n  - 2♣\n    - 2♦ no major\n    - 2♥ hearts",
        "* 1NT - 2♣\n\t* 2♦ - no major\n\t* 2♥ - hearts",
        "- 1NT-2♣\n  - 1NT-2♣-2♦: no major\n  - 2♣-2♥: hearts",
        "- 1NT\n  - After 2♣:\n    - 2♦ no major\n    - 2♥ hearts",
        "- 1NT-2♣\n  - Opener's rebids:\n    - 2♦ no major\n    - 2♥ hearts",
        "1NT-2♣\n\n- 2♦: no major\n\n- 2♥: hearts",
        "- 1NT-2♣\n\n  Even when they double.\n\n  - 2♦ no major\n  - 2♥ hearts",
        "1NT-2♣-\n2♦ = no major\n2♥ = hearts",
        "1NT - 2♣ - ?\n\n    2♦  no major\n    2♥  hearts",
        "•\t1NT-2♣\no\t2♦ no major\no\t2♥ hearts",
        "```\n1NT\n└── 2♣\n    ├── 2♦ no major\n    └── 2♥ hearts\n```",
        "1NT - 2♣; 2♦ = no major\n1NT - 2♣; 2♥ = hearts",
        "1N:\n  2C:\n    2D: no major\n    '2H': hearts",
        "After 1NT-2♣:\n- 2♦ no major\n- 2♥ hearts",
        "After 1NT-2♣, opener describes the hand as follows.\n\n" + TABLE,
        "## 1NT-2♣\n\nStayman is old.\n\n" + TABLE,
        "## Stayman (1NT – 2♣)\n\n" + TABLE,
        "## Opener's rebids after 1NT-2♣\n" + TABLE,
        "## 1NT opening\n### 2♣ Stayman\n" + TABLE,
        "## 1NT\n### After 2♣\n#### Replies\n" + TABLE,
        "1NT-2♣\n------\n" + TABLE,
        "**1NT – 2♣**\n\n" + TABLE,
        "1NT-2♣\n\n" + TABLE,
        "<details><summary>1NT-2♣</summary>\n\n" + TABLE + "</details>",
        "| 1NT-2♣ | |\n|-|-|\n| 2♦ | no major\n| 2♥ | hearts",
        "| 1NT-2♣ | Meaning |\n|-|-|\n| 2♦ | no major\n| 2♥ | hearts",
        "| After 1NT-2♣ | Meaning |\n|-|-|\n| 2♦ | no major\n| 2♥ | hearts",
        "| | |\n|-|-|\n| 1NT-2♣ | |\n| 2♦ | no major\n| 2♥ | hearts",
        "Auction | Meaning\n--- | ---\n1NT-2♣-2♦ | no major\n1NT-2♣-2♥ | hearts",
        "| 1NT-2♣-2♦ | no major |\n|-|-|\n| 1NT-2♣-2♥ | hearts |",
        "|Meaning|Sequence|\n|-|-|\n|no major|1NT-2♣-2♦|\n|hearts|1NT-2♣-2♥|",
        "|Auction|Bid|Meaning|\n|-|-|-|\n|1NT-2♣|2♦|no major|\n||2♥|hearts|",
        "|Opener|Responder|Opener|Meaning|\n|-|-|-|-|\n|1NT|2♣|2♦|no major|\n|||2♥|hearts|",
        "|W|N|E|S|Meaning|\n|-|-|-|-|-|\n|1NT-P-2♣-P-2♦||||no major|\n|1NT-2♣-2♥||||hearts|",
        "## 1NT-2♣\n|Bid|Meaning|Bid|Meaning|\n|-|-|-|-|\n|2♦|no major|2♥|hearts|",
        "## 1NT\n|Response|Meaning|Rebid|Meaning|\n|-|-|-|-|\n|2♣||2♦|no major|\n|||2♥|hearts|",
        "## 1NT\n|Bid|Meaning|\n|-|-|\n|2♣||\n|&nbsp;&nbsp;2♦|no major|\n|&nbsp;&nbsp;2♥|hearts|",
        "<table><caption>1NT-2♣</caption>\n<tr><td>2♦</td>\n<td><p>no\nmajor</p></td></tr>\n"
        "<tr><td>2&hearts;<td>hearts</table>",
        "<table><tr><td rowspan=2>1NT-2♣<td>2♦<td>no major<tr><td>2♥<td>hearts</table>",
        "1NT-2♣-2♦ = no major\v1NT-2♣-2♥ = hearts\n",
        "1NT-2♣-2♦ = no major\u20281NT-2♣-2♥ = hearts\n",
        "1NT-2♣-2♦ = no major<br>1NT-2♣-2♥ = hearts\n",
    ],
)
def test_rows_find_their_auction(notes, text):
    system = notes(text)
    assert (meanings(system), warnings(system)) == (REPLIES, [])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("# Responses to 1NT\n- 2♣ asks\n- 2♦ hearts", RESPONSES),
        ("# 1NT (15-17)\nBalanced.\n\nResponses:\n\n- 2♣ asks\n- 2♦ hearts", RESPONSES),
        ("1NT responses:\n2♣ asks\n2♦ hearts", RESPONSES),
        ("1NT - 2♣ asks\n    - 2♦ hearts", RESPONSES),
        ("## 1NT\n1NT = 15-17\n- 2♣ asks", {"1N": "15-17", **STAYMAN}),
        ("## Openings\n- 2♦ - weak\n- 3NT: solid minor", {"2D": "weak", "3N": "solid minor"}),
        ("## Bids\n- 1♣ 16+\n- 2♦ weak", {"1C": "16+", "2D": "weak"}),
        ("## 1NT\n- 2♦/♥ transfer", {"1N-2D": "transfer", "1N-2H": "transfer"}),
        ("## 1NT\n- 2♦, 2♥: transfer", {"1N-2D": "transfer", "1N-2H": "transfer"}),
        ("## 1NT\n- 2♦ or 2♥ = transfer", {"1N-2D": "transfer", "1N-2H": "transfer"}),
        ("1M-2NT = 4+M", {"1H-2N": "4+♥", "1S-2N": "4+♠"}),
        ("## 1NT-2♣\n- 2♥ - 4♥\n- 2♠ - 4♠, not 4♥", {"1N-2C-2H": "4♥", "1N-2C-2S": "4♠, not 4♥"}),
        ("## 1NT-2♣\n|Bid|Shows|\n|-|-|\n|2♥|4♥|\n|2♠|4♠|", {"1N-2C-2H": "4♥", "1N-2C-2S": "4♠"}),
        ("## 1NT\n|Bid|Meaning|\n|-|-|\n|2♣||\n|2♦|hearts|", {"1N-2D": "hearts"}),
        ("## 1NT\n|1NT|15-17|\n|-|-|\n|2♣|asks|", {"1N": "15-17", **STAYMAN}),
        (
            "## 1NT\n- 2♣ asks\n### More\n|...-2♣-| |\n|-|-|\n|2♦|no major|\n|2♥|hearts|",
            STAYMAN | REPLIES,
        ),
        ("|1NT-| |\n|-|-|\n|[6..7]♣|to play|", {"1N-6C": "to play", "1N-7C": "to play"}),
        ("## 1NT\n- 3M short\n- 3♠ long", {"1N-3H": "short", "1N-3S": "long"}),
        ("Shapes are:\n- 5M(332)\n\n1NT (15-17) - 2♣ = asks", STAYMAN),
        (
            "## 1♥/1♠ opening\n- 1♠ four\n- 2NT raise",
            {"1H-1S": "four", "1H-2N": "raise", "1S-2N": "raise"},
        ),
        ("## 1NT\n- **4♥** 6+♠", {"1N-4H": "6+♠"}),
        ("## 2♦\n- 2♥ p/c\n- 2♠ pass or correct", {"2D-2H": "p/c", "2D-2S": "pass or correct"}),
        ("## 1♦-(1♥)\n* Dbl — 4 spades", {"1D-(1H)-X": "4 spades"}),
        (
            "## 1NT\n\n2♣ asks\n\n2♦ hearts.\n\n2♥ spades",
            {**STAYMAN, "1N-2D": "hearts.", "1N-2H": "spades"},
        ),
        ("|1NT|||\n|-|-|-|\n||2♣|asks|\n||2♦|hearts|", RESPONSES),
        (
            "## 1NT\n|Response|Meaning|Rebid|\n|-|-|-|\n|2♣|asks|2♦ = none|",
            {**STAYMAN, "1N-2C-2D": "none"},
        ),
        ("## Responses to 1♥ and 1♠\n- 2NT raise", {"1H-2N": "raise", "1S-2N": "raise"}),
        ("## 1NT\n|Bid|Transfer to|Notes|\n|-|-|-|\n|2♦|2♥|any|", {"1N-2D": "Transfer to: 2♥"}),
        ("1NT-2♦ → 2♥", {"1N-2D": "2♥"}),
        ("1♥ (1♠) X = minors", {"1H-(1S)-X": "minors"}),
        ("1♥-1♠-X = minors", {"1H-(1S)-X": "minors"}),
        ("1♥ - (Dbl) - Rdbl: 10+", {"1H-(X)-XX": "10+"}),
        ("## 1♥\n### Over (X)\n- XX 10+\n- Pass weak", {"1H-(X)-XX": "10+", "1H-(X)-P": "weak"}),
        ("## Defence to 1NT\n- X strong\n- 2♣ majors", {"(1N)-X": "strong", "(1N)-2C": "majors"}),
        ("## 1NT\n- 2♣ asks for\n  a major", {"1N-2C": "asks for a major"}),
        ("## 1NT\n- 2♣ asks\n  - 4♠ or 4♥\n  - not forcing", STAYMAN),
        (
            "## 1♥\n|Bid|HCP|Shape|\n|-|-|-|\n|2♥|6-9|three cards|",
            {"1H-2H": "6-9 HCP, three cards"},
        ),
        (
            "|Response|1♥|1♠|\n|-|-|-|\n|1NT|a|b|\n|2♥|c|d|",
            {"1H-1N": "a", "1S-1N": "b", "1H-2H": "c", "1S-2H": "d"},
        ),
        (
            "## 1NT\n|Bid|Meaning|Then|\n|-|-|-|\n|2♣|asks|2♦ = no major<br>2♥ = hearts|",
            {**STAYMAN, **REPLIES},
        ),
    ],
)
def test_what_is_clear_needs_no_warning(notes, text, rows):
    system = notes(text)
    assert (meanings(system), warnings(system)) == (rows, [])


@pytest.mark.parametrize(
    ("text", "rows", "line"),
    [
        ("# Raises\n\nWe have two raises.\n\n3♣ = weaker raise", {}, 5),
        ("# Slam replies\n6♣ = king of clubs", {}, 2),
        ("# Gadgets\n\nWe like this one.\n\n3♣ = weaker", {"3C": "weaker"}, 5),
        ("## Overcalls\n- 1NT 15-18", {}, 2),
        ("## 1NT overcall\n- 2♣ asks", {}, 2),
        ("## 1NT\n### Interference\n- 2NT relay", {}, 3),
        ("## 1NT\n### Smolen\n- 3♥ five spades", {"1N-3H": "five spades"}, 3),
        (
            "## 1NT\n- 2♣ Stayman\n### Stayman\n- 2♦ none",
            {"1N-2C": "Stayman", "1N-2C-2D": "none"},
            4,
        ),
        ("## 1♥\nOpener's rebids:\n- 2♥ six", {"1H-2H": "six"}, 3),
        ("## Jacoby 2NT\n- 3♣ short", {"2N-3C": "short"}, 2),
        ("## Responses to 4NT\n- 5♣ none", {"4N-5C": "none"}, 2),
        ("## Over 1NT\n- X strong", {"(1N)-X": "strong"}, 2),
        ("## 1♥\n### After a double\n- XX 10+", {"1H-(X)-XX": "10+"}, 3),
        ("## 2♥ when vulnerable\n- 2NT asks", {"2H-2N": "asks"}, 2),
        ("1NT-2♣ = asks\n2♦ = no major", {**STAYMAN, "1N-2C-2D": "no major"}, 2),
        ("1NT = 15-17\n2♣ = Stayman", {"1N": "15-17", "2C": "Stayman"}, 2),
        ("## 1NT\n2♣ = asks, 2♦ = hearts", RESPONSES, 2),
        ("Partner may bid 2♣ = asks, 2♦ = hearts.\n\n1NT = 15-17", {"1N": "15-17"}, 1),
        (
            "## 1♥\n|Bid|Meaning|\n|-|-|\n|1♠|four|\n|Double jump|short|",
            {"1H-1S": "four", **dict.fromkeys(("1H-3S", "1H-4C", "1H-4D"), "short")},
            5,
        ),
        ("## 1NT\n- 2♣ asks\n- 4♣ 5♠ and 5♥", {**STAYMAN, "1N-4C": "5♠ and 5♥"}, 3),
        ("## Transfers\n- 1NT 15-17\n  - 2♣ asks", {"1N": "15-17", **STAYMAN}, 2),
        ("1NT → 2♣ asks", STAYMAN, 1),
        ("|1♥|five|\n|-|-|\n|1♠|four|", {"1H": "five", "1H-1S": "four"}, 3),
        ("|1♥|11+|\n|-|-|\n|1♠|11+|", {"1H": "11+", "1S": "11+"}, 1),
        (
            "|Opener|Responder|Meaning|\n|-|-|-|\n|1NT|2♣|asks|\n|2♦||no major|\n|2♥||hearts|",
            {**STAYMAN, **REPLIES},
            4,
        ),
        ("- 1NT 15-17\n    - 2♣ asks\n\t- 2♦ hearts", {"1N": "15-17", **RESPONSES}, 3),
    ],
)
def test_a_guess_is_never_silent(notes, text, rows, line):
    system = notes(text)
    assert meanings(system) == rows
    assert line in [at for at, _ in warnings(system)]


@pytest.mark.parametrize(
    "prose",
    [
        "2♣ is no longer natural, as partner knows.",
        "We tried other ways for some years, but in the end we found that\n2♣ takes care of it",
        "4 hearts are enough to raise.",
        "X marks the spot.",
        "| West | North | East | South |\n|-|-|-|-|\n| 1♥ | P | 2♥ | P |\n| 4♥ | P | P | P |",
        "| Points | 4-4 | 5-5 |\n|-|-|-|\n| 12-14 | 1♣ | 1♦ |",
        "- **12-14:** 1♣-1♦-1NT",
        "```sh\n2C = x\n```",
        "~~2♣ = natural~~",
    ],
)
def test_prose_stays_prose(notes, prose):
    system = notes(f"1NT = 15-17\n\nSome words.\n\n{prose}\n")
    assert (meanings(system), warnings(system)) == ({"1N": "15-17"}, [])
    assert prose.split()[1] in system.items[-1].text


@pytest.mark.parametrize(
    "row",
    [
        "- 2♣! asks",
        "- 2♣* asks",
        "- **2♣**\\* asks",
        "- 2!C! asks",
        "- 2♣ asks (alert)",
        "- 2♣ (Alert): asks",
        "|Bid|Meaning|Alert|\n|-|-|-|\n|2♣|asks|yes|",
    ],
)
def test_alerts(notes, row):
    found = notes(f"## 1NT\n{row}").find("1N-2C")
    assert (found.meaning, found.alert) == ("asks", True)


@pytest.mark.parametrize("heading", ["1♥ in 3rd or 4th seat", "P-1♥", "1♥\n### By a passed hand"])
def test_a_heading_may_name_the_seat(notes, heading):
    system = notes(f"## {heading}\n- 2♣ Drury")
    assert (meanings(system, seat=1), meanings(system, seat=3)) == ({}, {"1H-2C": "Drury"})


def test_a_header_gives_a_meaning_only_where_no_row_does(notes):
    table = "| 1♣- | Polish |\n|-|-|\n| 1♦ | weak |\n"
    assert meanings(notes(table)) == {"1C": "Polish", "1C-1D": "weak"}
    system = notes(table + "\n# Openings\n- 1♣ three ways")
    assert (meanings(system)["1C"], warnings(system)) == ("three ways", [])


def test_titles_comments_and_footnotes(notes):
    system = notes(
        "---\ntitle: Ours\nauthor: We two\n---\n<!-- 2♣ = old\n-->\n## Notrump {#nt}\n"
        "- 1NT 15--17 ^[Or a good 14.], see [more](more.md)"
    )
    assert (system.name, system.author, system.items[0].title) == ("Ours", "We two", "Notrump")
    assert meanings(system) == {"1N": "15–17, see more"}
    assert system.find("1N").items[0].text == "Or a good 14."


def test_plain_text_has_headings_too(notes):
    system = notes("Our notes\n\n1NT OPENING\n\nWe like it.\n\n2♣ → asks\n2♦ → hearts", "ours.txt")
    assert (meanings(system), warnings(system)) == (RESPONSES, [])
