"""Rows, histories, patterns and precedence in BML."""

import pytest

from support.formats import meanings, warnings


@pytest.mark.parametrize(
    ("history", "label", "auctions"),
    [
        ("1N-(2M)", "D", ["1N-(2H)-X", "1N-(2S)-X"]),
        ("1N--(2red)", "Dbl", ["1N-(2D)-X", "1N-(2H)-X"]),
        ("1N-(2!h!s)", "X", ["1N-(2H)-X", "1N-(2S)-X"]),
        ("1N-(2S/3C)", "P", ["1N-(2S)-P", "1N-(3C)-P"]),
        ("1H-(D)", "R", ["1H-(X)-XX"]),
        ("(2S)-P", "2N", ["(2S)-P-2N"]),
        ("(1D)-(1S)", "D", ["(1D)-P-(1S)-X"]),
        ("1H-(P)-2C-(P)", "2D", ["1H-2C-2D"]),
        ("1N-(P)-(2H)", "D", ["1N-P-(2H)-X"]),
        ("1D;1S", "2oM", ["1D-1S-2H"]),
        ("1m-(1x)", "1H", ["1C-(1D)-1H"]),
        ("1H", "2M", ["1H-2S"]),
        ("1M", "2M", ["1H-2H", "1S-2S"]),
        ("1D-1S", "3CDN", ["1D-1S-3C", "1D-1S-3D", "1D-1S-3N"]),
        ("1S", "4D/H", ["1S-4D", "1S-4H"]),
        ("1C-1D-1H", "1/2x", ["1C-1D-1H-1S", "1C-1D-1H-2S"]),
        ("1S-4N", "2steps", ["1S-4N-5D"]),
        ("1S-4N-(D)", "1step", ["1S-4N-(X)-5C"]),
        ("(1Y)", "2X", ["(1D)-2C", "(1H)-2C", "(1H)-2D", "(1S)-2C", "(1S)-2D", "(1S)-2H"]),
        ("(1H)-1S-(2Y)", "3Z", ["(1H)-1S-(2C)-3D"]),
    ],
)
@pytest.mark.parametrize(
    "form", ["{}\n  {} = this", "{}-\n{} = this", "{}\n{} = this", "{}-{} = this"]
)
def test_a_label_stands_for_its_legal_calls(bml, form, history, label, auctions):
    if form == "{}\n{} = this" and len(history) < 5:
        form = "{}---\n{} this"
    assert meanings(bml(form.format(history, label))) == dict.fromkeys(auctions, "this")


def test_the_overcall_is_theirs(bml):
    row = bml("1N-(2M)\n  D = takeout").find("1N (2S) X")
    assert (row.meaning, row.bidder, row.parent.bidder) == ("takeout", "N", "W")


def test_an_illegal_expansion_is_dropped_quietly(bml):
    system = bml("1m-(1x)\n  1H = natural")
    assert not [row for row in system.walk() if row.auction == "1C-(1S)-1H"]
    assert system.diagnostics == []


def test_a_row_that_is_legal_nowhere_is_kept_and_marked(bml):
    system = bml("1N = strong\n  1S = too low\n    2C = beneath\n  1m = too low too")
    low, words = system.find("1N").children
    assert (low.meaning, bool(low.fault), low.children[0].meaning) == ("too low", True, "beneath")
    assert (words.call, words.meaning) == ("<1m>", "too low too")
    assert system.find("1N-1S") is None
    assert [line for line, _ in warnings(system)] == [2, 4]


@pytest.mark.parametrize(
    ("label", "kept"),
    [
        *[(text, f"<{text}>") for text in ("any", "3new", "6-other", "2N+", "step2", "new suit")],
        ("(overcall)", "(<overcall>)"),
        ("(2x", "<(2x>"),
        ("<b>", "<‹b›>"),
    ],
)
def test_an_unknown_label_is_kept_with_its_branch(bml, label, kept):
    system = bml(f"1N = strong\n  {label} = something\n    3N = to play")
    assert meanings(system)[f"1N-{kept}-3N"] == "to play"
    assert [line for line, _ in warnings(system)] == [2]


def test_an_unknown_label_is_never_swallowed_by_the_meaning_above(bml):
    system = bml("1N strong\n  2C Stayman\n    splinter shows a fit")
    assert meanings(system)["1N-2C-<splinter>"] == "shows a fit"


def test_their_bare_call_above_our_rows_is_a_history(bml):
    assert meanings(bml("(1N)\nD = penalty\n2C = majors")) == {
        "(1N)-X": "penalty",
        "(1N)-2C": "majors",
    }


def test_their_bare_call_among_openings_is_no_history(bml):
    assert meanings(bml("(1N)\n2C = strong")) == {"2C": "strong"}


def test_a_history_may_be_followed_by_words(bml):
    assert "1D-(1S)-X" in meanings(bml("1D--(1S) then responder\n    X = negative"))


def test_alternatives_may_mix_calls_and_words(bml):
    assert meanings(bml("1N-\n3N/game = to play")) == {"1N-3N": "to play", "1N-<game>": "to play"}


def test_a_plain_bid_beats_a_pattern_and_takes_none_of_its_branch(bml):
    system = bml("2X = weak\n  2N = asks\n2C = strong\n2M = never")
    assert meanings(system)["2C"] == "strong"
    assert system.find("2C-2N") is None
    assert meanings(system)["2H-2N"] == "asks"
    assert "never" in meanings(system).values()
    assert [line for line, _ in warnings(system)] == [4]


def test_the_first_meaning_wins_and_the_second_is_kept(bml):
    system = bml("1N = strong\n\n1N = weak\n  2C = Stayman\n\n1N = strong")
    assert meanings(system) == {"1N": "strong", "1N-2C": "Stayman"}
    assert system.find("1N").notes == ["Also written: weak"]
    assert [line for line, _ in warnings(system)] == [3]


def test_names_in_meanings(bml):
    found = meanings(bml("1M = 5+M\n  2N = 4+M, short oM\n  3N = if M = !h\n3X = 7+X\n  4N = X, x"))
    assert (found["1H"], found["1S-2N"], found["1S-3N"]) == ("5+♥", "4+♠, short ♥", "if M = ♥")
    assert (found["3D"], found["3D-4N"]) == ("7+♦", "X, x")


def test_loose_variables_mean_the_suit_already_bid(bml):
    assert meanings(bml("1H-\n3M = raise", loose_variables=True)) == {"1H-3H": "raise"}


def test_continuation_lines(bml):
    system = bml("""
        1C = one of:
             12-14, or
             5M332
             .
          a) clubs
          - strong
        1N = strong
          (2C) = any
            X = takeout
                2D = a child, in the column of the meaning
        """)
    assert system.find("1C").meaning == "one of:  \n12-14, or  \n5M332  \na) clubs  \n- strong"
    assert system.find("1N (2C) X 2D").meaning.startswith("a child")
    assert system.diagnostics == []


@pytest.mark.parametrize("step", [" ", "  ", "   ", "    ", "\t"])
@pytest.mark.parametrize("gap", [" = ", "=", "  ", "\t"])
def test_any_indentation_and_any_gap(bml, step, gap):
    text = f"1N{gap}strong\n{step}2C{gap}Stayman\n{step * 2}2D{gap}none\n{step}3N{gap}play\n"
    wanted = {"1N": "strong", "1N-2C": "Stayman", "1N-2C-2D": "none", "1N-3N": "play"}
    assert meanings(bml(text.encode())) == wanted


def test_sequences_in_later_rows(bml):
    system = bml("1N = a\n  2C-2D = b\n1H-1S = c\n2N-\n3C-3D = d\n2C-\n2D = e")
    assert set(meanings(system)) == {"1N", "1N-2C-2D", "1H-1S", "2C-2D", "2N-3C-3D"}


def test_a_top_row_after_a_closed_history_is_an_opening_and_says_so(bml):
    system = bml("1N-2C = Stayman\n  2D = none\n2H = weak")
    assert meanings(system)["2H"] == "weak"
    assert warnings(system) == [(3, "this row is taken to be an opening, not to follow 1N-2C")]


def test_their_pass_without_parentheses(bml):
    system = bml("1H--(1N)--P--P\n  D = strong")
    assert meanings(system) == {"1H-(1N)-P-X": "strong"}
    assert "read as 1H-(1N)-P-(P)" in warnings(system)[0][1]


@pytest.mark.parametrize(
    ("table", "auction"),
    [
        ("3C = this\n3D = more", "1S-2N-3C"),
        ("2N = raise\n  3C = this", "1S-2N-3C"),
        ("1S = opens\n  2C = this", "1S-2C"),
        ("1H-\n2N = this", "1H-2N"),
        ("*** A variant\n\n3C = this", "1S-2N-3C"),
        ("* Openings\n\n3C = this", "3C"),
        ("#BIDTABLE\n3C = this", "3C"),
    ],
)
def test_a_heading_may_supply_the_auction(bml, table, auction):
    system = bml(f"** After 1S--2N\n\n{table}")
    assert meanings(system)[auction] == "this"
    assert bool(system.diagnostics) == auction.startswith("1S-2N")


def test_alerts_and_linked_labels(bml):
    system = bml("* Asks\n\n1N = !S/T\n  2D! = transfer\n  [2C](#Asks) = !CONST\n  2H = !s suit")
    rows = [system.find(auction) for auction in ("1N", "1N-2D", "1N-2C", "1N-2H")]
    assert [row.alert for row in rows] == [True, True, True, False]
    assert [row.meaning for row in rows] == ["\\!S/T", "transfer", "!CONST", "♠ suit"]
    assert rows[2].notes == ["See [Asks](#asks)."]
    assert system.diagnostics == []


@pytest.mark.parametrize("history", ["1N-(2M)", "1NT – (2M)"])
def test_a_bare_history_needs_neither_a_dash_nor_indentation(bml, history):
    system = bml(f"{history}\nD = takeout\n3C = clubs")
    assert set(meanings(system)) == {"1N-(2H)-X", "1N-(2S)-X", "1N-(2H)-3C", "1N-(2S)-3C"}
    assert warnings(system) == []


@pytest.mark.parametrize("gap", [": ", " : ", " - ", " – ", " -- ", " -> ", " => ", " == "])
def test_other_marks_between_a_call_and_its_meaning(bml, gap):
    system = bml(
        f"1N{gap}15-17\n  2C{gap}asks - for a major\n  (2H){gap}natural\n    X{gap}takeout"
    )
    assert meanings(system) == {
        "1N": "15-17",
        "1N-2C": "asks - for a major",
        "1N-(2H)": "natural",
        "1N-(2H)-X": "takeout",
    }
    assert warnings(system) == []


@pytest.mark.parametrize(
    "text",
    [
        "2NT: this is natural here, as it is at pairs.",
        "D: see below",
        "Key\nX: double\nP: pass",
        "P: pass\nR: relay",
    ],
)
def test_a_colon_does_not_make_a_row_of_a_sentence(bml, text):
    assert meanings(bml(text)) == {}


def test_a_space_after_the_level(bml):
    system = bml("1 NT = balanced\n  2 ♣ = asks\n  (2 H) = natural")
    assert meanings(system) == {"1N": "balanced", "1N-2C": "asks", "1N-(2H)": "natural"}


@pytest.mark.parametrize(
    ("history", "auction"),
    [("1H (P) 2H (P)", "1H-2H"), ("1H (P) 2H", "1H-2H"), ("1H (1S) X (P)", "1H-(1S)-X")],
)
def test_a_history_with_spaces_is_no_sample_auction(bml, history, auction):
    assert meanings(bml(f"{history}\n  3C = try")) == {f"{auction}-3C": "try"}


def test_a_meaning_may_look_like_calls(bml):
    assert meanings(bml("1N\n  2N (R)\n  3C (4S) 5H")) == {"1N-2N": "(R)", "1N-3C": "(4♠) 5♥"}


def test_an_empty_line_inside_a_table_is_pointed_out(bml):
    system = bml("1N = a\n  2C = b\n\n  2D = c\n\n  2H = d\n\nProse.\n\n    2S = e")
    message = "this row is indented, but the empty line above it starts a new table"
    assert warnings(system)[0] == (4, message)
    assert [(x.line, x.severity) for x in system.diagnostics[1:]] == [(10, "notice")]
    assert set(meanings(system)) == {"1N", "1N-2C", "2D", "2H", "2S"}


@pytest.mark.parametrize("label", ["1N (2H) X", "1N(2H)X", "1N-(2H) X", "1N (2H)-X"])
def test_parentheses_part_calls_without_a_dash(bml, label):
    assert meanings(bml(f"{label} = takeout")) == {"1N-(2H)-X": "takeout"}


def test_a_dash_before_a_call_stays_in_the_meaning(bml):
    assert meanings(bml("2D - 6M and weak")) == {"2D": "- 6M and weak"}
