import pytest

from bidtree.cli.starter import examples
from support.history import Repo, command


def test_a_new_folder_builds_at_once_and_git_sees_only_the_sources(tmp_path):
    done = command(tmp_path, "new", "our notes")
    assert done.stdout.splitlines()[-2:] == ["  cd 'our notes'", "  bidtree watch --open"]
    repo = Repo(tmp_path / "our notes")
    repo.output("build", "--strict")
    assert (repo.folder / "output/ours.html").is_file()
    repo.commit("Our system")
    repo.output("diff", "systems/ours.py", "-o", "changes.html")
    repo.commit("Sent to partner")
    assert repo.git("ls-files").split() == [".gitignore", "README.md", "systems/ours.py"]
    assert repo.lines("diff", "systems/ours.py") == ["No agreement has changed."]


@pytest.mark.parametrize("example", examples())
def test_each_example_comes_with_what_it_imports(tmp_path, example):
    assert command(tmp_path, "new", ".", "--from", example).returncode == 0
    assert not list(tmp_path.rglob("__pycache__"))
    done = command(tmp_path, "build", "--strict")
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / f"output/{example}.html").is_file()
    assert f"output/{example}.html" in (tmp_path / "README.md").read_text()


def test_an_example_comes_with_nothing_else(tmp_path):
    command(tmp_path, "new", ".", "--from", "partnership")
    assert {path.stem for path in (tmp_path / "systems").iterdir()} == {"partnership", "sayc"}


def test_an_unknown_example_lists_the_known(tmp_path):
    done = command(tmp_path, "new", "ours", "--from", "acol")
    assert done.returncode == 2
    assert "jacoby" in done.stderr
    assert not (tmp_path / "ours").exists()


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "README.md").write_text("Mine")
    assert "Kept your README.md" in command(tmp_path, "new", ".").stdout
    (tmp_path / "systems/ours.py").write_text("# Mine too")
    done = command(tmp_path, "new", ".")
    assert done.returncode == 2
    assert "systems/ours.py exists already, so nothing was written" in done.stderr
    assert command(tmp_path, "new", "README.md").returncode == 2
    assert (tmp_path / "README.md").read_text() == "Mine"
    assert (tmp_path / "systems/ours.py").read_text() == "# Mine too"
