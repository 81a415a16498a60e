"""Flashcards, and what Anki's own importer makes of them."""

from hashlib import sha256

import pytest
from anki.collection import Collection, ImportCsvRequest
from anki.lang import set_lang

from bidtree.formats.write import export
from support.formats import python_system, write
from support.history import RELAYS, Repo

SYSTEM = """
from bidtree.conventions import stayman
with section("Our notrump"), bid("1N", "15-17"):
    stayman()
with when(seat=3):
    change("1N", "14-16")
with bid("(1m) 1N", "15-18"):
    system_on("1N")
with bid("1N (X)"):
    system_on("1N")
with bid("1H", "5+H"), bid("2H", "raise"):
    bid("3H", "invites", agrees=HEARTS)
with anywhere("... (2x)"):
    bid("X", "takeout of x")
"""


def cards(text):
    rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    assert len({row[2] for row in rows}) == len(rows)
    return {front: (back, tags.split()) for front, back, _, tags in rows}


def test_each_thing_is_asked_once_and_tagged(tmp_path):
    found = cards(export(python_system(tmp_path, SYSTEM), "anki").text)
    assert found["1NT"][0] == "<i>1st/2nd/4th seat:</i> 15-17<br><i>3rd seat:</i> 14-16"
    assert found["1NT – 2♣"][1] == ["opening::1NT", "section::Our_notrump", "convention::Stayman"]
    assert [front for front in found if "(1♣)" in front] == ["(1♣) – 1NT"]
    assert len([front for front in found if front.startswith("1NT – (X)")]) == 1
    assert "Then: as after 1NT" in found["(1♣) – 1NT"][0]
    rule = "… – X<br><small>General rule, just after (2x)</small>"
    assert found[rule] == ("takeout of x", ["general_rule"])
    assert found["1♥ – 2♥ – 3♥"][0] == "invites<br><small>agrees ♥</small>"


def test_a_rule_has_a_card_for_a_passed_hand_and_one_for_an_unpassed(tmp_path):
    code = """
        with anywhere("... 1M"):
            bid("2C", "clubs")
            with when(passed=True):
                bid("2C", "a fit")
    """
    found = cards(export(python_system(tmp_path, code), "anki").text)
    assert {front.rpartition("<small>")[2]: back for front, (back, _) in found.items()} == {
        "By an unpassed hand</small>": "clubs",
        "By a passed hand</small>": "a fit",
    }


def test_an_ask_in_200_auctions_is_asked_once(tmp_path):
    written = export(python_system(tmp_path, RELAYS), "anki")
    assert written.text.count("asks for controls") == written.text.count("0-2 controls") == 1
    assert written.text.count("Then: Control ask") == 199
    assert "asked once" in " ".join(written.left_out)


def test_limits(tmp_path):
    repo = Repo(tmp_path)
    repo.commit("Start", SYSTEM)

    def fronts(*limits):
        done = repo.run("export", "systems/ours.py", "--to", "anki", *limits)
        assert done.returncode == 0, done.stderr
        return [front.partition("<")[0] for front in cards(done.stdout)]

    assert fronts("--branch", "1h", "--depth=1") == ["1♥", "1♥ – 2♥"]
    assert fronts("--depth", "1") == ["1NT", "1♥", "… – X"]
    assert "(1♦) – 1NT – 2♣" in fronts("--branch", "(1D)")
    assert fronts("--since", "HEAD") == []
    repo.commit("Change", SYSTEM.replace("invites", "blocks").replace("takeout", "optional"))
    assert fronts("--since", "HEAD~") == ["1♥ – 2♥ – 3♥", "… – X"]
    for wrong in ("anki --branch 7N", "anki --depth 0", "anki --since never", "bml --depth 1"):
        assert repo.run("export", "systems/ours.py", "--to", *wrong.split()).returncode == 2


@pytest.mark.parametrize("language", ["en", "fr"])
def test_anki_updates_its_cards(tmp_path, language):
    set_lang(language)
    collection = Collection(str(tmp_path / "cards.anki2"))

    def imported(text):
        path = str(write(tmp_path / "cards.txt", text.encode()))
        settings = collection.get_csv_metadata(path, None)
        collection.import_csv(ImportCsvRequest(path=path, metadata=settings))
        notes = map(collection.get_note, collection.find_notes(""))
        return {note.fields[0]: (note.fields[1], sorted(note.tags)) for note in notes}

    # As the first release wrote it.
    identity = sha256(b"written\n1H").hexdigest()[:20]
    header = "#separator:tab\n#html:true\n#notetype:Basic\n#deck:written\n"
    imported(f"{header}#columns:Front\tBack\tGUID\n#guid column:3\n1♥\told words\t{identity}\n")
    for source in (SYSTEM, SYSTEM.replace("raise", '6-9, \\"a fit\\"')):
        text = export(python_system(tmp_path, source), "anki").text
        expected = {front: (back, sorted(tags)) for front, (back, tags) in cards(text).items()}
        assert imported(text) == expected and collection.note_count() == len(expected)
    assert not collection.find_notes("-tag:opening::* -tag:general_rule")
    assert {collection.get_card(x).did for x in collection.find_cards("")} == {
        collection.decks.id_for_name("written")
    }
    collection.close()
