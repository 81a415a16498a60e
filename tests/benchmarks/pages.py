"""The viewer in Chromium, beside the same rows as plain nested <details>.

Each action is timed inside the page, from its event until two frames have been painted. Every run
loads the page afresh and acts at once, so nothing that the viewer prepares while idle is relied on.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from bidtree.common.limits import heavy_work
from bidtree.notation import English
from bidtree.site.markup import Links, call_html
from bidtree.site.notes.page import render_system
from bidtree.text.html import inline
from support import chromium

RUNS = 5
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
LOCALE = "set('ui.locale', 'fr', 'change')"


def plain_details(system):
    """The baseline: the same calls and meanings in the same markup, with no script."""
    parts = [
        '<!doctype html><meta charset="utf-8"><title>Baseline</title>'
        "<style>details > :not(summary) { margin-left: 1.5em } b-h, b-d { color: red }</style>"
    ]

    def write(rows):
        for row in rows:
            call = call_html(row.call, row.ours, row.tag, English)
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


def measure(system):
    """(what, our milliseconds, the baseline's), each the median of several runs."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        ours, plain = Path(folder, "ours.html"), Path(folder, "plain.html")
        ours.write_text(render_system(system, "ours", notation=English, links=Links()), "utf-8")
        plain.write_text(plain_details(system), "utf-8")
        path = chromium.find(playwright)
        if path is None:
            raise RuntimeError(chromium.MISSING)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.QUIET)
        runs = [
            (
                *_run(browser, plain, EXPAND_DETAILS),
                *_run(browser, ours, EXPAND, LOCALE),
                _run(browser, ours, KEYSTROKE)[1],
            )
            for _ in range(RUNS)
        ]
        browser.close()
    plain_first, plain_expand, first, expand, locale, key = map(median, zip(*runs, strict=True))
    return [
        ("expand all", expand, plain_expand),
        ("first rows on screen", first, plain_first),
        ("a keystroke in search", key, plain_expand),
        ("a switch of locale", locale, plain_expand),
    ]


def _run(browser, path, *actions):
    """The time to the first screen, then that of each action in turn."""
    with browser.new_context(viewport=WINDOW) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        page.goto(path.as_uri(), timeout=0)
        first = page.evaluate("firstScreen")
        return [first, *(page.evaluate(f"timed(() => {action})") for action in actions)]
