"""What users stored with the release opens whole."""

import json
import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

import bidtree
from bidtree.cli.main import main
from bidtree.rules.conditions import situation
from bidtree.tree.model import Note, Section, See, walk_items
from bidtree.tree.to_json import to_json
from support import cards, release, viewer

TREE = release.FROZEN / "tree.json"
BROWSER = release.frozen("browser.json")


def where(when):
    return [each for each in release.SITUATIONS if when & situation(*each)]


def test_every_key_of_a_tree_reaches_the_model():
    system = bidtree.load(TREE)
    assert (system.name, system.author, system.base) == ("Every key", "North and South", "Our base")
    assert system.description == "All that **format 1** can hold."
    assert (system.locale, system.variant) == ("fr", "petit-bridge")
    assert [(each.auction, each.meaning, len(where(each.when))) for each in system.removed] == [
        ("1N-2S", "minors", 16),
        ("2D", "weak", 4),
    ]
    assert system.card == release.frozen("tree.json")["card"]

    notrump, stayman, slip, landy, double, words, theirs = system.walk()
    assert (notrump.meaning, notrump.announce, notrump.differs) == ("15-17", "15 to 17", "changed")
    assert where(notrump.when)[8:] == [(3, "us"), (3, "both"), (4, "us"), (4, "both")]
    assert (stayman.alert, stayman.convention, stayman.parent) == (True, "Stayman", notrump)
    assert (slip.fault, system.find("1N-2C")) == ("1♠ is insufficient after 1NT", stayman)
    assert (landy.call, landy.tag, landy.bidder) == ("2C", "majors", "W")
    assert (double.proposed, double.origin, double.differs) == (True, "1N-2C", "added")
    assert (words.call, theirs.bidder) == ("<new suit>", "E")

    def of(kind):
        return [item for item in walk_items(system.items) if isinstance(item, kind)]

    assert [(each.text, len(where(each.when))) for each in of(Note)] == [("Upgrade ♠KQJxx.", 4)]
    assert [(each.auction, where(each.when)) for each in of(See)] == [
        (landy.auction, [(2, "them")])
    ]
    assert [(each.title, len(each.items), len(where(each.when))) for each in of(Section)] == [
        ("Notrump", 1, 16),
        ("Interference", 1, 8),
    ]


@pytest.mark.parametrize("path", [TREE, release.FROZEN.parent / "tree-1.json"], ids=["all", "copy"])
def test_a_tree_is_written_back_whole(path):
    assert to_json(bidtree.load(path)) == path.read_text("utf-8")


def released_project(folder):
    with tarfile.open(release.FROZEN / "output.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / member.name).parent.mkdir(exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return release.copy_systems(release.FROZEN, folder)


def test_a_build_takes_up_the_output_folder_and_its_record(tmp_path):
    output = released_project(tmp_path) / "output"
    (tmp_path / "systems/french.py").unlink()
    (tmp_path / "systems/bare.py").write_text("from bidtree import bid\nbid('1C', 'natural')")
    assert main(["build", str(tmp_path / "systems/bare.py"), "-o", str(output)]) == 0
    assert bidtree.load(output / "bare.json").find("1C").meaning == "natural"
    assert list(output.glob("french.*")) == []
    index = (output / "index.html").read_text("utf-8")
    assert "Majeure" not in index
    for kept in ("Tuesdays", "North and East", "extension.card.html", "words.html"):
        assert kept in index
    assert "Club night" in (output / "card.html").read_text("utf-8")


def test_the_record_still_protects_an_edited_file(tmp_path, capsys):
    edited = released_project(tmp_path) / "output/bare.bboalert"
    edited.write_text("my own alerts")
    assert main(["build"], tmp_path) == 1
    assert capsys.readouterr().err.count("would overwrite") == 1
    assert edited.read_text() == "my own alerts"


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    """The released output folder, and what a build makes of it."""
    project = released_project(tmp_path_factory.mktemp("project"))
    trees = {path.name: json.loads(path.read_bytes()) for path in project.glob("output/[!.]*.json")}
    assert main(["build", "--strict"], project) == 0
    return trees, project / "output"


def test_the_systems_compile_to_the_trees_that_they_did(rebuilt):
    trees, output = rebuilt
    assert len(trees) == 5
    for name, then in trees.items():
        now = json.loads((output / name).read_bytes())
        # The card may learn to read more from the bids.
        old, new = then.pop("card", {}), now.pop("card", {})
        # An extension now tells what its changed rows replaced, in a key that the release skips.
        now.pop("replaced", None)
        assert now == then
        assert new.get("fields", {}).items() >= old.get("fields", {}).items()
        for key in ("layout", "stated", "macros"):
            assert new.get(key) == old.get(key)


@pytest.fixture
def returning(new_page, rebuilt):
    """A tab on today's site, at the address where the release's pages were."""

    page = new_page(**viewer.DESKTOP)
    release.serve(page, rebuilt[1])
    page.goto("http://localhost/index.html")
    return page


RESTORE = """kept => {
    Object.assign(localStorage, kept.localStorage);
    Object.assign(sessionStorage, kept.sessionStorage);
}"""


def test_saved_and_unsaved_cards_open(returning):
    def fields(text):
        return json.loads(text)["fields"]

    saved = fields(BROWSER["localStorage"]["bidtree.card.saved.Tuesday"])
    draft = fields(json.loads(BROWSER["sessionStorage"]["bidtree.card.open./card.html"])["card"])
    returning.evaluate(RESTORE, BROWSER)
    editor = cards.Editor(returning, "http://localhost/card.html")
    assert fields(Path(editor.download().path()).read_bytes()) == draft != saved
    editor.press("Cards", "Open Tuesday")
    assert fields(Path(editor.download().path()).read_bytes()) == saved


def test_the_work_of_a_closed_tab_is_found(returning):
    returning.evaluate(RESTORE, BROWSER | {"sessionStorage": {}})
    editor = cards.Editor(returning, "http://localhost/card.html")
    editor.press("Cards")
    returning.locator("#unsaved .name").click()
    expect(editor.macro("Precision")).to_have_attribute("aria-pressed", "true")


def test_a_reader_finds_the_notes_as_they_left_them(returning):
    # Leaving a page stores its view, so the release's is put back as the next one loads.
    returning.goto("http://localhost/extension.html")
    returning.add_init_script(f"({RESTORE})({json.dumps(BROWSER)})")
    returning.reload()
    # "Differences only" now gives a copy's new row once, in the branch that it was copied from.
    shown = [anchor for anchor in BROWSER["view"]["shown"] if anchor != "1N-(2C)-X-2N"]
    assert release.view(viewer.Reader(returning)) == BROWSER["view"] | {"shown": shown}
