"""The editor works from disk, so it carries its two pages of the manual as HTML."""

import re

import pytest

from bidtree.macros import BUILT_IN
from bidtree.site import guides
from support.cards import ROOT


@pytest.mark.parametrize("name", ["card", "adding-conventions"])
def test_a_guide_links_only_within_the_page(name):
    assert re.findall(r'href="(.)', guides.guide(name))[0] == "#"
    assert not re.search(r'href="[^#]', guides.guide(name))


def test_a_guide_follows_its_page_whatever_was_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(guides, "DOCS", tmp_path)
    build = guides.guide.__wrapped__
    for words in ("One", "Two", "Two"):
        (tmp_path / "card.md").write_text(f"# Title\n## {words}")
        assert build("card") == f"<h3>{words}</h3>\n"


def test_the_manual_lists_every_macro():
    table = (ROOT / "docs" / "adding-conventions.md").read_text("utf-8").rsplit("##", 1)[1]
    assert re.findall(r"`([A-Z][A-Z0-9_]*)`", table) == list(BUILT_IN)
