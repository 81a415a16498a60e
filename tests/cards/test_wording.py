"""What is read from a meaning, and above all what is not."""

import pytest

from bidtree.cards.readings import wording
from support.core import compiled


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
        ("15 - 17 balanced (may have a five-card major)", "15-17"),
        ("15-17(18)", None),
        ("15-17 (14-16 in third seat)", None),
        ("15-17 HCP in first seat", None),
        ("15-17, usually", None),
        ("12-14, but 15-17 vulnerable", None),
        ("6♥, 5-10; 10-13 in 4th", None),
        ("see pages 12-14", None),
        ("to play; partner has 15-17", None),
        ("responder needs 8+ points", None),
        ("Multi: weak major; 20-21 balanced; strong minor", None),
        ("Multi, 6-10; strong balanced", None),
        ("23-24 balanced; any game force", None),
        ("6-10, strong suit", "6-10"),
        ("10+ cards in the majors", None),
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
        ("5+♥, 4 in third seat", None),
        ("5+♥, occasionally four", None),
        ("5+ cards in spades", None),
        ("5+♠, 4+ cards outside", None),
        ("partner raises with 3+♥", None),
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
        ("at least invitational", None),
        ("slam invitational", None),
        ("too strong for a limit raise", None),
        ("too weak for 2NT", None),
        ("10-12, weak side suit", None),
        ("weak; invitational when vulnerable", None),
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
        ("weak two in a major", None),
        ("weak two in spades", None),
        ("weak two in hearts", "weak"),
        ("natural, 11-15, weak suit possible", None),
        ("Flannery", "conventional"),
        ("4-9, 5♥ and a 4+ minor, weak", None),
        ("weak, 5♥, 4+♠", None),
        ("weak, 5+♥, two-suited", None),
        ("weak, 5♥ and another suit", None),
        ("weak, 5♥, 5-5", None),
        ("weak, 6♥, no four-card major", "weak"),
        ("weak, 6♥, may have four spades", "weak"),
        ("weak, 6♥, 5-10", "weak"),
    ],
)
def test_the_type_of_two_hearts(meaning, kind):
    assert wording.weak_two(meaning, "H") == kind


@pytest.mark.parametrize(
    ("meaning", "status"),
    [
        ("6-12, forcing for one round", "forcing"),
        ("6-12, semi-forcing", "semi-forcing"),
        ("semi forcing", "semi-forcing"),
        ("6-9, not forcing", False),
        ("forcing; not forcing by a passed hand", None),
        ("almost forcing", None),
        ("6-10, too weak for a forcing bid", None),
        ("game forcing relay", None),
    ],
)
def test_1nt_over_a_major(meaning, status):
    assert wording.forcing_notrump(meaning) == status


@pytest.mark.parametrize(
    ("meaning", "two_suits"),
    [
        ("4-9, 5♥ and a 4+ minor, weak", True),
        ("5+♥, 4+♠", True),
        ("5♥ and a minor", True),
        ("5+♥, two-suited", True),
        ("6♥, no 4-card major", None),
        ("6♥, may have 4♠", None),
        ("5♥ or 5♠", None),
        ("5♠ and 4♣", None),
        ("6♥, 5-10", None),
    ],
)
def test_a_second_suit_beside_hearts(meaning, two_suits):
    assert wording.two_suits(meaning, "H") == two_suits


@pytest.mark.parametrize(
    ("meaning", "severity"),
    [("15-17 balanced, may have a five-card major", "warning"), ("15--17 flat", "notice")],
)
def test_only_the_commonest_words_can_fail_a_strict_build(tmp_path, meaning, severity):
    system = compiled(tmp_path, f'bid("1N", "{meaning}")\ncard(nt_range="12-14")')
    assert [each.severity for each in system.diagnostics if "but 1NT" in each.message] == [severity]
