"""The page reads auctions, finds rows and resolves links just as the Python does."""

import random

import pytest

from bidtree import bid, system, when
from bidtree.rules.auctions import readings
from bidtree.rules.calls import CALLS
from bidtree.rules.conditions import SEATS, VULS, situation
from bidtree.site.assets import script
from support import viewer
from support.examples import example

ODD = [
    *(
        "1n (x",
        "1n )",
        "( 1n : weak ) x",
        "1♥\ufe0f 2♣",
        "1n--2c",
        "1n 8c",
        "1n <new suit> 1c",
        "p",
    ),
    *("(p)", "p p p p", "p p p p 1c", "(p) p 1c", "p (p) (1c)", "1c p p p 1d", "1n(x)xx", "(1n:)"),
]


def passes():
    with system("Passes") as notes:
        bid("P", "0-10")
        with bid("1C", "clubs"):
            bid("(P)", "nothing to say")
            bid("1D", "diamonds")
        with bid("1H", "hearts"):
            with bid("(P:forcing)", "may be strong"):
                bid("1S", "spades")
            bid("P-(X)-XX", "strong")
        with when(seat=(3, 4)), bid("(1S)", "spades"):
            bid("X", "takeout")
    return viewer.compiled(notes)


def typed_auctions(notes):
    """The system's own auctions, each mangled as a reader might, and some at random."""
    chance = random.Random(3)
    rows = list(notes.walk())
    typed = list(ODD)
    for row in chance.choices(rows, k=250):
        calls = [each.label for each in row.trail()]
        bare = [each.call for each in row.trail()]
        typed += [row.auction, " ".join(bare), " p ".join(bare)]
        typed.append(
            chance.choice(["p ", "(p) ", "p p ", "p (p) p "])
            + " ".join(chance.choice([calls, bare]))
        )
        calls.insert(chance.randint(0, len(calls)), chance.choice(["P", "(P)", "X", "(X)", "2H"]))
        typed.append("-".join(calls))
    likely = [*CALLS[:13], "P", "P", "P", "X"]
    for _ in range(600):
        calls = chance.choices(likely, k=chance.randint(1, 6))
        theirs = chance.choice([0, 0.4])
        typed.append(" ".join(f"({call})" if chance.random() < theirs else call for call in calls))
    return sorted(set(typed))


@pytest.fixture(
    params=[viewer.sample, passes, lambda: example("fantunes")],
    ids=["sample", "passes", "fantunes"],
)
def both(request, read):
    """A system, and its page with the look-up modules loaded again for the test to call."""
    notes = request.param()
    page = read(notes=notes).page
    page.add_script_tag(content=f"const {{ linkReadings }} = {script('core/lookup.js')}")
    page.add_script_tag(content=f"const {{ lookup, targetOf }} = {script('viewer/outline.js')}")
    return notes, page


def test_readings_rows_and_links(both):
    notes, page = both
    typed = typed_auctions(notes)

    in_page = page.evaluate(
        """typed => typed.map(text => linkReadings(text).map(({turns, seats, legal}) =>
            [turns.map(({call, ours, tag}) => [call, ours, tag]), seats, legal]))""",
        typed,
    )
    for text, found in zip(typed, in_page, strict=True):
        expected = [
            [list(map(list, turns)), seats, legal] for turns, seats, legal in readings(text)
        ]
        assert found == expected, text

    chance = random.Random(4)
    cases = [(text, chance.choice(SEATS), chance.choice(VULS)) for text in typed * 2]
    in_page = page.evaluate(
        "cases => cases.map(([text, when]) => lookup.findWhole(linkReadings(text), when)?.row.id)",
        [(text, situation(seat, vul)) for text, seat, vul in cases],
    )
    for case, found in zip(cases, in_page, strict=True):
        row = notes.find(*case)
        assert found == (row and row.anchor), case
    assert len(set(in_page)) > 5

    links = [*typed, "Carding", "third and FOURTH seat", "Sign-offs", "nowhere", " "]
    in_page = page.evaluate("links => links.map(link => targetOf(link)?.id)", links)
    for link, found in zip(links, in_page, strict=True):
        target = notes.target(link)
        assert found == (target and target.anchor), link
