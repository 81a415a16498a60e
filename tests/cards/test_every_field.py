"""Every control of both layouts, used alone, then saved, reopened and printed."""

import io
import json

import pypdf
import pytest

from support import cards

LAYOUTS = pytest.mark.parametrize("layout", cards.LAYOUTS)

# Hundreds of round trips to the browser would take minutes, so the user's part is played inside it.
USE_EACH_ALONE = """async () => {
  const $ = (selector) => document.querySelector(selector);
  const controls = [...$(".sheet").querySelectorAll("input, select, .holding button")];
  const marked = (c) => c.type === "checkbox" ? c.checked
    : c.type === "button" ? c.ariaPressed === "true" : c.value !== "";
  // A dialog restyles the whole page, so the card is named and listed only once.
  $("#save").click();
  $(".question[open] input").value = "one";
  $(".question[open] .primary").click();
  $("#open-cards").click();
  const reopen = $("#saved .name");
  reopen.click();
  const blank = localStorage["bidtree.card.saved.one"];
  const results = [];
  for (const [index, control] of controls.entries()) {
    if (control.matches(".usual")) continue;
    if (control.type === "text" || control.type === "select-one") {
      control.dispatchEvent(new Event("pointerdown"));
      control.value = control.type === "text" ? "zq" : control.options[4].value;
      control.dispatchEvent(new Event(control.type === "text" ? "input" : "change"));
    } else control.click();
    const before = controls.map(marked).join();
    $("#save").click();
    $("#new-card").click();
    const cleared = !controls.some(marked);
    reopen.click();
    const ink = control.type === "button" ? control
      : control.parentElement.querySelector(".square, .written");
    const [sheet, box] = [$(".sheet"), ink].map((element) => element.getBoundingClientRect());
    results.push({
      name: control.name,
      value: control.type === "checkbox" && control.value === "true" ? true : control.value,
      saved: localStorage["bidtree.card.saved.one"],
      same: cleared && marked(control) && controls.map(marked).join() === before,
      printed: control.type === "button" ? getComputedStyle(ink, "::after").borderRadius
        : ink.checkVisibility() && ink.firstChild?.textContent,
      x: (box.left + box.width / 2 - sheet.left) * 0.75,
      y: (box.top + box.height / 2 - sheet.top) * 0.75,
    });
    localStorage["bidtree.card.saved.one"] = blank;
    reopen.click();
    if (index % 20 === 0) await new Promise((done) => setTimeout(done));
  }
  return results;
}"""


def expected_controls(layout):
    """The section and field of each control that the layout defines."""
    for section, item in cards.items(layout):
        if item["type"] == "box":
            yield section, item["ticks"][0]["field"]
        elif item["type"] in ("text", "bid", "points", "range", "lead"):
            cards_led = len(item.get("text", "")) - bool(item.get("bold"))
            count = {"range": 2, "lead": cards_led}.get(item["type"], 1)
            yield from [(section, item["fields"][0])] * count


def within(box, x, y):
    left, right, top, bottom = box
    return left < x < right and top < y < bottom


@LAYOUTS
def test_each_control_alone_is_saved_reopened_and_printed_in_its_section(editor, layout):
    editor.press(cards.LAYOUTS[layout]["label"])
    editor.page.emulate_media(media="print")
    results = editor.page.evaluate(USE_EACH_ALONE)
    for (section, name), result in zip(expected_controls(layout), results, strict=True):
        assert result["name"] == name
        saved = json.loads(result["saved"])
        assert saved["layout"] == layout
        stored = saved["fields"][name]
        assert result["value"] in (stored, str(stored).removeprefix("-")), result
        assert result["same"] and result["printed"], result
        assert within(section["box"], result["x"], result["y"]), result


def printed_texts(editor):
    """Each run of text in the PDF, with its place on the sheet in points."""
    (page,) = pypdf.PdfReader(io.BytesIO(editor.page.pdf(format="Letter"))).pages
    runs = []

    def note(text, matrix, text_matrix, *_):
        x, y = pypdf.mult(text_matrix, matrix)[4:]
        runs.append((text.strip(), x - (612 - 576) / 2, 792 - y - 35))

    page.extract_text(visitor_text=note)
    return runs


@LAYOUTS
def test_every_blank_is_in_its_section_of_the_pdf(editor, layout):
    blanks = [(s, item["fields"][0]) for s, item in cards.items(layout) if item["type"] == "text"]
    marks = {name: f"q{number}z" for number, (_, name) in enumerate(blanks)}
    editor.open_file(cards.file_text(marks, layout))
    runs = printed_texts(editor)
    for section, name in blanks:
        (place,) = [(x, y) for text, x, y in runs if marks[name] in text]
        assert within(section["box"], *place), name


@LAYOUTS
def test_no_setting_is_invisible_on_either_layout(page, layout):
    cards.load_engine(page)
    settings = [[name, value] for name in cards.AGREEMENTS for value in cards.values_of(name)]
    unseen = page.evaluate(
        """([layout, settings]) => settings.filter(([name, value]) => {
            const card = {layout, fields: {[name]: value}};
            const blank = MODEL.layouts[layout].words[name] ?? "";
            return !shownFields(card).has(name) && !spilled(card).get(blank);
        })""",
        [layout, settings],
    )
    # On the classic card an empty red blank is how a natural 2NT is shown.
    assert unseen == ([["nt_2n", "natural"]] if layout == "classic" else [])
