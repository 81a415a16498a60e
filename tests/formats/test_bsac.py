"""Reading the JSON of Bidding System As Code."""

import json

import pytest

import bidtree
from bidtree.cli.terminal import summary
from bidtree.formats.read import detect
from bidtree.text.plain import plain
from bidtree.tree.model import Note, Section
from support.formats import agreements, as_python_files, imported, meanings, warnings, write


def node(bid, by, meaning="", *below, **more):
    return {"bid": bid, "by": by, "meaning": meaning, "nextBids": list(below), **more}


@pytest.fixture
def bsac(tmp_path):
    def read(*nodes):
        text = json.dumps({"name": "Ours", "author": "Us", "nextBids": nodes}, indent=1)
        system, _ = as_python_files(write(tmp_path / "in.json", text.encode()), tmp_path)
        assert agreements(bidtree.load(tmp_path / "ours.py")) == agreements(system)
        return system

    return read


@pytest.mark.parametrize(
    ("label", "by", "auctions"),
    [
        ("2C", "N", ["1N-2C"]),
        ("2H", "W", ["1N-(2H)"]),
        ("2H", "E", ["1N-P-(2H)"]),
        ("(X) 2S", "N", ["1N-(X)-2S"]),
        ("(3D) Pass", "N", ["1N-(3D)-P"]),
        ("(2H) P (P) X", "S", ["1N-(2H)-P-X"]),
        ("2D)-(2S", "E", ["1N-(2D)-P-(2S)"]),
        ("4m", "N", ["1N-4C", "1N-4D"]),
        ("3red", "N", ["1N-3D", "1N-3H"]),
        ("2N/3D", "N", ["1N-2N", "1N-3D"]),
        ("3C/D", "W", ["1N-(3C)", "1N-(3D)"]),
        ("new suit", "N", ["1N-<new suit>"]),
        ("reopening X", "E", ["1N-P-(<reopening X>)"]),
        ("1C", "N", ["1N-1C"]),
    ],
)
def test_labels(bsac, label, by, auctions):
    system = bsac(node("1NT", "S", "", node(label, by, "this")))
    assert meanings(system) == dict.fromkeys(auctions, "this")


def test_we_balance_when_the_bidders_say_so(bsac):
    system = bsac(node("1H", "W", "", node("X", "N", "direct"), node("X", "S", "balancing")))
    assert meanings(system) == {"(1H)-X": "direct", "(1H)-P-X": "balancing"}


def test_names_follow_the_rules_of_the_language(bsac):
    system = bsac(node("1M", "S", "5+M", node("3OM", "N", "short oM")))
    assert meanings(system) == {"1H": "5+♥", "1H-3S": "short ♠", "1S": "5+♠", "1S-3H": "short ♥"}


def test_each_meaning_of_their_call_has_its_branch(bsac):
    system = bsac(
        node("1N", "E", "strong", node("X", "S", "two suits")),
        node("1N", "E", "weak", node("X", "S", "penalty")),
    )
    assert system.find("(1N) X").meaning == "two suits"
    assert system.find("(1N:weak) X").meaning == "penalty"


def test_a_repeat_of_our_call_keeps_its_row(bsac):
    system = bsac(node("2D", "S", "Multi"), node("2D", "S", "weak", node("2N", "N", "asks")))
    assert list(meanings(system).values()) == ["Multi", "weak", "asks"]
    assert system.find("2D").meaning == "Multi" and system.diagnostics


def test_headings_notes_and_seats(bsac):
    system = bsac(
        node("2H", "S", "both majors", node("2N", "N", "relay"), explanation="See **2H**."),
        node("THIRD AND FOURTH SEAT", "S"),
        node("2H", "S", "natural"),
        node("Still to discuss:", "S"),
    )
    assert meanings(system, 1) == {"2H": "both majors", "2H-2N": "relay"}
    assert meanings(system, 4) == {"2H": "natural"}
    assert system.find("2H").notes == ["See **2♥**."]
    assert [type(item) for item in system.items[1:]] == [Section, Note]
    assert system.diagnostics == []


def test_a_warning_names_the_line_of_its_row(tmp_path):
    text = '{"nextBids": [\n{"bid": "1N", "by": "S", "meaning": "{", "nextBids": [\n'
    text += '{"bid": "what", "by": "N"}]},\n7]}'
    assert [line for line, _ in warnings(imported(tmp_path / "a.json", text))] == [1, 3]


def test_broken_json_names_its_line(tmp_path):
    with pytest.raises(bidtree.BuildError, match=r"a\.json:2: error: this is not valid JSON"):
        imported(tmp_path / "a.json", '{"nextBids": [\n}')


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("a.json", '{"name": "", "nextBids": []}', "bsac"),
        ("a.txt", '{"name": "", "nextBids": []}', "bsac"),
        ("a.json", '{"name": "a package"}', None),
        ("a.txt", "BBOalert\n", "bboalert"),
        ("a.txt", "My alerts\n,1N,15-17\n1N--,2C,Stayman", "bboalert"),
        ("a.txt", "1N 15-17\n  2C Stayman", "bml"),
        ("a.txt", "#+TITLE: Ours", "bml"),
        ("a.txt", "Bring biscuits.\n\n2NT is natural here", None),
        ("a.BML", "", "bml"),
    ],
)
def test_formats_are_told_by_content(name, text, found):
    assert detect(name, text.encode()) == detect(name, text.encode("utf-16")) == found


@pytest.mark.parametrize("by", ["W", "E"])
def test_the_last_call_of_a_sequence_tells_who_is_next(bsac, by):
    answers = node("X", "S", "direct"), node("X", "N", "balancing")
    system = bsac(node("1C", "S", "", node("1D)-(1S", by, "", *answers)))
    assert meanings(system) == {"1C-(1D)-P-(1S)-X": "direct", "1C-(1D)-P-(1S)-P-X": "balancing"}


@pytest.mark.parametrize("order", [1, -1])
def test_their_pattern_and_their_plain_call_both_keep_their_branches(bsac, order):
    natural = node("2M", "W", "natural", node("X", "N", "takeout"))
    majors = node("2H", "W", "majors", node("X", "N", "penalty"))
    system = bsac(node("1N", "S", "", *[natural, majors][::order]))
    calls = ("2H", "2S", "2H:majors") if order == 1 else ("2H:natural", "2S:natural", "2H")
    doubles = [meanings(system)[f"1N-({call})-X"] for call in calls]
    assert doubles == ["takeout", "takeout", "penalty"] and system.diagnostics == []


def test_patterns_that_share_no_call_get_no_tag(bsac):
    system = bsac(node("1M", "S", "", node("2M", "W", "Michaels"), node("2OM", "W", "natural")))
    assert not any(row.tag for row in system.walk())


def test_on_one_line_a_warning_names_its_auction(tmp_path):
    rows = [node(call, "S", "", node("what", "N", "a"), node("what", "N")) for call in ("1C", "1N")]
    system = imported(tmp_path / "a.json", json.dumps({"nextBids": rows}))
    assert [message.partition(":")[0] for _, message in warnings(system)] == [
        "at 1C-what",
        "at 1C-what, row 2",
        "at 1N-what",
        "at 1N-what, row 2",
    ]
    assert summary(system) == "6 rows read, 4 rows kept as text, 0 lines skipped."


def test_a_published_page_is_read_and_not_run(tmp_path):
    data = json.dumps({"name": "Ours", "author": "}", "nextBids": [node("1N", "S", 'a "]" b')]})
    script = f'const a={{"name":"lib","author":"x"}},b={data};alert("{{")'
    page = write(tmp_path / "a.html", f'<!doctype html>\n<script type="module">{script}</script>')
    system = bidtree.load(page)
    assert (system.name, plain(system.find("1N").meaning)) == ("Ours", 'a "]" b')
    assert system.find("1N").where.line == 2
    with pytest.raises(bidtree.BuildError, match="holds no system"):
        imported(page, "<p>Hello</p>", format="bsac")
