import json
from contextlib import suppress

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bidtree
from bidtree.loading.discovery import discover
from bidtree.tree.from_json import from_json
from bidtree.tree.to_json import to_json
from support.core import ROOT, compiled

SCHEMA = json.loads((ROOT / "docs/tree.schema.json").read_text(encoding="utf-8"))
FROZEN = ROOT / "tests/frozen/tree-1.json"
EXAMPLES = discover([ROOT / "systems"])


@pytest.mark.parametrize("path", [*EXAMPLES, FROZEN], ids=lambda path: path.name)
def test_json_round_trips_to_the_same_bytes_and_names_no_path(path):
    text = to_json(bidtree.load(path))
    assert to_json(from_json(text, "copy.json")) == text == to_json(bidtree.load(path))
    assert str(ROOT) not in text


@pytest.mark.parametrize("path", [ROOT / "systems/fantunes", FROZEN], ids=lambda path: path.name)
def test_json_fits_the_schema(path):
    jsonschema.validate(json.loads(to_json(bidtree.load(path))), SCHEMA)


def test_the_schema_refuses_a_call_that_is_not_canonical():
    row = {"auction": "1NT", "bidder": "S", "meaning": ""}
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"format": 1, "name": "Ours", "tree": [row]}, SCHEMA)


def test_one_changed_meaning_is_one_readable_line(tmp_path):
    code = "bid('1N', '15-17'); bid('1N-2C', {!r}); bid('1N-2D', '5+H')"
    old, new = (to_json(compiled(tmp_path, code.format(each))) for each in ("Stayman", "4+S"))
    assert set(new.splitlines()) - set(old.splitlines()) == {
        '{"auction": "1N-2C", "bidder": "N", "meaning": "4+♠"},'
    }


def test_format_1_still_opens_whole():
    system = bidtree.load(FROZEN)
    assert (system.name, system.author, system.base) == ("Frozen", "North and South", "Base")
    assert system.find("1N", 3, "none").meaning == "14-16"
    assert system.find("1N-(2C)-X").origin == "1N-2C"
    assert json.loads(to_json(system))["tree"] == json.loads(FROZEN.read_bytes())["tree"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_that_an_editor_saved_again_still_opens(tmp_path, encoding):
    text = json.dumps(json.loads(FROZEN.read_bytes()), indent=4, sort_keys=True)
    (tmp_path / "saved.json").write_text(text, encoding=encoding)
    assert auctions_of(tmp_path / "saved.json") == auctions_of(FROZEN)


def auctions_of(path):
    return [(row.auction, row.meaning, row.when) for row in bidtree.load(path).walk()]


def test_a_newer_format_is_refused_with_advice_to_upgrade(tmp_path):
    (tmp_path / "new.json").write_text('{"format": 3, "anything": []}')
    with pytest.raises(bidtree.BuildError, match=r"(?s)has format 3.*upgrade bidtree"):
        bidtree.load(tmp_path / "new.json")


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ('{"auction": "1N-1C"}', "1♣ is insufficient after 1NT"),
        ('{"auction": "1N-2C-2D"}', "is not one canonical call more than a row above it"),
        ('{"auction": "1N-<script>x</script>"}', "is not one canonical call more"),
        ('{"auction": "1N"}', "1N has two rows for one seat and vulnerability"),
        ('{"auction": "2C", "meaning": 7}', '"meaning" must be a string'),
        ('{"auction": "2C", "bidder": "<b>"}', 'the bidder of 2C must be "S"'),
        ('{"auction": "2C", "when": [{"seat": [5]}]}', '"when" must be a list like'),
        ('{"auction": "2C", "maening": "x"}', "a row has no field 'maening'"),
        ('{"in": "2C", "note": "x"}', "this does not follow the row '2C'"),
        ('{"in": "", "end": "Slams"}', "this is no row, note, pointer"),
        ('{"auction": "2C",, }', "the JSON is damaged"),
    ],
)
def test_damage_is_reported_at_its_line(item, message):
    text = f'{{"format": 1, "name": "x",\n"tree": [\n{{"auction": "1N"}},\n{item}\n]}}'
    with pytest.raises(bidtree.BuildError) as failure:
        from_json(text, "ours.json")
    (found,) = failure.value.diagnostics
    assert (found.file, found.line, message in found.message) == ("ours.json", 4, True)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=4) | st.just("1N"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("seat"), inner),
    max_leaves=4,
)


@settings(max_examples=300)
@given(st.data())
def test_any_wrong_value_gives_a_diagnostic_or_a_sound_tree(data):
    document = json.loads(FROZEN.read_bytes())
    part = data.draw(st.sampled_from([document, *document["tree"], *document["removed"]]))
    part[data.draw(st.sampled_from([*part, "when"]))] = data.draw(VALUES)
    with suppress(bidtree.BuildError):
        text = to_json(from_json(json.dumps(document), "ours.json"))
        assert to_json(from_json(text, "again.json")) == text


def test_format_2_opens_whole():
    path = FROZEN.with_name("tree-2.json")
    system = bidtree.load(path)
    assert json.loads(to_json(system)) == json.loads(path.read_bytes())
    asked = ["1C 1H (2S) X", "1D (1H) X", "1S 2N 4N 5C", "1D (1S) 2N", "1N 5N"]
    assert [row and row.meaning for row in map(system.find, asked)] == [
        "penalty", "takeout of ♥", "1 or 4 key cards", None, None,
    ]  # fmt: skip
    assert system.find("1D (1S) 2N", seat=3).meaning == "the minors"
    assert system.find("1D (1H) X", vul="us") is None
    assert [row.call for row in system.choices("", "AKJ32.K4.QJ2.T93")] == ["1N", "1S"]
    assert not system.find("1S").allows("AKJ32.KQ5432.2.3")
    assert system.find("1S 2N 3C").promise == "0-7 HCP"
