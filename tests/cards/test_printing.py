"""The card on paper."""

import io

import pypdf
import pytest
from playwright.sync_api import expect

from support import cards

GREY_STRIP = "#6d6e71"


def pages(editor, paper="Letter"):
    return pypdf.PdfReader(io.BytesIO(editor.page.pdf(format=paper))).pages


def inks(page):
    operations = page.get_contents().operations
    return {
        "#" + "".join(f"{round(float(part) * 255):02x}" for part in operands)
        for operands, operator in operations
        if operator in (b"rg", b"RG")
    }


def extent(page):
    """The width and height of all that is stroked as one long path: the rules of the sections."""
    matrix, stack, path, points = [1, 0, 0, 1, 0, 0], [], [], []
    for operands, operator in page.get_contents().operations:
        if operator == b"q":
            stack.append(matrix)
        elif operator == b"Q":
            matrix = stack.pop()
        elif operator == b"cm":
            matrix = pypdf.mult([float(number) for number in operands], matrix)
        elif operator in (b"m", b"l"):
            path.append(pypdf.mult([1, 0, 0, 1, *map(float, operands)], matrix)[4:])
        elif operator in (b"S", b"f", b"f*", b"n"):
            points += path if operator == b"S" and len(path) > 20 else []
            path = []
    return [max(axis) - min(axis) for axis in zip(*points, strict=True)]


@pytest.mark.parametrize("paper", ["Letter", "A4"])
@pytest.mark.parametrize(
    ("layout", "size", "colours"),
    [
        ("Classic", [567, 603], {"#231f20", "#ed1c24", "#00a8e5"}),
        ("2022", [576, 612], {"#231f20", "#ed1c24", "#057bb6"}),
    ],
)
def test_the_card_prints_alone_at_true_size_on_one_page(editor, paper, layout, size, colours):
    editor.press(layout, "2/1 Game Force", "Bergen raises", "Weak jump shifts")
    assert editor.problems()
    (page,) = pages(editor, paper)
    assert extent(page) == pytest.approx(size, abs=0.5)
    assert inks(page) - {"#ffffff", "#000000", GREY_STRIP} == colours
    text = page.extract_text()
    assert "Bergen: 3" in text and "not an ACBL product" in text
    assert not any(word in text for word in ("Undo", "Complete sets", "Error"))


def test_a_phone_in_the_min_view_prints_the_same_card(new_page, editor_url):
    editor = cards.Editor(new_page(viewport={"width": 375, "height": 667}), editor_url)
    editor.press("Min")
    (page,) = pages(editor)
    assert extent(page) == pytest.approx([567, 603], abs=0.5)


def test_the_print_button_prints(editor):
    editor.page.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
    editor.press("Print")
    expect(editor.page).to_have_title("printed")


def test_long_text_is_shrunk_then_flagged_and_printed_in_full(editor):
    editor.field("nt_3c").fill("five-five in the minors, game forcing")
    assert editor.problems() == []
    words = "five-five in the minors and game forcing, after which opener shows a stopper or a fit"
    editor.field("nt_3c").fill(words)
    assert editor.problems() == [
        "Warning 1NT opening: 3♣ does not fit its blank. Shorten it, or it prints below the card."
    ]
    (page,) = pages(editor)
    text = " ".join(page.extract_text().split())
    assert words in text and text.count("(1)") == 2
    editor.field("nt_3c").fill("minors")
    expect(editor.page.locator("#footnotes li")).to_have_count(0)


def test_one_long_word_is_flagged_too(editor):
    editor.field("lebensohl_denies").fill("x" * 30)
    assert len(editor.problems()) == 1


@pytest.mark.parametrize("font", ["inherit", "Liberation Sans, Arial"])
@pytest.mark.parametrize("layout", ["Classic", "2022"])
def test_no_label_spills_out_of_its_row_even_without_a_narrow_font(page, editor_url, layout, font):
    if font != "inherit":
        page.add_init_script(f"""const style = new CSSStyleSheet();
            style.replaceSync(".sheet {{ font-family: {font} !important; }}");
            document.adoptedStyleSheets = [style];""")
    cards.Editor(page, editor_url).press(layout)
    spilling = page.evaluate("""() => [...document.querySelectorAll(".row, .cell")]
        .filter((row) => row.scrollWidth > row.clientWidth).map((row) => row.textContent)""")
    assert spilling == []
