"""One edit is one entry, however it splits rows by seat or vulnerability."""

NOTRUMP = """
with bid("1N", "15-17"):
    with bid("2C", "Stayman"):
        bid("2D", "no major")
"""
LIGHT = 'with when(%s):\n    change("1N", "14-16")\n'


def test_a_narrower_change_is_one_entry(entries):
    assert entries(NOTRUMP, NOTRUMP + LIGHT % "seat=(3, 4), we_vul=False") == [
        "Changed 1NT [3rd/4th seat, we are not vulnerable]",
        "  was: 15-17",
        "  now: 14-16",
    ]


def test_an_edit_beneath_a_split_row_is_not_split(entries):
    old = NOTRUMP + LIGHT % "seat=3"
    assert entries(old, old.replace("no major", "denies a major")) == [
        "Changed 1NT-2♣-2♦",
        "  was: no major",
        "  now: denies a major",
    ]
    assert entries(old, old + 'bid("1N-3N", "to play")') == ["Added 1NT-3NT", "  means: to play"]


def test_a_note_on_a_split_row_is_one_entry(entries):
    old = NOTRUMP + LIGHT % "seat=3"
    assert entries(old, old + 'with after("1N"):\n    note("Upgrade freely.")') == [
        "Changed 1NT",
        "  note added: Upgrade freely.",
    ]


def test_an_override_that_moves_to_another_seat_is_one_entry(entries):
    assert entries(NOTRUMP + LIGHT % "seat=3", NOTRUMP + LIGHT % "seat=4") == [
        "Changed",
        "  1NT [3rd seat]",
        "    was: 14-16",
        "    now: 15-17",
        "  1NT [4th seat]",
        "    was: 15-17",
        "    now: 14-16",
    ]


def test_a_branch_under_a_new_condition_is_not_spelled_out(entries):
    system = """
    with when(%s):
        with bid("2D", "Multi"):
            bid("2H", "pass or correct")
    """
    assert entries(system % "seat=(1, 2)", system % "we_vul=False") == [
        "Changed 2♦",
        "  means: Multi",
        "  applied: 1st/2nd seat",
        "  applies: we are not vulnerable",
    ]


def test_a_narrower_bid_takes_the_old_answers_with_it(entries):
    relay = 'with bid("2H", "relay"):\n    bid("2S", "minimum")\n'
    natural = 'with when(seat=3), bid("2H", "weak"):\n    bid("3H", "to play")'
    assert entries(relay, relay + natural) == [
        "Changed 2♥ [3rd seat]",
        "  was: relay",
        "  now: weak",
        "  1 old continuation:",
        "    2♠  minimum",
        "  1 new continuation:",
        "    3♥  to play",
    ]


def test_where_a_condition_stands_on_a_path_does_not_matter(entries):
    inner = 'with bid("(1N)"):\n    with when(we_vul=True):\n        bid("X", "penalty")'
    assert entries(inner, 'with when(we_vul=True):\n    bid("(1N)-X", "penalty")') == []
