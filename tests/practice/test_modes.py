"""The three ways to practise, as a player meets them on a phone."""

import shutil

import pytest
from playwright.sync_api import expect

import bidtree
from bidtree.hands import Hand
from support import history, practice
from support.core import write
from support.viewer import DESKTOP, serious

GAME = "#part=branch:1N-3N"


def test_a_right_call_is_praised_and_counted(play):
    player = play(GAME)
    assert player.auction() == "1NT ?"
    assert 10 <= Hand(player.hands()[0]).hcp <= 15
    expect(player.page.locator('[data-call="1S"]')).to_be_disabled()
    assert player.bid("3N") == "Right"
    player.press("Next")
    assert player.text(".score") == "✓ 1/1"


def test_a_miss_shows_both_meanings_and_leads_to_the_row(play):
    player = play(GAME)
    assert player.bid("2D") == "Not by the notes"
    answer = player.text(".answer")
    for part in ("2♦ transfer, 5+♥", "Stated as: 5+♥ and 0-9", "3NT 10-15 balanced"):
        assert part in answer
    with player.page.expect_popup() as notes:
        player.page.get_by_role("link", name="in the notes").last.click()
    expect(notes.value.locator(".row.current")).to_have_id("1N-3N")


def test_a_call_that_could_not_be_read_is_not_scored(play):
    player = play(GAME)
    assert "cannot be judged" in player.bid("3C")
    assert player.page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize(
    ("rows", "call", "verdict"),
    [
        ('bid("1S", "10+, 2+♠")', "1S", "Right: that fits too"),
        ('bid("1S", "usually 7+♠")', "1S", "Allowed, but"),
        ('bid("1S", "7+♠")', "1S", "Not by the notes"),
        ("", "1S", "Not by the notes"),
        ("", "P", "Not by the notes"),
        ('bid("1S-2S", "a raise")', "1S", "That call cannot be judged"),
        ('bid("<a long suit>", "natural")', "1S", "That call cannot be judged"),
    ],
)
def test_only_a_broken_promise_or_no_agreement_is_wrong(play, tmp_path, rows, call, verdict):
    url = practice.build(tmp_path, f'bid("1N", "15-17 balanced")\n{rows}')
    assert play("#part=branch:1N", url=url).bid(call).startswith(verdict)


def test_the_sign_for_the_suit_bid_is_shown_as_that_suit(play, tmp_path):
    rows = 'bid("3S", "0-9, 7+♠", shows="and two of the top five in #")'
    player = play(url=practice.build(tmp_path, rows))
    player.bid("3S")
    assert "Stated as: … and two of the top five in ♠" in player.text(".answer")


def test_a_hand_that_may_preempt_may_pass(play, tmp_path):
    url = practice.build(tmp_path, 'bid("3S", "0-9, 7+♠")')
    assert play(url=url).bid("P").startswith("Allowed")


def test_unread_rows_are_asked_only_for_their_meaning(play, tmp_path):
    player = play(url=practice.build(tmp_path, 'bid("2D", "the **old** gadget")'))
    expect(player.page.locator("main")).to_contain_text("do not say clearly enough")
    player.page.locator("main button").click()
    assert player.auction() == "2♦"
    assert "gadget" not in player.text("main")
    player.press("Show the meaning")
    assert player.text(".revealed strong") == "old"


def test_a_general_rule_is_asked_in_a_real_auction(play):
    player = play("#part=rules")
    assert player.auction() in ("1♥ 2♣ ?", "1♥ 2♦ ?", "1♥ 2♠ ?")
    assert player.bid("X") == "Right"
    with player.page.expect_popup() as notes:
        player.page.get_by_role("link", name="in the notes").click()
    expect(notes.value.locator(".answers.beyond")).to_contain_text("negative: 10+")


def test_the_reader_picks_a_part(play):
    player = play("#mode=mean")
    menu = player.page.get_by_label("What to practise")

    def asked(count):
        expect(player.page.locator(".footer")).to_have_text("Show the meaning")
        return {player.recall() for _ in range(count)}

    def choose(control, label):
        player.press("Show the meaning")
        control.select_option(label=label)

    choose(menu, "Majors")
    assert asked(3) == {"1♥", "1♥ 2♥"}
    choose(menu, "Gerber")
    assert {each.partition(" ")[2] for each in asked(3)} == {"4♣", "4♣ 4♦", "4♣ 4♥"}
    choose(menu, "1NT")
    choose(player.page.get_by_label("Narrow down"), "1NT–2♦\ufe0e")
    assert asked(3) == {"1NT 2♦", "1NT 2♦ 2♥"}
    assert "What changed lately" not in menu.inner_text()


def test_what_changed_lately(play, tmp_path):
    repo = history.Repo(tmp_path / "notes")
    source = write(repo.folder / "systems/ours.py", practice.SYSTEM)
    repo.git("add", source)
    repo.git("commit", "-m", "Start")
    changed = practice.SYSTEM.replace("12-21, 5+♥", "11-21, 5+♥").replace("negative: 10+", "9+")
    url = practice.build(repo.folder, changed + '    bid("3C-3D", "a relay")', history=True)
    player = play("#mode=mean&part=lately", url=url)
    asked = {player.recall() for _ in range(6)}
    assert {each[-1] if each.endswith("X") else each for each in asked} == {"1♥", "3♣ 3♦", "X"}


def invited(play, **options):
    south = play("#mode=partner", **options)
    south.press("Deal boards")
    return south, south.page.get_by_role("textbox", name="Link for partner").input_value()


def test_one_link_gives_each_partner_their_hand_of_the_same_boards(play, tmp_path):
    south, link = invited(play)
    north = play(url=link, before="Math.random = null;", **DESKTOP)
    system = bidtree.load(write(tmp_path / "ours.py", practice.SYSTEM))
    seen = set()
    for number in range(1, 6):
        own = []
        for player in (north, south):
            expect(player.page.locator("h2")).to_have_text(f"Board {number}")
            own += player.hands()
            assert player.page.locator(".auction").count() == 0
            player.press("Show both hands")
        assert north.hands() == south.hands() == own
        assert not any(set(a) & set(b) for a, b in zip(*(x.split(".") for x in own), strict=True))
        assert north.auction() == south.auction()
        opening = system.find(south.auction().split()[0])
        assert any(opening in system.choices("", hand) for hand in own)
        seen.add(tuple(own))
        north.press("Next")
        south.press("Next")
    assert len(seen) == 5
    assert north.text(".warning") == ""


def test_partner_pastes_the_link_into_their_own_copy(play, practice_url, tmp_path):
    south, link = invited(play)
    copy = shutil.copy(practice_url.removeprefix("file://"), tmp_path / "from the post.html")
    north = play("#mode=partner", url=copy.as_uri())
    north.page.get_by_label("Or paste partner’s link").fill(link)
    assert north.text(".facts").startswith("You are North")
    south.press("Show both hands")
    assert north.hands() == south.hands()[:1]


def test_a_link_from_another_build_says_so(play, tmp_path):
    _, link = invited(play)
    other = practice.build(tmp_path, practice.SYSTEM.replace("6-9", "6-10"))
    assert "another version" in play("#" + link.partition("#")[2], url=other).text(".warning")


def test_a_board_tells_what_the_opponents_do(play):
    south = play("#mode=partner&part=branch:1N-(2S)")
    south.press("Deal boards")
    assert south.text(".trail").startswith("2♠ ")
    assert "1NT" not in south.text("main")


def test_it_follows_the_readers_language_and_notation(play):
    chosen = """localStorage.setItem("bidtree.settings", '{"locale": "fr", "letters": true}');"""
    player = play(GAME, before=chosen)
    assert player.text("h2") == "Votre enchère ?"
    assert player.auction().endswith("1SA Passe ?")
    assert not set(player.hands()[0]) & set("KQJ")
    player.bid("2D")
    assert "2K transfer, 5+C" in player.text(".answer")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious_and_nothing_overflows(play, theme):
    player = play(GAME, color_scheme=theme, viewport={"width": 320, "height": 640})

    def check(selector):
        player.page.wait_for_selector(selector)
        assert serious(player.page) == []
        assert player.page.evaluate("document.documentElement.scrollWidth") == 320

    check(".calls")
    player.bid("2N")
    check(".verdict")
    player.press("What does it mean?")
    player.press("Show the meaning")
    check(".revealed")
    player.press("Bid with partner")
    player.press("Deal boards")
    check(".invitation")
    player.press("Show both hands")
    check(".both")
    player.press("Progress")
    check(".tallies")


def test_the_authors_text_stays_text(play, tmp_path):
    text = "</script><img src=x onerror=alert(1)>"
    code = f"with system({text!r}), section({text!r}):\n    bid('1N', {text!r}, announce={text!r})"
    player = play("#mode=mean", url=practice.build(tmp_path, code))
    player.press("Show the meaning")
    assert player.text(".revealed").count(text) == 2
    assert text in player.page.title()
    assert player.page.locator("img").count() == 0


def test_an_address_that_names_nothing_is_harmless(play):
    assert "nothing to ask" in play("#mode=mean&part=section:Gone").text("main")
    assert "Board 1" in play("#mode=partner&seed=%&board=-1&seat=W").text("main")
