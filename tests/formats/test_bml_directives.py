"""Conditions, snippets and includes in BML."""

import pytest

from bidtree.common import inputs
from support.formats import SITUATIONS, imported, meanings, warnings, write


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("directive", "holds"),
    [
        ("#SEAT 34", lambda seat, vul: seat > 2),
        ("#SEAT 2", lambda seat, vul: seat == 2),
        ("#VUL Y0", lambda seat, vul: vul in ("us", "both")),
        ("#VUL NY\n#SEAT 12", lambda seat, vul: vul == "them" and seat < 3),
        ("#SEAT 3\n#SEAT 0", lambda seat, vul: True),
    ],
)
def test_a_condition_directly_above_a_table(bml, directive, holds, gap):
    system = bml(f"* Title\n{directive}{gap}1N = weak\n  2C = Stayman")
    for place in SITUATIONS:
        assert bool(system.find("1N-2C", *place)) == holds(*place)


def test_a_condition_inside_a_table(bml):
    system = bml("1H = five\n  2C = natural\n#SEAT 34\n  2C = Drury\n1N = weak\n\n1S-\n2C = Drury")
    assert meanings(system, 1) == {"1H": "five", "1H-2C": "natural"}
    assert meanings(system, 3) == {"1H": "five", "1H-2C": "Drury", "1N": "weak", "1S-2C": "Drury"}


@pytest.mark.parametrize("order", [1, -1])
def test_a_narrower_meaning_keeps_the_general_continuations(bml, order):
    tables = ["#SEAT 0\n1N = strong\n  2C = Stayman", "#SEAT 3\n1N = weak\n  2D = natural"]
    system = bml("\n\n".join(tables[::order]))
    assert meanings(system, 1) == {"1N": "strong", "1N-2C": "Stayman"}
    assert meanings(system, 3) == {"1N": "weak", "1N-2C": "Stayman", "1N-2D": "natural"}
    assert system.diagnostics == []


def test_where_conditions_overlap_the_first_wins(bml):
    system = bml("#SEAT 3\n1N = third\n\n#SEAT 0\n#VUL Y0\n1N = red")
    assert [system.find("1N", seat, "us").meaning for seat in (3, 4)] == ["third", "red"]
    assert "where both apply: 3rd seat, we are vulnerable" in warnings(system)[0][1]


def test_passes_before_the_opening_are_a_seat(bml):
    system = bml("P = weak\n  1S = light\n\nPass--1H\n  2C = Drury")
    assert meanings(system, 1) == {"P": "weak"}
    assert meanings(system, 3) == {"P": "weak", "1S": "light", "1H-2C": "Drury"}


def test_an_unreadable_condition_is_reported(bml):
    assert [line for line, _ in warnings(bml("#SEAT 7\n#VUL red\n1N = a"))] == [1, 2]


@pytest.mark.parametrize("paste", ["#PASTE k", "#PASTE k zz=y"])
@pytest.mark.parametrize(("history", "indent"), [("1N-", ""), ("1N", "  "), ("1N", "\t")])
def test_a_row_straight_after_a_paste(bml, paste, history, indent):
    text = f"#CUT k\n2C = asks\n  2D = no\n#ENDCUT\n\n{history}\n{indent}{paste}\n{indent}3N=play"
    assert meanings(bml(text)) == {"1N-2C": "asks", "1N-2C-2D": "no", "1N-3N": "play"}


def test_a_paste_inside_a_pasted_block(bml):
    system = bml("""
        #CUT accept
        2@ = accepts
        #ENDCUT
        #CUT transfer
        2$ = transfer
          #PASTE accept @=%
          3N = maximum
        #ENDCUT

        1N
          #PASTE transfer $=D %=H
          #PASTE transfer $=H %=S
          4N = quantitative
        """)
    wanted = {"1N-2D", "1N-2D-2H", "1N-2D-3N", "1N-2H", "1N-2H-2S", "1N-2H-3N", "1N-4N"}
    assert set(meanings(system)) == wanted
    assert system.diagnostics == []


def test_copy_leaves_its_lines_and_takes_its_indentation_off(bml):
    system = bml("1N\n  #COPY a\n  3C = asks\n    3D = no\n  #ENDCOPY\n\n#HIDE\n2N-\n#PASTE a")
    assert set(meanings(system)) == {"1N-3C", "1N-3C-3D", "2N-3C", "2N-3C-3D"}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("1N = a\n  #PASTE nope", 2, 'no #COPY or #CUT above is named "nope"'),
        ("1N = a\n#CUT k\n#PASTE k\n#ENDCUT\n#PASTE k", 3, "pastes itself: k > k"),
        ("1N = a\n#COPY k\n#PASTE k\n#ENDCOPY", 3, "pastes itself: k > k"),
        ("#CUT a\n#PASTE b\n#ENDCUT\n#CUT b\n#PASTE a\n#ENDCUT\n1N = a\n#PASTE a", 5, "a > b > a"),
        ("#CUT k\n2C = b\n\n1N = a", 1, "#CUT has no #ENDCUT"),
        ("1N = a\n#ENDCUT", 2, "has no #COPY or #CUT"),
        ("1N = a\n\n#INCLUDE gone.bml", 3, 'cannot include "gone.bml": there is no such file'),
        ("1N = a\n\n#INCLUDE notes.bml", 3, "notes.bml includes itself"),
        ("1N = a\n\n#INCLUDE https://example.org/a.bml", 3, "a URL is never fetched"),
        ("1N = a\n\n#FOO bar", 3, "is not understood"),
    ],
)
def test_a_broken_directive_names_its_cause_and_the_rest_is_read(bml, text, line, words):
    system = bml(text)
    assert meanings(system) == {"1N": "a"}
    [(found, message)] = warnings(system)
    assert found == line and words in message


def test_includes_nest_and_are_recorded(tmp_path):
    write(tmp_path / "parts/one.bml", "#SEAT 3\n#INCLUDE two b.bml\n#INCLUDE shared.bml")
    write(tmp_path / "parts/two b.bml", "1N = beside its includer")
    write(tmp_path / "shared.bml", "2N = beside the top file")
    with inputs.recording() as read:
        system = imported(
            tmp_path / "top.bml", "1C = top\n#INCLUDE parts\\one.bml\n1D = still third"
        )
    assert set(meanings(system, 3)) == {"1C", "1D", "1N", "2N"}
    assert set(meanings(system, 1)) == {"1C"}
    assert system.find("1N", 3).where.file.endswith("two b.bml")
    assert {tmp_path / "parts/two b.bml", tmp_path / "shared.bml"} <= read


def test_a_cycle_of_includes_is_named(tmp_path):
    write(tmp_path / "b.bml", "#INCLUDE a.bml\n1N = b")
    system = imported(tmp_path / "a.bml", "#INCLUDE b.bml")
    assert warnings(system) == [(1, "a.bml includes itself: a.bml > b.bml > a.bml")]


@pytest.mark.parametrize("path", ["../outside.bml", "{}/outside.bml", "link.bml"])
def test_an_include_stays_inside_the_project(tmp_path, path):
    outside = write(tmp_path / "outside.bml", "1N = outside")
    top = write(tmp_path / "notes/top.bml", f"#INCLUDE {path.format(tmp_path)}")
    (tmp_path / "notes/link.bml").symlink_to(outside)
    system = imported(top)
    assert meanings(system) == {}
    assert "outside the project" in warnings(system)[0][1]
    assert meanings(imported(top, allow_outside_includes=True)) == {"1N": "outside"}
    (tmp_path / ".git").mkdir()
    assert meanings(imported(top)) == {"1N": "outside"}


def test_an_author_is_told_that_a_hidden_table_is_shown(bml):
    system = bml("#CUT a\n2C = asks\n#ENDCUT\n\n1N-\n#PASTE a\n#HIDE")
    assert meanings(system) == {"1N-2C": "asks"}
    assert warnings(system) == [(7, "#HIDE is not obeyed: the page shows every agreement")]
