"""`anywhere`, and the keywords that say what a call does."""

import json
import random

import jsonschema
import pytest

import bidtree
from bidtree.tree.from_json import from_json
from bidtree.tree.model import Section, walk_items
from bidtree.tree.to_json import to_json
from support import general
from support.core import ROOT, auctions, compiled, problems, write


def answer(system, auction, seat=1):
    row = system.find(auction, seat)
    return row.meaning if row else None


def test_a_rule_answers_where_the_auction_has_left_the_tree(tmp_path):
    system = compiled(
        tmp_path,
        """
        bid("1D", "natural")
        with anywhere("... (1x/2x/3x)"), bid("X", "takeout of x", alert=True, note="Any shape."):
            bid("+N", "x stopped")
        """,
    )
    row = system.find("1d (2s) x")
    assert (row.auction, row.meaning, row.bidder) == ("1D-(2S)-X", "takeout of ♠", "N")
    assert (row.general, row.alert, row.notes) == (True, True, ["Any shape."])
    assert [(each.auction, each.bidder) for each in row.children] == [("1D-(2S)-X-2N", "S")]
    assert [each.auction for each in row.trail()] == ["1D", "1D-(2S)", "1D-(2S)-X"]
    assert answer(system, "1D (3C) X 3N") == "♣ stopped"
    assert answer(system, "1D 2S X") == "takeout of ♠"
    assert system.find("1D (4S) X") is system.find("1D (2S)") is None
    assert not system.find("1D").general
    assert auctions(system) == ["1D"]
    assert system.diagnostics == []


TREE = """
with bid("1H", "five hearts"):
    bid("2N", "raise", agrees=HEARTS, forcing="game", alert=True)
    bid("3D", "Bergen", alert=True)
    bid("3H", "weak", alert=True, artificial=False)
    bid("2H", "constructive", alert=True)
with bid("1N", "15-17"):
    bid("2D", "transfer", announce="hearts")
bid("(1N:weak)", "12-14")
bid("(1N:strong)", "15-17")
"""


@pytest.mark.parametrize(
    ("tests", "holds", "fails"),
    [
        ('"... (2x)"', ["1H (2C)", "(2H)", "1H (2H)"], ["1H", "1H (2C) P", "1H (2N)"]),
        ('"1M (2x)"', ["1S (2H)", "1H (2H)"], ["1D (2C)", "(1C) 1H (2C)"]),
        ('"(1x) ..."', ["(1S)", "(1C) 1H (2C)"], ["1C (1H)", "(1N)"]),
        ('"(1x) (2y)"', ["(1C) P (2H)"], ["(1C) P (2C)", "(1C) X (2H)"]),
        ('"1x (P) 2x"', ["1S 2S"], ["1S (X) 2S", "1S 2S (X)"]),
        ('"… (P)"', ["1H", "1H (1S) P"], ["1H (1S)"]),
        ('"(1N:strong) ..."', ["(1N:strong)"], ["(1N:weak)", "(1N)"]),
        ('"(1N)"', ["(1N:strong)", "(1N)"], ["(1N) P (2C)"]),
        ('""', [""], ["1H"]),
        ('unless="... 3N"', ["1H", "3N (X)"], ["1N 3N"]),
        ('unless=["... XX ...", "1m ..."]', ["1H (X)"], ["1H (X) XX (2C)", "1D", "1C"]),
        ("trumps=HEARTS", ["1H 2N", "1H 3H", "1H 4H", "1C 1H 2H"], ["1H", "1H 2H", "1S 2S"]),
        ("trumps=HEARTS", ["1N 2D 2H 3H", "1S 2S 3H 4H"], ["1H 1S 2C 2H", "1H 3H 3S 4S"]),
        ("trumps=True", ["1S 2S", "1H (2C) 4H"], ["1N 2N", "1H 3D 4D", "1N 2D 3D", "(1S) 2S"]),
        ("trumps=False", ["1H", "1H (X) P 2H"], ["1H 2N"]),
        ("game_forced=True", ["1H 2N", "1H 2N 3C (3S)"], ["1H", "1H 3H"]),
        ("game_forced=False", ["1H 3H"], ["1H 2N 3C"]),
        ("contested=True", ["1H (X)", "(1C) 1H", "1H (1S) 2H"], ["1H", ""]),
        ("contested=False", ["1H 2H"], ["1H (X) XX"]),
        ("we_opened=True", ["1H (1S)"], ["(1C) 1H", ""]),
        ("we_opened=False", ["(1C) 1H"], ["1H (1S)", ""]),
        ('through="3S"', ["", "1H (3S)", "3S (X)"], ["1H (3N)", "4C"]),
    ],
)
def test_each_test_of_a_rule(tmp_path, tests, holds, fails):
    system = compiled(tmp_path, f'{TREE}with anywhere({tests}): bid("5N", "the rule")')
    assert [each for each in holds + fails if answer(system, f"{each} 5N")] == holds


@pytest.mark.parametrize(
    ("said", "is_forced"),
    [
        ('"13+, GF"', True),
        ('"natural, game forcing"', True),
        ('"natural, forcing"', False),
        ('"not game forcing"', False),
        ('"GF", forcing=False', False),
    ],
)
def test_a_game_force_is_read_from_the_meaning(tmp_path, said, is_forced):
    code = f'bid("1S-2C", {said})\nwith anywhere(game_forced=True): bid("4S", "minimum")'
    assert bool(compiled(tmp_path, code).find("1S 2C 2H 4S")) == is_forced


def test_the_call_must_be_legal(tmp_path):
    system = compiled(tmp_path, 'with anywhere(): bid("2N/X", "the rule")')
    assert [bool(system.find(each)) for each in ("1H 2N", "3H (P) 2N", "(1H) X", "1H (P) X")] == [
        True, False, True, False,
    ]  # fmt: skip


def test_a_written_row_wins_with_its_whole_branch(tmp_path):
    system = compiled(
        tmp_path,
        """
        bid("1N-4N", "quantitative")
        with bid("1H-4N"):
            bid("5D", "written")
        with anywhere(), bid("4N", "Blackwood"):
            bid("5C", "no ace")
            bid("5D", "one ace")
        with anywhere(we_opened=True):
            bid("5C/H", "second rule")
        """,
    )
    assert answer(system, "1N 4N") == "quantitative"
    assert answer(system, "1N 4N 5D") is None
    assert answer(system, "1N 4N 5C") == "second rule"
    assert answer(system, "1S 4N 5C") == "no ace"
    assert answer(system, "1S 4N 5C 5H") == "second rule"
    path = system.find("1H 4N")
    assert (path.meaning, path.general) == ("Blackwood", True)
    assert {row.call: row.meaning for row in path.children} == {"5C": "no ace", "5D": "written"}


BASE = """
with system("Base") as base:
    with section("Doubles"):
        with anywhere(): bid("X", "first")
        with anywhere(): bid("X", "second")
        with after("1C"), anywhere(): bid("X", "deep")
    with bid("1C", "strong"), bid("1D", "negative"), anywhere():
        bid("X", "deeper")
"""
DOUBLES = ["1H (1S) X", "1C (1S) X", "1C 1D (1S) X"]


@pytest.mark.parametrize("stored", [False, True])
def test_the_deeper_rule_wins_then_the_extensions_then_the_first(tmp_path, stored):
    base = compiled(tmp_path, BASE, "base.py")
    assert [answer(base, each) for each in DOUBLES] == ["first", "deep", "deeper"]
    (tmp_path / "base.json").write_text(to_json(base), "utf-8")
    name = "base.json" if stored else "base.py"
    ours = f'with system("Ours", extends=load("{name}")):\n'
    assert to_json(compiled(tmp_path, ours + "    pass")).count('"rule"') == 4
    assert answer(compiled(tmp_path, ours + "    pass"), DOUBLES[0]) == "first"
    extended = compiled(tmp_path, ours + '    with anywhere(): bid("X", "ours")')
    assert [answer(extended, each) for each in DOUBLES] == ["ours", "deep", "deeper"]
    assert [rule.differs for rule in extended.rules].count("added") == 1


def test_an_extension_drops_the_rules_of_a_section(tmp_path):
    system = compiled(
        tmp_path,
        BASE
        + """
with system("Ours", extends=base), when(seat=(1, 2)), section("Doubles", replace=True):
    with anywhere("1H ..."): bid("X", "ours")
""",
    )
    assert [answer(system, each) for each in DOUBLES] == ["ours", None, "deeper"]
    assert [answer(system, each, 3) for each in DOUBLES] == ["first", "deep", "deeper"]


def test_a_pattern_in_a_block_starts_there_and_keeps_its_names(tmp_path):
    system = compiled(
        tmp_path,
        """
        with bid("1M", "5+M"):
            with anywhere("2M (3x)"):
                bid("X", "game try in M, over x")
        """,
    )
    assert answer(system, "1S 2S (3H) X") == "game try in ♠, over ♥"
    assert answer(system, "1S 2H (3C) X") is None
    assert system.rules[0].title == "after 2♥-(3x)"


def test_conditions_and_conventions_work_in_a_rule(tmp_path):
    system = compiled(
        tmp_path,
        """
        from bidtree.conventions import keycard
        with anywhere("... 1M"):
            bid("2C", "natural")
            with when(passed=True):
                bid("2C", "Drury")
        for trumps in MAJORS:
            with anywhere(trumps=trumps):
                keycard(trumps)
        """,
    )
    assert [answer(system, "1H 2C", seat) for seat in (1, 2, 3, 4)] == ["natural"] * 2 + [
        "Drury"
    ] * 2
    assert [answer(system, "(1C) 1H 2C", seat) for seat in (1, 2)] == ["natural", "Drury"]
    assert answer(system, "1C 1S 3S 4N 5S") == "2 key cards with the ♠Q"
    assert system.find("1H 3H 4N (X) XX").says.convention == "ROPI"
    assert system.diagnostics == []


def test_a_copy_has_the_rules_inside_its_branches_and_a_rule_may_copy(tmp_path):
    system = compiled(
        tmp_path,
        """
        with bid("1N", "15-17"), bid("2C", "Stayman"), anywhere("... (2x)"):
            bid("X", "penalty")
        with bid("(1H) 1N", "15-18"):
            system_on("1N")
        with anywhere("(1m) 1N"):
            system_on("1N")
        """,
    )
    assert answer(system, "(1H) 1N 2C (2S) X") == "penalty"
    assert answer(system, "(1D) 1N 2C") == "Stayman"


def test_an_artificial_call_leaves_its_suit_to_patterns(tmp_path):
    system = compiled(
        tmp_path,
        """
        from bidtree.conventions import jacoby_transfers
        with bid("1C", "16+", artificial=True):
            bid("(2x)", "x")
            bid("(1x) 2y", "y")
        with bid("1N", "15-17"):
            jacoby_transfers()
            with after("2D-2H"):
                bid("5x", "void")
        """,
    )
    assert answer(system, "1C (2C)") == "♣"
    assert answer(system, "1C (1H) 2C") == "♣"
    assert [each for each in auctions(system) if each.startswith("1N-2D-2H-5")] == [
        "1N-2D-2H-5C", "1N-2D-2H-5S",
    ]  # fmt: skip


def test_a_new_meaning_drops_what_the_call_did(tmp_path):
    system = compiled(
        tmp_path,
        """
        bid("1M-2N", "raise", artificial=True, agrees="M", forcing="game", shows="13+")
        change("1H-2N", "natural")
        change("1S-2N", forcing=True)
        """,
    )
    assert system.find("1H 2N").says.details() == {}
    assert system.find("1S 2N").says.details() == {
        "artificial": True, "agrees": "S", "forcing": True, "shows": "13+",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ('anywhere("...")', "anywhere() does nothing without `with`"),
        ('with anywhere(): bid("+1", "a")', "+1 has no bid to count from in this general rule"),
        ('with anywhere("... 8C"): bid("X", "a")', "cannot read the call '8C'"),
        ('with anywhere("1H +1"): bid("X", "a")', "the pattern of a general rule cannot have +1"),
        ('with anywhere("2H 1S"): bid("P", "a")', "no legal auction matches this"),
        (
            'with anywhere("... 2oM"): bid("P", "a")',
            "oM is the other major, but M stands for no suit here",
        ),
        ('with anywhere("... (2x)"): bid("1N", "a")', "1NT is insufficient after …-(2♣)"),
        (
            'with anywhere("P 1H"): bid("2C", "a")',
            "a pattern starts at the opening bid, and not at a pass before it",
        ),
        (
            'with anywhere("1N"): bid("(2H) X", "a")',
            "a general rule starts with a call of ours, and (2H) is theirs",
        ),
        (
            'with anywhere(), anywhere(): bid("X", "a")',
            "this anywhere() stands directly in another",
        ),
        ('with anywhere(trumps=NOTRUMP): bid("X", "a")', "trumps= takes a suit, not NOTRUMP"),
        ('with anywhere(through="X"): bid("X", "a")', "through= cannot take 'X'"),
        ('bid("1H", "a", agrees="M")', "M stands for no suit here"),
        ('bid("1H", "a", forcing="slam")', "forcing= takes True, False or \"game\", not 'slam'"),
    ],
)
def test_slips_are_explained(tmp_path, code, message):
    assert problems(tmp_path, code) == [(2, message)]


def test_a_rule_is_read_in_the_authors_notation(tmp_path):
    system = compiled(
        tmp_path,
        """
        with system("Nous", notation="fr"), anywhere("1C ... (2P)", trumps="C", through="3SA"):
            bid("X", "punitif")
        """,
    )
    assert answer(system, "1H 2H (2S) X") == "punitif"


def test_only_a_system_that_needs_it_has_format_2(tmp_path):
    plain = compiled(tmp_path, """bid("1H", 'x, "rule": y', alert=True)""")
    assert json.loads(to_json(plain))["format"] == 1
    for code in ('bid("1H", "a", forcing=False)', 'with anywhere(): bid("X", "a")'):
        assert json.loads(to_json(compiled(tmp_path, code)))["format"] == 2


@pytest.mark.parametrize("seed", range(12))
def test_find_agrees_with_a_brute_force_model(tmp_path, seed):
    sample, chance = general.sample(seed, 14), random.Random(seed)
    system = bidtree.load(write(tmp_path / "ours.py", sample.source()))
    stored = from_json(to_json(system), "ours.json")
    assert to_json(stored) == to_json(system)
    if seed == 0:
        schema = json.loads((ROOT / "docs" / "tree.schema.json").read_text("utf-8"))
        jsonschema.validate(json.loads(to_json(system)), schema)
    by_rule = 0
    for auction in sample.auctions(chance, 250):
        seat = chance.randint(1, 4)
        expected = sample.answer(auction, seat)
        by_rule += bool(expected and expected[1])
        for each in (system, stored):
            row = each.find(general.text(auction), seat)
            found = (row.meaning, row.general) if row and row.meaning else None
            assert found == expected, (auction, seat)
    assert by_rule > 5


def shown(items):
    return [
        (each.title if isinstance(each, Section) else each.text)
        if not isinstance(each, bidtree.Row)
        else f"{each.auction}: {each.meaning}"
        for each in walk_items(items)
    ]


def test_a_rule_is_shown_once_as_it_was_written(tmp_path):
    system = compiled(
        tmp_path,
        """
        with anywhere("... (1x/2x)", unless="1N ...", game_forced=False, through="2S"):
            with bid("X", "takeout of x", note="Short in x."):
                bid("+N", "x stopped")
                bid("+x", "strong")
                bid("6M", "to play")
            with when(passed=True):
                bid("3N", "a gamble")
        """,
    )
    for [rule] in (system.rules, from_json(to_json(system), "ours.json").rules):
        assert rule.title == (
            "just after (1x/2x), outside a game force, through 2♠, "
            "but not in auctions that begin 1NT"
        )
        assert shown(rule.items) == [
            "X: takeout of x", "Short in x.", "X-<cheapest NT>: x stopped",
            "X-<cheapest x>: strong",
            "X-6H: to play", "X-6S: to play", "By a passed hand", "3N: a gamble",
        ]  # fmt: skip
        assert {item.when for item in walk_items(rule.items)} == {rule.when}


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        ('bid("3x", "cue of x"); change("3x", "asks in x")', ["<3x>: asks in x"]),
        ('bid("3y", "5+y"); change("3D", "odd")', ["3D: odd", "<3y>: 5+y"]),
        ('bid("3y", "5+y"); remove("3D")', ["<3y>: 5+y", "Not part of this rule: 3♦."]),
        ('bid("X", "a"); bid("2N", "b"); remove("X")', ["2N: b"]),
        ('bid("X", "a"); change("X", note="Short in x.")', ["X: a", "Short in x."]),
        ('bid("3M", "M, not x"); note("See x."); note("See M.")',
         ["3H: ♥, not x", "See x.", "See ♥."]),
    ],
)  # fmt: skip
def test_a_rule_is_shown_as_it_answers(tmp_path, body, lines):
    code = f'with bid("1M", "5+M"), anywhere("(2x)"): {body}'
    assert shown(compiled(tmp_path, code).rules[0].items) == lines


def test_a_rule_that_copies_by_a_name_says_which_copy_is_which(tmp_path):
    code = 'bid("1M-2C", "clubs, short M")\nwith anywhere("... 1M (X)"): system_on("1M")'
    assert shown(compiled(tmp_path, code).rules[0].items) == [
        "M = ♥", "2C: clubs, short ♥", "M = ♠", "2C: clubs, short ♠",
    ]  # fmt: skip


def test_a_rule_beneath_a_rule_is_shown_for_every_suit(tmp_path):
    system = compiled(
        tmp_path,
        """
        with anywhere("... (2x)"), bid("X", "takeout"), anywhere("(3x)"):
            bid("X", "short in x")
        """,
    )
    for each in (system, from_json(to_json(system), "ours.json")):
        outer = each.rules[0]
        [inner] = outer.items[0].items
        assert (inner.title, shown(inner.items)) == ("after (3x)", ["X: short in x"])
        row = each.find("(2H)-X-(3H)-X")
        assert (row.meaning, row.anchor) == ("short in ♥", outer.anchor)


def test_each_exception_is_worded_as_one(tmp_path):
    code = 'with anywhere(unless=["... XX ...", "1N ..."]): bid("X", "a")'
    assert compiled(tmp_path, code).rules[0].title == (
        "in any auction, but not at any time after XX, nor in auctions that begin 1NT"
    )


@pytest.mark.parametrize("stored", [False, True])
def test_an_extension_may_split_the_row_that_a_rule_stands_in(tmp_path, stored):
    base = compiled(
        tmp_path,
        """
        with bid("1C", "16+"), anywhere("... (2x)"):
            bid("X", "penalty of x")
            with when(seat=3):
                bid("2N", "x stopped")
        """,
        "base.py",
    )
    (tmp_path / "stored.json").write_text(to_json(base), encoding="utf-8")
    system = compiled(
        tmp_path,
        f"""
        with system("Ours", extends=load("{"stored.json" if stored else "base.py"}")):
            with when(seat=3):
                change("1C", "17+")
        """,
    )
    assert not system.dropped
    assert not any(rule.differs for rule in system.rules)
    again = from_json(to_json(system), "ours.json")
    assert [answer(again, "1C-(2H)-2N", seat) for seat in (1, 3)] == [None, "♥ stopped"]
    assert answer(again, "1C-(2H)-X") == "penalty of ♥"
