"""Records what the installed bidtree does: PYTHONPATH=tests python tests/release/freeze.py FOLDER

FOLDER is a new one in tests/frozen, which holds the hand-written `systems` and `tree.json`.
"""

import inspect
import json
import re
import sys
import tarfile
import tempfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import sync_playwright

import bidtree
from bidtree import conventions
from bidtree.cli.main import COMMANDS, main
from support import cards, chromium, release, viewer
from support.conventions import build

# The manual lists these members, and the making of a row or a system is not among them.
MEMBERS = {
    "Row": " ".join([*release.ROW, "children"]),
    "System": "name author description children diagnostics find walk",
    "BuildError": "diagnostics",
    "Diagnostic": "severity file line message hint",
    "Strain": "other below above paired name plural letter",
    "NotationError": "args",
}
SPELLINGS = ["1NT 2♦", "1n p 2c", "1N (P) 2!c", "P P 1N", "(1N) X", "1N (dbl) rdbl", "7N"]


def names():
    found = {}
    for module in release.MODULES:
        for name in import_module(module).__all__:
            value = release.named(path := f"{module}:{name}")
            if not callable(value):
                found[path] = {"type": type(value).__name__, "value": release.plain(value)}
                continue
            found[path] = {} if name in MEMBERS else {"parameters": release.parameters(value)}
            every = [each for each in dir(value) if each[0] != "_" and name == "Notation"]
            for member in MEMBERS.get(name, "").split() or every:
                method = getattr(value, member, None)
                called = {"parameters": release.parameters(method)} if callable(method) else {}
                found[f"{path}.{member}"] = called
    return found


def library():
    found = {}
    for name in conventions.__all__:
        source = re.search(r"\n\n((?:    .*\n?)+)\Z", inspect.getdoc(getattr(conventions, name)))[1]
        auctions = dict.fromkeys(row.auction for row in build(source).walk())
        found[name] = {"source": source, "auctions": " ".join(auctions)}
    return found


def answers(path):
    system = bidtree.load(path)
    assert system.diagnostics == [], system.diagnostics
    auctions = [*(row.auction for row in system.walk()), *SPELLINGS]
    return {auction: release.answers(system, auction) for auction in auctions}


def browser(site):
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium.find(playwright))
        page = launched.new_page(**viewer.DESKTOP)
        release.serve(page, site)
        editor = cards.Editor(page, "http://localhost/card.html")
        editor.press("Acol")
        editor.save_as("Tuesday")
        editor.press("Precision")
        page.goto("http://localhost/extension.html#1N-2C")
        reader = viewer.Reader(page)
        reader.option("locale", "de")
        for switch in ("letters", "four-colour", "petit-bridge"):
            reader.option(switch)
        reader.ui("seat").select_option(index=3)
        reader.ui("vul").select_option(index=2)
        reader.ui("differences").check()
        reader.ui("open-box").click()
        page.reload()
        stored = page.evaluate(
            "({localStorage: {...localStorage}, sessionStorage: {...sessionStorage}})"
        )
        return stored | {"view": release.view(reader)}


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def freeze(folder):
    def write(name, members):
        lines = (json.dumps({key: each}, ensure_ascii=False)[1:-1] for key, each in members.items())
        with open(folder / name, "x", encoding="utf-8") as file:
            file.write("{\n" + ",\n".join(lines) + "\n}\n")

    write("names.json", names())
    commands = ["bidtree", *(f"bidtree {name}" for name in COMMANDS)]
    write("commands.json", {command: release.arguments(command) for command in commands})
    write("library.json", library())
    for path in sorted(folder.glob("systems/*.py")):
        write(f"{path.stem}.answers.json", answers(path))
    with tempfile.TemporaryDirectory() as scratch:
        project = release.copy_systems(folder, Path(scratch))
        assert main(["build", "--strict"], project) == 0
        write("browser.json", browser(project / "output"))
        with tarfile.open(folder / "output.tar.xz", "x:xz") as archive:
            archive.add(project / "output", "output", filter=anonymous)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
