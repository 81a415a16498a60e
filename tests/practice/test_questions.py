"""Many questions at once: how often each comes up, and whether Python agrees with each verdict."""

from collections import Counter

import pytest

from bidtree.hands import Hand
from bidtree.hands.measures import holds
from bidtree.hands.picture import Picture
from bidtree.notation import English
from bidtree.rules.conditions import earliest
from bidtree.site.assets import script
from bidtree.site.notes.page import Material
from bidtree.site.practice import render_practice
from bidtree.tree.model import walk_items
from support.examples import example

MODULES = ["system", "laws"] + [
    f"practice/{name}" for name in ("syllabus", "quiz", "judging", "progress", "random", "boards")
]
START = """
    const [data, written] = ["system", "written"].map(
        name => JSON.parse(document.getElementById(`ui.${name}`).textContent));
    window.syllabus = new m.Syllabus(new m.Row(data), written);
    window.auctionOf = bidding => bidding.trail.map(({turn}) => m.labelOf(turn)).join("-");
    window.ask = (mode, part, count) => {
        const quiz = new m.Quiz(syllabus, new m.Progress(""), mode, part, m.seeded("test"));
        const asked = [];
        while (asked.length < count && !quiz.isEmpty) {
            const question = quiz.attempt(0);
            if (question) asked.push(question);
        }
        return asked;
    };
"""
VERDICTS = """part => ask("bid", part, 40).map(({steps, hand, reached}) => {
    const {before} = steps.at(-1);
    const legal = m.CALLS.filter(call => m.isLegal(before.position, {call, ours: true}));
    const verdicts = legal.map(call => [call, m.judge(syllabus, steps, hand, call).verdict]);
    return [auctionOf(before), reached.situation, hand.holdings.join("."), verdicts];
})"""


def opened(page, url):
    page.goto(url + "#mode=progress")
    modules = ", ".join(f"...{script(f'core/{name}.js').rstrip().rstrip(';')}" for name in MODULES)
    page.add_script_tag(content=f"window.m = {{{modules}}}; {{{START}}}")
    return page


@pytest.fixture(scope="module", params=["sayc", "fantunes"])
def real(request, tmp_path_factory):
    system, path = example(request.param), tmp_path_factory.mktemp("real") / "page.html"
    path.write_text(render_practice(Material(system, English), "ours"), "utf-8")
    return system, path.as_uri()


def test_each_row_has_its_own_words(page, real):
    system, url = real
    listed = opened(page, url).evaluate(
        "syllabus.entries.map(({row, written}) => [row.anchor, row.auction, written.meaning ?? ''])"
    )
    inner = walk_items([x for rule in system.rules for case in rule.cases for x in case.items])
    rows = [*system.walk(), *(row for row in inner if hasattr(row, "meaning"))]
    assert len(listed) > 400
    assert {tuple(each) for each in listed if each[1]} <= {
        (row.anchor, row.auction, row.meaning) for row in rows
    }


def test_the_verdicts_are_those_of_the_notes(page, real):
    system, url = real
    opened(page, url)
    questions = page.evaluate(VERDICTS, "") + page.evaluate(VERDICTS, "rules")
    assert len(questions) == (80 if system.rules else 40)
    for auction, situation, hand, verdicts in questions:
        where = earliest(situation)
        fitting = [row.call for row in system.choices(auction, hand, *where)]
        assert [call for call, verdict in verdicts if verdict == "best"] == fitting[:1] != []
        for call, verdict in verdicts:
            assert verdict != "fits" or call in fitting
            if verdict == "wrong":
                row = system.find(f"{auction}-{call}".lstrip("-"), *where)
                assert call not in fitting
                # `Row.allows` would leave out the terms that hold in this seat alone.
                said = row and Picture(situation).following(row.trail()[:-1]).read(row)
                assert not (said and holds(said.promise, Hand(hand))), (auction, call, hand)


def test_common_auctions_come_up_more_and_none_is_left_out(page, practice_url):
    auctions = opened(page, practice_url).evaluate(
        "ask('mean', '', 1500).map(({reached}) => auctionOf(reached))"
    )
    asked = Counter(auctions)
    assert asked["1H"] > 1.5 * asked["2N"] > 0
    assert asked["1H-2H"] > 1.5 * asked["1N-(2S)-X"] > 0
    assert asked["1H-(2C)-X"] > 0 == asked["1N-3S"]


def test_a_scheme_and_a_rule_each_count_once(page, practice_url):
    lessons = opened(page, practice_url).evaluate(
        "syllabus.lessons('').filter(x => x.length > 1).map(x => x.map(({path}) => path))"
    )
    gerber = [[f"1N-{calls}", f"2N-{calls}"] for calls in ("4C", "4C-4D", "4C-4H")]
    assert lessons[:3] == gerber
    assert [set(each) for each in lessons[3:]] == [{"…-X"}]


def test_a_rule_is_in_the_branches_where_it_applies(page, practice_url):
    count = "part => syllabus.lessons(part).filter(([{root}]) => root).length"
    opened(page, practice_url)
    found = [page.evaluate(count, f"branch:{each}") for each in ("1H", "1N", "1H-2H")]
    assert found == [1, 0, 0]


def test_a_passed_hand_could_not_have_opened(page, practice_url):
    hands = opened(page, practice_url).evaluate(
        """ask("bid", "branch:1N-3N", 100).map(({steps, hand}) => [steps.length > 4, hand.hcp])"""
    )
    assert max(hcp for passed, hcp in hands if passed) <= 11 < max(hcp for _, hcp in hands)


def test_the_seeded_generator_is_even(page, practice_url):
    tenths = opened(page, practice_url).evaluate(
        """() => [m.seeded("one"), null].map(random => Array.from({length: 10000},
            (_, at) => Math.floor(10 * (random ?? m.seeded(`${at} seed`))())))"""
    )
    for drawn in tenths:
        assert all(880 < Counter(drawn)[tenth] < 1120 for tenth in range(10))
