"""Filling in the card in Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bidtree.macros import BUILT_IN
from support import cards


def test_exclusive_boxes_clear_each_other_and_a_second_click_empties_them(editor):
    editor.click("jump_overcall", "weak")
    editor.click("jump_overcall", "strong")
    expect(editor.field("jump_overcall", "weak")).not_to_be_checked()
    editor.click("jump_overcall", "strong")
    assert editor.fields() == {}


def test_1430_stands_with_rkc_and_blackwood_clears_both(editor):
    editor.click("ace_ask", "1430")
    expect(editor.field("ace_ask", "0314")).to_be_checked()
    editor.click("ace_ask", "1430")
    assert editor.fields() == {"ace_ask": "0314"}
    editor.click("ace_ask", "blackwood")
    expect(editor.page.locator("[name=ace_ask]:checked")).to_have_count(1)


def test_standard_and_upside_down_clear_each_other_within_a_column(editor):
    editor.click("suit_attitude", "standard")
    editor.click("nt_attitude", "standard")
    editor.click("suit_count", "upside-down")
    editor.click("suit_attitude", "upside-down")
    expect(editor.field("suit_attitude", "standard")).not_to_be_checked()
    expect(editor.field("nt_attitude", "standard")).to_be_checked()
    editor.click("suit_attitude", "standard")
    expect(editor.page.locator("[value=upside-down]:checked")).to_have_count(0)


def test_very_light_boxes_move_together(editor):
    editor.click("light_overcalls")
    editor.click("preempt_style", "very light")
    expect(editor.page.locator(".sheet input:checked")).to_have_count(4)


def test_strong_twos_clear_two_clubs_unless_both_are_confirmed(editor):
    editor.click("forcing_2c")
    editor.click("forcing_twos")
    assert editor.fields() == {"forcing_twos": True}
    editor.press("Keep both, for Acol-style strong twos")
    assert editor.fields() == {"forcing_2c": True, "forcing_twos": True}


def test_boxes_keep_in_step_with_their_blanks_and_bids(editor):
    editor.choose("support_thru", "2H")
    editor.field("nt_overcall_note").press_sequentially("4!s and a minor ")
    assert editor.fields() == {
        "support_double": True,
        "support_thru": "2H",
        "nt_overcall_conventional": True,
        "nt_overcall_note": "4♠ and a minor",
    }
    editor.click("support_double")
    editor.click("nt_overcall_conventional")
    expect(editor.field("nt_overcall_note")).to_have_value("")
    assert editor.fields() == {}


def test_drop_downs_offer_legal_bids_and_point_counts(editor):
    editor.field("support_thru").focus()
    editor.field("nt_range").first.focus()
    bids = editor.field("support_thru").locator("option").all_text_contents()
    assert bids == ["–", "1♠", "1NT", "2♣", "2♦", "2♥", "2♠", "2NT", "3♣", "3♦", "3♥", "3♠"]
    points = editor.field("nt_range").first.locator("option").all_text_contents()
    assert {"0", "37", "(14+)", "(17-)"} <= set(points) and "38" not in points
    editor.choose("nt_range", "14+", "17")
    assert editor.fields() == {"nt_range": "14+-17"}


@pytest.mark.parametrize(
    ("name", "keys", "value"),
    [
        ("nt_range", "14\t16", "14-16"),
        ("nt_range", "11\t22", "11-22"),
        ("nt_range", "14+\t17-", "14+-17-"),
        ("nt_range", "9-12", "9-12"),
        ("negative_thru", "4h", "4H"),
    ],
)
def test_keys_spell_the_value_of_a_list(editor, name, keys, value):
    editor.press("SAYC")
    editor.field(name).first.focus()
    for key in keys:
        editor.page.keyboard.press({"\t": "Tab"}.get(key, key))
    assert editor.fields()[name] == value


def test_emptying_a_blank_brings_back_what_typing_in_it_cleared(editor):
    editor.press("SAYC")
    before, blank = editor.fields(), editor.field("penalty_double_note")
    for leave in (False, True):
        blank.press("x")
        expect(editor.notices).to_contain_text("That cleared “after an overcall: negative”")
        if leave:
            editor.page.reload()
            blank.press("End")
        blank.press("Backspace")
        assert editor.fields() == before


def test_signals_are_ranked_in_the_order_that_they_are_ticked(editor):
    marks = editor.page.locator(".box:has([name=partner_lead_signal]) .square")
    editor.click("partner_lead_signal", "count")
    expect(marks).to_have_text(["", "×", ""])
    editor.click("partner_lead_signal", "suit preference")
    editor.click("partner_lead_signal", "attitude")
    expect(marks).to_have_text(["3", "1", "2"])
    editor.click("partner_lead_signal", "count")
    assert editor.fields() == {"partner_lead_signal": "suit preference, attitude"}


def test_each_press_is_reported_and_can_be_taken_back_after_a_reload(editor):
    editor.press("Weak jump shifts", "Bergen raises")
    report = editor.page.locator("#pressed")
    expect(report).to_contain_text("Bergen raises is on. Now off: Weak jump shifts. Set: Major")
    editor.page.reload()
    editor.press("Bergen raises")
    expect(report).to_contain_text("Bergen raises is off. Back on: Weak jump shifts.")


def test_no_two_buttons_differ_only_in_capitals(editor):
    labels = [text.lower() for text in editor.page.locator("#macros button").all_inner_texts()]
    assert len(set(labels)) == len(BUILT_IN)


def test_a_holding_has_one_circle_and_the_bold_card_takes_it_off(editor):
    editor.click("suit_lead_kqx", "KQ[x]")
    editor.click("suit_lead_kqx", "K[Q]x")
    expect(editor.page.locator(".holding [aria-pressed=true]")).to_have_text(["Q"])
    editor.click("suit_lead_kqx", "[K]Qx")
    assert editor.fields() == {}


def test_switching_layout_loses_nothing_and_shows_the_rest_as_words(editor):
    editor.press("2/1 Game Force")
    before = editor.fields()
    editor.press("2022")
    expect(editor.field("ace_ask", "1430")).to_be_checked()
    expect(editor.blank("slam_interference")).to_have_text("DOPI")
    expect(editor.blank("two_hearts_responses")).to_have_text("feature; new suit forcing")
    editor.click("advance_jump_raise", "mixed")
    editor.press("Classic")
    expect(editor.blank("overcalls_other")).to_have_text("jump raise mixed")
    assert editor.fields() == {**before, "advance_jump_raise": "mixed"}
    editor.page.get_by_text("jump raise mixed").click()
    expect(editor.field("advance_jump_raise", "mixed")).to_be_focused()


@pytest.mark.parametrize("layout", ["Classic", "2022"])
def test_every_macro_button_toggles_cleanly_and_its_words_fit(editor, layout):
    editor.press(layout)
    results = editor.page.evaluate("""() => {
        const fields = () => JSON.parse(JSON.parse(Object.values(sessionStorage)[0]).card).fields;
        return [...document.querySelectorAll("#macros button")].map((button) => {
            button.click();
            const tooLong = document.querySelectorAll(".too-long").length;
            const on = [button.ariaPressed, fields(), tooLong];
            button.click();
            return [button.textContent.split(" (")[0], ...on, button.ariaPressed, fields()];
        });
    }""")
    assert results == [
        [macro.name, "true", cards.make(macro, layout=layout.lower()).fields, 0, "false", {}]
        for macro in BUILT_IN.values()
    ]


def test_michaels_lights_up_when_its_boxes_are_ticked_by_hand(editor):
    michaels = editor.macro("Michaels")
    editor.click("cuebid_minor", "michaels")
    editor.click("cuebid_major", "michaels")
    expect(michaels).to_have_attribute("aria-pressed", "mixed")
    expect(michaels).to_have_accessible_description(
        "Michaels lacks “jump to 2NT: two lowest” (Notrump overcalls)."
    )
    editor.click("jump_2nt", "two lowest")
    assert editor.lit() == ["Michaels", "Unusual 2NT"]
    expect(michaels).to_have_css("background-color", "rgb(91, 102, 112)")
    michaels.click()
    assert editor.lit() == ["Unusual 2NT"]


def test_macros_compose_general_approach(editor):
    editor.press("SAYC", "Odd/even", "Short Club")
    line = editor.field("approach")
    expect(line).to_have_value("Standard American Yellow Card; Short Club; Odd/even discards")
    editor.press("Short Club")
    expect(line).to_have_value("Standard American Yellow Card; Odd/even discards")


def test_a_macro_with_nothing_to_set_says_so(editor):
    editor.press("Strong twos", "Ogust")
    expect(editor.page.locator("#pressed")).to_contain_text("Ogust has nothing to set on this card")


def test_the_search_knows_aliases_and_ignores_spaces_and_hyphens(editor):
    for typed, found in {
        "bergen": ["Bergen raises", "Reverse Bergen"],
        "RKCB": ["RKC 0314", "RKC 1430", "Minorwood"],
        "keycard": ["RKC 0314", "RKC 1430", "Minorwood"],
        "NMF": ["New Minor Forcing", "Two-way NMF"],
        "udca": ["Upside-down"],
        "crisscross": ["Criss-cross"],
        "mini roman": ["Mini-Roman"],
    }.items():
        editor.page.get_by_label("Find a convention").fill(typed)
        expect(editor.page.locator("#macros button:visible")).to_have_text(found)


def test_undo_and_redo_cover_every_kind_of_change(editor):
    actions = [
        lambda: editor.press("Acol"),
        lambda: editor.field("names").press_sequentially("North"),
        lambda: editor.click("smolen"),
        lambda: editor.choose("nt_range", "11"),
        lambda: editor.click("nt_lead_akjx", "[A]KJx"),
        lambda: editor.press("2022"),
        lambda: editor.open_file(cards.file_text({"dopi": True})),
        lambda: editor.press("Cards", "New blank card"),
    ]

    def seen():
        marks = editor.page.locator(".written, .square, .holding [aria-pressed=true]")
        return editor.fields(), marks.all_text_contents()

    states = [seen()]
    for action in actions:
        action()
        states.append(seen())
    for state in states[-2::-1]:
        editor.page.keyboard.press("Control+z")
        assert seen() == state
    expect(editor.button("Undo")).to_be_disabled()
    for state in states[1:]:
        editor.press("Redo")
        assert seen() == state


def test_checks_run_while_typing_and_lead_to_their_fields(editor):
    editor.press("SAYC")
    editor.field("two_diamonds_describe").press_sequentially("Multi")
    assert editor.problems() == [
        "Error 2♦ is a natural weak two, but is described as a convention."
    ]
    editor.press("Min")
    editor.page.locator("#problems button").click()
    expect(editor.field("two_diamonds", "weak")).to_be_focused()
    expect(editor.blank("two_diamonds_describe")).to_be_in_viewport()
    expect(editor.page.locator(".sought")).to_have_count(2)


def test_min_shows_what_is_filled_in_and_what_is_lacking(editor):
    editor.press("Smolen", "Min")
    expect(editor.page.locator(".sheet")).to_be_hidden()
    expect(editor.page.locator("#agreements li")).to_have_text(["2♣ Stayman", "Smolen ✓"])
    editor.press("SAYC")
    lacking = editor.page.locator("#lacking button")
    expect(lacking).to_have_text(["Both players' first and last names"])
    lacking.click()
    editor.page.keyboard.type(cards.NAMES)
    editor.press("Min")
    expect(editor.page.locator("#lacking-title")).to_have_text("This card is adequately filled")
    editor.press("Max")
    expect(editor.page.locator(".sheet")).to_be_visible()


@pytest.mark.parametrize(("layout", "headings"), [("Classic", 24), ("2022", 20)])
def test_every_heading_opens_help(editor, layout, headings):
    editor.press(layout)
    texts = editor.page.locator(".heading").evaluate_all("""headings => headings.map((heading) => {
        document.getElementById("help").close();
        document.getElementById("help-text").replaceChildren();
        heading.click();
        return document.querySelector("#help[open] #help-text").innerText;
    })""")
    assert len(texts) == headings and min(map(len, texts)) > 100
    editor.page.keyboard.press("Escape")
    expect(editor.page.locator("#help")).to_be_hidden()


def test_the_guides_are_in_the_page(editor):
    page = editor.page
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.get_by_role("link", name="User guide").click()
    expect(page.get_by_role("heading", name="Filling in a card")).to_be_visible()
    page.get_by_role("link", name="list of field names").click()
    expect(page.get_by_role("cell", name="suit_lead_akx")).to_be_visible()
    editor.press("Close")
    page.get_by_role("link", name="Adding conventions").click()
    expect(page.get_by_role("heading", name="A macro of your own")).to_be_visible()
    assert requests == []


def test_export_offers_a_card_call_or_a_macro(editor):
    editor.press("SAYC", "RKC 1430")
    editor.field("names").fill('North "Ace" Player')
    editor.press("Export")
    expect(editor.page.locator("#python")).to_have_value(
        "from bidtree import card\nfrom bidtree.macros import RKC_1430, SAYC\n\n"
        'card(\n    SAYC,\n    RKC_1430,\n    names="North \\"Ace\\" Player",\n)\n'
    )
    editor.page.get_by_label("A macro").check()
    editor.page.get_by_label("called").fill("Café 2/1")
    assert 'CAFE_2_1 = Macro(\n    "Café 2/1",' in editor.page.input_value("#python")


def test_typed_markup_stays_text(editor):
    editor.field("names").fill("<img src=x><b>North</b>" * 8)
    editor.save_as("<img src=x>")
    editor.press("Min", "Cards")
    expect(editor.page.locator("img")).to_have_count(0)


def test_the_page_passes_accessibility_checks(editor):
    editor.press("SAYC", "Bergen raises", "Weak jump shifts")
    for view in ("Max", "Form"):
        editor.press(view)
        if view == "Form":
            editor.page.locator("#form summary", has_text="1NT opening").first.click()
        violations = Axe().run(editor.page).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []
