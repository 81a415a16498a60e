"""The page counts, deals and chooses just as bidtree.hands does."""

import json
import random
from pathlib import Path

import pytest

from bidtree import anywhere, bid, prefer, system, term, when
from bidtree.hands import Hand
from bidtree.hands.bounds import bounds
from bidtree.hands.cells import Pool, count, everything
from bidtree.hands.choices import chosen, is_forced, options
from bidtree.hands.context import Context, resolved
from bidtree.hands.expressions import to_json
from bidtree.hands.measures import holds
from bidtree.hands.picture import Picture
from bidtree.hands.reader import read
from bidtree.rules.auctions import Turn
from bidtree.rules.conditions import SEATS, VULS, situation
from bidtree.site.assets import script
from bidtree.site.system_data import system_data
from bidtree.tree.bidding import Bidding
from support import viewer
from support.examples import example

MEANINGS = Path(__file__).parents[1] / "hands" / "meanings.txt"
LEFT = ["1H", "1S", "2C", "2D", "2H", "2S", "3C", "3D", "3H"]
# One entry, so that the modules share their tables and classes.
ENTRY = {
    "Row": "system",
    "Bidding": "bidding",
    "Notation": "notation",
    "handOf, isWhole, readHoldings": "hands/hand",
    "cellOf, count, Pool": "hands/cells",
    "resolved": "hands/expressions",
    "bounds, holds": "hands/measures",
    "Picture": "hands/picture",
    "choices, options": "hands/choices",
    "dealPair": "hands/dealing",
}


@pytest.fixture(scope="module")
def core(browser, sample_url):
    """A page with the modules loaded for the test to call, and a seeded `random`."""
    with browser.new_page() as page:
        page.goto(sample_url)
        for names, module in ENTRY.items():
            page.add_script_tag(content=f"const {{ {names} }} = {script(f'core/{module}.js')}")
        page.add_script_tag(
            content="let seed = 1; const random = () => (seed = seed * 48271 % 2147483647) / 2**31;"
        )
        yield page


def ask(page, function, argument):
    """As JSON both ways, which is much quicker than Playwright's own packing."""
    code = f"text => JSON.stringify(({function})(JSON.parse(text)))"
    return json.loads(page.evaluate(code, json.dumps(argument)))


def meanings():
    lines = MEANINGS.read_text("utf-8").splitlines()
    return [line.split(" | ")[0] for line in lines if " | " in line and line[0] != "#"]


@pytest.mark.parametrize(
    "context",
    [
        Context(partners_lengths=(0, 0, 0, 0)),
        Context("D", False, "H", "C", "S", (12, 17), 6, (2, 4, 0, 0)),
        Context("H", True, "H", "", "", (6, 37), 15, (0, 5, 0, 0)),
    ],
)
def test_meanings_are_resolved_alike(core, context):
    phrases = [*meanings(), "a six-card suit", "together 8+♥", "minimum", "natural, weak"]
    tests = list(dict.fromkeys(test for phrase in phrases for test in read(phrase)[:2]))
    names = "suit artificial partnersSuit theirSuit trumps shown partnersLeast partnersLengths"
    found = ask(
        core,
        "([tests, context]) => tests.map((test) => resolved(test, context))",
        [list(map(to_json, tests)), dict(zip(names.split(), context, strict=True))],
    )
    for test, answer in zip(tests, found, strict=True):
        plain, missing = resolved(test, context)
        assert answer == {"plain": to_json(plain), "isMissing": bool(missing)}, test


def test_cells_agree_with_plain_evaluation_of_dealt_hands(core):
    chance = random.Random(1)
    context = Context("D", False, "H", "C", "S", (12, 17), 6, (2, 4, 0, 0))
    shown = [read(meaning).at(context) for meaning in meanings()]
    tests = list(dict.fromkeys(test for each in shown for test in each[:2]))
    pack = [(suit, rank) for suit in range(4) for rank in "AKQJT98765432"]
    deals = [chance.sample(pack, 13) for _ in range(150)]
    hands = [Hand(".".join("".join(r for s, r in d if s == n) for n in range(4))) for d in deals]
    found = ask(
        core,
        """([tests, holdings]) => {
            const hands = holdings.map(handOf), cells = hands.map(cellOf);
            return tests.map((test) => {
                const {inner, outer} = bounds(test);
                const within = (set) => cells.map((cell) => Boolean(set & cell));
                const fits = hands.map((hand) => holds(test, hand));
                return [count(inner), count(outer), within(inner), fits, within(outer)];
            });
        }""",
        [list(map(to_json, tests)), [hand.holdings for hand in hands]],
    )
    assert len(tests) > 150
    for test, (*sizes, inner, fits, outer) in zip(tests, found, strict=True):
        assert sizes == list(map(count, bounds(test))), test
        assert fits == [holds(test, hand) for hand in hands], test
        assert all(a <= b <= c for a, b, c in zip(inner, fits, outer, strict=True)), test


@pytest.mark.parametrize("words", ["any", "15-17 balanced", "5-10, 7+♥"])
def test_hands_are_numbered_alike(core, words):
    test = read(words).at(Context()).typical
    pool = Pool(bounds(test).outer)
    numbers = [0, pool.size - 1, *random.Random(2).choices(range(pool.size), k=200)]
    found = ask(
        core,
        """([test, numbers]) => {
            const pool = new Pool(bounds(test).outer);
            return numbers.map((number) => pool.hand(number).holdings.join("."));
        }""",
        [to_json(test), numbers],
    )
    assert found == [str(pool.hand(number)) for number in numbers]


def jumbled():
    """The reader's own table of meanings, in auctions at random, with all else that bears on it."""
    chance, pool = random.Random(5), meanings()

    def rows(calls, depth):
        for at in sorted(chance.sample(range(len(calls)), min(4, len(calls)))):
            flags = chance.choice([{}, {}, {}, {"alert": True}, {"forcing": True}, {"agrees": "S"}])
            with bid(calls[at], chance.choice(pool), **flags):
                if depth and calls[at + 1 :]:
                    rows(calls[at + 1 :], depth - 1)

    with system("Jumbled") as notes:
        with when(seat=(1, 2)):
            term("light", "12-13")
        with when(seat=(3, 4)):
            term("light", "8-11")
        bid("P", "0-11")
        with bid("1C", "light"):
            bid("3N", shows="and 4+♠")
            bid("1N", "together 20-22")
            prefer("3N", "1N")
        with bid("(1D)", "4+♦"):
            bid("X", "12+, short in their suit")
            rows(LEFT, 1)
            with bid("P", "0-11"):
                bid("(1H)-1S", "5+♠, 8+")
        rows(LEFT, 3)
        with anywhere("... 1x"):
            bid("3N", "13-15, a stopper in x")
            bid("4C", "maximum, 3+ support")
            prefer("4C", "3N")
    return viewer.compiled(notes)


def walk(notes, chance):
    """An auction that follows rows and rules, but for a stray call of theirs now and then."""
    bidding = Bidding.start(notes, situation(chance.choice(SEATS), chance.choice(VULS)))
    for _ in range(chance.randint(0, 5)):
        stray = bidding.after(Turn(chance.choice(["X", "1S", "2H"]), False))
        may_stray = stray and bidding.position.ours and chance.random() < 0.15
        theirs = bidding.options(False) if chance.random() < 0.3 else []
        bidding = stray if may_stray else chance.choice(theirs or bidding.options() or [bidding])
    return bidding


@pytest.mark.parametrize("name", ["jumbled", "sayc", "fantunes"])
def test_choices_and_what_is_shown(core, name):
    notes, chance = jumbled() if name == "jumbled" else example(name), random.Random(6)
    cases, expected = [], []
    for _ in range(120):
        bidding = walk(notes, chance)
        picture = Picture.of(bidding)
        among = options(bidding, picture)
        pool = Pool(picture.caller.cells or everything())
        hands = [pool.draw(chance) for _ in range(6)]
        turns = [{"call": row.call, "ours": row.ours, "tag": row.tag} for row in bidding.trail]
        cases.append([turns, bidding.situation, [hand.holdings for hand in hands]])
        expected.append(
            [
                [[count(each.cells), each.whole, each.suits] for each in picture.players],
                [each.row.call for each in among],
                [[o.row.call for o in chosen(among, hand, is_forced(bidding))] for hand in hands],
            ]
        )
    found = ask(
        core,
        """([data, cases]) => {
            const top = new Row(JSON.parse(data));
            const calls = (found) => found.map(({made}) => made.turn.call);
            const told = ({typical, whole, suits}) => [count(bounds(typical).outer), whole, suits];
            return cases.map(([turns, situation, hands]) => {
                const bidding = new Bidding(top, situation).follow(turns);
                return [
                    Picture.of(bidding).players.map(told),
                    calls(options(bidding)),
                    hands.map((holdings) => calls(choices(bidding, handOf(holdings)))),
                ];
            });
        }""",
        [system_data(notes, lambda row: ""), cases],
    )
    for case, answer, wanted in zip(cases, found, expected, strict=True):
        assert answer == wanted, case
    assert sum(bool(calls) for *_, by_hand in expected for calls in by_hand) > 100


def test_example_hands_would_bid_so_and_come_from_one_pack(core):
    notes = example("sayc")
    pairs = ask(
        core,
        """data => {
            const turns = ["1H", "2H"].map((call) => ({call, ours: true, tag: ""}));
            const bidding = new Bidding(new Row(JSON.parse(data)), 1).follow(turns);
            return Array.from({length: 20}, () => dealPair(bidding, random));
        }""",
        system_data(notes, lambda row: ""),
    )
    assert len({str(pair) for pair in pairs}) == 20
    for pair in pairs:
        south, north = pair["S"]["holdings"], pair["N"]["holdings"]
        assert not any(set(one) & set(other) for one, other in zip(south, north, strict=True))
        assert notes.choices("", ".".join(south))[0].call == "1H"
        assert notes.choices("1H", ".".join(north))[0].call == "2H"


@pytest.mark.parametrize(
    "text",
    [
        *("AKQ32.K4.QJ2.T93", "akq32 k4 qj2 1093", "♠AKQxx ♥Kx ♦QJx ♣10xx", "AKQJT98.-.5432.32"),
        *("♥\ufe0f A K Q J 10 9 8, ♣65432 ♠2", "AKQJT98..5432.32", "23QKA.K4.QJ2.T93"),
        *("AKQ32.K4.QJ2.T9", "AAQ32.K4.QJ2.T93", "xxxxxxxxxx.A.A.A", "♠AKQxx ♠Kx ♦QJx ♣10xx"),
        *("AKQ32.K4.QJ2", "AKQ31.K4.QJ2.T93", "a weak two bid", ""),
    ],
)
def test_a_typed_hand(core, text):
    found = ask(
        core,
        "text => [readHoldings(text, new Notation())].find((it) => it && isWhole(it)) ?? null",
        text,
    )
    try:
        assert found == list(Hand(text).holdings)
    except ValueError:
        assert found is None


def test_kept_readings_give_the_same_data(monkeypatch):
    notes = jumbled()
    fresh = system_data(notes, lambda row: "")
    monkeypatch.setattr("bidtree.site.system_data.read_text", None)
    assert system_data(notes, lambda row: "") == fresh
