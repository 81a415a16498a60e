"""The output folder loses nothing, whatever happens."""

import os
import resource
import signal
import subprocess
import sys

import pytest

from bidtree.site.output.building import BuildOptions, build_site
from support.core import bidtree, snapshot, write


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "système à deux"
    for name in ("ours", "thé #1"):
        write(folder / f"systems/{name}.py", "bid('1N', 'old')")
    assert bidtree("build", cwd=folder).returncode == 0
    return folder


def index(project):
    return (project / "output/index.html").read_text("utf-8")


def test_a_deleted_system_goes_and_the_users_files_stay(project):
    for name in ("mine.html", "notes.json"):
        (project / "output" / name).write_text("mine")
    (project / "output/ours.bboalert").write_text("edited by hand")
    (project / "systems/ours.py").unlink()
    bidtree("build", cwd=project)
    assert "ours" not in index(project).partition("<body")[2].replace("colours", "")
    assert "th%C3%A9%20%231.html" in index(project)
    left = {name for name in snapshot(project / "output") if not name.startswith(("thé", "."))}
    assert left == {"index.html", "card.html", "mine.html", "notes.json", "ours.bboalert"}


def test_building_one_system_keeps_the_others_listed(project):
    bidtree("build", "systems/thé #1.py", cwd=project)
    assert "ours.html" in index(project)
    assert (project / "output/ours.html").exists()


@pytest.mark.parametrize("name", ["index.html", "ours.json"])
def test_a_file_of_the_users_is_not_overwritten(project, name):
    (project / "output" / name).write_text("mine")
    before = snapshot(project / "output")
    done = bidtree("build", cwd=project)
    assert (done.returncode, snapshot(project / "output")) == (1, before)
    assert f"output/{name}: error: the build would overwrite this file of yours" in done.stderr


def test_a_source_is_not_overwritten_by_its_own_output(tmp_path):
    write(tmp_path / "ours.bboalert", "BBOalert\n,1N,strong\n", "")
    before = snapshot(tmp_path)
    assert bidtree("build", "ours.bboalert", "-o", ".", cwd=tmp_path).returncode == 1
    assert snapshot(tmp_path) == before


def test_the_site_may_be_built_beside_its_sources(tmp_path):
    for meaning in ("old", "new"):
        write(tmp_path / "ours.py", f"bid('1N', '{meaning}')")
        assert bidtree("build", ".", "-o", ".", cwd=tmp_path).returncode == 0
    assert '"new"' in (tmp_path / "ours.json").read_text()


@pytest.mark.parametrize("ledger", ["", "[1]", '{"systems": {}, "files": {"../x": []}}'])
def test_a_damaged_ledger_does_no_harm(project, ledger):
    (project / "output/.bidtree-output.json").write_text(ledger)
    write(project / "systems/ours.py", "bid('1N', 'new')")
    assert bidtree("build", cwd=project).returncode == 0
    assert '"new"' in (project / "output/ours.json").read_text()


def test_a_disk_that_fills_up_leaves_the_old_site_whole(project):
    def nearly_full():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    before = snapshot(project / "output")
    write(project / "systems/ours.py", "bid('1N', 'new')")
    done = bidtree("build", cwd=project, preexec_fn=nearly_full)
    assert (done.returncode, snapshot(project / "output")) == (1, before)
    assert done.stderr == "bidtree: error: cannot write output/ours.html: File too large\n"


def build_after(project, preparation):
    code = f"import os, sys\nfrom bidtree.cli.main import main\n{preparation}\nsys.exit(main())"
    command = [sys.executable, "-c", code, "build"]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)


def test_a_read_only_folder_is_reported(project):
    before = snapshot(project / "output")
    write(project / "systems/ours.py", "bid('1N', 'new')")
    (project / "output").chmod(0o555)
    # Root may write anywhere, so there the system's refusal is played by an audit hook.
    refuse = (
        "def refuse(event, args):\n"
        "    if event == 'open' and '.tmp' in str(args[0]):\n"
        "        raise PermissionError(13, 'Permission denied')\n"
        "sys.addaudithook(refuse)"
    )
    done = build_after(project, refuse if os.geteuid() == 0 else "")
    assert (done.returncode, snapshot(project / "output")) == (1, before)
    assert done.stderr == "bidtree: error: cannot write in output: Permission denied\n"


@pytest.mark.parametrize("moves", [0, 1, 2, 3])
def test_a_kill_in_mid_build_leaves_whole_files_and_the_next_build_recovers(project, moves):
    old = snapshot(project / "output")
    write(project / "systems/ours.py", "bid('1N', 'new')")
    kill = (
        f"left = iter(range({moves}))\n"
        "sys.addaudithook(lambda event, args: event == 'os.rename' and '.tmp' in str(args[0])"
        " and next(left, None) is None and os.kill(os.getpid(), 9))"
    )
    assert build_after(project, kill).returncode == -signal.SIGKILL
    killed = snapshot(project / "output")
    assert bidtree("build", cwd=project).returncode == 0
    new = snapshot(project / "output")
    assert new.keys() == old.keys()
    assert all(killed[name] in (old[name], new[name]) for name in new if name[0] != ".")


def test_a_built_site_can_be_built_from_and_is_passed_over_beside_its_source(tmp_path):
    write(tmp_path / "systems" / "ours.py", 'bid("1N", "15-17", note="Not in the alerts.")')
    assert bidtree("build", cwd=tmp_path).returncode == 0
    assert bidtree("build", "output", "-o", "again", cwd=tmp_path).returncode == 0
    assert b"Not in the alerts." in (tmp_path / "again" / "ours.html").read_bytes()
    assert bidtree("build", "-o", "systems", cwd=tmp_path).returncode == 0
    assert bidtree("check", cwd=tmp_path).stdout == "Checked 1 system: no problems.\n"


def test_a_terminated_build_takes_its_temporary_files_with_it(project):
    before = snapshot(project / "output")
    write(project / "systems/ours.py", "bid('1N', 'new')")
    stop = "sys.addaudithook(lambda event, args: event == 'os.rename' and os.kill(os.getpid(), 15))"
    assert build_after(project, stop).returncode == 130
    assert snapshot(project / "output") == before


def test_a_file_that_is_no_longer_included_becomes_a_system(tmp_path):
    write(tmp_path / "systems/side.bml", "1C = clubs\n", "")
    top = write(tmp_path / "systems/top.bml", "#INCLUDE side.bml\n", "")
    arguments = [tmp_path / "systems"], tmp_path / "output", BuildOptions()
    assert list(build_site(*arguments).systems) == ["top"]
    write(top, "1N = strong\n", "")
    assert list(build_site(*arguments, only={top}).systems) == ["side", "top"]
