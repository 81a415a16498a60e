"""Paper says each thing once, and loses nothing."""

import re
from functools import cache

import pytest

from bidtree import anywhere, bid, convention, note, section, system, system_on, when
from bidtree.rules.calls import BIDS
from bidtree.rules.conditions import situation
from support import booklet, viewer
from support.examples import example
from support.schemes import RandomSystem

SITUATIONS = [1 << bit for bit in range(16)]


def lines(reader, kind="line"):
    return [line["words"] for line in booklet.Paper(reader).lines if kind in line["classes"]]


def meanings(said, depth=99):
    return {auction: says[0] for auction, says in said.items() if len(auction) <= depth}


@convention("Control ask")
def control_ask():
    with bid("+1", "asks for controls"):
        for step, controls in enumerate(("0-2", "3", "4", "5+"), 1):
            bid(f"+{step}", f"{controls} controls")


@cache
def relays():
    with system("Relays") as notes:
        for opening in range(10):
            with bid(BIDS[opening], f"opening {opening}"):
                for step in range(1, 6):
                    with bid(f"+{step}", "relay"), bid("+1/+2/+3/+4", "a shape"):
                        control_ask()
    return viewer.compiled(notes)


@pytest.mark.parametrize("name", ["sayc", "fantunes", "partnership", "heeman"])
def test_the_references_give_back_every_row_of_an_example(read, name):
    reader = read(notes=example(name))
    paper = booklet.Paper(reader)
    for where, said in booklet.on_screen(reader, [SITUATIONS[0], SITUATIONS[11]]).items():
        assert paper.expanded(where) == said


@pytest.mark.parametrize("seed", range(8))
def test_the_references_give_back_every_row_of_a_random_system(read, seed):
    reader = read(notes=RandomSystem(seed).system)
    whole = booklet.on_screen(reader, SITUATIONS)
    paper = booklet.Paper(reader)
    assert paper.references
    for where in SITUATIONS:
        assert paper.expanded(where) == whole[where]

    reader.ui("seat").select_option(label="3rd seat")
    reader.ui("depth").select_option("5")
    paper = booklet.Paper(reader)
    for where in SITUATIONS[8:12]:
        assert meanings(paper.expanded(where, depth=5)) == meanings(whole[where], depth=5)


def test_an_ask_in_200_auctions_is_printed_once(read):
    reader = read(notes=relays())
    text = "".join(booklet.pages(reader))
    assert text.count("0-2controls") == 1
    references = lines(reader, "reference")
    assert len(references) == 199
    assert references[0] == "1♣–1♦–1♠–1NT Control ask: as 1♣–1♦–1♥–1♠, step for step"


def test_a_branch_printed_alone_has_the_scheme_in_full(read):
    reader = read("#2H-2S", notes=relays())
    reader.button("Only this branch").click()
    where = situation(1, "none")
    said = booklet.on_screen(reader, [where])[where]
    branch = {auction: said[auction] for auction in said if auction[:2] in {("2♥",), ("2♥", "2♠")}}
    assert booklet.Paper(reader).expanded(where) == branch
    assert "".join(lines(reader)).count("0-2 controls") == 1


def test_a_copy_lists_only_its_differences(read):
    with system("Copies") as notes, bid("1N", "15-17"):
        for call in BIDS[5:12]:
            bid(call, f"meaning {BIDS.index(call)}")
        with bid("(X)", "penalty"):
            system_on("1N", without=["2S"])
            bid("2N", "both minors")
    assert lines(read(notes=notes))[-2:] == [
        "1NT–(X) continue as after 1NT, but not 2♠, except as below",
        "1NT–(X)–2NTboth minors",
    ]


def test_fantunes_has_each_opening_once(read):
    paper = booklet.Paper(read(notes=example("fantunes")))
    openings = [line for line in paper.lines if "opening" in line["classes"]]
    calls = [line["head"][0] for line in openings]
    assert (
        len(calls) == len(set(calls)) == len({row.auction for row in example("fantunes").children})
    )
    assert [badge for badge, _ in openings[0]["meanings"]] == ["1st/2nd seat", "3rd/4th seat"]


def test_continuations_that_differ_much_keep_a_branch_each(read):
    with system("Two twos") as notes:
        with when(seat=(1, 2)), bid("2H", "weak"):
            bid("2N/3C", "asks")
        with when(seat=(3, 4)), bid("2H", "sound"):
            bid("2N/3C", "natural")
    assert lines(read(notes=notes)) == [
        "2♥ 1st/2nd seat weak 3rd/4th seat sound",
        *("2♥ 1st/2nd seat", "2NTasks 3♣asks", "2♥ 3rd/4th seat", "2NTnatural 3♣natural"),
    ]


def test_a_variable_notrump_has_two_structures_and_a_copy_refers_to_its_own(read):
    with system("Variable") as notes:
        with when(seat=(1, 2)), bid("1N", "10-13"):
            bid("2C", "asks")
            bid("2C-2D", "no major")
            bid("2C-2D-2H/2S/2N", "invites")
        with when(seat=(3, 4)), bid("1N", "15-17"):
            bid("2C", "Stayman")
            bid("2C-2D", "no major")
            bid("2C-2D-3H/3S/3N", "forces")
            bid("2C-2H/S", "four")
        with bid("(1C) 1N", "15-18"):
            system_on("1N", seat=3)
    reader = read(notes=notes)
    for anchor in ("2C", "2C-2D"):
        link = reader.row(f"(1C)-1N-{anchor}").locator("a.origin").get_attribute("href")
        assert link == f"#1N-{anchor}~3none"
    printed = lines(reader)
    assert "1NT 1st/2nd seat" in printed
    assert printed[-1].startswith("(1♣)–1NT continue as after 1NT 3rd/4th seat")


def test_sayc_fits_18_pages_which_are_numbered(read):
    reader = read(notes=example("sayc"))
    pages = booklet.pages(reader)
    assert len(pages) <= 18
    assert all(f"{number}/{len(pages)}" in page for number, page in enumerate(pages, 1))
    assert "Contents1Oneofaminor" in pages[0]
    links = reader.page.eval_on_selector_all(".paper a[href^='#']", "all => all.map(a => a.hash)")
    ids = reader.page.eval_on_selector_all(".paper [id]", "all => all.map(line => '#' + line.id)")
    assert set(links) == set(ids)
    wide = '--serif: "DejaVu Serif", Verdana; --sans: "DejaVu Sans", Verdana'
    reader.page.add_style_tag(content=f":root {{ {wide} }}")
    assert len(booklet.pages(reader)) <= 18


def test_general_rules_stand_together_and_their_places_point_to_them(read):
    with system("Rules") as notes:
        with section("Doubles"), anywhere("... (1x)"):
            bid("X", "takeout")
        with section("Openings"), bid("1C", "strong"), anywhere("... (2x)"):
            bid("X", "penalty")
        with section("Leads"):
            note("Fourth highest, as after [1C](#1C).")
    [page] = booklet.pages(read(notes=notes))
    assert re.search(
        "1Openings.*strong.*Generalrule§3.2.*2Leads.*asafter1♣§1.*"
        r"3Generalrules.*3.1Doubles.*takeout.*3.21♣–...justafter\(2x\).*penalty",
        page.partition("Contents")[2],
    )


def test_depth_applies_until_the_reader_unfolds_more(reader):
    reader.ui("depth").select_option("2")
    [page] = booklet.pages(reader)
    assert "Depth2" in page
    assert "Stayman" in page
    assert "nomajor" not in page
    reader.call("1N-2C").click()
    assert "nomajor" in "".join(booklet.pages(reader))


@pytest.mark.parametrize("name", ["sayc", "fantunes"])
def test_the_summary_is_one_sheet_of_openings_and_first_responses(read, name):
    reader = read(notes=example(name), before="window.print = () => {}")
    reader.ui("open-menu").click()
    reader.button("Print a summary").click()
    where = situation(3, "us")
    assert booklet.Paper(reader).expanded(where) == {
        auction: (meanings, set())
        for auction, (meanings, _) in booklet.on_screen(reader, [where])[where].items()
        if len(auction) <= 2 and not any(call[0] in "(…" for call in auction)
    }
    assert len(booklet.pages(reader, "Letter")) == 1
    assert len(booklet.pages(reader)) > 1
