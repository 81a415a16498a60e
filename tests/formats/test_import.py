"""`bidtree import`: Python that builds to the same agreements."""

import ast
import subprocess
import sys

import pytest

import bidtree
from bidtree.rules.calls import BIDS
from bidtree.tree.model import Note, Section, walk_items
from support.formats import CORPUS, agreements, as_python_files, meanings, run, write


def prose(system):
    items = walk_items(system.items)
    texts = [
        x.text if isinstance(x, Note) else x.title for x in items if isinstance(x, Note | Section)
    ]
    return sorted([*texts, system.description] if system.description else texts)


def is_formatted(folder):
    for width in ("88", "100"):
        command = [sys.executable, "-m", "ruff", "format", "--isolated", "--no-cache", "--diff"]
        done = subprocess.run(
            [*command, "--line-length", width, folder], capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
    return True


@pytest.fixture
def convert(tmp_path):
    def convert(text, name="in.bml"):
        system, files = as_python_files(write(tmp_path / name, text), tmp_path / "out")
        built = bidtree.load(tmp_path / "out/ours.py")
        assert agreements(built) == agreements(system)
        assert is_formatted(tmp_path / "out")
        return built, files

    return convert


def test_the_python_is_what_a_person_would_write(convert):
    _, files = convert("""\
        #+TITLE: Ours
        #+AUTHOR: Us

        * Majors

        // agreed in May
        1M = 5+M
          2N = !Raise
            1step = minimum
          3X = 6+X
          3C = Bergen

        #SEAT 34
        1H-2C = Drury
        """)
    assert files == {
        "ours.py": '''"""Imported from in.bml."""

from bidtree import bid, section, system, when

with system("Ours", author="Us"):
    with section("Majors"):
        # agreed in May
        with bid("1M", "5+M"):
            with bid("2N", "!Raise", alert=True):
                bid("+1", "minimum")
            bid("3x", "6+x")
            bid("3C", "Bergen")
        with when(seat=(3, 4)):
            bid("1H-2C", "Drury")
'''
    }


def test_a_pattern_that_would_mean_something_else_is_spelled_out(convert):
    assert 'bid("1H-2S", "jump")' in convert("1H-\n2M = jump")[1]["ours.py"]


def test_illegal_rows_become_words(convert):
    built, _ = convert("1N = a\n  1S = low\n    2C = beneath\n  D = own")
    assert set(meanings(built)) == {"1N", "1N-<1♠>", "1N-<1♠>-2C", "1N-<X>"}
    assert built.diagnostics == []


def test_rows_after_the_auction_has_ended_become_words(convert):
    built, _ = convert("1M = a\n  P = b\n    2C = late\n      2D = later")
    assert meanings(built)["1H-<P, then 2♣>-2D"] == "later"


def test_each_included_file_becomes_a_module(convert, tmp_path):
    write(tmp_path / "a/1m.bml", "** Minors\n\n1m = three\n\n#INCLUDE 1M.bml")
    write(tmp_path / "a/1M.bml", "1M = five\n\n* Slams")
    built, files = convert("* Openings\n\n#INCLUDE a/1m.bml\n\n4N = aces")
    assert list(files) == ["ours.py", "ours_1m.py", "ours_1m_2.py"]
    assert "import ours_1m\n" in files["ours.py"] and '"five"' in files["ours_1m_2.py"]
    assert [section.title for section in built.items] == ["Openings", "Slams"]
    assert built.items[1].items[0].auction == "4N"


def test_the_longest_auction_restarts_with_after(convert):
    calls = []
    for at, bid in enumerate(BIDS):
        round_ = [bid, "P", "P", "D", "P", "P", "R", "P", "P"]
        calls += [call if (at + turn) % 2 == 0 else f"({call})" for turn, call in enumerate(round_)]
    built, files = convert(
        "".join(f"{' ' * at}{call} = call {at}\n" for at, call in enumerate(calls))
    )
    assert len(meanings(built)) == 315
    assert "with after(" in files["ours.py"]


@pytest.mark.parametrize(
    "text",
    [
        '"); import os; os.abort() #',
        "'''\"\"\"\\",
        "{__name__} {bid()} {M}",
        "fmt: off",
        "wide 日本語 " * 12,
        "word " * 60 + "end",
        "a\x00b\x1b\u2028c",
    ],
)
def test_text_never_becomes_code(convert, tmp_path, text):
    pad = "\n" * 5000
    source = (
        f"{pad}#+TITLE: {text}\n#+AUTHOR: {text}\n// {text}\n* {text}\n\nsee {text}\nand {text}\n\n"
    )
    source += f"1N = {text}\n  x{text} = words\n"
    if "{" in text:
        write(tmp_path / "in.bml", source)
        _, files = as_python_files(tmp_path / "in.bml", tmp_path / "out")
        assert bidtree.load(tmp_path / "out/ours.py").find("1N")
    else:
        _, files = convert(source.encode())
    nodes = list(ast.walk(ast.parse(files["ours.py"])))
    assert {x.id for x in nodes if isinstance(x, ast.Name)} == {"system", "section", "note", "bid"}
    assert not [x for x in nodes if isinstance(x, ast.Import | ast.Attribute | ast.JoinedStr)]


@pytest.mark.skipif(not CORPUS.is_dir(), reason="set BML_CORPUS to a folder of BML files")
@pytest.mark.parametrize(
    "path", ["jdh8/defense.bml", "gp-systems/system-DA-GJP.bml", "k-bml/example.txt"]
)
def test_real_files_come_out_the_same(tmp_path, path):
    system, _ = as_python_files(CORPUS / "files" / path, tmp_path)
    built = bidtree.load(tmp_path / "ours.py")
    assert (agreements(built), prose(built)) == (agreements(system), prose(system))
    # Some authors write "4+M" where no call binds M, which is worth a notice.
    assert {each.severity for each in built.diagnostics} <= {"notice"} and is_formatted(tmp_path)


def test_the_command_counts_and_overwrites_nothing(tmp_path):
    write(tmp_path / "a.txt", "1N = a\n  any = b\n  #PASTE nope\n")
    done = run("import", "a.txt", "-o", "systems/a.py", cwd=tmp_path)
    assert done.returncode == 0
    assert done.stdout.splitlines()[-1] == "2 rows read, 1 row kept as text, 1 line skipped."
    assert "a.txt:2: warning" in done.stderr and "a.txt:3: warning" in done.stderr

    edited = write(tmp_path / "systems/a.py", "# edited")
    done = run("import", "a.txt", "-o", "systems/a.py", cwd=tmp_path)
    assert (done.returncode, edited.read_text()) == (2, "# edited")
    assert run("import", "a.txt", "-o", "systems/a.py", "--force", cwd=tmp_path).returncode == 0
    assert bidtree.load(edited).find("1N").meaning == "a"


def test_from_names_the_format(tmp_path):
    write(tmp_path / "a.txt", "Only prose.")
    assert "--from" in run("import", "a.txt", cwd=tmp_path).stderr
    assert run("import", "a.txt", "--from", "bml", cwd=tmp_path).returncode == 0
    assert 'note("Only prose.")' in (tmp_path / "a.py").read_text()
