"""Find a Chromium for the browser tests."""

import os
import shutil
from pathlib import Path

SETTING = "BIDTREE_CHROMIUM"
MISSING = f"The browser tests need Chromium: install it, or set {SETTING} to its path."
SHELL = "chromium-headless-shell"
"""The same engine without the browser's own windows, which are most of the cost of a test."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find(playwright):
    """The browser from the setting or PATH, else Playwright's download, else None."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    for name in (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"):
        if found := shutil.which(name):
            return found
    downloaded = playwright.chromium.executable_path
    return downloaded if Path(downloaded).exists() else None
