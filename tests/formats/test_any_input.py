"""Whatever a reader is given, it answers with a system or with diagnostics."""

import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bidtree
from bidtree.compiler.compile import compile_source
from bidtree.compiler.written import Source
from bidtree.formats.read import FORMATS, ReadOptions, read_document
from bidtree.formats.write import TARGETS, export
from bidtree.formats.write.python import in_the_language
from support.formats import SITUATIONS, Extension, agreements, as_python_files, imported, write

LABELS = "1C 1H 1N 2C 2H 3S 4N 1m 1M 2M 2m 3oM 2X 2y 3Z 2red 3CD 2S/3H 3N/game 1step P D R any"
label = st.sampled_from(LABELS.split()).flatmap(lambda x: st.sampled_from([x, x, f"({x})"]))
sequence = st.lists(label, min_size=1, max_size=3).map("-".join)
meaning = st.sampled_from(["", "", "a", "b", "5+M", "6+X", "short oM, x", "!F"])
row = st.builds(
    "{}{} = {}".format, st.sampled_from(["", " ", "  ", "   "]), label | sequence, meaning
)
other = st.sampled_from(
    ["", "", "#SEAT 34", "#SEAT 3", "#SEAT 0", "#VUL Y0", "#VUL 00", "* A", "** 1N-2C"]
)
plausible_bml = st.lists(row | row | other | sequence.map("{}-".format), max_size=14).map("\n".join)

calls = st.sampled_from(["1C", "1N", "2H", "3S", "--", "--", "Db", "Rd", "__", "[12]D"])
record = st.builds("{},{},{}".format, st.lists(calls, max_size=5).map("".join), calls, meaning)
option = st.sampled_from(["Option", "Option,a@v", "Option,b@1@3@N", "- 2C item", "+,2H,c"])
plausible_alerts = st.lists(record | record | option, max_size=10).map("\n".join)

node = st.recursive(
    st.just([]),
    lambda below: st.lists(
        st.fixed_dictionaries(
            {
                "bid": label | sequence | st.sampled_from(["3RD AND 4TH SEAT", "Notes:", ""]),
                "by": st.sampled_from("SWNE"),
                "meaning": meaning,
                "explanation": meaning,
                "nextBids": below,
            }
        ),
        max_size=4,
    ),
    max_leaves=10,
)
plausible_json = node.map(lambda nodes: json.dumps({"nextBids": nodes}))

SCRAPS = [
    *(
        "#CUT k",
        "#ENDCUT",
        "#COPY k",
        "#PASTE k",
        " a=b",
        "#INCLUDE ",
        "#SEAT ",
        "#+TITLE:",
        "#HIDE",
    ),
    *("\n", "\n", "\n  ", "\n\n", "\t", " = ", "1N", "2M", "P", "N: A K Q J", " :: ", "1. ", "//"),
    *("Option,", "Script,", "BBOalert", "@v", "@I", "&#", "--", '{"nextBids":[', '{"bid":', "]}"),
    *"()[]<>{}-;/!*|=#,\\\"'`_ ",
]
scraps = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=2), max_size=25).map("".join)
odd_json = st.recursive(
    st.none() | st.integers() | st.floats() | scraps,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["bid", "by", "meaning", "explanation", "nextBids"]), inner
        )
    ),
    max_leaves=12,
).map(lambda value: json.dumps({"name": "a", "nextBids": [value]}))


def check(data, name):
    """The Python builds to the same agreements, and every export can be written."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        path = write(folder / "in.txt", data)
        try:
            system, _ = as_python_files(path, folder, format=name)
        except bidtree.BuildError as refusal:
            assert refusal.diagnostics and all(each.file for each in refusal.diagnostics)
            return None
        assert agreements(bidtree.load(folder / "ours.py")) == agreements(system)
        exports = {to: export(system, to).text for to in TARGETS}
        Extension(exports["bboalert"])

        # The importer falls back on plain calls if its patterns go wrong, which they should not.
        passages = in_the_language(read_document(path, ReadOptions(name)), patterns=True)
        folded = Source(system.where, "a", body=[each for _, body in passages for each in body])
        assert agreements(compile_source(folded)) == agreements(system)
        return system, imported(folder / "back.bml", exports["bml"].encode()), exports


@pytest.mark.parametrize("name", FORMATS)
@given(data=st.binary(max_size=60) | (scraps | odd_json).map(str.encode))
def test_arbitrary_text_gives_only_diagnostics(name, data):
    check(data, name)


@pytest.mark.parametrize(
    ("name", "texts"),
    [("bml", plausible_bml), ("bboalert", plausible_alerts), ("bsac", plausible_json)],
    ids=FORMATS[:3],
)
@given(data=st.data())
def test_tangled_rows_keep_their_meanings_in_python_and_in_exports(name, texts, data):
    system, back, exports = check(data.draw(texts).encode(), name)
    extension = Extension(exports["bboalert"])
    rows = [row for row in system.walk() if row.ours and all(x.definite for x in row.trail())]
    for auction in list(dict.fromkeys(row.auction for row in rows if ":" not in row.auction))[:40]:
        for place in SITUATIONS[::3]:
            found, again = system.find(auction, *place), back.find(auction, *place)
            meaning = found.meaning if found else ""
            assert (again.meaning if again else "") == " ".join(meaning.split())
            assert bool(extension.explains(auction, *place)) == bool(meaning)
