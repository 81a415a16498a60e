"""Which rows a save marks as changed."""

from bidtree.watch.preview import Preview
from bidtree.watch.worker import _facts
from support.formats import python_system

SYSTEM = """
    bid("1H", "5+H")
    with anywhere("... (2x)"):
        bid("X", "takeout")
    with anywhere(trumps=True), bid("4N", "ask"):
        bid("5C", "none")
"""


def test_a_changed_rule_is_marked_once(tmp_path):
    preview = Preview("")
    for text in (SYSTEM, SYSTEM.replace("none", "no ace")):
        system = python_system(tmp_path, text)
        preview.publish({"ours": _facts(system)}, {"ours"}, [])
    assert preview.page_data("ours.html")["changed"] == [system.rules[1].anchor]
