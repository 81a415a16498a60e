"""The open page, in Chromium."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from support import watching

WAIT = {"timeout": watching.SECONDS * 1000}
LONG = """
import ranges
for opening in ("1C", "1D", "1H", "1S"):
    with bid(opening, "natural"):
        for level in range(2, 8):
            bid(f"{level}C/D/H/S/N", "to play")
with bid("1N", "balanced"):
    with bid("2C", "Stayman"):
        bid("2D", ranges.DENIAL)
        bid("2H", "hearts")
for level in range(2, 8):
    bid(f"{level}C/D/H/S/N", "to play")
"""


def row(page, anchor):
    return page.locator(f'[id="{anchor}"]')


def test_a_saved_helper_updates_the_page_in_place(folder, watch, new_page):
    watching.write(folder, LONG)
    watching.write(folder, 'DENIAL = "no major"', "ranges.py")
    watcher, page = watch(), new_page(viewport={"width": 1000, "height": 500})
    page.goto(watcher.url + "ours.html#1N-2C-2D")
    page.evaluate("scrollBy(0, 60)")
    page.wait_for_function("scrollY > 0")
    place, shown = row(page, "1N-2C").bounding_box(), page.locator(".row:visible").count()
    assert shown < page.locator(".row").count()
    expect(page.locator(".updated")).to_have_count(0)

    watcher.save('DENIAL = "no hearts"', "ranges.py")
    expect(row(page, "1N-2C-2D")).to_contain_text("no hearts", **WAIT)
    expect(page.locator(".updated")).to_have_id("1N-2C-2D")
    expect(page.locator(".row:visible")).to_have_count(shown)
    assert abs(row(page, "1N-2C").bounding_box()["y"] - place["y"]) < 2


def test_the_notes_of_a_system_with_rules_come_ahead_of_its_alerts(folder, watch, page):
    # The export waits for a file, so that the page is seen before the build can end.
    system = """
import os, time
from bidtree import anywhere
from bidtree.site.output import pages
def export(*arguments, export=pages.export):
    while not os.path.exists("go"):
        time.sleep(0.02)
    return export(*arguments)
pages.export = export
with anywhere("... (X)"):
    bid("XX", "10+")
bid("1N", "15-17")
"""
    go, alerts = folder / "go", folder / "output/ours.bboalert"
    go.touch()
    watching.write(folder, system)
    watcher = watch()
    page.goto(watcher.url + "ours.html")
    go.unlink()
    watcher.save(system.replace("15-17", "14-16"))
    expect(row(page, "1N")).to_contain_text("14-16", **WAIT)
    expect(page.locator(".updated")).to_have_id("1N")
    assert "15-17" in alerts.read_text("utf-8")

    version = re.compile(r'"version":"[^"]+","changed":\["1N"\]')
    shown = version.search(watcher.get("/ours.html")[1])[0]
    go.touch()
    watcher.wait_for(r"^\d\d:\d\d:\d\d ")
    assert "14-16" in alerts.read_text("utf-8")
    assert shown in watcher.get("/ours.html")[1]


def test_splitting_a_row_by_seat_highlights_only_that_row(folder, watch, page):
    system = 'bid("1N", "15-17")\nbid("1N-2C", "Stayman")\n'
    watching.write(folder, system)
    watcher = watch()
    page.goto(watcher.url + "ours.html")
    watcher.save(system + 'with when(seat=3):\n    change("1N", "14-16")')
    expect(page.locator(".updated")).to_have_id("1N~3none", **WAIT)


def test_a_broken_save_shows_over_the_last_good_page_until_it_is_mended(watch, page):
    watcher = watch()
    page.goto(watcher.url + "ours.html")
    watcher.save('bid("1N-1S", "natural")\nraise ValueError("</script><b>loud</b>")')
    watcher.wait_for("systems/ours.py:3: error: ValueError")
    problems = page.get_by_role("alert")
    expect(problems).to_contain_text("systems/ours.py:3: error: ValueError: </script><b>loud</b>")
    expect(row(page, "1N")).to_contain_text("15-17")
    page.reload()
    expect(problems).to_contain_text("The build failed")

    watcher.save('bid("1N", "12-14")')
    expect(row(page, "1N")).to_contain_text("12-14", **WAIT)
    expect(page.get_by_text("The build failed")).to_have_count(0)


def test_a_system_that_has_never_built_gets_its_page_when_it_does(folder, watch, page):
    watching.write(folder, 'bid("1N-1S", "natural")')
    watcher = watch()
    page.goto(watcher.url + "ours.html")
    expect(page.get_by_role("alert")).to_contain_text("1♠ is insufficient after 1NT")
    watcher.save('bid("1N", "12-14")')
    expect(row(page, "1N")).to_contain_text("12-14", **WAIT)


def test_the_index_follows_new_renamed_and_deleted_files(watch, page):
    watcher = watch()
    page.goto(watcher.url)
    path = watcher.save('bid("1C", "strong")', "precision.py")
    expect(page.locator("h2")).to_have_text(["ours", "precision"], **WAIT)
    path = path.rename(path.with_name("club.py"))
    expect(page.locator("h2")).to_have_text(["club", "ours"], **WAIT)
    path.unlink()
    expect(page.locator("h2")).to_have_text(["ours"], **WAIT)
    assert watcher.get("/club.html")[0] == 404


def test_each_row_links_to_its_line_but_no_built_file_does(folder, watch, page):
    path = watching.write(folder, 'bid("1C", "clubs")\nbid("1N", "15-17")')
    watcher = watch()
    page.goto(watcher.url + "ours.html#1N")
    link = page.get_by_role("link", name="Edit ours.py:3")
    expect(link).to_have_attribute("href", f"vscode://file{quote(str(path))}:3")
    row(page, "1C").click()
    expect(page.get_by_role("link", name="Edit ours.py:2")).to_be_visible()
    for built in (folder / "output").iterdir():
        text = built.read_text(encoding="utf-8")
        for private in (str(folder.parent), "vscode:", "EventSource"):
            assert private not in text


def test_a_page_catches_up_when_the_watcher_starts_again(folder, watch, page):
    watcher = watch()
    page.goto(watcher.url + "ours.html")
    watcher.stop()
    expect(page.get_by_text("Watch mode has stopped")).to_be_visible(**WAIT)
    watching.write(folder, 'bid("1N", "12-14")')
    watch("--port", watcher.port)
    expect(row(page, "1N")).to_contain_text("12-14", **WAIT)


def test_a_notice_waits_behind_its_count_and_is_printed_once(folder, watch, new_page):
    watching.write(folder, 'bid("1N", "3+M")')
    watcher, page = watch(), new_page()
    page.goto(watcher.url + "ours.html")
    expect(page.locator("details.notice:not([open]) summary")).to_have_text("1 notice", **WAIT)
    watcher.save('bid("1N", "3+M")\nbid("2N", "strong")')
    watcher.wait_for(r"1 row changed.* 1 notice\.$")
    assert "".join(watcher.seen).count(": notice: ") == 1


def test_the_practice_page_follows_a_save(folder, watch, page):
    watching.write(folder, 'bid("1N", "15-17")')
    watcher = watch()
    page.goto(watcher.url + "ours.practice.html")
    expect(page.locator(".hand")).to_contain_text(re.compile("1[567] HCP"))
    watcher.save('bid("1N", "20-21")')
    expect(page.locator(".hand")).to_contain_text(re.compile("2[01] HCP"), **WAIT)
