"""The output folder loses nothing, whatever happens."""

import itertools
import os
import resource
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from bidtree.site.output.building import BuildOptions, build_site
from bidtree.site.output.files import locked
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


@pytest.mark.parametrize("record", ["", "[1]", '{"systems": {}, "files": {"../x": []}}'])
def test_a_damaged_record_does_no_harm(project, record):
    (project / "output/.bidtree-output.json").write_text(record)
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


@pytest.mark.parametrize("record", [None, '{"files": {"ours'])
@pytest.mark.parametrize("name", ["ours.bboalert", "ours.json"])
def test_an_edit_is_kept_when_the_record_is_lost(project, name, record):
    edited = project / "output" / name
    edited.write_text(edited.read_text().replace("old", "mine"))
    (project / "output/.bidtree-output.json").unlink()
    if record:
        (project / "output/.bidtree-output.json").write_text(record)
    outcome = build_site([project / "systems"], project / "output", BuildOptions())
    assert [each.file for each in outcome.diagnostics] == [str(edited)]
    assert "mine" in edited.read_text()


def test_a_build_that_ends_during_another_is_not_forgotten(project):
    def build(name, **options):
        source = project / f"systems/{name}.py"
        write(source, f"bid('1N', 'version {next(versions)}')")
        return build_site([source], project / "output", BuildOptions(), **options).diagnostics

    versions = itertools.count()
    assert build("ours", progress=lambda stage: build("thé #1")) == []
    assert build("thé #1") == []


def test_builds_take_turns_to_write(project):
    arguments = [project / "systems"], project / "output", BuildOptions()
    write(project / "systems/ours.py", "bid('1N', 'new')")
    with ThreadPoolExecutor() as pool:
        with locked(project / "output"):
            waiting = pool.submit(build_site, *arguments)
            assert not wait([waiting], timeout=1).done
        assert not waiting.result().failed


@pytest.mark.parametrize(
    ("damage", "built_before", "message"),
    [
        (lambda text: "<<<<<<< HEAD\n" + text, False, "the JSON is damaged"),
        (lambda text: text.replace('"format": 1', '"format": "1"'), False, '"format" must be'),
        (lambda text: text.replace('"format": 1,', ""), False, '"format" must be'),
        (lambda text: "", True, "cannot tell the format"),
    ],
)
def test_a_damaged_tree_in_a_folder_is_an_error(project, damage, built_before, message):
    arguments = [project / "systems"], project / "output", BuildOptions()
    tree = write(project / "systems/tree.json", (project / "output/ours.json").read_text(), "")
    write(project / "systems/other.json", '{"format": "1.0", "scores": []}', "")
    if built_before:
        assert not build_site(*arguments).failed
    tree.write_text(damage(tree.read_text()))
    before = snapshot(project / "output")
    [problem] = build_site(*arguments).diagnostics
    assert (problem.file, snapshot(project / "output")) == (str(tree), before)
    assert message in problem.message
