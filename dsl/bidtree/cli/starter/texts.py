"""The files of a new folder."""

GITIGNORE = """\
output/
changes.html
__pycache__/
.venv/
"""

README = """\
# Our bidding system

Our agreements are in `systems/{source}`. bidtree checks them and turns them into notes.

| Command | Does |
|---|---|
| `bidtree watch --open` | shows the notes in a browser, and updates them at each save |
| `bidtree build` | writes `output/{name}.html`, one file to send to partner |
| `bidtree diff systems/{source}` | lists the agreements changed since the last commit |
| `bidtree diff systems/{source} -o changes.html` | writes that list as a page for partner |
| `bidtree log systems/{source}` | tells when each agreement changed, and why |

The last three need git: `git init`, `git add .`, `git commit -m "Our system"`.
"""

SYSTEM = """\
from bidtree import MAJORS, bid, change, note, section, system, when

with system("Our system", author="Partner and I") as ours:
    note("Five-card majors and a strong notrump.")

    with section("Openings"):
        bid("1m", "12-21, 3+m")

        # The responses to a call go in its `with` block. M stands for each major in turn.
        with bid("1M", "12-21, 5+M"):
            bid("1N", "6-10, no fit")
            bid("2M", "6-10, 3+M")
            bid("3M", "invitational, 4+M")

        with bid("1N", "15-17 balanced", announce="15 to 17"):
            with bid("2C", "Stayman"):
                bid("2D", "no four-card major")
                bid("2H", "4+H, may have 4S")
                bid("2S", "4+S, denies 4H")
            for major in MAJORS:
                with bid(f"2{major.below}", f"transfer, 5+{major}", announce=major.plural):
                    bid(f"2{major}", "completes the transfer")
            # Their calls go in parentheses.
            with bid("(2M)", "natural"):
                bid("X", "takeout")

        bid("2C", "22+, or within a trick of game")
        bid("2D/H/S", "5-10, a six-card suit")
        bid("2N", "20-21 balanced")

    with when(seat=4):
        change("2D/H/S", "10-13, a six-card suit")

    with section("Carding"):
        note("We lead fourth best, and the king from AK. A high card encourages.")
"""
