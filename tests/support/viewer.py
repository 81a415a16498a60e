"""Systems to look at, and a reader who works their pages."""

import random
from functools import cache

from axe_playwright_python.sync_playwright import Axe

from bidtree import after, bid, change, convention, note, remove, section, system, system_on, when
from bidtree.notation import English
from bidtree.rules.calls import BIDS
from bidtree.site.markup import Links
from bidtree.site.notes.page import Material, render_notes
from bidtree.tree.agreement import Agreement
from bidtree.tree.anchors import add_anchors
from bidtree.tree.model import Row, System

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
DEEP = "1C-1D-1H-1S-1N-2C-2D-2H-2S-2N-3C-3D"
"""An auction of `sample` that is twelve calls long."""


def compiled(notes):
    """The System of a `with system(...)` block."""
    return getattr(notes, "_compiled", notes)


@convention("Gerber")
def gerber():
    with bid("4C", "asks for aces"):
        bid("4D", "none or four")


@cache
def sample():
    """A little of everything that a page can show."""
    with system("Sample notes", author="North and South") as notes:
        with section("Openings"):
            with bid("1C"):
                with bid(DEEP[3:], "the twelfth call, which says a good deal about the hand"):
                    note("| Shape | Range | Controls |\n|---|---|---|\n| 4=4=3=2 | 15-17 | four |")
            with bid("1N", "15-17 balanced", announce="15 to 17"):
                note("Upgrade with ♠KQJxx. See [Stayman](#1n-2c) and [carding](#Carding).")
                with bid("2C", "Stayman"):
                    bid("2D", "no major", note="Responder may now try Smolen, déjà vu.")
                    with bid("2H", "4+H"):
                        bid("3H", "invites")
                    bid("2S", "4+S")
                with bid("2D", "transfer, 5+H", alert=True):
                    bid("2H", "completes with hearts")
                with bid("2H", "transfer, 5+S", alert=True):
                    bid("2S", "completes with spades")
                bid("3N", "to play with ♠AQ2 ♥K10 ♦J9876 ♣432", proposed=True)
                gerber()
                with section("Interference"):
                    with bid("(X)", "penalty"):
                        system_on("1N")
                    with bid("(2H)", "natural"):
                        bid("X", "takeout")
                        with bid("P", "waiting"):
                            bid("(3H)", "raise")
            with when(seat=(1, 2)), bid("2H", "weak two"):
                bid("2N", "Ogust")
            with when(seat=(3, 4)), bid("2H", "wide-ranging"):
                bid("2S", "to play")
                with when(we_vul=True):
                    bid("3H", "constructive")
            with bid("2N", "20-21"):
                gerber()
        with section("Defence"):
            with bid("(1N:weak)", "12-14"):
                bid("X", "values")
            with bid("(1N:strong)", "15-17"):
                bid("X", "a minor and a major")
            with bid("(1D)", "natural"):
                bid("P-(1H)-X", "the black suits")
                with bid("<new suit>", "overcall"):
                    bid("P", "nothing to say")
        with section("Sign-offs"), after("2N"):
            bid("3N", "enough")
        with section("Carding"):
            note("Fourth highest.\n\n- attitude\n- count")
    return compiled(notes)


@cache
def partnership():
    with system("Ours", extends=sample()) as ours:
        change("1N-2C-2H-3H", "forces to game")
        remove("1N-3N")
        bid("3C", "preempt")
    return compiled(ours)


def wide(rows):
    """A legal system of so many rows, about four to a branch, with distinct meanings."""
    chance = random.Random(rows)
    phrases = ["5+♥", "4♠", "6♦ or ♣KQx", "forcing to 3NT", "relay", "invites game", "balanced"]
    made = System(f"{rows} rows", items=[])
    queue, count = [(None, -1)], 0
    for parent, rank in queue:
        calls = BIDS[rank + 1 :][: min(chance.randint(2, 6) if parent else 10, rows - count)]
        children = []
        for step, call in enumerate(calls, 1):
            count += 1
            meaning = f"{', '.join(chance.sample(phrases, 3))}; agreement {count}"
            auction = f"{parent.auction}-{call}" if parent else call
            bidder = "N" if parent and parent.bidder == "S" else "S"
            children.append(Row(auction, call, bidder, Agreement(meaning), parent=parent))
            queue.append((children[-1], rank + step))
        (parent or made).items = children
    add_anchors(made)
    return made


def write_page(folder, notes, *, name="notes", notation=English, links=None):
    path = folder / f"{name}.html"
    html = render_notes(Material(compiled(notes), notation), name, links or Links())
    path.write_text(html, encoding="utf-8")
    return path


class Reader:
    """A page, worked by what its reader sees."""

    def __init__(self, page):
        self.page = page

    def row(self, anchor):
        return self.page.locator(f'[id="{anchor}"]')

    def ui(self, name):
        return self.row(f"ui.{name}")

    def call(self, anchor):
        return self.row(anchor).locator("> b")

    def meaning(self, anchor):
        return self.row(anchor).locator("> span")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def key(self, call):
        """A key of the bidding box."""
        return self.page.locator(f'[data-call="{call}"]')

    def shown(self, within="main"):
        """The anchors of the rows that are neither folded away nor filtered out."""
        return self.page.eval_on_selector_all(
            f"{within} .row",
            "rows => rows.filter(row => row.checkVisibility()).map(r => r.id || r.dataset.copyOf)",
        )

    def current(self):
        return self.page.evaluate("document.querySelector('.row.current')?.id")

    def focused(self):
        return self.page.evaluate("document.activeElement.id")

    def type(self, query):
        self.ui("search").fill(query)

    def find(self, query):
        self.type(query)
        self.page.keyboard.press("Enter")

    def hits(self):
        return [squeeze(hit) for hit in self.page.locator(".hit").all_inner_texts()]

    def trail(self):
        return [squeeze(line) for line in self.ui("trail").locator("li").all_inner_texts()]

    def table(self):
        return [
            row.locator("td").all_inner_texts()
            for row in self.page.locator(".auction tbody tr").all()
        ]

    def option(self, name, value=True):
        """Sets a control in the options menu, and closes the menu."""
        self.ui("open-menu").click()
        if isinstance(value, bool):
            self.ui(name).set_checked(value)
        else:
            self.ui(name).select_option(value)
        self.ui("open-menu").click()

    def settle(self):
        """Lets the page paint a few frames."""
        self.page.evaluate(
            "async () => { for (let n = 0; n < 15; n++) await new Promise(requestAnimationFrame); }"
        )

    def top(self, anchor):
        return self.row(anchor).bounding_box()["y"]

    def can_see(self, anchor):
        """Whether a row is in the window, with nothing over its top or its foot.

        Each branch around it is drawn at a whole pixel, so a deep row may be a little off its box.
        """
        return self.row(anchor).evaluate(
            """row => {
                const box = row.getBoundingClientRect();
                return [box.top + 2, box.bottom - 4].every(
                    y => row.contains(document.elementFromPoint(box.left + 30, y)));
            }"""
        )


def serious(page):
    """What axe finds wrong."""
    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], [node["html"][:200] for node in violation["nodes"][:3]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


def squeeze(text):
    return " ".join(text.split())
