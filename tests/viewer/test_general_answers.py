"""The page answers by the general rules, as Python does."""

import random
from functools import cache

import pytest
from playwright.sync_api import expect

from bidtree import anywhere, bid, change, section, system, when
from bidtree.rules.conditions import situation
from bidtree.site.assets import script
from bidtree.tree.bidding import our_turn
from support import core, general, viewer
from support.viewer import squeeze


@cache
def ruled():
    with system("Ruled") as notes:
        with bid("1D", "4+D"):
            bid("1H", "4+H")
            bid("(1S)-X-2H", "three hearts")
        with bid("1H", "5+H"):
            bid("2H", "6-9, 3+H")
        with when(seat=3), bid("(1C)", "clubs"):
            bid("X", "third-seat double")
        with section("General rules"):
            with anywhere("... (1x/2x/3x)"), bid("X", "takeout of x", alert=True):
                bid("2N", "scramble")
            with anywhere(trumps="H"), bid("4N", "key cards"):
                bid("5C", "one or four")
            with when(seat=(1, 2)), anywhere("... (X)"):
                bid("XX", "strong")
            with when(seat=(3, 4)), anywhere("... (X)"):
                bid("XX", "rescue")
    return viewer.compiled(notes)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    return viewer.write_page(tmp_path_factory.mktemp("ruled"), ruled()).as_uri()


def answers(reader):
    return [squeeze(line) for line in reader.page.locator(".answers :is(p, li)").all_inner_texts()]


ANSWERS = """cases => cases.map(([text, when]) => {
    const [reading] = linkReadings(text);
    const found = lookup.findWhole([reading], when);
    const bidding = biddingAfter(reading.turns, when);
    const answer = found?.general && generalAnswer(reading.turns, found.general);
    const holder = document.createElement("p");
    holder.innerHTML = answer ? answer.row.html : found?.row.children[1].innerHTML ?? "";
    // A path has a line for each answer, under the seats in which it holds.
    const applies = (line) => !/when\\.(\\d+)/.test(line) || RegExp.$1 & when;
    if (!answer && holder.querySelector(".general")) {
        holder.innerHTML = holder.innerHTML.split("<br>").find(applies) ?? "";
    }
    const isGeneral = Boolean(answer || holder.querySelector(".general"));
    for (const extra of holder.querySelectorAll(".badge, .aside")) extra.remove();
    const meaning = holder.textContent.trim();
    const calls = bidding.options().map(({last}) => last.turn.call);
    return [meaning ? [meaning, isGeneral] : null, calls];
})"""


@pytest.mark.parametrize("seed", range(6))
def test_the_page_agrees_with_a_brute_force_model(read, tmp_path, seed):
    sample, chance = general.sample(seed, 14), random.Random(seed)
    notes = core.compiled(tmp_path, sample.source())
    page = read(notes=notes).page
    for names, module in {
        "linkReadings": "core/lookup.js",
        "lookup": "viewer/outline.js",
        "biddingAfter, generalAnswer": "viewer/general.js",
    }.items():
        page.add_script_tag(content=f"const {{ {names} }} = {script(module)}")
    auctions = [*sample.auctions(chance, 400), *map(list, sample.rows)]
    cases = [(each, chance.randint(1, 4)) for each in auctions if general.is_ours(each[-1])]
    asked = [(general.text(auction), situation(seat, "none")) for auction, seat in cases]
    found = page.evaluate(ANSWERS, asked)
    for (auction, seat), question, (answer, calls) in zip(cases, asked, found, strict=True):
        assert (answer and tuple(answer)) == sample.answer(auction, seat), (auction, seat)
        assert calls == [each.row.call for each in our_turn(notes, *question).options()]
    assert sum(bool(answer and answer[1]) for answer, _ in found) > 5


def test_search_answers_where_the_auction_has_left_the_tree(read, url):
    reader = read(url=url)
    reader.type("1d (2s) x")
    assert reader.hits() == ["1♦–(2♠)–X takeout of ♠ alert general rule"]
    expect(reader.ui("summary")).to_be_empty()
    reader.page.keyboard.press("Enter")
    assert reader.trail() == ["1♦ 4+♦", "(2♠) no agreement", "X takeout of ♠ alert general rule"]
    assert answers(reader) == [
        "1♦–(2♠)–X takeout of ♠ alert general rule",
        "2NT scramble general rule",
    ]
    assert reader.page.url.endswith("#1D-(2S)-X")
    reader.ui("trail").get_by_role("link", name="general rule").click()
    assert reader.current() == ruled().rules[0].anchor


def test_a_link_reload_and_back_keep_the_auction(read, url):
    reader = read("#(2H)-X", url=url)
    first = ["(2♥) no agreement", "X takeout of ♥ alert general rule"]
    assert reader.trail() == first
    reader.page.locator(".answers").get_by_role("link", name="2NT").click()
    reader.page.reload()
    assert reader.trail() == [*first, "2NT scramble general rule"]
    reader.page.go_back()
    assert reader.trail() == first


def test_one_rule_beneath_anothers_rows(read, url):
    reader = read(url=url)
    reader.find("1h 2h 4n 5c (x) xx")
    assert reader.trail()[2:] == [
        "4NT key cards general rule",
        "5♣ one or four general rule",
        "(X) no agreement",
        "XX strong general rule",
    ]


def test_the_box_and_the_tree_offer_a_rules_calls(read, url):
    reader = read("#1H-2H", url=url, **viewer.PHONE)
    assert answers(reader) == ["4NT key cards general rule"]
    reader.button("Bidding box").click()
    assert reader.page.locator(".agreed").all_inner_texts() == ["4NT"]
    reader.key("4N").click()
    assert reader.page.locator(".agreed").all_inner_texts() == ["5♣"]
    expect(reader.page.locator(".answers")).to_be_in_viewport()
    assert viewer.serious(reader.page) == []


def test_a_path_shows_the_rules_meaning(read, url):
    reader = read("#1D-(1S)-X", url=url)
    assert squeeze(reader.meaning("1D-(1S)-X").inner_text()) == "takeout of ♠ alert general rule"
    assert answers(reader) == ["2NT scramble general rule"]


def test_answers_by_seat(read, url):
    reader = read(url=url)
    reader.type("1h (x) xx")
    assert reader.hits() == [
        "1♥–(X)–XX 1st seat strong general rule",
        "1♥–(X)–XX 3rd seat rescue general rule",
    ]
    reader.page.locator(".hit").last.click()
    reader.page.reload()
    assert reader.trail()[-1] == "XX rescue general rule"
    expect(reader.ui("assumed")).to_contain_text("3rd seat")
    reader.type("(1c) x")
    assert ["takeout" in hit for hit in reader.hits()] == [True, False]
    reader.find("p 1h (x) xx")
    assert reader.trail()[-1] == "XX rescue general rule"


def test_answers_follow_the_readers_language(read, url):
    reader = read("#1D-(2S)-X", url=url)
    reader.option("locale", "fr")
    assert answers(reader)[1] == "2SA scramble règle générale"


def test_words_find_a_rules_row(read, url):
    reader = read(url=url)
    reader.find("scramble")
    assert reader.current().startswith(ruled().rules[0].anchor)
    assert answers(reader) == []
    expect(reader.ui("hands")).to_be_hidden()


def test_a_rules_text_stays_text(read):
    text = "</script><img src=x onerror=window.ran=1> <!-- [go](javascript:window.ran=1)"
    with system("Hostile") as notes, anywhere("... (1N)"):
        bid("X", text, announce=text)
    reader = read("#(1N)-X", notes=notes)
    assert "</script><img" in answers(reader)[0]
    assert reader.page.locator("img, [href^=javascript]").count() == 0


def test_rows_say_what_a_call_does_where_the_meaning_does_not(read):
    with system("Base") as base:
        bid("1C", "16+", artificial=True, forcing=True)
        bid("1D", "relay", artificial=True, forcing=True)
        bid("2C", "game forcing", artificial=True, alert=True, forcing="game")
        bid("1H-2N", "a good raise", agrees="H", forcing="game")
        bid("1H-3H", "agrees hearts", agrees="H", forcing=False)
    with system("Ours", extends=base) as ours:
        change("1C", "clubs")
    reader = read(notes=ours)
    reader.ui("expand").click()
    shown = {
        "1D": "relay",
        "2C": "game forcing alert",
        "1H-2N": "a good raise agrees ♥ game forcing",
        "1H-3H": "agrees hearts non-forcing",
    }
    assert {row: squeeze(reader.meaning(row).inner_text()) for row in shown} == shown
    expect(reader.row("1C").locator(".was")).to_have_text("In the base: 16+ artificial forcing")
