"""What partners rely on, in the engines of Firefox and of the iPhone's Safari."""

import os
import shutil

import pytest

from bidtree.site.output.building import BuildOptions, build_site
from support import core, practice, webdriver
from support.webdriver import ENTER, eventually

pytestmark = pytest.mark.browser

PROGRAMS = {"firefox": ("firefox-esr", "firefox"), "webkit": ("WebKitWebDriver",)}
NOTES = """
with bid("1N", "15-17 balanced"):
    with bid("2C", "Stayman"):
        bid("2D", "no major")
with bid("2C", "strong"):
    bid("2D", "waiting")
    bid("4N", "Roman key-card")
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site([core.write(folder / "ours.py", NOTES)], folder / "out", BuildOptions())
    return (folder / "out").as_uri()


@pytest.fixture(scope="module", params=PROGRAMS)
def other(request, tmp_path_factory):
    program = next(filter(None, map(shutil.which, PROGRAMS[request.param])), None)
    if program is None:
        missing = pytest.fail if os.environ.get("BIDTREE_ALL_BROWSERS") else pytest.skip
        missing(f"{PROGRAMS[request.param][0]} is not installed")
    with getattr(webdriver, request.param)(program, tmp_path_factory.mktemp("home")) as browser:
        yield browser


def ui(name):
    return f'[id="ui.{name}"]'


def reaches(browser, anchor):
    """The row is marked, unfolded and in the window."""
    return eventually(
        lambda: browser.value(
            """[...document.querySelectorAll(".row.current")].some(row => {
                const box = row.getBoundingClientRect();
                return row.id === arguments[0] && box.height > 0 && box.bottom <= innerHeight;
            })""",
            anchor,
        )
    )


def afresh(browser, address):
    browser.open("about:blank")
    browser.open(address)


def test_links_and_back_keep_their_places(other, site):
    afresh(other, f"{site}/ours.html#1N-2C")
    assert reaches(other, "1N-2C")
    other.open(f"{site}/index.html")
    other.open(f"{site}/ours.html#2c-2d")
    assert reaches(other, "2C-2D")
    other.back()
    other.back()
    assert reaches(other, "1N-2C")


@pytest.mark.parametrize(("typed", "anchor"), [("1n 2c 2d", "1N-2C-2D"), ("rkcb", "2C-4N")])
def test_search(other, site, typed, anchor):
    afresh(other, f"{site}/ours.html")
    other.type(ui("search"), typed)
    assert eventually(lambda: other.value("document.querySelectorAll('.hit').length"))
    other.type(ui("search"), ENTER)
    assert reaches(other, anchor)


def test_the_bidding_box(other, site):
    afresh(other, f"{site}/ours.html")
    other.click('[aria-controls="ui.box"]')
    for call in ("1N", "2C"):
        other.click(f'[data-call="{call}"]')
    assert reaches(other, "1N-2C")
    assert other.value("document.querySelector('[data-call=\"1S\"]').disabled")


def test_the_readers_language_is_kept(other, site):
    def choose(locale):
        script = "Object.assign(document.querySelector(arguments[0]), {value: arguments[1]})"
        other.value(
            f"{script}.dispatchEvent(new Event('change', {{bubbles: true}}))", ui("locale"), locale
        )

    afresh(other, f"{site}/ours.html")
    choose("fr")
    afresh(other, f"{site}/ours.html")
    assert eventually(lambda: "1SA" in other.value("document.getElementById('1N').textContent"))
    choose("en")


def test_a_card_is_saved_and_shared(other, site):
    def approach():
        return other.value("document.querySelector('[name=approach]').value")

    afresh(other, f"{site}/card.html")
    other.click("#macros button", "Acol")
    other.click("header button", "Share")
    link = eventually(lambda: other.value("document.querySelector('#share[open] #link')?.value"))
    other.click("#share [aria-label=Close]")
    other.click("header button", "Save")
    other.type("dialog.question[open] input", "Ours" + ENTER)
    assert eventually(lambda: other.value("Object.values(localStorage).join().includes('Acol')"))
    other.reload()
    assert eventually(lambda: approach() == "Acol")

    other.value("(localStorage.clear(), sessionStorage.clear())")
    afresh(other, f"{site}/card.html")
    assert approach() == ""
    afresh(other, link)
    assert eventually(lambda: approach() == "Acol")


def test_a_link_deals_the_boards_that_it_deals_in_chromium(other, page, tmp_path):
    link = practice.build(tmp_path) + "#mode=partner&seed=tuesday&seat=N&board="
    shown = "[...document.querySelectorAll('.hand, .score')].map(each => each.textContent)"
    for board in "1234":
        afresh(other, link + board)
        page.goto("about:blank")
        page.goto(link + board)
        assert len(page.evaluate(shown)) == 2
        assert other.value(shown) == page.evaluate(shown)
