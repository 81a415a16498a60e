import pytest
from hypothesis import given
from hypothesis import strategies as st

from bidtree.rules.conditions import ALWAYS, condition, describe, parts, simplest, vulnerable

LATE = condition((3, 4))
masks = st.integers(1, ALWAYS)


@pytest.mark.parametrize(
    ("when", "within", "words"),
    [
        (ALWAYS, ALWAYS, ""),
        (LATE, ALWAYS, "3rd/4th seat"),
        (LATE & vulnerable(we=False), ALWAYS, "3rd/4th seat, we are not vulnerable"),
        (LATE & vulnerable(we=False), LATE, "we are not vulnerable"),
        (
            ALWAYS & ~(LATE & vulnerable(we=True)),
            ALWAYS,
            "except (3rd/4th seat, we are vulnerable)",
        ),
        (vulnerable(we=False, they=True), ALWAYS, "only they are vulnerable"),
    ],
)
def test_a_condition_in_words(when, within, words):
    assert describe(when, within) == words


@given(masks)
def test_the_parts_make_up_the_condition(when):
    assert sum(condition(*part) for part in parts(when)) == when


@given(masks, masks)
def test_the_simplest_statement_means_the_same(when, wider):
    within = when | wider
    exception, stated = simplest(when, within)
    union = sum(condition(*part) for part in stated) if stated else ALWAYS
    assert within & (~union if exception else union) == when
