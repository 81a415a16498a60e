"""system_on and @convention."""

import pytest

from support.core import compiled, meanings, problems

NOTRUMP = """
with bid("1N", "15-17", note="Ours alone."):
    with bid("2C", "Stayman", alert=True, note="May be weak."):
        bid("2D", "no major")
        bid("(X) XX", "clubs")
    bid("2D-2H", "completes")
    bid("2S", "minors")
    bid("(3C)", "natural")
"""


def beneath(system, auction, seat=1):
    found = meanings(system, seat).items()
    return {key[len(auction) + 1 :]: value for key, value in found if key.startswith(auction + "-")}


def test_the_branches_that_start_with_our_call_are_copied(tmp_path):
    system = compiled(tmp_path, 'with bid("(1H) 1N", "15-18"): system_on("1N")' + NOTRUMP)
    assert beneath(system, "(1H)-1N") == {
        key: value for key, value in beneath(system, "1N").items() if key != "(3C)"
    }
    copy = system.find("(1H) 1N 2C")
    assert (copy.origin, copy.alert, copy.notes) == ("1N-2C", True, ["May be weak."])
    assert system.find("(1H) 1N").notes == []


def test_swap_and_without_touch_the_first_call_only(tmp_path):
    code = 'with after("1N (2C)"): system_on("1N", swap={"2C": "X"}, without=["2D"])'
    assert beneath(compiled(tmp_path, NOTRUMP + code), "1N-(2C)") == {
        "X": "Stayman",
        "X-2D": "no major",
        "2S": "minors",
    }


def test_illegal_calls_fall_away_and_a_written_row_replaces_its_branch(tmp_path):
    code = """
with after("1N (2D)"): system_on("1N")
with after("1N (X)"):
    bid("2C", "natural")
    system_on("1N")
    change("2S", "spades")
    remove("2D-2H")
    bid("2D-3H", "four trumps")
"""
    system = compiled(tmp_path, NOTRUMP + code)
    assert beneath(system, "1N-(2D)") == {"2S": "minors"}
    assert beneath(system, "1N-(X)") == {
        "2C": "natural",
        "2D": "",
        "2D-3H": "four trumps",
        "2S": "spades",
    }


def test_steps_are_counted_afresh(tmp_path):
    system = compiled(
        tmp_path,
        """
        with bid("1H-4N", "key cards"):
            with bid("+1", "1 or 4"): bid("+1", "queen?", skip=HEARTS)
            bid("+2", "0 or 3")
            with bid("(5C)"): system_on("1H-4N")
        """,
    )
    assert beneath(system, "1H-4N-(5C)") == {"5D": "1 or 4", "5D-5S": "queen?", "5H": "0 or 3"}


def test_a_bound_name_may_choose_the_source(tmp_path):
    code = 'with bid("1M"):\n bid("2M", "3+M")\n with bid("(X)"): system_on("1M")'
    assert compiled(tmp_path, code).find("1S (X) 2S").meaning == "3+♠"


def test_a_copy_follows_its_source_by_seat_without_splitting_what_is_alike(tmp_path):
    code = """
with when(seat=3):
    change("1N", "14-16")
    change("1N-2S", "range ask")
with bid("(1C) 1N"): system_on("1N")
"""
    system = compiled(tmp_path, NOTRUMP + code)
    copies = system.find("(1C) 1N").children
    assert [row.meaning for row in copies] == ["Stayman", "", "minors", "range ask"]
    assert copies[0].notes == ["May be weak."]
    assert system.find("(1C) 1N 2S", 3).meaning == "range ask"


def test_an_override_reaches_every_copy_and_copies_of_copies(tmp_path):
    base = NOTRUMP + (
        'with bid("(1D) 1N"): system_on("(1C) 1N")\nwith bid("(1C) 1N"): system_on("1N")'
    )
    code = 'with system("Base") as base:' + base.replace("\n", "\n    ")
    code += '\nwith system("Ours", extends=base): change("1N-2S", "clubs")'
    rows = [row for row in compiled(tmp_path, code).walk() if row.call == "2S"]
    assert [(row.meaning, row.differs) for row in rows] == [("clubs", "changed")] * 3
    assert [row.origin for row in rows] == ["", "1N-2S", "1N-2S"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            'with bid("1C-1N"): system_on("1N")',
            "the wrong partner would make the first call: after 1NT it is North's turn, "
            "but after 1♣-1NT South's",
        ),
        ('with after("1N"): system_on("1N")', "this copy of 1N needs itself"),
        ('with after("1N-2D-2H"): system_on("1N-2D-2H")', "this copy of 1N-2D-2H needs itself"),
        (
            'with after("1N-2C-2D"): system_on("1N", swap={"2C": "3C"})',
            "this copy of 1N needs itself",
        ),
        ('with bid("2C"): system_on("2N")', "2NT is not defined"),
        ('with bid("1C"): system_on("1N", without="3D")', "1NT-3♦ is not defined"),
        ('with bid("1C"): system_on("1M")', "system_on needs one call here, which 1M is not"),
        (
            'with bid("1C"): system_on("1N", swap={"2C": "X"})',
            "cannot swap to X: cannot double our own side's 1♣ after 1♣",
        ),
        ('system_on("1N")', "system_on stands outside any auction"),
    ],
)
def test_a_faulty_copy_is_explained(tmp_path, line, message):
    assert problems(tmp_path, NOTRUMP + line) == [(9, message)]


def test_two_copies_that_need_each_other(tmp_path):
    code = 'with bid("1C"): system_on("1D")\nwith bid("1D"): system_on("1C")'
    assert problems(tmp_path, code) == [(3, "this copy of 1C needs itself")]


def test_a_convention_names_its_rows_and_starts_with_no_names_bound(tmp_path):
    system = compiled(
        tmp_path,
        """
        @convention("Inner")
        def inner(suit):
            bid(f"4{suit}", "short")

        @convention("Outer")
        def outer():
            with bid("3M", "long M"):
                inner(CLUBS)

        with bid("1M", "5+M"):
            outer()
            bid("2M", "raise")
        """,
    )
    found = {row.auction: row.convention for row in system.find("1H").children}
    assert found == {"1H-2H": "", "1H-3H": "Outer", "1H-3S": "Outer"}
    assert system.find("1H-3S").meaning == "long ♠"
    assert system.find("1H-3S-4C").convention == "Inner"


def test_under_a_pattern_an_argument_has_to_work_only_somewhere(tmp_path):
    code = 'with after("1N (2x)"): system_on("1N", swap={"2x": "X"})'
    system = compiled(tmp_path, NOTRUMP + code)
    assert beneath(system, "1N-(2C)")["X"] == "Stayman"
    assert beneath(system, "1N-(2H)") == {"2S": "minors"}
    assert beneath(system, "1N-(2S)")["X"] == "minors"
    code = 'bid("2H-2S", "asks")\nwith bid("(1m) 2M"): system_on("2M")'
    assert compiled(tmp_path, code).find("(1D) 2H 2S").meaning == "asks"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ('"1N", without="3M"', "1NT-3♥ is not defined"),
        ('"1N", swap={"2C": "XX"}', "cannot swap to XX: there is no double to redouble"),
        ('"2M"', "2♥ is not defined"),
    ],
)
def test_under_a_pattern_an_argument_that_works_nowhere_is_an_error(tmp_path, arguments, message):
    code = f'with after("1N (2M)"): system_on({arguments})'
    ((line, found),) = problems(tmp_path, NOTRUMP + code)
    assert (line, found[: len(message)]) == (9, message)


def extended(line):
    base = NOTRUMP + 'with bid("(1H) 1N"): system_on("1N", swap={"2C": "3C"}, without="2S")'
    base = 'with system("Base") as base:' + base.replace("\n", "\n    ")
    return f'{base}\nwith system("Ours", extends=base): {line}'


def test_an_extension_may_remove_a_call_that_a_copy_in_its_base_names(tmp_path):
    system = compiled(tmp_path, extended('remove("1N-2C/2S")'))
    assert beneath(system, "(1H)-1N") == {"2D": "", "2D-2H": "completes"}


def test_an_extension_that_removes_the_source_of_a_copy_is_told_so(tmp_path):
    assert problems(tmp_path, extended('remove("1N")')) == [
        (10, "1NT is not defined once the extension has removed it")
    ]


def test_a_copy_of_nothing_is_warned_of(tmp_path):
    code = 'with after("1N (3S)"):\n system_on("1N")\nwith after("1N (2M)"):\n system_on("1N")'
    (found,) = compiled(tmp_path, NOTRUMP + code).diagnostics
    assert (found.severity, found.line) == ("warning", 10)
    assert found.message == "system_on copies nothing"


def test_remove_and_then_system_on_replaces_an_inherited_branch(tmp_path):
    base = NOTRUMP + 'with after("1N (X)"): bid("2m", "natural"); bid("2C-3C", "raise")'
    code = 'with system("Base") as base:' + base.replace("\n", "\n    ")
    code += """
with system("Ours", extends=base), after("1N (X)"):
    remove("2C")
    remove("2S")
    system_on("1N")
"""
    assert beneath(compiled(tmp_path, code), "1N-(X)") == {
        "2C": "Stayman",
        "2C-2D": "no major",
        "2C-(X)": "",
        "2C-(X)-XX": "clubs",
        "2D": "natural",
    }


def test_a_copy_may_be_taken_from_another_seat_and_vulnerability(tmp_path):
    system = compiled(
        tmp_path,
        """
        with bid("1N", "15-17"), bid("2C", "Stayman"):
            bid("2D", "no major")
            with when(they_vul=True):
                bid("2H", "they are vulnerable")
        with when(seat=(1, 2), we_vul=False), bid("1N", "10-13"):
            bid("2D", "game force")
        with bid("(1H) 1N", "15-18"):
            system_on("1N", seat=3)
        with bid("(1S) 1N", "15-18"):
            system_on("1N", vul="both")
        """,
    )
    strong = {"2C": "Stayman", "2C-2D": "no major"}
    for seat in (1, 2, 3, 4):
        assert beneath(system, "(1H)-1N", seat) == strong
        assert beneath(system, "(1S)-1N", seat) == strong | {"2C-2H": "they are vulnerable"}
    assert system.find("(1H) 1N 2C 2H", 1, "them")


RELAY = """
with bid("1C-1H-1S", "relay"):
    with bid("+1", "first"), bid("+1", "relay again"):
        bid("+1", "deep")
    bid("+2", "second")
    bid("+3", "third")
    bid("4H", "to play")
    with bid("(X/2C)"):
        system_on("1C-1H-1S", steps=("P", "X", "XX"))
"""


def test_steps_keep_a_relay_on_over_interference(tmp_path):
    system = compiled(tmp_path, RELAY)
    assert beneath(system, "1C-1H-1S-(2C)") == {
        "P": "first", "P-2D": "relay again", "P-2D-2H": "deep",
        "X": "second", "2D": "third", "4H": "to play",
    }  # fmt: skip
    assert system.find("1C-1H-1S-(X)-XX").meaning == "second"
    assert system.find("1C-1H-1S-(X)-1N").meaning == "third"


def test_plain_answers_are_steps_unless_their_continuations_would_go_wrong(tmp_path):
    code = """
        with bid("4N", "aces"):
            bid("5C", "none"); bid("5D", "one"); bid("5H", "two"); bid("6C", "void")
            with bid("(5D)"):
                system_on("4N", steps=("X", "P"))
        """
    assert beneath(compiled(tmp_path, code), "4N-(5D)") == {
        "X": "none", "P": "one", "5H": "two", "6C": "void",
    }  # fmt: skip
    assert problems(tmp_path, code + 'bid("4N-5C-5D", "asks")\n') == [
        (5, "steps= cannot tell which calls after 4N are steps")
    ]
