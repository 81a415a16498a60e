"""`shows=`, `term` and `prefer`, and what rows say of a hand."""

import json

import jsonschema
import pytest

import bidtree
from bidtree.hands import Hand
from bidtree.hands.picture import Picture
from bidtree.hands.words import in_words
from bidtree.rules.conditions import situation
from bidtree.tree.bidding import our_turn
from bidtree.tree.from_json import from_json
from bidtree.tree.to_json import to_json
from support.core import ROOT, compiled, diagnostics, write

SCHEMA = json.loads((ROOT / "docs" / "tree.schema.json").read_text("utf-8"))
FLAT_16 = "AKQ32.K4.QJ2.J93"
FLAT_8 = "K432.Q54.K32.432"
HEARTS_3 = "432.QJ5432.32.32"


@pytest.fixture(params=["python", "json", "extension of json"])
def build(request, tmp_path):
    """Whatever a system says must outlive its JSON."""

    def build(code):
        system = compiled(tmp_path, code)
        if request.param == "python":
            return system
        text = to_json(system)
        jsonschema.validate(json.loads(text), SCHEMA)
        read = from_json(text, "ours.json")
        assert to_json(read) == text
        if request.param == "json":
            return read
        with bidtree.system("Again", extends=read) as again:
            pass
        assert not again.diagnostics
        assert not any(row.differs for row in again.walk())
        return again

    return build


def calls(system, auction, hand, **where):
    return [row.call for row in system.choices(auction, hand, **where)]


def promises(system, *auctions, **where):
    return [system.find(auction, **where).promise for auction in auctions]


def test_shows_replaces_the_promise_or_adds_to_it(build):
    system = build("""
        bid("1M", "12-21, 5+M", shows="and M >= oM")
        bid("2D", "Multi, 3-7", shows="5-10 and 6 in a major, or 20-21 balanced")
        bid("2N", "see the notes")
    """)
    assert promises(system, "1H", "2N") == ["12-21 HCP, 5+♥, ♥ >= ♠", ""]
    assert system.find("1S").allows(Hand(FLAT_16))
    assert not system.find("1H").allows("♠AKQxxx ♥AKxxx ♦x ♣x")
    assert system.find("2D").allows("AKQ2.AK4.QJ2.J93")
    assert not system.find("2D").allows(HEARTS_3)
    assert system.find("2N").allows(HEARTS_3)


def test_a_term_holds_for_its_own_block(build):
    system = build("""
        @convention("Ours")
        def ours():
            term("fair", "1-2 HCP")
            bid("2S", "fair")

        with bid("1C", "fair"):
            bid("1D", "fair")
            term("fair", "6-7 HCP")
        with section("Majors"):
            bid("1H", "fair")
            with after("1C"):
                bid("1H", "fair, hefty")
            term("fair", "8-9")
            term("hefty", "6+♥")
        ours()
        with when(seat=3):
            term("fair", "3-4 HCP")
            bid("2C", "fair")
        with bid("1M 2C", "fit"):
            term("fit", "3+M")
            bid("2D", "fit")
        bid("1N", "fair")
        term("fair", "10-11")
    """)
    assert promises(system, "1C", "1C-1D", "1H", "1C-1H", "2S", "1N", "1S-2C-2D") == [
        *("10-11 HCP", "6-7 HCP", "8-9 HCP", "6-7 HCP, 6+♥", "1-2 HCP", "10-11 HCP", "3+♠")
    ]
    assert promises(system, "2C", seat=3) == ["3-4 HCP"]
    assert "1N" in calls(system, "", HEARTS_3, seat=3)
    assert "1N" not in calls(system, "", HEARTS_3)


@pytest.mark.parametrize("base", ["base.py", "base.json"])
def test_an_extensions_terms_and_preferences_reach_its_base(tmp_path, base):
    system = compiled(
        tmp_path,
        """
        term("fort", "17+")
        with section("Openings"), bid("1N", "fort, équilibré"):
            term("limite", "9")
            bid("2N", "limite")
        bid("1S", "5+S")
        prefer("1S", "1N")
        with anywhere("(1x)"):
            bid("X", "fort")
        """,
        "base.py",
    )
    (tmp_path / "base.json").write_text(to_json(system), "utf-8")
    ours = compiled(
        tmp_path,
        f"""
        with system("Ours", extends=load("{base}")):
            term("fort", "15-17")
            prefer("1N", "1S")
            with section("Openings"):
                term("équilibré", "balanced")
            with after("1N"):
                term("limite", "8-9")
        """,
    )
    assert promises(ours, "1N-2N", "(1H)-X") == ["8-9 HCP", "15-17 HCP"]
    assert "balanced" in ours.find("1N").promise
    assert calls(ours, "", FLAT_16) == ["1N", "1S"]


def test_a_copy_carries_terms_and_preferences(build):
    system = build("""
        with bid("1N", "15-17"):
            term("enough", "8+")
            term("fair", "8-9")
            prefer("2C", "2N")
            bid("2N", "fair")
            with bid("2C", "enough, a four-card major"):
                term("top", "17 HCP")
                bid("2D", "top")
                bid("2H", "15-17")
                prefer("2H")
            with bid("(2C)", "natural"):
                system_on("1N", swap={"2C": "X"})
        with bid("(1H) 1N", "15-18"):
            term("fair", "7-8 HCP")
            system_on("1N")
    """)
    assert promises(system, "(1H)-1N-2N", "(1H)-1N-2C-2D") == ["7-8 HCP", "17 HCP"]
    assert calls(system, "(1H)-1N", FLAT_8) == ["2C", "2N"]
    assert calls(system, "1N-(2C)", FLAT_8) == ["X", "2N"]
    assert calls(system, "1N-(2C)-X", "AKQ32.K4.QJ2.Q93") == ["2H", "2D"]


def test_choices_go_by_preference_and_then_the_narrowest(build):
    system = build("""
        bid("1C", "Precision-ish")
        bid("1D", "10+")
        bid("1M", "12-21, 5+M")
        bid("1N", "15-17 balanced")
        bid("2C 2D", "a path to here")
        with when(seat=(3, 4)):
            prefer("1M", "1N")
    """)
    assert calls(system, "", FLAT_16) == ["1N", "1S", "1D", "1C"]
    assert calls(system, "", FLAT_16, seat=3) == ["1S", "1N", "1D", "1C"]
    assert calls(system, "P", FLAT_16) == ["1S", "1N", "1D", "1C"]
    assert calls(system, "1N", FLAT_16) == []


def test_the_authors_preference_beats_a_conventions_and_a_rules(build):
    system = build("""
        @convention("Ours")
        def ours():
            bid("2C", "1+ HCP")
            bid("2D", "2+ HCP")
            bid("2H", "3+ HCP")
            prefer("2C", "2D")

        with bid("1N", "15-17"):
            ours()
            bid("3N", "8-9")
        with bid("1S", "12+"):
            prefer("2D")
            ours()
        with anywhere("... (2S)"):
            term("values", "6+ HCP")
            bid("X", "values")
            bid("2N", "8-10")
            prefer("X")
        with bid("1S (2S)", "Michaels"):
            prefer("2N")
    """)
    assert calls(system, "1N", FLAT_8) == ["3N", "2C", "2D", "2H"]
    assert calls(system, "1S", FLAT_8) == ["2D", "2C", "2H"]
    assert calls(system, "1N-(2S)", FLAT_8) == ["X", "2N"]
    assert calls(system, "1S-(2S)", FLAT_8) == ["2N", "X"]
    row = system.choices("1D-(2S)", FLAT_8)[0]
    assert (row.auction, row.general, row.promise) == ("1D-(2S)-X", True, "6+ HCP")


def test_after_a_force_a_promise_is_enough(build):
    system = build("""
        for call, meaning in ("1C", "16+, forcing"), ("1D", "11-15"):
            with bid(call, meaning):
                bid("1N", "8-10 balanced")
                bid("(1S) 1N", "8-10 balanced")
    """)
    hand = "K5432.Q543.K2.32"
    assert calls(system, "1C", hand) == ["1N"]
    assert calls(system, "1D", hand) == calls(system, "1C-(1S)", hand) == []


def test_words_take_their_sense_from_the_auction(build):
    system = build("""
        with bid("1N", "15-17 balanced"):
            bid("2N", "a try", shows="together 23-24")
            with bid("2D", "5+H", announce="hearts"):
                bid("2S", "4+ support, maximum", alert=True)
            with bid("2C", "Stayman"):
                bid("2N", "4+ support")
        bid("(1H) X", "singleton in their suit")
    """)
    assert promises(system, "1N-2N", "1N-2D-2S", "1N-2C-2N") == ["8-9 HCP", "4+♥", ""]
    assert calls(system, "1N-2D", "AK2.KQ32.A32.J32") == ["2S"]
    assert calls(system, "1N-2D", "AK2.KQ32.Q32.J32") == []
    assert promises(system, "(1H)-X") == ["at most 1♥"]


def shown(system, auction, seat=1):
    picture = Picture.of(our_turn(system, auction, situation(seat, "none")))
    return [in_words(player.promise) for player in picture.players]


def test_a_pass_says_something_only_where_the_notes_do(tmp_path):
    rows = """
        bid("1S", "5+S")
        with bid("(1H)", "5+H"), bid("P", "at most 16"), bid("(2H)", "6-9"):
            bid("X", "short ♥")
    """
    system = compiled(tmp_path, rows)
    assert shown(system, "1S-P", 3) == ["5+♠", "", "", ""]
    assert shown(system, "(1H)-P-(2H)-X") == ["at most 2♥", "5+♥", "0-16 HCP", "6-9 HCP"]
    system = compiled(tmp_path, rows + '    bid("P", "0-11")')
    assert shown(system, "1S", 2) == ["5+♠", "", "", ""]
    assert shown(system, "1S", 3) == ["5+♠", "", "0-11 HCP", ""]
    assert shown(system, "(1H)", 2) == ["", "", "0-11 HCP", "5+♥"]


@pytest.mark.parametrize(
    ("line", "severity", "words"),
    [
        ('bid("1S", "x", shows="15-17 ballanced")', "error", "did you mean 'balanced'?"),
        ('change("1N", shows="hefty")', "error", "'hefty' is not understood"),
        ('with anywhere(): bid("7N", "x", shows="hefty")', "error", "'hefty'"),
        ('term("flat", "ballanced")', "warning", "did you mean 'balanced'?"),
        ('term("", "8-9")', "error", "no words"),
        ('term("fair", 8)', "error", "must be a string"),
        ('with section("Words"): term("fair", "8")', "warning", "applies to no row"),
        ("prefer()", "error", "names no call"),
        ('prefer("1Q")', "error", "cannot read the call"),
        ('prefer("1N-2C")', "error", "single calls of ours"),
        ('prefer("(1H)")', "error", "single calls of ours"),
        ('prefer("1N", "2N")', "warning", "2NT is not defined"),
    ],
)
def test_a_slip_is_told_with_its_line(tmp_path, line, severity, words):
    code = f'bid("1N", "15-17")\nterm("ou", "or")\n{line}\n'
    [problem] = (
        diagnostics(tmp_path, code) if severity == "error" else compiled(tmp_path, code).diagnostics
    )
    lines = write(tmp_path / "ours.py", code).read_text("utf-8").splitlines()
    assert (problem.severity, lines[problem.line - 1]) == (severity, line)
    assert words in str(problem)


@pytest.mark.parametrize(
    ("auction", "hand"), [("1N-1C-1C-1C", FLAT_8), ("what", FLAT_8), ("", "AKQ")]
)
def test_what_is_no_auction_or_hand_is_refused(tmp_path, auction, hand):
    with pytest.raises(ValueError, match="is not a"):
        compiled(tmp_path, 'bid("1N", "15-17")').choices(auction, hand)


@pytest.mark.parametrize(
    "item", [{"term": " ", "means": ""}, {"term": "a", "means": 1}, {"prefer": ["1N"]}]
)
def test_damaged_json_is_refused(item):
    with pytest.raises(bidtree.BuildError, match="must be"):
        from_json(json.dumps({"format": 2, "name": "A", "tree": [{"in": "", **item}]}), "a.json")


def test_together_with_a_suit_counts_the_length_that_partner_has_shown(build):
    system = build("""
        bid("1H", "12-21, 5+H")
        bid("1N", "15-17 balanced")
        bid("2H", "5-10, six hearts")
        bid("1C", "12-21")
        with anywhere("1x/1N/2H"):
            bid("4H", "to play", shows="together 8+♥")
            bid("3N", "to play", shows="together 0-5♥")
    """)
    promised = promises(system, "1H-4H", "1N-4H", "2H-4H", "1C-4H", "1N-3N")
    assert promised == ["3+♥", "6+♥", "2+♥", "8+♥", "at most 3♥"]
    assert not system.find("2H-3N").allows(FLAT_16)


def test_opposite_no_range_a_game_needs_the_points_in_one_hand():
    with bidtree.system("Unlimited") as notes, bidtree.bid("1C", "zorgle"):
        bidtree.bid("1H", "4+♥, game forcing")
        bidtree.bid("2C", "cue bid", shows="together 25+")
        bidtree.bid("3N", "together 25+")
        bidtree.bid("6N", "to play", shows="together 33+")
    assert [row.call for row in notes.choices("1C", "832.9743.842.852")] == ["1H"]
    assert {row.call for row in notes.choices("1C", "AKQ.AKQ.AK42.852")} == {"2C", "3N"}


def test_a_suit_is_not_compared_with_itself():
    with bidtree.system("Longest") as notes:
        bidtree.bid("1H", "5+♥", shows="and # >= ♠, # >= ♥")
    assert notes.find("1H").promise == "5+♥, ♥ >= ♠"
