"""The other commands, on files of other tools."""

import pytest

from support import watching
from support.formats import run, write

SUMMARY = "ours.bml: 3 rows read, 1 row kept as text, 1 line skipped.\n"


@pytest.mark.parametrize("command", [["check"], ["build"], ["export", "--to", "anki"]])
def test_the_rows_are_counted(tmp_path, command):
    write(tmp_path / "ours.bml", "1N = 15-17\n  2M = weak\n  other = natural\n  #PASTE none")
    done = run(*command, "ours.bml", cwd=tmp_path)
    assert done.returncode == 0
    assert SUMMARY in done.stderr


def test_an_included_file_is_counted_with_its_top_file_and_python_not_at_all(tmp_path):
    write(tmp_path / "top.bml", "1C = clubs\n\n#INCLUDE part.bml")
    write(tmp_path / "part.bml", "1N = 15-17")
    write(
        tmp_path / "more.py",
        "from bidtree import *\nwith system('M', extends=load('top.bml')): pass",
    )
    done = run("check", ".", cwd=tmp_path)
    assert done.stderr == "top.bml: 2 rows read, 0 rows kept as text, 0 lines skipped.\n"
    assert done.stdout == "Checked 2 systems: no problems.\n"


def test_a_recurring_warning_is_told_once_with_every_line(tmp_path):
    lines = ["BBOalert", *["Shortcut,a,b"] * 4, ",1C,clubs", "Shortcut,c,d", *["Button,a,b"] * 2]
    write(tmp_path / "ours.txt", "\n".join(lines))
    done = run("check", "ours.txt", cwd=tmp_path)
    assert done.stderr.splitlines() == [
        "ours.txt:2: warning: Shortcut is skipped: it holds no agreement",
        "  also at lines 3-5, 7",
        "ours.txt:8: warning: Button is skipped: it holds no agreement",
        "ours.txt:9: warning: Button is skipped: it holds no agreement",
        "ours.txt: 1 row read, 0 rows kept as text, 7 lines skipped.",
    ]
    assert "7 warnings" in done.stdout


def test_watch_follows_includes_even_one_that_is_yet_to_be_written(tmp_path):
    watching.write(tmp_path, "#INCLUDE parts/nt.bml\n#INCLUDE later.bml", "top.bml")
    watching.write(tmp_path, "1N = 15-17\n#INCLUDE deep.txt", "parts/nt.bml")
    watching.write(tmp_path, "1N-2C = Stayman", "parts/deep.txt")
    watcher = watching.Watching(tmp_path)
    try:
        watcher.ready()
        for name, row, record in [
            ("parts/deep.txt", "1N-2C = Puppet", "1N--,2C,Puppet"),
            ("later.bml", "2C = strong", ",2C,strong"),
        ]:
            watcher.save(row, name)
            watcher.wait_for(r"Built top \(1 row changed\)")
            assert record in (tmp_path / "output/top.bboalert").read_text().splitlines()
        assert not (tmp_path / "output/later.html").exists()
    finally:
        watcher.stop()
