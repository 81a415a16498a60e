"""On any two trees, the report accounts for exactly the meanings that a lookup finds different."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bidtree.history.compare.systems import compare
from bidtree.history.report.layout import Chapter, Report, overview
from bidtree.history.report.markdown import as_markdown
from bidtree.history.report.text import as_text
from bidtree.notation import English
from bidtree.rules.conditions import ALWAYS
from bidtree.site.report import as_html
from bidtree.tree.agreement import Agreement
from bidtree.tree.model import Row, System

MASKS = st.sampled_from([ALWAYS, 0x00FF, 0x0F0F, 0x5555])
MEANINGS = st.sampled_from([None, "", "weak", "strong", "strong"])
LEVELS = [("1C", "1D"), ("2C", "2D"), ("3C", "3D")]


def rows(draw, parent, when, depth):
    found = []
    for call in LEVELS[depth] if depth < len(LEVELS) else ():
        mask = draw(MASKS)
        for part in (when & mask, when & ~mask):
            meaning = part and draw(MEANINGS)
            if isinstance(meaning, str):
                auction = f"{parent.auction}-{call}" if parent else call
                row = Row(auction, call, "S", Agreement(meaning), part, parent)
                row.items = rows(draw, row, part, depth + 1)
                found.append(row)
    return found


@st.composite
def systems(draw):
    return System("Any", items=rows(draw, None, ALWAYS, 0))


def meanings(system):
    return {
        (row.auction, bit): row.meaning
        for row in system.walk()
        for bit in range(16)
        if row.when >> bit & 1 and row.meaning
    }


def reported(entries):
    """Each auction that an entry names, where, and whether that covers its continuations."""
    for entry in entries:
        yield from reported(entry.consequences)
        for case in entry.cases:
            change = case.example
            is_whole = (
                bool(change.branch or change.were or change.are)
                or change.is_carried
                or change.edits[0].what == "when"
            )
            for place in case.places:
                for auction in filter(None, (place.auction, place.other)):
                    yield auction, place.when, is_whole


@settings(max_examples=150)
@given(systems(), systems())
def test_no_difference_is_missed_and_none_is_invented(old, new):
    before, after = meanings(old), meanings(new)
    differing = {key for key in before | after if before.get(key) != after.get(key)}
    changes = compare(old, new)
    places = list(reported(changes.entries))
    for auction, bit in differing:
        assert any(
            when >> bit & 1 and (auction == head or (is_whole and auction.startswith(head)))
            for head, when, is_whole in places
        )
    for auction, when, is_whole in places:
        assert is_whole or all((auction, bit) in differing for bit in range(16) if when >> bit & 1)
    report = Report("Any", "Two trees", [Chapter(changes)])
    shown = as_html(report, English).count('<p class="kind">')
    assert as_markdown(report, English).count("- **") >= shown >= len(changes.entries)
    assert as_text(report, English).count("\n\n") == len(changes.entries) + bool(overview(changes))


@settings(max_examples=50)
@given(systems(), st.randoms())
def test_order_is_no_agreement(system, random):
    def shuffled(items):
        copies = [
            Row(r.auction, r.call, "S", r.says, r.when, items=shuffled(r.items)) for r in items
        ]
        random.shuffle(copies)
        return copies

    assert not compare(system, System("Any", items=shuffled(system.items)))
