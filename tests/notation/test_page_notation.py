"""The page's copy of notation, in Chromium."""

import re

import pytest

from bidtree.notation import Notation
from bidtree.text import html
from bidtree.text.plain import plain
from support.notation import NOTATIONS, cases, open_with_script

TEXT = "1NT, 2♥/♠, 5+♦4♣ with ♠KQJ, A10x or [T]: ♠AT32 ♥— ♦KJ987 ♣Qxxx. 4♥333, *NT*, `1NT`"
SHOW = """([locale, variant, letters]) => {
    const main = document.querySelector("main");
    respell(main, new Notation(locale, variant, letters));
    return main.textContent.replaceAll("\\u00a0", " ");
}"""


def test_the_page_passes_the_same_cases_as_python(page):
    open_with_script(page)
    for locale, variant in NOTATIONS:
        expected = cases(locale, variant)
        calls = [[re.sub("_(.)", lambda m: m[1].upper(), name), arg] for name, arg, _ in expected]
        results = page.evaluate(
            """([locale, variant, calls]) =>
                calls.map(([name, arg]) => new Notation(locale, variant, true)[name](arg))""",
            [locale, variant, calls],
        )
        found = [(*case[:2], result) for case, result in zip(expected, results, strict=True)]
        assert found == expected, (locale, variant)


@pytest.mark.parametrize("built", [("en", "classic"), ("sv", "classic"), ("fr", "petit-bridge")])
def test_respelling_agrees_with_python_whatever_the_page_was_built_in(page, built):
    open_with_script(page, html.inline(TEXT, Notation(*built)))
    for locale, variant in NOTATIONS:
        for letters in (True, False):
            expected = plain(TEXT, Notation(locale, variant), letters=letters)
            assert page.evaluate(SHOW, [locale, variant, letters]) == expected


def test_french_as_the_reader_sees_it(page):
    open_with_script(page, f"{html.call('1N')} {html.call('P')} {html.inline('♠KQJ')}")
    assert page.evaluate(SHOW, ["fr", "classic", False]) == "1SA Passe ♠RDV"
    assert page.evaluate(SHOW, ["fr", "classic", True]) == "1SA Passe P RDV"


def test_a_call_made_in_the_page_has_the_markup_of_a_built_one(page):
    calls = ["1N", "2H", "7C", "P", "X", "XX", "<b>any</b>"]
    made = open_with_script(page).evaluate(
        """calls => calls.map(call => {
            const holder = document.createElement("div");
            holder.append(callNodes(call, new Notation("fr")));
            return holder.innerHTML;
        })""",
        calls,
    )
    assert made == [html.call(call, Notation("fr")) for call in calls]


def test_a_stale_choice_falls_back_and_polish_k_offers_both_suits(page):
    open_with_script(page)
    assert page.evaluate("new Notation('toString', 'mini').key") == "en classic false"
    assert page.evaluate("new Notation('FR-ca').locale") == "fr"
    assert page.evaluate("new Notation('pl').ambiguousCalls('2k')") == ["2H", "2D"]
    assert page.evaluate("new Notation('fr').ambiguousCalls('2k')") == []


@pytest.mark.parametrize(("option", "count"), [("", 2), ("four-colour", 4), ("petit-bridge", 4)])
def test_suits_are_coloured(page, option, count):
    open_with_script(page, f"<p class='{option}'>{html.inline('♠ ♥ ♦ ♣')}</p>")
    colours = page.eval_on_selector_all("p > *", "all => all.map(e => getComputedStyle(e).color)")
    assert len(set(colours)) == count
