"""Imports point down the table in docs/architecture.md, late imports included."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "dsl" / "bidtree"


def layers():
    """The packages of the table, from the top."""
    manual = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    table = manual.split("## Layout")[1].split("`site_templates/`")[0]
    return re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE)))


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def own_imports(path):
    """The parts of each name after `bidtree`. A word from `bidtree` itself is traced home."""
    words = {name.split(".")[-1]: name for name in imports(PACKAGE / "__init__.py")}
    names = (words.get(name.removeprefix("bidtree."), name) for name in imports(path))
    return [name.split(".")[1:] for name in names if name.startswith("bidtree.")]


def test_the_table_names_every_package():
    assert sorted(layers()) == sorted(path.parent.name for path in PACKAGE.glob("*/__init__.py"))


def test_imports_point_down():
    order = layers()
    upward = [
        f"{path.relative_to(PACKAGE)} imports {'.'.join(name)}"
        for at, package in enumerate(order)
        for path in (PACKAGE / package).rglob("*.py")
        for name in own_imports(path)
        if name[0] in order[:at]
    ]
    assert upward == []


def test_the_compilers_files_form_no_circle():
    needs = {
        path.stem: {name[1] for name in own_imports(path) if name[0] == "compiler"}
        for path in (PACKAGE / "compiler").glob("*.py")
    }
    needs["written"] -= {"report", "spelling"}  # Named only in annotations.
    assert set(TopologicalSorter(needs).static_order()) == set(needs)
