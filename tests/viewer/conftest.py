import pytest

from support import viewer
from support.examples import example


@pytest.fixture(scope="session")
def sample_url(tmp_path_factory):
    return viewer.write_page(tmp_path_factory.mktemp("sample"), viewer.sample()).as_uri()


@pytest.fixture(scope="session")
def fantunes_url(tmp_path_factory):
    return viewer.write_page(tmp_path_factory.mktemp("fantunes"), example("fantunes")).as_uri()


@pytest.fixture
def read(new_page, sample_url, tmp_path):
    """Opens the sample, or another system or address, from disk."""

    def open_page(fragment="", *, notes=None, url=sample_url, before="", **options):
        page = new_page(**(viewer.DESKTOP | options))
        if before:
            page.add_init_script(before)
        page.goto((viewer.write_page(tmp_path, notes).as_uri() if notes else url) + fragment)
        return viewer.Reader(page)

    return open_page


@pytest.fixture
def reader(read):
    return read()


@pytest.fixture
def phone(read):
    return read(**viewer.PHONE)
