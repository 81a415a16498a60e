"""What is read from a meaning, and above all what is not."""

import pytest

from bidtree.cards.readings import wording


@pytest.mark.parametrize(
    ("meaning", "points"),
    [
        ("15-17 balanced", "15-17"),
        ("Balanced, **15–17** HCP", "15-17"),
        ("14+-17", "14+-17"),
        ("12 to 14 points, may have a five-card major", "12-14"),
        ("5-11, 6♥, weak two", "5-11"),
        ("5-6♥, 4-9", "4-9"),
        ("22+ points or as much in playing tricks, forcing", "22+"),
        ("11-15, 4-4-1-4", "11-15"),
        ("12-14: balanced, or any 4441", "12-14"),
        ("12-14: balanced, or 18-19", None),
        ("3-7 HCP", "3-7"),
        ("12-14 or 18-19", None),
        ("15-17, or any game force", None),
        ("10-12 non-vulnerable, 15-17 vulnerable", None),
        ("(14)15-17", None),
        ("good 14-17", None),
        ("about 15-17", None),
        ("not 15-17", None),
        ("8-9 playing tricks", None),
        ("6-7 spades", None),
        ("5-5 in the minors", None),
        ("17-15", None),
        ("6+♥", None),
        ("", None),
    ],
)
def test_a_range(meaning, points):
    assert wording.point_range(meaning) == points


@pytest.mark.parametrize(
    ("meaning", "cards"),
    [
        ("13-21 points, 5+♥", "5"),
        ("4+ hearts", "4"),
        ("5+ cards, 11-15", "5"),
        ("usually 5+♥", None),
        ("5+♥, may be four in third seat", None),
        ("5+♥, or 4=4=4=1", None),
        ("5+♠", None),
        ("15+ cards", None),
    ],
)
def test_a_length_in_hearts(meaning, cards):
    assert wording.length(meaning, "H") == cards


@pytest.mark.parametrize(
    ("meaning", "strength"),
    [
        ("10-11, 3+♥, invitational", "invitational"),
        ("limit raise, not forcing", "invitational"),
        ("4+♥, preemptive", "weak"),
        ("game forcing", "forcing"),
        ("invitational or better", None),
        ("invitational+", None),
        ("not weak", None),
        ("non-forcing", None),
        ("weak, or invitational", None),
    ],
)
def test_a_raise(meaning, strength):
    assert wording.raise_strength(meaning) == strength


@pytest.mark.parametrize(
    ("meaning", "kind"),
    [
        ("5-11, 6♥, weak two", "weak"),
        ("strong, 6+♥", "strong"),
        ("weak, 6♠", None),
        ("weak, both majors", None),
        ("Flannery", "conventional"),
    ],
)
def test_the_type_of_two_hearts(meaning, kind):
    assert wording.weak_two(meaning, "H") == kind
