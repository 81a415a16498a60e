"""Dealing beside `dealer`, and how a review grows with its boards."""

import shutil
from random import Random

from benchmarks.processes import medians
from bidtree.common.resources import EXAMPLES
from bidtree.formats.boards import pbn
from bidtree.hands.boards import Board
from bidtree.hands.dealing import deals, order_for
from bidtree.rules.calls import BIDS
from bidtree.tree.bidding import Bidding
from bidtree.tree.model import System

SYSTEM = 'from bidtree import bid\nwith bid("2C", "22-24 balanced"): bid("2H", "0-7, 5+H")\n'
SCRIPT = """generate 1000000000
produce 2000
condition hcp(south) >= 22 && hcp(south) <= 24 && hcp(north) <= 7 && hearts(north) >= 5
    && shape(south, any 4333 + any 4432 + any 5332)
action printpbn
"""


def measure(folder, bidtree, runs):
    """The cost of each command, by name."""
    folder.mkdir()
    (folder / "strong.py").write_text(SYSTEM)
    (folder / "strong.dlr").write_text(SCRIPT)
    commands = {"`deal`": [*bidtree, "deal", "strong.py", "2C-2H", "-n", "2000", "--to", "pbn"]}
    if dealer := shutil.which("dealer") or shutil.which("dealer", path="/usr/games"):
        commands["`dealer`"] = [dealer, "strong.dlr"]
    for count in (1_000, 10_000):
        (folder / f"{count}.pbn").write_text(_played(count))
        commands[f"`review` of {count:,} boards"] = [
            *bidtree,
            "review",
            EXAMPLES / "sayc",
            f"{count}.pbn",
        ]
    return medians(commands, folder, runs)


def _played(count):
    """Random deals, each with a random auction."""
    chance, games = Random(1), []
    dealt = deals(order_for(Bidding.start(System(""), 1)), chance)
    for number in range(count):
        calls, rank = [], -1
        for turn in range(chance.randint(1, 9)):
            is_quiet = turn % 2 and chance.random() < 0.7
            rank += 0 if is_quiet else chance.randint(1, 3)
            calls.append("Pass" if is_quiet else BIDS[rank])
        game = pbn.write([Board(str(number + 1), "N", "", next(dealt))]).rstrip()
        games.append(f'{game}\n[Auction "N"]\n{" ".join(calls)} AP\n\n')
    return "".join(games)
