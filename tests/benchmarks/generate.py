"""Legal systems of any size with distinct meanings, the same rows as Python and as BML."""

import random
from collections import deque
from dataclasses import dataclass, field

from bidtree.rules.calls import BIDS

OPENINGS = 10
BRANCHES = 7
RULES = 200
PATTERNS = ["... (1x/2x/3x)", "... (X)", "1M ...", "... 2x (3y)", "...", "(1x) ... (2y)"]
SHAPES = ["5+!h", "4+!s, 5+!d", "balanced", "6+!c", "short !d", "3-card support", "both majors"]
SUITS = ["!s", "!h"]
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


def coherent(rows):
    """Rows for the audit: each forcing call's answers divide up what that player may still hold.

    Every meaning is read whole. One auction in a hundred lacks an answer.
    """
    chance = random.Random(rows)
    root, anything = Call(-1, ""), {"HCP": (0, 37), **dict.fromkeys(SUITS, (0, 13))}
    waiting, made = deque([(root, anything, anything)]), 0
    while made < rows:
        parent, mine, partners = waiting.popleft()
        if parent.rank + BRANCHES >= len(BIDS):
            continue
        topic = max(mine, key=lambda each: (bool(_cuts(mine, each)), chance.random()))
        (low, high), cuts = mine[topic], _cuts(mine, topic)
        starts = [low, *sorted(chance.sample(cuts, min(len(cuts), BRANCHES - 1)))]
        spans = list(zip(starts, [*(start - 1 for start in starts[1:]), high], strict=True))
        for step, span in enumerate(spans[chance.random() < 0.01 and len(spans) > 1 :], 1):
            made += 1
            shown = mine | {topic: span}
            words = (_in_words(of, *shown[of]) for of in shown if shown[of] != anything[of])
            call = Call(parent.rank + step, ", ".join([*words, "forcing"]))
            parent.continuations.append(call)
            waiting.append((call, partners, shown))
    return root.continuations


def _in_words(topic, low, high):
    if high == (37 if topic == "HCP" else 13):
        return f"{low}+ {topic}"
    return f"{low}-{high} {topic}" if low < high else f"exactly {low} {topic}"


def _cuts(shown, topic):
    """Where a range may be divided, so that some hand fits each part."""
    low, high = shown[topic]
    return range(low + 1, min(high, 18 if topic == "HCP" else 4) + 1)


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


def rules_in_python():
    """General rules to follow `as_python`, each with a few calls and their answers."""
    chance, lines = random.Random(RULES), ["from bidtree import anywhere"]
    for number in range(RULES):
        test = chance.choice(["game_forced", "contested", "we_opened", "trumps"])
        tests = f'unless="... XX ...", {test}={chance.random() < 0.5}'
        lines.append(f'with anywhere("{chance.choice(PATTERNS)}", {tests}):')
        for rank in chance.sample(range(15, 30), 3):
            lines.append(f'    with bid("{BIDS[rank]}", "{chance.choice(FORCES)} ({number})"):')
            lines.append(f'        bid("{BIDS[rank + 1]}", "{chance.choice(SHAPES)}")')
    return "".join(f"    {line}\n" for line in lines)


def write_system(folder, rows):
    """Writes rows.bml, rows.py, coherent.bml, edited.bml (1 in 100 reworded) and ruled.py."""
    folder.mkdir()
    calls = openings(rows)
    (folder / "rows.py").write_text(as_python(calls))
    (folder / "ruled.py").write_text(as_python(calls) + rules_in_python())
    (folder / "rows.bml").write_text(as_bml(calls))
    (folder / "coherent.bml").write_text(as_bml(coherent(rows)))
    (folder / "edited.bml").write_text(as_bml(calls).replace("00)\n", "00), reworded\n"))
