import compileall
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

import bidtree
from support import chromium

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

MARK_BY_FIXTURE = {"browser": "browser", "checkout": "install"}


def pytest_sessionstart(session):
    # Where Python may not write bytecode, each command that a test runs would compile it anew.
    if not hasattr(session.config, "workerinput"):
        compileall.compile_dir(Path(bidtree.__file__).parent, quiet=2)


def pytest_itemcollected(item):
    for fixture in MARK_BY_FIXTURE.keys() & item.fixturenames:
        item.add_marker(MARK_BY_FIXTURE[fixture])


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        if path is None:
            pytest.fail(chromium.MISSING, pytrace=False)
        launched = playwright.chromium.launch(executable_path=path, args=chromium.QUIET)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens a page in a fresh context with the options given. A script error fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        context = browser.new_context(**options)
        context.on("weberror", lambda problem: errors.append(problem.error))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
