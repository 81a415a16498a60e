"""General rules and their keywords in other tools' formats."""

import pytest

import bidtree
from bidtree.formats.write import export
from support.formats import as_python_files, imported, meanings, python_system, warnings, write

ALERTS = """\
    BBOalert
    //,4N,old
    //,4N,Blackwood
    /4N--$/,(5C|5D),no ace,one ace
    1N--,4N,quantitative
    Option,Vul_@v
    /2H$,Db,takeout
"""


def test_a_record_for_any_auction_is_a_rule(tmp_path):
    system, modules = as_python_files(write(tmp_path / "a.bboalert", ALERTS), tmp_path)
    assert warnings(system) == [] and "with anywhere():" in modules["ours.py"]
    for each in (system, bidtree.load(tmp_path / "ours.py")):
        assert each.find("1S-(2H)-4N").meaning == "Blackwood"
        assert each.find("1S-4N-5D").meaning == "one ace"
        assert each.find("1N-4N").meaning == "quantitative"
        assert each.find("1S-(2H)-X", vul="us").meaning == "takeout"
        assert each.find("1S-(2H)-X") is each.find("1S-4N-(X)-5D") is None


@pytest.mark.parametrize(
    ("records", "line", "words"),
    [
        ("1N--,4N,natural\n//,4N,ask", 2, "line 3 replaces this record"),
        ("//,4N,ask\n1N--,4N,", 3, "erases the alert of line 2"),
        ("/2H--$/,1S,too low", 2, "kept as text"),
        ("//,4N,", 2, "kept as text"),
        ("//,__,anything", 2, "kept as text"),
    ],
)
def test_where_a_rule_differs_from_its_record_there_is_a_warning(tmp_path, records, line, words):
    [(at, message)] = warnings(imported(tmp_path / "a.bboalert", f"BBOalert\n{records}\n"))
    assert at == line and words in message


SYSTEM = """
    with bid("1C", "strong", artificial=True, forcing=True), anywhere("... (2x)"):
        bid("X", "penalty")
    with bid("2C", "an idea", proposed=True), anywhere():
        bid("P", "waiting")
    with anywhere(trumps=True), bid("4N", "ace ask"):
        bid("5C", "no ace", agrees=CLUBS)
        with anywhere("... (X)"):
            bid("XX", "one ace")
"""
WORDS = ("penalty", "waiting", "ace ask", "no ace", "one ace", "General rule, with trumps agreed")


def test_markdown_has_rules_and_keywords(tmp_path):
    text = export(python_system(tmp_path, SYSTEM), "markdown").text
    assert all(text.count(words) == 1 for words in WORDS)
    assert "strong *(artificial)* *(forcing)*" in text and "*(agrees ♣)*" in text


def test_bml_has_rules_as_prose_that_is_not_misread(tmp_path):
    written = export(python_system(tmp_path, SYSTEM), "bml")
    assert all(written.text.count(words) == 1 for words in WORDS)
    assert "General rule, beneath 1!c, just after (2x):" in written.text
    assert meanings(imported(tmp_path / "back.bml", written.text)) == {"1C": "strong"}
    said = " ".join(written.left_out)
    assert "General rules are listed as prose" in said and "artificial=" in said
