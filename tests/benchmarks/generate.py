"""Legal systems of any size with distinct meanings, the same rows as Python and as BML."""

import random
from collections import deque
from dataclasses import dataclass, field

from bidtree.rules.calls import BIDS

OPENINGS = 10
BRANCHES = 7
SHAPES = ["5+!h", "4+!s, 5+!d", "balanced", "6+!c", "short !d", "3-card support", "both majors"]
FORCES = ["forcing to game", "invitational", "to play", "slam try", "asks for a stopper"]


@dataclass
class Call:
    rank: int
    meaning: str
    continuations: list["Call"] = field(default_factory=list)


def openings(rows):
    """Level by level, each call gets some of the next bids as continuations."""
    chance = random.Random(rows)
    root = Call(-1, "")
    waiting, made = deque([root]), 0
    while made < rows:
        parent = waiting.popleft()
        room = range(parent.rank + 1, min(parent.rank + 1 + OPENINGS, len(BIDS)))
        wanted = OPENINGS if parent is root else BRANCHES
        for rank in sorted(chance.sample(room, min(wanted, len(room), rows - made))):
            made += 1
            low = chance.randrange(5, 20)
            meaning = f"{low}-{low + 3}, {chance.choice(SHAPES)}, {chance.choice(FORCES)} ({made})"
            parent.continuations.append(Call(rank, meaning))
        waiting += parent.continuations
    return root.continuations


def as_bml(calls):
    def lines(call, depth):
        yield f"{'  ' * depth}{BIDS[call.rank]} = {call.meaning}\n"
        for each in call.continuations:
            yield from lines(each, depth + 1)

    return "#+TITLE: Generated\n\n" + "\n".join("".join(lines(call, 0)) for call in calls)


def as_python(calls):
    def lines(call, depth):
        row = f'bid("{BIDS[call.rank]}", "{call.meaning}")'
        yield "    " * depth + (f"with {row}:\n" if call.continuations else f"{row}\n")
        for each in call.continuations:
            yield from lines(each, depth + 1)

    head = 'from bidtree import bid, system\n\nwith system("Generated"):\n'
    return head + "".join(line for call in calls for line in lines(call, 1))


def write_system(folder, rows):
    """Writes rows.bml, rows.py, and edited.bml, in which one row in a hundred is reworded."""
    folder.mkdir()
    calls = openings(rows)
    (folder / "rows.py").write_text(as_python(calls))
    (folder / "rows.bml").write_text(as_bml(calls))
    (folder / "edited.bml").write_text(as_bml(calls).replace("00)\n", "00), reworded\n"))
