"""The search box."""

import pytest
from playwright.sync_api import expect

from bidtree import bid, note, system, when
from support import viewer


@pytest.mark.parametrize(
    ("typed", "anchor"),
    [
        ("1nt 2c", "1N-2C"),
        ("1N (X) 2d", "1N-(X)-2D"),
        ("1n-2c-2d", "1N-2C-2D"),
        ("1NT–2♣ 2!h", "1N-2C-2H"),
        ("1nt2c2d", "1N-2C-2D"),
        ("1 NT, 2♣; 2♥ ?", "1N-2C-2H"),
        ("1n p 2c", "1N-2C"),
        ("1n 2h x", "1N-(2H)-X"),
        ("(p) 2h", "2H"),
        ("p p 2h", "2H~3none"),
        ("(1n) dbl", "(1N:weak)-X"),
        ("(1n:strong) x", "(1N:strong)-X"),
    ],
)
def test_a_typed_auction_goes_to_its_row(reader, typed, anchor):
    reader.find(typed)
    assert (reader.current(), reader.focused()) == (anchor, anchor)
    assert reader.can_see(anchor)
    expect(reader.ui("notice")).to_be_hidden()


def test_an_auction_is_read_in_the_readers_locale(reader):
    reader.option("locale", "fr")
    reader.find("1sa 2t 2c")
    assert reader.current() == "1N-2C-2H"


def test_a_polish_k_offers_both_red_suits(reader):
    reader.option("locale", "pl")
    reader.type("1ba 2k")
    assert [hit.split()[0] for hit in reader.hits()] == ["1BA–2♥", "1BA–2♦"]


@pytest.mark.parametrize(
    ("typed", "anchor", "message"),
    [
        (
            "1n 2c 3d 4d",
            "1N-2C",
            "1NT–2♣–3♦–4♦ is not defined. The longest part that is defined is 1NT–2♣.",
        ),
        (
            "1n 2c 1s",
            "1N-2C",
            "1NT–2♣–1♠ is not a legal auction. The longest part that is defined is 1NT–2♣.",
        ),
        ("7n", None, "7NT is not defined."),
    ],
)
def test_an_undefined_auction_says_so_and_goes_as_far_as_it_can(reader, typed, anchor, message):
    reader.type(typed)
    expect(reader.ui("summary")).to_have_text(message)
    reader.page.keyboard.press("Enter")
    assert reader.current() == anchor
    if anchor:
        expect(reader.ui("notice-text")).to_have_text(message)
        assert reader.can_see(anchor)


def test_the_chosen_seat_decides_which_row_an_auction_means(reader):
    reader.ui("seat").select_option(label="4th seat")
    reader.find("2h")
    assert reader.current() == "2H~3none"
    reader.type("weak two")
    assert reader.hits() == []


def test_words_are_found_in_closed_branches_and_listed_with_their_auctions(reader):
    reader.type("COMPLETES")
    assert reader.hits() == [
        "1NT–2♦–2♥ completes with hearts",
        "1NT–2♥–2♠ completes with spades",
        "1NT–(X)–2♦–2♥ completes with hearts",
        "1NT–(X)–2♥–2♠ completes with spades",
    ]
    expect(reader.ui("summary")).to_have_text("Matches: 4")
    expect(reader.page.locator(".hit mark").first).to_have_text("completes")
    reader.page.locator(".hit").nth(1).click()
    assert reader.can_see("1N-2H-2S")


def test_a_meaning_comes_before_a_note_that_mentions_it(reader):
    reader.find("stayman")
    assert reader.current() == "1N-2C"


def test_a_note_is_found_without_its_accents_and_revealed(reader):
    reader.type("deja smolen")
    assert reader.hits()[0] == "1NT–2♣–2♦ Responder may now try Smolen, déjà vu."
    reader.page.keyboard.press("Enter")
    expect(reader.page.locator(".note:focus")).to_be_in_viewport()
    assert reader.current() == "1N-2C-2D"


@pytest.mark.parametrize("typed", ["5+h", "5+♥", "5+!h"])
@pytest.mark.parametrize("letters", [False, True])
def test_a_suit_is_found_however_it_is_typed_or_shown(reader, typed, letters):
    reader.option("letters", letters)
    reader.type(f"transfer {typed}")
    assert reader.hits()[0] == (
        "1NT–2D transfer, 5+H alert" if letters else "1NT–2♦ transfer, 5+♥ alert"
    )


@pytest.mark.parametrize("typed", ["zebra", "((", ".*", "constructor", "attitudecount", "<b"])
def test_nothing_matches(reader, typed):
    reader.find(typed)
    expect(reader.ui("summary")).to_have_text("Nothing matches.")


def test_a_long_list_comes_a_part_at_a_time(read):
    reader = read(notes=viewer.wide(100))
    reader.type("agreement")
    expect(reader.ui("summary")).to_have_text("Matches: 100")
    assert len(reader.hits()) == 41
    reader.page.get_by_role("option", name="Show more").click()
    assert len(reader.hits()) == 100


def test_typing_does_not_scroll_the_page(reader):
    reader.button("Expand all").click()
    reader.page.evaluate("scrollTo(0, 500)")
    reader.page.keyboard.press("/")
    reader.page.keyboard.type("play")
    reader.page.keyboard.press("ArrowDown")
    assert reader.page.evaluate("scrollY") == 500


def test_every_row_that_an_auction_can_mean_is_listed(reader):
    reader.type("p p 2h")
    assert reader.hits() == ["2♥ 3rd/4th seat wide-ranging"]
    reader.type("(1n) x")
    assert reader.hits() == ["(1NT weak)–X values", "(1NT strong)–X a minor and a major"]
    reader.page.locator(".hit").last.click()
    assert reader.current() == "(1N:strong)-X"


def test_a_hit_shows_the_condition_of_its_branch(read):
    with system("Twos") as notes:
        for seats, meaning in {(1, 2): "asks", (3, 4): "natural"}.items():
            with when(seat=seats), bid("2H", "weak"):
                bid("2N", meaning)
    reader = read(notes=notes)
    reader.type("2h 2n")
    assert reader.hits() == ["2♥–2NT 1st/2nd seat asks", "2♥–2NT 3rd/4th seat natural"]


def test_words_that_look_like_calls_or_need_another_keyboard_are_found(read):
    meanings = {"double": "denies a double", "4s5h": "4♠5♥", "coeur": "cœur", "sœur": "soeur"}
    meanings |= {"slabe": "słabe", "gross": "groß", "sporger": "spørger"}
    with system("Words") as notes:
        for level, meaning in enumerate(meanings.values(), 1):
            bid(f"{level}S", meaning)
    reader = read(notes=notes)
    for level, (typed, meaning) in enumerate(meanings.items(), 1):
        reader.type(typed)
        assert reader.hits() == [f"{level}♠ {meaning}"]
        expect(reader.ui("summary")).to_have_text("Matches: 1")


@pytest.fixture
def slams(read):
    with system("Slams") as notes:
        note("A slam try needs a fit.")
        with bid("1S", "natural"):
            bid("4C", "a try for slam")
            bid("4N", "Roman Key-Card Blackwood")
            bid("<new suit>", "forcing")
        note("Voids come first. " + "Then more words.\n\n" * 60 + "Kings come last.")
    return read(notes=notes)


def marks(reader, within):
    return reader.page.locator(f"{within} mark").all_inner_texts()


@pytest.mark.parametrize("typed", ["keycard", "RKCB", "key card"])
def test_another_spelling_or_name_is_found_and_highlighted(slams, typed):
    slams.type(typed)
    assert slams.hits() == ["1♠–4NT Roman Key-Card Blackwood"]
    assert marks(slams, ".hit") == ["Roman Key-Card Blackwood"]


def test_a_row_with_the_words_comes_before_prose_with_the_phrase(slams):
    slams.type("slam try")
    assert slams.hits() == ["1♠–4♣ a try for slam", "A slam try needs a fit."]


def test_every_word_that_matched_is_shown_wherever_it_stands(slams):
    slams.type("kings voids")
    assert marks(slams, ".hit") == ["Voids", "Kings"]
    [hit] = slams.hits()
    assert " … " in hit
    slams.type("suit forcing")
    assert marks(slams, ".hit") == ["suit", "forcing"]


def test_the_words_are_highlighted_and_in_sight_until_the_reader_moves_on(slams):
    slams.find("kings")
    expect(slams.page.locator("main mark")).to_have_text("Kings")
    expect(slams.page.locator("main mark")).to_be_in_viewport()
    slams.find("1s")
    assert marks(slams, "main") == []


@pytest.mark.parametrize(("locale", "letters"), [("en", False), ("nl", True), ("de", True)])
def test_a_meaning_is_searched_whole_and_without_its_call(read, locale, letters):
    """A branch of plain rows is read in one piece. In Dutch, 1S and then `Ask` begins as 1SA."""
    with system("Plain") as notes, bid("1C", "club"):
        with bid("1D", "diamond"):
            bid("1S", "Ask")
            bid("1N", "ask again")
            bid("(2H)", "ask them")
            bid("(X)", "Xylophone")
            bid("P", "no more")
        with bid("1H", "heart"):
            bid("2C", "one line  \nand the next")
            bid("2D", "last")
        with bid("2S", "spade"):
            bid("(3C:weak)", "barrage")
    reader = read(notes=notes)
    reader.option("locale", locale)
    reader.option("letters", letters)
    found = {
        "ask": ["1C-1D-1S", "1C-1D-1N", "1C-1D-(2H)"],
        "xylo": ["1C-1D-(X)"],
        "last": ["1C-1H-2D"],
        "line next": ["1C-1H-2C"],
        "weak": ["1C-2S-(3C:weak)"],
        **dict.fromkeys(["1", "2", "xxy", "sno", "task"], ()),
    }
    for typed, anchors in found.items():
        reader.type(typed)
        assert len(reader.hits()) == len(anchors), typed
        for at, anchor in enumerate(anchors):
            reader.type(typed)
            reader.page.locator(".hit").nth(at).click()
            assert reader.current() == anchor


def test_the_page_ends_each_row_with_the_line_break_that_the_search_relies_on(reader):
    ends = "rows => [...new Set(rows.map(row => row.nextSibling?.data))]"
    assert reader.page.eval_on_selector_all("main .row", ends) == ["\n"]


def test_a_row_found_as_an_auction_and_by_its_words_counts_once(read):
    with system("Twice") as notes, bid("1N", "not a 1NT overcall"):
        bid("2C", "asks the 1NT bidder")
    reader = read(notes=notes)
    reader.type("1nt")
    assert reader.hits() == ["1NT not a 1NT overcall", "1NT–2♣ asks the 1NT bidder"]
    expect(reader.ui("summary")).to_contain_text("2")
