"""`bidtree build` and `bidtree check`."""

import pytest

from support.core import ROOT, bidtree, snapshot, write

GOOD = "bid('1N', '15-17')"


def test_the_examples_build_with_no_warning_and_their_json_gives_the_same_pages(tmp_path):
    done = bidtree("build", ROOT / "systems", "--strict", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("Open output/index.html\n")
    first = snapshot(tmp_path / "output")
    names = ("jacoby", "heeman", "transfer_lebensohl", "fantunes", "sayc", "partnership")
    names += ("two_over_one", "precision")
    assert {name + kind for name in names for kind in (".html", ".json", ".bboalert")} < {*first}
    assert not any(bytes(ROOT) in data or bytes(tmp_path) in data for data in first.values())

    bidtree("build", *(f"output/{name}.json" for name in names), "-o", "again", cwd=tmp_path)
    second = snapshot(tmp_path / "again")
    assert first.keys() == second.keys()
    assert [name for name in first if first[name] != second[name] and name[0] != "."] == []


def test_a_faulty_system_leaves_the_last_good_output_untouched(tmp_path):
    write(tmp_path / "systems/ours.py", GOOD)
    write(tmp_path / "systems/other.py", GOOD)
    bidtree("build", cwd=tmp_path)
    before = snapshot(tmp_path / "output")
    write(tmp_path / "systems/ours.py", "bid('1N-2D-2C', 'x')\nbid('9N')")
    write(tmp_path / "systems/other.py", "bid('1N', '12-14')")
    done = bidtree("build", cwd=tmp_path)
    assert (done.returncode, snapshot(tmp_path / "output")) == (1, before)
    assert done.stderr.splitlines() == [
        "systems/ours.py:2: error: 2♣ is insufficient after 1NT-2♦",
        "  hint: the cheapest club bid here is 3♣",
        "systems/ours.py:3: error: cannot read the call '9N'",
        "  hint: did you mean 7N?",
        "2 errors: nothing was written.",
    ]


@pytest.mark.parametrize("command", ["build", "check"])
def test_a_warning_fails_only_when_strict(tmp_path, command):
    write(tmp_path / "systems/ours.py", "bid('1N', '[see](#2N)')")
    assert bidtree(command, "--strict", cwd=tmp_path).returncode == 1
    assert not (tmp_path / "output").exists()
    done = bidtree(command, cwd=tmp_path)
    assert (done.returncode, "systems/ours.py:2: warning:" in done.stderr) == (0, True)
    assert (tmp_path / "output").exists() == (command == "build")


@pytest.mark.parametrize(
    "words", ["", "biuld", "build", "check absent.py", "build . --locale xx", "build . --variant x"]
)
def test_a_wrong_call_exits_with_2(tmp_path, words):
    done = bidtree(*words.split(), cwd=tmp_path)
    assert (done.returncode, bool(done.stderr)) == (2, True)


def test_a_folder_may_hold_libraries_includes_and_other_files(tmp_path):
    systems = tmp_path / "systems"
    write(systems / "ours.py", "import slams\n" + GOOD)
    write(systems / "slams.py", "def gerber(): bid('4C', 'aces')")
    write(systems / "old.bml", "#INCLUDE notrump.bml\n", "")
    write(systems / "notrump.bml", "1N = strong\n", "")
    write(systems / "shopping.txt", "milk\n", "")
    write(systems / "package.json", '{"name": "x"}', "")
    assert bidtree("check", cwd=tmp_path).stdout == "Checked 2 systems: no problems.\n"
    done = bidtree("check", "systems/slams.py", cwd=tmp_path)
    assert (done.returncode, "defines no system" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["index.py"], "the name index is reserved"),
        (["Card.py"], "the name Card is reserved"),
        (["ours.py", "ours/__init__.py"], "two systems cannot share a name"),
        (["ours.py", "OURS.py"], "two systems cannot share a name"),
        (["ours.py", "ours.card.py"], "two systems cannot share a name"),
    ],
)
def test_names_that_would_collide_are_refused(tmp_path, names, message):
    for name in names:
        write(tmp_path / "systems" / name, GOOD)
    done = bidtree("build", cwd=tmp_path)
    assert (done.returncode, message in done.stderr) == (1, True)
    assert not (tmp_path / "output").exists()


def test_the_page_follows_the_authors_notation_unless_told_otherwise(tmp_path):
    write(tmp_path / "systems/ours.py", "with system('Nous', notation='fr'): bid('1SA', 'fort')")
    for options, locale in (((), "fr"), (("--locale", "de-AT"), "de")):
        bidtree("build", *options, cwd=tmp_path)
        assert f'<html lang="{locale}"' in (tmp_path / "output/ours.html").read_text("utf-8")


@pytest.mark.parametrize("command", ["build", "check"])
def test_a_fault_in_a_shared_file_is_told_once(tmp_path, command):
    write(tmp_path / "systems" / "shared.py", "def slam(:")
    for name in ("mondays", "tuesdays"):
        write(tmp_path / "systems" / f"{name}.py", "import shared")
    done = bidtree(command, cwd=tmp_path)
    assert (done.returncode, done.stderr.count("shared.py:2: error")) == (1, 1)
