"""Exports, and the way back from them."""

import html
import re

import pytest
from markdown_it import MarkdownIt

import bidtree
from bidtree.formats.write import TARGETS, export
from bidtree.rules.conditions import earliest
from bidtree.text.plain import plain
from support.formats import (
    SITUATIONS,
    Extension,
    examples,
    imported,
    python_system,
    run,
    write,
)

SYSTEM = """
    with system("Ours, <b>", author="Us"):
        with section("1N"):
            bid("2N", "20-21")
        with bid("1N", "15-17", announce="15 to 17", note="For partner only."):
            bid("2C", "Stayman", alert=True)
            with bid("2S", "range ask", proposed=True):
                bid("2N", "minimum")
            with bid("(2H:natural)"):
                bid("X", "takeout")
                bid("P-X", "reopening")
            with bid("(2H:transfer)"):
                bid("X", "hearts")
                bid("2S", "cue")
            bid("(X) XX", "rescue")
            bid("P (2S) X", "balancing")
            bid("<new suit>", "forcing")
        with bid("2H", "both majors"):
            bid("2N", "relay")
        with when(seat=(3, 4)):
            bid("2H", "natural")
        with when(seat=1, we_vul=False, they_vul=True):
            change("1N", "10-12")
        bid("(1C) (1H) X", "takeout")
"""


@pytest.fixture
def ours(tmp_path):
    return python_system(tmp_path, SYSTEM)


def test_alerts_answer_as_the_notes_do(ours):
    extension = Extension(export(ours, "bboalert").text)
    auctions = ["1N", "1N-2C", "1N-(2H)-X", "1N-(2H)-2S", "1N-(2H)-P-X", "1N-(X)-XX", "2H", "2H-2N"]
    for auction in [*auctions, "1N-P-(2S)-X", "(1C)-P-(1H)-X"]:
        for place in SITUATIONS:
            row = ours.find(auction, *place)
            assert extension.explains(auction, *place) == (row and row.meaning)
    assert extension.explains("2H-2N", seat=3) is None
    assert extension.explains("1N-2S") is extension.explains("1N-2S-2N") is None


def test_alerts_hold_nothing_private_and_say_so(ours):
    written = export(ours, "bboalert")
    assert written.text.startswith("BBOalert,Ours&#44; &lt;b>\n")
    assert not re.search("partner|range ask|minimum|hearts|forcing", written.text)
    said = " ".join(written.left_out)
    assert all(word in said for word in ("Notes", "1N-2S", "1N-(2H:transfer)", "1N-<new suit>"))


@pytest.mark.parametrize(
    ("meaning", "shown"),
    [
        ("<7 & 50%, #1 choice", "<7 & 50％, ＃1 choice"),
        ("a\nScript,onLoad,alert(1)", "a Script,onLoad,alert(1)"),
        ("♥<♠ always @T %x% &#35;", "!H<!S always ＠T ％x％ ＃"),
        ("**bold** \\&comma; end\\\\", "bold &comma; end/"),
        ("\\!Stayman", "！Stayman"),
    ],
)
def test_text_stays_text_in_the_alerts(tmp_path, meaning, shown):
    system = python_system(tmp_path, f"bid('1N', {meaning!r})\nbid('2N', 'next')")
    extension = Extension(export(system, "bboalert").text)
    assert (extension.explains("1N"), extension.explains("2N")) == (shown, "next")


@pytest.mark.parametrize("meaning", ["a, b & ♥ " * 20 + "end", "x" * 70, "♥" * 35])
def test_a_long_meaning_is_split_to_fit(tmp_path, meaning):
    text = export(python_system(tmp_path, f"bid('1N', {meaning!r})"), "bboalert").text
    box, chat = Extension(text).explains("1N")
    assert chat == meaning.replace("♥", "!H") and chat.startswith(box.removesuffix("..."))
    assert imported(tmp_path / "back.bboalert", text).find("1N").meaning == meaning


def test_the_same_words_in_every_output(bml, tmp_path):
    words = "<7 & 50%, #1 choice"
    system = bml(f"3C = {words}")
    for to in ("bml", "bboalert"):
        assert (
            imported(tmp_path / f"back.{to}", export(system, to).text).find("3C").meaning == words
        )
    assert html.escape(words) in export(system, "anki").text
    assert html.escape(words) in MarkdownIt().render(export(system, "markdown").text)


@pytest.mark.parametrize("to", TARGETS)
def test_an_illegal_expansion_is_in_no_export(bml, to):
    assert export(bml("1m-(1x)\n  1H = natural"), to).text.count("natural") == 1


def same_words(meaning):
    simple = str.maketrans({"–": "-", "—": "-", "’": "'", "‘": "'", "“": '"', "”": '"', "\\": "/"})
    return " ".join(plain(meaning).translate(simple).split())


def our_meanings(system):
    """By auction without tags: those that a player at the table can be asked about."""
    found = {}
    waiting = [(system, "", 0xFFFF)]
    while waiting:
        parent, before, when = waiting.pop()
        taken = {}
        for row in sorted(parent.children, key=lambda row: bool(row.tag)):
            label = row.call if row.ours else f"({row.call})"
            within = when & row.when & ~taken.get(label, 0)
            taken[label] = taken.get(label, 0) | row.when
            if within and row.definite and not row.proposed:
                waiting.append((row, before if label == "(P)" else f"{before}-{label}", within))
                if row.ours and row.meaning:
                    key = f"{before}-{label}", same_words(row.meaning)
                    found[key] = found.get(key, 0) | within
    return found


@pytest.mark.parametrize("to", ["bml", "bboalert"])
@pytest.mark.parametrize("path", [*examples(), None], ids=lambda path: path and path.stem)
def test_a_system_survives_the_round_trip(tmp_path, ours, path, to):
    system = bidtree.load(path) if path else ours
    back = imported(tmp_path / f"back.{to}", export(system, to).text.encode())
    written, read = our_meanings(system), our_meanings(back)
    expected = ["leads nowhere"]
    if to == "bboalert" and system.rules:
        # A rule comes back as rows, or as text where its expression is long.
        expected.append("cannot be spelled out")
        for (auction, meaning), when in list(read.items()):
            if by_rule := when & ~written.get((auction, meaning), 0):
                row = system.find(auction, *earliest(by_rule))
                assert row.general and same_words(row.meaning) == meaning
                read[auction, meaning] &= ~by_rule
    assert {key: when for key, when in read.items() if when} == written != {}
    assert [x for x in back.diagnostics if not any(words in x.message for words in expected)] == []


@pytest.mark.parametrize("path", [*examples(), None], ids=lambda path: path and path.stem)
def test_bridge_markup_reads_our_bml(tmp_path, ours, path):
    from bml import bml

    system = bidtree.load(path) if path else ours
    content = bml.content_from_string(export(system, "bml").text)
    tables = [node for kind, node in content.nodes if kind == bml.ContentType.BIDTABLE]
    read, waiting = set(), list(tables)
    while waiting:
        node = waiting.pop()
        waiting += node.children
        if node.desc and node.parent:
            calls = "-".join(node.get_sequence()).replace("(P)-", "")
            read.add("-" + re.sub(r"\bR\b", "XX", re.sub(r"\bD\b", "X", calls)))
    assert {auction for auction, _ in our_meanings(system)} <= read


def test_bml_keeps_as_prose_what_its_tables_cannot_hold(ours):
    written = export(ours, "bml")
    for line in ("Note on 1NT", "- 1NT-2!s: range ask", "- 1NT-<new suit>", "(2!h:transfer)-X"):
        assert line in written.text.replace(", except (1st seat, only they are vulnerable)", "")
    assert len(written.left_out) == 6


@pytest.mark.parametrize(
    "note", ["2N = not a row", "1N-2C", "#INCLUDE x.bml", "\\* no heading", "X = double", "// kept"]
)
def test_a_note_stays_prose_in_bml(tmp_path, note):
    text = export(python_system(tmp_path, f"note({note!r})"), "bml").text
    back = imported(tmp_path / "back.bml", text)
    assert [type(item).__name__ for item in back.items] == ["Note"]
    assert back.diagnostics == []


def test_markdown_shows_everything(ours):
    page = MarkdownIt().render(export(ours, "markdown").text)
    assert "<h1>Ours, &lt;b&gt;</h1>" in page and "<p>For partner only.</p>" in page
    assert "<strong>2♠</strong> range ask <em>(proposed)</em>" in page
    assert "<strong>2♥</strong> natural <em>(3rd/4th seat)</em>" in page


def test_markdown_carries_no_html_and_no_script(tmp_path):
    text = "<img src=x> [a](javascript:b) <javascript:c> `<kept>` [in](#1N) [out](https://a.org)"
    written = export(python_system(tmp_path, f"bid('1N', {text!r}, note={text!r})"), "markdown")
    lax = MarkdownIt()
    lax.validateLink = lambda url: True
    page = lax.render(written.text)
    assert "<img" not in page and set(re.findall('href="(.*?)"', page)) == {"https://a.org"}
    assert "<code>&lt;kept&gt;</code>" in page


def test_a_deep_branch_restarts_in_markdown(bml):
    bids = [f"{level}{strain}" for level in "123456" for strain in "CDHSN"]
    system = bml("".join(f"{' ' * at}{bid} = step {at}.\n" for at, bid in enumerate(bids)))
    page = MarkdownIt().render(export(system, "markdown").text)
    assert all(f"</strong> step {at}." in page for at in range(30))


def cards(system):
    lines = export(system, "anki").text.splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def test_flashcards_keep_their_identity_when_reworded(tmp_path, ours):
    before = cards(ours)
    after = cards(
        python_system(tmp_path, SYSTEM.replace('"Stayman"', '"asks,\\tfor \\"majors\\""'))
    )
    assert ["1NT – 2♣", "Stayman"] in [
        [re.split("<br>", side)[0] for side in card[:2]] for card in before
    ]
    assert [card[2] for card in before] == [card[2] for card in after]
    assert len({card[2] for card in before}) == len(before)
    assert {len(card) for card in after} == {4} and before != after
    assert not [card for card in before if "range ask" in card[1] or "minimum" in card[1]]


def test_the_command(tmp_path):
    source = write(tmp_path / "a.bml", "1N = 5+!h\n  any = words")
    done = run("export", "a.bml", "--to", "bboalert", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "BBOalert,a\n,1N,5+!H\n")
    assert "note: Calls described in words" in done.stderr

    mine = write(tmp_path / "a.md", "mine")
    to_file = ("export", "a.bml", "--to", "markdown", "-o")
    assert (run(*to_file, "a.md", cwd=tmp_path).returncode, mine.read_text()) == (2, "mine")
    assert run(*to_file, "a.md", "--force", cwd=tmp_path).returncode == 0
    assert "5+♥" in mine.read_text(encoding="utf-8")
    assert run(*to_file, "a.bml", "--force", cwd=tmp_path).returncode == 2
    assert source.read_text().startswith("1N")
