"""Every spelling of a call, and the auctions that come of them."""

import pytest

from support.core import auctions, compiled, diagnostics, meanings, problems


def meant(tmp_path, calls, **more):
    system = compiled(tmp_path, f"bid({calls!r}, 'it', **{more!r})")
    return [row.auction for row in system.walk() if row.meaning]


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        *[(each, "1N") for each in ("1N", "1NT", "1nt", " 1n ")],
        *[(each, "2H") for each in ("2h", "2♥", "2!h", "2♥\ufe0f")],
        *[(each, "1N-2C") for each in ("1N 2C", "1N--2C", "1N (P) 2C", "1N – 2C", "1N-2C-")],
        ("1N pass", "1N-P"),
        ("1N (dbl) rdbl", "1N-(X)-XX"),
        ("1N(X)xx", "1N-(X)-XX"),
        ("(1N:weak) X", "(1N:weak)-X"),
        ("(1C) (1H) X", "(1C)-P-(1H)-X"),
        ("1N-P-(2H)", "1N-P-(2H)"),
        ("1N (P) (2H)", "1N-P-(2H)"),
        ("(2S) P (P) 2N", "(2S)-P-2N"),
        ("1N 2N/3C", "1N-2N 1N-3C"),
        ("3H/S", "3H 3S"),
        ("3H / S / 4C", "3H 3S 4C"),
        ("(2H/S)", "(2H) (2S)"),
        ("4red", "4D 4H"),
        ("2black", "2C 2S"),
        ("2M", "2H 2S"),
        ("3m", "3C 3D"),
        ("1M-3oM", "1H-3S 1S-3H"),
        ("1m-3om", "1C-3D 1D-3C"),
        ("1M-2M", "1H-2H 1S-2S"),
        ("1H-2M", "1H-2H 1H-2S"),
        ("1C-1H-2x", "1C-1H-2D 1C-1H-2S"),
        ("1C-(1H)-2X-3Y", "1C-(1H)-2D-3S 1C-(1H)-2S-3D"),
        ("1H-1x", "1H-1S"),
        ("4N-+1", "4N-5C"),
        ("4N +2 +1", "4N-5D-5H"),
        ("4N (5D) +1", "4N-(5D)-5H"),
        ("4N (X) +1", "4N-(X)-5C"),
        ("1H +H", "1H-2H"),
        ("1H +S", "1H-1S"),
        ("1H ++N", "1H-2N"),
        ("1H +y", "1H-1S 1H-2C 1H-2D"),
        ("1H ++y", "1H-2S 1H-3C 1H-3D"),
    ],
)
def test_spelling(tmp_path, calls, expected):
    assert meant(tmp_path, calls) == expected.split()


@pytest.mark.parametrize(
    ("calls", "hint"),
    [
        ("8C", "did you mean 7C?"),
        ("H2", "did you mean 2H?"),
        ("D", "did you mean X?"),
        ("3HS", "did you mean 3H/S?"),
        ("2hearts", "did you mean 2H?"),
        ("2H,2S", "did you mean 2H/2S?"),
        ("2D!", "did you mean 2D?"),
        ("1step", "did you mean +1?"),
        ("+++H", "did you mean ++H?"),
        ("lN", "did you mean 1N?"),
        ("any", "to describe a call in words, write <any>"),
        ("2{M}", 'put an f before the string, as in f"2{major}"'),
        ("1N:weak", "only their calls take a tag, as in (1N:weak)"),
    ],
)
def test_an_unreadable_call_gets_the_nearest_spelling(tmp_path, calls, hint):
    (found,) = diagnostics(tmp_path, f"bid({calls!r}, 'it')")
    assert (found.line, found.message, found.hint) == (2, f"cannot read the call {calls!r}", hint)


@pytest.mark.parametrize(
    ("calls", "message"),
    [
        ("", "the call is missing"),
        ("1N (2H", "a bracket does not match in '1N (2H'"),
        ("(1N:very weak)", "the tag 'very weak' is not one word"),
        ("1N-1S", "1♠ is insufficient after 1NT"),
        ("1N-(1N)", "(1NT) is insufficient after 1NT"),
        ("X", "there is no bid to double"),
        ("1H-X", "cannot double our own side's 1♥ after 1♥"),
        ("(1H) (X)", "they cannot double their own side's 1♥ after (1♥)-P"),
        ("(1H) X X", "1♥ is already doubled after (1♥)-X"),
        ("1H XX", "there is no double to redouble after 1♥"),
        ("(1H) X XX", "XX would redouble that side's own double after (1♥)-X"),
        ("1H (X) XX XX", "1♥ is already redoubled after 1♥-(X)-XX"),
        ("1N P 2C", "2♣ comes too late: the auction has ended after 1NT-P"),
        ("P P 1C", "the deal is passed out before this opening"),
        ("7S +2", "+2 goes past 7NT after 7♠"),
        ("2N 2M", "no call of 2M is legal after 2NT"),
        ("1M 1D", "1♦ is insufficient after 1♥"),
        ("1C 1D 1H 1S 2x", "2x has no suit left to stand for after 1♣-1♦-1♥-1♠"),
        ("1H 3oM", "oM is the other major, but M stands for no suit here"),
    ],
)
def test_a_faulty_call_is_explained(tmp_path, calls, message):
    assert problems(tmp_path, f"bid({calls!r}, 'it')") == [(2, message)]


def test_if_legal_leaves_out_the_row_and_the_path_to_it(tmp_path):
    system = compiled(tmp_path, "bid('1C', 'a'); bid('1N-1S', 'b', if_legal=True)")
    assert (auctions(system), system.diagnostics) == (["1C"], [])


def test_a_plain_call_beneath_a_pattern_exists_where_it_is_legal(tmp_path):
    assert meant(tmp_path, "1N (2M) 2S") == ["1N-(2H)-2S"]


def test_a_step_can_skip_a_strain(tmp_path):
    system = compiled(
        tmp_path,
        """
        bid("1H-5D-+1", "queen ask", skip=HEARTS)
        bid("2M-5D-+2", "second step", skip=["M", NOTRUMP])
        """,
    )
    found = [row.auction for row in system.walk() if row.meaning]
    assert found == ["1H-5D-5S", "2H-5D-6C", "2S-5D-6C"]


def test_a_bound_name_in_text_becomes_its_suit(tmp_path):
    system = compiled(
        tmp_path,
        """
        with bid("1M", "5+M", announce="5+M", note="Rarely 4oM."):
            bid("2x", "4+x, or Qxx in M")
        """,
    )
    opening = system.find("1S")
    assert (opening.meaning, opening.announce, opening.notes) == ("5+♠", "5+♠", ["Rarely 4♥."])
    assert system.find("1H-2D").meaning == "4+♦, or Qxx in ♥"


def test_words_are_shown_but_match_no_lookup(tmp_path):
    system = compiled(
        tmp_path,
        """
        with bid("1N (<any>)", "they act"):
            bid("1C", "unchecked")
            bid("+1", "relay")
            bid("<new suit>", "forcing")
        """,
    )
    assert auctions(system)[2:] == [f"1N-(<any>)-{c}" for c in ("1C", "<step 1>", "<new suit>")]
    assert [row.bidder for row in system.walk()] == list("SWNNN")
    assert meanings(system) == {"1N": ""}


def test_tags_make_branches_and_a_lookup_without_one_takes_the_first(tmp_path):
    system = compiled(
        tmp_path,
        """
        bid("(1N:strong) X", "majors")
        bid("(1N:weak) X", "penalty")
        bid("(1C) X (P:forcing) 1H", "natural")
        """,
    )
    assert system.find("(1N) X").meaning == "majors"
    assert system.find("(1N:weak) X").meaning == "penalty"
    assert system.find("(1N:mini) X") is None
    assert system.find("(1C) X 1H").meaning == "natural"


def test_passes_before_the_opening_are_a_seat(tmp_path):
    system = compiled(
        tmp_path,
        """
        bid("1C", "sound")
        with bid("P", "0-11", note="Or a bad 12."):
            bid("1C", "may be light")
        bid("(P) 1D", "second seat")
        """,
    )
    light = [system.find("1C", seat).meaning == "may be light" for seat in (1, 2, 3, 4)]
    assert light == [False, False, True, True]
    assert [seat for seat in (1, 2, 3, 4) if system.find("1D", seat)] == [2]
    assert system.find("P-1C").meaning == system.find("P P 1C").meaning == "may be light"
    assert (system.find("P").notes, system.find("P").children) == (["Or a bad 12."], [])


def test_their_pass_opens_no_second_branch(tmp_path):
    system = compiled(
        tmp_path,
        """
        with bid("1N", "strong"):
            with bid("(P)", "they stay out"):
                bid("2C-2D", "no major")
            bid("2C", "Stayman")
        """,
    )
    assert meanings(system) == {
        "1N": "strong",
        "1N-(P)": "they stay out",
        "1N-2C": "Stayman",
        "1N-2C-2D": "no major",
    }


def test_a_lookup_may_name_all_four_players(tmp_path):
    system = compiled(tmp_path, "bid('1N-2C', 'a'); bid('1N (X) XX', 'b'); bid('(1H) X', 'c')")
    found = [system.find(each).meaning for each in ("1N P 2C", "1N X XX", "1H X")]
    assert found == ["a", "b", "c"]
    assert [system.find(each) for each in ("", "1N-2D", "nonsense", "1N (")] == [None] * 4
    with pytest.raises(ValueError, match="vul must be"):
        system.find("1N", vul="all")


def test_an_author_may_write_in_another_notation(tmp_path):
    system = compiled(
        tmp_path,
        """
        @convention("Stayman")
        def stayman():
            bid("2C", "asks for 4H")

        with system("Majeure cinquième", notation="fr"):
            with bid("1SA", "15-17H"):
                stayman()
                bid("2C", "5+P, ♠RDV")
                bid("(2K) 3C/P", "naturel")
        """,
    )
    assert meanings(system) == {
        "1N": "15-17H",
        "1N-2C": "asks for 4♥",
        "1N-2H": "5+♠, ♠KQJ",
        "1N-(2D)": "",
        "1N-(2D)-3H": "naturel",
        "1N-(2D)-3S": "naturel",
    }
