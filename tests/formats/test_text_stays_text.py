"""No program that opens an export obeys what a meaning says."""

import csv

import pytest
from markdown_it import MarkdownIt

import bidtree
from bidtree.formats.write import TARGETS, export
from bidtree.history.report.markdown import as_markdown
from bidtree.history.report.text import as_text
from bidtree.notation import English
from support.core import compiled
from support.history import report


@pytest.mark.parametrize("meaning", ["=1+1", "+1+1", "-1+1", "@SUM(1)", '"=1+1"'])
def test_no_field_is_a_formula(tmp_path, meaning):
    system = compiled(tmp_path, f"bid('1N', {meaning!r})")
    alerts, cards = export(system, "bboalert").text, export(system, "anki").text
    [[_, _, alert]] = csv.reader(alerts.splitlines()[-1:])
    [[_, back, *_]] = csv.reader(cards.splitlines()[-1:], delimiter="\t")
    assert alert[0] not in "=+-@"
    assert back[0] not in "=+-@"
    (tmp_path / "back.bboalert").write_text(alerts, "utf-8")
    assert bidtree.load(tmp_path / "back.bboalert").find("1N").meaning == meaning


@pytest.mark.parametrize("text", ["![i](x.png)", "![r]", "https://example.org/![i](x.png)"])
def test_markdown_shows_no_image(tmp_path, text):
    body = f"note('[r]: x.png')\nwith section({text!r}): bid('1N', {text!r}, note={text!r})"
    exported = export(compiled(tmp_path, body), "markdown").text
    reported = as_markdown(report(tmp_path, "bid('1C', 'clubs')", body), English)
    assert "<img" not in MarkdownIt().render(exported) + MarkdownIt().render(reported)


def test_an_escape_character_reaches_no_export_or_report(tmp_path):
    text = repr("red \x1b[31m `\x9b` &#27;")
    body = f"with system({text}), section({text}): bid('1N', {text}, note={text}, announce={text})"
    system, changes = compiled(tmp_path, body), report(tmp_path, "bid('1C', 'clubs')", body)
    texts = [export(system, target).text for target in TARGETS]
    for written in (*texts, as_text(changes, English), as_markdown(changes, English)):
        assert "red" in written
        assert not {"\x1b", "\x9b"} & set(written)
