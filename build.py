#!/usr/bin/env python3
"""Build systems/ into output/: python3 build.py [--watch] [the options of `bidtree build`]"""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEPENDENCIES = ("jinja2", "markdown_it", "watchfiles")


def prepare_venv(extras: str = "") -> None:
    """Make .venv and install this checkout in it, unless that is done and pyproject is the same."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("bidtree needs Python 3.11 or later.")
    project = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp = VENV / f"installed{extras}"
    if VENV_PYTHON.exists() and stamp.is_file() and stamp.read_bytes() == project:
        return
    print(f"Installing bidtree{extras} in .venv", flush=True)
    steps = [[str(VENV_PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".{extras}"]]
    if not VENV_PYTHON.with_name("pip" + VENV_PYTHON.suffix).exists():
        steps.insert(0, [sys.executable, "-m", "venv", str(VENV)])
    for step in steps:
        if subprocess.run(step, cwd=ROOT, check=False).returncode:
            sys.exit("Could not set up .venv; the messages above say why.")
    stamp.write_bytes(project)


def hand_over(arguments: list[str]) -> int:
    """Become .venv's Python where the system allows it, so that Ctrl-C and kill reach the work."""
    command = [str(VENV_PYTHON), *arguments]
    if os.name == "posix":
        os.execv(VENV_PYTHON, command)
    return subprocess.run(command, check=False).returncode


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11) or not all(map(find_spec, DEPENDENCIES)):
        if Path(sys.prefix).resolve() == VENV.resolve():
            sys.exit("The dependencies are missing from .venv: delete it, and run this again.")
        prepare_venv()
        return hand_over([__file__, *arguments])
    # Watch mode starts further interpreters, which must find this checkout too.
    package = str(ROOT / "dsl")
    sys.path.insert(0, package)
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (package, os.getenv("PYTHONPATH"))))
    from bidtree.cli.main import main as bidtree

    command = "watch" if "--watch" in arguments else "build"
    return bidtree([command, *(word for word in arguments if word != "--watch")], project=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
