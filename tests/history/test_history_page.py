"""`build --history`."""

from playwright.sync_api import expect

from support import history

SYSTEM = 'with bid("1N", "15-17"):\n    bid("2C", "Stayman")\n    bid("2C-%s", "%s")'


def test_the_notes_and_what_changed_link_to_each_other(repo, page):
    repo.commit("Start", SYSTEM % ("2H", "hearts"))
    repo.commit("Answer in diamonds", SYSTEM % ("2D", "no major"))
    repo.output("build", "--history")
    page.goto((repo.folder / "output/ours.html").as_uri())
    page.get_by_role("link", name="What changed").first.click()
    expect(page.locator("h2")).to_have_text(["Answer in diamonds", "Start"])
    expect(page.locator(".removed .places")).to_have_text("1NT–2♣–2♥")
    expect(page.locator(".removed a")).to_have_count(0)
    page.get_by_role("link", name="1NT–2♣–2♦").click()
    expect(page.locator('[id="1N-2C-2D"]')).to_be_in_viewport()


def test_the_page_is_the_same_each_time_and_holds_no_path_or_address(repo, tmp_path):
    repo.commit("Start", SYSTEM % ("2H", "hearts"))
    repo.commit("Slip", "open(__file__ + '.txt')")
    repo.commit("Mend", SYSTEM % ("2D", "no major"))
    pages = []
    for out in ("one", "two"):
        assert (
            repo.run("build", "--history", "-o", tmp_path / out, TMPDIR=str(tmp_path)).returncode
            == 0
        )
        pages.append((tmp_path / out / "ours.history.html").read_text(encoding="utf-8"))
    assert pages[0] == pages[1]
    assert "since it does not build." in pages[0] and "ours.py" not in pages[0]
    assert str(tmp_path) not in pages[0]
    assert "pair@example.org" not in pages[0]


def test_the_page_follows_the_notation_chosen_in_the_notes(repo, page):
    repo.commit("Start", SYSTEM % ("2H", "hearts"))
    repo.commit("Answer in diamonds", SYSTEM % ("2D", "no major"))
    repo.output("build", "--history")
    page.goto((repo.folder / "output/ours.html").as_uri())
    page.locator('[id="ui.locale"]').select_option("fr", force=True)
    page.goto((repo.folder / "output/ours.history.html").as_uri())
    expect(page.locator(".added .places")).to_have_text("1SA–2♣–2♦")


def test_outside_git_the_notes_are_built_with_a_warning(tmp_path):
    history.load(tmp_path, SYSTEM % ("2H", "hearts"))
    done = history.command(
        tmp_path, "build", "ours.py", "--history", GIT_CEILING_DIRECTORIES=str(tmp_path.parent)
    )
    assert done.returncode == 0
    assert "ours.py: warning: there is no history" in done.stderr
    assert not (tmp_path / "output/ours.history.html").exists()
    assert "ours.history.html" not in (tmp_path / "output/ours.html").read_text(encoding="utf-8")
