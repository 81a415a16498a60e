"""What a tree repeats. Each use that is referred to must be recoverable from its reference."""

from bidtree.tree.schemes import Carry, Schemes
from support.core import compiled

ASK = """
@convention("Ask")
def ask(suit=HEARTS, last="5+"):
    with bid("+1", f"asks, with {suit.plural} as trumps"):
        for step, controls in enumerate(("0-2", "3", "4", last), 1):
            bid(f"+{step}", f"{controls} controls")
        bid("+5", f"solid {suit}")
"""


def repeats(folder, code):
    schemes = Schemes(compiled(folder, ASK + code))
    return schemes, {each.use.above.auction: each for each in schemes.repeats.values()}


def test_a_later_use_refers_to_the_first_up_to_suit_and_level(tmp_path):
    schemes, found = repeats(
        tmp_path,
        """
with bid("1C-1H"): ask()
with bid("1D-1H"): ask()
with bid("1H-2H"): ask()
with bid("1S-2S"): ask(SPADES)
""",
    )
    assert {auction: each.carry for auction, each in found.items()} == {
        "1D-1H": Carry(),
        "1H-2H": Carry(steps=True),
        "1S-2S": Carry(True, (("H", "S"),)),
    }
    assert {each.first.above.auction for each in found.values()} == {"1C-1H"}
    assert all(schemes.adds_nothing(each.use.rows[0]) for each in found.values())


def test_a_use_that_differs_keeps_its_differences(tmp_path):
    schemes, found = repeats(
        tmp_path, 'with bid("1C-1H"): ask()\nwith bid("1D-1H"): ask(last="5 or 6")'
    )
    [head] = found["1D-1H"].use.rows
    assert [row.meaning for row in head.children if row not in schemes.same] == ["5 or 6 controls"]
    assert not schemes.adds_nothing(head)


def test_a_copy_refers_to_its_source_and_names_what_it_leaves_out(tmp_path):
    _, found = repeats(
        tmp_path,
        """
with bid("(1H) 1N"): system_on("1N", without="3N")
with bid("1N"):
    ask()
    bid("3N", "to play")
""",
    )
    assert list(found) == ["(1H)-1N"]
    assert (found["(1H)-1N"].first.above.auction, found["(1H)-1N"].missing) == (
        "1N",
        ["(1H)-1N-3N"],
    )


def test_rows_for_other_seats_share_a_branch(tmp_path):
    schemes, _ = repeats(
        tmp_path, 'with bid("1N", "15-17"): ask()\nwith when(seat=3): change("1N", "14-16")'
    )
    assert [(a.meaning, b.meaning) for a, b in schemes.variants.items()] == [("14-16", "15-17")]
