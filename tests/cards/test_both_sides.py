"""The interpreters in Python and in the page agree, and what the page exports builds."""

import json
import random

import pytest

import bidtree
from bidtree import macros as m
from bidtree.cards.model.checks import findings, stock_phrases
from bidtree.cards.model.checks.essentials import lacking
from bidtree.cards.model.engine import Engine
from bidtree.cards.model.fields import FIELDS
from bidtree.cards.model.links import LINKS
from bidtree.cards.model.stored import read_file
from bidtree.cards.model.values import BadValue, Card
from bidtree.macros import BUILT_IN
from support import cards
from support.cards_faults import FAULTS

OWN = [
    m.Macro("Polish", m.OGUST + m.SHORT_CLUB, says={"system": "Polish Club"}, complete=True),
    m.Macro("Kickback", slams_other=m.Phrase("Kickback: 4♠ for ♥"), dopi=m.Also(True), depo=False),
]
MACROS = [*BUILT_IN.values(), *OWN]
ENGINE = Engine(MACROS)
STOCK = stock_phrases(MACROS)
WORDS = ["Bergen", "ogust; x", "to ♣", "XYZ", 'say "hi" \\ </script>', "Short Club; é", ";", "fit"]
LINKED = sorted({name for link in LINKS for name in (link.field, *link.changes)})


def random_change(chance):
    name = chance.choice(LINKED if chance.random() < 0.4 else list(FIELDS))
    low = chance.randrange(25)
    special = {"text": WORDS, "range": [f"{low}-{low + chance.randrange(9)}", f"{low}+", f"-{low}"]}
    return {name: chance.choice([False, *special.get(FIELDS[name].kind, cards.values_of(name))])}


def random_session(seed, length=30):
    """What a user might do, and the card after each action."""
    chance = random.Random(seed)
    card = Card(chance.choice(["classic", "2022"]), {})
    for _ in range(length):
        if chance.random() < 0.5:
            action = random_change(chance)
            card = ENGINE.edit(card, action)
        else:
            action = chance.randrange(len(MACROS))
            card = ENGINE.apply(card, MACROS[action])
        yield action, card


def verdict(card):
    return {
        "fields": card.fields,
        "findings": [[check.severity, check.message] for check in findings(card, STOCK)],
        "lacking": [need.what for need in lacking(card)],
    }


VERDICT = """card => ({
    fields: card.fields,
    findings: findings(card).map(check => [check.severity, check.message]),
    lacking: lacking(card).map(need => need.what),
})"""


@pytest.fixture
def engine(page):
    cards.load_engine(page, OWN)
    return lambda script, data: json.loads(
        page.evaluate(f"text => JSON.stringify(({script})(JSON.parse(text)))", json.dumps(data))
    )


def test_both_sides_edit_alike(engine):
    replay = f"""([layout, actions]) => {{
        let card = blankCard(layout);
        const verdicts = actions.map(action => {{
            const macro = MODEL.macros[action];
            if (!macro) card = edit(card, action);
            else card = applyMacro(card, macro);
            return ({VERDICT})(card);
        }});
        return [verdicts, MODEL.macros.map(macro => holdsMacro(card, macro))];
    }}"""
    for seed in range(25):
        actions, states = zip(*random_session(seed), strict=True)
        verdicts, lit = engine(replay, [states[0].layout, actions])
        assert verdicts == [verdict(card) for card in states], seed
        assert lit == [ENGINE.holds(states[-1], macro) for macro in MACROS], seed


def test_both_sides_find_the_same_faults(engine):
    faulty = [Card(layout, fields) for layout, fields, _ in FAULTS]
    found = engine(f"cards => cards.map({VERDICT})", [card._asdict() for card in faulty])
    assert found == [verdict(card) for card in faulty]


def test_both_sides_accept_the_same_files(engine):
    odd = [True, False, None, 5, "", "5", "15-17", "15-17\n", "14+-", "100", "3S", "8C", "a\tb",
           "\ud800", "🂡" * 400, "x" * 401, "[A]Kx", ["4"], "١٥"]  # fmt: skip
    names = ["smolen", "names", "nt_range", "least_opening", "negative_thru", "major_length",
             "suit_lead_akx", "toString", "__proto__"]  # fmt: skip
    files = [cards.file_text({name: value}) for name in names for value in odd]
    files += [cards.file_text({}, layout) for layout in ("2022", 2022, "constructor", None)]
    files += [cards.file_text({}, format=number) for number in (0, 1, 2, 3, "1", True, 1.5)]
    files += ["", "null", "[]", "{}", cards.file_text([]), "\ufeff" + cards.file_text({})]

    def accepted(text):
        try:
            return bool(read_file(text.encode()))
        except BadValue:
            return False

    script = """texts => texts.map(text => {
        try { return Boolean(readCard(text)); }
        catch (problem) { if (problem instanceof Unreadable) return false; throw problem; }
    })"""
    assert engine(script, files) == [accepted(text) for text in files]


def test_exported_python_builds_the_same_card(engine, tmp_path):
    samples = [cards.make(), *map(cards.make, cards.COMPLETE_SETS)]
    samples += [list(random_session(seed, 20))[-1][1] for seed in range(100, 120)]
    samples += [
        Card("2022", {"jump_2nt_note": "minors"}),
        Card("classic", {"nt_2s": "transfer", "nt_2s_note": "clubs"}),
    ]
    script = "cards => cards.map(card => [pythonCard(card), pythonMacro(card, '2♣ \"gadget\"')])"
    exports = engine(script, [card._asdict() for card in samples])
    for number, (card, (as_call, as_macro)) in enumerate(zip(samples, exports, strict=True)):
        path = tmp_path / f"pasted{number}.py"
        path.write_text(as_call, encoding="utf-8")
        built = bidtree.load(path).card
        assert Card(built["layout"], built["fields"]) == card, as_call
        path.write_text(as_macro, encoding="utf-8")
        settings = {name: value for name, value in card.fields.items() if name != "names"}
        assert bidtree.load(path).card["fields"] == settings, as_macro
