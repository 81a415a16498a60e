"""Mistakes in Python, and how problems are told."""

import pytest

from support.core import compiled, diagnostics, problems, write


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            'if bid("1N", "x"):\n bid("1C", "y")',
            "what belongs to bid() goes under `with bid(...):`, not `if bid(...):`",
        ),
        (
            'if when(seat=3):\n bid("1C", "y")',
            "what belongs to when() goes under `with when(...):`, not `if when(...):`",
        ),
        ("when(seat=3)", "when() does nothing without `with`"),
        ('section("Leads")', "section() does nothing without `with`"),
        ('after("(1N)")', "after() does nothing without `with`"),
        ('system("Ours")', "system() does nothing without `with`"),
        ('for M in MAJORS: bid(f"2{M}", "6 {M.plural}")', "{M.plural} is not filled in"),
        ('for M in MAJORS: note("Raise {M} freely")', "{M} is not filled in"),
        ('bid(2, "x")', "the call must be a string, not 2"),
        ('bid("1N", 15)', "the meaning must be a string, not 15"),
        ('bid("1N", "x", alert="yes")', "alert= takes True or False, not 'yes'"),
        ('bid("1N", "x", skip=HEARTS)', "skip= has no steps to count in '1N'"),
        ('bid("1N +1", "x", skip="trumps")', "skip= takes a strain, not 'trumps'"),
        ("with when(seat=34): pass", "seat= takes 1, 2, 3 or 4, not 34"),
        ("with when(seat=True): pass", "seat= takes 1, 2, 3 or 4, not True"),
        ('with when(we_vul="no"): pass', "we_vul= takes True or False, not 'no'"),
        ("with when(passed=1): pass", "passed= takes True or False, not 1"),
        (
            'with system("Ours", notation="xx"): pass',
            "unknown locale 'xx'; the locales are en, fr, es, it, ca, de, pt, el, nl, sv, pl",
        ),
        ("import sys; sys.exit(0)", "the system stops the program here, with sys.exit()"),
        ('bid(f"2{CLUBS.below}")', "ValueError: no strain ranks below clubs"),
    ],
)
def test_a_slip_gets_a_plain_message(tmp_path, code, message):
    assert problems(tmp_path, code) == [(2, message)]


@pytest.mark.parametrize(
    ("code", "hint"),
    [
        ('bid("1N", "x")\n    bid("2C", "y")', "continuations go under `with bid(...):`"),
        ('with note("x"): pass', "only system, bid, change, section, when and after"),
        ("for M in MAJOR: pass", "did you mean MAJORS?"),
        ("import bidtree.conventions as library\nlibrary.DONT()", "did you mean dont?"),
        ("from bidtree.macros import ogust", "did you mean OGUST?"),
        ("from bidtree import sytem_on", "did you mean system_on?"),
        ("del when\nwhen(seat=1)", "add `from bidtree import when`"),
    ],
)
def test_a_python_error_gets_a_hint(tmp_path, code, hint):
    (found,) = diagnostics(tmp_path, code)
    assert found.hint.startswith(hint)


def test_braces_that_name_no_variable_are_text(tmp_path):
    text = "{{ x }} {unknown} {note} `{x}`"
    assert compiled(tmp_path, f"x = 1\nbid('1N', {text!r})").find("1N").meaning == text


def test_a_diagnostic_is_in_the_form_that_editors_link(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = """
        def stayman():
            bid("2C", "Stayman")

        with bid("1N-2D"):
            stayman()
        """
    assert str(diagnostics(tmp_path, code)[0]).splitlines() == [
        "ours.py:3: error: 2♣ is insufficient after 1NT-2♦",
        "  called from ours.py:6",
        "  hint: the cheapest club bid here is 3♣",
    ]


def test_one_run_reports_every_problem_once(tmp_path):
    code = """
        with bid("1N", "x"):
            for suit in SUITS:
                bid(f"1{suit}", "too low")
            with bid("2Q", "unreadable"):
                bid("3Z/Q", "beneath an unreadable call")
            bid("2M", "one")
            with bid("2M", "two"):
                bid("2C", "beneath a clash")
        when(seat=3)
        """
    assert [line for line, _ in problems(tmp_path, code)] == [4, 5, 6, 8, 9, 10]


def test_an_exception_shows_the_authors_frames_only(tmp_path):
    write(tmp_path / "helpers.py", "@convention('Odd')\ndef odd():\n    return 1 / 0")
    (found,) = diagnostics(tmp_path, "from helpers import odd\nwith bid('1N'):\n    odd()")
    assert found.message == "ZeroDivisionError: division by zero"
    assert [(where.file, where.line) for where in (found.where, *found.where.callers)] == [
        (str(tmp_path / "helpers.py"), 4),
        (str(tmp_path / "ours.py"), 4),
    ]


def test_lines_are_right_far_down_a_long_file(tmp_path):
    code = "".join(f"note('Line {number}')\n" for number in range(2, 900)) + "bid('8C')"
    assert [line for line, _ in problems(tmp_path, code)] == [900]


@pytest.mark.parametrize("block", ["when(seat=3)", 'section("Slam")', 'bid("1C", "clubs")'])
def test_a_block_that_is_opened_inside_another_than_its_own(tmp_path, block):
    code = f'kept = {block}\nwith bid("1N", "15-17"):\n with kept: bid("2C", "Stayman")'
    word = block.partition("(")[0]
    assert problems(tmp_path, code) == [
        (4, f"this opens the {word}() of ours.py:2, which is in another block")
    ]


def test_a_block_may_be_kept_for_later_or_returned_from_a_function(tmp_path):
    system = compiled(
        tmp_path,
        """
        @convention("Stayman")
        def denial():
            with bid("2C", "asks"):
                return bid("2D", "no major")

        with system("Ours"):
            notrump = bid("1N", "15-17")
            with notrump, denial():
                bid("2N", "invites")
        """,
    )
    assert system.find("1N-2C-2D-2N").meaning == "invites"


def test_a_call_that_is_no_string_is_one_problem(tmp_path):
    code = """
        change(None, "x")
        with bid(1, "a"): system_on(HEARTS)
        with bid(2, "b"): bid("1Q")
        """
    assert [line for line, _ in problems(tmp_path, code)] == [2, 3, 3, 4, 4]
    assert problems(tmp_path, 'with bid("1N"): system_on(HEARTS)') == [
        (2, "the auction must be a string, not HEARTS")
    ]


def test_slips_before_an_exception_are_in_the_order_of_their_lines(tmp_path):
    code = 'when(seat=3)\nbid("1C", 5)\n1 / 0'
    assert [line for line, _ in problems(tmp_path, code)] == [2, 3, 4]


@pytest.mark.parametrize(
    ("notation", "call", "hint"),
    [
        ("en", "1 NT", "the strain follows the level with no space or dash, as in 1♥"),
        ("fr", "2Q", "a bid is a level and a strain: 2T, K, C, P or SA; or describe it, <2Q>"),
        ("fr", "8C", "did you mean 7C?"),
        ("fr", "8T", "did you mean 7T?"),
    ],
)
def test_a_hint_uses_the_authors_letters(tmp_path, notation, call, hint):
    (found,) = diagnostics(tmp_path, f'with system("S", notation="{notation}"): bid("{call}")')
    assert found.hint == hint


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            'bid("1S", "5+S")\nwith when(passed=False): bid("1S-2C", "game force")',
            "passed=False comes before any opening, so it always holds",
        ),
        (
            'with when(we_vul=False): bid("1N", "10-12")\nbid("1N-2C", "Stayman")',
            "this also applies where 1NT has no meaning (we are vulnerable)",
        ),
        (
            'bid("(1N:weak)", "12-14")\nwith after("(1N)"): bid("2C", "majors")',
            "(1NT) has tagged branches, and this opens another with no tag",
        ),
    ],
)
def test_a_line_that_applies_elsewhere_than_it_seems_to_is_warned_of(tmp_path, code, message):
    (found,) = compiled(tmp_path, code).diagnostics
    assert (found.severity, found.line, found.message) == ("warning", 3, message)


@pytest.mark.parametrize(
    "code",
    [
        'with when(seat=3): bid("1N", "10-12")\nwith after("1N"): bid("2C", "Stayman")',
        'with when(seat=3): bid("1N", "10-12")\nwith bid("1N"): bid("2C", "Stayman")',
        'with when(seat=3): bid("(1C)", "may be light")\nbid("(1C) X", "takeout")',
        'bid("(1C:strong) X", "majors")\nbid("(1C) X", "takeout")',
    ],
)
def test_an_empty_row_that_is_plainly_meant_is_not_warned_of(tmp_path, code):
    assert compiled(tmp_path, code).diagnostics == []


def test_an_unknown_notation_is_reported_at_the_authors_line(tmp_path):
    ((line, message),) = problems(tmp_path, 'with system("Ours", notation="xx"): pass')
    assert (line, "unknown locale 'xx'" in message) == (2, True)


def test_a_variable_that_hides_a_word(tmp_path):
    (found,) = diagnostics(tmp_path, 'for bid in ("1C", "1D"): bid(bid, "natural")')
    assert found.hint.startswith("has a variable taken the name of a word")
