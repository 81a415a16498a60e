"""Random systems that repeat themselves, though not always exactly."""

import random
from itertools import count
from typing import NamedTuple

from bidtree.rules.auctions import label
from bidtree.rules.calls import BIDS
from bidtree.rules.conditions import ALWAYS, condition
from bidtree.rules.position import START
from bidtree.tree.agreement import Agreement
from bidtree.tree.anchors import add_anchors
from bidtree.tree.model import Note, Row, System

CONDITIONS = [condition([1, 2]), condition([3]), condition(vuls=["us", "both"]), 0x1248]
MEANINGS = ["4+{0}", "short in {1}", "ace of {0} or {1}", "waits"]


class Answer(NamedTuple):
    step: int
    meaning: str
    note: str
    when: int
    beneath: list


class RandomSystem:
    """Conventions and copies at many places, beneath openings that vary by seat."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.serial = count()
        self.system = System(f"Random {seed}", items=[])
        for call in BIDS[:6]:
            shape, split = self.shape(), chance.choice([ALWAYS, *CONDITIONS])
            for when in (split, ALWAYS & ~split):
                if row := self.add(None, call, Agreement(f"opening {next(self.serial)}"), when):
                    self.plant(row, chance.choice([shape, shape, self.shape()]), "", "♥♠", 0.15)
        schemes = {f"Ask {letter}": self.shape() for letter in "ABC"}
        for _ in range(40):
            rows = list(self.system.walk())
            if name := chance.choice([*schemes, ""]):
                suits, noise = chance.sample("♣♦♥♠", 2), chance.choice([0, 0, 0.2])
                base = chance.choice([None, None, BIDS.index("4H")])
                self.plant(chance.choice(rows), schemes[name], name, suits, noise, base)
            else:
                self.system_on(chance.choice([*self.system.children, *rows[:10]]))
        add_anchors(self.system)

    def shape(self, depth=2):
        chance = self.chance
        return [
            Answer(
                step,
                f"{chance.choice(MEANINGS)} {next(self.serial)}",
                chance.choice(["", "", "", "Mind the {0} suit."]),
                chance.choice([ALWAYS] * 12 + CONDITIONS),
                self.shape(depth - 1) if depth and chance.random() < 0.6 else [],
            )
            for step in sorted(chance.sample(range(1, 6), chance.randint(1, 3)))
        ]

    def add(self, parent, call, says, when, ours=True):
        """A row, where the call is legal and still free."""
        position, above = START, parent or self.system
        for each in parent.trail() if parent else ():
            position = position.after(each.call, each.ours)
        when &= parent.when if parent else ALWAYS
        when &= ~sum(row.when for row in above.children if row.label == label(call, ours))
        if not (when and (after := position.after(call, ours))):
            return None
        auction = f"{parent.auction}-{label(call, ours)}" if parent else call
        above.items.append(row := Row(auction, call, after.bidder, says, when, parent, items=[]))
        return row

    def plant(self, parent, shape, name, suits, noise, base=None):
        if base is None:
            base = max(BIDS.index(row.call) for row in parent.trail() if row.call in BIDS)
        for answer in shape:
            slips = [{"meaning": "altered"}, {"note": "Altered."}, {"step": answer.step + 1}]
            slips += ({"when": when} for when in (0, ALWAYS, self.chance.choice(CONDITIONS)))
            slip = self.chance.choice(slips) if self.chance.random() < noise else {}
            step, meaning, note, when, beneath = answer._replace(**slip)
            says = Agreement(meaning.format(*suits), convention=name)
            if base + step < len(BIDS) and (row := self.add(parent, BIDS[base + step], says, when)):
                row.items += [Note(note.format(*suits), row.when)] * bool(note)
                self.plant(row, beneath, name, suits, noise)

    def system_on(self, source):
        ours = [row for row in source.children if row.ours]
        place = self.chance.choice(self.system.children)
        if place in source.trail():
            place = self.add(source, "X", Agreement("double"), ALWAYS, ours=False)
        if place:
            self.copy(place, ours, self.chance.choice([0, 0, source.when & -source.when]))

    def copy(self, parent, rows, situation):
        for old in rows:
            when = ALWAYS * bool(old.when & situation) if situation else old.when
            says = old.says._replace(origin=old.origin or old.auction)
            says = says._replace(meaning="altered") if self.chance.random() < 0.05 else says
            is_kept = self.chance.random() < 0.95
            if is_kept and (row := self.add(parent, old.call, says, when, old.ours)):
                row.items += [Note(note, row.when) for note in old.notes]
                self.copy(row, old.children, situation)
