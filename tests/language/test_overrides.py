"""after, change, remove and extends."""

import pytest

import bidtree
from bidtree.rules.conditions import ALWAYS, condition
from bidtree.tree.to_json import to_json
from support.core import auctions, compiled, diagnostics, meanings, problems, write

NOTRUMP = """
with bid("1N", "15-17", announce="15 to 17", note="Upgrade freely."):
    with bid("2C", "Stayman"):
        bid("2D", "no major")
    bid("2S", "minors", alert=True)
"""
BASE = 'with system("Base") as base:' + NOTRUMP.replace("\n", "\n    ") + "\n"


def extension(*lines):
    """Its first statement is on line 9."""
    return BASE + 'with system("Ours", extends=base):\n' + "".join(f"    {x}\n" for x in lines)


def test_after_adds_to_an_auction_and_creates_their_calls(tmp_path):
    system = compiled(tmp_path, 'with after("1N-2C (X)"): bid("XX", "clubs")' + NOTRUMP)
    assert system.find("1N-2C-(X)-XX").meaning == "clubs"


@pytest.mark.parametrize(
    "statement", ['with after("1N-3C"): bid("3D")', 'change("1N-3C", "x")', 'remove("1N-3C")']
)
def test_a_target_that_is_never_defined_gets_a_suggestion(tmp_path, statement):
    (found,) = diagnostics(tmp_path, NOTRUMP + statement)
    assert (found.line, found.message) == (6, "1NT-3♣ is not defined")
    assert found.hint.startswith("did you mean 1NT-2♣?")


def test_a_target_must_exist_where_the_condition_holds(tmp_path):
    code = 'with when(seat=1): bid("2H", "weak")\nwith when(seat=4): change("2H", "sound")'
    (found,) = diagnostics(tmp_path, code)
    assert (found.line, found.hint) == (3, "it applies only in this case: 1st seat")


def test_change_keeps_the_continuations_and_applies_only_under_its_condition(tmp_path):
    system = compiled(
        tmp_path, NOTRUMP + 'with when(seat=(3, 4), we_vul=False): change("1N", "14-16")'
    )
    usual, light = system.find("1N", 3, "us"), system.find("1N", 3, "them")
    assert (usual.meaning, usual.announce) == ("15-17", "15 to 17")
    assert (light.meaning, light.announce, light.notes) == ("14-16", "", ["Upgrade freely."])
    assert meanings(system, 4) == meanings(system, 1) | {"1N": "14-16"}
    assert system.children == [usual, light]


def test_a_new_meaning_stays_alerted_until_told_otherwise(tmp_path):
    code = NOTRUMP + 'change("1N-2S", "clubs"{})'
    assert compiled(tmp_path, code.format("")).find("1N-2S").alert
    assert not compiled(tmp_path, code.format(", alert=False")).find("1N-2S").alert


def test_change_without_a_meaning_touches_only_what_is_given(tmp_path):
    system = compiled(
        tmp_path, NOTRUMP + 'with change("1N", alert=True, note="Never 14."): bid("3N", "to play")'
    )
    row = system.find("1N")
    assert (row.meaning, row.announce, row.alert) == ("15-17", "15 to 17", True)
    assert (row.notes, row.children[-1].call) == (["Never 14."], "3N")


def test_the_auction_continues_from_the_enclosing_block(tmp_path):
    system = compiled(tmp_path, NOTRUMP + 'with after("1N"): change("2C-2D", "x"); remove("2S")')
    assert meanings(system) == {"1N": "15-17", "1N-2C": "Stayman", "1N-2C-2D": "x"}


def test_remove_drops_the_branch_where_its_condition_holds(tmp_path):
    system = compiled(tmp_path, 'with when(seat=4): remove("1N-2C")' + NOTRUMP)
    assert list(meanings(system, 4)) == ["1N", "1N-2S"]
    assert list(meanings(system, 3)) == ["1N", "1N-2C", "1N-2C-2D", "1N-2S"]


def test_an_override_may_be_a_pattern(tmp_path):
    system = compiled(tmp_path, 'bid("2D/H/S", "weak"); change("2M", "5M and a minor")')
    assert list(meanings(system).values()) == ["weak", "5♥ and a minor", "5♠ and a minor"]


def test_an_extension_marks_what_differs_and_leaves_its_base_alone():
    with bidtree.system("Base") as base:
        with bidtree.bid("1N", "15-17"):
            bidtree.bid("2C-2D", "no major")
            bidtree.bid("2S", "minors")
            bidtree.bid("3N", "to play")
    with bidtree.system("Ours", extends=base) as ours:
        bidtree.change("1N-2S", "clubs")
        bidtree.remove("1N-2C")
        bidtree.bid("1N-2N", "diamonds")
    assert {row.auction: row.differs for row in ours.walk()} == {
        "1N": "",
        "1N-2S": "changed",
        "1N-2N": "added",
        "1N-3N": "",
    }
    assert auctions(base) == ["1N", "1N-2C", "1N-2C-2D", "1N-2S", "1N-3N"]
    assert base.find("1N-2S").meaning == "minors"


def test_only_the_head_of_a_removed_branch_is_listed(tmp_path):
    system = compiled(tmp_path, extension('with when(seat=4): remove("1N-2C")', 'remove("1N-2S")'))
    assert system.base == "Base"
    assert system.removed == [("1N-2C", "Stayman", condition([4])), ("1N-2S", "minors", ALWAYS)]


def test_remove_and_then_bid_replaces_a_branch(tmp_path):
    system = compiled(tmp_path, extension('remove("1N-2C")', 'bid("1N-2C", "puppet")'))
    assert meanings(system) == {"1N": "15-17", "1N-2C": "puppet", "1N-2S": "minors"}


def test_bid_over_an_inherited_row_suggests_change(tmp_path):
    (found,) = diagnostics(tmp_path, extension('bid("1N-2C", "puppet")'))
    assert (found.line, found.hint[:12]) == (9, "use change()")
    assert found.message.endswith("ours.py:4")


def test_statements_apply_in_source_order(tmp_path):
    code = extension('remove("1N-2C")', 'change("1N-2C", "puppet")')
    assert problems(tmp_path, code) == [(10, "1NT-2♣ is not defined")]
    code = extension('change("1N", "first")', 'change("1N", "second")')
    assert compiled(tmp_path, code).find("1N").meaning == "second"


def test_an_extension_may_add_a_pattern_or_a_narrower_row(tmp_path):
    code = extension('bid("1N-2x", "natural")', 'with when(seat=3): bid("1N-2C", "clubs")')
    system = compiled(tmp_path, code)
    assert [row.meaning for row in system.find("1N").children] == [
        *("Stayman", "clubs", "natural", "natural", "minors")
    ]
    assert system.find("1N-2C-2D", 3) is None


def test_a_base_may_come_from_its_json(tmp_path):
    base = compiled(
        tmp_path,
        NOTRUMP + 'with when(seat=3): change("1N", "14-16")\n'
        'with section("Interference"): bid("1N (X) XX", "strong")',
    )
    (tmp_path / "base.json").write_text(to_json(base), encoding="utf-8")
    code = f'with system("Ours", extends=load({str(tmp_path / "base.json")!r})): pass'
    ours = compiled(tmp_path, code)
    assert to_json(ours).partition('"tree"')[2] == to_json(base).partition('"tree"')[2]


def test_a_fault_in_the_base_is_reported_in_the_base(tmp_path):
    write(tmp_path / "base.py", 'with system("Base") as base: bid("1N-1C", "x")')
    code = 'from base import base\nwith system("Ours", extends=base): bid("1C", "y")'
    (found,) = diagnostics(tmp_path, code)
    assert (found.file, found.line) == (str(tmp_path / "base.py"), 2)


@pytest.mark.parametrize("order", [1, -1])
def test_a_narrower_change_wins_wherever_it_is_written(tmp_path, order):
    lines = [
        'with when(seat=3, we_vul=False): change("1N", "10-12", note="Frisky.")',
        'with when(seat=3): change("1N", "12-14", announce="12 to 14")',
        'change("1N", "14-16", note="Sound.")',
    ]
    system = compiled(tmp_path, NOTRUMP + "\n".join(lines[::order]))
    rows = [system.find("1N", *case) for case in ((1, "none"), (3, "us"), (3, "none"))]
    assert [(row.meaning, row.announce, row.notes) for row in rows] == [
        ("14-16", "", ["Sound."]),
        ("12-14", "12 to 14", ["Sound."]),
        ("10-12", "", ["Frisky."]),
    ]


def test_a_later_flag_reaches_a_narrower_meaning(tmp_path):
    code = 'with when(seat=3): change("1N", "12-14")\nchange("1N", alert=True)'
    row = compiled(tmp_path, NOTRUMP + code).find("1N", 3)
    assert (row.meaning, row.alert) == ("12-14", True)


def test_an_extension_changes_every_case_of_its_base(tmp_path):
    base = BASE + '    with when(seat=3): change("1N", "12-14")\n'
    system = compiled(tmp_path, base + 'with system("Ours", extends=base): change("1N", "14-16")')
    assert [row.meaning for row in system.children] == ["14-16"]


def test_one_run_reports_the_faults_of_a_base_and_of_its_extension(tmp_path):
    code = """
        with system("Base") as base:
            bid("1N-1C", "x")
            change("2C", "y")
        with system("Ours", extends=base):
            bid("2S-2H", "z")
        """
    assert problems(tmp_path, code) == [
        (3, "1♣ is insufficient after 1NT"),
        (4, "2♣ is not defined"),
        (6, "2♥ is insufficient after 2♠"),
    ]


def test_a_loaded_base_is_looked_for_beside_the_system(tmp_path):
    write(tmp_path / "base.py", NOTRUMP)
    code = 'with system("Ours", extends=load("{}")): pass'
    assert compiled(tmp_path, code.format("base.py")).find("1N").meaning == "15-17"
    assert problems(tmp_path, code.format("lost.bml")) == [(2, "cannot find lost.bml")]


def test_a_pattern_over_the_same_inherited_pattern_is_an_error(tmp_path):
    code = 'with system("Base") as base: bid("2M", "weak")\n'
    code += 'with system("Ours", extends=base): bid("2M", "strong")'
    assert problems(tmp_path, code) == [(3, '2♥ is inherited, as "weak" from ours.py:2')]
