"""Matching a query's words, which every page's search shares."""

import itertools
import random
import re

import pytest

from bidtree.site.assets import script
from bidtree.text.aliases import ALIASES

MATCH = """([cases, aliases]) => cases.map(([typed, text]) => {
    const query = new matching.Query(typed, aliases);
    const spans = query.spans(text).flat().map(span => text.slice(...span));
    return [query.rank(matching.foldText(text)), [...new Set(spans)]];
})"""


@pytest.fixture(scope="module")
def match(browser):
    """Gives each (typed, text) its rank and the parts of the text that matched."""
    page = browser.new_page()
    page.add_script_tag(content=f"const matching = {script('core/matching.js')}")
    yield lambda cases: page.evaluate(MATCH, [list(map(list, cases)), list(map(list, ALIASES))])
    page.close()


@pytest.mark.parametrize(
    ("typed", "text", "parts"),
    [
        ("keycard", "asks for key cards", ["key card", "key cards"]),
        ("signoff", "a Sign–off", ["Sign–off"]),
        ("sign-off", "signoffs", ["signoff"]),
        ("sign off", "signoff", ["sign", "off"]),
        ("5431", "5-4-3-1", ["5-4-3-1"]),
        ("rkcb", "Roman Key-Card Blackwood", ["Roman Key-Card Blackwood"]),
        ("new minor forcing", "two-way NMF, a new idea", ["NMF"]),
        ("udca leads", "Leads: upside-down", ["upside-down", "Leads"]),
        ("deja", "de\u0301ja\u0300 vu", ["de\u0301ja\u0300"]),
        ("4-", "4- or 4+", ["4-"]),
    ],
)
def test_what_matches(match, typed, text, parts):
    [(rank, found)] = match([(typed, text)])
    assert rank
    assert found == parts


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("no", "in order"),
        ("majors", "a major suit"),
        ("5-4", "15 4"),
        ("unusual notrump", "count"),
        ("lebensohl", "problebm"),
        ("nmf", "a new suit or a minor, forcing"),
        ("a.c", "abc"),
    ],
)
def test_what_does_not(match, typed, text):
    assert match([(typed, text)]) == [[0, []]]


def test_a_phrase_beats_its_words_which_beat_an_alias(match):
    texts = ["a weak jump shift", "a jump shift is weak", "WJS", "weak"]
    assert [rank for rank, _ in match(("weak jump shift", text) for text in texts)] == [3, 2, 1, 0]


def test_each_name_finds_all_its_aliases_and_belongs_to_one_group(match):
    pairs = [(a, f"we play {b}.") for names in ALIASES for a, b in itertools.permutations(names, 2)]
    assert [pair for pair, (rank, _) in zip(pairs, match(pairs), strict=True) if not rank] == []
    names = [re.sub("[ -]", "", name.lower()) for names in ALIASES for name in names]
    assert len(names) == len(set(names))


def test_any_piece_of_a_text_finds_it(match):
    chance, cases = random.Random(5), []
    for _ in range(500):
        text = "".join(chance.choices("ab1♥é+(. -", k=12))
        start = chance.randrange(12)
        cases.append((text[start : start + chance.randint(1, 6)], text))
    assert [case for case, (rank, _) in zip(cases, match(cases), strict=True) if not rank] == []
