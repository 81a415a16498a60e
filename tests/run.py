#!/usr/bin/env python3
"""Install what the tests need, and run them: python3 tests/run.py [--quick] [pytest's options]"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from build import VENV_PYTHON, hand_over, prepare_venv  # noqa: E402

from support import chromium  # noqa: E402

FIND_CHROMIUM = """
from playwright.sync_api import sync_playwright
from support import chromium
with sync_playwright() as playwright:
    raise SystemExit(chromium.find(playwright) is None)
"""
DOWNLOAD_SECONDS = 300


def succeeds(*command, **options):
    try:
        return subprocess.run(command, check=False, **options).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def has_chromium():
    return succeeds(VENV_PYTHON, "-c", FIND_CHROMIUM, cwd=ROOT / "tests")


def install_chromium():
    """If every way fails, the browser tests say what is missing."""
    can_use_apt = bool(shutil.which("apt-get")) and os.geteuid() == 0
    if can_use_apt and succeeds("apt-get", "update", "-qq"):
        packages = [chromium.SHELL, "fonts-dejavu", "fonts-liberation"]
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
        succeeds(*install, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    if not has_chromium():
        print("Installing Chromium for the browser tests", flush=True)
        download = [VENV_PYTHON, "-m", "playwright", "install", "chromium"]
        if succeeds(*download, timeout=DOWNLOAD_SECONDS, capture_output=True) and can_use_apt:
            succeeds(VENV_PYTHON, "-m", "playwright", "install-deps", "chromium")


def main(arguments):
    prepare_venv("[test]")
    if arguments[:1] == ["--quick"]:
        arguments = ["-m", "not browser and not install", *arguments[1:]]
    elif not (os.environ.get(chromium.SETTING) or shutil.which(chromium.SHELL)):
        install_chromium()
    os.chdir(ROOT)
    return hand_over(["-m", "pytest", "-q", "-n", "auto", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
