from collections import Counter
from random import Random

import pytest
from endplay import evaluate, types

from bidtree.hands import Hand, cells, share
from bidtree.hands.bounds import bounds
from bidtree.hands.expressions import Count, all_of, any_of, negation, to_json
from bidtree.hands.measures import holds
from bidtree.hands.reader import read_strictly
from bidtree.hands.words import in_words, outline, summary


def said(words):
    return read_strictly(words).typical


def shuffled(random):
    cards = random.sample([(suit, rank) for suit in range(4) for rank in "AKQJT98765432"], 13)
    return Hand(".".join("".join(r for s, r in cards if s == suit) for suit in range(4)))


HANDS = [shuffled(Random(seed)) for seed in range(200)]


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("0+", 635_013_559_600),
        ("balanced", 302_292_822_832),
        ("10 HCP", 59_723_754_816),
        ("15-17 balanced", 30_897_212_184),
        ("22+", 2_690_418_908),
        ("5-10, exactly six hearts", 12_685_156_956),
        ("11-15, exactly four spades and five hearts", 4_696_088_436),
    ],
)
def test_counts(words, count):
    assert share(words) * cells.ALL_HANDS == count


@pytest.mark.parametrize("words", ["2 aces", "3+ support", "invitational", "blah", ""])
def test_share_refuses_what_it_cannot_count(words):
    with pytest.raises(ValueError):
        share(words)


def test_both_spellings_of_a_hand():
    assert str(Hand("♠AKQxx ♥Kx ♦QJx ♣10xx")) == "AKQxx.Kx.QJx.Txx"
    assert Hand("♣AKQJ2 ♥- ♠5432 ♦5432") == Hand("2345..5432.akqj2")


@pytest.mark.parametrize(
    ("text", "fault"),
    [("AKQ.K4.QJ2.T93", "11 cards"), ("AAQ32.K4.QJ2.T93", "♠A twice"), ("AZ...", "not a card")],
)
def test_bad_hands(text, fault):
    with pytest.raises(ValueError, match=fault):
        Hand(text)


def test_cells_agree_with_plain_evaluation():
    random = Random(2)
    exact = [
        "8-12",
        "11+ points",
        "rule of 20",
        "4+♠",
        "♥ > ♦",
        "balanced",
        "short ♣",
        "5-4 majors",
    ]
    honours = ["2 aces", "a ♠ stopper", "no ♥K", "3+ controls", "at most 7 losers"]
    for _ in range(60):
        words = random.sample(exact + honours, 3)
        a, b, c = map(said, words)
        test = any_of([all_of([a, negation(b)]), c])
        inner, outer = bounds(test)
        assert inner == outer or set(words) & set(honours)
        for hand in HANDS:
            fits, cell = holds(test, hand), cells.cell_of(hand)
            assert fits == ((holds(a, hand) and not holds(b, hand)) or holds(c, hand))
            assert bool(cell & inner) <= fits <= bool(cell & outer)


def test_evaluation_agrees_with_endplay():
    for hand in HANDS:
        theirs = types.Hand(str(hand))
        assert hand.hcp == evaluate.hcp(theirs)
        assert list(hand.shape) == evaluate.exact_shape(theirs)
        for measure, figure in (("controls", evaluate.controls), ("losers", evaluate.losers)):
            assert holds(Count(measure, figure(theirs), figure(theirs)), hand), (measure, hand)


def test_a_pool_numbers_each_hand_once():
    test = said("12+♠, 9-11")
    pool = cells.Pool(bounds(test).outer)
    assert pool.size < 1000
    hands = {pool.hand(number) for number in range(pool.size)}
    assert len(hands) == cells.count(bounds(test).outer)
    assert all(holds(test, hand) for hand in hands)


def test_draws_match_the_counts():
    pool, random = cells.Pool(cells.everything()), Random(3)
    drawn = Counter(pool.draw(random).hcp for _ in range(5000))
    assert drawn[10] / 5000 == pytest.approx(0.0941, abs=0.013)


@pytest.mark.parametrize(
    "words",
    ["15-17 HCP, balanced", "8+ HCP, any 4441", "0-7 HCP, 5+♥", "6-9 HCP, at most 3♠, at most 3♥"],
)
def test_words_for_cells(words):
    kinds, left = outline(bounds(said(words)).outer)
    assert (in_words(kinds), left) == (words, 0)


def test_summary_and_json():
    assert summary(bounds(said("12-14, 5+♥")).outer) == "12-14 HCP, 5+♥"
    assert to_json(said("12-14, 5+♥")) == ["all", ["hcp", 12, 14], ["length", 5, 99, "H"]]


@pytest.mark.parametrize("words", ["natural", "a six-card suit", "weak two"])
def test_share_does_not_guess_the_suit_bid(words):
    with pytest.raises(ValueError, match="needs an auction"):
        share(words)
