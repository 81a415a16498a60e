import re
from pathlib import Path
from random import Random

import pytest

from bidtree.hands import Hand, cells
from bidtree.hands.bounds import bounds
from bidtree.hands.context import Context
from bidtree.hands.measures import holds
from bidtree.hands.reader import WordsError, read, read_row, read_strictly
from bidtree.hands.reader.vocabulary import SPELLINGS
from bidtree.hands.words import in_words

CONTEXT = Context("D", partners_suit="H", trumps="S", shown=(12, 17), partners_least=15)
LINES = Path(__file__).with_name("meanings.txt").read_text("utf-8").splitlines()
TABLE = [[cell.strip() for cell in line.split("|")] for line in LINES if line[0] != "#"]


def hand(text):
    if "." in text:
        return Hand(text)
    cell = cells.with_points(int(text[5:]), int(text[5:]))
    for suit, length in enumerate(map(int, text[:4])):
        cell &= cells.with_length(suit, length, length)
    return cells.Pool(cell).draw(Random(0))


@pytest.mark.parametrize(("meaning", "allowed", "refused"), TABLE, ids=[row[0] for row in TABLE])
def test_promise(meaning, allowed, refused):
    promise = read(meaning).at(CONTEXT).promise
    kept = [text for text in f"{allowed} {refused}".split() if holds(promise, hand(text))]
    assert kept == allowed.split(), in_words(promise)


@pytest.mark.parametrize(
    ("meaning", "typical"),
    [
        ("4♠, balanced", "exactly 4♠, balanced"),
        ("invitational", "8-9 HCP"),
        ("game forcing, natural", "10+ HCP, 4+♦"),
        ("11-12, invitational", "11-12 HCP"),
        ("maximum", "15-17 HCP"),
        ("usually 6+♥", "6+♥"),
        ("six-card suit", "exactly 6♦"),
        ("22+ HCP, or equivalent", "22+ HCP"),
        ("22+ or 9+ tricks", "22+ HCP, or at most 4 losers"),
        ("14+ with 5+♣ or with 4441", "14+ HCP and 5+♣, or 14+ HCP and any 4441"),
        ("10-13 with 4+♥: 6+♣, or 5+♦", "10-13 HCP and 4+♥ and 6+♣, or 10-13 HCP and 5+♦"),
        ("10-13 unbalanced: 6+♣, or 5♦", "10-13 HCP, unbalanced, 6+♣ or exactly 5♦"),
        ("14+, 5+♥, or 11+, 4+♠ as well", "14+ HCP and 5+♥ or 11+ HCP and 4+♠, 5+♥"),
        ("11-20, 5+♦. If 18-20: no 4♠", "11-20 HCP, 5+♦"),
        ("HHxxx", "5+♦, 2+ of the top 3 in ♦"),
        ("2-5", "2-5 HCP"),
        ("♣ splinter", "at most 1♣"),
        ("3♠ max", "exactly 3♠, 15-17 HCP"),
        ("12-14 balanced or 5+♣", "12-14 HCP and balanced, or 5+♣"),
    ],
)
def test_typical(meaning, typical):
    assert in_words(read(meaning).at(CONTEXT).typical) == typical


@pytest.mark.parametrize(
    ("meaning", "forcing"),
    [
        ("5+♥, F1", True),
        ("forcing to game", "game"),
        ("non-forcing", False),
        ("weak or GF", None),
        ("not game forcing", None),
        ("usually forcing", None),
        ("forcing, unless a passed hand", None),
        ("14-17 with 4+♣, or any 18+; forcing", True),
    ],
)
def test_forcing(meaning, forcing):
    assert read(meaning).forcing == forcing


def test_extent():
    assert read("Stayman, asks for a stopper").extent == "whole"
    assert read("15-17, very odd indeed")[2:4] == ("part", ("odd indeed",))
    assert read("frobnicate").extent == read("").extent == "none"
    assert read("invitational").at(Context())[2:] == ("part", ("partner's range",))


@pytest.mark.parametrize("number", ["123", "1234", "2024", "12345"])
def test_a_reference_changes_nothing_but_the_unread_words(number):
    reading = read(f"15-17, see page {number}, forcing")
    assert (reading.points, reading.forcing) == ((15, 17), True)
    assert reading == read(f"15-17, see page {number}, forcing", (("unused", ""),))


def test_terms():
    terms = (("équilibré", "balanced"), ("SA", "15-17, Équilibré"), ("GF", "13+"), ("relais", ""))
    assert read("SA", terms).typical == read("15-17 balanced").typical
    assert (read("GF", terms).points, read("GF", terms).forcing) == ((13, 99), "game")
    assert read("weak, 5+♦", (("weak", "4-6"),)).points == (4, 6)
    assert read("relais", terms).extent == "whole"
    assert read("ping", (("ping", "pong pong"), ("pong", "ping ping"))).extent == "none"


def test_shows():
    assert in_words(read_row("5+♠", "and ♠ >= ♥").promise) == "5+♠, ♠ >= ♥"
    assert in_words(read_row("5+♠", "4♥").promise) == "exactly 4♥"
    assert in_words(read_row("", "12-14 ♣").promise) == "12-14 HCP, 4+♣"
    assert in_words(read_row("", "strong 4♠").promise) == "16+ HCP, exactly 4♠"
    with pytest.raises(WordsError, match="did you mean 'balanced'"):
        read_strictly("15-17 balnced")


@pytest.mark.parametrize("text", ["(" * 700 + "5+♥", "no " * 490, "5+♥ or " * 100_000], ids=len)
def test_endless_meanings_promise_nothing(text):
    assert in_words(read(text).promise) == ""


def test_any_words_are_read_and_typical_hands_keep_the_promise():
    random = Random(1)
    pieces = [word for row in TABLE for word in re.findall(r"[^ ,]+|,", row[0])] * 2
    pieces += [*SPELLINGS, *"():;.\n-/" * 20]
    for _ in range(1500):
        text = " ".join(random.choices(pieces, k=random.randint(1, 5)))
        shown = read(text).at(CONTEXT)
        assert not bounds(shown.typical).inner & ~bounds(shown.promise).outer, text
        in_words(shown.typical)


@pytest.mark.parametrize(
    "remark", ["asks for a four-card major", "may have 4♠", "too weak for 2NT", "opposite 15-17"]
)
def test_a_remark_in_shows_says_nothing(remark):
    assert read_strictly(f"8-9, {remark}").promise == read_strictly("8-9").promise
    with pytest.raises(WordsError):
        read_strictly(f"{remark} and 8+")
