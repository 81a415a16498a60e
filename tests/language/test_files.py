"""Which system a file gives, and how it imports the files beside it."""

import inspect
import os
import sys

import pytest

import bidtree
from bidtree.common.inputs import recording
from support.core import auctions, compiled, diagnostics, problems, write


def test_a_file_without_a_block_is_named_after_itself_and_described_by_its_docstring(tmp_path):
    path = write(tmp_path / "club night.py", "bid('1N', 'x')", '"""Opens 5+H."""\nimport bidtree\n')
    path.write_text(path.read_text().replace("bid(", "bidtree.bid("))
    system = bidtree.load(path)
    assert (system.name, system.description, auctions(system)) == (
        "club night",
        "Opens 5+♥.",
        ["1N"],
    )


def test_a_file_with_several_systems_gives_the_last(tmp_path):
    code = "with system('One'): bid('1C')\nwith system('Two', author='Us'): bid('1D')"
    system = compiled(tmp_path, code)
    assert (system.name, system.author, auctions(system)) == ("Two", "Us", ["1D"])


def test_a_file_that_only_imports_a_system_is_a_library(tmp_path):
    write(tmp_path / "base.py", "with system('Base') as base: bid('1C')")
    assert problems(tmp_path, "from base import base") == [(0, "the file defines no system")]


def test_a_row_outside_the_system_block_is_an_error(tmp_path):
    code = "with system('Ours'):\n    bid('1C')\nbid('1D')"
    assert problems(tmp_path, code) == [(4, "this stands outside the system 'Ours'")]


@pytest.mark.parametrize("code", ["import rows", "with system('Ours'):\n    import rows"])
def test_rows_at_the_top_of_an_imported_module_are_an_error(tmp_path, code):
    write(tmp_path / "rows.py", "bid('1C')")
    (found,) = diagnostics(tmp_path, code)
    assert (found.file, found.line) == (str(tmp_path / "rows.py"), 2)
    assert "runs only once" in found.message


@pytest.mark.parametrize("importing", ["from .clubs", "from ours.clubs"])
def test_a_package_is_one_system(tmp_path, importing):
    write(tmp_path / "ours/clubs.py", "def one_club(): bid('1C', 'clubs')")
    write(tmp_path / "ours/__init__.py", f"{importing} import one_club\none_club()")
    for path in ("ours", "ours/__init__.py"):
        system = bidtree.load(tmp_path / path)
        assert (system.name, auctions(system)) == ("ours", ["1C"])


def test_each_load_imports_afresh_and_leaves_nothing_behind(tmp_path):
    before = sys.path[:], sys.meta_path[:], os.getcwd()
    for folder, meaning in (("a", "one"), ("a", "two"), ("b", "six")):
        write(tmp_path / folder / "helpers.py", f"MEANING = {meaning!r}")
        code = "import helpers, os; os.chdir('/')\nbid('1C', helpers.MEANING)"
        assert compiled(tmp_path / folder, code).find("1C").meaning == meaning
    assert (sys.path, sys.meta_path, os.getcwd()) == before
    assert "helpers" not in sys.modules
    assert not list(tmp_path.rglob("__pycache__"))


def test_the_files_read_and_looked_for_are_recorded(tmp_path):
    write(tmp_path / "common/slams.py", "")
    with recording() as read:
        diagnostics(tmp_path, "import common.slams\nimport absent")
    assert {tmp_path / name for name in ("ours.py", "common/slams.py", "absent.py")} <= read


def test_a_system_may_have_the_name_of_one_of_pythons_modules(tmp_path):
    system = compiled(tmp_path, "import json\nbid('1C', json.dumps(12))", "json.py")
    assert system.find("1C").meaning == "12"
    (found,) = diagnostics(tmp_path, "from json import openings")
    assert found.hint == "Python already has a module named json, so rename json.py"


@pytest.mark.parametrize(("encoding", "line"), [("utf-8-sig", None), ("cp1252", 2), ("utf-16", 1)])
def test_encodings(tmp_path, encoding, line):
    path = tmp_path / "ours.py"
    path.write_bytes("from bidtree import bid\r\nbid('1C', 'préparé')\r\n".encode(encoding))
    if line is None:
        assert bidtree.load(path).find("1C").meaning == "préparé"
        return
    with pytest.raises(bidtree.BuildError, match=rf"ours.py:{line}: error: .* not UTF-8"):
        bidtree.load(path)


def test_a_missing_file_is_a_build_error(tmp_path):
    with pytest.raises(bidtree.BuildError, match="No such file"):
        bidtree.load(tmp_path / "absent.py")


WORDS = [name for name in bidtree.__all__ if name.islower()]


@pytest.mark.parametrize("word", WORDS)
def test_every_word_is_a_function_with_an_example(word):
    assert inspect.isfunction(getattr(bidtree, word))
    assert f"{word}(" in inspect.getdoc(getattr(bidtree, word))


@pytest.mark.parametrize("word", sorted({*WORDS} - {"load"}))
def test_the_example_of_each_word_builds(tmp_path, word):
    lines = inspect.getdoc(getattr(bidtree, word)).splitlines()
    example = "\n".join(line for line in lines if line.startswith("    "))
    assert compiled(tmp_path, example).diagnostics == []
