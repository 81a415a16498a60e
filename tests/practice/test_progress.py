"""What the browser keeps of a player's answers, and when it asks again."""

import json

import pytest

from support import practice
from support.core import ROOT

FROZEN = ROOT / "tests/frozen/progress-1.json"
DAY = 86_400_000


def standing(player):
    player.press("Progress")
    player.page.wait_for_selector("text=Agreements practised")
    return player.text("main p:not(.warning)")


def test_a_miss_returns_after_three_other_questions(play):
    player = play("#mode=mean")
    missed = player.recall(knew=False)
    assert missed not in [player.recall() for _ in range(3)]
    assert (player.auction(), player.text(".prompt .badge")) == (missed, "review")


def test_waits_grow_only_when_a_question_was_due(play):
    clock = f"window.days = 0; const start = Date.now(); Date.now = () => start + days * {DAY};"
    player = play("#mode=mean&part=branch:1N-3C", before=clock)
    levels = []
    for days, knew in [(0, False), (0, True), (0, True), (1, True), (1.5, True), (2, True)]:
        player.page.evaluate(f"days = {days}")
        player.recall(knew)
        [score] = player.stored()["mean"].values()
        levels.append(score["level"])
    assert levels == [0, 1, 1, 2, 2, 3]
    assert (score["right"], score["wrong"]) == (5, 1)


def test_the_weakest_part_comes_first_and_leads_to_its_questions(play):
    player = play("#mode=mean&part=section:Notrump")
    for knew in (False, True, True, True):
        player.recall(knew)
    player.page.get_by_label("What to practise").select_option(label="Majors")
    player.page.wait_for_selector("td:has-text('1♥')")
    for _ in range(2):
        player.recall(knew=False)
    standing(player)
    assert player.text(".tallies li") == "Majors ✓ 0/2"
    player.page.get_by_role("link", name="Majors").click()
    assert player.auction().startswith("1♥")


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ("", "", 6),
        ('section("Majors")', 'section("Hearts")', 6),
        ('bid("2H", "6-9, 3+♥")', 'bid("2H", "6-9, 3+♥", note="Often three.")', 6),
        (
            '    with section("Notrump"):',
            '    with bid("1C", "3+♣"):\n        gerber()\n    if 1:',
            6,
        ),
        ("6-9, 3+♥", "6-10, 3+♥", 5),
        ("15 to 17", "strong", 5),
        ("5+♥ and 0-9", "5+♥", 5),
        ('"20-21"', '"20-22"', 5),
        ("negative: 10+", "penalty", 5),
    ],
)
def test_the_frozen_file_opens_and_only_a_changed_agreement_starts_afresh(
    play, tmp_path, old, new, kept
):
    url = practice.build(tmp_path, practice.SYSTEM.replace(old, new), locale="de" if old else "en")
    english = """localStorage.setItem("bidtree.settings", '{"locale": "en"}');"""
    player = play("#mode=progress", url=url, before=english)
    assert "was added" in player.open_file(FROZEN)
    assert standing(player).startswith(f"Agreements practised: {kept} of ")
    assert player.stored() == json.loads(FROZEN.read_bytes())


def test_progress_outlasts_a_rebuild_and_moves_by_file(play, tmp_path):
    player = play("#part=branch:1N-3N", url=practice.build(tmp_path))
    player.bid("2N")
    practice.build(tmp_path, practice.SYSTEM + '    bid("3C", "a preempt")')
    player.page.reload()
    assert standing(player) == "Agreements practised: 1 of 15. Due for review: 1."
    with player.page.expect_download() as download:
        player.press("Download")
    assert download.value.suggested_filename == "ours.progress.json"
    other = play("#mode=mean&part=branch:1N-3C")
    other.recall()
    standing(other)
    other.open_file(download.value.path())
    assert standing(other) == "Agreements practised: 2 of 14. Due for review: 1."


def test_two_tabs_lose_nothing_of_each_other(play, practice_url):
    first = play("#mode=mean&part=branch:1N-3C")
    second = practice.Player(first.page.context.new_page())
    second.page.goto(practice_url + "#mode=mean&part=branch:1N-3N")
    first.recall()
    second.recall()
    assert len(second.stored()["mean"]) == 2


def test_blocked_storage_costs_only_the_keeping(play):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }});"
    player = play("#mode=mean", before=blocked)
    player.recall(knew=False)
    assert "not keeping your progress" in player.text(".warning")
    assert standing(player).startswith("Agreements practised: 1 of")


def test_a_bad_file_changes_nothing(play, tmp_path):
    sound = json.loads(FROZEN.read_bytes())
    files = [
        ("{", "damaged"),
        ("null", "damaged"),
        (json.dumps(sound | {"mean": []}), "damaged"),
        (json.dumps(sound | {"mean": {"1N x": {"level": 99}}}), "damaged"),
        (json.dumps(sound | {"version": 2}), "later version"),
    ]
    player = play("#mode=progress")
    for text, complaint in files:
        player.page.reload()
        (tmp_path / "bad.json").write_text(text)
        assert complaint in player.open_file(tmp_path / "bad.json")
        assert standing(player).startswith("Agreements practised: 0 of")


def test_what_a_later_version_stored_is_left_alone(play):
    later = {"format": "bidtree-progress", "version": 2}
    player = play("#mode=mean", before=f"localStorage['{practice.KEY}'] = '{json.dumps(later)}';")
    player.recall()
    assert player.stored() == later
    assert "not keeping" in player.text(".warning")
