"""The report as coloured text, as Markdown and as a page."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from markdown_it import MarkdownIt

from bidtree.history.compare.changes import Changes
from bidtree.history.compare.systems import compare
from bidtree.history.report.layout import Chapter, Report
from bidtree.history.report.markdown import as_markdown
from bidtree.history.report.text import as_text
from bidtree.notation import English, Notation
from bidtree.site.report import as_html
from bidtree.tree.agreement import NOTHING, Agreement
from support import history
from support.history import load

OURS = "systems/ours.py"
OLD = """
with bid("1N", "15-17 balanced"):
    bid("2S", "clubs")
    bid("3C", "weak")
    bid("3D", "forcing")
"""
NEW = """
with bid("1N", "14-16 balanced"):
    with bid("2H", "spades, such as KQJxx", note="See [the range](#1N)."):
        bid("2S", "completes", alert=True)
    bid("3C", "forcing")
    bid("3D", "weak")
"""
AWKWARD = [
    "<script>document.title = 1</script>",
    "<img src=x onerror=alert(1)> & &amp;",
    "[a](javascript:alert(1)) *b* _c_ `d` ~~e~~ \\",
    "# f",
    "1. g",
    "- h",
    ">i",
    "---",
]


@pytest.fixture
def report(tmp_path):
    return history.report(tmp_path, OLD, NEW)


def test_colour_is_added_to_the_same_text(report):
    coloured = as_text(report, English, colour=True)
    assert "\x1b[1;31mRemoved" in coloured
    assert "\x1b[4m14\x1b[24m" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == as_text(report, English)


def test_markdown_is_a_nested_list(report):
    lines = as_markdown(report, English).splitlines()
    assert lines[4:6] == ["| Summary | |", "|---|---|"]
    assert lines[lines.index("", 4) + 1 :][:10] == [
        "- **Changed** 1NT",
        "  - was: 15-17 balanced",
        "  - now: 14-16 balanced",
        "- **Removed** 1NT-2♠",
        "  - meant: clubs",
        "- **Added** 1NT-2♥",
        "  - means: spades, such as KQJxx",
        "  - note: See the range.",
        "  - 1 continuation:",
        "    - **2♠** completes [alert]",
    ]


@pytest.mark.parametrize("render", [as_text, as_markdown, as_html])
def test_the_reader_gets_their_own_notation(report, render):
    text = re.sub("<.*?>", "", render(report, Notation("fr")))
    assert "1SA" in text
    assert "RDVxx" in text


@pytest.mark.parametrize("text", AWKWARD)
def test_what_people_wrote_stays_text(page, text):
    report = Report(
        text, text, [Chapter(Changes([], [(text, text, text)]), text, text, text, text)]
    )
    page.set_content(as_html(report, English))
    assert page.inner_text("body").count(text) == 9
    page.set_content(MarkdownIt("js-default", {"html": True}).render(as_markdown(report, English)))
    assert page.inner_text("body").count(text) == 9


def test_markup_in_a_meaning_stays_text_where_words_are_marked(page, tmp_path):
    system = 'bid("1N", "<b onclick=x>%s</b> & **good** [hands](https://example.org/%s) only")'
    page.set_content(as_html(history.report(tmp_path, system % (1, 1), system % (2, 2)), English))
    assert page.inner_text("dd.new") == "<b onclick=x>2</b> & good hands only"
    assert page.get_attribute("dd.new a", "href") == "https://example.org/2"


def test_a_commit_message_cannot_drive_the_terminal(repo):
    repo.commit("Start\x1b[2J\n\n\x1b]0;title\x07", OLD)
    assert not re.search("[\x1b\x07]", repo.output("log", OURS))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_file_for_partner_stands_alone_on_a_phone(repo, new_page, scheme):
    repo.commit("Start", OLD)
    repo.write(OURS, NEW)
    assert repo.output("diff", OURS, "-o", "changes.html") == "Wrote changes.html\n"
    page, requests = new_page(viewport={"width": 340, "height": 640}, color_scheme=scheme), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((repo.folder / "changes.html").as_uri())
    assert requests == [page.url]
    assert page.locator(".kind").all_text_contents() == ["Changed", "Removed", "Added", "Swapped"]
    assert page.locator(".changed .new mark").all_inner_texts() == ["14-16"]
    assert page.locator("a").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    assert Axe().run(page).response["violations"] == []


def test_a_page_is_utf8_whatever_the_console(repo):
    repo.commit("Start", OLD)
    repo.write(OURS, NEW)
    assert "♠" in repo.run("diff", OURS, "--format", "html", PYTHONIOENCODING="ascii").stdout
    assert repo.run("diff", OURS, PYTHONIOENCODING="ascii").returncode == 0


EVERYTHING = Agreement._make(default is False or "some words" for default in NOTHING)


@pytest.mark.parametrize("name", EVERYTHING.agreed().details())
@pytest.mark.parametrize("write", [as_text, as_markdown, as_html])
def test_every_field_of_an_agreement_is_reported(tmp_path, name, write):
    body = 'with bid("1N", "strong"):\n    bid("2C", "asks")'
    plain, marked = load(tmp_path, body), load(tmp_path, body)

    def text(old, new):
        return write(Report("Title", "Subtitle", [Chapter(compare(old, new))]), English)

    for row in marked.walk():
        before = text(plain, marked), text(marked, plain), text(None, marked)
        row.says = row.says._replace(**{name: getattr(EVERYTHING, name)})
        after = text(plain, marked), text(marked, plain), text(None, marked)
        assert all(one != other for one, other in zip(before, after, strict=True))
