"""Helpers for the convention card: cards in Python, and the editor as its user drives it."""

import json
import textwrap
from pathlib import Path

import bidtree
from bidtree.cards.model.cells import is_cell
from bidtree.cards.model.checks import stock_phrases
from bidtree.cards.model.engine import Engine
from bidtree.cards.model.fields import FIELDS, find
from bidtree.cards.model.layouts import drawings
from bidtree.cards.model.stored import macro_to_json
from bidtree.cards.model.values import Card, read_value
from bidtree.common.resources import TEMPLATES
from bidtree.macros import BUILT_IN
from bidtree.site.assets import script
from bidtree.site.card import card_model

ROOT = Path(__file__).resolve().parents[2]
FOLDER = TEMPLATES / "card"
FROZEN = ROOT / "tests" / "frozen"
ENGINE = Engine(BUILT_IN.values())
LAYOUTS = {name: layout for name, layout in drawings().items() if layout["sections"]}
"""Those that are made of boxes and blanks."""
AGREEMENTS = [name for name in FIELDS if not is_cell(name)]
NAMES = "North Player and South Player"
COMPLETE_SETS = [macro for macro in BUILT_IN.values() if macro.group == "Complete sets"]


def make(*macros, layout="classic", **fields):
    card = Card(layout, {})
    for macro in macros:
        card = ENGINE.apply(card, macro)
    return ENGINE.edit(card, {name: read_value(find(name), v) for name, v in fields.items()})


def file_text(fields, layout="classic", **others):
    return json.dumps(
        {"bidtree": "card", "format": 1, "layout": layout, "fields": fields, **others}
    )


def load(folder, source, name="ours"):
    """Builds a system from its statements, with the language and the library at hand."""
    imports = (
        "from bidtree import *; from bidtree.conventions import *; from bidtree.macros import *"
    )
    path = folder / f"{name}.py"
    path.write_text(f"{imports}\n{textwrap.dedent(source).strip()}\n", encoding="utf-8")
    return bidtree.load(path)


def values_of(name):
    """Values that a field can hold: all of them, if they are few."""
    field = FIELDS[name]
    samples = {
        "box": [True],
        "text": ["zq"],
        "cell": ["zq\nqz"],
        "range": ["11-13"],
        "points": ["12"],
    }
    return samples.get(field.kind) or list(field.options[: 1 if field.kind == "bid" else None])


def items(layout):
    """Each item of a layout, with its section."""
    for section in LAYOUTS[layout]["sections"]:
        for block in section["blocks"]:
            for row in block["rows"]:
                yield from ((section, item) for cell in row["cells"] for item in cell)


def load_engine(page, own_macros=()):
    """Makes what the page's DOM-free modules export callable by name."""
    stock = stock_phrases([*BUILT_IN.values(), *own_macros])
    own = list(map(macro_to_json, own_macros))
    built = {"model": card_model(), "page": {"macros": own, "checks": [], "stock": stock}}
    modules = (script(f"card/core/{path.name}") for path in (FOLDER / "core").glob("*.js"))
    exports = "".join(
        f"Object.assign(window, {module.rstrip().rstrip(';')});" for module in modules
    )
    page.set_content(f"<script>const BUILT = {json.dumps(built)};{exports}</script>")


class Editor:
    """The editor in a browser."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        page.goto(url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            dialogs = self.page.locator("dialog[open]")
            scope = (
                dialogs.last if dialogs.count() else self.page.locator("header, aside, #notices")
            )
            scope.get_by_role("button", name=name, exact=True).click()

    def macro(self, name):
        return self.page.locator("#macros").get_by_role("button", name=name, exact=True)

    def lit(self):
        return self.page.locator("#macros [aria-pressed=true]").all_inner_texts()

    def field(self, name, value=None):
        chosen = f'[value="{value}"]' if value else ""
        return self.page.locator(f'.sheet [name="{name}"]{chosen}')

    def click(self, name, value=None):
        self.field(name, value).first.click()

    def choose(self, name, *values):
        for index, value in enumerate(values):
            self.field(name).nth(index).focus()
            self.field(name).nth(index).select_option(value)

    def blank(self, name):
        return self.page.locator(f'[data-blank="{name}"]')

    def problems(self):
        return self.page.locator("#problems button").all_inner_texts()

    @property
    def notices(self):
        return self.page.locator("#notices")

    def download(self):
        self.press("Cards")
        with self.page.expect_download() as download:
            self.press("Download")
        self.press("Close")
        return download.value

    def fields(self):
        """The open card's fields, as the page keeps them for a reload."""
        draft = self.page.evaluate("Object.values(sessionStorage)[0]")
        return json.loads(json.loads(draft)["card"])["fields"] if draft else {}

    def open_file(self, content, name="ours.card.json"):
        data = content.encode() if isinstance(content, str) else content
        self.page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})
        self.page.wait_for_function("document.getElementById('file').value === ''")

    def answer(self, text):
        self.page.locator("dialog.question[open] input").fill(text)
        self.page.keyboard.press("Enter")

    def save_as(self, name):
        self.press("Cards", "Save as…")
        self.answer(name)

    def link(self):
        self.press("Share")
        self.page.wait_for_selector("#share[open]")
        link = self.page.input_value("#link")
        self.press("Close")
        return link
