"""From a save to the updated page in watch mode, beside a cold `bidtree build`, for Fantunes."""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from bidtree.common.resources import EXAMPLES

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from support import chromium

RUNS = 7
BETWEEN_SAVES = 1.5
"""Seconds. An author does not save again at once, and the next worker starts in the meantime."""

# The page times itself, so the clock stops at the first frame that has the new row.
PAINTED = """
addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => {
  console.log("painted", Date.now(), document.getElementById("7N")?.textContent);
}));
"""
BIDTREE = [sys.executable, "-m", "bidtree"]


def measure() -> tuple[float, float]:
    """Seconds from save to page, and of a cold build: the medians of runs that alternate."""
    with tempfile.TemporaryDirectory() as scratch:
        system = Path(scratch, "systems", "fantunes")
        shutil.copytree(EXAMPLES / "fantunes", system)
        command = [*BIDTREE, "watch", "--port", "0"]
        with subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, text=True) as watcher:
            try:
                url = re.search(r"http\S+", watcher.stdout.readline())[0]
                watcher.stdout.readline()
                saves, builds = zip(*_runs(url, system), strict=True)
            finally:
                watcher.terminate()
    return median(saves), median(builds)


def _runs(url, system):
    file = system / "__init__.py"
    original = file.read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.find(playwright), args=chromium.QUIET
        )
        page = browser.new_page()
        page.add_init_script(PAINTED)
        page.goto(url + "fantunes.html")
        for run in range(RUNS):
            time.sleep(BETWEEN_SAVES)
            build = _cold_build(system)
            meaning = f"edit number {run}"
            edit = f'    from bidtree import bid\n    bid("7N", "{meaning}")\n'
            with page.expect_console_message(lambda said, m=meaning: m in said.text) as painted:
                saved = time.time()
                file.write_text(original + edit, encoding="utf-8")
            yield int(painted.value.text.split()[1]) / 1000 - saved, build
        browser.close()


def _cold_build(system):
    with tempfile.TemporaryDirectory() as out:
        started = time.perf_counter()
        subprocess.run([*BIDTREE, "build", system, "-o", out], check=True, capture_output=True)
        return time.perf_counter() - started


if __name__ == "__main__":
    save, build = measure()
    print(f"save to page {save:.2f} s, cold build {build:.2f} s: {save / build:.2f}×")
