import pytest

from bidtree.cards.page import render_editor
from support import cards


@pytest.fixture(scope="session")
def editor_url(tmp_path_factory):
    path = tmp_path_factory.mktemp("site") / "card.html"
    path.write_text(render_editor([]), encoding="utf-8")
    return path.as_uri()


@pytest.fixture
def editor(page, editor_url):
    return cards.Editor(page, editor_url)
