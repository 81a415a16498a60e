"""Taking conventions off again, in the page's own engine."""

import random

import pytest

from bidtree import macros as m
from bidtree.macros import BUILT_IN
from support import cards

OWN = [
    m.Macro("Polish", says={"system": "Polish Club"}),
    m.Macro("Sum", m.SAYC + m.RKC_1430 + m.WEAK_NOTRUMP),
]
MACROS = [*BUILT_IN.values(), *OWN]

PLAY = """([card, actions]) => actions.reduce(
    (work, action) => typeof action === "number"
        ? toggle(work, MODEL.macros[action]) : enterByHand(work, action),
    {card, presses: []},
)"""


@pytest.fixture(scope="module")
def engine(context):
    page = context.new_page()
    cards.load_engine(page, OWN)
    page.evaluate(f"() => {{ window.play = {PLAY}; }}")
    yield page
    page.close()


def play(engine, start, *actions):
    listed = [MACROS.index(each) if isinstance(each, m.Macro) else each for each in actions]
    return engine.evaluate("data => play(data).card.fields", [start._asdict(), listed])


@pytest.mark.parametrize("seed", range(8))
def test_any_macro_on_and_then_off_restores_the_card(engine, seed):
    chance = random.Random(seed)
    names = chance.sample(list(cards.FIELDS), 12)
    actions = [{name: chance.choice(cards.values_of(name))} for name in names]
    actions += chance.sample(range(len(MACROS)), 12)
    chance.shuffle(actions)
    start = cards.make(*cards.COMPLETE_SETS[seed : seed + 1], layout=["classic", "2022"][seed % 2])
    faults = engine.evaluate(
        """data => {
            const work = play(data);
            return MODEL.macros.filter((macro) => {
                const once = toggle(work, macro);
                if (holdsMacro(work.card, macro)) return holdsMacro(once.card, macro);
                return differences(toggle(once, macro).card, work.card).length;
            }).map((macro) => macro.name);
        }""",
        [start._asdict(), actions],
    )
    assert faults == []


@pytest.mark.parametrize(
    ("pressed", "left"),
    [
        ([m.STAYMAN, m.SMOLEN, m.SMOLEN], [m.STAYMAN]),
        ([m.UNUSUAL_2NT, m.MICHAELS, m.MICHAELS], [m.UNUSUAL_2NT]),
        ([m.WEAK_JUMP_SHIFTS, m.BERGEN_RAISES, m.BERGEN_RAISES], [m.WEAK_JUMP_SHIFTS]),
        ([m.SAYC, m.CAPPELLETTI, m.GERBER, m.GERBER, m.CAPPELLETTI], [m.SAYC]),
        ([m.SAYC, m.CAPPELLETTI, m.DONT, m.DONT, m.CAPPELLETTI], [m.SAYC]),
        ([m.SMOLEN, m.TWO_WAY_STAYMAN, m.SMOLEN], [m.TWO_WAY_STAYMAN]),
        ([m.SMOLEN, m.TWO_WAY_STAYMAN, m.SMOLEN, m.TWO_WAY_STAYMAN], []),
        ([m.SAYC, m.SHORT_CLUB, m.ODD_EVEN, m.SHORT_CLUB], [m.SAYC, m.ODD_EVEN]),
        ([m.ACOL, m.PRECISION, m.PRECISION], [m.ACOL]),
    ],
    ids=str,
)
def test_a_convention_comes_off_as_if_it_had_never_been_pressed(engine, pressed, left):
    assert play(engine, cards.make(), *pressed) == cards.make(*left).fields


@pytest.mark.parametrize(
    ("opened", "left"),
    [
        ([m.SMOLEN], [m.STAYMAN]),
        ([m.MICHAELS], [m.UNUSUAL_2NT]),
        ([m.FOUR_SUIT_TRANSFERS], [m.JACOBY_TRANSFERS]),
        ([m.RUSINOW, m.CODED_TENS_AND_NINES], [m.RUSINOW]),
        *(([macro], []) for macro in (m.SAYC, m.BERGEN_RAISES, m.JORDAN_2NT, *OWN)),
    ],
    ids=str,
)
def test_on_a_card_just_opened_what_a_convention_stood_on_stays(engine, opened, left):
    assert play(engine, cards.make(*opened), opened[-1]) == cards.make(*left).fields


def test_what_the_player_wrote_since_the_press_stays(engine):
    words = {"major_raises_other": "Bergen: 3♣ 6-9; fit jumps"}
    fields = play(engine, cards.make(m.SAYC), m.BERGEN_RAISES, words, m.BERGEN_RAISES)
    assert fields == cards.make(m.SAYC, major_raises_other="fit jumps").fields


def test_a_press_before_a_complete_set_is_forgotten(engine):
    own = {"smolen": True, "other_calls": "ours"}
    fields = play(engine, cards.make(), m.SMOLEN, m.SAYC, own, m.SMOLEN)
    assert fields == cards.make(m.SAYC, other_calls="ours").fields
