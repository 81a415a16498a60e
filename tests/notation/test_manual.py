import doctest
from pathlib import Path

from bidtree import notation
from bidtree.notation import core

MANUAL = Path(__file__).parents[2] / "docs" / "notation.md"


def test_the_examples_of_the_manual_and_the_docstrings_are_right():
    results = [
        doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8"),
        doctest.testmod(notation),
        doctest.testmod(core),
    ]
    assert all(result.attempted and not result.failed for result in results)
