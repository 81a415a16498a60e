"""The release as a peer, unpacked from git's history."""

import compileall
import subprocess
import sys
from functools import cache

from support.core import ROOT

COMMIT = "3f2d2b5"
SHIPPED = ("dsl", "site_templates", "systems")


@cache
def command(scratch):
    """The words that run its `bidtree`, or None if this checkout lacks the commit."""
    folder = scratch / "release"
    folder.mkdir()
    try:
        archive = ["git", "archive", "--output", folder / "release.tar", COMMIT, *SHIPPED]
        subprocess.run(archive, cwd=ROOT, check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        print(f"The release is not measured: git's history here does not have {COMMIT}.\n")
        return None
    subprocess.run(["tar", "-xf", "release.tar"], cwd=folder, check=True)
    compileall.compile_dir(folder / "dsl", quiet=1)
    return ["env", f"PYTHONPATH={folder / 'dsl'}", sys.executable, "-m", "bidtree"]
