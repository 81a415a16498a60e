"""Reading the files of BBOalert."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bidtree import BuildError, load
from bidtree.formats import bboalert_text
from bidtree.formats.escape import escape
from bidtree.formats.read import detect
from bidtree.rules.calls import BIDS
from bidtree.text.normalise import normalise
from bidtree.text.plain import plain
from support.formats import SITUATIONS, agreements, as_python_files, meanings, warnings, write


def test_sides_are_counted_back_from_our_call(alerts):
    system = alerts("""
        BBOalert,Us &amp; them
        ,1H,5+!H
        1H--,2C,game force
        1H1S,Db,both minors
        1H2C----,Db,reopening
        1S,2S,Michaels
        1D--1S,Db,takeout
        1NT Db, Rd ,rescue
        +,2♣,clubs
        """)
    assert system.name == "Us & them"
    assert meanings(system) == {
        "1H": "5+♥",
        "1H-2C": "game force",
        "1H-(1S)-X": "both minors",
        "1H-(2C)-P-X": "reopening",
        "(1S)-2S": "Michaels",
        "(1D)-P-(1S)-X": "takeout",
        "1N-(X)-XX": "rescue",
        "1N-(X)-2C": "clubs",
    }
    assert system.diagnostics == []


def test_an_illegal_record_is_reported_and_the_rest_imported(alerts):
    system = alerts("BBOalert\n1H--2H--,2H,game try\n1H--,2H,raise")
    assert warnings(system) == [(2, "2♥ is insufficient after 1♥-2♥")]
    assert system.find("1H-2H").meaning == "raise"
    assert system.find("1H-2H-2H") is None
    assert meanings(system)["1H-2H-2H"] == "game try"


def test_seats_and_vulnerability(alerts):
    system = alerts("""
        ,1N,strong
        1N--,2C,Stayman
        ----,1N,third
        ----1N--,2C,
        Option,Mini_@n@V@1@2
        ,1N,mini
        Option
        ,2N,always
        """)
    for seat, vul in SITUATIONS:
        opening = "mini" if seat < 3 and vul == "them" else "third" if seat == 3 else "strong"
        wanted = {"1N": opening, "2N": "always"} | ({} if seat == 3 else {"1N-2C": "Stayman"})
        assert meanings(system, seat, vul) == wanted


def test_the_last_record_wins_however_general(alerts):
    system = alerts("----,1N,third\n,1N,any seat")
    assert meanings(system, 3) == {"1N": "any seat"}
    assert warnings(system) == [(1, "the record at line 2 replaces this one")]


def test_later_blocks_of_a_group_are_kept_as_text(alerts):
    system = alerts("Option,NT strong\n,1N,15-17\nOption,NT weak\n,1N,12-14\nOption")
    assert meanings(system) == {"1N": "15-17"}
    assert ",1N,12-14" in system.items[-1].items[0].text
    assert [line for line, _ in warnings(system)] == [4]


def test_scripts_and_imports_are_skipped_by_line(alerts):
    system = alerts("""\
        Import,https://example.org/more
        Javascript,https://example.org/code.js
        Script,one,R = 1
        //Script,two
        ,1C,inside the script
        //Script
        Alias,a,b,@E
        Shortcut,a,b
        %name%,1D,scripted
        ,1N,@Tstrong %name%
        """)
    assert meanings(system) == {"1N": "strong %name%"}
    assert [line for line, _ in warnings(system)] == [1, 2, 3, 4, 7, 8, 9, 10, 10]


@pytest.mark.parametrize(
    ("record", "wanted"),
    [
        ("1[HS]--,2N,raise", {"1H-2N": "raise", "1S-2N": "raise"}),
        ("(1C|1S)--,1H,four", {"1C-1H": "four"}),
        ("1N--,(2D|2H|2S),hearts,other", {"1N-2D": "hearts", "1N-2H": "other", "1N-2S": "other"}),
        ("2H--,2_,forcing", {"2H-2S": "forcing", "2H-2N": "forcing"}),
        ("1N__,2D,hearts", dict.fromkeys(["1N-2D", "1N-(X)-2D", "1N-(2C)-2D"], "hearts")),
        ("1N__,2C,asks\n1NDb,2C,clubs", {"1N-2C": "asks", "1N-(X)-2C": "clubs"}),
        ("1N__,Rd,rescue", {"1N-(X)-XX": "rescue"}),
        ("1N--__--,2D,no", dict.fromkeys(["1N-2C-2D"], "no")),
        ("1N__,1C,never", {}),
        ("Alias,GF,game force\nAlias,NT!,1N--\nNT!,3C,GF", {"1N-3C": "game force"}),
        (",1C,F1\nAlias,F1,F1 round\n,1D,F1", {"1C": "F1", "1D": "F1 round"}),
        ("Alias,x,old\nAlias,x,new y\nAlias,y,one\n,1C,x", {"1C": "new one"}),
        (
            "| After | Call | Text |\n|--|--|--|\n| | 1N | 15, or so |\n| 1N-- | `2C` | asks |",
            {"1N": "15, or so", "1N-2C": "asks"},
        ),
        ("| 2C | Stayman |", {}),
        (",1N,one\\\\two", {"1N": "one  \ntwo"}),
        ("/^1N.*$/,3N,play", {}),
        ("(a+)+b,3N,play", {}),
        (
            ",1N,a\n- 2C b\n    - 2D c\n- Db,Rd d",
            {"1N": "a", "1N-2C": "b", "1N-2C-2D": "c", "1N-(X)-XX": "d"},
        ),
        (",1N,one \\\ntwo", {"1N": "one two"}),
        (",1N,one\\\n,2N,two", {"1N": "one", "2N": "two"}),
        ("# ,1N,off\n,2N,on", {"2N": "on"}),
        ("1N—,2c,typed in a word processor", {"1N-2C": "typed in a word processor"}),
    ],
)
def test_records_of_every_shape(alerts, record, wanted):
    system = alerts(record)
    assert meanings(system) == wanted
    assert wanted or system.diagnostics


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a&#44; b &lt;c&gt; &amp; d", "a, b <c> & d"),
        ("a, b", "a"),
        ("Please read chat#strong", "strong"),
        ("box#and chat", "box – and chat"),
        ("the start...#the start of more", "the start of more"),
        ("5!S4!h; *not* _markup_", "5♠4♥; *not* _markup_"),
    ],
)
def test_explanations(alerts, typed, shown):
    assert plain(alerts(f",1N,{typed}").find("1N").meaning) == shown


def test_full_disclosure_is_refused_by_name(alerts):
    with pytest.raises(BuildError, match="Full Disclosure"):
        alerts("*00{Ours}=NYYYYYY\n001N=NYYYYYY0strong")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Written by us, for the club, in spring", "this is not a record"),
        ("// ours, not theirs, please", "this is not a record"),
        ("1N X,XX,rescue", '"1NX" never matches'),
        ("1N--,P,weak", '"P" never matches'),
        ("1N--;2C;asks", "only commas part the fields of a record"),
        ("1N--\t2C\tasks", "only commas part the fields of a record"),
        ("/4N--/,5C,one or four", '"/4N--/" cannot be spelled out'),
    ],
)
def test_a_line_that_is_kept_as_text_is_told_why(alerts, line, reason):
    system = alerts(f"BBOalert\n{line}\n,1C,clubs".encode())
    assert warnings(system) == [(2, f"{reason}, so the line is kept as text")]
    assert meanings(system) == {"1C": "clubs"}


def test_records_with_no_header_are_not_taken_for_bml():
    assert detect("alerts.txt", b"1N--,2C,Stayman\n1N--,2D,hearts\n") == "bboalert"
    assert detect("notes.txt", b"1N--2C = asks, or not, as may be\n") == "bml"


@given(st.lists(st.sampled_from([*"15+-/=: aCHSKxM*_<&♥♡.", "NT", "www.", "http:"])).map("".join))
def test_the_quick_way_gives_the_same_text(text):
    assert bboalert_text.read(text) == normalise(escape(" ".join(text.split())))


def test_later_fields_are_comments(alerts):
    system = alerts(",1N,15-17,20260101_10:00 Deal 3 somebody\n,2N,20-21, balanced")
    assert meanings(system) == {"1N": "15-17", "2N": "20-21"}
    assert [(x.line, x.severity) for x in system.diagnostics] == [(2, "notice")]


def test_blocks_that_differ_in_their_conditions_are_all_read(alerts):
    system = alerts("Option,Opening @1@2\n,1N,weak\nOption,Opening @3@4\n,1N,strong\nOption")
    assert [meanings(system, seat) for seat in (2, 3)] == [{"1N": "weak"}, {"1N": "strong"}]
    assert [(x.line, x.severity) for x in system.diagnostics] == [(3, "notice")]


def test_too_many_wildcards_are_read_as_their_passes(alerts):
    system = alerts("1C__3C__5C__,7C,far")
    assert meanings(system) == {"1C-3C-5C-7C": "far"}
    assert "too many auctions" in system.diagnostics[0].message


@pytest.mark.parametrize("script", ["Script,a,{}", "Script,a\n{}\nScript"])
def test_a_long_script_is_skipped(alerts, script):
    system = alerts(script.format("x" * 103_000) + "\n,1N,strong")
    assert meanings(system) == {"1N": "strong"}
    assert [line for line, _ in warnings(system)] == [1]


def test_aliases_cannot_grow_without_end(alerts):
    doubling = "".join(f"Alias,<{n}>,<{n + 1}><{n + 1}>\n" for n in range(40))
    with pytest.raises(BuildError, match=":41: error: this makes a line longer"):
        alerts(doubling + ",1N,<0>")


def test_a_large_file_is_imported_by_opening(tmp_path):
    lines = [
        f"{opening}--{reply}--,{rebid},{opening} {reply}"
        for opening in ("1C", "1N")
        for reply, rebid in combinations(BIDS[5:], 2)
    ]
    lines += "# third seat", "Option,Third@3", ",1C,light", "1H,Db,takeout", "Option"
    lines += [f"1C--{reply}Db,{rebid},more" for reply, rebid in combinations(BIDS[5:25], 2)]
    system, modules = as_python_files(write(tmp_path / "a.bboalert", "\n".join(lines)), tmp_path)
    assert list(modules) == ["ours.py", "ours_1c.py", "ours_1nt.py", "ours_their_1h.py"]
    assert "# third seat" in modules["ours_1c.py"] and len(modules["ours.py"].split("\n")) < 20
    assert agreements(load(tmp_path / "ours.py")) == agreements(system)
