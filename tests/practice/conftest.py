import pytest

from support import practice
from support.viewer import PHONE


@pytest.fixture(scope="session")
def practice_url(tmp_path_factory):
    return practice.build(tmp_path_factory.mktemp("practice"))


@pytest.fixture
def play(new_page, practice_url):
    """Opens a practice page on a phone. Its chance is seeded, so a test goes the same way."""

    def open_page(fragment="", *, url=practice_url, before="", **options):
        page = new_page(**(PHONE | options))
        seeded = (
            "let seed = 7; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;"
        )
        page.add_init_script(seeded + before)
        page.goto(url + fragment)
        return practice.Player(page)

    return open_page
