"""A small system to practise, and a player who works its page."""

import json

from bidtree.site.output.building import BuildOptions, build_site
from support.core import write
from support.viewer import squeeze

SYSTEM = """
@convention("Gerber")
def gerber():
    with bid("4C", "asks for aces"):
        bid("4D", "no aces")
        bid("4H", "1 ace")

with system("Club night"):
    term("strong", "20-21")
    with section("Notrump"):
        with bid("1N", "15-17 balanced", announce="15 to 17"):
            with bid("2D", "transfer, 5+♥", shows="5+♥ and 0-9", forcing=True):
                bid("2H", "completes the transfer")
            bid("2N", "8-9 balanced")
            bid("3C", "the old Tuesday gadget")
            bid("3N", "10-15 balanced")
            bid("3S", "10-15, 6+♠", proposed=True)
            gerber()
            with bid("(2S)", "natural"):
                bid("X", "8+, 4+♥")
        with bid("2N", "strong, balanced"):
            gerber()
    with section("Majors"):
        with bid("1H", "12-21, 5+♥"):
            bid("2H", "6-9, 3+♥")
    with anywhere("1H-(2x)"):
        bid("X", "negative: 10+")
"""
KEY = "bidtree.practice.ours"


def build(folder, code=SYSTEM, **options):
    """The address of its practice page."""
    source = write(folder / "systems/ours.py", code)
    outcome = build_site([source], folder / "output", BuildOptions(**options))
    assert not outcome.failed, outcome.diagnostics
    return (folder / "output/ours.practice.html").as_uri()


class Player:
    def __init__(self, page):
        self.page = page

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def text(self, selector):
        return squeeze(self.page.locator(selector).first.inner_text())

    def auction(self):
        """The calls on the table, less the passes."""
        self.page.wait_for_selector(".auction")
        cells = self.page.locator(".auction td").all_inner_texts()
        return " ".join(cell for cell in cells if cell not in ("", "Pass"))

    def hands(self):
        self.page.wait_for_selector(".hand")
        cards = self.page.locator(".hand > span:nth-of-type(even)").all_inner_texts()
        cards = [each.replace("10", "T").replace("–", "") for each in cards]
        return [".".join(cards[at : at + 4]) for at in range(0, len(cards), 4)]

    def bid(self, call):
        self.page.click(f'[data-call="{call}"]')
        return self.text(".verdict")

    def recall(self, knew=True):
        """Answers one question of meaning, and gives its auction."""
        auction = self.auction()
        self.press("Show the meaning")
        self.press("I knew it" if knew else "I didn’t")
        return auction

    def stored(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", KEY))

    def open_file(self, path):
        self.page.set_input_files("[type=file]", path)
        self.page.wait_for_selector(".warning span")
        return self.text(".warning")
