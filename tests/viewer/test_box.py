"""The bidding box."""

import pytest
from playwright.sync_api import expect

from bidtree import bid, system
from bidtree.rules.calls import BIDS
from support import viewer


@pytest.fixture
def box(reader):
    reader.button("Bidding box").click()
    return reader


def calls(box, selector):
    return box.page.eval_on_selector_all(
        f".calls {selector}", "keys => keys.map(k => k.dataset.call)"
    )


def tap(box, auction):
    for call in auction.split():
        if call.startswith("("):
            box.button("They").click()
        box.key(call.strip("()")).click()


@pytest.mark.parametrize(
    ("auction", "legal"),
    [
        ("", [*BIDS, "P"]),
        ("1N", [*BIDS[5:], "P"]),
        ("1N (2H)", [*BIDS[8:], "P", "X"]),
        ("1N (X)", [*BIDS[5:], "P", "XX"]),
        ("1N P", []),
    ],
)
def test_only_legal_calls_are_enabled(box, auction, legal):
    tap(box, auction)
    assert calls(box, ":enabled") == legal


def test_calls_with_an_agreement_look_different_and_tell_their_meaning(box):
    tap(box, "1N")
    assert calls(box, ".agreed") == ["2C", "2D", "2H", "3N", "4C"]
    expect(box.key("2C")).to_have_css("border-top-style", "solid")
    expect(box.key("2S")).to_have_css("border-top-style", "dashed")
    box.key("2C").hover()
    expect(box.ui("preview")).to_have_text("Stayman")
    box.key("2S").hover()
    expect(box.ui("preview")).to_have_text("no agreement")


def test_the_tree_follows_the_box_through_their_calls_too(box):
    tap(box, "1N (X) 2C")
    assert box.current() == "1N-(X)-2C"
    assert box.can_see("1N-(X)-2C-2S")


def test_the_box_follows_the_tree(box):
    box.meaning("2H~3none").click()
    assert calls(box, ".agreed") == ["2S", "3H"]


def test_an_auction_may_go_beyond_the_system_and_be_taken_back(box):
    tap(box, "1N 2S 3C")
    assert box.trail()[1:] == ["2♠ no agreement", "3♣ no agreement"]
    box.button("Undo").click()
    box.button("Undo").click()
    tap(box, "2C")
    assert box.current() == "1N-2C"
    box.button("Start again").click()
    assert calls(box, ".agreed") == ["1C", "1N", "2H", "2N"]


def test_a_pass_before_the_opening_tells_the_seat(box):
    tap(box, "P 2H")
    assert box.current() == "2H~3none"


def test_a_change_of_seat_moves_to_that_seats_row(box):
    tap(box, "2H")
    assert box.current() == "2H"
    box.ui("seat").select_option(label="3rd seat")
    assert box.current() == "2H~3none"


def test_the_keyboard_stays_in_the_box(box):
    box.key("1N").press("Enter")
    expect(box.key("2C")).to_be_focused()


def test_on_a_phone_the_meanings_of_the_next_calls_stand_above_the_box(read):
    box = read(**viewer.PHONE)
    box.button("Bidding box").tap()
    box.key("1N").tap()
    box.key("2C").tap()
    box.settle()
    assert all(box.can_see(f"1N-2C-{call}") for call in ("2D", "2H", "2S"))


@pytest.mark.parametrize("size", [(844, 340), (932, 340), (568, 320), (320, 568)], ids=str)
def test_in_a_small_window_the_box_and_the_answer_are_both_in_sight(read, size):
    box = read(**viewer.PHONE | {"viewport": {"width": size[0], "height": size[1]}})
    box.button("Bidding box").tap()
    box.key("1N").tap()
    box.key("2C").tap()
    box.settle()
    assert box.can_see("1N-2C") and box.can_see("1N-2C-2D")
    for control in (box.key("7N"), box.key("XX"), box.ui("we"), box.ui("trail")):
        expect(control).to_be_in_viewport(ratio=0.99)


def test_a_long_preview_ends_in_an_ellipsis(read):
    with system("Long") as notes:
        bid("1C", "a great many words " * 20)
    box = read(notes=notes)
    box.button("Bidding box").click()
    box.key("1C").hover()
    preview = box.ui("preview")
    assert preview.evaluate("e => e.scrollHeight > e.clientHeight")
    expect(preview).to_have_css("-webkit-line-clamp", "2")
