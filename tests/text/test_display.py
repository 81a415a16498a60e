"""Stored text as the reader sees it."""

import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from hypothesis import given, strategies

from bidtree.notation import Notation
from bidtree.text import html, markdown
from bidtree.text.markdown import fragments
from bidtree.text.plain import plain, plain_block, plain_literal
from support.text import bridge_text

FRENCH = Notation("fr")


def holdings(text):
    return re.findall(r"<b-r>(.*?)</b-r>", html.inline(text))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("♠AJ5, ♥K, ♦x, ♣T9", ["AJ5", "K", "x", "109"]),
        ("[K] or [AT]", ["K", "A10"]),
        (
            "Qxx, AKQ, KQ, Jx, xx, A10, KJ9, 9xx",
            ["Qxx", "AKQ", "KQ", "Jx", "xx", "A10", "KJ9", "9xx"],
        ),
        ("A AT QT K2 AKA QA 987 5332 4x 10x JACK", []),
        ("5♠4♥ 4♥333 5+♠4♥ 2♠A ♥4+ ♠Asks ♥15", []),
        ("`♠AJ5` [K](#1N) \\[K\\] https://example.org/Qxx", []),
        ("♠AK5♥Q432♦J2♣9876", ["AK5", "Q432", "J2", "9876"]),
        ("AK32.Q.-.98765432", ["AK32", "Q", "98765432"]),
    ],
)
def test_what_is_a_holding(text, found):
    assert holdings(text) == found


@pytest.mark.parametrize(
    "hand",
    [
        "♠AKx ♥Qxx ♦xxxx ♣Jxx",
        "♠ A ♥ KQ432 ♦ — ♣ 9876543",
        "AKxx x QJxx Kxxx",
        "A432 - 98765 K432",
        "- AKxxx QJxx Kxxx",
    ],
)
def test_four_holdings_in_a_row_are_a_hand(hand):
    shown = html.inline(f"with 2 {hand}, pass")
    inside = re.fullmatch("with 2 <b-hand>(.*)</b-hand>, pass", shown)[1]
    assert re.sub("<.*?>", "", inside) == hand


@pytest.mark.parametrize(
    "text", ["Ax, Kx, Qxx, Jxxx", "♠AK ♥Qx ♦Jx", "5♠4♥2♦2♣", "5 4 3 2", "A K Q J", "♠A ♠K ♠Q ♠J"]
)
def test_a_list_is_no_hand(text):
    assert "<b-hand>" not in html.inline(text)


def test_the_markup():
    assert html.inline("2♥ 1N ♠KQx xx", FRENCH) == (
        '2<b-h>♥</b-h> 1<b-n>SA</b-n> <b-s>♠</b-s><b-r data-r="KQx">RDx</b-r> <b-r>xx</b-r>'
    )
    assert [html.call(call, FRENCH) for call in ("2C", "P", "XX", "<new suit>")] == [
        "2<b-c>♣</b-c>",
        "<b-p>Passe</b-p>",
        "XX",
        "&lt;new suit&gt;",
    ]


@pytest.mark.parametrize(
    ("notation", "letters", "shown"),
    [
        (Notation(), False, "1NT, 5+♥, ♠KQ104, NT, 15N, N, 2♥"),
        (FRENCH, False, "1SA, 5+♥, ♠RD104, SA, 15N, N, 2♥"),
        (FRENCH, True, "1SA, 5+C, P RD104, SA, 15N, N, 2♥"),
        (Notation("pl"), True, "1BA, 5+Ki, P KD104, BA, 15N, N, 2♥"),
        (Notation("fr", "petit-bridge"), False, "1SA, 5+V, R 986x, SA, 15N, N, 2♥"),
    ],
)
def test_plain_text_is_in_the_readers_notation(notation, letters, shown):
    assert plain("1N, **5+♥**, ♠KQT4, NT, 15N, N, `2♥`", notation, letters=letters) == shown


def test_plain_text_keeps_outside_addresses_and_sends_the_terminal_no_commands():
    assert plain("[a](#1N), [b](https://example.org)\nc") == "a, b (https://example.org) c"
    assert plain("\x1b[2J `\x1b`") == "\ufffd[2J \ufffd"


def test_a_plain_note_keeps_its_layout():
    note = (
        "# Top\none\ntwo\n\n1. a\n   - b\n2. c\n\n> q\n\n|Call|♥|\n|-|-|\n|1N|Kx|\n\n```\n1N\n```"
    )
    assert plain_block(note, FRENCH).split("\n") == [
        *("Top", "", "one two", ""),
        *("1. a", "   - b", "2. c", ""),
        *("> q", ""),
        *("Call  ♥", "----  --", "1SA   Rx", ""),
        "    1N",
    ]


def test_a_note_is_full_markdown():
    assert html.block("# Top\n- *a*\n- ~~b~~\n\n|c|\n|-|\n|♥|\n\n```js\n<♥>\n```") == (
        "<h4>Top</h4><ul><li><em>a</em></li><li><s>b</s></li></ul><table><thead><tr><th>c</th>"
        "</tr></thead><tbody><tr><td><b-h>♥</b-h></td></tr></tbody></table>"
        "<pre><code>&lt;♥&gt;\n</code></pre>"
    )


def test_a_title_is_not_markdown():
    title = "*2♦* <i> https://example.org"
    assert html.literal(title) == "*2<b-d>♦</b-d>* &lt;i&gt; https://example.org"
    assert plain_literal(title) == title


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.text, self.tags, self.attributes, self.open = "", set(), [], []
        self.feed(source)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes
        if tag not in ("br", "hr"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("render", [html.inline, html.block, html.literal])
@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "</script><img src=a onerror=b> <!-- \"' {{ y }}",
        "[a](javascript:alert(1))",
        "[a](JaVaScRiPt:b) <javascript:b>",
        "![a](data:image/png;base64,AAAA)",
        "[a](file:///notes) [b](vbscript:c) [d](ms-word:e)",
    ],
)
def test_html_and_unsafe_links_are_shown_as_text(render, text):
    page = Page(render(text))
    assert page.text == text
    assert page.tags <= {"p"}


def test_a_disguised_scheme_is_no_link():
    assert Page(html.inline("[a](java&#9;script:b) [a](&#106;avascript:b)")).tags == set()


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('[a](https://b.org "c\\"")', '<a href="https://b.org" title="c&quot;">a</a>'),
        ("[a](other.html#1N)", '<a href="other.html#1N">a</a>'),
        ("(see https://b.org/1NT).", '(see <a href="https://b.org/1NT">https://b.org/1NT</a>).'),
        ("<https://b.org/Kx>", '<a href="https://b.org/Kx">https://b.org/Kx</a>'),
        ("![a](https://b.org/c.png)", '<a href="https://b.org/c.png">a</a>'),
        ("[![a](c.png) https://d.org](e)", '<a href="e">a https://d.org</a>'),
    ],
)
def test_links_and_pictures(text, shown):
    assert html.inline(text) == shown


def test_a_link_within_the_system_goes_to_its_anchor_or_is_only_text():
    text = "[a](#1NT-2♣) [b](<#No such>) [c](https://d.org/#e) `[f](#g)`"
    assert fragments(text) == ["1NT-2♣", "No such"]
    assert html.inline(text, link={"1NT-2♣": "1N-2C"}.get) == (
        '<a href="#1N-2C">a</a> b <a href="https://d.org/#e">c</a> <code>[f](#g)</code>'
    )
    assert fragments("|[a][r]|\n|-|\n\n[r]: #1N-(X)") == ["1N-(X)"]


@given(
    bridge_text, strategies.sampled_from([FRENCH, Notation("el"), Notation("en", "petit-bridge")])
)
def test_the_quick_way_with_strains_gives_what_the_pieces_give(text, notation):
    def shown():
        return html.literal(text, notation), plain_literal(text, notation, letters=True)

    quick = shown()
    with pytest.MonkeyPatch.context() as patch:
        for module in ("html", "plain"):
            patch.setattr(f"bidtree.text.{module}.has_only_strains", lambda text: False)
        assert shown() == quick


@given(bridge_text)
def test_any_text_gives_balanced_and_harmless_html(text):
    for render in (html.inline, html.block, html.literal):
        page = Page(render(text, FRENCH))
        assert page.open == []
        assert not page.tags & {"script", "img"}
        for name, value in page.attributes:
            assert name in ("href", "title", "data-r", "start", "style")
            assert name != "href" or not value.startswith("javascript:")


@given(bridge_text)
def test_skipping_the_parser_changes_nothing(text):
    # Deleting the commonest markup leaves mostly text that takes the short cut.
    text = re.sub(r"[\\`*_\n\0]", "", text)
    quick = html.inline(text, FRENCH), plain(text, FRENCH)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(markdown, "_MARKUP", re.compile(""))
        assert (html.inline(text, FRENCH), plain(text, FRENCH)) == quick


def test_a_plain_meaning_does_not_load_the_parser():
    program = """
import sys
from bidtree.text import html, markdown, names, normalise, plain
text = names.substitute(normalise.normalise("5+H & <4M, [K]"), {"M": "S"})
html.inline(text), plain.plain(text), markdown.fragments(text)
sys.exit("markdown_it" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_struck_words_stay_struck_in_plain_text():
    assert plain("~~forcing~~ *invitational*") == "~~forcing~~ invitational"
