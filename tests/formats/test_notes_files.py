"""Notes as files: which of them are systems, folders of pages, and the way from a document."""

import shutil
import subprocess

import pytest

import bidtree
from bidtree.formats import EXPORT_MARK
from bidtree.formats.read import detect
from bidtree.formats.write import export
from bidtree.loading.discovery import discover, load_all
from bidtree.watch.sources import Sources
from support.formats import (
    agreements,
    as_python_files,
    examples,
    imported,
    meanings,
    python_system,
    run,
    warnings,
    write,
)

ROWS = "# Gadgets\n\n" + "".join(f"- 3{strain} = odd\n" for strain in "♣♦♥♠N")


@pytest.fixture
def book(tmp_path):
    write(tmp_path / "book" / "a.md", "# Stayman\n\nAfter 1NT-2♣:\n- 2♦ no major")
    write(tmp_path / "book" / "more" / "b c.md", "# 1NT: 15-17\n\nSee [a](../a.md).\n- 2♣ asks")
    return tmp_path / "book"


def titles(items):
    return [(x.title, titles(x.items)) for x in items if hasattr(x, "title")]


def test_a_folder_follows_its_summary(book):
    write(book.parent / "outside.md", "1♣ = secret")
    write(book / "draft.md", "1♦ = unlisted")
    write(book / "SUMMARY.md", "- [NT](more/b%20c.md)\n  - [St](a.md)\n- [Out](../outside.md)")
    system = bidtree.load(book)
    assert meanings(system) == {"1N": "15-17", "1N-2C": "asks", "1N-2C-2D": "no major"}
    assert (system.name, titles(system.items)) == ("book", [("1NT: 15-17", [("Stayman", [])])])
    assert sorted((x.severity, x.line) for x in system.diagnostics) == [
        ("notice", 0),
        ("warning", 3),
    ]
    assert meanings(bidtree.load(book / "SUMMARY.md")) == meanings(system)


def test_a_folder_follows_the_links_of_its_index(book):
    write(book / "README.md", "# Ours\n\n[Notrump](<more/b c.md>), then [[a]].")
    assert [name for name, _ in titles(bidtree.load(book).items)] == [
        "Ours",
        "1NT: 15-17",
        "Stayman",
    ]
    assert discover([book]) == [book]


def test_a_folder_is_imported_with_a_module_for_each_page(book, tmp_path):
    system, modules = as_python_files(book, tmp_path / "python")
    assert set(modules) == {"ours.py", "ours_a.py", "ours_b_c.py"}
    assert agreements(bidtree.load(tmp_path / "python" / "ours.py")) == agreements(system)


def test_a_folder_has_a_history(book):
    def commit(subject):
        for words in (["add", "."], ["commit", "-qm", subject]):
            git = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org"]
            subprocess.run([*git, *words], cwd=book.parent, check=True)

    subprocess.run(["git", "init", "-q"], cwd=book.parent, check=True)
    commit("Begin")
    write(book / "more" / "d.md", "1NT-2♦ = hearts")
    commit("Add transfers")
    write(book / "a.md", "1NT-2♣-2♦ = denies a major")
    log = run("log", "book", cwd=book.parent).stdout
    assert "Add transfers" in log and "hearts" in log and "denies" in log


def test_watch_sees_a_new_page(book, tmp_path):
    sources = Sources([book], tmp_path / "output")
    assert sources.changed() == {book} and sources.changed() is None
    write(book / "d.md", "1NT-2♦ = hearts")
    assert sources.changed() == {book}


def test_what_lies_beside_a_system_is_not_one(tmp_path):
    system = python_system(tmp_path, "bid('1N', '15-17')")
    for name in ("README.md", "index.md", "todo.txt", "written.md"):
        write(tmp_path / name, ROWS)
    write(tmp_path / "scores.csv", 'Board,Contract\n1,"3NT\n')
    write(tmp_path / "copy.md", export(system, "markdown").text)
    write(tmp_path / "cards.txt", export(system, "anki").text)
    loaded = load_all(discover([tmp_path]), [tmp_path], None, lambda stage: None)
    assert [each.name for each in loaded if each.system] == ["written"]
    told = [(x.severity, x.file) for each in loaded for x in each.diagnostics]
    assert told == [("notice", str(tmp_path / "index.md"))]


def test_a_document_that_is_found_beside_a_system_does_not_fail_strict(tmp_path):
    write(tmp_path / "ideas.txt", "# Ideas\n\nWe might try this.\n\n3♣ = weaker\n")
    [loaded] = load_all(discover([tmp_path]), [tmp_path], None, lambda stage: None)
    assert [each.severity for each in loaded.diagnostics] == ["notice"]


def test_a_folder_with_nothing_else_builds_its_page_and_sheets(tmp_path):
    files = [write(tmp_path / name, ROWS) for name in ("ours.md", "theirs.csv", "README.md")]
    assert discover([tmp_path]) == files[:2]


@pytest.mark.parametrize("path", examples()[:2], ids=lambda path: path.stem)
def test_the_export_of_an_example_reads_back(tmp_path, path):
    system = bidtree.load(path)
    back = imported(tmp_path / "a.md", export(system, "markdown").text.encode())
    plain = {key: (" ".join(m.split()), alert) for key, (m, alert) in agreements(system).items()}
    found = agreements(back)
    assert found.keys() == plain.keys() and back.name == system.name
    assert all(found[key] == said for key, said in plain.items() if "](" not in said[0])


def test_the_export_keeps_marks_conditions_and_deep_branches(tmp_path):
    deep = "-".join(f"{level}{strain}" for level in "345" for strain in "CDHSN")
    system = python_system(
        tmp_path,
        f"""
        with bid("1N", "15-17", announce="15 to 17"):
            with section("Weak hands"), when(seat=(3, 4), we_vul=True):
                bid("2S", "to play", note="Rare.")
            bid("(2C:majors)-X", "values")
            bid("<new suit>", "natural")
            bid("{deep}", "deep")
        with section("Responses to 2NT"):
            note("- **3NT** is not a row")
            bid("4N", "a < b (*sic*)", alert=True, proposed=True)
        """,
    )
    text = export(system, "markdown").text
    back = imported(tmp_path / "a.md", text.encode())
    assert [(x.auction, x.says, x.when) for x in back.walk()] == [
        (x.auction, x.says, x.when) for x in system.walk()
    ]
    assert export(back, "markdown").text == text


def test_general_rules_and_keywords_read_back_and_import(tmp_path):
    system = python_system(
        tmp_path,
        """
        with bid("1C", "strong", artificial=True, alert=True, announce="big", shows="16+"):
            bid("1H", "positive", forcing="game", agrees="H")
            bid("1S", "idea", proposed=True)
            with anywhere("... (2x)", game_forced=True):
                bid("P", "forcing", forcing=True)
        with when(we_vul=True), anywhere("(1x) ...", unless=["... XX ...", "(1C) X"]):
            bid("X", "takeout of x")
        with anywhere(trumps="H", through="4S", contested=False), bid("4N", "asks"):
            bid("5C", "none")
        """,
    )
    text = export(system, "markdown").text
    back, _ = as_python_files(write(tmp_path / "a.md", text.encode()), tmp_path)
    for each in back, bidtree.load(tmp_path / "ours.py"):
        assert [x.says for x in each.walk()] == [x.says for x in system.walk()]
        assert (export(each, "markdown").text, each.diagnostics) == (text, [])
        assert each.find("1C-1H-4N-5C").meaning == "none"
        assert each.find("(1D)-X", 1, "us").meaning == "takeout of ♦"


@pytest.mark.parametrize(
    "code",
    [
        'with anywhere("(1x)"): bid("+2", "second step", skip="N")',
        'with anywhere("(1x)"): bid("2H", "natural"); remove("2x")',
        'bid("1M-2C", "short M")\nwith anywhere("... 1M (X)"): system_on("1M")',
    ],
)
def test_a_rule_in_outline_is_kept_as_text(tmp_path, code):
    system = python_system(tmp_path, code)
    back = imported(tmp_path / "a.md", export(system, "markdown").text.encode())
    assert not back.rules and "kept as text" in back.diagnostics[0].message


def test_a_general_rule_in_the_export_does_not_become_openings(tmp_path):
    text = "- *General rule, Slams*\n  - **4NT** keycards\n- **1NT** 15-17\n\n" + EXPORT_MARK
    system = imported(tmp_path / "a.md", text)
    assert (meanings(system), [line for line, _ in warnings(system)]) == ({"1N": "15-17"}, [2])


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("a.txt", "1N = 15-17\n  2C = asks\n", "bml"),
        ("a.txt", "* Notrump\n\nWords.\n\n1♠ = five\n", "bml"),
        ("a.txt", "Raises\n\nWords.\n\n3♣ = weaker\n", "text"),
        ("a.txt", "- 1N = 15-17\n  - 2C = asks\n", "text"),
        ("a.yaml", "2C!:\n  2D!: asks\n", "text"),
        ("a.md", "BBOalert\n,1N,15-17\n", "bboalert"),
        ("a.txt", "jinja2\nwatchfiles\n", None),
    ],
)
def test_the_format_is_told_from_the_content(name, text, found):
    assert detect(name, text.encode()) == found


@pytest.mark.parametrize("name", ["a.bml", "a.md", "a.txt", "a.yaml"])
@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("2C!:\n  2D!: asks\n", {"2C-2D": "asks"}),
        ("1NT - 2♣ ⇒ asks\n", {"1N-2C": "asks"}),
        ("1N = 15-17\v2C = strong\n2D = weak", {"1N": "15-17", "2C": "strong", "2D": "weak"}),
        ("1N = 15-17\u20282C = strong", {"1N": "15-17", "2C": "strong"}),
        ("1N = 15-17\vbalanced\n2C = strong", {"1N": "15-17 balanced", "2C": "strong"}),
    ],
)
def test_no_text_format_misreads_these(tmp_path, name, text, rows):
    assert meanings(imported(tmp_path / name, text.encode())) == rows


@pytest.mark.parametrize("name", ["bml", "bboalert", "markdown", "csv"])
def test_a_long_file_with_no_rows_says_so(tmp_path, name):
    system = imported(tmp_path / "a.txt", "Some words and more.\n\n" * 30, format=name)
    assert any("row" in message for line, message in warnings(system) if line == 0)


def test_a_document_is_not_taken_for_bml_in_silence(tmp_path):
    text = "Raises\n\nWe have two of them.\n\n3C = weaker\n"
    [found] = imported(tmp_path / "a.txt", text).diagnostics
    assert "taken for BML" in found.message
    assert not imported(tmp_path / "a.txt", text, format="bml").diagnostics


@pytest.mark.skipif(not shutil.which("pandoc"), reason="needs pandoc")
def test_the_way_from_word(tmp_path):
    write(
        tmp_path / "a.html",
        """<meta charset="utf-8"><h2>1NT opening</h2><p>Responses:</p>
        <table><tr><td><b>2</b>♣*</td><td>asks</td></tr><tr><td>2♦</td><td>hearts</td></tr></table>
        <p>1NT – 2♣</p><table><tr><td>2♦</td><td><p>no</p><p>major</p></td></tr></table>
        <h2>Majors</h2><p>1♥ – 2NT = raise<br>1♥ – 3♣ -> natural</p>""".encode(),
    )
    for command in ("a.html -o a.docx", "a.docx -t gfm --wrap=none -o a.md"):
        subprocess.run(["pandoc", *command.split()], cwd=tmp_path, check=True)
    system = bidtree.load(tmp_path / "a.md")
    assert system.find("1N-2C").alert and not system.diagnostics
    assert meanings(system) == {
        "1N-2C": "asks",
        "1N-2D": "hearts",
        "1N-2C-2D": "no  \nmajor",
        "1H-2N": "raise",
        "1H-3C": "natural",
    }


def test_a_rule_with_patterns_reads_back_and_imports(tmp_path):
    system = python_system(
        tmp_path,
        """
        with anywhere("(1x)"), bid("2x", "cue in x", shows="0-2 x"):
            bid("+y", "prefers y")
            bid("++y", "invites")
        """,
    )
    text = export(system, "markdown").text
    back, _ = as_python_files(write(tmp_path / "a.md", text.encode()), tmp_path)
    for each in back, bidtree.load(tmp_path / "ours.py"):
        assert (export(each, "markdown").text, each.diagnostics) == (text, [])
        assert each.find("(1H)-2H-3C").meaning == "prefers ♣"


def test_terms_and_preferences_read_back_and_import(tmp_path):
    system = python_system(
        tmp_path,
        """
        term("zesty", "16+")
        with when(seat=3):
            term("zesty", "18+")
        prefer("1N", "1m")
        bid("1m", "big", shows="zesty")
        with section("Notrump"):
            term("flat", "balanced")
            with bid("1N", "flat, 15-17"):
                term("keen", "8-9")
                bid("2C/2N", "asks", shows="keen")
                prefer("2N", "2C")
        """,
    )
    result = export(system, "markdown")
    back, _ = as_python_files(write(tmp_path / "a.md", result.text.encode()), tmp_path)
    assert "left out" not in str(result)
    for each in back, bidtree.load(tmp_path / "ours.py"):
        assert (each.guidance, each.diagnostics) == (system.guidance, [])
        assert [(x.says, x.guidance) for x in each.walk()] == [
            (x.says, x.guidance) for x in system.walk()
        ]
        assert each.choices("", "AK2.KQ2.Q432.K32")[0].call == "1N"


def test_the_terms_that_a_copy_brings_do_not_reach_its_neighbours(tmp_path):
    system = python_system(
        tmp_path,
        """
        term("keen", "10-11")
        with bid("1N", "15-17"):
            term("keen", "8-9")
            bid("2N", "keen")
        with bid("(1C)-1N", "15-18"):
            system_on("1N")
            bid("3C", "keen")
        """,
    )
    back = imported(tmp_path / "a.md", export(system, "markdown").text.encode())
    found = [back.find(f"(1C)-1N-{call}").terms[-1].means for call in ("2N", "3C")]
    assert (found, back.diagnostics) == (["8-9", "10-11"], [])


def test_the_export_owns_up_to_a_preference_that_varies(tmp_path):
    code = 'with anywhere("(1x)"): bid("2x", "cue"); bid("X", "takeout"); prefer("2x", "X")'
    assert "vary within a general rule" in str(export(python_system(tmp_path, code), "markdown"))


def test_a_rule_in_steps_or_for_a_passed_hand_reads_back_and_imports(tmp_path):
    system = python_system(
        tmp_path,
        """
        with anywhere("(1x)"), bid("+2", "second step"):
            bid("+1", "relay")
        with anywhere("... (2x)"), when(passed=True):
            bid("X", "maximum pass")
        """,
    )
    text = export(system, "markdown").text
    back, _ = as_python_files(write(tmp_path / "a.md", text.encode()), tmp_path)
    for each in back, bidtree.load(tmp_path / "ours.py"):
        assert (export(each, "markdown").text, each.diagnostics) == (text, [])
        assert each.find("(1S)-2C-2D").meaning == "relay"
        assert each.find("P-(P)-P-(2H)-X") and not each.find("(2H)-X")


def test_a_term_that_was_deleted_does_not_stop_an_export_from_being_read(tmp_path):
    system = python_system(tmp_path, 'term("zesty", "16+")\nbid("1C", "big", shows="zesty")')
    text = export(system, "markdown").text.replace("- *Term:* “zesty” means “16+”", "")
    back = imported(tmp_path / "a.md", text.encode())
    assert (meanings(back), back.find("1C").items[0].text) == ({"1C": "big"}, "Shows zesty")
    assert "needs a term" in back.diagnostics[0].message


def test_a_call_in_words_reads_back_from_the_export_with_no_warning(tmp_path):
    system = python_system(tmp_path, 'bid("1N", "15-17"); bid("<other openings>", "natural")')
    back = imported(tmp_path / "a.md", export(system, "markdown").text.encode())
    assert (meanings(back), warnings(back)) == (meanings(system), [])
    assert warnings(imported(tmp_path / "b.md", "## 1NT\n- 2♣ = asks\n- others = natural"))
