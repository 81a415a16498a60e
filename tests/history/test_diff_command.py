from datetime import date, datetime, time, timedelta

import pytest

from bidtree.cli.main import main
from support import history

OURS = "systems/ours.py"
RANGE = 'bid("1N", "%s")'
WEAKER = ["Changed 1NT", "  was: 15-17", "  now: 12-14"]
UNCHANGED = ["No agreement has changed."]


def test_the_working_copy_is_compared_with_the_last_commit(repo):
    commit = repo.commit("Start", RANGE % "15-17")
    assert repo.lines("diff", OURS) == UNCHANGED
    repo.write(OURS, "print('trying this')\n" + RANGE % "12-14")
    assert repo.run("diff", OURS).stdout.splitlines() == [
        "ours: what changed",
        f"Since the last commit ({commit}, 2026-03-01, “Start”): 1 changed",
        "",
        *WEAKER,
    ]


@pytest.mark.parametrize("since", ["spring", "HEAD~1", "2026-03-03", "2026-03-02 18:00"])
def test_since_takes_a_tag_a_commit_or_a_date(repo, since):
    repo.commit("Start", RANGE % "16-18")
    repo.commit("Modern", RANGE % "15-17")
    repo.git("tag", "-a", "spring", "-m", "For the spring teams")
    repo.commit("Weak", RANGE % "12-14")
    assert repo.lines("diff", OURS, "--since", since) == WEAKER


def test_before_the_first_commit_everything_is_new(repo):
    repo.commit("Start", RANGE % "15-17")
    assert repo.lines("diff", OURS, "--since", "2020-01-01") == [
        "The history starts after 2020-01-01, so everything is new.",
        "Added 1NT",
        "  means: 15-17",
    ]


@pytest.mark.parametrize("since", ["sprung", "2026-13-01", "", "--output=x"])
def test_what_is_no_revision_or_date_is_refused(repo, since):
    repo.commit("Start", RANGE % "15-17")
    done = repo.run("diff", OURS, f"--since={since}")
    assert done.returncode == 2
    assert f"{since!r} is not a commit, a tag or a date" in done.stderr


def test_an_old_revision_uses_its_own_helpers_and_nothing_is_touched(repo):
    repo.write("systems/ranges.py", 'NOTRUMP_RANGE = "15-17"')
    repo.commit("Start", 'import ranges\nbid("1N", ranges.NOTRUMP_RANGE)')
    repo.write("systems/ranges.py", 'NOTRUMP_RANGE = "12-14"')
    before = repo.fingerprint()
    assert repo.lines("diff", OURS) == WEAKER
    assert repo.fingerprint() == before


def test_helpers_and_data_found_through_the_current_folder_are_old_too(repo):
    repo.write("shared/low.py", "LOW = 15")
    repo.write("high.txt", "17")
    repo.commit(
        "Start", 'from shared.low import LOW\nbid("1N", f"{LOW}-{open(\'high.txt\').read()}")'
    )
    repo.write("shared/low.py", "LOW = 12")
    repo.write("high.txt", "14")
    assert repo.lines("diff", OURS) == WEAKER


def test_a_linked_helper_is_of_its_own_time(repo):
    helper = repo.write("shared/ranges.py", 'RANGE = "15-17"')
    repo.write(OURS, 'import ranges\nbid("1N", ranges.RANGE)')
    (repo.folder / "systems/ranges.py").symlink_to(helper)
    repo.commit("Start")
    repo.write("shared/ranges.py", 'RANGE = "12-14"')
    assert repo.lines("diff", OURS) == WEAKER


def test_a_helper_in_a_submodule_is_of_its_own_time(repo):
    library = history.Repo(repo.folder / "systems/club")
    library.commit("Start", 'RANGE = "15-17"', name="ranges.py")
    repo.commit("Start", 'from club.ranges import RANGE\nbid("1N", RANGE)')
    library.commit("Weak", 'RANGE = "12-14"', name="ranges.py")
    assert repo.lines("diff", OURS) == WEAKER


@pytest.mark.parametrize("is_staged", [True, False])
def test_a_rename_is_followed_whether_or_not_it_is_committed(repo, is_staged):
    body = RANGE + '\nbid("2C", "strong")\nbid("2N", "20-21")'
    first = repo.commit("Start", body % "15-17", name="old.py")
    repo.git("mv", "old.py", "middle.py")
    repo.commit("Rename")
    (repo.folder / "middle.py").unlink()
    repo.write("new.py", body % "12-14")
    if is_staged:
        repo.git("add", "-A")
    assert repo.lines("diff", "new.py", "--since", first) == WEAKER


def test_a_new_file_is_taken_for_a_deleted_one_only_if_they_are_alike(repo):
    repo.write("systems/club.py", 'bid("1C", "16 or more points, with any shape at all")')
    repo.commit("Start", "1N  15-17\n", name="systems/ours.bml")
    for name in ("club.py", "ours.bml"):
        (repo.folder / "systems" / name).unlink()
    for name in (OURS, "systems/teams.py"):
        repo.write(name, RANGE % "12-14")
    assert repo.lines("diff", OURS) == WEAKER
    assert repo.lines("diff", "systems/teams.py")[0] == (
        "That commit does not have this system, so everything is new."
    )


def test_a_date_passes_over_a_commit_that_does_not_build(repo):
    start = repo.commit("Start", RANGE % "15-17")
    slip = repo.commit("Slip", "bid(")
    repo.commit("Weak", RANGE % "12-14")
    assert [
        line for line in repo.output("diff", OURS, "--since=2026-03-03").split("\n") if line
    ] == [
        "ours: what changed",
        f"Since 2026-03-03 ({start}, 2026-03-01, “Start”): 1 changed",
        f"Passed over {slip} “Slip”, since it does not build.",
        *WEAKER,
    ]


def test_today_starts_at_midnight(repo):
    midnight = datetime.combine(date.today(), time())
    for points, seconds in (("15-17", -1), ("12-14", 0)):
        repo.write(OURS, RANGE % points)
        repo.git("add", "-A")
        repo.git("commit", "-m", points, when=(midnight + timedelta(seconds=seconds)).isoformat())
    assert repo.lines("diff", OURS, "--since", "today") == WEAKER


def test_an_old_revision_that_does_not_build_is_named(repo):
    commit = repo.commit("Slip", 'bid("1N-1S", "natural")')
    repo.write(OURS, RANGE % "15-17")
    done = repo.run("diff", OURS)
    assert done.returncode == 1
    assert done.stderr.splitlines()[0] == (
        f"systems/ours.py:2: error: in commit {commit}: 1♠ is insufficient after 1NT"
    )


def test_two_systems_of_any_kind_are_compared_without_git(tmp_path):
    history.load(tmp_path, RANGE % "15-17")
    (tmp_path / "theirs.bml").write_text("1N  12-14\n")
    assert history.command(tmp_path, "build", "ours.py").returncode == 0
    for old in ("ours.py", "output/ours.json"):
        assert (
            history.command(tmp_path, "diff", old, "theirs.bml").stdout.splitlines()[3:] == WEAKER
        )
    done = history.command(tmp_path, "diff", "ours.py", "output/ours.json")
    assert done.stdout.splitlines()[3:] == UNCHANGED


@pytest.mark.parametrize("name", ["diff", "log"])
def test_what_is_missing_is_said(tmp_path, name):
    def problem(**settings):
        done = history.command(tmp_path, name, "ours.py", **settings)
        assert (done.returncode, done.stdout) == (1, "")
        return done.stderr.splitlines()[0].removeprefix("ours.py: error: there is no history, ")

    history.load(tmp_path, RANGE % "15-17")
    outside = problem(GIT_CEILING_DIRECTORIES=str(tmp_path.parent))
    assert outside == "since this is not in a git repository"
    history.Repo(tmp_path)
    assert problem() == "since nothing has been committed yet"
    assert problem(PATH=str(tmp_path)) == "since git is not installed"


@pytest.mark.parametrize("out", [OURS, "systems/theirs.bml", "ours.card.json", "changes.PDF"])
def test_the_report_takes_neither_a_system_s_name_nor_one_that_would_not_open(repo, out):
    repo.commit("Start", RANGE % "15-17")
    before = repo.fingerprint()
    done = repo.run("diff", OURS, "-o", out)
    assert (done.returncode, "changes.html" in done.stderr) == (2, True)
    assert repo.fingerprint() == before


def test_a_revision_in_the_place_of_a_second_file_is_pointed_to_since(repo):
    repo.commit("Start", RANGE % "15-17")
    done = repo.run("diff", OURS, "HEAD~1")
    assert done.returncode == 2
    assert "HEAD~1: no such file or folder; for a commit, tag or date, use --since" in done.stderr


@pytest.mark.parametrize("name", ["diff", "log"])
def test_a_part_of_a_folder_system_is_pointed_to_its_folder(repo, name):
    repo.write("ours/notrump.py", "from . import RANGE")
    repo.commit("Start", RANGE % "15-17", name="ours/__init__.py")
    done = repo.run(name, "ours/notrump.py")
    assert done.returncode == 2
    assert "ours/notrump.py is only part of a system; name its folder, ours" in done.stderr


@pytest.mark.parametrize("out", ["notes.txt", "README.md", "output/index.html"])
def test_a_report_replaces_another_file_only_by_force(tmp_path, monkeypatch, capsys, out):
    monkeypatch.chdir(tmp_path)
    files = {"top.bml": "1C = clubs\n\n#INCLUDE notes.txt\n", "notes.txt": "", "README.md": "# Us"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert main(["build", "top.bml"]) == 0
    before = (tmp_path / out).read_bytes()
    for command in (["diff", "top.bml", "top.bml"], ["log", "top.bml"]):
        assert main([*command, "-o", out]) == 2
        assert "--force" in capsys.readouterr().err
    assert (tmp_path / out).read_bytes() == before
    assert main(["diff", "top.bml", "top.bml", "-o", out, "--force"]) == 0
    assert "No agreement has changed" in (tmp_path / out).read_text("utf-8")


@pytest.mark.parametrize("out", ["changes.txt", "changes.md", "changes.html"])
def test_a_report_replaces_an_earlier_one(repo, out):
    repo.commit("Start", "1C = clubs\n", "a.bml")
    repo.write("b.bml", "1C = strong\n")
    for command in ("diff a.bml b.bml", "diff a.bml", "log a.bml", "diff b.bml a.bml"):
        repo.lines(*command.split(), "-o", out)
    assert "From b to a" in (repo.folder / out).read_text("utf-8")


def test_a_large_file_is_taken_from_git_only_if_the_system_opens_it(repo):
    body = """
        from pathlib import Path
        here = Path(__file__).parent
        bid("1N", (here / "range.txt").read_text().strip())
        bid("2N", f"{(here / 'video.mp4').stat().st_size} bytes")
    """
    repo.write("systems/video.mp4", "x" * 100_000)
    repo.write("systems/range.txt", "15-17" + " " * 100_000)
    repo.commit("Start", body)
    repo.write("systems/range.txt", "12-14")
    assert repo.lines("diff", "systems/ours.py") == [
        *("Changed 1NT", "  was: 15-17", "  now: 12-14"),
        *("Changed 2NT", "  was: 0 bytes", "  now: 100000 bytes"),
    ]
