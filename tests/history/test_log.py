import io

import pytest

import bidtree
from bidtree.history.log import log
from bidtree.loading import worker
from support import history

OURS = "systems/ours.py"
SYSTEM = """
with bid("1N", "%s"):
    bid("2C", "Stayman")
    bid("2S", "%s")
"""


def headings(repo, *arguments):
    lines = repo.lines("log", *arguments)
    return [lines[at - 1] for at, line in enumerate(lines) if line.startswith("2026-03-")]


def test_the_log_of_an_auction_says_when_who_and_why(repo):
    first = repo.commit("Start", SYSTEM % ("15-17", "clubs"))
    why = "Ask for range with 2S\n\nWe kept missing thin games."
    second = repo.commit(why, SYSTEM % ("15-17", "range ask"), author="South")
    repo.commit("Go weak", SYSTEM % ("12-14", "range ask"))
    assert repo.lines("log", OURS, "1NT 2♠") == [
        "Ask for range with 2S",
        f"2026-03-02 · South · {second}",
        "  We kept missing thin games.",
        "  Changed 1NT-2♠",
        "    was: clubs",
        "    now: range ask",
        "Start",
        f"2026-03-01 · North · {first}",
        "  The first version, with 3 auctions.",
        "  Added 1NT-2♠",
        "    means: clubs",
    ]


def test_commits_that_change_no_agreement_are_left_out(repo):
    repo.commit("Readme", "Ours", name="README.md")
    repo.commit("Start", SYSTEM % ("15-17", "clubs"))
    repo.commit("Tidy", "# Our notrump" + SYSTEM % ("15-17", "clubs"))
    repo.commit("Another pair", 'bid("1C", "strong")', name="systems/theirs.py")
    repo.commit("Go weak", SYSTEM % ("12-14", "clubs"))
    repo.write(OURS, SYSTEM % ("12-14", "minors"))
    assert headings(repo, OURS) == ["Go weak", "Start"]
    assert repo.lines("log", OURS)[:2] == ["Not yet committed", "  Changed 1NT-2♠"]


def test_a_commit_to_a_helper_or_to_data_counts(repo):
    repo.write("systems/low.py", "LOW = 15")
    repo.write("systems/high.txt", "17")
    body = """
    from pathlib import Path
    from low import LOW
    bid("1N", f"{LOW}-{Path(__file__).with_name('high.txt').read_text()}")
    """
    repo.commit("Start", body)
    repo.commit("Lower", "LOW = 14", name="systems/low.py")
    repo.commit("Narrower", "16", name="systems/high.txt")
    lines = repo.lines("log", OURS)
    assert [line for line in lines if "now:" in line] == ["    now: 14-16", "    now: 14-17"]


def test_only_commits_that_may_matter_are_built(repo, tmp_path):
    runs = tmp_path / "runs"
    repo.write("shared/ranges.py", 'RANGE = "15-17"')
    repo.write("systems/theirs.py", 'bid("1C", "natural")')
    repo.write(OURS, f'import ranges\nopen({str(runs)!r}, "a").write("x")\nbid("1N", ranges.RANGE)')
    (repo.folder / "systems/ranges.py").symlink_to("../shared/ranges.py")
    repo.commit("Start")
    repo.commit("Readme", "Ours", name="README.md")
    repo.commit("Theirs", 'bid("1C", "strong")', name="systems/theirs.py")
    repo.commit("Go weak", 'RANGE = "12-14"', name="shared/ranges.py")
    assert headings(repo, OURS) == ["Go weak", "Start"]
    assert len(runs.read_text()) == len(["Start", "Go weak", "the working copy"])


def test_a_system_is_followed_from_bml_through_a_rename_into_a_folder(repo):
    repo.commit("Start", "1N  15-17\n", name="old.bml")
    repo.git("rm", "old.bml")
    repo.commit("To Python", SYSTEM % ("15-17", "clubs"), name="old.py")
    repo.git("rm", "old.py")
    repo.commit("Rename", SYSTEM % ("15-17", "minors"))
    repo.git("rm", OURS)
    repo.write(
        "systems/ours/part.py",
        "def rows():" + (SYSTEM % ("14-16", "minors")).replace("\n", "\n    "),
    )
    repo.commit(
        "Split",
        'from . import part\nwith system("Ours"):\n    part.rows()',
        name="systems/ours/__init__.py",
    )
    assert headings(repo, "systems/ours") == ["Split", "Rename", "To Python", "Start"]
    assert repo.output("log", "systems/ours").count("The first version") == 1


@pytest.mark.parametrize("slip", ['bid("1N-1S", "natural")', "bid(", "raise SystemExit(3)"])
def test_a_commit_that_does_not_build_is_noted_and_passed_over(repo, slip):
    repo.commit("Start", SYSTEM % ("15-17", "clubs"))
    broken = repo.commit("Go weak", slip)
    repo.commit("Mend", SYSTEM % ("12-14", "clubs"))
    lines = repo.lines("log", OURS)
    assert lines[2:7] == [
        f"  This takes in what was passed over before it: {broken} “Go weak”.",
        "  Changed 1NT",
        "    was: 15-17",
        "    now: 12-14",
        "Go weak",
    ]
    assert lines[8].startswith("  Passed over, since it does not build (systems/ours.py:2: ")


def test_a_commit_that_loops_forever_is_passed_over(repo, monkeypatch):
    monkeypatch.setattr(worker, "TIMEOUT", 0.5)
    repo.commit("Loop", "level = 1\nwhile level: level += 1")
    repo.commit("Mend", SYSTEM % ("15-17", "clubs"))
    path = repo.folder / OURS
    mended, looping = log(path, bidtree.load(path), None).chapters
    assert mended.remark == "The first version, with 3 auctions."
    assert "systems/ours.py:3" in looping.remark
    assert "ran for too long" in looping.remark


def test_an_old_commit_cannot_read_the_keyboard(repo, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("15-17\n"))
    repo.commit("Ask", 'bid("1N", input("Range?"))')
    [asking] = log(repo.folder / OURS, None, None).chapters
    assert "EOFError" in asking.remark
    assert input() == "15-17"


def test_each_partner_gets_the_credit_across_a_merge(repo):
    repo.commit("Start", SYSTEM % ("15-17", "clubs"))
    repo.git("switch", "-c", "south")
    repo.commit("Minors", SYSTEM % ("15-17", "minors"), author="South")
    repo.git("switch", "main")
    repo.commit("Go weak", SYSTEM % ("12-14", "clubs"))
    repo.git("merge", "--no-commit", "south")
    repo.commit("Merge")
    assert headings(repo, OURS) == ["Go weak", "Minors", "Start"]
    assert " · South · " in repo.lines("log", OURS, "1N-2S")[1]


def test_a_merge_shows_only_what_it_decided(repo):
    repo.commit("Start", SYSTEM % ("15-17", "clubs"))
    repo.git("switch", "-c", "south")
    repo.commit("Mini", SYSTEM % ("10-12", "minors"), author="South")
    repo.git("switch", "main")
    repo.commit("Go weak", SYSTEM % ("12-14", "clubs"))
    repo.git("merge", "south", check=False)
    repo.commit("Meet halfway", SYSTEM % ("11-13", "minors"))
    lines = repo.lines("log", OURS)
    assert lines[0] == "Meet halfway"
    assert lines[2:6] == ["  Changed 1NT", "    was: 12-14", "    now: 11-13", "Go weak"]


def test_an_auction_is_found_in_a_branch_that_went(repo):
    repo.commit("Start", SYSTEM % ("15-17", "clubs"))
    repo.commit("No notrump", 'bid("1C", "strong")')
    assert repo.lines("log", OURS, "1N-2S")[2:4] == ["  Removed 1NT-2♠", "    meant: clubs"]
    assert repo.lines("log", OURS, "1N-3S") == ["No version of this system has 1NT-3♠."]
    assert repo.run("log", OURS, "1N-9S").returncode == 2


def test_an_auction_without_a_tag_covers_every_tag(repo):
    repo.commit("Start", 'bid("(1N:weak)-X", "15+")\nbid("(1N:strong)-X", "a minor")')
    assert repo.output("log", OURS, "(1N)-X").count("Added") == 2
    assert repo.output("log", OURS, "(1N:weak)-X").count("Added") == 1


def test_a_broken_working_copy_still_has_a_log(repo):
    repo.commit("Start", SYSTEM % ("15-17", "clubs"))
    repo.write(OURS, "bid(")
    lines = repo.lines("log", OURS)
    assert lines[0] == "Start"
    assert lines[-1] == "The working copy does not build, so only commits are shown."


def test_a_folder_of_systems_is_not_one_system(repo):
    repo.commit("Start", SYSTEM % ("15-17", "clubs"))
    assert "this folder is not one system" in repo.run("log", "systems").stderr


def test_a_shallow_clone_says_what_is_missing(repo, tmp_path):
    repo.commit("Start", SYSTEM % ("15-17", "clubs"))
    repo.commit("Go weak", SYSTEM % ("12-14", "clubs"))
    clone = tmp_path / "clone"
    repo.git("clone", "--depth=1", repo.folder.as_uri(), clone)
    text = history.command(clone, "log", OURS).stdout
    assert "The oldest version here, with 3 auctions." in text
    assert "git fetch --unshallow" in text
    for since in ("HEAD~1", "2026-03-02"):
        done = history.command(clone, "diff", OURS, "--since", since)
        assert done.returncode == 1
        assert f"cannot find {since}: this is a shallow clone" in done.stderr
    assert "warning: this is a shallow clone" in history.command(clone, "build", "--history").stderr


def test_a_commit_that_ends_its_process_is_passed_over(repo):
    repo.commit("Leave", "import os\nos._exit(3)")
    repo.commit("Mend", SYSTEM % ("15-17", "clubs"))
    mended, leaving = log(repo.folder / OURS, None, None).chapters
    assert mended.remark == "The first version, with 3 auctions."
    assert "ended suddenly while reading ours.py, with status 3" in leaving.remark
