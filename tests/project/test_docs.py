"""Every snippet in the manual builds, and every link in it leads somewhere."""

import re
import shutil

import pytest

import bidtree
from bidtree.cli.main import COMMANDS
from bidtree.loading.load import NoSystem
from support.core import ROOT, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SNIPPET = re.compile(r"^( *)```(python|bml)\n(.*?)^\1```", re.M | re.S)
FILE_NAME = re.compile(r"\s*(?:#|//) (\S+\.(?:py|bml))\n")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_snippets_build_with_no_warning(page, tmp_path, monkeypatch):
    """A snippet whose first line names a file is saved as that, for later ones to import."""
    shutil.copytree(ROOT / "systems", tmp_path / "systems")
    monkeypatch.chdir(tmp_path)
    for number, (_, language, code) in enumerate(SNIPPET.findall(page.read_text("utf-8"))):
        named = FILE_NAME.match(code)
        unnamed = f"systems/snippet_{number}.{'py' if language == 'python' else language}"
        try:
            system = bidtree.load(write(tmp_path / (named[1] if named else unnamed), code, ""))
        except NoSystem:
            continue
        assert system.diagnostics == []


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_the_manual_covers_every_page_word_and_command():
    readme, language, commands = (
        (ROOT / name).read_text("utf-8")
        for name in ("README.md", "docs/language.md", "docs/command-line.md")
    )
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    assert [name for name in bidtree.__all__ if name not in language + commands] == []
    assert [name for name in COMMANDS if f"bidtree {name}" not in commands] == []
