"""Closed streams and odd paths get a message, and never change a command's outcome."""

import os
import subprocess
import sys

import pytest

from bidtree.cli.main import main
from bidtree.common.diagnostics import Where, notice
from bidtree.loading import discovery
from support.core import bidtree, write

LATIN = os.fsdecode(b"syst\xe8me")


@pytest.fixture(autouse=True)
def ours(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "ours.py", "print('chatter ' * 9000)\nbid('1N', 'strong', note='Lost.')")


def into_closed_pipe(*arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as pipe:
        command = [sys.executable, "-m", "bidtree", *arguments]
        return subprocess.run(command, stdout=pipe, stderr=pipe, check=False).returncode


def test_a_closed_pipe_changes_neither_status_nor_files(tmp_path):
    write(tmp_path / "faulty.py", "bid('8N', 'no')")
    assert into_closed_pipe("build", "faulty.py") == 1
    assert into_closed_pipe("build", "missing.py") == 2
    assert into_closed_pipe("export", "ours.py", "--to", "bboalert", "-o", "alerts") == 0
    assert ",1N,strong" in (tmp_path / "alerts").read_text()


def test_closed_standard_output_is_reported(tmp_path):
    write(tmp_path / "ours.py", "bid('1N', 'strong')")
    done = bidtree("show", "ours.py", cwd=tmp_path, preexec_fn=lambda: os.close(1))
    assert done.returncode == 1
    assert done.stderr == "bidtree: error: cannot write to standard output: it is closed\n"


@pytest.mark.parametrize(
    "command",
    [
        "build ours.py -o loop",
        "export ours.py --to bml -o loop",
        "export ours.py --to bml --force -o loop/ours.bml",
        "import ours.bml -o loop/ours.py",
        "diff ours.py ours.py -o loop",
        "log ours.py -o loop",
        "log loop",
    ],
)
def test_a_loop_of_links_is_reported(tmp_path, capsys, command):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "ours.bml").write_text("1N = strong\n")
    assert main(command.split()) == 1
    assert "symbolic links" in capsys.readouterr().err


def test_a_name_that_is_not_utf_8(tmp_path, capsys):
    name = write(tmp_path / f"{LATIN}.py", "bid('1N', 'strong')").name
    assert main(["build", name]) == main(["check", name]) == 1
    assert capsys.readouterr().err.count("which is not UTF-8") == 2
    assert main(["show", name]) == main(["new", LATIN]) == 0
    assert main(["diff", name, "ours.py", "-o", "changes.html"]) == 0
    for target in ("anki", "bboalert", "bml", "markdown"):
        assert main(["export", name, "--to", target]) == 0


def test_a_folder_whose_name_is_not_utf_8_stays_in_the_index(tmp_path):
    write(tmp_path / LATIN / "theirs.py", "bid('1N', 'strong')")
    assert main(["build", LATIN]) == main(["build", "ours.py"]) == 0
    assert (tmp_path / "output/theirs.html").exists()


@pytest.mark.parametrize("command", ["build", "check"])
def test_a_notice_is_counted_and_passes_strict(monkeypatch, capsys, command):
    def noticing(*arguments, load=discovery.load_with):
        system = load(*arguments)
        system.diagnostics.append(notice(Where("ours.py", 3), "look here"))
        return system

    monkeypatch.setattr(discovery, "load_with", noticing)
    assert main([command, "ours.py", "--strict"]) == 0
    printed = capsys.readouterr()
    assert printed.err == "ours.py:3: notice: look here\n"
    assert " 1 notice." in printed.out
