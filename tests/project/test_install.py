"""bidtree as users get it: from a wheel, from a git URL, and from a bare clone."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from support.core import ROOT, write

SHIPPED = ("dsl", "site_templates", "systems", "pyproject.toml", "README.md", "LICENSE", "build.py")
CLEAN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    folder.mkdir()
    for name in (*SHIPPED, "docs", ".gitignore"):
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, folder / name)
    return folder


def install_and_build(tmp_path, requirement):
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=tmp_path)
    python = tmp_path / "env/bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", requirement, cwd=tmp_path)
    command = python.with_name("bidtree")
    run(command, "new", "ours", "--from", "partnership", cwd=tmp_path)
    write(tmp_path / "ours/systems/mine.py", "bid('1N', 'our very own')")
    run(command, "build", "--strict", cwd=tmp_path / "ours")
    assert "our very own" in (tmp_path / "ours/output/mine.html").read_text("utf-8")
    assert (tmp_path / "ours/output/partnership.card.html").is_file()


def test_from_a_wheel(tmp_path, checkout):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", checkout, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.partition("/")[0].partition("-")[0] for name in names} == {"bidtree"}
    assert "bidtree/py.typed" in names
    shutil.rmtree(checkout)
    install_and_build(tmp_path, wheel)


def test_from_a_git_url(tmp_path, checkout):
    run("git", "init", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run("git", "-c", "user.name=North", "-c", "user.email=", "commit", "-m", "All", cwd=checkout)
    install_and_build(tmp_path, f"git+{checkout.as_uri()}")


def test_build_py_needs_only_python(tmp_path, checkout):
    run(sys.executable, "-m", "venv", "--without-pip", "bare", cwd=tmp_path)
    said = run(tmp_path / "bare/bin/python", "build.py", "--strict", cwd=checkout)
    assert said.endswith("Open output/index.html\n")
    assert (checkout / "output/fantunes.html").is_file()
