import pytest
from hypothesis import given

from bidtree.notation import Notation
from bidtree.text.names import has_names, substitute
from bidtree.text.normalise import normalise
from support.text import bridge_text

BOUND = {"M": "H", "oM": "S", "m": "C", "om": "D", "x": "D", "y": "S", "z": "C"}


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("♥ !h !H 2H 5+H 5S4H", "♥ ♥ ♥ 2♥ 5+♥ 5♠4♥"),
        ("1C-1H-(2S), 4-5D.", "1♣-1♥-(2♠), 4-5♦."),
        ("5+S4+H, 5H332, 5H4m, 5M4D", "5+♠4+♥, 5♥332, 5♥4m, 5M4♦"),
        ("3H/S 2C/D/H 2N/3C", "3♥/♠ 2♣/♦/♥ 2N/3♣"),
        ("5!s4!h, !sAKx, both !hs, !d!c", "5♠4♥, ♠AKx, both ♥s, ♦♣"),
        ("**2H** _2S_ [2D](#1N-2D)", "**2♥** _2♠_ [2♦](#1N-2D)"),
        ("♡ ♥\ufe0f", "♥ ♥"),
        ("a lone ` before 2H", "a lone ` before 2♥"),
        ("`a\n\n2H`", "`a\n\n2♥`"),
        ("[2H](#1N-(2H)-2S) 2S", "[2♥](#1N-(2H)-2S) 2♠"),
        ("- 2H\n    - 2S\n\n      3C", "- 2♥\n    - 2♠\n\n      3♣"),
        ("2H\n\n    2H\n\n~~~\n2H\n~~~\n2H", "2♥\n\n    2H\n\n~~~\n2H\n~~~\n2♥"),
        ("with [K]: 2H/2S", "with [K]: 2♥/2♠"),
    ],
)
def test_suits_are_stored_as_symbols(typed, stored):
    assert normalise(typed) == stored


@pytest.mark.parametrize(
    "text",
    [
        "3CARD 4SF 15H 12-14H 10+H 2HCP 1.5H A2H é2H 2h H",
        "Stop!Stayman !hello \\!h",
        "`2H` ``a ` 2H`` `!h\n2S`",
        "https://example.org/2H?x=!h www.example.org/2H <ftp:2H> 2H@example.org",
        '[a](#1N-2H "2H") [b](<#1N 2H>)',
        "[a]\n\n[a]: #1N-2H",
        "1N 1NT ♠AT5 ♠A105 Qxx [K]",
    ],
)
def test_everything_else_stays_as_typed(text):
    assert normalise(text) == text


@pytest.mark.parametrize(
    ("notation", "typed", "stored"),
    [
        (Notation("fr"), "2C, 5+P, 5K4T, 3C/P, !c", "2♥, 5+♠, 5♦4♣, 3♥/♠, ♣"),
        (Notation("fr"), "15H, 8H, 2S, 2D", "15H, 8H, 2S, 2D"),
        (Notation("fr"), "1SA ou SA, SANS", "1NT ou NT, SANS"),
        (Notation("fr"), "♠RDV, !hR, Dxx, ARD, D10, [V]", "♠KQJ, ♥K, Qxx, AKQ, Q10, [J]"),
        (Notation("fr"), "R ou D, [R](#1N), `RDV`", "R ou D, [R](#1N), `RDV`"),
        (Notation("fr"), "ARxx D 9876 V432", "AKxx Q 9876 J432"),
        (Notation("sv"), "2Hj, 2K, ♠EKKn10", "2♥, 2♣, ♠AKJ10"),
        (Notation("pl"), "2Ki 2Ka 2K 1BA KDW", "2♥ 2♦ 2K 1NT KQJ"),
        (Notation("el"), "2Κ 2Κα 3ΧΑ ♠ΑΡΝ", "2♥ 2♦ 3NT ♠AKQ"),
        (Notation("en", "petit-bridge"), "2V, ♠1091, [8], 9xx, 10-12", "2♥, ♠AK5, [Q], Kxx, 10-12"),
    ],
)
def test_an_author_writes_in_their_own_notation(notation, typed, stored):
    assert normalise(typed, notation) == stored


@given(bridge_text)
def test_stored_text_is_stored_unchanged(text):
    assert normalise(normalise(text)) == normalise(text)


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("5+M 4oM 3m 3om 3x 2y 2z", "5+♥ 4♠ 3♣ 3♦ 3♦ 2♠ 2♣"),
        ("short in M, M's ace, M-fit, (x), **m**", "short in ♥, ♥'s ace, ♥-fit, (♦), **♣**"),
        ("5M4m 5M332 5♠4x 5+x4+y 3M/4M", "5♥4♣ 5♥332 5♠4♦ 5+♦4+♠ 3♥/4♥"),
        ("Qxx in x, or ♠x", "Qxx in ♦, or ♠x"),
        ("[4M](#1N-2M)", "[4♥](#1N-2M)"),
    ],
)
def test_a_bound_name_becomes_its_suit(stored, shown):
    assert has_names(stored)
    assert substitute(stored, BOUND) == shown


@pytest.mark.parametrize(
    "text",
    [
        "Max, my minimum from xyz; 10x 15M 4x3",
        "I'm at 9 a.m., il m'a dit",
        "Kx xx ♥x ♠Axx 9xx [x] 4♠x",
        "AKxx x QJxx Kxxx",
        "♠ AKxx ♥ x ♦ QJxx ♣ Kxxx",
        "`5+M` https://example.org/x/M",
    ],
)
def test_holdings_code_and_words_have_no_names(text):
    assert substitute(text, BOUND) == text


def test_an_unbound_name_stays():
    assert substitute("5M4m, 3oM or x", {"M": "S"}) == "5♠4m, 3oM or x"


def test_a_word_of_the_authors_language_is_a_name_only_after_a_number():
    assert substitute("5+x y 4y", BOUND, Notation("es")) == "5+♦ y 4♠"
