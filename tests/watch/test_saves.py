"""What is rebuilt, and what the watcher survives."""

import shutil
import signal
import subprocess
import sys

import pytest

from support import watching
from support.history import Repo

USES_RANGE = 'import ranges\nbid("1N", ranges.RANGE)'
LOOP = "print('looping', flush=True)\nlevel = 1\nwhile level: level = 1"


def test_only_the_systems_that_use_a_file_are_rebuilt(folder, watch):
    watching.write(folder, 'RANGE = "15-17"', "ranges.py")
    watching.write(folder, USES_RANGE)
    watching.write(folder, USES_RANGE, "teams.py")
    watching.write(folder, 'bid("1C", "strong")', "club.py")
    watcher = watch()
    watcher.save('RANGE = "12-14"', "ranges.py")
    watcher.wait_for(r"Built ours \(1 row changed\), teams \(1 row changed\) in")
    assert "club.html" in watcher.get("/")[1]


def test_an_editor_may_save_by_rename(folder, watch):
    watcher, path = watch(), folder / "systems/ours.py"
    for meaning in ("12-14", "10-12"):
        draft = watcher.save(f'bid("1N", "{meaning}")', ".draft.py")
        path.rename(path.with_name("ours.py~"))
        draft.rename(path)
        watcher.wait_for(r"Built ours \(1 row changed\)")
        assert meaning in watcher.get("/ours.html")[1]


def test_the_last_of_many_saves_wins(watch):
    watcher = watch()
    for points in range(100, 140):
        watcher.save(f'bid("1N", "exactly {points}")')
    watching.until(lambda: "exactly 139" in watcher.get("/ours.html")[1])


def test_files_of_every_kind_and_place_are_followed(folder, watch):
    outside = watching.write(folder, 'LOW = "15"', "../shared/low.py")
    watching.write(folder, "17", "../high.txt")
    watching.write(
        folder,
        'import sys\nsys.path.append("shared")\nfrom low import LOW\n'
        'bid("1N", LOW + "-" + open("high.txt").read())',
    )
    watching.write(folder, "#INCLUDE parts/clubs.bml\n", "old.bml")
    watching.write(folder, "1C  strong\n", "parts/clubs.bml")
    watcher = watch()
    outside.write_text('LOW = "12"')
    watching.until(lambda: "12-17" in watcher.get("/ours.html")[1])
    watcher.save("14", "../high.txt")
    watching.until(lambda: "12-14" in watcher.get("/ours.html")[1])
    watcher.save("1C  Polish\n", "parts/clubs.bml")
    watching.until(lambda: "Polish" in watcher.get("/old.html")[1])


def test_a_missing_helper_is_found_when_it_appears(watch):
    watcher = watch()
    watcher.save(USES_RANGE)
    watcher.wait_for("No module named 'ranges'")
    watcher.save('RANGE = "12-14"', "ranges.py")
    watcher.wait_for(r"Built ours \(1 row changed\) in [\d.]+ s\.$")


def test_one_faulty_system_holds_up_no_other_and_is_not_forgotten(folder, watch):
    watching.write(folder, 'bid("1N-1S", "natural")', "broken.py")
    watcher = watch()
    watcher.save('bid("1N", "12-14")')
    watcher.wait_for(r"Built ours \(1 row changed\).* 1 error to mend")


def test_with_history_a_save_does_not_rebuild_the_commits(folder, watch, tmp_path):
    runs, repo = tmp_path / "runs", Repo(folder)
    repo.commit("Start", f'open({str(runs)!r}, "a").write("x")\nbid("1N", "15-17")')
    watcher = watch("--history")
    assert runs.read_text() == "xx"
    watcher.save('bid("1N", "12-14")')
    watcher.wait_for("Built ours")
    assert "Not yet committed" in watcher.get("/ours.history.html")[1]
    assert runs.read_text() == "xx"


def test_a_stopped_build_leaves_no_old_commit_on_disk(folder, tmp_path, monkeypatch):
    Repo(folder).commit("Loop", f"import sys\nprint('in the past', file=sys.stderr)\n{LOOP}")
    watching.write(folder, 'bid("1N", "12-14")')
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    watcher = watching.Watching(folder, "--history")
    try:
        watcher.wait_for("in the past")
        assert list(scratch.rglob("ours.py"))
    finally:
        watcher.stop()
    assert not list(scratch.iterdir())


def test_deleted_output_is_built_again(folder, watch):
    watching.write(folder, 'bid("1C", "strong")', "club.py")
    watcher = watch()
    (folder / "output").rename(folder / "gone")
    watcher.wait_for("Built club, ours in")
    assert watcher.get("/club.html")[0] == 200


def test_the_whole_folder_may_go_and_come_back(folder, watch):
    watcher = watch()
    shutil.rmtree(folder / "systems")
    watcher.wait_for("error")
    watcher.save('bid("1N", "12-14")')
    watching.until(lambda: "12-14" in watcher.get("/ours.html")[1])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("import sys\nsys.exit(3)", r"ours.py:3: error: .*sys.exit"),
        (
            "import os\nos._exit(3)",
            "ours.py: error: the build ended suddenly while reading ours.py, with status 3",
        ),
        ("input()", "ours.py:2: error: EOFError"),
        (LOOP, "ours.py:4: error: .*ran for too long"),
    ],
    ids=["sys.exit", "os._exit", "input", "loop"],
)
def test_a_system_that_stops_or_never_does_is_reported(watch, body, message):
    watcher = watch(patience=2)
    watcher.save(body)
    watcher.wait_for(message)
    watcher.save('bid("1N", "12-14")')
    watcher.wait_for(r"Built ours \(1 row changed\) in [\d.]+ s\.$")


def test_the_next_save_does_not_wait_for_an_endless_loop(watch):
    watcher = watch(slow=1)
    watcher.save(LOOP)
    watcher.wait_for("Still building")
    watcher.save('bid("1N", "12-14")')
    watcher.wait_for("Built ours")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_is_left_running(watch, how):
    watcher = watch()
    child = "[sys.executable, '-c', 'import time; time.sleep(100)']"
    watcher.save(f"import subprocess, sys\nsubprocess.Popen({child})\n{LOOP}")
    watcher.wait_for("looping")
    assert watcher.stop(how) == (-how if how == signal.SIGKILL else 0)
    with pytest.raises(ConnectionRefusedError):
        watcher.get("/")


def test_writing_beside_a_faulty_system_does_not_set_off_builds(folder):
    """Neither the watcher's own log nor a file that the system writes is a save."""
    watching.write(folder, "open('systems/runs.log', 'a').write('x')\nbid('9N')")
    log = folder / "systems/watch.txt"
    with log.open("w") as stream:
        command = [sys.executable, "-m", "bidtree", "watch", "--port", "0"]
        process = subprocess.Popen(command, cwd=folder, stdout=stream, stderr=stream)
    try:
        watching.until(lambda: b"to mend" in log.read_bytes())
        watching.write(folder, 'bid("1C", "strong")', "club.py")
        watching.until(lambda: b"Built club" in log.read_bytes())
    finally:
        process.terminate()
        process.wait()
    assert (folder / "systems/runs.log").read_text() == "xx"


def test_other_systems_build_beside_an_endless_loop(watch):
    watcher = watch(patience=1)
    watcher.save(LOOP)
    watcher.wait_for("looping")
    watcher.save('bid("1C", "strong")', "theirs.py")
    watcher.wait_for("ran for too long")
    watcher.wait_for(r"Built theirs .* 1 error to mend")
