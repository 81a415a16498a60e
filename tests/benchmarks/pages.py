"""The viewer in Chromium, beside the same rows as plain nested <details>.

Each action is timed inside the page, from its event until two frames have been painted. Every run
loads the page afresh and acts at once, so nothing that the viewer prepares while idle is relied on.
Frames come at fixed times, which would round a short action up, so each run acts at another point
between two of them.
"""

from collections import defaultdict
from functools import partial
from statistics import mean

from playwright.sync_api import sync_playwright

from benchmarks.generate import RULES
from bidtree.common.limits import heavy_work
from bidtree.notation import English
from bidtree.site.markup import auction_html
from bidtree.text.html import inline
from support import chromium

RUNS = 16
FRAME_MS = 1000 / 60
FIRST = "first rows on screen"
WITH_RULES = f"a keystroke in an auction, with {RULES} general rules"
WINDOW = {"width": 1280, "height": 800}

# The openings are spread through the file, so the first screen is whole only once it is all read.
WATCH = """
window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.firstScreen = new Promise((done) => {
  addEventListener("DOMContentLoaded", () => painted().then(() => done(performance.now())));
});
window.timed = async (action) => {
  const start = performance.now();
  action();
  await painted();
  await painted();
  return performance.now() - start;
};
window.timeAll = async (delay, actions) => {
  const times = [await firstScreen];
  for (const action of actions) {
    await new Promise((done) => setTimeout(done, delay));
    times.push(await timed(action));
  }
  return times;
};
window.set = (id, value, type) => {
  const control = document.getElementById(id);
  control.value = value;
  control.dispatchEvent(new Event(type));
};
"""
EXPAND_DETAILS = "document.querySelectorAll('details').forEach((each) => { each.open = true; })"
EXPAND = "document.getElementById('ui.expand').click()"
# The commonest letter, which has the most hits; and a language in which notrump is spelled anew.
KEYSTROKE = "set('ui.search', 'e', 'input')"
# It leaves the tree at once, so every call of ours is put to the rules.
AUCTION = "set('ui.search', '1h (2s) x (3s) 4d (x) 4n', 'input')"
LOCALE = "set('ui.locale', 'fr', 'change')"


def plain_details(system):
    """The baseline: the same calls and meanings in the same markup, with no script."""
    parts = [
        '<!doctype html><meta charset="utf-8"><title>Baseline</title>'
        "<style>details > :not(summary) { margin-left: 1.5em } b-h, b-d { color: red }</style>"
    ]

    def write(rows):
        for row in rows:
            call = auction_html(row.label, English)
            text = f"<b>{call}</b> {inline(row.meaning)}"
            if children := row.children:
                parts.append(f"<details><summary>{text}</summary>")
                write(children)
                parts.append("</details>")
            else:
                parts.append(f"<div>{text}</div>")

    with heavy_work():
        write(system.children)
    return "".join(parts)


def measure(plain, ruled, *pages):
    """For each action, the usual milliseconds of the baseline and then of each page of ours.

    `ruled` is the last of `pages` with general rules added, and takes its place for one action.
    """
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        if path is None:
            raise RuntimeError(chromium.MISSING)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.QUIET)
        runs = []
        for number in range(RUNS):
            run = partial(_run, browser, FRAME_MS * number / RUNS)
            asked = [*pages[:-1], ruled]
            runs.append([_baseline(run, plain), *map(partial(_ours, run), pages, asked)])
        browser.close()
    by_page = list(zip(*runs, strict=True))
    return {what: [_usual([run[what] for run in page]) for page in by_page] for what in runs[0][1]}


def _usual(times):
    """The mean of the middle half."""
    quarter = len(times) // 4
    return mean(sorted(times)[quarter : len(times) - quarter])


def _baseline(run, path):
    """It can only expand, so every action is set beside that."""
    first, expand = run(path, EXPAND_DETAILS)
    return defaultdict(lambda: expand, {FIRST: first})


def _ours(run, path, for_auction):
    first, expand, locale = run(path, EXPAND, LOCALE)
    return {
        "expand all": expand,
        FIRST: first,
        "a keystroke in search": run(path, KEYSTROKE)[1],
        "a switch of locale": locale,
        WITH_RULES: run(for_auction, AUCTION)[1],
    }


def _run(browser, delay, path, *actions):
    """The time to the first screen, then that of each action in turn.

    The page starts them itself: while it waited for us it would get on with its idle work.
    """
    listed = ", ".join(f"() => {action}" for action in actions)
    with browser.new_context(viewport=WINDOW) as context:
        context.add_init_script(f"{WATCH}window.times = timeAll({delay}, [{listed}]);")
        page = context.new_page()
        page.goto(path.as_uri(), timeout=0)
        return page.evaluate("times")
