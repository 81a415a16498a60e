import pytest

from bidtree.site.card import render_editor
from support import cards


@pytest.fixture(scope="session")
def editor_url(tmp_path_factory):
    path = tmp_path_factory.mktemp("site") / "card.html"
    path.write_text(render_editor([]), encoding="utf-8")
    return path.as_uri()


@pytest.fixture(scope="module")
def context(browser):
    """A new context takes longer to start than most of these tests take to run."""
    shared = browser.new_context()
    shared.new_page()
    yield shared
    shared.close()


@pytest.fixture
def editor(context, editor_url):
    """The editor on a blank card, with nothing in storage. A script error fails the test."""
    errors = []

    def note(problem):
        errors.append(problem.error)

    context.on("weberror", note)
    yield cards.Editor(context.new_page(), editor_url)
    context.pages[-1].evaluate("localStorage.clear()")
    for page in context.pages[1:]:
        page.close()
    context.remove_listener("weberror", note)
    assert errors == []
