"""General rules and conventions: each change is given once."""

import json
import random

import pytest

import bidtree
from bidtree.history.compare.systems import compare
from bidtree.history.diff import between
from bidtree.history.report.markdown import as_markdown
from bidtree.history.report.text import as_text
from bidtree.notation import English
from bidtree.site.report import as_html
from bidtree.tree.to_json import to_json
from support import general, history
from support.history import RELAYS

TAKEOUT = 'with anywhere("... (2x)"): bid("X", "takeout of x")\n'
PENALTY = 'with anywhere(game_forced=True): bid("X", "penalty")\n'
ASK = 'with anywhere(trumps=True), bid("4N", "ask"): bid("5C", "none"); bid("5D", "one")\n'


def test_a_rule_that_comes_or_goes(entries):
    lines = ["General rule, just after (2x)", "  1 row:", "    X  takeout of x"]
    assert entries(ASK, ASK + TAKEOUT) == [f"Added {lines[0]}", *lines[1:]]
    assert entries(TAKEOUT + ASK, ASK) == [f"Removed {lines[0]}", *lines[1:]]


def test_a_changed_rule_is_one_entry(entries):
    new = ASK.replace("none", "no ace").replace('"5D"', '"5H"').replace("True", "SPADES")
    assert entries(ASK, new) == [
        "Changed General rule, with ♠ agreed",
        "  4NT means: ask",
        "  applied: with trumps agreed",
        "  applies: with ♠ agreed",
        "  4NT-5♣ was: none",
        "  4NT-5♣ now: no ace",
        "  4NT-5♦ removed: one",
        "  4NT-5♥ added: one",
    ]


def test_a_rule_under_a_new_condition(entries):
    lines = entries(TAKEOUT, TAKEOUT.replace("with", "with when(seat=3),"))
    assert lines[-2:] == ["  applied: always", "  applies: 3rd seat"]


def test_a_rule_in_a_new_branch(entries):
    lines = entries(ASK, ASK + TAKEOUT.replace("with", 'with bid("1C", "strong"),'))
    assert lines[-2:] == ["    <general rule>  just after (2x)", "      X  takeout of x"]


def test_order_counts_only_where_it_may_alter_an_answer(entries):
    heading, _, order = entries(TAKEOUT + PENALTY, PENALTY + TAKEOUT)
    assert "General rule" in heading and "where both apply" in order
    assert ("now wins over" in order) == ("game force" in heading)
    for other in (ASK, TAKEOUT.replace("2x", "3x").replace("takeout", "optional")):
        assert entries(TAKEOUT + other, other + TAKEOUT) == []
    below = TAKEOUT.replace('")', '", game_forced=False)', 1)
    assert entries(below + PENALTY, PENALTY + below) == []


@pytest.mark.parametrize("seed", range(6))
def test_no_new_order_alters_an_answer_in_silence(tmp_path, seed):
    sample, chance = general.sample(seed, 8), random.Random(seed)
    old, auctions = history.load(tmp_path, sample.source()), sample.auctions(chance, 150)
    answers = [sample.answer(each, 3) for each in auctions]
    assert not compare(old, history.load(tmp_path, sample.source()))
    first = list(sample.rules)
    for at in range(7):
        sample.rules = [*first[:at], first[at + 1], first[at], *first[at + 2 :]]
        if answers != [sample.answer(each, 3) for each in auctions]:
            assert len(compare(old, history.load(tmp_path, sample.source())).entries) == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("for controls", "for aces", "now: asks for aces, with ♥ as trumps"),
        ('"5+")', '"5", "6+")', "added: 6+ controls"),
        ('"3", "4"', '"4", "3"', "now: 4 controls"),
        ("alert=True", "alert=True, agrees=trumps", "call: now agrees ♥"),
    ],
)
def test_an_ask_in_200_auctions_changes_once(entries, old, new, words):
    heading, *lines = entries(RELAYS, RELAYS.replace(old, new))
    assert heading.startswith("Control ask: ") and heading.endswith(" in 200 auctions")
    assert len(lines) < 7 and "".join(lines).count(words) == 1


def test_a_use_that_changes_in_its_own_way_is_not_hidden(entries):
    own = 'f"{controls} controls" + " or more" * (trumps == CLUBS and step == 2)'
    new = RELAYS.replace('f"{controls} controls"', own).replace("0-2", "0-1")
    assert {"    now: 0-1 controls", "    now: 3 controls or more"} <= set(entries(RELAYS, new))


def test_a_report_begins_with_a_summary(tmp_path):
    new = RELAYS.replace("0-2", "0-1").replace("14-16", "15-17") + TAKEOUT
    report = history.report(tmp_path, RELAYS, new)
    assert as_text(report, English).splitlines()[3:7] == [
        "Summary",
        "  General rules: 1 rule added",
        "  Control ask: changed in 200 auctions",
        "  Notrump: changed in 1 auction",
    ]
    assert "| Control ask | changed in 200 auctions |" in as_markdown(report, English)
    assert "<b>Control ask:</b> changed in 200 auctions" in as_html(report, English)


def test_names_and_keywords_stay_text(tmp_path):
    old = RELAYS.replace("Control ask", "<img src=x>").replace("Notrump", "<script>x")
    report = history.report(tmp_path, old, old.replace("0-2", "0-1").replace("14-16", "15-17"))
    assert "<img" not in as_html(report, English).partition("<main>")[2].partition("</main>")[0]
    assert "<" not in as_markdown(report, English).replace("\\<", "")


def test_keywords_terms_and_preferences_in_words(entries):
    old = 'bid("1C", "strong", artificial=True, forcing=True); bid("1N", "flat")'
    new = 'term("flat", "balanced"); prefer("1N", "1C")\n' + old.replace("True)", '"game")')
    assert entries(old, new.replace("artificial=True, ", "")) == [
        "Changed General notes",
        "  term added: “flat” is balanced",
        "  preference added: 1NT, then 1♣",
        "Changed 1♣",
        "  means: strong",
        "  call: no longer marked “artificial”",
        "  call: now forcing to game (was: forcing)",
    ]


def test_keywords_that_old_json_could_not_hold_take_one_line(tmp_path):
    stored = to_json(history.load(tmp_path, RELAYS))
    assert json.loads(stored)["format"] == 1
    (tmp_path / "old.json").write_text(stored, encoding="utf-8")
    old = bidtree.load(tmp_path / "old.json")
    marked = RELAYS.replace("alert=True", "alert=True, artificial=True")
    for source, count in ((marked, 0), (marked.replace("14-16", "15-17"), 1)):
        report = between(old, history.load(tmp_path, source), "a/old.json", "a/ours.py")
        text = as_text(report, English)
        assert (text.count("artificial"), text.count("Changed")) == (1, count)
        assert "old.json" in text and "old.json" not in as_html(report, English)


def test_the_log_of_an_auction_has_the_rules_that_answer_in_it(repo):
    repo.commit("Start", ASK + TAKEOUT)
    repo.commit("Optional", ASK + TAKEOUT.replace("takeout", "optional"))
    assert "X now: optional of x" in "".join(repo.lines("log", "systems/ours.py", "1D-(2S)-X"))
    assert "optional" not in "".join(repo.lines("log", "systems/ours.py", "1D-2S"))


def test_the_same_words_outside_a_convention_are_another_entry(entries):
    old = RELAYS + 'bid("2N-3C", "0-2 controls")'
    headings = [line for line in entries(old, old.replace("0-2", "0-1")) if line[0] != " "]
    assert headings == ["Control ask: changed in 200 auctions", "Changed 2NT-3♣"]
