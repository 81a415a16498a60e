"""Find a Chromium for the browser tests."""

import os
import shutil
from pathlib import Path

SETTING = "BIDTREE_CHROMIUM"
MISSING = f"The browser tests need Chromium: install it, or set {SETTING} to its path."
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find(playwright):
    """The browser from the setting or PATH, else Playwright's download, else None."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    for name in ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"):
        if found := shutil.which(name):
            return found
    downloaded = playwright.chromium.executable_path
    return downloaded if Path(downloaded).exists() else None
