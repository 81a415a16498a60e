"""The audit's findings, its figures, its command and its page."""

import random

import pytest
from axe_playwright_python.sync_playwright import Axe

from bidtree.cli.main import main
from bidtree.hands import cells, share
from bidtree.hands.audit import audit, wording
from bidtree.hands.frequencies import chance_of, openings, together
from bidtree.hands.places import Place, turn_of, walk
from bidtree.rules.auctions import split
from bidtree.rules.calls import BIDS
from bidtree.rules.conditions import ALWAYS, condition, situation
from support import viewer
from support.core import compiled, write

STRONG_CLUB = """
with system("Club <b>"):
    with bid("1C", "16+, forcing", alert=True):
        bid("1D", "0-7")
        bid("1M", "8+, 5+M")
        bid("2m", "8+, 5+m")
        bid("1N", "8+ balanced")
    bid("1D", "11-15, no 5-card major, at most 5♣")
    bid("1M", "11-15, 5+M")
    bid("2C", "11-15, 6+♣")
"""


def found(folder, body, kind, **options):
    code = 'with system("Ours"):\n' + "".join(f"    {line}\n" for line in body.splitlines())
    entries = audit(compiled(folder, code), everything=True, **options).entries
    return [each for each in entries if each.kind == kind and each.spots[0].row]


def auctions(entries):
    return sorted(spot.row.auction for each in entries for spot in each.spots)


def test_a_strong_club_with_no_bid_for_4441_is_caught_and_the_edit_mends_it(tmp_path):
    system = compiled(tmp_path, STRONG_CLUB)
    [entry] = audit(system).entries
    assert (entry.kind, entry.spots[0].where.line) == ("No bid", 3)
    assert entry.account.hands == ["8+ HCP, any 4441"]
    assert not any(row.allows(entry.account.example) for row in system.find("1C").children)
    edit = wording.code(entry.account.edit, system)
    assert edit == 'bid("2H", "8+ HCP, any 4441")'
    mended = STRONG_CLUB.replace('bid("1D", "0-7")', f'bid("1D", "0-7"); {edit}')
    assert audit(compiled(tmp_path, mended, "mended.py")).entries == []


def test_a_hole_is_told_without_the_points_that_would_have_opened_otherwise(tmp_path):
    body = """
bid("1N", "14-16 balanced")
with bid("1C", "11-19 balanced"), bid("1H", "6+, forcing"):
    bid("1N", "11-13")
    bid("2N", "18-19")
prefer("1N")
"""
    [hole] = found(tmp_path, body, "No bid")
    assert hole.account.hands == ["17 HCP"]
    assert hole.account.advice.startswith("Widen a row (2NT comes nearest)")


def test_overlaps_are_counted_alike_whether_listed_or_not(tmp_path):
    code = """
with system("Ours"):
    with bid("1M", "12+, 5+M"):
        bid("1N", "6-10")
        bid("2m", "10+, 4+m")
"""
    system = compiled(tmp_path, code)
    report = audit(system)
    assert report.counts == audit(system, everything=True).counts
    assert report.counts["Two bids"] == 3


def test_no_term_is_offered_for_a_bare_figure(tmp_path):
    system = compiled(tmp_path, 'bid("1C", "4+")\nbid("1D", "hazy")')
    assert audit(system).unread == [("hazy", 1)]


def complete(chance, rank=-1, auction=(), hands=((0, 37), (0, 37))):
    """Each auction with its meaning: the answers to a force divide up the player's range."""
    (low, high), partners = hands
    cuts = range(low + 1, min(high, 15) + 1)
    starts = [low, *sorted(chance.sample(cuts, min(len(cuts), 2)))]
    for step, span in enumerate(zip(starts, [*(n - 1 for n in starts[1:]), high], strict=True), 1):
        here, goes_on = (*auction, BIDS[rank + step]), len(auction) < 3
        yield here, "-".join(map(str, dict.fromkeys(span))) + " HCP" + ", forcing" * goes_on, span
        if goes_on:
            yield from complete(chance, rank + step, here, (partners, span))


@pytest.mark.parametrize("seed", range(4))
def test_a_complete_system_has_no_finding_and_each_planted_hole_is_found(tmp_path, seed):
    chance = random.Random(seed)
    rows = list(complete(chance))

    def audited(rows, name):
        def block(calls, meaning):
            row = f'bid("{calls[-1]}", "{meaning}")'
            return "    " * len(calls) + (f"with {row}:\n" if "forcing" in meaning else f"{row}\n")

        code = 'with system("Ours"):\n' + "".join(block(*row[:2]) for row in rows)
        system = compiled(tmp_path, code, name)
        return system, audit(system, everything=True).entries

    assert audited(rows, "whole.py")[1] == []
    holes = chance.sample([row for row in rows if len(row[0]) > 1], 6)
    planted = [
        (calls, meaning + ", at most 4♠" * ((calls, meaning, span) in holes), span)
        for calls, meaning, span in rows
    ]
    _, entries = audited(planted, "holes.py")
    # A hand with five spades never comes past this player's earlier hole.
    gone = {calls for calls, _, _ in holes}
    assert set(auctions(entries)) == {"-".join(each[:-1]) for each in gone if each[:-2] not in gone}
    for entry in entries:
        row, hand = entry.spots[0].row, entry.account.example
        assert not any(each.allows(hand) for each in row.children)
        assert all(each.allows(hand) for each in row.trail()[-2::-2])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('with bid("1C", "16+"):\n bid("1D", "0-7")', []),
        ('with bid("1C", "16+"):\n bid("1D", "6-7 HCP")\n bid("P", "0-5")', ["1C"]),
        ('with bid("1C", "16+, forcing"):\n bid("1D", "0-7")\n bid("1H", "natural")', []),
        ('with bid("1C", "16+, forcing"):\n bid("1D", "0-7")\n bid("<new suit>", "8+")', []),
        ('with bid("1C", "16+, forcing"):\n bid("1D", "0-24")', []),
        ('with bid("1C", "16+, forcing"):\n bid("4N", "asks for aces", shows="20+")', []),
        ('with bid("1C", "16+, forcing"), bid("(1S)"):\n bid("X", "5-7")', []),
        (
            'with bid("1C", "16+, forcing"):\n bid("1D", "0-7")\n'
            'with anywhere():\n bid("2N", "8+")',
            [],
        ),
        ('bid("1C", "16+, forcing")\nwith anywhere("1C"):\n bid("2N", "8+")', ["1C"]),
        (
            'bid("1C", "16+")\nwith anywhere("1C (2H)"), bid("X", "8+, forcing"):\n'
            ' bid("2S", "4+♠")',
            ["1C-(2H)-X"],
        ),
        (
            'with bid("1C", "16+"), bid("1D", "0-7, forcing"):\n bid("1H", "16-21")\n'
            'bid("2C", "22+")',
            [],
        ),
        (
            'with bid("1C", "16+"), bid("1D", "0-7, forcing"):\n bid("1H", "16-21")\n'
            'bid("2C", "22+")\nprefer("1C")',
            ["1C-1D"],
        ),
        ('with bid("1C", "16+, zippy"), bid("1D", "0-7, forcing"):\n bid("1H", "16-21")', []),
        (
            'with bid("1N", "15-17"), bid("2N", "puppet"), bid("3C", "forced"):\n bid("P", "6+♣")',
            [],
        ),
    ],
)
def test_no_bid_only_where_it_is_sure(tmp_path, body, expected):
    assert auctions(found(tmp_path, body, "No bid")) == expected


def test_a_hole_that_honours_decide_is_named_by_its_figure(tmp_path):
    body = 'with bid("4N", "0-10, forcing"):\n bid("5C", "0 or 4 aces")\n bid("5D", "1 or 3 aces")'
    [entry] = found(tmp_path, body, "No bid")
    assert entry.account.hands == ["2 aces"]
    assert str(entry.account.example).count("A") == 2


def test_each_situation_is_audited_and_like_ones_only_once(tmp_path):
    body = (
        'with bid("1C", "16+, forcing"):\n bid("1D", "0-7")\n'
        ' with when(seat=[1, 2]):\n  bid("1H", "8+")\n with when(seat=[3, 4]):\n  bid("1H", "9+")'
    )
    [entry] = found(tmp_path, body, "No bid")
    assert (entry.spots[0].when, entry.account.example.hcp) == (condition([3, 4]), 8)
    assert found(tmp_path, body, "No bid", when=condition([1])) == []
    assert [place.when for place in walk(compiled(tmp_path, STRONG_CLUB, "club.py"))] == [
        ALWAYS
    ] * 2


def test_the_same_finding_in_many_auctions_is_one_entry_and_the_commonest_is_first(tmp_path):
    body = (
        'with bid("2C", "22+, forcing"):\n bid("2D", "0-7")\n'
        'with bid("1M", "12-21, 5+M, forcing"):\n bid("1N", "0-11")'
    )
    assert [auctions([each]) for each in found(tmp_path, body, "No bid")] == [["1H", "1S"], ["2C"]]
    assert auctions(found(tmp_path, body, "No bid", turns=split("2C"))) == ["2C"]


@pytest.mark.parametrize(
    ("body", "kind", "expected"),
    [
        ('bid("1H", "7+♥, 7+♠")', "Impossible", ["1H"]),
        (
            'with bid("1N", "15-17"), bid("2C", "asks"):\n bid("2D", "18+")',
            "Impossible",
            ["1N-2C-2D"],
        ),
        ('with bid("2C", "23+"):\n bid("2D", "18+")\n bid("2H", "17+")', "Impossible", ["2C-2D"]),
        ('with bid("4S", "8+♠"):\n bid("5S", "6+♠")\n bid("6S", "5+♠")', "Impossible", ["4S-5S"]),
        ('bid("2C", "23+")\nwith anywhere():\n bid("7N", "20+")', "Impossible", []),
        ('bid("P", "0-11")\nwith bid("1S", "12+"):\n bid("2N", "13+")', "Impossible", []),
        ('bid("1N", "15-17", announce="12 to 14")', "Drift", ["1N"]),
        ('bid("1N", "14-17", announce="15 to 17")', "Drift", ["1N"]),
        ('bid("1N", "(14)15-17", announce="15 to 17")', "Drift", []),
        ('bid("1N", "15-17", shows="14-16 balanced")', "Drift", ["1N"]),
        ('bid("1S", "11-15, 5+♠", shows="5+♠")', "Drift", []),
        ('bid("1S", "11-15, 5+♠", shows="and at most 4♠")', "Drift", ["1S"]),
        ('bid("2D", "transfer, 5+♠", announce="hearts")', "Drift", ["2D"]),
        ('bid("2D", "transfer, 5+♥", announce="hearts")', "Drift", []),
        ('with bid("1C", "16+"):\n bid("1M", "5+M")', "Two bids", ["1C"]),
        ('with bid("1C", "16+"):\n bid("1M", "5+M")\n prefer("1S")', "Two bids", []),
        ('with bid("1C", "16+"):\n bid("1H", "1 ace")\n bid("1S", "2 aces")', "Two bids", []),
        ('with bid("1C", "16+"):\n bid("3m", "preemptive")', "Two bids", []),
        ('with bid("1C", "16+"):\n bid("1M", "6+M, or 4+♣ as well")', "Two bids", []),
        ('bid("1C", "16+, forcing")', "Dead end", ["1C"]),
        ('bid("1C", "16+, forcing")\nwith anywhere("1C"):\n bid("1D", "waiting")', "Dead end", []),
        ('bid("1C", "usually 7♥, usually 7♠, forcing")', "Dead end", ["1C"]),
        ('bid("3N", "25+, game forcing")', "Dead end", []),
    ],
)
def test_the_other_findings(tmp_path, body, kind, expected):
    assert auctions(found(tmp_path, body, kind)) == expected


def test_frequencies(tmp_path):
    system, first = compiled(tmp_path, STRONG_CLUB), situation(1, "none")
    shares = {each.row.call: each.frequency for each in openings(system, first)}
    assert shares["1C"] == (pytest.approx(share("16+")), True)
    assert sum(each.share for each in shares.values()) == pytest.approx(share("11+"))
    chance, every = random.Random(1), [4, 3, 2, 1] * 4 + [0] * 36
    deals = [chance.sample(every, 26) for _ in range(20_000)]
    seen = sum(sum(deal[:13]) >= 16 and sum(deal[13:]) <= 7 for deal in deals) / len(deals)
    place = Place.start(system, first)
    for row in system.find("1C-1D").trail():
        place = place.after(place.bidding.after(turn_of(row)))
    assert chance_of(place) == pytest.approx(seen, rel=0.1)
    assert together(cells.with_points(21, 37), cells.with_points(20, 37)) == 0


def test_the_command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "club.py", STRONG_CLUB + '    bid("2N", "zippy")\n    prefer("1C")\n')
    assert main(["audit", "club.py", "1P", "--strict", "--locale", "fr"]) == 0
    assert "Only 1♠." in capsys.readouterr().out
    assert main(["audit", "club.py", "--strict"]) == 1
    text = capsys.readouterr().out
    assert "club.py:3: No bid after 1♣" in text
    assert "1♣ 9.76%" in text
    assert 'term("zippy", "")' in text
    assert "Two bids" not in text
    assert main(["audit", "club.py", "--all"]) == 0
    assert "Two bids after 1♣" in capsys.readouterr().out
    assert main(["audit", "club.py", "7N"]) == 2
    (tmp_path / "mine.html").write_text("mine")
    for out in ("club.py", "mine.html", "."):
        assert main(["audit", "club.py", "-o", out]) == 2
    assert (tmp_path / "mine.html").read_text() == "mine"
    for out in ("audit.txt", "audit.html") * 2:
        assert main(["audit", "club.py", "-o", out]) == 0
    assert (tmp_path / "audit.txt").read_text("utf-8") == text


@pytest.mark.parametrize(("scheme", "device"), [("light", viewer.PHONE), ("dark", viewer.DESKTOP)])
def test_the_page(tmp_path, monkeypatch, new_page, scheme, device):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "club.py", STRONG_CLUB.replace('bid("2C", "11-15, 6+♣")', ""))
    assert main(["audit", "club.py", "--all", "-o", "audit.html"]) == 0
    page = new_page(color_scheme=scheme, **device)
    page.goto((tmp_path / "audit.html").as_uri())
    assert page.inner_text("h1") == "Club <b>: audit"
    entry = page.locator("article", has_text="any 4441")
    assert entry.locator("h3 a").get_attribute("href") == "output/club.html#1C"
    assert entry.locator(".hand b-r").count() == 4
    assert page.locator(".bar").count() == 4
    assert page.locator(".grid .hole").count() >= 1
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert Axe().run(page).response["violations"] == []


def test_a_rules_pattern_name_is_no_unknown_word(tmp_path, capfd):
    code = 'with anywhere("... (2x)"): bid("X", "12+, at most two cards in x")'
    main(["audit", str(write(tmp_path / "ours.py", code))])
    assert "100% read whole (1)" in capfd.readouterr().out


def test_a_hole_in_the_openings_of_every_seat_is_one_entry_with_a_call_free_in_all(tmp_path):
    notes = """
bid("1C", "16+")
bid("1D", "11-15, 2+D")
bid("1M", "11-15, 5+M")
with when(we_vul=True): bid("1N", "14-15 balanced")
with when(seat=3): bid("2C", "5-10, 6C")
"""
    [hole] = audit(compiled(tmp_path, notes)).entries
    assert (len(hole.spots), hole.account.edit.calls) == (1, ("2D",))
    assert hole.often.endswith("of all hands")


def test_an_opening_of_which_only_a_word_of_judgement_was_read_has_no_frequency(tmp_path):
    system = compiled(tmp_path, 'bid("1N", "15-17 balanced")\nbid("4C", "PRE, ragged 8+M")')
    notrump, namyats = openings(system, situation(1, "none"))
    assert (notrump.frequency.percent, namyats.frequency) == ("4.87%", None)


def test_one_seat_spares_the_rows_that_are_meant_for_an_unpassed_hand(tmp_path):
    body = """
bid("P", "0-11")
with bid("1S", "12-21, 5+♠"):
    bid("2N", "13+")
    with when(passed=True):
        bid("3C", "14+")
with anywhere("1S"):
    bid("3N", "16-18")"""
    entries = found(tmp_path, body, "Impossible", when=situation(3, "none"))
    assert auctions(entries) == ["1S-3C"]
