import pytest

from support.core import bidtree, write

SYSTEM = """
with system("Ours"):
    with bid("1N", "15-17", announce="15 to 17"):
        note("Upgrade with **♠KQJxx**.")
        with bid("2C", "Stayman"):
            bid("2H", "4+H")
        with when(passed=True):
            bid("2S", "\\x1b[2Jminors", alert=True)
"""


@pytest.fixture
def show(tmp_path):
    write(tmp_path / "ours.py", SYSTEM)
    return lambda *words, **more: bidtree("show", "ours.py", *words, cwd=tmp_path, **more)


def test_an_auction_with_its_notes_and_continuations(show):
    assert show("1nt").stdout.splitlines() == [
        "Ours",
        "S 1NT    15-17 [announce: 15 to 17]",
        "South has shown 15-17 HCP",
        "",
        "  | Upgrade with ♠KQJxx.",
        "  N 2♣     Stayman …",
    ]


def test_the_seat_decides_what_applies_and_text_cannot_drive_the_terminal(show):
    last = show("1N", "--seat", "3", "--vul", "both").stdout.splitlines()[-1]
    assert last == "  N 2♠     \ufffd[2Jminors [3rd/4th seat] [alert]"


def test_the_locale_is_used_to_read_and_to_write(show):
    assert "♠RDVxx" in show("1SA", "--locale", "fr").stdout
    assert show("1SA-2T-2C", "--locale", "fr").stdout.splitlines()[3] == "S 2♥     4+♥"


def test_an_undefined_auction_gives_its_longest_defined_part(show):
    done = show("1N", "2C", "2D")
    assert (done.returncode, done.stderr) == (1, "1NT-2♣-2♦ is not defined; this much is:\n")
    assert done.stdout.endswith("N 2♣     Stayman\nSouth has shown 15-17 HCP\n\n  S 2♥     4+♥\n")
    assert show("1Q").returncode == 2


def test_a_console_without_suit_symbols_gets_letters(show):
    done = show("1N-2C", env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "  S 2H     4+H")


@pytest.mark.parametrize("auction", ["1N P 2C P", "1N-2C-(P)"])
def test_their_last_pass_needs_no_row(show, auction):
    done = show(auction)
    assert (done.returncode, done.stderr, done.stdout) == (0, "", show("1N-2C").stdout)


def test_an_auction_of_another_seat_says_where_it_applies(show):
    assert show("1N-2S").stderr == (
        "1NT-2♠ is not defined in this case (try: 3rd/4th seat); this much is:\n"
    )


RULES = """
with bid("1H", "5+H"):
    bid("2N", "raise", artificial=True, agrees=HEARTS, forcing="game")
    bid("(2C) X", "penalty")
bid("1H-2N-4N-5D", "our own answer")
with anywhere("... (2x)"):
    bid("X", "takeout of x")
with anywhere(trumps=True), bid("4N", "ask"):
    bid("5C", "none")
    bid("5D", "one")
"""


def test_general_rules_answer_and_are_listed_where_they_apply(show, tmp_path):
    write(tmp_path / "ours.py", RULES)
    takeout = "N X      takeout of ♠ [general rule: just after (2x)]"
    done = show("1d (2s) x")
    assert (done.returncode, done.stdout.splitlines()[1:]) == (0, ["S 1♦", "W (2♠)", takeout, ""])
    assert show("1d (2s)").stdout.splitlines()[-1] == f"  {takeout}"
    assert show("1h (2c)").stdout.splitlines()[4:] == ["", "  N X      penalty"]
    assert [line for line in show("1h 2n").stdout.splitlines()[2:] if "has shown" not in line] == [
        "N 2NT    raise [artificial] [agrees ♥] [forcing to game]",
        "",
        "  S 4NT    ask [general rule: with trumps agreed] …",
    ]
    assert show("1h 2n 4n").stdout.splitlines()[-2:] == [
        "  N 5♦     our own answer",
        "  N 5♣     none",
    ]
    assert show("1d (3s) x").returncode == 1


def test_rules_are_listed_after_a_call_of_ours_that_has_no_row(show, tmp_path):
    write(tmp_path / "ours.py", RULES)
    done = show("1h 2n 3c")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (
        1,
        "  N 4NT    ask [general rule: with trumps agreed] …",
    )
    assert "is not defined, but general rules apply after it" in done.stderr
    assert "  General rule, with trumps agreed: 4NT" in show().stdout.splitlines()


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["show", "1N"], "name your system first: systems/ours"),
        (["audit", "ours"], "did you mean systems/ours?"),
        (["deal", "systems/ours/part.py"], "name its folder, systems/ours"),
        (["show", "systems/ours/part.py"], "name its folder, systems/ours"),
    ],
)
def test_a_wrong_name_for_the_system_leads_to_the_right_one(tmp_path, words, hint):
    (tmp_path / "systems/ours").mkdir(parents=True)
    write(tmp_path / "systems/ours/__init__.py", SYSTEM)
    write(tmp_path / "systems/ours/part.py", "")
    result = bidtree(*words, cwd=tmp_path)
    assert result.returncode == 2
    assert result.stderr.strip().endswith(hint)
