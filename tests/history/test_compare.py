"""Which edits are changes of agreement, and how each reads."""

import pytest

from support import history

NOTRUMP = """
with bid("1N", "15-17"):
    with bid("2C", "Stayman"):
        bid("2D", "no major")
        bid("2H", "4+H")
        bid("2S", "4+S")
"""


@pytest.mark.parametrize(
    "rewritten",
    [
        """
        with bid("1NT", "15-17"):
            with bid("2♣", "Stayman"):
                bid("2M", "4+M")
                bid("2D", "no  major")
        """,
        """
        @convention("Stayman")
        def stayman():
            with bid("2C", "Stayman"):
                with section("Majors"):
                    for M in reversed(MAJORS):
                        bid(f"2{M}", f"4+{M}")
                bid("2D", "no major")
        with section("Notrump"):
            with bid("1N", "15-17"):
                stayman()
        """,
        """
        bid("1N", "15-17")
        with section("Later"), after("1N"):
            bid("2C", "Stayman")
        bid("1N-2C-2D", "no major")
        bid("1N-2C-2M", "4+M")
        """,
        NOTRUMP + 'with when(seat=3, we_vul=True):\n    change("1N", "15-17")',
    ],
    ids=["patterns", "function and sections", "sequences", "split by seat"],
)
def test_a_refactoring_changes_nothing(entries, rewritten):
    assert entries(NOTRUMP, rewritten) == []
    assert entries(rewritten, NOTRUMP) == []


def test_a_changed_meaning_leaves_its_continuations_out(entries):
    assert entries(NOTRUMP, NOTRUMP.replace("15-17", "14-16")) == [
        "Changed 1NT",
        "  was: 15-17",
        "  now: 14-16",
    ]


def test_a_branch_that_comes_or_goes_is_one_entry(entries):
    branch = ["  3 continuations:", "    2♦  no major", "    2♥  4+♥", "    2♠  4+♠"]
    bare = 'bid("1N", "15-17")'
    assert entries(NOTRUMP, bare) == ["Removed 1NT-2♣", "  meant: Stayman", *branch]
    assert entries(bare, NOTRUMP) == ["Added 1NT-2♣", "  means: Stayman", *branch]


def test_a_long_removed_branch_is_cut_short(entries):
    lines = entries(
        NOTRUMP + '    bid("3x", "6+x")\n    bid("4x", "7+x")\nbid("2C", "strong")',
        'bid("2C", "strong")',
    )
    assert lines[:4] == ["Removed 1NT", "  meant: 15-17", "  12 continuations:", "    2♣  Stayman"]
    assert lines[-1] == "    and 3 beneath them"


def test_one_convention_for_another_is_one_entry(tmp_path):
    system = """
    from bidtree import conventions
    for M in MAJORS:
        with bid(f"1{M}-3{M}", "a raise"):
            conventions.%s
    """
    [entry] = history.changes(tmp_path, system % "blackwood(M)", system % "keycard(M)").entries
    assert [place.auction for place in entry.places] == ["1H-3H-4N", "1S-3S-4N"]
    change = entry.cases[0].example
    assert (change.were[0].label, change.were[0].said.meaning) == ("5C", "0 or 4 aces")
    assert (change.are[0].label, change.are[0].said.meaning) == ("5C", "1 or 4 key cards")


def test_a_new_range_and_a_new_response_are_two_entries(entries):
    lines = entries(NOTRUMP, NOTRUMP.replace("15-17", "14-16") + '    bid("3N", "to play")')
    assert [line for line in lines if line[0] != " "] == ["Changed 1NT", "Added 1NT-3NT"]


def test_a_change_to_the_card_is_reported(entries):
    assert entries(NOTRUMP, NOTRUMP + "card(nt_overcall_systems_on=True)")[0] == "Convention card"


def test_a_new_path_is_named_by_the_call_that_it_leads_to(entries):
    assert entries(NOTRUMP, NOTRUMP + 'bid("1N-(2H)-X", "takeout")') == [
        "Added 1NT-(2♥)-X",
        "  means: takeout",
    ]


def test_flags_and_the_note_of_one_call_are_one_entry(entries):
    old = 'bid("2D", "Multi", proposed=True, announce="weak", note="Not in the club pairs.")'
    new = 'bid("2D", "Multi", alert=True, note="Not in the club teams.")'
    assert entries(old, new) == [
        "Changed 2♦",
        "  means: Multi",
        "  alert: now alerted",
        "  announcement removed: weak",
        "  status: now agreed",
        "  note was: Not in the club pairs.",
        "  note now: Not in the club teams.",
    ]


def test_one_edit_that_reaches_fourteen_auctions_lists_them(entries):
    places = [f"1{suit}-{level}N" for suit in "CDHS" for level in (1, 2, 3)] + ["1N", "2N"]
    system = f"for place in {places}:\n    bid(place + '-4C', 'asks for %s')"
    lines = entries(system % "aces", system % "key cards")
    assert lines[0] == "Changed in 14 auctions"
    assert lines[-2:] == ["    was: asks for aces", "    now: asks for key cards"]
    listed = " ".join(lines[1:-2]).replace(",", "").split()
    assert len(set(listed)) == 14
    assert {"1♠-3NT-4♣", "2NT-4♣"} <= set(listed)


def test_one_edit_is_one_entry_whatever_the_suit(entries):
    system = 'for M in MAJORS:\n    bid(f"1N-2{M.below}", f"%d+ {M.plural}")'
    assert entries(system % 5, system % 6) == [
        "Changed in 2 auctions",
        "  1NT-2♦",
        "    was: 5+ hearts",
        "    now: 6+ hearts",
        "  1NT-2♥",
        "    was: 5+ spades",
        "    now: 6+ spades",
    ]


def test_an_override_reaches_each_copy_in_one_entry(entries):
    system = """
    with bid("1N", "15-17"):
        bid("2S", "%s")
        with bid("(2C)", "any"):
            system_on("1N")
    """
    assert entries(system % "clubs", system % "range ask") == [
        "Changed in 2 auctions",
        "  1NT-2♠, 1NT-(2♣)-2♠",
        "    was: clubs",
        "    now: range ask",
    ]


def test_rewrapping_splitting_or_moving_notes_changes_nothing(entries):
    old = 'with section("Leads"):\n    note("Fourth\\nbest.\\n\\nKing from AK.")\nbid("1C", "2+C")'
    new = 'note("King from AK.")\nwith section("Play"):\n    note("Fourth best.")\nbid("1C", "2+C")'
    assert entries(old, new) == []


def test_only_the_paragraph_that_changed_is_shown(entries):
    system = 'bid("1C", "2+C")\nwith section("Carding"):\n    note("Fourth best.\\n\\n%s")'
    assert entries(system % "High encourages.", system % "Low encourages.") == [
        "Changed Carding",
        "  note was: High encourages.",
        "  note now: Low encourages.",
    ]


def test_notes_that_trade_headings_have_changed(entries):
    system = """
    bid("1C", "2+C")
    with section("Against suits"):
        note("%s")
    with section("Against notrump"):
        note("%s")
    """
    lines = entries(system % ("Fourth best", "Attitude"), system % ("Attitude", "Fourth best"))
    assert lines[1:4] == ["  Against suits", "    note was: Fourth best", "    note now: Attitude"]
    assert lines[4] == "  Against notrump"


def test_the_longest_auction_is_compared(tmp_path):
    system = """
    calls, ours = [], True
    for level in range(1, 8):
        for strain in "CDHSN":
            for call in (f"{level}{strain}", "P", "P", "X", "P", "P", "XX", "P", "P"):
                calls.append(call if ours else f"({call})")
                ours = not ours
    bid("-".join(calls[:-2]), "%s")
    """
    [entry] = history.changes(tmp_path, system % "enough", system % "too much").entries
    assert entry.places[0].auction.endswith("XX")
    assert entry.places[0].auction.count("-") > 200


def test_a_change_of_markup_alone_is_shown_as_written(entries):
    row = 'bid("1H", "%s", note="%s")'
    assert entries(row % ("forcing", "Never pass."), row % ("*forcing*", "**Never** pass.")) == [
        "Changed 1♥",
        "  was: forcing",
        "  now: *forcing*",
        "  note was: Never pass.",
        "  note now: **Never** pass.",
    ]


def test_the_order_of_tagged_branches_counts_where_it_changes_the_default(entries):
    weak, strong = 'bid("(1N:weak) X", "penalty")\n', 'bid("(1N:strong) X", "a major")\n'
    mini, untagged = 'bid("(1N:mini) X", "13+")\n', 'bid("(1N) X", "values")\n'
    assert entries(weak + strong, strong + weak) == [
        "Changed (1NT:strong)",
        "  default was: (1NT:weak)",
        "  default now: (1NT:strong)",
        "  also: online alerts follow the default",
    ]
    assert "  default now: (1NT:mini)" in entries(weak, mini + weak)
    assert entries(mini + weak + strong, mini + strong + weak) == []
    assert entries(weak + strong + untagged, strong + weak + untagged) == []
