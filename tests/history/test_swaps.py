from support import history

BERGEN = 'with bid("1M", "5+M"):\n    bid("%s", "7-9, 4M")\n    bid("%s", "10-12, 4M")'


def test_switching_key_card_in_ten_places_is_one_swap(tmp_path):
    system = """
    from bidtree.conventions import keycard
    for trumps in SUITS:
        for raised in (3, 4) + (2,) * (trumps in MAJORS):
            with bid(f"1{trumps}-{raised}{trumps}", "a raise"):
                keycard(trumps, answers="%s")
    """
    [entry] = history.changes(tmp_path, system % "1430", system % "3014").entries
    assert (entry.kind, len(entry.places), entry.consequences) == ("swapped", 10, [])
    lines = history.entries(tmp_path, system % "1430", system % "3014")
    assert lines[0] == "Key-card 3014: swapped in 10 auctions"
    assert "-4NT-5♣ ⇄ 5♦, and 7 more" in lines[1]
    assert "    5♣ was: 1 or 4 key cards" in lines
    assert "    5♣ now: 0 or 3 key cards" in lines


def test_an_ask_that_names_the_order_goes_with_the_swap(entries):
    system = """
    with bid("1S-3S-4N", "RKCB %s"):
        bid("+1", "%s")
        bid("+2", "%s")
    """
    one, none = "1 or 4", "0 or 3"
    assert entries(system % ("1430", one, none), system % ("3014", none, one)) == [
        "Swapped 1♠-3♠-4NT-5♣ ⇄ 5♦",
        "  5♣ was: 1 or 4",
        "  5♣ now: 0 or 3",
        "  5♦ was: 0 or 3",
        "  5♦ now: 1 or 4",
        "  With it:",
        "    Changed 1♠-3♠-4NT",
        "      was: RKCB 1430",
        "      now: RKCB 3014",
    ]


def test_another_edit_above_a_swap_stands_alone(tmp_path):
    new = (BERGEN % ("3D", "3C")).replace("5+M", "4+M")
    found = history.changes(tmp_path, BERGEN % ("3C", "3D"), new).entries
    assert [(entry.kind, len(entry.places)) for entry in found] == [("changed", 2), ("swapped", 2)]


def test_continuations_that_go_with_their_meanings_are_not_listed(entries):
    system = """
    with bid("1N-%s", "asks for shape"):
        bid("3H", "a doubleton")
    with bid("1N-%s", "asks for range"):
        bid("3N", "maximum")
    """
    lines = entries(system % ("2S", "2N"), system % ("2N", "2S"))
    assert lines[0] == "Swapped 1NT-2♠ ⇄ 2NT"
    assert lines[5:] == ["  also: each meaning keeps its continuations"]


def test_steps_counted_afresh_are_part_of_the_swap(tmp_path):
    system = """
    with bid("1S-3S-4N", "key cards"):
        with bid("%s", "1 or 4"):
            bid("+1", "asks for the queen")
        bid("%s", "0 or 3")
    """
    [entry] = history.changes(tmp_path, system % ("5C", "5D"), system % ("5D", "5C")).entries
    assert [(each.kind, each.places[0].auction) for each in entry.consequences] == [
        ("removed", "1S-3S-4N-5C-5D"),
        ("added", "1S-3S-4N-5D-5H"),
    ]


def test_the_direct_and_the_slow_route_can_swap(entries):
    system = 'bid("1N-(2H)-2N-3C-3N", "%s a stopper")\nbid("1N-(2H)-3N", "%s a stopper")'
    lines = entries(system % ("shows", "denies"), system % ("denies", "shows"))
    assert lines[:2] == [
        "Swapped 1NT-(2♥)-2NT-3♣-3NT ⇄ 1NT-(2♥)-3NT",
        "  2NT-3♣-3NT was: shows a stopper",
    ]
    assert len(lines) == 5


def test_a_new_flag_on_a_swapped_call_is_not_lost(entries):
    old = 'bid("2C", "strong")\nbid("2D", "weak")'
    lines = entries(old, 'bid("2C", "weak", alert=True)\nbid("2D", "strong")')
    assert lines[0] == "Swapped 2♣ ⇄ 2♦"
    assert lines[5:] == ["Changed 2♣", "  means: weak", "  alert: now alerted"]
