"""System files that were written for the release mean what they meant."""

import pytest

import bidtree
from bidtree.cli.main import main
from support import release
from support.core import write

SYSTEMS = sorted(release.FROZEN.glob("systems/*.py"))
LIBRARY = release.frozen("library.json")
IMPORTS = "from bidtree import *; from bidtree.conventions import *\n"
BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in "CDHSN"]


def passes_strict(path):
    return main(["check", "--strict", str(path)]) == 0


@pytest.mark.parametrize("path", SYSTEMS, ids=lambda path: path.stem)
def test_find_gives_the_answers_that_it_gave(path):
    system, then = bidtree.load(path), release.frozen(f"{path.stem}.answers.json")
    assert {auction: release.answers(system, auction) for auction in then} == then
    assert {row.auction for row in system.walk()} <= then.keys()
    assert passes_strict(path)


def free_calls(auctions):
    """Beneath each row, the calls that the library left free: pass, and every higher bid."""
    for auction in auctions:
        bids = [call.strip("()") for call in auction.split("-") if call.strip("()") in BIDS]
        if bids and "<" not in auction:
            calls = ["P", *BIDS[BIDS.index(bids[-1]) + 1 :]]
            yield auction, [call for call in calls if f"{auction}-{call}" not in auctions]


@pytest.mark.parametrize("name", LIBRARY)
def test_a_convention_keeps_its_auctions_and_gives_way_to_the_authors_rows(name, tmp_path):
    source, auctions = LIBRARY[name]["source"], LIBRARY[name]["auctions"].split()
    source = f"if True:\n{source}\n"
    alone = bidtree.load(write(tmp_path / "alone.py", source, IMPORTS))
    assert set(auctions) <= {row.auction for row in alone.walk()}

    free = [(auction, call) for auction, calls in free_calls(auctions) for call in calls]
    own = [f"with after({at!r}): bid({call!r}, 'our own', if_legal=True)\n" for at, call in free]
    if name == "drury":  # Only lines under its own condition reach beneath it.
        own += [f"with when(seat=(3, 4)):\n    {line}" for line in own]
    path = write(tmp_path / "ours.py", source + "".join(own), IMPORTS)
    wanted = {f"{auction}-{call}" for auction, call in free}
    told = {row.meaning for row in bidtree.load(path).walk() if row.auction in wanted}
    assert told == {"our own"}
    assert passes_strict(path)
