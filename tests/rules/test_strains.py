import pytest

from bidtree import BLACKS, CLUBS, DIAMONDS, HEARTS, MAJORS, MINORS, NOTRUMP, REDS, SPADES, SUITS


def test_suits_are_ordered_and_print_as_symbols():
    assert sorted([NOTRUMP, SPADES, CLUBS, HEARTS, DIAMONDS]) == [*SUITS, NOTRUMP]
    shown = ["".join(map(str, group)) for group in (SUITS, MAJORS, MINORS, REDS, BLACKS)]
    assert shown == ["♣♦♥♠", "♥♠", "♣♦", "♦♥", "♣♠"]
    assert f"3{NOTRUMP}" == "3NT"


def test_relations_between_suits():
    assert [suit.other for suit in SUITS] == [DIAMONDS, CLUBS, SPADES, HEARTS]
    assert [suit.paired for suit in SUITS] == [HEARTS, SPADES, CLUBS, DIAMONDS]
    assert [suit.above for suit in SUITS] == [DIAMONDS, HEARTS, SPADES, NOTRUMP]
    assert [major.below for major in MAJORS] == [DIAMONDS, HEARTS]
    assert (HEARTS.name, HEARTS.plural, NOTRUMP.plural) == ("heart", "hearts", "notrump")


@pytest.mark.parametrize(
    ("strain", "relation"),
    [(CLUBS, "below"), (NOTRUMP, "above"), (NOTRUMP, "other"), (NOTRUMP, "paired")],
)
def test_a_relation_that_does_not_exist_is_refused(strain, relation):
    with pytest.raises(ValueError, match="no "):
        getattr(strain, relation)
