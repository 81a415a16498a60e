"""Prose, headings and markup in BML, and files as people save them."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bidtree.formats.escape import escape
from bidtree.formats.read.bml import inline
from bidtree.text.markdown import parse_inline
from bidtree.tree.model import Note, Section, walk_items
from support.formats import agreements, imported, meanings, warnings


def notes(system):
    return [item.text for item in walk_items(system.items) if isinstance(item, Note)]


@pytest.mark.parametrize(
    "text",
    ["3CARD support", "<7 & 50%, #1 choice", "4SF", "4=!=, T/O", "a_b or 2*3", "15-17 // or 18"],
)
def test_text_is_unchanged(bml, text):
    assert bml(f"2N = {text}").find("2N").meaning == text


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("5+!h, 2S, 4!ss, !dAQx", "5+♥, 2♠, 4♠s, ♦AQx"),
        ("*strong*, /light/ or =2H--x=", "**strong**, *light* or `2H--x`"),
        ("12--14 --- or so", "12–14 — or so"),
        ("[see 2!c](#The 2!c opening)", "[see 2♣](#the-2c-opening)"),
        ("[it](https://a.org/b--c_(d))", "[it](https://a.org/b--c_(d))"),
        ("see https://a.org/2H--x/ now", "see https://a.org/2H--x/ now"),
        ("_a_ `b` 4*4*1 &amp;", r"\_a\_ \`b\` 4\*4\*1 \&amp;"),
    ],
)
def test_markup_becomes_markdown(typed, stored):
    assert inline.inline(typed) == stored


PIECES = [
    "!c",
    "!h",
    "!S",
    "!",
    "5",
    "+",
    "H",
    "M",
    "x",
    "s",
    "-",
    "/",
    "=",
    "*",
    " ",
    ":",
    "♡",
    "A",
    ".",
]


@given(
    st.lists(st.sampled_from([*PIECES, "www.", "mailto:", "@", "_", "♠", "\ufe0f"])).map("".join)
)
def test_the_quick_way_gives_the_same_text(text):
    assert inline.inline(text) == inline.in_full(text)


@given(st.text("ab1 *_`~\\[]()<>&;#:@!", max_size=30).map(str.strip))
def test_escaped_text_has_no_markup(text):
    tokens = parse_inline(escape(text))
    assert {token.type for token in tokens} <= {"text"}
    assert "".join(token.content for token in tokens) == text


@pytest.mark.parametrize(
    "text",
    [
        "2NT is natural here",
        "2NT is natural here\nand so is 3NT.",
        "2NT is natural here,\n3C is Stayman.",
        "1NT openings may be off shape",
        "3rd seat may be light",
        "2nd seat is sound",
        "X then a new suit shows extras",
        "1S followed by 2H tends to show five of each.",
        "4-card majors\n5-card minors",
        "2/1 forces to game",
        "1C-1D is a relay",
        "(see above) for more",
        "[after 1D--2C](https://example.org)",
    ],
)
def test_prose_that_starts_like_a_row_is_prose(bml, text):
    system = bml(text)
    assert list(system.walk()) == []
    assert len(notes(system)) == 1 and system.diagnostics == []


@pytest.mark.parametrize(
    "text",
    ["1N 12--14", "1N weak", "1N  is weak", "1N = is weak", "1N shows 12-14\n2C shows a lot"],
)
def test_a_row_needs_no_equals_sign(bml, text):
    assert "1N" in meanings(bml(text))


def test_a_line_that_could_be_either_is_kept_with_a_warning(bml):
    system = bml("2C asks for majors")
    assert (notes(system), warnings(system)) == (
        ["2♣ asks for majors"],
        [(1, "this line is read as prose")],
    )


@pytest.mark.parametrize("row", ["1N = strong", "1N strong"])
def test_a_sentence_straight_under_a_table_is_prose(bml, row):
    system = bml(f"{row}\nWe upgrade a lot,\nand often.")
    assert (meanings(system), notes(system)) == (
        {"1N": "strong"},
        ["We upgrade a lot,\nand often."],
    )


def test_a_sentence_straight_above_a_table_is_prose(bml):
    system = bml("2NT is natural here\n1N = strong\n  2C = Stayman")
    assert (list(meanings(system)), notes(system)) == (["1N", "1N-2C"], ["2NT is natural here"])


def test_metadata_and_headings_are_read_line_by_line(bml):
    system = bml(
        "#+TITLE: Ours\n#+AUTHOR: Us\n#+DESCRIPTION: /Short/\n* 1!c\n***** Deep\n1C = a\n** Next"
    )
    assert (system.name, system.author, system.description) == ("Ours", "Us", "*Short*")
    [top] = system.items
    assert [(type(item), item.title) for item in top.items] == [
        (Section, "Deep"),
        (Section, "Next"),
    ]
    assert (top.title, meanings(system)) == ("1♣", {"1C": "a"})


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("- one\n  more\n- two\n  - inner", "- one\n  more\n- two\n  - inner"),
        ("- 54(xx) = shape\n- P/C = either", "- 54(xx) = shape\n- P/C = either"),
        ("1. one\n2. two", "1. one\n2. two"),
        ("- GF :: game force", "- **GF**: game force"),
        ("| a | b |\n|---+---|\n| 1!c | 2 |", "| a | b |\n| --- | --- |\n| 1♣ | 2 |"),
        ("Board 1\nW: KT4 - AQxxx J9xxx", "Board 1\n\n- West: ♠KT4 ♥– ♦AQxxx ♣J9xxx"),
        (
            "1C P 1H D\nR",
            "| West | North | East | South |\n| --- | --- | --- | --- |\n"
            "| 1♣ | Pass | 1♥ | X |\n| XX |",
        ),
        ("*Bold* start\n> no quotation\n===", "**Bold** start\n\\> no quotation\n\\==="),
    ],
)
def test_blocks_of_prose(bml, typed, stored):
    system = bml(typed)
    assert notes(system) == [stored]
    assert list(system.walk()) == []


def test_an_empty_file_is_reported(bml):
    assert warnings(bml("")) == [(0, "the file holds no rows and no text")]


CLEAN = """\
#+TITLE: Café club

* Notrump

#CUT transfers
2D = 5+!h
  2H = forced
#ENDCUT

1N = 15--17,
     balanced
  2C = Stayman
    2HS = four
  #PASTE transfers

#SEAT 34
1N-(2H)-
D = takeout
3C = natural
"""


def labels(change):
    return re.sub(r"(?m)^( *)([1-7D(]\S*)", lambda found: found[1] + change(found[2]), CLEAN)


SAVED = {
    **{
        name: CLEAN.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "cp1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace("    ", "\t"),
    "tab a level": re.sub(
        "(?m)^(  )+(?=[1-7#])", lambda found: found[0].replace("  ", "\t"), CLEAN
    ),
    "non-breaking": CLEAN.replace(" ", "\xa0"),
    "trailing spaces": CLEAN.replace("\n", " \t \n"),
    "decomposed": CLEAN.replace("é", "e\u0301"),
    "lower case": labels(str.lower),
    "1NT": labels(lambda label: label.replace("N", "NT")),
    "symbols": labels(lambda label: label.replace("2HS", "2♥\ufe0f♠").replace("C", "♣")),
    "en dashes": CLEAN.replace("--", "–").replace("-", "–"),
    "em dashes": labels(lambda label: label.replace("-", "—")),
    "spaced dashes": labels(lambda label: label.replace("-", " – ")),
    "title": "Our system\n\n" + CLEAN,
    "title on the table": CLEAN.replace("1N = 15", "Our notrump\n1N = 15"),
    "no last newline": CLEAN.rstrip(),
}


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("extension", [".bml", ".txt"])
def test_a_file_as_people_save_it(tmp_path, name, extension):
    clean = imported(tmp_path / "clean.bml", CLEAN)
    data = SAVED[name] if isinstance(SAVED[name], bytes) else SAVED[name].encode()
    saved = imported(tmp_path / f"saved{extension}", data)
    assert len(meanings(clean, 3)) == 8
    assert (saved.name, agreements(saved)) == ("Café club", agreements(clean))
    assert len(saved.diagnostics) == (name == "cp1252")
